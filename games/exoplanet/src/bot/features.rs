//! The colony as the net sees it. Cards count by what they do, never by name, so that a changed pack reads alike.

use arrayvec::ArrayVec;
use tablenaut_bots::Features;

use crate::pack::{Deed, Face, Levels, Resource, Token, Which};
use crate::rules::{Colonist, Exoplanet, State, Step, next_supply, supply_after_update};

const EFFECTS: usize = 15;
/// A module closes none of the shortfall, or up to 3 steps of it.
const GAINS: usize = 4;
/// It is paid for, or lacks up to 2 cards.
const LACKS: usize = 3;
/// The most modules that are tried in pairs.
const PAIRED: usize = 12;

/// Writes the features, and returns a rough value of the state.
pub(crate) fn evaluate(game: &Exoplanet, state: &State, out: &mut Features) -> f32 {
    out.section("gauges");
    describe_gauges(game, state, out);
    out.section("turn");
    describe_turn(game, state, out);
    out.section("colonists");
    // Between two turns, the one to watch is the next player.
    let first = if state.step == Step::Actions { state.current } else { game.after(state.current) };
    let mut order = std::iter::once(first).chain(game.mates(first));
    for _ in 0..2 {
        describe_colonists(game, state, order.next().map(|member| &state[member]).into_iter(), out);
    }
    describe_colonists(game, state, order.map(|member| &state[member]), out);
    out.section("base");
    describe_base(game, state, &state[first], out);
    describe_pairs(game, state, out);
    describe_deck(game, state, out);
    describe_abilities(game, state, &state[first], out);
    -state.production.shortfall() as f32 / 2.0
}

fn describe_gauges(game: &Exoplanet, state: &State, out: &mut Features) {
    let next = next_supply(game, state);
    for resource in Resource::ALL {
        let supply = state.supply[resource];
        let production = state.production[resource];
        out.case((production + 5) as usize, 9);
        out.scale(f32::from(next[resource]).sqrt() * 1.5, 8);
        let lasts = if production < 0 { f32::from(supply) / f32::from(-production) } else { f32::MAX };
        out.scale(lasts.sqrt() * 2.0, 8);
        out.flag(supply == 0);
        out.amount(state.base.count(Token::loss(resource)).into());
    }
    out.scale(state.production.shortfall() as f32, 16);
    out.case(state.level().into(), 3);
    out.case(state.level_with(next).into(), 4);
    let later = supply_after_update(game, state, next, state.current, Levels::default());
    out.case(state.level_with(later).into(), 4);
    out.case(state.base.count(Token::Emergency).into(), 3);
    game.planet.conditions.iter().for_each(|&condition| out.case(condition as usize, 4));
}

fn describe_turn(game: &Exoplanet, state: &State, out: &mut Features) {
    let (unseen, critical) = state.events.odds(&game.numbers);
    let turn = &state.turn;
    let foreseen = state.events.foreseen.first().map(|&card| game.cards.events[card].critical);
    out.scale(f32::from(state.events.left(&game.numbers)).sqrt() * 1.7, 11);
    out.amount(foreseen.map_or(f32::from(critical) / f32::from(unseen.max(1)), f32::from));
    out.case(if state.step == Step::Actions { 1 + usize::from(turn.actions) } else { 0 }, 9);
    out.case(game.variants.crew - 1, 4);
    out.amount(f32::from(turn.discount.min(2) * turn.actions.min(1)));
    out.amount(f32::from(turn.relays.min(2)));
    out.flag(turn.abilities_used > 0);
}

fn effect_case(deed: Deed) -> usize {
    match deed {
        Deed::Gain(Which::One(resource)) => resource as usize,
        Deed::Gain(_) => 4,
        // The net has seen no card that only does harm.
        Deed::Drain(_) | Deed::Loss(..) | Deed::Emergency(_) | Deed::Shutdown | Deed::Discard => 8,
        Deed::Ration(_) => 5,
        Deed::Cure => 6,
        Deed::Repair => 7,
        Deed::Ferry => 8,
        Deed::Draw | Deed::Forecast => 9,
        Deed::Actions => 10,
        Deed::Discount => 11,
        Deed::Relay => 12,
        Deed::Salvage => 13,
        Deed::Cancel => 14,
    }
}

fn gain(state: &State, change: Levels) -> usize {
    let after = state.production + change;
    let closed = state.production.shortfall() - after.shortfall();
    if after.off_track().is_some() { 0 } else { closed.clamp(0, GAINS as i32 - 1) as usize }
}

