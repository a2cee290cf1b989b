//! What a study of the game counts.

use tablenaut_core::{Bag, Card, Kinds, Ledger, Log, Seat, Seats, Subject};

use crate::Exoplanet;
use crate::cards::{Cards, Deck, Face, Happening};
use crate::moves::Move;
use crate::state::{Ending, State, Step};
use crate::story::Event;

/// The decks, in the order of their subjects.
#[derive(Clone, Copy)]
pub(crate) enum Stack {
    Player,
    Characters,
    Events,
}

impl Cards {
    /// A deck's cards, and the subject of its first.
    #[inline]
    fn subjects_of(&self, stack: Stack) -> (&Kinds, usize) {
        match stack {
            Stack::Player => (&self.player.kinds, 0),
            Stack::Characters => (&self.characters.kinds, self.player.designs.len()),
            Stack::Events => (&self.events.kinds, self.player.designs.len() + self.characters.designs.len()),
        }
    }

    /// The crew wins as one, so it is all the same who gets a card.
    #[inline(always)]
    pub(crate) fn tell_dealt(&self, stack: Stack, (card, among): (Card, Bag), log: &mut impl Log<Event>) {
        let (kinds, first) = self.subjects_of(stack);
        log.dealt(first + kinds.index(card), kinds.indices(among).map(|n| first + n), Seats::only(Seat(0)));
    }
}

impl Face {
    pub(crate) fn kind(&self) -> &'static str {
        match self {
            Face::Module(..) => "Module",
            Face::Item(..) => "Item",
            Face::Plan(_) => "Plan",
        }
    }
}

impl Happening {
    pub(crate) fn kind(&self) -> &'static str {
        match self {
            Happening { ailment: Some(_), .. } => "Health Issue",
            Happening { critical: true, .. } => "Critical Event",
            _ => "Normal Event",
        }
    }
}

fn subjects<F>(
    deck: &Deck<F>,
    kind: fn(&F) -> &'static str,
    is_usable: bool,
) -> impl Iterator<Item = Subject> {
    deck.designs.iter().map(move |design| Subject {
        id: deck.id(design.card),
        name: design.name.to_string(),
        kind: kind(&design.face),
        is_usable,
    })
}

impl Ledger for Exoplanet {
    fn subjects(&self) -> Vec<Subject> {
        let Cards { player, characters, events, .. } = &self.cards;
        let characters = subjects(characters, |_| "Character", true);
        subjects(player, Face::kind, true)
            .chain(characters)
            .chain(subjects(events, Happening::kind, false))
            .collect()
    }

    fn uses(&self, state: &State, _: Seat, mv: Move, mut used: impl FnMut(usize)) {
        let (stack, card) = match mv {
            Move::Deploy(card, _) | Move::Use(card, _) => (Stack::Player, card),
            Move::Ability(_) => (Stack::Characters, state.actor().character),
            _ => return,
        };
        let (kinds, first) = self.cards.subjects_of(stack);
        used(first + kinds.index(card));
    }

    fn ending(&self, state: &State) -> &'static str {
        match state.step {
            Step::Over(Ending::Sustained) => "The base sustains itself",
            Step::Over(Ending::Emergency) => "Lost to the Emergency Level",
            _ => "Lost to the Event Deck",
        }
    }
}
