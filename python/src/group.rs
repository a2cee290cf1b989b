//! The few games of a batch that one thread steps in a row.

use tablenaut_bots::Bot;
use tablenaut_core::{Observation, Seat};

use crate::arrays::{Rows, Widths};
use crate::game::{Game, let_bots_play};
use crate::guard::Stop;
use crate::play::Play;

/// So many deals in a row may end before a seat without a bot is asked.
pub(crate) const MOST_SKIPPED: usize = 1000;

/// What all games of a batch share.
pub(crate) struct Table {
    pub(crate) game: Game,
    pub(crate) bots: Vec<Option<Bot>>,
    /// What a point is worth, beside 1 for a win.
    pub(crate) point: f32,
    pub(crate) widths: Widths,
    /// If a finished game gives way to the next, by how much their numbers differ.
    pub(crate) stride: Option<u64>,
}

/// What is to become of one game.
#[derive(Clone, Copy)]
pub(crate) enum Order {
    /// Nothing, and its rows are not written.
    Skip,
    /// It stays as it is, and pays nothing.
    Rest,
    Play(usize),
    /// With a seed and a game's number. The rows that tell how the last game ended are not written.
    Deal([u64; 2]),
}

struct Slot {
    play: Box<dyn Play>,
    deal: [u64; 2],
}

#[derive(Default)]
pub(crate) struct Group {
    /// `None` before its first deal.
    slots: Vec<Option<Slot>>,
    /// The legal actions of all its games. They lie together, since the caller's thread reads them at each step.
    legal: Vec<u32>,
    /// Where each game's end.
    ends: Vec<u32>,
}

impl Group {
    pub(crate) fn play(&self, place: usize) -> Option<&dyn Play> {
        Some(&*self.slots.get(place)?.as_ref()?.play)
    }

    /// By game. There are none for one that is over, or was never dealt.
    pub(crate) fn legal(&self) -> impl Iterator<Item = &[u32]> {
        let starts = [&0].into_iter().chain(&self.ends);
        starts.zip(&self.ends).map(|(&start, &end)| &self.legal[start as usize..end as usize])
    }

    pub(crate) fn carry_out(
        &mut self,
        table: &Table,
        orders: &[Order],
        mut rows: Rows,
        seen: &mut Observation,
        stop: &Stop,
    ) {
        self.slots.resize_with(orders.len(), || None);
        self.legal.clear();
        self.ends.clear();
        for (slot, &order) in self.slots.iter_mut().zip(orders) {
            let mut row = rows.take(1, table.widths);
            if let Order::Deal(deal) = order {
                *slot = Some(table.start(deal, stop));
            }
            if let Some(slot) = slot {
                table.advance(slot, order, &mut row, stop);
                let start = self.legal.len();
                slot.play.list_legal(&mut self.legal);
                if !matches!(order, Order::Skip) {
                    table.show(&*slot.play, &self.legal[start..], row, seen);
                }
            }
            self.ends.push(self.legal.len() as u32);
        }
    }
}

impl Table {
    fn start(&self, deal: [u64; 2], stop: &Stop) -> Slot {
        let mut play = self.game.rules.clone().start(deal[0], deal[1]);
        let_bots_play(&mut *play, &self.bots, stop);
        Slot { play, deal }
    }

    fn advance(&self, slot: &mut Slot, order: Order, row: &mut Rows, stop: &Stop) {
        if let Order::Rest | Order::Play(_) = order {
            row.rewards.fill(0.0);
            row.done[0] = 0;
            row.unfinished[0] = 0;
        }
        if let Order::Play(action) = order {
            self.step(&mut *slot.play, action, row, stop);
        }
        let Some(stride) = self.stride else { return };
        for _ in 0..MOST_SKIPPED {
            if slot.play.seat().is_some() {
                return;
            }
            *slot = self.start([slot.deal[0], slot.deal[1].wrapping_add(stride)], stop);
        }
    }

    fn step(&self, play: &mut dyn Play, action: usize, row: &mut Rows, stop: &Stop) {
        let count_points = |play: &dyn Play, rewards: &mut [f32], each: f32| {
            let scored = (0..).map(Seat).zip(rewards).filter(|_| each != 0.0);
            scored.for_each(|(seat, reward)| *reward += each * play.score(seat) as f32);
        };
        count_points(play, row.rewards, -self.point);
        play.act(action);
        let_bots_play(play, &self.bots, stop);
        count_points(play, row.rewards, self.point);
        if let Some(outcome) = play.seat().is_none().then(|| play.outcome()).flatten() {
            (0..).map(Seat).zip(&mut *row.rewards).for_each(|(seat, reward)| *reward += play.reward(seat));
            row.done[0] = 1;
            row.unfinished[0] = outcome.unfinished.into();
        }
    }

    /// A finished game is shown to the first seat without a bot, with an empty mask.
    fn show(&self, play: &dyn Play, legal: &[u32], mut row: Rows, seen: &mut Observation) {
        let first_free = || Seat(self.bots.iter().position(Option::is_none).unwrap_or(0) as u8);
        let seat = play.seat().unwrap_or_else(first_free);
        row.seats[0] = seat.0.into();
        row.masks.fill(0);
        legal.iter().for_each(|&action| row.masks[action as usize] = 1);
        seen.clear();
        play.observe(seat, seen);
        row.set_observation(seen);
    }
}
