//! Each effect of Items, Plans and abilities, with the words that its card carries.

use serde_json::json;
use tablenaut_core::Describe;

use super::scene::{Arranging, Looking, Scene, edited, producing, scene};

/// The generated text of a card, an Event or a character.
pub(super) fn text(scene: &Scene, id: &str) -> String {
    let content = json!(scene.game.content());
    let texts = ["cards", "events", "characters"].map(|deck| content[deck][id]["text"].as_str());
    texts.into_iter().flatten().collect()
}

#[test]
fn supply_raises_one_a_chosen_one_or_all() {
    let start = scene(1).stocked([5, 5, 5, 18]).hand(0, "spare-battery supply-drop");
    assert_eq!(text(&start, "spare-battery"), "Gain 5 energy.");
    assert_eq!(text(&start, "supply-drop"), "Gain 6 of any one supply.");
    start.refuses_for(0, "use supply-drop", "Choose a supply").refuses_for(
        0,
        "use spare-battery food",
        "no target",
    );
    assert_eq!(start.play(0, "use spare-battery, use supply-drop water").supply(), [5, 11, 5, 20]);

    let all = Scene::of(&edited(&[("plans", "supply-drop", "target=all amount=2")]), 1, "", [-3; 4]);
    assert_eq!(all.stocked([5; 4]).hand(0, "supply-drop").play(0, "use supply-drop").supply(), [7; 4]);
}

#[test]
fn ration_stops_falls_but_not_rises_for_one_update() {
    let start = producing([-3, -1, 0, 2]).stocked([9; 4]).hand(0, "rationing");
    assert_eq!(text(&start, "rationing"), "No supply falls in the next update.");
    let after = start.play(0, "use rationing").end_with("quiet-day");
    assert_eq!((after.supply(), after.end_with("stray-pod").supply()), ([9, 9, 9, 11], [6, 8, 9, 13]));

    let one =
        Scene::of(&edited(&[("plans", "rationing", "target=any")]), 1, "", [-3; 4]).hand(0, "rationing");
    assert_eq!(one.play(0, "use rationing food").end_with("quiet-day").supply(), [17, 17, 20, 17]);
}

#[test]
fn the_first_aid_kit_cures_anyone_anywhere() {
    let start = scene(2).built("isotope-cell").at(1, 1).ill(1, "exhaustion").hand(0, "first-aid-kit");
    assert_eq!(text(&start, "first-aid-kit"), "Cure anyone of a Health Issue.");
    start.refuses_for(0, "use first-aid-kit 0 exhaustion", "not among");
    assert_eq!(start.play(0, "use first-aid-kit 1 exhaustion").end_with("quiet-day").turn(), (1, 4));
}

#[test]
fn repair_reaches_any_module() {
    let start = scene(1).built("isotope-cell algae-vats").token(2, "water-loss").hand(0, "repair-drone");
    assert_eq!(text(&start, "repair-drone"), "Repair a malfunction anywhere.");
    assert_eq!(start.play(0, "use repair-drone 2 water-loss").production()[1], -3);
}

#[test]
fn ferry_moves_any_pawn_and_a_card_may_draw_as_well() {
    let start = scene(2).built("isotope-cell algae-vats").hand(0, "rover").luck("glasshouse");
    assert_eq!(text(&start, "rover"), "Move any pawn to any module. Draw 1 card.");
    start.refuses_for(0, "use rover 1 0", "there already");
    let after = start.play(0, "use rover 1 2");
    assert_eq!((&after.view(None)["crew"][1]["at"], after.holds(0)), (&json!(2), "glasshouse".into()));
}

#[test]
fn draw_takes_all_its_cards_before_the_hand_limit_is_met() {
    let start = scene(1).hand(0, "survey-probe algae-vats algae-vats ice-drill ice-drill rover");
    assert_eq!(text(&start, "survey-probe"), "Draw 2 cards.");
    let over = start.luck("glasshouse, fish-pond").play(0, "use survey-probe");
    over.allows(0, "discard fish-pond").play(0, "discard glasshouse").allows(0, "end");
}

#[test]
fn actions_go_to_the_turn_under_way() {
    let start = scene(2).hand(1, "double-shift contingency");
    assert_eq!(text(&start, "double-shift"), "This turn has 3 more actions.");
    assert_eq!(start.play(1, "use double-shift").turn(), (0, 7));
    assert_eq!(start.end_with("quiet-day").play(1, "use double-shift, pass").turn(), (1, 4));
}

#[test]
fn a_discount_waives_cards_of_the_players_choice_for_one_module_this_turn() {
    let start = scene(1).character(0, "architect").hand(0, "fission-reactor algae-vats ice-drill");
    assert_eq!(
        text(&start, "architect"),
        "Action, once a turn. The next module this turn costs 1 card less."
    );
    let cheap = start.play(0, "ability");
    let paying = cheap.play(0, "deploy fission-reactor north");
    let paid = paying.allows(0, "discard algae-vats").play(0, "discard ice-drill");
    paid.refuses_for(0, "deploy algae-vats south", "1 short");
    cheap.allows(0, "deploy algae-vats south").end_with("quiet-day").refuses_for(
        0,
        "deploy algae-vats south",
        "short",
    );
}

