//! Bots against each other, from every seat and on the same deals.

use std::num::NonZeroU64;

use serde::Serialize;
use tablenaut_bots::Bot;
use tablenaut_core::Setting;

use crate::estimate::wilson_interval;
use crate::ratings::{Wins, rate};
use crate::{Progress, Sim, SimError, Summary};

pub(crate) const MOST_BOTS: usize = 8;

pub struct Arena {
    /// Its bots are the entrants, and its games are shared among the line-ups.
    sim: Sim,
    /// For each seat, the place of its bot among the entrants.
    line_ups: Vec<Vec<usize>>,
    /// The bots do not meet: each plays all seats, against the game.
    is_against_the_game: bool,
}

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
}

#[derive(Clone, Debug, Serialize)]
pub struct Standing {
    pub bot: Bot,
    /// The seats that it has played. A team is one.
    pub games: u64,
    /// A shared win counts for each winner.
    pub wins: u64,
    pub win_rate: f64,
    pub win_interval: [f64; 2],
    pub rating: f64,
    pub rating_interval: [f64; 2],
    pub mean_score: f64,
    pub mean_margin: f64,
}

impl Arena {
    pub fn new(sim: Sim) -> Result<Arena, SimError> {
        let (entrants, players) = (sim.bots.len(), sim.setup.players);
        let is_repeated = (0..entrants).any(|n| sim.bots[..n].contains(&sim.bots[n]));
        if is_repeated || !(2..=MOST_BOTS).contains(&entrants) {
            return Err(SimError::Entrants);
        }
        let game = sim.setup.info()?;
        let is_against_the_game = players == 1 || game.cooperative;
        let teams = || (0..entrants).map(|entrant| vec![entrant; players]).collect();
        let line_ups = if is_against_the_game { teams() } else { line_ups(entrants, players) };
        Ok(Arena { sim, line_ups, is_against_the_game })
    }

    /// The games that were asked for are rounded up, so that every line-up plays as many.
    pub fn run(&self, progress: &Progress) -> Result<Standings, SimError> {
        let Arena { sim, line_ups, .. } = self;
        let count = NonZeroU64::new(line_ups.len() as u64).expect("there is a line-up");
        let seated = |line_up: &Vec<usize>| line_up.iter().map(|&entrant| sim.bots[entrant]).collect();
        let each = Sim { games: sim.games.div_ceil(count), ..sim.clone() };
        progress.plan(each.games.saturating_mul(count).get());
        let tables = each.run_line_ups(&line_ups.iter().map(seated).collect::<Vec<_>>(), progress)?;
        let standing = |(entrant, rating)| self.standing(entrant, rating, &tables);
        Ok(Standings {
            game: sim.setup.game.clone(),
            options: tables[0].options.clone(),
            players: sim.setup.players,
            seed: sim.seed,
            games: tables.iter().map(|table| table.games).sum(),
            interrupted: tables[0].interrupted,
            unfinished: tables.iter().map(|table| table.unfinished).sum(),
            seconds: tables[0].seconds,
            bots: (0..sim.bots.len()).zip(self.ratings(&tables)).map(standing).collect(),
            tables,
        })
    }

    /// The game itself is the last entrant, where it is the opponent.
    fn ratings(&self, tables: &[Summary]) -> Vec<[f64; 3]> {
        let bots = self.sim.bots.len();
        let wins = |(line_up, table): (&Vec<usize>, &Summary)| -> Wins {
            if self.is_against_the_game {
                return vec![
                    (line_up[0], table.wins[0] as f64),
                    (bots, (table.games - table.wins[0]) as f64),
                ];
            }
            // Shared wins must not make for more games than were played.
            let each = table.games as f64 / table.wins.iter().sum::<u64>().max(table.games) as f64;
            line_up.iter().zip(&table.wins).map(|(&entrant, &wins)| (entrant, each * wins as f64)).collect()
        };
        let wins: Vec<Wins> = self.line_ups.iter().zip(tables).map(wins).collect();
        if self.is_against_the_game {
            rate(bots + 1, &wins, &[bots])
        } else {
            rate(bots, &wins, &Vec::from_iter(0..bots))
        }
    }

    fn standing(&self, entrant: usize, [rating, low, high]: [f64; 3], tables: &[Summary]) -> Standing {
        let counted = if self.is_against_the_game { 1 } else { self.sim.setup.players };
        let seats = self.line_ups.iter().zip(tables).flat_map(|(line_up, table)| {
            (0..counted).filter(move |&seat| line_up[seat] == entrant).map(move |seat| (table, seat))
        });
        let seats: Vec<(&Summary, usize)> = seats.collect();
        let games = seats.len() as u64 * tables[0].games;
        let wins = seats.iter().map(|&(table, seat)| table.wins[seat]).sum();
        let mean = |means: fn(&Summary) -> &[f64]| {
            seats.iter().map(|&(table, seat)| means(table)[seat]).sum::<f64>() / seats.len() as f64
        };
        Standing {
            bot: self.sim.bots[entrant],
            games,
            wins,
            win_rate: wins as f64 / games as f64,
            win_interval: wilson_interval(wins, games),
            rating,
            rating_interval: [low, high],
            mean_score: mean(|table| &table.mean_score),
            mean_margin: mean(|table| &table.mean_margin),
        }
    }
}

/// Every choice of different entrants from every seat. With too few, they sit in turn and the line-up shifts.
fn line_ups(entrants: usize, players: usize) -> Vec<Vec<usize>> {
    if entrants <= players {
        return (0..entrants)
            .map(|shift| (0..players).map(|seat| (seat + shift) % entrants).collect())
            .collect();
    }
    let choices = (0..1_u32 << entrants).filter(|choice| choice.count_ones() as usize == players);
    let rotations = choices.flat_map(|choice| {
        let chosen: Vec<usize> = (0..entrants).filter(|entrant| choice >> entrant & 1 == 1).collect();
        (0..players).map(move |shift| [&chosen[shift..], &chosen[..shift]].concat())
    });
    rotations.collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_entrant_has_every_seat_equally_often() {
        assert_eq!(line_ups(3, 2), [[0, 1], [1, 0], [0, 2], [2, 0], [1, 2], [2, 1]]);
        for (entrants, players) in (2..=MOST_BOTS).flat_map(|entrants| (2..=6).map(move |n| (entrants, n))) {
            let all = line_ups(entrants, players);
            for (entrant, seat) in (0..entrants).flat_map(|entrant| (0..players).map(move |n| (entrant, n))) {
                assert_eq!(
                    all.iter().filter(|line_up| line_up[seat] == entrant).count() * entrants,
                    all.len()
                );
            }
        }
    }
}
