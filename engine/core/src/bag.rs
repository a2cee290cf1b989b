//! Unordered heaps of cards, as bit sets.

use std::num::NonZero;

use borsh::{BorshDeserialize, BorshSerialize};

use crate::{Card, Chance, Kinds, Source};

const WORDS: usize = Kinds::MAX_CARDS / 64;

/// An unordered heap of cards.
///
/// Each kind owns one bit per copy, and a bag that holds `n` copies sets the lowest `n` of them. So equal
/// contents are equal bits, whatever order the cards came in, and no history can leak through a bag.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, BorshSerialize, BorshDeserialize)]
pub struct Bag([u64; WORDS]);

/// A bag for each single bit. Changing all words at once is quicker than changing one: a processor stalls
/// when it reads a whole bag of which it has just written a part.
static ONE_BIT: [Bag; Kinds::MAX_CARDS] = {
    let mut bags = [Bag::EMPTY; Kinds::MAX_CARDS];
    let mut bit = 0;
    while bit < bags.len() {
        bags[bit].0[bit / 64] = 1 << (bit % 64);
        bit += 1;
    }
    bags
};

impl Bag {
    pub const EMPTY: Bag = Bag([0; WORDS]);

    /// One copy of one card.
    #[inline]
    pub fn of(card: Card) -> Bag {
        ONE_BIT[usize::from(card.first)]
    }

    #[inline]
    pub fn len(&self) -> usize {
        self.0.iter().map(|word| word.count_ones() as usize).sum()
    }

    #[inline]
    pub fn is_empty(&self) -> bool {
        self.0.iter().fold(0, |any, word| any | word) == 0
    }

    #[inline]
    pub fn has(&self, card: Card) -> bool {
        self.0[usize::from(card.first / 64)] >> (card.first % 64) & 1 == 1
    }

    #[inline]
    pub fn count(&self, card: Card) -> usize {
        (self.word_from(card).trailing_ones() as usize).min(card.copies())
    }

    /// The 64 bits that begin with a card's.
    #[inline]
    pub(crate) fn word_from(&self, card: Card) -> u64 {
        let word = usize::from(card.first / 64);
        // A kind's run may cross into the next word. Past the last word, `min` cuts off what wraps round.
        let pair = u128::from(self.0[word]) | u128::from(self.0[(word + 1) % WORDS]) << 64;
        (pair >> (card.first % 64)) as u64
    }

    /// Adds a copy, which must exist: cards are moved, never made.
    #[inline]
    pub fn add(&mut self, card: Card) {
        let held = self.count(card);
        debug_assert!(held < card.copies(), "a copy too many of {card:?}");
        let bit = card.first.wrapping_add(held as u8);
        *self = self.either(ONE_BIT[usize::from(bit)]);
    }

    /// Takes a copy out, if there is one.
    #[inline]
    pub fn remove(&mut self, card: Card) {
        let bit = card.first + self.count(card).saturating_sub(1) as u8;
        *self = self.clear(ONE_BIT[usize::from(bit)]);
    }

    /// Takes out `count` cards that chance picks, in no order. Taking all of them needs no chance.
    #[inline]
    pub fn deal(&mut self, count: usize, source: Source, kinds: &Kinds, chance: &mut impl Chance) -> Bag {
        if count == self.len() {
            return std::mem::take(self);
        }
        (0..count).map(|_| chance.draw(source, self, kinds).expect("the bag holds enough cards")).collect()
    }

    /// The cards of the given kinds.
    #[inline]
    pub fn only(self, kinds: CardSet) -> Bag {
        self.common(kinds.0)
    }

    /// The cards of all other kinds.
    #[inline]
    pub fn except(self, kinds: CardSet) -> Bag {
        self.clear(kinds.0)
    }

    #[inline]
    pub fn has_any(self, kinds: CardSet) -> bool {
        !self.only(kinds).is_empty()
    }

    /// Of each kind, the smaller of the two counts.
    #[inline]
    pub fn common(self, other: Bag) -> Bag {
        self.zip(other, |a, b| a & b)
    }

    /// Of each kind, the larger of the two counts.
    #[inline]
    pub fn either(self, other: Bag) -> Bag {
        self.zip(other, |a, b| a | b)
    }

    /// Whether this bag has at least the cards of `other`.
    #[inline]
    pub fn covers(self, other: Bag) -> bool {
        self.common(other) == other
    }

    #[inline]
    pub(crate) fn clear(self, bits: Bag) -> Bag {
        self.zip(bits, |a, b| a & !b)
    }

    #[inline]
    fn zip(self, other: Bag, combine: impl Fn(u64, u64) -> u64) -> Bag {
        Bag(std::array::from_fn(|word| combine(self.0[word], other.0[word])))
    }

    #[inline]
    pub(crate) fn bits(self) -> impl Iterator<Item = u8> {
        // Two words at a time: where a word ends is hard to predict, and most decks fit into two.
        let [mut rest, mut later] = [0, 2].map(|n| u128::from(self.0[n]) | u128::from(self.0[n + 1]) << 64);
        let mut first = 0;
        std::iter::from_fn(move || {
            if rest == 0 {
                rest = NonZero::new(std::mem::take(&mut later))?.get();
                first = 128;
            }
            let bit = first + rest.trailing_zeros() as u8;
            rest &= rest - 1;
            Some(bit)
        })
    }

    /// Finds the word without branching: which one it is, is as hard to predict as the draw itself.
    #[inline]
    pub(crate) fn nth_bit(&self, n: usize) -> u8 {
        let mut word = 0;
        let mut before = 0;
        let mut seen = 0;
        for bits in &self.0[..WORDS - 1] {
            let ones = bits.count_ones() as usize;
            seen += ones;
            let past = usize::from(seen <= n);
            word += past;
            before += past * ones;
        }
        word as u8 * 64 + nth_one(self.0[word], (n - before) as u64)
    }
}

