//! The Starship cards, and ASTRA's three Effect cards.

use std::collections::BTreeMap;
use std::fmt;

use borsh::{BorshDeserialize, BorshSerialize};
use serde::{Serialize, Serializer};
use tablenaut_core::{Bag, Card, CardSet, Kinds};
use ts_rs::TS;

use super::number::Number;

#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, TS, BorshSerialize, BorshDeserialize,
)]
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
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, TS, BorshSerialize, BorshDeserialize,
)]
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

/// A set of actions.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, TS, BorshSerialize, BorshDeserialize,
)]
#[ts(as = "Vec<Action>")]
pub(crate) struct Actions(u8);

impl Actions {
    pub(crate) const ALL: Actions = Actions((1 << Action::ALL.len()) - 1);

    pub(crate) fn only(action: Action) -> Actions {
        Actions(1 << action as u8)
    }

    pub(crate) fn has(self, action: Action) -> bool {
        self.with(action) == self
    }

    pub(crate) fn with(self, action: Action) -> Actions {
        Actions(self.0 | Actions::only(action).0)
    }

    pub(crate) fn without(self, action: Action) -> Actions {
        Actions(self.0 & !Actions::only(action).0)
    }

    fn is_empty(&self) -> bool {
        self.0 == 0
    }

    pub(crate) fn iter(self) -> impl Iterator<Item = Action> + Clone {
        Action::ALL.into_iter().filter(move |&action| self.has(action))
    }

    /// As in the ids of cards: `energy-water`, or `any`.
    fn id(self) -> String {
        if self == Actions::ALL {
            "any".into()
        } else {
            self.iter().map(Action::id).collect::<Vec<_>>().join("-")
        }
    }
}

impl FromIterator<Action> for Actions {
    fn from_iter<I: IntoIterator<Item = Action>>(actions: I) -> Actions {
        actions.into_iter().fold(Actions::default(), Actions::with)
    }
}

impl Serialize for Actions {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.iter())
    }
}

/// What a player takes: one number and one action.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, TS, BorshSerialize, BorshDeserialize,
)]
pub struct Combination {
    pub(crate) number: Number,
    pub(crate) action: Action,
}

impl fmt::Display for Combination {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{} {}", self.number.printed(), self.action)
    }
}

/// The two sides of a card, or what two cards offer together. Only in a campaign does one leave a choice.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, TS)]
pub struct Face {
    pub(crate) number: Number,
    pub(crate) action: Action,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub(crate) or_number: Option<Number>,
    #[serde(skip_serializing_if = "Actions::is_empty")]
    #[ts(as = "Option<Vec<Action>>", optional)]
    or_actions: Actions,
}

impl Face {
    pub(crate) fn plain(number: Number, action: Action) -> Face {
        Face { number, action, or_number: None, or_actions: Actions::default() }
    }

    pub(crate) fn with_numbers(self, number: Number, or_number: Option<Number>) -> Face {
        Face { number, or_number: or_number.filter(|&other| other != number), ..self }
    }

    /// `actions` is not empty.
    pub(crate) fn with_actions(self, actions: Actions) -> Face {
        let action = actions.iter().next().expect("a card has an action");
        Face { action, or_actions: actions.without(action), ..self }
    }

    /// This card's number, with the action of another.
    #[inline]
    pub(crate) fn beside(self, other: Face) -> Face {
        Face { action: other.action, or_actions: other.or_actions, ..self }
    }

    pub(crate) fn numbers(self) -> impl Iterator<Item = Number> {
        [self.number].into_iter().chain(self.or_number)
    }

    pub(crate) fn actions(self) -> Actions {
        self.or_actions.with(self.action)
    }

    #[inline]
    pub(crate) fn offers(self, Combination { number, action }: Combination, any_action: bool) -> bool {
        ((self.number == number) | (self.or_number == Some(number)))
            & (any_action | self.actions().has(action))
    }

    #[inline(always)]
    pub(crate) fn each_combination(self, mut take: impl FnMut(Combination)) {
        if self.or_number.is_none() && self.or_actions.is_empty() {
            return take(Combination { number: self.number, action: self.action });
        }
        self.each_of_several(take);
    }

    #[cold]
    fn each_of_several(self, mut take: impl FnMut(Combination)) {
        for number in self.numbers() {
            self.actions().iter().for_each(|action| take(Combination { number, action }));
        }
    }

    pub(crate) fn id(self) -> String {
        let numbers: Vec<_> = self.numbers().map(|number| number.to_string()).collect();
        format!("{}-{}", numbers.join("-or-"), self.actions().id())
    }
}

impl fmt::Display for Face {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let numbers = self.numbers().map(Number::printed).collect::<Vec<_>>().join("/");
        let actions = self.actions().iter().map(|action| action.to_string()).collect::<Vec<_>>().join("/");
        write!(f, "{numbers} {}", if self.actions() == Actions::ALL { "Wild" } else { &actions })
    }
}

