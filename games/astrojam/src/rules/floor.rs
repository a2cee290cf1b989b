//! Where the pawns, crates and items are.

use borsh::{BorshDeserialize, BorshSerialize};
use serde::Serialize;
use tablenaut_core::Seat;
use ts_rs::TS;

use crate::pack::{Board, Item, MAX_ITEMS, MAX_PLAYERS, Space, Spaces};

/// Something that blocks its space. Two of a kind are never told apart.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS, BorshSerialize, BorshDeserialize)]
#[serde(tag = "is", content = "seat", rename_all = "lowercase")]
pub enum Piece {
    Astronaut(Seat),
    Robot,
    Crate,
}

/// The astronaut on a spacesuit shift.
#[derive(Clone, Copy, Debug, PartialEq, Eq, BorshSerialize, BorshDeserialize)]
pub(crate) struct Spacewalker {
    pub(crate) owner: Seat,
    pub(crate) item: Option<Item>,
}

/// Stands for the place of an item that is not on the board.
const AWAY: u8 = u8::MAX;

#[derive(Clone, Copy, Debug, PartialEq, BorshSerialize, BorshDeserialize)]
pub(crate) struct Floor {
    teams: [Spaces; MAX_PLAYERS],
    pub(crate) robots: Spaces,
    pub(crate) crates: Spaces,
    /// All of the above.
    pub(crate) blocked: Spaces,
    items: [u8; MAX_ITEMS],
    pub(crate) outside: Option<Spacewalker>,
}

impl Floor {
    pub(crate) const EMPTY: Floor = Floor {
        teams: [Spaces::NONE; MAX_PLAYERS],
        robots: Spaces::NONE,
        crates: Spaces::NONE,
        blocked: Spaces::NONE,
        items: [AWAY; MAX_ITEMS],
        outside: None,
    };

    #[inline]
    pub(crate) fn team(&self, seat: Seat) -> Spaces {
        self.teams[seat]
    }

    #[inline]
    pub(crate) fn astronauts(&self) -> Spaces {
        self.blocked - self.robots - self.crates
    }

    /// The pawns that can carry, throw, catch and steal for a seat: its astronauts, and the robots.
    #[inline]
    pub(crate) fn crew(&self, seat: Seat) -> Spaces {
        self.team(seat) | self.robots
    }

    #[inline]
    pub(crate) fn piece(&self, space: Space) -> Option<Piece> {
        if !self.blocked.has(space) {
            None
        } else if self.crates.has(space) {
            Some(Piece::Crate)
        } else {
            let team = self.teams.iter().position(|team| team.has(space));
            Some(team.map_or(Piece::Robot, |seat| Piece::Astronaut(Seat(seat as u8))))
        }
    }

    /// The spaces of all pieces of the same kind and colour as the one on this space.
    #[inline]
    pub(crate) fn alike(&self, space: Space) -> Spaces {
        self.kinds().find(|kind| kind.has(space)).unwrap_or_default()
    }

    /// The spaces of each kind and colour of piece.
    #[inline]
    pub(crate) fn kinds(&self) -> impl Iterator<Item = Spaces> + use<> {
        let [a, b, c, d] = self.teams;
        [self.crates, self.robots, a, b, c, d].into_iter()
    }

    /// Whether the set-up may put another crate on a board.
    pub(crate) fn has_room_for_crates(&self, board: &Board) -> bool {
        (board.spaces & self.crates).len() < board.crates.into()
    }

    /// The spaces on which an item lies.
    #[inline]
    pub(crate) fn item_spaces(&self) -> Spaces {
        self.items.into_iter().map(Space).collect()
    }

    /// Takes a piece off each of these spaces that has it, and puts one on each that is free.
    #[inline]
    pub(crate) fn toggle(&mut self, piece: Piece, spaces: Spaces) {
        self.blocked ^= spaces;
        match piece {
            Piece::Astronaut(seat) => self.teams[seat] ^= spaces,
            Piece::Robot => self.robots ^= spaces,
            Piece::Crate => self.crates ^= spaces,
        }
    }

    /// `None` while the item is outside, or not yet placed.
    #[inline]
    pub(crate) fn place_of(&self, item: Item) -> Option<Space> {
        Some(self.items[item.index()]).filter(|&place| place != AWAY).map(Space)
    }

    #[inline]
    pub(crate) fn put_item(&mut self, item: Item, place: Option<Space>) {
        self.items[item.index()] = place.map_or(AWAY, |space| space.0);
    }

    #[inline]
    pub(crate) fn items_on(&self, space: Space) -> impl Iterator<Item = Item> + Clone + use<> {
        // All places are compared at once, a byte each: a byte of `apart` is zero where an item is here.
        const LOW_SEVEN: u64 = u64::from_le_bytes([0x7f; MAX_ITEMS]);
        let apart = u64::from_le_bytes(self.items) ^ u64::from_le_bytes([space.0; MAX_ITEMS]);
        let mut here = !(((apart & LOW_SEVEN) + LOW_SEVEN) | apart | LOW_SEVEN);
        std::iter::from_fn(move || {
            let item = (here != 0).then(|| Item(here.trailing_zeros() as u8 / 8))?;
            here &= here - 1;
            Some(item)
        })
    }

    /// Whether no two pieces share a space.
    pub(crate) fn is_consistent(&self) -> bool {
        self.kinds().collect::<Spaces>() == self.blocked
            && self.kinds().map(Spaces::len).sum::<usize>() == self.blocked.len()
    }
}
