//! What the novice thinks production, supplies, cards and Events are worth.

use tablenaut_core::Card;

use super::{Novice, WORTHWHILE};
use crate::pack::{Ailment, DEFEAT, Deed, Face, Levels, Resource, Task, Token};
use crate::rules::{Bill, Hand, Member, amount_of, incidents, level_after, sites_for, supply_after_update};

/// How many updates ahead a falling supply starts to worry.
const HORIZON: i32 = 5;
/// By Emergency Level.
const LEVEL_PENALTY: [i32; 4] = [0, 12, 44, 400];

impl Novice<'_> {
    /// How bad a level of production is, given the supply behind it.
    fn production_cost(&self, resource: Resource, level: i8) -> i32 {
        let level = i32::from(level);
        let supply = i32::from(self.state.supply[resource]);
        match level {
            ..0 => -level * 10 + (-level * HORIZON - supply).clamp(0, 12) * 2 / 3,
            0 => 0,
            // A surplus covers what the next module consumes, and refills an empty supply.
            _ => -2 - level * 2 - if supply == 0 { 8 } else { 0 },
        }
    }

    pub(super) fn gain(&self, change: Levels) -> i32 {
        let now = self.state.production;
        let after = self.state.production + change;
        let saved = |each| self.production_cost(each, now[each]) - self.production_cost(each, after[each]);
        match after.shortfall() {
            _ if after.off_track().is_some() => 0,
            0 => 80,
            _ => Resource::ALL.into_iter().map(saved).sum(),
        }
    }

    fn module(&self, card: Card) -> i32 {
        if let Face::Module(_, production) = self.game.cards.player[card] { self.gain(production) } else { 0 }
    }

    /// How much a card is missed once it is spent.
    pub(super) fn keep_value(&self, card: Card) -> i32 {
        match self.game.cards.player[card] {
            Face::Module(blueprint, _) => {
                self.module(card).max(0) * 2 / (2 + i32::from(Bill::of_module(blueprint.cost, 0).left))
            }
            Face::Item(_, power) => match power.deed {
                Deed::Gain(which) => {
                    let falls = |each| which.levels(1)[each] > 0 && self.state.production[each] < 0;
                    if Resource::ALL.into_iter().any(falls) { 6 } else { 0 }
                }
                Deed::Relay | Deed::Ferry | Deed::Cure => 3,
                _ => 9,
            },
            Face::Plan(_) => 12,
        }
    }

    /// The rating of deploying a module from a hand, if it can be paid for and is worth it.
    pub(super) fn deploying(&self, card: Card, mut hand: Hand, discount: u8) -> Option<i32> {
        let cards = &self.game.cards.player;
        let worth = self.module(card);
        if worth < WORTHWHILE {
            return None;
        }
        hand.remove(card, cards);
        let mut bill = Bill::of_module(cards[card].cost(), discount);
        let mut spent = 0;
        while bill.left > 0 {
            let (missed, cheapest) =
                bill.payable_cards(&hand, cards).map(|each| (self.keep_value(each), each)).min()?;
            bill.pay(cards[cheapest].colour());
            hand.remove(cheapest, cards);
            spent += missed;
        }
        Some(8 + 2 * worth - spent)
    }

    pub(super) fn best_deployment(&self, hand: Hand, discount: u8) -> i32 {
        let cards = hand.designs().each(&self.game.cards.player);
        cards.filter_map(|card| self.deploying(card, hand, discount)).max().unwrap_or_default()
    }

    /// The gain from a hand's best module: in full if it can be paid for, and less for each card that it lacks.
    pub(super) fn hand_value(&self, hand: Hand) -> i32 {
        let cards = &self.game.cards.player;
        let promise = |card| self.module(card) / (1 + 2 * i32::from(hand.lacks(&cards[card], 0)));
        hand.designs().each(cards).map(promise).max().unwrap_or_default().max(0)
    }

    /// The penalty for the Emergency Levels that these supplies lead to, with some Emergency tokens repaired.
    pub(super) fn danger(&self, supply: Levels, repaired: u8) -> i32 {
        self.danger_if(supply, repaired, self.state.rationed)
    }

    pub(super) fn danger_if(&self, supply: Levels, repaired: u8, rationed: Levels) -> i32 {
        let Novice { game, state, .. } = *self;
        let tokens = state.base.count(Token::Emergency).saturating_sub(repaired);
        let penalty = |supply: Levels| LEVEL_PENALTY[usize::from((supply.zeroes() + tokens).min(DEFEAT))];
        let next = supply_after_update(game, state, supply, state.current, rationed);
        let later = supply_after_update(game, state, next, state.current, Levels::default());
        // Once the update is past, it is the level of this moment that sets the next turn's actions.
        let now = if state.step.is_before_update() { next } else { supply };
        penalty(now) + penalty(later).min(120) / 4
    }

    /// How much a change of supplies lowers that penalty.
    pub(super) fn relief(&self, change: Levels) -> i32 {
        let supply = self.state.supply;
        self.danger(supply, 0) - self.danger(self.game.stocked(supply, change), 0)
    }

    /// How much a member loses by a Health Issue.
    pub(super) fn issue_cost(&self, member: Member, issue: Card) -> i32 {
        let own_turns = [12, 8, 6, 5][self.game.variants.crew - 1];
        let has_mates = self.game.variants.crew > 1 && self.state[member].hand.size() > 0;
        let effect = self.game.cards.events.effect(issue);
        let cost = |ailment: &Ailment| match ailment {
            Ailment::FewerActions(_) => 3 * own_turns,
            Ailment::Slow(_) => own_turns * 3 / 2,
            Ailment::NoTransfers if !has_mates => 0,
            _ => own_turns,
        };
        effect.rules.iter().map(cost).sum::<i32>() + own_turns * effect.triggered.len() as i32
    }

    /// What a step of an Event costs the crew, apart from what it does to the Emergency Level.
    pub(super) fn injury(&self, task: &Task) -> i32 {
        let amount = i32::from(amount_of(task));
        match task.step.deed {
            Deed::Drain(_) => 2 * amount,
            Deed::Loss(_, spot) => sites_for(self.game, self.state, spot).next().map_or(0, |_| 14 * amount),
            Deed::Emergency(_) => 30,
            Deed::Shutdown => 14,
            Deed::Discard => 6 * amount,
            _ => -4,
        }
    }

    pub(super) fn harm(&self, event: Card) -> i32 {
        let Novice { game, state, .. } = *self;
        let by_option =
            |option| incidents(game, state, event, option).map(|task| self.injury(&task)).sum::<i32>();
        let penalty = |level: u8| LEVEL_PENALTY[usize::from(level.min(DEFEAT))];
        let alarm = penalty(level_after(game, state, event)) - penalty(state.level());
        game.cards.events.effect(event).main.ways().map(by_option).min().unwrap_or(0)
            + self.issue_cost(state.current, event)
            + alarm
    }
}
