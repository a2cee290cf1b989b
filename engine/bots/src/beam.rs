//! A beam search over the moves that a seat can make before it learns anything new.

use std::mem::take;

use tablenaut_core::{Dice, Seat};

use crate::evaluator::Evaluator;
use crate::{Strategy, Value};

/// How many lines a search returns at most.
const KEPT: usize = 8;
/// A seat that need not act does so only for a gain of this part of the game's slack.
const RELUCTANCE: f32 = 0.1;
/// It gives up this part of the slack at most, to play differently from a rival.
const WHIM: f32 = 0.2;

/// A seat's moves in a row, up to one that brings news or leaves play to others. A pass has none.
#[derive(Clone, Debug, PartialEq)]
pub struct Line<M> {
    pub moves: Vec<M>,
    pub value: Value,
}

/// Any of some lines, best first, that is nearly as good as the best.
pub(crate) fn any_good_line<G: Strategy>(
    mut lines: Vec<Line<G::Move>>,
    dice: &mut Dice,
) -> Option<Line<G::Move>> {
    let bar = lines.first()?.value.worth::<G>() - WHIM * G::SEARCH.slack;
    Some(lines.swap_remove(dice.below(lines.partition_point(|line| line.value.worth::<G>() >= bar))))
}

/// How thorough a search is.
#[derive(Clone, Copy)]
pub(crate) struct Breadth {
    /// How many unfinished lines go on from each step.
    pub(crate) width: usize,
    /// Over how many worlds the end of a line is averaged, where it hangs on luck or secrets.
    pub(crate) worlds: u64,
}

impl Breadth {
    /// That of the quickest search.
    pub(crate) fn first<G: Strategy>() -> Breadth {
        Breadth { width: G::SEARCH.width, worlds: G::SEARCH.worlds }
    }
}

/// Worlds that a seat cannot tell apart, each with the luck that its lines meet.
pub(crate) type Worlds<S> = Vec<(S, Dice)>;

/// A line, and the state that it leads to.
struct Entry<S, M> {
    worth: f32,
    state: Box<S>,
    line: Line<M>,
}

/// The few that are worth most, best first.
struct Best<G: Strategy> {
    entries: Vec<Entry<G::State, G::Move>>,
    most: usize,
}

impl<G: Strategy> Best<G> {
    fn new(most: usize) -> Self {
        Best { entries: Vec::new(), most }
    }

    /// Skips transpositions: states already reached by other moves. Returns the state that is no longer needed.
    fn offer(&mut self, state: Box<G::State>, moves: &[G::Move], value: Value) -> Option<Box<G::State>> {
        let worth = value.worth::<G>();
        let place = self.entries.partition_point(|kept| kept.worth >= worth);
        // Equal states are of equal worth, which is much quicker to compare.
        let mut ties = self.entries[..place].iter().rev().take_while(|kept| kept.worth == worth);
        if place == self.most || ties.any(|kept| kept.state == state) {
            return Some(state);
        }
        self.entries.insert(place, Entry { worth, state, line: Line { moves: moves.to_vec(), value } });
        if self.entries.len() > self.most { self.entries.pop().map(|worst| worst.state) } else { None }
    }
}

struct Beam<'j, 'a, G: Strategy> {
    evaluator: &'j mut Evaluator<'a, G>,
    seat: Seat,
    worlds: u64,
    /// Every line meets the same luck, so that they differ only by their moves.
    luck: Dice,
    /// Whether it cuts corners once half of the budget is gone.
    may_hurry: bool,
    path: Vec<G::Move>,
    open: Best<G>,
    finished: Best<G>,
}

impl<G: Strategy> Evaluator<'_, G> {
    /// The best lines of a seat that can act, best first. Empty if the game's shortlist leads nowhere, and `None`
    /// if the budget runs out.
    pub(crate) fn lines(
        &mut self,
        world: &G::State,
        seat: Seat,
        breadth: Breadth,
        luck: Dice,
    ) -> Option<Vec<Line<G::Move>>> {
        let mut beam = Beam::new(self, seat, breadth, luck);
        beam.begin(world)?;
        beam.deepen()?;
        Some(beam.finish())
    }

    /// The best lines that the budget allows, which may stop short. Empty unless
    /// every first move was tried, since the novice does better than the best of a few.
    pub(crate) fn lines_in_time(
        &mut self,
        world: &G::State,
        seat: Seat,
        breadth: Breadth,
        luck: Dice,
    ) -> Vec<Line<G::Move>> {
        let mut beam = Beam { may_hurry: true, ..Beam::new(self, seat, breadth, luck) };
        if beam.begin(world).is_none() {
            return Vec::new();
        }
        beam.deepen();
        beam.finish()
    }

    pub(crate) fn worlds(&self, state: &G::State, seat: Seat, count: u64, luck: &Dice) -> Worlds<G::State> {
        let mut seeds = luck.clone();
        (0..count).map(|_| (Self::imagine(self.game, state, seat, &mut seeds), seeds.fork())).collect()
    }

    /// The mean value of a run of moves, as [`Evaluator::lines`] would find it.
    pub(crate) fn average(
        &mut self,
        worlds: &Worlds<G::State>,
        seat: Seat,
        run: &[G::Move],
    ) -> Option<Value> {
        let mut sum = Value::default();
        for (start, luck) in worlds {
            let mut luck = luck.clone();
            let mut state = self.copy(start);
            self.follow_without_luck(start, &mut state, seat, run, &mut luck)?;
            self.settle(&mut state, seat, &mut luck)?;
            sum = sum + self.value(&state, seat);
            self.spare_states.push(state);
        }
        Some(sum * (1.0 / worlds.len() as f32))
    }
}

