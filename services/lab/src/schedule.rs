//! Who sits where in an arena, and the standings that follow from the results.

use serde::Serialize;
use tablenaut_core::{Info, Seats};

use crate::SimError;
use crate::estimate::wilson_interval;
use crate::ratings::{Wins, rate};

pub(crate) const MOST_BOTS: usize = 8;

pub struct Schedule {
    entrants: Vec<String>,
    line_ups: Vec<Vec<usize>>,
    /// The bots do not meet: each plays all seats, against the game.
    is_against_the_game: bool,
}

/// How one seat of a line-up has done.
#[derive(Clone, Copy, Debug)]
pub struct SeatResult {
    pub wins: u64,
    pub mean_score: f64,
    pub mean_margin: f64,
}

#[derive(Clone, Debug, Serialize)]
pub struct Standing {
    pub bot: String,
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

impl Schedule {
    pub fn new(game: Info, players: usize, entrants: Vec<String>) -> Result<Schedule, SimError> {
        let count = entrants.len();
        if !(2..=MOST_BOTS).contains(&count) || (0..count).any(|n| entrants[..n].contains(&entrants[n])) {
            return Err(SimError::Entrants);
        }
        let is_against_the_game = players == 1 || game.cooperative;
        let teams = || (0..count).map(|entrant| vec![entrant; players]).collect();
        let line_ups = if is_against_the_game { teams() } else { line_ups(count, players) };
        Ok(Schedule { entrants, line_ups, is_against_the_game })
    }

    /// For each seat, the place of its bot among the entrants.
    pub fn line_ups(&self) -> &[Vec<usize>] {
        &self.line_ups
    }

    /// Between two entrants, what a game adds to the first one's score for its deal, which goes from 0 to 1.
    pub(crate) fn gain_of_first(&self, line_up: usize, winners: Seats) -> f64 {
        let [first, second] = [0, 1].map(|entrant| {
            f64::from(winners.iter().any(|seat| self.line_ups[line_up][seat.index()] == entrant))
        });
        (first - second) / if self.is_against_the_game { 2.0 } else { 4.0 }
    }

    /// In the order of the entrants. `results` go by line-up and seat, and each line-up has played so many games.
    pub fn standings(&self, games: u64, results: &[Vec<SeatResult>]) -> Vec<Standing> {
        let standing = |(entrant, [rating, low, high]): (usize, [f64; 3])| {
            let counted = self.line_ups.iter().zip(results).flat_map(|(line_up, seats)| {
                line_up.iter().zip(seats).take(if self.is_against_the_game { 1 } else { seats.len() })
            });
            let seats: Vec<&SeatResult> =
                counted.filter(|&(&sitter, _)| sitter == entrant).map(|(_, seat)| seat).collect();
            let games = seats.len() as u64 * games;
            let wins = seats.iter().map(|seat| seat.wins).sum();
            let mean = |of: fn(&&SeatResult) -> f64| seats.iter().map(of).sum::<f64>() / seats.len() as f64;
            Standing {
                bot: self.entrants[entrant].clone(),
                games,
                wins,
                win_rate: wins as f64 / games as f64,
                win_interval: wilson_interval(wins, games),
                rating,
                rating_interval: [low, high],
                mean_score: mean(|seat| seat.mean_score),
                mean_margin: mean(|seat| seat.mean_margin),
            }
        };
        (0..self.entrants.len()).zip(self.ratings(games, results)).map(standing).collect()
    }

    /// The game itself is the last entrant, where it is the opponent.
    fn ratings(&self, games: u64, results: &[Vec<SeatResult>]) -> Vec<[f64; 3]> {
        let bots = self.entrants.len();
        let wins = |(line_up, seats): (&Vec<usize>, &Vec<SeatResult>)| -> Wins {
            if self.is_against_the_game {
                return vec![(line_up[0], seats[0].wins as f64), (bots, (games - seats[0].wins) as f64)];
            }
            // Shared wins must not make for more games than were played.
            let each = games as f64 / seats.iter().map(|seat| seat.wins).sum::<u64>().max(games) as f64;
            line_up.iter().zip(seats).map(|(&entrant, seat)| (entrant, each * seat.wins as f64)).collect()
        };
        let wins: Vec<Wins> = self.line_ups.iter().zip(results).map(wins).collect();
        if self.is_against_the_game {
            rate(bots + 1, &wins, &[bots])
        } else {
            rate(bots, &wins, &Vec::from_iter(0..bots))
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
