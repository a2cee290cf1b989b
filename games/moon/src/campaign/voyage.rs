//! The voyage: how far a campaign has come.

use arrayvec::ArrayVec;
use borsh::{BorshDeserialize, BorshSerialize};
use serde::Serialize;
use tablenaut_core::{Name, Seat, Seats};
use ts_rs::TS;

use super::book::{Book, Holdings};
use crate::pack::ADVENTURES;
use crate::rules::{MAX_PLAYERS, Public, Rules};

#[derive(Clone, Debug, PartialEq, Eq, BorshSerialize, BorshDeserialize)]
pub(crate) struct Voyage {
    /// The one under way, or played last.
    chapter: u8,
    pub(super) captain: Seat,
    pub(super) held: Holdings,
    pub(super) logbook: ArrayVec<Entry, { ADVENTURES }>,
    pub(super) ending: Option<u8>,
}

/// A finished adventure. Its lists go by seat, and in a solo game ASTRA comes second.
#[derive(Clone, Debug, PartialEq, Eq, BorshSerialize, BorshDeserialize)]
pub(super) struct Entry {
    pub(super) chapter: u8,
    pub(super) success: bool,
    pub(super) points: ArrayVec<i32, MAX_PLAYERS>,
    pub(super) stars: ArrayVec<u8, MAX_PLAYERS>,
    /// Whom it made captain.
    pub(super) captain: Seat,
    pub(super) choice: Option<u8>,
}

/// Its lists go by seat, and in a solo game ASTRA comes second.
#[derive(Debug, PartialEq, Serialize, TS)]
pub struct LogbookEntry {
    chapter: Name,
    success: bool,
    points: Vec<i32>,
    stars: Vec<u8>,
    /// Whom the adventure made captain.
    captain: Seat,
    choice: Option<Name>,
}

impl Entry {
    pub(super) fn named(&self, book: &Book) -> LogbookEntry {
        LogbookEntry {
            chapter: book.chapters[usize::from(self.chapter)].id.clone(),
            success: self.success,
            points: self.points.to_vec(),
            stars: self.stars.to_vec(),
            captain: self.captain,
            choice: self.choice.map(|choice| book.choices[usize::from(choice)].id.clone()),
        }
    }
}

impl Voyage {
    pub(super) fn new(chapter: usize) -> Voyage {
        let logbook = ArrayVec::new();
        Voyage { chapter: chapter as u8, captain: Seat(0), held: Holdings::NONE, logbook, ending: None }
    }

    pub(super) fn chapter(&self) -> usize {
        self.chapter.into()
    }

    pub(super) fn turn_to(&mut self, chapter: usize) {
        self.chapter = chapter as u8;
    }

    pub(super) fn close(&mut self, entry: Entry) {
        self.captain = entry.captain;
        self.logbook.push(entry);
    }

    /// The present chapter's entry, once its adventure is over.
    pub(super) fn closed_entry(&self) -> Option<&Entry> {
        self.logbook.last().filter(|entry| entry.chapter == self.chapter)
    }

    pub(super) fn choose(&mut self, choice: usize) {
        self.logbook.last_mut().expect("a choice follows an adventure").choice = Some(choice as u8);
    }

    /// Stars, and the points that break a tie.
    fn standing(&self, contender: usize) -> (i32, i32) {
        let add = |(stars, points), entry: &Entry| {
            (stars + i32::from(entry.stars[contender]), points + entry.points[contender])
        };
        self.logbook.iter().fold((0, 0), add)
    }

    pub(crate) fn stars(&self, seat: Seat) -> i32 {
        self.standing(seat.index()).0
    }

    /// The winning seats, and whether ASTRA wins. None before the ending.
    pub(crate) fn winners(&self, rules: &Rules, public: &Public) -> Option<(Seats, bool)> {
        self.ending.map(|_| rules.winners_by(public, |contender| self.standing(contender.index())))
    }
}
