//! Racing: picks the best of some good lines by playouts in shared worlds, with sequential halving.
//!
//! A playout is valued as each of its turns begins. If the net were right, those values would only wander with the
//! luck. So a steady drift in one turn shows an error of the net, and a line's estimate is its first value plus its
//! mean drift in every turn. Each mean is shrunk by how few playouts it rests on. The playouts grow longer as the race goes on, so
//! a large budget looks far ahead, and a small one is not lost in the noise.

use tablenaut_core::{Dice, Seat};

use crate::beam::Breadth;
use crate::evaluator::Evaluator;
use crate::{Line, Strategy, Value};

/// The turns of the first playouts, counting the one under way.
const FIRST_HORIZON: usize = 2;

struct Runner<M> {
    line: Line<M>,
    /// By turn, the sum of its playouts' drifts, beyond those of the other lines.
    drifts: Vec<Value>,
    estimate: Value,
}

pub(crate) struct Race<M> {
    /// Best first.
    runners: Vec<Runner<M>>,
    entrants: usize,
    heats: f32,
}

impl<M: Copy> Race<M> {
    pub(crate) fn new(lines: Vec<Line<M>>) -> Self {
        let runner = |line: Line<M>| Runner { estimate: line.value, line, drifts: Vec::new() };
        Race { entrants: lines.len(), runners: lines.into_iter().map(runner).collect(), heats: 0.0 }
    }

    pub(crate) fn is_decided(&self) -> bool {
        self.runners.len() < 2
    }

    /// Plays each line out once. A heat that the budget cuts short counts for nothing.
    pub(crate) fn heat<G: Strategy<Move = M>>(
        &mut self,
        evaluator: &mut Evaluator<G>,
        world: &G::State,
        seat: Seat,
        seed: u64,
    ) -> Option<()> {
        let trust = G::SEARCH.trust;
        let horizon = FIRST_HORIZON + (self.heats / trust) as usize;
        let play_out = |runner: &Runner<M>| evaluator.drifts(world, seat, &runner.line, horizon, seed);
        let playouts: Vec<Vec<Value>> = self.runners.iter().map(play_out).collect::<Option<_>>()?;
        self.heats += 1.0;
        // Only turns that were played cost time here, or cheap heats at a game's end would outrun the budget.
        for turn in 0..playouts.iter().map(Vec::len).max().unwrap_or(0) {
            let drifts = playouts.iter().map(|drifts| drifts.get(turn).copied().unwrap_or_default());
            let mean = drifts.clone().sum::<Value>() * (1.0 / playouts.len() as f32);
            for (runner, drift) in self.runners.iter_mut().zip(drifts) {
                runner.drifts.resize(runner.drifts.len().max(turn + 1), Value::default());
                runner.drifts[turn] = runner.drifts[turn] + (drift - mean);
            }
        }
        // How many heats had a horizon beyond this turn.
        let reached =
            |turn: usize| self.heats - (trust * (turn + 1).saturating_sub(FIRST_HORIZON) as f32).ceil();
        for runner in &mut self.runners {
            let turns = runner.drifts.iter().enumerate();
            // The later the turn, the more of its drift is luck.
            let doubt = |turn: usize| trust * (0.25 + 0.5 * turn as f32);
            let shrunk = turns.map(|(turn, &sum)| sum * (1.0 / (reached(turn) + doubt(turn))));
            runner.estimate = runner.line.value + shrunk.sum();
        }
        self.runners.sort_by(|a, b| b.estimate.worth::<G>().total_cmp(&a.estimate.worth::<G>()));
        Some(())
    }

    /// Halves the field at even steps of the budget, down to two. A line also drops out once it trails by more than
    /// the rest of the race is likely to make up.
    pub(crate) fn drop_the_beaten<G: Strategy>(&mut self, spent: f32) {
        let rounds = self.entrants.next_power_of_two().ilog2();
        let field = self.entrants.div_ceil(1 << (spent.min(1.0) * rounds as f32) as u32).max(2);
        let doubt = G::SEARCH.slack * (1.0 - spent.sqrt()).max(0.0);
        let bar = self.runners[0].estimate.worth::<G>() - doubt;
        let close = self.runners.partition_point(|runner| runner.estimate.worth::<G>() >= bar);
        self.runners.truncate(close.clamp(1, field));
    }

    pub(crate) fn standings(self) -> Vec<Line<M>> {
        let line_of = |Runner { line, estimate, .. }: Runner<M>| {
            // Drifts add up to any figure, but a few playouts make nothing certain.
            let before = line.value.chance;
            let chance = estimate.chance.max(before / 10.0).min(1.0 - (1.0 - before) / 10.0);
            Line { value: Value { chance, ..estimate }, ..line }
        };
        self.runners.into_iter().map(line_of).collect()
    }
}

impl<G: Strategy> Evaluator<'_, G> {
    /// Plays a line, and then the quickest search for everybody. Returns by how much each turn changed its value,
    /// up to the end of the game.
    fn drifts(
        &mut self,
        world: &G::State,
        seat: Seat,
        line: &Line<G::Move>,
        turns: usize,
        seed: u64,
    ) -> Option<Vec<Value>> {
        let game = self.game;
        let quick = Breadth { width: G::SEARCH.width, worlds: 1 };
        let mut state = self.copy(world);
        let mut value = line.value;
        let mut drifts = Vec::new();
        for turn in (game.turn(world)..).take(turns) {
            // New dice for each turn, so that lines which drew different amounts meet the same luck again.
            let [mut luck, mut fancy] = [seed, !seed].map(|seed| Dice::stream(seed, turn.into()));
            if drifts.is_empty() {
                self.follow(&mut state, seat, &line.moves, &mut luck)?;
            }
            self.settle(&mut state, seat, &mut luck)?;
            while let Some(mover) = self.mover(&state).filter(|_| game.turn(&state) <= turn) {
                let best = self.lines(&state, mover, quick, fancy.fork())?.into_iter().next();
                let moves =
                    best.map_or_else(|| vec![self.novice_move(&state, mover, &mut fancy)], |best| best.moves);
                self.follow(&mut state, mover, &moves, &mut luck)?;
                self.settle(&mut state, seat, &mut luck)?;
            }
            let now = self.value(&state, seat);
            drifts.push(now - std::mem::replace(&mut value, now));
            if self.mover(&state).is_none() {
                break;
            }
        }
        self.spare_states.push(state);
        Some(drifts)
    }
}
