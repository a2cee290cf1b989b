//! What each tenfold budget brings the expert. It also redraws the manual's plot.

use anyhow::Result;

use super::contests::{Runs, SKILLED, Score, games_of};
use super::heading;
use super::measure::Bench;
use super::plot::{Plot, Point};

/// Each N of `expert:N`, and its games in each contest.
const BUDGETS: [(u64, u64); 3] = [(10, 960), (100, 384), (1000, 96)];
/// For the crews of `skilled` that the expert's are set against.
const SKILLED_GAMES: u64 = 4800;
const DUELS: [(&str, &str); 4] = [
    ("moon", "Welcome to the Moon"),
    ("astrojam", "AstroJam"),
    ("astronauts", "100 Astronauts"),
    ("colonizers", "Colonizers"),
];
const CREW: &str = "Exoplanet Colony";
const MEAN: &str = "Mean";

pub(super) fn run(bench: &Bench) -> Result<()> {
    let mut runs = Runs { bench, peak_bytes: 0 };
    let skilled_crews = runs.crew(SKILLED_GAMES, SKILLED)?;
    let names = DUELS.map(|(_, name)| name);
    heading(
        "Points of wins that the expert gains over `skilled`",
        &[&["budget"], &names[..], &[CREW, MEAN]].concat(),
    );
    let mut points = Vec::new();
    for (effort, games) in BUDGETS {
        let expert = format!("expert:{effort}");
        let gain = |line, score: Score, from: f64| Point {
            line,
            x: effort as f64,
            y: score.percent() - from,
            error: score.margin_of_error(),
        };
        let mut gains = Vec::new();
        for (game, name) in DUELS {
            gains.push(gain(name, runs.duel(game, games_of(game, games), &expert, SKILLED)?, 50.0));
        }
        let crews = gain(CREW, runs.crew(games, &expert)?, skilled_crews.percent());
        gains.push(Point { error: crews.error.hypot(skilled_crews.margin_of_error()), ..crews });
        gains.push(mean(&gains));
        let cells: Vec<_> = gains.iter().map(|it| format!("{:+.1} ± {:.1}", it.y, it.error)).collect();
        println!("| `{expert}` | {} |", cells.join(" | "));
        points.extend(gains);
    }
    let means = points.iter().filter(|point| point.line == MEAN);
    println!("\nEach tenfold budget gains: {}.", bench.verdict(means.is_sorted_by(|a, b| a.y < b.y)));
    Plot {
        file: "docs/budgets.svg",
        x_label: "Thousands of decisions a turn",
        y_label: "Points of wins over skilled",
        is_logarithmic: true,
        points,
    }
    .draw(&bench.project)
}

fn mean(gains: &[Point]) -> Point {
    let count = gains.len() as f64;
    Point {
        line: MEAN,
        x: gains[0].x,
        y: gains.iter().map(|gain| gain.y).sum::<f64>() / count,
        error: gains.iter().map(|gain| gain.error).fold(0.0, f64::hypot) / count,
    }
}
