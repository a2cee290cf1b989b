//! How well the searching bots play. They count decisions, so every figure but the memory repeats exactly.

use anyhow::Result;

use super::measure::{ADVENTURES, Tablenaut};
use super::{Targets, heading, planets};

const EXPERT: &str = "expert:100";
const SKILLED: &str = "skilled:10";
/// For a figure, unless it has a number of its own.
const GAMES: u64 = 200;
/// The nets were trained on another.
const SEED: u64 = 1;
/// Each competitive game, the percentage that the expert is to win against the novice, and the games for a figure.
/// Where luck is large and games are quick, more are played.
const DUELS: [(&str, f64, u64); 4] = [
    ("moon", 80.0, GAMES),
    ("astrojam", 80.0, 1000),
    ("colonizers", 62.0, 4000),
    ("astronauts", 62.0, GAMES),
];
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
    fn doubt(self) -> f64 {
        let share = (self.wins + 2.0) / (self.games + 4.0);
        196.0 * (share * (1.0 - share) / (self.games + 4.0)).sqrt()
    }

    fn shown(self) -> String {
        format!("{:.1}% ± {:.1}", self.percent(), self.doubt())
    }
}

struct Bench<'a> {
    tablenaut: &'a Tablenaut,
    peak_bytes: u64,
}

impl Bench<'_> {
    /// Shares the games among some runs, each with the seat that counts.
    fn play(&mut self, games: u64, runs: &[(String, usize)]) -> Result<Score> {
        let (games, mut score) = (games.div_ceil(runs.len() as u64), Score::default());
        for (args, seat) in runs {
            let sample = self.tablenaut.sim(args, games, SEED)?;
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

    fn duels(&mut self, targets: &mut Targets) -> Result<()> {
        let columns = [
            "game",
            "expert against novice",
            "target",
            "skilled against novice",
            "expert against skilled",
            "both above 50%",
        ];
        heading("Two players", &columns);
        for (game, target, games) in DUELS {
            let leap = self.duel(game, games, EXPERT, "novice")?;
            let steps =
                [self.duel(game, games, SKILLED, "novice")?, self.duel(game, games, EXPERT, SKILLED)?];
            let is_ladder = targets.verdict(steps.iter().all(|step| step.percent() - step.doubt() > 50.0));
            let ([lower, upper], verdict) =
                (steps.map(Score::shown), targets.verdict(leap.percent() >= target));
            println!(
                "| `{game}` | {} | {target}%: {verdict} | {lower} | {upper} | {is_ladder} |",
                leap.shown()
            );
        }
        Ok(())
    }

    fn crews(&mut self, targets: &mut Targets) -> Result<()> {
        heading("Crews of two, over all planets", &["novice", "skilled", "expert", "target 20 points more"]);
        let mut crew = |bot| {
            let on =
                |planet| (format!("{} --option planet={planet} --players 2 --bots {bot}", planets::GAME), 0);
            self.play(GAMES, &(1..=planets::PLANETS).map(on).collect::<Vec<_>>())
        };
        let crews @ [novice, _, expert] = [crew("novice")?, crew(SKILLED)?, crew(EXPERT)?];
        let verdict = targets.verdict(expert.percent() >= novice.percent() + 20.0);
        println!("| {} | {verdict} |", crews.map(Score::shown).join(" | "));
        Ok(())
    }

    fn astra(&mut self, targets: &mut Targets) -> Result<()> {
        heading(
            "The expert against ASTRA",
            &["adventure", "level 1", "margin", "target 95%", "level 8", "margin"],
        );
        let mut mean = 0.0;
        for n in 1..=ADVENTURES {
            let mut against =
                |level| {
                    self.play(GAMES, &[(
                    format!("moon --players 1 --option adventure={n} --option astra={level} --bots {EXPERT}"),
                    0,
                )])
                };
            let [first, last] = [against(1)?, against(8)?];
            let [easy, hard] =
                [first, last].map(|score| format!("{} | {:+.1}", score.shown(), score.margin / score.games));
            println!("| {n} | {easy} | {} | {hard} |", targets.verdict(first.percent() >= 95.0));
            mean += last.percent() / ADVENTURES as f64;
        }
        println!("\nAt level 8 the mean is {mean:.1}%. Target 50%: {}.", targets.verdict(mean >= 50.0));
        Ok(())
    }
}

pub(super) fn run(tablenaut: &Tablenaut, targets: &mut Targets) -> Result<()> {
    let mut bench = Bench { tablenaut, peak_bytes: 0 };
    bench.duels(targets)?;
    bench.crews(targets)?;
    bench.astra(targets)?;
    let peak = bench.peak_bytes as f64 / 1e6;
    println!(
        "No run took more than {peak:.1} MB. Target {LIMIT_MB} MB: {}.",
        targets.verdict(peak < LIMIT_MB)
    );
    Ok(())
}
