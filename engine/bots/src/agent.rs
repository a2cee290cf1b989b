//! What a seat's bot remembers from move to move.

use tablenaut_core::Dice;

use crate::budget::Meter;
use crate::search::{Foresight, Search};
use crate::{Bot, Budget, Situation, Strategy, Work, ismcts};

/// The part of what is left of a turn's budget that one tree search takes.
const TREE_SHARE: f32 = 0.35;

/// What a seat's bot has planned, and how much of this turn's budget it has left.
#[derive(Clone, Debug)]
pub struct Agent<M> {
    line: Vec<M>,
    /// How many moves the seat had made when it found the line.
    found_after: usize,
    turn: Option<u32>,
    left: f32,
    /// Whether an apprentice searches in this turn.
    is_alert: bool,
    work: Work,
}

impl<M> Default for Agent<M> {
    fn default() -> Self {
        Agent {
            line: Vec::new(),
            found_after: 0,
            turn: None,
            left: 1.0,
            is_alert: true,
            work: Work::default(),
        }
    }
}

impl<M: Copy + Eq> Agent<M> {
    /// What it has done in the turn of its last search.
    pub fn work(&self) -> Work {
        self.work
    }

    /// A legal move, or `None` to pass where acting is optional. `made` counts the seat's moves so far, so a
    /// choice that was never played does not lose the bot its place in its line.
    #[inline]
    pub fn choose<G>(&mut self, bot: Bot, situation: &Situation<G>, made: usize, dice: &mut Dice) -> Option<M>
    where
        G: Strategy<Move = M>,
    {
        match (bot, bot.budget()) {
            _ if situation.choices() == 1 => Some(situation.legal[0]),
            (Bot::Random, _) => situation.legal.get(dice.below(situation.choices())).copied(),
            (_, Some(budget)) => self.think(bot, budget, situation, made, dice),
            (_, None) => situation.game.novice(situation, dice),
        }
    }

    #[inline(never)]
    fn think<G>(
        &mut self,
        bot: Bot,
        budget: Budget,
        situation: &Situation<G>,
        made: usize,
        dice: &mut Dice,
    ) -> Option<M>
    where
        G: Strategy<Move = M>,
    {
        let turn = Some(situation.game.turn(situation.state));
        if turn != self.turn {
            let is_alert = bot != Bot::Apprentice || (dice.below(100) as f32) < 100.0 * G::SEARCH.alertness;
            *self = Agent { turn, is_alert, ..Agent::default() };
        }
        let planned = made.checked_sub(self.found_after).and_then(|place| self.line.get(place));
        if let Some(&mv) = planned.filter(|mv| situation.legal.contains(mv)) {
            return Some(mv);
        }
        let foresight = match bot {
            _ if !self.is_alert => return situation.game.novice(situation, dice),
            Bot::Ismcts(_) => {
                let mut meter = Meter::new(budget);
                meter.stop_at(self.left * TREE_SHARE);
                let mv = ismcts::choose(situation, &mut meter, dice);
                self.spend(&meter);
                return mv;
            }
            Bot::Expert(_) | Bot::Peeker(_) => Foresight::LaterTurns,
            _ => Foresight::OwnLine,
        };
        let seen = Situation { is_face_up: matches!(bot, Bot::Peeker(_)), ..*situation };
        let mut search = Search::new(&seen, budget, dice);
        let found = search.choose(self.left, foresight);
        self.spend(search.meter());
        self.found_after = made;
        self.line = found.clone().unwrap_or_default();
        found.map_or_else(|| situation.game.novice(situation, dice), |line| line.first().copied())
    }

    fn spend(&mut self, meter: &Meter) {
        self.left -= meter.used();
        self.work.decisions += meter.work().decisions;
        self.work.last_planning += meter.work().last_planning;
    }
}
