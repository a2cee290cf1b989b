//! Two bots on duplicate deals, for as long as a sequential test needs.

use std::collections::BTreeMap;

use serde::Serialize;
use tablenaut_bots::{Bot, Hypothesis, Sprt};
use tablenaut_catalog::{Entry, Visitor};
use tablenaut_core::{Audience, Game, Log, Seats};

use crate::run::Run;
use crate::worker::Listener;
use crate::{Progress, Schedule, Sim, SimError, Summary};

/// The test is read after so many deals, or an eighth more than it has seen. No thread count changes that, so a run
/// repeats.
const BATCH: u64 = 16;

/// How the first of two bots has done in a sequential test.
#[derive(Clone, Debug, Serialize)]
pub struct Sequential {
    /// The two scores that it tells apart.
    pub hypotheses: [f64; 2],
    /// `None` if the games ran out first.
    pub accepted: Option<Hypothesis>,
    pub deals: u64,
    pub score: f64,
    pub score_interval: [f64; 2],
    pub log_likelihood_ratio: f64,
}

pub(crate) struct Duel<'a> {
    pub(crate) sim: &'a Sim,
    pub(crate) schedule: &'a Schedule,
    pub(crate) line_ups: &'a [Vec<Bot>],
    pub(crate) hypotheses: [f64; 2],
    pub(crate) progress: &'a Progress,
}

/// Of each game, with its deal and its line-up.
#[derive(Default)]
struct Winners(Vec<(u64, usize, Seats)>);

impl<E> Log<E> for Winners {
    fn tell(&mut self, _: Audience, _: impl FnOnce() -> E) {}
}

impl<G: Game> Listener<G> for Winners {
    fn end(&mut self, game: &G, state: &G::State, deal: u64, line_up: usize) {
        self.0.extend(game.outcome(state).map(|outcome| (deal, line_up, outcome.winners)));
    }
}

impl Visitor for Duel<'_> {
    type Output = Result<(Vec<Summary>, Sequential), SimError>;

    fn visit<G: Entry>(self) -> Self::Output {
        let Duel { sim, schedule, line_ups, hypotheses, progress } = self;
        let run = Run::<G>::new(sim, line_ups, progress)?;
        let mut test = Sprt::new(hypotheses[0], hypotheses[1]);
        let mut shares = Vec::new();
        loop {
            let end = sim.games.get().min(test.deals + BATCH.max(test.deals / 8));
            let mut scores = BTreeMap::new();
            for (tallies, Winners(games)) in run.play_deals(test.deals..end, Winners::default)? {
                shares.push(tallies);
                for (deal, line_up, winners) in games {
                    *scores.entry(deal).or_insert(0.5) += schedule.gain_of_first(line_up, winners);
                }
            }
            scores.into_values().for_each(|score| test.add(score));
            if test.verdict().is_some() || end == sim.games.get() || progress.is_stopped() {
                break;
            }
        }
        let sequential = Sequential {
            hypotheses,
            accepted: test.verdict(),
            deals: test.deals,
            score: test.score(),
            score_interval: test.interval(),
            log_likelihood_ratio: test.log_likelihood_ratio(),
        };
        Ok((run.summaries(&shares), sequential))
    }
}
