//! The faces of the cards, and look-up tables over them.

use std::ops::{Deref, Index};

use serde::Serialize;
use tablenaut_core::{Bag, Card, CardSet, Kinds, Name};
use tablenaut_effects::Who;
use tablenaut_packs::Provenance;
use ts_rs::TS;

use super::effects::{Deed, Effect, Rule, Trigger};
use super::power::{Gist, Power};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Class {
    Supply,
    Blueprint,
    Action,
}

impl Class {
    pub(crate) fn name(self) -> &'static str {
        ["Supply", "Blueprint", "Action"][self as usize]
    }
}

/// Supplies that a building calls for.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Needs {
    pub(crate) supplies: Bag,
    pub(crate) count: u8,
}

impl Needs {
    fn of(slots: impl Iterator<Item = Slot>) -> Needs {
        let supplies: Bag = slots.flat_map(Slot::cards).collect();
        Needs { supplies, count: supplies.len() as u8 }
    }
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Slot {
    pub(crate) supply: Card,
    pub(crate) quantity: u8,
}

impl Slot {
    pub(crate) fn cards(self) -> impl Iterator<Item = Card> {
        std::iter::repeat_n(self.supply, self.quantity.into())
    }
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Recipe {
    pub(crate) slots: Vec<Slot>,
    pub(crate) whole: Needs,
    /// For each slot, what the others call for.
    skipping: Vec<Needs>,
}

impl Recipe {
    pub(crate) fn new(slots: Vec<Slot>) -> Recipe {
        let others =
            |skipped| slots.iter().enumerate().filter(move |&(n, _)| n != skipped).map(|(_, &slot)| slot);
        let skipping = (0..slots.len()).map(|skipped| Needs::of(others(skipped))).collect();
        Recipe { whole: Needs::of(slots.iter().copied()), skipping, slots }
    }
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Aim {
    pub(crate) attacks: bool,
    pub(crate) raids: bool,
    pub(crate) wrecks: bool,
}

impl Aim {
    pub(super) fn of(effect: &Effect) -> Option<Aim> {
        let any = |test: fn(Deed) -> bool| {
            effect.main.steps().any(|step| step.who == Who::Rival && test(step.deed))
        };
        effect.main.names(Who::Rival).then(|| Aim {
            attacks: any(Deed::is_attack),
            raids: any(|deed| deed == Deed::Raid),
            wrecks: any(|deed| matches!(deed, Deed::Wreck { .. })),
        })
    }
}

impl Design {
    /// Whether playing or using it does anything besides its cost.
    pub(crate) fn has_steps(&self) -> bool {
        self.effect.main.steps().nth(self.effect.cost.is_some().into()).is_some()
    }
}

#[derive(Clone, Debug)]
pub(crate) struct Design {
    pub(crate) name: Name,
    pub(crate) class: Class,
    pub(crate) effect: Effect,
    pub(crate) power: Power,
    /// What it does to the rival at whom its move aims it, if it is aimed.
    pub(crate) aim: Option<Aim>,
    /// Whether `power` says all that it does, and the same of its reward.
    pub(crate) is_plain: bool,
    /// It bears the "$".
    pub(crate) sellable: bool,
    /// Only a blueprint has a recipe and a reward.
    pub(crate) recipe: Recipe,
    pub(crate) reward: Effect,
    /// Where the card's own row in the pack comes from.
    pub(crate) source: Provenance,
}

/// The deck's [`Kinds`], whose methods it shares, and what is printed on them.
pub(crate) struct Cards {
    pub(crate) kinds: Kinds,
    designs: Vec<Design>,
    pub(crate) supplies: CardSet,
    pub(crate) blueprints: CardSet,
    /// The actions that are played, which Populate is not.
    pub(crate) playable: CardSet,
    pub(crate) sellable: CardSet,
    pub(crate) recyclable: CardSet,
    pub(crate) usable: CardSet,
    pub(crate) bases: CardSet,
    pub(crate) walls: CardSet,
    pub(crate) bots: CardSet,
    /// The blueprints that have each [`Trigger`].
    pub(crate) triggered: [CardSet; 3],
    /// Some card does more than its [`Power`] says.
    pub(crate) has_composed: bool,
    pub(crate) populate: Card,
    pub(crate) wild: Option<Card>,
    /// Some recipe, reward or "$" is not known to be the printed one.
    pub(crate) has_stand_ins: bool,
}

impl Cards {
    /// `None` for a deck without a Populate.
    pub(crate) fn new(kinds: Kinds, designs: Vec<Design>, has_stand_ins: bool) -> Option<Cards> {
        let select = |test: &dyn Fn(&Design) -> bool| kinds.select(|card| test(&designs[kinds.index(card)]));
        let with = |effect| select(&|design| design.power.effect == effect);
        let first = |effect| kinds.first(with(effect).cards());
        let is_played =
            |design: &Design| design.class == Class::Action && design.power.effect != Gist::Populate;
        Some(Cards {
            supplies: select(&|design| design.class == Class::Supply),
            blueprints: select(&|design| design.class == Class::Blueprint),
            playable: select(&is_played),
            sellable: select(&|design| design.sellable),
            recyclable: select(&|design| !is_played(design)),
            usable: select(&|design| design.class == Class::Blueprint && design.has_steps()),
            bases: with(Gist::Base),
            walls: select(&|design| design.effect.rules.contains(&Rule::Wall)),
            triggered: [Trigger::TurnStart, Trigger::Build, Trigger::Activate]
                .map(|trigger| select(&|design| design.effect.on(trigger).is_some())),
            has_composed: designs.iter().any(|design| !design.is_plain),
            bots: with(Gist::SkipSlot),
            populate: first(Gist::Populate)?,
            wild: first(Gist::Wild),
            has_stand_ins,
            kinds,
            designs,
        })
    }

