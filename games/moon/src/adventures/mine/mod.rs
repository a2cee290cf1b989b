//! Adventure 4, The Mine: dig three levels, and pump what full columns hold up to the factories.

mod view;

use tablenaut_bots::Features;

use crate::bot::{Ahead, Heuristic, Project, Projects};
use crate::pack::{Action, Combination, Letter, Points};
use crate::rules::{
    Adventure, Area, Areas, Cause, Desk, Facts, Mission, Names, Offer, Run, Sheet, Spaces, Standing, Symbol,
    Task, Zones, bits, count, has_bit, longest_streak, places, span,
};

/// The given columns of each level, from the top.
const fn levels(columns: [&[usize]; 3]) -> u64 {
    places(columns[0]) | places(columns[1]) << 12 | places(columns[2]) << 24
}

const LEVELS: [Spaces; 3] = [span(0, 12), span(12, 12), span(24, 12)];
const COLUMN_1: Spaces = levels([&[1], &[1], &[1]]);
const PEARLS: Spaces = levels([&[1, 2, 9, 11, 12], &[3, 8, 10, 12], &[1, 5, 11]]);
const RUBIES: Spaces = levels([&[4, 6, 7, 8, 10], &[1, 5, 7], &[2, 3, 4, 6, 9, 12]]);
const PLANTS: u64 = levels([&[1, 3, 6, 9, 10, 12], &[1, 2, 4, 9, 11, 12], &[]]);
const WATERS: u64 = levels([&[2, 4, 8, 11], &[5, 7, 8, 10], &[]]);

/// A place for every cavity.
const MINERALS: Run = Run::first(36);
/// Plants and waters, each at the place of the cavity above it.
const GAPS: Run = MINERALS.then(24);
const ALL_STOCKS: Run = GAPS.then(54);
const BONUSES: Run = ALL_STOCKS.then(4);
const UPGRADES: Run = BONUSES.then(6);
const PUMPS: Run = UPGRADES.then(12);
const ASTRONAUTS: Run = PUMPS.then(8);
const PLANNING: Run = ASTRONAUTS.then(6);
const ERRORS: Run = PLANNING.then(3);
const ALL_REWARDS: Run = ERRORS.then(11);
const ALL_ENERGIES: Run = ALL_REWARDS.then(14);
const ALL_ROBOTS: Run = ALL_ENERGIES.then(16);

/// The four resources, in the order of their factories: where each lies in the mine.
const VEINS: [(Run, u64); 4] = [(GAPS, PLANTS), (GAPS, WATERS), (MINERALS, PEARLS), (MINERALS, RUBIES)];
const STOCKS: [Run; 4] = ALL_STOCKS.split([14, 10, 14, 16]);
/// The stock that wins a filling bonus.
const FILLED_AT: [usize; 4] = [8, 6, 10, 12];

const MAIN: [&str; 6] = ["plant", "water", "pearl", "ruby", "astronaut", "planning"];
const SECONDARY: [&str; 5] = ["plant", "water", "pearl", "ruby", "robot"];
const FACTORIES: usize = MAIN.len() + SECONDARY.len();
// The costs of the main factories, and then of the secondary ones.
const ENERGIES: [Run; FACTORIES] = ALL_ENERGIES.split([1, 1, 2, 2, 1, 1, 1, 1, 1, 1, 2]);
const ROBOTS: [Run; FACTORIES] = ALL_ROBOTS.split([3, 2, 1, 2, 1, 1, 1, 2, 2, 1, 0]);
const REWARDS: [Run; 5] = ALL_REWARDS.split([2, 2, 2, 2, 3]);
const REWARD_ROBOTS: Run = REWARDS[4];

