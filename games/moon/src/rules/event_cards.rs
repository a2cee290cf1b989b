//! When the Event cards in the deck turn up, and how long they last.

use std::ops::RangeInclusive;

use borsh::{BorshDeserialize, BorshSerialize};
use tablenaut_core::{Chance, Source};

use super::bitset::bits;
use crate::pack::{Back, Effect, EventCard, Face, Twist};

/// The Event cards of one adventure.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, BorshSerialize, BorshDeserialize)]
pub(crate) struct Events {
    /// Those still in the deck, as bits.
    pub(crate) buried: u32,
    /// The latest one that twists the cards. It ends the one before.
    twisting: Option<Twisting>,
    /// How many turns one pass through the deck takes.
    pass: u8,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, BorshSerialize, BorshDeserialize)]
pub(crate) struct Twisting {
    pub(crate) event: u8,
    pub(crate) twist: Twist,
    pub(crate) last_turn: u32,
}

impl Events {
    pub(crate) const MAX: usize = 32;

    pub(crate) fn new(buried: u32, deck_size: usize) -> Events {
        Events { buried, twisting: None, pass: (deck_size / 3) as u8 }
    }

    fn turns_of(self, third: u8) -> RangeInclusive<u32> {
        let end = |third| u32::from(self.pass) * third / 3;
        end(third.into()) + 1..=end(u32::from(third) + 1)
    }

    /// Turns up one Event card at most, each as likely in any turn of its third.
    #[inline]
    pub(crate) fn turn_up(
        &mut self,
        cards: &[EventCard],
        turn: u32,
        chance: &mut impl Chance,
    ) -> Option<usize> {
        if self.buried == 0 {
            return None;
        }
        let third = (0..3).find(|&third| self.turns_of(third).contains(&turn))?;
        let near = || bits(self.buried.into()).filter(|&event| cards[event].third == third);
        near().next()?;
        let places = near().count().max((self.turns_of(third).end() - turn + 1) as usize);
        let name = |n| near().nth(n).map_or("no-event".into(), |event| format!("event-{}", cards[event].id));
        let event = near().nth(chance.pick(Source::named("events"), places, name))?;
        self.buried &= !(1 << event);
        if let Effect::Twist { twist, turns } = cards[event].effect {
            let last_turn = turn + u32::from(turns) - 1;
            self.twisting = Some(Twisting { event: event as u8, twist, last_turn });
        }
        Some(event)
    }

    #[inline]
    pub(crate) fn twisting(self, turn: u32) -> Option<Twisting> {
        self.twisting.filter(|twisting| turn <= twisting.last_turn)
    }

    /// What a printed back will offer in a turn, unless another Event card turns up.
    pub(crate) fn upcoming_back(self, back: Back, turn: u32) -> Back {
        let twisting = self.twisting(turn).filter(|_| !matches!(back, Back::Effect(_)));
        twisting.map_or(back, |it| Back::of(it.twist.actions(back.actions())))
    }

    /// What a printed face shows in this turn.
    #[inline(always)]
    pub(crate) fn shown(self, face: Face, turn: u32) -> Face {
        self.twisting(turn).map_or(face, |twisting| twisting.twist.apply(face))
    }
}
