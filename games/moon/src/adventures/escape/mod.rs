//! Adventure 7, The Escape: six starships, whose modules and greenhouses are reached through airlocks.

mod view;

use crate::bot::{Heuristic, Project, Projects};
use crate::pack::{Action, Combination, Points};
use crate::rules::{
    Adventure, Area, Areas, Cause, Desk, Facts, Ink, Mission, Names, Offer, Run, Sheet, Spaces, Standing,
    Task, Zones, bits, count, has_bit, span, unions, which,
};

/// From the bottom.
const SHIPS: [Spaces; 6] = [span(0, 9), span(9, 10), span(19, 7), span(26, 6), span(32, 6), span(38, 5)];

/// Spaces `first` to `last` of a ship. All three count from 1.
const fn block(ship: usize, first: usize, last: usize) -> Spaces {
    span(SHIPS[ship - 1].trailing_zeros() as usize + first - 1, last - first + 1)
}

/// Each is a ship and a space.
const fn spaces(list: &[(usize, usize)]) -> Spaces {
    let [(ship, space), rest @ ..] = list else { return 0 };
    block(*ship, *space, *space) | spaces(rest)
}

const GREENHOUSES: [Spaces; 6] =
    [block(1, 5, 5), block(2, 7, 7), block(3, 1, 1), block(4, 3, 3), block(5, 4, 4), block(6, 5, 5)];
#[rustfmt::skip]
const MODULES: [Spaces; 13] = [
    block(1, 1, 4), block(1, 6, 9),
    block(2, 1, 3), block(2, 4, 6), block(2, 8, 10),
    block(3, 2, 4), block(3, 5, 7),
    block(4, 1, 2), block(4, 4, 6),
    block(5, 1, 3), block(5, 5, 6),
    block(6, 1, 2), block(6, 3, 4),
];
const MODULES_PER_SHIP: [usize; 6] = [2, 3, 2, 2, 2, 2];
/// One in each module.
#[rustfmt::skip]
const TANK_SPACES: Spaces = spaces(&[
    (1, 3), (1, 7), (2, 2), (2, 5), (2, 9), (3, 3), (3, 7), (4, 1), (4, 5), (5, 2), (5, 5), (6, 1), (6, 3),
]);
const ROBOT_SPACES: Spaces = spaces(&[(1, 1), (1, 8), (2, 3), (2, 10), (3, 5), (4, 2), (5, 6), (6, 2)]);

/// The two blocks that each airlock joins: first within each ship, and then from each ship to the next.
#[rustfmt::skip]
const JOINS: [Spaces; 24] = {
    let [m11, m12, m21, m22, m23, m31, m32, m41, m42, m51, m52, m61, m62] = MODULES;
    let [g1, g2, g3, g4, g5, g6] = GREENHOUSES;
    [
        m11 | g1, g1 | m12, m21 | m22, m22 | g2, g2 | m23, g3 | m31, m31 | m32,
        m41 | g4, g4 | m42, m51 | g5, g5 | m52, m61 | m62, m62 | g6,
        m11 | m21, m11 | m22, m12 | m23, m21 | m31, m22 | m32,
        m31 | m41, m32 | m42, m41 | m51, m42 | m52, m51 | m61, m52 | m62,
    ]
};

const AIRLOCKS: Run = Run::first(24);
const DOUBLES: Run = AIRLOCKS.then(6);
const ALL_TANKS: Run = DOUBLES.then(13);
const ALL_PLANTS: Run = ALL_TANKS.then(13);
const ALL_REACTORS: Run = ALL_PLANTS.then(14);
const ASTRONAUTS: Run = ALL_REACTORS.then(6);
const WILDS: Run = ASTRONAUTS.then(3);
const PLANNING: Run = WILDS.then(9);
const ERRORS: Run = PLANNING.then(3);

const WITHIN_SHIPS: [Run; 6] = AIRLOCKS.split([13, 11])[0].split(MODULES_PER_SHIP);
/// The airlocks from each ship to the next.
const BETWEEN_SHIPS: [Run; 5] = AIRLOCKS.split([13, 11])[1].split([3, 2, 2, 2, 2]);
const TANKS: [Run; 6] = ALL_TANKS.split(MODULES_PER_SHIP);
// Every ship has three of each. Those that are printed with their circles are left out.
const PLANTS: [Run; 6] = ALL_PLANTS.split([3, 3, 2, 2, 2, 1]);
const REACTORS: [Run; 6] = ALL_REACTORS.split([3, 3, 3, 2, 2, 1]);

const OPEN_AIRLOCK: Task = Task::Bonus(Action::Robot, None);

