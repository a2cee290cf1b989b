//! What the table says before a legal move that would do nothing (ruling 26).

use crate::pack::Deed;
use crate::rules::{Exoplanet, Move, Site, State, Step, has_target, power_of, supply_change};

/// Whether a legal move only spends its card or its action.
pub(crate) fn does_nothing(game: &Exoplanet, state: &State, mv: Move) -> bool {
    cause(game, state, mv).is_some() && !draws_besides(game, state, mv)
}

/// What a player should know before making a legal move whose effect comes to nothing.
pub(crate) fn caveat(game: &Exoplanet, state: &State, mv: Move) -> Option<String> {
    let deed = if let Move::Use(..) = mv { "using it" } else { "this" };
    let result = if draws_besides(game, state, mv) { "only draw" } else { "do nothing" };
    cause(game, state, mv).map(|cause| format!("{cause}, so {deed} will {result}."))
}

fn draws_besides(game: &Exoplanet, state: &State, mv: Move) -> bool {
    power_of(game, state, mv).is_some_and(|(power, _)| power.draw > 0)
}

fn cause(game: &Exoplanet, state: &State, mv: Move) -> Option<&'static str> {
    if power_of(game, state, mv)
        .is_some_and(|(power, _)| power.does_more || matches!(power.deed, Deed::Drain(_)))
    {
        return None;
    }
    if let Some(change) = supply_change(game, state, mv) {
        return (game.stocked(state.supply, change) == state.supply).then_some("The supply is full");
    }
    match mv {
        Move::Switch { .. } => (state.actor().at == Site::HUB).then_some("The Hub produces nothing itself"),
        _ => missing_target(game, state, power_of(game, state, mv)?.0.deed),
    }
}

/// Why a step has no target, if it has none.
pub(super) fn missing_target(game: &Exoplanet, state: &State, deed: Deed) -> Option<&'static str> {
    Some(match deed {
        _ if has_target(game, state, deed) => return None,
        Deed::Gain(_)
        | Deed::Drain(_)
        | Deed::Ration(_)
        | Deed::Loss(..)
        | Deed::Emergency(_)
        | Deed::Shutdown
        | Deed::Discard => return None,
        Deed::Cure => "Nobody has a Health Issue",
        Deed::Repair if state.base.has_tokens() => "Any repair would take production off its track",
        Deed::Repair => "There is nothing to repair",
        Deed::Ferry => "There is no other module to go to",
        Deed::Salvage => "The discard pile holds no Module",
        Deed::Draw => "The Player Deck and the discard pile are both empty",
        Deed::Relay if game.variants.crew == 1 => "There is nobody to transfer with",
        Deed::Actions | Deed::Discount | Deed::Relay => "This turn's actions are over",
        Deed::Cancel if matches!(state.step, Step::Event(_)) => "A Critical Event cannot be cancelled",
        Deed::Cancel => "No Event is waiting to strike",
        Deed::Forecast => "The Event Deck is empty",
    })
}
