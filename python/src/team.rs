//! Threads that share short jobs with the one that calls them.

use std::collections::VecDeque;
use std::sync::{Mutex, PoisonError};
use std::{iter, process};

use pyo3::PyResult;
use rayon::ThreadPool;

use crate::guard::pool;

/// The caller works too. Were it to sleep, waking it would take as long as a hundred games' steps.
pub(crate) struct Team {
    helpers: Option<ThreadPool>,
    /// The process that owns the helpers, which a fork does not copy.
    process: u32,
}

impl Team {
    pub(crate) fn new(threads: usize) -> PyResult<Team> {
        Ok(Team { helpers: (threads > 1).then(|| pool(threads - 1)).transpose()?, process: process::id() })
    }

    /// Starts new helpers after a fork.
    pub(crate) fn muster(&mut self) -> PyResult<&Team> {
        if let Some(lost) = self.helpers.as_ref().filter(|_| self.process != process::id()) {
            let fresh = Team::new(lost.current_num_threads() + 1)?;
            // Dropping it would take locks that its lost threads may hold.
            std::mem::forget(std::mem::replace(self, fresh));
        }
        Ok(self)
    }

    /// Each thread has a `Scratch` of its own. It begins with the same part of the jobs every time, since fetching
    /// a game from another core's cache can take longer than its step. Then it helps the others, from their ends.
    pub(crate) fn share<Job: Send, Scratch: Default>(
        &self,
        mut jobs: impl ExactSizeIterator<Item = Job>,
        work: impl Fn(Job, &mut Scratch) + Sync,
    ) {
        let helpers = self.helpers.as_ref().filter(|_| jobs.len() > 1);
        let threads = 1 + helpers.map_or(0, ThreadPool::current_num_threads);
        let each = jobs.len().div_ceil(threads);
        let parts: Vec<Mutex<VecDeque<Job>>> =
            (0..threads).map(|_| Mutex::new(jobs.by_ref().take(each).collect())).collect();
        let part = |thread: usize| parts[thread % threads].lock().unwrap_or_else(PoisonError::into_inner);
        let take_part = |thread: usize| {
            let mut scratch = Scratch::default();
            let own = iter::from_fn(|| part(thread).pop_front());
            let others = (1..threads).flat_map(|n| iter::from_fn(move || part(thread + n).pop_back()));
            own.chain(others).for_each(|job| work(job, &mut scratch));
        };
        let Some(helpers) = helpers else { return take_part(0) };
        helpers.in_place_scope(|scope| {
            scope.spawn_broadcast(|_, helper| take_part(1 + helper.index()));
            take_part(0);
        });
    }
}
