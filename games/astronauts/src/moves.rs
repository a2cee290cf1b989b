//! Moves, and their text and index forms.

use tablenaut_core::{Card, MoveList, Seat, Seats};

use crate::cards::Cards;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Move {
    End,
    /// Put a Populate on the vacant Base.
    Activate,
    /// Reinforce from the deck.
    Draw,
    /// Take a draft card.
    Take(Card),
    Sell(Card),
    Play(Card, Option<Seat>),
    Use(Card, Option<Seat>),
    /// Lay a blueprint down, perhaps with the help of a Bot.
    Build(Card, Option<Card>),
    Pay(Card),
    Keep(Card),
    Top(Card),
    Steal(Seat, Card),
    Recycle(Card),
    /// For a Base: one that has a Populate on it.
    Destroy(Card),
    DestroyVacant(Card),
    Discard(Card),
}

impl Move {
    pub(crate) fn text(self, cards: &Cards) -> String {
        let with = |verb: &str, card| format!("{verb} {}", cards.id(card));
        match self {
            Move::End => "end".into(),
            Move::Activate => "activate".into(),
            Move::Draw => "draw".into(),
            Move::Take(card) => with("take", card),
            Move::Sell(card) => with("sell", card),
            Move::Play(card, None) => with("play", card),
            Move::Play(card, Some(seat)) => format!("{} {seat}", with("play", card)),
            Move::Use(card, None) => with("use", card),
            Move::Use(card, Some(seat)) => format!("{} {seat}", with("use", card)),
            Move::Build(card, None) => with("build", card),
            Move::Build(card, Some(bot)) => format!("{} {}", with("build", card), with("with", bot)),
            Move::Pay(card) => with("pay", card),
            Move::Keep(card) => with("keep", card),
            Move::Top(card) => with("top", card),
            Move::Steal(seat, card) => format!("{} {seat}", with("steal", card)),
            Move::Recycle(card) => with("recycle", card),
            Move::Destroy(card) => with("destroy", card),
            Move::DestroyVacant(card) => with("destroy vacant", card),
            Move::Discard(card) => with("discard", card),
        }
    }

    /// Reads any card in any place, so that a move that makes no sense is refused with a rule.
    pub(crate) fn parse(text: &str, cards: &Cards) -> Option<Move> {
        let card = |id| cards.kinds.find(id);
        let seat = |number: &str| number.parse().ok().map(Seat);
        Some(match text.split_whitespace().collect::<Vec<_>>()[..] {
            ["end"] => Move::End,
            ["activate"] => Move::Activate,
            ["draw"] => Move::Draw,
            ["take", id] => Move::Take(card(id)?),
            ["sell", id] => Move::Sell(card(id)?),
            ["play", id] => Move::Play(card(id)?, None),
            ["play", id, on] => Move::Play(card(id)?, Some(seat(on)?)),
            ["use", id] => Move::Use(card(id)?, None),
            ["use", id, on] => Move::Use(card(id)?, Some(seat(on)?)),
            ["build", id] => Move::Build(card(id)?, None),
            ["build", id, "with", bot] => Move::Build(card(id)?, Some(card(bot)?)),
            ["pay", id] => Move::Pay(card(id)?),
            ["keep", id] => Move::Keep(card(id)?),
            ["top", id] => Move::Top(card(id)?),
            ["steal", id, from] => Move::Steal(seat(from)?, card(id)?),
            ["recycle", id] => Move::Recycle(card(id)?),
            ["destroy", id] => Move::Destroy(card(id)?),
            ["destroy", "vacant", id] => Move::DestroyVacant(card(id)?),
            ["discard", id] => Move::Discard(card(id)?),
            _ => return None,
        })
    }
}

pub(crate) fn every_move(cards: &Cards, players: usize) -> MoveList<Move> {
    let seats = || Seats::all(players).iter();
    let aims = |card: Card| {
        let effect = cards[card].power.effect;
        seats().map(Some).chain([None]).filter(move |aim| aim.is_some() == effect.is_aimed())
    };
    let mut moves = vec![Move::End, Move::Activate, Move::Draw];
    for &card in cards.kinds.cards() {
        moves.extend([Move::Take(card), Move::Destroy(card), Move::Discard(card)]);
        moves.extend(seats().map(|seat| Move::Steal(seat, card)));
    }
    moves.extend(
        cards.each_of(cards.supplies).flat_map(|card| [Move::Pay, Move::Keep, Move::Top].map(|mv| mv(card))),
    );
    moves.extend(cards.each_of(cards.sellable).map(Move::Sell));
    moves.extend(cards.each_of(cards.recyclable).map(Move::Recycle));
    moves.extend(cards.each_of(cards.bases).map(Move::DestroyVacant));
    moves.extend(
        cards.each_of(cards.playable).flat_map(|card| aims(card).map(move |aim| Move::Play(card, aim))),
    );
    moves
        .extend(cards.each_of(cards.usable).flat_map(|card| aims(card).map(move |aim| Move::Use(card, aim))));
    for card in cards.each_of(cards.blueprints) {
        moves.extend(cards.each_of(cards.bots).map(Some).chain([None]).map(|bot| Move::Build(card, bot)));
    }
    moves.into()
}
