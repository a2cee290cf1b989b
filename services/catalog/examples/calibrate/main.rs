//! Fits the coach's curves, and writes them to `calibration.json`. `cargo xtask calibrate` runs it.
//!
//! An argument is a game, or a percentage of the usual number of games. With `check` it changes nothing, and prints
//! how the stored curves do in other games, for `cargo xtask bench coach`.

mod fit;
mod reliability;
mod sample;

use std::collections::BTreeMap;
use std::error::Error;
use std::fs;
use std::process::ExitCode;

use tablenaut_catalog::calibration::Calibration;
use tablenaut_catalog::{GAMES, visit};

use sample::{Played, Sampler};

const FILE: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/calibration.json");
/// Neither is the seed of the training, or of another benchmark.
const FIT_SEED: u64 = 0xca11_b8a7;
const CHECK_SEED: u64 = 2;

/// These take about 12 CPU-minutes in all, much of it for the hints.
fn usual_games(id: &str) -> usize {
    match id {
        "moon" => 400,
        "astrojam" => 210,
        "exoplanet" => 250,
        "astronauts" => 100,
        _ => 300,
    }
}

fn main() -> Result<ExitCode, Box<dyn Error>> {
    let mut is_check = false;
    let mut percent = 100;
    let mut wanted = Vec::new();
    for arg in std::env::args().skip(1) {
        match arg.parse() {
            Ok(number @ 1..) => percent = number,
            _ if arg == "check" => is_check = true,
            _ => wanted.push(tablenaut_catalog::info(&arg)?),
        }
    }
    let seed = if is_check { CHECK_SEED } else { FIT_SEED };
    let mut groups = BTreeMap::<String, Vec<Played>>::new();
    for game in if wanted.is_empty() { GAMES } else { &wanted } {
        let games = (usual_games(game.id) * percent).div_ceil(100);
        eprintln!("{}: {games} games", game.id);
        for played in visit(game.id, Sampler { games, seed })? {
            groups.entry(played.group.clone()).or_default().push(played);
        }
    }

    let mut stored: Calibration = serde_json::from_str(&fs::read_to_string(FILE)?)?;
    if is_check {
        let is_met = reliability::print(&groups, &stored);
        return Ok(if is_met { ExitCode::SUCCESS } else { ExitCode::from(2) });
    }
    stored.extend(groups.iter().map(|(group, games)| (group.clone(), fit::curves(games))));
    let line = |(group, curves)| serde_json::to_string(curves).map(|curves| format!("  {group:?}: {curves}"));
    let lines = stored.iter().map(line).collect::<Result<Vec<_>, _>>()?;
    fs::write(FILE, format!("{{\n{}\n}}\n", lines.join(",\n")))?;
    Ok(ExitCode::SUCCESS)
}
