//! What people at a table are shown and told.

use std::fmt::Debug;

use serde::Serialize;
use ts_rs::TS;

use crate::{Game, Seat, Viewer};

/// Why a move was not played, in a player's words.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct Refusal(pub String);

/// Whether a move keeps the rules, or else the one that it breaks.
pub type Check = Result<(), String>;

pub fn require(holds: bool, rule: impl Into<String>) -> Check {
    if holds { Ok(()) } else { Err(rule.into()) }
}

/// As [`require()`], with a rule that is written as for `format!`, and only worded if it is broken.
#[macro_export]
macro_rules! require {
    ($holds:expr, $($rule:tt)+) => {
        if $holds { Ok(()) } else { Err(format!($($rule)+)) }
    };
}

/// A game as people see it. Nothing here changes how it is played.
pub trait Describe: Game {
    /// What one viewer may know of a state.
    type View: Serialize + TS + PartialEq + Debug;
    /// A legal move as the client needs it: what to light up, and what it would do.
    type Action: Serialize + TS + PartialEq + Debug;
    /// The faces of cards and boards, which are public and never change.
    type Content: Serialize + TS;

    fn content(&self) -> Self::Content;

    fn view(&self, state: &Self::State, viewer: Viewer) -> Self::View;

    fn action(&self, state: &Self::State, seat: Seat, mv: Self::Move) -> Self::Action;

    /// A legal move in a player's words, which name only what the table shows; by default its text.
    /// `names` has a name for each seat.
    fn label(&self, _state: &Self::State, _seat: Seat, mv: Self::Move, _names: &[String]) -> String {
        self.notation().text(mv).into()
    }

    /// The rule that a move breaks, from what the seat knows: `None` exactly if it is legal.
    /// It is asked for seats that cannot act too, but not once the game is over.
    fn explain(&self, state: &Self::State, seat: Seat, mv: Self::Move) -> Option<String> {
        let has_the_turn = require(self.due(state).can_act(seat), "It is not your turn.");
        has_the_turn
            .and(require(self.legal(state, seat).contains(&mv), "That move is not allowed now."))
            .err()
    }

    /// The title of the part under way, in a game of several parts that are each won or lost.
    fn chapter(&self, _state: &Self::State) -> Option<String> {
        None
    }

    /// The move that lets a response window go by, if the seat is in one. A standing auto-pass plays it.
    fn pass(&self, _state: &Self::State, _seat: Seat) -> Option<Self::Move> {
        None
    }

    /// Whether a move carries the turn forward, and so must wait while a seat that may act holds play.
    fn advances_play(&self, _mv: Self::Move) -> bool {
        true
    }
}
