//! The Mine in a player's words.

use tablenaut_core::words::ordinal;

use super::{BONUSES, ENERGIES, GAPS, MAIN, Mine, PLANTS, ROBOTS, SECONDARY};
use crate::rules::{Desk, Run, Sheet, Symbol, has_bit};
use crate::view::{ASTRONAUT_MARK, Legend, Wording};

const ROBOT_RULE: &str = "A Robot crosses off the next robot of any factory.";

const WORDING: Wording = Wording {
    robot: ROBOT_RULE,
    energy: "Energy crosses off the next energy of any factory.",
    plant: "A Plant circles one plant just above or below the number.",
    water: "Water circles one water just above or below the number.",
    planning: "Planning writes an X in any empty cavity, and costs a symbol.",
    astra: "ASTRA takes a filling bonus that is still available.",
    other: |_| ROBOT_RULE,
    ..Wording::STANDARD
};

impl Legend for Mine {
    fn wording(&self) -> &'static Wording {
        &WORDING
    }

    fn place(&self, _: &Sheet, cavity: usize) -> String {
        format!(
            "on the {} level, {} column",
            ["top", "middle", "bottom"][cavity / 12],
            ordinal(cavity % 12 + 1)
        )
    }

    fn marking(&self, desk: &Desk, symbol: Symbol) -> String {
        match symbol {
            _ if let Some(gap) = GAPS.place(symbol) => {
                let resource = if has_bit(PLANTS, gap) { "plant" } else { "water" };
                let side = if gap == desk.space() { "below" } else { "above" };
                format!("Circle the {resource} {side} the {}", desk.number().printed())
            }
            _ if let Some(n) = Run::among(&ROBOTS, symbol) => format!("Put a robot into {}", factory(n)),
            _ if let Some(n) = Run::among(&ENERGIES, symbol) => format!("Put energy into {}", factory(n)),
            _ if let Some(n) = BONUSES.place(symbol) => format!("Cross off {}'s bonus", factory(n)),
            _ => ASTRONAUT_MARK.into(),
        }
    }
}

fn factory(n: usize) -> String {
    match n.checked_sub(MAIN.len()) {
        None => format!("the main {} factory", MAIN[n]),
        Some(n) => format!("the secondary {} factory", SECONDARY[n]),
    }
}
