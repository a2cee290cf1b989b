//! Why a move is refused, in a player's words, from what that player knows.

use tablenaut_core::words::{count, list};
use tablenaut_core::{Bag, Card, Check, Name, Seat, require};

use crate::pack::effects::Deed;
use crate::pack::power::Gist;
use crate::rules::{Job, Move, Obstacle, Position, Stage, Step};

pub(crate) fn check(position: Position, seat: Seat, mv: Move) -> Check {
    let rule = if seat == position.state.current {
        "A rival must answer your card first."
    } else {
        "It is not your turn."
    };
    require(seat == position.state.actor(), rule)?;
    let mut listed = false;
    position.each_move(|legal| listed |= legal == mv);
    position.each_idle_move(|legal| listed |= legal == mv);
    match position.state.stage {
        Stage::Free => position.check_free(mv),
        Stage::Busy(job) => require(listed, position.demand(job, mv)),
        Stage::Trim => require(listed, position.overflow_rule()),
        Stage::Over { .. } => Err("The game is over.".into()),
    }
}

impl<'a> Position<'a> {
    fn name(self, card: Card) -> &'a Name {
        &self.cards[card].name
    }

    fn holds(self, card: Card) -> Check {
        require!(self.loose_cards().has(card), "You hold no {}.", self.name(card))
    }

    /// What a player should know before making a legal move that would do nothing.
    pub(crate) fn caveat(self, mv: Move) -> Option<String> {
        let obstacle = self.idleness(mv)?;
        let card = match (mv, self.state.stage) {
            (Move::Play(card, _) | Move::Use(card, _), _) | (_, Stage::Busy(Job { card, .. })) => card,
            _ => return None,
        };
        Some(format!("This will do nothing. {}", self.reason(obstacle, card, None)))
    }

    fn check_free(self, mv: Move) -> Check {
        let Position { game, cards, state } = self;
        let left = self.left();
        let per_turn = |left: u8, limit: u8, verb: &str, noun: &str| {
            require!(left > 0, "You can {verb} only {} a turn.", count(limit.into(), noun))
        };
        match mv {
            Move::Take(card) => {
                per_turn(left.takes, game.numbers.takes, "take", "draft card")?;
                require!(state.draft.has(card), "The draft has no {}.", self.name(card))
            }
            Move::Sell(card) => {
                self.holds(card)?;
                require(cards.sellable.has(card), "Only a card with a $ can be sold.")?;
                per_turn(left.sales, game.numbers.sales, "sell", "card")
            }
            Move::Play(card, aim) => {
                let name = self.name(card);
                require!(card != cards.populate, "{name} is not played: a vacant Base activates it.")?;
                require!(cards.playable.has(card), "{name} is not an action card.")?;
                self.holds(card).and(per_turn(left.actions, state.done.actions, "play", "action card"))?;
                self.check_effect(card, aim)
            }
            Move::Use(card, aim) => self.check_use(card).and_then(|()| self.check_effect(card, aim)),
            Move::Build(card, bot) => {
                require!(cards.blueprints.has(card), "{} is not a blueprint.", self.name(card))?;
                self.holds(card).and(per_turn(left.builds, state.done.builds, "build", "construction"))?;
                if let Some(bot) = bot {
                    require!(cards.bots.has(bot), "{} does not help with building.", self.name(bot))?;
                    self.stands(bot)?;
                }
                self.can_build(card, bot).map_err(|obstacle| self.reason(obstacle, card, bot))
            }
            Move::Activate => {
                self.holds(cards.populate)?;
                let name = self.name(cards.populate);
                require!(self.colony().vacant.is_some(), "{name} needs a Base of yours that has none on it.")
            }
            Move::End => self.check_caps(),
            Move::Discard(card) => {
                let over = self.over_cap(state.current).has(card);
                self.holds(card).and(require(over, "You discard only what is over a limit."))?;
                let rule = "A card over its limit must be sold while you have a sale left.";
                require(!self.must_sell(card), rule)
            }
            Move::Draw => Err("There is no free draw: sell a card, or take one from the draft.".into()),
            _ => Err("No card asks for that choice now.".into()),
        }
    }

    fn stands(self, card: Card) -> Check {
        require!(self.colony().built.has(card), "You have not built {}.", self.name(card))
    }

    fn check_use(self, card: Card) -> Check {
        let name = self.name(card);
        self.stands(card)?;
        match self.cards[card].power.effect {
            _ if self.cards.usable.has(card) => require!(self.is_ready(card), "{name} works once a turn."),
            Gist::Base => Err(format!("{name} is used by activating {}.", self.name(self.cards.populate))),
            Gist::Wall => Err(format!("{name} protects you by itself.")),
            Gist::SkipSlot => Err(format!("{name} is used as you build.")),
            _ => Err(format!("{name} works by itself.")),
        }
    }

    fn check_effect(self, card: Card, aim: Option<Seat>) -> Check {
        let name = self.name(card);
        let reason = |obstacle| self.reason(obstacle, card, None);
        self.can_pay(card).map_err(reason)?;
        if self.cards[card].aim.is_none() {
            require!(aim.is_none(), "{name} is not aimed at anybody.")?;
        } else {
            let victim = aim.filter(|&victim| self.rivals().has(victim));
            let victim = victim.ok_or_else(|| format!("{name} must be aimed at a rival."))?;
            self.can_hit(card, victim).map_err(reason)?;
        }
        if self.game.variants.idle_moves { Ok(()) } else { self.would_work(card, aim).map_err(reason) }
    }

    fn check_caps(self) -> Check {
        let numbers = &self.game.numbers;
        let Some(card) = self.cards.first(self.over_cap(self.state.current)) else { return Ok(()) };
        let (limit, counting) = if card == self.cards.populate {
            (numbers.populate_limit, "activated")
        } else {
            (numbers.base_limit, "built")
        };
        let verb = if self.must_sell(card) { "Sell" } else { "Discard" };
        let most = count(limit.into(), &format!("{} card", self.name(card)));
        Err(format!("You may have only {most}, counting {counting} ones. {verb} the rest to end your turn."))
    }

    fn overflow_rule(self) -> String {
        let numbers = &self.game.numbers;
        if self.overflow().is_some_and(|overflow| overflow.in_hand) {
            format!("Your turn is ending: discard from your hand down to {}.", numbers.hand_limit)
        } else {
            format!("Your turn is ending: discard your supplies down to {}.", numbers.supply_limit)
        }
    }

    fn reason(self, obstacle: Obstacle, card: Card, bot: Option<Card>) -> String {
        let name = self.name(card);
        let populate = self.name(self.cards.populate);
        let numbers = &self.game.numbers;
        match obstacle {
            Obstacle::Cost => {
                format!("{name} costs {} of your own.", count(self.cards[card].power.cost.into(), "supply"))
            }
            Obstacle::NothingToDraw | Obstacle::NothingToRefresh => "There is no card left to draw.".into(),
            Obstacle::EmptyDraft => "The draft is empty.".into(),
            Obstacle::PoorNeighbour => {
                let least = count(numbers.replicate[0].into(), "supply");
                format!("{name} needs at least {least} in the colony to your right.")
            }
            Obstacle::NothingCounted => format!("{name} finds nothing to count."),
            Obstacle::Unmet => format!("The condition of {name} is not met."),
            Obstacle::NothingToRecycle => format!("The scrapyard holds no blueprint, supply or {populate}."),
            Obstacle::NoSupplyOnTop => format!("{name} needs a supply on top of the scrapyard."),
            Obstacle::Walled => format!("A Wall protects that colony from {name}."),
            Obstacle::NoSupplies => "That colony has no supplies.".into(),
            Obstacle::NoneOfTheTop => "That colony has none of the supply on top of the scrapyard.".into(),
            Obstacle::EmptyHand => "That player's hand is empty.".into(),
            Obstacle::NothingBuilt => "That colony has no construction.".into(),
            Obstacle::RaidedLastTurn => format!("{name} cannot hit the same rival two turns in a row."),
            Obstacle::VacantBase => format!("Activate {populate} on your Base before you build another."),
            Obstacle::AllBasesStand => {
                format!("You may have only {}.", count(numbers.base_limit.into(), "Base"))
            }
            Obstacle::NoSuchSlot => format!("{name} does not have the slot that would be skipped."),
            Obstacle::Unaffordable => match bot.is_none().then(|| self.idle_helper(card)).flatten() {
                Some(helper) => {
                    format!("{} {}", self.saving(card, helper), self.shortfall(card, Some(helper)))
                }
                None => self.shortfall(card, bot),
            },
        }
    }

    /// A Bot that would bring the blueprint nearer, though not within reach.
    fn idle_helper(self, blueprint: Card) -> Option<Card> {
        let lacks = |bot| self.cards.minus(self.cards.needed(blueprint, bot), self.colony().supplies).len();
        self.builders(self.state.current).flatten().find(|&bot| {
            matches!(self.can_build(blueprint, Some(bot)), Err(Obstacle::Unaffordable))
                && lacks(Some(bot)) < lacks(None)
        })
    }

    fn saving(self, blueprint: Card, bot: Card) -> String {
        let cards = self.cards;
        let skipped = cards.minus(cards.needed(blueprint, None), cards.needed(blueprint, Some(bot)));
        format!("Your {} would skip {}.", self.name(bot), self.amounts(skipped))
    }

    fn amounts(self, supplies: Bag) -> String {
        let amount = |supply| format!("{} {}", supplies.count(supply), self.name(supply));
        list(self.cards.distinct(supplies).map(amount), "and")
    }

    fn shortfall(self, blueprint: Card, bot: Option<Card>) -> String {
        let cards = self.cards;
        let name = self.name(blueprint);
        let lacking = cards.minus(cards.needed(blueprint, bot), self.colony().supplies);
        let wilds = cards.wilds(self.colony().supplies);
        if lacking.len() <= wilds {
            let fee = count(cards.fee(bot).into(), "supply");
            return format!("The Bot's fee is {fee}, on top of the other slots of {name}.");
        }
        let needs = format!("{name} still needs {}.", self.amounts(lacking));
        match cards.wild {
            Some(wild) if wilds > 0 => {
                format!("{needs} Your {} covers only {wilds} of them.", self.name(wild))
            }
            _ => needs,
        }
    }

    /// What a card that is being resolved waits for.
    fn demand(self, job: Job, mv: Move) -> String {
        let name = self.name(job.card);
        let populate = self.name(self.cards.populate);
        let task = match (job.step, mv) {
            (Step::Steal, Move::Steal(victim, _))
                if job.victim.is_none()
                    && self.rivals().has(victim)
                    && self.is_shielded(Deed::Steal, victim, job.origin) =>
            {
                return "A Wall protects that colony from this reward.".into();
            }
            (Step::Reinforce, Move::Draw) => return self.reason(Obstacle::NothingToDraw, job.card, None),
            (Step::Wreck, _) if job.victim.is_some_and(|victim| self.is_walled(victim)) => {
                return format!("While a Wall stands, {name} can hit only the Wall.");
            }
            (Step::Fill, _) => {
                let fillers = self.cards.distinct(self.pool(job)).map(|card| self.name(card));
                &format!("pay for its next slot with {}", list(fillers, "or"))
            }
            (Step::Cost | Step::Sacrifice, _) => "sacrifice one of your supplies",
            (Step::Discard, _) => "discard a card of your hand",
            (Step::Choose, _) => "choose option 1 or 2",
            (Step::Keep, _) => "keep one of the supplies that went into its slots",
            (Step::Top, _) => "choose which of the paid supplies ends on top of the scrapyard",
            (Step::Take, _) => "take a card that is in the draft",
            (Step::Reinforce, _) => "draw from the deck, or take a card that is in the draft",
            (Step::Steal, _) if job.victim.is_none() => "steal a supply that a rival has",
            (Step::Steal, _) => "steal a supply of the colony that you chose",
            (Step::Sabotage, _) => "destroy a supply of the colony that you chose",
            (Step::Infiltrate, _) => "take a card of the hand that you chose",
            (Step::Recycle, _) => &format!("take a blueprint, a supply or {populate} from the scrapyard"),
            (Step::Lose, _) => "destroy a card of your hand or one of your supplies",
            (Step::Wreck, _) => {
                "destroy a construction of the colony that you chose, naming a vacant Base as such"
            }
        };
        format!("First finish {name}: {task}.")
    }
}