    pub(crate) fn id(&self, card: Card) -> Name {
        self.kinds.id(card).clone()
    }

    /// Each kind of a set once.
    pub(crate) fn each_of(&self, set: CardSet) -> impl Iterator<Item = Card> {
        self.kinds.distinct(set.cards())
    }

    /// How many astronauts a Populate brings.
    pub(crate) fn crew_size(&self) -> u16 {
        self[self.populate].power.amount.into()
    }

    /// What a blueprint's slots call for. `None` if the Bot would skip a slot that is not there.
    #[inline]
    pub(crate) fn needs(&self, blueprint: Card, bot: Option<Card>) -> Option<&Needs> {
        let recipe = &self[blueprint].recipe;
        bot.map_or(Some(&recipe.whole), |bot| recipe.skipping.get(self.skipped_slot(bot)))
    }

    /// The supplies among [`Cards::needs`], or none.
    pub(crate) fn needed(&self, blueprint: Card, bot: Option<Card>) -> Bag {
        self.needs(blueprint, bot).map_or(Bag::EMPTY, |needs| needs.supplies)
    }

    /// Counted from 0.
    #[inline]
    pub(crate) fn skipped_slot(&self, bot: Card) -> usize {
        usize::from(self[bot].power.amount) - 1
    }

    /// The supplies that a building costs on top of its slots.
    #[inline]
    pub(crate) fn fee(&self, bot: Option<Card>) -> u8 {
        bot.map_or(0, |bot| self[bot].power.cost)
    }

    /// How many of these supplies are Plastic.
    #[inline]
    pub(crate) fn wilds(&self, supplies: Bag) -> usize {
        self.wild.map_or(0, |wild| supplies.count(wild))
    }
}

impl Deref for Cards {
    type Target = Kinds;

    #[inline]
    fn deref(&self) -> &Kinds {
        &self.kinds
    }
}

impl Index<Card> for Cards {
    type Output = Design;

    #[inline]
    fn index(&self, card: Card) -> &Design {
        &self.designs[self.kinds.index(card)]
    }
}
