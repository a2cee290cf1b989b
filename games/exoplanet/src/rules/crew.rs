//! The characters of the crew, and their health.

use borsh::{BorshDeserialize, BorshSerialize};
use serde::Serialize;
use tablenaut_core::{Bag, Card};
use ts_rs::TS;

use super::base::Site;
use super::hand::Hand;
use crate::pack::{Ailment, Cards, Levels};

/// A character of the crew, counted from 0 in turn order. A seat plays one or several.
#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Hash,
    Serialize,
    TS,
    BorshSerialize,
    BorshDeserialize,
)]
pub struct Member(pub(crate) u8);

impl Member {
    #[inline]
    pub(crate) fn index(self) -> usize {
        usize::from(self.0)
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, BorshSerialize, BorshDeserialize)]
pub struct Colonist {
    pub(crate) character: Card,
    pub(crate) at: Site,
    pub(crate) hand: Hand,
    pub(crate) issues: Bag,
    /// Follows from `issues`.
    pub(crate) health: Health,
}

/// What a colonist's Health Issues add up to.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, BorshSerialize, BorshDeserialize)]
pub(crate) struct Health {
    pub(crate) fewer_actions: u8,
    pub(crate) smaller_hand: u8,
    pub(crate) slow: u8,
    pub(crate) no_ability: bool,
    pub(crate) no_transfers: bool,
    pub(crate) consumes: Levels,
}

impl Health {
    pub(crate) fn of(issues: Bag, cards: &Cards) -> Health {
        let mut health = Health::default();
        for &ailment in cards.events.kinds.each(issues).flat_map(|card| &cards.events.effect(card).rules) {
            match ailment {
                Ailment::FewerActions(amount) => health.fewer_actions += amount,
                Ailment::SmallerHand(amount) => health.smaller_hand += amount,
                Ailment::Slow(amount) => health.slow += amount,
                Ailment::NoAbility => health.no_ability = true,
                Ailment::NoTransfers => health.no_transfers = true,
                Ailment::Consume(resource, amount) => health.consumes[resource] += amount,
            }
        }
        health
    }
}
