//! Adventure 2, The Journey: one long trajectory, which Energy divides into zones.

mod view;

use crate::bot::{Heuristic, Project, Projects};
use crate::pack::{Action, Combination, Letter, Points};
use crate::rules::{
    Adventure, Area, Areas, Cause, Desk, Facts, Ink, Mission, Names, Offer, Ranking, Run, Sheet, Spaces,
    Standing, Task, Zones, bits, count, has_bit, longest_streak, places, span,
};

const TANK_SPACES: Spaces = places(&[2, 5, 7, 11, 14, 18, 19, 23, 26, 30, 32, 35]);
/// The tanks that are printed with 4 points, with 5, and so on.
const TANK_SIZES: [u64; 5] =
    [places(&[1, 2, 11, 12]), places(&[3, 10]), places(&[4, 9]), places(&[5, 8]), places(&[6, 7])];
/// Where the four stations join the trajectory.
const DOCKS: Spaces = places(&[6, 16, 21, 31]);

/// Each follows the space of its own place.
const WALLS: Run = Run::first(35);
const TANKS: Run = WALLS.then(12);
const ALL_ROBOTS: Run = TANKS.then(12);
const ALL_PLANTS: Run = ALL_ROBOTS.then(16);
const HIGH: Run = ALL_PLANTS.then(4);
const LOW: Run = HIGH.then(4);
/// The first of the twelve is printed with its circle, and is left out.
const ENERGIES: Run = LOW.then(11);
const BOOSTS: Run = ENERGIES.then(6);
const ASTRONAUTS: Run = BOOSTS.then(6);
const PLANNING: Run = ASTRONAUTS.then(6);
const WILDS: Run = PLANNING.then(6);
const ERRORS: Run = WILDS.then(3);

const ROBOTS: [Run; 4] = ALL_ROBOTS.split([2, 3, 3, 4]);
const PLANTS: [Run; 4] = ALL_PLANTS.split([5, 3, 4, 4]);
const ASTRONAUT_WILDS: Run = WILDS.split([3, 3])[0];
const PLANNING_WILDS: Run = WILDS.split([3, 3])[1];

fn name(names: &mut Names) {
    names.number_spaces(FACTS.spaces, "space");
    names.number(WALLS, "wall");
    names.ink(WALLS, Ink::Line, Ink::Cross);
    names.number(TANKS, "tank");
    for station in 0..4 {
        names.number(ROBOTS[station], &format!("station.{}.robot", station + 1));
        names.number(PLANTS[station], &format!("station.{}.plant", station + 1));
    }
    names.name(HIGH, |station| format!("station.{}.high", station + 1));
    names.name(LOW, |station| format!("station.{}.low", station + 1));
    names.name(ENERGIES, |place| format!("energy.{}", place + 2));
    names.number(BOOSTS, "boost");
    names.number(ASTRONAUTS, "astronaut");
    names.number(PLANNING, "planning");
    names.number(ASTRONAUT_WILDS, "wild.astronaut");
    names.number(PLANNING_WILDS, "wild.planning");
}

pub(super) const FACTS: Facts = Facts {
    title: "The Journey",
    spaces: span(0, 36),
    name,
    errors: &[ERRORS],
    prizes: HIGH,
    wilds: Some(WILDS),
    ranking: Some(Ranking { count: |sheet| complete_zones(sheet).count(), astra: (2, Action::Energy) }),
    solo_bonuses: |sheet| 2 * sheet.circled.count(HIGH),
    effects: &[Letter::A, Letter::B],
    missions: &[
        Mission::new("Circle a multiplier at 3 stations", 3, |sheet| {
            sheet.circled.count(HIGH) + sheet.circled.count(LOW)
        }),
        Mission::new("Circle every plant at 2 stations", 2, |sheet| {
            PLANTS.iter().filter(|&&plants| sheet.circled.has_all(plants)).count()
        }),
        Mission::new("Circle a multiplier and every plant at one station", 1, |sheet| {
            let manned = sheet.circled.of(HIGH) | sheet.circled.of(LOW);
            bits(manned).filter(|&station| sheet.circled.has_all(PLANTS[station])).count()
        }),
        Mission::new("Complete 2 zones of exactly 6 spaces", 2, |sheet| {
            complete_zones(sheet).filter(|&length| length == 6).count()
        }),
        Mission::new("Complete zones of exactly 6, 4 and 2 spaces", 3, |sheet| {
            let lengths = complete_zones(sheet).fold(0, |lengths, length| lengths | places(&[length]));
            count(lengths & places(&[6, 4, 2]))
        }),
        Mission::new("Draw 4 walls", 4, |sheet| sheet.circled.count(WALLS)),
        Mission::new("Circle 6 water tanks", 6, |sheet| sheet.circled.count(TANKS)),
        Mission::new("Circle 4 water tanks in a row", 4, |sheet| longest_streak(sheet.circled.of(TANKS))),
        Mission::new("Circle a water tank of each size, from 4 to 8 points", 5, |sheet| {
            TANK_SIZES.iter().filter(|&&tanks| sheet.circled.of(TANKS) & tanks != 0).count()
        }),
    ],
    ..Facts::STANDARD
};

fn zones(sheet: &Sheet) -> impl Iterator<Item = Spaces> + use<> {
    let ends = sheet.circled.of(WALLS) | 1 << WALLS.len();
    bits(ends).scan(0, |first, last| Some(span(0, last + 1) & !span(0, std::mem::replace(first, last + 1))))
}

/// The lengths of the complete zones.
fn complete_zones(sheet: &Sheet) -> impl Iterator<Item = usize> {
    zones(sheet).filter(|&zone| sheet.is_full(zone)).map(count)
}

