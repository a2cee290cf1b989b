//! The Python environments, against PettingZoo's and OpenSpiel's.

use anyhow::{Context, Result};
use serde::Deserialize;
use xshell::cmd;

use super::measure::Spread;
use super::{Targets, heading};
use crate::project::Project;
use crate::python;

const ENV_RATIO: f64 = 5.0;
const VECTOR_RATIO: f64 = 8.0;
/// Resident memory may grow by this share from the first million steps to the tenth.
const MOST_GROWTH: f64 = 0.05;

/// Steps a second: ours, and the peer's just before.
type Pairs = Vec<[f64; 2]>;

#[derive(Deserialize)]
struct Case {
    name: String,
    observation_size: usize,
    actions: usize,
    env: Pairs,
    vector: Pairs,
}

#[derive(Deserialize)]
struct Figures {
    cases: Vec<Case>,
    /// After each million steps, in MB.
    memory: Vec<(String, Vec<f64>)>,
}

pub(super) fn run(project: &Project, targets: &mut Targets) -> Result<()> {
    let python = python::venv(project, &python::find(project).context(python::MISSING)?, "bench")?;
    python::install_wheel(project, &python, "release")?;
    let Figures { cases, memory } =
        serde_json::from_str(&cmd!(project.sh, "{python} bench/python_steps.py").read()?)?;

    let (env_target, vector_target) = (format!("target {ENV_RATIO}×"), format!("target {VECTOR_RATIO}×"));
    let columns = [
        "game",
        "observation",
        "actions",
        "`env`",
        "to texas_holdem",
        &env_target,
        "`VectorEnv`",
        "to hearts",
        &vector_target,
    ];
    heading("Thousands of steps a second from Python", &columns);
    let median = |pairs: &[[f64; 2]], of: fn(&[f64; 2]) -> f64| Spread::of(pairs.iter().map(of)).median;
    let peer =
        |of: fn(&Case) -> &Pairs| Spread::of(cases.iter().flat_map(of).map(|pair| pair[1] / 1e3)).median;
    println!("| the peers | | | {:.1} | | | {:.1} | | |", peer(|case| &case.env), peer(|case| &case.vector));
    for Case { name, observation_size, actions, env, vector } in &cases {
        let [env, vector] = [(env, ENV_RATIO), (vector, VECTOR_RATIO)].map(|(pairs, target)| {
            let (rate, ratio) =
                (median(pairs, |pair| pair[0] / 1e3), median(pairs, |pair| pair[0] / pair[1]));
            format!("{rate:.0} | {ratio:.1}× | {}", targets.verdict(ratio >= target))
        });
        println!("| {name} | {observation_size} | {actions} | {env} | {vector} |");
    }

    heading("Resident memory in MB", &["environment", "after 1 million steps", "after 10 million", "flat"]);
    for (name, readings) in memory {
        let (first, last) = (readings[0], readings[readings.len() - 1]);
        println!(
            "| `{name}` | {first:.1} | {last:.1} | {} |",
            targets.verdict(last <= first * (1.0 + MOST_GROWTH))
        );
    }
    Ok(())
}
