//! From a census to the figures of each topic.

use tablenaut_core::{Activity, Info};

use super::census::{Measure, Occurrence, Totals};
use super::{Figure, Histogram, Topic};
use crate::Estimate;

const MOST_BARS: i64 = 30;
const PLACES: [&str; 7] = ["First", "Second", "Third", "Fourth", "Fifth", "Sixth", "Seventh"];

pub(crate) const UNFINISHED: &str = "Games stopped by the round cap";
pub(super) const SHORT: &str = "Games in which a player has three turns or fewer";
pub(super) const TIE_BREAK: &str = "Games decided by the tie-break";
pub(crate) const COMEBACKS: &str = "Games lost by the halfway leader";

impl Topic {
    /// Figures that have no game to rest on are left out.
    pub(super) fn new<N: Into<String>>(
        [id, title, about]: [&'static str; 3],
        figures: impl IntoIterator<Item = (N, Option<Estimate>)>,
    ) -> Topic {
        let figure =
            |(name, estimate): (N, Option<Estimate>)| Some(Figure { name: name.into(), estimate: estimate? });
        Topic {
            id,
            title,
            about,
            figures: figures.into_iter().filter_map(figure).collect(),
            fair: None,
            histogram: None,
        }
    }
}

impl Totals {
    fn mean(&self, measure: Measure) -> Option<Estimate> {
        self.means.get(&measure)?.mean()
    }

    fn mean_share(&self, measure: Measure) -> Option<Estimate> {
        self.means.get(&measure)?.mean_share()
    }

    fn games_with(&self, occurrence: Occurrence) -> u64 {
        self.counts.get(&occurrence).copied().unwrap_or(0)
    }

    fn share(&self, occurrence: Occurrence) -> Option<Estimate> {
        Estimate::share(self.games_with(occurrence), self.games)
    }

