//! Where luck comes from. No generator lives in a state.

use std::collections::VecDeque;
use std::fmt::Display;

use rand::rngs::Xoshiro256PlusPlus;
use rand::{Rng, RngExt, SeedableRng};

use crate::{Bag, Card, Kinds, Seat};

/// Where a pick comes from: a pile, a die, or a hand that is picked from blindly.
///
/// Each needs a source of its own, so that [`crate::Keyed`] chance can give it its own sequence.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Source {
    name: &'static str,
    number: usize,
    key: u64,
}

impl Source {
    pub const DECK: Source = Source::named("deck");
    pub const FIRST_PLAYER: Source = Source::named("first player");
    /// For [`crate::Game::resample`], whose picks come from no pile or die of the game.
    pub const IMAGINED: Source = Source::named("imagined");

    #[inline]
    pub const fn named(name: &'static str) -> Source {
        Source { name, number: 0, key: hash(name) }
    }

    /// One of several alike, such as the second of three piles.
    #[inline]
    pub const fn numbered(self, number: usize) -> Source {
        Source { number, ..self }
    }

    #[inline]
    pub fn hand(seat: Seat) -> Source {
        const { Source::named("hand") }.numbered(seat.index())
    }

    #[inline]
    pub(crate) fn key(self) -> u64 {
        self.key.wrapping_add(self.number as u64)
    }
}

impl Display for Source {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        write!(f, "{} {}", self.name, self.number)
    }
}

/// FNV-1a, which is the same on every machine and in every release, as seeds need.
#[inline]
pub(crate) const fn hash(text: &str) -> u64 {
    let mut hash: u64 = 0xcbf2_9ce4_8422_2325;
    let mut bytes = text.as_bytes();
    while let [byte, rest @ ..] = bytes {
        hash = (hash ^ *byte as u64).wrapping_mul(0x100_0000_01b3);
        bytes = rest;
    }
    hash
}

/// SplitMix64's finaliser: each bit of the result depends on all bits of `bits`.
#[inline]
pub(crate) fn mix(bits: u64) -> u64 {
    let bits = (bits ^ bits >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    let bits = (bits ^ bits >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
    bits ^ bits >> 31
}

/// Scales random bits to `0..n`. The bias, at most `n` in 2⁶⁴, is too small for any simulation to find.
#[inline]
pub(crate) fn below(bits: u64, n: usize) -> usize {
    ((u128::from(bits) * n as u128) >> 64) as usize
}

pub trait Chance {
    /// Picks one of `among` equally likely outcomes; there is at least one.
    ///
    /// `name` gives an outcome's name in records. Outcomes that share a name must have the same effect.
    fn pick<N: Display>(&mut self, source: Source, among: usize, name: impl Fn(usize) -> N) -> usize;

    /// Takes a card out of a heap, if it has one. A record names it by its id.
    #[inline]
    fn draw(&mut self, source: Source, cards: &mut Bag, kinds: &Kinds) -> Option<Card> {
        let len = cards.len();
        if len == 0 {
            return None;
        }
        let card_at = |n| kinds.nth(*cards, n);
        let card = card_at(self.pick(source, len, |n| kinds.id(card_at(n))));
        cards.remove(card);
        Some(card)
    }
}

/// Fast and repeatable, with one sequence for all sources: for bots and their searches.
#[derive(Clone, Debug)]
pub struct Dice(Xoshiro256PlusPlus);

impl Dice {
    pub fn seeded(seed: u64) -> Dice {
        Dice(Xoshiro256PlusPlus::seed_from_u64(seed))
    }

    /// One of many unrelated generators that share a seed, such as one for each game of a run.
    pub fn stream(seed: u64, stream: u64) -> Dice {
        Dice::seeded(Dice::seeded(seed).0.next_u64() ^ stream)
    }

    pub fn unseeded() -> Dice {
        Dice::seeded(rand::random())
    }

    /// A new generator whose draws say nothing about this one's.
    pub fn fork(&mut self) -> Dice {
        Dice::seeded(self.0.next_u64())
    }

    /// A number in `0..n`.
    #[inline]
    pub fn below(&mut self, n: usize) -> usize {
        below(self.0.next_u64(), n)
    }
}

impl Chance for Dice {
    #[inline]
    fn pick<N: Display>(&mut self, _: Source, among: usize, _: impl Fn(usize) -> N) -> usize {
        self.below(among)
    }
}

/// Cryptographic, so that no player can work out the next card: for live tables.
#[derive(Clone, Copy, Debug)]
pub struct Secure;

impl Chance for Secure {
    fn pick<N: Display>(&mut self, _: Source, among: usize, _: impl Fn(usize) -> N) -> usize {
        rand::rng().random_range(0..among)
    }
}

/// Named outcomes, given in advance: for replays and tests.
///
/// A script that does not fit goes on with the first outcome, and [`Script::finish`] reports it.
#[derive(Clone, Debug, Default)]
pub struct Script {
    names: VecDeque<String>,
    fault: Option<String>,
}

impl Script {
    pub fn new(names: impl IntoIterator<Item = impl Into<String>>) -> Script {
        Script { names: names.into_iter().map(Into::into).collect(), fault: None }
    }

    /// Checks that every name was possible in its turn, and that none was missing or left over.
    pub fn finish(self) -> Result<(), String> {
        let unused =
            self.names.front().map(|name| format!("chance lists {name:?}, but nothing more is drawn"));
        self.fault.or(unused).map_or(Ok(()), Err)
    }
}

impl Chance for Script {
    fn pick<N: Display>(&mut self, _: Source, among: usize, name: impl Fn(usize) -> N) -> usize {
        let Some(wanted) = self.names.pop_front() else {
            self.fault.get_or_insert_with(|| "more is drawn here than chance lists".into());
            return 0;
        };
        (0..among).find(|&n| name(n).to_string() == wanted).unwrap_or_else(|| {
            self.fault.get_or_insert_with(|| format!("chance lists {wanted:?}, which cannot be drawn here"));
            0
        })
    }
}

/// Notes the names of what another chance picks.
pub(crate) struct Noted<'a, C> {
    pub(crate) chance: &'a mut C,
    pub(crate) names: Vec<String>,
}

impl<C: Chance> Chance for Noted<'_, C> {
    fn pick<N: Display>(&mut self, source: Source, among: usize, name: impl Fn(usize) -> N) -> usize {
        let picked = self.chance.pick(source, among, &name);
        self.names.push(name(picked).to_string());
        picked
    }

    fn draw(&mut self, source: Source, cards: &mut Bag, kinds: &Kinds) -> Option<Card> {
        self.chance.draw(source, cards, kinds).inspect(|&card| self.names.push(kinds.id(card).to_string()))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn run(names: &[&str], picks: usize) -> (Vec<usize>, Result<(), String>) {
        let mut script = Script::new(names.iter().copied());
        ((0..picks).map(|_| script.pick(Source::DECK, 3, |n| ["a", "b", "c"][n])).collect(), script.finish())
    }

    #[test]
    fn a_script_picks_by_name() {
        assert_eq!(run(&["c", "a"], 2), (vec![2, 0], Ok(())));
    }

    #[test]
    fn a_script_that_does_not_fit_says_how() {
        assert!(run(&["z", "y"], 2).1.unwrap_err().contains("\"z\", which cannot be drawn"));
        assert!(run(&["a"], 2).1.unwrap_err().contains("more is drawn"));
        assert!(run(&["a", "b"], 1).1.unwrap_err().contains("\"b\", but nothing more"));
    }
}
