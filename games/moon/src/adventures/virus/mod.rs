//! Adventure 6, The Virus: evacuate the living quarters, and close walkways to hold the infection back.

mod layout;
mod view;

use tablenaut_bots::Features;

use crate::bot::{Heuristic, Project, Projects};
use crate::pack::{Action, Combination, Letter, Points};
use crate::rules::{
    Adventure, Area, Areas, Cause, Desk, EffectCard, Facts, Mission, Offer, Run, Sheet, Spaces, Standing,
    Task, Zones, bits, count, has_bit, places, span, which,
};
use layout::{
    ALARMS, ASTRONAUT_WILDS, ASTRONAUTS, COLOURED, ENERGIES, ERRORS, EVACUATED, FLOORS, GREY_SITES, HAZARDS,
    PLANNING, PLANNING_WILDS, PLANT_TRACK, PLANTS, QUARTERS, TANK_SPACES, TANKS, TRIGGERS, Track, VIRUSES,
    WALKWAYS, WATER_TRACK, WILDS, energy, floors_of, harvested, housing, infected, neighbours, open_exits,
    powered, quarantined, quarter_score, quarters,
};

pub(super) const FACTS: Facts = Facts {
    title: "The Virus",
    spaces: span(0, 5 * QUARTERS),
    name: layout::name,
    errors: &[ERRORS],
    written_points: |sheet| {
        let points = |quarter| (format!("score.quarter.{}", quarter + 1), quarter_score(sheet, quarter));
        bits(sheet.circled.of(EVACUATED)).map(points).collect()
    },
    prizes: ALARMS,
    wilds: Some(WILDS),
    claims_wait: true,
    solo_bonuses: |sheet| sheet.circled.count(ALARMS),
    // See `resolve_effect`.
    effects: &[],
    missions: &[
        Mission::new("Evacuate 2 quarters", 2, |sheet| sheet.circled.count(EVACUATED)),
        Mission::new("Evacuate every quarter of one floor", 1, |sheet| {
            floors_of(sheet.circled.of(EVACUATED))
        }),
        Mission::new("Evacuate 3 quarters that each have an infected space", 3, |sheet| {
            count(sheet.circled.of(EVACUATED) & infected(sheet))
        }),
        Mission::new("Quarantine 3 quarters", 3, |sheet| count(quarantined(sheet))),
        Mission::new("Quarantine the quarters of the green and the blue virus", 2, |sheet| {
            count(quarantined(sheet) & places(&[3, 9]))
        }),
        Mission::new("Quarantine 3 quarters that each have an infected space", 3, |sheet| {
            count(quarantined(sheet) & infected(sheet))
        }),
        Mission::new("Circle every energy on 2 floors", 2, |sheet| floors_of(powered(sheet))),
        Mission::new("Circle every plant and water tank on 2 floors", 2, |sheet| floors_of(harvested(sheet))),
        Mission::new("Circle every energy, plant and water tank in 2 quarters", 2, |sheet| {
            count(powered(sheet) & harvested(sheet))
        }),
    ],
    ..Facts::STANDARD
};

/// The place in [`COLOURED`] of the virus that a mission sets off.
fn virus_of(letter: Letter) -> usize {
    2 + letter as usize
}

/// Green and blue, as far as they are inactive.
fn dormant(sheet: &Sheet) -> u64 {
    sheet.unmarked(TRIGGERS) & span(0, 2)
}

fn activate(sheet: &mut Sheet, viruses: u64) {
    sheet.crossed.add_places(TRIGGERS, viruses);
    bits(viruses).for_each(|virus| sheet.circled.add(VIRUSES.at(COLOURED[virus].1)));
}

fn evacuate(sheet: &mut Sheet) {
    sheet.circled.add_places(EVACUATED, quarters(|quarter| sheet.is_full(housing(quarter))));
}

fn advance(desk: &mut Desk, track: &Track) {
    let sheet = &mut desk.sheet;
    sheet.crossed.advance(track.symbols);
    let reached = sheet.crossed.count(track.symbols);
    if let Some(&(_, alarm)) = track.links.iter().find(|&&(symbol, _)| symbol == reached) {
        sheet.win(ALARMS.at(alarm));
    }
    if has_bit(track.row_ends, reached - 1) {
        let row = sheet.crossed.count(track.boxes);
        sheet.crossed.add(track.boxes.at(row));
        desk.owe(Task::Bonus(track.bonus, Some(track.bonuses.at(row))));
    }
}

fn propagations(times: usize) -> Option<Task> {
    (times > 0).then_some(Task::Propagate { times: times as u8, from: 0 })
}

