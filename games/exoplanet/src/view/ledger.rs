//! What a balance report counts.

use tablenaut_core::{Activity, Subject};

use crate::pack::Cards;
use crate::rules::{DeckId, Ending, Exoplanet, Move, State, Step};

/// In the order of [`DeckId`].
pub(crate) fn subjects(Cards { player, characters, events, .. }: &Cards) -> Vec<Subject> {
    let mut all = player.kinds.subjects(|card| (player.name(card).to_string(), player[card].kind()));
    all.extend(characters.kinds.subjects(|card| (characters.name(card).to_string(), "Character")));
    let events = events.kinds.subjects(|card| (events.name(card).to_string(), events[card].kind()));
    all.extend(events.into_iter().map(|event| Subject { is_usable: false, ..event }));
    all
}

pub(crate) fn subject_used(cards: &Cards, state: &State, mv: Move) -> Option<usize> {
    let (stack, card) = match mv {
        Move::Deploy(card, _) | Move::Use(card, _) => (DeckId::Player, card),
        Move::Ability(_) => (DeckId::Characters, state.actor().character),
        _ => return None,
    };
    let (kinds, first) = cards.subjects_of(stack);
    Some(first + kinds.index(card))
}

/// Transfer comes last, since a lone member has nobody to do it with.
pub(crate) fn activities(game: &Exoplanet) -> Vec<Activity> {
    let names =
        ["Draw", "Deploy", "Move", "Generate", "Repair", "Switch", "Recover", "Special ability", "Transfer"];
    let count = names.len() - usize::from(game.variants.crew == 1);
    names[..count].iter().map(|&name| Activity { name, takes_a_card: false }).collect()
}

pub(crate) fn activity(mv: Move) -> Option<usize> {
    Some(match mv {
        Move::Draw => 0,
        Move::Deploy(..) => 1,
        Move::Walk(_) => 2,
        Move::Generate(..) => 3,
        Move::Repair(_) => 4,
        Move::Switch { .. } => 5,
        Move::Recover(_) => 6,
        Move::Ability(_) => 7,
        Move::Give(..) | Move::Take(..) => 8,
        _ => return None,
    })
}

pub(crate) fn ending(state: &State) -> &'static str {
    match state.step {
        Step::Over(Ending::Sustained) => "The base sustains itself",
        Step::Over(Ending::Emergency) => "Lost to the Emergency Level",
        _ => "Lost to the Event Deck",
    }
}
