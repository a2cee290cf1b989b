//! One game of self-play by the quickest search, and its states' targets by TD(λ).

use tablenaut_core::{Chance, Dice, Reach, Seat, Seats, Silent};

use super::weights::Inputs;
use crate::beam::Breadth;
use crate::evaluator::Evaluator;
use crate::{Situation, Strategy, Turn, Value};

/// One line in this many is picked at random among the best few, so that the net sees what it underrates.
const EXPLORE_ONE_IN: usize = 25;
const NARROW_ONE_IN: usize = 6;

#[derive(Clone)]
pub(super) struct Example {
    pub(super) inputs: Box<Inputs>,
    /// The game's own guess at the points.
    pub(super) guess: f32,
    /// At first the net's, and after the game its target.
    pub(super) value: Value,
}

/// A seat's examples in one game. With each comes what the seat has given up by exploring since the one before.
#[derive(Default)]
struct Trajectory {
    examples: Vec<(Example, Value)>,
    forgone: Value,
}

impl Trajectory {
    fn note<G: Strategy>(&mut self, evaluator: &mut Evaluator<G>, state: &G::State, seat: Seat) {
        let (guess, value) = evaluator.evaluate(state, seat);
        let example = Example { inputs: evaluator.net.features.sparse()[..].into(), guess, value };
        self.examples.push((example, std::mem::take(&mut self.forgone)));
    }

    fn into_targets(self, result: Value, lambda: f32) -> impl Iterator<Item = Example> {
        let mut target = result + self.forgone;
        self.examples.into_iter().rev().map(move |(example, forgone)| {
            let value = Value { chance: target.chance.clamp(0.0, 1.0), ..target };
            target = example.value + (target - example.value) * lambda + forgone;
            Example { value, ..example }
        })
    }
}

/// Plays a game to its result. `choose` gives the moves of the seat that is asked, and none to pass. `played` is
/// told each move, with the states before and after it.
pub(super) fn play_lines<G: Strategy, C>(
    game: &G,
    chance: &mut impl Chance,
    context: &mut C,
    mut choose: impl FnMut(&mut C, &G::State, Seat) -> Vec<G::Move>,
    mut played: impl FnMut(&mut C, [&G::State; 2], Seat, G::Move, Reach),
) -> G::State {
    let mut state = game.start(chance, &mut Silent);
    let mut before = state.clone();
    let mut turn = Turn::default();
    // By seat, what is left of its line, last move first.
    let mut lines = vec![Vec::new(); game.players()];
    while game.result(&state, Seat(0)).is_none()
        && let Some(seat) = turn.next(game.due(&state), Seats::NONE)
    {
        let legal = game.legal_for_bots(&state, seat);
        let line = &mut lines[seat.index()];
        if !line.last().is_some_and(|mv| legal.contains(mv)) {
            *line = match legal[..] {
                [] => Vec::new(),
                [only] if game.due(&state).must.has(seat) => vec![only],
                _ => choose(context, &state, seat),
            };
            line.reverse();
        }
        let Some(mv) = line.pop() else {
            turn.pass(seat);
            continue;
        };
        before.clone_from(&state);
        let reach = game.play(&mut state, seat, mv, chance, &mut Silent);
        played(context, [&before, &state], seat, mv, reach);
    }
    state
}

/// What a novice would do next: one move, or none to pass.
pub(super) fn novice_line<G: Strategy>(
    game: &G,
    state: &G::State,
    seat: Seat,
    dice: &mut Dice,
) -> Vec<G::Move> {
    let legal = game.legal_for_bots(state, seat);
    let optional = !game.due(state).must.has(seat);
    let mv = game.novice(&Situation::new(game, state, seat, &legal, optional), dice);
    mv.or(legal.first().copied().filter(|_| !optional)).into_iter().collect()
}

struct SelfPlay<'a, G: Strategy> {
    evaluator: Evaluator<'a, G>,
    novices: Seats,
    dice: Dice,
    trajectories: Vec<Trajectory>,
    /// The last turn of which every seat has an example.
    turn: Option<u32>,
}

