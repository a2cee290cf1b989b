//! What a pack describes: cards, characters and planets.

use std::ops::Index;

use borsh::{BorshDeserialize, BorshSerialize};
use serde::Serialize;
use tablenaut_core::{Bag, Card, Kinds, Name};
use tablenaut_effects::Who;
use tablenaut_packs::{Places, Provenance};
use ts_rs::TS;

use super::effects::{Deed, Effect};
use super::resources::{Levels, Resource};

pub(crate) const MAX_CREW: usize = 4;
pub(super) const MAX_PLANETS: usize = 20;
pub(super) const MAX_DIFFICULTIES: usize = 10;
/// The most Module cards that a pack may have.
pub(crate) const MAX_MODULES: usize = 48;
/// The most Events that a forecast shows.
pub(crate) const MAX_FORESEEN: usize = 5;
/// The Emergency Level at which the game is lost.
pub(crate) const DEFEAT: u8 = 3;
/// The most cards that a Module may cost.
pub(crate) const MAX_COST: i8 = 4;

#[derive(Clone, Copy, Debug)]
pub(crate) struct Numbers {
    pub(crate) full_supply: i8,
    pub(crate) hand_limit: u8,
    pub(crate) places: Places,
    pub(crate) generate: i8,
    pub(crate) recover_cost: u8,
    pub(crate) loss_tokens: u8,
    /// By Emergency Level.
    pub(crate) actions: [u8; DEFEAT as usize],
    pub(crate) event_piles: u8,
    /// How many cards a pile of the Event Deck takes from each [`Stock`].
    pub(crate) pile: [u8; 3],
    /// How many cards from the top of those piles are the Event Deck.
    pub(crate) events: u8,
}

impl Numbers {
    pub(crate) fn piled_events(&self) -> u8 {
        self.event_piles * self.pile.iter().sum::<u8>()
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Condition {
    Radiation,
    Pressure,
    Humidity,
}

impl Condition {
    pub(crate) const ALL: [Condition; 3] = [Self::Radiation, Self::Pressure, Self::Humidity];

    pub(crate) fn name(self) -> &'static str {
        ["radiation", "pressure", "humidity"][self as usize]
    }
}

/// How a planet is drawn. It has no bearing on play.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Climate {
    Temperate,
    Ocean,
    Desert,
    Storm,
    Frozen,
    Airless,
}

#[derive(Clone, Debug)]
pub(crate) struct Planet {
    pub(crate) name: Name,
    pub(crate) climate: Climate,
    /// By [`Condition`].
    pub(crate) conditions: [i8; 3],
    pub(crate) production: Levels,
    pub(crate) source: Provenance,
}

/// A number on a card, which may be one of the planet's conditions.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Amount {
    Fixed(i8),
    Plus(Condition),
    Minus(Condition),
}

impl Amount {
    pub(crate) fn condition(self) -> Option<Condition> {
        match self {
            Amount::Fixed(_) => None,
            Amount::Plus(condition) | Amount::Minus(condition) => Some(condition),
        }
    }

    #[inline]
    pub(crate) fn on(self, planet: &Planet) -> i8 {
        match self {
            Amount::Fixed(number) => number,
            Amount::Plus(condition) => planet.conditions[condition as usize],
            Amount::Minus(condition) => -planet.conditions[condition as usize],
        }
    }
}

/// The supplies that an effect touches.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Which {
    One(Resource),
    /// One that the player chooses.
    Any,
    All,
}

impl Which {
    /// `amount` for each of the supplies, or for each that could be chosen.
    #[inline]
    pub(crate) fn levels(self, amount: i8) -> Levels {
        if let Which::One(resource) = self { Levels::only(resource, amount) } else { Levels([amount; 4]) }
    }
}

/// What listing moves needs to know of the effect of an Item, a Plan or a special ability.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Power {
    /// Its chief step: the one that has a target, or else the first that can answer an Event, or else the first.
    pub(crate) deed: Deed,
    pub(crate) amount: u8,
    /// The cards that its user draws besides.
    pub(crate) draw: u8,
    /// It has yet other steps or a choice, and so is worth using even where the chief one has no target.
    pub(crate) does_more: bool,
    pub(crate) cost: Option<(Deed, u8)>,
}

impl Power {
    /// `None` if playing it does nothing.
    pub(super) fn of(effect: &Effect) -> Option<Power> {
        let steps: Vec<_> = effect.main.steps().skip(effect.cost.is_some().into()).collect();
        let place = steps.iter().position(|step| step.is_targeted);
        let place = place.or_else(|| steps.iter().position(|step| step.deed.is_answer())).unwrap_or(0);
        let chief = steps.get(place)?;
        let others = || steps.iter().enumerate().filter(|&(n, _)| n != place).map(|(_, step)| step);
        let draws =
            others().filter(|step| step.deed == Deed::Draw && step.who == Who::You && step.per.is_none());
        Some(Power {
            deed: chief.deed,
            amount: chief.each,
            draw: draws.clone().map(|step| step.each).sum(),
            does_more: draws.count() < others().count() || !effect.main.is_straight(),
            cost: effect.cost,
        })
    }

    #[inline]
    pub(crate) fn draws(self) -> bool {
        self.draw > 0 || self.deed == Deed::Draw
    }
}

