//! Adventure 5, The Dome: four skyscrapers that grow up and down from the surface, under one arch.

mod view;

use crate::bot::{Heuristic, Project, Projects};
use crate::pack::{Action, Combination, Letter, Number, Points};
use crate::rules::{
    Adventure, Area, Areas, Cause, Desk, Facts, Ink, Mission, Names, Offer, Ranking, Run, Sheet, Spaces,
    Standing, Task, Zones, bits, count, has_bit, span,
};

/// Levels count across the whole sheet. Each skyscraper has 16 places, so that no two touch.
const fn levels(skyscraper: usize, lowest: usize, highest: usize) -> Spaces {
    span(16 * skyscraper + lowest, highest - lowest + 1)
}

const SKYSCRAPERS: [Spaces; 4] = [levels(0, 1, 9), levels(1, 3, 12), levels(2, 4, 13), levels(3, 2, 10)];
const STARTS: Spaces = levels(0, 6, 7) | levels(1, 6, 7) | levels(2, 6, 7) | levels(3, 6, 7);
const SPACES: Spaces = SKYSCRAPERS[0] | SKYSCRAPERS[1] | SKYSCRAPERS[2] | SKYSCRAPERS[3];
const TOPS: Spaces = SPACES & !(SPACES >> 1);
const BOTTOMS: Spaces = SPACES & !(SPACES << 1);
const LOWEST_RESEARCH: usize = 3;

/// The bottom and then the top of each skyscraper.
const HIGH: Run = Run::first(8);
const LOW: Run = HIGH.then(8);
const ALL_PLANTS: Run = LOW.then(16);
const WATERS: Run = ALL_PLANTS.then(8);
/// Circled when built whole, and crossed when cut.
const SECTIONS: Run = WATERS.then(8);
const HALVES: Run = SECTIONS.then(16);
const ASTRONAUTS: Run = HALVES.then(8);
const ALL_UPGRADES: Run = ASTRONAUTS.then(16);
/// "First" and "later" for each mission.
const STARS: Run = ALL_UPGRADES.then(6);
const ERRORS: Run = STARS.then(3);

const PLANTS: [Run; 8] = ALL_PLANTS.split([2; 8]);
const UPGRADES: [Run; 4] = ALL_UPGRADES.split([4; 4]);

fn name(names: &mut Names) {
    names.name_spaces(SPACES, |space| format!("skyscraper.{}.{}", space / 16 + 1, space % 16));
    names.name(HIGH, |end| format!("{}.high", end_name(end)));
    names.name(LOW, |end| format!("{}.low", end_name(end)));
    for (level, plants) in (LOWEST_RESEARCH..).zip(PLANTS) {
        names.number(plants, &format!("research.{level}.plant"));
    }
    names.name(WATERS, |level| format!("research.{}.water", level + LOWEST_RESEARCH));
    names.number(SECTIONS, "dome");
    names.ink(SECTIONS, Ink::Line, Ink::Cut);
    names.name(HALVES, |half| format!("dome.{}.{}", half / 2 + 1, ["left", "right"][half % 2]));
    names.ink(HALVES, Ink::Line, Ink::Cross);
    names.number(ASTRONAUTS, "astronaut");
    for (rows, field) in UPGRADES.into_iter().zip(["mission", "research", "astronaut", "dome"]) {
        names.number(rows, &format!("upgrade.{field}"));
    }
    names.name(STARS, |star| format!("mission.{}.{}", Letter::ALL[star / 2], ["first", "later"][star % 2]));
}

