//! Hints during a game, and the review of a recorded one. Both count decisions, so they answer alike every time.

use std::sync::Arc;

use serde::Serialize;
use serde_json::value::RawValue;
use tablenaut_bots::{Budget, Line, Situation, Strategy, advise};
use tablenaut_core::{BadRecord, Dice, Match, Reach, Record, Seat, Seats, Silent};
use ts_rs::TS;

use crate::any_match::{isolated, json};
use crate::calibration::{self, FOR_A_HINT, rivals};
use crate::{Entry, LegalMove, Setup, Visitor, visit};

/// A review shares this many simulated decisions among all of a player's, to find the suspects.
const FOR_A_FIRST_LOOK: u64 = 500_000;
const SUSPECTS: usize = 6;
const MISTAKES: usize = 3;
/// A review looks no further into a game.
const MOST_DECISIONS: usize = 1_000;
/// A loss below this part of a game's slack is within the coach's own error.
const NOTICEABLE: f32 = 0.25;
/// Below this part it is a tie, as between the same moves in another order.
const TIED: f32 = 0.02;

/// Is told what part of a review is done, from 0 to 1. If it answers `false`, the review ends early, and is worthless.
pub type Progress<'a> = &'a dyn Fn(f32) -> bool;

/// One move of a suggestion, as the table would offer it.
#[derive(Debug, Serialize, TS)]
pub struct SuggestedMove {
    #[serde(flatten)]
    pub offer: LegalMove,
    /// What the seat would see just before it.
    #[ts(type = "unknown")]
    pub view: Box<RawValue>,
}

/// Moves in a row, and the prospects after them.
#[derive(Debug, Serialize, TS)]
pub struct Suggestion {
    pub moves: Vec<SuggestedMove>,
    /// The chance of winning, if everybody plays on as a skilled bot does.
    pub chance: f32,
    /// How many fewer it should bring in the end than the best suggestion. Null in a game without points.
    pub points_lost: Option<f32>,
}

#[derive(Debug, Serialize, TS)]
pub struct Review {
    /// As each turn began, and at the end.
    pub chances: Vec<Chances>,
    /// The costliest first.
    pub mistakes: Vec<Mistake>,
    /// Empty, unless the game has several parts. Then a chance is that of winning the part under way.
    pub chapters: Vec<Chapter>,
}

#[derive(Debug, Serialize, TS)]
pub struct Chapter {
    /// How many steps came before it.
    pub step: usize,
    pub title: String,
}

#[derive(Debug, Serialize, TS)]
pub struct Chances {
    pub step: usize,
    /// The chance of winning, by seat.
    pub seats: Vec<f32>,
}

#[derive(Debug, Serialize, TS)]
pub struct Mistake {
    /// How many steps came before it.
    pub step: usize,
    pub played: Suggestion,
    pub better: Suggestion,
}

