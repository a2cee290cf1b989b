//! Playing many games to learn about one, and looking into a single recorded game.
//!
//! ```
//! use tablenaut_catalog::{GAMES, Setup};
//! use tablenaut_lab::Sim;
//!
//! let setup = Setup { game: GAMES[0].id.into(), players: 2, ..Setup::default() };
//! let sim = Sim { games: 10.try_into()?, seed: 7, ..Sim::new(setup) };
//! assert_eq!(sim.run(|| ())?.wins, sim.run(|| ())?.wins);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod arena;
mod position;
mod ratings;
mod sim;
mod summary;
mod worker;

pub use arena::{Arena, Standing, Standings};
pub use position::{Position, ReplayError, read_record};
pub use sim::{Sim, SimError};
pub use summary::Summary;
