//! How well the searching bots play. Except against the baseline they count decisions, so the wins repeat exactly.

use anyhow::Result;

use super::contests::{Runs, SKILLED, Score, games_of};
use super::heading;
use super::measure::{ADVENTURES, Bench};

/// For a figure of the expert's, and for one of the quicker bots'.
const GAMES: u64 = 384;
const QUICK_GAMES: u64 = 1600;
const BASELINE_GAMES: u64 = 96;
/// The time for a turn of both bots, where they are set against each other.
const BASELINE_MS: u64 = 25;
/// Each competitive game, and the percentages that the expert is to win against `skilled` and against the baseline.
const DUELS: [(&str, f64, f64); 4] =
    [("moon", 65.0, 70.0), ("astrojam", 65.0, 70.0), ("astronauts", 60.0, 70.0), ("colonizers", 55.0, 60.0)];
/// In points of wins, over a crew of `skilled`.
const CREW_GAIN: f64 = 15.0;
/// Against ASTRA 8, in the worst adventure and as their mean.
const AGAINST_ASTRA: [f64; 2] = [80.0, 88.0];
/// A step between two levels is fair if the better one wins less than this.
const CLIFF: f64 = 90.0;
const LIMIT_MB: f64 = 50.0;

/// Prints a row for each adventure, and returns the worst percentage and the mean.
fn against_astra(runs: &mut Runs, games: u64, bot: &str) -> Result<[f64; 2]> {
    heading(&format!("`{bot}` against ASTRA 8, in {games} games each"), &["adventure", "wins", "margin"]);
    let (mut worst, mut mean) = (100.0, 0.0);
    for n in 1..=ADVENTURES {
        let score = runs.astra(games, bot, n..=n)?;
        println!("| {n} | {} | {:+.1} |", score.shown(), score.mean_margin());
        worst = score.percent().min(worst);
        mean += score.percent() / ADVENTURES as f64;
    }
    println!("\nThe mean is {mean:.1}%.");
    Ok([worst, mean])
}

/// The steps from the novice to `skilled`.
pub(super) fn levels(bench: &Bench) -> Result<()> {
    let mut runs = Runs { bench, peak_bytes: 0 };
    let columns = [
        "game",
        "apprentice against novice",
        "skilled against apprentice",
        "skilled against novice",
        "fair steps",
    ];
    heading(&format!("Two players, in {QUICK_GAMES} games"), &columns);
    for (game, ..) in DUELS {
        let mut duel = |bot, rival| runs.duel(game, QUICK_GAMES, bot, rival);
        let scores = [duel("apprentice", "novice")?, duel(SKILLED, "apprentice")?, duel(SKILLED, "novice")?];
        let are_fair = scores[..2].iter().all(|step| (50.0..CLIFF).contains(&step.percent()));
        println!("| `{game}` | {} | {} |", scores.map(Score::shown).join(" | "), bench.verdict(are_fair));
    }
    heading("Crews of two, over all planets", &["novice", "apprentice", "skilled"]);
    let mut crew = |bot| runs.crew(QUICK_GAMES, bot).map(Score::shown);
    println!("| {} | {} | {} |", crew("novice")?, crew("apprentice")?, crew(SKILLED)?);
    against_astra(&mut runs, QUICK_GAMES / 4, SKILLED).map(drop)
}

pub(super) fn run(bench: &Bench) -> Result<()> {
    let mut runs = Runs { bench, peak_bytes: 0 };
    let expert = format!("expert:{}", bench.effort);
    let [timed, baseline] = ["expert", "ismcts"].map(|bot| format!("{bot}:{BASELINE_MS}ms"));
    let columns = ["game", "against skilled", "target", &format!("`{timed}` against `{baseline}`"), "target"];
    heading(&format!("`{expert}` with two players"), &columns);
    for (game, over_skilled, over_baseline) in DUELS {
        let scores = [
            (runs.duel(game, games_of(game, GAMES), &expert, SKILLED)?, over_skilled),
            (runs.duel(game, BASELINE_GAMES, &timed, &baseline)?, over_baseline),
        ];
        let judged = |(score, target): (Score, f64)| {
            format!("{} | {target}%: {}", score.shown(), bench.verdict(score.percent() >= target))
        };
        println!("| `{game}` | {} |", scores.map(judged).join(" | "));
    }

    heading(
        "Crews of two, over all planets",
        &["skilled", &expert, &format!("target {CREW_GAIN} points more")],
    );
    let crews = [runs.crew(3 * QUICK_GAMES, SKILLED)?, runs.crew(GAMES, &expert)?];
    let verdict = bench.verdict(crews[1].percent() >= crews[0].percent() + CREW_GAIN);
    println!("| {} | {verdict} |", crews.map(Score::shown).join(" | "));

    let wins = against_astra(&mut runs, GAMES / 4, &expert)?;
    for (what, (wins, target)) in
        ["in the worst", "as the mean"].into_iter().zip(wins.into_iter().zip(AGAINST_ASTRA))
    {
        println!("Target {target}% {what}: {}.", bench.verdict(wins >= target));
    }
    let peak = runs.peak_bytes as f64 / 1e6;
    println!("No run took more than {peak:.1} MB. Target {LIMIT_MB} MB: {}.", bench.verdict(peak < LIMIT_MB));
    Ok(())
}