/// What the coach thinks of a second try at a mistake.
#[derive(Debug, Serialize, TS)]
pub struct Judgement {
    pub grade: Grade,
    /// The second try, the first, and the coach's own line. One that the coach cannot weigh is null.
    pub answer: Option<Suggestion>,
    pub mistake: Option<Suggestion>,
    pub best: Option<Suggestion>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum Grade {
    Best,
    /// A review would find no fault with it.
    Good,
    /// Still a mistake, but a smaller one.
    Better,
    /// The very moves of the first try.
    Same,
    NoBetter,
    Unknown,
}

/// The best things that a seat which must act could do, best first. `names` has a name for each seat.
pub fn hint<G: Entry>(game: &G, state: &G::State, seat: Seat, names: &[String]) -> Vec<Suggestion> {
    let decision = Decision { game, state, seat, names };
    let lines = decision.advise(None, FOR_A_HINT);
    lines.iter().map(|line| decision.suggestion(line, &lines[0])).collect()
}

/// Everybody's chances over a game, and a seat's mistakes after `from` steps. The stated result is not checked.
pub fn review(
    record: &Record,
    seat: Option<Seat>,
    from: usize,
    names: &[String],
    progress: Progress,
) -> Result<Review, BadRecord> {
    visit(&record.game, Reviewer { record, seat, from, names, progress })?
}

pub(crate) fn judge<G: Entry>(
    game: &G,
    state: &G::State,
    seat: Seat,
    answer: &[G::Move],
    mistake: &[G::Move],
    names: &[String],
) -> Judgement {
    let decision = Decision { game, state, seat, names };
    let reviewed = decision.advise(Some(mistake), FOR_A_HINT);
    let first = decision.weigh_among(&reviewed, mistake);
    // Another search might rank close lines otherwise, and then fault the very line that the review has shown.
    let second = match reviewed.first() {
        Some(shown) if shown.moves == answer => decision.weigh_among(&reviewed, answer),
        _ => decision.weigh(answer, FOR_A_HINT),
    };
    let is_clearly_better =
        |cost: f32| first.as_ref().is_some_and(|first| first.cost - cost > NOTICEABLE / 2.0);
    let grade = match second.as_ref().map(|second| second.cost) {
        Some(cost) if cost <= TIED => Grade::Best,
        _ if answer == mistake => Grade::Same,
        Some(cost) if cost <= NOTICEABLE => Grade::Good,
        Some(cost) if is_clearly_better(cost) => Grade::Better,
        Some(_) => Grade::NoBetter,
        None => Grade::Unknown,
    };
    let [(answer, best), (mistake, other_best)] =
        [second, first].map(|weighed| weighed.map(|it| (it.played, it.better)).unzip());
    Judgement { grade, answer, mistake, best: best.or(other_best) }
}

/// A line that was played, beside the best.
struct Weighed {
    /// As a part of the game's slack.
    cost: f32,
    played: Suggestion,
    better: Suggestion,
}

struct Decision<'a, G: Strategy> {
    game: &'a G,
    state: &'a G::State,
    seat: Seat,
    names: &'a [String],
}

impl<G: Entry> Decision<'_, G> {
    fn advise(&self, played: Option<&[G::Move]>, budget: Budget) -> Vec<Line<G::Move>> {
        let legal = self.game.legal_for_bots(self.state, self.seat);
        advise(
            &Situation::new(self.game, self.state, self.seat, &legal, false),
            played,
            budget,
            &mut Dice::seeded(0),
        )
        .lines
    }

    fn weigh(&self, moves: &[G::Move], budget: Budget) -> Option<Weighed> {
        self.weigh_among(&self.advise(Some(moves), budget), moves)
    }

    fn weigh_among(&self, lines: &[Line<G::Move>], moves: &[G::Move]) -> Option<Weighed> {
        let played = lines.iter().find(|line| line.moves == moves)?;
        let cost = (lines[0].value - played.value).worth::<G>() / G::SEARCH.slack;
        let [played, better] = [played, &lines[0]].map(|line| self.suggestion(line, &lines[0]));
        Some(Weighed { cost, played, better })
    }

    /// Its moves are played in an imagined world, so that no label or view can give a secret away.
    fn suggestion(&self, line: &Line<G::Move>, best: &Line<G::Move>) -> Suggestion {
        let game = self.game;
        let seat = self.seat;
        let mut dice = Dice::seeded(0);
        let mut world = game.resample(self.state, seat, &mut dice);
        let name = |&mv: &G::Move| {
            while !game.legal(&world, seat).contains(&mv) {
                // A plan may have to wait for a rival's answer.
                let other = game.due(&world).must.without(seat).first()?;
                let answer = game.legal(&world, other)[0];
                game.play(&mut world, other, answer, &mut dice, &mut Silent);
            }
            let offer = LegalMove::new(game, &world, seat, mv, &isolated(self.names));
            let view = json(&game.view(&world, Some(seat)));
            game.play(&mut world, seat, mv, &mut dice, &mut Silent);
            Some(SuggestedMove { offer, view })
        };
        Suggestion {
            moves: line.moves.iter().map_while(name).collect(),
            chance: calibration::curves(game).hint.apply(line.value.chance, rivals(game)),
            points_lost: G::SEARCH.has_true_points.then_some(best.value.points - line.value.points),
        }
    }
}

/// What a player did in a row, before learning anything new.
struct Run<G: Entry> {
    step: usize,
    state: G::State,
    moves: Vec<G::Move>,
}

