//! `tablenaut sim`

use anyhow::Result;
use indicatif::HumanCount;
use serde_json::json;
use tablenaut_lab::{Sim, Summary};

use crate::output::{print, print_json, table};
use crate::run::{Flags, percent, progress_bar, spell_out};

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
    flags: Flags,
    /// A bot for each seat, or one for all: random, novice, skilled[:N] or expert[:N]. Several set the
    /// default for --players
    #[arg(long, value_name = "A,B,…", value_delimiter = ',', default_value = Sim::DEFAULT_BOT.name())]
    bots: Vec<String>,
}

pub(crate) fn run(Args { flags, bots }: Args) -> Result<()> {
    let sim = flags.to_sim(&bots, |fewest| if bots.len() > 1 { bots.len() } else { fewest })?;
    let bar = progress_bar(sim.games.get())?;
    let summary = sim.run(move || bar.inc(1))?;
    if flags.json {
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
        ("games", format!("{} ({} unfinished)", HumanCount(games), HumanCount(summary.unfinished))),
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
