//! Adventure 3, The Colony: a grid whose rows and columns all ascend, and a network of tunnels.

mod view;

use crate::bot::{Heuristic, Project, Projects};
use crate::pack::{Action, Combination, Letter, Points};
use crate::rules::{
    Adventure, Area, Areas, Cause, Desk, Facts, Ink, Mission, Names, Offer, Ranking, Run, Sheet, Spaces,
    Standing, Task, Zones, count, has_bit, places, span,
};

/// Cells are named as in chess, and numbered row by row from a1.
const fn cells(names: &[&str]) -> Spaces {
    let [name, rest @ ..] = names else { return 0 };
    1 << ((name.as_bytes()[1] - b'1') * 6 + (name.as_bytes()[0] - b'a')) | cells(rest)
}

fn cell_name(cell: usize) -> String {
    format!("{}{}", char::from(b'a' + cell as u8 % 6), cell / 6 + 1)
}

const ROCKET: Spaces = cells(&["a1"]);
const OBSERVATORY: Spaces = cells(&["f6"]);
const BUILDINGS: Spaces = span(0, 36) & !(ROCKET | OBSERVATORY | cells(&["c4", "d3"]));
const TANK_CELLS: Spaces = cells(&["a6", "c5", "e5", "f4", "b3", "c2", "d1", "e2"]);
const ANTENNA_CELLS: Spaces =
    cells(&["a4", "b6", "c5", "d4", "d6", "e5", "a2", "b1", "b3", "d2", "e1", "e3", "f2"]);

const ROW_1: Spaces = span(0, 6);
const COLUMN_A: Spaces = cells(&["a1", "a2", "a3", "a4", "a5", "a6"]);
const SOUTH_WEST: Spaces = span(0, 3) | span(6, 3) | span(12, 3);
const QUARTERS: [Spaces; 4] = [SOUTH_WEST, SOUTH_WEST << 3, SOUTH_WEST << 18, SOUTH_WEST << 21];
const QUARTER_NAMES: [&str; 4] = ["sw", "se", "nw", "ne"];

/// The cells from which a tunnel can be built. The rocket's two are printed.
const GO_EAST: Spaces = span(0, 36) & !(COLUMN_A << 5) & !ROCKET;
const GO_NORTH: Spaces = span(0, 30) & !ROCKET;

// Tunnels, tanks and antennas have a place for every cell.
const EAST_TUNNELS: Run = Run::first(36);
const ALL_GREENHOUSES: Run = EAST_TUNNELS.then(16);
const ALL_UPGRADES: Run = ALL_GREENHOUSES.then(12);
const NORTH_TUNNELS: Run = ALL_UPGRADES.then(30);
const HIGH: Run = NORTH_TUNNELS.then(4);
const LOW: Run = HIGH.then(4);
const ASTRONAUTS: Run = LOW.then(9);
const PLANNING: Run = ASTRONAUTS.then(9);
const ERRORS: Run = PLANNING.then(3);
const TANKS: Run = ERRORS.then(36);
const ANTENNAS: Run = TANKS.then(36);
const OBSERVATORY_ANTENNAS: Run = ANTENNAS.then(3);

const GREENHOUSES: [Run; 4] = ALL_GREENHOUSES.split([4; 4]);
const LARGE_GREENHOUSES: u64 = places(&[4, 8, 12, 16]);
const UPGRADES: [Run; 3] = ALL_UPGRADES.split([4; 3]);
const UPGRADE_NAMES: [&str; 3] = ["plant", "water", "antenna"];

fn name(names: &mut Names) {
    names.name_spaces(BUILDINGS, |cell| format!("building.{}", cell_name(cell)));
    for (tunnels, starts, step) in [(EAST_TUNNELS, GO_EAST, 1), (NORTH_TUNNELS, GO_NORTH, 6)] {
        names.name_some(tunnels, starts, |cell| {
            format!("tunnel.{}.{}", cell_name(cell), cell_name(cell + step))
        });
        names.ink(tunnels, Ink::Line, Ink::Cross);
    }
    names.name_some(TANKS, TANK_CELLS, |cell| format!("tank.{}", cell_name(cell)));
    names.name_some(ANTENNAS, ANTENNA_CELLS, |cell| format!("antenna.{}", cell_name(cell)));
    names.number(OBSERVATORY_ANTENNAS, "antenna.f6");
    for (greenhouses, quarter) in GREENHOUSES.into_iter().zip(QUARTER_NAMES) {
        names.number(greenhouses, &format!("greenhouse.{quarter}"));
    }
    names.name(HIGH, |quarter| format!("quarter.{}.high", QUARTER_NAMES[quarter]));
    names.name(LOW, |quarter| format!("quarter.{}.low", QUARTER_NAMES[quarter]));
    for (boxes, field) in UPGRADES.into_iter().zip(UPGRADE_NAMES) {
        names.number(boxes, &format!("upgrade.{field}"));
    }
    names.number(ASTRONAUTS, "astronaut");
    names.number(PLANNING, "planning");
}

