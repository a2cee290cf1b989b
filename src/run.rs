//! The flags and the progress bar of every command that lets bots play.

use std::num::{NonZeroU64, NonZeroUsize};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, anyhow};
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};
use serde_json::json;
use tablenaut_bots::Bot;
use tablenaut_catalog::{Setup, info};
use tablenaut_core::Setting;
use tablenaut_lab::Sim;
use tablenaut_packs::read_folder;

#[derive(clap::Args)]
pub(crate) struct Flags {
    /// A game's id, as `tablenaut games` lists them
    game: String,
    /// How many seats
    #[arg(long, value_name = "N")]
    players: Option<usize>,
    /// How many games to play
    #[arg(long, value_name = "N", default_value_t = Sim::DEFAULT_GAMES)]
    games: NonZeroU64,
    /// Equal seeds give equal results [default: a fresh one]
    #[arg(long, value_name = "S")]
    seed: Option<u64>,
    /// Set a table option; may be repeated
    #[arg(long = "option", value_name = "K=V", value_parser = key_and_value)]
    options: Vec<(String, String)>,
    /// A folder of CSV tables to use for the game's cards
    #[arg(long, value_name = "PATH")]
    pack: Option<PathBuf>,
    /// How many threads [default: one for each core]
    #[arg(long, value_name = "N")]
    threads: Option<NonZeroUsize>,
    /// Write a record of each game into this folder
    #[arg(long, value_name = "DIR")]
    records: Option<PathBuf>,
    /// Print one JSON value
    #[arg(long)]
    pub(crate) json: bool,
}

fn key_and_value(text: &str) -> Result<(String, String), &'static str> {
    let (key, value) = text.split_once('=').ok_or("write it as KEY=VALUE")?;
    Ok((key.trim().into(), value.into()))
}

impl Flags {
    /// `players` gives the number of seats from the game's fewest, unless a flag does.
    pub(crate) fn to_sim(&self, bots: &[String], players: impl Fn(usize) -> usize) -> Result<Sim> {
        let game = info(&self.game)?;
        let bots: Result<Vec<Bot>, String> = bots.iter().map(|name| name.trim().parse()).collect();
        let bots = bots.map_err(|unknown| anyhow!(unknown))?;
        let read = |folder: &Path| read_folder(folder).context("the pack cannot be read");
        let defaults = Sim::new(Setup {
            game: game.id.into(),
            players: self.players.unwrap_or(players(game.min_players)),
            options: self.options.iter().map(|(key, value)| (key.clone(), json!(value))).collect(),
            pack: self.pack.as_deref().map(read).transpose()?,
            rules: None,
        });
        Ok(Sim {
            bots,
            games: self.games,
            seed: self.seed.unwrap_or(defaults.seed),
            threads: self.threads.unwrap_or(defaults.threads),
            records: self.records.clone(),
            ..defaults
        })
    }
}

/// It draws on stderr, and only if that is a terminal.
pub(crate) fn progress_bar(games: u64) -> Result<ProgressBar> {
    let style = ProgressStyle::with_template("{wide_bar} {human_pos}/{human_len} games, {eta} left")?;
    Ok(ProgressBar::new(games).with_style(style).with_finish(ProgressFinish::AndClear))
}

pub(crate) fn spell_out(options: &Setting) -> String {
    options.iter().map(|(key, value)| format!("{key}={value}").replace('"', "")).collect::<Vec<_>>().join(" ")
}

pub(crate) fn percent(share: f64) -> String {
    format!("{:.1}%", share * 100.0)
}