fn name(names: &mut Names) {
    let cavity = |place: usize| format!("{}.{}", place / 12 + 1, place % 12 + 1);
    let gap = |place: usize| format!("{}.{}", ["upper", "lower"][place / 12], place % 12 + 1);
    names.name_spaces(FACTS.spaces, |place| format!("mine.{}", cavity(place)));
    names.name_some(GAPS, PLANTS, |place| format!("plant.{}", gap(place)));
    names.name_some(GAPS, WATERS, |place| format!("water.{}", gap(place)));
    names.name_some(MINERALS, PEARLS, |place| format!("pearl.{}", cavity(place)));
    names.name_some(MINERALS, RUBIES, |place| format!("ruby.{}", cavity(place)));
    names.number(PUMPS, "pump");
    for (symbols, factory) in STOCKS.into_iter().chain([ASTRONAUTS, PLANNING]).zip(MAIN) {
        names.number(symbols, &format!("factory.{factory}"));
    }
    names.name(BONUSES, |factory| format!("factory.{}.bonus", MAIN[factory]));
    names.name(UPGRADES, |factory| format!("factory.{}.upgrade", MAIN[factory]));
    let main = MAIN.map(|factory| format!("factory.{factory}"));
    let secondary = SECONDARY.map(|factory| format!("secondary.{factory}"));
    for (n, factory) in main.iter().chain(&secondary).enumerate() {
        names.number(ENERGIES[n], &format!("{factory}.energy"));
        names.number(ROBOTS[n], &format!("{factory}.robot"));
    }
    for (rewards, factory) in REWARDS.into_iter().zip(secondary) {
        names.number(rewards, &format!("{factory}.reward"));
    }
}

pub(super) const FACTS: Facts = Facts {
    title: "The Mine",
    spaces: span(0, 36),
    name,
    errors: &[ERRORS],
    prizes: BONUSES,
    solo_bonuses: |sheet| 2 * sheet.circled.count(BONUSES),
    effects: &[Letter::A, Letter::B],
    missions: &[
        Mission::new("Extract 5 columns", 5, |sheet| sheet.circled.count(PUMPS)),
        Mission::new("Extract 4 columns side by side", 4, |sheet| longest_streak(sheet.circled.of(PUMPS))),
        Mission::new("Circle every pearl and ruby on 2 levels", 2, |sheet| {
            LEVELS.iter().filter(|&&level| sheet.is_full(level & (PEARLS | RUBIES))).count()
        }),
        Mission::new("Activate all 5 secondary factories", 5, |sheet| {
            (MAIN.len()..FACTORIES).filter(|&factory| unpaid(sheet, factory) == 0).count()
        }),
        Mission::new("Upgrade or activate 6 factories", 6, |sheet| {
            (0..FACTORIES).filter(|&factory| unpaid(sheet, factory) == 0).count()
        }),
        Mission::new("Upgrade 3 main factories", 3, |sheet| sheet.crossed.count(UPGRADES)),
        Mission::new("Circle 8 plants in the mine", 8, |sheet| count(sheet.circled.of(GAPS) & PLANTS)),
        Mission::new("Circle 5 waters in the mine", 5, |sheet| count(sheet.circled.of(GAPS) & WATERS)),
        Mission::new("Circle every plant and water between two levels", 10, |sheet| {
            LEVELS.iter().map(|row| count(sheet.circled.of(GAPS) & row)).max().unwrap_or(0)
        }),
    ],
    ..Facts::STANDARD
};

/// The energies and robots that a factory still lacks.
fn unpaid(sheet: &Sheet, factory: usize) -> usize {
    count(sheet.unmarked(ENERGIES[factory])) + count(sheet.unmarked(ROBOTS[factory]))
}

fn stock(sheet: &mut Sheet, resource: usize, amount: usize) {
    let held = sheet.circled.count(STOCKS[resource]) + amount;
    sheet.circled.add_places(STOCKS[resource], span(0, held));
    if held >= FILLED_AT[resource] {
        sheet.win(BONUSES.at(resource));
    }
}

