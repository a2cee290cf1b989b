//! Legal moves as a player reads them, and as a client lights them up.

use serde::Serialize;
use tablenaut_core::words::count;
use tablenaut_core::{Name, Seat};
use ts_rs::TS;

use super::legend::{Legend, Shift};
use crate::pack::{Combination, Face, Letter};
use crate::rules::{Desk, Ink, Mark, Move, Owner, Rules, State, Task, bits};

#[derive(Debug, PartialEq, Serialize, TS)]
#[serde(tag = "is", rename_all = "lowercase")]
#[ts(rename = "Action")]
pub enum MoveView {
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

pub(crate) fn action(rules: &Rules, legend: &dyn Legend, state: &State, seat: Seat, mv: Move) -> MoveView {
    let desk = &state.desks[seat.index()];
    let names = &rules.names;
    let sheet = &desk.sheet;
    let own = Owner::Seat(seat);
    let mark =
        |at: &Name, ink, owner| MoveView::Mark { mark: Mark::inked(at.clone(), ink, owner), shift: None };
    match mv {
        Move::Take(combination) | Move::Wild(combination) => {
            let spaces = rules.placements(sheet, combination).fold(0, |all, (_, spaces)| all | spaces);
            let spaces = bits(spaces).map(|space| names.space(space).clone()).collect();
            MoveView::Take { combination, wild: matches!(mv, Move::Wild(_)), spaces }
        }
        Move::Error => MoveView::Error,
        Move::Write(number, space) => {
            let at = names.space(space.into()).clone();
            let shift = desk.played.and_then(|played| legend.shift(played.combination, space.into()));
            let mark =
                if shift.is_some() { Mark::inked(at, Ink::Insignia, own) } else { Mark::number(at, number) };
            MoveView::Mark { mark, shift }
        }
        Move::X(space) => mark(names.space(space.into()), Ink::X, own),
        Move::Lose(space) => mark(names.space(space.into()), names.lost.unwrap_or(Ink::Cross), Owner::Astra),
        Move::Circle(symbol) => mark(&names.symbol(symbol).name, names.symbol(symbol).circle, own),
        Move::Cross(symbol) => mark(&names.symbol(symbol).name, names.symbol(symbol).cross, Owner::Astra),
        Move::Skip => MoveView::Skip,
        Move::Claim(letter) => MoveView::Claim { letter },
        Move::Confirm => MoveView::Confirm,
        Move::Give(card) => MoveView::Give { card: rules.face(&state.public, card) },
        Move::Refuse(card) => MoveView::Refuse { card: rules.face(&state.public, card) },
        Move::Mark(_) | Move::Choose(_) | Move::Ready => unreachable!("the campaign describes its own moves"),
    }
}

/// `mv` is the move as its adventure knows it.
pub(crate) fn label(legend: &dyn Legend, desk: &Desk, mv: Move, action: MoveView) -> String {
    match action {
        MoveView::Take { combination, wild: false, .. } => format!("Take {combination}"),
        MoveView::Take { combination, wild: true, .. } => format!("Spend a Wild Action on {combination}"),
        MoveView::Error => "Take a System Error".into(),
        MoveView::Mark { shift, .. } => marking(legend, desk, mv, shift),
        MoveView::Skip if desk.task().is_some_and(Task::has_optional_x) => "Write no X".into(),
        MoveView::Skip => "Skip the action".into(),
        MoveView::Claim { letter } => format!("Accomplish mission {letter}"),
        MoveView::Confirm => "Confirm the turn".into(),
        MoveView::Give { card } => format!("Give {card} to ASTRA"),
        MoveView::Refuse { card } => format!("Spend a Solo bonus to remove {card}"),
        MoveView::Choose { text, .. } => text.to_string(),
        MoveView::Ready => "Go on".into(),
    }
}

fn marking(legend: &dyn Legend, desk: &Desk, mv: Move, shift: Option<Shift>) -> String {
    let place = |space: u8| legend.place(&desk.sheet, space.into());
    match (mv, shift.map(|shift| usize::from(shift.astronauts))) {
        (Move::Write(number, space), None) => format!("Write {} {}", number.printed(), place(space)),
        (Move::Write(_, space), Some(0)) => format!("Draw your insignia {}", place(space)),
        (Move::Write(_, space), Some(spent)) => {
            format!("Spend {} to land {}", count(spent, "Astronaut"), place(space))
        }
        (Move::X(space), _) => format!("Write an X {}", place(space)),
        (Move::Lose(space), _) => format!("{} {}", legend.wording().loss, place(space)),
        (Move::Circle(symbol) | Move::Cross(symbol), _) => legend.marking(desk, symbol),
        _ => unreachable!("{mv:?} marks nothing"),
    }
}
