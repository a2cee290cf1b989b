//! New cards, of kinds that popular games have. Each test names a game that has the kind.

use serde_json::json;
use tablenaut_core::Dice;
use tablenaut_laws::steady_pack;
use tablenaut_laws::with_row;

use super::effects::text;
use super::scene::{Arranging, Looking, Scene};
use crate::rules::Exoplanet;

/// Two players, and the card `new` in its deck.
fn with_card(table: &str, effect: &str) -> Scene {
    let cells = [
        ("id", "new"),
        ("name", "New"),
        ("effect", effect),
        ("copies", "1"),
        ("colour", "red"),
        ("kind", "normal"),
    ];
    Scene::of(&with_row(steady_pack::<Exoplanet>(), table, &cells), 2, "", [-1; 4])
}

/// Pandemic's Airlift, with a gift for all.
#[test]
fn a_card_for_the_whole_crew_works_with_a_target_and_without() {
    let table =
        with_card("items", "Move any pawn. The crew draws a card.").hand(0, "new").luck("rover glasshouse");
    assert_eq!(text(&table, "new"), "Move any pawn to any module. The crew draws 1 card.");
    assert!(table.legal_for_bots(0).contains(&"use new".into()));
    let flown = table.built("isotope-cell").refuses_for(0, "use new", "Choose a pawn").play(0, "use new 1 1");
    assert_eq!(
        (flown.holds(0), flown.holds(1), flown.state.crew[1].at.0),
        ("rover".into(), "glasshouse".into(), 1)
    );
}

/// Spirit Island's Events.
#[test]
fn an_event_lets_the_crew_choose_its_harm() {
    let table =
        with_card("events", "Lose 9 water, or discard 2 cards.").hand(0, "algae-vats glasshouse fish-pond");
    let asked = table.stocked([20, 6, 20, 20]).end_with("new");
    assert_eq!(
        asked.view(1)["choice"],
        json!({ "member": 0, "is": "choose", "name": "New", "options": ["Lose 9 water", "Discard 2 cards"] })
    );
    assert_eq!(asked.play(0, "choose 1").supply(), [19, 0, 19, 19]);
    let paid = asked.play(0, "choose 2, discard algae-vats, discard glasshouse");
    assert_eq!((paid.supply(), paid.holds(0), paid.turn()), ([19, 5, 19, 19], "fish-pond".into(), (1, 4)));
    assert_eq!(asked.novice(0, &mut Dice::seeded(1)).unwrap(), "choose 2");
}

/// Arkham Horror's weaknesses, and Terraforming Mars's corporations.
#[test]
fn a_health_issue_and_a_character_can_have_triggers() {
    let ill = with_card("health", "At the start of your turn, lose 3 oxygen.").ill(1, "new");
    assert_eq!(ill.end_with("quiet-day").supply(), [20 - 1 - 3, 19, 19, 19]);
    assert_eq!(ill.end_with("quiet-day").end_with("stray-pod").supply()[0], 20 - 1 - 3 - 1);

    let builder =
        with_card("characters", "When you deploy, gain 2 energy.").character(0, "new").stocked([9; 4]);
    assert_eq!(text(&builder, "new"), "When you deploy a module, gain 2 energy.");
    builder.refuses_for(0, "ability", "works by itself");
    assert_eq!(
        builder.hand(0, "algae-vats glasshouse").play(0, "deploy algae-vats east").supply(),
        [9, 9, 9, 11]
    );
}

/// Pandemic's rising infection rate.
#[test]
fn an_event_grows_with_the_base() {
    let table = with_card("events", "Lose 2 food for each module. If the food is at most 15, draw a card.")
        .luck("rover");
    let [small, large] =
        [table.built("isotope-cell"), table.built("isotope-cell algae-vats")].map(|it| it.end_with("new"));
    assert_eq!(
        [small, large].map(|it| (it.supply()[2], it.holds(0))),
        [(17, String::new()), (15, "rover".into())]
    );
}

#[test]
fn a_cost_must_be_at_hand_and_a_team_mate_chooses_their_own_discard() {
    let table =
        with_card("plans", "Lose 3 energy: each team-mate discards a card, then gain 2 water for each.")
            .hand(0, "new");
    table.stocked([9, 9, 9, 2]).refuses(0, "use new", "You cannot pay its cost, which says: lose 3 energy.");
    let asked = table.stocked([9; 4]).hand(1, "algae-vats glasshouse").play(0, "use new");
    assert_eq!((asked.must(), asked.play(1, "discard glasshouse").supply()), (vec![1], [9, 11, 9, 6]));
}

#[test]
fn a_crew_that_chooses_its_characters_does_so_in_turn_order() {
    let table = Scene::dealt(tablenaut_laws::game(2, "characters=chosen"), "medic");
    let first = table.must()[0];
    let picked = table.play(first, "pick chemist");
    picked.refuses(1 - first, "pick chemist", "The Chemist is not to be had.").refuses_for(
        first,
        "draw",
        "choose a character",
    );
    let begun = picked.play(1 - first, "pick medic");
    let crew = &begun.view(None)["crew"];
    assert_eq!(
        [first, 1 - first].map(|seat| crew[usize::from(seat)]["character"].clone()),
        ["chemist", "medic"]
    );
    begun.allows(first, "draw");
}

/// Ruling 27.
#[test]
fn a_shutdown_switches_the_newest_module_off_unless_production_would_leave_its_track() {
    let table = with_card("events", "The newest module shuts down.");
    assert_eq!(table.end_with("new").production(), [-1; 4]);
    let drilling = table.built("isotope-cell ice-drill");
    let tripped = drilling.end_with("new");
    assert_eq!((drilling.production(), tripped.production()), ([-1, 2, -1, -1], [-1, -1, -1, 0]));
    assert_eq!(tripped.at(1, 2).play(1, "switch on").production(), drilling.production());
    let thirsty = table.built("fission-reactor glasshouse ice-drill");
    assert_eq!([thirsty.production()[1], thirsty.end_with("new").production()[1]], [0, -3]);
    let parched = thirsty.token(0, "water-loss").token(0, "water-loss").token(0, "water-loss");
    assert_eq!(parched.end_with("new").production(), parched.production());
}
