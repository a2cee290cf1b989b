//! The station as the net sees it: what each delivery would cost, and who could pay. No feature names a space,
//! so any boards read alike.

use arrayvec::ArrayVec;
use tablenaut_bots::Features;
use tablenaut_core::{Bag, Game, Seat};

use super::hand_odds::HandOdds;
use super::prices::{Crew, Price, Rings, Route, Sight};
use crate::pack::{COUNTS, MAX_BOARDS, MAX_PLAYERS, Power, Spaces};
use crate::rules::{AstroJam, Stage, State};

/// What a Robot Action, and a card that clears a space, are worth in Astronaut Actions.
const ROBOT: f32 = 0.6;
const CLEARING: f32 = 0.6;
/// Costs are capped at this.
const DEAREST: f32 = 7.0;

/// One way for a player to score.
#[derive(Clone, Copy)]
struct Prospect {
    price: Price,
    /// The chance that its player can clear the spaces that it needs.
    clearing: f32,
    /// In Astronaut Actions.
    cost: f32,
}

impl Prospect {
    fn new(price: Price, [crates, rivals]: [usize; 2], hand: &HandOdds) -> Prospect {
        let ways = (0..).zip(price.ways()).filter(|&(_, robots)| robots < COUNTS);
        let cards = ways.map(|(held, robots)| held as f32 + ROBOT * robots as f32).fold(DEAREST, f32::min);
        let clearing = std::iter::repeat_n(hand.clearing[0], crates)
            .chain(std::iter::repeat_n(hand.clearing[1], rivals))
            .product();
        Prospect { price, clearing, cost: (cards + CLEARING * (crates + rivals) as f32).min(DEAREST) }
    }
}

/// By objective: without its Condition, and with it.
type Prospects = [ArrayVec<Prospect, MAX_BOARDS>; 2];

/// Writes the features, and returns the seat's lead over its best rival.
pub(crate) fn evaluate(game: &AstroJam, state: &State, seat: Seat, out: &mut Features) -> f32 {
    // Of equal rivals, the next to play is taken.
    let rival = game.rivals(seat).min_by_key(|&rival| -game.score(state, rival)).expect("a seat has rivals");
    let lead = (game.score(state, seat) - game.score(state, rival)) as f32;
    let turns = usize::from(is_to_play(game, state, seat)) + 2 * usize::from(is_to_play(game, state, rival));
    let [own_need, their_need] = [seat, rival]
        .map(|each| (i32::from(game.numbers.goal) - game.score(state, each) + 1).clamp(0, 6) as usize);
    out.section("score");
    out.case(game.players - 2, 3);
    out.case(turns + 4 * usize::from(game.is_last_round(state)), 8);
    out.case((turns * 7 + own_need) * 7 + their_need, 4 * 7 * 7);
    out.case(own_need, 7);
    out.case(their_need, 7);
    out.case(if state.current == seat { 1 + usize::from(state.stage == Stage::Act) } else { 0 }, 3);
    out.scale(lead + 4.0, 9);

    out.section("hand");
    let hand = state.hands.of(seat);
    let to_draw = usize::from(state.owed[seat]);
    let sizes = [hand.len() + to_draw, state.hands.size(rival)].map(|size| size as f32);
    sizes.into_iter().for_each(|size| out.amount(size / 4.0 - 1.5));
    out.scale(sizes[0] - sizes[1] + 6.0, 13);
    out.amount(to_draw as f32 / 3.0);
    for held in Power::ALL.map(|power| game.cards.count(hand, power)) {
        out.amount(held as f32 / 2.0);
        out.flag(held == 0);
    }
    let strongest = game.cards.kinds.distinct(hand).map(|card| game.cards.face(card).strength).max();
    out.case(strongest.unwrap_or(0).into(), 5);

    let others = game.rivals(seat).filter(|&other| other != rival);
    let seats: ArrayVec<Seat, MAX_PLAYERS> = [seat, rival].into_iter().chain(others).collect();
    let odds = |&each: &Seat| {
        let (known, unknown) =
            if each == seat { (hand, to_draw) } else { (Bag::EMPTY, state.hands.size(each)) };
        HandOdds::new(&game.cards, &game.odds, known, unknown)
    };
    describe_station(game, state, &seats, &seats.iter().map(odds).collect::<ArrayVec<_, MAX_PLAYERS>>(), out);
    lead
}

/// Whether a seat can still deliver in this round.
fn is_to_play(game: &AstroJam, state: &State, seat: Seat) -> bool {
    let [place, now] = [seat, state.current].map(|seat| state.place_in_round(seat, game.players));
    place > now || place == now && state.stage == Stage::Act
}

