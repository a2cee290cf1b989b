//! How the searching bots are tuned, and which moves they consider.

use tablenaut_bots::{SearchSettings, TrainingSetup, Value};
use tablenaut_core::Seat;

use super::novice::keep_the_best;
use crate::rules::{Job, Move, Position, Stage, Step};

pub(crate) const SETTINGS: SearchSettings = SearchSettings {
    has_true_points: false,
    win: 100.0,
    unit: 30.0,
    slack: 6.0,
    width: 1,
    worlds: 4,
    trust: 24.0,
    alertness: 0.55,
    share: 0.4,
    presses_on_from: None,
};

pub(crate) fn training_setups() -> Vec<TrainingSetup> {
    let tables = [2, 2, 3, 2, 2, 4].map(|players| (players, "rounds=30".into())).into();
    vec![TrainingSetup {
        name: "colony".into(),
        warm_up: 40_000,
        games: 100_000,
        uses: 1,
        lambda: 0.78,
        tables,
    }]
}

/// The points are the lead in Bases and Populates, which tells a rout from a near miss, less the time taken.
pub(crate) fn result(position: Position, seat: Seat) -> Option<Value> {
    let outcome = position.outcome()?;
    let won = outcome.winners.has(seat) && !outcome.unfinished;
    Some(Value { points: position.lead(seat), chance: won.into() })
}

/// A Populate is activated at once, and a turn never ends without its draft card. What to give up is left to
/// the novice's prices, or the ways to pay would multiply.
pub(crate) fn shortlist(position: Position, moves: &mut Vec<Move>) {
    let can_take = moves.iter().any(|mv| matches!(mv, Move::Take(_)));
    match position.state.stage {
        Stage::Free if moves.contains(&Move::Activate) => moves.retain(|&mv| mv == Move::Activate),
        Stage::Free if can_take => moves.retain(|&mv| mv != Move::End),
        Stage::Free | Stage::Over { .. } => {}
        Stage::Trim
        | Stage::Busy(Job {
            step: Step::Fill | Step::Cost | Step::Top | Step::Lose | Step::Sacrifice | Step::Discard,
            ..
        }) => {
            keep_the_best(position, moves, 1);
        }
        Stage::Busy(_) => keep_the_best(position, moves, 2),
    }
}
