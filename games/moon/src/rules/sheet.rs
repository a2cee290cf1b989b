//! One player's sheet, and the rule of ascending order.

use arrayvec::ArrayVec;
use borsh::{BorshDeserialize, BorshSerialize};
use serde::Serialize;
use ts_rs::TS;

use super::bitset::{bits, has_bit, span};
use super::symbols::{Run, Symbol, Symbols};
use crate::pack::{Letter, Number};

/// A set of spaces. Every adventure numbers its spaces so that each zone ascends from low bits to high.
pub(crate) type Spaces = u64;

pub(crate) type Zones = ArrayVec<Spaces, 12>;

/// How many are ordinary.
const NUMBERS: usize = Number::HIGHEST as usize + 1;

/// No spaces, and then all. A window on it compares every ordinary number with one, without a branch.
static STEP: [Spaces; 2 * NUMBERS] = {
    let mut step = [0; 2 * NUMBERS];
    let mut n = NUMBERS;
    while n < step.len() {
        step[n] = Spaces::MAX;
        n += 1;
    }
    step
};

/// Whether a mission was accomplished before its card was flipped, or after.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS, BorshSerialize, BorshDeserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Rank {
    First,
    Later,
}

/// The marks of one sheet, for a player who alternates between two. Its fields are those of [`Sheet`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, BorshSerialize, BorshDeserialize)]
pub(crate) struct Page {
    pub(crate) filled: Spaces,
    pub(crate) lost: Spaces,
    pub(crate) circled: Symbols,
    pub(crate) crossed: Symbols,
    pub(crate) left: bool,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, BorshSerialize, BorshDeserialize)]
pub(crate) struct Sheet {
    /// The spaces that hold anything.
    pub(crate) filled: Spaces,
    /// Those of them that a virus or an opponent has taken.
    pub(crate) lost: Spaces,
    numbered: Spaces,
    /// For each ordinary number, the spaces where it would break a zone's order. Kept up as numbers are written,
    /// because every pick asks for it.
    out_of_order: [Spaces; NUMBERS],
    /// In rows of 8 only because longer arrays have no default.
    numbers: [[Number; 8]; 8],
    /// Lines, filled arrows and the player's insignias count as circles.
    pub(crate) circled: Symbols,
    /// Cuts and an opponent's insignias count as crosses.
    pub(crate) crossed: Symbols,
    pub(crate) missions: [Option<Rank>; 3],
    /// With two sheets: whether the marks above are those of the sheet to the player's left.
    pub(crate) left: bool,
    /// With two sheets: the one that the player is not on this turn.
    pub(crate) resting: Page,
}

/// The spaces of its zones that come before a space, and the others.
#[inline]
fn around(space: usize, zones: &[Spaces]) -> [Spaces; 2] {
    let in_line = zones.iter().fold(0, |all, &zone| all | (zone * u64::from(has_bit(zone, space))));
    [in_line & span(0, space), in_line & !span(0, space)]
}

/// Which of the spaces around a `written` number are closed to `number`.
#[inline]
fn barred(number: Number, written: Number, [before, after]: [Spaces; 2]) -> Spaces {
    (if number >= written { before } else { 0 }) | if number <= written { after } else { 0 }
}

impl Sheet {
    pub(crate) fn write(&mut self, number: Number, space: usize, zones: &[Spaces]) {
        if number == Number::X {
            return self.write_x(space);
        }
        self.filled |= 1 << space;
        self.numbered |= 1 << space;
        self.numbers.as_flattened_mut()[space] = number;
        let [before, after] = around(space, zones);
        let lower = usize::from(number.floor()) + usize::from(number.ordinary().is_none());
        let are_not_lower = &STEP[NUMBERS - lower..][..NUMBERS];
        let are_higher = &STEP[NUMBERS - usize::from(number.floor()) - 1..][..NUMBERS];
        for n in 0..NUMBERS {
            self.out_of_order[n] |= before & are_not_lower[n] | after & !are_higher[n];
        }
    }

    /// Judges every number afresh, once the zones have changed.
    pub(crate) fn rezone(&mut self, zones: &[Spaces]) {
        self.out_of_order = Default::default();
        bits(self.numbered).for_each(|space| self.write(self.numbers.as_flattened()[space], space, zones));
    }

    pub(crate) fn write_x(&mut self, space: usize) {
        self.filled |= 1 << space;
    }

    pub(crate) fn lose(&mut self, space: usize) {
        self.filled |= 1 << space;
        self.lost |= 1 << space;
    }

    /// The spaces that the player has filled.
    pub(crate) fn kept(&self) -> Spaces {
        self.filled & !self.lost
    }

    pub(crate) fn number(&self, space: usize) -> Option<Number> {
        has_bit(self.numbered, space).then(|| self.numbers.as_flattened()[space])
    }

    pub(crate) fn xs(&self) -> Spaces {
        self.kept() & !self.numbered
    }