/// The examples of one game, and the result of seat 0.
pub(super) fn self_play<G: Strategy>(
    evaluator: Evaluator<G>,
    novices: Seats,
    lambda: f32,
    mut dice: Dice,
) -> (Vec<Example>, Value) {
    let game = evaluator.game;
    let mut chance = dice.fork();
    let trajectories = game.seats().iter().map(|_| Trajectory::default()).collect();
    let mut play = SelfPlay { evaluator, novices, dice, trajectories, turn: None };
    let end = play_lines(game, &mut chance, &mut play, SelfPlay::choose, SelfPlay::note);
    let result = |seat| game.result(&end, seat).unwrap_or_default();
    let targets = |(seat, trajectory): (Seat, Trajectory)| trajectory.into_targets(result(seat), lambda);
    (game.seats().iter().zip(play.trajectories).flat_map(targets).collect(), result(Seat(0)))
}

impl<G: Strategy> SelfPlay<'_, G> {
    /// Seat 0 is a novice only while all are. Later they are its rivals, and their results would make the net too
    /// gloomy.
    fn learns(&self, seat: Seat) -> bool {
        self.novices.has(seat) == self.novices.has(Seat(0))
    }

    fn choose(&mut self, state: &G::State, seat: Seat) -> Vec<G::Move> {
        let game = self.evaluator.game;
        let explores = self.dice.below(EXPLORE_ONE_IN) == 0 && self.learns(seat);
        let dice = &mut self.dice;
        if !self.novices.has(seat) {
            // More games teach more than better ones.
            let breadth = Breadth { width: G::SEARCH.width, worlds: G::SEARCH.worlds.div_ceil(2) };
            let luck = dice.fork();
            let mut lines = self.evaluator.lines(state, seat, breadth, luck.clone()).unwrap_or_default();
            if let Some(best) = lines.first().map(|line| line.value) {
                // The narrowest beam plays what the net overrates halfway through a line, and so gets that corrected.
                let is_narrow = breadth.width > 1 && dice.below(NARROW_ONE_IN) == 0;
                let narrow = is_narrow
                    .then(|| self.evaluator.lines(state, seat, Breadth { width: 1, ..breadth }, luck));
                let place = if explores { dice.below(lines.len()) } else { 0 };
                let line =
                    narrow.flatten().into_iter().flatten().next().unwrap_or_else(|| lines.swap_remove(place));
                let trajectory = &mut self.trajectories[seat.index()];
                trajectory.forgone = trajectory.forgone + (best - line.value);
                return line.moves;
            }
        } else if explores && game.due(state).must.has(seat) {
            let mut moves = game.legal_for_bots(state, seat);
            game.shortlist(state, seat, &mut moves);
            if !moves.is_empty() {
                return vec![moves[dice.below(moves.len())]];
            }
        }
        novice_line(game, state, seat, dice)
    }

    fn note(&mut self, [before, after]: [&G::State; 2], mover: Seat, mv: G::Move, reach: Reach) {
        let game = self.evaluator.game;
        if reach == Reach::Final && self.learns(mover) {
            let mut rewound = self.evaluator.copy(after);
            if game.rewind_luck(before, mover, mv, &mut rewound) && game.is_quiet(&rewound, mover) {
                self.trajectories[mover.index()].note(&mut self.evaluator, &rewound, mover);
            }
            self.evaluator.spare_states.push(rewound);
        }
        if game.is_quiet(after, mover) && self.evaluator.mover(after).is_some() {
            let is_new_turn = self.turn.replace(game.turn(after)) != Some(game.turn(after));
            for seat in game.seats().iter().filter(|&seat| seat == mover || is_new_turn) {
                if self.learns(seat) {
                    self.trajectories[seat.index()].note(&mut self.evaluator, after, seat);
                }
            }
        }
    }
}