/// Every second Energy, counting the printed one, must be spent on a wall at once.
fn after_energy(desk: &mut Desk) {
    if desk.sheet.circled.count(ENERGIES) % 2 == 1 {
        desk.owe(Task::Wall);
    }
}

#[derive(Clone)]
pub(super) struct Journey {
    tanks: [i32; 12],
    high: [i32; 4],
    low: [i32; 4],
    places: [i32; 3],
    errors: [i32; 4],
}

impl Journey {
    pub(super) fn new(points: &Points) -> Journey {
        Journey {
            tanks: points.each("tank.#"),
            high: points.each("station.#.high"),
            low: points.each("station.#.low"),
            places: points.each("place.#"),
            errors: points.scale("errors"),
        }
    }
}

impl Adventure for Journey {
    fn zones(&self, sheet: &Sheet) -> Zones {
        zones(sheet).collect()
    }

    fn reach(&self, _: &Sheet, _: Combination) -> Spaces {
        FACTS.spaces
    }

    fn offer(&self, desk: &Desk, task: Task) -> Offer {
        let sheet = &desk.sheet;
        let space = desk.space();
        match task {
            Task::Use(Action::Robot) => Offer::circle(sheet.circled.next_of_each(&ROBOTS)),
            Task::Use(Action::Energy) => Offer::circle(sheet.circled.next(ENERGIES)),
            Task::Use(Action::Plant) => {
                let zone: Spaces = zones(sheet).filter(|&zone| has_bit(zone, space)).sum();
                let joined = bits(DOCKS).zip(PLANTS).filter(|&(dock, _)| has_bit(zone, dock));
                Offer::circle(joined.filter_map(|(_, plants)| sheet.circled.next(plants)))
            }
            Task::Use(Action::Water) => {
                Offer::circle(bits(TANK_SPACES).position(|at| at == space).map(|tank| TANKS.at(tank)))
            }
            Task::Use(Action::Astronaut) => Offer::cross(sheet.crossed.next(ASTRONAUTS)),
            Task::Use(Action::Planning) => Offer::x(FACTS.spaces & !sheet.filled),
            Task::Wall => Offer::circle(sheet.available(WALLS)),
            Task::Astra => Offer::cross(sheet.available(HIGH)),
            _ => Offer::default(),
        }
    }

    fn react(&self, desk: &mut Desk, cause: Cause) {
        let sheet = &mut desk.sheet;
        match cause {
            Cause::Marked(Task::Use(Action::Robot), robot) => {
                let finished = |&run: &Run| run.place(robot).is_some() && sheet.circled.has_all(run);
                if let Some(station) = ROBOTS.iter().position(finished) {
                    sheet.win_or(HIGH.at(station), LOW.at(station));
                }
            }
            Cause::Marked(Task::Use(Action::Energy), _) => after_energy(desk),
            Cause::Marked(Task::Use(Action::Astronaut), _) => sheet.earn_wilds(ASTRONAUTS, ASTRONAUT_WILDS),
            Cause::Marked(Task::Wall, _) => {
                sheet.crossed.advance(BOOSTS);
                sheet.rezone(&self.zones(sheet));
            }
            Cause::UsedX(_) => {
                sheet.crossed.advance(PLANNING);
                sheet.earn_wilds(PLANNING, PLANNING_WILDS);
            }
            // Each error but the last gives an Energy.
            Cause::SystemError if !sheet.crossed.has_all(ERRORS) && sheet.unmarked(ENERGIES) != 0 => {
                sheet.circled.advance(ENERGIES);
                after_energy(desk);
            }
            _ => {}
        }
    }

    fn score(&self, sheet: &Sheet, standing: Standing) -> Areas {
        let plants = PLANTS.map(|plants| sheet.circled.count(plants) as i32);
        let at = |multipliers: [i32; 4]| std::array::from_fn::<_, 4, _>(|n| plants[n] * multipliers[n]);
        let stations = sheet.circled_sum(HIGH, &at(self.high)) + sheet.circled_sum(LOW, &at(self.low));
        Areas::from_iter([
            Area::new("missions", standing.missions),
            Area::new("plants", stations),
            Area::new("water", sheet.circled_sum(TANKS, &self.tanks)),
            Area::new("longest", complete_zones(sheet).max().unwrap_or(0) as i32),
            Area::new("zones", standing.prize(&self.places)),
            Area::new("errors", -self.errors[sheet.crossed.count(ERRORS)]),
        ])
    }
}

impl Heuristic for Journey {
    fn potential(&self, sheet: &Sheet) -> f32 {
        let stations = (0..4).map(|n| {
            let plants = sheet.circled.count(PLANTS[n]);
            let robots = sheet.circled.count(ROBOTS[n]);
            let manned = robots as f32 / ROBOTS[n].len() as f32;
            let each = self.high[n] as f32;
            let unscored = if robots == ROBOTS[n].len() { 0.0 } else { plants as f32 * (0.3 + 0.5 * manned) };
            each * (unscored + 0.3 * (PLANTS[n].len() - plants) as f32 * manned)
        });
        let wilds = sheet.crossed.count(ASTRONAUTS) + sheet.crossed.count(PLANNING);
        let stored = 2.0 * wilds as f32 - 4.0 * sheet.crossed.count(WILDS) as f32;
        let dry_tanks = count(TANK_SPACES & !sheet.filled) as f32;
        stations.sum::<f32>() + stored + dry_tanks + 6.0 * sheet.circled.count(ENERGIES) as f32
    }

    fn projects(&self, sheet: &Sheet) -> Projects {
        zones(sheet).map(|spaces| Project { spaces, points: 4.0 + count(spaces) as f32 / 2.0 }).collect()
    }
}