pub(super) const FACTS: Facts = Facts {
    title: "The Dome",
    spaces: SPACES,
    name,
    errors: &[ERRORS],
    prizes: HIGH,
    missions_ticked: true,
    mission_upgrades: UPGRADES[0],
    ranking: Some(Ranking { count: |sheet| sheet.crossed.count(ASTRONAUTS), astra: (1, Action::Astronaut) }),
    solo_bonuses: |sheet| sheet.circled.count(HIGH),
    missions: &[
        Mission::new("Fill a skyscraper", 1, |sheet| {
            SKYSCRAPERS.iter().filter(|&&skyscraper| sheet.is_full(skyscraper)).count()
        }),
        Mission::new("Fill the top level of 2 skyscrapers", 2, |sheet| count(sheet.filled & TOPS)),
        Mission::new("Fill both starting levels of all 4 skyscrapers", 8, |sheet| {
            count(sheet.filled & STARTS)
        }),
        Mission::new("Circle 2 symbols or more in 3 research levels", 3, |sheet| {
            research(sheet).filter(|&circles| circles >= 2).count()
        }),
        Mission::new("Circle all 3 symbols in 2 research levels", 2, |sheet| {
            research(sheet).filter(|&circles| circles == 3).count()
        }),
        Mission::new("Circle a plant or water in all 4 research levels below the surface", 4, |sheet| {
            research(sheet).take(4).filter(|&circles| circles > 0).count()
        }),
        Mission::new("Build all 8 sections of the dome", 8, |sheet| {
            (0..8).filter(|section| unbuilt(sheet) & span(2 * section, 2) == 0).count()
        }),
        Mission::new("Write 4 X", 4, |sheet| count(sheet.xs())),
        Mission::new("Cross off 5 Astronauts", 5, |sheet| sheet.crossed.count(ASTRONAUTS)),
    ],
    ..Facts::STANDARD
};

fn end_name(end: usize) -> String {
    format!("bonus.{}.{}", end / 2 + 1, ["bottom", "top"][end % 2])
}

/// The starting levels of untouched skyscrapers, and the empty levels next to filled ones.
fn frontier(sheet: &Sheet) -> Spaces {
    let untouched: Spaces = SKYSCRAPERS.iter().filter(|&skyscraper| skyscraper & sheet.filled == 0).sum();
    (untouched & STARTS | sheet.filled << 1 | sheet.filled >> 1) & SPACES & !sheet.filled
}

/// How many symbols are circled in each level of the research tower.
fn research(sheet: &Sheet) -> impl Iterator<Item = usize> {
    (0..8).map(|level| sheet.circled.count(PLANTS[level]) + usize::from(sheet.circled.has(WATERS.at(level))))
}

/// The pieces of dome still to build, as places of [`HALVES`]. A whole section stands at its left half.
fn unbuilt(sheet: &Sheet) -> u64 {
    let whole: u64 = bits(sheet.unmarked(SECTIONS)).map(|section| span(2 * section, 1)).sum();
    let cut: u64 = bits(sheet.crossed.of(SECTIONS)).map(|section| span(2 * section, 2)).sum();
    whole | cut & sheet.unmarked(HALVES)
}

/// The dome grows from both feet. Its sections are odd and even by turns, starting odd on the left.
fn buildable(sheet: &Sheet, number: Number) -> Offer {
    let unbuilt = unbuilt(sheet);
    let ends = bits(unbuilt).next().into_iter().chain(bits(unbuilt).last());
    Offer::circle(ends.filter(|piece| number.has_parity((piece / 2).is_multiple_of(2))).map(|piece| {
        if has_bit(sheet.crossed.of(SECTIONS), piece / 2) { HALVES.at(piece) } else { SECTIONS.at(piece / 2) }
    }))
}

/// Each scale is read by the rows of its field that Energy has crossed off.
#[derive(Clone)]
pub(super) struct Dome {
    research: [[i32; 5]; 3],
    astronauts: [[i32; 5]; 2],
    dome: [i32; 5],
    high: [i32; 8],
    low: [i32; 8],
    errors: [i32; 4],
}

impl Dome {
    pub(super) fn new(points: &Points) -> Dome {
        Dome {
            research: ["research.one", "research.two", "research.three"].map(|name| points.scale(name)),
            astronauts: ["astronaut.most", "astronaut.other"].map(|name| points.scale(name)),
            dome: points.scale("dome"),
            high: std::array::from_fn(|end| points.get(&format!("{}.high", end_name(end)))),
            low: std::array::from_fn(|end| points.get(&format!("{}.low", end_name(end)))),
            errors: points.scale("errors"),
        }
    }
}

impl Adventure for Dome {
    fn zones(&self, _: &Sheet) -> Zones {
        Zones::from_iter(SKYSCRAPERS)
    }

