//! What looks wrong. A figure becomes a finding if it lies significantly beyond its threshold, allowing for how many
//! figures were checked.

use super::skill::NOVICE_OVER_RANDOM;
use super::topics::{SHORT, TIE_BREAK};
use super::{COMEBACKS, CardFigures, Finding, Report, UNFINISHED};
use crate::estimate::{Estimate, Unit, real_among};

/// How far from its fair share a seat may be.
const SEAT: f64 = 0.02;
/// The effects that make a card strong, and weak.
const STRONG: f64 = 0.05;
const WEAK: f64 = -0.03;
/// The effect, either way, that makes a card which just happens harsh or mild. Some harm is its purpose.
const FATEFUL: f64 = 0.05;
/// A card is unused below this share of the games in which it could be used, or in which it was seen.
const SELDOM_USED: f64 = 0.15;
const SELDOM_USABLE: f64 = 0.02;
/// Below this share of wins, or of losses, a game against the game is no contest.
const FOREGONE: f64 = 0.05;
const STALLED: f64 = 0.01;
const FEW_COMEBACKS: f64 = 0.1;
/// The shares of games above which too many are short, and too many go to the tie-break.
const OFTEN_SHORT: f64 = 0.25;
const OFTEN_TIED: f64 = 0.15;
/// One cause's share of the losses.
const DOMINANT: f64 = 0.65;
const NEARLY_ALWAYS: f64 = 0.8;
/// A kind of card's share of the plays.
const SELDOM_PLAYED: f64 = 0.04;
/// How far above its fair share a novice should be among random players.
const SKILL: f64 = 0.15;

impl Finding {
    /// Every `kind`, and what it is raised for.
    pub fn kinds() -> [(&'static str, String); 15] {
        let percent = |share: f64| (100.0 * share).round();
        let happening = "a card that just happens, such as an Event or a Health Issue, with an effect";
        [
            (
                "seat",
                format!(
                    "a seat or place over {} points from its fair share, among equal bots",
                    percent(SEAT)
                ),
            ),
            (
                "difficulty",
                format!(
                    "under {}% or over {}% wins against the game",
                    percent(FOREGONE),
                    percent(1.0 - FOREGONE)
                ),
            ),
            ("stalls", format!("over {}% of games stopped by the round cap", percent(STALLED))),
            (
                "short",
                format!("a player has three turns or fewer in over {}% of games", percent(OFTEN_SHORT)),
            ),
            ("ties", format!("the tie-break decides over {}% of games", percent(OFTEN_TIED))),
            ("ending", format!("one cause is over {}% of a crew's losses", percent(DOMINANT))),
            ("bonus", format!("a bonus is earned on over {}% of its chances", percent(NEARLY_ALWAYS))),
            (
                "needless",
                format!(
                    "an action taken in under {}% of games, or a kind of card under {}% of plays",
                    percent(SELDOM_USED),
                    percent(SELDOM_PLAYED)
                ),
            ),
            ("runaway", format!("under {}% comebacks", percent(FEW_COMEBACKS))),
            (
                "luck",
                format!("a novice under {} points above its fair share among random players", percent(SKILL)),
            ),
            ("strong", format!("a card with an effect over +{} points", percent(STRONG))),
            ("weak", format!("a card with an effect under {} points", percent(WEAK))),
            ("harsh", format!("{happening} under -{} points", percent(FATEFUL))),
            ("mild", format!("{happening} over +{} points", percent(FATEFUL))),
            (
                "unused",
                format!(
                    "`used` under {}%, or `usable` under {}%",
                    percent(SELDOM_USED),
                    percent(SELDOM_USABLE)
                ),
            ),
        ]
    }
}

struct Check {
    /// How far the figure lies beyond its threshold.
    z_score: f64,
    /// `None` if it would be too small to matter, or lies on the harmless side.
    finding: Option<Finding>,
}

#[derive(Default)]
struct Checks(Vec<Check>);

impl Checks {
    /// Notes a finding unless the estimate lies within the harmless range.
    fn unless_within(&mut self, estimate: Estimate, [low, high]: [f64; 2], kind: &'static str, text: String) {
        let finding = (!(low..=high).contains(&estimate.value)).then_some(Finding {
            kind,
            card: None,
            figure: None,
            text,
        });
        self.0.push(Check { z_score: estimate.above(estimate.value.clamp(low, high)), finding });
    }

    fn if_below(&mut self, estimate: Estimate, bar: f64, kind: &'static str, text: String) {
        self.unless_within(estimate, [bar, f64::INFINITY], kind, text);
    }

    fn if_above(&mut self, estimate: Estimate, bar: f64, kind: &'static str, text: String) {
        self.unless_within(estimate, [f64::NEG_INFINITY, bar], kind, text);
    }

    fn found_since(&mut self, first: usize) -> impl Iterator<Item = &mut Finding> {
        self.0[first..].iter_mut().filter_map(|it| it.finding.as_mut())
    }