/// Lets the next active virus act. Its targets are settled only now, as the one before may have filled its quarter.
fn propagate(desk: &mut Desk, times: u8, from: u8) {
    let Some(home) = bits(desk.sheet.circled.of(VIRUSES) & !span(0, from.into())).next() else {
        return propagations(usize::from(times) - 1).into_iter().for_each(|task| desk.owe(task));
    };
    desk.owe(Task::Propagate { times, from: home as u8 + 1 });
    let targets =
        if desk.sheet.circled.has(EVACUATED.at(home)) { neighbours(&desk.sheet, home) } else { 1 << home };
    for quarter in (0..QUARTERS).rev().filter(|&quarter| has_bit(targets, quarter)) {
        desk.owe(Task::Infect { quarter: quarter as u8, virus: VIRUSES.at(home) });
    }
}

/// An Effect card activates a virus or takes a hazard, and then the viruses spread.
fn resolve_effect(desk: &mut Desk, EffectCard { letter, flips }: EffectCard) {
    if flips && desk.sheet.has_claimed(letter) {
        return;
    }
    desk.owe(Task::Propagate { times: 1, from: 0 });
    match dormant(&desk.sheet) {
        _ if flips => activate(&mut desk.sheet, 1 << virus_of(letter)),
        only if count(only) == 1 => activate(&mut desk.sheet, only),
        _ => desk.owe(Task::Astra),
    }
}

#[derive(Clone)]
pub(super) struct Virus {
    /// By rows of the track.
    plants: [i32; 7],
    waters: [i32; 6],
    infected: i32,
    errors: [i32; 4],
}

impl Virus {
    pub(super) fn new(points: &Points) -> Virus {
        Virus {
            plants: points.scale("plant"),
            waters: points.scale("water"),
            infected: points.get("infected"),
            errors: points.scale("errors"),
        }
    }

    fn tracks(&self, sheet: &Sheet) -> [i32; 2] {
        [
            self.plants[sheet.crossed.count(PLANT_TRACK.boxes)],
            self.waters[sheet.crossed.count(WATER_TRACK.boxes)],
        ]
    }
}

impl Adventure for Virus {
    fn set_up(&self, _: &mut Sheet) -> Option<Task> {
        Some(Task::Outbreak)
    }

    fn zones(&self, _: &Sheet) -> Zones {
        FLOORS.iter().map(|&(first, quarters)| span(5 * first, 5 * quarters)).collect()
    }

    fn reach(&self, _: &Sheet, _: Combination) -> Spaces {
        FACTS.spaces
    }

    fn offer(&self, desk: &Desk, task: Task) -> Offer {
        let sheet = &desk.sheet;
        let quarter = desk.space() / 5;
        let next_energy = |quarter: usize| sheet.circled.next(ENERGIES[quarter]);
        match task {
            Task::Use(Action::Robot) | Task::Bonus(Action::Robot, _) => {
                Offer::circle(sheet.available(WALKWAYS))
            }
            Task::Use(Action::Energy) => Offer::circle(next_energy(quarter)),
            Task::Use(Action::Plant) => Offer::circle(sheet.circled.next(PLANTS[quarter])),
            Task::Use(Action::Water) => {
                Offer::circle((TANK_SPACES[quarter] == Some(desk.space() % 5 + 1)).then(|| TANKS.at(quarter)))
            }
            Task::Use(Action::Astronaut) => Offer::cross(sheet.crossed.next(ASTRONAUTS)),
            Task::Use(Action::Planning) => Offer::x(FACTS.spaces & !sheet.filled),
            Task::Bonus(..) => Offer::circle(bits(sheet.unmarked(EVACUATED)).filter_map(next_energy)),
            Task::Outbreak => Offer::lose(bits(GREY_SITES).map(housing).sum()),
            Task::Infect { quarter, .. } => Offer::lose(housing(quarter.into()) & !sheet.filled),
            Task::Astra if dormant(sheet) == 0 => Offer::cross(sheet.available(HAZARDS)),
            Task::Astra => Offer::circle(bits(dormant(sheet)).map(|virus| VIRUSES.at(COLOURED[virus].1))),
            _ => Offer::default(),
        }
    }

    fn react(&self, desk: &mut Desk, cause: Cause) {
        let sheet = &mut desk.sheet;
        match cause {
            Cause::Marked(Task::Use(Action::Plant), _) => advance(desk, &PLANT_TRACK),
            Cause::Marked(Task::Use(Action::Water), _) => advance(desk, &WATER_TRACK),
            Cause::Marked(Task::Use(Action::Astronaut), _) => sheet.earn_wilds(ASTRONAUTS, ASTRONAUT_WILDS),
            Cause::Marked(Task::Astra, symbol) => {
                activate(sheet, which(COLOURED, |(_, home)| VIRUSES.at(home) == symbol));
            }
            Cause::UsedX(_) => {
                sheet.crossed.advance(PLANNING);
                sheet.earn_wilds(PLANNING, PLANNING_WILDS);
            }
            Cause::Lost(Task::Outbreak, space) => sheet.circled.add(VIRUSES.at(space / 5)),
            // Not on `Filled`, so that the action of the number that fills a quarter still counts for it.
            Cause::Lost(..) | Cause::ActionDone => evacuate(sheet),
            Cause::NoChoice(Task::Propagate { times, from }) => propagate(desk, times, from),
            Cause::Claimed { letter, .. } => _ = sheet.win(TRIGGERS.at(virus_of(letter))),
            Cause::Effect(card) => resolve_effect(desk, card),
            _ => {}
        }
    }

