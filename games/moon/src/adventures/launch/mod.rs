//! Adventure 1, The Launch: load the rocket's quarters, and be the first to lift off.

mod view;

use crate::bot::{Heuristic, Project, Projects};
use crate::pack::{Action, Combination, Points, Scoring};
use crate::rules::{
    Adventure, Area, Areas, Astronauts, Cause, Desk, Facts, Ink, Mission, Names, Offer, Run, Sheet, Spaces,
    Standing, Task, Zones, bits, count, has_bit, places, span, which,
};

/// From the bottom, each with its action. The first floor is Wild.
const FLOORS: [(Spaces, Option<Action>); 9] = [
    (span(0, 8), None),
    (span(8, 8), Some(Action::Plant)),
    (span(16, 10), Some(Action::Energy)),
    (span(26, 6), Some(Action::Planning)),
    (span(32, 5), Some(Action::Robot)),
    (span(37, 5), Some(Action::Robot)),
    (span(42, 5), Some(Action::Water)),
    (span(47, 3), Some(Action::Astronaut)),
    (span(50, 3), Some(Action::Astronaut)),
];

struct Quarter {
    name: &'static str,
    spaces: Spaces,
    rockets: i32,
    inactive_rockets: i32,
    activation: bool,
    building: bool,
    sabotages: usize,
}

/// `effects` counts Active Rockets, Inactive Rockets, Activations, Buildings and Sabotages.
const fn quarter(name: &'static str, spaces: Spaces, effects: [i32; 5]) -> Quarter {
    let [rockets, inactive_rockets, activations, buildings, sabotages] = effects;
    let activation = activations > 0;
    let building = buildings > 0;
    let sabotages = sabotages as usize;
    Quarter { name, spaces, rockets, inactive_rockets, activation, building, sabotages }
}

const QUARTERS: [Quarter; 19] = [
    quarter("1.1", span(0, 2), [2, 0, 0, 1, 0]),
    quarter("1.2", span(2, 2), [2, 0, 0, 1, 0]),
    quarter("1.3", span(4, 2), [2, 0, 0, 1, 0]),
    quarter("1.4", span(6, 2), [0, 0, 1, 1, 0]),
    quarter("2.1", span(8, 2), [2, 2, 0, 0, 0]),
    quarter("2.2", span(10, 2), [2, 0, 1, 0, 0]),
    quarter("2.3", span(12, 2), [2, 2, 0, 0, 0]),
    quarter("2.4", span(14, 2), [0, 0, 0, 1, 1]),
    quarter("3.1", span(16, 5), [4, 4, 0, 0, 2]),
    quarter("3.2", span(21, 2), [3, 0, 0, 0, 0]),
    quarter("3.3", span(23, 3), [2, 0, 1, 1, 0]),
    quarter("4.1", span(26, 6), [4, 4, 0, 1, 1]),
    quarter("5.1", span(32, 5), [3, 3, 0, 0, 2]),
    quarter("6.1", span(37, 2), [0, 0, 1, 1, 0]),
    quarter("6.2", span(39, 3), [3, 0, 0, 1, 0]),
    quarter("7.1", span(42, 2), [2, 0, 0, 0, 1]),
    quarter("7.2", span(44, 3), [3, 3, 0, 0, 0]),
    quarter("8.1", span(47, 3), [2, 2, 0, 0, 1]),
    quarter("9.1", span(50, 3), [3, 0, 1, 1, 0]),
];

// These have a place for every quarter, and Sabotages have two.
const ACTIVE: Run = Run::first(19);
const INACTIVE: Run = ACTIVE.then(19);
const ARROWS: Run = INACTIVE.then(19);
const ACTIVATIONS: Run = ARROWS.then(19);
const BUILDINGS: Run = ACTIVATIONS.then(19);
const SABOTAGES: Run = BUILDINGS.then(2 * 19);

const ERRORS: Run = SABOTAGES.then(8);
const TIEBREAKS: Run = ERRORS.then(8);
const ROCKETS: Run = TIEBREAKS.then(31);
const SCORE_BOXES: Run = ROCKETS.then(10);

/// The rockets that end a line.
const LINE_ENDS: u64 = places(&[5, 9, 12, 15, 18, 21, 24, 27, 29, 31]);

