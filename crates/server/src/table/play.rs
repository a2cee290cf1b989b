//! Moves at a table: by people, by bots, and by the clock.

use serde_json::value::{RawValue, to_raw_value};
use tablenaut_bots::Turn;
use tablenaut_catalog::Thought;
use tablenaut_core::{Audience, Reach, Refusal, Seat, Step, TIME_UP, Told};

use super::history::{Act, Decision};
use super::{Occupant, Table};
use crate::error::Result;
use crate::journal::{Change, Time};
use crate::wire::{ApiError, ErrorCode, Explanation, TableEvent};

impl Table {
    pub(crate) fn play(&mut self, seat: Seat, text: String, quoted: u64, now: Time) -> Result<()> {
        if self.is_new(seat, quoted, &Act::Move(text.clone()))? {
            let (step, reach) = self.game.play(seat, &text)?;
            // The client's own spelling is kept, because a resend will have it too.
            self.note_step(Step { text, ..step }, reach, Some(quoted), now);
        }
        Ok(())
    }

    pub(crate) fn undo(&mut self, seat: Seat, quoted: u64, now: Time) -> Result<()> {
        if self.is_new(seat, quoted, &Act::Undo)? {
            self.take_back(seat, quoted, now)?;
        }
        Ok(())
    }

    pub(crate) fn explain(&self, seat: Seat, text: &str) -> Result<Explanation> {
        self.require_start()?;
        let message = self.game.check(seat, text).err().map(|refusal| refusal.0);
        Ok(Explanation { legal: message.is_none(), message })
    }

    fn require_start(&self) -> Result<()> {
        let waiting = || ErrorCode::NotStarted.because("Play starts when every seat is taken.");
        self.started().then_some(()).ok_or_else(waiting)
    }

    /// False for the resend of a request that was accepted; an error for one that comes too late or early.
    fn is_new(&self, seat: Seat, quoted: u64, act: &Act) -> Result<bool> {
        self.require_start()?;
        if self.history.has_accepted(seat, quoted, act) {
            return Ok(false);
        }
        self.history.require_fresh(seat, quoted).map(|()| true)
    }

    /// When the server next acts by itself, for a time limit or a standing auto-pass.
    pub(crate) fn alarm(&self) -> Option<Time> {
        let passes = self.auto_passers().iter().filter_map(|seat| self.clocks.auto_pass_at(seat));
        passes.chain(self.clocks.deadline()).min()
    }

    /// Does what [`Table::alarm`] was set for, if its time has come.
    pub(crate) fn ring(&mut self, now: Time) -> Result<()> {
        let has_come = |time: Option<Time>| time.is_some_and(|time| time <= now);
        let passer = self.auto_passers().iter().find(|&seat| has_come(self.clocks.auto_pass_at(seat)));
        let played = match passer.and_then(|seat| Some((seat, self.game.pass(seat)?))) {
            Some((seat, pass)) => self.game.play(seat, &pass),
            None if has_come(self.clocks.deadline()) => self.game.expire(),
            None => return Ok(()),
        };
        let (step, reach) = played.map_err(|refusal| self.broken(refusal))?;
        self.note_step(step, reach, None, now);
        Ok(())
    }

    /// The bot to ask next, and the end of its pause.
    pub(crate) fn next_bot(&self, turn: &mut Turn) -> Option<(Seat, Time)> {
        Some((turn.next(self.due(), self.people())?, self.clocks.bots_rest_until(self.pace)))
    }

    /// `None` for a seat that no bot plays.
    pub(crate) fn think(&self, seat: Seat) -> Option<Thought> {
        let Occupant::Bot { bot, .. } = self.occupants[seat.index()] else { return None };
        Some(self.game.think(seat, bot))
    }

    /// Plays a bot's choice, where `None` passes. Returns how far it reached, if a move was made.
    pub(crate) fn play_bot(
        &mut self,
        seat: Seat,
        choice: Option<String>,
        now: Time,
    ) -> Result<Option<Reach>> {
        let (step, reach) = match choice.and_then(|text| self.game.play(seat, &text).ok()) {
            Some(played) => played,
            None if !self.due().must.has(seat) => return Ok(None),
            None => {
                // People wait for this seat, so a poor move is better than none.
                tracing::error!("table {}: the bot in seat {seat} found no move", self.id);
                let names: Vec<_> = self.players().into_iter().map(|player| player.name).collect();
                let first = self.game.legal(seat, &names).into_iter().next().map(|legal| legal.text);
                self.game.play(seat, &first.unwrap_or_default()).map_err(|refusal| self.broken(refusal))?
            }
        };
        self.note_step(step, reach, None, now);
        Ok(Some(reach))
    }

    /// Grows whenever something happens that this seat can see.
    pub(crate) fn step(&self, seat: Seat) -> u64 {
        self.history.step(Some(seat))
    }

    fn broken(&self, refusal: Refusal) -> ApiError {
        ApiError::damaged(format_args!("table {}: the game refused its own move: {refusal}", self.id))
    }

    pub(super) fn begin(&mut self, at: Time) {
        self.follow(None, Reach::Final, at);
    }

    /// Takes note of a step that the game has just played.
    pub(super) fn note_step(&mut self, step: Step, reach: Reach, quoted: Option<u64>, at: Time) {
        let mover = (step.text != TIME_UP).then_some(step.seat);
        if let Some(quoted) = quoted {
            self.history.accept(step.seat, quoted, Act::Move(step.text.clone()));
        }
        self.history.advance(mover, reach);
        self.follow(mover, reach, at);
        self.write(Change::Played { step, quoted }, at);
    }

    pub(super) fn take_back(&mut self, seat: Seat, quoted: u64, at: Time) -> Result<(), Refusal> {
        let reach = self.game.undo(seat)?;
        if reach != Reach::Private {
            let event = to_raw_value(&TableEvent::Undid { seat }).expect("an event is plain JSON");
            self.tell(Told { to: Audience::EVERYONE, event }, at);
        }
        self.history.accept(seat, quoted, Act::Undo);
        self.history.advance(Some(seat), reach);
        self.follow(Some(seat), reach, at);
        self.write(Change::Undid { seat, quoted }, at);
        Ok(())
    }

    /// Brings logs, decisions and clocks up to the game. There is no mover at the start, or when time is up.
    fn follow(&mut self, mover: Option<Seat>, reach: Reach, at: Time) {
        for told in self.game.take_events() {
            self.tell(told, at);
        }
        let due = self.game.due();
        for seat in self.people().iter().filter(|&seat| reach != Reach::Private || mover == Some(seat)) {
            let decision = Decision {
                legal: self.game.legal_indices(seat),
                must: due.must.has(seat),
                window: due.window,
            };
            self.history.face(seat, decision);
        }
        let responders = due.must.iter().chain(due.may.iter()).filter(|&seat| self.game.pass(seat).is_some());
        self.clocks.follow_windows(responders.collect(), mover, at);
        self.clocks.follow_timer(self.game.timer(), mover, reach, at);
    }

    fn tell(&mut self, told: Told<Box<RawValue>>, at: Time) {
        if told.to.includes(None) {
            self.clocks.note_news(at);
        }
        self.history.tell(told);
    }
}
