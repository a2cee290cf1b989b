//! What a balance report counts.

use tablenaut_core::{Activity, Card, Subject};

use crate::pack::cards::Cards;
use crate::rules::{Move, Position};

pub(crate) fn subjects(cards: &Cards) -> Vec<Subject> {
    cards.subjects(|card| (cards[card].name.to_string(), cards[card].class.name()))
}

/// The last needs a pack with a Bot.
pub(crate) fn activities(cards: &Cards) -> Vec<Activity> {
    let names = ["Take from the draft", "Sell", "Play an action", "Build", "Build with a Bot"];
    let count = names.len() - usize::from(cards.bots.cards().is_empty());
    names[..count].iter().map(|&name| Activity { name, takes_a_card: false }).collect()
}

pub(crate) fn activity(mv: Move) -> Option<usize> {
    match mv {
        Move::Take(_) => Some(0),
        Move::Sell(_) => Some(1),
        Move::Play(..) => Some(2),
        Move::Build(_, bot) => Some(3 + usize::from(bot.is_some())),
        _ => None,
    }
}

/// A supply counts as used by the move that builds, since a payment that leaves no choice is no move.
pub(crate) fn cards_used(position: Position, mv: Move, mut used: impl FnMut(Card)) {
    let cards = position.cards;
    match mv {
        Move::Activate => used(cards.populate),
        Move::Play(card, _) => used(card),
        Move::Build(blueprint, bot) => {
            used(blueprint);
            let needed = cards.needed(blueprint, bot);
            let held = position.colony().supplies;
            let wild = cards.wild.filter(|_| !held.covers(needed));
            cards.distinct(needed.common(held)).chain(wild).for_each(used);
        }
        _ => {}
    }
}
