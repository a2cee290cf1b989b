//! What a seat may know, as numbers. `docs/observations.md` describes the parts.

use std::ops::Range;

use tablenaut_core::{Bag, Bounds, Game, Observation, Pile, Seat, Seats, up_to};
use tablenaut_effects::Who;

use crate::pack::cards::{CardType, Face, GroupId, Growth};
use crate::pack::effects::{Count, Deed, MOST_MARKERS, Script, Trigger};
use crate::rules::{Colonizers, Cue, MOST_POINTS, Offer, Position, Run, Stack, Stage, Status};

pub(crate) fn write(position: Position, seat: Seat, out: &mut Observation) {
    let Position { game, cards, state } = position;
    let players = game.players;
    let stage = match state.stage {
        Stage::Trade => 0,
        Stage::Event => 1,
        Stage::Respond(_) => 2,
        Stage::Assemble if seat == state.current => 4,
        Stage::Launch | Stage::Assemble => 3,
        Stage::Settle(_) => 5,
        Stage::Discard => 6,
        Stage::Over { .. } => 7,
        Stage::Run(_) => 8,
    };
    out.seat("seat", players, seat);
    out.seat("current", players, state.current);
    out.number("round", position.round(), || 1..=game.variants.rounds as i32);
    out.flags("stage", 8 + usize::from(cards.asks_questions), [stage]);
    let settler = if let Stage::Settle(settler) = state.stage { Some(settler) } else { None };
    out.seat("settling", players, settler);
    out.numbers("played", [state.events_played, state.growth_played.into()], || {
        [0..=most_events(game), 0..=1]
    });
    out.cards("picked", cards, state.picked_by(seat));
    for holder in game.seats().iter() {
        out.cards("hand", cards, state.hands.known(holder, Some(seat)));
        out.count("hand_size", state.hands.size(holder), || cards.all().len());
        let in_play = state.stacks_of(holder).flat_map(|stack| cards.indices(stack.cards()));
        out.tally("in_play", cards.cards().len(), in_play, |kind| cards.cards()[kind].copies());
        out.numbers("points", state.points[holder].by_source(), || point_bounds(game));
    }
    out.count("deck_size", state.deck.len(), || cards.all().len());
    out.row("deck_top", Pile::MAX_PEEK, cards, state.deck.known(Some(seat)));
    out.cards("discard", cards, state.discard);
    out.cards("last_discarded", cards, state.last_discarded);
    out.cards("discovered", cards, state.discovered);
    let launched: Bag = state.stacks.iter().map(|stack| stack.planet).collect();
    for planet in cards.every(CardType::Planet) {
        let find = || state.stacks.iter().enumerate().find(|(_, stack)| stack.planet == planet);
        write_stack(game, launched.has(planet).then(find).flatten(), out);
    }
    write_response(position, seat, out);
    write_market(position, seat, out);
    if cards.asks_questions {
        write_run(position, out);
    }
}

fn write_run(Position { game, cards, state }: Position, out: &mut Observation) {
    let run = if let Stage::Run(run) = state.stage { Some(run) } else { None };
    let (waiting, aimed) = match run.map(|run| run.cue) {
        Some(Cue::Trigger(_, waiting)) => (waiting, None),
        Some(Cue::Event { negations, aimed, .. }) => (negations, aimed),
        _ => (Bag::EMPTY, None),
    };
    out.card("effect", cards, run.map(|run| run.card));
    out.flags("effect_trigger", cards.triggered.len(), run.and_then(Run::trigger).map(|it| it as usize));
    for seat in [run.map(|run| run.user), run.map(Run::chooser), aimed] {
        out.seat("effect_seats", game.players, seat);
    }
    out.row("effect_planet", 1, cards, run.and_then(|run| run.target().planet()));
    out.cards("effect_cards", cards, waiting);
    let [line, done, last] = run.map_or([0; 3], |run| run.cursor.numbers());
    let to_discard = run.and_then(|run| run.discard).map_or(0, |(_, left)| left);
    out.numbers("effect_progress", [line, done, last, to_discard], || [u8::MAX; 4].map(up_to));
}

