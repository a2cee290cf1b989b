//! Plays moves in resampled worlds and evaluates the states, while counting the work.
//!
//! A function that plays moves returns `None` once the budget is spent, and its state is then of no more use.

use tablenaut_core::{Dice, Reach, Seat, Silent};

use crate::budget::Meter;
use crate::net::Accumulator;
use crate::{Net, Situation, Strategy, Value};

pub(crate) struct Evaluator<'a, G: Strategy> {
    pub(crate) game: &'a G,
    pub(crate) net: Accumulator<'a>,
    pub(crate) meter: Meter,
    /// Whether its beams are those of playouts.
    pub(crate) is_hasty: bool,
    /// Lists of moves that are free to be used again.
    spare_lists: Vec<Vec<G::Move>>,
    /// States that are free to be used again, since a game may copy into one faster than it makes a new one.
    pub(crate) spare_states: Vec<Box<G::State>>,
}

/// A seat's prospects by the evaluation alone, without search. `None` where the state is not quiet.
pub fn prospects<G: Strategy>(game: &G, state: &G::State, seat: Seat) -> Option<Value> {
    let can_tell = game.is_quiet(state, seat) || game.result(state, seat).is_some();
    can_tell.then(|| Evaluator::new(game, game.net(state)).value(state, seat))
}

pub(crate) fn logistic(x: f32) -> f32 {
    1.0 / (1.0 + (-x).exp())
}

impl<'a, G: Strategy> Evaluator<'a, G> {
    pub(crate) fn new(game: &'a G, net: &'a Net) -> Self {
        let meter = Meter::unlimited();
        Evaluator {
            game,
            net: Accumulator::new(net),
            meter,
            is_hasty: false,
            spare_lists: Vec::new(),
            spare_states: Vec::new(),
        }
    }

    /// The value of a state that is quiet, or over.
    pub(crate) fn value(&mut self, state: &G::State, seat: Seat) -> Value {
        self.game.result(state, seat).unwrap_or_else(|| self.evaluate(state, seat).1)
    }

    /// The game's own guess, and the value that the net makes of it.
    pub(crate) fn evaluate(&mut self, state: &G::State, seat: Seat) -> (f32, Value) {
        let guess = self.game.evaluate(state, seat, self.net.next());
        let [correction, odds] = self.net.outputs();
        (guess, Value { points: guess + G::SEARCH.unit * correction, chance: logistic(odds) })
    }

    /// A world that agrees with what a seat knows, in which its rivals have yet to make their secret choices.
    pub(crate) fn imagine(game: &G, state: &G::State, seat: Seat, dice: &mut Dice) -> G::State {
        let mut world = game.resample(state, seat, dice);
        game.reopen_choices(&mut world, seat);
        world
    }

    /// Copies into a spare state. The caller returns it to `spare_states`.
    #[inline]
    pub(crate) fn copy(&mut self, state: &G::State) -> Box<G::State> {
        let Some(mut spare) = self.spare_states.pop() else { return Box::new(state.clone()) };
        G::State::clone_from(&mut spare, state);
        spare
    }

    #[inline]
    fn play(&mut self, state: &mut G::State, seat: Seat, mv: G::Move, luck: &mut Dice) -> Option<Reach> {
        self.meter.check()?;
        self.meter.count();
        Some(self.game.play(state, seat, mv, luck, &mut Silent))
    }

    /// The moves of a seat that can act. The list is to be given back to [`Evaluator::recycle`].
    pub(crate) fn legal(&mut self, state: &G::State, seat: Seat) -> Vec<G::Move> {
        let mut moves = self.spare_lists.pop().unwrap_or_default();
        self.game.list_moves(state, seat, &mut moves);
        moves
    }

    pub(crate) fn recycle(&mut self, mut moves: Vec<G::Move>) {
        moves.clear();
        self.spare_lists.push(moves);
    }

    /// The first seat that play waits for, unless the search is at its end.
    pub(crate) fn mover(&self, state: &G::State) -> Option<Seat> {
        self.game.due(state).must.first().filter(|&seat| self.game.result(state, seat).is_none())
    }

    pub(crate) fn novice_move(&mut self, state: &G::State, seat: Seat, dice: &mut Dice) -> G::Move {
        let legal = self.legal(state, seat);
        let advice = || self.game.novice(&Situation::new(self.game, state, seat, &legal, false), dice);
        let mv = (legal.len() > 1).then(advice).flatten().unwrap_or(legal[0]);
        self.recycle(legal);
        mv
    }

    /// Lets novices play for everybody until the state is quiet.
    pub(crate) fn settle(&mut self, state: &mut G::State, seat: Seat, luck: &mut Dice) -> Option<()> {
        while !self.game.is_quiet(state, seat)
            && let Some(mover) = self.mover(state)
        {
            let mv = self.novice_move(state, mover, &mut luck.fork());
            self.play(state, mover, mv, luck)?;
        }
        Some(())
    }

    /// Plays a run of moves as far as it stays legal. Returns whether it went through without a final move.
    pub(crate) fn follow(
        &mut self,
        state: &mut G::State,
        seat: Seat,
        run: &[G::Move],
        luck: &mut Dice,
    ) -> Option<bool> {
        let mut is_open = true;
        for &mv in run {
            if !is_open && !self.comes_back_to(state, seat, mv, luck)? {
                break;
            }
            is_open &= self.play(state, seat, mv, luck)? != Reach::Final;
        }
        Some(is_open)
    }

    /// As [`Evaluator::follow`], on a copy of `start`. Also returns whether the game took back the last move's luck.
    pub(crate) fn follow_without_luck(
        &mut self,
        start: &G::State,
        state: &mut G::State,
        seat: Seat,
        run: &[G::Move],
        luck: &mut Dice,
    ) -> Option<(bool, bool)> {
        let Some((&last, earlier)) = run.split_last() else { return Some((true, false)) };
        let was_open = self.follow(state, seat, earlier, luck)?;
        if !was_open && !self.comes_back_to(state, seat, last, luck)? {
            return Some((false, false));
        }
        let before = (!earlier.is_empty()).then(|| self.copy(state));
        let is_final = self.play(state, seat, last, luck)? == Reach::Final;
        let is_rewound =
            is_final && self.game.rewind_luck(before.as_deref().unwrap_or(start), seat, last, state);
        self.spare_states.extend(before);
        Some((was_open && !is_final, is_rewound))
    }

    /// Whether a seat can make a move, once the others have answered its last.
    fn comes_back_to(
        &mut self,
        state: &mut G::State,
        seat: Seat,
        mv: G::Move,
        luck: &mut Dice,
    ) -> Option<bool> {
        if !self.game.due(state).must.has(seat) {
            self.settle(state, seat, luck)?;
        }
        Some(self.game.legal(state, seat).contains(&mv))
    }
}