#[derive(Clone, Debug)]
pub(crate) struct Design<F> {
    pub(crate) card: Card,
    pub(crate) name: Name,
    pub(crate) face: F,
    pub(crate) effect: Effect,
    pub(crate) source: Provenance,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Blueprint {
    pub(crate) colour: Resource,
    /// How many cards of each colour it costs.
    pub(crate) cost: Levels,
    pub(crate) amounts: [Amount; 4],
}

impl Blueprint {
    pub(crate) fn production(&self, planet: &Planet) -> Levels {
        Levels(self.amounts.map(|amount| amount.on(planet)))
    }
}

/// A card of the Player Deck.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Face {
    /// With its production on the planet in play.
    Module(Blueprint, Levels),
    Item(Resource, Power),
    Plan(Power),
}

impl Face {
    pub(crate) fn kind(&self) -> &'static str {
        match self {
            Face::Module(..) => "Module",
            Face::Item(..) => "Item",
            Face::Plan(_) => "Plan",
        }
    }

    /// None for a Plan, which is wild.
    #[inline]
    pub(crate) fn colour(&self) -> Option<Resource> {
        match *self {
            Face::Module(Blueprint { colour, .. }, _) | Face::Item(colour, _) => Some(colour),
            Face::Plan(_) => None,
        }
    }

    pub(crate) fn can_generate(&self, resource: Resource) -> bool {
        self.colour().is_none_or(|colour| colour == resource)
    }

    #[inline]
    pub(crate) fn power(&self) -> Option<Power> {
        match *self {
            Face::Item(_, power) | Face::Plan(power) => Some(power),
            Face::Module(..) => None,
        }
    }

    #[inline]
    pub(crate) fn production(&self) -> Levels {
        if let Face::Module(_, production) = *self { production } else { Levels::default() }
    }

    #[inline]
    pub(crate) fn cost(&self) -> Levels {
        if let Face::Module(Blueprint { cost, .. }, _) = *self { cost } else { Levels::default() }
    }
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Ability {
    /// None for a character who has only triggers.
    pub(crate) power: Option<Power>,
    /// How often in a turn, if there is a limit.
    pub(crate) uses: Option<u8>,
}

/// The modules on which an Event may put a token.
#[derive(Clone, Copy, Debug, PartialEq, Eq, BorshSerialize, BorshDeserialize)]
pub(crate) enum Spot {
    Colour(Resource),
    Any,
    Hub,
    Newest,
}

impl Spot {
    pub(crate) fn words(self) -> String {
        match self {
            Spot::Colour(colour) => format!("a {} module", colour.colour()),
            Spot::Any => "any module".into(),
            Spot::Hub => "the Central Hub".into(),
            Spot::Newest => "the newest module".into(),
        }
    }
}

/// A card of the Event Deck.
#[derive(Clone, Debug)]
pub(crate) struct EventCard {
    pub(crate) critical: bool,
    /// The planet that it belongs to, counted from 0.
    pub(crate) planet: Option<usize>,
    /// A Health Issue, which stays with whoever draws it.
    pub(crate) is_issue: bool,
    /// Whether some step of it discards.
    pub(crate) discards: bool,
}

impl EventCard {
    pub(crate) fn kind(&self) -> &'static str {
        match self {
            EventCard { is_issue: true, .. } => "Health Issue",
            EventCard { critical: true, .. } => "Critical Event",
            _ => "Normal Event",
        }
    }
}

/// The three heaps from which the piles of the Event Deck are made.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Stock {
    Normal,
    Planet,
    Critical,
}

impl Stock {
    pub(crate) const ALL: [Stock; 3] = [Self::Normal, Self::Planet, Self::Critical];

    /// Its cards in a game on this planet.
    pub(crate) fn cards(self, events: &Deck<EventCard>, planet: usize) -> Bag {
        let belongs = |event: &EventCard| match self {
            Stock::Normal => !event.critical && event.planet.is_none(),
            Stock::Planet => !event.critical && event.planet == Some(planet),
            Stock::Critical => event.critical && event.planet.is_none_or(|own| own == planet),
        };
        events.kinds.select(|card| belongs(&events[card])).cards()
    }
}

/// Kinds of card with their designs. Indexing by a card gives its face.
#[derive(Clone, Debug)]
pub(crate) struct Deck<F> {
    pub(crate) kinds: Kinds,
    pub(crate) designs: Vec<Design<F>>,
}

impl<F> Deck<F> {
    pub(crate) fn id(&self, card: Card) -> Name {
        self.kinds.id(card).clone()
    }

    #[inline]
    pub(crate) fn effect(&self, card: Card) -> &Effect {
        &self.designs[self.kinds.index(card)].effect
    }

    pub(crate) fn effects(&self) -> impl Iterator<Item = &Effect> {
        self.designs.iter().map(|design| &design.effect)
    }

    pub(crate) fn faces(&self) -> impl Iterator<Item = &F> {
        self.designs.iter().map(|design| &design.face)
    }

    pub(crate) fn name(&self, card: Card) -> &Name {
        &self.designs[self.kinds.index(card)].name
    }
}

impl<F> Index<Card> for Deck<F> {
    type Output = F;

    #[inline]
    fn index(&self, card: Card) -> &F {
        &self.designs[self.kinds.index(card)].face
    }
}
