//! The Colony in a player's words.

use tablenaut_core::words::ordinal;

use super::{ALL_GREENHOUSES, Colony, EAST_TUNNELS, HIGH, NORTH_TUNNELS, TANKS, UPGRADES, network, rows};
use crate::rules::{Desk, Run, Sheet, Symbol, has_bit};
use crate::view::{ASTRONAUT_MARK, Legend, Wording};

const WORDING: Wording = Wording {
    robot: "A Robot draws a new tunnel that starts from your network.",
    energy: "Energy crosses off the next box for plants, water or antennas.",
    plant: "A Plant circles the next greenhouse of the number's quarter.",
    water: "Water circles the tank of the building just numbered.",
    planning: "Planning writes an X in any empty building, and costs a box.",
    astra: "ASTRA takes a quarter's high bonus that is still available.",
    sides: |zone| {
        if rows().any(|row| row == zone) { ["to its left", "to its right"] } else { ["below it", "above it"] }
    },
    ..Wording::STANDARD
};

impl Legend for Colony {
    fn wording(&self) -> &'static Wording {
        &WORDING
    }

    fn place(&self, _: &Sheet, cell: usize) -> String {
        format!("in {}", address(cell))
    }

    fn marking(&self, desk: &Desk, symbol: Symbol) -> String {
        let tunnel = |cell: usize, step: usize, [onward, back]: [&str; 2]| {
            if has_bit(network(&desk.sheet), cell) {
                format!("Dig {onward} from {}", address(cell))
            } else {
                format!("Dig {back} from {}", address(cell + step))
            }
        };
        match symbol {
            _ if let Some(cell) = EAST_TUNNELS.place(symbol) => tunnel(cell, 1, ["right", "left"]),
            _ if let Some(cell) = NORTH_TUNNELS.place(symbol) => tunnel(cell, 6, ["up", "down"]),
            _ if let Some(field) = Run::among(&UPGRADES, symbol) => {
                format!("Raise the value of {}", ["plants", "water", "antennas"][field])
            }
            _ if let Some(quarter) = HIGH.place(symbol) => {
                let corner = ["bottom left", "bottom right", "top left", "top right"][quarter];
                format!("Cross off the {corner} quarter's high bonus")
            }
            _ if ALL_GREENHOUSES.place(symbol).is_some() => "Circle a greenhouse".into(),
            _ if TANKS.place(symbol).is_some() => "Circle the water tank".into(),
            _ => ASTRONAUT_MARK.into(),
        }
    }
}

fn address(cell: usize) -> String {
    const ROWS: [&str; 6] = [
        "bottom row",
        "2nd from the bottom",
        "3rd from the bottom",
        "3rd from the top",
        "2nd from the top",
        "top row",
    ];
    format!("the {} column, {}", ordinal(cell % 6 + 1), ROWS[cell / 6])
}
