//! `tablenaut tune`

use std::num::NonZeroUsize;
use std::path::{Path, PathBuf};

use anyhow::{Result, anyhow};
use serde_json::json;
use tablenaut_catalog::table_specs;
use tablenaut_core::Pack;
use tablenaut_core::words::count;
use tablenaut_lab::{Reading, Tune, Tuned, Turned};
use tablenaut_spreadsheets::{revised, to_files};

use crate::destination::{check_free_for_pack, save_files};
use crate::output::{print, print_json, table};
use crate::run::{SimFlags, several_counts};
use crate::watch::watch;

const EXAMPLES: &str = "\
Examples:
  tablenaut tune exoplanet --option planet=3 --bots expert:100 --players 2 --games 200 \\
    --free planets/3/oxygen=-5..-1 --free planets/3/food=-5..-1 --goal wins=55% -o tuned.xlsx
  tablenaut tune astronauts --free numbers/starting-hand/value=3..12 --goal 'turns<=15' -o tuned

A goal holds one of these to =, <= or >= a number:
  wins        seat 0's or the team's share of wins       turns       the mean length
  seats       each seat's, and each place's in turn      score       the mean score
  used        each card's use, where it could be used    unfinished  games that a round cap stops
  effect      each card's effect on winning              comebacks   games that the halfway leader loses";

/// Search some numbers of a pack for a goal, and write the new pack
#[derive(clap::Args)]
#[command(after_help = EXAMPLES, mut_arg("games", |games| games.help("How many games each trial plays")), mut_arg("players", several_counts))]
pub(crate) struct Args {
    #[command(flatten)]
    common: SimFlags,
    /// A number that may change, and its range. A row goes by its first cells. May be repeated
    #[arg(long, value_name = "TABLE/ROW/COLUMN=LOW..HIGH", required = true)]
    free: Vec<String>,
    /// Such as wins=55% or 'seats<=52%'; may be repeated
    #[arg(long, value_name = "GOAL", required = true)]
    goal: Vec<String>,
    /// How many packs to try at most
    #[arg(long, value_name = "N", default_value = "40")]
    trials: NonZeroUsize,
    /// Where to write the new pack: a workbook (.xlsx) or a folder
    #[arg(short, long, value_name = "PATH")]
    output: PathBuf,
}

fn parse_all<T: std::str::FromStr<Err = String>>(texts: &[String]) -> Result<Vec<T>> {
    texts.iter().map(|text| text.parse().map_err(|cause: String| anyhow!(cause))).collect()
}

pub(crate) fn run(Args { common, free, goal, trials, output }: Args) -> Result<()> {
    let (sims, draft) = common.to_sims()?;
    let tune = Tune { sims, dials: parse_all(&free)?, goals: parse_all(&goal)?, trials: trials.get() };
    let before = tune.sims[0].setup.normal_pack()?;
    let specs = table_specs(&tune.sims[0].setup.game)?;
    let files = |after: &Pack| match &draft {
        Some(draft) => revised(draft, &specs, [&before, after], &output)
            .map_err(|cause| anyhow!("cannot write {}: {cause}", output.display())),
        None => Ok(to_files(after, &specs, &output)),
    };
    // What would keep the pack from being written must not wait for the search.
    check_free_for_pack(&output, common.flags.force).and_then(|()| files(&before))?;
    let tuned = watch(|progress| tune.run(progress))?;
    save_files(&files(&tuned.pack)?, common.flags.force)?;
    if common.flags.json { print_json(&json!(tuned)) } else { print(&describe(&tuned, &output)) }
}

fn describe(tuned: &Tuned, output: &Path) -> String {
    let dial =
        |Turned { cell, before, after, .. }: &Turned| [cell.clone(), before.to_string(), after.to_string()];
    let goal = |(goal, verdict, [before, after]): (String, &str, [&Reading; 2])| {
        [
            goal,
            verdict.into(),
            before.estimate.to_string(),
            after.estimate.to_string(),
            after.estimate.n.to_string(),
        ]
    };
    let verdict = tuned.advice();
    format!(
        "{}\n\n{}\n\n{verdict}\nAfter {} with seed {}, the pack is in {}.",
        table(1, ["number", "before", "after"], tuned.dials.iter().map(dial)),
        table(2, ["goal", "", "before", "after", "games"], tuned.goals().map(goal)),
        count(tuned.trials, "trial"),
        tuned.seed,
        output.display()
    )
}
