//! Each rule that revision 2 corrected, and the way in which a game of revision 1 goes on.

use std::sync::Arc;
use tablenaut_laws::steady_pack;

use serde_json::json;
use tablenaut_core::{Dice, Game, Match, Reach, Seat, Silent, Step};
use tablenaut_packs::{FromPack, Terms};

use super::scene::{Arranging, Looking, Scene, producing, scene};
use crate::rules::{Ending, Exoplanet};

/// The rulebook's example: the water is at 1, and the Event takes 3.
fn water_example() -> Scene {
    producing([-1, 0, 0, 0]).stocked([20, 1, 20, 20]).events("tainted-tank quiet-day")
}

#[test]
fn water_that_is_refilled_after_the_event_gives_the_next_player_no_action_back() {
    for (seat, card, refill) in
        [(1, "supply-drop", "use supply-drop water"), (0, "ice-blocks", "use ice-blocks")]
    {
        let start = water_example().hand(seat, card);
        let dry = start.play(0, "end").play(seat, "pass");
        assert_eq!(dry.view(None)["step"], json!({ "is": "aftermath", "actions": 3 }));
        let refilled = dry.play(seat, refill);
        assert_eq!((refilled.state.level(), refilled.turn()), (0, (1, 3)));
        assert_eq!(refilled.play(1, "end").turn(), (0, 4));

        assert_eq!(start.first_revision().play(0, "end").play(seat, refill).turn(), (1, 4));
    }
}

#[test]
fn an_emergency_that_is_repaired_after_the_event_gives_the_next_player_no_action_back() {
    let start = scene(2).hand(1, "damage-control").luck("glasshouse");
    let mended = |start: Scene| start.end_with("computer-crash").play(1, "use damage-control 0 emergency");
    assert_eq!((mended(start.first_revision()).turn(), mended(start).turn()), ((1, 4), (1, 3)));
}

#[test]
fn play_waits_before_the_event_for_a_card_that_would_save_the_next_players_actions() {
    let shown = water_example().hand(1, "supply-drop").play(0, "end");
    assert_eq!(shown.novice(1, &mut Dice::seeded(0)).unwrap(), "use supply-drop water");
    let saved = shown.play(1, "use supply-drop water");
    assert_eq!((saved.supply()[1], saved.turn()), (1 + 6 - 3, (1, 4)));

    let emptied = scene(2).stocked([9, 3, 9, 9]).hand(0, "ice-blocks").end_with("quiet-day");
    assert_eq!(emptied.play(0, "use ice-blocks").turn(), (1, 4));
    let no_help = water_example().hand(0, "ration-crate").play(0, "end");
    assert_eq!(no_help.turn(), (1, 3));
}

#[test]
fn a_cure_after_the_event_gives_back_the_action_that_the_illness_took() {
    let ill = scene(1).hand(0, "first-aid-kit").end_with("exhaustion");
    assert_eq!(
        (ill.play(0, "pass").turn(), ill.play(0, "use first-aid-kit 0 exhaustion").turn()),
        ((0, 3), (0, 4))
    );
}

/// The next update empties a third supply.
fn before_a_fatal_update() -> Scene {
    producing([-3, 0, 0, 0]).stocked([3, 0, 0, 9]).events("quiet-day")
}

#[test]
fn before_a_fatal_update_play_waits_for_each_card_that_draws() {
    let draws = [(0, "survey-probe"), (0, "cargo-sled"), (0, "rover"), (1, "damage-control")];
    for (seat, card) in draws {
        let start = before_a_fatal_update().hand(seat, card).luck("supply-drop, glasshouse");
        let asked = start.play(0, "end");
        assert_eq!((asked.must(), &asked.view(None)["last_call"]), (vec![seat], &json!(true)), "{card}");
        assert_eq!(asked.novice(seat, &mut Dice::seeded(0)), Some(format!("use {card}")));
        assert_eq!(asked.play(seat, "pass").ending(), Some(Ending::Emergency));
        let saved = asked.play(seat, &format!("use {card}, use supply-drop oxygen"));
        assert_eq!((saved.ending(), saved.supply()[0]), (None, 3 + 6 - 3));

        assert_eq!(start.first_revision().play(0, "end").ending(), Some(Ending::Emergency));
    }
}

#[test]
fn before_a_fatal_event_play_waits_for_a_card_that_draws() {
    let start = producing([0, 0, 0, -1]).stocked([3, 0, 0, 9]).hand(0, "survey-probe");
    let asked = start.end_with("airlock-jam");
    let saved = asked.luck("oxygen-candles, glasshouse").play(0, "use survey-probe, use oxygen-candles");
    assert_eq!((saved.ending(), saved.supply()[0]), (None, 3 + 5 - 3));
    let unlucky = asked.luck("glasshouse, fish-pond").play(0, "use survey-probe");
    assert_eq!(unlucky.ending(), Some(Ending::Emergency));

    assert_eq!(start.first_revision().end_with("airlock-jam").ending(), Some(Ending::Emergency));
    assert_eq!(start.end_with("quiet-day").turn().0, 1, "a harmless Event does not wait for it");
}

