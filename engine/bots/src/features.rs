//! A state as a net sees it.

use tablenaut_core::{Dice, Seat, Silent};

use crate::Strategy;
use crate::net::vector::{LANES, Row, lanes_where};

/// An amount of 1. Amounts are whole numbers, so that a net's sums are exact in any order.
pub(crate) const ONE: i16 = 64;
const MOST_PLACES: usize = 4096;

/// The inputs of a net. Each call takes the next places, so the calls lay the inputs out.
#[derive(Default)]
pub struct Features {
    amounts: Box<Row<i16, MOST_PLACES>>,
    pub(crate) places: usize,
    /// Their names and first places, if somebody has asked for them.
    sections: Option<Vec<(&'static str, usize)>>,
}

/// A named run of places. A weights file lists those that it was made for.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Section {
    pub name: String,
    pub places: usize,
}

/// How a game lays its features out.
pub fn sections<G: Strategy>(game: &G) -> Vec<Section> {
    let mut features = Features { sections: Some(Vec::new()), ..Features::default() };
    game.evaluate(&game.start(&mut Dice::seeded(0), &mut Silent), Seat(0), &mut features);
    let starts = features.sections.unwrap_or_default();
    let ends = starts.iter().skip(1).map(|&(_, first)| first).chain([features.places]);
    starts
        .iter()
        .zip(ends)
        .map(|(&(name, first), end)| Section { name: name.into(), places: end - first })
        .collect()
}

impl Features {
    #[inline]
    pub(crate) fn clear(&mut self) {
        self.amounts[..self.places].fill(0);
        self.places = 0;
    }

    /// Reports each place whose amount is not what it was `before`, and by how much it has grown.
    #[inline(always)]
    pub(crate) fn each_change(&self, before: &Features, mut report: impl FnMut(usize, i16)) {
        let [now, was] = [self, before].map(|features| features.amounts.as_chunks::<LANES>().0);
        for (group, (now, was)) in now.iter().zip(was).take(self.places.div_ceil(LANES)).enumerate() {
            for lane in lanes_where(|lane| now[lane] != was[lane]) {
                report(group * LANES + lane, now[lane].wrapping_sub(was[lane]));
            }
        }
    }

    /// The places whose amounts are not zero.
    pub(crate) fn sparse(&self) -> Vec<(u16, i16)> {
        let mut inputs = Vec::with_capacity(256);
        for (group, amounts) in
            self.amounts.as_chunks::<LANES>().0[..self.places.div_ceil(LANES)].iter().enumerate()
        {
            let input = |lane| ((group * LANES + lane) as u16, amounts[lane]);
            inputs.extend(lanes_where(|lane| amounts[lane] != 0).map(input));
        }
        inputs
    }

    /// Names the places that follow. Training keeps the weights of a section for as long as it keeps its name.
    #[inline]
    pub fn section(&mut self, name: &'static str) {
        if let Some(sections) = &mut self.sections {
            sections.push((name, self.places));
        }
    }

    /// Keeps some places for [`Features::add`], and returns the first.
    #[inline]
    pub fn block(&mut self, places: usize) -> usize {
        self.places += places;
        self.places - places
    }

    /// What is added at one place adds up.
    #[inline]
    pub fn add(&mut self, place: usize, amount: f32) {
        debug_assert!(place < self.places);
        let sum = &mut self.amounts[place % MOST_PLACES];
        *sum = sum.wrapping_add((amount * f32::from(ONE)) as i16);
    }

    /// A number that is best kept between -1 and 1.
    #[inline]
    pub fn amount(&mut self, amount: f32) {
        let place = self.block(1);
        self.add(place, amount);
    }

    #[inline]
    pub fn flag(&mut self, holds: bool) {
        self.amount(holds.into());
    }

    /// One of some cases, counted from 0. The last also stands for any beyond it.
    #[inline]
    pub fn case(&mut self, case: usize, cases: usize) {
        let first = self.block(cases);
        self.add(first + case.min(cases - 1), 1.0);
    }

    /// A number on a scale of `marks` places, shared between the two nearest, so that neighbours learn together.
    #[inline]
    pub fn scale(&mut self, at: f32, marks: usize) {
        let first = self.block(marks);
        self.add_on_scale(first, at, marks);
    }

    /// As [`Features::scale`], on a block that several numbers share.
    #[inline]
    pub fn add_on_scale(&mut self, first: usize, at: f32, marks: usize) {
        let one = ONE as usize;
        let at = ((at * f32::from(ONE)) as i32).clamp(0, ((marks - 1) * one) as i32) as usize;
        let below = (at / one).min(marks - 2);
        let beyond = (at - below * one) as i16;
        for (place, amount) in [(first + below, ONE - beyond), (first + below + 1, beyond)] {
            let sum = &mut self.amounts[place % MOST_PLACES];
            *sum = sum.wrapping_add(amount);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_call_takes_the_next_places() {
        let mut features = Features::default();
        features.flag(false);
        features.case(9, 3);
        features.scale(1.25, 4);
        features.amount(0.5);
        let mut inputs = features.sparse();
        inputs.sort();
        assert_eq!(inputs, [(3, 64), (5, 48), (6, 16), (8, 32)]);
        assert_eq!(features.places, 9);
    }
}
