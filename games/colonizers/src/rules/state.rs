//! A game in progress.

use arrayvec::ArrayVec;
use borsh::{BorshDeserialize, BorshSerialize};
use serde::Serialize;
use tablenaut_core::{Bag, Card, Chance, Check, Hands, Kinds, Pile, Seat, Seats, require};
use ts_rs::TS;

use super::market::Market;
use super::moves::Target;
use super::run::{Cue, Run};
use crate::pack::MAX_PLAYERS;
use crate::pack::cards::{CardType, Cards, MAX_PLANETS, TraitId};

#[derive(Clone, Debug, Default, PartialEq, BorshSerialize, BorshDeserialize)]
pub struct State {
    pub(crate) stage: Stage,
    pub(crate) current: Seat,
    /// How many turns have ended.
    pub(crate) turn: u32,
    pub(crate) events_played: u8,
    pub(crate) growth_played: bool,
    /// Cards that the current player has set aside to launch or discard. They are in the hand still.
    pub(crate) picked: Bag,
    pub(crate) hands: Hands<MAX_PLAYERS>,
    pub(crate) deck: Pile,
    pub(crate) discard: Bag,
    /// The cards of the most recent move that discarded any. A reshuffle does not clear it.
    pub(crate) last_discarded: Bag,
    /// Missions and Colonies, in the order of their launch.
    pub(crate) stacks: ArrayVec<Stack, MAX_PLANETS>,
    pub(crate) market: Market,
    /// Alien Ruins that have paid out (ruling 26).
    pub(crate) discovered: Bag,
    pub(crate) points: [Points; MAX_PLAYERS],
    /// They play on, but cannot win.
    pub(crate) resigned: Seats,
}

/// Where play waits. Phases without a decision never appear here.
///
/// In `Trade` and `Event` the current player can also make any move of the later stages up to `Launch`,
/// which passes the phases between. So a turn with nothing to do takes one move, and shows no secret.
#[derive(Clone, Copy, Debug, Default, PartialEq, BorshSerialize, BorshDeserialize)]
pub(crate) enum Stage {
    #[default]
    Trade,
    Event,
    Respond(Pending),
    /// A card waits for a choice.
    Run(Run),
    Launch,
    /// The current player is picking the cards of a Mission.
    Assemble,
    /// More of this seat's Missions have arrived than the game has room for (ruling 27).
    Settle(Seat),
    Discard,
    Over {
        unfinished: bool,
    },
}

/// An Event that has been played, while the others decide whether to negate it.
#[derive(Clone, Copy, Debug, PartialEq, BorshSerialize, BorshDeserialize)]
pub(crate) struct Pending {
    pub(crate) card: Card,
    pub(crate) target: Target,
    /// The Backup Plans played so far. An even number leaves the Event standing.
    pub(crate) negations: Bag,
    /// Who played the card that can now be negated.
    pub(crate) last: Seat,
    pub(crate) waiting: Seats,
    /// Secret until all have answered.
    pub(crate) answers: [Option<Card>; MAX_PLAYERS],
}

impl Pending {
    pub(crate) fn stands(&self) -> bool {
        self.negations.len().is_multiple_of(2)
    }
}

/// A Mission or a Colony. Its Planet is its name.
#[derive(Clone, Copy, Debug, PartialEq, BorshSerialize, BorshDeserialize)]
pub(crate) struct Stack {
    pub(crate) owner: Seat,
    pub(crate) planet: Card,
    pub(crate) protection: Card,
    pub(crate) extractor: Card,
    pub(crate) status: Status,
}

#[derive(Clone, Copy, Debug, PartialEq, BorshSerialize, BorshDeserialize)]
pub(crate) enum Status {
    Mission { ship: Card, distance: Card, markers: u16 },
    Colony { growth: Option<Card> },
}

impl Stack {
    #[inline]
    pub(crate) fn is_colony(&self) -> bool {
        matches!(self.status, Status::Colony { .. })
    }

    pub(crate) fn noun(&self) -> &'static str {
        if self.is_colony() { "Colony" } else { "Mission" }
    }

    pub(crate) fn cards(&self) -> Bag {
        let rest = match self.status {
            Status::Mission { ship, distance, .. } => [Some(ship), Some(distance)],
            Status::Colony { growth } => [growth, None],
        };
        self.lasting_cards().into_iter().chain(rest.into_iter().flatten()).collect()
    }

    fn lasting_cards(&self) -> [Card; 3] {
        [self.planet, self.protection, self.extractor]
    }

    pub(crate) fn has_trait(&self, id: TraitId, cards: &Cards) -> bool {
        self.lasting_cards()
            .iter()
            .any(|&card| cards.face(card).traits().is_some_and(|ids| ids.contains(&id)))
    }

    pub(crate) fn settlement_points(&self, cards: &Cards) -> i32 {
        self.lasting_cards().into_iter().map(|card| cards.points(card)).sum()
    }

    /// How many Travel Phases a Mission still needs; `None` for a Colony.
    pub(crate) fn turns_left(&self, cards: &Cards) -> Option<u16> {
        let Status::Mission { ship, distance, markers } = self.status else { return None };
        Some(cards.number(distance).saturating_sub(markers).div_ceil(cards.number(ship)))
    }

    #[inline]
    pub(crate) fn has_arrived(&self, cards: &Cards) -> bool {
        matches!(self.status, Status::Mission { distance, markers, .. } if markers >= cards.number(distance))
    }

    fn is_compatible(&self, cards: &Cards) -> bool {
        let rest_fits = match self.status {
            Status::Mission { ship, distance, .. } => cards.fits(ship).has(distance),
            Status::Colony { growth } => growth.is_none_or(|card| cards.of_type(CardType::Growth).has(card)),
        };
        let equipment = cards.fits(self.planet);
        rest_fits && equipment.has(self.protection) && equipment.has(self.extractor)
    }
}

