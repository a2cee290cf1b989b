//! Adventure 8, The Battle: neighbours draw their insignias on the planets of the sheet between them.
//!
//! These are the rules of one sheet, as one of its two players sees it. `seating` seats the players.

mod astra;
mod bot;
mod layout;
mod outlook;
mod seating;
mod view;

use tablenaut_core::Seat;

use crate::pack::{Action, Combination, Number, Points};
use crate::rules::{
    Adventure, Area, Areas, Astronauts, Cause, Desk, Facts, Mission, Offer, Page, Seating, Sheet, Spaces,
    Standing, State, Symbols, Task, Zones, bits, count, span, which,
};
use crate::view::Shift;
use layout::{
    ASTEROID_BONUSES, ASTEROIDS, CLOSED, COLLECTED, COLOURS, FLAGS, MOONS, PLANETS, PLANTS, SEATS, SIDES,
    SPACES, WATERS, decide, free_spots, matching, next_asteroid, next_spaces, planet_of, side,
};

pub(super) const FACTS: Facts = Facts {
    title: "The Battle",
    spaces: SPACES,
    name: layout::name,
    errors: &[SIDES[0].errors, SIDES[1].errors],
    astronauts: Astronauts::ChangeToFit,
    solo_bonuses: |sheet| sheet.sum_over_pages(flags) / 2,
    astra_moves: true,
    missions: &[
        Mission::new("Control 4 planets on one sheet", 4, |sheet| on_either(sheet, flags)),
        Mission::new("Control a green, a blue and a grey planet on one sheet", 3, |sheet| {
            on_either(sheet, |page| {
                count(which(COLOURS, |(_, planets)| page.circled.of(FLAGS) & planets != 0))
            })
        }),
        Mission::new("Control 3 planets on each sheet", 6, |sheet| {
            sheet.sum_over_pages(|page| flags(page).min(3))
        }),
        Mission::new("Hold 7 asteroids on one sheet", 7, |sheet| on_either(sheet, asteroids)),
        Mission::new("Cross off 2 boxes in all three planet value columns on one sheet", 6, |sheet| {
            on_either(sheet, |page| {
                side(page.left).values.iter().map(|&column| page.crossed.count(column).min(2)).sum()
            })
        }),
        Mission::new("Hold 5 asteroids on each sheet", 10, |sheet| {
            sheet.sum_over_pages(|page| asteroids(page).min(5))
        }),
        Mission::new("Cross off 6 plant boxes and 4 water boxes on one sheet", 10, |sheet| {
            on_either(sheet, supplies)
        }),
        Mission::new("Be on 4 different moons of one sheet", 4, |sheet| {
            on_either(sheet, |page| count(which(MOONS, |moon| page.circled.of(moon) != 0)))
        }),
        Mission::new("Cross off 6 plant boxes and 4 water boxes on each sheet", 20, |sheet| {
            sheet.sum_over_pages(supplies)
        }),
    ],
    ..Facts::STANDARD
};

fn on_either(sheet: &Sheet, tally: impl Fn(&Page) -> usize) -> usize {
    tally(&sheet.page()).max(tally(&sheet.resting))
}

fn flags(page: &Page) -> usize {
    page.circled.count(FLAGS)
}

fn asteroids(page: &Page) -> usize {
    page.circled.count(ASTEROIDS)
}

/// The boxes that count toward 6 plants and 4 waters.
fn supplies(page: &Page) -> usize {
    page.crossed.count(side(page.left).plants).min(6) + page.crossed.count(side(page.left).waters).min(4)
}

/// They are circled in order, and crossed off in order as they are spent.
#[inline(always)]
fn stored_astronauts(page: &Page) -> usize {
    let length = |marks: &Symbols| marks.of(side(page.left).astronauts).trailing_ones() as usize;
    length(&page.circled).saturating_sub(length(&page.crossed))
}

/// The bonus of a space or an asteroid. A plant or water goes straight to its track.
fn collect(desk: &mut Desk, bonus: Action) {
    let side = side(desk.sheet.left);
    match bonus {
        Action::Plant => _ = desk.sheet.crossed.advance(side.plants),
        Action::Water => _ = desk.sheet.crossed.advance(side.waters),
        _ => desk.owe(Task::Bonus(bonus, None)),
    }
}

/// What follows from the player's insignia in `space`: its bonus, and then control of a full planet.
fn land(desk: &mut Desk, space: usize) {
    let planet = &PLANETS[planet_of(space)];
    if desk.sheet.is_full(planet.spaces) {
        desk.owe(Task::Control);
    }
    let taken = count(planet.spaces & desk.sheet.filled);
    if let Some(&(_, bonus)) = planet.bonuses.iter().find(|&&(space, _)| space == taken) {
        collect(desk, bonus);
    }
}

/// An Astronaut action's own shift is free, and is used first.
fn shift(combination: Combination, space: usize) -> Shift {
    let planet = &PLANETS[planet_of(space)];
    if matching(combination.number, 0) & 1 << planet_of(space) != 0 {
        return Shift { number: combination.number, astronauts: 0 };
    }
    let nearest = combination.number.floor().clamp(planet.lowest, planet.highest);
    let number = Number::whole(nearest);
    let needed = nearest.abs_diff(combination.number.floor()).div_ceil(2);
    Shift { number, astronauts: needed.saturating_sub((combination.action == Action::Astronaut).into()) }
}

#[derive(Clone)]
pub(super) struct Battle {
    players: usize,
    plants: [i32; 12],
    waters: [i32; 10],
    /// For each colour, by boxes crossed.
    values: [[i32; 5]; 3],
    planning: [i32; 8],
    errors: [i32; 3],
}

