//! What the novice thinks an action or a construction would bring, from its steps.

use tablenaut_core::{Bag, Card, Seat};

use super::{NEEDED, NEEDED_LATER, NEVER, Novice, SPARE, UNSEEN};
use crate::pack::effects::{Deed, Rule, Script, Task};
use crate::rules::{Origin, Outlook, Position};

impl Novice<'_> {
    /// What playing or using a card would bring now, less its cost.
    pub(super) fn gain(&self, card: Card, aim: Option<Seat>) -> i32 {
        let design = &self.cards[card];
        let best = |drew_other| {
            let options = design
                .effect
                .main
                .ways()
                .map(|option| self.worth(self.position.preview(card, aim, option, drew_other)));
            options.max().unwrap_or(0)
        };
        // About half of all draws are supplies.
        let gross =
            if design.effect.main.is_straight() { best(false) } else { (best(false) + best(true)) / 2 };
        gross - self.cheapest_supplies(self.seat, design.power.cost.into())
    }

    pub(super) fn worth<'t>(&self, tasks: impl Iterator<Item = Task<'t>>) -> i32 {
        let mut is_draft_new = false;
        let worth = |task: Task| match task.step.deed {
            Deed::Take if is_draft_new && task.seat == self.seat => {
                i32::from(task.amount) * (NEEDED - 2 * SPARE)
            }
            deed => {
                is_draft_new |= deed == Deed::Refresh;
                self.worth_of(task)
            }
        };
        tasks.map(worth).sum()
    }

    fn worth_of(&self, Task { step, seat, amount }: Task) -> i32 {
        let Position { cards, state, .. } = self.position;
        let count = usize::from(amount);
        let amount = i32::from(amount);
        let theirs = &state[seat];
        let good = |worth: i32| if seat == self.seat { worth } else { -self.spite(seat, worth) };
        match step.deed {
            _ if amount == 0 || self.position.is_shielded(step.deed, seat, Origin::Played) => 0,
            Deed::Draw => good(amount * UNSEEN),
            Deed::Take => good(amount * self.best_of(state.draft)),
            Deed::Recycle => self.best_of(state.scrapyard.only(cards.recyclable)),
            Deed::Discard if seat == self.seat => -self.cheapest_of(self.position.hand(), count),
            Deed::Discard => -good(state.hands.size(seat).min(count) as i32 * UNSEEN),
            Deed::Sacrifice => -good(self.cheapest_supplies(seat, count)),
            // The card that was just drawn goes first.
            Deed::DestroyOwn => -UNSEEN - self.cheapest_of(self.position.loose_cards(), count - 1),
            Deed::Infiltrate => {
                self.best_of(state.hands.known(seat, Some(self.seat))).max(UNSEEN) + self.spite(seat, UNSEEN)
            }
            Deed::Sabotage => self.spite(seat, self.supply_prices(seat).iter().rev().take(count).sum()),
            Deed::Demolish => state.top().map_or(0, |top| {
                -good((1..=theirs.supplies.count(top)).map(|nth| self.supply_price(seat, top, nth)).sum())
            }),
            Deed::Steal if theirs.supply_count == 0 => 0,
            Deed::Steal | Deed::Raid => self.best_of(theirs.supplies) + self.spite(seat, NEEDED_LATER),
            Deed::StealFromAny => amount * NEEDED_LATER,
            // Projectiles wait for a populated Base, or for the Wall before one.
            Deed::Wreck { .. } if theirs.crews > 0 => self.spite(seat, 5 * NEEDED),
            Deed::MoreActions => {
                self.position.hand().only(cards.playable).len().saturating_sub(1).min(count) as i32 * UNSEEN
            }
            Deed::MoreBuilds => SPARE,
            Deed::Refresh | Deed::Wreck { .. } => 0,
        }
    }

    fn cheapest_supplies(&self, seat: Seat, count: usize) -> i32 {
        self.supply_prices(seat).iter().take(count).sum()
    }

    fn cheapest_of(&self, cards: Bag, count: usize) -> i32 {
        let mut prices: Vec<i32> = self.cards.each(cards).map(|card| self.price(card, false)).collect();
        prices.sort_unstable();
        prices.iter().take(count).sum()
    }

    /// What a script brings at some later time, when the table will look different.
    fn worth_later(&self, script: &Script, per_card: impl Fn(Deed) -> i32) -> i32 {
        let aimed = self.position.rivals().first();
        let outlook = Outlook { position: self.position, aimed, drew_other: false, unspent: (false, 0) };
        let worth = |Task { step, seat, amount }| match step.deed {
            Deed::Discard | Deed::Sacrifice | Deed::DestroyOwn if seat == self.seat => {
                -i32::from(amount) * SPARE
            }
            Deed::Draw | Deed::Take if seat != self.seat => -i32::from(amount) * SPARE,
            deed => i32::from(amount) * per_card(deed),
        };
        script.ways().map(|option| script.preview(outlook, option).map(worth).sum()).max().unwrap_or(0)
    }

    /// What building something other than a Base would bring now, less its supplies. Negative if it cannot be.
    pub(super) fn profit(&self, blueprint: Card) -> i32 {
        let Position { cards, state, game } = self.position;
        let design = &cards[blueprint];
        if self.position.can_build(blueprint, None).is_err() {
            return NEVER;
        }
        let needs = design.recipe.whole.supplies;
        let price = |supply| match self.supplies.count(supply) {
            0 => NEEDED + 2 * SPARE,
            held => self.supply_price(self.seat, supply, held),
        };
        let cost: i32 = cards.each(needs).map(price).sum();
        let kept = if let [Rule::Keep(supplies)] = design.reward.rules[..] {
            needs.len().min(supplies.into())
        } else {
            0
        };
        let reward = self
            .worth_later(&design.reward.main, |deed| if deed == Deed::Draw { UNSEEN } else { NEEDED_LATER });
        let per_card = |deed| match deed {
            Deed::Take | Deed::Recycle => NEEDED_LATER,
            Deed::Wreck { .. } | Deed::Refresh | Deed::MoreBuilds => 0,
            deed if deed.is_attack() => NEEDED_LATER / 2,
            _ => UNSEEN,
        };
        // The supplies that pay for a use are spare ones, as a rule.
        let each_turn = design.effect.scripts().map(|script| self.worth_later(script, per_card)).sum::<i32>()
            + i32::from(design.power.cost) * SPARE;
        let is_first = !design.effect.rules.is_empty() && !self.position.colony().built.has(blueprint);
        let is_rule_useful = is_first && !cards.bases.has(blueprint);
        let bases = self.bases_to_build[self.seat] as i32;
        // A Base takes about a turn for every two of its supplies.
        let turns_to_come = bases * self.recipe.len().div_ceil(2) as i32;
        let upkeep = match cards.first(cards.bases.cards()) {
            _ if !is_rule_useful => 0,
            Some(base) if cards.bots.has(blueprint) => {
                let skipped = cards
                    .needs(base, Some(blueprint))
                    .map_or(0, |rest| self.recipe.len().saturating_sub(rest.count.into()));
                bases * (skipped as i32 * NEEDED - i32::from(design.power.cost) * UNSEEN)
            }
            _ => turns_to_come * UNSEEN,
        };
        let service = turns_to_come * each_turn.max(0) + upkeep;
        let has_prey = design.aim.is_some_and(|aim| aim.wrecks)
            && self.position.rivals().iter().any(|rival| state[rival].crews > 0);
        let shot = if has_prey { 10 * NEEDED / game.players as i32 } else { 0 };
        cost * kept as i32 / needs.len() as i32 + reward + service + shot - cost - UNSEEN
    }
}
