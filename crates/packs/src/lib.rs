//! Card tables: reading them from CSV, and turning their cells into checked values.
//!
//! A game reads its [`Pack`] through a [`Reader`], which gathers every [`Fault`] with its table, row and
//! column. A pack is checked once, and then trusted.

mod cell;
mod fault;
mod files;
mod reader;

use tablenaut_core::{Game, Options};

pub use fault::{Fault, Faults};
pub use files::{decode, from_csv, read_folder};
pub use reader::{Reader, Row, Source};
pub use tablenaut_core::Pack;

/// What a table has settled before the game starts, apart from its pack.
#[derive(Clone, Debug)]
pub struct Terms {
    /// Within the game's bounds.
    pub players: usize,
    pub options: Options,
    /// From 1 to the game's newest rules revision.
    pub rules: u32,
}

/// A game whose content comes from a pack.
pub trait FromPack: Game {
    fn default_pack() -> Pack;

    /// The one door from unchecked tables to a playable game.
    fn from_pack(pack: &Pack, terms: &Terms) -> Result<Self, Faults>;
}