/// `seats` begin with the one whose view it is, and its best rival.
fn describe_station(game: &AstroJam, state: &State, seats: &[Seat], hands: &[HandOdds], out: &mut Features) {
    out.section("station");
    let floor = &state.floor;
    let sight = Sight::new(&state.station, game.boards.spaces(), &state.floor);
    let crews = Crew::all(&sight, floor, seats);
    let destinations: ArrayVec<Option<Rings>, MAX_BOARDS> =
        game.boards.list.iter().map(|board| board.destination.map(|space| sight.rings(space))).collect();
    let is_acting = |seat| seat == state.current && state.stage == Stage::Act;

    let mut prospects: [Prospects; MAX_PLAYERS] = Default::default();
    for (board, objective) in state.objectives.iter() {
        let Some(destination) = &destinations[board.index()] else { continue };
        let Some(place) = floor.place_of(objective.task) else { continue };
        let route = Route::new(&sight, place, destination);
        let named = objective.condition.and_then(|board| destinations[board.index()].as_ref());
        for (side, &seat) in seats.iter().enumerate() {
            let prospect = |price, needed: Spaces| {
                let in_the_way = [floor.crates, floor.astronauts() - floor.team(seat)];
                Prospect::new(price, in_the_way.map(|pieces| (pieces & needed).len()), &hands[side])
            };
            let prices = route.prices(&crews[side]);
            let ends = [place, destination.centre].into_iter().collect();
            prospects[side][0].push(prospect(prices[0], ends));
            prospects[side][1].extend(named.map(|named| {
                if is_acting(seat) && state.visits.meet(game, objective) {
                    return prospect(prices[0], ends);
                }
                let price = route.with_visit(prices, named.centre, crews[side].visit(named));
                prospect(price, ends | Spaces::only(named.centre))
            }));
        }
    }

    out.case(game.boards.destinations.len() - state.objectives.iter().count(), 3);
    let chances: ArrayVec<[f32; 2], MAX_PLAYERS> = prospects
        .iter()
        .zip(hands)
        .map(|(ways, hand)| ways.each_ref().map(|ways| chance_to_pay(ways, hand)))
        .collect();
    // Whoever delivers first takes an objective away from the other.
    for moves_first in [false, true] {
        for side in 0..2 {
            let is_now = moves_first == is_acting(seats[0]);
            prospects[side]
                .iter()
                .zip(chances[side])
                .for_each(|(ways, chance)| describe_prospects(ways, chance, is_now, out));
        }
    }
    // What counts for the objectives that are yet to be drawn.
    for crew in &crews[..2] {
        let within = |moves: usize| crew.astronauts().map(|pawn| pawn.stops[moves]).collect::<Spaces>();
        for goals in [game.boards.destinations, floor.item_spaces()] {
            (0..3).for_each(|moves| out.amount((within(moves) & goals).len() as f32 / 2.0));
        }
        out.flag(crew.astronauts().count() < game.numbers.astronauts.into());
    }
    for goals in [game.boards.destinations, floor.item_spaces()] {
        out.amount((floor.robots & goals).len() as f32);
        out.amount((floor.crates & goals).len() as f32);
    }
    describe_race(game, state, seats, &chances, out);
}

/// Every player in the order of their next turns, with the `chances` of a delivery and of one with its Condition.
/// And how likely it is that nobody passes the seat before the round is over.
fn describe_race(game: &AstroJam, state: &State, seats: &[Seat], chances: &[[f32; 2]], out: &mut Features) {
    const NEEDS: usize = 6;
    out.section("race");
    let own = game.score(state, seats[0]);
    out.case(game.players - 1 - state.place_in_round(seats[0], game.players), MAX_PLAYERS);
    let next = if state.stage == Stage::Act { state.current } else { state.current.next(game.players) };
    let first = out.block(MAX_PLAYERS * 2 * NEEDS * 4);
    let ties = out.block(2 * 7);
    let mut stays_ahead = 1.0;
    for (&seat, &[any, both]) in seats.iter().zip(chances).skip(1) {
        let score = game.score(state, seat);
        let need = (i32::from(game.numbers.goal) - score).clamp(0, NEEDS as i32 - 1) as usize;
        let order = (seat.index() + game.players - next.index()) % game.players;
        let is_to_play = is_to_play(game, state, seat);
        let place = first + ((order * 2 + usize::from(is_to_play)) * NEEDS + need) * 4;
        let cards = state.hands.size(seat) as f32;
        (place..).zip([1.0, any, both, cards / 10.0]).for_each(|(place, amount)| out.add(place, amount));
        let own_cards = (state.hands.size(seats[0]) + usize::from(state.owed[seats[0]])) as f32;
        if score == own || is_to_play && score < own && score + 2 >= own {
            out.add_on_scale(ties + 7 * usize::from(is_to_play), (own_cards - cards) / 1.5 + 3.0, 7);
        }
        let [any, both] = if is_to_play { [any, both] } else { [0.0; 2] };
        let passes = |gain: i32| f32::from((score + gain - own).signum() as i8 + 1) / 2.0;
        stays_ahead *= 1.0 - ((1.0 - any) * passes(0) + (any - both) * passes(1) + both * passes(2));
    }
    let by_round = out.block(2 * 5);
    out.add_on_scale(by_round + 5 * usize::from(game.is_last_round(state)), 4.0 * stays_ahead, 5);
}

/// The chance of paying for any of them.
fn chance_to_pay(prospects: &[Prospect], hand: &HandOdds) -> f32 {
    let sure = prospects
        .iter()
        .filter(|way| way.clearing == 1.0)
        .fold(Price::default(), |all, way| all.or(way.price));
    let base = hand.chance_to_pay(sure);
    let gain = |way: &Prospect| way.clearing * (hand.chance_to_pay(sure.or(way.price)) - base);
    base + prospects.iter().filter(|way| way.clearing < 1.0).map(gain).fold(0.0, f32::max)
}

/// That chance, and the costs of the two cheapest. Its places stay empty unless `is_now`.
fn describe_prospects(prospects: &[Prospect], chance: f32, is_now: bool, out: &mut Features) {
    const MARKS: usize = DEAREST as usize + 1;
    if !is_now {
        out.block(4 + 2 * MARKS + 1);
        return;
    }
    out.scale(3.0 * chance, 4);
    let cheapest =
        |[first, second]: [f32; 2], way: &Prospect| [first.min(way.cost), second.min(first.max(way.cost))];
    prospects.iter().fold([DEAREST; 2], cheapest).into_iter().for_each(|cost| out.scale(cost, MARKS));
    out.amount(prospects.iter().map(|way| DEAREST - way.cost).sum::<f32>() / 10.0);
}
