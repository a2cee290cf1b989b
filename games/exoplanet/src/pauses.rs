//! Whom play waits for between the steps of a turn (ruling 14).
//!
//! Hands are open, so asking only those who hold an answer gives nothing away.

use tablenaut_core::{Card, Seats};

use crate::cards::{DEFEAT, Effect, Incident};
use crate::legal::{MAX_CARDS_USED, aim, held, holders};
use crate::options::Variants;
use crate::resources::Resource;
use crate::state::{State, Step};
use crate::{Exoplanet, gauges};

#[inline]
pub(crate) fn waits_for(game: &Exoplanet, state: &State) -> Seats {
    let cards = held(game, state, |_| true).only(game.cards.sorted.answers);
    if cards.is_empty() || state.turn.cards_used == MAX_CARDS_USED {
        return Seats::NONE;
    }
    let has_target = |effect| {
        let mut found = false;
        aim(game, state, effect, |_| found = true);
        found
    };
    let wanted = |effect| (game.variants.always_pause || answers(game, state, effect)) && has_target(effect);
    let cards =
        cards.filter(&game.cards.player, |face| face.power().is_some_and(|power| wanted(power.effect)));
    holders(game, state, cards).except(state.passed)
}

/// Whether play could ever wait for a card with this effect.
pub(crate) fn can_answer(effect: Effect, variants: &Variants) -> bool {
    variants.always_pause
        || matches!(
            effect,
            Effect::Supply(..) | Effect::Ration(_) | Effect::Repair | Effect::Cancel | Effect::Cure
        )
}

/// Whether an effect bears on what is about to happen, or on the harm that has just been done.
#[inline]
fn answers(game: &Exoplanet, state: &State, effect: Effect) -> bool {
    match (state.step, effect) {
        (Step::Update, Effect::Supply(..) | Effect::Ration(_) | Effect::Repair) => {
            state.level_with(gauges::next_supply(game, state)) > state.level()
        }
        (Step::Event(_), Effect::Cancel) => true,
        // Short of defeat, these do as well after the Event.
        (Step::Event(card), Effect::Supply(..) | Effect::Repair) => level_after(game, state, card) >= DEFEAT,
        (Step::Aftermath, Effect::Supply(which, _)) => {
            let refills = |resource| which.levels(1)[resource] > 0 && state.supply[resource] == 0;
            state.turn.harmed && Resource::ALL.into_iter().any(refills)
        }
        (Step::Aftermath, Effect::Repair | Effect::Cure) => state.turn.harmed,
        _ => false,
    }
}

/// The highest Emergency Level that an Event would reach.
pub(crate) fn level_after(game: &Exoplanet, state: &State, event: Card) -> u8 {
    let (mut supply, mut emergencies, mut worst) = (state.supply, 0, 0);
    for &incident in &game.cards.events[event].incidents {
        let full = game.numbers.full_supply;
        match incident {
            Incident::Drain(which, amount) => {
                supply = supply.stocked(which.levels(-amount.on(&game.planet)), full)
            }
            Incident::Gain(which, amount) => {
                supply = supply.stocked(which.levels(amount.on(&game.planet)), full)
            }
            Incident::Emergency(_) => emergencies += 1,
            _ => {}
        }
        worst = worst.max(state.level_with(supply) + emergencies);
    }
    worst
}
