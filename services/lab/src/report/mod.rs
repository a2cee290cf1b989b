//! The balance report: figures by topic and by card, and what looks wrong among them.

mod cards;
mod census;
mod findings;
mod pack;
mod played;
mod recorded;
mod skill;
mod topics;

use std::collections::HashMap;
use std::path::Path;
use std::time::Instant;

use serde::Serialize;
use tablenaut_catalog::{Entry, Visitor, visit};
use tablenaut_core::{Record, Setting};

use crate::run::Run;
use crate::{Estimate, Progress, Sim, SimError};
use census::{Census, Totals};
pub use pack::{PackUsed, TableChange};
pub use played::Played;
pub(crate) use recorded::report_on;
pub(crate) use topics::{COMEBACKS, UNFINISHED};

#[derive(Clone, Debug, Serialize)]
pub struct Report {
    pub game: String,
    pub name: &'static str,
    pub pack: PackUsed,
    pub options: Setting,
    pub players: usize,
    /// None in a report on recorded games.
    pub bots: Vec<String>,
    pub seed: u64,
    pub games: u64,
    /// The run was stopped before it had played all its games.
    pub interrupted: bool,
    pub seconds: f64,
    pub findings: Vec<Finding>,
    pub topics: Vec<Topic>,
    /// Missions and characters too, as far as they came into play.
    pub cards: Vec<CardFigures>,
    /// For the jackknife of a comparison: all figures again, each time without one block of the games.
    #[serde(skip)]
    pub(crate) without_a_block: Vec<HashMap<(&'static str, String), f64>>,
}

/// Something that looks wrong, and is more than luck.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Finding {
    /// One of [`Finding::kinds`].
    pub kind: &'static str,
    /// The id of the card that it is about, if any.
    pub card: Option<String>,
    /// Or the name of the figure.
    #[serde(skip)]
    pub(crate) figure: Option<String>,
    pub text: String,
}

impl Finding {
    /// The topics, or the measures of its card, that it rests on.
    pub(crate) fn topics(&self) -> &'static [&'static str] {
        match self.kind {
            "seat" | "difficulty" => &["wins", "order"],
            "stalls" => &["stalls"],
            "runaway" => &["leads"],
            "short" => &["length"],
            "ties" => &["scores"],
            "ending" => &["defeats"],
            "bonus" => &["bonuses"],
            "needless" => &["actions", "plays"],
            "luck" => &["skill"],
            "unused" => &["usable", "used"],
            _ => &["effect"],
        }
    }
}

#[derive(Clone, Debug, Serialize)]
pub struct Topic {
    pub id: &'static str,
    pub title: &'static str,
    pub about: &'static str,
    pub figures: Vec<Figure>,
    /// What each of its shares would be in a fair game, where there is such a thing.
    pub fair: Option<f64>,
    pub histogram: Option<Histogram>,
}

#[derive(Clone, Debug, Serialize)]
pub struct Figure {
    pub name: String,
    #[serde(flatten)]
    pub estimate: Estimate,
}

#[derive(Clone, Debug, Serialize)]
pub struct Histogram {
    pub name: &'static str,
    /// The lowest value of the first bar, and how many values each bar spans.
    pub from: i64,
    pub step: i64,
    pub counts: Vec<u64>,
}

#[derive(Clone, Debug, Serialize)]
pub struct CardFigures {
    pub id: String,
    pub name: String,
    pub kind: &'static str,
    /// Of all games, those in which it turned up.
    pub seen: Estimate,
    /// Of those, the games in which somebody could use it.
    pub usable: Option<Estimate>,
    /// Of those, the games in which somebody did.
    pub used: Option<Estimate>,
    /// What drawing it in place of another card does to the chance of winning.
    pub effect: Option<Estimate>,
}

impl CardFigures {
    pub(crate) fn measures(&self) -> [(&'static str, Option<Estimate>); 4] {
        [("seen", Some(self.seen)), ("usable", self.usable), ("used", self.used), ("effect", self.effect)]
    }
}

impl Sim {
    /// Plays the games, and some more between bots of different strength.
    pub fn report(&self, progress: &Progress) -> Result<Report, SimError> {
        progress.plan(self.games_of_report());
        self.report_in_blocks(1, progress)
    }

    pub(crate) fn games_of_report(&self) -> u64 {
        self.games.get().saturating_add(skill::games(self))
    }

    pub(crate) fn report_in_blocks(&self, blocks: usize, progress: &Progress) -> Result<Report, SimError> {
        let started = Instant::now();
        self.conclude(self.census(blocks, progress)?, started, progress)
    }

    /// Adds how much skill matters, and the findings.
    fn conclude(
        &self,
        mut report: Report,
        started: Instant,
        progress: &Progress,
    ) -> Result<Report, SimError> {
        report.topics.extend(skill::topic(self, progress)?);
        Ok(Report {
            findings: findings::of(&report),
            interrupted: progress.is_stopped(),
            seconds: started.elapsed().as_secs_f64(),
            ..report
        })
    }

