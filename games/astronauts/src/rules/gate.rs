//! Which obstacles would stop a card, and which of them stand now.

use tablenaut_core::Seat;
use tablenaut_effects::{Measure, Who};

use super::game::Position;
use super::obstacle::Obstacle::{
    EmptyDraft, EmptyHand, NoSupplies, NoSupplyOnTop, NoneOfTheTop, NothingBuilt, NothingToDraw,
    NothingToRecycle, NothingToRefresh, PoorNeighbour, RaidedLastTurn, Unmet, Walled,
};
use super::obstacle::Obstacles;
use super::options::Variants;
use crate::pack::cards::Design;
use crate::pack::effects::{Count, Deed};

/// What listing moves asks of a card before it runs its script, which it then seldom needs to.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Gate {
    pub(super) cost: u8,
    pub(super) is_aimed: bool,
    /// These forbid aiming it at a rival.
    pub(super) bars: Obstacles,
    /// Without any of these, its first step does something.
    pub(super) opening: Obstacles,
    /// With any of them, the card does nothing.
    pub(super) is_decisive: bool,
}

impl Gate {
    pub(super) fn of(Design { effect, aim, power, .. }: &Design, variants: &Variants) -> Gate {
        // Ruling 24: Projectiles go only together with a construction, so they cannot be spent on nothing.
        let bars = aim.map_or(Obstacles::default(), |aim| {
            Walled.when(aim.attacks) | NothingBuilt.when(aim.wrecks) | RaidedLastTurn.when(aim.raids)
        });
        let first = effect.opening().filter(|step| {
            let is_simple = step.each > 0 && step.per.is_none_or(|per| per == Measure::Of(Count::Tiers));
            is_simple && (step.who == Who::Rival || step.who == Who::You && !step.deed.is_attack())
        });
        let is_all = effect.main.steps().count() == 1 + usize::from(effect.cost.is_some());
        Gate {
            cost: power.cost,
            is_aimed: aim.is_some(),
            bars,
            opening: first.map_or(Unmet.always(), |step| {
                obstacles_to(step.deed, power.cost, variants) | PoorNeighbour.when(step.per.is_some())
            }),
            // What pays for a draw may be drawn itself.
            is_decisive: is_all && first.is_some_and(|step| step.deed != Deed::Draw || power.cost == 0),
        }
    }
}

/// Those that leave a step without effect, on a card of this cost.
pub(super) fn obstacles_to(deed: Deed, cost: u8, variants: &Variants) -> Obstacles {
    let own = match deed {
        Deed::Draw => NothingToDraw.always(),
        Deed::Take => EmptyDraft.always(),
        Deed::Refresh => NothingToRefresh.always(),
        // The supplies that pay for it can be recycled themselves.
        Deed::Recycle => NothingToRecycle.when(cost == 0 || !variants.idle_moves),
        Deed::Demolish => NoSupplyOnTop.always() | NoneOfTheTop.always(),
        Deed::Infiltrate | Deed::Discard => EmptyHand.always(),
        Deed::Steal | Deed::Raid | Deed::Sabotage | Deed::Sacrifice => NoSupplies.always(),
        Deed::Wreck { .. } => NothingBuilt.always(),
        Deed::DestroyOwn => Unmet.always(),
        Deed::StealFromAny | Deed::MoreActions | Deed::MoreBuilds => Obstacles::default(),
    };
    own | Walled.when(deed.is_attack())
}

impl Position<'_> {
    /// The obstacles that stand whatever a step is aimed at, once `cost` supplies have been scrapped.
    #[inline(always)]
    pub(super) fn obstacles(self, cost: u8) -> Obstacles {
        let state = self.state;
        let lacks_draft = state.draft.is_empty();
        Unmet.always()
            | NothingToDraw.when(!self.can_draw(cost))
            | EmptyDraft.when(lacks_draft)
            | NothingToRefresh.when(lacks_draft && state.scrapyard.is_empty())
            | NothingToRecycle.when(!state.scrapyard.has_any(self.cards.recyclable))
            | PoorNeighbour.when(self.replicated() == 0)
    }

    /// Those that stand before one colony.
    #[inline(always)]
    pub(super) fn obstacles_at(self, seat: Seat) -> Obstacles {
        let state = self.state;
        let theirs = &state[seat];
        let top = state.top().filter(|&top| self.cards.supplies.has(top));
        Walled.when(seat != state.current && self.is_walled(seat))
            | NothingBuilt.when(theirs.built.is_empty())
            | RaidedLastTurn.when(self.colony().spared.has(seat))
            | NoSupplyOnTop.when(top.is_none())
            | NoneOfTheTop.when(!top.is_some_and(|top| theirs.supplies.has(top)))
            | EmptyHand.when(state.hands.size(seat) == 0)
            | NoSupplies.when(theirs.supply_count == 0)
    }
}