impl<'j, 'a, G: Strategy> Beam<'j, 'a, G> {
    fn new(
        evaluator: &'j mut Evaluator<'a, G>,
        seat: Seat,
        Breadth { width, worlds }: Breadth,
        luck: Dice,
    ) -> Self {
        let open = Best::new(width);
        let finished = Best::new(KEPT);
        Beam { evaluator, seat, worlds, luck, may_hurry: false, path: Vec::new(), open, finished }
    }

    fn is_hurried(&self) -> bool {
        self.may_hurry && self.evaluator.meter.is_half_gone()
    }

    /// A search has room for one run of a planner that is too long for it, and no more.
    fn may_plan(&self) -> bool {
        !self.evaluator.meter.has_excess() && (self.path.is_empty() || !self.is_hurried())
    }

    /// Tries every first move, and a pass if the seat may make one and has anything else to try.
    fn begin(&mut self, world: &G::State) -> Option<()> {
        self.expand(world)?;
        if !self.evaluator.game.due(world).must.has(self.seat) && !self.finished.entries.is_empty() {
            self.step(world, &[], &mut Vec::new())?;
        }
        Some(())
    }

    /// Goes on with the open lines until none is left.
    fn deepen(&mut self) -> Option<()> {
        while !self.open.entries.is_empty() {
            for (rank, Entry { worth, state, line }) in take(&mut self.open.entries).into_iter().enumerate() {
                let is_close =
                    self.finished.entries.first().is_none_or(|best| worth > best.worth - G::SEARCH.slack);
                if is_close && (rank == 0 || !self.is_hurried()) {
                    self.path.clone_from(&line.moves);
                    if self.expand(&state).is_none() {
                        // Unfinished lines count at their present value, or only lines that end early would be left.
                        self.finished.offer(state, &line.moves, line.value);
                        for Entry { state, line, .. } in take(&mut self.open.entries) {
                            self.finished.offer(state, &line.moves, line.value);
                        }
                        return None;
                    }
                }
                self.evaluator.spare_states.push(state);
            }
        }
        Some(())
    }

    fn finish(self) -> Vec<Line<G::Move>> {
        let line_of = |Entry { state, line, .. }| {
            self.evaluator.spare_states.push(state);
            line
        };
        self.finished.entries.into_iter().map(line_of).collect()
    }

    fn expand(&mut self, state: &G::State) -> Option<()> {
        self.evaluator.meter.check()?;
        let mut moves = self.evaluator.legal(state, self.seat);
        let mut plans = Vec::new();
        self.evaluator.game.shortlist(state, self.seat, &mut moves);
        if self.evaluator.is_hasty {
            self.evaluator.game.hasten(state, &mut moves);
        }
        if self.may_plan() {
            self.evaluator.meter.count_planning(self.evaluator.game.plans(state, self.seat, &mut plans));
        } else if !self.may_hurry {
            return None;
        }
        let mut others = Vec::new();
        let mut runs = plans.iter().map(Vec::as_slice).chain(moves.chunks(1));
        runs.try_for_each(|run| self.step(state, run, &mut others))?;
        self.evaluator.recycle(moves);
        Some(())
    }

    /// `others` are the worlds besides `from`. They are dealt when a run first needs them.
    fn step(&mut self, from: &G::State, run: &[G::Move], others: &mut Worlds<G::State>) -> Option<()> {
        let game = self.evaluator.game;
        let seat = self.seat;
        let mut state = self.evaluator.copy(from);
        let mut luck = self.luck.clone();
        let (is_open, is_rewound) =
            self.evaluator.follow_without_luck(from, &mut state, seat, run, &mut luck)?;
        let goes_on = is_open && game.due(&state).must.has(seat);
        let is_quiet = game.is_quiet(&state, seat);
        self.path.extend(run);
        let spare = if goes_on && is_quiet {
            let value = self.evaluator.value(&state, seat);
            self.open.offer(state, &self.path, value)
        } else if goes_on && !self.is_hurried() {
            self.expand(&state)?;
            Some(state)
        } else {
            // When the budget is short, the novice also finishes a payment or discard, which has too many orders.
            self.evaluator.settle(&mut state, seat, &mut luck)?;
            let mut value = self.evaluator.value(&state, seat);
            if self.worlds > 1 && !(goes_on || is_rewound || is_open && is_quiet) {
                if others.is_empty() {
                    *others = self.evaluator.worlds(from, seat, self.worlds - 1, &self.luck);
                }
                let elsewhere = self.evaluator.average(others, seat, run)?;
                value = elsewhere + (value - elsewhere) * (1.0 / self.worlds as f32);
            }
            if self.path.is_empty() {
                value.points += RELUCTANCE * G::SEARCH.slack;
            }
            self.finished.offer(state, &self.path, value)
        };
        self.evaluator.spare_states.extend(spare);
        self.path.truncate(self.path.len() - run.len());
        Some(())
    }
}
