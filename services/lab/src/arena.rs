//! Bots against each other, from every seat and on the same deals.

use std::num::NonZeroU64;

use serde::Serialize;
use tablenaut_catalog::visit;
use tablenaut_core::Setting;

use crate::duel::{Duel, Sequential};
use crate::{Progress, Schedule, SeatResult, Sim, SimError, Standing, Summary};

#[derive(Clone, Debug, Serialize)]
pub struct Standings {
    pub game: String,
    pub options: Setting,
    pub players: usize,
    pub seed: u64,
    pub games: u64,
    pub interrupted: bool,
    pub unfinished: u64,
    pub seconds: f64,
    /// In the order that they were named.
    pub bots: Vec<Standing>,
    /// The run of each line-up.
    pub tables: Vec<Summary>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub sprt: Option<Sequential>,
}

impl Sim {
    /// Its bots are the entrants. Its games are shared among the line-ups, and rounded up so that each plays as many.
    /// With `hypotheses` about the score of the first of two bots, it stops as soon as one of them is accepted.
    pub fn arena(&self, hypotheses: Option<[f64; 2]>, progress: &Progress) -> Result<Standings, SimError> {
        let entrants = self.bots.iter().map(ToString::to_string).collect();
        let schedule = Schedule::new(self.setup.info()?, self.setup.players, entrants)?;
        let seated = |line_up: &Vec<usize>| line_up.iter().map(|&entrant| self.bots[entrant]).collect();
        let line_ups: Vec<_> = schedule.line_ups().iter().map(seated).collect();
        let count = NonZeroU64::new(line_ups.len() as u64).expect("there is a line-up");
        let each = Sim { games: self.games.div_ceil(count), ..self.clone() };
        progress.plan(each.games.saturating_mul(count).get());
        let (tables, sprt) = match hypotheses {
            None => (each.run_line_ups(&line_ups, progress)?, None),
            Some(_) if self.bots.len() != 2 => return Err(SimError::Duellists),
            Some(hypotheses) => {
                let duel =
                    Duel { sim: &each, schedule: &schedule, line_ups: &line_ups, hypotheses, progress };
                let (tables, sequential) = visit(&self.setup.game, duel)??;
                (tables, Some(sequential))
            }
        };
        let results = |table: &Summary| {
            let seat = |n: usize| SeatResult {
                wins: table.wins[n],
                mean_score: table.mean_score[n],
                mean_margin: table.mean_margin[n],
            };
            (0..self.setup.players).map(seat).collect()
        };
        Ok(Standings {
            game: self.setup.game.clone(),
            options: tables[0].options.clone(),
            players: self.setup.players,
            seed: self.seed,
            games: tables.iter().map(|table| table.games).sum(),
            interrupted: tables[0].interrupted,
            unfinished: tables.iter().map(|table| table.unfinished).sum(),
            seconds: tables[0].seconds,
            bots: schedule.standings(tables[0].games, &tables.iter().map(results).collect::<Vec<_>>()),
            tables,
            sprt,
        })
    }
}
