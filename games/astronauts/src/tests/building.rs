//! Recipes, Plastic, the Build-Bot and rewards.

use super::BASE;
use super::scene::{Arrange, scene};

const RECIPES: [(&str, &str); 7] = [
    ("space-base", BASE),
    ("wind-turbine", "bricks wires energy"),
    ("solar-panel", "bricks microchip energy"),
    ("build-bot", "microchip wires energy"),
    ("defensive-wall", "aluminium bricks energy"),
    ("battleship", "aluminium microchip energy"),
    ("projectiles", "aluminium wires energy"),
];

#[test]
fn each_supply_goes_into_the_constructions_that_the_rulebook_lists() {
    let table = scene(2);
    let all = RECIPES.map(|(blueprint, _)| blueprint).join(" ");
    let cards = &table.game.cards;
    let uses = |id| {
        let supply = cards.find(id).unwrap();
        table.names(
            cards
                .each_of(cards.blueprints)
                .filter(|&card| cards[card].recipe.whole.supplies.has(supply))
                .collect(),
        )
    };
    assert_eq!(uses("aluminium"), "space-base defensive-wall battleship projectiles");
    assert_eq!(uses("bricks"), "space-base wind-turbine solar-panel defensive-wall");
    assert_eq!(uses("microchip"), "space-base solar-panel build-bot battleship");
    assert_eq!(uses("wires"), "space-base wind-turbine build-bot projectiles");
    assert_eq!(uses("energy"), all);
}

#[test]
fn a_construction_takes_its_blueprint_and_every_supply_of_its_recipe() {
    for (blueprint, recipe) in RECIPES {
        let build = format!("build {blueprint}");
        scene(2).has(0, recipe).cannot(&build, "You hold no");
        for lacking in recipe.split(' ') {
            scene(2).has(0, blueprint).has(0, &recipe.replace(lacking, "")).cannot(&build, "still needs 1");
        }
        let built = scene(2).has(0, blueprint).has(0, recipe).play_on(&build);
        assert_eq!([built.standing(0), built.supplies(0), built.hand(0)], [blueprint, "", ""]);
    }
}

#[test]
fn a_refusal_says_what_is_lacking() {
    let table = scene(2).has(0, "space-base aluminium bricks microchip");
    table.cannot("build space-base", "Space Base still needs 1 Wires and 1 Energy.");
    table.has(0, "plastic").cannot("build space-base", "Your Plastic covers only 1 of them.");
}

#[test]
fn one_construction_is_built_a_turn() {
    let table = scene(2).has(0, "wind-turbine wind-turbine").has(0, &"bricks wires energy ".repeat(2));
    let built = table.play_on("build wind-turbine, top energy");
    built.cannot("build wind-turbine", "only 1 construction a turn");
    built.play_on("end, end").can("build wind-turbine");
}

#[test]
fn plastic_fills_any_slots_energy_included() {
    let table = scene(2).has(0, "wind-turbine plastic plastic");
    assert_eq!(
        table.has(0, "wires").play_on("build wind-turbine, top wires").scrapyard(),
        "wires plastic plastic"
    );
    assert_eq!(table.has(0, "plastic").play_on("build wind-turbine").scrapyard(), "plastic plastic plastic");
}

#[test]
fn plastic_may_spare_a_supply_unless_another_slot_needs_it() {
    let table = scene(2).has(0, "wind-turbine bricks wires plastic").luck("populate populate");
    assert_eq!(table.play_on("build wind-turbine").offered(), ["top bricks", "top wires", "top plastic"]);
    let choosing = table.has(0, "energy").play_on("build wind-turbine");
    choosing.cannot("pay energy", "with Bricks or Plastic");
    assert_eq!(choosing.play_on("pay bricks, pay plastic, top energy").supplies(0), "wires");
}