/// A seat's Victory Points, by where they came from.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, TS, BorshSerialize, BorshDeserialize)]
pub(crate) struct Points {
    pub(crate) settlements: i32,
    pub(crate) colonies: i32,
    pub(crate) events: i32,
    pub(crate) discoveries: i32,
    pub(crate) majorities: i32,
}

impl Points {
    pub(crate) fn by_source(self) -> [i32; 5] {
        [self.settlements, self.colonies, self.events, self.discoveries, self.majorities]
    }

    pub(crate) fn total(self) -> i32 {
        self.by_source().iter().sum()
    }
}

impl State {
    pub(crate) fn new(first: Seat, deck: Bag) -> State {
        State { current: first, deck: Pile::shuffled(deck), ..State::default() }
    }

    /// Only the current player sets cards aside.
    #[inline]
    pub(crate) fn picked_by(&self, seat: Seat) -> Bag {
        if seat == self.current { self.picked } else { Bag::EMPTY }
    }

    pub(crate) fn stack(&self, planet: Card) -> Option<&Stack> {
        self.stacks.iter().find(|stack| stack.planet == planet)
    }

    pub(crate) fn stack_at(&self, target: Target) -> Option<&Stack> {
        self.stack(target.planet()?)
    }

    /// The seat that a card played on this target affects.
    pub(crate) fn victim(&self, target: Target) -> Option<Seat> {
        target.rival().or_else(|| Some(self.stack_at(target)?.owner))
    }

    /// Where the stack that a legal move names stands in `stacks`.
    pub(crate) fn place_of(&self, planet: Card) -> usize {
        self.stacks.iter().position(|stack| stack.planet == planet).expect("the stack is in play")
    }

    pub(super) fn stack_mut(&mut self, planet: Card) -> &mut Stack {
        let place = self.place_of(planet);
        &mut self.stacks[place]
    }

    #[inline]
    pub(crate) fn stacks_of(&self, seat: Seat) -> impl Iterator<Item = &Stack> {
        self.stacks.iter().filter(move |stack| stack.owner == seat)
    }

    #[inline]
    pub(crate) fn planets_of(&self, seat: Seat) -> impl Iterator<Item = Card> {
        self.stacks_of(seat).map(|stack| stack.planet)
    }

    #[inline]
    pub(crate) fn colonies_of(&self, seat: Seat) -> impl Iterator<Item = &Stack> {
        self.stacks_of(seat).filter(|stack| stack.is_colony())
    }

    pub(crate) fn colonies(&self) -> usize {
        self.stacks.iter().filter(|stack| stack.is_colony()).count()
    }

    pub(crate) fn resampled(&self, seat: Seat, kinds: &Kinds, chance: &mut impl Chance) -> State {
        let mut world = self.clone();
        world.hands.resample(seat, &mut world.deck, kinds, chance);
        world.market.resample(seat, &world.hands, kinds, chance);
        if world.current != seat {
            world.picked = Bag::EMPTY;
            // The choice of Planet is a secret, and the hand dealt here may hold no Mission at all.
            if world.stage == Stage::Assemble {
                world.stage = Stage::Launch;
            }
        }
        if let Stage::Respond(pending) = &mut world.stage {
            pending.answers = std::array::from_fn(|n| pending.answers[n].filter(|_| n == seat.index()));
        }
        world
    }

    pub(crate) fn audit(&self, cards: &Cards) -> Check {
        let mut places = vec![self.deck.cards(), self.discard];
        places.extend(Seats::all(MAX_PLAYERS).iter().map(|seat| self.hands.of(seat)));
        places.extend(self.stacks.iter().map(Stack::cards));
        if let Stage::Respond(Pending { card, negations, .. })
        | Stage::Run(Run { card, cue: Cue::Event { negations, .. }, .. }) = self.stage
        {
            places.extend([Bag::of(card), negations]);
        }
        cards.account_for(&places)?;
        self.hands.audit()?;
        for (from, offer) in self.market.all() {
            let parties = self.stacks.iter().filter(|stack| [from, offer.to].contains(&stack.owner));
            let stacks: Bag = parties.map(|stack| stack.planet).collect();
            let is_held = self.hands.of(from).covers(offer.give) && stacks.covers(offer.stacks);
            require!(is_held, "seat {from} offers what the parties do not have")?;
        }
        for stack in &self.stacks {
            require!(
                stack.is_compatible(cards),
                "the cards on {} do not go together",
                cards.id(stack.planet)
            )?;
        }
        require!(self.hands.of(self.current).covers(self.picked), "a picked card is not in the hand")
    }
}
