//! What is printed on the sheet and the cards.

use std::collections::BTreeMap;

use serde::Serialize;
use tablenaut_core::Name;
use ts_rs::TS;

use crate::adventure::Mission;
use crate::campaign::view::BookView;
use crate::cards::Face;
use crate::rules::Rules;

#[derive(Debug, Serialize, TS)]
pub struct Content {
    /// The one that is played, or all eight in a campaign.
    pub(crate) adventures: Vec<Printed>,
    pub(crate) book: Option<BookView>,
}

#[derive(Debug, Serialize, TS)]
#[ts(rename = "AdventureContent")]
pub(crate) struct Printed {
    adventure: usize,
    title: &'static str,
    spaces: Vec<Name>,
    symbols: Vec<Name>,
    /// The adventure's rows of the pack's `points` table.
    values: BTreeMap<String, i32>,
    /// The conditions of all the mission cards.
    missions: BTreeMap<&'static str, &'static str>,
    /// Every Starship card of the box, copies repeated.
    deck: Vec<Face>,
}

pub(crate) fn of(rules: &Rules) -> Printed {
    Printed {
        adventure: rules.number,
        title: rules.facts.title,
        spaces: rules.names.spaces().map(|(_, name)| name.clone()).collect(),
        symbols: rules.names.symbols().map(|(_, printed)| printed.name.clone()).collect(),
        values: rules.edition.values.clone(),
        missions: Mission::CARDS.into_iter().zip(rules.facts.missions.iter().map(|card| card.text)).collect(),
        deck: rules.deck.faces(rules.deck.printed).collect(),
    }
}