/// "Extracting the resources".
fn extract(sheet: &mut Sheet) {
    let full = sheet.filled & sheet.filled >> 12 & sheet.filled >> 24;
    for column in bits(full & sheet.unmarked(PUMPS)) {
        for (resource, (run, vein)) in VEINS.into_iter().enumerate() {
            let extracted = sheet.circled.of(run) & vein & COLUMN_1 << column;
            sheet.crossed.add_places(run, extracted);
            stock(sheet, resource, count(extracted));
        }
        sheet.circled.add(PUMPS.at(column));
    }
}

/// The last energy or robot that a factory costs upgrades a main one, and activates a secondary one.
fn pay(desk: &mut Desk, cost: Symbol) {
    let is_paid_for = |&n: &usize| ENERGIES[n].place(cost).or(ROBOTS[n].place(cost)).is_some();
    let Some(factory) = (0..FACTORIES).find(is_paid_for).filter(|&n| unpaid(&desk.sheet, n) == 0) else {
        return;
    };
    match factory.checked_sub(MAIN.len()) {
        None => desk.sheet.crossed.add(UPGRADES.at(factory)),
        Some(resource) if resource < STOCKS.len() => {
            desk.sheet.crossed.add_places(REWARDS[resource], REWARDS[resource].all());
            stock(&mut desk.sheet, resource, REWARDS[resource].len());
        }
        Some(_) => (0..REWARD_ROBOTS.len()).for_each(|_| desk.owe(Task::Reward)),
    }
}

#[derive(Clone)]
pub(super) struct Mine {
    /// For each main factory, before and after its upgrade.
    values: [[i32; 2]; 6],
    bonuses: [i32; 4],
    errors: [i32; 4],
}

impl Mine {
    pub(super) fn new(points: &Points) -> Mine {
        Mine {
            values: MAIN
                .map(|factory| ["plain", "upgraded"].map(|state| points.get(&format!("{factory}.{state}")))),
            bonuses: std::array::from_fn(|resource| points.get(&format!("{}.bonus", MAIN[resource]))),
            errors: points.scale("errors"),
        }
    }

    fn value(&self, sheet: &Sheet, factory: usize) -> i32 {
        self.values[factory][usize::from(sheet.crossed.has(UPGRADES.at(factory)))]
    }
}

impl Adventure for Mine {
    fn zones(&self, _: &Sheet) -> Zones {
        Zones::from_iter(LEVELS)
    }

    fn reach(&self, _: &Sheet, _: Combination) -> Spaces {
        FACTS.spaces
    }

    fn offer(&self, desk: &Desk, task: Task) -> Offer {
        let sheet = &desk.sheet;

        let touching = (1 << desk.space() | 1 << desk.space() >> 12) & sheet.unmarked(GAPS);
        match task {
            Task::Use(Action::Robot) | Task::Reward => Offer::cross(sheet.crossed.next_of_each(&ROBOTS)),
            Task::Use(Action::Energy) => Offer::cross(sheet.crossed.next_of_each(&ENERGIES)),
            Task::Use(Action::Plant) => Offer::circle(GAPS.select(touching & PLANTS)),
            Task::Use(Action::Water) => Offer::circle(GAPS.select(touching & WATERS)),
            Task::Use(Action::Astronaut) => Offer::cross(sheet.crossed.next(ASTRONAUTS)),
            Task::Use(Action::Planning) => Offer::x(FACTS.spaces & !sheet.filled),
            Task::Astra => Offer::cross(sheet.available(BONUSES)),
            _ => Offer::default(),
        }
    }

    fn react(&self, desk: &mut Desk, cause: Cause) {
        match cause {
            Cause::Filled(cavity) => desk.sheet.circled.add_places(MINERALS, 1 << cavity & (PEARLS | RUBIES)),
            Cause::Marked(Task::Use(Action::Robot | Action::Energy), symbol) => pay(desk, symbol),
            Cause::Marked(Task::Reward, symbol) => {
                desk.sheet.crossed.advance(REWARD_ROBOTS);
                pay(desk, symbol);
            }
            Cause::UsedX(_) => _ = desk.sheet.crossed.advance(PLANNING),
            Cause::ActionDone => extract(&mut desk.sheet),
            _ => {}
        }
    }

