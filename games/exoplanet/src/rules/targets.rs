//! What the effect of an Item, a Plan or a special ability can be aimed at.

use super::game::Exoplanet;
use super::moves::Target;
use super::state::{State, Step};
use crate::pack::{Deed, Resource, Which};

#[inline]
pub(crate) fn has_target(game: &Exoplanet, state: &State, deed: Deed) -> bool {
    let mut found = false;
    for_each_target(game, state, deed, |_| found = true);
    found
}

pub(super) fn is_target(game: &Exoplanet, state: &State, deed: Deed, target: Target) -> bool {
    let mut found = false;
    for_each_target(game, state, deed, |each| found |= each == target);
    found
}

/// Calls `found` with each target that a step has now.
#[inline]
pub(super) fn for_each_target(game: &Exoplanet, state: &State, deed: Deed, mut found: impl FnMut(Target)) {
    let cards = &game.cards;
    let base = &state.base;
    let applies = match deed {
        Deed::Gain(Which::Any) | Deed::Ration(Which::Any) => {
            return Resource::ALL.map(Target::Supply).into_iter().for_each(found);
        }
        Deed::Cure => {
            return game.members().for_each(|member| {
                let issues = cards.events.kinds.distinct(state[member].issues);
                issues.for_each(|issue| found(Target::Issue(member, issue)));
            });
        }
        Deed::Repair => {
            return base.sites().filter(|&site| base[site].is_broken()).for_each(|site| {
                let tokens = base[site].tokens().filter(|token| state.allows(token.restores()));
                tokens.for_each(|token| found(Target::Token(site, token)));
            });
        }
        Deed::Ferry => {
            return game.members().for_each(|member| {
                let elsewhere = base.sites().filter(|&site| site != state[member].at);
                elsewhere.for_each(|site| found(Target::Pawn(member, site)));
            });
        }
        Deed::Salvage => {
            let modules = cards.player.kinds.distinct(state.discard.only(cards.modules));
            return modules.map(Target::Discarded).for_each(found);
        }
        Deed::Gain(_)
        | Deed::Drain(_)
        | Deed::Ration(_)
        | Deed::Loss(..)
        | Deed::Emergency(_)
        | Deed::Shutdown
        | Deed::Discard => true,
        Deed::Draw => !state.deck.is_empty(),
        Deed::Actions | Deed::Discount => state.step == Step::Actions,
        Deed::Relay => state.step == Step::Actions && game.variants.crew > 1,
        Deed::Cancel => matches!(state.step, Step::Event(event) if !cards.events[event].critical),
        Deed::Forecast => state.events.left(&game.numbers) > 0,
    };
    if applies {
        found(Target::Nothing);
    }
}
