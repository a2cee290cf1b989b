//! `tablenaut arena`

use anyhow::Result;
use serde_json::json;
use tablenaut_bots::Hypothesis;
use tablenaut_core::spell_out;
use tablenaut_core::words::thousands;
use tablenaut_lab::{Sequential, Standing, Standings};

use crate::output::{pairs, print, print_json, table};
use crate::run::{Flags, games_played, percent};
use crate::watch::watch;

const EXAMPLES: &str = "\
Examples:
  tablenaut arena astronauts --games 300
  tablenaut arena moon --option adventure=4 --bots novice,expert:10 --games 40
  tablenaut arena astronauts --bots skilled:10,apprentice --sprt 50,60
  tablenaut arena moon --players 1 --option astra=5 --bots novice,skilled:10 --games 100
  tablenaut arena colonizers --players 4 --bots novice,skilled:10 --games 200 --json";

/// Let bots play each other from every seat on the same deals, and rate them
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub(crate) struct Args {
    #[command(flatten)]
    flags: Flags,
    /// The entrants: random, novice, apprentice, skilled, expert, the tree search ismcts, or peeker, which sees
    /// hidden cards. The last four take thousands of decisions a turn, as in expert:100. There are 2 seats unless --players says otherwise
    #[arg(long, value_name = "A,B,…", value_delimiter = ',', default_value = "random,novice,skilled:10")]
    bots: Vec<String>,
    /// A sequential test: stop once the first of two bots is shown to score the lower of these percentages, or the higher
    #[arg(long, value_name = "LOW,HIGH", value_parser = hypotheses)]
    sprt: Option<[f64; 2]>,
}

fn hypotheses(text: &str) -> Result<[f64; 2], &'static str> {
    let share =
        |percent: &str| percent.trim().trim_end_matches('%').parse().ok().map(|percent: f64| percent / 100.0);
    let both = text.split_once(',').and_then(|(low, high)| Some([share(low)?, share(high)?]));
    both.filter(|&[low, high]| 0.01 <= low && low < high && high <= 0.99)
        .ok_or("write two percentages from 1 to 99, the lower first, as in 50,55")
}

pub(crate) fn run(Args { flags, bots, sprt }: Args) -> Result<()> {
    let sim = flags.to_sim(&bots, |fewest| fewest.max(2))?;
    let name = sim.setup.info()?.name;
    let standings = watch(|progress| sim.arena(sprt, progress))?;
    if flags.json {
        return print_json(&json!(standings));
    }
    print(&describe(name, standings))
}

fn describe(name: &str, mut standings: Standings) -> String {
    let test = standings.sprt.as_ref().map(|test| describe_test(&standings.bots[0].bot, test));
    standings.bots.sort_by(|a, b| b.rating.total_cmp(&a.rating));
    let Standings { options, players, seed, games, interrupted, unfinished, seconds, bots, tables, .. } =
        standings;
    let header = ["bot", "games", "wins", "95% interval", "rating", "95% interval", "mean margin"];
    let facts = [
        ("games", games_played(games, unfinished, interrupted)),
        ("seats", format!("{players}, in {} line-ups on the same deals", tables.len())),
        ("time", format!("{seconds:.2} s")),
        ("options", spell_out(&options)),
        ("seed", seed.to_string()),
    ];
    let parts = [Some(name.into()), Some(table(1, header, bots.iter().map(row))), test, Some(pairs(facts))];
    parts.into_iter().flatten().collect::<Vec<_>>().join("\n\n")
}

fn describe_test(bot: &str, test: &Sequential) -> String {
    let [low, high] = test.hypotheses.map(percent);
    let [is_over_low, is_over_high] = test.hypotheses.map(|score| test.score_interval[0] > score);
    let [is_under_low, is_under_high] = test.hypotheses.map(|score| test.score_interval[1] < score);
    let verdict = match test.accepted {
        Some(Hypothesis::Higher) if is_over_high => format!("So it scores more than {low}, and even {high}."),
        Some(Hypothesis::Higher) => format!("So it scores more than {low}: the test prefers {high}."),
        Some(Hypothesis::Lower) if is_under_low => format!("So it scores less than {high}, and even {low}."),
        Some(Hypothesis::Lower) => format!("So it scores less than {high}: the test prefers {low}."),
        None if is_over_low && is_under_high => format!("That is between {low} and {high}, so neither fits."),
        None => format!("The test cannot tell {low} from {high} yet: allow it more --games."),
    };
    let interval = test.score_interval.map(percent).join(" to ");
    format!(
        "{bot} scores {} in {} deals, each played twice ({interval}, counted by deals).\n{verdict}",
        percent(test.score),
        thousands(test.deals)
    )
}

fn row(standing: &Standing) -> [String; 7] {
    let whole = |rating: f64| format!("{rating:.0}");
    [
        standing.bot.clone(),
        thousands(standing.games),
        percent(standing.win_rate),
        standing.win_interval.map(percent).join(" to "),
        whole(standing.rating),
        standing.rating_interval.map(whole).join(" to "),
        format!("{:+.1}", standing.mean_margin),
    ]
}
