//! What a seat may know, as numbers. `docs/observations.md` describes the parts.

use tablenaut_core::{Game, Observation, Seat};

use crate::AstroJam;
use crate::boards::BoardId;
use crate::cards::Item;
use crate::floor::Piece;
use crate::space::{Space, Spaces};
use crate::state::{Stage, State};

pub(crate) fn write(game: &AstroJam, state: &State, seat: Seat, out: &mut Observation) {
    let (kinds, players) = (&game.cards.kinds, game.players);
    out.seat("seat", players, seat);
    out.seat("current", players, state.current);
    out.seat("first", players, state.first);
    out.number("round", state.round);
    write_stage(game, if seat == state.current { state.stage } else { state.stage.public() }, out);
    for holder in game.seats().iter() {
        let won = state.trophies[holder.index()];
        out.cards("hand", kinds, state.hands.known(holder, Some(seat)));
        out.count("hand_size", state.hands.size(holder));
        out.number("to_draw", state.owed[holder.index()]);
        out.numbers("won", [won.tasks, won.conditions]);
    }
    out.count("deck_size", state.deck.len());
    out.cards("discard", kinds, state.discard);
    out.card("last_discarded", kinds, state.last_discarded);
    out.card("in_play", kinds, state.in_play);
    write_station(game, state, out);
    write_objectives(game, state, out);
}

fn write_stage(game: &AstroJam, stage: Stage, out: &mut Observation) {
    let (number, card, piece) = match stage {
        Stage::ChooseBoard => (0, None, None),
        Stage::Join { .. } => (1, None, None),
        Stage::Place(Piece::Astronaut(_)) => (2, None, None),
        Stage::Place(Piece::Robot) => (3, None, None),
        Stage::Place(Piece::Crate) => (4, None, None),
        Stage::Act => (5, None, None),
        Stage::Pick(card) => (6, Some(card), None),
        Stage::Aim(card, piece) => (7, Some(card), Some(piece)),
        Stage::Draw => (8, None, None),
        Stage::Overflow(..) => (9, None, None),
        Stage::Over { .. } => (10, None, None),
    };
    out.tally("stage", 11, [number]);
    out.card("chosen_card", &game.cards.kinds, card);
    out.tally("chosen_piece", game.boards.squares.len(), piece.map(Space::index));
    out.numbers(
        "chosen_board",
        if let Stage::Join { board, turns } = stage { [board.0 + 1, turns] } else { [0; 2] },
    );
    out.seat(
        "overflowing",
        game.players,
        if let Stage::Overflow(holder, _) = stage { Some(holder) } else { None },
    );
}

fn write_station(game: &AstroJam, state: &State, out: &mut Observation) {
    let (floor, spaces) = (&state.floor, game.boards.squares.len());
    for at in game.boards.ids().map(|board| state.station.placement(board)) {
        out.numbers("board", at.map_or([0; 4], |at| [1, at.corner.x, at.corner.y, at.turns as i8]));
    }
    let mut plane = |name, on: Spaces| out.tally(name, spaces, on.iter().map(Space::index));
    game.seats().iter().for_each(|owner| plane("astronauts", floor.team(owner)));
    plane("robots", floor.robots);
    plane("crates", floor.crates);
    game.items.all().for_each(|item| plane("item", floor.place_of(item).into_iter().collect()));
    out.seat("outside", game.players, floor.outside.map(|walker| walker.owner));
    out.tally(
        "item_outside",
        game.items.0.len(),
        floor.outside.and_then(|walker| walker.item).map(Item::index),
    );
}

fn write_objectives(game: &AstroJam, state: &State, out: &mut Observation) {
    let (objectives, items, boards) = (&state.objectives, game.items.0.len(), game.boards.list.len());
    for open in &objectives.open[..boards] {
        out.tally("task", items, open.map(|it| it.task.index()));
        out.tally("condition", boards, open.and_then(|it| it.condition).map(BoardId::index));
        out.number("visited", u8::from(open.is_some_and(|it| state.visits.meet(game, it))));
    }
    for (name, counts) in [
        ("tasks_left", &objectives.tasks.0[..items]),
        ("conditions_left", &objectives.conditions.0[..boards]),
        ("conditions_forfeited", &objectives.forfeited.0[..boards]),
    ] {
        out.part(name, counts.len()).iter_mut().zip(counts).for_each(|(slot, &count)| *slot = count.into());
    }
}