/// What a card shows while it lies on a pile.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, TS, BorshSerialize, BorshDeserialize,
)]
#[serde(untagged)]
pub(crate) enum Back {
    Starship(Action),
    Several(Actions),
    Effect(Letter),
}

impl Back {
    /// Below 79, and in the order of a [`Deck`].
    #[inline]
    fn rank(self) -> u8 {
        match self {
            Back::Starship(action) => action as u8,
            Back::Several(actions) => 6 + actions.0,
            Back::Effect(letter) => 70 + letter as u8,
        }
    }

    /// Empty for an Effect card.
    pub(crate) fn actions(self) -> Actions {
        match self {
            Back::Starship(action) => Actions::only(action),
            Back::Several(actions) => actions,
            Back::Effect(_) => Actions::default(),
        }
    }

    pub(crate) fn of(actions: Actions) -> Back {
        let only = actions.iter().next().filter(|&first| actions == Actions::only(first));
        only.map_or(Back::Several(actions), Back::Starship)
    }
}

/// How a record names the back that turned up.
impl fmt::Display for Back {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Back::Starship(action) => write!(f, "top-{}", action.id()),
            Back::Several(actions) => write!(f, "top-{}", actions.id()),
            Back::Effect(letter) => write!(f, "top-effect-{letter}"),
        }
    }
}

#[derive(Clone)]
pub(crate) struct Deck {
    /// By back and then by number, so the Effect cards come last.
    pub(crate) kinds: Kinds,
    pub(crate) starships: CardSet,
    /// The Starship cards of the box, without those that a campaign adds.
    pub(crate) printed: Bag,
    faces: Vec<Face>,
    backs: Vec<Back>,
    /// By [`Back::rank`].
    with_back: Vec<CardSet>,
    /// For each number up to one above the highest, the Starship cards that are lower.
    pub(crate) lower: [CardSet; Number::HIGHEST as usize + 2],
    /// By the first of their actions.
    pub(crate) with_action: [CardSet; Action::ALL.len()],
}

impl Deck {
    pub(crate) const MIN_STARSHIPS: usize = 9;
    pub(crate) const MAX_PRINTED: usize = 120;
    /// By all the legacies of a campaign together.
    pub(crate) const MAX_ADDED: usize = 18;

    /// Both lists have faces with their copies, within the limits above.
    pub(crate) fn new(printed: &[(Face, usize)], added: &[(Face, usize)]) -> Deck {
        let mut copies = BTreeMap::new();
        for &(face, count) in printed.iter().chain(added) {
            *copies.entry((Back::of(face.actions()), face)).or_insert(0) += count;
        }
        let mut kinds = Kinds::default();
        let mut push = |id: String, copies| kinds.push(&id, copies).expect("the pack is checked");
        let starships: CardSet = copies.iter().map(|(&(_, face), &count)| push(face.id(), count)).collect();
        for letter in Letter::ALL {
            push(format!("effect-{letter}"), 1);
        }
        let (mut backs, faces): (Vec<_>, Vec<_>) = copies.into_keys().unzip();
        backs.extend(Letter::ALL.map(Back::Effect));
        let with_rank = |rank| kinds.select(|card| backs[kinds.index(card)].rank() == rank);
        let with_back = (0..=Back::Effect(Letter::C).rank()).map(with_rank).collect();
        let with_face = |test: &dyn Fn(&Face) -> bool| {
            kinds.select(|card| faces.get(kinds.index(card)).is_some_and(test))
        };
        let lower =
            std::array::from_fn(|number| with_face(&|face| usize::from(face.number.floor()) < number));
        let with_action = Action::ALL.map(|action| with_face(&|face| face.action == action));
        let deck =
            Deck { kinds, starships, printed: Bag::EMPTY, faces, backs, with_back, lower, with_action };
        let cards = printed.iter().flat_map(|&(face, count)| std::iter::repeat_n(deck.card(face), count));
        Deck { printed: cards.collect(), ..deck }
    }

    /// The Starship card of this deck that has a face.
    pub(crate) fn card(&self, face: Face) -> Card {
        self.kinds.find(&face.id()).expect("the deck has this card")
    }

    /// Both sides of a Starship card.
    #[inline]
    pub(crate) fn face(&self, card: Card) -> Face {
        self.faces[self.kinds.index(card)]
    }

    pub(crate) fn faces(&self, cards: Bag) -> impl Iterator<Item = Face> {
        self.kinds.each(cards.only(self.starships)).map(|card| self.face(card))
    }

    #[inline]
    pub(crate) fn back(&self, card: Card) -> Back {
        self.backs[self.kinds.index(card)]
    }

    #[inline]
    pub(crate) fn with_back(&self, back: Back) -> CardSet {
        self.with_back[usize::from(back.rank())]
    }

    /// The Starship cards that are not among `stock`.
    pub(crate) fn left_out(&self, stock: Bag) -> Bag {
        self.kinds.minus(self.starships.cards(), stock)
    }
}
