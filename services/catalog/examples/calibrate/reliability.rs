//! Reliability tables: of the positions that were given a chance, how many were won.

use std::collections::BTreeMap;

use tablenaut_catalog::calibration::{Calibration, Curves};

use crate::sample::{Hint, Played};

const BANDS: usize = 5;
/// A band with calls from fewer games is not shown.
const FEWEST_GAMES: usize = 20;
/// By how much a band may miss, beyond its own margin of error.
const LEEWAY: f64 = 0.05;

/// A chance that was called, and what came of it.
#[derive(Clone, Copy)]
struct Call {
    chance: f64,
    won: f64,
}

type Calls = fn(&Played, Curves) -> Vec<Call>;

fn on_the_chart(game: &Played, curves: Curves) -> Vec<Call> {
    let chances = game.chart.iter().map(|estimates| curves.chart.apply_to_all(estimates, game.rivals));
    let seats = chances.flat_map(|chances| chances.into_iter().zip(game.shares()));
    seats.map(|(chance, won)| Call { chance: chance.into(), won: won.into() }).collect()
}

fn in_hints(game: &Played, curves: Curves) -> Vec<Call> {
    let call = |hint: &Hint| Call {
        chance: curves.hint.apply(hint.estimate, game.rivals).into(),
        won: game.won[hint.seat].into(),
    };
    game.hints.iter().map(call).collect()
}

/// The mean of all values, and half its 95% interval. The values of a game hang together, so the error is
/// cluster-robust: it is worked out from each game's sum.
fn mean(games: &[Vec<f64>]) -> (f64, f64) {
    let count = games.iter().map(Vec::len).sum::<usize>() as f64;
    let mean = games.iter().flatten().sum::<f64>() / count;
    let squares: f64 =
        games.iter().map(|game| (game.iter().sum::<f64>() - mean * game.len() as f64).powi(2)).sum();
    (mean, 1.96 * squares.sqrt() / count)
}

/// One band's cell, and whether it is within the leeway.
fn band(games: &[Vec<Call>], band: usize) -> (String, bool) {
    let is_within = |call: &&Call| ((call.chance * BANDS as f64) as usize).min(BANDS - 1) == band;
    let values = |value: fn(&Call) -> f64| {
        let of_game = |calls: &Vec<Call>| calls.iter().filter(is_within).map(value).collect::<Vec<_>>();
        games.iter().map(of_game).filter(|values| !values.is_empty()).collect::<Vec<_>>()
    };
    let chances = values(|call| call.chance);
    if chances.len() < FEWEST_GAMES {
        return ("too few".into(), true);
    }
    let (called, _) = mean(&chances);
    let (gap, error) = mean(&values(|call| call.won - call.chance));
    let cell = format!("{:.0} → {:.0} ± {:.0}", 100.0 * called, 100.0 * (called + gap), 100.0 * error);
    (cell, gap.abs() <= LEEWAY + error)
}

/// Prints a row before calibration and one after. Returns whether the second is within the leeway.
fn rows(name: &str, games: &[(&Played, Curves)], calls: Calls) -> bool {
    let before: Vec<_> = games.iter().map(|(game, _)| calls(game, Curves::default())).collect();
    let after: Vec<_> = games.iter().map(|&(game, curves)| calls(game, curves)).collect();
    let square = |call: &Call| (call.won - call.chance).powi(2);
    let squares: Vec<Vec<f64>> = before.iter().map(|calls| calls.iter().map(square).collect()).collect();
    let change = |(old, new): (&Vec<Call>, &Vec<Call>)| {
        old.iter().zip(new).map(|(a, b)| square(b) - square(a)).collect()
    };
    let (change, error) = mean(&before.iter().zip(&after).map(change).collect::<Vec<_>>());
    let count: usize = before.iter().map(Vec::len).sum();
    let [(old, _), (new, verdicts)]: [(Vec<_>, Vec<_>); 2] =
        [&before, &after].map(|calls| (0..BANDS).map(|n| band(calls, n)).unzip());
    println!(
        "| {name} | {} | {count} | before | {} | {:.3} |",
        games.len(),
        old.join(" | "),
        mean(&squares).0
    );
    println!("| | | | after | {} | {change:+.3} ± {error:.3} |", new.join(" | "));
    !verdicts.contains(&false)
}

/// Returns whether every band is within the leeway.
pub(crate) fn print(groups: &BTreeMap<String, Vec<Played>>, stored: &Calibration) -> bool {
    let with_curves = |group: &String| {
        let curves = stored.get(group).copied().unwrap_or_default();
        groups[group].iter().map(move |game| (game, curves))
    };
    let mut is_met = true;
    for (title, calls) in [("a review's chart", on_the_chart as Calls), ("hints", in_hints)] {
        println!("\n## Chances in {title}: % called → % won\n");
        println!(
            "| game | games | chances | | 0–20 | 20–40 | 40–60 | 60–80 | 80–100 | Brier score, and its change |"
        );
        println!("|{}", " --- |".repeat(BANDS + 5));
        for group in groups.keys() {
            is_met &= rows(&format!("`{group}`"), &with_curves(group).collect::<Vec<_>>(), calls);
        }
        is_met &= rows("all", &groups.keys().flat_map(with_curves).collect::<Vec<_>>(), calls);
    }
    is_met
}
