//! The events of the log. Everyone hears all of them.

use serde::Serialize;
use tablenaut_core::Name;
use ts_rs::TS;

use super::base::Site;
use super::crew::Member;
use super::state::Ending;
use crate::pack::{Levels, Resource, Token};

#[derive(Debug, PartialEq, Serialize, TS)]
#[serde(tag = "is", rename_all = "kebab-case")]
pub enum Event {
    Turn {
        member: Member,
        number: u8,
        actions: u8,
    },
    Picked {
        member: Member,
        character: Name,
    },
    Drew {
        member: Member,
        card: Name,
    },
    Reshuffled,
    Transferred {
        member: Member,
        from: Member,
        to: Member,
        card: Name,
    },
    Declined {
        member: Member,
    },
    Discarded {
        member: Member,
        card: Name,
    },
    Deployed {
        member: Member,
        card: Name,
        site: Site,
    },
    Moved {
        member: Member,
        site: Site,
    },
    Generated {
        member: Member,
        card: Name,
        resource: Resource,
    },
    Repaired {
        member: Member,
        site: Site,
        token: Token,
    },
    /// A card has switched it off.
    ShutDown {
        site: Site,
    },
    Switched {
        member: Member,
        site: Site,
        on: bool,
    },
    Cured {
        member: Member,
        card: Name,
    },
    Ability {
        member: Member,
    },
    Used {
        member: Member,
        card: Name,
    },
    /// `name` is the title of a character or a card.
    Triggered {
        member: Member,
        name: String,
    },
    Chose {
        member: Member,
        name: String,
        option: String,
    },
    Salvaged {
        member: Member,
        card: Name,
    },
    Foresaw {
        cards: Vec<Name>,
    },
    Supplied {
        change: Levels,
    },
    Updated {
        change: Levels,
        supply: Levels,
        production: Levels,
    },
    Revealed {
        card: Name,
    },
    Cancelled {
        card: Name,
    },
    Placed {
        site: Site,
        token: Token,
    },
    Spared {
        token: Token,
    },
    Sickened {
        member: Member,
        card: Name,
    },
    Level {
        from: u8,
        to: u8,
    },
    Over {
        ending: Ending,
    },
}
