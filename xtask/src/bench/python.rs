//! The Python environments, against PettingZoo's, OpenSpiel's and pgx's; and the PPO baseline.

use anyhow::{Result, ensure};
use serde::Deserialize;
use xshell::cmd;

use super::heading;
use super::measure::{Bench, Spread};
use super::plot::{Plot, Point};
use crate::python;

const ENV_RATIO: f64 = 5.0;
const VECTOR_RATIO: f64 = 8.0;
/// Resident memory may grow by this share from the first million steps to the tenth.
const MOST_GROWTH: f64 = 0.05;
/// The policy is to win more than this part of its games against the novice, beyond doubt.
const PPO_WINS: f64 = 0.5;

#[derive(Deserialize)]
struct Case {
    name: String,
    observation_size: usize,
    actions: usize,
    /// For each round, steps a second: ours, and texas_holdem's.
    env: Vec<[f64; 2]>,
    /// Ours in place and in fresh arrays, and those of hearts, Leduc hold'em and Sparrow Mahjong.
    vector: Vec<[f64; 5]>,
}

#[derive(Deserialize)]
struct Figures {
    cases: Vec<Case>,
    /// After each million steps, in MB.
    memory: Vec<(String, Vec<f64>)>,
}

fn median<Round>(rounds: impl IntoIterator<Item = Round>, figure: impl Fn(Round) -> f64) -> f64 {
    Spread::of(rounds.into_iter().map(figure)).median
}

pub(super) fn run(bench: &Bench) -> Result<()> {
    let project = &bench.project;
    let python = python::venv(project, "bench")?;
    python::install_wheel(project, &python, "release")?;
    let Figures { cases, memory } =
        serde_json::from_str(&cmd!(project.sh, "{python} bench/python_steps.py").read()?)?;

    let columns = [
        "game",
        "observation",
        "actions",
        "`env`",
        &format!("to texas_holdem, target {ENV_RATIO}×"),
        "`VectorEnv`, fresh `float32`",
        "`float16` in place",
        &format!("to hearts, target {VECTOR_RATIO}×"),
        "to Leduc",
        "to Sparrow Mahjong",
    ];
    heading("Thousands of steps a second from Python", &columns);
    let holdem = median(cases.iter().flat_map(|case| &case.env), |round| round[1] / 1e3);
    let [hearts, leduc, mahjong] =
        [2, 3, 4].map(|n| median(cases.iter().flat_map(|case| &case.vector), |round| round[n] / 1e3));
    println!("| the peers | | | | {holdem:.1} | | | {hearts:.0} | {leduc:.0} | {mahjong:.0} |");
    for Case { name, observation_size, actions, env, vector } in &cases {
        let judged = |ratio: f64, target| format!("{ratio:.1}×, {}", bench.verdict(ratio >= target));
        let [in_place, fresh] = [0, 1].map(|n| median(vector, |round| round[n] / 1e3));
        let [hearts, leduc, mahjong] = [2, 3, 4].map(|n| median(vector, |round| round[0] / round[n]));
        println!(
            "| {name} | {observation_size} | {actions} | {:.0} | {} | {fresh:.0} | {in_place:.0} | {} | {leduc:.1}× | {mahjong:.1}× |",
            median(env, |round| round[0] / 1e3),
            judged(median(env, |round| round[0] / round[1]), ENV_RATIO),
            judged(hearts, VECTOR_RATIO),
        );
    }

    heading("Resident memory in MB", &["environment", "after 1 million steps", "after 10 million", "flat"]);
    for (name, readings) in memory {
        let first = readings[0];
        let last = readings[readings.len() - 1];
        println!(
            "| `{name}` | {first:.1} | {last:.1} | {} |",
            bench.verdict(last <= first * (1.0 + MOST_GROWTH))
        );
    }
    Ok(())
}

/// Trains with the script's defaults, and redraws the manual's plot.
pub(super) fn ppo(bench: &Bench) -> Result<()> {
    let project = &bench.project;
    let python = python::venv(project, "bench")?;
    ensure!(python::has_torch(project, &python), python::NO_TORCH);
    python::install_wheel(project, &python, "release")?;
    let folder = project.sh.create_temp_dir()?;
    let policy = folder.path().join("policy.pt");
    let printed = cmd!(project.sh, "{python} -m tablenaut.ppo {policy}").read()?;
    heading("PPO against `novice`", &["minutes", "million steps", "wins"]);
    let mut points = Vec::new();
    for line in printed.lines().skip(1) {
        let [minutes, steps, wins, low, high]: [f64; 5] = serde_json::from_str(&format!("[{line}]"))?;
        let point = Point { line: "100 Astronauts", x: minutes, y: 100.0 * wins, error: 50.0 * (high - low) };
        println!("| {minutes} | {:.1} | {:.1}% ± {:.1} |", steps / 1e6, point.y, point.error);
        points.push(point);
    }
    let is_ahead = points.last().is_some_and(|last| last.y - last.error > 100.0 * PPO_WINS);
    println!("\nIt beats the novice: {}.", bench.verdict(is_ahead));
    Plot {
        file: "docs/ppo.svg",
        x_label: "Minutes of training",
        y_label: "Wins against the novice, in %",
        is_logarithmic: false,
        points,
    }
    .draw(project)
}
