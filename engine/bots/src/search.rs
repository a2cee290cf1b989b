//! Spending a budget on one decision: ever wider beams, and then a race among their best lines.

use tablenaut_core::Dice;

use crate::beam::{Breadth, any_good_line};
use crate::budget::Meter;
use crate::evaluator::Evaluator;
use crate::race::Race;
use crate::{Budget, Line, Situation, Strategy, Work};

/// The beams may take this part of a budget, if a race follows.
const FOR_BEAMS: f32 = 0.15;
/// If none follows, the beam is doubled so many times at most.
const DOUBLINGS: u32 = 1;
/// A seat that need not act takes no more than this part of its budget, since others are waiting.
const FOR_OPTIONAL: f32 = 0.1;
/// With a win or a loss this likely, the beam's choice is good enough.
const CERTAIN: f32 = 0.998;
/// How many lines a coach compares, besides the one that was played.
const ADVISED: usize = 3;

/// How far a search looks.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Foresight {
    OwnLine,
    LaterTurns,
}

pub(crate) struct Search<'a, G: Strategy> {
    situation: &'a Situation<'a, G>,
    evaluator: Evaluator<'a, G>,
    world: G::State,
    dice: Dice,
}

pub struct Analysis<M> {
    /// Best first, with values that can be compared. There are none where the game leaves a choice to the novice.
    pub lines: Vec<Line<M>>,
    pub work: Work,
}

/// The few best lines of a seat that must act. A `played` line is among them whatever its worth, if the
/// budget lasts.
pub fn advise<G: Strategy>(
    situation: &Situation<G>,
    played: Option<&[G::Move]>,
    budget: Budget,
    dice: &mut Dice,
) -> Analysis<G::Move> {
    let mut search = Search::new(situation, budget, dice);
    let (mut lines, worlds, luck) = search.widen(1.0, Foresight::LaterTurns);
    lines.truncate(ADVISED);
    if let Some(played) =
        played.filter(|&played| !lines.is_empty() && lines.iter().all(|line| line.moves != played))
    {
        let worlds = search.evaluator.worlds(&search.world, situation.seat, worlds, &luck);
        let value = search.evaluator.average(&worlds, situation.seat, played);
        lines.extend(value.map(|value| Line { moves: played.to_vec(), value }));
        lines.sort_by(|a, b| b.value.worth::<G>().total_cmp(&a.value.worth::<G>()));
    }
    Analysis { lines: search.race(lines, 1.0, |_, _| {}), work: search.meter().work() }
}

impl<'a, G: Strategy> Search<'a, G> {
    pub(crate) fn new(situation: &'a Situation<G>, budget: Budget, dice: &mut Dice) -> Self {
        let meter = Meter::new(budget);
        let game = situation.game;
        let world = situation.imagine(dice);
        let mut evaluator = Evaluator::new(game, game.net(&world));
        evaluator.meter = meter;
        Search { situation, evaluator, world, dice: dice.fork() }
    }

    pub(crate) fn meter(&self) -> &Meter {
        &self.evaluator.meter
    }

    fn used(&self) -> f32 {
        self.meter().used()
    }

    /// The moves that seem best, where this part of the budget is `left`. Only the first beam may take more
    /// than the game's share of that.
    pub(crate) fn choose(&mut self, left: f32, foresight: Foresight) -> Option<Vec<G::Move>> {
        let share = left * if self.situation.optional { FOR_OPTIONAL } else { G::SEARCH.share };
        if let Some(only) = self.only_candidate() {
            return Some(vec![only]);
        }
        self.evaluator.meter.stop_at(left);
        let (mut lines, ..) = self.widen(share, foresight);
        // A win is taken at once, whatever points a longer game would bring.
        if let Some(place) = lines.iter().position(|line| line.value.chance >= 1.0) {
            return Some(lines.swap_remove(place).moves);
        }
        if self.situation.game.is_mirrored(&self.world, self.situation.seat) {
            return any_good_line::<G>(lines, &mut self.dice).map(|line| line.moves);
        }
        let best = lines.first()?.value;
        if G::SEARCH.presses_on_from.is_some_and(|sure| best.chance >= sure) {
            return None;
        }
        let is_open = (1.0 - CERTAIN..CERTAIN).contains(&best.chance);
        if foresight == Foresight::LaterTurns && is_open {
            lines.retain(|line| line.value.worth::<G>() >= best.worth::<G>() - G::SEARCH.slack);
            lines = self.race(lines, share, Race::drop_the_beaten::<G>);
        }
        lines.into_iter().next().map(|line| line.moves)
    }

    /// The move that the game's shortlist leaves, if there is nothing to weigh it against.
    fn only_candidate(&self) -> Option<G::Move> {
        let Situation { game, seat, optional, .. } = *self.situation;
        let mut moves = game.legal_for_bots(&self.world, seat);
        game.shortlist(&self.world, seat, &mut moves);
        let (&[only], false) = (&moves[..], optional) else { return None };
        let mut plans = Vec::new();
        game.plans(&self.world, seat, &mut plans);
        plans.is_empty().then_some(only)
    }

    /// The lines of the widest beam that there is room for, with the worlds and the luck that they met.
    fn widen(&mut self, share: f32, foresight: Foresight) -> (Vec<Line<G::Move>>, u64, Dice) {
        let seat = self.situation.seat;
        let luck = self.dice.fork();
        let mut breadth = Breadth::first::<G>();
        if self.evaluator.game.result(&self.world, seat).is_some() {
            return (Vec::new(), breadth.worlds, luck);
        }
        let mut lines = self.evaluator.lines_in_time(&self.world, seat, breadth, luck.clone());
        self.evaluator.meter.stop_at(share);
        let (doublings, room) = match foresight {
            Foresight::OwnLine => (DOUBLINGS, share),
            Foresight::LaterTurns => (u32::MAX, FOR_BEAMS * share),
        };
        let mut cost = self.used();
        for _ in 0..doublings {
            let before = self.used();
            if lines.is_empty() || before + 2.5 * cost > room {
                break;
            }
            let wider = Breadth { width: 2 * breadth.width, worlds: 2 * breadth.worlds };
            let Some(better) = self.evaluator.lines(&self.world, seat, wider, luck.clone()) else { break };
            if better == lines {
                break;
            }
            lines = better;
            breadth = wider;
            cost = self.used() - before;
        }
        (lines, breadth.worlds, luck)
    }

    /// `thin` is told after each heat what part of the race's budget is gone.
    fn race(
        &mut self,
        lines: Vec<Line<G::Move>>,
        share: f32,
        thin: fn(&mut Race<G::Move>, f32),
    ) -> Vec<Line<G::Move>> {
        let seat = self.situation.seat;
        self.evaluator.is_hasty = true;
        let mut race = Race::new(lines);
        let start = self.used();
        let mut last_heat = 0.0;
        while !race.is_decided() && self.used() + last_heat < share {
            let before = self.used();
            let world = self.situation.imagine(&mut self.dice);
            let seed = self.dice.below(1 << 31) as u64;
            if race.heat(&mut self.evaluator, &world, seat, seed).is_none() {
                break;
            }
            thin(&mut race, (self.used() - start) / (share - start));
            last_heat = self.used() - before;
        }
        race.standings()
    }
}
