//! The boards as they lie on the table, and the straight lines across them.

use borsh::{BorshDeserialize, BorshSerialize};
use tablenaut_core::words::count;

use super::boards::{BoardId, Boards, MAX_BOARDS, Placement};
use super::space::{Direction, MAX_SPACES, Point, Space, Spaces};

/// Stands for the hull among a space's neighbours.
const HULL: u8 = u8::MAX;

/// Players may build it, so it is part of a game's state.
#[derive(Clone, Debug, PartialEq, BorshSerialize, BorshDeserialize)]
pub(crate) struct Station {
    placements: [Option<Placement>; MAX_BOARDS],
    points: [Point; MAX_SPACES],
    /// By direction. Worked out as each board is laid, so that a line is followed without any geometry.
    neighbours: [[u8; 4]; MAX_SPACES],
}

/// Why a board cannot lie somewhere (ruling 1).
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Misfit {
    Overlaps(BoardId),
    Narrow { with: BoardId, edges: u32 },
    Apart,
}

impl Station {
    pub(crate) const EMPTY: Station = Station {
        placements: [None; MAX_BOARDS],
        points: [Point { x: 0, y: 0 }; MAX_SPACES],
        neighbours: [[HULL; 4]; MAX_SPACES],
    };

    pub(crate) fn placement(&self, board: BoardId) -> Option<Placement> {
        self.placements[board.index()]
    }

    pub(crate) fn laid(&self) -> impl Iterator<Item = (BoardId, Placement)> {
        (0..).map(BoardId).zip(self.placements).filter_map(|(board, at)| Some((board, at?)))
    }

    pub(crate) fn unlaid(&self, boards: &Boards) -> impl Iterator<Item = BoardId> {
        boards.ids().filter(|&board| self.placement(board).is_none())
    }

    pub(crate) fn lay(&mut self, boards: &Boards, board: BoardId, at: Placement) {
        self.placements[board.index()] = Some(at);
        let new = boards[board].spaces;
        new.iter().for_each(|space| self.points[space.index()] = boards.locate(space, at));
        let all: Spaces = self.laid().map(|(board, _)| boards[board].spaces).collect();
        for (a, b) in new.iter().flat_map(|a| all.iter().map(move |b| (a, b))) {
            if let Some((direction, 1)) = self.point(a).towards(self.point(b)) {
                self.neighbours[a.index()][direction as usize] = b.0;
                self.neighbours[b.index()][(direction as usize + 2) % 4] = a.0;
            }
        }
    }

    /// Whether a board may be added, where boards that touch must share `hatch` edges.
    pub(crate) fn fit(&self, boards: &Boards, new: BoardId, at: Placement, hatch: u8) -> Result<(), Misfit> {
        let mut verdict = Err(Misfit::Apart);
        for other in self.laid() {
            match boards.contact(other, (new, at)).ok_or(Misfit::Overlaps(other.0))? {
                0 => {}
                edges if edges < u32::from(hatch) => return Err(Misfit::Narrow { with: other.0, edges }),
                _ => verdict = Ok(()),
            }
        }
        verdict
    }

    /// Every place for the top left corner at which a turned board may be added.
    pub(crate) fn corners_for(
        &self,
        boards: &Boards,
        board: BoardId,
        turns: u8,
        hatch: u8,
    ) -> impl Iterator<Item = Point> {
        let mut low = Point::default();
        let mut high = Point::default();
        for (other, Placement { turns, corner }) in self.laid() {
            let shape = boards[other].shapes[usize::from(turns)];
            low = Point { x: low.x.min(corner.x), y: low.y.min(corner.y) };
            high = Point { x: high.x.max(corner.x + shape.width), y: high.y.max(corner.y + shape.height) };
        }
        let shape = boards[board].shapes[usize::from(turns)];
        (low.y - shape.height..=high.y)
            .flat_map(move |y| (low.x - shape.width..=high.x).map(move |x| Point { x, y }))
            .filter(move |&corner| self.fit(boards, board, Placement { turns, corner }, hatch).is_ok())
    }

    #[inline]
    pub(crate) fn point(&self, space: Space) -> Point {
        self.points[space.index()]
    }

    #[inline]
    pub(crate) fn step(&self, from: Space, direction: Direction) -> Option<Space> {
        Some(self.neighbours[from.index()][direction as usize]).filter(|&next| next != HULL).map(Space)
    }

    #[inline]
    pub(crate) fn around(&self, space: Space) -> impl Iterator<Item = Space> + use<> {
        self.neighbours[space.index()].into_iter().filter(|&next| next != HULL).map(Space)
    }

    /// [`Station::around`] as a set, which the hull adds nothing to.
    #[inline]
    pub(crate) fn ring(&self, space: Space) -> Spaces {
        self.neighbours[space.index()].into_iter().map(Space).collect()
    }

    /// The spaces that share an edge with any of these.
    #[inline]
    pub(crate) fn beside(&self, spaces: Spaces) -> Spaces {
        spaces.iter().map(|space| self.ring(space)).collect()
    }

    /// The spaces beyond `from` in one direction, as far as the hull.
    #[inline]
    pub(crate) fn ray(&self, mut from: Space, direction: Direction) -> impl Iterator<Item = Space> {
        std::iter::from_fn(move || {
            from = self.step(from, direction)?;
            Some(from)
        })
    }

    /// The spaces after `from`, up to and including `to`. It stops short at the hull, and is empty unless the
    /// two share a row or column.
    #[inline]
    pub(crate) fn path(&self, from: Space, to: Space) -> impl Iterator<Item = Space> {
        let (direction, length) = self.point(from).towards(self.point(to)).unwrap_or((Direction::Up, 0));
        self.ray(from, direction).take(length)
    }
}

/// The same words serve a player who joins a board, and a designer who writes a layout.
pub(crate) fn word_misfit(boards: &Boards, board: BoardId, misfit: Misfit, hatch: u8) -> String {
    let name = &boards[board].name;
    match misfit {
        Misfit::Overlaps(other) => format!("the {name} overlaps the {}", boards[other].name),
        Misfit::Narrow { with, edges } => format!(
            "the {name} shares {} with the {}, and boards that touch must share at least {hatch}",
            count(edges as usize, "edge"),
            boards[with].name,
        ),
        Misfit::Apart => format!("the {name} shares no edge with the rest of the station"),
    }
}
