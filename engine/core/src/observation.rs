//! What a seat may know, as a row of numbers for a learning program.

use std::ops::{Range, RangeInclusive};

use crate::half::{self, Half};
use crate::{Bag, Card, Game, Kinds, Seat, Seats};

/// A game as a learning program sees it.
pub trait Observe: Game {
    /// What a seat may know of a state, in the same layout for every state and seat.
    ///
    /// The default has only the seat and who must act, which lets a new game run but is too little to learn from.
    fn observe(&self, state: &Self::State, seat: Seat, out: &mut Observation) {
        out.seat("seat", self.players(), seat);
        out.seats("must act", self.players(), self.due(state).must);
    }
}

/// What a number keeps to in every state of a game, with its pack, options and players.
pub type Bounds = RangeInclusive<i32>;

/// From 0.
pub fn up_to(most: impl TryInto<i32>) -> Bounds {
    0..=most.try_into().unwrap_or(i32::MAX)
}

/// A whole number, or one with a half.
pub trait Observable: Copy {
    fn single(self) -> f32;

    /// `None` where that may not be exact.
    #[inline]
    fn half(self) -> Option<Half> {
        (self.single().abs() <= half::EXACT).then(|| half::narrow(self.single()))
    }
}

impl Observable for u8 {
    #[inline]
    fn single(self) -> f32 {
        self.into()
    }

    #[inline]
    fn half(self) -> Option<Half> {
        Some(half::COUNTS[usize::from(self)])
    }
}

macro_rules! observable {
    ($($number:ty),*) => {$(
        impl Observable for $number {
            #[inline]
            fn single(self) -> f32 {
                self as f32
            }
        }
    )*};
}

observable!(i8, i16, u16, i32, u32, usize, f32);

/// The places past the end that a part may overwrite with zeros, so that it can be written eight at a time.
const SPARE: usize = 7;

#[cold]
fn keep(large: &mut Vec<(usize, f32)>, place: usize, value: f32) -> Half {
    large.push((place, value));
    half::narrow(value)
}

/// Each call adds the next part. A game adds the same parts in every state, so the calls lay the row out.
///
/// Bounds come as closures, which run only for [`Observation::with_layout`]. So they cost a step nothing.
#[derive(Clone, Debug, Default)]
pub struct Observation {
    /// Zeros from `len` on. Clearing them all at once is much faster than part by part.
    halves: Vec<Half>,
    /// The few numbers that are too large to be exact there, with their places.
    large: Vec<(usize, f32)>,
    len: usize,
    notes_layout: bool,
    layout: Vec<(&'static str, Range<usize>)>,
    bounds: Vec<Bounds>,
}

impl Observation {
    /// One that also notes where its parts lie, and their bounds.
    pub fn with_layout() -> Observation {
        Observation { notes_layout: true, ..Observation::default() }
    }

    /// The numbers as 16-bit floats, which are exact up to 2,048.
    pub fn halves(&self) -> &[Half] {
        &self.halves[..self.len]
    }

    /// `out` has a place for each number.
    #[inline(always)]
    pub fn write_values(&self, out: &mut [f32]) {
        out.iter_mut().zip(self.halves()).for_each(|(value, &half)| *value = half::widen(half));
        self.large.iter().for_each(|&(place, value)| out[place] = value);
    }

    pub fn values(&self) -> Vec<f32> {
        let mut values = vec![0.0; self.len];
        self.write_values(&mut values);
        values
    }