fn name(names: &mut Names) {
    for (floor, (spaces, _)) in (1..).zip(FLOORS) {
        names.number_spaces(spaces, &format!("floor.{floor}"));
    }
    for (run, effect, printed) in [
        (ACTIVE, "rocket", quarters(|quarter| quarter.rockets > 0)),
        (INACTIVE, "inactive", quarters(|quarter| quarter.inactive_rockets > 0)),
        (ARROWS, "arrow", quarters(|quarter| quarter.inactive_rockets > 0)),
        (ACTIVATIONS, "activation", quarters(|quarter| quarter.activation)),
        (BUILDINGS, "building", quarters(|quarter| quarter.building)),
    ] {
        names.name_some(run, printed, |n| format!("quarter.{}.{effect}", QUARTERS[n].name));
    }
    names.ink(ARROWS, Ink::Tick, Ink::Cross);
    names.name_some(SABOTAGES, (0..QUARTERS.len()).map(sabotages).sum(), |n| {
        format!("quarter.{}.sabotage.{}", QUARTERS[n / 2].name, n % 2 + 1)
    });

    names.number(TIEBREAKS, "tiebreak");
    names.number(ROCKETS, "rocket");
    names.name(SCORE_BOXES, |line| format!("scorebox.{}", 15 * line));
}

pub(super) const FACTS: Facts = Facts {
    title: "The Launch",
    spaces: span(0, 53),
    name,
    errors: &[ERRORS],
    errors_circled: true,
    prizes: SABOTAGES,
    astronauts: Astronauts::KeepNumber,
    claims_wait: true,
    missions_ticked: true,
    launch: Some(|sheet| {
        (sheet.crossed.has_all(ROCKETS) && open_errors(sheet) == 0).then(|| sheet.crossed.count(TIEBREAKS))
    }),
    solo_bonuses: |sheet| sheet.circled.count(SABOTAGES),
    missions: &[
        Mission::new("Fill the Astronaut and Water floors", 11, |sheet| filled_on(sheet, &[7, 8, 9])),
        Mission::new("Fill the Robot and Planning floors", 16, |sheet| filled_on(sheet, &[4, 5, 6])),
        Mission::new("Fill all 5 quarters of three spaces", 5, |sheet| {
            count(quarters(|quarter| count(quarter.spaces) == 3 && sheet.is_full(quarter.spaces)))
        }),
        Mission::new("Fill the Energy floor", 10, |sheet| filled_on(sheet, &[3])),
        Mission::new("Fill the Plant and Wild floors", 16, |sheet| filled_on(sheet, &[1, 2])),
        Mission::new("Fill 5 floors", 5, |sheet| {
            FLOORS.iter().filter(|floor| sheet.is_full(floor.0)).count()
        }),
        Mission::new("Write 10 X with Building effects", 10, |sheet| count(sheet.xs())),
        Mission::new("Have 5 System Errors circled and not crossed off", 5, open_errors),
        Mission::new("Fill 2 spaces on each of the 9 floors", 18, |sheet| {
            FLOORS.iter().map(|floor| count(sheet.filled & floor.0).min(2)).sum()
        }),
    ],
    ..Facts::STANDARD
};

fn filled_on(sheet: &Sheet, floors: &[usize]) -> usize {
    floors.iter().map(|floor| count(sheet.filled & FLOORS[floor - 1].0)).sum()
}

fn open_errors(sheet: &Sheet) -> usize {
    sheet.circled.count(ERRORS) - sheet.crossed.count(ERRORS)
}

/// A bit for each quarter that passes a test.
fn quarters(test: impl Fn(&Quarter) -> bool) -> u64 {
    which(&QUARTERS, test)
}

/// The places of a quarter's Sabotages.
fn sabotages(quarter: usize) -> u64 {
    span(2 * quarter, QUARTERS[quarter].sabotages)
}

/// Rockets fill the scoring lines, then repair System Errors, and only then break ties.
fn cross_rockets(sheet: &mut Sheet, rockets: i32) {
    for _ in 0..rockets {
        if sheet.crossed.advance(ROCKETS).is_none() {
            sheet.crossed.advance(if open_errors(sheet) > 0 { ERRORS } else { TIEBREAKS });
        }
    }
    sheet.crossed.add_places(SCORE_BOXES, span(0, count(sheet.crossed.of(ROCKETS) & LINE_ENDS)));
}

/// Rockets and Sabotages apply at once. The Activation and the Building are left to choose.
fn finish_quarter(desk: &mut Desk, n: usize) {
    let quarter = &QUARTERS[n];
    let sheet = &mut desk.sheet;
    if quarter.rockets > 0 {
        sheet.crossed.add(ACTIVE.at(n));
        cross_rockets(sheet, quarter.rockets);
    }
    if sheet.circled.has(ARROWS.at(n)) {
        sheet.crossed.add(INACTIVE.at(n));
        cross_rockets(sheet, quarter.inactive_rockets);
    }
    sheet.circled.add_places(SABOTAGES, sabotages(n) & sheet.unmarked(SABOTAGES));
    desk.owe(Task::Quarter(n as u8));
}

pub(super) fn astra_track(points: &Points) -> Scoring {
    let head_start = |n| points.within(&format!("astra.head-start.{}", n + 1), 0..=80);
    Scoring::Track { head_starts: std::array::from_fn(head_start) }
}

