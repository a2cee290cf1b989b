//! Whom play waits for between the steps of a turn (ruling 14).
//!
//! Hands are open, so asking only those who hold an answer gives nothing away.

use tablenaut_core::{Card, Seats};

use crate::cards::{DEFEAT, Effect, Face, Incident};
use crate::legal::{MAX_CARDS_USED, aim, held, holders};
use crate::options::Variants;
use crate::resources::{Resource, Token};
use crate::state::{State, Step};
use crate::{Exoplanet, gauges};

#[inline]
pub(crate) fn waits_for(game: &Exoplanet, state: &State) -> Seats {
    let doomed = forfeits_hand(game, state);
    let cards = held(game, state, |_| true).only(game.cards.sorted.answers);
    let cards = if doomed { cards.or(held(game, state, |member| member == state.current)) } else { cards };
    if cards.is_empty() || state.turn.cards_used == MAX_CARDS_USED {
        return Seats::NONE;
    }
    let has_target = |effect| {
        let mut found = false;
        aim(game, state, effect, |_| found = true);
        found
    };
    let holders_if = |wanted: &dyn Fn(Effect) -> bool| {
        let effects =
            |face: &Face| face.power().is_some_and(|own| wanted(own.effect) && has_target(own.effect));
        holders(game, state, cards.filter(&game.cards.player, effects))
    };
    let mut seats = holders_if(&|effect| game.variants.always_pause || answers(game, state, effect));
    let current = game.seat_of(state.current);
    if doomed && holders_if(&|_| true).has(current) {
        seats = seats.with(current);
    }
    seats.except(state.passed)
}

/// Whether the Event that is shown would take every card of the current player's.
#[inline]
pub(crate) fn forfeits_hand(game: &Exoplanet, state: &State) -> bool {
    let Step::Event(card) = state.step else { return false };
    let takes_all = |count| (1..=count).contains(&state.actor().hand.size());
    game.cards.events[card].incidents.iter().any(|&each| matches!(each, Incident::Discard(n) if takes_all(n)))
}

fn one_repair_wins(state: &State) -> bool {
    let wins =
        |token: Token| state.base.count(token) > 0 && (state.production + token.restores()).shortfall() == 0;
    Token::ALL.into_iter().any(wins)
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
        (_, Effect::Repair) if one_repair_wins(state) => true,
        (Step::Update, Effect::Supply(..) | Effect::Ration(_) | Effect::Repair) => {
            let next = gauges::next_supply(game, state);
            Resource::ALL.into_iter().any(|resource| next[resource] == 0 && state.supply[resource] > 0)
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
                supply = supply.stocked(which.levels(-amount.on(&game.planet)), full);
            }
            Incident::Gain(which, amount) => {
                supply = supply.stocked(which.levels(amount.on(&game.planet)), full);
            }
            Incident::Emergency(_) => emergencies += 1,
            _ => {}
        }
        worst = worst.max(state.level_with(supply) + emergencies);
    }
    worst
}
