//! How the searching bots are tuned, and which moves and offers they consider.

use arrayvec::ArrayVec;
use tablenaut_bots::{SearchSettings, TrainingSetup};
use tablenaut_core::{Audience, Bag, Game, Seat};

use super::prospects::Prospects;
use crate::pack::cards::{Cards, MAX_PLANETS};
use crate::rules::{Appraisal, Deal, Move, Plan, Position, Run, Stage, State, Target, Want};

/// How many of the cards that a hand would miss least are tried as discards.
const DISCARDS: usize = 4;
/// Only for the last so many cards of a payment is every choice tried, since their orders multiply.
const OPEN_PAYMENTS: usize = 2;
/// How many cards that would further a Mission are considered as things to ask for.
const WANTS: usize = 6;
/// No card that is appraised at this much or more is offered.
const TOO_DEAR: i32 = 28;
/// The most cards that an offer gives.
const HIGHEST_PRICE: usize = 3;

pub(crate) const SETTINGS: SearchSettings = SearchSettings {
    has_true_points: true,
    win: 200.0,
    unit: 60.0,
    slack: 6.0,
    width: 1,
    worlds: 2,
    trust: 16.0,
    alertness: 0.5,
    share: 0.5,
    presses_on_from: Some(0.99),
};

pub(crate) fn training_setups() -> Vec<TrainingSetup> {
    let tables = [2, 2, 3, 2, 2, 4].map(|players| (players, "rounds=150".into())).into();
    vec![TrainingSetup { name: "empire".into(), warm_up: 6_000, games: 60_000, uses: 1, lambda: 0.8, tables }]
}

pub(crate) fn is_quiet(state: &State, seat: Seat) -> bool {
    let is_calm = state.market.addressees.is_empty() && state.market.draft(seat).is_none();
    is_calm && !matches!(state.stage, Stage::Respond(_) | Stage::Run(_) | Stage::Assemble | Stage::Settle(_))
}

/// Takes back the draws that begin the next turn.
pub(crate) fn rewind_luck(cards: &Cards, before: &State, mv: Move, after: &mut State) -> bool {
    let mut spent = before.picked;
    match mv {
        _ if after.turn == before.turn || matches!(after.stage, Stage::Over { .. }) => return false,
        _ if matches!(before.stage, Stage::Run(_)) => return false,
        Move::Discard(card) | Move::Add(card) => spent.add(card),
        Move::End | Move::Settle(_) => {}
        _ => return false,
    }
    after.hands = before.hands.clone();
    after.hands.remove_all(before.current, spent, Audience::EVERYONE, cards);
    after.stage = Stage::Discard;
    true
}

pub(crate) fn shortlist(position: Position, seat: Seat, moves: &mut Vec<Move>) {
    let Position { cards, state, .. } = position;
    let hand = cards.minus(state.hands.of(seat), state.picked.common(state.hands.of(seat)));
    if matches!(state.stage, Stage::Discard | Stage::Run(Run { discard: Some(_), .. })) {
        let appraisal = Appraisal::new(cards, hand);
        moves.sort_by_cached_key(|&mv| if let Move::Discard(card) = mv { appraisal.worth(card) } else { 0 });
        return moves.truncate(DISCARDS);
    }
    if let Stage::Respond(pending) = state.stage
        && position.why_idle(pending.card, pending.target).is_some()
    {
        return moves.retain(|&mv| mv == Move::Pass);
    }
    if let Some(offer) = state.market.offer_to(seat)
        && offer.cards_asked() - offer.ask.len() - offer.paid.len() > OPEN_PAYMENTS
        && let Some(group) = offer.next_unpaid(cards)
    {
        let rest = offer.unpromised(cards, hand);
        let cheapest = Appraisal::new(cards, rest).cheapest(rest.only(cards[group].cards));
        moves.retain(|&mv| !matches!(mv, Move::Trade(Deal::Pay(card)) if Some(card) != cheapest));
    }
    // An offer costs nothing, so it comes first. The search would miss its small gain among the other moves.
    if best_offer(position, seat).is_some() {
        return moves.clear();
    }
    // A rival who asks for a Mission or a Colony may know more than the bot, so none is sold for cards alone.
    let sells_out = state.market.offer_to(seat).is_some_and(|offer| {
        let moved = || state.stacks.iter().filter(|stack| offer.stacks.has(stack.planet));
        2 * moved().filter(|stack| stack.owner == seat).count() > moved().count()
    });
    moves.retain(|&mv| match mv {
        Move::Trade(Deal::Decline | Deal::Cancel) => true,
        Move::Trade(Deal::Pay(_) | Deal::Accept) => !sells_out,
        Move::Trade(_) => false,
        Move::Play(card, target @ Target::Stack(_)) => {
            cards.face(card).helps_its_target() == (state.victim(target) == Some(seat))
        }
        _ => true,
    });
}

