//! A beam search over the moves that a seat can make before it learns anything new.

use tablenaut_core::{Dice, Seat};

use crate::judge::Judge;
use crate::{Advice, Value};

/// How many lines a search returns at most.
const KEPT: usize = 8;

/// A seat's moves in a row, up to one that brings news or leaves play to others.
#[derive(Clone, Debug, PartialEq)]
pub struct Line<M> {
    pub moves: Vec<M>,
    pub value: Value,
}

/// How thorough a search is.
#[derive(Clone, Copy)]
pub(crate) struct Breadth {
    /// How many unfinished lines go on from each step.
    pub(crate) width: usize,
    /// Over how many worlds the end of a line is averaged, where it hangs on luck or secrets.
    pub(crate) worlds: u64,
}

/// The few that are worth most, best first.
struct Best<T> {
    entries: Vec<(f32, T)>,
    most: usize,
}

impl<T> Best<T> {
    fn new(most: usize) -> Self {
        Best { entries: Vec::new(), most }
    }

    /// An equal worth is taken for the same state, reached in another order.
    fn offer(&mut self, worth: f32, make: impl FnOnce() -> T) {
        let place = self.entries.partition_point(|&(kept, _)| kept > worth);
        if place < self.most && self.entries.get(place).is_none_or(|&(kept, _)| kept != worth) {
            self.entries.truncate(self.most - 1);
            self.entries.insert(place, (worth, make()));
        }
    }
}

/// A state, and the moves that led there.
type Unfinished<S, M> = (Box<S>, Vec<M>);

struct Beam<'j, 'a, G: Advice> {
    judge: &'j mut Judge<'a, G>,
    seat: Seat,
    worlds: u64,
    /// Every line meets the same luck, so that they differ only by their moves.
    luck: Dice,
    path: Vec<G::Move>,
    open: Best<Unfinished<G::State, G::Move>>,
    finished: Best<Line<G::Move>>,
}

impl<G: Advice> Judge<'_, G> {
    /// The best lines of a seat that must act, best first. None if the game's shortlist leads nowhere.
    pub(crate) fn lines(
        &mut self,
        world: &G::State,
        seat: Seat,
        breadth: Breadth,
        luck: Dice,
    ) -> Vec<Line<G::Move>> {
        let Breadth { width, worlds } = breadth;
        let (open, finished) = (Best::new(width), Best::new(KEPT));
        let mut beam = Beam { judge: self, seat, worlds, luck, path: Vec::new(), open, finished };
        beam.expand(world);
        while !beam.open.entries.is_empty() {
            for (worth, (state, path)) in std::mem::take(&mut beam.open.entries) {
                if beam.finished.entries.first().is_none_or(|(best, _)| worth > best - G::MANNER.slack) {
                    beam.path = path;
                    beam.expand(&state);
                }
                beam.judge.blanks.push(state);
            }
        }
        beam.finished.entries.into_iter().map(|(_, line)| line).collect()
    }

    /// The value of one given line, as [`Judge::lines`] would find it.
    pub(crate) fn average(
        &mut self,
        world: &G::State,
        seat: Seat,
        run: &[G::Move],
        worlds: u64,
        luck: &Dice,
    ) -> Value {
        let mut seeds = luck.clone();
        let in_another_world = |_| {
            let mut luck = seeds.fork();
            let start = self.game.resample(world, seat, &mut luck.fork());
            let mut state = self.copy(&start);
            self.follow_without_luck(&start, &mut state, seat, run, &mut luck);
            self.settle(&mut state, seat, &mut luck);
            let value = self.value(&state, seat);
            self.blanks.push(state);
            value
        };
        (0..worlds).map(in_another_world).fold(Value::default(), |sum, each| sum + each)
            * (1.0 / worlds as f32)
    }
}

impl<G: Advice> Beam<'_, '_, G> {
    fn expand(&mut self, state: &G::State) {
        let (mut moves, mut plans) = (self.judge.legal(state, self.seat), Vec::new());
        self.judge.game.shortlist(state, self.seat, &mut moves);
        self.judge.spent += self.judge.game.plans(state, self.seat, &mut plans);
        plans.iter().map(Vec::as_slice).chain(moves.chunks(1)).for_each(|run| self.step(state, run));
        self.judge.recycle(moves);
    }

    fn step(&mut self, from: &G::State, run: &[G::Move]) {
        let (game, seat, mut state, mut luck) =
            (self.judge.game, self.seat, self.judge.copy(from), self.luck.clone());
        let (is_open, is_rewound) = self.judge.follow_without_luck(from, &mut state, seat, run, &mut luck);
        let (goes_on, is_quiet) = (is_open && game.due(&state).must.has(seat), game.is_quiet(&state, seat));
        self.path.extend(run);
        if !goes_on {
            self.judge.settle(&mut state, seat, &mut luck);
            let mut value = self.judge.value(&state, seat);
            if self.worlds > 1 && !(is_rewound || is_open && is_quiet) {
                let others = self.judge.average(from, seat, run, self.worlds - 1, &self.luck);
                value = others + (value - others) * (1.0 / self.worlds as f32);
            }
            self.finished.offer(value.worth::<G>(), || Line { moves: self.path.clone(), value });
        } else if is_quiet {
            let worth = self.judge.value(&state, seat).worth::<G>();
            self.open.offer(worth, || (self.judge.copy(&state), self.path.clone()));
        } else {
            self.expand(&state);
        }
        self.judge.blanks.push(state);
        self.path.truncate(self.path.len() - run.len());
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_best_few_are_kept_in_order_and_each_worth_once() {
        let mut best = Best::new(3);
        for (worth, name) in [(1.0, 'a'), (5.0, 'b'), (3.0, 'c'), (5.0, 'd'), (0.0, 'e'), (4.0, 'f')] {
            best.offer(worth, || name);
        }
        assert_eq!(best.entries, [(5.0, 'b'), (4.0, 'f'), (3.0, 'c')]);
    }
}
