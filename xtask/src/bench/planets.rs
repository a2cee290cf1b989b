//! How hard the planets of Exoplanet Colony are, at the default difficulty.

use std::ops::RangeInclusive;

use anyhow::Result;

use super::measure::Tablenaut;
use super::{Targets, heading};

pub(super) const GAME: &str = "exoplanet";
pub(super) const PLANETS: usize = 6;
const GAMES: u64 = 1000;
const NOVICE_PERCENT: RangeInclusive<f64> = 10.0..=80.0;
const RANDOM_PERCENT: f64 = 2.0;

pub(super) fn run(tablenaut: &Tablenaut, targets: &mut Targets) -> Result<()> {
    let (least, most) = NOVICE_PERCENT.into_inner();
    let target = format!("target {least}% to {most}%, and under {RANDOM_PERCENT}%");
    let columns = ["planet", "1 novice", "2", "3", "4", "best `random` team", &target];
    heading(&format!("Wins in {GAMES} games of Exoplanet Colony"), &columns);
    for planet in 1..=PLANETS {
        let wins = |bot| -> Result<Vec<f64>> {
            let team = |players| {
                let args = format!("{GAME} --option planet={planet} --players {players} --bots {bot}");
                Ok(100.0 * tablenaut.sim(&args, GAMES, 1)?.summary.wins[0] as f64 / GAMES as f64)
            };
            (1..=4).map(team).collect()
        };
        let (novices, random) = (wins("novice")?, wins("random")?.into_iter().fold(0.0, f64::max));
        let met = novices.iter().all(|rate| NOVICE_PERCENT.contains(rate)) && random < RANDOM_PERCENT;
        let novices: Vec<_> = novices.iter().map(|rate| format!("{rate:.0}%")).collect();
        println!("| {planet} | {} | {random:.1}% | {} |", novices.join(" | "), targets.verdict(met));
    }
    Ok(())
}
