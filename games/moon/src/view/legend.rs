//! What an adventure adds to the view.

use serde::Serialize;
use tablenaut_core::{Seat, Viewer};
use ts_rs::TS;

use crate::pack::{Combination, Number};
use crate::rules::{Area, Desk, Mark, Owner, Rules, Sheet, Spaces, State, Symbol, Task, marks};

/// The label of an Astronaut action's mark, on the sheets that count them.
pub(crate) const ASTRONAUT_MARK: &str = "Cross off an Astronaut";

/// An adventure's rules in a player's words.
pub(crate) struct Wording {
    pub(crate) robot: &'static str,
    pub(crate) energy: &'static str,
    pub(crate) plant: &'static str,
    pub(crate) water: &'static str,
    pub(crate) astronaut: &'static str,
    pub(crate) planning: &'static str,
    /// What an Effect card takes.
    pub(crate) astra: &'static str,
    /// What the adventure's own tasks allow.
    pub(crate) other: fn(Task) -> &'static str,
    /// How the label begins of a move that gives a space up.
    pub(crate) loss: &'static str,
    /// Why an empty space can be out of a combination's reach.
    pub(crate) reach: &'static str,
    /// Why a move must name the card's own number, where an Astronaut could change it.
    pub(crate) own_number: Option<&'static str>,
    /// Where the lower and the higher numbers of a zone stand, as seen from one of its spaces.
    pub(crate) sides: fn(Spaces) -> [&'static str; 2],
}

impl Wording {
    /// What most adventures share. Each states what differs.
    pub(crate) const STANDARD: Wording = Wording {
        robot: "",
        energy: "",
        plant: "",
        water: "Water circles the tank of the space just numbered.",
        astronaut: "An Astronaut crosses off the next Astronaut symbol.",
        planning: "Planning writes an X in any empty space.",
        astra: "",
        other: |_| "",
        loss: "",
        reach: "",
        own_number: None,
        sides: |_| ["to its left", "to its right"],
    };

    /// What a task allows.
    pub(super) fn rule(&self, task: Task) -> &'static str {
        match task {
            Task::Use(action) => {
                [self.robot, self.energy, self.plant, self.water, self.astronaut, self.planning]
                    [action as usize]
            }
            Task::Astra | Task::AstraAgain => self.astra,
            _ => (self.other)(task),
        }
    }
}

/// How an adventure is put into words, and how its sheets are shown.
pub(crate) trait Legend {
    fn wording(&self) -> &'static Wording;

    /// Where a space is, as a player would point to it: "on the Water floor, 2nd space". No two are said alike.
    fn place(&self, sheet: &Sheet, space: usize) -> String;

    /// The label of marking a symbol that a task offers. It says which, wherever the task can offer several.
    fn marking(&self, desk: &Desk, symbol: Symbol) -> String;

    /// What it takes for a combination to reach a space, where an insignia is drawn in place of the number.
    fn shift(&self, _: Combination, _space: usize) -> Option<Shift> {
        None
    }

    /// All but the missions on sheet `number`, as a viewer knows it. ASTRA's comes after the player's.
    fn marks(&self, rules: &Rules, state: &State, viewer: Viewer, number: usize) -> Vec<Mark> {
        let seat = Seat(number as u8);
        if number >= rules.players {
            return Vec::new();
        }
        marks::on_page(rules, seat, &rules.scored(&state.public, state.sheet(seat, viewer)))
    }

    /// Who sits at each sheet, where sheets are shared.
    fn fronts(&self, _: &Rules, _: &State, _: Viewer) -> Vec<Front> {
        Vec::new()
    }
}

/// How a combination reaches a planet.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, TS)]
pub struct Shift {
    /// The planet's number that is nearest the card's.
    pub(crate) number: Number,
    /// How many stored Astronauts that spends.
    pub(crate) astronauts: u8,
}

/// The two scoring areas of a sheet in The Battle.
#[derive(Debug, PartialEq, Serialize, TS)]
pub(crate) struct Front {
    pub(crate) bottom: Side,
    pub(crate) top: Side,
}

#[derive(Debug, PartialEq, Serialize, TS)]
pub(crate) struct Side {
    pub(crate) by: Owner,
    /// Whether that seat plays here this turn.
    pub(crate) active: bool,
    /// Without missions. ASTRA has none.
    pub(crate) areas: Vec<Area>,
    pub(crate) score: i32,
}
