//! Bots for any game, and the loop that plays them against each other.
//!
//! A bot is handed a [`Situation`], which reaches the state only through resampling. So none that takes a
//! seat at a table can cheat. `docs/bots.md` describes the search, and how its values are learned.

mod agent;
mod beam;
mod bot;
mod budget;
mod evaluator;
mod features;
mod ismcts;
mod net;
mod playout;
mod race;
mod search;
mod sprt;
mod strategy;
mod training;

use tablenaut_core::{Dice, Game, Seat};

use evaluator::Evaluator;

pub use agent::Agent;
pub use beam::Line;
pub use bot::Bot;
pub use budget::{Budget, Work};
pub use evaluator::prospects;
pub use features::{Features, Section, sections};
pub use net::Net;
pub use playout::{Playout, Turn};
pub use search::{Analysis, advise};
pub use sprt::{Hypothesis, Sprt};
pub use strategy::{SearchSettings, Strategy, TrainingSetup, Value};
pub use training::{Checkpoint, Training, trial};

/// A decision, as the seat that faces it may know it.
pub struct Situation<'a, G: Game> {
    pub seat: Seat,
    /// Never empty.
    pub legal: &'a [G::Move],
    /// The seat may act but need not, so it can answer with no move.
    pub optional: bool,
    game: &'a G,
    state: &'a G::State,
    /// True only for [`Bot::Peeker`].
    is_face_up: bool,
}

impl<'a, G: Game> Situation<'a, G> {
    #[inline]
    pub fn new(game: &'a G, state: &'a G::State, seat: Seat, legal: &'a [G::Move], optional: bool) -> Self {
        Situation { seat, legal, optional, game, state, is_face_up: false }
    }

    /// How many answers there are, counting a pass.
    #[inline]
    pub(crate) fn choices(&self) -> usize {
        self.legal.len() + usize::from(self.optional)
    }

    /// One world that agrees with what the seat knows.
    pub fn resample(&self, dice: &mut Dice) -> G::State {
        self.game.resample(self.state, self.seat, dice)
    }
}

impl<G: Strategy> Situation<'_, G> {
    /// A world for a search to start from.
    fn imagine(&self, dice: &mut Dice) -> G::State {
        if self.is_face_up {
            self.state.clone()
        } else {
            Evaluator::imagine(self.game, self.state, self.seat, dice)
        }
    }
}
