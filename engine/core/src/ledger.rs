//! What a game tells a study of its balance.

use crate::{Card, Game, Kinds, Name, Seat};

/// A card, a mission or a character.
#[derive(Clone, Debug)]
pub struct Subject {
    pub id: Name,
    pub name: String,
    pub kind: &'static str,
    /// A player can choose to use it. An Event that just happens cannot be.
    pub is_usable: bool,
}

impl Kinds {
    /// A usable subject for each kind of card. `describe` gives its name, and the heading that it goes under.
    pub fn subjects(&self, describe: impl Fn(Card) -> (String, &'static str)) -> Vec<Subject> {
        self.map(|card| {
            let (name, kind) = describe(card);
            Subject { id: self.id(card).clone(), name, kind, is_usable: true }
        })
    }
}

/// One of the things that a player can do with a turn.
#[derive(Clone, Copy, Debug)]
pub struct Activity {
    pub name: &'static str,
    /// It takes a kind of card, so it should make up a fair part of all plays. Any other need only have its moments.
    pub takes_a_card: bool,
}

/// With the defaults, a report covers seats, scores and length, but no cards.
///
/// A game also calls [`crate::Log::dealt`] wherever chance picks one of its subjects.
pub trait Ledger: Game {
    /// Elsewhere a subject goes by its place here.
    fn subjects(&self) -> Vec<Subject> {
        Vec::new()
    }

    /// Names each subject that a legal move uses for its own sake. Discarding or selling it is no use.
    fn uses(&self, _: &Self::State, _: Seat, _: Self::Move, _used: impl FnMut(usize)) {}

    fn activities(&self) -> Vec<Activity> {
        Vec::new()
    }

    /// The place among [`Ledger::activities`] of the one that a move begins.
    fn activity(&self, _: Self::Move) -> Option<usize> {
        None
    }

    /// Each optional reward, with how often a game's players earned it and how often they could have.
    fn bonuses(&self, _: &Self::State) -> Vec<(&'static str, u32, u32)> {
        Vec::new()
    }

    /// Whether a move is no way to play: haggling that is always on offer, or tidying up. A turn whose only
    /// choices are among such moves has none.
    fn is_sideline(&self, _: Self::Move) -> bool {
        false
    }

    /// Where a seat's final score has come from, if it has several sources.
    fn sources(&self, _: &Self::State, _: Seat) -> Vec<(&'static str, i32)> {
        Vec::new()
    }

    /// How a game has ended by its rules, in a few words.
    fn ending(&self, _: &Self::State) -> &'static str {
        "The game is played out"
    }
}
