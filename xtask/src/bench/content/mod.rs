//! Whether the boards and cards that are ours make good games, among `skilled:10`.

mod astrojam;
mod exoplanet;

use anyhow::{Context, Result};
use serde::Deserialize;

use super::heading;
use super::measure::Bench;

const BOT: &str = "skilled:10";
/// Nothing was tuned on it.
const SEED: u64 = 2701;
/// The share of its chances at which a card or a kind of action is worth having.
const AT_TIMES: f64 = 0.25;

#[derive(Deserialize)]
struct Report {
    topics: Vec<Topic>,
    cards: Vec<Card>,
}

#[derive(Deserialize)]
struct Topic {
    id: String,
    figures: Vec<Figure>,
}

#[derive(Deserialize)]
struct Figure {
    #[serde(default)]
    name: String,
    value: f64,
    n: u64,
}

#[derive(Deserialize)]
struct Card {
    id: String,
    name: String,
    kind: String,
    used: Option<Figure>,
}

impl Report {
    fn of(bench: &Bench, args: &str, bot: &str, games: u64) -> Result<Report> {
        Ok(bench.run(&format!("report {args} --bots {bot} --games {games} --seed {SEED}"))?.0)
    }

    fn figures(&self, topic: &str) -> impl Iterator<Item = &Figure> {
        self.topics.iter().filter(move |it| it.id == topic).flat_map(|it| &it.figures)
    }

    /// That of the topic's first figure whose name has these words.
    fn value(&self, topic: &str, words: &str) -> Result<f64> {
        let figure = self.figures(topic).find(|figure| figure.name.contains(words));
        figure.map(|figure| figure.value).with_context(|| format!("{topic} has no figure on {words:?}"))
    }
}

fn percent(share: f64) -> String {
    format!("{:.0}%", 100.0 * share)
}

/// The least of some shares, and its name.
fn least<'a>(shares: impl IntoIterator<Item = (&'a str, f64)>) -> (f64, String) {
    let (name, share) = shares.into_iter().min_by(|a, b| a.1.total_cmp(&b.1)).unwrap_or_default();
    (share, format!("{name}, {}", percent(share)))
}

/// "met", or the names of the targets that are missed.
fn verdict(bench: &Bench, targets: &[(&str, bool)]) -> String {
    let missed: Vec<_> = targets.iter().filter(|(_, met)| !met).map(|&(name, _)| name).collect();
    let word = bench.verdict(missed.is_empty());
    if missed.is_empty() { word.into() } else { format!("{word}: {}", missed.join(", ")) }
}

pub(super) fn run(bench: &Bench) -> Result<()> {
    astrojam::run(bench)?;
    exoplanet::run(bench)?;
    astronauts(bench)
}

fn astronauts(bench: &Bench) -> Result<()> {
    heading(
        "100 Astronauts, for two",
        &["Bots", "Games", "Turns", "First to play wins", "Least built", "Games with a Build-Bot's help"],
    );
    for (bot, games) in [("novice", 40_000), (BOT, 800)] {
        let report = Report::of(bench, "astronauts --players 2", bot, games)?;
        let blueprints = report.cards.iter().filter(|card| card.kind == "Blueprint");
        let (_, rarest) = least(blueprints.filter_map(|card| Some((&*card.name, card.used.as_ref()?.value))));
        println!(
            "| `{bot}` | {games} | {:.1} | {:.1}% | {rarest} | {} |",
            report.value("length", "Turns")?,
            100.0 * report.value("order", "First")?,
            percent(report.value("actions", "Bot")?)
        );
    }
    Ok(())
}
