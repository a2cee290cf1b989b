//! The Battle in a player's words, and its shared sheets as a viewer knows them.

use tablenaut_core::{Seat, Viewer};

use super::layout::{ASTEROIDS, COLOURS, MOONS, PLANETS, PLANTS, WATERS, planet_of, side};
use super::{Battle, seating, shift};
use crate::pack::{Action, Combination};
use crate::rules::{Area, Desk, Mark, Owner, Rules, Run, Sheet, State, Symbol, Task, marks};
use crate::view::{Front, Legend, Shift, Side, Wording};

/// The player who has sheet `number` to their left, or to their right.
fn seated_at(rules: &Rules, number: usize, left: bool) -> Option<Seat> {
    rules.seats().find(|&seat| seating::of(rules.players, seat, left).sheet == number)
}

/// One of a seat's two sheets, as a viewer knows it.
fn facing(rules: &Rules, state: &State, viewer: Viewer, seat: Seat, left: bool) -> Sheet {
    let mut sheet = rules.scored(&state.public, state.sheet(seat, viewer));
    if sheet.left != left {
        sheet.turn_over();
    }
    sheet
}

/// By the numbers that are printed on it.
fn planet(n: usize) -> String {
    format!("planet {}–{}", PLANETS[n].lowest, PLANETS[n].highest)
}

const WORDING: Wording = Wording {
    robot: "A Robot takes the next free asteroid from your side, with its bonuses.",
    energy: "Energy crosses off the next box of a planet value column.",
    plant: "A Plant crosses off a plant of that planet, and your next plant box.",
    water: "Water crosses off the water of that planet, and your next water box.",
    astronaut: "An Astronaut is stored, to change a later number on this sheet by up to 2.",
    planning: "Planning draws your insignia on the moon of any open planet, and costs a box.",
    astra: "ASTRA draws two insignias on the moon of the open planet where you have the most.",
    other: |task| match task {
        Task::Bonus(Action::Robot, _) => {
            "The robot bonus takes the next free asteroid from your side, with its bonuses."
        }
        Task::Bonus(Action::Energy, _) => {
            "The energy bonus crosses off the next box of a planet value column."
        }
        Task::Bonus(..) => {
            "The planning bonus draws your insignia on the moon of any open planet, for nothing."
        }
        _ => "ASTRA's number matches two open planets: choose where its insignia goes.",
    },
    loss: "Draw ASTRA's insignia",
    reach: "an insignia takes the first empty space of a planet that matches the number, give or take 2 for each Astronaut",
    own_number: Some("Astronauts are spent as the planet needs them"),
    ..Wording::STANDARD
};

impl Legend for Battle {
    fn wording(&self) -> &'static Wording {
        &WORDING
    }

    /// Only a planet's first empty space can be played, so the planet says it all.
    fn place(&self, _: &Sheet, space: usize) -> String {
        format!("on {}", planet(planet_of(space)))
    }

    fn marking(&self, desk: &Desk, symbol: Symbol) -> String {
        let is_astras = matches!(desk.task(), Some(Task::Astra | Task::AstraAgain));
        match Run::among(&MOONS, symbol) {
            Some(n) if is_astras => format!("Put ASTRA on the moon of {}", planet(n)),
            Some(n) => format!("Land on the moon of {}", planet(n)),
            _ if let Some(n) = Run::among(&PLANTS, symbol) => format!("Cross off a plant of {}", planet(n)),
            _ if let Some(n) = Run::among(&WATERS, symbol) => format!("Cross off the water of {}", planet(n)),
            _ if let Some(colour) = Run::among(&side(desk.sheet.left).values, symbol) => {
                format!("Raise the value of {} planets", COLOURS[colour].0)
            }
            _ if ASTEROIDS.place(symbol).is_some() => "Take the next asteroid".into(),
            _ => "Store an Astronaut".into(),
        }
    }

    fn shift(&self, combination: Combination, space: usize) -> Option<Shift> {
        Some(shift(combination, space))
    }

    /// The viewer's own copy of a sheet has what they have drawn there this turn.
    fn marks(&self, rules: &Rules, state: &State, viewer: Viewer, number: usize) -> Vec<Mark> {
        let visitor =
            seated_at(rules, number, true).filter(|&seat| viewer == Some(seat) || rules.players == 1);
        let seat = visitor.unwrap_or(Seat(number as u8));
        marks::on_page(rules, seat, &facing(rules, state, viewer, seat, visitor.is_some()))
    }

    fn fronts(&self, rules: &Rules, state: &State, viewer: Viewer) -> Vec<Front> {
        let side = |number, left| {
            let Some(seat) = seated_at(rules, number, left) else {
                return Side { by: Owner::Astra, active: false, areas: Vec::new(), score: 0 };
            };
            let areas = self.side_score(&facing(rules, state, viewer, seat, left).page()).to_vec();
            let active = state.sheet(seat, viewer).left == left;
            Side { by: Owner::Seat(seat), active, score: Area::sum(&areas), areas }
        };
        let front = |number| Front { bottom: side(number, false), top: side(number, true) };
        (0..rules.players.max(2)).map(front).collect()
    }
}
