//! Two packs or sets of options side by side.

use std::collections::HashMap;

use serde::Serialize;

use crate::estimate::real_among;
use crate::series::side_by_side;
use crate::{CardFigures, Estimate, Finding, Progress, Report, Sim, SimError, Unit};

const ENDINGS: &str = "endings";
/// Each run's games are dealt out among this many blocks, whose scatter gives a change its interval.
const BLOCKS: usize = 64;

#[derive(Clone, Debug, Serialize)]
pub struct Comparison {
    /// One for every figure that both reports have.
    pub differences: Vec<Difference>,
    pub before: Report,
    pub after: Report,
}

#[derive(Clone, Debug, Serialize)]
pub struct Difference {
    /// A topic's id, or a card's measure.
    pub topic: &'static str,
    /// A figure's name, or a card's id.
    pub name: String,
    pub before: Estimate,
    pub after: Estimate,
    pub change: Estimate,
    /// It is more than luck, allowing for how many figures were compared.
    pub real: bool,
}

impl Difference {
    /// A smaller change in how often a card is seen or usable says little: in a longer game, every card turns up more.
    pub const SLIGHT: f64 = 0.1;

    pub fn is_notable(&self) -> bool {
        self.real
            && !(["seen", "usable"].contains(&self.topic) && self.change.value.abs() < Difference::SLIGHT)
    }

    /// With its sign and its interval.
    pub fn change_in_words(&self) -> String {
        format!(
            "{}{}",
            if self.change.unit == Unit::Number && self.change.value >= 0.0 { "+" } else { "" },
            self.change
        )
    }
}

impl Report {
    /// The cards that turned up here, and never in the other.
    pub fn cards_beyond<'a>(&'a self, other: &'a Report) -> impl Iterator<Item = &'a CardFigures> {
        self.cards.iter().filter(|it| other.cards.iter().all(|its| its.id != it.id))
    }
}

impl Sim {
    /// With equal seeds the two runs meet the same deals, so luck that they share drops out of each change.
    pub fn compare(&self, other: &Sim, progress: &Progress) -> Result<Comparison, SimError> {
        other.check()?;
        progress.plan(self.games_of_report().saturating_add(other.games_of_report()));
        let reports = side_by_side(&[self, other], progress, |sim| sim.report_in_blocks(BLOCKS, progress))?;
        let [before, after] = reports.try_into().expect("each has a report");
        Ok(Comparison::of(before, after))
    }
}

/// A report's estimates, and a zero for each ending that only the other has seen.
fn figures<'a>(
    report: &'a Report,
    other: &'a Report,
) -> impl Iterator<Item = (&'static str, &'a str, Estimate)> {
    let unseen = other.figures(ENDINGS).filter(|it| report.figures(ENDINGS).all(|own| own.name != it.name));
    let never = unseen.filter_map(|it| Some((ENDINGS, &*it.name, Estimate::share(0, report.games)?)));
    report.estimates().chain(never)
}

impl Comparison {
    /// The findings that only one side has, where that is more than luck.
    pub fn new_findings<'a>(
        &'a self,
        side: &'a Report,
        other: &'a Report,
    ) -> impl Iterator<Item = &'a Finding> {
        let has_changed = |finding: &Finding| {
            let topics = finding.topics();
            let mut figures = self
                .differences
                .iter()
                .filter(|it| {
                    topics.contains(&it.topic)
                        && finding.card.iter().chain(&finding.figure).all(|name| *name == it.name)
                })
                .peekable();
            figures.peek().is_none() || figures.any(|it| it.real)
        };
        let is_shared = |it: &Finding| {
            other
                .findings
                .iter()
                .any(|its| (its.kind, &its.card, &its.figure) == (it.kind, &it.card, &it.figure))
        };
        side.findings.iter().filter(move |it| !is_shared(it) && has_changed(it))
    }

    /// That of a difference's topic. A card's measure has none.
    pub fn title(&self, difference: &Difference) -> Option<&'static str> {
        let mut topics = self.before.topics.iter().chain(&self.after.topics);
        topics.find(|topic| topic.id == difference.topic).map(|topic| topic.title)
    }

    /// One row for each difference.
    pub fn to_csv(all: &[Comparison]) -> Vec<u8> {
        let header = ["topic", "name", "before", "after", "change", "low", "high", "real", "players"];
        let mut rows = vec![header.map(String::from).to_vec()];
        for Comparison { differences, after, .. } in all {
            rows.extend(differences.iter().map(|it| {
                let numbers =
                    [it.before.value, it.after.value, it.change.value, it.change.low, it.change.high];
                let rest = numbers
                    .map(|number| number.to_string())
                    .into_iter()
                    .chain([it.real.to_string(), after.players.to_string()]);
                [it.topic.into(), it.name.clone()].into_iter().chain(rest).collect()
            }));
        }
        tablenaut_packs::to_csv(&rows)
    }

    pub(crate) fn of(before: Report, after: Report) -> Comparison {
        let later: HashMap<_, _> =
            figures(&after, &before).map(|(topic, name, it)| ((topic, name), it)).collect();
        let mut differences = Vec::new();
        let mut z_scores = Vec::new();
        for (topic, name, first) in figures(&before, &after) {
            let Some(&second) = later.get(&(topic, name)) else { continue };
            let unpaired = second.minus(&first);
            let (change, z_score) = match changes_without_a_block([&before, &after], (topic, name.into())) {
                // So few games show too little of their scatter.
                _ if unpaired.n < 20 => (unpaired, 0.0),
                Some(changes) if !changes.is_empty() && unpaired.n >= 2 * BLOCKS as u64 => {
                    unpaired.paired(&changes)
                }
                _ => (unpaired, unpaired.above(0.0)),
            };
            differences.push(Difference {
                topic,
                name: name.into(),
                before: first,
                after: second,
                change,
                real: false,
            });
            z_scores.push(z_score);
        }
        differences.iter_mut().zip(real_among(&z_scores)).for_each(|(it, is_real)| it.real = is_real);
        drop(later);
        Comparison { differences, before, after }
    }
}

/// A figure's change, each time without the same block of both runs. `None` if it rests on games of its own, as those
/// on skill do, or on too few.
fn changes_without_a_block(
    [before, after]: [&Report; 2],
    figure: (&'static str, String),
) -> Option<Vec<f64>> {
    let value =
        |values: &HashMap<_, f64>| values.get(&figure).copied().or((figure.0 == ENDINGS).then_some(0.0));
    before
        .without_a_block
        .iter()
        .zip(&after.without_a_block)
        .map(|(a, b)| Some(value(b)? - value(a)?))
        .collect()
}
