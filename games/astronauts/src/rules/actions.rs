//! When an action may be played or a construction used, at whom, and whether it would do anything.

use tablenaut_core::{Card, Seat};
use tablenaut_effects::Measure;

use super::effects::Outlook;
use super::game::Position;
use super::gate::{Gate, obstacles_to};
use super::moves::Move;
use super::obstacle::{Obstacle, Obstacles, require};
use super::state::Origin;
use crate::pack::cards::Class;
use crate::pack::effects::{Count, Deed, Task};

impl<'a> Position<'a> {
    #[inline]
    pub(crate) fn is_walled(self, seat: Seat) -> bool {
        self.state[seat].built.has_any(self.cards.walls)
    }

    /// How many cards a Replicate draws. The colony to the right is the one that played before (ruling 30).
    #[inline]
    pub(crate) fn replicated(self) -> u8 {
        let supplies = self.state[self.state.current.previous(self.game.players)].supply_count;
        self.game.numbers.replicate.iter().map(|&tier| u8::from(supplies >= tier)).sum()
    }

    /// Whether a Wall keeps a step from a seat. Ruling 21 leaves it to the table whether it stops a reward's theft.
    #[inline]
    pub(crate) fn is_shielded(self, deed: Deed, seat: Seat, origin: Origin) -> bool {
        let is_reward = deed == Deed::Steal && matches!(origin, Origin::Built { .. });
        seat != self.state.current
            && deed.is_attack()
            && self.is_walled(seat)
            && (!is_reward || self.game.variants.wall_blocks_reward)
    }

    #[inline]
    pub(crate) fn can_pay(self, card: Card) -> Result<(), Obstacle> {
        require(self.colony().supply_count >= self.cards[card].power.cost, Obstacle::Cost)
    }

    /// Whether a card may be aimed at a rival.
    #[inline]
    pub(crate) fn can_hit(self, card: Card, victim: Seat) -> Result<(), Obstacle> {
        (self.obstacles_at(victim) & self.gate(card).bars).verdict()
    }

    /// The steps of a card that is yet to be played or used, after its cost.
    #[inline]
    pub(crate) fn preview(
        self,
        card: Card,
        aimed: Option<Seat>,
        option: u8,
        drew_other: bool,
    ) -> impl Iterator<Item = Task<'a>> {
        let design = &self.cards[card];
        let unspent = (design.class == Class::Action, design.power.cost);
        let mut tasks =
            design.effect.main.preview(Outlook { position: self, aimed, drew_other, unspent }, option);
        if design.power.cost > 0 {
            tasks.next();
        }
        tasks
    }

    /// Whether some step of a card would do something. If none would, the first gives the reason.
    #[inline(never)]
    pub(crate) fn would_work(self, card: Card, aim: Option<Seat>) -> Result<(), Obstacle> {
        let design = &self.cards[card];
        let mut first = None;
        for option in design.effect.main.ways() {
            for Task { step, seat, amount } in self.preview(card, aim, option, false) {
                let verdict = match amount {
                    0 if step.per == Some(Measure::Of(Count::Tiers)) => Err(Obstacle::PoorNeighbour),
                    0 => Err(Obstacle::NothingCounted),
                    _ => self.would_do(step.deed, seat, design.power.cost),
                };
                match verdict {
                    Ok(()) => return Ok(()),
                    Err(obstacle) => first = first.or(Some(obstacle)),
                }
            }
        }
        Err(first.unwrap_or(Obstacle::Unmet))
    }

    fn would_do(self, deed: Deed, seat: Seat, cost: u8) -> Result<(), Obstacle> {
        let standing = self.obstacles(cost) | self.obstacles_at(seat);
        (standing & obstacles_to(deed, cost, &self.game.variants)).verdict()
    }

    /// Why a legal move would do nothing but spend its card and its cost, if that is so.
    #[inline]
    pub(crate) fn idleness(self, mv: Move) -> Option<Obstacle> {
        match mv {
            Move::Play(card, aim) | Move::Use(card, aim) => self.would_work(card, aim).err(),
            Move::Draw => require(self.can_draw(0), Obstacle::NothingToDraw).err(),
            _ => None,
        }
    }

    /// The actions of the hand, if the turn has one left.
    #[inline]
    pub(super) fn each_action(self, mut found: impl FnMut(Card)) {
        if self.left().actions > 0 {
            for card in self.cards.distinct(self.hand().only(self.cards.playable)) {
                found(card);
            }
        }
    }

    /// The constructions that have a use left this turn.
    #[inline]
    pub(super) fn each_construction(self, found: impl FnMut(Card)) {
        let built = self.colony().built;
        if built.has_any(self.cards.usable) {
            self.cards
                .distinct(built.only(self.cards.usable))
                .filter(|&card| self.is_ready(card))
                .for_each(found);
        }
    }

    /// Whether a copy of a construction has not been used this turn.
    #[inline]
    pub(crate) fn is_ready(self, card: Card) -> bool {
        self.colony().built.count(card) > self.state.done.used.count(card)
    }

    /// Where a card can be aimed, even to no effect.
    #[inline]
    pub(super) fn each_aim(self, card: Card, mut offer: impl FnMut(Option<Seat>)) {
        match (self.can_pay(card), self.cards[card].aim) {
            (Ok(()), Some(_)) => self
                .rivals()
                .iter()
                .filter(|&rival| self.can_hit(card, rival).is_ok())
                .map(Some)
                .for_each(offer),
            (Ok(()), None) => offer(None),
            (Err(_), _) => {}
        }
    }

    #[inline(always)]
    pub(super) fn each_useful_aim(self, card: Card, mut offer: impl FnMut(Option<Seat>)) {
        let gate = self.gate(card);
        if self.colony().supply_count < gate.cost {
            return;
        }
        let mut try_aim = |aim, standing: Obstacles| {
            let works = !standing.meets(gate.opening | gate.bars)
                || !gate.is_decisive && !standing.meets(gate.bars) && self.would_work(card, aim).is_ok();
            if works {
                offer(aim);
            }
        };
        let common = self.obstacles(0);
        if gate.is_aimed {
            for rival in self.rivals().iter() {
                try_aim(Some(rival), common | self.obstacles_at(rival));
            }
        } else {
            try_aim(None, common);
        }
    }

    #[inline]
    fn gate(self, card: Card) -> Gate {
        self.game.gates[self.cards.kinds.index(card)]
    }

    /// Whether the current player holds a Demolish, and may still play it this turn.
    pub(crate) fn could_demolish(self) -> bool {
        let is_demolish = |card| self.cards[card].effect.steps().any(|step| step.deed == Deed::Demolish);
        self.left().actions > 0 && self.cards.each(self.hand().only(self.cards.playable)).any(is_demolish)
    }
}