fn name(names: &mut Names) {
    for (n, airlocks) in WITHIN_SHIPS.into_iter().enumerate() {
        let ship = n + 1;
        names.number_spaces(SHIPS[n], &format!("ship.{ship}"));
        names.number(airlocks, &format!("airlock.{ship}"));
        names.name(TANKS[n], |module| format!("module.{ship}.{}.tank", module + 1));
        names.number(PLANTS[n], &format!("greenhouse.{ship}.plant"));
        names.number(REACTORS[n], &format!("reactor.{ship}"));
    }
    for (ship, airlocks) in (1..).zip(BETWEEN_SHIPS) {
        names.number(airlocks, &format!("airlock.{ship}.up"));
    }
    names.ink(AIRLOCKS, Ink::Line, Ink::Cross);
    names.name(DOUBLES, |ship| format!("greenhouse.{}.x2", ship + 1));
    names.number(ASTRONAUTS, "astronaut");
    names.number(WILDS, "wild");
    names.number(PLANNING, "planning");
}

pub(super) const FACTS: Facts = Facts {
    title: "The Escape",
    spaces: span(0, 43),
    name,
    errors: &[ERRORS],
    prizes: DOUBLES,
    wilds: Some(WILDS),
    solo_bonuses: |sheet| sheet.circled.count(DOUBLES),
    missions: &[
        Mission::new("Fill 3 greenhouses that have all their plants", 3, |sheet| count(in_bloom(sheet))),
        Mission::new("Fill the top ship's greenhouse, with all its plants", 1, |sheet| {
            count(in_bloom(sheet) >> 5)
        }),
        Mission::new("Reach all 6 greenhouses", 6, |sheet| {
            count(reachable(sheet) & GREENHOUSES.iter().sum::<Spaces>())
        }),
        Mission::new("Fill 7 modules", 7, |sheet| count(full(sheet, MODULES))),
        Mission::new("Fill 3 ships", 3, |sheet| count(full(sheet, SHIPS))),
        Mission::new("Fill ships 3 and 4, counted from the bottom", 13, |sheet| {
            count(sheet.filled & (SHIPS[2] | SHIPS[3]))
        }),
        Mission::new("Circle every reactor of 3 ships", 3, |sheet| count(complete(sheet, REACTORS))),
        Mission::new("Circle every water tank of 3 ships", 3, |sheet| count(complete(sheet, TANKS))),
        Mission::new("Circle every reactor, plant and water tank of one ship", 1, |sheet| {
            count(complete(sheet, REACTORS) & complete(sheet, PLANTS) & complete(sheet, TANKS))
        }),
    ],
    ..Facts::STANDARD
};

fn full<const N: usize>(sheet: &Sheet, blocks: [Spaces; N]) -> u64 {
    which(blocks, |block| sheet.is_full(block))
}

/// The ships in which all of these symbols are circled.
fn complete(sheet: &Sheet, symbols: [Run; 6]) -> u64 {
    which(symbols, |run| sheet.circled.has_all(run))
}

fn in_bloom(sheet: &Sheet) -> u64 {
    full(sheet, GREENHOUSES) & complete(sheet, PLANTS)
}

fn ship_of(space: usize) -> usize {
    SHIPS.partition_point(|&ship| ship < 1 << space)
}

/// The blocks that each set of airlocks joins, for eight airlocks at a time. Every pick asks for them.
static JOINED: [[Spaces; 256]; 3] = [unions(&JOINS, 0), unions(&JOINS, 8), unions(&JOINS, 16)];

/// Every airlock is opened from a block that is reached, so it reaches both its ends.
fn reachable(sheet: &Sheet) -> Spaces {
    let open = JOINED.iter().zip(sheet.circled.of(AIRLOCKS).to_le_bytes());
    open.fold(MODULES[0] | MODULES[1], |reached, (joined, set)| reached | joined[usize::from(set)])
}

#[derive(Clone)]
pub(super) struct Escape {
    plants: [i32; 4],
    reactors: [i32; 4],
    planning: [i32; 10],
    errors: [i32; 4],
}

impl Escape {
    pub(super) fn new(points: &Points) -> Escape {
        Escape {
            plants: points.scale("plant"),
            reactors: points.scale("reactor"),
            planning: points.scale("planning"),
            errors: points.scale("errors"),
        }
    }

    /// What a ship's greenhouse scores once it is filled.
    fn greenhouse(&self, sheet: &Sheet, ship: usize) -> i32 {
        let value = self.plants[3 - count(sheet.unmarked(PLANTS[ship]))];
        if sheet.circled.has(DOUBLES.at(ship)) { 2 * value } else { value }
    }

