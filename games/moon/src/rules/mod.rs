//! The standard rules. What an adventure adds to them comes through [`Adventure`].

mod adventure;
mod audit;
mod bitset;
mod desk;
mod event_cards;
mod events;
mod notation;
mod private_turn;

mod game;
mod legal;
pub(crate) mod marks;
mod moves;
mod names;
pub(crate) mod options;
mod piles;
mod scoring;
mod sheet;
mod solo;
mod state;
mod symbols;
mod turn;

pub(crate) use adventure::{
    Adventure, Area, Areas, Astronauts, Cause, Edition, Facts, Mission, Offer, Ranking, Seating, Standing,
};
pub(crate) use bitset::{bits, count, has_bit, longest_streak, places, span, unions, which};
pub(crate) use desk::{Desk, Step, Task};
pub(crate) use event_cards::Events;
pub(crate) use events::Event;
pub(crate) use game::Rules;
pub(crate) use marks::Mark;
pub(crate) use moves::Move;
pub(crate) use names::{Ink, Names, Owner};
pub(crate) use options::{MAX_PLAYERS, OPTIONS, Revision};
pub(crate) use scoring::{Ending, FinalResult};
pub(crate) use sheet::{Page, Rank, Sheet, Spaces, Zones};
pub(crate) use solo::{EffectCard, Solo};
pub(crate) use state::{Cards, Public, Stage, State};
pub(crate) use symbols::{Run, Symbol, Symbols};
pub(crate) use turn::Deal;
