//! The chapters of the campaigns, and what leads from one to the next. All of it is pack data.

use borsh::{BorshDeserialize, BorshSerialize};
use tablenaut_core::words::count;
use tablenaut_core::{Bag, Chance, Name, Source};

use crate::pack::{Action, Deck, EventCard, Face, Letter, Number};
use crate::rules::bits;

pub(crate) struct Book {
    pub(crate) chapters: Vec<Chapter>,
    pub(crate) choices: Vec<Choice>,
    pub(crate) legacies: Vec<Legacy>,
    pub(crate) events: Vec<EventCard>,
    /// By adventure, and then by place.
    pub(crate) stars: Vec<[u8; 3]>,
}

pub(crate) struct Chapter {
    pub(crate) campaign: &'static str,
    pub(crate) id: Name,
    pub(crate) title: Name,
    pub(crate) opening: Name,
    /// None for an ending.
    pub(crate) episode: Option<Episode>,
}

/// The adventure of a chapter, and what hangs on it.
pub(crate) struct Episode {
    pub(crate) adventure: usize,
    /// For each letter, a mission card, unless it is to be drawn.
    pub(crate) missions: [Option<usize>; 3],
    pub(crate) goal: Goal,
    pub(crate) success: Aftermath,
    pub(crate) failure: Aftermath,
    pub(crate) question: Option<Name>,
}

pub(crate) struct Aftermath {
    pub(crate) story: Name,
    pub(crate) gains: Holdings,
}

impl Episode {
    pub(crate) fn after(&self, success: bool) -> &Aftermath {
        if success { &self.success } else { &self.failure }
    }
}

/// What any one player must have done when the adventure ends.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Goal {
    Launch,
    Mission(Letter),
    Missions(usize),
    Score(i32),
    /// At most.
    Errors(usize),
}

impl Goal {
    pub(crate) fn text(self) -> String {
        match self {
            Goal::Launch => "Launch a rocket".into(),
            Goal::Mission(letter) => format!("Accomplish mission {letter}"),
            Goal::Missions(missions) => format!("Accomplish {}", count(missions, "mission")),
            Goal::Score(points) => format!("Score {points} points"),
            Goal::Errors(0) => "Finish without a System Error".into(),
            Goal::Errors(errors) => format!("Finish with {} at most", count(errors, "System Error")),
        }
    }
}

pub(crate) struct Choice {
    pub(crate) chapter: usize,
    pub(crate) id: Name,
    pub(crate) text: Name,
    /// Whether it is only for success, or only for failure.
    pub(crate) after: Option<bool>,
    pub(crate) needs: Holdings,
    pub(crate) next: usize,
    pub(crate) gains: Holdings,
    pub(crate) loses: Holdings,
}

impl Choice {
    pub(crate) fn is_open(&self, success: bool, held: Holdings) -> bool {
        self.after.is_none_or(|after| after == success) && self.needs.less(held) == Holdings::NONE
    }

    pub(crate) fn apply(&self, held: Holdings) -> Holdings {
        held.less(self.loses).and(self.gains)
    }
}

/// What the players carry from chapter to chapter: a change to the deck, or just a fact of the story.
pub(crate) struct Legacy {
    pub(crate) id: Name,
    pub(crate) name: Name,
    pub(crate) adds: Vec<(Face, usize)>,
    pub(crate) removes: Vec<Removal>,
}

/// So many of the printed cards that have this number and this action, where either is given.
#[derive(Clone, Copy)]
pub(crate) struct Removal {
    pub(crate) cards: usize,
    pub(crate) number: Option<Number>,
    pub(crate) action: Option<Action>,
}

/// Legacies and Event cards, each as bits by their places in the book.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, BorshSerialize, BorshDeserialize)]
pub(crate) struct Holdings {
    pub(crate) legacies: u32,
    pub(crate) events: u32,
}

impl Holdings {
    pub(crate) const NONE: Holdings = Holdings { legacies: 0, events: 0 };

    pub(crate) fn and(self, more: Holdings) -> Holdings {
        Holdings { legacies: self.legacies | more.legacies, events: self.events | more.events }
    }

    pub(crate) fn less(self, lost: Holdings) -> Holdings {
        Holdings { legacies: self.legacies & !lost.legacies, events: self.events & !lost.events }
    }
}

impl Book {
    /// A campaign begins with the first of its chapters that is no ending.
    pub(crate) fn start(&self, campaign: &str) -> Option<usize> {
        self.chapters.iter().position(|chapter| chapter.campaign == campaign && chapter.episode.is_some())
    }

    pub(crate) fn choices_of(&self, chapter: usize) -> impl Iterator<Item = (usize, &Choice)> {
        self.choices.iter().enumerate().filter(move |(_, choice)| choice.chapter == chapter)
    }

    pub(crate) fn ids(&self, holdings: Holdings) -> Vec<Name> {
        let legacies = bits(holdings.legacies.into()).map(|n| &self.legacies[n].id);
        legacies.chain(bits(holdings.events.into()).map(|n| &self.events[n].id)).cloned().collect()
    }

    /// The Starship cards of an adventure. What is removed at random is picked afresh each time.
    pub(crate) fn stock(&self, deck: &Deck, held: Holdings, chance: &mut impl Chance) -> Bag {
        let legacies = || bits(held.legacies.into()).map(|n| &self.legacies[n]);
        let mut stock = deck.printed;
        // Cards named by number go first, so that those picked by action are others.
        let mut removals: Vec<Removal> = legacies().flat_map(|legacy| legacy.removes.clone()).collect();
        removals.sort_by_key(|removal| removal.number.is_none());
        for (n, Removal { cards, number, action }) in removals.into_iter().enumerate() {
            let mut fitting = stock.only(deck.kinds.select(|card| {
                let fits = |face: Face| {
                    number.is_none_or(|n| n == face.number) && action.is_none_or(|a| a == face.action)
                };
                deck.starships.has(card) && fits(deck.face(card))
            }));
            let cards = cards.min(fitting.len()).min(stock.len() - Deck::MIN_STARSHIPS);
            stock = deck
                .kinds
                .minus(stock, fitting.deal(cards, Source::named("removal").numbered(n), &deck.kinds, chance));
        }
        for &(face, copies) in legacies().flat_map(|legacy| &legacy.adds) {
            (0..copies).for_each(|_| stock.add(deck.card(face)));
        }
        // Three piles must be equal.
        stock.deal(stock.len() % 3, Source::named("spare cards"), &deck.kinds, chance);
        stock
    }
}
