//! What a seat may know, as numbers. `docs/observations.md` describes the parts.

use tablenaut_core::{Bounds, Game, Observation, Seat, up_to};

use crate::pack::{Board, BoardId, Item, Space, Spaces};
use crate::rules::{AstroJam, Joining, Objectives, Piece, Stage, State};

pub(crate) fn observe(game: &AstroJam, state: &State, seat: Seat, out: &mut Observation) {
    let kinds = &game.cards.kinds;
    let players = game.players;
    out.seat("seat", players, seat);
    out.seat("current", players, state.current);
    out.seat("first", players, state.first);
    out.number("round", state.round, || up_to(game.variants.rounds));
    write_stage(game, state.stage_seen_by(Some(seat)), out);
    for holder in game.seats().iter() {
        let won = state.trophies[holder];
        out.cards("hand", kinds, state.hands.known(holder, Some(seat)));
        out.count("hand_size", state.hands.size(holder), || usize::from(game.numbers.hand_limit) + 1);
        out.number("to_draw", state.owed[holder], || up_to(most_owed(game)));
        out.numbers("won", [won.tasks, won.conditions], || {
            let all = Objectives::new(game);
            [all.tasks.len(), all.conditions.len()].map(up_to)
        });
    }
    out.count("deck_size", state.deck.len(), || kinds.all().len());
    out.cards("discard", kinds, state.discard);
    out.card("last_discarded", kinds, state.last_discarded);
    out.card("in_play", kinds, state.in_play);
    write_station(game, state, out);
    write_objectives(game, state, out);
}

/// A Drawing Phase's cards, or the compensation for a whole team.
fn most_owed(game: &AstroJam) -> u8 {
    let strengths = game.cards.kinds.cards().iter().map(|&card| game.cards.face(card).strength);
    strengths.fold(game.numbers.astronauts * game.numbers.compensation, u8::max)
}

/// The range of a corner's coordinates. Boards that are joined in play start from 0, and may form a line.
fn corner_bounds(game: &AstroJam) -> Bounds {
    let sides = game.boards.list.iter().map(Board::longer_side);
    let is_preset = game.variants.joining == Joining::Preset;
    let reach = if is_preset { 0 } else { sides.map(i32::from).sum() };
    let preset = || game.preset.laid().flat_map(|(_, at)| [at.corner.x, at.corner.y]).map(i32::from);
    preset().fold(-reach, i32::min)..=preset().fold(reach, i32::max)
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
    out.flags("stage", 11, [number]);
    out.card("chosen_card", &game.cards.kinds, card);
    out.flags("chosen_piece", game.boards.squares.len(), piece.map(Space::index));
    let board = if let Stage::Join { board, turns } = stage { [board.0 + 1, turns] } else { [0; 2] };
    out.numbers("chosen_board", board, || [up_to(game.boards.list.len()), 0..=3]);
    let overflowing = if let Stage::Overflow(holder, _) = stage { Some(holder) } else { None };
    out.seat("overflowing", game.players, overflowing);
}

fn write_station(game: &AstroJam, state: &State, out: &mut Observation) {
    let floor = &state.floor;
    let spaces = game.boards.squares.len();
    for at in game.boards.ids().map(|board| state.station.placement(board)) {
        out.numbers("board", at.map_or([0; 4], |at| [1, at.corner.x, at.corner.y, at.turns as i8]), || {
            [0..=1, corner_bounds(game), corner_bounds(game), 0..=3]
        });
    }
    let mut plane = |name, on: Spaces| out.flags(name, spaces, on.iter().map(Space::index));
    game.seats().iter().for_each(|owner| plane("astronauts", floor.team(owner)));
    plane("robots", floor.robots);
    plane("crates", floor.crates);
    game.items.all().for_each(|item| plane("item", floor.place_of(item).into_iter().collect()));
    out.seat("outside", game.players, floor.outside.map(|walker| walker.owner));
    let item_outside = floor.outside.and_then(|walker| walker.item);
    out.flags("item_outside", game.items.0.len(), item_outside.map(Item::index));
}

fn write_objectives(game: &AstroJam, state: &State, out: &mut Observation) {
    let objectives = &state.objectives;
    let items = game.items.0.len();
    let boards = game.boards.list.len();
    for open in &objectives.open[..boards] {
        out.flags("task", items, open.map(|it| it.task.index()));
        out.flags("condition", boards, open.and_then(|it| it.condition).map(BoardId::index));
        out.flag("visited", open.is_some_and(|it| state.visits.meet(game, it)));
    }
    let tasks = |item: usize| up_to(game.items.0[item].tasks);
    let conditions = |board: usize| up_to(game.boards.list[board].conditions);
    out.list("tasks_left", items, (0..items).zip(objectives.tasks.0), tasks);
    out.list("conditions_left", boards, (0..boards).zip(objectives.conditions.0), conditions);
    out.list("conditions_forfeited", boards, (0..boards).zip(objectives.forfeited.0), conditions);
}