    /// A report on the sim's own games alone, without findings.
    pub(crate) fn census(&self, blocks: usize, progress: &Progress) -> Result<Report, SimError> {
        struct Count<'a>(&'a Sim, usize, &'a Progress);

        impl Visitor for Count<'_> {
            type Output = Result<Report, SimError>;

            fn visit<G: Entry>(self) -> Self::Output {
                let Count(sim, blocks, progress) = self;
                let line_ups = [sim.seated_bots()?];
                let run = Run::<G>::new(sim, &line_ups, progress)?;
                let (mut summaries, threads) = run.play(|| Census::new(&*run.game, blocks))?;
                let summary = summaries.remove(0);
                let totals_without = |left_out: Option<usize>| {
                    let blocks = threads.iter().flat_map(|thread| thread.blocks.iter().enumerate());
                    Totals::sum(blocks.filter(|&(n, _)| Some(n) != left_out).map(|(_, block)| block))
                };
                let values_without = |block| {
                    let (topics, cards) = figures(&*run.game, &totals_without(Some(block)));
                    estimates(&topics, &cards)
                        .map(|(topic, name, it)| ((topic, name.into()), it.value))
                        .collect()
                };
                Ok(Report {
                    without_a_block: (0..blocks).filter(|_| blocks > 1).map(values_without).collect(),
                    bots: summary.bots.iter().map(ToString::to_string).collect(),
                    seed: summary.seed,
                    interrupted: summary.interrupted,
                    seconds: summary.seconds,
                    ..Report::of(&*run.game, &run.blank, sim.pack_file.as_deref(), &totals_without(None))
                })
            }
        }
        visit(&self.setup.game, Count(self, blocks, progress))?
    }
}

fn figures<G: Entry>(game: &G, totals: &Totals) -> (Vec<Topic>, Vec<CardFigures>) {
    let win_rate = totals.wins.mean().map_or(0.0, |rate| rate.value);
    (
        topics::of(totals, G::INFO, game.players(), &game.activities()),
        cards::figures(&totals.cards, &game.subjects(), totals.games, win_rate),
    )
}

/// Every estimate, with its topic and name. For a card these are its measure and its id.
fn estimates<'a>(
    topics: &'a [Topic],
    cards: &'a [CardFigures],
) -> impl Iterator<Item = (&'static str, &'a str, Estimate)> {
    let of_topic = |topic: &'a Topic| topic.figures.iter().map(|it| (topic.id, &*it.name, it.estimate));
    let of_card = |card: &'a CardFigures| {
        card.measures().into_iter().filter_map(|(measure, estimate)| Some((measure, &*card.id, estimate?)))
    };
    topics.iter().flat_map(of_topic).chain(cards.iter().flat_map(of_card))
}

impl Report {
    /// With the figures of some games, but nothing on who played them.
    fn of<G: Entry>(game: &G, blank: &Record, pack_file: Option<&Path>, totals: &Totals) -> Report {
        let (topics, cards) = figures(game, totals);
        let file = pack_file.map(|path| path.display().to_string());
        Report {
            game: blank.game.clone(),
            name: G::INFO.name,
            pack: PackUsed::new(file, &blank.pack, &G::default_pack()),
            options: blank.options.clone(),
            players: game.players(),
            bots: Vec::new(),
            seed: 0,
            games: totals.games,
            interrupted: false,
            seconds: 0.0,
            findings: Vec::new(),
            topics,
            cards,
            without_a_block: Vec::new(),
        }
    }

    pub(crate) fn figures(&self, topic: &str) -> impl Iterator<Item = &Figure> {
        self.topics.iter().filter(move |each| each.id == topic).flat_map(|topic| &topic.figures)
    }

    pub(crate) fn estimates(&self) -> impl Iterator<Item = (&'static str, &str, Estimate)> {
        estimates(&self.topics, &self.cards)
    }

    /// Several reports have one more column, `players`.
    pub fn to_csv(reports: &[Report]) -> Vec<u8> {
        let last = |cell: String| (reports.len() > 1).then_some(cell);
        let header = ["topic", "name", "value", "low", "high", "n"]
            .map(String::from)
            .into_iter()
            .chain(last("players".into()));
        let mut rows = vec![header.collect()];
        for report in reports {
            rows.extend(
                report
                    .rows()
                    .into_iter()
                    .map(|row| row.into_iter().chain(last(report.players.to_string())).collect::<Vec<_>>()),
            );
        }
        tablenaut_packs::to_csv(&rows)
    }

    /// One for each estimate, each bar of a histogram and each finding, and one for the pack.
    fn rows(&self) -> Vec<Vec<String>> {
        let mut rows: Vec<Vec<String>> = Vec::new();
        for (topic, name, Estimate { value, low, high, n, .. }) in self.estimates() {
            let numbers = [value, low, high, n as f64].map(|number| number.to_string());
            rows.push([topic.into(), name.into()].into_iter().chain(numbers).collect());
        }
        let plain =
            |topic: String, name, value: String| vec![topic, name, value, "".into(), "".into(), "".into()];
        for (topic, histogram) in
            self.topics.iter().filter_map(|topic| Some((topic.id, topic.histogram.as_ref()?)))
        {
            rows.extend(
                histogram
                    .bars()
                    .map(|(span, count)| plain(format!("{topic}-histogram"), span, count.to_string())),
            );
        }
        rows.extend(
            self.findings
                .iter()
                .map(|it| plain(format!("finding-{}", it.kind), it.text.clone(), String::new())),
        );
        rows.push(plain("pack".into(), self.pack.to_string(), String::new()));
        rows
    }
}

impl Histogram {
    /// Each bar's values in words, and its count.
    pub(crate) fn bars(&self) -> impl Iterator<Item = (String, u64)> {
        let span = |from: i64| {
            if self.step == 1 { from.to_string() } else { format!("{from} to {}", from + self.step - 1) }
        };
        (0..).zip(&self.counts).map(move |(n, &count)| (span(self.from + n * self.step), count))
    }
}