    pub(crate) fn is_full(&self, spaces: Spaces) -> bool {
        self.filled & spaces == spaces
    }

    /// Where `number` would break the order of a zone, or finds the space taken. An X blocks no neighbour.
    #[inline]
    pub(crate) fn blocked(&self, number: Number, zones: impl FnOnce() -> Zones) -> Spaces {
        match number.ordinary() {
            Some(number) => self.filled | self.out_of_order[usize::from(number)],
            None if number == Number::X => self.filled,
            None => self.filled | self.out_of_order_for(number, &zones()),
        }
    }

    /// Worked out afresh, for the campaign's 8½ and 42.
    #[cold]
    fn out_of_order_for(&self, number: Number, zones: &[Spaces]) -> Spaces {
        bits(self.numbered).fold(0, |all, space| {
            all | barred(number, self.numbers.as_flattened()[space], around(space, zones))
        })
    }

    /// The nearest spaces of a zone that hold a number, before and after `space`.
    pub(crate) fn neighbours(&self, space: usize, zone: Spaces) -> [Option<usize>; 2] {
        let numbered = self.numbered & zone;
        [bits(numbered & span(0, space)).last(), bits(numbered & !span(0, space + 1)).next()]
    }

    /// The places of a run that are neither circled nor crossed.
    pub(crate) fn unmarked(&self, run: Run) -> u64 {
        run.all() & !self.circled.of(run) & !self.crossed.of(run)
    }

    /// The symbols at those places.
    pub(crate) fn available(&self, run: Run) -> impl Iterator<Item = Symbol> + use<> {
        run.select(self.unmarked(run))
    }

    pub(crate) fn next_unmarked(&self, run: Run) -> Option<Symbol> {
        self.available(run).next()
    }

    pub(crate) fn has_claimed(&self, letter: Letter) -> bool {
        self.missions[letter as usize].is_some()
    }

    pub(crate) fn missions_claimed(&self) -> usize {
        self.missions.iter().flatten().count()
    }

    /// Circles the prize of a race, unless it is crossed off. Returns whether it is won.
    pub(crate) fn win(&mut self, prize: Symbol) -> bool {
        let open = !self.crossed.has(prize);
        if open {
            self.circled.add(prize);
        }
        open
    }

    /// Finishes a race that has a lower prize for latecomers.
    pub(crate) fn win_or(&mut self, high: Symbol, low: Symbol) {
        if !self.win(high) {
            self.circled.add(low);
        }
    }

    /// Every second symbol of a track earns a Wild Action.
    pub(crate) fn earn_wilds(&mut self, track: Run, wilds: Run) {
        self.circled.add_places(wilds, span(0, self.crossed.count(track) / 2));
    }

    /// The sheet that the player is on.
    pub(crate) fn page(&self) -> Page {
        let Sheet { filled, lost, circled, crossed, left, .. } = *self;
        Page { filled, lost, circled, crossed, left }
    }

    pub(crate) fn sum_over_pages(&self, tally: impl Fn(&Page) -> usize) -> usize {
        tally(&self.page()) + tally(&self.resting)
    }

    /// Moves on to the other sheet.
    pub(crate) fn turn_over(&mut self) {
        let active = self.page();
        Page {
            filled: self.filled,
            lost: self.lost,
            circled: self.circled,
            crossed: self.crossed,
            left: self.left,
        } = std::mem::replace(&mut self.resting, active);
    }

    /// The sum of the values of a run's circled symbols.
    pub(crate) fn circled_sum(&self, run: Run, values: &[i32]) -> i32 {
        bits(self.circled.of(run)).map(|place| values[place]).sum()
    }
}

#[cfg(test)]
mod tests {
    use tablenaut_core::Dice;

    use super::*;

    #[test]
    fn the_bit_sets_agree_with_the_rule_as_it_is_printed() {
        let zones = [span(0, 9), span(9, 1), span(50, 13)];
        let mut dice = Dice::seeded(1);
        let numbers: Vec<_> = Number::all().chain(["8.5", "42"].map(|text| text.parse().unwrap())).collect();
        for _ in 0..300 {
            let mut sheet = Sheet::default();
            for space in zones.into_iter().flat_map(bits) {
                match dice.below(8) {
                    0 => sheet.write(numbers[dice.below(numbers.len())], space, &zones),
                    1 => sheet.write_x(space),
                    _ => {}
                }
            }
            for (number, zone) in numbers.iter().flat_map(|&number| zones.map(|zone| (number, zone))) {
                for space in bits(zone & !sheet.filled) {
                    let in_order = |other: usize| {
                        sheet.number(other).is_none_or(|theirs| theirs.cmp(&number) == other.cmp(&space))
                    };
                    assert_eq!(
                        !has_bit(sheet.blocked(number, || zones.into_iter().collect()), space),
                        bits(zone).all(in_order)
                    );
                }
            }
        }
    }
}
