//! The three tables of cards, and their rewards and "$" marks.

use tablenaut_core::{Card, Kinds};
use tablenaut_effects::Grammar;
use tablenaut_packs::{EFFECT, Key, Provenance, Reader, Row};

use super::cards::{Aim, Class, Design, Recipe};
use super::effects::{self, Effect, Words};
use super::format_1::{self, Keywords};
use super::power::{Gist, Power};

const MAX_ROWS: usize = 40;

/// The cards read so far.
#[derive(Default)]
pub(super) struct Deck {
    pub(super) kinds: Kinds,
    pub(super) designs: Vec<Design>,
    pub(super) has_stand_ins: bool,
    /// Every row's id and class, with its card unless it has 0 copies.
    listed: Vec<(String, Class, Option<Card>)>,
}

pub(super) fn read(reader: &Reader) -> Deck {
    let mut deck = Deck::default();
    for (table, class, grammar, keywords) in [
        ("supplies", Class::Supply, effects::supplies(), format_1::SUPPLIES),
        ("blueprints", Class::Blueprint, effects::blueprints(), format_1::BLUEPRINTS),
        ("actions", Class::Action, effects::actions(), format_1::ACTIONS),
    ] {
        let rows = reader.table(table);
        if reader.check_limit(table, rows.len(), "rows", MAX_ROWS) {
            rows.read(|row| deck.add(row, class, read_effect(row, &grammar, keywords)?));
        }
    }
    deck
}

/// With whether its [`Power`] says all that it does.
fn read_effect(row: &Row, grammar: &Grammar<Words>, keywords: Keywords) -> Option<(Effect, bool)> {
    let effect = row.effect(grammar, &[], |row| format_1::sentence(row, keywords))?;
    let power = Power::of(&effect);
    let is_known = power.effect == Gist::Nothing || keywords.iter().any(|&(_, gist)| gist == power.effect);
    let is_plain =
        is_known && grammar.read(&power.sentence()).is_ok_and(|plain| plain.text() == effect.text());
    Some((effect, is_plain))
}

impl Deck {
    fn add(&mut self, row: &Row, class: Class, (effect, is_plain): (Effect, bool)) -> Option<()> {
        let power = Power::of(&effect);
        if effect.is_empty() && class != Class::Supply {
            return row.lacks_effect();
        }
        let pays_for_steps = effect.main.steps().nth(1).is_some();
        if effect.cost.is_some() && pays_for_steps == (power.effect == Gist::SkipSlot) {
            return row.fault(EFFECT, "a cost pays either for steps or for skipping a slot");
        }
        let id = row.id("id")?;
        let name = row.text("name")?;
        let copies = row.number("copies")?;
        if self.listed.iter().any(|(other, ..)| row.says("id", other)) {
            return row.fault("id", format!("another card has the id {id}"));
        }
        if copies == 0 {
            self.listed.push((id, class, None));
            return Some(());
        }
        let is_sole = matches!(power.effect, Gist::Wild | Gist::Populate);
        if let Some(other) = self.designs.iter().find(|other| is_sole && other.power.effect == power.effect) {
            return row.fault(
                "effect",
                format!("only one kind of card can have this effect, and {} has it", other.name),
            );
        }
        let card = row.add_card(&mut self.kinds, &id, copies)?;
        self.listed.push((id, class, Some(card)));
        self.designs.push(Design {
            name: name.into(),
            class,
            power,
            aim: Aim::of(&effect),
            effect,
            is_plain,
            sellable: false,
            recipe: Recipe::default(),
            reward: Effect::default(),
            source: row.source(),
        });
        Some(())
    }

    /// The card that a cell names, which is `Some(None)` if it has 0 copies.
    pub(super) fn find(&self, row: &Row, column: &str, class: Option<Class>) -> Option<Option<Card>> {
        let suitable = self.listed.iter().filter(|listed| class.is_none_or(|class| listed.1 == class));
        let tables: &[&str] = match class {
            Some(Class::Supply) => &["supplies"],
            Some(Class::Blueprint) => &["blueprints"],
            _ => &["supplies", "blueprints", "actions"],
        };
        row.link(column, Key { tables, column: "id" }, suitable.map(|(id, _, card)| (id, *card)))
    }

    pub(super) fn design(&mut self, card: Card) -> &mut Design {
        &mut self.designs[self.kinds.index(card)]
    }

    pub(super) fn blueprints(&self) -> Vec<Card> {
        self.listed
            .iter()
            .filter(|listed| listed.1 == Class::Blueprint)
            .filter_map(|listed| listed.2)
            .collect()
    }

    pub(super) fn note_source(&mut self, row: &Row) {
        self.has_stand_ins |= row.source() == Provenance::Ours;
    }

    pub(super) fn read_rewards(&mut self, reader: &Reader) {
        let mut open = self.blueprints();
        let grammar = effects::rewards();
        for row in reader.table("rewards").iter() {
            let card = self.find(row, "blueprint", Some(Class::Blueprint));
            let reward = read_effect(row, &grammar, format_1::REWARDS);
            let Some(card) = card.flatten() else { continue };
            if !open.contains(&card) {
                row.refuse("blueprint", format!("{} has a reward already", self.kinds.id(card)));
            }
            open.retain(|&other| other != card);
            let design = self.design(card);
            let (reward, is_plain) = reward.unwrap_or_default();
            design.reward = reward;
            design.is_plain &= is_plain;
            self.note_source(row);
        }
        for card in open {
            reader.lacks_row(
                "rewards",
                &["blueprint"],
                format!("there is no row for {}", self.kinds.id(card)),
            );
        }
    }

    pub(super) fn read_sales(&mut self, reader: &Reader) {
        for row in reader.table("sales").iter() {
            let Some(card) = self.find(row, "card", None).flatten() else { continue };
            if std::mem::replace(&mut self.design(card).sellable, true) {
                row.refuse("card", format!("{} has a row already", self.kinds.id(card)));
            }
            self.note_source(row);
        }
    }
}
