//! The laws that every game is held to, written once over the `Game` trait.
//!
//! [`check`] plays a game at every player count and with every choice of every option, under every rules revision.
//! Cheap laws are checked at each step, and costly ones at a sample that favours rare moves and events.
//! All of it is seeded. A game's own rule tests are written with a [`Scene`].

mod cases;
mod edits;
mod history;
mod keying;
mod law;
mod luck;
mod moves;
mod sample;
mod scene;
mod secrets;
mod trial;

use tablenaut_bots::Strategy;
use tablenaut_core::{Describe, Observe};
use tablenaut_packs::{FromPack, Pack};

pub use edits::{Edit, released_pack, steady_pack, with_edits, with_row};
pub use law::{Breach, Law, Tally};
pub use scene::{Rigged, Scene, game, game_of_revision};

/// All of a game that the laws look at.
pub trait Playable: FromPack + Describe + Observe + Strategy {}

impl<G: FromPack + Describe + Observe + Strategy> Playable for G {}

/// Plays three games with each number of players and each option: among random bots, novices, and a mix. Older rules
/// revisions get fewer.
/// Another seed gives other games.
///
/// # Panics
///
/// If the game refuses its own pack, or panics while it deals.
pub fn check<G: Playable>(seed: u64) -> Result<Tally, Breach> {
    let mut tally = Tally::default();
    for case in cases::all::<G>(seed) {
        trial::run(&case, &mut tally)?;
    }
    Ok(tally)
}

/// Plays one game with another pack, at a table that the seed chooses. `None` if that table refuses the pack.
pub fn check_pack<G: Playable>(pack: &Pack, seed: u64) -> Option<Result<Tally, Breach>> {
    let case = cases::any::<G>(pack, seed)?;
    let mut tally = Tally::default();
    Some(trial::run(&case, &mut tally).map(|()| tally))
}
