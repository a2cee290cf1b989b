//! The runs of empty spaces between a zone's numbers, and how much of each is likely to be filled.

use crate::pack::Number;
use crate::rules::{Sheet, Spaces, bits, count, span};

/// For each number up to one above the highest, how much of the deck is lower.
pub(crate) type Below = [f32; Gap::NO_LIMIT + 1];

#[derive(Clone, Copy)]
pub(super) struct Gap {
    pub(super) spaces: Spaces,
    /// The lowest number that fits.
    pub(super) lowest: usize,
    /// The lowest number that is too high.
    pub(super) limit: usize,
}

impl Gap {
    const NO_LIMIT: usize = Number::HIGHEST as usize + 1;
    /// No sheet has this space.
    const END: usize = Spaces::BITS as usize - 1;

    /// The gaps of a zone, from its low end. Some have no spaces.
    #[inline]
    pub(super) fn all(sheet: &Sheet, zone: Spaces) -> impl Iterator<Item = Gap> {
        let numbers =
            bits(zone & sheet.filled).filter_map(|space| Some((space, sheet.number(space)?.floor())));
        let mut empty = zone & !sheet.filled;
        let mut lowest = 0;
        numbers.chain([(Gap::END, Number::HIGHEST + 1)]).map(move |(end, number)| {
            let gap = Gap { spaces: empty & span(0, end), lowest, limit: usize::from(number).max(lowest) };
            empty &= !gap.spaces;
            lowest = (gap.limit + 1).min(Gap::NO_LIMIT);
            gap
        })
    }

    /// The gap that an empty space is part of.
    pub(super) fn around(sheet: &Sheet, zone: Spaces, space: usize) -> Gap {
        let value = |at: usize| sheet.number(at).map_or(0, |number| usize::from(number.floor()));
        let [before, after] = sheet.neighbours(space, zone);
        Gap {
            spaces: zone & !sheet.filled & span(0, after.unwrap_or(Gap::END)) & !span(0, before.unwrap_or(0)),
            lowest: before.map_or(0, |at| value(at) + 1),
            limit: after.map_or(Gap::NO_LIMIT, value),
        }
    }

    /// How much of the deck fits it.
    #[inline]
    pub(super) fn fitting(self, below: &Below) -> f32 {
        below[self.limit] - below[self.lowest]
    }

    /// How many of its spaces are likely to be filled: half, if `tight` of the deck fits for each of them.
    #[inline]
    pub(super) fn room(self, below: &Below, tight: f32) -> f32 {
        let fillable = count(self.spaces).min(self.limit.saturating_sub(self.lowest)) as f32;
        let fitting = self.fitting(below);
        if fillable > 0.0 { fillable * fitting / (fitting + tight * fillable) } else { 0.0 }
    }

    /// The room that a number in one of its spaces costs, beyond what the best split would. So short gaps and
    /// long ones compare.
    pub(super) fn room_lost(self, number: Number, space: usize, below: &Below, tight: f32) -> f32 {
        let number = usize::from(number.floor());
        let whole = Gap { spaces: self.spaces & !(1 << space), ..self };
        let before = Gap { spaces: self.spaces & span(0, space), limit: number, ..self };
        let after = Gap { spaces: self.spaces & !span(0, space + 1), lowest: number + 1, ..self };
        whole.room(below, tight) - before.room(below, tight) - after.room(below, tight)
    }
}
