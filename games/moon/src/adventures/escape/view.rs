//! The Escape in a player's words.

use tablenaut_core::words::ordinal;

use super::{
    ALL_TANKS, BETWEEN_SHIPS, DOUBLES, Escape, GREENHOUSES, PLANTS, REACTORS, SHIPS, WITHIN_SHIPS, ship_of,
};
use crate::rules::{Desk, Run, Sheet, Symbol, count, has_bit, span};
use crate::view::{ASTRONAUT_MARK, Legend, Wording};

const WORDING: Wording = Wording {
    robot: "A Robot opens an airlock of any module or greenhouse that you can reach.",
    energy: "Energy circles the next reactor of the number's ship.",
    plant: "A Plant circles the next plant in the greenhouse of the number's ship.",
    planning: "Planning writes an X in any empty space that you can reach, and costs a box.",
    astra: "ASTRA takes a greenhouse's double that is still available.",
    other: |_| "A robot space, or your first or second System Error, opens an airlock that you can reach.",
    reach: "no open airlock leads there yet",
    ..Wording::STANDARD
};

impl Legend for Escape {
    fn wording(&self) -> &'static Wording {
        &WORDING
    }

    fn place(&self, _: &Sheet, space: usize) -> String {
        let ship = ship_of(space);
        if has_bit(GREENHOUSES[ship], space) {
            return format!("in the greenhouse of ship {}", ship + 1);
        }
        format!("in ship {}, {} space", ship + 1, ordinal(count(SHIPS[ship] & span(0, space + 1))))
    }

    fn marking(&self, _: &Desk, symbol: Symbol) -> String {
        let side = |airlocks: Run| match airlocks.place(symbol) {
            Some(0) => "left",
            Some(n) if n + 1 < airlocks.len() => "middle",
            _ => "right",
        };
        match symbol {
            _ if let Some(n) = Run::among(&WITHIN_SHIPS, symbol) => {
                format!("Open the {} airlock inside ship {}", side(WITHIN_SHIPS[n]), n + 1)
            }
            _ if let Some(n) = Run::among(&BETWEEN_SHIPS, symbol) => {
                format!("Open the {} airlock from ship {} to {}", side(BETWEEN_SHIPS[n]), n + 1, n + 2)
            }
            _ if let Some(n) = Run::among(&REACTORS, symbol) => format!("Circle a reactor of ship {}", n + 1),
            _ if let Some(n) = Run::among(&PLANTS, symbol) => format!("Circle a plant of ship {}", n + 1),
            _ if let Some(n) = DOUBLES.place(symbol) => {
                format!("Cross off the ×2 of ship {}'s greenhouse", n + 1)
            }
            _ if ALL_TANKS.place(symbol).is_some() => "Circle the water tank".into(),
            _ => ASTRONAUT_MARK.into(),
        }
    }
}
