//! A report on a run whose moves were chosen elsewhere, as by a policy in Python.

use std::time::Instant;

use tablenaut_catalog::{Entry, Visitor, visit};
use tablenaut_core::Seat;

use super::Report;
use super::census::Census;
use crate::worker::Listener;
use crate::{Progress, Sim, SimError, luck};

/// A whole game of a run.
pub struct Played {
    pub number: u64,
    /// Legal moves, by their indices.
    pub moves: Vec<(Seat, usize)>,
}

impl Sim {
    /// As [`Sim::report`], on these games and not on those of its bots. `names` says who played each seat.
    pub fn report_on_played(
        &self,
        names: Vec<String>,
        games: &mut dyn Iterator<Item = Played>,
        progress: &Progress,
    ) -> Result<Report, SimError> {
        let started = Instant::now();
        let report = visit(&self.setup.game, Count(self, games))??;
        self.conclude(Report { bots: names, seed: self.seed, ..report }, started, progress)
    }
}

struct Count<'a>(&'a Sim, &'a mut dyn Iterator<Item = Played>);

impl Visitor for Count<'_> {
    type Output = Result<Report, SimError>;

    fn visit<G: Entry>(self) -> Self::Output {
        let Count(sim, games) = self;
        let (game, blank) = sim.setup.build::<G>()?;
        let mut census = Census::new(&game, 1);
        for Played { number, moves } in games {
            let (mut chance, _) = luck(sim.seed, number);
            let mut state = game.start(&mut chance, &mut census);
            for (seat, index) in moves {
                let mv = game.notation().moves()[index];
                census.choose(&game, &state, (seat, mv), &game.legal_for_bots(&state, seat));
                game.play(&mut state, seat, mv, &mut chance, &mut census);
            }
            census.end(&game, &state, number, 0);
        }
        Ok(Report::of(&game, &blank, sim.pack_file.as_deref(), &census.blocks[0]))
    }
}