    fn reach(&self, sheet: &Sheet, _: Combination) -> Spaces {
        frontier(sheet)
    }

    fn offer(&self, desk: &Desk, task: Task) -> Offer {
        let sheet = &desk.sheet;
        let linked = (desk.space() % 16).checked_sub(LOWEST_RESEARCH).filter(|&level| level < WATERS.len());
        match (task, linked) {
            (Task::Use(Action::Robot), _) => buildable(sheet, desk.number()),
            (Task::Use(Action::Energy), _) => Offer::cross(sheet.crossed.next_of_each(&UPGRADES)),
            (Task::Use(Action::Plant), Some(level)) => Offer::circle(sheet.circled.next(PLANTS[level])),
            (Task::Use(Action::Water), Some(level)) => {
                Offer::circle(WATERS.select(1 << level & sheet.unmarked(WATERS)))
            }
            (Task::Use(Action::Astronaut), _) => Offer::cross(sheet.crossed.next(ASTRONAUTS)),
            (Task::Use(Action::Planning), _) => Offer::x(frontier(sheet)),
            (Task::Cut, _) => Offer::cross(sheet.available(SECTIONS)),
            (Task::Astra, _) => Offer::cross(sheet.available(HIGH)),
            _ => Offer::default(),
        }
    }

    fn react(&self, desk: &mut Desk, cause: Cause) {
        match cause {
            Cause::Filled(space) if let Some(end) = bits(BOTTOMS | TOPS).position(|end| end == space) => {
                desk.sheet.win_or(HIGH.at(end), LOW.at(end));
            }
            Cause::UsedX(_) => desk.owe(Task::Cut),
            Cause::Claimed { letter, rank, .. } => {
                desk.sheet.circled.add(STARS.at(2 * letter as usize + rank as usize));
            }
            _ => {}
        }
    }

    fn score(&self, sheet: &Sheet, standing: Standing) -> Areas {
        let [_, research_row, astronaut_row, dome_row] = UPGRADES.map(|rows| sheet.crossed.count(rows));
        let levels = research(sheet).filter(|&circles| circles > 0);
        let astronauts = standing.place.map_or(0, |place| self.astronauts[place.min(1)][astronaut_row]);
        Areas::from_iter([
            Area::new("missions", standing.missions),
            Area::new("research", levels.map(|circles| self.research[circles - 1][research_row]).sum()),
            Area::new("skyscrapers", sheet.circled_sum(HIGH, &self.high) + sheet.circled_sum(LOW, &self.low)),
            Area::new("astronauts", astronauts),
            Area::times("dome", count(unbuilt(sheet)), -self.dome[dome_row]),
            Area::new("errors", -self.errors[sheet.crossed.count(ERRORS)]),
        ])
    }
}

impl Heuristic for Dome {
    fn potential(&self, sheet: &Sheet) -> f32 {
        let left = count(SPACES & !sheet.filled) as f32 / 38.0;
        let [missions, research, astronauts, dome] = UPGRADES.map(|rows| sheet.crossed.count(rows) as f32);
        // Most of the dome will be built, so upgrading it is worth less than it looks.
        let upgrades = 4.0 * missions + 5.0 * research + 4.0 * astronauts - 5.0 * dome;
        let open =
            self.projects(sheet).into_iter().filter(|it| it.spaces & (BOTTOMS | TOPS) & !sheet.filled != 0);
        let bonuses = open.map(|it| it.points / (1.0 + 0.4 * count(it.spaces & !sheet.filled) as f32));
        upgrades * left + bonuses.sum::<f32>()
    }

    fn projects(&self, sheet: &Sheet) -> Projects {
        let project = |end: usize| {
            let foot = span(0, 16 * (end / 2) + 7);
            let prize = if sheet.crossed.has(HIGH.at(end)) { self.low[end] } else { self.high[end] };
            Project {
                spaces: SKYSCRAPERS[end / 2] & if end % 2 == 1 { !foot } else { foot },
                points: prize as f32,
            }
        };
        (0..HIGH.len()).map(project).collect()
    }
}