/// The place of a word's `n`th set bit, from running counts per byte (Vigna's broadword selection).
#[inline]
fn nth_one(word: u64, n: u64) -> u8 {
    const LOW: u64 = 0x0101_0101_0101_0101;
    const HIGH: u64 = LOW << 7;
    let pairs = word - (word >> 1 & (0x55 * LOW));
    let nibbles = (pairs & (0x33 * LOW)) + (pairs >> 2 & (0x33 * LOW));
    let running = ((nibbles + (nibbles >> 4)) & (0x0f * LOW)).wrapping_mul(LOW);
    let shift = (!(((n * LOW) | HIGH) - running) & HIGH).trailing_zeros() & 56;
    let left = n - ((running << 8) >> shift & 0xff);
    shift as u8 + NTH_IN_BYTE[usize::from((word >> shift) as u8)][left as usize % 8]
}

/// By a byte, the places of its set bits.
static NTH_IN_BYTE: [[u8; 8]; 256] = {
    let mut places = [[0; 8]; 256];
    let mut cell: usize = 0;
    while cell < 256 * 8 {
        let (byte, bit) = (cell / 8, cell % 8);
        if byte >> bit & 1 == 1 {
            places[byte][(byte % (1 << bit)).count_ones() as usize] = bit as u8;
        }
        cell += 1;
    }
    places
};

impl FromIterator<Card> for Bag {
    #[inline]
    fn from_iter<I: IntoIterator<Item = Card>>(cards: I) -> Bag {
        let mut bag = Bag::EMPTY;
        cards.into_iter().for_each(|card| bag.add(card));
        bag
    }
}

/// A set of kinds ("every Ship"), to filter bags with.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct CardSet(Bag);

impl CardSet {
    #[inline]
    pub fn has(&self, card: Card) -> bool {
        self.0.has(card)
    }

    /// Every copy of every kind in the set.
    #[inline]
    pub fn cards(self) -> Bag {
        self.0
    }
}

impl FromIterator<Card> for CardSet {
    fn from_iter<I: IntoIterator<Item = Card>>(kinds: I) -> CardSet {
        let copies = |card: Card| std::iter::repeat_n(card, card.copies()).collect::<Bag>();
        CardSet(kinds.into_iter().map(copies).fold(Bag::EMPTY, Bag::either))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Dice;

    /// Runs that cross words, and one that ends on the last bit.
    fn full_deck() -> Kinds {
        let mut kinds = Kinds::default();
        for (n, copies) in [60, 10, 1, 59, 2, 60, 3, 1, 60].into_iter().enumerate() {
            kinds.push(&n.to_string(), copies).unwrap();
        }
        kinds
    }

    #[test]
    fn a_bag_agrees_with_plain_counts() {
        let kinds = full_deck();
        let mut dice = Dice::seeded(1);
        let mut bag = Bag::EMPTY;
        let mut counts = [0usize; 9];
        for round in 0..20_000 {
            let n = dice.below(counts.len());
            let card = kinds.cards()[n];
            let filling = round / 2_500 % 2 == 0;
            if (dice.below(4) > 0) == filling && counts[n] < card.copies() {
                bag.add(card);
                counts[n] += 1;
            } else {
                bag.remove(card);
                counts[n] = counts[n].saturating_sub(1);
            }
            assert_eq!(kinds.cards().iter().map(|&card| bag.count(card)).collect::<Vec<_>>(), counts);
            assert_eq!(bag.len(), counts.iter().sum::<usize>());
            assert_eq!(kinds.distinct(bag).count(), counts.iter().filter(|&&count| count > 0).count());
        }
    }

    #[test]
    fn sums_and_differences_go_kind_by_kind() {
        let kinds = full_deck();
        let mut dice = Dice::seeded(4);
        for size in 0..=128 {
            let mut deck = kinds.all();
            let [a, b] = [(); 2].map(|()| deck.deal(size, Source::DECK, &kinds, &mut dice));
            assert_eq!((a.len(), b.len()), (size, size));
            for &card in kinds.cards() {
                assert_eq!(kinds.sum(a, b).count(card), a.count(card) + b.count(card));
                assert_eq!(kinds.minus(a, b).count(card), a.count(card).saturating_sub(b.count(card)));
            }
        }
    }

    #[test]
    fn the_nth_bit_is_the_nth_of_the_bits() {
        let mut dice = Dice::seeded(2);
        for density in 0..=200 {
            let mut bag = Bag::EMPTY;
            (0..256).filter(|_| dice.below(200) < density).for_each(|bit| bag.0[bit / 64] |= 1 << (bit % 64));
            for (n, bit) in bag.bits().enumerate() {
                assert_eq!(bag.nth_bit(n), bit);
            }
        }
    }

    #[test]
    fn every_copy_is_as_likely_as_any_other() {
        let kinds = full_deck();
        let mut dice = Dice::seeded(3);
        let ten_copies = kinds.cards()[1];
        let hits = (0..25_600)
            .filter(|_| dice.draw(Source::DECK, &mut kinds.all(), &kinds) == Some(ten_copies))
            .count();
        assert!((880..1120).contains(&hits), "{hits} hits; 1,000 are expected, give or take 31");
    }

    #[test]
    fn a_deck_has_limits() {
        assert_eq!(full_deck().push("more", 1), Err(crate::TooManyCards::Deck));
        assert_eq!(Kinds::default().push("many", 61), Err(crate::TooManyCards::Copies));
    }
}