pub(super) const FACTS: Facts = Facts {
    title: "The Colony",
    spaces: BUILDINGS,
    name,
    errors: &[ERRORS],
    prizes: HIGH,
    ranking: Some(Ranking { count: |sheet| sheet.crossed.count(ASTRONAUTS), astra: (1, Action::Astronaut) }),
    solo_bonuses: |sheet| 2 * sheet.circled.count(HIGH),
    effects: &[Letter::A, Letter::B],
    missions: &[
        Mission::new("Fill 3 columns", 3, |sheet| columns().filter(|&column| sheet.is_full(column)).count()),
        Mission::new("Fill 3 rows", 3, |sheet| rows().filter(|&row| sheet.is_full(row)).count()),
        Mission::new("Fill 2 quarters", 2, |sheet| quarters_without(BUILDINGS & !sheet.filled)),
        Mission::new("Connect the observatory", 1, |sheet| count(linked_observatory(sheet))),
        Mission::new("Circle every antenna in 2 quarters", 2, |sheet| {
            quarters_without(
                (ANTENNA_CELLS | OBSERVATORY) & !sheet.circled.of(ANTENNAS) & !linked_observatory(sheet),
            )
        }),
        Mission::new("Circle 3 water tanks that your tunnels reach", 3, |sheet| {
            count(sheet.circled.of(TANKS) & network(sheet))
        }),
        Mission::new("Grow 10 plants", 10, plants),
        Mission::new("Circle both water tanks in 2 quarters", 2, |sheet| {
            quarters_without(TANK_CELLS & !sheet.circled.of(TANKS))
        }),
        Mission::new("Circle every greenhouse and both water tanks of one quarter", 6, |sheet| {
            let circled =
                |n: usize| sheet.circled.count(GREENHOUSES[n]) + count(sheet.circled.of(TANKS) & QUARTERS[n]);
            (0..4).map(circled).max().unwrap_or(0)
        }),
    ],
    ..Facts::STANDARD
};

/// The rows, and then the columns.
const ZONES: [Spaces; 12] = {
    let mut zones = [0; 12];
    let mut n = 0;
    while n < 6 {
        zones[n] = ROW_1 << (6 * n) & BUILDINGS;
        zones[6 + n] = COLUMN_A << n & BUILDINGS;
        n += 1;
    }
    zones
};

fn rows() -> impl Iterator<Item = Spaces> {
    ZONES[..6].iter().copied()
}

fn columns() -> impl Iterator<Item = Spaces> {
    ZONES[6..].iter().copied()
}

fn quarter_of(cell: usize) -> usize {
    cell / 18 * 2 + cell % 6 / 3
}

fn quarters_without(cells: Spaces) -> usize {
    QUARTERS.iter().filter(|&quarter| quarter & cells == 0).count()
}

/// The observatory's cell, once the network reaches it.
fn linked_observatory(sheet: &Sheet) -> Spaces {
    if sheet.circled.has_all(OBSERVATORY_ANTENNAS) { OBSERVATORY } else { 0 }
}

fn plants(sheet: &Sheet) -> usize {
    sheet.circled.count(ALL_GREENHOUSES) + count(sheet.circled.of(ALL_GREENHOUSES) & LARGE_GREENHOUSES)
}

/// Plants, tanks and antennas, in the order of [`UPGRADES`].
fn harvest(sheet: &Sheet) -> [usize; 3] {
    let antennas = sheet.circled.count(ANTENNAS) + sheet.circled.count(OBSERVATORY_ANTENNAS);
    [plants(sheet), sheet.circled.count(TANKS), antennas]
}

/// Every tunnel starts from the network, so the network is the ends of all tunnels.
fn network(sheet: &Sheet) -> Spaces {
    let east = sheet.circled.of(EAST_TUNNELS) | ROCKET;
    let north = sheet.circled.of(NORTH_TUNNELS) | ROCKET;
    east | east << 1 | north | north << 6
}

fn circle_antennas(sheet: &mut Sheet) {
    let network = network(sheet);
    sheet.circled.add_places(ANTENNAS, ANTENNA_CELLS & network & sheet.filled);
    if network & OBSERVATORY != 0 {
        sheet.circled.add_places(OBSERVATORY_ANTENNAS, OBSERVATORY_ANTENNAS.all());
    }
}

#[derive(Clone)]
pub(super) struct Colony {
    /// For each of [`UPGRADES`], by boxes crossed.
    values: [[i32; 5]; 3],
    high: i32,
    low: i32,
    places: [i32; 3],
    planning: [i32; 10],
    errors: [i32; 4],
}