#[test]
fn a_build_bot_skips_slot_two_for_one_supply_on_top_of_the_others() {
    let table = scene(2).has(0, "wind-turbine bricks wires");
    table.has(0, "microchip").cannot("build wind-turbine with build-bot", "You have not built Build-Bot");
    let table = table.built(0, "build-bot");
    table.cannot("build wind-turbine with build-bot", "fee is 1 supply");
    let done = table.has(0, "microchip aluminium").luck("populate populate");
    let done = done.play_on("build wind-turbine with build-bot, pay microchip, top microchip");
    assert_eq!([done.scrapyard(), done.supplies(0)], ["bricks microchip wires", "aluminium"]);
}

#[test]
fn a_build_bot_is_optional_and_cannot_help_build_itself() {
    let table = scene(2).has(0, "build-bot microchip wires bricks");
    table.cannot("build build-bot with build-bot", "You have not built");
    table.built(0, "build-bot").has(0, "energy").can("build build-bot");
}

#[test]
fn a_refusal_counts_what_a_build_bot_would_save() {
    let table = |supplies| scene(2).built(0, "build-bot").has(0, "space-base").has(0, supplies);
    let saving = "Your Build-Bot would skip 1 Energy.";
    table("aluminium bricks microchip wires").cannot("build space-base", &format!("{saving} The Bot's fee"));
    let rest = "Space Base still needs 1 Wires.";
    table("aluminium bricks microchip").cannot("build space-base", &format!("{saving} {rest}"));
}

#[test]
fn a_second_build_bot_skips_nothing_more() {
    let table = scene(2).built(0, "build-bot build-bot").has(0, "wind-turbine bricks microchip microchip");
    table.cannot("build wind-turbine with build-bot", "still needs 1 Wires");
}

#[test]
fn a_base_and_a_turbine_reward_two_cards_from_the_deck() {
    for (blueprint, recipe) in &RECIPES[..2] {
        let table = scene(2).has(0, blueprint).has(0, recipe).luck("plastic recycle");
        let done = table.play_on(&format!("build {blueprint}, top energy"));
        assert_eq!([done.supplies(0), done.hand(0)], ["plastic", "recycle"]);
    }
}

#[test]
fn the_draft_reward_takes_two_cards_singly_with_a_refill_between() {
    let table = scene(2).has(0, "solar-panel bricks microchip energy").luck("plastic");
    let rewarded = table.play_on("build solar-panel, top energy");
    rewarded.cannot("use solar-panel", "First finish Solar Panel");
    let done = rewarded.play_on("take wires, take plastic");
    assert_eq!(done.supplies(0), "wires plastic");
    done.play_on("take bricks").can("use solar-panel");
}

#[test]
fn the_keep_reward_returns_any_two_supplies_plastic_included() {
    for (blueprint, recipe) in &RECIPES[3..5] {
        let table = scene(2).has(0, blueprint).has(0, &recipe.replace("energy", "plastic"));
        let (first, second) = recipe.trim_end_matches(" energy").split_once(' ').unwrap();
        let done = table.play_on(&format!("build {blueprint}, keep plastic, keep {first}"));
        assert_eq!([done.supplies(0), done.scrapyard()], [format!("{first} plastic"), second.into()]);
    }
}

#[test]
fn the_keep_reward_never_returns_the_bots_fee() {
    let table = scene(2).built(0, "build-bot").has(0, "defensive-wall aluminium bricks wires");
    let done = table.play_on("build defensive-wall with build-bot");
    assert_eq!([done.supplies(0), done.scrapyard()], ["aluminium bricks", "wires"]);
}

#[test]
fn the_steal_reward_is_compulsory_as_far_as_it_can_be_met() {
    for (blueprint, recipe) in &RECIPES[5..] {
        let table = scene(3).has(0, blueprint).has(0, recipe);
        let build = format!("build {blueprint}, top energy");
        table.play_on(&build).can("end");
        let rewarded = table.has(1, "wires").has(2, "wires plastic").play_on(&build);
        assert_eq!(rewarded.offered(), ["steal wires 1", "steal wires 2", "steal plastic 2"]);
        let done = rewarded.play_on("steal wires 2");
        assert_eq!([0, 1, 2].map(|seat| done.supplies(seat)), ["wires", "wires", "plastic"]);
    }
}
