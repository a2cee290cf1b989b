//! Logistic regression of results on estimates.

use tablenaut_catalog::calibration::{Curve, Curves};

use crate::sample::Played;

/// The pull towards the curve that changes nothing, as the precision of a normal prior on each weight.
const PRIOR: f32 = 2.0;
const ROUNDS: usize = 500;

struct Example {
    terms: [f32; 3],
    target: f32,
    weight: f32,
}

pub(crate) fn curves(games: &[Played]) -> Curves {
    let chart = regress(games.iter().flat_map(positions).collect(), games.len());
    let hint = regress(games.iter().flat_map(|game| hints(game, chart)).collect(), games.len());
    Curves { chart, hint }
}

fn positions(game: &Played) -> impl Iterator<Item = Example> {
    let seats = game.chart.iter().flat_map(|estimates| estimates.iter().zip(game.shares()));
    let weight = 1.0 / game.won.len() as f32;
    seats.map(move |(&estimate, target)| Example {
        terms: Curve::terms(estimate, game.rivals),
        target,
        weight,
    })
}

/// Hints are few, and a result is mostly luck. So a hint is held to the mean of the calibrated chances that follow
/// it, the result among them, which varies much less.
fn hints(game: &Played, chart: Curve) -> impl Iterator<Item = Example> {
    game.hints.iter().map(move |hint| {
        let later = &game.chart[hint.after..];
        let sum: f32 =
            later.iter().map(|estimates| chart.apply_to_all(estimates, game.rivals)[hint.seat]).sum();
        let target = (sum + game.won[hint.seat]) / (later.len() + 1) as f32;
        Example { terms: Curve::terms(hint.estimate, game.rivals), target, weight: 1.0 }
    })
}

/// The examples of a game share one result, so all together weigh only as much as there are `games`.
fn regress(examples: Vec<Example>, games: usize) -> Curve {
    let scale = games as f32 / examples.iter().map(|example| example.weight).sum::<f32>();
    let Curve(plain) = Curve::default();
    let mut weights = plain;
    // Coordinate descent. A term's curvature is at most a quarter of its square, so no step overshoots.
    for n in (0..weights.len()).cycle().take(ROUNDS * weights.len()) {
        let mut slope = PRIOR * (weights[n] - plain[n]);
        let mut curvature = PRIOR;
        for Example { terms, target, weight } in &examples {
            let odds: f32 = weights.iter().zip(terms).map(|(weight, term)| weight * term).sum();
            slope += scale * weight * terms[n] * (1.0 / (1.0 + (-odds).exp()) - target);
            curvature += scale * weight * terms[n] * terms[n] / 4.0;
        }
        weights[n] -= slope / curvature;
    }
    Curve(weights.map(|weight| (1000.0 * weight).round() / 1000.0))
}
