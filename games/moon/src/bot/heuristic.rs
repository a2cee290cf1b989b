//! What an adventure tells the bots.

use arrayvec::ArrayVec;
use tablenaut_bots::Features;

use super::gaps::Below;
use crate::rules::{Desk, Sheet, Spaces, bits};

/// Some spaces that pay once they are all filled, such as a quarter or a column.
pub(crate) struct Project {
    pub(crate) spaces: Spaces,
    pub(crate) points: f32,
}

pub(crate) type Projects = ArrayVec<Project, 20>;

/// A mission card that a sheet has yet to claim.
pub(crate) struct OpenMission {
    pub(crate) card: usize,
    pub(crate) is_flipped: bool,
}

/// What a player has to reckon with, besides their sheet.
pub(crate) struct Ahead<'a> {
    pub(crate) odds: &'a FillOdds,
    /// Of the cards to come.
    pub(crate) below: &'a Below,
    pub(crate) missions: ArrayVec<OpenMission, 3>,
}

/// For each empty space, a guess at the chance that it will be filled.
pub(crate) struct FillOdds(pub(super) [f32; Spaces::BITS as usize]);

impl FillOdds {
    /// The chance that all of some empty spaces will be.
    #[inline]
    pub(crate) fn of(&self, spaces: Spaces) -> f32 {
        bits(spaces).map(|space| self.0[space]).product()
    }
}

pub(crate) trait Heuristic {
    /// A guess at the points that work in progress will yet bring.
    fn potential(&self, sheet: &Sheet) -> f32;

    /// Whether a player can change a rival's score. Where not, that score is mostly luck, and bots ignore it.
    fn counts_rivals(&self) -> bool {
        false
    }

    /// Each keeps its place in the list, for as long as the sheet does not change shape.
    fn projects(&self, _: &Sheet) -> Projects {
        Projects::new()
    }

    /// Adds the features that only this adventure's net has.
    fn describe(&self, _: &Desk, _: &Ahead, _: &mut Features) {}

    /// The same for what the rivals' sheets threaten.
    fn describe_threats(&self, _: &mut dyn Iterator<Item = &Sheet>, _: &mut Features) {}
}
