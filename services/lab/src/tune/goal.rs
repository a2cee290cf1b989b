//! What a pack is tuned for.

use std::str::FromStr;

use serde::Serialize;
use tablenaut_core::words::{excerpt, suggest};

use crate::report::{COMEBACKS, UNFINISHED};
use crate::{Estimate, Report, SimError, Unit};

/// How far from an exact goal its interval may reach: as a share, or as a part of the goal.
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

/// Such as `wins=55%`, `seats<=52%` or, for one card, `effect/exchange>=-2%`.
#[derive(Clone, Debug)]
pub struct Goal {
    text: String,
    measure: &'static Measure,
    card: Option<String>,
    /// The values that meet it.
    lowest: f64,
    highest: f64,
}

/// What an interval says of a goal, from best to worst.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Verdict {
    /// All of it keeps to a bound, or it holds an exact goal and is all near that.
    Met,
    /// It would take more games to tell.
    Unsure,
    /// No value in it meets the goal.
    Missed,
}

/// How a run stands to a goal.
#[derive(Clone, Debug, Serialize)]
pub struct Reading {
    pub goal: String,
    /// The same, in a designer's words.
    #[serde(skip)]
    pub title: String,
    pub players: usize,
    /// Of several seats or cards, the one that is furthest from the goal.
    #[serde(flatten)]
    pub estimate: Estimate,
    /// The worst of all its figures.
    pub verdict: Verdict,
    pub met: bool,
    /// By how much it may be missed, as a share or as a part of the goal.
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
        let (name, card) =
            name.split_once('/').map_or((name, None), |(name, card)| (name, Some(card.to_owned())));
        if card.is_some() && !["used", "effect"].contains(&name) {
            return Err(refuse("names a card, which only used and effect can"));
        }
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
        Ok(Goal { text: tight.clone(), measure, card, lowest, highest })
    }
}

impl Goal {
    /// What distances from it are measured in.
    fn size(&self) -> f64 {
        if self.measure.1 == Unit::Number { self.lowest.abs().min(self.highest.abs()).max(1.0) } else { 1.0 }
    }

    /// Below zero where there is room to spare.
    fn beyond(&self, value: f64) -> f64 {
        (self.lowest - value).max(value - self.highest) / self.size()
    }

    /// How far the worse end of an interval lies beyond the goal.
    fn at_worst(&self, estimate: &Estimate) -> f64 {
        self.beyond(estimate.low).max(self.beyond(estimate.high))
    }

    fn verdict(&self, estimate: &Estimate) -> Verdict {
        let leeway = if self.lowest == self.highest { NEAR } else { 0.0 };
        if estimate.high < self.lowest || estimate.low > self.highest {
            Verdict::Missed
        } else if self.at_worst(estimate) <= leeway {
            Verdict::Met
        } else {
            Verdict::Unsure
        }
    }

    fn title(&self, card: &str) -> String {
        let (name, unit, _) = self.measure;
        let measure = match *name {
            "wins" => "Wins".into(),
            "seats" => "Wins of each seat and place".into(),
            "turns" => "Turns".into(),
            "score" => "Mean score".into(),
            "unfinished" => UNFINISHED.into(),
            "comebacks" => COMEBACKS.into(),
            "used" => format!("Use of {card}"),
            _ => format!("Effect of {card} on winning"),
        };
        match (self.lowest.is_finite(), self.highest.is_finite()) {
            (true, true) => format!("{measure}: about {}", unit.show(self.lowest)),
            (true, false) => format!("{measure}: at least {}", unit.show(self.lowest)),
            (false, _) => format!("{measure}: at most {}", unit.show(self.highest)),
        }
    }

    pub(super) fn read(&self, report: &Report) -> Result<Reading, SimError> {
        let (name, _, estimates_of) = self.measure;
        let mut subject = "each card";
        let estimates = match &self.card {
            None => estimates_of(report),
            Some(id) => {
                let unknown = || {
                    SimError::Tune(format!(
                        "there is no card {id}: {}",
                        suggest(id, report.cards.iter().map(|card| &card.id))
                    ))
                };
                let card = report.cards.iter().find(|card| *card.id == **id).ok_or_else(unknown)?;
                subject = &card.name;
                if *name == "used" { card.used } else { card.effect }.into_iter().collect()
            }
        };
        let worst = estimates.iter().max_by(|a, b| self.beyond(a.value).total_cmp(&self.beyond(b.value)));
        let (Some(&estimate), Some(verdict)) = (worst, estimates.iter().map(|it| self.verdict(it)).max())
        else {
            return Err(SimError::Tune(format!(
                "these games give no figure for {name}, so it cannot be a goal"
            )));
        };
        // A figure that only just keeps to a bound may be lucky, so a search must still gain by more room.
        let miss = estimates.iter().map(|it| self.at_worst(it).max(0.0)).sum();
        Ok(Reading {
            goal: self.text.clone(),
            title: self.title(subject),
            players: report.players,
            estimate,
            verdict,
            met: verdict == Verdict::Met,
            miss,
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_whole_interval_meets_or_misses_a_goal() {
        use Verdict::{Met, Missed, Unsure};
        for (goal, [low, high], verdict) in [
            ("seats<=52%", [0.48, 0.519], Met),
            ("seats<=52%", [0.49, 0.53], Unsure),
            ("seats<=52%", [0.51, 0.55], Unsure),
            ("seats<=52%", [0.521, 0.55], Missed),
            ("turns>=30", [29.0, 35.0], Unsure),
            ("wins=55%", [0.52, 0.59], Met),
            ("wins=55%", [0.48, 0.62], Unsure),
            ("wins=55%", [0.56, 0.58], Missed),
            ("turns=100", [96.0, 104.0], Met),
            ("turns=100", [96.0, 106.0], Unsure),
        ] {
            let estimate = Estimate { value: f64::midpoint(low, high), low, high, n: 100, unit: Unit::Share };
            assert_eq!(goal.parse::<Goal>().unwrap().verdict(&estimate), verdict, "{goal}: {low} to {high}");
        }
    }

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
