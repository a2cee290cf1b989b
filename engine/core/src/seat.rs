//! Who sits at a table, and who may see a thing.

use std::fmt;
use std::ops::{Index, IndexMut};

use borsh::{BorshDeserialize, BorshSerialize};
use serde::{Deserialize, Serialize, Serializer};
use ts_rs::TS;

use crate::{Chance, Source};

/// A place at the table, counted from 0, clockwise.
#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Hash,
    Serialize,
    Deserialize,
    TS,
    BorshSerialize,
    BorshDeserialize,
)]
pub struct Seat(pub u8);

impl Seat {
    /// The most seats that any game may have.
    pub const LIMIT: usize = 7;

    #[inline]
    pub fn index(self) -> usize {
        usize::from(self.0)
    }

    /// Who begins, by chance. Records keep the name of this pick.
    pub fn first_by(chance: &mut impl Chance, players: usize) -> Seat {
        Seat(chance.pick(Source::FIRST_PLAYER, players, |seat| format!("first-{seat}")) as u8)
    }

    /// The seat to the left.
    #[inline]
    pub fn next(self, players: usize) -> Seat {
        Seat(if self.index() + 1 == players { 0 } else { self.0 + 1 })
    }

    /// The seat to the right.
    #[inline]
    pub fn previous(self, players: usize) -> Seat {
        Seat(self.0.checked_sub(1).unwrap_or(players as u8 - 1))
    }

    /// Every seat once, starting with this one.
    #[inline]
    pub fn clockwise(self, players: usize) -> impl Iterator<Item = Seat> {
        std::iter::successors(Some(self), move |seat| Some(seat.next(players))).take(players)
    }
}

impl fmt::Display for Seat {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.0.fmt(f)
    }
}

/// An array or a slice with an item for each seat: `state.points[seat]`.
impl<T> Index<Seat> for [T] {
    type Output = T;

    #[inline]
    fn index(&self, seat: Seat) -> &T {
        &self[usize::from(seat.0)]
    }
}

impl<T> IndexMut<Seat> for [T] {
    #[inline]
    fn index_mut(&mut self, seat: Seat) -> &mut T {
        &mut self[usize::from(seat.0)]
    }
}

/// A set of seats. In JSON it is a list.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, TS, BorshSerialize, BorshDeserialize)]
#[ts(as = "Vec<Seat>")]
pub struct Seats(u8);

impl Seats {
    pub const NONE: Seats = Seats(0);

    #[inline]
    pub fn all(players: usize) -> Seats {
        Seats((1 << players) - 1)
    }

    #[inline]
    pub fn only(seat: Seat) -> Seats {
        Seats(1 << seat.0)
    }

    #[inline]
    pub fn with(self, seat: Seat) -> Seats {
        Seats(self.0 | 1 << seat.0)
    }

    #[inline]
    pub fn without(self, seat: Seat) -> Seats {
        Seats(self.0 & !(1 << seat.0))
    }

    #[inline]
    pub fn add(&mut self, seat: Seat) {
        *self = self.with(seat);
    }

    #[inline]
    pub fn remove(&mut self, seat: Seat) {
        *self = self.without(seat);
    }

    #[inline]
    pub fn except(self, others: Seats) -> Seats {
        Seats(self.0 & !others.0)
    }

    #[inline]
    pub fn has(self, seat: Seat) -> bool {
        seat.index() < Seat::LIMIT && self.0 >> seat.0 & 1 == 1
    }

    #[inline]
    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    #[inline]
    pub fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    /// Those that share the highest rank.
    pub fn best_by<R: Ord>(self, rank: impl Fn(Seat) -> R) -> Seats {
        let best = self.iter().map(&rank).max();
        self.iter().filter(|&seat| Some(rank(seat)) == best).collect()
    }

    /// The lowest seat.
    #[inline]
    pub fn first(self) -> Option<Seat> {
        (self.0 != 0).then(|| Seat(self.0.trailing_zeros() as u8))
    }

    #[inline]
    pub fn iter(mut self) -> impl Iterator<Item = Seat> {
        std::iter::from_fn(move || {
            let seat = self.first()?;
            self = self.without(seat);
            Some(seat)
        })
    }
}

impl FromIterator<Seat> for Seats {
    #[inline]
    fn from_iter<I: IntoIterator<Item = Seat>>(seats: I) -> Seats {
        seats.into_iter().fold(Seats::NONE, Seats::with)
    }
}

impl Serialize for Seats {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.iter())
    }
}

/// A seat, or `None` for a spectator.
pub type Viewer = Option<Seat>;

/// A set of viewers: some seats, and perhaps the spectators.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, BorshSerialize, BorshDeserialize)]
pub struct Audience(u8);

impl Audience {
    pub const NOBODY: Audience = Audience(0);
    pub const EVERYONE: Audience = Audience(u8::MAX);

    #[inline]
    pub fn only(seat: Seat) -> Audience {
        Audience(1 << seat.0)
    }

    #[inline]
    pub fn and(self, seat: Seat) -> Audience {
        Audience(self.0 | 1 << seat.0)
    }

    /// Everyone else, spectators included.
    #[inline]
    pub(crate) fn others(self) -> Audience {
        Audience(!self.0)
    }

    #[inline]
    pub fn includes(self, viewer: Viewer) -> bool {
        self.0 >> viewer.map_or(Seat::LIMIT, Seat::index) & 1 == 1
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn clockwise_wraps_round_the_table() {
        assert_eq!(Seat(2).clockwise(4).collect::<Vec<_>>(), [2, 3, 0, 1].map(Seat));
    }

    #[test]
    fn spectators_are_among_the_others() {
        let pair = Audience::only(Seat(0)).and(Seat(2));
        assert!(pair.includes(Some(Seat(2))) && !pair.includes(Some(Seat(1))) && !pair.includes(None));
        assert!(pair.others().includes(None) && !pair.others().includes(Some(Seat(0))));
    }

    #[test]
    fn a_tie_for_the_best_rank_is_shared() {
        let best = Seats::all(4).without(Seat(3)).best_by(|seat| [7, 2, 7, 9][seat.index()]);
        assert_eq!(best, Seats::only(Seat(0)).with(Seat(2)));
    }

    #[test]
    fn no_set_holds_a_seat_past_the_limit() {
        assert!(!Seats::all(Seat::LIMIT).has(Seat(200)));
    }
}