    fn incidents(&self, sheet: &mut Sheet, _: Run, set_off: u64, erred: bool) -> Option<Task> {
        let new = set_off & !sheet.crossed.of(ALARMS);
        let viruses = new & TRIGGERS.all();
        let hazards = new & !TRIGGERS.all();
        activate(sheet, viruses);
        sheet.crossed.add_places(ALARMS, hazards);
        let from_error = erred && sheet.crossed.count(ERRORS) > 1;
        propagations(count(viruses) + count(hazards & !sheet.circled.of(ALARMS)) + usize::from(from_error))
    }

    fn finish(&self, sheet: &mut Sheet) {
        sheet.circled.add_places(EVACUATED, EVACUATED.all());
    }

    fn score(&self, sheet: &Sheet, standing: Standing) -> Areas {
        let [plants, water] = self.tracks(sheet);
        let quarters = bits(sheet.circled.of(EVACUATED)).map(|quarter| quarter_score(sheet, quarter));
        Areas::from_iter([
            Area::new("missions", standing.missions),
            Area::new("plants", plants),
            Area::new("water", water),
            Area::new("quarters", quarters.sum()),
            Area::times("infected", count(sheet.lost), -self.infected),
            Area::new("errors", -self.errors[sheet.crossed.count(ERRORS)]),
        ])
    }
}

/// The open walkways by which active viruses can spread.
fn leaks(sheet: &Sheet) -> usize {
    bits(sheet.circled.of(VIRUSES)).map(|home| count(open_exits(sheet, home))).sum()
}

impl Heuristic for Virus {
    fn counts_rivals(&self) -> bool {
        true
    }

    /// How near they are to setting off a virus, and how much one would hurt them.
    fn describe_threats(&self, rivals: &mut dyn Iterator<Item = &Sheet>, out: &mut Features) {
        let tracks =
            [PLANT_TRACK, WATER_TRACK].map(|track| (out.block(track.symbols.len() + 1), track.symbols));
        let [leaking, evacuated] = [(); 2].map(|()| out.block(6));
        let promise = out.block(1);
        for sheet in rivals {
            tracks.iter().for_each(|&(first, symbols)| out.add(first + sheet.crossed.count(symbols), 1.0));
            out.add_on_scale(leaking, leaks(sheet) as f32 / 2.0, 6);
            out.add_on_scale(evacuated, (QUARTERS - count(sheet.unmarked(EVACUATED))) as f32 / 2.0, 6);
            out.add(promise, self.potential(sheet) / 60.0);
        }
    }

    fn potential(&self, sheet: &Sheet) -> f32 {
        let open = bits(sheet.unmarked(EVACUATED)).map(|quarter| {
            let likely = 0.5 * count(housing(quarter) & !sheet.filled) as f32;
            quarter_score(sheet, quarter) as f32 + likely * energy(sheet, quarter) as f32
        });
        // Every symbol is a step along its track, whether or not it ends a row now.
        let steps =
            4 * sheet.crossed.count(PLANT_TRACK.symbols) + 7 * sheet.crossed.count(WATER_TRACK.symbols);
        let tracks = steps as f32 - self.tracks(sheet).iter().sum::<i32>() as f32;
        let walkways = sheet.circled.count(WALKWAYS) as f32 - 1.5 * leaks(sheet) as f32;
        let wilds = sheet.crossed.count(ASTRONAUTS) + sheet.crossed.count(PLANNING);
        let stored = 1.5 * wilds as f32 - 3.0 * sheet.crossed.count(WILDS) as f32;
        let dry = quarters(|quarter| {
            TANK_SPACES[quarter].is_some_and(|space| !has_bit(sheet.filled, 5 * quarter + space - 1))
        });
        open.sum::<f32>() + tracks + walkways + stored + 1.5 * count(dry) as f32
    }

    fn projects(&self, sheet: &Sheet) -> Projects {
        let project = |quarter| {
            let spaces = housing(quarter);
            Project { spaces, points: (count(spaces & !sheet.lost) * energy(sheet, quarter)) as f32 }
        };
        (0..QUARTERS).map(project).collect()
    }
}
