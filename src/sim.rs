//! `tablenaut sim`

use anyhow::Result;
use indicatif::HumanCount;
use serde_json::json;
use tablenaut_core::spell_out;
use tablenaut_lab::Summary;

use crate::output::{print, print_json, table};
use crate::run::{Table, games_played, percent};
use crate::watch::watch;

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
    #[command(flatten)]
    table: Table,
}

pub(crate) fn run(Args { table }: Args) -> Result<()> {
    let sim = table.to_sim()?;
    let summary = watch(|progress| sim.run(progress))?;
    if table.flags.json {
        return print_json(&json!(summary));
    }
    print(&describe(sim.setup.info()?.name, &summary))
}

fn describe(name: &str, summary: &Summary) -> String {
    let header = ["seat", "bot", "wins", "share", "95% interval", "mean score"].map(String::from);
    let seats = (0..summary.bots.len()).map(|seat| seat_row(summary, seat));
    let rate = |count: u64| HumanCount((count as f64 / summary.seconds) as u64);
    let (games, decisions) = (summary.games, summary.decisions);
    let facts = [
        ("games", games_played(games, summary.unfinished, summary.interrupted)),
        ("decisions", format!("{} ({} a game)", HumanCount(decisions), HumanCount(decisions / games))),
        ("time", format!("{:.2} s", summary.seconds)),
        ("speed", format!("{} games and {} decisions a second", rate(games), rate(decisions))),
        ("options", spell_out(&summary.options)),
        ("seed", summary.seed.to_string()),
    ];
    format!(
        "{name}\n\n{}\n\n{}",
        table(2, &[header].into_iter().chain(seats).collect::<Vec<_>>()),
        table(2, &facts.map(|(what, fact)| [what.into(), fact])),
    )
}

fn seat_row(summary: &Summary, seat: usize) -> [String; 6] {
    [
        seat.to_string(),
        summary.bots[seat].to_string(),
        HumanCount(summary.wins[seat]).to_string(),
        percent(summary.wins[seat] as f64 / summary.games as f64),
        summary.win_interval[seat].map(percent).join(" to "),
        format!("{:.1}", summary.mean_score[seat]),
    ]
}