#[test]
fn before_the_events_run_out_play_waits_for_a_draw_if_repairs_could_win() {
    let start = producing([0; 4]).token(0, "food-loss").without_events().hand(1, "long-forecast");
    let won = start
        .luck("damage-control")
        .play(0, "end")
        .play(1, "use long-forecast, use damage-control 0 food-loss");
    assert_eq!(won.ending(), Some(Ending::Sustained));
    assert_eq!(start.first_revision().play(0, "end").ending(), Some(Ending::OutOfTime));

    let hopeless = producing([0, 0, -1, 0]).token(0, "food-loss").without_events().hand(1, "long-forecast");
    assert_eq!(hopeless.play(0, "end").ending(), Some(Ending::OutOfTime));
}

#[test]
fn before_a_defeat_a_card_that_is_used_asks_again_those_who_have_passed() {
    let start = producing([0; 4]).token(0, "food-loss").token(0, "water-loss").without_events();
    let asked = start.hand(0, "repair-drone").hand(1, "damage-control").luck("glasshouse").play(0, "end");
    assert_eq!(asked.must(), [0, 1]);
    let half = asked.play(0, "pass").play(1, "use damage-control 0 food-loss");
    assert_eq!(half.play(0, "use repair-drone 0 water-loss").ending(), Some(Ending::Sustained));
}

#[test]
fn before_a_fatal_update_play_waits_for_the_cure_of_what_eats_the_last_food() {
    let start = producing([0, 0, 0, -1]).stocked([0, 0, 1, 9]).ill(0, "parasite").hand(0, "first-aid-kit");
    let cured = start.end_with("quiet-day").play(0, "use first-aid-kit 0 parasite");
    assert_eq!((cured.ending(), cured.supply()[2]), (None, 1));
}

#[test]
fn play_waits_for_a_ration_that_would_outlast_a_fatal_event_that_was_foreseen() {
    let start = producing([-3, 0, 0, 0]).stocked([6, 0, 0, 9]).hand(1, "rationing").events("airlock-jam");
    let saved = start.play(0, "end").play(1, "use rationing");
    assert_eq!((saved.ending(), saved.supply()[0]), (None, 6 - 3));
    assert_eq!(start.first_revision().play(0, "end").ending(), Some(Ending::Emergency));
}

/// Seat 0 has just given seat 1 a seventh card.
fn after_a_seventh_card(rules: u32, options: &str) -> Match<Exoplanet> {
    let terms = Terms { rules, ..Terms::of::<Exoplanet>(2, options) };
    let game = Exoplanet::from_pack(&steady_pack::<Exoplanet>(), &terms).unwrap();
    let game = Exoplanet { starting_hands: [1, 6, 0, 0], ..game };
    let deal =
        "medic glasshouse pilot algae-vats algae-vats ice-drill ice-drill fish-pond double-shift first-0";
    let setup: Vec<String> = deal.split(' ').map(String::from).collect();
    let mut played = Match::restart(Arc::new(game), &setup, &mut Silent).unwrap();
    make(&mut played, 0, "give glasshouse 1");
    played
}

fn make(played: &mut Match<Exoplanet>, seat: u8, text: &str) -> Reach {
    played
        .replay(&Step { seat: Seat(seat), text: text.into(), chance: Vec::new(), ms: None }, &mut Silent)
        .unwrap()
}

#[test]
fn an_action_is_undone_together_with_the_answers_that_it_forced_from_a_team_mate() {
    let answers: [(_, &[_]); 4] = [
        ("", &["discard ice-drill"]),
        ("", &["use double-shift"]),
        ("transfers=ask", &["decline"]),
        ("transfers=ask", &["accept", "discard ice-drill"]),
    ];
    for (options, texts) in answers {
        let [mut first, mut second] = [1, 2].map(|rules| after_a_seventh_card(rules, options));
        for text in texts {
            assert_eq!(
                [make(&mut first, 1, text), make(&mut second, 1, text)],
                [Reach::Public, Reach::Reply]
            );
        }
        assert!(first.undo(Seat(0)).is_err() && first.can_undo(Seat(1)));
        assert!(second.can_undo(Seat(1)));

        second.undo(Seat(0)).unwrap();
        let state = second.state();
        let hands = [0, 1].map(|member| state.crew[member].hand.size());
        assert_eq!((hands, state.turn.actions, state.discard.len(), second.steps().len()), ([1, 6], 4, 0, 0));
    }
}

