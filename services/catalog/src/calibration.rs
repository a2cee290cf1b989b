//! Turns the nets' estimates into the chances that the coach shows. The search never sees any of this.
//!
//! A chance means: the share of such positions that are won if everybody plays on as `skilled:10` does.
//! `cargo xtask calibrate` fits the curves, and `docs/bots.md` has the method.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use serde::{Deserialize, Serialize};
use tablenaut_bots::{Budget, Strategy, prospects};

/// A hint's curve holds for this budget only, since a longer search finds more of its net's errors.
pub const FOR_A_HINT: Budget = Budget::Decisions(100_000);

/// Estimates closer than this to 0 or 1 are not told apart.
const EDGE: f32 = 0.001;

/// By [`group`].
pub type Calibration = BTreeMap<String, Curves>;

#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub struct Curves {
    /// For a position as it stands.
    pub chart: Curve,
    /// For a line that a search has picked, and so is likely to overrate.
    pub hint: Curve,
}

/// A straight line in log-odds (Platt scaling), as a weight for each of [`Curve::terms`].
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Curve(pub [f32; 3]);

/// Leaves an estimate as it is.
impl Default for Curve {
    fn default() -> Curve {
        Curve([0.0, 1.0, 0.0])
    }
}

impl Curve {
    /// A constant, the estimate's log-odds, and the logarithm of the number of rivals.
    pub fn terms(estimate: f32, rivals: usize) -> [f32; 3] {
        let estimate = estimate.clamp(EDGE, 1.0 - EDGE);
        [1.0, (estimate / (1.0 - estimate)).ln(), (rivals.max(1) as f32).ln()]
    }

    /// What is certain stays so. A race can push an estimate a little past 0 or 1.
    pub fn apply(self, estimate: f32, rivals: usize) -> f32 {
        if estimate <= 0.0 || estimate >= 1.0 {
            return estimate.clamp(0.0, 1.0);
        }
        let odds: f32 =
            self.0.iter().zip(Curve::terms(estimate, rivals)).map(|(weight, term)| weight * term).sum();
        1.0 / (1.0 + (-odds).exp())
    }

    /// For the estimates of all seats, of which rivals' add up to one.
    pub fn apply_to_all(self, estimates: &[f32], rivals: usize) -> Vec<f32> {
        shares(estimates.iter().map(|&estimate| self.apply(estimate, rivals)).collect(), rivals)
    }
}

/// How many other seats each seat plays against.
pub fn rivals<G: Strategy>(game: &G) -> usize {
    if G::INFO.cooperative { 0 } else { game.players() - 1 }
}

/// The tables that share their curves: a game's, apart from those at which one plays it alone.
pub fn group<G: Strategy>(game: &G) -> String {
    let is_solo = !G::INFO.cooperative && game.players() == 1;
    format!("{}{}", G::INFO.id, if is_solo { "/solo" } else { "" })
}

/// The net's estimate for each seat, from what that seat knows. `None` where the state is not quiet.
pub fn estimates<G: Strategy>(game: &G, state: &G::State) -> Option<Vec<f32>> {
    let estimate = |seat| Some(prospects(game, state, seat)?.chance);
    Some(shares(game.seats().iter().map(estimate).collect::<Option<_>>()?, rivals(game)))
}

/// Scales rivals' chances to add up to one.
pub(crate) fn shares(chances: Vec<f32>, rivals: usize) -> Vec<f32> {
    let all = if rivals > 0 { chances.iter().sum::<f32>().max(f32::MIN_POSITIVE) } else { 1.0 };
    chances.into_iter().map(|chance| chance / all).collect()
}

/// A game that has not been calibrated shows its estimates.
pub(crate) fn curves<G: Strategy>(game: &G) -> Curves {
    STORED.get(&group(game)).copied().unwrap_or_default()
}

static STORED: LazyLock<Calibration> = LazyLock::new(|| {
    serde_json::from_str(include_str!("../calibration.json")).expect("`cargo xtask calibrate` wrote it")
});

#[cfg(test)]
mod tests {
    use super::*;
    use crate::GAMES;

    #[test]
    fn every_game_has_curves_that_keep_the_order_of_lines() {
        assert!(GAMES.iter().all(|game| STORED.contains_key(game.id)), "run `cargo xtask calibrate`");
        for curve in STORED.values().flat_map(|curves| [curves.chart, curves.hint]) {
            let chances = [0.0, 0.01, 0.3, 0.7, 0.99, 1.0].map(|estimate| curve.apply(estimate, 2));
            assert!(chances.is_sorted_by(|a, b| a < b), "{curve:?}");
            assert_eq!([chances[0], chances[5]], [0.0, 1.0]);
        }
    }

    #[test]
    fn rivals_share_one_win_and_a_crew_does_not() {
        let curve = Curve([-1.0, 0.5, 0.0]);
        assert_eq!(curve.apply_to_all(&[0.5, 0.5], 1), [0.5, 0.5]);
        assert!(curve.apply_to_all(&[0.5, 0.5], 0).iter().all(|chance| (chance - 0.269).abs() < 0.001));
    }
}