    /// What a module scores once it is full.
    fn module(&self, sheet: &Sheet, module: usize) -> i32 {
        let ship = ship_of(MODULES[module].trailing_zeros() as usize);
        let value = self.reactors[3 - count(sheet.unmarked(REACTORS[ship]))];
        if sheet.circled.has(ALL_TANKS.at(module)) { 2 * value } else { value }
    }
}

impl Adventure for Escape {
    fn zones(&self, _: &Sheet) -> Zones {
        Zones::from_iter(SHIPS)
    }

    fn reach(&self, sheet: &Sheet, _: Combination) -> Spaces {
        reachable(sheet)
    }

    fn offer(&self, desk: &Desk, task: Task) -> Offer {
        let sheet = &desk.sheet;
        let space = desk.space();
        match task.action() {
            Some(Action::Robot) => {
                let reached = reachable(sheet);
                let mut offer = Offer::default();
                let touching = which(&JOINS, |ends| ends & reached != 0);
                offer.circle.add_places(AIRLOCKS, touching & sheet.unmarked(AIRLOCKS));
                offer
            }
            Some(Action::Energy) => Offer::circle(sheet.circled.next(REACTORS[ship_of(space)])),
            Some(Action::Plant) => Offer::circle(sheet.circled.next(PLANTS[ship_of(space)])),
            Some(Action::Water) => Offer::circle(
                has_bit(TANK_SPACES, space).then(|| ALL_TANKS.at(count(TANK_SPACES & span(0, space)))),
            ),
            Some(Action::Astronaut) => Offer::cross(sheet.crossed.next(ASTRONAUTS)),
            Some(Action::Planning) => Offer::x(reachable(sheet) & !sheet.filled),
            None => Offer::cross(sheet.available(DOUBLES)),
        }
    }

    fn react(&self, desk: &mut Desk, cause: Cause) {
        let sheet = &mut desk.sheet;
        match cause {
            Cause::Filled(space) if has_bit(ROBOT_SPACES, space) => desk.owe(OPEN_AIRLOCK),
            Cause::Filled(space) if has_bit(GREENHOUSES.iter().sum(), space) => {
                sheet.win(DOUBLES.at(ship_of(space)));
            }
            Cause::SystemError if !sheet.crossed.has_all(ERRORS) => desk.owe(OPEN_AIRLOCK),
            Cause::Marked(Task::Use(Action::Astronaut), _) => sheet.earn_wilds(ASTRONAUTS, WILDS),
            Cause::UsedX(_) => _ = sheet.crossed.advance(PLANNING),
            _ => {}
        }
    }

    fn score(&self, sheet: &Sheet, standing: Standing) -> Areas {
        let greenhouses = bits(full(sheet, GREENHOUSES)).map(|ship| self.greenhouse(sheet, ship));
        Areas::from_iter([
            Area::new("missions", standing.missions),
            Area::new("plants", greenhouses.sum()),
            Area::new("modules", bits(full(sheet, MODULES)).map(|module| self.module(sheet, module)).sum()),
            Area::new("planning", -self.planning[sheet.crossed.count(PLANNING)]),
            Area::new("errors", -self.errors[sheet.crossed.count(ERRORS)]),
        ])
    }
}

impl Heuristic for Escape {
    fn potential(&self, sheet: &Sheet) -> f32 {
        let modules =
            MODULES.into_iter().enumerate().map(|(n, spaces)| match count(spaces & !sheet.filled) {
                0 => 0.0,
                empty => self.module(sheet, n) as f32 / (1.0 + 0.4 * empty as f32),
            });
        let greenhouses =
            bits(!full(sheet, GREENHOUSES) & DOUBLES.all()).map(|ship| self.greenhouse(sheet, ship));
        // A tank or a double is worth having before its reactors and plants are circled.
        let doubles = sheet.circled.count(ALL_TANKS) + sheet.circled.count(DOUBLES);
        let stored = 2.0 * sheet.crossed.count(ASTRONAUTS) as f32 - 4.0 * sheet.crossed.count(WILDS) as f32;
        let chances = 1.2 * count(reachable(sheet)) as f32 + count(TANK_SPACES & !sheet.filled) as f32;
        modules.sum::<f32>() + 0.8 * greenhouses.sum::<i32>() as f32 + 3.0 * doubles as f32 + stored + chances
    }

    fn projects(&self, sheet: &Sheet) -> Projects {
        let modules = (0..MODULES.len()).map(|n| (MODULES[n], self.module(sheet, n)));
        let greenhouses = (0..SHIPS.len()).map(|ship| (GREENHOUSES[ship], self.greenhouse(sheet, ship)));
        modules.chain(greenhouses).map(|(spaces, points)| Project { spaces, points: points as f32 }).collect()
    }
}
