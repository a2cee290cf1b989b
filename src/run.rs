//! The flags of every command that lets bots play.

use std::num::{NonZeroU64, NonZeroUsize};
use std::path::PathBuf;

use anyhow::{Result, anyhow, ensure};
use serde::Serialize;
use serde_json::{Value, json};
use tablenaut_bots::Bot;
use tablenaut_catalog::{Setup, info};
use tablenaut_core::Seat;
use tablenaut_core::words::thousands;
use tablenaut_lab::{Sim, Unit};
use tablenaut_packs::Draft;

use crate::destination::existing;
use crate::pack;

/// One number of players, or several.
#[derive(Clone)]
struct Counts(Vec<usize>);

/// From `3`, `2,4` or `2..4`.
fn counts(text: &str) -> Result<Counts, &'static str> {
    let range = |part: &str| {
        let (lowest, highest) = part.split_once("..").or(part.split_once('-')).unwrap_or((part, part));
        let [lowest, highest] = [lowest, highest].map(|end| end.trim().parse::<usize>().ok());
        // No game has more, so a long range is refused for its first number that is too large.
        Some((lowest?..=highest?).take(Seat::LIMIT + 1)).filter(|_| lowest <= highest)
    };
    let ranges: Option<Vec<_>> = text.split(',').map(range).collect();
    Ok(Counts(ranges.ok_or("write it as 3, as 2,4 or as 2..4")?.into_iter().flatten().collect()))
}

/// Says in a command's help that it takes several.
pub(crate) fn several_counts(players: clap::Arg) -> clap::Arg {
    players.help("How many seats: one number, or several, as in 2,4 or 2..4")
}

#[derive(clap::Args)]
pub(crate) struct Flags {
    /// A game's id, as `tablenaut games` lists them
    game: String,
    /// How many seats
    #[arg(long, value_name = "N", value_parser = counts)]
    players: Option<Counts>,
    /// How many games to play
    #[arg(long, value_name = "N", default_value_t = Sim::DEFAULT_GAMES)]
    games: NonZeroU64,
    /// Equal seeds give equal results [default: a fresh one]
    #[arg(long, value_name = "S")]
    seed: Option<u64>,
    /// Set a table option; may be repeated
    #[arg(long = "option", value_name = "K=V", value_parser = key_and_value)]
    options: Vec<(String, String)>,
    /// A workbook or a folder of CSV tables to use for the game's cards
    #[arg(long, value_name = "PATH")]
    pub(crate) pack: Option<PathBuf>,
    /// How many threads [default: one for each core]
    #[arg(long, value_name = "N")]
    threads: Option<NonZeroUsize>,
    /// Write a record of each game into this folder
    #[arg(long, value_name = "DIR")]
    pub(crate) records: Option<PathBuf>,
    /// Replace files that are in the way
    #[arg(long)]
    pub(crate) force: bool,
    /// Print one JSON value
    #[arg(long)]
    pub(crate) json: bool,
}

/// Those flags, with a bot for each seat.
#[derive(clap::Args)]
pub(crate) struct SimFlags {
    #[command(flatten)]
    pub(crate) flags: Flags,
    /// A bot for each seat, or one for all: random, novice, apprentice, skilled[:N] or expert[:N]. Several
    /// set the default for --players
    #[arg(long, value_name = "A,B,…", value_delimiter = ',', default_value = Sim::DEFAULT_BOT.name())]
    bots: Vec<String>,
}

impl SimFlags {
    pub(crate) fn to_sim(&self) -> Result<Sim> {
        self.flags.to_sim(&self.bots, |fewest| self.default_players(fewest))
    }

    /// One for each number of players, and the files of `--pack`.
    pub(crate) fn to_sims(&self) -> Result<(Vec<Sim>, Option<Draft>)> {
        let (sim, draft) = self.flags.read(&self.bots, |fewest| self.default_players(fewest))?;
        let players = self.flags.players.clone().map_or(vec![sim.setup.players], |counts| counts.0);
        Ok((sim.at_each(&players)?, draft))
    }

    fn default_players(&self, fewest: usize) -> usize {
        if self.bots.len() > 1 { self.bots.len() } else { fewest }
    }
}

pub(crate) fn key_and_value(text: &str) -> Result<(String, String), &'static str> {
    let (key, value) = text.split_once('=').ok_or("write it as KEY=VALUE")?;
    Ok((key.trim().into(), value.into()))
}

impl Flags {
    /// `players` gives the number of seats from the game's fewest, unless a flag does.
    pub(crate) fn to_sim(&self, bots: &[String], players: impl Fn(usize) -> usize) -> Result<Sim> {
        ensure!(self.counts().len() <= 1, "only report, compare and tune take several numbers of players");
        Ok(self.read(bots, players)?.0)
    }

    /// The numbers of players that were asked for, if any.
    pub(crate) fn counts(&self) -> &[usize] {
        self.players.as_ref().map_or(&[], |counts| &counts.0)
    }

    /// With several numbers of players, a list of results; else the one.
    pub(crate) fn one_or_each<T: Serialize>(&self, results: &[T]) -> Value {
        if self.counts().len() > 1 { json!(results) } else { json!(results[0]) }
    }

    fn read(&self, bots: &[String], players: impl Fn(usize) -> usize) -> Result<(Sim, Option<Draft>)> {
        let game = info(&self.game)?;
        let bots: Result<Vec<Bot>, String> = bots.iter().map(|name| name.trim().parse()).collect();
        let bots = bots.map_err(|unknown| anyhow!(unknown))?;
        let mut setup = Setup {
            game: game.id.into(),
            players: self.counts().first().copied().unwrap_or(players(game.min_players)),
            options: self.options.iter().map(|(key, value)| (key.clone(), json!(value))).collect(),
            ..Setup::default()
        };
        let read = self.pack.as_deref().map(|path| pack::read_for(&setup, path)).transpose()?;
        let (pack, draft) = read.unzip();
        setup.pack = pack;
        let defaults = Sim::new(setup);
        let sim = Sim {
            pack_file: self.pack.clone(),
            bots,
            games: self.games,
            seed: self.seed.unwrap_or(defaults.seed),
            threads: self.threads.unwrap_or(defaults.threads),
            records: self.records.clone(),
            existing_records: existing(self.force),
            ..defaults
        };
        Ok((sim, draft))
    }
}

/// Such as "1,000 (3 unfinished)".
pub(crate) fn games_played(games: u64, unfinished: u64, interrupted: bool) -> String {
    let stopped = if interrupted { ", stopped early" } else { "" };
    format!("{} ({} unfinished{stopped})", thousands(games), thousands(unfinished))
}

pub(crate) fn percent(share: f64) -> String {
    Unit::Share.show(share)
}