    fn histogram(&self, name: &'static str, value_of: fn(Occurrence) -> Option<i64>) -> Option<Histogram> {
        let values: Vec<(i64, u64)> =
            self.counts.iter().filter_map(|(&it, &count)| Some((value_of(it)?, count))).collect();
        let least = values.first()?.0;
        let most = values.last()?.0;
        let steps = (0..).flat_map(|power| [1, 2, 5].map(|digit| digit * 10_i64.pow(power)));
        let step = steps.into_iter().find(|step| (most - least) / step < MOST_BARS)?;
        let from = least.div_euclid(step) * step;
        let mut counts = vec![0; ((most - from) / step + 1) as usize];
        values.iter().for_each(|(value, count)| counts[((value - from) / step) as usize] += count);
        Some(Histogram { name, from, step, counts })
    }
}

pub(super) fn of(totals: &Totals, game: Info, players: usize, activities: &[Activity]) -> Vec<Topic> {
    let has_rival = !game.cooperative;
    let mean = |measure| totals.mean(measure);
    let share = |occurrence| totals.share(occurrence);
    let is_contest = has_rival && players > 1;

    let length = Topic {
        histogram: totals
            .histogram("Turns", |it| if let Occurrence::Length(turns) = it { Some(turns) } else { None }),
        ..Topic::new(
            ["length", "Length", "Players who act at once share a turn."],
            [("Turns", mean(Measure::Turns)), (SHORT, share(Occurrence::Short))],
        )
    };
    let scores = Topic {
        histogram: totals.histogram("Best score", |it| {
            if let Occurrence::BestScore(best) = it { Some(best) } else { None }
        }),
        ..Topic::new(
            ["scores", "Scores", "As they stood at the end."],
            [
                ("Mean score", mean(Measure::Score)),
                ("Best score", mean(Measure::BestScore).filter(|_| is_contest)),
                ("Gap from first to last", mean(Measure::Spread).filter(|_| has_rival)),
                (TIE_BREAK, share(Occurrence::TieBreak).filter(|_| is_contest)),
                ("Shared wins", share(Occurrence::SharedWin).filter(|_| is_contest)),
            ],
        )
    };
    let sources = totals
        .means
        .keys()
        .filter_map(|&it| if let Measure::Source(name) = it { Some((name, mean(it))) } else { None });
    let endings = totals
        .counts
        .keys()
        .filter_map(|&it| if let Occurrence::Ending(name) = it { Some((name, share(it))) } else { None });
    let bonuses = totals.means.keys().filter_map(|&it| {
        if let Measure::Bonus(name) = it { Some((name, totals.mean_share(it))) } else { None }
    });
    let stalls = [
        (UNFINISHED, share(Occurrence::Unfinished)),
        ("Turns without a choice", totals.mean_share(Measure::IdleShare)),
        ("Most turns in a row without points", mean(Measure::Drought)),
    ];
    let leads = [
        ("Lead changes", mean(Measure::LeadChanges).filter(|_| has_rival)),
        (
            COMEBACKS,
            Estimate::share(
                totals.games_with(Occurrence::Comeback),
                totals.games_with(Occurrence::HalfwayLead),
            ),
        ),
    ];
    let choices = [
        ("Decisions a turn", mean(Measure::DecisionsATurn)),
        ("Moves to choose from", mean(Measure::MovesADecision)),
    ];

    let mut topics = if is_contest { seats(totals, players).into() } else { vec![wins(totals)] };
    topics.extend([
        length,
        scores,
        largest_first(Topic::new(
            ["sources", "Where points come from", "For each player, on average."],
            sources,
        )),
        largest_first(Topic::new(["endings", "How games end", "Each game counts once."], endings)),
        largest_first(defeats(totals)),
        Topic::new(["bonuses", "Bonuses", "How often each is earned when it could be."], bonuses),
    ]);
    topics.extend(use_of(totals, activities));
    topics.extend([
        Topic::new(
            [
                "stalls",
                "Stalls",
                "Signs that play goes nowhere. A turn has no choice if there is nothing to play in it.",
            ],
            stalls,
        ),
        Topic::new(["leads", "Leads and comebacks", "The leader has the best score alone."], leads),
        Topic::new(["choices", "Choices", "A decision has two moves or more."], choices),
    ]);
    topics.retain(|topic| !topic.figures.is_empty());
    topics
}

fn largest_first(mut topic: Topic) -> Topic {
    topic.figures.sort_by(|a, b| b.estimate.value.total_cmp(&a.estimate.value));
    topic
}

fn defeats(totals: &Totals) -> Topic {
    let causes = || {
        totals.counts.iter().filter_map(|(&it, &games)| {
            if let Occurrence::Defeat(name) = it { Some((name, games)) } else { None }
        })
    };
    let lost = causes().map(|(_, games)| games).sum();
    Topic::new(
        ["defeats", "Why crews lose", "Of the games that were lost."],
        causes().map(|(name, games)| (name, Estimate::share(games, lost))),
    )
}

fn use_of(totals: &Totals, activities: &[Activity]) -> [Topic; 2] {
    let those =
        |takes_a_card| activities.iter().enumerate().filter(move |(_, it)| it.takes_a_card == takes_a_card);
    [
        Topic::new(
            ["actions", "Actions", "The games in which somebody takes each."],
            those(false).map(|(n, it)| (it.name, totals.share(Occurrence::Activity(n)))),
        ),
        Topic::new(
            ["plays", "Kinds of card", "Each kind's part of a game's plays."],
            those(true).map(|(n, it)| (it.name, totals.mean_share(Measure::Plays(n)))),
        ),
    ]
    .map(largest_first)
}

fn wins(totals: &Totals) -> Topic {
    let about = "Against the game itself.";
    Topic::new(["wins", "Wins", about], [("Games won", totals.share(Occurrence::WinOfSeat(0)))])
}

fn seats(totals: &Totals, players: usize) -> [Topic; 2] {
    let ordered = totals.games_with(Occurrence::TurnOrder);
    let wins: u64 = (0..players).map(|seat| totals.games_with(Occurrence::WinOfSeat(seat))).sum();
    let fair = Some(wins as f64 / (totals.games * players as u64) as f64);
    let seat = |seat| (format!("Seat {seat}"), totals.share(Occurrence::WinOfSeat(seat)));
    let place = |place: usize| {
        (
            format!("{} to play", PLACES[place]),
            Estimate::share(totals.games_with(Occurrence::Win(place)), ordered),
        )
    };
    let by_place = ["order", "Wins by turn order", "The first player is chosen at random."];
    let by_seat = ["wins", "Wins by seat", "A shared win counts for each winner."];
    [
        Topic { fair, ..Topic::new(by_place, (0..players).map(place)) },
        Topic { fair, ..Topic::new(by_seat, (0..players).map(seat)) },
    ]
}