#[test]
fn a_plan_that_a_team_mate_chose_to_use_is_theirs_to_undo() {
    let mut played = after_a_seventh_card(2, "");
    make(&mut played, 1, "discard ice-drill");
    make(&mut played, 1, "use double-shift");
    assert!(!played.can_undo(Seat(0)));
    played.undo(Seat(1)).unwrap();
    assert!(played.can_undo(Seat(0)));
}

#[test]
fn an_answer_that_draws_a_card_is_final() {
    let full = scene(2).hand(1, "algae-vats algae-vats ice-drill ice-drill fish-pond damage-control");
    let over = full.hand(0, "glasshouse").play(0, "give glasshouse 1");
    assert_eq!(over.play(1, "use damage-control").reach, Some(Reach::Final));
}

#[test]
fn an_item_or_a_plan_with_nothing_to_work_on_is_only_spent() {
    let idle = [
        ("first-aid-kit", "Nobody has a Health Issue"),
        ("repair-drone", "There is nothing to repair"),
        ("plasma-cutter", "The discard pile holds no Module"),
        ("contingency", "No Event is waiting to strike"),
    ];
    for (card, cause) in idle {
        let start = scene(1).hand(0, card);
        let text = format!("use {card}");
        assert_eq!(start.action(0, &text)["caveat"], format!("{cause}, so using it will do nothing."));
        let mut expected = scene(1).discard(card).state;
        expected.turn.cards_used = 1;
        assert_eq!(start.play(0, &text).state, expected);
        start.first_revision().refuses_for(0, &text, "");
    }
}

#[test]
fn a_card_with_nothing_to_work_on_still_draws() {
    for card in ["cargo-sled", "rover", "damage-control"] {
        let start = scene(1).hand(0, card).luck("glasshouse");
        let text = format!("use {card}");
        let action = start.action(0, &text);
        assert!(action["caveat"].as_str().unwrap().ends_with("will only draw."));
        assert_eq!((&action["idle"], &action["is_final"]), (&json!(false), &json!(true)));
        assert_eq!(start.play(0, &text).holds(0), "glasshouse");
        start.first_revision().refuses_for(0, &text, "");
    }
}

#[test]
fn an_effect_that_has_a_target_must_be_given_one() {
    scene(1).token(0, "emergency").hand(0, "damage-control").refuses_for(
        0,
        "use damage-control",
        "Choose a token",
    );
}

#[test]
fn a_critical_event_strikes_although_contingency_is_spent_on_it() {
    let shown = scene(2)
        .stocked([9, 3, 9, 9])
        .hand(0, "ice-blocks")
        .hand(1, "contingency")
        .end_with("computer-crash");
    assert_eq!(shown.action(1, "use contingency")["idle"], true);
    let struck = shown.play(1, "use contingency").play(0, "pass");
    assert_eq!((struck.holds(1), struck.state.level()), (String::new(), 2));
}

#[test]
fn an_ability_or_the_hubs_switch_may_spend_an_action_on_nothing() {
    let start = scene(1);
    for (text, old_rule) in [("ability", "Nobody has a Health Issue"), ("switch off", "Central Hub")] {
        let action = start.action(0, text);
        assert_eq!((&action["idle"], &action["is_final"]), (&json!(true), &json!(false)));
        let after = start.play(0, text);
        assert_eq!((after.turn(), after.production()), ((0, 3), start.production()));
        start.first_revision().refuses_for(0, text, old_rule);
    }
}

#[test]
fn the_table_warns_of_adding_to_a_full_supply() {
    let start = scene(1).hand(0, "ice-blocks");
    for (text, deed) in [("use ice-blocks", "using it"), ("generate water ice-blocks", "this")] {
        assert_eq!(
            start.action(0, text)["caveat"],
            format!("The supply is full, so {deed} will do nothing.")
        );
        assert_eq!(start.stocked([19; 4]).action(0, text)["caveat"], json!(null));
    }
}

#[test]
fn a_bot_is_offered_the_same_actions_in_both_revisions() {
    let start = scene(2).hand(0, "first-aid-kit repair-drone rover contingency glasshouse");
    let for_bots = |scene: &Scene| scene.legal_for_bots(0);
    assert_eq!(for_bots(&start), for_bots(&start.first_revision()));
}

#[test]
fn a_move_keeps_its_number_from_revision_1() {
    let [first, second] = [scene(2).first_revision().game, scene(2).game];
    assert!(
        (0..first.notation().moves().len())
            .all(|index| first.notation().moves()[index] == second.notation().moves()[index])
    );
    let added = (first.notation().moves().len()..second.notation().moves().len())
        .map(|index| second.notation().text(second.notation().moves()[index]).to_owned());
    assert_eq!(
        added.collect::<Vec<_>>(),
        ["use first-aid-kit", "use repair-drone", "use plasma-cutter", "use rover", "use damage-control"]
    );
}