impl Battle {
    pub(super) fn new(points: &Points, players: usize) -> Battle {
        Battle {
            players,
            plants: points.scale("plant"),
            waters: points.scale("water"),
            values: COLOURS.map(|(colour, _)| points.scale(colour)),
            planning: points.scale("planning"),
            errors: points.scale("errors"),
        }
    }

    fn planet_value(&self, page: &Page, colour: usize) -> i32 {
        self.values[colour][page.crossed.count(side(page.left).values[colour])]
    }

    /// What the player's scoring area of one sheet adds up.
    fn side_score(&self, page: &Page) -> [Area; 7] {
        let side = side(page.left);
        let crossed = |track| page.crossed.count(track);
        let planets = |colour: usize| {
            let (name, planets) = COLOURS[colour];
            Area::times(name, count(page.circled.of(FLAGS) & planets), self.planet_value(page, colour))
        };
        [
            Area::new("plants", self.plants[crossed(side.plants)]),
            Area::new("water", self.waters[crossed(side.waters)]),
            planets(0),
            planets(1),
            planets(2),
            Area::new("planning", -self.planning[crossed(side.planning)]),
            Area::new("errors", -self.errors[crossed(side.errors)]),
        ]
    }
}

impl Adventure for Battle {
    fn set_up(&self, sheet: &mut Sheet) -> Option<Task> {
        sheet.circled.add(SEATS.at(0));
        sheet.crossed.add(SEATS.at(1));
        sheet.resting = seating::seen_from_across(sheet.page());
        None
    }

    fn seating(&self, seat: Seat, left: bool) -> Option<Seating> {
        Some(seating::of(self.players, seat, left))
    }

    fn begin_turn(&self, state: &mut State) {
        seating::swap(state);
    }

    fn zones(&self, _: &Sheet) -> Zones {
        Zones::new()
    }

    fn reach(&self, sheet: &Sheet, Combination { number, action }: Combination) -> Spaces {
        let astronauts = stored_astronauts(&sheet.page()) + usize::from(action == Action::Astronaut);
        next_spaces(sheet.filled, matching(number, astronauts))
    }

    fn write(&self, sheet: &mut Sheet, combination: Combination, _: Number, space: usize) -> bool {
        let shift = shift(combination, space);
        let astronauts = side(sheet.left).astronauts;
        let spent = sheet.crossed.count(astronauts) + usize::from(shift.astronauts);
        sheet.crossed.add_places(astronauts, span(0, spent));
        sheet.write_x(space);
        shift.number != combination.number
    }

    fn offer(&self, desk: &Desk, task: Task) -> Offer {
        let sheet = &desk.sheet;
        let side = side(desk.sheet.left);
        match (task.action(), task) {
            (Some(Action::Robot), _) => Offer::circle(next_asteroid(sheet.unmarked(ASTEROIDS), sheet.left)),
            (Some(Action::Energy), _) => Offer::cross(sheet.crossed.next_of_each(&side.values)),
            (Some(Action::Plant), _) => Offer::cross(sheet.next_unmarked(PLANTS[planet_of(desk.space())])),
            (Some(Action::Water), _) => Offer::cross(sheet.next_unmarked(WATERS[planet_of(desk.space())])),
            (Some(Action::Astronaut), _) => Offer::circle(sheet.circled.next(side.astronauts)),
            (Some(Action::Planning), _) => Offer::circle(free_spots(sheet)),
            (None, Task::AstraMove(card)) => Offer::lose(astra::destinations(sheet, card.number)),
            (None, Task::Astra | Task::AstraAgain) => Offer::cross(astra::targets(sheet)),
            (None, _) => Offer::default(),
        }
    }

    fn react(&self, desk: &mut Desk, cause: Cause) {
        match cause {
            Cause::Filled(space) => land(desk, space),
            Cause::Marked(Task::Use(action @ (Action::Plant | Action::Water)), _) => collect(desk, action),
            Cause::Marked(Task::Use(Action::Planning), _) => {
                desk.sheet.crossed.advance(side(desk.sheet.left).planning);
            }
            Cause::Marked(Task::Astra, spot) => astra::follow_up(desk, spot),
            Cause::Marked(_, symbol) if let Some(asteroid) = ASTEROIDS.place(symbol) => {
                for (place, &bonus) in ASTEROID_BONUSES[asteroid].iter().enumerate() {
                    desk.sheet.crossed.add(COLLECTED.at(2 * asteroid + place));
                    collect(desk, bonus);
                }
            }
            Cause::NoChoice(Task::Control) => {
                let planet = planet_of(desk.space());
                decide(&mut desk.sheet, planet, self.players);
            }
            Cause::AstraMoves(card) => astra::moves(desk, card),
            Cause::Lost(Task::AstraMove(card), space) => astra::lands(&mut desk.sheet, card.action, space),
            _ => {}
        }
    }

    fn sheets_shown(&self, state: &mut State) {
        seating::share(state);
    }

    fn finish(&self, sheet: &mut Sheet) {
        for _ in SIDES {
            bits(sheet.unmarked(CLOSED)).for_each(|planet| decide(sheet, planet, self.players));
            sheet.turn_over();
        }
    }

    fn score(&self, sheet: &Sheet, standing: Standing) -> Areas {
        let sides = self.side_score(&sheet.page()).into_iter().zip(self.side_score(&sheet.resting));
        let sums = sides.map(|(one, other)| Area::new(one.name, one.points + other.points));
        [Area::new("missions", standing.missions)].into_iter().chain(sums).collect()
    }
}
