//! A sequential test on duplicate deals, which stops as soon as the games have told two hypotheses apart.
//!
//! It is the generalised sequential probability ratio test, in its normal approximation. The unit is a whole deal,
//! played from every side, so the luck of the deal does not count as evidence.

use serde::Serialize;

/// ln 19: each hypothesis is wrongly rejected in about 5% of tests.
const BOUND: f64 = 2.944;
/// The scores' variance is not known sooner.
const FEWEST_DEALS: u64 = 30;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Hypothesis {
    Lower,
    Higher,
}

/// Whether a side's mean score, from 0 to 1, is a lower figure or a higher one.
#[derive(Clone, Copy, Debug)]
pub struct Sprt {
    lower: f64,
    higher: f64,
    pub deals: u64,
    sum: f64,
    squares: f64,
}

impl Sprt {
    pub fn new(lower: f64, higher: f64) -> Sprt {
        Sprt { lower, higher, deals: 0, sum: 0.0, squares: 0.0 }
    }

    pub fn add(&mut self, score: f64) {
        self.deals += 1;
        self.sum += score;
        self.squares += score * score;
    }

    pub fn score(&self) -> f64 {
        self.sum / self.deals as f64
    }

    /// It counts one lost and one won deal more, so that a run of equal scores proves nothing too soon.
    fn variance(&self) -> f64 {
        let deals = self.deals as f64 + 2.0;
        (self.squares + 1.0) / deals - ((self.sum + 1.0) / deals).powi(2)
    }

    /// The score's 95% interval.
    pub fn interval(&self) -> [f64; 2] {
        let reach = 1.96 * (self.variance() / self.deals as f64).sqrt();
        [(self.score() - reach).max(0.0), (self.score() + reach).min(1.0)]
    }

    /// The logarithm of how much likelier the scores are under the higher hypothesis.
    pub fn log_likelihood_ratio(&self) -> f64 {
        let middle = (self.lower + self.higher) / 2.0;
        (self.higher - self.lower) * (self.sum - middle * self.deals as f64) / self.variance()
    }

    /// The hypothesis that is accepted, if any is yet.
    pub fn verdict(&self) -> Option<Hypothesis> {
        let ratio = self.log_likelihood_ratio();
        let side = if ratio > 0.0 { Hypothesis::Higher } else { Hypothesis::Lower };
        (self.deals >= FEWEST_DEALS && ratio.abs() >= BOUND).then_some(side)
    }
}

#[cfg(test)]
mod tests {
    use tablenaut_core::Dice;

    use super::*;

    /// How many of 1,000 tests of 50% against 55% accept the higher, where each game is won with this chance.
    fn accepted(percent: usize) -> usize {
        let mut dice = Dice::seeded(1);
        let is_accepted = |_: &u32| {
            let mut test = Sprt::new(0.5, 0.55);
            while test.verdict().is_none() {
                test.add((0..2).filter(|_| dice.below(100) < percent).count() as f64 / 2.0);
            }
            test.verdict() == Some(Hypothesis::Higher)
        };
        (0..1000).filter(is_accepted).count()
    }

    #[test]
    fn each_hypothesis_is_wrongly_rejected_about_once_in_twenty() {
        assert!((25..75).contains(&accepted(50)), "{}", accepted(50));
        assert!((925..975).contains(&accepted(55)), "{}", accepted(55));
    }

    #[test]
    fn bots_that_split_every_deal_are_found_equal() {
        let mut test = Sprt::new(0.5, 0.55);
        (0..10).for_each(|_| test.add(0.5));
        assert_eq!(test.verdict(), None);
        (0..40).for_each(|_| test.add(0.5));
        assert_eq!(test.verdict(), Some(Hypothesis::Lower));
    }
}
