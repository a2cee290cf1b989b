//! What a pack is tuned for.

use std::str::FromStr;

use serde::Serialize;
use tablenaut_core::words::{excerpt, suggest};

use crate::report::{COMEBACKS, UNFINISHED};
use crate::{Estimate, Report, SimError, Unit};

/// As a share, or as a part of the goal. With few games an interval would reach any goal.
const NEAR: f64 = 0.05;

/// Each measure's name, its unit, and the estimates of a report that it holds to the goal.
type Measure = (&'static str, Unit, fn(&Report) -> Vec<Estimate>);

fn named(report: &Report, topic: &str, name: &str) -> Vec<Estimate> {
    report
        .figures(topic)
        .filter(|figure| figure.name.starts_with(name))
        .map(|figure| figure.estimate)
        .collect()
}

static MEASURES: [Measure; 8] = [
    ("wins", Unit::Share, |report| report.figures("wins").take(1).map(|figure| figure.estimate).collect()),
    ("seats", Unit::Share, |report| [named(report, "wins", "Seat"), named(report, "order", "")].concat()),
    ("turns", Unit::Number, |report| named(report, "length", "Turns")),
    ("score", Unit::Number, |report| named(report, "scores", "Mean")),
    ("unfinished", Unit::Share, |report| named(report, "stalls", UNFINISHED)),
    ("comebacks", Unit::Share, |report| named(report, "leads", COMEBACKS)),
    ("used", Unit::Share, |report| report.cards.iter().filter_map(|card| card.used).collect()),
    ("effect", Unit::Change, |report| report.cards.iter().filter_map(|card| card.effect).collect()),
];

/// Such as `wins=55%` or `seats<=52%`.
#[derive(Clone, Debug)]
pub struct Goal {
    text: String,
    measure: &'static Measure,
    /// The values that meet it.
    lowest: f64,
    highest: f64,
}

/// How a run stands to a goal.
#[derive(Clone, Debug, Serialize)]
pub struct Reading {
    pub goal: String,
    /// Of several seats or cards, the one that is furthest from the goal.
    #[serde(flatten)]
    pub estimate: Estimate,
    /// Every figure keeps to a bound, or is near an exact goal and has it within its interval.
    pub met: bool,
    /// By how much it is missed, as a share or as a part of the goal.
    #[serde(skip)]
    pub(super) miss: f64,
}

impl FromStr for Goal {
    type Err = String;

    fn from_str(text: &str) -> Result<Goal, String> {
        let refuse = |cause: &str| format!("the goal {:?} {cause}", excerpt(text));
        let tight: String = text.split_whitespace().collect::<String>().to_lowercase();
        let at = tight.find(['=', '<', '>']).ok_or_else(|| refuse("needs =, <= or >=, as in wins=55%"))?;
        let (name, rest) = tight.split_at(at);
        let unknown =
            || refuse(&format!("has no known measure: {}", suggest(name, MEASURES.iter().map(|it| it.0))));
        let measure = MEASURES.iter().find(|measure| measure.0 == name).ok_or_else(unknown)?;
        let written = rest[1..].strip_prefix('=').unwrap_or(&rest[1..]);
        let number = written.trim_end_matches('%').parse::<f64>().ok().filter(|number| number.is_finite());
        let value = match (measure.1, number, written.ends_with('%')) {
            (Unit::Number, Some(number), false) => number,
            (Unit::Number, ..) => return Err(refuse("needs a plain number")),
            (Unit::Share, Some(percent @ 0.0..=100.0), true)
            | (Unit::Change, Some(percent @ -100.0..=100.0), true) => percent / 100.0,
            _ => return Err(refuse("needs a percentage, such as 55%")),
        };
        let lowest = if rest.starts_with('<') { f64::NEG_INFINITY } else { value };
        let highest = if rest.starts_with('>') { f64::INFINITY } else { value };
        Ok(Goal { text: tight.clone(), measure, lowest, highest })
    }
}

impl Goal {
    pub(super) fn read(&self, report: &Report) -> Result<Reading, SimError> {
        let (name, unit, estimates) = (self.measure.0, self.measure.1, self.measure.2(report));
        // Below zero where there is room to spare.
        let beyond = |it: &Estimate| (self.lowest - it.value).max(it.value - self.highest);
        let worst = estimates.iter().max_by(|a, b| beyond(a).total_cmp(&beyond(b)));
        let lacking =
            || SimError::Tune(format!("these games give no figure for {name}, so it cannot be a goal"));
        let size =
            if unit == Unit::Number { self.lowest.abs().min(self.highest.abs()).max(1.0) } else { 1.0 };
        let meets = |it: &Estimate| {
            let is_near = (it.low..=it.high).contains(&self.lowest) && beyond(it) <= NEAR * size;
            beyond(it) <= 0.0 || self.lowest == self.highest && is_near
        };
        Ok(Reading {
            goal: self.text.clone(),
            estimate: *worst.ok_or_else(lacking)?,
            met: estimates.iter().all(meets),
            miss: estimates.iter().map(|it| beyond(it).max(0.0)).sum::<f64>() / size,
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_goal_is_a_measure_and_a_bound() {
        let bounds = |text: &str| text.parse::<Goal>().map(|goal| (goal.lowest, goal.highest));
        assert_eq!(bounds("Wins = 55 %"), Ok((0.55, 0.55)));
        assert_eq!(bounds("seats<=52%"), Ok((f64::NEG_INFINITY, 0.52)));
        assert_eq!(bounds("turns>30"), Ok((30.0, f64::INFINITY)));
        for (text, cause) in [
            ("wins", "needs =, <= or >="),
            ("win=5%", "did you mean wins?"),
            ("wins=0.55", "needs a percentage"),
            ("wins=120%", "needs a percentage"),
            ("turns=nan", "needs a plain number"),
        ] {
            assert!(bounds(text).unwrap_err().contains(cause), "{text}");
        }
    }
}
