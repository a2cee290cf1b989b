//! What is printed on the sheet and the cards.

use std::collections::BTreeMap;

use serde::Serialize;
use tablenaut_core::Name;
use ts_rs::TS;

use crate::Moon;
use crate::adventure::Mission;
use crate::cards::Combination;

#[derive(Debug, Serialize, TS)]
pub struct Content {
    adventure: usize,
    title: &'static str,
    spaces: Vec<Name>,
    symbols: Vec<Name>,
    /// The adventure's rows of the pack's `points` table.
    values: BTreeMap<String, i32>,
    /// The conditions of all the mission cards.
    missions: BTreeMap<&'static str, &'static str>,
    /// Every Starship card, copies repeated.
    deck: Vec<Combination>,
}

pub(crate) fn of(game: &Moon) -> Content {
    Content {
        adventure: game.number,
        title: game.facts.title,
        spaces: game.names.spaces().map(|(_, name)| name.clone()).collect(),
        symbols: game.names.symbols().map(|(_, printed)| printed.name.clone()).collect(),
        values: game.edition.values.clone(),
        missions: Mission::CARDS.into_iter().zip(game.facts.missions.iter().map(|card| card.text)).collect(),
        deck: game.deck.faces(game.deck.kinds.all()).collect(),
    }
}