fn write_stack(game: &Colonizers, launched: Option<(usize, &Stack)>, out: &mut Observation) {
    let numbers = launched.map(|(order, stack)| {
        let (markers, rest) = match stack.status {
            Status::Mission { ship, distance, markers } => (markers, [Some(ship), Some(distance), None]),
            Status::Colony { growth } => (0, [None, None, growth]),
        };
        let place = |card: Option<_>| card.map_or(0, |card| game.cards.kinds.index(card) as u16 + 1);
        let [protection, extractor] = [stack.protection, stack.extractor].map(Some).map(place);
        let [ship, distance, growth] = rest.map(place);
        [order as u16 + 1, stack.is_colony().into(), markers, protection, extractor, ship, distance, growth]
    });
    out.numbers_if("stack", numbers, || stack_bounds(game));
}

/// Over all Growth cards, copies repeated.
fn sum_of_growth(game: &Colonizers, amount: fn(Growth) -> u8) -> i32 {
    let faces = game.cards.each(game.cards.all()).map(|card| game.cards.face(card));
    faces.map(|face| if let Face::Growth(growth) = face { amount(growth).into() } else { 0 }).sum()
}

/// The most that the steps of a script with some deed can add up to.
fn most_of(game: &Colonizers, script: &Script, is_wanted: fn(Deed) -> bool) -> i64 {
    let largest = |count| match count {
        Count::Colonies(_) | Count::ColoniesInPlay => game.variants.colonies_to_end as u16,
        Count::Missions | Count::Cards => game.cards.all().len() as u16,
        Count::Rivals => game.players as u16,
        Count::Points => u16::MAX,
    };
    let steps = script.steps().filter(|step| is_wanted(step.deed));
    // A step for others can come on any player's turn.
    steps
        .map(|step| {
            i64::from(step.most(largest)) * if step.who == Who::You { 1 } else { game.players as i64 }
        })
        .sum()
}

fn largest_event(game: &Colonizers, is_wanted: fn(Deed) -> bool) -> i64 {
    let events = game.cards.every(CardType::Event);
    events.map(|card| most_of(game, &game.cards[card].effect.main, is_wanted)).max().unwrap_or(0)
}

/// The most Events that one turn allows.
fn most_events(game: &Colonizers) -> i32 {
    (1 + sum_of_growth(game, |growth| growth.extra_events)).min(u8::MAX.into())
}

fn stack_bounds(game: &Colonizers) -> [Bounds; 8] {
    use CardType::{Distance, Extractor, Planet, Protection, Ship};
    let cards = &game.cards;

    let place =
        |card_type| up_to(cards.every(card_type).last().map_or(0, |card| cards.kinds.index(card) + 1));
    let highest = |card_type| cards.every(card_type).map(|card| cards.number(card).into()).fold(0, i32::max);
    // A Mission that has arrived settles in the same turn, so it overshoots by one turn's travel at most.
    let boost = largest_event(game, |deed| matches!(deed, Deed::Boost(_))).min(MOST_MARKERS.into()) as i32;
    let markers = highest(Distance) - 1 + highest(Ship) + most_events(game) * boost;
    let [protection, extractor, ship, distance, growth] =
        [Protection, Extractor, Ship, Distance, CardType::Growth].map(place);
    [up_to(cards.every(Planet).count()), 0..=1, 0..=markers, protection, extractor, ship, distance, growth]
}

