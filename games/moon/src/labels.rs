//! Legal moves as a player reads them, and as a client lights them up.

use serde::Serialize;
use tablenaut_core::Name;
use ts_rs::TS;

use crate::Moon;
use crate::cards::{Combination, Letter};
use crate::moves::Move;
use crate::names::{Ink, spoken};
use crate::sheet::Sheet;
use crate::symbols::bits;
use crate::view::{Mark, Written};

#[derive(Debug, PartialEq, Serialize, TS)]
#[serde(tag = "is", rename_all = "lowercase")]
pub enum Action {
    /// `spaces` are those that its number could go in.
    Take {
        combination: Combination,
        wild: bool,
        spaces: Vec<Name>,
    },
    Error,
    Mark {
        mark: Mark,
    },
    Skip,
    Claim {
        letter: Letter,
    },
    Confirm,
    Give {
        card: Combination,
    },
    Refuse {
        card: Combination,
    },
}

pub(crate) fn action(game: &Moon, sheet: &Sheet, mv: Move) -> Action {
    let names = &game.names;
    let mark = |at: &Name, what| Action::Mark { mark: Mark { at: at.clone(), what } };
    match mv {
        Move::Take(combination) | Move::Wild(combination) => {
            let spaces = game.placements(sheet, combination).fold(0, |all, (_, spaces)| all | spaces);
            let spaces = bits(spaces).map(|space| names.space(space).clone()).collect();
            Action::Take { combination, wild: matches!(mv, Move::Wild(_)), spaces }
        }
        Move::Error => Action::Error,
        Move::Write(number, space) => mark(names.space(space.into()), Written::Number(number.into())),
        Move::X(space) => mark(names.space(space.into()), Written::Ink(Ink::X)),
        Move::Circle(symbol) => mark(&names.symbol(symbol).name, Written::Ink(names.symbol(symbol).circle)),
        Move::Cross(symbol) => mark(&names.symbol(symbol).name, Written::Ink(names.symbol(symbol).cross)),
        Move::Skip => Action::Skip,
        Move::Claim(letter) => Action::Claim { letter },
        Move::Confirm => Action::Confirm,
        Move::Give(card) => Action::Give { card: game.deck.face(card) },
        Move::Refuse(card) => Action::Refuse { card: game.deck.face(card) },
    }
}

pub(crate) fn label(action: Action) -> String {
    match action {
        Action::Take { combination, wild: false, .. } => format!("Take {combination}"),
        Action::Take { combination, wild: true, .. } => format!("Spend a Wild Action on {combination}"),
        Action::Error => "Take a System Error".into(),
        Action::Mark { mark: Mark { at, what } } => {
            let at = spoken(&at);
            match what {
                Written::Number(number) => format!("Write {number} in {at}"),
                Written::Ink(Ink::X) => format!("Write an X in {at}"),
                Written::Ink(Ink::Circle) => format!("Circle {at}"),
                Written::Ink(Ink::Cross) => format!("Cross off {at}"),
                Written::Ink(Ink::Line) => format!("Draw {at}"),
                Written::Ink(Ink::Cut) => format!("Cut {at} in half"),
                Written::Ink(Ink::Tick) => format!("Fill in {at}"),
            }
        }
        Action::Skip => "Skip the action".into(),
        Action::Claim { letter } => format!("Accomplish mission {letter}"),
        Action::Confirm => "Confirm the turn".into(),
        Action::Give { card } => format!("Give {card} to ASTRA"),
        Action::Refuse { card } => format!("Spend a Solo bonus to remove {card}"),
    }
}
