//! Who can act, and what they can do.

use tablenaut_core::{Bag, Card, Due, Seat, Seats};

use super::base::Site;
use super::event_cards::sites_for;
use super::game::Exoplanet;
use super::game_end::is_last_call;
use super::items_and_plans::{MAX_CARDS_USED, can_pay, held, holders, usable};
use super::moves::{Move, Target};
use super::setup::free_characters;
use super::state::{Pending, State, Step};
use super::targets::{for_each_target, has_target};
use crate::pack::{DesignSet, Power, Resource};

#[inline]
pub(crate) fn due(game: &Exoplanet, state: &State) -> Due {
    let (must, step) = match state.step {
        Step::Over(_) => return Due::default(),
        Step::Actions => (Seats::only(game.seat_of(state.current)), 0),
        Step::Update => (state.waiting, 1),
        Step::Event(_) | Step::Resolving(_) => (state.waiting, 2),
        Step::Aftermath { .. } => (state.waiting, 3),
    };
    let window = u32::from(state.turn.number) * 4 + step;
    if let Some(member) = state.chooser() {
        return Due { window, ..Due::only(game.seat_of(member)) };
    }
    Due { must, may: holders(game, state, game.cards.sets.usable).except(must), window }
}

#[inline]
pub(crate) fn list_moves(game: &Exoplanet, state: &State, seat: Seat, out: &mut Vec<Move>) {
    match state.pending {
        Pending::Nothing => {
            if state.step == Step::Actions && game.seat_of(state.current) == seat {
                out.push(Move::End);
                list_transfers(game, state, out);
                if state.turn.actions > 0 {
                    list_actions(game, state, out);
                }
            } else if state.waiting.has(seat) {
                out.push(Move::Pass);
            }
            let cards = held(game, state, |member| game.seat_of(member) == seat);
            if !cards.is_empty() {
                list_uses(game, state, seat, cards, out);
            }
        }
        Pending::Character(member) => {
            out.extend(
                game.cards.characters.kinds.each(free_characters(game, state, member)).map(Move::Pick),
            );
        }
        Pending::Choose(_) => out.extend([1, 2].map(Move::Choose)),
        Pending::Pay(bill, purpose) => {
            out.extend(
                bill.payable_cards(&state[purpose.payer(state.current)].hand, &game.cards.player)
                    .map(Move::Discard),
            );
        }
        Pending::Discard(member) => {
            out.extend(state[member].hand.designs().each(&game.cards.player).map(Move::Discard));
            list_uses(game, state, seat, usable(game, state, member), out);
        }
        Pending::Consent(_) => out.extend([Move::Accept, Move::Decline]),
        Pending::Place(_, spot) => out.extend(sites_for(game, state, spot).map(Move::Place)),
        Pending::Order { placed, count, .. } => {
            let unplaced: Bag = state.events.foreseen[placed.into()..count.into()].iter().copied().collect();
            out.extend(game.cards.events.kinds.distinct(unplaced).map(Move::Order));
        }
    }
}

#[inline(always)]
fn list_actions(game: &Exoplanet, state: &State, out: &mut Vec<Move>) {
    let cards = &game.cards;
    let actor = state.actor();
    let here = &state.base[actor.at];
    if !state.deck.is_empty() {
        out.push(Move::Draw);
    }
    let held = actor.hand.designs();
    let discount = state.turn.discount;
    cards.sets.list(held.only(cards.sets.coloured), out, |card, colour| Move::Generate(colour, card));
    for plan in held.only(cards.sets.plans).each(&cards.player) {
        out.extend(Resource::ALL.map(|resource| Move::Generate(resource, plan)));
    }
    for (card, face) in actor.hand.within_reach(discount, &cards.sets).faces(&cards.player) {
        if actor.hand.lacks(face, discount) == 0 && state.allows(face.production()) {
            here.free_sides().for_each(|side| out.push(Move::Deploy(card, side)));
        }
    }
    if state.turn.actions > actor.health.slow {
        here.neighbours().for_each(|site| out.push(Move::Walk(site)));
    }
    if here.is_broken() {
        here.tokens()
            .filter(|token| state.allows(token.restores()))
            .for_each(|token| out.push(Move::Repair(token)));
    }
    if state.switching(actor.at, cards).is_some_and(|change| state.allows(change)) {
        out.push(Move::Switch { on: here.off });
    }
    if !actor.issues.is_empty() && actor.hand.size() >= game.numbers.recover_cost {
        out.extend(cards.events.kinds.distinct(actor.issues).map(Move::Recover));
    }
    if let Some(power) = ready_ability(game, state) {
        each_use(game, state, power, |target| out.push(Move::Ability(target)));
    }
}

