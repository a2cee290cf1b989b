//! A run of games between bots.

use std::num::{NonZeroU64, NonZeroUsize};
use std::path::PathBuf;
use std::{io, thread};

use tablenaut_bots::Bot;
use tablenaut_catalog::{BadSetup, Setup};
use tablenaut_core::words::count;
use tablenaut_core::{Dice, Keyed};
use tablenaut_files::{Existing, SaveError};

use crate::{Progress, Summary};

/// A run as it was asked for. Its results depend on neither `threads` nor `records`.
#[derive(Clone, Debug)]
pub struct Sim {
    pub setup: Setup,
    /// Where its pack was read from, for a report to name.
    pub pack_file: Option<PathBuf>,
    /// A bot for each seat, or one for all of them.
    pub bots: Vec<Bot>,
    pub games: NonZeroU64,
    pub seed: u64,
    pub threads: NonZeroUsize,
    /// A folder that gets a record of each game.
    pub records: Option<PathBuf>,
    /// What becomes of a different file that has a record's name.
    pub existing_records: Existing,
}

#[derive(Debug, thiserror::Error)]
pub enum SimError {
    #[error(transparent)]
    Setup(#[from] BadSetup),
    #[error("{} for {}: name one for each seat, or one for all", count(*bots, "bot"), count(*players, "player"))]
    Bots { bots: usize, players: usize },
    #[error("an arena takes two or more different bots, and {} at most", crate::schedule::MOST_BOTS)]
    Entrants,
    #[error("a sequential test is between two bots: name them with --bots")]
    Duellists,
    #[error("{0}")]
    Tune(String),
    #[error("{0}")]
    Playtests(String),
    #[error(transparent)]
    Save(#[from] SaveError),
    #[error("the run was cancelled")]
    Cancelled,
    #[error("cannot start another thread: {0}")]
    Thread(io::Error),
}

/// The chance and the bots' dice for a run's game of this number. They depend on nothing else, so threads cannot
/// change a result, and no bot's choices shift the deal.
#[inline]
pub fn luck(seed: u64, number: u64) -> (Keyed, Dice) {
    let mut dice = Dice::stream(seed, number);
    (Keyed::seeded(dice.below(usize::MAX) as u64), dice)
}

impl Sim {
    pub const DEFAULT_BOT: Bot = Bot::Novice;
    pub const DEFAULT_GAMES: NonZeroU64 = NonZeroU64::new(1000).unwrap();

    /// A run on all cores with a fresh seed, which is short enough to type in again.
    pub fn new(setup: Setup) -> Sim {
        Sim {
            setup,
            pack_file: None,
            bots: vec![Sim::DEFAULT_BOT],
            games: Sim::DEFAULT_GAMES,
            seed: Dice::unseeded().below(1_000_000_000) as u64,
            threads: thread::available_parallelism().unwrap_or(NonZeroUsize::MIN),
            records: None,
            existing_records: Existing::Keep,
        }
    }

    /// Plays the games in constant memory.
    pub fn run(&self, progress: &Progress) -> Result<Summary, SimError> {
        progress.plan(self.games.get());
        Ok(self.run_line_ups(&[self.seated_bots()?], progress)?.remove(0))
    }

    pub(crate) fn seated_bots(&self) -> Result<Vec<Bot>, SimError> {
        let players = self.setup.info().map(|_| self.setup.players)?;
        match self.bots.len() {
            1 => Ok(self.bots.repeat(players)),
            bots if bots == players => Ok(self.bots.clone()),
            bots => Err(SimError::Bots { bots, players }),
        }
    }
}
