//! The novice: it prices every card by how far it brings the next Base, and makes the best-priced move.

mod cards;

use std::borrow::Cow;

use tablenaut_bots::Situation;
use tablenaut_core::{Bag, Card, Dice, Seat};

use crate::pack::MAX_PLAYERS;
use crate::pack::cards::{Cards, Class};
use crate::pack::power::Gist;
use crate::rules::{Astronauts, Move, Position, Stage, State, Step};

/// Prices, of which only the proportions matter. A card that the next Base lacks is the yardstick.
const NEEDED: i32 = 100;
const NEEDED_LATER: i32 = 60;
const UNSEEN: i32 = 35;
const SPARE: i32 = 10;

/// Priorities, which order a turn: free moves that reveal cards come before the choices among those cards.
const ACTIVATE: i32 = 9000;
const BUILD_BASE: i32 = 8000;
const CASH_IN: i32 = 7000;
const ACT: i32 = 3000;
const PICK: i32 = 2000;
const BUILD_OTHER: i32 = 1000;
const NEVER: i32 = -9000;

pub(crate) fn choose(game: &Astronauts, situation: &Situation<Astronauts>, dice: &mut Dice) -> Option<Move> {
    let world = situation.resample(dice);
    let world = as_actor(&world);
    let novice = Novice::new(game.at(&world));
    situation.legal.iter().copied().max_by_key(|&mv| (novice.rate(mv), dice.below(1 << 16)))
}

/// Keeps the `most` moves that the novice rates highest.
pub(super) fn keep_the_best(position: Position, moves: &mut Vec<Move>, most: usize) {
    if moves.len() > most {
        let state = as_actor(position.state);
        let novice = Novice::new(position.game.at(&state));
        moves.sort_by_cached_key(|&mv| -novice.rate(mv));
        moves.truncate(most);
    }
}

/// The novice prices cards for the current player. A rival who must answer a card prices them as on its own turn.
fn as_actor(state: &State) -> Cow<'_, State> {
    let mut own = Cow::Borrowed(state);
    if state.actor() != state.current {
        own.to_mut().current = state.actor();
    }
    own
}

struct Novice<'a> {
    position: Position<'a>,
    cards: &'a Cards,
    seat: Seat,
    /// The current player's.
    supplies: Bag,
    /// The recipe of the Base that is aimed for, without what a Bot would skip.
    recipe: Bag,
    /// How many more Bases each seat needs to win.
    bases_to_build: [usize; MAX_PLAYERS],
}

