//! Legal moves as a player reads them, and as a client lights them up.

use serde::Serialize;
use tablenaut_core::{Name, Seat};
use ts_rs::TS;

use crate::adventures::{Battle, Shift};
use crate::cards::{Combination, Face, Letter};
use crate::desk::Step;
use crate::fronts::Owner;
use crate::marks::{Mark, Written};
use crate::moves::Move;
use crate::names::{Ink, spoken};
use crate::rules::Rules;
use crate::state::State;
use crate::symbols::bits;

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
        /// The Battle: what it takes to reach this planet.
        #[serde(skip_serializing_if = "Option::is_none")]
        #[ts(optional)]
        shift: Option<Shift>,
    },
    Skip,
    Claim {
        letter: Letter,
    },
    Confirm,
    Give {
        card: Face,
    },
    Refuse {
        card: Face,
    },
    /// A campaign's captain picks the way on.
    Choose {
        choice: Name,
        text: Name,
    },
    Ready,
}

pub(crate) fn action(rules: &Rules, state: &State, seat: Seat, mv: Move) -> Action {
    let desk = &state.desks[seat.index()];
    let (names, sheet, own) = (&rules.names, &desk.sheet, Owner::Seat(seat));
    let mark =
        |at: &Name, ink, owner| Action::Mark { mark: Mark::inked(at.clone(), ink, owner), shift: None };
    match mv {
        Move::Take(combination) | Move::Wild(combination) => {
            let spaces = rules.placements(sheet, combination).fold(0, |all, (_, spaces)| all | spaces);
            let spaces = bits(spaces).map(|space| names.space(space).clone()).collect();
            Action::Take { combination, wild: matches!(mv, Move::Wild(_)), spaces }
        }
        Move::Error => Action::Error,
        Move::Write(number, space) => {
            let at = names.space(space.into()).clone();
            match (rules.battle(), desk.step) {
                (Some(_), Step::Write(combination)) => Action::Mark {
                    mark: Mark::inked(at, Ink::Insignia, own),
                    shift: Some(Battle::shift(combination, space.into())),
                },
                _ => Action::Mark { mark: Mark::number(at, number), shift: None },
            }
        }
        Move::X(space) => mark(names.space(space.into()), Ink::X, own),
        Move::Lose(space) => mark(names.space(space.into()), names.lost.unwrap_or(Ink::Cross), Owner::Astra),
        Move::Circle(symbol) => mark(&names.symbol(symbol).name, names.symbol(symbol).circle, own),
        Move::Cross(symbol) => mark(&names.symbol(symbol).name, names.symbol(symbol).cross, Owner::Astra),
        Move::Skip => Action::Skip,
        Move::Claim(letter) => Action::Claim { letter },
        Move::Confirm => Action::Confirm,
        Move::Give(card) => Action::Give { card: rules.face(&state.table, card) },
        Move::Refuse(card) => Action::Refuse { card: rules.face(&state.table, card) },
        Move::Mark(_) | Move::Choose(_) | Move::Ready => unreachable!("the campaign describes its own moves"),
    }
}

pub(crate) fn label(action: Action) -> String {
    match action {
        Action::Take { combination, wild: false, .. } => format!("Take {combination}"),
        Action::Take { combination, wild: true, .. } => format!("Spend a Wild Action on {combination}"),
        Action::Error => "Take a System Error".into(),
        Action::Mark { mark: Mark { at, what, by }, shift } => {
            let at = spoken(&at);
            match what {
                Written::Number(number) => format!("Write {} in {at}", number.printed()),
                Written::Points(points) => format!("Write {points} in {at}"),
                Written::Ink(Ink::X) => format!("Write an X in {at}"),
                Written::Ink(Ink::Circle) => format!("Circle {at}"),
                Written::Ink(Ink::Cross) => format!("Cross off {at}"),
                Written::Ink(Ink::Line) => format!("Draw {at}"),
                Written::Ink(Ink::Cut) => format!("Cut {at} in half"),
                Written::Ink(Ink::Tick) => format!("Fill in {at}"),
                Written::Ink(Ink::Insignia) if by == Some(Owner::Astra) => {
                    format!("Draw ASTRA's insignia on {at}")
                }
                Written::Ink(Ink::Insignia) => match shift.map_or(0, |shift| shift.astronauts) {
                    0 => format!("Draw your insignia on {at}"),
                    1 => format!("Draw your insignia on {at}, for a stored Astronaut"),
                    spent => format!("Draw your insignia on {at}, for {spent} stored Astronauts"),
                },
            }
        }
        Action::Skip => "Skip the action".into(),
        Action::Claim { letter } => format!("Accomplish mission {letter}"),
        Action::Confirm => "Confirm the turn".into(),
        Action::Give { card } => format!("Give {card} to ASTRA"),
        Action::Refuse { card } => format!("Spend a Solo bonus to remove {card}"),
        Action::Choose { text, .. } => text.to_string(),
        Action::Ready => "Go on".into(),
    }
}
