//! The sheet of The Virus. Quarters count from 0 here, row by row from the top left.

use crate::pack::Action;
use crate::rules::{Ink, Names, Run, Sheet, Spaces, bits, count, places, span, which};

pub(super) const QUARTERS: usize = 11;

pub(super) const fn housing(quarter: usize) -> Spaces {
    span(5 * quarter, 5)
}

/// The first quarter of each floor, and how many it has.
pub(super) const FLOORS: [(usize, usize); 5] = [(0, 2), (2, 2), (4, 3), (7, 2), (9, 2)];

/// For each quarter, the space that has its tank, counted from 1.
pub(super) const TANK_SPACES: [Option<usize>; QUARTERS] =
    [Some(1), Some(2), Some(3), Some(5), Some(3), None, Some(4), Some(2), Some(3), Some(2), Some(3)];

/// The quarters that each walkway joins, counted from 1.
#[rustfmt::skip]
pub(super) const JOINS: [[usize; 2]; 22] = [
    [1, 2], [1, 5], [1, 8], [2, 3], [2, 5], [2, 6], [3, 4], [3, 6], [3, 7], [4, 7], [4, 11],
    [5, 6], [5, 8], [5, 9], [6, 7], [6, 9], [6, 10], [7, 10], [7, 11], [8, 9], [9, 10], [10, 11],
];

/// The walkways of each quarter.
const EXITS: [u64; QUARTERS] = {
    let mut exits = [0; QUARTERS];
    let mut walkway = 0;
    while walkway < JOINS.len() {
        let [a, b] = JOINS[walkway];
        exits[a - 1] |= 1 << walkway;
        exits[b - 1] |= 1 << walkway;
        walkway += 1;
    }
    exits
};

pub(super) const GREY_SITES: u64 = places(&[1, 4, 8, 11]);
/// The other viruses and their quarters: those of the two tracks, and then those of missions A, B and C.
pub(super) const COLOURED: [(&str, usize); 5] =
    [("green", 2), ("blue", 8), ("red", 1), ("purple", 5), ("yellow", 9)];

/// A trigger for each of [`COLOURED`], and then the hazards. Whoever sets one off circles it, which earns the
/// Solo bonus and is drawn as a cross; phase 5 crosses it on every sheet.
pub(super) const ALARMS: Run = Run::first(9);
// These have a place for every quarter.
pub(super) const VIRUSES: Run = ALARMS.then(QUARTERS);
pub(super) const EVACUATED: Run = VIRUSES.then(QUARTERS);
pub(super) const TANKS: Run = EVACUATED.then(QUARTERS);

pub(super) const WALKWAYS: Run = TANKS.then(22);
const ALL_ENERGIES: Run = WALKWAYS.then(22);
const ALL_PLANTS: Run = ALL_ENERGIES.then(16);
const PLANT_AREA: Run = ALL_PLANTS.then(16 + 6 + 6);
const WATER_AREA: Run = PLANT_AREA.then(10 + 5 + 5);
pub(super) const ASTRONAUTS: Run = WATER_AREA.then(6);
pub(super) const PLANNING: Run = ASTRONAUTS.then(6);
pub(super) const WILDS: Run = PLANNING.then(6);
pub(super) const ERRORS: Run = WILDS.then(3);

pub(super) const TRIGGERS: Run = ALARMS.split([5, 4])[0];
pub(super) const HAZARDS: Run = ALARMS.split([5, 4])[1];
/// Each quarter has one more, printed with its circle.
pub(super) const ENERGIES: [Run; QUARTERS] = ALL_ENERGIES.split([2; QUARTERS]);
pub(super) const PLANTS: [Run; QUARTERS] = ALL_PLANTS.split([1, 1, 2, 1, 2, 2, 2, 1, 2, 1, 1]);
pub(super) const ASTRONAUT_WILDS: Run = WILDS.split([3, 3])[0];
pub(super) const PLANNING_WILDS: Run = WILDS.split([3, 3])[1];

pub(super) struct Track {
    pub(super) symbols: Run,
    /// The symbols that end a row.
    pub(super) row_ends: u64,
    /// A score box and a bonus for each row.
    pub(super) boxes: Run,
    pub(super) bonuses: Run,
    pub(super) bonus: Action,
    /// The symbols, counted from 1, that are linked to places of [`ALARMS`].
    pub(super) links: [(usize, usize); 3],
}

pub(super) const PLANT_TRACK: Track = {
    let [symbols, boxes, bonuses] = PLANT_AREA.split([16, 6, 6]);
    let row_ends = places(&[2, 4, 7, 10, 13, 16]);
    let links = [(5, 0), (8, 5), (11, 6)];
    Track { symbols, row_ends, boxes, bonuses, bonus: Action::Robot, links }
};

