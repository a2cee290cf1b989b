//! What the bots know about AstroJam.

mod features;
mod hand_odds;
mod planner;
mod prices;
mod rules_of_thumb;
mod search;
mod set_up;

pub(crate) use features::evaluate;
pub(crate) use rules_of_thumb::novice;
pub(crate) use search::{SEARCH, hasten, plans, rewind_luck, shortlist, training_setups};
