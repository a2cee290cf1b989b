//! The Dome in a player's words.

use tablenaut_core::words::ordinal;

use super::{ALL_PLANTS, Dome, HALVES, HIGH, SECTIONS, UPGRADES, WATERS, unbuilt};
use crate::rules::{Desk, Run, Sheet, Symbol, Task, span};
use crate::view::{ASTRONAUT_MARK, Legend, Wording};

/// The highest level below the surface.
const BASEMENT: usize = 6;

const WORDING: Wording = Wording {
    robot: "A Robot builds the next piece from either foot of the dome, if it is odd or even like the number.",
    energy: "Energy crosses off the next row of any scoring field.",
    plant: "A Plant circles the next plant on the number's research level.",
    water: "Water circles the water on the number's research level.",
    planning: "Planning writes an X where a skyscraper can start or grow, and cuts a section of the dome.",
    astra: "ASTRA takes a skyscraper's high bonus that is still available.",
    other: |_| "The X costs a cut through any section of the dome that is whole and unbuilt.",
    reach: "a skyscraper starts next to the surface, and grows one level at a time",
    sides: |_| ["below it", "above it"],
    ..Wording::STANDARD
};

impl Legend for Dome {
    fn wording(&self) -> &'static Wording {
        &WORDING
    }

    fn place(&self, _: &Sheet, space: usize) -> String {
        let level = match space % 16 {
            level @ ..=BASEMENT => format!("{} level down", ordinal(BASEMENT + 1 - level)),
            level => format!("{} level up", ordinal(level - BASEMENT)),
        };
        format!("in the {} skyscraper, {level}", ordinal(space / 16 + 1))
    }

    fn marking(&self, desk: &Desk, symbol: Symbol) -> String {
        let build = |piece: usize| {
            let side = if unbuilt(&desk.sheet) & span(0, piece) == 0 { "left" } else { "right" };
            format!("Build the dome from the {side}")
        };
        match (SECTIONS.place(symbol), desk.task()) {
            (Some(n), Some(Task::Cut)) => format!("Cut the dome's {} section from the left", ordinal(n + 1)),
            (Some(section), _) => build(2 * section),
            _ if let Some(half) = HALVES.place(symbol) => build(half),
            _ if let Some(field) = Run::among(&UPGRADES, symbol) => {
                format!("Upgrade the {} scoring", ["mission", "research", "Astronaut", "dome"][field])
            }
            _ if let Some(end) = HIGH.place(symbol) => {
                format!(
                    "Cross off the {} skyscraper's {} bonus",
                    ordinal(end / 2 + 1),
                    ["bottom", "top"][end % 2]
                )
            }
            _ if ALL_PLANTS.place(symbol).is_some() => "Circle a plant in the research tower".into(),
            _ if WATERS.place(symbol).is_some() => "Circle the water in the research tower".into(),
            _ => ASTRONAUT_MARK.into(),
        }
    }
}