struct Reviewer<'a> {
    record: &'a Record,
    seat: Option<Seat>,
    from: usize,
    names: &'a [String],
    progress: Progress<'a>,
}

impl Visitor for Reviewer<'_> {
    type Output = Result<Review, BadRecord>;

    fn visit<G: Entry>(self) -> Self::Output {
        let game = Arc::new(Setup::of(self.record).build::<G>()?.0);
        let mut played = Match::restart(game.clone(), &self.record.setup, &mut Silent)?;
        let mut chances = Vec::new();
        let mut plotted = None;
        let mut chapters = Vec::new();
        let mut was_decided = true;
        let mut runs = Vec::<Run<G>>::new();
        let mut is_open = false;
        for step in 0..=self.record.steps.len() {
            let state = played.state();
            let resigned = played.presence().resigned;
            let is_decided = game.result(state, Seat(0)).is_some();
            if was_decided && !is_decided {
                chapters.extend(game.chapter(state).map(|title| Chapter { step, title }));
            }
            was_decided = is_decided;
            let moment = Some((game.turn(state), is_decided));
            if let Some(seats) = (plotted != moment).then(|| chances_in(&*game, state, resigned)).flatten() {
                chances.push(Chances { step, seats });
                plotted = moment;
            }
            let Some(next) = self.record.steps.get(step) else { break };
            let is_own = Some(next.seat) == self.seat && !played.presence().has_stand_in(next.seat);
            let own = game.notation().parse(&next.text).filter(|_| is_own && step >= self.from);
            if own.is_some() && !is_open && runs.len() < MOST_DECISIONS && game.due(state).must.has(next.seat)
            {
                runs.push(Run { step, state: state.clone(), moves: Vec::new() });
                is_open = true;
            }
            let reach = played.replay(next, &mut Silent);
            let reach =
                reach.map_err(|cause| BadRecord::Step { number: step + 1, cause: cause.to_string() })?;
            match (own, runs.last_mut()) {
                (Some(mv), Some(run)) if is_open => {
                    run.moves.push(mv);
                    is_open = reach != Reach::Final && game.due(played.state()).must.has(next.seat);
                }
                _ => is_open &= matches!(reach, Reach::Private | Reach::Sealed),
            }
        }
        let mistakes = self.seat.map(|seat| self.mistakes(&*game, seat, &runs)).unwrap_or_default();
        Ok(Review { chances, mistakes, chapters })
    }
}

impl Reviewer<'_> {
    fn mistakes<G: Entry>(&self, game: &G, seat: Seat, runs: &[Run<G>]) -> Vec<Mistake> {
        let costliest = |runs: Vec<&'_ Run<G>>, budget, most, half: f32| {
            let mut judged: Vec<_> = runs
                .iter()
                .enumerate()
                .take_while(|&(place, _)| (self.progress)((half + place as f32 / runs.len() as f32) / 2.0))
                .filter_map(|(place, run)| {
                    let decision = Decision { game, state: &run.state, seat, names: self.names };
                    let Weighed { cost, played, better } = decision.weigh(&run.moves, budget)?;
                    (cost > NOTICEABLE).then_some((cost, place, Mistake { step: run.step, played, better }))
                })
                .collect();
            judged.sort_by(|a, b| b.0.total_cmp(&a.0));
            judged.into_iter().take(most).map(|(_, place, mistake)| (place, mistake)).collect::<Vec<_>>()
        };
        let glance = Budget::Decisions(FOR_A_FIRST_LOOK / runs.len().max(50) as u64);
        let suspects = costliest(runs.iter().collect(), glance, SUSPECTS, 0.0)
            .into_iter()
            .map(|(place, _)| &runs[place]);
        costliest(suspects.collect(), FOR_A_HINT, MISTAKES, 1.0)
            .into_iter()
            .map(|(_, mistake)| mistake)
            .collect()
    }
}

fn chances_in<G: Entry>(game: &G, state: &G::State, resigned: Seats) -> Option<Vec<f32>> {
    let mut estimates = calibration::estimates(game, state)?;
    resigned.iter().for_each(|seat| estimates[seat.index()] = 0.0);
    let rivals = rivals(game);
    Some(calibration::curves(game).chart.apply_to_all(&calibration::shares(estimates, rivals), rivals))
}
