//! The words on a card.

use tablenaut_core::words::{count, list};

use super::cards::{Ability, Amount, Blueprint, Condition, Design, EventCard, Face, Planet, Spot};
use super::resources::{Levels, Resource};

pub(crate) fn face(design: &Design<Face>, planet: Option<&Planet>) -> String {
    match &design.face {
        Face::Module(blueprint, _) => module(blueprint, planet),
        _ => on_planet(design.effect.text(), planet),
    }
}

fn module(blueprint: &Blueprint, planet: Option<&Planet>) -> String {
    let changes = Resource::ALL.into_iter().zip(blueprint.amounts).filter_map(|(resource, amount)| {
        let figure = figure(amount, planet);
        let sign = if figure.starts_with('-') { "" } else { "+" };
        let change = format!("{sign}{figure} {}{}", resource.name(), origin(amount));
        (amount != Amount::Fixed(0)).then_some(change)
    });
    format!("Production: {}. Cost: {}.", list(changes, "and"), cost(blueprint.cost))
}

pub(crate) fn cost(cost: Levels) -> String {
    let colours = Resource::ALL.into_iter().filter(|&colour| cost[colour] > 0);
    let cards =
        list(colours.map(|colour| count(cost[colour] as usize, &format!("{} card", colour.colour()))), "and");
    if cards.is_empty() { "nothing".into() } else { cards }
}

/// Without a planet, as on a printed card, a condition stands as X.
fn figure(amount: Amount, planet: Option<&Planet>) -> String {
    match (amount, planet) {
        (_, Some(planet)) => amount.on(planet).to_string(),
        (Amount::Fixed(number), None) => number.to_string(),
        (Amount::Plus(_), None) => "X".into(),
        (Amount::Minus(_), None) => "-X".into(),
    }
}

/// Names the condition that a number comes from.
fn origin(amount: Amount) -> String {
    amount.condition().map(|condition| format!(" ({})", condition.name())).unwrap_or_default()
}

/// Puts in what the planet's conditions are, and where an Emergency goes that finds no module of its colour.
fn on_planet(text: String, planet: Option<&Planet>) -> String {
    let colours = Resource::ALL.map(|colour| format!("Emergency on {}", Spot::Colour(colour).words()));
    let text =
        colours.iter().fold(text, |text, words| text.replace(words, &format!("{words} (or else the Hub)")));
    let values = planet.into_iter().flat_map(|planet| Condition::ALL.into_iter().zip(planet.conditions));
    values.fold(text, |text, (condition, value)| {
        text.replace(condition.name(), &format!("{} ({value})", condition.name()))
    })
}

pub(crate) fn ability(Design { face, effect, .. }: &Design<Ability>, planet: Option<&Planet>) -> String {
    let limit = match face.uses {
        None => String::new(),
        Some(1) => ", once a turn".into(),
        Some(uses) => format!(", up to {uses} times a turn"),
    };
    let action = face.power.map(|_| format!("Action{limit}. {} ", effect.main_text()));
    on_planet(format!("{}{}", action.unwrap_or_default(), effect.lasting_text()).trim_end().into(), planet)
}

pub(crate) fn event(Design { effect, .. }: &Design<EventCard>, planet: Option<&Planet>) -> String {
    on_planet(if effect.is_empty() { "Nothing happens.".into() } else { effect.text() }, planet)
}
