//! How hard the planets of Exoplanet Colony are, at the default difficulty.

use anyhow::Result;

use super::heading;
use super::measure::Bench;

pub(super) const GAME: &str = "exoplanet";
pub(super) const PLANETS: usize = 6;
/// What crews of experts should win, by planet, and by how many points they may miss it.
const GOALS: [f64; PLANETS] = [85.0, 75.0, 65.0, 55.0, 45.0, 35.0];
const LEEWAY: f64 = 5.0;
const EXPERT_GAMES: u64 = 200;
const QUICK_GAMES: u64 = 1000;
const RANDOM_PERCENT: f64 = 2.0;

pub(super) fn run(bench: &Bench) -> Result<()> {
    let expert = format!("expert:{}", bench.effort);
    let target = format!("experts within {LEEWAY} points, `random` under {RANDOM_PERCENT}%");
    let columns = [
        "planet",
        "goal",
        &format!("1 `{expert}`"),
        "2",
        "3",
        "4",
        "1 to 4 novices",
        "best `random` crew",
        &target,
    ];
    heading(
        &format!("Wins in Exoplanet Colony: {EXPERT_GAMES} games of experts, {QUICK_GAMES} of the others"),
        &columns,
    );
    for (planet, goal) in (1..).zip(GOALS) {
        let wins = |bot: &str, games| -> Result<Vec<f64>> {
            let crew = |players| {
                let args = format!("{GAME} --option planet={planet} --players {players} --bots {bot}");
                Ok(100.0 * bench.sim(&args, games, 1)?.summary.wins[0] as f64 / games as f64)
            };
            (1..=4).map(crew).collect()
        };
        let experts = wins(&expert, EXPERT_GAMES)?;
        let novices = wins("novice", QUICK_GAMES)?;
        let random = wins("random", QUICK_GAMES)?.into_iter().fold(0.0, f64::max);
        let met = experts.iter().all(|rate| (rate - goal).abs() <= LEEWAY) && random < RANDOM_PERCENT;
        let [experts, novices] = [(experts, " | "), (novices, ", ")].map(|(rates, between)| {
            rates.iter().map(|rate| format!("{rate:.1}%")).collect::<Vec<_>>().join(between)
        });
        println!("| {planet} | {goal}% | {experts} | {novices} | {random:.1}% | {} |", bench.verdict(met));
    }
    Ok(())
}
