//! The state and the events of a whole game: an adventure's, and what a campaign adds to them.

use borsh::{BorshDeserialize, BorshSerialize};
use serde::Serialize;
use tablenaut_core::{Audience, Log, Name, Seat, Seats};
use ts_rs::TS;

use super::voyage::{LogbookEntry, Voyage};
use crate::rules::{Event, State};

#[derive(Debug, PartialEq, Eq, BorshSerialize, BorshDeserialize)]
pub struct GameState {
    /// The one under way, or played last.
    pub(crate) adventure: State,
    /// None for a single adventure.
    pub(crate) voyage: Option<Box<Voyage>>,
}

/// By hand, to keep the adventure's own `clone_from`.
impl Clone for GameState {
    fn clone(&self) -> GameState {
        GameState { adventure: self.adventure.clone(), voyage: self.voyage.clone() }
    }

    fn clone_from(&mut self, GameState { adventure, voyage }: &GameState) {
        self.adventure.clone_from(adventure);
        self.voyage.clone_from(voyage);
    }
}

impl GameState {
    pub(super) fn voyage(&self) -> &Voyage {
        self.voyage.as_ref().expect("a campaign's state has a voyage")
    }
}

#[derive(Debug, PartialEq, Serialize, TS)]
#[serde(tag = "is", rename_all = "kebab-case")]
#[ts(rename = "Event")]
pub enum GameEvent {
    /// A chapter opens, or the ending.
    Chapter {
        chapter: Name,
    },
    Closed {
        entry: LogbookEntry,
    },
    Chose {
        seat: Seat,
        choice: Name,
    },
    #[serde(untagged)]
    Adventure(#[ts(inline)] Event),
}

/// Lets an adventure write to the game's log.
pub(crate) struct AdventureLog<'a, L>(pub(crate) &'a mut L);

impl<L: Log<GameEvent>> Log<Event> for AdventureLog<'_, L> {
    #[inline]
    fn tell(&mut self, to: Audience, event: impl FnOnce() -> Event) {
        self.0.tell(to, || GameEvent::Adventure(event()));
    }

    #[inline(always)]
    fn dealt(&mut self, subject: usize, among: impl Iterator<Item = usize>, to: Seats) {
        self.0.dealt(subject, among, to);
    }
}
