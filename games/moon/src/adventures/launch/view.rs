//! The Launch in a player's words.

use tablenaut_core::words::ordinal;

use super::{ARROWS, FLOORS, Launch, QUARTERS, SABOTAGES, quarters};
use crate::rules::{Desk, Sheet, Spaces, Symbol, count, span};
use crate::view::{Legend, Wording};

const WORDING: Wording = Wording {
    astra: "ASTRA takes a Sabotage that is still available, and you circle a System Error.",
    other: |_| {
        "Use the finished quarter's effects: a Building lets you write an X in any empty space, and an \
         Activation fills the arrow of a quarter that is not full."
    },
    reach: "a number goes on a floor of its action, or on the Wild floor",
    ..Wording::STANDARD
};

impl Legend for Launch {
    fn wording(&self) -> &'static Wording {
        &WORDING
    }

    fn place(&self, _: &Sheet, space: usize) -> String {
        let (floor, spaces) = floor_of(1 << space);
        format!("on the {floor} floor, {} space", ordinal(count(spaces & span(0, space + 1))))
    }

    fn marking(&self, _: &Desk, symbol: Symbol) -> String {
        let Some(quarter) = ARROWS.place(symbol) else {
            let sabotage = SABOTAGES.place(symbol).expect("only arrows and Sabotages are offered");
            return format!(
                "Cross off a Sabotage on the {} floor",
                floor_of(QUARTERS[sabotage / 2].spaces).0
            );
        };
        let (floor, spaces) = floor_of(QUARTERS[quarter].spaces);
        let arrows = quarters(|other| other.inactive_rockets > 0 && other.spaces & spaces != 0);
        let which = match (count(arrows), arrows & span(0, quarter)) {
            (1, _) => "arrow",
            (_, 0) => "left arrow",
            _ => "right arrow",
        };
        format!("Fill the {which} on the {floor} floor")
    }
}

/// The name and all the spaces of the floor that has these.
fn floor_of(spaces: Spaces) -> (&'static str, Spaces) {
    const NAMES: [&str; FLOORS.len()] = [
        "Wild",
        "Plant",
        "Energy",
        "Planning",
        "lower Robot",
        "upper Robot",
        "Water",
        "lower Astronaut",
        "upper Astronaut",
    ];
    let floor = FLOORS.partition_point(|floor| floor.0 < spaces);
    (NAMES[floor], FLOORS[floor].0)
}