    fn about_play(&mut self, report: &Report) {
        let are_equals = report.bots.first().is_some_and(|first| report.bots.iter().all(|bot| bot == first));
        let who = if report.bots.is_empty() { "players" } else { "bots" };
        for (topic, figure) in
            report.topics.iter().flat_map(|topic| topic.figures.iter().map(move |it| (topic, it)))
        {
            let name = &*figure.name;
            let rate = figure.estimate;
            let first = self.0.len();
            match (topic.id, topic.fair) {
                ("wins" | "order", Some(fair)) if are_equals => {
                    let text = format!(
                        "{name} wins {rate} of the games, where {} would be fair.",
                        Unit::Share.show(fair)
                    );
                    // Of two, one's loss is the other's gain.
                    let least = if report.players > 2 { fair - SEAT } else { 0.0 };
                    self.unless_within(rate, [least, fair + SEAT], "seat", text);
                }
                ("wins", None) => {
                    self.if_below(
                        rate,
                        FOREGONE,
                        "difficulty",
                        format!("These {who} hardly ever win: {rate} of the games."),
                    );
                    self.if_above(
                        rate,
                        1.0 - FOREGONE,
                        "difficulty",
                        format!("These {who} nearly always win: {rate} of the games."),
                    );
                }
                (_, Some(fair)) if name == NOVICE_OVER_RANDOM => {
                    let text =
                        format!("Luck rules: a novice among random players wins only {rate} of the games.");
                    self.if_below(rate, fair + SKILL, "luck", text);
                }
                ("defeats", _) => {
                    let text = format!("One danger is all that matters: {rate} of the losses are “{name}”.");
                    self.if_above(rate, DOMINANT, "ending", text);
                }
                ("bonuses", _) => {
                    let text =
                        format!("{name} asks for no sacrifice: it is earned on {rate} of its chances.");
                    self.if_above(rate, NEARLY_ALWAYS, "bonus", text);
                }
                ("actions", _) => {
                    let text =
                        format!("Hardly anybody needs {name}: it is taken in only {rate} of the games.");
                    self.if_below(rate, SELDOM_USED, "needless", text);
                }
                ("plays", _) => {
                    let text = format!("Hardly anybody needs {name}: it is only {rate} of the cards played.");
                    // A game has many plays, so this varies far less than a share of games would.
                    self.if_below(Estimate { unit: Unit::Number, ..rate }, SELDOM_PLAYED, "needless", text);
                }
                _ if name == SHORT => {
                    let text = format!(
                        "It is over too soon: in {rate} of the games a player has three turns or fewer."
                    );
                    self.if_above(rate, OFTEN_SHORT, "short", text);
                }
                _ if name == TIE_BREAK => {
                    let text =
                        format!("Points decide too little: the tie-break settles {rate} of the games.");
                    self.if_above(rate, OFTEN_TIED, "ties", text);
                }
                _ if name == UNFINISHED => {
                    self.if_above(
                        rate,
                        STALLED,
                        "stalls",
                        format!("Play stalls: the round cap stops {rate} of the games."),
                    );
                }
                _ if name == COMEBACKS => {
                    let text =
                        format!("Games are decided early: the halfway leader loses only {rate} of them.");
                    self.if_below(rate, FEW_COMEBACKS, "runaway", text);
                }
                _ => {}
            }
            self.found_since(first).for_each(|it| it.figure = Some(name.into()));
        }
    }

    fn about_card(&mut self, CardFigures { id, name, usable, used, effect, .. }: &CardFigures) {
        let first = self.0.len();
        if let Some(effect) = *effect {
            let (harmless, [low, high]) = if usable.is_some() {
                ([WEAK, STRONG], ["weak", "strong"])
            } else {
                ([-FATEFUL, FATEFUL], ["harsh", "mild"])
            };
            let kind = if effect.value > 0.0 { high } else { low };
            let text =
                format!("{name} is {kind}: drawing it changes the chance of winning by {effect} points.");
            self.unless_within(effect, harmless, kind, text);
        }
        if let Some(usable) = *usable {
            let text = format!(
                "{name} is dead weight: it can be used in only {usable} of the games where it turns up."
            );
            self.if_below(usable, SELDOM_USABLE, "unused", text);
        }
        if let Some(used) = *used {
            let text =
                format!("{name} is passed over: it is used in only {used} of the games where it could be.");
            self.if_below(used, SELDOM_USED, "unused", text);
        }
        self.found_since(first).for_each(|it| it.card = Some(id.clone()));
    }
}

/// Those about the whole game come first, and then the cards, the largest effects first.
pub(super) fn of(report: &Report) -> Vec<Finding> {
    let mut checks = Checks::default();
    checks.about_play(report);
    let mut cards: Vec<&CardFigures> = report.cards.iter().collect();
    let size = |card: &CardFigures| card.effect.map_or(0.0, |effect| effect.value.abs());
    cards.sort_by(|a, b| size(b).total_cmp(&size(a)));
    cards.into_iter().for_each(|card| checks.about_card(card));

    let z_scores: Vec<f64> = checks.0.iter().map(|it| it.z_score).collect();
    let real = checks.0.into_iter().zip(real_among(&z_scores)).filter(|&(_, is_real)| is_real);
    real.filter_map(|(check, _)| check.finding).collect()
}
