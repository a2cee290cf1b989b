//! What a seat may know, as a row of numbers for a learning program.

use std::ops::Range;

use crate::{Bag, Card, Kinds, Seat, Seats};

/// Each call adds the next part. A game adds the same parts in every state, so the calls lay the row out.
#[derive(Clone, Debug, Default)]
pub struct Observation {
    /// Zeros from `len` on. Clearing them all at once is much faster than part by part.
    values: Vec<f32>,
    len: usize,
    /// Kept only if it was asked for.
    layout: Option<Vec<(&'static str, Range<usize>)>>,
}

impl Observation {
    /// One that also notes where its parts lie.
    pub fn with_layout() -> Observation {
        Observation { layout: Some(Vec::new()), ..Observation::default() }
    }

    pub fn values(&self) -> &[f32] {
        &self.values[..self.len]
    }

    /// A name comes again for each seat, space or card that has such a part.
    pub fn layout(&self) -> &[(&'static str, Range<usize>)] {
        self.layout.as_deref().unwrap_or_default()
    }

    pub fn clear(&mut self) {
        self.values.fill(0.0);
        self.len = 0;
    }

    /// Some zeros, to be filled in.
    #[inline]
    pub fn part(&mut self, name: &'static str, len: usize) -> &mut [f32] {
        let span = self.len..self.len + len;
        self.len = span.end;
        if self.values.len() < span.end || self.layout.is_some() {
            self.grow(name, span.clone());
        }
        &mut self.values[span]
    }

    #[cold]
    fn grow(&mut self, name: &'static str, span: Range<usize>) {
        self.values.resize(span.end, 0.0);
        self.layout.iter_mut().for_each(|layout| layout.push((name, span.clone())));
    }

    #[inline]
    pub fn numbers<N: Into<f64>, const LEN: usize>(&mut self, name: &'static str, numbers: [N; LEN]) {
        self.part(name, LEN).copy_from_slice(&numbers.map(|number| number.into() as f32));
    }

    #[inline]
    pub fn number(&mut self, name: &'static str, number: impl Into<f64>) {
        self.numbers(name, [number]);
    }

    #[inline]
    pub fn count(&mut self, name: &'static str, count: usize) {
        self.number(name, count as u32);
    }

    /// For each of `len` things, how often it is among those `present`. An `Option` gives one of them, or none.
    #[inline]
    pub fn tally(&mut self, name: &'static str, len: usize, present: impl IntoIterator<Item = usize>) {
        let part = self.part(name, len);
        present.into_iter().for_each(|place| part[place] += 1.0);
    }

    #[inline]
    pub fn seats(&mut self, name: &'static str, players: usize, seats: Seats) {
        self.tally(name, players, seats.iter().map(Seat::index));
    }

    #[inline]
    pub fn seat(&mut self, name: &'static str, players: usize, seat: impl Into<Option<Seat>>) {
        self.tally(name, players, seat.into().map(Seat::index));
    }

    /// For each kind, in the order of the pack, how many copies.
    #[inline]
    pub fn cards(&mut self, name: &'static str, kinds: &Kinds, cards: Bag) {
        self.tally(name, kinds.cards().len(), kinds.indices(cards));
    }

    #[inline]
    pub fn card(&mut self, name: &'static str, kinds: &Kinds, card: Option<Card>) {
        self.tally(name, kinds.cards().len(), card.map(|card| kinds.index(card)));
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
        self.part(name, len)
            .iter_mut()
            .zip(cards)
            .for_each(|(slot, card)| *slot = (kinds.index(card) + 1) as f32);
    }
}
