//! An adventure in progress.

use arrayvec::ArrayVec;
use borsh::{BorshDeserialize, BorshSerialize};
use tablenaut_core::{Bag, Seat, Seats, Viewer};

use super::desk::{Desk, Task};
use super::event_cards::Events;
use super::options::MAX_PLAYERS;
use super::piles::Piles;
use super::sheet::{Rank, Sheet};
use super::solo::Solo;
use crate::pack::{Action, Combination, Face, Letter};

#[derive(Debug, PartialEq, Eq, BorshSerialize, BorshDeserialize)]
pub(crate) struct State {
    pub(crate) public: Public,
    /// The only secrets of the game: what each player has done since sheets were last shown.
    pub(crate) desks: Vec<Desk>,
}

/// By hand, so that copying into a state reuses its lists of sheets. A search does little else.
impl Clone for State {
    fn clone(&self) -> State {
        State { public: self.public.clone(), desks: self.desks.clone() }
    }

    fn clone_from(&mut self, State { public, desks }: &State) {
        let Public {
            turn,
            stage,
            cards,
            stock,
            events,
            offered,
            missions,
            flipped,
            shown,
            assigned,
            waiting,
            resigned,
        } = public;
        let to = &mut self.public;
        to.turn = *turn;
        to.stage = *stage;
        to.stock = *stock;
        to.events = *events;
        to.missions = *missions;
        to.flipped = *flipped;
        to.assigned = *assigned;
        to.waiting = *waiting;
        to.resigned = *resigned;
        to.cards.clone_from(cards);
        to.offered.clone_from(offered);
        to.shown.clone_from(shown);
        self.desks.clone_from(desks);
    }
}

/// What everyone can see.
#[derive(Clone, Debug, PartialEq, Eq, BorshSerialize, BorshDeserialize)]
pub(crate) struct Public {
    pub(crate) turn: u32,
    pub(crate) stage: Stage,
    pub(crate) cards: Cards,
    /// The Starship cards that this adventure is played with.
    pub(crate) stock: Bag,
    pub(crate) events: Events,
    /// Each combination on offer, once. Three cards show six numbers at most.
    pub(crate) offered: ArrayVec<Combination, { 6 * Action::ALL.len() }>,
    /// For each letter, one of the adventure's mission cards.
    pub(crate) missions: [u8; 3],
    pub(crate) flipped: [bool; 3],
    /// The sheets as they were when everyone had last confirmed.
    pub(crate) shown: Vec<Sheet>,
    /// What the set-up or the incidents left each seat to do, as this stage began.
    pub(crate) assigned: [Option<Task>; MAX_PLAYERS],
    /// Who has yet to confirm.
    pub(crate) waiting: Seats,
    /// They play on, but cannot win.
    pub(crate) resigned: Seats,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, BorshSerialize, BorshDeserialize)]
pub(crate) enum Stage {
    /// A choice before the first cards.
    SetUp,
    /// Phase 1 of a solo turn, while the draw waits for a choice.
    Draw,
    /// Phases 2 to 4, and phase 6 too unless claims must wait for the incidents.
    Write,
    /// What phase 5 leaves to choose, and phase 6. It repeats while claims cause new incidents.
    Claim,
    Over,
}

#[derive(Clone, Debug, PartialEq, Eq, BorshSerialize, BorshDeserialize)]
pub(crate) enum Cards {
    Piles(Piles),
    Solo(Solo),
}

impl Public {
    #[inline]
    pub(crate) fn offer(&mut self, face: Face) {
        face.each_combination(|combination| {
            if self.offered.iter().fold(true, |is_new, &offered| is_new & (offered != combination)) {
                self.offered.push(combination);
            }
        });
    }

    /// Any card's number goes with any other card's action.
    #[inline]
    pub(crate) fn offer_hand(&mut self, hand: [Face; 3]) {
        for (number, action) in [(0, 1), (0, 2), (1, 0), (1, 2), (2, 0), (2, 1)] {
            self.offer(hand[number].beside(hand[action]));
        }
    }

    pub(crate) fn solo(&self) -> Option<&Solo> {
        if let Cards::Solo(solo) = &self.cards { Some(solo) } else { None }
    }

    pub(crate) fn mission(&self, letter: Letter) -> usize {
        usize::from(self.missions[letter as usize])
    }

    /// What a claim would earn now. Cards flip after the turn, so all who claim together are first.
    pub(crate) fn rank(&self, letter: Letter) -> Rank {
        if self.flipped[letter as usize] { Rank::Later } else { Rank::First }
    }
}

impl State {
    /// A seat's sheet as a viewer knows it.
    pub(crate) fn sheet(&self, seat: Seat, viewer: Viewer) -> &Sheet {
        if viewer == Some(seat) { &self.desks[seat.index()].sheet } else { &self.public.shown[seat.index()] }
    }
}
