//! The events of the log. All are public: nothing is told of a turn until everyone has confirmed it.

use serde::Serialize;
use tablenaut_core::Seat;
use ts_rs::TS;

use crate::Moon;
use crate::cards::{Combination, Letter};
use crate::desk::Desk;
use crate::scoring::FinalResult;
use crate::sheet::Sheet;
use crate::state::Table;
use crate::view::{Mark, marks};

#[derive(Debug, PartialEq, Serialize, TS)]
#[serde(tag = "is", rename_all = "kebab-case")]
pub enum Event {
    /// Nothing is `offered` yet in a solo game, whose cards are still to be drawn.
    Turn {
        turn: u32,
        reshuffled: bool,
        offered: Vec<Combination>,
    },
    /// An Effect card, and whether it flips the mission of its letter.
    Effect {
        letter: Letter,
        flips: bool,
    },
    Ready {
        seat: Seat,
    },
    /// What is new on a sheet, whoever caused it. A System Error or a late claim has no combination.
    Marked {
        seat: Seat,
        took: Option<Combination>,
        marks: Vec<Mark>,
        claimed: Vec<Letter>,
    },
    Gave {
        card: Combination,
    },
    Refused {
        card: Combination,
    },
    Over {
        result: FinalResult,
    },
}

impl Event {
    pub(crate) fn marked(game: &Moon, table: &Table, seat: Seat, desk: &Desk, before: &Sheet) -> Event {
        let old = marks(game, table, before);
        let is_new =
            |&letter: &Letter| desk.sheet.missions[letter as usize] != before.missions[letter as usize];
        Event::Marked {
            seat,
            took: desk.played.map(|played| played.combination),
            marks: marks(game, table, &desk.sheet).into_iter().filter(|mark| !old.contains(mark)).collect(),
            claimed: Letter::ALL.into_iter().filter(is_new).collect(),
        }
    }
}
