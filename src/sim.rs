//! `tablenaut sim`

use std::num::{NonZeroU64, NonZeroUsize};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, anyhow};
use indicatif::{HumanCount, ProgressBar, ProgressFinish, ProgressStyle};
use serde_json::json;
use tablenaut_bots::Bot;
use tablenaut_catalog::{Setup, info};
use tablenaut_lab::{Sim, Summary};
use tablenaut_packs::read_folder;

use crate::output::{print, print_json, table};

const EXAMPLES: &str = "\
Examples:
  tablenaut sim colonizers --players 4
  tablenaut sim colonizers --bots novice,random --games 10000 --seed 7 --json
  tablenaut sim colonizers --option colonies=6 --option trading=off
  tablenaut sim colonizers --pack my-cards --games 10 --records out";

/// Let bots play many games, and sum up who wins
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub(crate) struct Args {
    /// A game's id, as `tablenaut games` lists them
    game: String,
    /// How many seats [default: one for each bot named, or the game's fewest]
    #[arg(long, value_name = "N")]
    players: Option<usize>,
    /// A bot for each seat, or one for all: random or novice
    #[arg(long, value_name = "A,B,…", value_delimiter = ',', default_value = Sim::DEFAULT_BOT.name())]
    bots: Vec<String>,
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
    json: bool,
}

fn key_and_value(text: &str) -> Result<(String, String), &'static str> {
    let (key, value) = text.split_once('=').ok_or("write it as KEY=VALUE")?;
    Ok((key.trim().into(), value.into()))
}

impl Args {
    fn to_sim(&self) -> Result<Sim> {
        let game = info(&self.game)?;
        let bots: Result<Vec<Bot>, String> = self.bots.iter().map(|name| name.trim().parse()).collect();
        let bots = bots.map_err(|unknown| anyhow!(unknown))?;
        let read = |folder: &Path| read_folder(folder).context("the pack cannot be read");
        let defaults = Sim::new(Setup {
            game: game.id.into(),
            players: self.players.unwrap_or(if bots.len() > 1 { bots.len() } else { game.min_players }),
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

pub(crate) fn run(args: Args) -> Result<()> {
    let summary = play(&args.to_sim()?)?;
    if args.json {
        return print_json(&json!(summary));
    }
    print(&describe(info(&args.game)?.name, &summary))
}

/// The bar draws on stderr, and only if that is a terminal.
fn play(sim: &Sim) -> Result<Summary> {
    let style = ProgressStyle::with_template("{wide_bar} {human_pos}/{human_len} games, {eta} left")?;
    let bar = ProgressBar::new(sim.games.get()).with_style(style).with_finish(ProgressFinish::AndClear);
    Ok(sim.run(|| bar.inc(1))?)
}

fn describe(name: &str, summary: &Summary) -> String {
    let header = ["seat", "bot", "wins", "share", "95% interval", "mean score"].map(String::from);
    let seats = (0..summary.bots.len()).map(|seat| seat_row(summary, seat));
    let options = summary.options.iter().map(|(key, value)| format!("{key}={value}").replace('"', ""));
    let rate = |count: u64| HumanCount((count as f64 / summary.seconds) as u64);
    let (games, decisions) = (summary.games, summary.decisions);
    let facts = [
        ("games", format!("{} ({} unfinished)", HumanCount(games), HumanCount(summary.unfinished))),
        ("decisions", format!("{} ({} a game)", HumanCount(decisions), HumanCount(decisions / games))),
        ("time", format!("{:.2} s", summary.seconds)),
        ("speed", format!("{} games and {} decisions a second", rate(games), rate(decisions))),
        ("options", options.collect::<Vec<_>>().join(" ")),
        ("seed", summary.seed.to_string()),
    ];
    format!(
        "{name}\n\n{}\n\n{}",
        table(2, &[header].into_iter().chain(seats).collect::<Vec<_>>()),
        table(2, &facts.map(|(what, fact)| [what.into(), fact])),
    )
}

fn seat_row(summary: &Summary, seat: usize) -> [String; 6] {
    let percent = |share: f64| format!("{:.1}%", share * 100.0);
    [
        seat.to_string(),
        summary.bots[seat].to_string(),
        HumanCount(summary.wins[seat]).to_string(),
        percent(summary.wins[seat] as f64 / summary.games as f64),
        summary.win_interval[seat].map(percent).join(" to "),
        format!("{:.1}", summary.mean_score[seat]),
    ]
}
