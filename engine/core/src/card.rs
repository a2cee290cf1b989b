//! Kinds of card. Copies of one kind are never told apart.

use std::collections::HashMap;
use std::sync::Arc;

use borsh::{BorshDeserialize, BorshSerialize};

use crate::chance::{hash, mix};
use crate::{Bag, CardSet};

/// Text that is shared between a game and its views and events.
pub type Name = Arc<str>;

/// A kind of card: the run of bits that its copies take up in a [`Bag`].
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, BorshSerialize, BorshDeserialize,
)]
pub struct Card {
    pub(crate) first: u8,
    pub(crate) copies: u8,
}

impl Card {
    /// How many cards of this kind the game has.
    #[inline]
    pub fn copies(self) -> usize {
        usize::from(self.copies)
    }
}

#[derive(Debug, PartialEq, thiserror::Error)]
pub enum TooManyCards {
    #[error("a card has 1 to {} copies", Kinds::MAX_COPIES)]
    Copies,
    #[error("a deck holds at most {} cards", Kinds::MAX_CARDS)]
    Deck,
}

/// Every kind of card in a deck, in the order of its pack.
#[derive(Clone, Debug)]
pub struct Kinds {
    cards: Vec<Card>,
    ids: Vec<Name>,
    by_id: HashMap<Name, Card>,
    /// For each bit of a bag, the kind that it belongs to and that kind's index.
    at: Box<[(Card, u8); Kinds::MAX_CARDS]>,
    /// For each bit of a bag, a hash of the card's id and of which copy it is, which other rows of the pack do not change.
    keys: Vec<u64>,
    all: Bag,
    one_of_each: Bag,
    /// The cards that have no second copy. They need no counting, so any number of them move in one step.
    unique: Bag,
    /// Runs of kinds that fit into one word: the first of them, and each one's bits from there on.
    runs: Vec<(Card, Vec<u64>)>,
}

impl Default for Kinds {
    fn default() -> Kinds {
        Kinds {
            cards: Vec::new(),
            ids: Vec::new(),
            by_id: HashMap::new(),
            at: Box::new([Default::default(); Kinds::MAX_CARDS]),
            keys: Vec::new(),
            all: Bag::EMPTY,
            one_of_each: Bag::EMPTY,
            unique: Bag::EMPTY,
            runs: Vec::new(),
        }
    }
}

impl Kinds {
    pub(crate) const MAX_CARDS: usize = 256;
    pub const MAX_COPIES: usize = 60;

    /// Adds a kind. The caller sees to it that `id` is new.
    pub fn push(&mut self, id: &str, copies: usize) -> Result<Card, TooManyCards> {
        let first = self.all.len();
        if !(1..=Kinds::MAX_COPIES).contains(&copies) {
            return Err(TooManyCards::Copies);
        }
        if first + copies > Kinds::MAX_CARDS {
            return Err(TooManyCards::Deck);
        }
        let card = Card { first: first as u8, copies: copies as u8 };
        self.at[first..first + copies].fill((card, self.cards.len() as u8));
        self.keys.extend((0..copies as u64).map(|copy| mix(hash(id).wrapping_add(copy))));
        let mask = (1 << copies) - 1;
        match self.runs.last_mut().filter(|(start, _)| first + copies <= usize::from(start.first) + 64) {
            Some((start, masks)) => masks.push(mask << (card.first - start.first)),
            None => self.runs.push((card, vec![mask])),
        }
        self.cards.push(card);
        self.ids.push(id.into());
        self.by_id.insert(id.into(), card);
        self.one_of_each.add(card);
        if copies == 1 {
            self.unique.add(card);
        }
        (0..copies).for_each(|_| self.all.add(card));
        Ok(card)
    }

    /// Each kind once.
    #[inline]
    pub fn cards(&self) -> &[Card] {
        &self.cards
    }

    /// The whole deck.
    #[inline]
    pub fn all(&self) -> Bag {
        self.all
    }

    /// The card's place in [`Kinds::cards`].
    #[inline]
    pub fn index(&self, card: Card) -> usize {
        usize::from(self.at[usize::from(card.first)].1)
    }

    #[inline]
    pub fn id(&self, card: Card) -> &Name {
        &self.ids[self.index(card)]
    }

