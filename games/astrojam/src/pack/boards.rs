//! The Module Boards, as they come out of the box.

use std::collections::HashMap;
use std::ops::Index;

use borsh::{BorshDeserialize, BorshSerialize};
use serde::Serialize;
use tablenaut_core::Name;
use tablenaut_packs::Provenance;
use ts_rs::TS;

use super::space::{Point, Space, Spaces};

pub(crate) const MAX_BOARDS: usize = 6;
/// The most rows, and the most columns, of one board.
pub(crate) const MAX_SIDE: usize = 12;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, BorshSerialize, BorshDeserialize)]
pub struct BoardId(pub(crate) u8);

impl BoardId {
    #[inline]
    pub(crate) fn index(self) -> usize {
        usize::from(self.0)
    }
}

/// Where a board lies: its top left corner, after some quarter turns clockwise.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, BorshSerialize, BorshDeserialize)]
pub(crate) struct Placement {
    pub(crate) turns: u8,
    pub(crate) corner: Point,
}

pub(crate) struct Board {
    pub(crate) id: Name,
    pub(crate) name: Name,
    /// How many crates start on it.
    pub(crate) crates: u8,
    /// How many Condition Cards name its Destination.
    pub(crate) conditions: u8,
    pub(crate) spaces: Spaces,
    pub(crate) destination: Option<Space>,
    /// Its outline, by quarter turns.
    pub(crate) shapes: [Shape; 4],
    /// That of its grid: `ours` if any row is.
    pub(crate) source: Provenance,
}

impl Board {
    pub(crate) fn longer_side(&self) -> i8 {
        self.shapes[0].width.max(self.shapes[0].height)
    }
}

/// A space, as its board prints it.
pub(crate) struct Square {
    /// Such as `hub.b2`.
    pub(crate) id: Name,
    pub(crate) board: BoardId,
    pub(crate) at: Point,
}

#[derive(Default)]
pub(crate) struct Boards {
    pub(crate) list: Vec<Board>,
    pub(crate) squares: Vec<Square>,
    pub(crate) by_id: HashMap<Name, Space>,
    pub(crate) starts: Spaces,
    pub(crate) cargo: Spaces,
    pub(crate) destinations: Spaces,
}

impl Boards {
    pub(crate) fn ids(&self) -> impl Iterator<Item = BoardId> + use<> {
        (0..self.list.len() as u8).map(BoardId)
    }

    pub(crate) fn spaces(&self) -> impl Iterator<Item = Space> + use<> {
        (0..self.squares.len() as u8).map(Space)
    }

    /// How many crates start on all boards together.
    pub(crate) fn crates(&self) -> usize {
        self.list.iter().map(|board| usize::from(board.crates)).sum()
    }

    pub(crate) fn id(&self, board: BoardId) -> Name {
        self[board].id.clone()
    }

    pub(crate) fn mark(&self, space: Space) -> Option<Mark> {
        let marks =
            [(self.destinations, Mark::Destination), (self.starts, Mark::Start), (self.cargo, Mark::Cargo)];
        marks.into_iter().find_map(|(marked, mark)| marked.has(space).then_some(mark))
    }

    pub(crate) fn space_id(&self, space: Space) -> Name {
        self[space].id.clone()
    }

    pub(crate) fn space_ids(&self, spaces: impl Iterator<Item = Space>) -> Vec<Name> {
        spaces.map(|space| self.space_id(space)).collect()
    }

    /// Where a space comes to lie when its board is laid.
    pub(crate) fn locate(&self, space: Space, Placement { turns, corner }: Placement) -> Point {
        let square = &self[space];
        let turned = self[square.board].shapes[0].turn(square.at, turns);
        Point { x: corner.x + turned.x, y: corner.y + turned.y }
    }

    /// How many edges two laid boards share, or `None` if they overlap.
    pub(crate) fn contact(&self, a: (BoardId, Placement), b: (BoardId, Placement)) -> Option<u32> {
        let shape = |(board, at): (BoardId, Placement)| &self[board].shapes[usize::from(at.turns)];
        let from = a.1.corner;
        let to = b.1.corner;
        shape(a).contact(shape(b), i32::from(to.x) - i32::from(from.x), i32::from(to.y) - i32::from(from.y))
    }
}

impl Index<BoardId> for Boards {
    type Output = Board;

    #[inline]
    fn index(&self, board: BoardId) -> &Board {
        &self.list[board.index()]
    }
}

impl Index<Space> for Boards {
    type Output = Square;

    #[inline]
    fn index(&self, space: Space) -> &Square {
        &self.squares[space.index()]
    }
}

/// The outline of a board: a bit for each space of each row.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Shape {
    pub(crate) width: i8,
    pub(crate) height: i8,
    rows: [u16; MAX_SIDE],
}

impl Shape {
    /// The outline of these squares of a grid, in each of its four turns.
    pub(crate) fn all_turns(width: i8, height: i8, squares: &[Point]) -> [Shape; 4] {
        let upright = Shape { width, height, ..Shape::default() };
        [0, 1, 2, 3].map(|turns| {
            let mut shape =
                if turns % 2 == 0 { upright } else { Shape { width: height, height: width, ..upright } };
            for Point { x, y } in squares.iter().map(|&square| upright.turn(square, turns)) {
                shape.rows[y as usize] |= 1 << x;
            }
            shape
        })
    }

    fn turn(&self, Point { x, y }: Point, turns: u8) -> Point {
        let from_right = self.width - 1 - x;
        let from_bottom = self.height - 1 - y;
        match turns {
            0 => Point { x, y },
            1 => Point { x: from_bottom, y: x },
            2 => Point { x: from_right, y: from_bottom },
            _ => Point { x: y, y: from_right },
        }
    }

    /// With `other` moved `across` and `down` from this one's corner.
    fn contact(&self, other: &Shape, across: i32, down: i32) -> Option<u32> {
        let near = |offset: i32, own: i8, its: i8| (-i32::from(its)..=i32::from(own)).contains(&offset);
        if !near(across, self.width, other.width) || !near(down, self.height, other.height) {
            return Some(0);
        }
        // Rows are shifted left by a whole side, so that the other board may stick out either way.
        const MARGIN: i32 = MAX_SIDE as i32;
        let own = |y: i32| self.rows.get(y as usize).map_or(0, |&row| u64::from(row) << MARGIN);
        (down..).zip(other.rows).try_fold(0, |edges, (y, row)| {
            let row = u64::from(row) << (MARGIN + across);
            let sides = [own(y) << 1, own(y) >> 1, own(y - 1), own(y + 1)];
            (own(y) & row == 0)
                .then(|| edges + sides.iter().map(|side| (side & row).count_ones()).sum::<u32>())
        })
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Mark {
    Destination,
    Start,
    Cargo,
}
