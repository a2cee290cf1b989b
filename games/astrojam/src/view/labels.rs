//! Legal moves, as people and the client read them.

use serde::Serialize;
use tablenaut_core::{Name, Seat};
use ts_rs::TS;

use super::places::Places;
use super::table::{Spot, spots, usable_pieces};
use crate::pack::{Placement, Space};
use crate::rules::{AstroJam, Deed, Move, Stage, State, Trophies};

/// What a move does, and the things on the table that it is made with.
#[derive(Debug, PartialEq, Serialize, TS)]
#[serde(tag = "is", rename_all = "lowercase")]
pub enum Action {
    Board { board: Name, turns: u8 },
    Join { spots: Vec<Spot> },
    Place { space: Name },
    Play { card: Name, pieces: Vec<Name> },
    Pick { space: Name },
    Deed(Preview),
    End { card: Name },
    Discard { card: Name },
}

/// What a deed would do.
#[derive(Debug, PartialEq, Serialize, TS)]
pub struct Preview {
    verb: Verb,
    /// Where it is aimed: for `steal` the item's space, and for `send` the astronaut's own.
    space: Name,
    item: Option<Name>,
    /// By seat, the cards that rivals would draw.
    draws: Vec<u8>,
    /// What it would score by a delivery.
    points: Option<i32>,
    /// It would leave the board as it is. A rival may still draw for it.
    idle: bool,
}

#[derive(Debug, PartialEq, Serialize, TS)]
#[serde(rename_all = "lowercase")]
enum Verb {
    Move,
    Carry,
    Throw,
    Swap,
    Steal,
    Send,
}

pub(crate) fn action(game: &AstroJam, state: &State, mv: Move) -> Action {
    let AstroJam { boards, cards, .. } = game;
    match (mv, state.stage) {
        (Move::Board(board, turns), _) => Action::Board { board: boards.id(board), turns },
        (Move::Join(corner), Stage::Join { board, turns }) => {
            Action::Join { spots: spots(game, board, Placement { turns, corner }).collect() }
        }
        (Move::Place(space), _) => Action::Place { space: boards.space_id(space) },
        (Move::Play(card), _) => {
            Action::Play { card: cards.id(card), pieces: usable_pieces(game, state, card) }
        }
        (Move::Pick(space), _) => Action::Pick { space: boards.space_id(space) },
        (Move::Do(deed), Stage::Aim(_, piece)) => Action::Deed(preview(game, state, piece, deed)),
        (Move::End(card), _) => Action::End { card: cards.id(card) },
        (Move::Discard(card), _) => Action::Discard { card: cards.id(card) },
        (mv, stage) => unreachable!("{mv:?} is never listed in {stage:?}"),
    }
}

fn preview(game: &AstroJam, state: &State, piece: Space, deed: Deed) -> Preview {
    let (verb, space, item) = match deed {
        Deed::Move(to) => (Verb::Move, to, None),
        Deed::Carry(item, to) => (Verb::Carry, to, Some(item)),
        Deed::Throw(item, to) => (Verb::Throw, to, Some(item)),
        Deed::Swap(with) => (Verb::Swap, with, None),
        Deed::Steal(item) => (Verb::Steal, state.floor.place_of(item).unwrap_or(piece), Some(item)),
        Deed::Send(item) => (Verb::Send, piece, item),
    };
    let mut floor = state.floor;
    let mut visits = state.visits;
    let effect = floor.perform(&state.station, state.current, piece, deed);
    visits.note(game, &effect);
    let won = |(_, objective)| Trophies::of_delivery(visits.meet(game, objective));
    Preview {
        verb,
        space: game.boards.space_id(space),
        item: item.map(|item| game.items.id(item)),
        draws: game.compensation(deed, &effect)[..game.players].to_vec(),
        points: game.delivery(state, &effect).map(|delivery| won(delivery).points(&game.numbers)),
        idle: state.position(game).is_idle(piece, deed),
    }
}

pub(crate) fn label(game: &AstroJam, state: &State, seat: Seat, mv: Move, names: &[String]) -> String {
    let words = words(game, state, seat, mv, names);
    match (mv, state.stage) {
        (Move::Do(deed), Stage::Aim(_, piece)) if state.position(game).is_idle(piece, deed) => {
            format!("{words}, moving nothing")
        }
        _ => words,
    }
}

fn words(game: &AstroJam, state: &State, seat: Seat, mv: Move, names: &[String]) -> String {
    let card = |card| game.cards.full_name(card);
    let places = Places { game, state, seat, names };
    match (mv, state.stage) {
        (Move::Board(board, 0), _) => format!("Take the {} board", game.boards[board].name),
        (Move::Board(board, turns), _) => {
            format!("Take the {} board, turned by {}°", game.boards[board].name, 90 * u32::from(turns))
        }
        (Move::Join(corner), Stage::Join { board, turns }) => {
            format!("Join it {}", places.berth(board, Placement { turns, corner }))
        }
        (Move::Place(space), _) => format!("Place it {}", places.space(space)),
        (Move::Play(played), _) => format!("Play {}", card(played)),
        (Move::Pick(space), _) => format!("Choose {}", places.piece(space)),
        (Move::Do(deed), Stage::Aim(_, piece)) => deed_in_words(places, piece, deed),
        (Move::End(spent), _) => {
            format!("End the turn: discard {}, draw {}", card(spent), game.cards.face(spent).strength)
        }
        (Move::Discard(spare), _) => format!("Discard {}", card(spare)),
        (mv, stage) => unreachable!("{mv:?} is never listed in {stage:?}"),
    }
}

fn deed_in_words(places: Places, piece: Space, deed: Deed) -> String {
    let Places { game, state, .. } = places;
    let item = |item| game.items.name(item);
    match deed {
        Deed::Move(to) if state.floor.crates.has(piece) => {
            // A push names where the foremost crate of a row ends up.
            let row = state.station.path(piece, to).take_while(|&space| state.floor.crates.has(space));
            format!("Push it {}", places.route(row.last().unwrap_or(piece), to))
        }
        Deed::Move(to) => format!("Move {}", places.route(piece, to)),
        Deed::Carry(load, to) => format!("Carry the {} {}", item(load), places.route(piece, to)),
        Deed::Throw(load, to) => format!("Throw the {} {}", item(load), places.route(piece, to)),
        Deed::Swap(with) => format!("Swap with {}", places.neighbour(piece, with)),
        Deed::Steal(loot) => format!("Steal the {}", item(loot)),
        Deed::Send(None) => "Send it outside".into(),
        Deed::Send(Some(load)) => format!("Send it outside with the {}", item(load)),
    }
}
