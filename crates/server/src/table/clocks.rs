//! When things fall due at a table. It all follows from the times of entries, so a restart changes nothing.

use std::collections::BTreeMap;

use tablenaut_core::{Reach, Seat, Seats, Timer};

use crate::journal::Time;
use crate::wire::Pace;

/// The same whatever the hand, so that the wait gives nothing away.
const AUTO_PASS_DELAY: Time = 4000;

#[derive(Default)]
pub(super) struct Clocks {
    running: Option<u32>,
    /// By timer id: the running one, and those to which an undo could return.
    deadlines: BTreeMap<u32, Time>,
    /// The seats that could let a response window go by.
    responders: Seats,
    window_opened: Time,
    /// When spectators were last told of an event.
    last_news: Time,
}

impl Clocks {
    pub(super) fn follow_timer(&mut self, timer: Option<Timer>, mover: Option<Seat>, reach: Reach, at: Time) {
        self.running = timer.map(|timer| timer.id);
        if reach == Reach::Final {
            // Without a mover, the countdown has run out.
            self.deadlines.retain(|&id, _| mover.is_some() && self.running == Some(id));
        }
        if let Some(Timer { id, seconds, .. }) = timer {
            self.deadlines.entry(id).or_insert(at + Time::from(seconds) * 1000);
        }
    }

    /// Answers only shrink a window. If any seat is asked anew, there is something new for all to answer.
    pub(super) fn follow_window(&mut self, responders: Seats, mover: Option<Seat>, reach: Reach, at: Time) {
        let unanswered = mover.map_or(Seats::NONE, |seat| self.responders.without(seat));
        if reach != Reach::Private && !responders.except(unanswered).is_empty() {
            self.window_opened = at;
        }
        self.responders = responders;
    }

    pub(super) fn note_news(&mut self, at: Time) {
        self.last_news = at;
    }

    pub(super) fn deadline(&self) -> Option<Time> {
        self.deadlines.get(&self.running?).copied()
    }

    pub(super) fn auto_pass_at(&self, seat: Seat) -> Option<Time> {
        self.responders.has(seat).then_some(self.window_opened + AUTO_PASS_DELAY)
    }

    pub(super) fn bots_rest_until(&self, pace: Pace) -> Time {
        match pace {
            Pace::Instant => 0,
            Pace::Fast => self.last_news + 250,
            Pace::Normal => self.last_news + 700,
            Pace::Slow => self.last_news + 1500,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const MOVER: Option<Seat> = Some(Seat(0));

    fn timer(id: u32) -> Option<Timer> {
        Some(Timer { id, seconds: 120, seat: Seat(0) })
    }

    fn seats(numbers: &[u8]) -> Seats {
        numbers.iter().copied().map(Seat).collect()
    }

    #[test]
    fn an_undo_buys_no_time() {
        let mut clocks = Clocks::default();
        clocks.follow_timer(timer(1), None, Reach::Final, 1000);
        clocks.follow_timer(None, MOVER, Reach::Public, 2000);
        assert_eq!(clocks.deadline(), None);
        clocks.follow_timer(timer(1), MOVER, Reach::Public, 3000);
        assert_eq!(clocks.deadline(), Some(121_000));
    }

    #[test]
    fn a_countdown_outlasts_final_moves_until_its_id_changes() {
        let mut clocks = Clocks::default();
        clocks.follow_timer(timer(1), None, Reach::Final, 1000);
        clocks.follow_timer(timer(1), MOVER, Reach::Final, 2000);
        assert_eq!(clocks.deadline(), Some(121_000));
        clocks.follow_timer(timer(2), MOVER, Reach::Final, 3000);
        assert_eq!(clocks.deadline(), Some(123_000));
    }

    #[test]
    fn a_rivals_pass_keeps_the_window_and_a_rivals_answer_opens_a_new_one() {
        let mut clocks = Clocks::default();
        clocks.follow_window(seats(&[1, 2, 3]), MOVER, Reach::Final, 1000);
        clocks.follow_window(seats(&[2, 3]), Some(Seat(1)), Reach::Public, 2000);
        assert_eq!((clocks.auto_pass_at(Seat(1)), clocks.auto_pass_at(Seat(3))), (None, Some(5000)));
        clocks.follow_window(seats(&[0, 1, 3]), Some(Seat(2)), Reach::Final, 3000);
        assert_eq!(clocks.auto_pass_at(Seat(3)), Some(7000));
    }

    #[test]
    fn bots_rest_from_the_last_news() {
        let mut clocks = Clocks::default();
        clocks.note_news(1000);
        let paces = [Pace::Instant, Pace::Fast, Pace::Normal, Pace::Slow];
        assert_eq!(paces.map(|pace| clocks.bots_rest_until(pace)), [0, 1250, 1700, 2500]);
    }
}
