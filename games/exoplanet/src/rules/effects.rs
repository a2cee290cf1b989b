//! What each step of a card does.

use tablenaut_core::{Card, Chance, Log, Reach};

use super::crew::Member;
use super::event_cards::sites_for;
use super::events::Event;
use super::hand::Bill;
use super::moves::Target;
use super::play::Play;
use super::run::{Run, amount_of};
use super::state::{Pending, Purpose, Step};
use super::targets::is_target;
use crate::pack::{Deed, Levels, MAX_FORESEEN, Spot, Task, Token};

/// What a turn's actions can rise to.
pub(crate) const MAX_ACTIONS: u8 = 120;

impl<C: Chance, L: Log<Event>> Play<'_, C, L> {
    /// Returns how much came of it.
    #[inline]
    pub(super) fn perform(&mut self, run: &mut Run, task: &Task) -> u8 {
        let game = self.game;
        let member = Member(task.seat.0);
        let amount = amount_of(task);
        let target = if task.step.is_targeted { run.target } else { Target::Nothing };
        let state = &mut *self.state;
        match (task.step.deed, target) {
            (Deed::Gain(which), _) => return self.change_supply(target.supplies(which, amount as i8)),
            (Deed::Drain(which), _) => return self.change_supply(which.levels(-(amount as i8))),
            (Deed::Draw, _) => {
                // A new Item may mend older harm before its holder's turn is over.
                state.turn.harmed |= run.is_event() && state.level() > 0;
                return self.draw(member, amount);
            }
            (Deed::Discard, _) => {
                let cards = amount.min(state[member].hand.size());
                self.charge(Bill::of_any(cards), Purpose::Forfeit(member));
                return cards;
            }
            (Deed::Loss(resource, spot), _) => {
                run.tokens = (amount > 0).then_some((resource, spot, 0, amount));
            }
            (Deed::Emergency(spot), _) => {
                let fallback = sites_for(game, state, spot).next().is_none();
                self.ask_site(Token::Emergency, if fallback { Spot::Hub } else { spot });
            }
            (Deed::Shutdown, _) => return self.shut_down().into(),
            (Deed::Ration(which), _) => {
                let more = target.supplies(which, 1);
                state.rationed = Levels::of(|resource| state.rationed[resource] | more[resource]);
            }
            // It had no target, or an earlier step has taken that away.
            (deed, _) if !is_target(game, state, deed, target) => return 0,
            (Deed::Actions, _) => state.turn.actions = (state.turn.actions + amount).min(MAX_ACTIONS),
            (Deed::Discount, _) => state.turn.discount = state.turn.discount.saturating_add(amount),
            (Deed::Relay, _) => state.turn.relays = state.turn.relays.saturating_add(amount),
            (Deed::Cancel, _) => self.cancel(),
            (Deed::Forecast, _) => return self.forecast(run, amount.min(MAX_FORESEEN as u8)),
            (_, Target::Issue(member, issue)) => self.cure(member, issue),
            (_, Target::Token(site, token)) => self.repair(run.user, site, token),
            (_, Target::Pawn(member, site)) => self.move_pawn(member, site),
            (_, Target::Discarded(card)) => {
                state.discard.remove(card);
                self.receive(member, card);
                self.log.announce(|| Event::Salvaged { member, card: game.cards.player.id(card) });
            }
            (_, Target::Nothing | Target::Supply(_)) => {}
        }
        amount
    }

    /// Ruling 27. Returns whether the module went off.
    fn shut_down(&mut self) -> bool {
        let state = &mut *self.state;
        let site = state.base.newest();
        let change = state
            .switching(site, &self.game.cards)
            .filter(|&change| !state.base[site].off && state.allows(change));
        let Some(change) = change else { return false };
        state.base.switch(site);
        self.log.announce(|| Event::ShutDown { site });
        self.change_production(change);
        true
    }

    fn cancel(&mut self) {
        let Step::Event(card) = self.state.step else { return };
        self.state.events.discard.add(card);
        self.log.announce(|| Event::Cancelled { card: self.game.cards.events.id(card) });
        self.enter_step(Step::Aftermath { level: self.state.level() });
    }

    fn forecast(&mut self, run: &mut Run, count: u8) -> u8 {
        let game = self.game;
        let events = &mut self.state.events;
        let count = events.foresee(count, game, self.chance);
        let seen = events.foreseen[..count.into()].iter();
        self.log
            .announce(|| Event::Foresaw { cards: seen.map(|&card| game.cards.events.id(card)).collect() });
        self.reach = Reach::Final;
        run.foreseen = run.foreseen.max(count);
        count
    }

    pub(super) fn order(&mut self, event: Card) {
        let Pending::Order { member, placed, count } = self.state.pending else { return };
        let unplaced = &mut self.state.events.foreseen[placed.into()..count.into()];
        let chosen = unplaced.iter().position(|&card| card == event).unwrap_or_default();
        unplaced[..=chosen].rotate_right(1);
        self.ask_order(member, placed + 1, count);
    }

    pub(super) fn ask_order(&mut self, member: Member, placed: u8, count: u8) {
        let unplaced = &self.state.events.foreseen[placed.into()..count.into()];
        let has_choice = unplaced.windows(2).any(|pair| pair[0] != pair[1]);
        self.state.pending =
            if has_choice { Pending::Order { member, placed, count } } else { Pending::Nothing };
    }
}
