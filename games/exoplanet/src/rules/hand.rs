//! A hand of cards, and what it can pay for.

use borsh::{BorshDeserialize, BorshSerialize};
use tablenaut_core::{Bag, Card};

use crate::pack::{Deck, DesignSet, DesignSets, Face, Levels, Resource};

/// Nearly every decision goes through the open hands, so each keeps count of its designs and colours.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, BorshSerialize, BorshDeserialize)]
pub(crate) struct Hand {
    cards: Bag,
    designs: DesignSet,
    colours: Levels,
    wilds: i8,
    size: u8,
}

impl Hand {
    #[inline]
    pub(crate) fn add(&mut self, card: Card, deck: &Deck<Face>) {
        self.cards.add(card);
        self.designs.set(deck.kinds.index(card), true);
        self.tally(deck[card].colour(), 1);
    }

    /// Takes out a card that the hand has.
    #[inline]
    pub(crate) fn remove(&mut self, card: Card, deck: &Deck<Face>) {
        self.cards.remove(card);
        self.designs.set(deck.kinds.index(card), self.cards.has(card));
        self.tally(deck[card].colour(), -1);
    }

    pub(crate) fn with(mut self, card: Card, deck: &Deck<Face>) -> Hand {
        self.add(card, deck);
        self
    }

    pub(crate) fn without(mut self, card: Card, deck: &Deck<Face>) -> Hand {
        self.remove(card, deck);
        self
    }

    #[inline]
    fn tally(&mut self, colour: Option<Resource>, change: i8) {
        // All counts are written together, since they are read together.
        self.colours =
            self.colours + Levels(Resource::ALL.map(|each| change * i8::from(colour == Some(each))));
        self.wilds += change * i8::from(colour.is_none());
        self.size = self.size.wrapping_add_signed(change);
    }

    #[inline]
    pub(crate) fn cards(&self) -> Bag {
        self.cards
    }

    #[inline]
    pub(crate) fn designs(&self) -> DesignSet {
        self.designs
    }

    #[inline]
    pub(crate) fn has(&self, card: Card) -> bool {
        self.cards.has(card)
    }

    #[inline]
    pub(crate) fn size(&self) -> u8 {
        self.size
    }

    /// How many of its cards could generate a resource.
    pub(crate) fn fuel(&self, resource: Resource) -> u8 {
        (self.colours[resource] + self.wilds) as u8
    }

    /// Its modules, without most of those that it cannot pay for.
    #[inline(always)]
    pub(crate) fn within_reach(&self, discount: u8, sets: &DesignSets) -> DesignSet {
        self.designs.only(sets.within_reach(self.colours, discount.saturating_add(self.wilds as u8)))
    }

    /// How many cards it is short of deploying one of its modules, which cannot pay for itself (ruling 16).
    #[inline]
    pub(crate) fn lacks(&self, module: &Face, discount: u8) -> u8 {
        let cost = module.cost();
        let spare = |colour| self.colours[colour] - i8::from(module.colour() == Some(colour));
        let unmatched: i8 = Resource::ALL.iter().map(|&colour| (cost[colour] - spare(colour)).max(0)).sum();
        (unmatched as u8).saturating_sub(self.wilds as u8).saturating_sub(discount)
    }
}

/// The cards that the current player still has to give up.
#[derive(Clone, Copy, Debug, PartialEq, Eq, BorshSerialize, BorshDeserialize)]
pub(crate) struct Bill {
    pub(crate) left: u8,
    /// How many more of each colour can count towards it. A Plan always can.
    pub(crate) open: Levels,
}

impl Bill {
    pub(crate) fn of_module(cost: Levels, discount: u8) -> Bill {
        Bill { left: (cost.0.iter().sum::<i8>() as u8).saturating_sub(discount), open: cost }
    }

    pub(crate) fn of_any(cards: u8) -> Bill {
        Bill { left: cards, open: Levels([cards as i8; 4]) }
    }

    #[inline]
    pub(crate) fn takes(self, colour: Option<Resource>) -> bool {
        colour.is_none_or(|colour| self.open[colour] > 0)
    }

    /// The cards of a hand that can go towards it.
    #[inline]
    pub(crate) fn payable_cards<'a>(
        self,
        hand: &Hand,
        deck: &'a Deck<Face>,
    ) -> impl Iterator<Item = Card> + use<'a> {
        hand.designs.faces(deck).filter(move |(_, face)| self.takes(face.colour())).map(|(card, _)| card)
    }

    pub(crate) fn pay(&mut self, colour: Option<Resource>) {
        self.left -= 1;
        colour.into_iter().for_each(|colour| self.open[colour] -= 1);
    }
}
