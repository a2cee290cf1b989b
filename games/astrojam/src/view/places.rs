//! Places of the station, as a player would point to them. The boards print no coordinates.

use tablenaut_core::Seat;
use tablenaut_core::compass::{self, Square};
use tablenaut_core::words::{ordinal, whose};

use crate::pack::{BoardId, Placement, Point, Space};
use crate::rules::{AstroJam, Piece, State};

#[derive(Clone, Copy)]
pub(super) struct Places<'a> {
    pub(super) game: &'a AstroJam,
    pub(super) state: &'a State,
    /// Who is spoken to.
    pub(super) seat: Seat,
    /// By seat.
    pub(super) names: &'a [String],
}

impl Places<'_> {
    fn square(&self, space: Space) -> Square {
        let Point { x, y } = self.state.station.point(space);
        (x, y)
    }

    fn board_name(&self, space: Space) -> &str {
        &self.game.boards[self.game.boards[space].board].name
    }

    /// By its board's Destination, which bears the board's emblem, or else by the board's nearest edges.
    pub(super) fn space(&self, space: Space) -> String {
        let board = &self.game.boards[self.game.boards[space].board];
        let name = &board.name;
        let (x, y) = self.square(space);
        match board.destination {
            Some(destination) if destination == space => format!("on the {name} sign"),
            Some(destination) => {
                format!("{} of the {name} sign", compass::way(self.square(destination), (x, y)))
            }
            None => {
                let (xs, ys): (Vec<_>, Vec<_>) = board.spaces.iter().map(|space| self.square(space)).unzip();
                let row = from_edge(y, &ys, ["north", "south"]);
                let column = from_edge(x, &xs, ["west", "east"]);
                format!("in the {name}, {row}, {column}")
            }
        }
    }

    /// Says no more than it takes to tell the piece from those that look like it.
    pub(super) fn piece(&self, space: Space) -> String {
        let floor = &self.state.floor;
        let (whose, noun) = self.noun(space);
        let alike: Vec<Space> = floor.alike(space).iter().filter(|&other| other != space).collect();
        let shares_board = |other: &Space| self.game.boards[*other].board == self.game.boards[space].board;
        let near: Vec<Square> =
            alike.iter().copied().filter(shares_board).map(|it| self.square(it)).collect();
        let board = self.board_name(space);
        match compass::outermost(self.square(space), &near) {
            _ if alike.is_empty() => format!("{whose} {noun}"),
            _ if let Some(item) = floor.items_on(space).next() => {
                format!("{whose} {noun} on the {}", self.game.items.name(item))
            }
            _ if near.is_empty() => format!("{whose} {noun} in the {board}"),
            Some(side) => format!("{whose} {side} {noun} in the {board}"),
            None => format!("{whose} {noun} {}", self.space(space)),
        }
    }

    /// The piece on a space that is next to `from`.
    pub(super) fn neighbour(&self, from: Space, space: Space) -> String {
        let (whose, noun) = self.noun(space);
        let side =
            compass::outermost(self.square(space), &[self.square(from)]).expect("the two spaces differ");
        format!("{whose} {noun} to the {side}")
    }

    fn noun(&self, space: Space) -> (String, &'static str) {
        match self.state.floor.piece(space) {
            Some(Piece::Astronaut(owner)) => (whose(owner, self.seat, self.names), "astronaut"),
            Some(Piece::Robot) => ("the".into(), "robot"),
            _ => ("the".into(), "crate"),
        }
    }

    /// How far and which way, with what is to be found there.
    pub(super) fn route(&self, from: Space, to: Space) -> String {
        let boards = &self.game.boards;
        let way = compass::way(self.square(from), self.square(to));
        match self.state.floor.items_on(to).next() {
            _ if boards.destinations.has(to) => format!("{way}, to the {} sign", self.board_name(to)),
            Some(item) => format!("{way}, to the {}", self.game.items.name(item)),
            None if boards[from].board != boards[to].board => {
                format!("{way}, into the {}", self.board_name(to))
            }
            None => way,
        }
    }

    /// Where a new board would lie: on which side of the board that it touches most, and how far off its middle.
    pub(super) fn berth(&self, board: BoardId, at: Placement) -> String {
        let boards = &self.game.boards;
        let touched = self.state.station.laid().max_by_key(|&other| boards.contact(other, (board, at)));
        let (other, its) = touched.expect("a board is joined to another");
        let own_shape = boards[board].shapes[usize::from(at.turns)];
        let its_shape = boards[other].shapes[usize::from(its.turns)];
        let Point { x, y } = its.corner;
        let middle_x = x + (its_shape.width - own_shape.width) / 2;
        let middle_y = y + (its_shape.height - own_shape.height) / 2;
        let squarely = [
            ("north", (middle_x, y - own_shape.height)),
            ("east", (x + its_shape.width, middle_y)),
            ("south", (middle_x, y + its_shape.height)),
            ("west", (x - own_shape.width, middle_y)),
        ];
        let corner = (at.corner.x, at.corner.y);
        let distance = |(x, y): Square| u32::from(x.abs_diff(corner.0)) + u32::from(y.abs_diff(corner.1));
        let (side, plain) =
            squarely.into_iter().min_by_key(|&(_, plain)| distance(plain)).expect("there are four");
        let shift = if plain == corner {
            String::new()
        } else {
            format!(", shifted {}", compass::way(plain, corner))
        };
        format!("{side} of the {}{shift}", boards[other].name)
    }
}

/// A row or column among `all` of a board, counted from the nearer of its two `sides`.
fn from_edge(line: i8, all: &[i8], sides: [&str; 2]) -> String {
    let before = all.iter().map(|other| line - other).max().unwrap_or(0);
    let after = all.iter().map(|other| other - line).max().unwrap_or(0);
    match if before <= after { (before, sides[0]) } else { (after, sides[1]) } {
        (0, side) => format!("{side} edge"),
        (lines, side) => format!("{} from {side}", ordinal(lines as usize + 1)),
    }
}
