//! Item and Plan cards: who can use them and the special abilities, and setting them going.

use tablenaut_core::{Card, Chance, Log, Seat, Seats};

use super::crew::Member;
use super::events::Event;
use super::game::Exoplanet;
use super::game_end::is_last_call;
use super::moves::{Move, Target};
use super::play::Play;
use super::run::{Origin, Run};
use super::state::{Pending, State};
use crate::pack::{Deed, DesignSet, MAX_CREW, Power, Which};

/// Cards that draw each other could otherwise keep one turn going for ever.
pub(crate) const MAX_CARDS_USED: u8 = 20;

/// As many members as a full crew has, so that loops have a fixed length. Absent ones have empty hands.
#[inline]
fn all_members() -> impl Iterator<Item = Member> {
    (0..MAX_CREW as u8).map(Member)
}

/// The seats that could use one of these cards.
#[inline]
pub(crate) fn holders(game: &Exoplanet, state: &State, cards: DesignSet) -> Seats {
    let mut seats = Seats::NONE;
    for member in all_members() {
        let holds = !usable(game, state, member).only(cards).is_empty();
        seats = std::hint::select_unpredictable(holds, seats.with(game.seat_of(member)), seats);
    }
    seats
}

/// The cards that the members who pass a test could use.
#[inline]
pub(crate) fn held(game: &Exoplanet, state: &State, test: impl Fn(Member) -> bool) -> DesignSet {
    all_members()
        .map(|member| usable(game, state, member).when(test(member)))
        .fold(DesignSet::default(), DesignSet::or)
}

/// A member's Plans, and on their own turn their Items too.
#[inline]
pub(super) fn usable(game: &Exoplanet, state: &State, member: Member) -> DesignSet {
    let sets = &game.cards.sets;
    state[member].hand.designs().only(if member == state.current { sets.usable } else { sets.plans })
}

/// The members whose cards a seat can use now, in turn order from the current one.
#[inline]
pub(crate) fn users(game: &Exoplanet, state: &State, seat: Seat) -> impl Iterator<Item = Member> {
    let only = state.chooser();
    let in_order = std::iter::once(state.current).chain(game.mates(state.current));
    in_order.filter(move |&member| game.seat_of(member) == seat && only.is_none_or(|only| only == member))
}

pub(crate) fn user_of(game: &Exoplanet, state: &State, seat: Seat, card: Card) -> Option<Member> {
    users(game, state, seat)
        .find(|&member| usable(game, state, member).each(&game.cards.player).any(|each| each == card))
}

/// The card whose effect a move uses, and its target.
#[inline]
pub(crate) fn origin_of(state: &State, mv: Move) -> Option<(Origin, Target)> {
    match mv {
        Move::Ability(target) => Some((Origin::Character(state.actor().character), target)),
        Move::Use(card, target) => Some((Origin::Player(card), target)),
        _ => None,
    }
}

pub(crate) fn power_of(game: &Exoplanet, state: &State, mv: Move) -> Option<(Power, Target)> {
    match mv {
        Move::Ability(target) => Some((game.cards.characters[state.actor().character].power?, target)),
        Move::Use(card, target) => Some((game.cards.player[card].power()?, target)),
        _ => None,
    }
}

/// Whether a seat can pay for one of its cards or, with `None`, for the current player's ability.
#[inline]
pub(crate) fn can_pay(game: &Exoplanet, state: &State, seat: Seat, card: Option<Card>, power: Power) -> bool {
    power.cost.is_none_or(|cost| has_the_means(game, state, seat, card, cost))
}

#[inline]
fn has_the_means(game: &Exoplanet, state: &State, seat: Seat, card: Option<Card>, cost: (Deed, u8)) -> bool {
    match cost {
        (Deed::Drain(Which::One(resource)), amount) => state.supply[resource] as u8 >= amount,
        (_, cards) => {
            let user = card.and_then(|card| user_of(game, state, seat, card)).unwrap_or(state.current);
            state[user].hand.size() >= cards + u8::from(card.is_some())
        }
    }
}

impl<C: Chance, L: Log<Event>> Play<'_, C, L> {
    pub(super) fn use_ability(&mut self, target: Target) {
        let member = self.state.current;
        self.spend(1);
        self.state.turn.abilities_used = self.state.turn.abilities_used.saturating_add(1);
        self.log.announce(|| Event::Ability { member });
        self.state.run = Some(Run::new(Origin::Character(self.state.actor().character), member, target));
    }

    /// Ruling 13: it costs no action. Ruling 15: it can stand in for a discard to the hand limit.
    pub(super) fn use_card(&mut self, seat: Seat, card: Card, target: Target) {
        let cards = &self.game.cards.player;
        let Some(member) = user_of(self.game, self.state, seat, card) else { return };
        self.state.pending = Pending::Nothing;
        self.state.turn.cards_used += 1;
        if is_last_call(self.game, self.state) {
            // Whoever has passed may hold the other half of a rescue.
            self.state.passed = Seats::NONE;
        }
        self.discard(member, card);
        self.log.announce(|| Event::Used { member, card: cards.id(card) });
        self.state.run = Some(Run::new(Origin::Player(card), member, target));
    }
}