pub(super) const WATER_TRACK: Track = {
    let [symbols, boxes, bonuses] = WATER_AREA.split([10, 5, 5]);
    let row_ends = places(&[2, 4, 6, 8, 10]);
    let links = [(3, 1), (5, 7), (7, 8)];
    Track { symbols, row_ends, boxes, bonuses, bonus: Action::Energy, links }
};

/// A bit for each quarter that passes a test.
pub(super) fn quarters(test: impl Fn(usize) -> bool) -> u64 {
    which(0..QUARTERS, test)
}

/// How many floors have only such quarters.
pub(super) fn floors_of(quarters: u64) -> usize {
    FLOORS.iter().filter(|&&(first, len)| span(first, len) & !quarters == 0).count()
}

pub(super) fn open_exits(sheet: &Sheet, quarter: usize) -> u64 {
    EXITS[quarter] & sheet.unmarked(WALKWAYS)
}

/// The quarters that an open walkway joins to this one.
pub(super) fn neighbours(sheet: &Sheet, quarter: usize) -> u64 {
    bits(open_exits(sheet, quarter)).fold(0, |all, walkway| all | places(&JOINS[walkway])) & !(1 << quarter)
}

pub(super) fn quarantined(sheet: &Sheet) -> u64 {
    quarters(|quarter| open_exits(sheet, quarter) == 0)
}

pub(super) fn infected(sheet: &Sheet) -> u64 {
    quarters(|quarter| sheet.lost & housing(quarter) != 0)
}

/// The quarters with every energy circled.
pub(super) fn powered(sheet: &Sheet) -> u64 {
    which(ENERGIES, |energies| sheet.circled.has_all(energies))
}

/// The quarters with every plant and tank circled.
pub(super) fn harvested(sheet: &Sheet) -> u64 {
    let watered = sheet.circled.of(TANKS) | which(TANK_SPACES, |space| space.is_none());
    watered & which(PLANTS, |plants| sheet.circled.has_all(plants))
}

/// What each of a quarter's numbers and X scores.
pub(super) fn energy(sheet: &Sheet, quarter: usize) -> usize {
    1 + sheet.circled.count(ENERGIES[quarter])
}

pub(super) fn quarter_score(sheet: &Sheet, quarter: usize) -> i32 {
    (count(sheet.kept() & housing(quarter)) * energy(sheet, quarter)) as i32
}

pub(super) fn name(names: &mut Names) {
    names.name_spaces(span(0, 5 * QUARTERS), |space| format!("housing.{}.{}", space / 5 + 1, space % 5 + 1));
    names.lost = Some(Ink::Cross);
    names.number(EVACUATED, "quarter");
    names.ink(EVACUATED, Ink::Tick, Ink::Cross);
    for quarter in 0..QUARTERS {
        names.number(ENERGIES[quarter], &format!("energy.{}", quarter + 1));
        names.number(PLANTS[quarter], &format!("plant.{}", quarter + 1));
    }
    names.name_some(TANKS, which(TANK_SPACES, |space| space.is_some()), |quarter| {
        format!("water.{}", quarter + 1)
    });
    names.name(WALKWAYS, |walkway| format!("walkway.{}.{}", JOINS[walkway][0], JOINS[walkway][1]));
    names.ink(WALKWAYS, Ink::Line, Ink::Cross);
    names.name_some(VIRUSES, GREY_SITES, |quarter| format!("virus.grey.{}", quarter + 1));
    for (colour, quarter) in COLOURED {
        names.name_some(VIRUSES, 1 << quarter, |_| format!("virus.{colour}"));
    }
    names.name(TRIGGERS, |virus| format!("trigger.{}", COLOURED[virus].0));
    names.name(HAZARDS, |hazard| format!("hazard.{}.{}", ["plant", "water"][hazard / 2], hazard % 2 + 1));
    names.ink(ALARMS, Ink::Cross, Ink::Cross);
    for (track, stem) in [(PLANT_TRACK, "track.plant"), (WATER_TRACK, "track.water")] {
        names.number(track.symbols, stem);
        names.number(track.boxes, &format!("{stem}.row"));
        names.number(track.bonuses, &format!("{stem}.{}", track.bonus.id()));
    }
    names.number(ASTRONAUTS, "astronaut");
    names.number(PLANNING, "planning");
    names.number(ASTRONAUT_WILDS, "wild.astronaut");
    names.number(PLANNING_WILDS, "wild.planning");
}
