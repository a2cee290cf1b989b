//! Watching games, and adding up what a report needs. Its memory does not grow with their number.

use std::collections::BTreeMap;

use tablenaut_catalog::Entry;
use tablenaut_core::{Audience, Log, Seat, Seats};

use super::cards::{CardSums, Draws};
use crate::estimate::Moments;
use crate::worker::Listener;

pub(super) const FEW_TURNS: usize = 4;

/// What is measured once in each game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Measure {
    Turns,
    Score,
    BestScore,
    /// Between the best score and the worst, or ASTRA's.
    Spread,
    /// The most turns in a row in which no score changed.
    Drought,
    IdleShare,
    LeadChanges,
    DecisionsATurn,
    MovesADecision,
    Source(&'static str),
    /// The part of a game's chances at a bonus that earned it.
    Bonus(&'static str),
    /// An activity's part of a game's plays.
    Plays(usize),
}

/// What happens in some games and not in others.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Occurrence {
    /// By the place in turn order.
    Win(usize),
    WinOfSeat(usize),
    Unfinished,
    SharedWin,
    /// The best score was shared, and not all who had it won.
    TieBreak,
    /// Somebody had fewer than [`FEW_TURNS`].
    Short,
    Ending(&'static str),
    /// How a crew lost.
    Defeat(&'static str),
    Activity(usize),
    /// Somebody led halfway.
    HalfwayLead,
    /// And then lost.
    Comeback,
    /// A game whose first turn was one seat's alone.
    TurnOrder,
    /// How many turns a game took.
    Length(i64),
    BestScore(i64),
}

#[derive(Default)]
pub(super) struct Totals {
    pub(super) games: u64,
    pub(super) means: BTreeMap<Measure, Moments>,
    pub(super) counts: BTreeMap<Occurrence, u64>,
    pub(super) cards: Vec<CardSums>,
    /// The part of the sides that won, where a team is one side.
    pub(super) wins: Moments,
}

impl Totals {
    fn measure(&mut self, measure: Measure, value: f64) {
        self.means.entry(measure).or_default().add(value);
    }

    fn count(&mut self, occurrence: Occurrence) {
        *self.counts.entry(occurrence).or_default() += 1;
    }

    fn count_plays(&mut self, plays: &[u32]) {
        let all: u32 = plays.iter().sum();
        for (activity, &count) in plays.iter().enumerate() {
            self.measure(Measure::Plays(activity), f64::from(count) / f64::from(all.max(1)));
            if count > 0 {
                self.count(Occurrence::Activity(activity));
            }
        }
    }

    pub(super) fn sum<'a>(parts: impl IntoIterator<Item = &'a Totals>) -> Totals {
        let mut all = Totals::default();
        for part in parts {
            all.games += part.games;
            all.wins.merge(&part.wins);
            part.means.iter().for_each(|(&measure, more)| all.means.entry(measure).or_default().merge(more));
            part.counts
                .iter()
                .for_each(|(&occurrence, more)| *all.counts.entry(occurrence).or_default() += more);
            all.cards.resize(part.cards.len(), CardSums::default());
            all.cards.iter_mut().zip(&part.cards).for_each(|(sums, more)| sums.merge(more));
        }
        all
    }
}

/// The course of the game under way.
#[derive(Default)]
struct Course {
    first: Option<Seats>,
    turn: Option<u32>,
    /// Who led as each turn began. The game's own opponent comes after the seats.
    leaders: Vec<Option<usize>>,
    scores: [i32; Seat::LIMIT],
    drought: u32,
    longest_drought: u32,
    decisions: u32,
    moves_offered: usize,
    /// The turns that had a choice of what to play, and the last of them.
    busy_turns: u32,
    last_busy: Option<u32>,
}

pub(super) struct Census {
    /// The games are dealt out among these in turn, by their number.
    pub(super) blocks: Vec<Totals>,
    course: Course,
    /// How often the game under way has seen each activity.
    plays: Vec<u32>,
    draws: Draws,
}

impl Census {
    pub(super) fn new<G: Entry>(game: &G, blocks: usize) -> Census {
        let subjects = game.subjects().len();
        let sides = if G::INFO.cooperative { 1 } else { game.players() };
        let block = |_| Totals { cards: vec![CardSums::default(); subjects], ..Totals::default() };
        Census {
            blocks: (0..blocks).map(block).collect(),
            course: Course::default(),
            plays: vec![0; game.activities().len()],
            draws: Draws::new(subjects, sides),
        }
    }

    /// Of the game under way.
    pub(super) fn turns(&self) -> usize {
        self.course.leaders.len().max(1)
    }
}

impl Course {
    fn begin_turn<G: Entry>(&mut self, game: &G, state: &G::State) {
        let mut scores = [0; Seat::LIMIT];
        game.seats().iter().for_each(|seat| scores[seat.index()] = game.score(state, seat));
        self.drought = if scores == self.scores && !self.leaders.is_empty() { self.drought + 1 } else { 0 };
        (self.scores, self.longest_drought) = (scores, self.longest_drought.max(self.drought));
        let scores = &scores[..game.players()];
        let is_alone_ahead = |&n: &usize| scores.iter().filter(|&&score| score >= scores[n]).count() == 1;
        self.leaders.push(match scores {
            _ if G::INFO.cooperative => None,
            [_] => {
                Some(game.margin(state, Seat(0))).filter(|&lead| lead != 0).map(|lead| usize::from(lead < 0))
            }
            _ => (0..scores.len()).find(is_alone_ahead),
        });
    }

    fn lead_changes(&self) -> usize {
        let leaders = || self.leaders.iter().flatten();
        leaders().zip(leaders().skip(1)).filter(|(before, after)| before != after).count()
    }
}

impl<E> Log<E> for Census {
    #[inline(always)]
    fn tell(&mut self, _: Audience, _: impl FnOnce() -> E) {}

    fn dealt(&mut self, subject: usize, among: impl Iterator<Item = usize>, to: Seats) {
        self.draws.note(subject, among, to);
    }
}

impl<G: Entry> Listener<G> for Census {
    fn choose(&mut self, game: &G, state: &G::State, (seat, mv): (Seat, G::Move), legal: &[G::Move]) {
        let course = &mut self.course;
        let turn = game.turn(state);
        course.first.get_or_insert_with(|| game.due(state).must);
        if course.turn.replace(turn) != Some(turn) {
            course.begin_turn(game, state);
        }
        if legal.len() > 1 {
            (course.decisions, course.moves_offered) =
                (course.decisions + 1, course.moves_offered + legal.len());
        }
        if legal.iter().filter(|&&other| !game.is_sideline(other)).nth(1).is_some() {
            course.busy_turns += u32::from(course.last_busy.replace(turn) != Some(turn));
        }
        legal
            .iter()
            .for_each(|&other| game.uses(state, seat, other, |subject| self.draws.could_use(subject)));
        game.uses(state, seat, mv, |subject| self.draws.did_use(subject));
        game.activity(mv).into_iter().for_each(|activity| self.plays[activity] += 1);
    }

    fn end(&mut self, game: &G, state: &G::State, number: u64, _: usize) {
        let turns = self.turns();
        let mut course = std::mem::take(&mut self.course);
        let block = number as usize % self.blocks.len();
        let totals = &mut self.blocks[block];
        let players = game.players();
        let outcome = game.outcome(state).expect("a game in which nobody can act is over");
        course.begin_turn(game, state);
        totals.games += 1;
        totals.wins.add(self.draws.settle(outcome.winners, &mut totals.cards));
        totals.count(Occurrence::Ending(if outcome.unfinished {
            "Stopped by the round cap"
        } else {
            game.ending(state)
        }));
        outcome.winners.iter().for_each(|seat| totals.count(Occurrence::WinOfSeat(seat.index())));
        if outcome.unfinished {
            totals.count(Occurrence::Unfinished);
        }
        if outcome.winners.len() > 1 {
            totals.count(Occurrence::SharedWin);
        }
        if G::INFO.cooperative && outcome.winners.is_empty() {
            totals.count(Occurrence::Defeat(game.ending(state)));
        }
        let first = course.first.filter(|due| due.len() == 1).and_then(Seats::first);
        if turns < FEW_TURNS * if first.is_some() { players } else { 1 } {
            totals.count(Occurrence::Short);
        }
        if let Some(first) = first {
            totals.count(Occurrence::TurnOrder);
            let places = first.clockwise(players).enumerate().filter(|&(_, seat)| outcome.winners.has(seat));
            places.for_each(|(place, _)| totals.count(Occurrence::Win(place)));
        }
        if let Some(leader) = course.leaders[course.leaders.len() / 2] {
            totals.count(Occurrence::HalfwayLead);
            let held_on = if leader < players {
                outcome.winners.has(Seat(leader as u8))
            } else {
                outcome.winners.is_empty()
            };
            if !held_on {
                totals.count(Occurrence::Comeback);
            }
        }

        let scores = &course.scores[..players];
        let (worst, best) =
            scores.iter().fold((i32::MAX, i32::MIN), |(low, high), &it| (low.min(it), high.max(it)));
        let spread = if players == 1 { game.margin(state, Seat(0)).abs() } else { best - worst };
        let leaders = game.seats().iter().filter(|seat| scores[seat.index()] == best);
        if leaders.count() > outcome.winners.len() && !outcome.winners.is_empty() {
            totals.count(Occurrence::TieBreak);
        }
        totals.count_plays(&self.plays);
        self.plays.fill(0);
        for (name, earned, chances) in game.bonuses(state).into_iter().filter(|&(.., chances)| chances > 0) {
            totals.measure(Measure::Bonus(name), f64::from(earned) / f64::from(chances));
        }
        totals.count(Occurrence::Length(turns as i64));
        totals.count(Occurrence::BestScore(best.into()));
        for (measure, value) in [
            (Measure::Turns, turns as f64),
            (Measure::Score, scores.iter().map(|&score| f64::from(score)).sum::<f64>() / players as f64),
            (Measure::BestScore, best.into()),
            (Measure::Spread, spread.into()),
            (Measure::Drought, course.longest_drought.into()),
            (Measure::IdleShare, 1.0 - f64::from(course.busy_turns) / turns as f64),
            (Measure::LeadChanges, course.lead_changes() as f64),
            (Measure::DecisionsATurn, f64::from(course.decisions) / turns as f64),
            (Measure::MovesADecision, course.moves_offered as f64 / f64::from(course.decisions.max(1))),
        ] {
            totals.measure(measure, value);
        }
        let mut sources = BTreeMap::new();
        for (name, points) in game.seats().iter().flat_map(|seat| game.sources(state, seat)) {
            *sources.entry(name).or_insert(0.0) += f64::from(points) / players as f64;
        }
        sources.into_iter().for_each(|(name, points)| totals.measure(Measure::Source(name), points));
    }
}