/// Several share their places.
fn describe_colonists<'a>(
    game: &Exoplanet,
    state: &State,
    colonists: impl Iterator<Item = &'a Colonist>,
    out: &mut Features,
) {
    let [modules, bests] = [(); 2].map(|()| out.block(GAINS * LACKS));
    let [powers, abilities] = [(); 2].map(|()| out.block(EFFECTS));
    let [sizes, fuel, yields, ailments] = [8, 4 * 3, 4, 6].map(|places| out.block(places));
    let [winners, wilds] = [LACKS, 1].map(|places| out.block(places));
    for Colonist { character, hand, health, .. } in colonists {
        let mut best = [0; LACKS];
        for (card, face) in hand.designs().faces(&game.cards.player) {
            let copies = hand.cards().count(card) as f32;
            if let Some(power) = face.power() {
                out.add(powers + effect_case(power.deed), copies);
                out.add(wilds, matches!(face, Face::Plan(_)).into());
                continue;
            }
            let lacks = usize::from(hand.lacks(face, 0)).min(LACKS - 1);
            let production = face.production();
            let gain = gain(state, production);
            best[lacks] = best[lacks].max(gain);
            out.add(modules + gain * LACKS + lacks, copies);
            if gain == state.production.shortfall() as usize {
                out.add(winners + lacks, 1.0);
            }
            let helps = |&each: &Resource| production[each] > 0 && state.production[each] < 0;
            for resource in Resource::ALL.into_iter().filter(helps) {
                out.add(yields + resource as usize, f32::from(production[resource]) / (2 + lacks) as f32);
            }
        }
        (0..LACKS).for_each(|lacks| out.add(bests + best[lacks] * LACKS + lacks, 1.0));
        for resource in Resource::ALL {
            out.add(fuel + 3 * resource as usize + usize::from(hand.fuel(resource).min(2)), 1.0);
        }
        out.add(sizes + usize::from(hand.size().min(7)), 1.0);
        if let Some(power) = game.cards.characters[*character].power.filter(|_| !health.no_ability) {
            out.add(abilities + effect_case(power.deed), 1.0);
        }
        let consumes = health.consumes.0.iter().sum::<i8>() as u8;
        let ills =
            [health.fewer_actions, health.smaller_hand, health.slow, health.no_transfers.into(), consumes];
        (0..).zip(ills).filter(|&(_, ill)| ill > 0).for_each(|(n, ill)| out.add(ailments + n, ill.into()));
    }
}

/// How far the player who is to act stands from each kind of job.
fn describe_base(game: &Exoplanet, state: &State, actor: &Colonist, out: &mut Features) {
    let base = &state.base;
    let distances = state.base.distances(actor.at);
    let mut nearest = [u8::MAX; 4];
    for site in base.sites() {
        let module = &base[site];
        let jobs = [
            module.count(Token::Emergency) > 0,
            module.is_broken() && module.tokens().any(|token| gain(state, token.restores()) > 0),
            module.has_room(),
            state.switching(site, &game.cards).is_some_and(|change| gain(state, change) > 0),
        ];
        for (nearest, _) in nearest.iter_mut().zip(jobs).filter(|&(_, is_there)| is_there) {
            *nearest = distances[site.index()].min(*nearest);
        }
    }
    for distance in nearest {
        out.case(if distance == u8::MAX { 0 } else { 1 + usize::from(distance) }, 5);
    }
    out.case(game.members().filter(|&member| state[member].at == actor.at).count() - 1, 3);
    out.case(base[actor.at].free_sides().count(), 3);
}

/// How near to winning the crew's two best modules would bring it. One often pays for what the other consumes.
fn describe_pairs(game: &Exoplanet, state: &State, out: &mut Features) {
    out.section("pairs of modules");
    let faces = game.members().flat_map(|member| state[member].hand.designs().faces(&game.cards.player));
    let held: ArrayVec<Levels, PAIRED> = faces
        .filter(|(_, face)| face.power().is_none())
        .map(|(_, face)| face.production())
        .take(PAIRED)
        .collect();
    let now = state.production.shortfall();
    let with = |n: usize| {
        held[..n].iter().map(|&other| (state.production + held[n] + other).shortfall()).fold(now, i32::min)
    };
    let least = (0..held.len()).map(with).fold(now, i32::min);
    out.case(least as usize, 9);
    out.case((now - least) as usize, 7);
}

/// What drawing, or salvaging, can bring.
fn describe_deck(game: &Exoplanet, state: &State, out: &mut Features) {
    out.section("deck");
    let player = &game.cards.player;
    out.scale(state.deck.len() as f32 / 10.0, 6);
    let [gains, discarded] = [(); 2].map(|()| out.block(GAINS));
    let mut counts = [[0_u8; 2]; GAINS];
    for card in
        player.kinds.distinct(state.deck.either(state.discard)).filter(|&card| player[card].power().is_none())
    {
        let gain = gain(state, player[card].production());
        counts[gain][0] += state.deck.count(card) as u8;
        counts[gain][1] += state.discard.count(card) as u8;
    }
    for (gain, [in_deck, in_pile]) in counts.into_iter().enumerate() {
        out.add(gains + gain, 4.0 * f32::from(in_deck) / state.deck.len().max(1) as f32);
        out.add(discarded + gain, f32::from(in_pile.min(2)) / 2.0);
    }
}

/// Whether the acting character's ability draws, and what it can still do in this turn.
fn describe_abilities(game: &Exoplanet, state: &State, actor: &Colonist, out: &mut Features) {
    out.section("ability");
    let power = game.cards.characters[actor.character].power.filter(|_| !actor.health.no_ability);
    out.flag(power.is_some_and(|power| power.draws()));
    let unused = out.block(EFFECTS);
    if let Some(power) = power.filter(|_| state.step == Step::Actions && state.turn.abilities_used == 0) {
        out.add(unused + effect_case(power.deed), 1.0);
    }
}