impl Colony {
    pub(super) fn new(points: &Points) -> Colony {
        Colony {
            values: UPGRADE_NAMES.map(|field| points.scale(field)),
            high: points.get("quarter.high"),
            low: points.get("quarter.low"),
            places: points.each("place.#"),
            planning: points.scale("planning"),
            errors: points.scale("errors"),
        }
    }

    fn value(&self, sheet: &Sheet, field: usize) -> i32 {
        self.values[field][sheet.crossed.count(UPGRADES[field])]
    }
}

impl Adventure for Colony {
    fn zones(&self, _: &Sheet) -> Zones {
        Zones::from(ZONES)
    }

    fn reach(&self, _: &Sheet, _: Combination) -> Spaces {
        FACTS.spaces
    }

    fn offer(&self, desk: &Desk, task: Task) -> Offer {
        let sheet = &desk.sheet;
        let cell = desk.space();
        match task {
            Task::Use(Action::Robot) => {
                let network = network(sheet);
                let east = GO_EAST & (network | network >> 1) & sheet.unmarked(EAST_TUNNELS);
                let north = GO_NORTH & (network | network >> 6) & sheet.unmarked(NORTH_TUNNELS);
                Offer::circle(EAST_TUNNELS.select(east).chain(NORTH_TUNNELS.select(north)))
            }
            Task::Use(Action::Energy) => Offer::cross(sheet.crossed.next_of_each(&UPGRADES)),
            Task::Use(Action::Plant) => Offer::circle(sheet.circled.next(GREENHOUSES[quarter_of(cell)])),
            Task::Use(Action::Water) => Offer::circle(has_bit(TANK_CELLS, cell).then(|| TANKS.at(cell))),
            Task::Use(Action::Astronaut) => Offer::cross(sheet.crossed.next(ASTRONAUTS)),
            Task::Use(Action::Planning) => Offer::x(BUILDINGS & !sheet.filled),
            Task::Astra => Offer::cross(sheet.available(HIGH)),
            _ => Offer::default(),
        }
    }

    fn react(&self, desk: &mut Desk, cause: Cause) {
        let sheet = &mut desk.sheet;
        match cause {
            Cause::Filled(cell) => {
                let quarter = quarter_of(cell);
                if sheet.is_full(QUARTERS[quarter] & BUILDINGS) {
                    sheet.win_or(HIGH.at(quarter), LOW.at(quarter));
                }
                circle_antennas(sheet);
            }
            Cause::Marked(Task::Use(Action::Robot), _) => circle_antennas(sheet),
            Cause::UsedX(_) => _ = sheet.crossed.advance(PLANNING),
            _ => {}
        }
    }

    fn score(&self, sheet: &Sheet, standing: Standing) -> Areas {
        let [plants, tanks, antennas] = harvest(sheet);
        let quarters = sheet.circled_sum(HIGH, &[self.high; 4]) + sheet.circled_sum(LOW, &[self.low; 4]);
        Areas::from_iter([
            Area::new("missions", standing.missions),
            Area::times("plants", plants, self.value(sheet, 0)),
            Area::times("water", tanks, self.value(sheet, 1)),
            Area::times("antennas", antennas, self.value(sheet, 2)),
            Area::new("quarters", quarters),
            Area::new("astronauts", standing.prize(&self.places)),
            Area::new("planning", -self.planning[sheet.crossed.count(PLANNING)]),
            Area::new("errors", -self.errors[sheet.crossed.count(ERRORS)]),
        ])
    }
}

impl Heuristic for Colony {
    fn potential(&self, sheet: &Sheet) -> f32 {
        let left = count(BUILDINGS & !sheet.filled) as f32 / 32.0;
        let fields =
            harvest(sheet).into_iter().zip([8.0, 3.0, 7.0]).enumerate().map(|(field, (held, usual))| {
                let now = self.value(sheet, field) as f32;
                let best = self.values[field][4] as f32;
                left * (usual * now + 0.7 * held as f32 * (best - now))
            });
        let network = network(sheet);
        let reach = 3.0 * count(network & ANTENNA_CELLS & !sheet.filled) as f32 + count(network) as f32;
        let quarters =
            QUARTERS.map(|quarter| count(quarter & sheet.filled)).map(|filled| (filled % 8).pow(2));
        fields.sum::<f32>() + reach + 0.12 * quarters.iter().sum::<usize>() as f32
    }

    fn projects(&self, sheet: &Sheet) -> Projects {
        let prize = |n| if sheet.crossed.has(HIGH.at(n)) { self.low } else { self.high };
        (0..4).map(|n| Project { spaces: QUARTERS[n] & BUILDINGS, points: prize(n) as f32 }).collect()
    }
}