/// Adds the best offer, once for each rival.
pub(crate) fn plan_offers(position: Position, seat: Seat, plans: &mut Vec<Vec<Move>>) {
    let Position { game, cards, state } = position;
    let Some((want, price)) = best_offer(position, seat) else { return };
    let is_seen_with_it = |rival| !state.hands.known(rival, Some(seat)).common(want.cards(cards)).is_empty();
    // Out of its turn, it asks only for a card that it has seen.
    let is_asked = |&rival: &Seat| {
        if state.current == seat { state.hands.size(rival) > 0 } else { is_seen_with_it(rival) }
    };
    for rival in game.rivals(seat).filter(is_asked) {
        let terms = [Deal::Offer(rival), Deal::Ask(want)].into_iter();
        let terms = terms.chain(cards.each(price).map(Deal::Give));
        plans.push(terms.chain([Deal::Send]).map(Move::Trade).collect());
    }
}

/// The card that does most for the hand and that a rival is likely to hold, and the spare cards to pay for it.
/// Only one offer is made a turn, so that people are not pestered, and in a rival's turn only for a Mission's last card.
fn best_offer(position: Position, seat: Seat) -> Option<(Want, Bag)> {
    let Position { game, cards, state } = position;
    let can_offer = state.stage == Stage::Trade && state.market.begun[seat] == 0;
    let is_on_turn = state.current == seat;
    let has_seen_a_card = || game.rivals(seat).any(|rival| !state.hands.known(rival, Some(seat)).is_empty());
    if !can_offer
        || !(is_on_turn || has_seen_a_card())
        || !is_quiet(state, seat)
        || game.numbers.offers_per_phase == 0
    {
        return None;
    }
    let hand = state.hands.of(seat);
    let mut near: ArrayVec<Plan, MAX_PLANETS> = position
        .all_plans(hand)
        .filter(|plan| (1..=1 + usize::from(is_on_turn)).contains(&plan.missing()))
        .collect();
    near.sort_by_key(|plan| plan.rank(cards));
    let prospects = near.first().map(|_| Prospects::new(position, seat))?;
    let shown =
        game.rivals(seat).map(|rival| state.hands.known(rival, Some(seat))).fold(Bag::EMPTY, Bag::either);
    let promise = prospects.missions(hand);
    let hope = |(plan, want): (&Plan, Want)| {
        let [unseen, seen] = [prospects.unseen(), shown].map(|place| place.common(want.cards(cards)));
        let card = cards.first(seen.either(unseen))?;
        let hits = 0.06 * unseen.len() as f32 + seen.len() as f32;
        let gain = prospects.missions(hand.either(Bag::of(card))) - promise;
        Some((gain * hits / (1.0 + hits), *plan, want))
    };
    let wants = near.iter().flat_map(|plan| plan.wants(cards).map(move |want| (plan, want)));
    let (_, plan, want) = wants.take(WANTS).filter_map(hope).max_by(|a, b| a.0.total_cmp(&b.0))?;

    let mut spare = cards.minus(hand, plan.held().collect());
    let mut price = Bag::EMPTY;
    while price.len() < (position.excess(seat) + 1).min(HIGHEST_PRICE) {
        let appraisal = Appraisal::new(cards, cards.minus(hand, price));
        let Some(card) = appraisal.cheapest(spare).filter(|&card| appraisal.worth(card) < TOO_DEAR) else {
            break;
        };
        spare.remove(card);
        price.add(card);
    }
    (!price.is_empty()).then_some((want, price))
}
