//! Everyone holds three ships in secret. In each round all send one, in turn. The first of the most powerful
//! ships scores the power of them all, and its owner leads the next round. The most points win.

use std::cmp::Reverse;
use std::mem::take;

use borsh::{BorshDeserialize, BorshSerialize};
use serde::Serialize;
use tablenaut_core::{
    Audience, Bag, Card, Chance, Due, Game, Hands, Log, Name, Notation, Outcome, Pile, Reach, Seat, Seats,
    Vocabulary,
};
use ts_rs::TS;

use crate::pack::Fleet;

pub(crate) const MAX_PLAYERS: usize = 4;
pub(crate) const HAND: usize = 3;
pub(crate) const CARDS_NEEDED: usize = HAND * MAX_PLAYERS;

/// What never changes in a game.
pub struct Salvage {
    pub(crate) players: usize,
    pub(crate) fleet: Fleet,
    pub(crate) notation: Notation<Move>,
}

/// What changes, secrets included. It has no `Vec` or `String`, since a search copies it very often.
#[derive(Clone, Debug, Default, PartialEq, BorshSerialize, BorshDeserialize)]
pub struct State {
    pub(crate) hands: Hands<MAX_PLAYERS>,
    pub(crate) deck: Pile,
    /// By seat. A round's ships lie there until the next round begins.
    pub(crate) sent: [Option<Card>; MAX_PLAYERS],
    pub(crate) scrapyard: Bag,
    pub(crate) scores: [i32; MAX_PLAYERS],
    pub(crate) current: Seat,
    /// How many ships have been sent.
    pub(crate) turn: u8,
    pub(crate) resigned: Seats,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Move {
    Send(Card),
}

#[derive(Debug, PartialEq, Serialize, TS)]
#[serde(tag = "is", rename_all = "snake_case")]
pub enum Event {
    Sent { seat: Seat, card: Name },
    Salvaged { seat: Seat, points: i32 },
}

impl Salvage {
    pub(crate) fn new(fleet: Fleet, players: usize) -> Salvage {
        let ships = Vocabulary::cards(&fleet.kinds);
        let notation = Notation::declare(|moves| moves.add("send SHIP", &ships, Move::Send));
        Salvage { players, fleet, notation }
    }
}

pub(crate) fn start(game: &Salvage, chance: &mut impl Chance, log: &mut impl Log<Event>) -> State {
    let kinds = &game.fleet.kinds;
    let mut state = State { deck: Pile::shuffled(kinds.all()), ..State::default() };
    for seat in game.seats().iter().flat_map(|seat| [seat; HAND]) {
        state.hands.draw(seat, &mut state.deck, kinds, chance, log).expect("a pack fills all hands");
    }
    state
}

/// Nobody is due once the hands are empty, which ends the game.
pub(crate) fn due(state: &State) -> Due {
    if state.hands.size(state.current) == 0 { Due::default() } else { Due::only(state.current) }
}

pub(crate) fn list_moves(game: &Salvage, state: &State, seat: Seat, out: &mut Vec<Move>) {
    out.extend(game.fleet.kinds.distinct(state.hands.of(seat)).map(Move::Send));
}

pub(crate) fn play(
    game: &Salvage,
    state: &mut State,
    seat: Seat,
    mv: Move,
    log: &mut impl Log<Event>,
) -> Reach {
    let Move::Send(card) = mv;
    if all_have_sent(game, state) {
        take(&mut state.sent).into_iter().flatten().for_each(|old| state.scrapyard.add(old));
    }
    state.hands.remove(seat, card, Audience::EVERYONE);
    state.sent[seat] = Some(card);
    state.current = seat.next(game.players);
    state.turn += 1;
    log.announce(|| Event::Sent { seat, card: game.fleet.kinds.id(card).clone() });
    if !all_have_sent(game, state) {
        return Reach::Public;
    }
    score_round(game, state, log);
    Reach::Final
}

fn all_have_sent(game: &Salvage, state: &State) -> bool {
    state.sent[..game.players].iter().all(Option::is_some)
}

/// The turn has come round to the leader, so seats are compared in the order in which they sent.
fn score_round(game: &Salvage, state: &mut State, log: &mut impl Log<Event>) {
    let power = |seat: Seat| state.sent[seat].map_or(0, |card| game.fleet.ship(card).power);
    let in_order = || state.current.clockwise(game.players);
    // Of equals, `min_by_key` gives the first.
    let winner = in_order().min_by_key(|&seat| Reverse(power(seat))).expect("a game has players");
    let points = in_order().map(power).sum();
    state.current = winner;
    state.scores[winner] += points;
    log.announce(|| Event::Salvaged { seat: winner, points });
}

pub(crate) fn outcome(game: &Salvage, state: &State) -> Option<Outcome> {
    let winners = game.seats().except(state.resigned).best_by(|seat| state.scores[seat]);
    due(state).must.is_empty().then_some(Outcome { winners, unfinished: false })
}

/// The only secrets are the other hands and the deck.
pub(crate) fn resample(game: &Salvage, state: &State, seat: Seat, chance: &mut impl Chance) -> State {
    let mut world = state.clone();
    world.hands.resample(seat, &mut world.deck, &game.fleet.kinds, chance);
    world
}

/// Every card is in exactly one place.
pub(crate) fn audit(game: &Salvage, state: &State) -> Result<(), String> {
    let mut places = vec![state.deck.cards(), state.scrapyard, state.sent.into_iter().flatten().collect()];
    places.extend(game.seats().iter().map(|seat| state.hands.of(seat)));
    game.fleet.kinds.account_for(&places)
}
