//! Moves, and their text and index forms.

use tablenaut_core::{Card, MoveList};

use crate::AstroJam;
use crate::boards::BoardId;
use crate::deeds::Deed;
use crate::options::Joining;
use crate::space::{Point, Space};

/// A card is played in three moves: the card, its piece, and what that piece does.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Move {
    /// Take a board to join next, after some quarter turns.
    Board(BoardId, u8),
    Join(Point),
    Place(Space),
    Play(Card),
    Pick(Space),
    Do(Deed),
    /// The Drawing Phase: discard this card, and draw its Strength.
    End(Card),
    /// Get back down to the hand limit.
    Discard(Card),
}

impl Move {
    pub(crate) fn text(self, game: &AstroJam) -> String {
        let (card, item) = (|card| game.cards.id(card), |item| game.items.id(item));
        let space = |space| game.boards.space_id(space);
        match self {
            Move::Board(board, turns) => format!("board {} {turns}", game.boards[board].id),
            Move::Join(Point { x, y }) => format!("join {x} {y}"),
            Move::Place(on) => format!("place {}", space(on)),
            Move::Play(played) => format!("play {}", card(played)),
            Move::Pick(piece) => format!("pick {}", space(piece)),
            Move::Do(Deed::Move(to)) => format!("move {}", space(to)),
            Move::Do(Deed::Carry(load, to)) => format!("carry {} {}", item(load), space(to)),
            Move::Do(Deed::Throw(load, to)) => format!("throw {} {}", item(load), space(to)),
            Move::Do(Deed::Swap(with)) => format!("swap {}", space(with)),
            Move::Do(Deed::Steal(loot)) => format!("steal {}", item(loot)),
            Move::Do(Deed::Send(None)) => "send".into(),
            Move::Do(Deed::Send(Some(load))) => format!("send {}", item(load)),
            Move::End(spent) => format!("end {}", card(spent)),
            Move::Discard(spare) => format!("discard {}", card(spare)),
        }
    }

    pub(crate) fn parse(text: &str, game: &AstroJam) -> Option<Move> {
        let (card, item) = (|id| game.cards.kinds.find(id), |id| game.items.find(id));
        let space = |id: &str| game.boards.by_id.get(id).copied();
        Some(match text.split_whitespace().collect::<Vec<_>>()[..] {
            ["board", id, turns] => Move::Board(game.boards.find(id)?, turns.parse().ok()?),
            ["join", x, y] => Move::Join(Point { x: x.parse().ok()?, y: y.parse().ok()? }),
            ["place", on] => Move::Place(space(on)?),
            ["play", id] => Move::Play(card(id)?),
            ["pick", piece] => Move::Pick(space(piece)?),
            ["move", to] => Move::Do(Deed::Move(space(to)?)),
            ["carry", id, to] => Move::Do(Deed::Carry(item(id)?, space(to)?)),
            ["throw", id, to] => Move::Do(Deed::Throw(item(id)?, space(to)?)),
            ["swap", with] => Move::Do(Deed::Swap(space(with)?)),
            ["steal", id] => Move::Do(Deed::Steal(item(id)?)),
            ["send"] => Move::Do(Deed::Send(None)),
            ["send", id] => Move::Do(Deed::Send(Some(item(id)?))),
            ["end", id] => Move::End(card(id)?),
            ["discard", id] => Move::Discard(card(id)?),
            _ => return None,
        })
    }
}

pub(crate) fn every_move(game: &AstroJam) -> MoveList<Move> {
    let mut moves = vec![Move::Do(Deed::Send(None))];
    for &card in game.cards.kinds.cards() {
        moves.extend([Move::Play(card), Move::End(card), Move::Discard(card)]);
    }
    for item in game.items.all() {
        moves.extend([Deed::Steal(item), Deed::Send(Some(item))].map(Move::Do));
    }
    for space in game.boards.spaces() {
        moves.extend([Move::Pick(space), Move::Do(Deed::Move(space)), Move::Do(Deed::Swap(space))]);
        moves.extend(game.variants.by_hand.then_some(Move::Place(space)));
        let with_items =
            game.items.all().flat_map(|item| [Deed::Carry(item, space), Deed::Throw(item, space)]);
        moves.extend(with_items.map(Move::Do));
    }
    if game.variants.joining == Joining::Players {
        let boards = || game.boards.ids();
        moves.extend(boards().skip(1).flat_map(|board| (0..4).map(move |turns| Move::Board(board, turns))));
        // The first board lies at the origin, and the others reach farthest from it in a row.
        let side =
            |board: BoardId| game.boards[board].shapes[0].width.max(game.boards[board].shapes[0].height);
        let span = -boards().skip(1).map(side).sum::<i8>()..=boards().map(side).sum::<i8>();
        moves.extend(span.clone().flat_map(|x| span.clone().map(move |y| Move::Join(Point { x, y }))));
    }
    moves.into()
}