#[test]
fn relay_makes_transfers_free_and_far_reaching() {
    let start =
        scene(2).built("isotope-cell").at(1, 1).hand(0, "cargo-sled").hand(1, "ice-drill rover stimulants");
    assert_eq!(text(&start, "cargo-sled"), "Make 2 free transfers this turn, at any distance. Draw 1 card.");
    let after = start.play(0, "use cargo-sled, take ice-drill 1, take rover 1");
    assert_eq!(after.turn(), (0, 4));
    after.refuses_for(0, "take stimulants 1", "same module");
}

#[test]
fn salvage_takes_back_a_module_only() {
    let start = scene(1).hand(0, "plasma-cutter").discard("ice-drill rover");
    assert_eq!(text(&start, "plasma-cutter"), "Take a Module from the discard pile.");
    start.refuses_for(0, "use plasma-cutter rover", "not a Module in the discard pile");
    assert_eq!(start.play(0, "use plasma-cutter ice-drill").holds(0), "ice-drill");
}

#[test]
fn cancel_stops_a_normal_event_that_has_just_been_revealed() {
    let start = scene(2).hand(1, "contingency");
    assert_eq!(text(&start, "contingency"), "Cancel a Normal Event as it is revealed.");
    let shown = start.end_with("airlock-jam");
    assert_eq!((shown.play(1, "use contingency").supply()[0], shown.play(1, "pass").supply()[0]), (17, 14));
    assert_eq!(
        start.end_with("exhaustion").play(1, "use contingency").view(None)["crew"][0]["issues"],
        json!([])
    );
    assert_eq!(start.end_with("computer-crash").state.level(), 1, "a Critical Event does not wait for it");
}

#[test]
fn forecast_shows_the_next_events_and_reorders_them() {
    let start = scene(2).hand(1, "long-forecast");
    assert_eq!(text(&start, "long-forecast"), "See the next 3 Events and reorder them. Draw 1 card.");
    let luck = "a critical event, hull-breach, a normal event, quiet-day, a planet event, spring-rain";
    let seen = start.luck(luck).play(1, "use long-forecast");
    assert_eq!(seen.must(), [1]);
    let ordered = seen.play(1, "order quiet-day, order spring-rain");
    assert_eq!(ordered.view(None)["events"]["foreseen"], json!(["quiet-day", "spring-rain", "hull-breach"]));
    let events = &ordered.play(0, "end").view(None)["events"];
    assert_eq!((&events["last"], &events["left"]), (&json!("quiet-day"), &json!(19)));
}

#[test]
fn a_card_that_draws_itself_cannot_keep_a_turn_going() {
    let mut looping = scene(1).hand(0, "rationing");
    for _ in 0..20 {
        looping = looping.play(0, "use rationing");
        let card = looping.game.cards.player.kinds.find("rationing").unwrap();
        looping.state.discard.remove(card);
        looping.state.deck.add(card);
        looping = looping.hand(0, "rationing");
    }
    looping.refuses_for(0, "use rationing", "At most 20");
}

#[test]
fn a_modules_text_gives_its_numbers_on_this_planet() {
    let haven = scene(1);
    assert_eq!(
        text(&haven, "hydroponic-farm"),
        "Production: +1 oxygen, +2 food and -1 energy. Cost: 2 blue cards."
    );
    assert!(text(&haven, "air-compressor").starts_with("Production: +2 oxygen (pressure) and -1 energy."));
}

#[test]
fn a_ration_may_name_its_supply() {
    let pack = edited(&[("plans", "rationing", "target=water")]);
    let start = Scene::of(&pack, 1, "", [-3; 4]).hand(0, "rationing");
    assert_eq!(text(&start, "rationing"), "The water does not fall in the next update.");
    assert_eq!(start.play(0, "use rationing").end_with("quiet-day").supply(), [17, 20, 17, 17]);
}

#[test]
fn an_ability_that_adds_actions_costs_one_and_has_its_limit() {
    let start = Scene::of(&edited(&[("characters", "scientist", "effect=actions")]), 1, "", [-3; 4]);
    let hurried = start.character(0, "scientist").play(0, "ability");
    assert_eq!(hurried.turn(), (0, 4 - 1 + 2));
    assert!(hurried.refusal(0, "ability").is_some());
}

#[test]
fn the_abilities_do_what_the_cards_with_their_effects_do() {
    let start = scene(2).built("isotope-cell").stocked([9; 4]).discard("ice-drill").hand(1, "rover");
    let after = |character, moves| start.character(0, character).luck("glasshouse").play(0, moves);
    assert_eq!(after("pilot", "ability 1 1").view(None)["crew"][1]["at"], 1);
    assert_eq!(after("botanist", "ability").supply(), [9, 9, 11, 9]);
    assert_eq!(after("chemist", "ability water").supply(), [9, 12, 9, 9]);
    assert_eq!(after("quartermaster", "ability, take rover 1").turn(), (0, 3));
    assert_eq!(after("salvager", "ability ice-drill").holds(0), "ice-drill");
}
