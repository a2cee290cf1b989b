//! The Virus in a player's words.

use tablenaut_core::words::ordinal;

use super::Virus;
use super::layout::{COLOURED, ENERGIES, HAZARDS, JOINS, PLANTS, TANKS, VIRUSES, WALKWAYS};
use crate::pack::Action;
use crate::rules::{Desk, Run, Sheet, Symbol, Task};
use crate::view::{ASTRONAUT_MARK, Legend, Wording};

const WORDING: Wording = Wording {
    robot: "A Robot closes any open walkway.",
    energy: "Energy circles the next energy of the number's quarter.",
    plant: "A Plant circles the next plant of the number's quarter, and advances its track.",
    water: "Water circles the tank of the space just numbered, and advances its track.",
    astra: "ASTRA activates the green or the blue virus, or else takes a Propagation symbol. Then the viruses spread.",
    other: |task| match task {
        Task::Bonus(Action::Robot, _) => "A full row of the plant track closes any open walkway.",
        Task::Bonus(..) => {
            "A full row of the water track circles an energy in any quarter that is not evacuated."
        }
        Task::Outbreak => {
            "Infect one space in a quarter with a grey virus: that virus is active on your sheet."
        }
        _ => {
            "A virus infects one empty space of its own quarter, or once that is evacuated, one in each quarter \
             that an open walkway leads to."
        }
    },
    loss: "Mark an infection",
    ..Wording::STANDARD
};

impl Legend for Virus {
    fn wording(&self) -> &'static Wording {
        &WORDING
    }

    fn place(&self, _: &Sheet, space: usize) -> String {
        format!("in quarter {}, {} space", space / 5 + 1, ordinal(space % 5 + 1))
    }

    fn marking(&self, _: &Desk, symbol: Symbol) -> String {
        match symbol {
            _ if let Some(walkway) = WALKWAYS.place(symbol) => {
                let [from, to] = JOINS[walkway];
                format!("Close the walkway from quarter {from} to {to}")
            }
            _ if let Some(n) = Run::among(&ENERGIES, symbol) => {
                format!("Circle an energy in quarter {}", n + 1)
            }
            _ if let Some(n) = Run::among(&PLANTS, symbol) => format!("Circle a plant in quarter {}", n + 1),
            _ if let Some(n) = TANKS.place(symbol) => format!("Circle the water tank in quarter {}", n + 1),
            _ if let Some((colour, _)) = COLOURED.iter().find(|&&(_, home)| VIRUSES.at(home) == symbol) => {
                format!("Activate the {colour} virus")
            }
            _ if let Some(n) = HAZARDS.place(symbol) => {
                format!(
                    "Cross off the {} track's {} Propagation",
                    ["plant", "water"][n / 2],
                    ordinal(n % 2 + 1)
                )
            }
            _ => ASTRONAUT_MARK.into(),
        }
    }
}
