//! Moves, and how they are written.

use borsh::{BorshDeserialize, BorshSerialize};
use tablenaut_core::{Bag, Card, Notation, Seat, Vocabulary};

use crate::pack::cards::{Aim, CardType, Cards, GroupId};

/// Move indices follow the order of the variants and must not change, so add new ones last, in [`Deal`] too.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Move {
    /// Pass whatever is left of the Trade, Event and Launch Phases.
    End,
    /// Play an Event or Growth card.
    Play(Card, Target),
    /// Let an Event go by.
    Pass,
    Negate(Card),
    /// Begin a Mission with its Planet.
    Launch(Card),
    /// Add the next card to it: Protection, Extractor, Ship, Distance.
    Add(Card),
    Settle(Card),
    Discard(Card),
    Trade(Deal),
    /// Play an Event for which there is no target.
    PlayUnaimed(Card),
    /// Option 1 or 2 of a card.
    Choose(u8),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, BorshSerialize, BorshDeserialize)]
pub enum Target {
    Nothing,
    Rival(Seat),
    /// A Mission or Colony, by its Planet.
    Stack(Card),
}

impl Target {
    pub(crate) fn rival(self) -> Option<Seat> {
        if let Target::Rival(seat) = self { Some(seat) } else { None }
    }

    pub(crate) fn planet(self) -> Option<Card> {
        if let Target::Stack(planet) = self { Some(planet) } else { None }
    }
}

/// A step in making or answering an offer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Deal {
    Offer(Seat),
    Give(Card),
    GiveStack(Card),
    Ask(Want),
    AskStack(Card),
    Send,
    Cancel,
    Withdraw,
    /// Choose the card for an "any …" that the offer asks for.
    Pay(Card),
    Accept,
    Decline,
    /// As [`Want::Any`], for a wide group.
    AskWide(GroupId),
}

impl Deal {
    fn ask_any(cards: &Cards, group: GroupId) -> Deal {
        if cards[group].is_wide { Deal::AskWide(group) } else { Deal::Ask(Want::Any(group)) }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Want {
    Card(Card),
    Any(GroupId),
}

impl Want {
    /// The cards of which any one would do.
    pub(crate) fn cards(self, cards: &Cards) -> Bag {
        match self {
            Want::Card(card) => Bag::of(card),
            Want::Any(group) => cards[group].cards.cards(),
        }
    }
}

/// Every group and then every card, each in the order of the pack.
pub(super) fn every_ask(cards: &Cards) -> Vec<Move> {
    let by_name = cards.map(|card| Deal::Ask(Want::Card(card)));
    cards.group_ids().map(|group| Deal::ask_any(cards, group)).chain(by_name).map(Move::Trade).collect()
}

pub(super) fn notation(cards: &Cards, players: usize, idle_events: bool) -> Notation<Move> {
    let any = Vocabulary::cards(cards);
    let planets = any.listing(|card| cards.of_type(CardType::Planet).has(card));
    let seats = Vocabulary::seats(players);
    let aimed_at = |aim| any.listing(|card| cards.playable.has(card) && cards.face(card).aim() == aim);
    let unaimed = cards.distinct(cards.all()).filter(|&card| cards.face(card).can_lack_a_target());
    let unaimed = Vocabulary::of(unaimed, |card| cards.id(card)).listing(|_| idle_events);
    let parts = any.listing(|card| CardType::MISSION[1..].contains(&cards.face(card).card_type()));
    let groups = cards.group_ids().map(|group| (group, Deal::ask_any(cards, group)));
    let groups = Vocabulary::of(groups, |(group, _)| &cards[group].id).map(|(_, ask)| ask);
    let play = |(card, target)| Move::Play(card, target);

    Notation::declare(|moves| {
        moves.plain("end", Move::End);
        moves.add("play CARD", &unaimed, Move::PlayUnaimed);
        moves.add("play CARD", &aimed_at(Aim::Nothing), |card| Move::Play(card, Target::Nothing));
        moves.add("play CARD SEAT", &aimed_at(Aim::Rival).and(&seats.map(Target::Rival)), play);
        moves.add("play CARD PLANET", &aimed_at(Aim::Stack).and(&planets.map(Target::Stack)), play);
        moves.plain("pass", Move::Pass);
        moves.add("negate CARD", &any.listing(|card| cards.negations.has(card)), Move::Negate);
        moves.add("launch PLANET", &planets, Move::Launch);
        moves.add("add CARD", &parts, Move::Add);
        moves.add("settle PLANET", &planets, Move::Settle);
        moves.add("discard CARD", &any, Move::Discard);
        moves.add(
            "choose OPTION",
            &Vocabulary::numbers(1..=2).listing(|_| cards.asks_questions),
            Move::Choose,
        );

        moves.add("offer SEAT", &seats.map(Deal::Offer), Move::Trade);
        moves.add("give CARD", &any.map(Deal::Give), Move::Trade);
        moves.add("give stack PLANET", &planets.map(Deal::GiveStack), Move::Trade);
        moves.add("ask CARD", &any.map(Want::Card).map(Deal::Ask), Move::Trade);
        moves.add("ask any GROUP", &groups, Move::Trade);
        moves.add("ask stack PLANET", &planets.map(Deal::AskStack), Move::Trade);
        moves.add("pay CARD", &any.map(Deal::Pay), Move::Trade);
        moves.plain("send", Move::Trade(Deal::Send));
        moves.plain("cancel", Move::Trade(Deal::Cancel));
        moves.plain("withdraw", Move::Trade(Deal::Withdraw));
        moves.plain("accept", Move::Trade(Deal::Accept));
        moves.plain("decline", Move::Trade(Deal::Decline));
    })
}
