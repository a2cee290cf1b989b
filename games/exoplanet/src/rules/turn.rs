//! The game sequence: each turn has actions, the resource update and an Event.

use tablenaut_core::{Chance, Log, Reach, Seat, Seats};

use super::any_time::waits_for;
use super::crew::Member;
use super::events::Event;
use super::game_end::is_last_call;
use super::moves::{Move, Target};
use super::play::Play;
use super::run::{Origin, Run};
use super::state::{Step, Turn};
use crate::pack::Trigger;

impl<C: Chance, L: Log<Event>> Play<'_, C, L> {
    #[inline]
    pub(crate) fn make(&mut self, seat: Seat, mv: Move) -> Reach {
        // After any answer the hands are checked again, since more than one may be over its limit.
        self.hands_to_check = self.state.is_asking();
        let is_reply = self.hands_to_check
            && !matches!(mv, Move::Pick(_))
            && seat != self.game.seat_of(self.state.current);
        if is_reply && self.game.variants.undo_past_replies {
            self.reach = Reach::Reply;
        }
        match mv {
            Move::Draw => {
                self.spend(1);
                self.draw(self.state.current, 1);
            }
            Move::Give(card, to) => self.propose(card, self.state.current, to),
            Move::Take(card, from) => self.propose(card, from, self.state.current),
            Move::Accept | Move::Decline => self.answer(mv == Move::Accept),
            Move::Deploy(card, side) => self.begin_deploying(card, side),
            Move::Walk(site) => {
                self.spend(1 + self.state.actor().health.slow);
                self.move_pawn(self.state.current, site);
            }
            Move::Generate(resource, card) => self.generate(resource, card),
            Move::Repair(token) => {
                self.spend(1);
                self.repair(self.state.current, self.state.actor().at, token);
            }
            Move::Switch { on } => self.switch(on),
            Move::Recover(issue) => self.begin_recovering(issue),
            Move::Ability(target) => self.use_ability(target),
            Move::Use(card, target) => self.use_card(seat, card, target),
            Move::End => {
                self.enter_step(Step::Update);
                if !is_last_call(self.game, self.state) {
                    self.state.passed = Seats::only(seat);
                }
            }
            Move::Pass => self.state.passed.add(seat),
            Move::Discard(card) => self.give_up(card),
            Move::Place(site) => self.place_pending(site),
            Move::Order(event) => self.order(event),
            Move::Pick(character) => self.pick(character),
            Move::Choose(option) => self.choose(option - 1),
        }
        self.go_on();
        self.reach
    }

    /// Plays on until somebody has a choice.
    #[inline]
    pub(super) fn go_on(&mut self) {
        // Most moves leave nothing to carry out.
        if self.state.run.is_some() || self.state.step != Step::Actions || self.hands_to_check {
            self.carry_out();
        } else if !self.state.is_asking() {
            self.reshuffle();
        }
    }

    fn carry_out(&mut self) {
        while !self.state.is_asking() {
            if let Some(run) = self.state.run {
                self.advance(run);
                continue;
            }
            self.reshuffle();
            match self.state.step {
                Step::Over(_) => return,
                _ if self.hands_to_check => self.check_hands(),
                Step::Actions => return,
                step => {
                    self.state.waiting = waits_for(self.game, self.state);
                    match step {
                        _ if !self.state.waiting.is_empty() => return,
                        Step::Update => self.update(),
                        Step::Event(card) => {
                            self.enter_step(Step::Resolving(card));
                            self.advance(Run::new(Origin::Event(card), self.state.current, Target::Nothing));
                        }
                        _ => {
                            self.begin_turn(self.game.after(self.state.current));
                            self.trigger(Trigger::TurnStart);
                        }
                    }
                }
            }
        }
    }

    pub(super) fn begin_turn(&mut self, member: Member) {
        let actions = self.state.actions_for(member, self.game);
        self.enter_step(Step::Actions);
        let state = &mut *self.state;
        let number = state.turn.number + 1;
        state.current = member;
        state.turn = Turn { number, actions, ..Turn::default() };
        self.log.announce(|| Event::Turn { member, number, actions });
    }
}