    /// A name comes again for each seat, space or card that has such a part.
    pub fn layout(&self) -> &[(&'static str, Range<usize>)] {
        &self.layout
    }

    /// For each value. The two ends always differ, so that a learner can scale by them.
    pub fn bounds(&self) -> &[Bounds] {
        &self.bounds
    }

    pub fn clear(&mut self) {
        self.halves.fill(0);
        self.large.clear();
        self.len = 0;
    }

    /// Some zeros, to be filled in. `bounds` is asked for each place.
    #[inline(always)]
    fn part(&mut self, name: &'static str, len: usize, bounds: impl Fn(usize) -> Bounds) -> &mut [Half] {
        let span = self.len..self.len + len;
        self.len = span.end;
        if self.halves.len() < span.end + SPARE || self.notes_layout {
            self.grow(name, span.clone(), &bounds);
        }
        &mut self.halves[span]
    }

    #[cold]
    fn grow(&mut self, name: &'static str, span: Range<usize>, bounds: &dyn Fn(usize) -> Bounds) {
        self.halves.resize(span.end + SPARE, 0);
        if self.notes_layout {
            let widened = |(low, high): (i32, i32)| low..=high.max(low + 1);
            self.bounds.extend((0..span.len()).map(|place| widened(bounds(place).into_inner())));
            self.layout.push((name, span));
        }
    }

    /// `len` numbers, which are 0 but for those `given` with their places.
    #[inline]
    pub fn list<N: Observable>(
        &mut self,
        name: &'static str,
        len: usize,
        given: impl IntoIterator<Item = (usize, N)>,
        bounds: impl Fn(usize) -> Bounds,
    ) {
        let start = self.len;
        self.part(name, len, bounds);
        let Observation { halves, large, .. } = self;
        let part = &mut halves[start..start + len];
        for (place, number) in given {
            part[place] = number.half().unwrap_or_else(|| keep(large, start + place, number.single()));
        }
    }

    #[inline]
    pub fn numbers<N: Observable, const LEN: usize>(
        &mut self,
        name: &'static str,
        numbers: [N; LEN],
        bounds: impl Fn() -> [Bounds; LEN],
    ) {
        self.list(name, LEN, (0..LEN).map(|place| (place, numbers[place])), |place| bounds()[place].clone());
    }

    /// The same, or zeros.
    #[inline]
    pub fn numbers_if<N: Observable, const LEN: usize>(
        &mut self,
        name: &'static str,
        numbers: Option<[N; LEN]>,
        bounds: impl Fn() -> [Bounds; LEN],
    ) {
        match numbers {
            Some(numbers) => self.numbers(name, numbers, bounds),
            None => _ = self.part(name, LEN, |place| bounds()[place].clone()),
        }
    }

    #[inline]
    pub fn number(&mut self, name: &'static str, number: impl Observable, bounds: impl Fn() -> Bounds) {
        self.numbers(name, [number], || [bounds()]);
    }

    #[inline]
    pub fn count(&mut self, name: &'static str, count: usize, most: impl Fn() -> usize) {
        self.number(name, count as u32, || up_to(most()));
    }

    #[inline]
    pub fn flag(&mut self, name: &'static str, holds: bool) {
        self.number(name, u8::from(holds), || 0..=1);
    }

    /// For each of `len` things, how often it is among those `present`, which is at `most` so often.
    #[inline]
    pub fn tally(
        &mut self,
        name: &'static str,
        len: usize,
        present: impl IntoIterator<Item = usize>,
        most: impl Fn(usize) -> usize,
    ) {
        let part = self.part(name, len, |place| up_to(most(place)));
        present.into_iter().for_each(|place| part[place] = half::narrow(half::widen(part[place]) + 1.0));
    }

    /// For each of `len` things, whether it is among those `present`. An `Option` gives one of them, or none.
    #[inline(always)]
    pub fn flags(&mut self, name: &'static str, len: usize, present: impl IntoIterator<Item = usize>) {
        let part = self.part(name, len, |_| 0..=1);
        present.into_iter().for_each(|place| part[place] = half::ONE);
    }

    /// The same from the bits of some words, of which none past `len` is set. It is quicker where many are.
    #[inline(always)]
    pub fn bits(&mut self, name: &'static str, len: usize, words: &[u64]) {
        let start = self.len;
        self.part(name, len, |_| 0..=1);
        let eights = self.halves[start..start + len.next_multiple_of(8)].as_chunks_mut().0;
        for (n, eight) in eights.iter_mut().enumerate() {
            *eight = half::BITS[usize::from((words[n / 8] >> (n % 8 * 8)) as u8)];
        }
    }

    #[inline]
    pub fn seats(&mut self, name: &'static str, players: usize, seats: Seats) {
        self.flags(name, players, seats.iter().map(Seat::index));
    }

    #[inline]
    pub fn seat(&mut self, name: &'static str, players: usize, seat: impl Into<Option<Seat>>) {
        self.flags(name, players, seat.into().map(Seat::index));
    }

    /// For each kind, in the order of the pack, how many copies.
    pub fn cards(&mut self, name: &'static str, kinds: &Kinds, cards: Bag) {
        let part = self.part(name, kinds.cards().len(), |kind| up_to(kinds.cards()[kind].copies()));
        kinds.write_counts(cards, part, |count| half::COUNTS[count]);
    }

    #[inline(always)]
    pub fn card(&mut self, name: &'static str, kinds: &Kinds, card: Option<Card>) {
        self.flags(name, kinds.cards().len(), card.map(|card| kinds.index(card)));
    }

    /// Up to `len` cards in order, each as its place in the pack from 1, and then zeros.
    #[inline]
    pub fn row(
        &mut self,
        name: &'static str,
        len: usize,
        kinds: &Kinds,
        cards: impl IntoIterator<Item = Card>,
    ) {
        let part = self.part(name, len, |_| up_to(kinds.cards().len()));
        part.iter_mut().zip(cards).for_each(|(slot, card)| *slot = half::COUNTS[kinds.index(card) + 1]);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn parts_follow_each_other_and_large_numbers_stay_exact() {
        let mut out = Observation::default();
        for points in [-70_001, 3] {
            out.clear();
            out.bits("marks", 3, &[0b101]);
            out.numbers("points", [points, 1025], || [0..=0, 0..=0]);
            out.tally("tasks", 2, [1, 1, 1], |_| 3);
            out.number("written", 7.5, || 0..=0);
            assert_eq!(out.values(), [1.0, 0.0, 1.0, points as f32, 1025.0, 0.0, 3.0, 7.5]);
        }
    }

    #[test]
    fn cards_are_counted_by_kind_whether_they_are_few_or_many() {
        let mut kinds = Kinds::default();
        for (n, copies) in [1; 40].into_iter().chain([60, 3, 60, 60, 33]).enumerate() {
            kinds.push(&n.to_string(), copies).unwrap();
        }
        let mut dice = crate::Dice::seeded(1);
        for size in 0..=256 {
            let cards = kinds.all().deal(size, crate::Source::DECK, &kinds, &mut dice);
            let mut out = Observation::default();
            out.cards("hand", &kinds, cards);
            assert_eq!(
                out.values(),
                kinds.map(|card| kinds.each(cards).filter(|&it| it == card).count() as f32)
            );
        }
    }
}
