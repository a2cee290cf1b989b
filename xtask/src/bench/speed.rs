//! Random playouts on one thread, against OpenSpiel's hearts.

use anyhow::{Context, Result};
use xshell::cmd;

use super::measure::{Sample, Spread, Tablenaut};
use super::{Targets, heading};
use crate::project::Project;
use crate::python;

const ROUNDS: u64 = 7;
const SAMPLE_SECONDS: f64 = 0.5;
const TARGET_RATIO: f64 = 2.0;

/// Each is played by its fewest players, and by this many.
const FULL_TABLE: usize = 4;
/// Random bots spend most decisions on drafting offers, which are cheap, so the figure must also stand
/// without them.
const WITHOUT_TRADING: [&str; 2] =
    ["colonizers --option trading=off --players 2", "colonizers --option trading=off --players 4"];

struct Case {
    name: String,
    args: String,
    games: u64,
    /// Each with the peer's decisions a second just before it.
    samples: Vec<(Sample, f64)>,
}

impl Case {
    fn new(tablenaut: &Tablenaut, name: String) -> Result<Case> {
        let args = format!("{name} --bots random --threads 1");
        Ok(Case { games: tablenaut.games_for(&args, SAMPLE_SECONDS)?, name, args, samples: Vec::new() })
    }
}

pub(super) fn run(project: &Project, tablenaut: &Tablenaut, targets: &mut Targets) -> Result<()> {
    let python = python::venv(project, &python::find(project).context(python::MISSING)?, "peers")?;
    let seconds = SAMPLE_SECONDS.to_string();
    let peer = cmd!(project.sh, "{python} bench/openspiel_playouts.py hearts --seconds {seconds}");

    let tables = tablenaut.games()?.into_iter().flat_map(|game| {
        [game.min_players, FULL_TABLE].map(|players| format!("{} --players {players}", game.args))
    });
    let names = tables.chain(WITHOUT_TRADING.map(String::from));
    let mut cases = names.map(|name| Case::new(tablenaut, name)).collect::<Result<Vec<_>>>()?;

    // A shared machine's speed changes within seconds, so each sample has one of the peer's beside it.
    for round in 1..=ROUNDS {
        eprintln!("speed: round {round} of {ROUNDS}");
        for case in &mut cases {
            let hearts = peer.read()?.parse().context("the peer's script printed no number")?;
            case.samples.push((tablenaut.sim(&case.args, case.games, round)?, hearts));
        }
    }
    report(
        &Spread::of(cases.iter().flat_map(|case| &case.samples).map(|&(_, hearts)| hearts)),
        &cases,
        targets,
    );
    Ok(())
}

fn report(hearts: &Spread, cases: &[Case], targets: &mut Targets) {
    let millions = |rate: &Spread| {
        format!("{:.2} ({:.2} to {:.2})", rate.median / 1e6, rate.least / 1e6, rate.most / 1e6)
    };
    let target = format!("target {TARGET_RATIO}×");
    let columns = ["playouts", "games a CPU-second", "million decisions a CPU-second", "to hearts", &target];
    heading("Random playouts on one thread", &columns);
    println!("| OpenSpiel's hearts | | {} | | |", millions(hearts));
    for Case { name, samples, .. } in cases {
        let games = Spread::of(samples.iter().map(|(sample, _)| sample.games_a_second())).median;
        let rate = Spread::of(samples.iter().map(|(sample, _)| sample.decisions_a_second()));
        let ratio =
            Spread::of(samples.iter().map(|(sample, hearts)| sample.decisions_a_second() / hearts)).median;
        println!(
            "| `{name}` | {games:.0} | {} | {ratio:.1}× | {} |",
            millions(&rate),
            targets.verdict(ratio >= TARGET_RATIO)
        );
    }
}
