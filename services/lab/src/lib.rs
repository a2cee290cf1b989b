//! Playing many games to learn about one, and looking into a single recorded game. `docs/lab.md` has the methods.
//!
//! ```
//! use tablenaut_catalog::{GAMES, Setup};
//! use tablenaut_lab::{Progress, Sim};
//!
//! let setup = Setup { game: GAMES[0].id.into(), players: 2, ..Setup::default() };
//! let sim = Sim { games: 10.try_into()?, seed: 7, ..Sim::new(setup) };
//! let progress = Progress::default();
//! assert_eq!(sim.run(&progress)?.wins, sim.run(&progress)?.wins);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod arena;
mod compare;
mod duel;
mod estimate;
mod folder;
pub mod page;
mod playtests;
mod position;
mod progress;
mod ratings;
mod report;
mod run;
mod schedule;
mod series;
mod sim;
mod summary;
mod tune;
mod worker;

pub use arena::Standings;
pub use compare::{Comparison, Difference};
pub use duel::Sequential;
pub use estimate::{Estimate, Unit};
pub use folder::{FolderError, record_files};
pub use playtests::{Playtests, Skipped};
pub use position::{Position, ReplayError, parse_record, read_record};
pub use progress::Progress;
pub use report::{CardFigures, Figure, Finding, Histogram, PackUsed, Played, Report, TableChange, Topic};
pub use schedule::{Schedule, SeatResult, Standing};
pub use series::{compare_each, report_each};
pub use sim::{Sim, SimError, luck};
pub use summary::Summary;
pub use tune::{Dial, Goal, Reading, Tune, Tuned, Turned, Verdict, with_number};
