//! One thread's share of a run.

use std::fs;
use std::path::Path;
use std::sync::Arc;

use tablenaut_bots::{Advice, Bot, Playout};
use tablenaut_core::{Dice, Match, Player, Record, Silent};

use crate::summary::Tally;
use crate::{Sim, SimError};

pub(crate) struct Worker<'a, G: Advice> {
    sim: &'a Sim,
    game: &'a Arc<G>,
    bots: &'a [Bot],
    blank: &'a Record,
    playout: Playout<'a, G>,
    tally: Tally,
}

impl<'a, G: Advice> Worker<'a, G> {
    pub(crate) fn new(sim: &'a Sim, game: &'a Arc<G>, bots: &'a [Bot], blank: &'a Record) -> Self {
        Worker { sim, game, bots, blank, playout: Playout::new(game, bots), tally: Tally::default() }
    }

    /// Plays the run's game of this number, counted from 0.
    pub(crate) fn play(&mut self, number: u64) -> Result<(), SimError> {
        // A game's luck hangs on its number and not on its thread, and no bot's thinking shifts the deal.
        let mut chance = Dice::stream(self.sim.seed, number);
        let mut dice = chance.fork();
        if let Some(folder) = &self.sim.records {
            let played = self.play_match(&mut chance, &mut dice);
            return self.write_record(folder, number, &played);
        }
        let mut state = self.game.start(&mut chance, &mut Silent);
        let moves = self.playout.finish(&mut state, &mut chance, &mut dice);
        self.tally.count(&**self.game, &state, moves);
        Ok(())
    }

    /// Plays through a [`Match`], which is slower but keeps the history.
    fn play_match(&mut self, chance: &mut Dice, dice: &mut Dice) -> Match<G> {
        let mut played = Match::start(self.game.clone(), chance, &mut Silent);
        while let Some((seat, mv)) = self.playout.next_move(played.state(), dice) {
            played.play(seat, mv, chance, &mut Silent).expect("a bot chooses among the legal moves");
        }
        self.tally.count(&**self.game, played.state(), played.steps().len() as u64);
        played
    }

    fn write_record(&self, folder: &Path, number: u64, played: &Match<G>) -> Result<(), SimError> {
        let player = |(seat, bot)| Player { name: format!("{bot} {seat}"), bot: Some(format!("{bot}")) };
        let seats = self.bots.iter().enumerate().map(player).collect();
        let record = played.record(Record { seats, ..self.blank.clone() });
        // Numbers of one width sort as they should.
        let width = self.sim.games.ilog10() as usize + 1;
        let path = folder.join(format!("{}-{}-{:0width$}.json", record.game, self.sim.seed, number + 1));
        fs::write(&path, record.to_json()).map_err(|cause| SimError::Write { path, cause })
    }

    pub(crate) fn finish(self) -> Tally {
        Tally { decisions: self.playout.decisions, ..self.tally }
    }
}
