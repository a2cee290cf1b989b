//! The rules. The data comes first: `options`, `moves`, `state` and `events`. Then `deck`, `actions`, `building`,
//! `effects`, `choices` and `limits` each hold a chapter of the rulebook, and `turn` ties them together.

mod actions;
mod building;
mod choices;
mod deck;
mod effects;
mod events;
mod game;
mod gate;
mod limits;
mod moves;
mod obstacle;
mod options;
mod play;
mod state;
mod turn;

pub(crate) use effects::Outlook;
pub(crate) use events::Event;
pub use game::Astronauts;
pub(crate) use game::Position;
pub(crate) use moves::Move;
pub(crate) use obstacle::Obstacle;
pub(crate) use options::{NEWEST_REVISION, OPTIONS};
pub(crate) use play::Play;
pub(crate) use state::{Job, Origin, Stage, State, Step};
pub(crate) use turn::Allowance;
