//! The tables at which bots are measured, and what they score there.

use std::ops::RangeInclusive;

use anyhow::Result;

use super::measure::{ADVENTURES, Bench};
use super::planets;

/// More than it can spend.
pub(super) const SKILLED: &str = "skilled:100";
/// The nets were trained on another, and the search was tuned on others.
const SEED: u64 = 1;

/// How many of a game to play in place of the usual number. AstroJam's are short, and hang most on luck.
pub(super) fn games_of(game: &str, usual: u64) -> u64 {
    if game == "astrojam" { 4 * usual } else { usual }
}

/// Sums over some runs.
#[derive(Clone, Copy, Default)]
pub(super) struct Score {
    games: f64,
    wins: f64,
    margin: f64,
}

impl Score {
    pub(super) fn percent(self) -> f64 {
        100.0 * self.wins / self.games
    }

    pub(super) fn mean_margin(self) -> f64 {
        self.margin / self.games
    }

    /// Half the width of the 95% interval, after Agresti and Coull.
    pub(super) fn margin_of_error(self) -> f64 {
        let share = (self.wins + 2.0) / (self.games + 4.0);
        196.0 * (share * (1.0 - share) / (self.games + 4.0)).sqrt()
    }

    pub(super) fn shown(self) -> String {
        format!("{:.1}% ± {:.1}", self.percent(), self.margin_of_error())
    }
}

pub(super) struct Runs<'a> {
    pub(super) bench: &'a Bench,
    pub(super) peak_bytes: u64,
}

impl Runs<'_> {
    /// Shares the games among some runs, each with the seat that counts.
    fn play(&mut self, games: u64, runs: &[(String, usize)]) -> Result<Score> {
        let games = games.div_ceil(runs.len() as u64);
        let mut score = Score::default();
        for (args, seat) in runs {
            let sample = self.bench.sim(args, games, SEED)?;
            self.peak_bytes = self.peak_bytes.max(sample.peak_bytes);
            score.games += games as f64;
            score.wins += sample.summary.wins[*seat] as f64;
            score.margin += sample.summary.mean_margin[*seat] * games as f64;
        }
        Ok(score)
    }

    /// From both seats on the same deals, and in Welcome to the Moon over all adventures.
    pub(super) fn duel(&mut self, game: &str, games: u64, bot: &str, rival: &str) -> Result<Score> {
        let adventures = (1..=ADVENTURES).map(|n| format!("moon --option adventure={n}"));
        let tables: Vec<_> = if game == "moon" { adventures.collect() } else { vec![game.into()] };
        let seated = |table: &String| {
            [(format!("{table} --bots {bot},{rival}"), 0), (format!("{table} --bots {rival},{bot}"), 1)]
        };
        self.play(games, &tables.iter().flat_map(seated).collect::<Vec<_>>())
    }

    /// A crew of two, over all planets.
    pub(super) fn crew(&mut self, games: u64, bot: &str) -> Result<Score> {
        let on = |planet| (format!("{} --option planet={planet} --players 2 --bots {bot}", planets::GAME), 0);
        self.play(games, &(1..=planets::PLANETS).map(on).collect::<Vec<_>>())
    }

    /// Alone against ASTRA 8.
    pub(super) fn astra(
        &mut self,
        games: u64,
        bot: &str,
        adventures: RangeInclusive<usize>,
    ) -> Result<Score> {
        let on = |n| (format!("moon --players 1 --option adventure={n} --option astra=8 --bots {bot}"), 0);
        self.play(games, &adventures.map(on).collect::<Vec<_>>())
    }
}