/// Only the round cap limits most points, since Colonies can be destroyed and Events come round again.
fn point_bounds(game: &Colonizers) -> [Bounds; 5] {
    let cards = &game.cards;
    let rounds = game.variants.rounds as i32;
    let colonies = game.variants.colonies_to_end as i32;
    // One launch a turn.
    let launches = rounds * game.players as i32;
    let settlement = |extreme: fn(i32, i32) -> i32| {
        let part =
            |card_type| cards.every(card_type).map(|card| cards.points(card)).reduce(extreme).unwrap_or(0);
        extreme(0, [CardType::Planet, CardType::Protection, CardType::Extractor].map(part).iter().sum())
    };
    let bonus = sum_of_growth(game, |growth| growth.income.map_or(0, |(_, points)| points));
    let [lost, scored] =
        [|deed| deed == Deed::Lose, |deed| deed == Deed::Score].map(|is_wanted: fn(Deed) -> bool| {
            let growth = |trigger: Option<Trigger>| -> i64 {
                let effects =
                    cards.each(cards.of_type(CardType::Growth).cards()).map(|card| &cards[card].effect);
                let scripts =
                    effects.filter_map(|effect| trigger.map_or(Some(&effect.main), |it| effect.on(it)));
                scripts.map(|script| most_of(game, script, is_wanted)).sum()
            };
            let lasting = [Trigger::TurnStart, Trigger::Launch, Trigger::Settle].map(Some).map(growth);
            let sums = [
                i64::from(launches) * lasting.iter().sum::<i64>(),
                i64::from(rounds * most_events(game)) * largest_event(game, is_wanted),
                i64::from(rounds) * growth(None) + growth(Some(Trigger::Once)),
            ];
            sums.map(|sum| sum.min(MOST_POINTS.into()) as i32)
        });
    let income = rounds * colonies * (i32::from(game.numbers.colony_income) + bonus);
    [
        launches * settlement(i32::min)..=launches * settlement(i32::max),
        -lost[0]..=income + scored[0],
        -lost[1]..=scored[1],
        -lost[2]..=scored[2],
        up_to(cards.resources().count() * usize::from(game.numbers.majority_bonus)),
    ]
}

fn write_response(Position { game, cards, state }: Position, seat: Seat, out: &mut Observation) {
    let players = game.players;
    let pending = if let Stage::Respond(pending) = state.stage { Some(pending) } else { None };
    out.card("event", cards, pending.map(|it| it.card));
    out.seat("event_victim", players, pending.and_then(|it| state.victim(it.target)));
    out.row("event_planet", 1, cards, pending.and_then(|it| it.target.planet()));
    out.count("negations", pending.map_or(0, |it| it.negations.len()), || cards.negations.cards().len());
    out.seat("last_to_play", players, pending.map(|it| it.last));
    out.seats("yet_to_answer", players, pending.map_or(Seats::NONE, |it| it.waiting));
    out.row("own_answer", 1, cards, pending.and_then(|it| it.answers[seat]));
}

fn write_market(Position { game, cards, state }: Position, seat: Seat, out: &mut Observation) {
    let market = &state.market;
    let sent_by = |from| market.open().find(|&(proposer, _)| proposer == from).map(|(_, offer)| offer);
    for from in game.seats().iter() {
        out.seat("offered_to", game.players, sent_by(from).map(|offer| offer.to));
    }
    out.number("offers_begun", market.begun[seat], || up_to(game.numbers.offers_per_phase));
    out.seat("drafting_for", game.players, market.draft(seat).map(|draft| draft.to));
    let received = market.offer_to(seat);
    let offers = [market.draft(seat).or(sent_by(seat)), received].map(|it| it.copied().unwrap_or_default());
    let narrow = cards.groups.iter().take_while(|group| !group.is_wide).count();
    let write_groups = |out: &mut Observation, name, offer: &Offer, groups: Range<usize>| {
        // An offer may ask for as many cards as the other hand holds, whatever they are.
        let counts = groups.clone().map(|group| offer.asked_of(GroupId(group as u8)) as u8).enumerate();
        out.list(name, groups.len(), counts, |_| up_to(cards.all().len()));
    };
    for offer in &offers {
        out.cards("offer_gives", cards, offer.give);
        out.cards("offer_asks", cards, offer.ask);
        write_groups(out, "offer_asks_any", offer, 0..narrow);
        // Planets come first in the pack.
        out.flags("offer_stacks", cards.of_type(CardType::Planet).cards().len(), cards.indices(offer.stacks));
    }
    out.cards("paid", cards, received.map_or(Bag::EMPTY, |offer| offer.paid));
    // These come last, so that the other parts lie in the same places under every rules revision.
    for offer in &offers {
        write_groups(out, "offer_asks_wide", offer, narrow..cards.groups.len());
    }
}
