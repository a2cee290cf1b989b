//! What stands in the way of a move. Listing moves and explaining refusals both go by it.

use std::ops::{BitAnd, BitOr};

/// A public fact that forbids a move, or leaves it without effect (ruling 26).
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Obstacle {
    Cost,
    NothingToDraw,
    NothingToRefresh,
    EmptyDraft,
    PoorNeighbour,
    NothingCounted,
    Unmet,
    NothingToRecycle,
    NoSupplyOnTop,
    Walled,
    NoSupplies,
    NoneOfTheTop,
    EmptyHand,
    NothingBuilt,
    RaidedLastTurn,
    VacantBase,
    AllBasesStand,
    NoSuchSlot,
    Unaffordable,
}

/// A set of them. To compare two takes no branch on a card's kind, which is hard to predict.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Obstacles(u32);

impl Obstacle {
    /// The set of this one, or the empty one.
    #[inline]
    pub(super) fn when(self, stands: bool) -> Obstacles {
        Obstacles(u32::from(stands) << self as u32)
    }

    #[inline]
    pub(super) fn always(self) -> Obstacles {
        self.when(true)
    }
}

impl Obstacles {
    #[inline]
    pub(super) fn meets(self, other: Obstacles) -> bool {
        self.0 & other.0 != 0
    }

    /// Fails with the one that a player is told first.
    pub(super) fn verdict(self) -> Result<(), Obstacle> {
        use Obstacle::*;
        let in_order = [
            PoorNeighbour,
            Walled,
            NothingBuilt,
            RaidedLastTurn,
            NothingToDraw,
            NothingToRefresh,
            EmptyDraft,
            NothingToRecycle,
            NoSupplyOnTop,
            NoneOfTheTop,
            EmptyHand,
            NoSupplies,
        ];
        if self.0 == 0 {
            Ok(())
        } else {
            Err(in_order.into_iter().find(|it| self.meets(it.always())).unwrap_or(Unmet))
        }
    }
}

impl BitOr for Obstacles {
    type Output = Obstacles;

    #[inline]
    fn bitor(self, other: Obstacles) -> Obstacles {
        Obstacles(self.0 | other.0)
    }
}

impl BitAnd for Obstacles {
    type Output = Obstacles;

    #[inline]
    fn bitand(self, other: Obstacles) -> Obstacles {
        Obstacles(self.0 & other.0)
    }
}

#[inline]
pub(super) fn require(holds: bool, obstacle: Obstacle) -> Result<(), Obstacle> {
    if holds { Ok(()) } else { Err(obstacle) }
}
