//! Random playouts on one thread, against OpenSpiel's hearts.

use anyhow::{Context, Result};
use serde::Deserialize;
use xshell::cmd;

use super::heading;
use super::measure::{Bench, Sample, Spread};
use crate::python;

const ROUNDS: u64 = 7;
const SCALING_ROUNDS: u64 = 3;
const SAMPLE_SECONDS: f64 = 0.5;
const TARGET_RATIO: f64 = 4.0;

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
    /// How many times as fast all cores were as one, just after.
    scalings: Vec<f64>,
    state: State,
}

#[derive(Deserialize)]
struct State {
    bytes: usize,
    /// For a clone.
    nanoseconds: f64,
}

impl Case {
    fn new(bench: &Bench, name: String) -> Result<Case> {
        let args = format!("{name} --bots random --threads 1");
        let games = bench.games_for(&args, SAMPLE_SECONDS)?;
        let state = bench.run(&format!("states {name}"))?.0;
        Ok(Case { games, name, args, samples: Vec::new(), scalings: Vec::new(), state })
    }
}

pub(super) fn run(bench: &Bench) -> Result<()> {
    let python = python::venv(&bench.project, "bench")?;
    let seconds = SAMPLE_SECONDS.to_string();
    let peer = cmd!(bench.project.sh, "{python} bench/openspiel_playouts.py hearts --seconds {seconds}");

    let tables = bench.games()?.into_iter().flat_map(|game| {
        [game.min_players, FULL_TABLE].map(|players| format!("{} --players {players}", game.args))
    });
    let names = tables.chain(WITHOUT_TRADING.map(String::from));
    let mut cases = names.map(|name| Case::new(bench, name)).collect::<Result<Vec<_>>>()?;

    // A shared machine's speed changes within seconds, so each sample has one of the peer's beside it.
    for round in 1..=ROUNDS {
        eprintln!("speed: round {round} of {ROUNDS}");
        for case in &mut cases {
            let hearts = peer.read()?.parse().context("the peer's script printed no number")?;
            let sample = bench.sim(&case.args, case.games, round)?;
            if round <= SCALING_ROUNDS {
                let together = bench.sim(&format!("{} --bots random", case.name), case.games, round)?;
                case.scalings.push(sample.summary.seconds / together.summary.seconds);
            }
            case.samples.push((sample, hearts));
        }
    }
    report(bench, &cases);
    Ok(())
}

fn report(bench: &Bench, cases: &[Case]) {
    let hearts = Spread::of(cases.iter().flat_map(|case| &case.samples).map(|(_, hearts)| hearts / 1e6));
    let target = format!("target {TARGET_RATIO}×");
    let cores = format!("on {} cores", std::thread::available_parallelism().map_or(1, usize::from));
    let columns = [
        "playouts",
        "games a CPU-second",
        "million decisions a CPU-second",
        "to hearts",
        &target,
        &cores,
        "state bytes",
        "clone ns",
    ];
    heading("Random playouts on one thread", &columns);
    println!("| OpenSpiel's hearts | | {} | | | | | |", hearts.shown(2));
    for Case { name, samples, scalings, state: State { bytes, nanoseconds }, .. } in cases {
        let games = Spread::of(samples.iter().map(|(sample, _)| sample.games_a_second())).median;
        let millions = Spread::of(samples.iter().map(|(sample, _)| sample.decisions_a_second() / 1e6));
        let ratio =
            Spread::of(samples.iter().map(|(sample, hearts)| sample.decisions_a_second() / hearts)).median;
        println!(
            "| `{name}` | {games:.0} | {} | {ratio:.1}× | {} | {:.1}× | {bytes} | {nanoseconds:.0} |",
            millions.shown(2),
            bench.verdict(ratio >= TARGET_RATIO),
            Spread::of(scalings.iter().copied()).median,
        );
    }
}
