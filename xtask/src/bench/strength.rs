//! How well the searching bots play. Except against the baseline they count decisions, so the wins repeat exactly.

use anyhow::Result;

use super::measure::{ADVENTURES, Bench};
use super::{heading, planets};

/// More than it can spend.
const SKILLED: &str = "skilled:100";
/// For a figure of the expert's, and for one of the quicker bots'.
const GAMES: u64 = 400;
const QUICK_GAMES: u64 = 1600;
const BASELINE_GAMES: u64 = 96;
/// The nets were trained on another, and the search was tuned on others.
const SEED: u64 = 1;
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

/// Sums over some runs.
#[derive(Clone, Copy, Default)]
struct Score {
    games: f64,
    wins: f64,
    margin: f64,
}

impl Score {
    fn percent(self) -> f64 {
        100.0 * self.wins / self.games
    }

    /// Half the width of the 95% interval, after Agresti and Coull.
    fn margin_of_error(self) -> f64 {
        let share = (self.wins + 2.0) / (self.games + 4.0);
        196.0 * (share * (1.0 - share) / (self.games + 4.0)).sqrt()
    }

    fn shown(self) -> String {
        format!("{:.1}% ± {:.1}", self.percent(), self.margin_of_error())
    }
}

struct Runs<'a> {
    bench: &'a Bench,
    peak_bytes: u64,
}

impl Runs<'_> {
    /// Shares the games among some runs, each with the seat that counts.
    fn play(&mut self, games: u64, runs: &[(String, usize)]) -> Result<Score> {
        let games = games.div_ceil(runs.len() as u64);
        let mut score = Score::default();
        for (args, seat) in runs {
            let sample = self.bench.sim(args, games, SEED)?;
            self.peak_bytes = self.peak_bytes.max(sample.peak_bytes);
            score.games += games as f64;
            score.wins += sample.summary.wins[*seat] as f64;
            score.margin += sample.summary.mean_margin[*seat] * games as f64;
        }
        Ok(score)
    }

    /// From both seats on the same deals, and in Welcome to the Moon over all adventures.
    fn duel(&mut self, game: &str, games: u64, bot: &str, rival: &str) -> Result<Score> {
        let adventures = (1..=ADVENTURES).map(|n| format!("moon --option adventure={n}"));
        let tables: Vec<_> = if game == "moon" { adventures.collect() } else { vec![game.into()] };
        let seated = |table: &String| {
            [(format!("{table} --bots {bot},{rival}"), 0), (format!("{table} --bots {rival},{bot}"), 1)]
        };
        self.play(games, &tables.iter().flat_map(seated).collect::<Vec<_>>())
    }

    /// A crew of two, over all planets.
    fn crew(&mut self, games: u64, bot: &str) -> Result<Score> {
        let on = |planet| (format!("{} --option planet={planet} --players 2 --bots {bot}", planets::GAME), 0);
        self.play(games, &(1..=planets::PLANETS).map(on).collect::<Vec<_>>())
    }

    /// Prints a row for each adventure, and returns the worst percentage and the mean.
    fn astra(&mut self, games: u64, bot: &str) -> Result<[f64; 2]> {
        heading(&format!("`{bot}` against ASTRA 8, in {games} games each"), &["adventure", "wins", "margin"]);
        let (mut worst, mut mean) = (100.0, 0.0);
        for n in 1..=ADVENTURES {
            let args = format!("moon --players 1 --option adventure={n} --option astra=8 --bots {bot}");
            let score = self.play(games, &[(args, 0)])?;
            println!("| {n} | {} | {:+.1} |", score.shown(), score.margin / score.games);
            worst = score.percent().min(worst);
            mean += score.percent() / ADVENTURES as f64;
        }
        println!(
            "
The mean is {mean:.1}%."
        );
        Ok([worst, mean])
    }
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
    runs.astra(GAMES, SKILLED).map(drop)
}

pub(super) fn run(bench: &Bench) -> Result<()> {
    let mut runs = Runs { bench, peak_bytes: 0 };
    let expert = format!("expert:{}", bench.effort);
    // About as long as those decisions take.
    let [timed, baseline] = ["expert", "ismcts"].map(|bot| format!("{bot}:{}ms", bench.effort));
    let columns = ["game", "against skilled", "target", &format!("`{timed}` against `{baseline}`"), "target"];
    heading(&format!("`{expert}` with two players"), &columns);
    for (game, over_skilled, over_baseline) in DUELS {
        let scores = [
            (runs.duel(game, GAMES, &expert, SKILLED)?, over_skilled),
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
    let crews = [runs.crew(GAMES, SKILLED)?, runs.crew(GAMES, &expert)?];
    let verdict = bench.verdict(crews[1].percent() >= crews[0].percent() + CREW_GAIN);
    println!("| {} | {verdict} |", crews.map(Score::shown).join(" | "));

    let wins = runs.astra(GAMES / 4, &expert)?;
    for (what, (wins, target)) in
        ["in the worst", "as the mean"].into_iter().zip(wins.into_iter().zip(AGAINST_ASTRA))
    {
        println!("Target {target}% {what}: {}.", bench.verdict(wins >= target));
    }
    let peak = runs.peak_bytes as f64 / 1e6;
    println!("No run took more than {peak:.1} MB. Target {LIMIT_MB} MB: {}.", bench.verdict(peak < LIMIT_MB));
    Ok(())
}
