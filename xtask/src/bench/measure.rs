//! Running the release binary, and asking the system what that cost.

use std::cell::Cell;
use std::io;
use std::path::PathBuf;
use std::process::{Command, Stdio};

use anyhow::{Context, Result, ensure};
use serde::Deserialize;
use serde::de::DeserializeOwned;
use wait4::{ResourceUsage, Wait4};

use crate::project::Project;

/// What every section works with.
pub(super) struct Bench {
    pub(super) project: Project,
    /// The release build of `tablenaut`.
    pub(super) binary: PathBuf,
    /// How many games a long run has.
    pub(super) long_run: u64,
    /// How often the server is killed on each database.
    pub(super) kills: u32,
    /// The N of `expert:N`.
    pub(super) effort: u64,
    /// How many targets were missed so far.
    pub(super) missed: Cell<usize>,
}

pub(super) const ADVENTURES: usize = 8;

#[derive(Clone, Deserialize)]
pub(super) struct Game {
    /// What names it to `tablenaut sim`: its id, and an adventure's option.
    #[serde(rename = "id")]
    pub(super) args: String,
    pub(super) min_players: usize,
    pub(super) max_players: usize,
    pub(super) cooperative: bool,
    options: Vec<GameOption>,
}

#[derive(Clone, Deserialize)]
struct GameOption {
    key: String,
}

impl Game {
    pub(super) fn has_round_cap(&self) -> bool {
        self.options.iter().any(|option| option.key == "rounds")
    }
}

#[derive(Deserialize)]
pub(super) struct Summary {
    pub(super) games: u64,
    pub(super) unfinished: u64,
    pub(super) decisions: u64,
    /// Of playing, by the clock.
    pub(super) seconds: f64,
    pub(super) wins: Vec<u64>,
    pub(super) mean_margin: Vec<f64>,
}

pub(super) struct Sample {
    pub(super) summary: Summary,
    /// User and system time of the whole process, start-up included.
    pub(super) cpu_seconds: f64,
    pub(super) peak_bytes: u64,
}

impl Sample {
    pub(super) fn games_a_second(&self) -> f64 {
        self.summary.games as f64 / self.cpu_seconds
    }

    pub(super) fn decisions_a_second(&self) -> f64 {
        self.summary.decisions as f64 / self.cpu_seconds
    }
}

impl Bench {
    /// The word for a target in the results. A miss is counted.
    pub(super) fn verdict(&self, met: bool) -> &'static str {
        self.missed.update(|missed| missed + usize::from(!met));
        if met { "met" } else { "MISSED" }
    }

    /// Each adventure of Welcome to the Moon counts as a game.
    pub(super) fn games(&self) -> Result<Vec<Game>> {
        let adventures = |game: Game| {
            let adventure = |n| Game { args: format!("moon --option adventure={n}"), ..game.clone() };
            if game.args == "moon" { (1..=ADVENTURES).map(adventure).collect() } else { vec![game] }
        };
        Ok(self.run::<Vec<Game>>("games")?.0.into_iter().flat_map(adventures).collect())
    }

    /// `args` is a game's id and any other flags of `tablenaut sim`.
    pub(super) fn sim(&self, args: &str, games: u64, seed: u64) -> Result<Sample> {
        let (summary, usage) = self.run(&format!("sim {args} --games {games} --seed {seed}"))?;
        Ok(Sample {
            summary,
            cpu_seconds: (usage.utime + usage.stime).as_secs_f64(),
            peak_bytes: usage.maxrss,
        })
    }

    /// How many games take about this much CPU time.
    pub(super) fn games_for(&self, args: &str, seconds: f64) -> Result<u64> {
        let mut trial = self.sim(args, 1, 0)?;
        while trial.cpu_seconds < seconds / 10.0 {
            trial = self.sim(args, trial.summary.games * 4, 0)?;
        }
        Ok((trial.games_a_second() * seconds).ceil() as u64)
    }

    pub(super) fn run<T: DeserializeOwned>(&self, args: &str) -> Result<(T, ResourceUsage)> {
        let mut command = Command::new(&self.binary);
        // With stderr piped, no progress bar is drawn and measured. It holds one message at most.
        command.args(args.split_whitespace()).arg("--json").stdout(Stdio::piped()).stderr(Stdio::piped());
        let mut child = command.spawn().with_context(|| format!("cannot run {}", self.binary.display()))?;
        let json = io::read_to_string(child.stdout.take().expect("stdout is piped"))?;
        let message = io::read_to_string(child.stderr.take().expect("stderr is piped"))?;
        let ended = child.wait4()?;
        ensure!(ended.status.success(), "`tablenaut {args}` failed with {}: {message}", ended.status);
        Ok((serde_json::from_str(&json)?, ended.rusage))
    }
}

/// The figures of repeated samples.
pub(super) struct Spread {
    pub(super) least: f64,
    pub(super) median: f64,
    pub(super) most: f64,
}

impl Spread {
    /// There is at least one figure.
    pub(super) fn of(figures: impl IntoIterator<Item = f64>) -> Spread {
        let mut sorted: Vec<f64> = figures.into_iter().collect();
        sorted.sort_by(f64::total_cmp);
        let last = sorted.len() - 1;
        Spread {
            least: sorted[0],
            median: sorted[last / 2].midpoint(sorted[last.div_ceil(2)]),
            most: sorted[last],
        }
    }

    /// Such as "2.0 (1.5 to 2.5)".
    pub(super) fn shown(&self, decimals: usize) -> String {
        format!("{:.decimals$} ({:.decimals$} to {:.decimals$})", self.median, self.least, self.most)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_median_is_the_middle_figure_or_lies_between_the_two() {
        let odd = Spread::of([9.0, 1.0, 2.0]);
        assert_eq!([odd.least, odd.median, odd.most], [1.0, 2.0, 9.0]);
        assert_eq!(Spread::of([9.0, 1.0, 4.0, 2.0]).median, 3.0);
    }
}
