//! When the novice uses an Item, a Plan or its special ability.

use super::{DRAW, NEVER, Novice};
use crate::pack::{DEFEAT, Deed, Levels, Power, Resource, Task};
use crate::rules::{
    Member, Move, Outlook, Pending, State, Step, Target, amount_of, forfeits_hand, is_last_call, level_after,
    origin_of, user_of,
};

/// Puts a card that is worth using ahead of the actions, since it costs none.
const FREE: i32 = 100;
/// For each step of the marker that an Event is kept from causing.
const SPARED_LEVEL: i32 = 20;
/// Drawing for a rescue comes after using one that is in hand, and before passing.
const RESCUE_DRAW: i32 = 1;

impl Novice<'_> {
    pub(super) fn power(&self, mv: Move, power: Power) -> i32 {
        let rating = self.using(mv, power);
        let may_rescue = power.draws() && is_last_call(self.game, self.state);
        if may_rescue { rating.max(RESCUE_DRAW) } else { rating }
    }

    fn using(&self, mv: Move, power: Power) -> i32 {
        let Novice { game, state, .. } = *self;
        let card = if let Move::Use(card, _) = mv { Some(card) } else { None };
        let user = card.and_then(|card| user_of(game, state, self.seat, card)).unwrap_or(state.current);
        let Some((origin, target)) = origin_of(state, mv) else { return NEVER };
        let script = &origin.effect(game).main;
        let by_option = |option| {
            let tasks = script.preview(Outlook { game, state, user }, option);
            // The cards that it draws besides its chief step count for less in a full hand.
            let is_full = state[user].hand.size() > state.hand_limit(user, game);
            let waste = if is_full { DRAW / 2 * i32::from(power.draw) } else { 0 };
            tasks.map(|task| self.benefit(&task, target, card.is_none())).sum::<i32>() - waste
        };
        let benefit = script.ways().map(by_option).max().unwrap_or(0);
        let Some(card) = card else { return benefit };

        let rest = state[user].hand.without(card, &game.cards.player);
        let needed_to_pay = self.hand_value(state[user].hand) - self.hand_value(rest);
        match benefit - self.keep_value(card) - needed_to_pay / 2 {
            surplus @ 1.. => FREE + surplus,
            _ if user == state.current && forfeits_hand(game, state) => benefit,
            _ if matches!(state.pending, Pending::Discard(_)) && benefit > 0 => {
                benefit - 200 + self.hand_value(rest) - self.keep_value(card)
            }
            _ if matches!(state.pending, Pending::Discard(_)) => -1000,
            _ => NEVER,
        }
    }

    /// Of the card that is being carried out.
    pub(super) fn option(&self, option: u8) -> i32 {
        let Novice { game, state, .. } = *self;
        let Some(run) = state.run else { return 0 };
        let tasks = run.cursor.preview(run.script(game), Outlook { game, state, user: run.user }, option);
        tasks.map(|task| self.benefit(&task, run.target, false)).sum()
    }

    fn benefit(&self, task: &Task, target: Target, is_action: bool) -> i32 {
        let Novice { game, state, .. } = *self;
        let user = Member(task.seat.0);
        let count = amount_of(task);
        let target = if task.step.is_targeted { target } else { Target::Nothing };
        let hand = state.actor().hand;
        let can_act = state.turn.actions > u8::from(is_action);
        match (task.step.deed, target) {
            (Deed::Gain(which), _) => self.supply_value(target.supplies(which, count as i8)),
            (Deed::Drain(which), _) => self.relief(which.levels(-(count as i8))) - self.injury(task) / 2,
            (Deed::Loss(..) | Deed::Emergency(_) | Deed::Shutdown | Deed::Discard, _) => -self.injury(task),
            (Deed::Ration(which), _) => {
                let rationed = state.rationed + target.supplies(which, 1);
                let in_time =
                    state.step == Step::Update || state.step == Step::Actions && state.turn.actions == 0;
                let saved = self.danger(state.supply, 0) - self.danger_if(state.supply, 0, rationed);
                if in_time { saved } else { 0 }
            }
            (Deed::Draw, _) => DRAW * i32::from(count),
            (Deed::Actions, _) if !is_action || count > 1 => DRAW * i32::from(count),
            (Deed::Discount, _) if can_act && user == state.current => {
                let with = |more: u8| self.best_deployment(hand, state.turn.discount.saturating_add(more));
                if with(count) > with(0) { with(count) + 1 } else { 0 }
            }
            (Deed::Relay, _) if state.turn.relays == 0 => self.best_card_of_mates(),
            (Deed::Cancel, _) => state.events.last.map_or(0, |event| self.harm(event)),
            (Deed::Forecast, _) => {
                3 * i32::from(state.level()) + 5 * i32::from(state.events.odds(&game.numbers).1)
            }
            (_, Target::Issue(member, issue)) => self.issue_cost(member, issue) + 4,
            (_, Target::Token(site, token)) => {
                let is_on_own_module = site == state.actor().at && state.step == Step::Actions && can_act;
                if is_on_own_module && !is_action {
                    0
                } else {
                    self.repairing(token) - 1 + self.rescue(|state| state.base.lift(site, token))
                }
            }
            (_, Target::Pawn(member, site))
                if member == state.current && can_act && state.step == Step::Actions =>
            {
                (self.best_job_at(site) - self.best_job_at(state.actor().at).max(0)).max(0) * 2 / 3
            }
            (_, Target::Discarded(card)) => {
                let more = state[user].hand.with(card, &game.cards.player);
                (self.hand_value(more) - self.hand_value(state[user].hand)).max(self.keep_value(card)) + 2
            }
            _ => 0,
        }
    }

    /// Supplies are worth what they avert, and a little for each that the base is using up.
    fn supply_value(&self, change: Levels) -> i32 {
        let state = self.state;
        let wanted =
            |each| state.production[each] < 0 && state.supply[each] + 3 * state.production[each] <= 0;
        let buffer: i32 =
            Resource::ALL.into_iter().filter(|&each| wanted(each)).map(|each| i32::from(change[each])).sum();
        self.relief(change)
            + buffer.min(6)
            + self.rescue(|state| state.supply = self.game.stocked(state.supply, change))
    }

    /// What it is worth that a change lets the crew survive the Event on the table, or keep its actions.
    fn rescue(&self, change: impl FnOnce(&mut State)) -> i32 {
        let Step::Event(event) = self.state.step else { return 0 };
        let mut changed = self.state.clone();
        change(&mut changed);
        let peak = |state: &State| level_after(self.game, state, event);
        let rise = |state: &State| peak(state).saturating_sub(state.level());
        match peak(&changed) {
            DEFEAT.. => 0,
            _ if peak(self.state) >= DEFEAT => 500,
            _ => SPARED_LEVEL * i32::from(rise(self.state).saturating_sub(rise(&changed))),
        }
    }

    /// What the best card of a team-mate's would add to the current player's hand.
    fn best_card_of_mates(&self) -> i32 {
        let Novice { game, state, .. } = *self;
        let hand = state.actor().hand;
        let cards = &game.cards.player;
        let mates = game.mates(state.current);
        let gain = |card| self.hand_value(hand.with(card, cards)) - self.hand_value(hand);
        mates.flat_map(|mate| state[mate].hand.designs().each(cards)).map(gain).max().unwrap_or_default()
    }
}
