//! The Starship cards, and ASTRA's three Effect cards.

use std::fmt;

use serde::Serialize;
use tablenaut_core::{Bag, Card, CardSet, Kinds};
use ts_rs::TS;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, TS)]
#[serde(rename_all = "lowercase")]
#[ts(rename = "CardAction")]
pub(crate) enum Action {
    Robot,
    Energy,
    Plant,
    Water,
    Astronaut,
    Planning,
}

impl Action {
    pub(crate) const ALL: [Action; 6] =
        [Action::Robot, Action::Energy, Action::Plant, Action::Water, Action::Astronaut, Action::Planning];
    pub(crate) const IDS: [&str; 6] = ["robot", "energy", "plant", "water", "astronaut", "planning"];

    pub(crate) fn id(self) -> &'static str {
        Action::IDS[self as usize]
    }
}

impl fmt::Display for Action {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        fmt::Debug::fmt(self, f)
    }
}

/// The letter of a mission, or of an Effect card.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, TS)]
pub enum Letter {
    A,
    B,
    C,
}

impl Letter {
    pub(crate) const ALL: [Letter; 3] = [Letter::A, Letter::B, Letter::C];
}

impl fmt::Display for Letter {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        fmt::Debug::fmt(self, f)
    }
}

/// A number and an action: the two sides of one card, or what two cards offer together.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, TS)]
pub struct Combination {
    pub(crate) number: u8,
    pub(crate) action: Action,
}

impl fmt::Display for Combination {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{} {}", self.number, self.action)
    }
}

/// What a card shows while it lies on the solo pile.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(untagged)]
pub(crate) enum Back {
    Starship(Action),
    Effect(Letter),
}

impl Back {
    pub(crate) const COUNT: usize = 9;

    /// Its place in the order of a [`Deck`].
    pub(crate) fn index(self) -> usize {
        match self {
            Back::Starship(action) => action as usize,
            Back::Effect(letter) => Action::ALL.len() + letter as usize,
        }
    }
}

/// How a record names the back that turned up.
impl fmt::Display for Back {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Back::Starship(action) => write!(f, "top-{}", action.id()),
            Back::Effect(letter) => write!(f, "top-effect-{letter}"),
        }
    }
}

pub(crate) struct Deck {
    /// The Starship cards by action and number, and then the Effect cards.
    pub(crate) kinds: Kinds,
    pub(crate) starships: CardSet,
    /// How many Starship cards there are.
    pub(crate) size: usize,
    faces: Vec<Combination>,
}

impl Deck {
    pub(crate) const MAX_STARSHIPS: usize = 120;

    /// `copies` lists no face twice, and stays within the limits of a deck.
    pub(crate) fn new(mut copies: Vec<(Combination, usize)>) -> Deck {
        copies.sort_by_key(|(face, _)| (face.action, face.number));
        let mut kinds = Kinds::default();
        let mut push = |id: String, copies| kinds.push(&id, copies).expect("the pack is checked");
        let id = |face: Combination| format!("{}-{}", face.number, face.action.id());
        let starships: CardSet = copies.iter().map(|&(face, copies)| push(id(face), copies)).collect();
        for letter in Letter::ALL {
            push(format!("effect-{letter}"), 1);
        }
        let faces = copies.into_iter().map(|(face, _)| face).collect();
        Deck { kinds, starships, size: starships.cards().len(), faces }
    }

    /// Both sides of a Starship card.
    pub(crate) fn face(&self, card: Card) -> Combination {
        self.faces[self.kinds.index(card)]
    }

    pub(crate) fn faces(&self, cards: Bag) -> impl Iterator<Item = Combination> {
        self.kinds.each(cards.only(self.starships)).map(|card| self.face(card))
    }

    /// The number of one card with the action of another.
    pub(crate) fn combine(&self, number: Card, action: Card) -> Combination {
        Combination { number: self.face(number).number, action: self.face(action).action }
    }

    pub(crate) fn back(&self, card: Card) -> Back {
        match self.kinds.index(card).checked_sub(self.faces.len()) {
            Some(effect) => Back::Effect(Letter::ALL[effect]),
            None => Back::Starship(self.face(card).action),
        }
    }
}
