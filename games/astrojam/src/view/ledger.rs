//! What a balance report counts.

use tablenaut_core::{Game, Seat};

use crate::pack::Power;
use crate::rules::{AstroJam, State, Trophies};

/// Those of which the deck has a card.
pub(crate) fn powers(game: &AstroJam) -> impl Iterator<Item = Power> {
    Power::ALL.into_iter().filter(|&power| !game.cards.with_power(power).cards().is_empty())
}

pub(crate) fn bonuses(game: &AstroJam, state: &State) -> Vec<(&'static str, u32, u32)> {
    let all = |part: fn(Trophies) -> u8| {
        game.seats().iter().map(|seat| u32::from(part(state.trophies[seat]))).sum()
    };
    vec![("The Condition", all(|won| won.conditions), all(|won| won.tasks))]
}

pub(crate) fn sources(game: &AstroJam, state: &State, seat: Seat) -> Vec<(&'static str, i32)> {
    let won = state.trophies[seat];
    let parts = [("Tasks", Trophies { conditions: 0, ..won }), ("Conditions", Trophies { tasks: 0, ..won })];
    parts.map(|(name, part)| (name, part.points(&game.numbers))).into()
}

pub(crate) fn ending(game: &AstroJam, state: &State) -> &'static str {
    if !game.is_goal_reached(state) {
        "No objective is left"
    } else if game.seats().iter().any(|seat| game.margin(state, seat) > 0) {
        "The goal is reached"
    } else {
        "The goal is reached, and hands break a tie"
    }
}