    pub fn find(&self, id: &str) -> Option<Card> {
        self.by_id.get(id).copied()
    }

    /// The kinds that pass a test.
    pub fn select(&self, mut test: impl FnMut(Card) -> bool) -> CardSet {
        self.cards.iter().copied().filter(|&card| test(card)).collect()
    }

    /// Something for each kind, such as its printed face, in pack order.
    pub fn map<T>(&self, make: impl FnMut(Card) -> T) -> Vec<T> {
        self.cards.iter().copied().map(make).collect()
    }

    /// The card of a bag that comes first in the pack.
    #[inline]
    pub fn first(&self, bag: Bag) -> Option<Card> {
        self.each(bag).next()
    }

    /// The card at this place of [`Kinds::each`], which must have one there.
    #[inline]
    pub fn nth(&self, bag: Bag, place: usize) -> Card {
        self.at_bit(bag.nth_bit(place))
    }

    /// Every card in a bag, copies repeated, in pack order.
    #[inline]
    pub fn each(&self, bag: Bag) -> impl Iterator<Item = Card> {
        bag.bits().map(|bit| self.at[usize::from(bit)].0)
    }

    /// Every kind in a bag once: two Bricks are one choice.
    #[inline]
    pub fn distinct(&self, bag: Bag) -> impl Iterator<Item = Card> {
        self.each(bag.common(self.one_of_each))
    }

    /// The indices of [`Kinds::each`].
    #[inline]
    pub fn indices(&self, bag: Bag) -> impl Iterator<Item = usize> {
        bag.bits().map(|bit| self.at[usize::from(bit)].1.into())
    }

    /// Writes how many of each kind a bag has into a list of zeros.
    #[inline]
    pub(crate) fn write_counts<T>(&self, bag: Bag, mut out: &mut [T], write: impl Fn(usize) -> T) {
        // A loop over the cards ends where the processor cannot foresee, which costs as much as some 30 kinds do.
        if bag.is_empty() || 30 + 8 * bag.len() < self.cards.len() {
            return self.distinct(bag).for_each(|card| out[self.index(card)] = write(bag.count(card)));
        }
        for (start, masks) in &self.runs {
            let word = bag.word_from(*start);
            let counts = out.split_off_mut(..masks.len()).expect("there is a place for each kind");
            counts
                .iter_mut()
                .zip(masks)
                .for_each(|(count, mask)| *count = write((word & mask).count_ones() as usize));
        }
    }

    /// The ids of [`Kinds::each`].
    pub fn ids(&self, bag: Bag) -> Vec<Name> {
        self.each(bag).map(|card| self.id(card).clone()).collect()
    }

    /// As [`Kinds::ids`] for a viewer who may know the cards, and none for another.
    pub fn ids_if(&self, may_know: bool, bag: Bag) -> Vec<Name> {
        self.ids(if may_know { bag } else { Bag::EMPTY })
    }

    /// The cards of both bags, which must not hold more copies between them than exist.
    #[inline]
    pub fn sum(&self, mut large: Bag, small: Bag) -> Bag {
        debug_assert!(large.common(small).common(self.unique).is_empty(), "a unique card is in both bags");
        self.each(small.clear(self.unique)).for_each(|card| large.add(card));
        large.either(small.common(self.unique))
    }

    /// The cards of `bag` less those of `taken`, as far as it has them.
    #[inline]
    pub fn minus(&self, mut bag: Bag, taken: Bag) -> Bag {
        self.each(taken.clear(self.unique)).for_each(|card| bag.remove(card));
        bag.clear(taken.common(self.unique))
    }

    /// Checks that `places` hold the whole deck between them, each card once.
    pub fn account_for(&self, places: &[Bag]) -> Result<(), String> {
        self.cards.iter().try_for_each(|&card| {
            let found: usize = places.iter().map(|place| place.count(card)).sum();
            let sound = found == card.copies();
            sound.then_some(()).ok_or_else(|| format!("{found} of {}, not {}", self.id(card), card.copies))
        })
    }

    #[inline]
    pub(crate) fn key(&self, bit: u8) -> u64 {
        self.keys[usize::from(bit)]
    }

    #[inline]
    pub(crate) fn at_bit(&self, bit: u8) -> Card {
        self.at[usize::from(bit)].0
    }
}
