//! The card faces and the pack's numbers, for the client. The wording is ours.

use serde::Serialize;
use tablenaut_core::words::{count, list};
use tablenaut_core::{Card, Name};
use ts_rs::TS;

use crate::Astronauts;
use crate::cards::{Class, Effect, Power};
use crate::pack::{Numbers, SLOTS};

#[derive(Debug, Serialize, TS)]
pub struct Content {
    cards: Vec<CardFace>,
    numbers: Numbers,
    wall_blocks_reward: bool,
    /// Some recipe, reward or "$" is not known to be the printed one.
    has_stand_ins: bool,
}

#[derive(Debug, Serialize, TS)]
struct CardFace {
    id: Name,
    name: Name,
    class: Class,
    copies: usize,
    sellable: bool,
    power: Power,
    /// The move that plays or uses it names a rival.
    aimed: bool,
    text: String,
    /// One supply for each card that it costs to build, in the order of its slots.
    recipe: Vec<Name>,
    /// What building it brings, if anything.
    reward: Option<String>,
}

pub(crate) fn of(game: &Astronauts) -> Content {
    let cards = &game.cards;
    let face = |&card: &Card| {
        let design = &cards[card];
        CardFace {
            id: cards.id(card),
            name: design.name.clone(),
            class: design.class,
            copies: card.copies(),
            sellable: design.sellable,
            power: design.power,
            aimed: design.power.effect.is_aimed(),
            text: text(game, card),
            recipe: design
                .recipe
                .slots
                .iter()
                .flat_map(|slot| slot.cards())
                .map(|card| cards.id(card))
                .collect(),
            reward: (design.reward.effect != Effect::Nothing).then(|| effect(game, design.reward)),
        }
    };
    Content {
        cards: cards.kinds.cards().iter().map(face).collect(),
        numbers: game.numbers,
        wall_blocks_reward: game.variants.wall_blocks_reward,
        has_stand_ins: cards.has_stand_ins,
    }
}

pub(crate) fn text(game: &Astronauts, card: Card) -> String {
    let (cards, power) = (&game.cards, game.cards[card].power);
    if power.effect == Effect::Nothing {
        let uses = cards
            .each_of(cards.blueprints)
            .filter(|&blueprint| cards[blueprint].recipe.whole.supplies.has(card));
        return match list(uses.map(|blueprint| &cards[blueprint].name), "and") {
            uses if uses.is_empty() => "No recipe calls for it.".into(),
            uses => format!("Goes into {uses}."),
        };
    }
    let once = cards.usable.has(card) && power.effect != Effect::Wreck;
    let cost =
        (power.cost > 0).then(|| format!(" Costs {} of your own.", count(power.cost.into(), "supply")));
    format!("{}{}{}", effect(game, power), if once { " Once a turn." } else { "" }, cost.unwrap_or_default())
}

pub(crate) fn effect(game: &Astronauts, Power { effect, amount, penalty, .. }: Power) -> String {
    let (cards, supplies) = (count(amount.into(), "card"), count(amount.into(), "supply"));
    let populate = &game.cards[game.cards.populate].name;
    match effect {
        Effect::Nothing => String::new(),
        Effect::Wild => "Stands in for any one supply when you build.".into(),
        Effect::Draw => format!("Draw {cards}."),
        Effect::Draft => format!("Take {cards} from the draft."),
        Effect::Keep => format!("Keep {amount} of the supplies that you paid."),
        Effect::Steal => format!("Steal {supplies} from a rival."),
        Effect::Base => format!("Houses one {populate}. Fill it before you build another."),
        Effect::Wall => "Stops rivals' attacks on you. Only the Wall itself can be shot down.".into(),
        Effect::SkipSlot => {
            format!("Skip slot {} of a recipe when you build.", SLOTS[usize::from(amount) - 1])
        }
        Effect::Raid => format!("Steal {supplies} from a rival whom you did not hit last turn."),
        Effect::Wreck => "Destroy a rival's construction, and this one with it.".into(),
        Effect::Populate => format!("Activate it on a vacant Base for {amount} astronauts."),
        Effect::Reinforce => format!("Draw {cards}, or take 1 from the draft."),
        Effect::Replicate => {
            let tiers = list(game.numbers.replicate, "or");
            format!("Draw 1, 2 or 3 cards if the colony to your right has at least {tiers} supplies.")
        }
        Effect::Prospect => {
            let lost = count(penalty.into(), "card");
            format!("Draw a card. If it is a supply, draw {amount} more; if not, destroy {lost} of your own.")
        }
        Effect::Recycle => format!("Take {cards} from the scrapyard: blueprint, supply or {populate}."),
        Effect::Refresh => format!("Replace the whole draft, then take {cards} from it."),
        Effect::Sabotage => format!("Destroy {supplies} of one rival."),
        Effect::Infiltrate => format!("Look at a rival's hand and take {cards} from it."),
        Effect::Demolish => "One rival loses every copy of the supply on top of the scrapyard.".into(),
    }
}