impl<'a> Novice<'a> {
    fn new(position: Position<'a>) -> Novice<'a> {
        let Position { cards, state, .. } = position;
        let supplies = position.colony().supplies;
        let recipe = |base: Card| {
            let ways = position.builders(state.current).filter_map(|bot| cards.needs(base, bot));
            ways.min_by_key(|needs| needs.count).map_or(Bag::EMPTY, |needs| needs.supplies)
        };
        let distance = |&base: &Card| (!position.hand().has(base), cards.minus(recipe(base), supplies).len());
        let recipe = cards.each_of(cards.bases).min_by_key(distance).map(recipe).unwrap_or_default();
        let bases_to_build = std::array::from_fn(|n| position.bases_to_build(Seat(n as u8)));
        Novice { position, cards, seat: state.current, supplies, recipe, bases_to_build }
    }

    /// What a colony's `nth` copy of a supply is worth to it, counting from 1.
    fn supply_price(&self, seat: Seat, supply: Card, nth: usize) -> i32 {
        let per_base = self.recipe.count(supply);
        let bases = self.bases_to_build[seat];
        // Scarce supplies are a little harder to come by again.
        let scarcity = 9 - supply.copies().min(9) as i32;
        match nth {
            _ if bases == 0 => SPARE,
            _ if Some(supply) == self.cards.wild => NEEDED + 2 * SPARE,
            _ if nth <= per_base => NEEDED + scarcity,
            _ if nth <= per_base * bases => NEEDED_LATER + scarcity,
            _ => SPARE - nth.min(9) as i32,
        }
    }

    /// What a card is worth to the novice: one that it has, or with `more` one that it would gain.
    fn price(&self, card: Card, more: bool) -> i32 {
        let cards = self.cards;
        let colony = self.position.colony();
        let hand = self.position.hand();
        let more = usize::from(more);
        let sale = if cards[card].sellable { UNSEEN - 1 } else { 0 };
        let in_turn = |nth: usize, wanted: usize, urgent: bool| match nth {
            _ if nth > wanted => sale,
            1 if urgent => NEEDED + 3 * SPARE,
            1 => NEEDED - 2 * SPARE,
            _ => NEEDED_LATER - SPARE,
        };
        match cards[card].class {
            Class::Supply => self.supply_price(self.seat, card, colony.supplies.count(card) + more),
            _ if card == cards.populate => {
                let wanted = self.position.game.crews_to_win() - usize::from(colony.crews);
                in_turn(hand.count(card) + more, wanted, colony.vacant.is_some())
            }
            _ if cards.bases.has(card) => {
                let ready = self.position.can_fill(self.recipe, self.recipe.len() as u8, colony.supplies);
                in_turn(hand.only(cards.bases).len() + more, self.bases_to_build[self.seat], ready)
            }
            Class::Blueprint => sale.max(SPARE) + self.profit(card).max(0),
            // Only one action is played a turn, so each is worth less the more there are.
            Class::Action => {
                let typical_gain = match cards[card].power.effect {
                    Gist::Reinforce | Gist::Recycle | Gist::Refresh | Gist::Draft => NEEDED - 3 * SPARE,
                    Gist::Replicate | Gist::Draw | Gist::Prospect => NEEDED_LATER,
                    _ => UNSEEN,
                };
                typical_gain / (hand.only(cards.playable).len() + more).max(1) as i32
            }
        }
    }

    fn best_of(&self, cards: Bag) -> i32 {
        self.cards.distinct(cards).map(|card| self.price(card, true)).max().unwrap_or_default()
    }

    /// The prices of a colony's supplies, cheapest first.
    fn supply_prices(&self, seat: Seat) -> Vec<i32> {
        let supplies = self.position.state[seat].supplies;
        let copies =
            |supply| (1..=supplies.count(supply)).map(move |nth| self.supply_price(seat, supply, nth));
        let mut prices: Vec<i32> = self.cards.distinct(supplies).flat_map(copies).collect();
        prices.sort_unstable();
        prices
    }

    /// What a loss to a rival is worth to the novice: more, the nearer that rival is to winning.
    fn spite(&self, rival: Seat, loss: i32) -> i32 {
        let share = 2 + 2 * i32::from(self.position.state[rival].bases());
        loss * share / (2 + self.position.game.players as i32)
    }

    fn harm(&self, rival: Seat, supply: Card) -> i32 {
        self.spite(rival, self.supply_price(rival, supply, self.position.state[rival].supplies.count(supply)))
    }

    fn rate(&self, mv: Move) -> i32 {
        let Position { cards, state, .. } = self.position;
        let worthwhile = |base: i32, gain: i32| if gain > 0 { base + gain } else { NEVER };
        let job = if let Stage::Busy(job) = state.stage { Some(job) } else { None };
        let step = job.map(|job| job.step);
        let victim = job.and_then(|job| job.victim).unwrap_or(self.seat);
        match mv {
            Move::End => 0,
            Move::Activate => ACTIVATE,
            Move::Build(card, bot) => {
                let wilds = cards.minus(cards.needed(card, bot), self.supplies).len() as i32;
                let thrift = -2 * wilds - i32::from(bot.is_some());
                if cards.bases.has(card) {
                    BUILD_BASE + thrift
                } else {
                    worthwhile(BUILD_OTHER + thrift, self.profit(card))
                }
            }
            Move::Sell(card) => match UNSEEN - self.price(card, false) {
                gain if gain > 0 => CASH_IN + gain,
                gain if self.position.over_cap(self.seat).has(card) => gain,
                _ => NEVER,
            },
            Move::Use(card, aim) if cards[card].power.effect == Gist::Draw => {
                worthwhile(CASH_IN, self.gain(card, aim))
            }
            Move::Use(card, aim) => worthwhile(BUILD_OTHER, self.gain(card, aim)),
            Move::Play(card, aim) => {
                // A draft that has what the novice needs is picked from before it is swept away.
                let waits = cards[card].power.effect == Gist::Refresh && self.best_of(state.draft) >= NEEDED;
                worthwhile(if waits { BUILD_OTHER } else { ACT }, self.gain(card, aim))
            }
            Move::Take(card) if job.is_none() => PICK + self.price(card, true),
            Move::Take(card) | Move::Keep(card) | Move::Recycle(card) => self.price(card, true),
            Move::Draw => job
                .and_then(|job| self.position.first_of(job, 0))
                .map_or(0, |task| i32::from(task.amount) * UNSEEN),
            Move::Choose(option) => job.map_or(0, |job| {
                self.worth(job.cursor.preview(job.script(cards), self.position.outlook(job), option - 1))
            }),
            Move::Steal(_, card) if step == Some(Step::Infiltrate) => self.price(card, true),
            Move::Steal(rival, card) => self.price(card, true) + self.harm(rival, card),
            Move::Top(card) if self.position.could_demolish() => {
                let held = self.position.rivals().iter().map(|rival| state[rival].supplies.count(card));
                held.max().unwrap_or_default() as i32
            }
            Move::Top(card) => -(self.supplies.count(card) as i32),
            Move::Destroy(card) if step == Some(Step::Sabotage) => self.harm(victim, card),
            Move::Destroy(card) if step == Some(Step::Wreck) => 2 * i32::from(cards.bases.has(card)),
            Move::DestroyVacant(_) => 1,
            Move::Pay(card) if step == Some(Step::Fill) => -i32::from(Some(card) == cards.wild),
            Move::Pay(card) | Move::Destroy(card) | Move::Discard(card) => -self.price(card, false),
        }
    }
}