    fn score(&self, sheet: &Sheet, standing: Standing) -> Areas {
        let resource = |name, n: usize| {
            let bonus = if has_bit(sheet.circled.of(BONUSES), n) { self.bonuses[n] } else { 0 };
            Area::times(name, sheet.circled.count(STOCKS[n]), self.value(sheet, n)).plus(bonus)
        };
        Areas::from_iter([
            Area::new("missions", standing.missions),
            resource("plants", 0),
            resource("water", 1),
            resource("pearls", 2),
            resource("rubies", 3),
            Area::times("astronauts", sheet.crossed.count(ASTRONAUTS), self.value(sheet, 4)),
            Area::times("planning", sheet.crossed.count(PLANNING), self.value(sheet, 5)),
            Area::new("errors", -self.errors[sheet.crossed.count(ERRORS)]),
        ])
    }
}

/// Of each resource, what a column would pump up if it were full. Every mineral gets circled by then.
#[inline]
fn yields(sheet: &Sheet, column: usize) -> [f32; 4] {
    let gaps = sheet.circled.of(GAPS);
    [gaps & PLANTS, gaps & WATERS, PEARLS, RUBIES].map(|vein| count(vein & COLUMN_1 << column) as u8 as f32)
}

impl Heuristic for Mine {
    fn potential(&self, sheet: &Sheet) -> f32 {
        /// What each factory usually adds to a score.
        const WORTH: [f32; FACTORIES] = [12.0, 9.0, 9.0, 10.0, 9.0, 9.0, 6.0, 8.0, 6.0, 6.0, 7.0];
        let left = count(FACTS.spaces & !sheet.filled) as f32 / 36.0;
        let factories = (0..FACTORIES).map(|n| match unpaid(sheet, n) {
            0 if n < MAIN.len() => WORTH[n] * left,
            0 => 0.0,
            missing => WORTH[n] * left.sqrt() / (1 + missing) as f32,
        });
        let waiting = VEINS.into_iter().enumerate().map(|(n, (run, vein))| {
            count(sheet.circled.of(run) & !sheet.crossed.of(run) & vein) as i32 * self.value(sheet, n)
        });
        let astronauts = sheet.crossed.count(ASTRONAUTS) as f32;
        factories.sum::<f32>() + 0.7 * waiting.sum::<i32>() as f32 + astronauts
    }

    fn projects(&self, sheet: &Sheet) -> Projects {
        let values = [0, 1, 2, 3].map(|resource| self.value(sheet, resource) as f32);
        let points =
            |column| yields(sheet, column).into_iter().zip(values).map(|(units, each)| units * each).sum();
        (0..12).map(|column| Project { spaces: COLUMN_1 << column, points: points(column) }).collect()
    }

    /// The stock that each factory can expect, on which its bonus and the worth of its upgrade depend.
    fn describe(&self, Desk { sheet, .. }: &Desk, Ahead { odds, .. }: &Ahead, out: &mut Features) {
        let mut expected = STOCKS.map(|stock| sheet.circled.count(stock) as f32);
        for column in bits(sheet.unmarked(PUMPS)) {
            let chance = odds.of(COLUMN_1 << column & !sheet.filled);
            expected.iter_mut().zip(yields(sheet, column)).for_each(|(sum, units)| *sum += chance * units);
        }
        for (resource, stock) in expected.into_iter().enumerate() {
            let is_open = sheet.unmarked(BONUSES) >> resource & 1 == 1;
            out.scale(if is_open { (stock - FILLED_AT[resource] as f32) / 1.5 + 5.0 } else { 0.0 }, 8);
            let by_cost = out.block(5);
            out.add(by_cost + unpaid(sheet, resource).min(4), stock / 8.0);
        }
    }
}
