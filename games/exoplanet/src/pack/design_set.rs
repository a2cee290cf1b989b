//! Sets of the Player Deck's designs, from which moves are listed with few branches.

use std::num::NonZero;

use borsh::{BorshDeserialize, BorshSerialize};
use tablenaut_core::Card;

use super::cards::{Deck, Face, MAX_COST, Power};
use super::resources::{Levels, Resource};

/// The most designs that a Player Deck may have.
pub(crate) const MAX_DESIGNS: usize = u64::BITS as usize;
/// Enough cards of one colour for any module of that colour and its cost.
const PLENTY: usize = MAX_COST as usize + 1;

/// A bit for each design.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, BorshSerialize, BorshDeserialize)]
pub(crate) struct DesignSet(u64);

impl DesignSet {
    fn select(deck: &Deck<Face>, test: impl Fn(&Face) -> bool) -> DesignSet {
        DesignSet(deck.faces().enumerate().map(|(n, face)| u64::from(test(face)) << n).sum())
    }

    #[inline]
    pub(crate) fn set(&mut self, design: usize, present: bool) {
        self.0 = self.0 & !(1 << design) | u64::from(present) << design;
    }

    #[inline]
    pub(crate) fn only(self, others: DesignSet) -> DesignSet {
        DesignSet(self.0 & others.0)
    }

    #[inline]
    pub(crate) fn except(self, others: DesignSet) -> DesignSet {
        DesignSet(self.0 & !others.0)
    }

    #[inline]
    pub(crate) fn or(self, others: DesignSet) -> DesignSet {
        DesignSet(self.0 | others.0)
    }

    #[inline]
    pub(crate) fn when(self, holds: bool) -> DesignSet {
        DesignSet(self.0 * u64::from(holds))
    }

    #[inline]
    pub(crate) fn filter(self, deck: &Deck<Face>, test: impl Fn(&Face) -> bool) -> DesignSet {
        let passing = self.faces(deck).filter(|(_, face)| test(face));
        DesignSet(passing.map(|(card, _)| 1 << deck.kinds.index(card)).sum())
    }

    #[inline]
    pub(crate) fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// Each design's card and face.
    #[inline]
    pub(crate) fn faces(mut self, deck: &Deck<Face>) -> impl Iterator<Item = (Card, &Face)> {
        std::iter::from_fn(move || {
            let design = &deck.designs[NonZero::new(self.0)?.trailing_zeros() as usize];
            self.0 &= self.0 - 1;
            Some((design.card, &design.face))
        })
    }

    #[inline]
    pub(crate) fn each(self, deck: &Deck<Face>) -> impl Iterator<Item = Card> {
        self.faces(deck).map(|(card, _)| card)
    }
}

/// The Player Deck, sorted once for the whole game.
pub(crate) struct DesignSets {
    pub(crate) modules: DesignSet,
    /// Modules and Items.
    pub(crate) coloured: DesignSet,
    pub(crate) plans: DesignSet,
    /// Items and Plans.
    pub(crate) usable: DesignSet,
    /// Those of them that play may wait for.
    pub(crate) answers: DesignSet,
    /// Those of them that draw.
    pub(crate) drawing: DesignSet,
    /// By colour and number: the modules for which so many cards of it are enough, themselves included.
    within: [[DesignSet; PLENTY + 1]; 4],
    /// Each design's card and colour. The spare place is where an empty set points.
    cards: [(Card, Resource); MAX_DESIGNS + 1],
}

impl DesignSets {
    pub(crate) fn new(deck: &Deck<Face>) -> DesignSets {
        let needs =
            |face: &Face, colour| face.cost()[colour] as usize + usize::from(face.colour() == Some(colour));
        let entry =
            |n: usize| Some((deck.designs.get(n)?.card, deck.designs[n].face.colour().unwrap_or_default()));
        DesignSets {
            modules: DesignSet::select(deck, |face| face.power().is_none()),
            coloured: DesignSet::select(deck, |face| face.colour().is_some()),
            plans: DesignSet::select(deck, |face| face.colour().is_none()),
            usable: DesignSet::select(deck, |face| face.power().is_some()),
            answers: DesignSet::select(deck, |face| face.power().is_some_and(|own| own.deed.is_answer())),
            drawing: DesignSet::select(deck, |face| face.power().is_some_and(Power::draws)),
            within: Resource::ALL.map(|colour| {
                std::array::from_fn(|held| DesignSet::select(deck, |face| needs(face, colour) <= held))
            }),
            cards: std::array::from_fn(|n| entry(n).unwrap_or_default()),
        }
    }

    /// The modules that a hand of these colours might pay for, if `slack` of its cards can be any colour.
    #[inline]
    pub(crate) fn within_reach(&self, colours: Levels, slack: u8) -> DesignSet {
        let enough = |colour| {
            self.within[colour as usize][(colours[colour] as usize + usize::from(slack)).min(PLENTY)]
        };
        Resource::ALL.into_iter().map(enough).fold(self.modules, DesignSet::only)
    }

    /// Appends something for each design. A hand's size is too hard to predict for a loop over it, so this
    /// writes a few at a time and takes back what was too much.
    #[inline(always)]
    pub(crate) fn list<T>(
        &self,
        DesignSet(mut rest): DesignSet,
        out: &mut Vec<T>,
        make: impl Fn(Card, Resource) -> T,
    ) {
        loop {
            let mut length = out.len();
            let batch: [T; 3] = std::array::from_fn(|_| {
                let (card, colour) = self.cards[rest.trailing_zeros() as usize];
                length += usize::from(rest != 0);
                rest &= rest.wrapping_sub(1);
                make(card, colour)
            });
            out.extend(batch);
            out.truncate(length);
            if rest == 0 {
                return;
            }
        }
    }
}
