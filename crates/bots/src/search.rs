//! Spending an allowance on one decision: ever wider beams, and then a race among their best lines.

use std::time::{Duration, Instant};

use tablenaut_core::Dice;

use crate::beam::Breadth;
use crate::judge::Judge;
use crate::race::Race;
use crate::{Advice, Line, Situation};

/// The beams may take this part of an allowance.
const FOR_BEAMS: f32 = 0.4;
/// Each beam is twice as wide as the last, and looks at twice as many worlds, up to this many times the first.
const WIDEST: u64 = 8;
/// With a win this likely, the beam's choice is good enough.
const CERTAIN: f32 = 0.995;
/// How many lines a coach compares, besides the one that was played.
const ADVISED: usize = 3;

/// How much a search may do.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Allowance {
    /// Simulated ones. A search that counts them gives the same result on any machine.
    Decisions(u64),
    Time(Duration),
}

pub(crate) struct Search<'a, G: Advice> {
    situation: &'a Situation<'a, G>,
    judge: Judge<'a, G>,
    world: G::State,
    allowance: Allowance,
    started: Instant,
    dice: Dice,
}

/// The few best lines of a seat that must act, best first, with values that can be compared. A `played` line
/// is among them whatever its worth. There are none where the game leaves a choice to the novice.
pub fn advise<G: Advice>(
    situation: &Situation<G>,
    played: Option<&[G::Move]>,
    allowance: Allowance,
    dice: &mut Dice,
) -> Vec<Line<G::Move>> {
    let mut search = Search::new(situation, allowance, dice);
    let (mut lines, worlds, luck) = search.widen(1.0);
    if lines.is_empty() {
        return lines;
    }
    lines.truncate(ADVISED);
    if let Some(played) = played.filter(|&played| lines.iter().all(|line| line.moves != played)) {
        let value = search.judge.average(&search.world, situation.seat, played, worlds, &luck);
        lines.push(Line { moves: played.to_vec(), value });
        lines.sort_by(|a, b| b.value.worth::<G>().total_cmp(&a.value.worth::<G>()));
    }
    search.race(lines, 1.0, |_| {})
}

impl<'a, G: Advice> Search<'a, G> {
    pub(crate) fn new(situation: &'a Situation<G>, allowance: Allowance, dice: &mut Dice) -> Self {
        let (game, world) = (situation.game, situation.imagine(dice));
        let judge = Judge::new(game, game.net(&world));
        Search { situation, judge, world, allowance, started: Instant::now(), dice: dice.fork() }
    }

    pub(crate) fn turn(&self) -> u32 {
        self.judge.game.turn(&self.world)
    }

    /// The part of the allowance that is gone.
    pub(crate) fn used(&self) -> f32 {
        match self.allowance {
            Allowance::Decisions(most) => self.judge.spent as f32 / most as f32,
            Allowance::Time(most) => self.started.elapsed().div_duration_f32(most),
        }
    }

    /// The moves that seem best after a `share` of the allowance.
    pub(crate) fn choose(&mut self, share: f32) -> Option<Vec<G::Move>> {
        let (mut lines, ..) = self.widen(share);
        let best = lines.first()?.value;
        lines.retain(|line| line.value.worth::<G>() >= best.worth::<G>() - G::MANNER.slack);
        if best.chance < CERTAIN {
            lines = self.race(lines, share, Race::drop_the_beaten::<G>);
        }
        lines.into_iter().next().map(|line| line.moves)
    }

    /// The lines of the widest beam that there is room for, with the worlds and the luck that they met.
    fn widen(&mut self, share: f32) -> (Vec<Line<G::Move>>, u64, Dice) {
        let (luck, mut breadth) =
            (self.dice.fork(), Breadth { width: G::MANNER.width, worlds: G::MANNER.worlds });
        if self.judge.game.result(&self.world, self.situation.seat).is_some() {
            return (Vec::new(), breadth.worlds, luck);
        }
        loop {
            let before = self.used();
            let lines = self.judge.lines(&self.world, self.situation.seat, breadth, luck.clone());
            let after_another = self.used() + 3.0 * (self.used() - before);
            if breadth.worlds == WIDEST * G::MANNER.worlds || after_another > FOR_BEAMS * share {
                return (lines, breadth.worlds, luck);
            }
            breadth = Breadth { width: 2 * breadth.width, worlds: 2 * breadth.worlds };
        }
    }

    fn race(
        &mut self,
        lines: Vec<Line<G::Move>>,
        share: f32,
        thin: fn(&mut Race<G::Move>),
    ) -> Vec<Line<G::Move>> {
        let (mut race, mut last_heat) = (Race::new(lines), self.used());
        while !race.is_decided() && self.used() + last_heat < share {
            let (before, world) = (self.used(), self.situation.imagine(&mut self.dice));
            race.heat(&mut self.judge, &world, self.situation.seat, self.dice.below(1 << 31) as u64);
            thin(&mut race);
            last_heat = self.used() - before;
        }
        race.standings()
    }
}
