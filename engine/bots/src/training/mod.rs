//! Learning a net by self-play, on all cores.
//!
//! Training goes in generations. While the games of one are played with a copy of the net, the net learns from
//! those of the last. So the result does not depend on the number of threads.

mod learner;
mod self_play;
mod trial;
mod weights;

use std::num::NonZeroUsize;
use std::ops::Range;
use std::sync::Mutex;
use std::thread;

use tablenaut_core::{Dice, Seat, Seats};

use crate::evaluator::Evaluator;
use crate::{Net, Section, Strategy, TrainingSetup, Value, sections};
use learner::Learner;
use self_play::{Example, self_play};
pub use trial::trial;
use weights::Weights;

const GENERATION: u64 = 64;
/// In one game in this many, seat 0 plays against novices.
const AGAINST_NOVICES_ONE_IN: u64 = 6;
/// The λ of TD(λ) for an untrained net. It falls to the game's own over [`SEASONED`] games, as the net's values become
/// more reliable than one game's result.
const FIRST_LAMBDA: f32 = 0.94;
const SEASONED: f32 = 30_000.0;
/// At the start of a run and at its end, with a linear decay.
const LEARNING_RATES: [f32; 2] = [3.6e-4, 5e-6];

/// How far a run has come.
#[derive(Clone, Debug, PartialEq)]
pub struct Checkpoint {
    pub net: Net,
    /// Of this run's own games, which come after the novices'.
    pub played: u64,
}

impl Checkpoint {
    pub fn to_bytes(&self) -> Vec<u8> {
        [&self.played.to_le_bytes()[..], &self.net.to_bytes()].concat()
    }

    pub fn from_bytes(bytes: &[u8]) -> Option<Checkpoint> {
        let (played, net) = bytes.split_first_chunk()?;
        Some(Checkpoint { net: Net::from_bytes(net)?, played: u64::from_le_bytes(*played) })
    }
}

/// A run of self-play, at each of some tables in turn.
pub struct Training<'a, G> {
    tables: &'a [G],
    setup: &'a TrainingSetup,
    sections: Vec<Section>,
    seed: u64,
    threads: NonZeroUsize,
    learner: Learner,
    /// Those of the last generation.
    unlearned: Vec<Example>,
    /// The novices' games that are still to be played.
    warm_up: u64,
    was_blank: bool,
    played: u64,
    /// The games that the net had played before this run.
    earlier: u64,
    /// By table, the sum and the number of seat 0's results.
    results: Vec<(Value, f32)>,
}

impl<'a, G: Strategy> Training<'a, G> {
    /// A blank net starts from nothing, with the novices' games. Any other goes on learning.
    pub fn new(
        tables: &'a [G],
        setup: &'a TrainingSetup,
        from: &Checkpoint,
        seed: u64,
        threads: NonZeroUsize,
    ) -> Self {
        let sections = sections(&tables[0]);
        let is_blank = from.net.inputs.is_empty();
        let places = sections.iter().map(|section| section.places).sum();
        let weights = if is_blank {
            Weights::untrained(places, &mut Dice::seeded(seed))
        } else {
            Weights::of(&from.net, &sections)
        };
        Training {
            tables,
            setup,
            sections,
            seed,
            threads,
            learner: Learner::new(weights, G::SEARCH.unit),
            unlearned: Vec::new(),
            warm_up: if is_blank { setup.warm_up } else { 0 },
            was_blank: is_blank,
            played: from.played,
            earlier: from.net.games - from.played,
            results: vec![Default::default(); tables.len()],
        }
    }

    pub fn is_done(&self) -> bool {
        self.played >= self.setup.games
    }

    /// `None` while the novices play.
    pub fn checkpoint(&self) -> Option<Checkpoint> {
        (self.warm_up == 0).then(|| Checkpoint { net: self.net(), played: self.played })
    }

    fn net(&self) -> Net {
        self.learner.weights.to_net(&self.sections, self.earlier + self.played)
    }

    /// How seat 0 has done at each table since the last call, alone or against novices.
    pub fn take_means(&mut self) -> Vec<Value> {
        self.results.iter_mut().map(std::mem::take).map(|(sum, games)| sum * (1.0 / games)).collect()
    }

    pub fn play_generation(&mut self) {
        let net = self.net();
        let between = |[first, last]: [f32; 2], part: f32| first + (last - first) * part.min(1.0);
        let lambda = between([FIRST_LAMBDA, self.setup.lambda], net.games as f32 / SEASONED);
        let rate = between(LEARNING_RATES, self.played as f32 / self.setup.games as f32);
        let Training { tables, warm_up, seed, .. } = *self;
        // The novices' games are numbered from the other end, so that no deal comes twice.
        let first = if warm_up > 0 { u64::MAX - GENERATION - warm_up } else { net.games };
        let play = |number: u64| {
            let (round, table) = (number / tables.len() as u64, (number % tables.len() as u64) as usize);
            let everybody = tables[table].seats();
            let novices = match round % AGAINST_NOVICES_ONE_IN {
                _ if warm_up > 0 => everybody,
                0 if !G::INFO.cooperative => everybody.without(Seat(0)),
                _ => Seats::NONE,
            };
            let evaluator = Evaluator::new(&tables[table], &net);
            let (examples, result) = self_play(evaluator, novices, lambda, Dice::stream(seed, number));
            (examples, (everybody.except(novices).len() == 1).then_some((table, result)))
        };
        let examples = std::mem::take(&mut self.unlearned);
        let learn = || self.learner.learn(examples, self.setup.uses, rate, &mut Dice::stream(!seed, first));
        for (examples, result) in in_parallel(first..first + GENERATION, self.threads, play, learn) {
            self.unlearned.extend(examples);
            if let Some((table, result)) = result {
                let (sum, games) = &mut self.results[table];
                *sum = *sum + result;
                *games += 1.0;
            }
        }
        self.played += if warm_up > 0 { 0 } else { GENERATION };
        self.warm_up = warm_up.saturating_sub(GENERATION);
    }

    /// The net as its file will have it.
    pub fn finish(mut self) -> Net {
        if self.was_blank {
            self.learner.forget_the_unseen();
        }
        Net::from_bytes(&self.net().to_bytes()).expect("a net reads its own bytes")
    }
}

/// The results of `job` for each number, in order. This thread joins in once it has done `meanwhile`.
fn in_parallel<T: Send>(
    numbers: Range<u64>,
    threads: NonZeroUsize,
    job: impl Fn(u64) -> T + Sync,
    meanwhile: impl FnOnce(),
) -> Vec<T> {
    let mut results: Vec<Option<T>> = numbers.clone().map(|_| None).collect();
    let queue = Mutex::new(numbers.zip(&mut results));
    let next = || queue.lock().expect("taking a job cannot panic").next();
    let work = || std::iter::from_fn(next).for_each(|(number, result)| *result = Some(job(number)));
    thread::scope(|scope| {
        for _ in 1..threads.get() {
            scope.spawn(work);
        }
        meanwhile();
        work();
    });
    results.into_iter().flatten().collect()
}
