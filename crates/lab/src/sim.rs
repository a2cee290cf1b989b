//! A run of games between bots, shared out among threads.

use std::num::{NonZeroU64, NonZeroUsize};
use std::path::PathBuf;
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};
use std::time::Instant;
use std::{fs, io, panic, thread};

use tablenaut_bots::Bot;
use tablenaut_catalog::{BadSetup, Entry, Setup, Visitor, visit};
use tablenaut_core::Dice;
use tablenaut_core::words::count;

use crate::Summary;
use crate::summary::Tally;
use crate::worker::Worker;

/// A run as it was asked for. Its results depend on neither `threads` nor `records`.
#[derive(Clone, Debug)]
pub struct Sim {
    pub setup: Setup,
    /// A bot for each seat, or one for all of them.
    pub bots: Vec<Bot>,
    pub games: NonZeroU64,
    pub seed: u64,
    pub threads: NonZeroUsize,
    /// A folder that gets a record of each game.
    pub records: Option<PathBuf>,
}

#[derive(Debug, thiserror::Error)]
pub enum SimError {
    #[error(transparent)]
    Setup(#[from] BadSetup),
    #[error("{} for {}: name one for each seat, or one for all", count(*bots, "bot"), count(*players, "player"))]
    Bots { bots: usize, players: usize },
    #[error("an arena takes two or more different bots, and {} at most", crate::arena::MOST_BOTS)]
    Entrants,
    #[error("cannot write {}: {cause}", path.display())]
    Write { path: PathBuf, cause: io::Error },
    #[error("cannot start another thread: {0}")]
    Thread(io::Error),
}

impl Sim {
    pub const DEFAULT_BOT: Bot = Bot::Novice;
    pub const DEFAULT_GAMES: NonZeroU64 = NonZeroU64::new(1000).unwrap();

    /// A run on all cores with a fresh seed, which is short enough to type in again.
    pub fn new(setup: Setup) -> Sim {
        Sim {
            setup,
            bots: vec![Sim::DEFAULT_BOT],
            games: Sim::DEFAULT_GAMES,
            seed: Dice::unseeded().below(1_000_000_000) as u64,
            threads: thread::available_parallelism().unwrap_or(NonZeroUsize::MIN),
            records: None,
        }
    }

    /// Plays the games in constant memory, and calls `progress` after each.
    pub fn run(&self, progress: impl Fn() + Sync) -> Result<Summary, SimError> {
        visit(&self.setup.game, Run { sim: self, progress: &progress, next: AtomicU64::new(0) })?
    }

    fn seated_bots(&self) -> Result<Vec<Bot>, SimError> {
        let players = self.setup.players;
        match self.bots.len() {
            1 => Ok(self.bots.repeat(players)),
            bots if bots == players => Ok(self.bots.clone()),
            bots => Err(SimError::Bots { bots, players }),
        }
    }
}

struct Run<'a> {
    sim: &'a Sim,
    progress: &'a (dyn Fn() + Sync),
    /// The first game that no thread has taken yet.
    next: AtomicU64,
}

impl Run<'_> {
    fn take_game(&self) -> Option<u64> {
        Some(self.next.fetch_add(1, Ordering::Relaxed)).filter(|&number| number < self.sim.games.get())
    }

    /// Leaves no game to take, so that one thread's failure stops the others.
    fn abandon(&self) {
        self.next.store(self.sim.games.get(), Ordering::Relaxed);
    }

    fn work<G: Entry>(&self, mut worker: Worker<G>) -> Result<Tally, SimError> {
        while let Some(number) = self.take_game() {
            worker.play(number).inspect_err(|_| self.abandon())?;
            (self.progress)();
        }
        Ok(worker.finish())
    }

    /// Runs `work` on each thread of the run, and adds up what they counted.
    fn on_threads(&self, work: impl Fn() -> Result<Tally, SimError> + Sync) -> Result<Tally, SimError> {
        let threads = self.sim.games.get().min(self.sim.threads.get() as u64);
        thread::scope(|scope| {
            let spawned: io::Result<Vec<_>> =
                (0..threads).map(|_| thread::Builder::new().spawn_scoped(scope, &work)).collect();
            let spawned = spawned.inspect_err(|_| self.abandon()).map_err(SimError::Thread)?;
            spawned.into_iter().try_fold(Tally::default(), |sum, thread| {
                Ok(sum.plus(thread.join().unwrap_or_else(|cause| panic::resume_unwind(cause))?))
            })
        })
    }
}

impl Visitor for Run<'_> {
    type Output = Result<Summary, SimError>;

    fn visit<G: Entry>(self) -> Self::Output {
        let (game, blank) = self.sim.setup.build::<G>()?;
        let (game, bots) = (Arc::new(game), self.sim.seated_bots()?);
        if let Some(path) = &self.sim.records {
            fs::create_dir_all(path).map_err(|cause| SimError::Write { path: path.clone(), cause })?;
        }
        let started = Instant::now();
        let tally = self.on_threads(|| self.work(Worker::new(self.sim, &game, &bots, &blank)))?;
        Ok(Summary::new(self.sim, blank.options, bots, &tally, started.elapsed()))
    }
}
