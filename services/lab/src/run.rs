//! Sharing the games of a run among threads.

use std::ops::Range;
use std::path::PathBuf;
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};
use std::time::Instant;
use std::{fs, io, panic, thread};

use tablenaut_bots::Bot;
use tablenaut_catalog::{Entry, Visitor, visit};
use tablenaut_core::{Record, Silent};
use tablenaut_files::SaveError;
use tablenaut_packs::without_looks;

use crate::summary::Tally;
use crate::worker::{Listener, Worker};
use crate::{Progress, Sim, SimError, Summary};

/// Each line-up plays the sim's games, on the same deals. They take turns, so that all have played as many
/// whenever the run is stopped.
pub(crate) struct Run<'a, G> {
    pub(crate) sim: &'a Sim,
    pub(crate) game: Arc<G>,
    pub(crate) blank: Record,
    pub(crate) line_ups: &'a [Vec<Bot>],
    pub(crate) progress: &'a Progress,
    /// The first game that no thread has taken yet, over all line-ups.
    next: AtomicU64,
    started: Instant,
}

/// What one thread has played, by line-up, and its listener.
type Share<O> = (Vec<Tally>, O);

impl Sim {
    /// A summary for each line-up.
    pub(crate) fn run_line_ups(
        &self,
        line_ups: &[Vec<Bot>],
        progress: &Progress,
    ) -> Result<Vec<Summary>, SimError> {
        struct Plain<'a>(&'a Sim, &'a [Vec<Bot>], &'a Progress);

        impl Visitor for Plain<'_> {
            type Output = Result<Vec<Summary>, SimError>;

            fn visit<G: Entry>(self) -> Self::Output {
                Ok(Run::<G>::new(self.0, self.1, self.2)?.play(|| Silent)?.0)
            }
        }
        visit(&self.setup.game, Plain(self, line_ups, progress))?
    }
}

impl<'a, G: Entry> Run<'a, G> {
    pub(crate) fn new(
        sim: &'a Sim,
        line_ups: &'a [Vec<Bot>],
        progress: &'a Progress,
    ) -> Result<Self, SimError> {
        let (game, blank) = sim.setup.build::<G>()?;
        // A thousand records must not each hold all the pictures.
        let blank = Record { pack: without_looks(blank.pack), ..blank };
        Ok(Run {
            sim,
            game: Arc::new(game),
            blank,
            line_ups,
            progress,
            next: AtomicU64::new(0),
            started: Instant::now(),
        })
    }

    /// Where a line-up's records go, if anywhere.
    pub(crate) fn folder(&self, line_up: usize) -> Option<PathBuf> {
        let folder = self.sim.records.clone()?;
        Some(if self.line_ups.len() == 1 { folder } else { folder.join(format!("line-up-{}", line_up + 1)) })
    }

    /// A summary for each line-up, and each thread's listener.
    pub(crate) fn play<O: Listener<G>>(
        &self,
        listener: impl Fn() -> O + Sync,
    ) -> Result<(Vec<Summary>, Vec<O>), SimError> {
        let (tallies, listeners): (Vec<_>, _) =
            self.play_deals(0..self.sim.games.get(), listener)?.into_iter().unzip();
        Ok((self.summaries(&tallies), listeners))
    }

    /// From the tallies of some shares.
    pub(crate) fn summaries(&self, shares: &[Vec<Tally>]) -> Vec<Summary> {
        let summary = |(n, bots): (usize, &Vec<Bot>)| {
            let tally = shares.iter().fold(Tally::default(), |sum, tallies| sum.plus(&tallies[n]));
            Summary::new(self.sim, self.blank.options.clone(), bots.clone(), &tally, self.started.elapsed())
        };
        self.line_ups.iter().enumerate().map(summary).collect()
    }

    pub(crate) fn play_deals<O: Listener<G>>(
        &self,
        deals: Range<u64>,
        listener: impl Fn() -> O + Sync,
    ) -> Result<Vec<Share<O>>, SimError> {
        for path in (0..self.line_ups.len()).filter_map(|line_up| self.folder(line_up)) {
            fs::create_dir_all(&path).map_err(|cause| SaveError::Io { path, cause })?;
        }
        let [first, end] =
            [deals.start, deals.end].map(|deal| deal.saturating_mul(self.line_ups.len() as u64));
        self.next.store(first, Ordering::Relaxed);
        let work = || self.work(Worker::new(self, listener()), end);
        let threads = (end - first).min(self.sim.threads.get() as u64);
        thread::scope(|scope| {
            let spawned: io::Result<Vec<_>> =
                (0..threads).map(|_| thread::Builder::new().spawn_scoped(scope, work)).collect();
            let spawned = spawned.inspect_err(|_| self.abandon()).map_err(SimError::Thread)?;
            let join = |thread: thread::ScopedJoinHandle<_>| {
                thread.join().unwrap_or_else(|cause| panic::resume_unwind(cause))
            };
            spawned.into_iter().map(join).collect()
        })
    }

    fn work<O: Listener<G>>(&self, mut worker: Worker<G, O>, end: u64) -> Result<Share<O>, SimError> {
        let line_ups = self.line_ups.len() as u64;
        while let Some(taken) = self.take_game(end) {
            worker.play((taken % line_ups) as usize, taken / line_ups).inspect_err(|_| self.abandon())?;
            self.progress.count_game();
        }
        Ok(worker.finish())
    }

    /// Even a run that is stopped at once plays a game, so that there is something to sum up.
    fn take_game(&self, end: u64) -> Option<u64> {
        let may_stop = |next: u64| next > 0 && next.is_multiple_of(self.line_ups.len() as u64);
        let take = |next| (next < end && !(self.progress.is_stopped() && may_stop(next))).then(|| next + 1);
        self.next.fetch_update(Ordering::Relaxed, Ordering::Relaxed, take).ok()
    }

    /// Leaves no game to take, so that one thread's failure stops the others.
    fn abandon(&self) {
        self.next.store(u64::MAX, Ordering::Relaxed);
    }
}