/// The targets of a power, or no target if it lacks one and is worth using all the same.
#[inline(always)]
fn each_use(game: &Exoplanet, state: &State, power: Power, mut found: impl FnMut(Target)) {
    for_each_target(game, state, power.deed, &mut found);
    if power.does_more && !has_target(game, state, power.deed) {
        found(Target::Nothing);
    }
}

/// Whether using it without a target is a move that [`each_use`] leaves out.
#[inline]
fn is_aimless(game: &Exoplanet, state: &State, power: Power) -> bool {
    !power.does_more && !has_target(game, state, power.deed)
}

/// Those of some cards that a seat can pay for, while the turn allows any.
#[inline]
fn affordable(
    game: &Exoplanet,
    state: &State,
    seat: Seat,
    cards: DesignSet,
) -> impl Iterator<Item = (Card, Power)> {
    let powers = cards.when(state.turn.cards_used < MAX_CARDS_USED).faces(&game.cards.player);
    powers.filter_map(move |(card, face)| {
        Some((card, face.power().filter(|&it| can_pay(game, state, seat, Some(card), it))?))
    })
}

#[inline(always)]
fn ready_ability(game: &Exoplanet, state: &State) -> Option<Power> {
    let ability = game.cards.characters[state.actor().character];
    let is_ready = state.turn.allows_ability(ability) && !state.actor().health.no_ability;
    ability.power.filter(|&power| is_ready && can_pay(game, state, game.seat_of(state.current), None, power))
}

#[inline]
fn list_transfers(game: &Exoplanet, state: &State, out: &mut Vec<Move>) {
    let actor = state.actor();
    let turn = &state.turn;
    if actor.health.no_transfers || turn.actions == 0 && turn.relays == 0 {
        return;
    }
    for member in game.mates(state.current) {
        let other = &state[member];
        if (turn.relays > 0 || other.at == actor.at)
            && !other.health.no_transfers
            && !turn.declined[member.index()]
        {
            game.cards.sets.list(actor.hand.designs(), out, |card, _| Move::Give(card, member));
            game.cards.sets.list(other.hand.designs(), out, |card, _| Move::Take(card, member));
        }
    }
}

#[inline]
fn list_uses(game: &Exoplanet, state: &State, seat: Seat, cards: DesignSet, out: &mut Vec<Move>) {
    for (card, power) in affordable(game, state, seat, cards) {
        each_use(game, state, power, |target| out.push(Move::Use(card, target)));
    }
    // Seeing a defeat come is costly, and few hands have a card that draws.
    if !cards.only(game.cards.sets.drawing).is_empty() {
        list_aimless_uses(game, state, seat, cards.only(rescue_draws(game, state)), out);
    }
}

/// The cards that are worth using even without a target: before a defeat, those that draw.
#[inline]
fn rescue_draws(game: &Exoplanet, state: &State) -> DesignSet {
    game.cards.sets.drawing.when(is_last_call(game, state))
}

#[inline]
fn list_aimless_uses(game: &Exoplanet, state: &State, seat: Seat, cards: DesignSet, out: &mut Vec<Move>) {
    let aimless = affordable(game, state, seat, cards).filter(|&(_, power)| is_aimless(game, state, power));
    aimless.for_each(|(card, _)| out.push(Move::Use(card, Target::Nothing)));
}

/// The legal moves that [`list_moves`] leaves out, because their effect has nothing to work on (ruling 26).
pub(crate) fn list_idle_moves(game: &Exoplanet, state: &State, seat: Seat, out: &mut Vec<Move>) {
    let cards = match state.pending {
        _ if !game.variants.idle_moves => return,
        Pending::Nothing => held(game, state, |member| game.seat_of(member) == seat),
        Pending::Discard(member) => usable(game, state, member),
        _ => return,
    };
    list_aimless_uses(game, state, seat, cards.except(rescue_draws(game, state)), out);
    let is_acting = state.step == Step::Actions && game.seat_of(state.current) == seat;
    if is_acting && !state.is_asking() && state.turn.actions > 0 {
        if ready_ability(game, state).is_some_and(|power| is_aimless(game, state, power)) {
            out.push(Move::Ability(Target::Nothing));
        }
        if state.actor().at == Site::HUB {
            out.push(Move::Switch { on: state.base[Site::HUB].off });
        }
    }
}