#[derive(Clone)]
pub(super) struct Launch {
    line: i32,
    error: i32,
}

impl Launch {
    pub(super) fn new(points: &Points) -> Launch {
        Launch { line: points.get("line"), error: points.get("error") }
    }
}

impl Adventure for Launch {
    fn zones(&self, _: &Sheet) -> Zones {
        FLOORS.iter().map(|floor| floor.0).collect()
    }

    fn reach(&self, _: &Sheet, Combination { action, .. }: Combination) -> Spaces {
        FLOORS.iter().filter(|(_, tied)| tied.is_none_or(|tied| tied == action)).map(|floor| floor.0).sum()
    }

    fn offer(&self, desk: &Desk, task: Task) -> Offer {
        let sheet = &desk.sheet;
        match task {
            Task::Quarter(n) => {
                let quarter = &QUARTERS[usize::from(n)];
                let mut offer = Offer::default();
                if quarter.activation && has_bit(sheet.unmarked(ACTIVATIONS), n.into()) {
                    let open = quarters(|other| other.inactive_rockets > 0 && !sheet.is_full(other.spaces));
                    offer.circle.add_places(ARROWS, open & sheet.unmarked(ARROWS));
                }
                if quarter.building && has_bit(sheet.unmarked(BUILDINGS), n.into()) {
                    offer.x = FACTS.spaces & !sheet.filled;
                }
                offer
            }
            Task::Astra => Offer::cross(
                (0..QUARTERS.len())
                    .filter_map(|n| SABOTAGES.select(sabotages(n) & sheet.unmarked(SABOTAGES)).next()),
            ),
            _ => Offer::default(),
        }
    }

    fn react(&self, desk: &mut Desk, cause: Cause) {
        match cause {
            Cause::Filled(space) => {
                let quarter = QUARTERS.partition_point(|quarter| quarter.spaces < 1 << space);
                if desk.sheet.is_full(QUARTERS[quarter].spaces) {
                    finish_quarter(desk, quarter);
                }
            }
            // A quarter's task comes up again until both its Activation and its Building are spent.
            Cause::Marked(task @ Task::Quarter(n), _) => {
                desk.sheet.crossed.add(ACTIVATIONS.at(n.into()));
                desk.owe(task);
            }
            Cause::UsedX(task @ Task::Quarter(n)) => {
                desk.sheet.crossed.add(BUILDINGS.at(n.into()));
                desk.owe(task);
            }
            Cause::Marked(Task::Astra, _) => _ = desk.sheet.circled.advance(ERRORS),
            Cause::Claimed { reward, .. } => cross_rockets(&mut desk.sheet, reward),
            _ => {}
        }
    }

    fn incidents(&self, sheet: &mut Sheet, _: Run, triggered: u64, _: bool) -> Option<Task> {
        for _ in bits(triggered & !sheet.circled.of(SABOTAGES)) {
            sheet.circled.advance(ERRORS);
        }
        sheet.crossed.add_places(SABOTAGES, triggered);
        None
    }

    fn score(&self, sheet: &Sheet, _: Standing) -> Areas {
        Areas::from_iter([
            Area::times("rockets", sheet.crossed.count(SCORE_BOXES), self.line),
            Area::times("errors", open_errors(sheet), -self.error),
        ])
    }
}

/// What finishing a quarter would bring, in rockets.
fn promise(sheet: &Sheet, n: usize) -> f32 {
    let quarter = &QUARTERS[n];
    let activated = if sheet.circled.has(ARROWS.at(n)) { quarter.inactive_rockets } else { 0 };
    (quarter.rockets + activated + i32::from(quarter.building) + i32::from(quarter.activation)) as f32
}

impl Heuristic for Launch {
    fn potential(&self, sheet: &Sheet) -> f32 {
        let unfinished = QUARTERS.iter().enumerate().filter(|(_, quarter)| !sheet.is_full(quarter.spaces));
        let coming = unfinished
            .map(|(n, quarter)| promise(sheet, n) / (1 + count(quarter.spaces & !sheet.filled)) as f32);
        let rockets =
            sheet.crossed.count(ROCKETS) + sheet.crossed.count(TIEBREAKS) + sheet.circled.count(SABOTAGES);
        // Every rocket is worth the same in the end, whether or not it finishes a line now.
        let lines = self.line * sheet.crossed.count(SCORE_BOXES) as i32;
        5.0 * (rockets as f32 + coming.sum::<f32>()) - lines as f32
    }

    fn projects(&self, sheet: &Sheet) -> Projects {
        let project = |(n, quarter): (usize, &Quarter)| Project {
            spaces: quarter.spaces,
            points: 2.0 * promise(sheet, n),
        };
        QUARTERS.iter().enumerate().map(project).collect()
    }
}
