//! What the search needs to know: its settings, which moves to try, and how its net is trained.

use tablenaut_bots::{SearchSettings, TrainingSetup};
use tablenaut_core::{Audience, Seat};

use super::planner::{Budget, Plan, good_plans};
use super::rules_of_thumb::weakest;
use super::set_up::best_place;
use crate::pack::{BoardId, Power, Spaces};
use crate::rules::{AstroJam, Deed, Move, Stage, State};

pub(crate) const SEARCH: SearchSettings = SearchSettings {
    has_true_points: true,
    win: 6.0,
    unit: 1.5,
    slack: 0.45,
    width: 1,
    worlds: 2,
    trust: 16.0,
    alertness: 0.5,
    share: 0.8,
    presses_on_from: None,
};

/// Puts a new objective back, and the cards of the Drawing Phase, which are then owed.
pub(crate) fn rewind_luck(game: &AstroJam, before: &State, mv: Move, after: &mut State) -> bool {
    match (mv, after.stage) {
        (Move::End(card), Stage::Act) => {
            after.hands = before.hands.clone();
            after.hands.remove(before.current, card, Audience::EVERYONE);
            after.owed[before.current] = game.cards.face(card).strength;
        }
        (Move::Do(_), _) if after.trophies != before.trophies => {
            let is_reached = |board: &BoardId| {
                let item = before.objectives.open[board.index()].map(|objective| objective.task);
                let place = |state: &State| state.floor.place_of(item?);
                place(after) == game.boards[*board].destination && place(after) != place(before)
            };
            let renewed = before.objectives.iter().map(|(board, _)| board).find(is_reached);
            renewed.into_iter().for_each(|board| after.objectives.open[board.index()] = None);
        }
        // A rival's compensation is hidden, so it weighs the same whatever was drawn.
        (Move::Do(_), _) => {}
        _ => return false,
    }
    true
}

/// Only the weakest card of a kind is played, and a crate only moves to or from where it matters. A
/// piece is set up in its best place, and boards are joined as the novice does.
pub(crate) fn shortlist(game: &AstroJam, state: &State, seat: Seat, moves: &mut Vec<Move>) {
    if let Stage::Place(piece) = state.stage {
        let best = best_place(game, state, piece).map(Move::Place);
        return moves.retain(|&mv| Some(mv) == best);
    }
    if game.gentle.has(seat) {
        moves.retain(|&mv| !may_hinder(game, state, mv));
    }
    if let Stage::Aim(card, piece) = state.stage
        && matches!(game.cards.face(card).power, Power::Crate | Power::Swap)
    {
        let (goals, approaches) = goals_and_approaches(game, state);
        return moves.retain(|&mv| match mv {
            Move::Do(Deed::Move(to)) => goals.has(piece) || approaches.has(to),
            Move::Do(Deed::Swap(with)) => piece < with && (approaches.has(piece) || approaches.has(with)),
            _ => true,
        });
    }
    let weakest_like = |card| weakest(game, state.hands.of(seat), game.cards.face(card).power);
    moves.retain(|&mv| match mv {
        Move::Board(..) | Move::Join(_) => false,
        Move::Play(card) => weakest_like(card) == Some(card),
        _ => true,
    });
}

/// Only the planner's deliveries are played.
pub(crate) fn hasten(state: &State, moves: &mut Vec<Move>) {
    if state.stage == Stage::Act {
        moves.retain(|mv| matches!(mv, Move::End(_)));
    }
}

/// Whether a move is part of a card that shifts a crate or a rival. A plan's cards are not asked.
fn may_hinder(game: &AstroJam, state: &State, mv: Move) -> bool {
    match (state.stage, mv) {
        (_, Move::Play(card)) => {
            matches!(game.cards.face(card).power, Power::Crate | Power::Rival | Power::Shift)
        }
        (Stage::Aim(_, piece), Move::Do(Deed::Swap(with))) => {
            let rivals = state.floor.astronauts() - state.floor.team(state.current);
            rivals.has(piece) || rivals.has(with)
        }
        _ => false,
    }
}

pub(crate) fn plans(game: &AstroJam, state: &State, seat: Seat, plans: &mut Vec<Vec<Move>>) -> u64 {
    if state.stage != Stage::Act {
        return 0;
    }
    let hand = state.hands.of(seat);
    let found = good_plans(game, state, Budget::of(&game.cards, hand, 0), hand.len() - 1);
    let moves_of = |plan: &Plan| {
        let mut rest = hand;
        let mut moves = Vec::new();
        for step in plan.steps() {
            let card = weakest(game, rest, step.power)?;
            rest.remove(card);
            moves.extend([Move::Play(card), Move::Pick(step.piece), Move::Do(step.deed)]);
        }
        Some(moves)
    };
    plans.extend(found.plans.iter().filter_map(moves_of));
    found.tried
}

pub(crate) fn training_setups() -> Vec<TrainingSetup> {
    let tables = [
        (2, "star"),
        (3, "star"),
        (2, "random"),
        (4, "line"),
        (2, "block"),
        (3, "block"),
        (2, "line"),
        (4, "star"),
    ];
    let table = |(players, boards)| (players, format!("boards={boards} rounds=20"));
    vec![TrainingSetup {
        name: "station".into(),
        warm_up: 300,
        games: 24_000,
        uses: 6,
        lambda: 0.8,
        tables: tables.map(table).into(),
    }]
}

/// The spaces of the Destinations and the wanted items, and the same with their neighbours added.
fn goals_and_approaches(game: &AstroJam, state: &State) -> (Spaces, Spaces) {
    let wanted = state.objectives.iter().filter_map(|(_, objective)| state.floor.place_of(objective.task));
    let goals = game.boards.destinations | wanted.collect::<Spaces>();
    (goals, goals | state.station.beside(goals))
}
