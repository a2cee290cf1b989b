//! Adventure 1.

use tablenaut_packs::FromPack;

use super::scene::{MoonScene, Scene, build, scene, seeded};
use crate::Moon;
use crate::pack::{Letter, Scoring};

fn launch(players: usize) -> Scene {
    scene(1, players, "a1 b1 c2")
}

/// A solo game in which ASTRA starts one box from its launch.
fn astra_about_to_launch() -> Scene {
    let mut pack = Moon::default_pack();
    pack.0.get_mut("points").unwrap().iter_mut().find(|row| row[1] == "astra.head-start.1").unwrap()[2] =
        "80".into();
    let options = serde_json::json!({ "mission_a": "a1", "mission_b": "b1", "mission_c": "c2" });
    seeded(build(&pack, 1, options).unwrap(), 1)
}

#[test]
fn an_action_only_says_which_floors_are_open() {
    launch(2)
        .offer("6 astronaut")
        .play(0, "take 6 astronaut")
        .refuses_with(0, "write 6 floor.7.1", "a floor of its action, or on the Wild floor")
        .refuses_with(0, "write 7 floor.9.1", "lets you write 6, not 7")
        .play(0, "write 6 floor.1.1")
        .allows_only(0, "confirm");
}

#[test]
fn order_runs_along_a_whole_floor_and_the_wild_floor_must_be_used() {
    let mut scene = launch(2).filled(0, "floor.5.1=9 floor.6.1=9").offer("4 robot");
    scene = scene.allows_only(0, "take 4 robot").play(0, "take 4 robot");
    scene.refuses_with(0, "write 4 floor.6.5", "9 stands to its left");
    scene.filled(1, "floor.5.1=9 floor.6.1=9 floor.1.1=9").allows_only(1, "error");
}

#[test]
fn activating_first_lets_the_x_finish_that_very_quarter() {
    launch(2)
        .filled(0, "floor.6.1=1 floor.2.1=1 floor.7.3-5")
        .writes(0, "2 robot floor.6.2")
        .refuses_with(0, "tick quarter.7.2.arrow", "a quarter that is not full")
        .play(0, "tick quarter.2.1.arrow, x floor.2.2")
        .shows(0, "quarter.2.1.inactive:cross rocket.4:cross")
        .lacks(0, "rocket.5:cross");
}

#[test]
fn all_ten_buildings_can_chain_and_a_full_sheet_ends_the_game() {
    let mut scene = launch(2);
    scene = scene
        .filled(0, "floor.1.1 floor.1.3 floor.1.5 floor.1.7 floor.2.1-7 floor.3.1-9 floor.4.1-5 floor.5.1-5");
    scene = scene.filled(0, "floor.6.1 floor.6.3-4 floor.7.1-5 floor.8.1-3 floor.9.1-2");
    scene = scene.writes(0, "8 water floor.1.2");
    scene = scene.play(
        0,
        "x floor.1.4, x floor.1.6, x floor.1.8, x floor.2.8, x floor.3.10, x floor.4.6, x floor.6.2",
    );
    scene = scene.play(0, "x floor.6.5, x floor.9.3, confirm").lacks(0, "quarter.9.1.building:cross");
    scene.pass(1).play(0, "confirm").ended("full", &[0]);
}

#[test]
fn rockets_repair_errors_after_the_lines_and_before_the_tie_breaks() {
    let mut scene = launch(2).crossed(0, "rocket.1-30").circled(0, "error.1").filled(0, "floor.3.6=1");
    scene = scene.writes(0, "2 energy floor.3.7");
    scene.shows(0, "rocket.31:cross error.1:cross tiebreak.1:cross").lacks(0, "tiebreak.2:cross");
    scene.scores_in(0, "rockets", 150);
    scene = scene.crossed(1, "rocket.1-31 tiebreak.1-7").filled(1, "floor.3.6=1");
    scene = scene.writes(1, "2 energy floor.3.7");
    scene.shows(1, "tiebreak.8:cross").play(1, "confirm").play(0, "confirm").ended("launch", &[1]);
}

#[test]
fn a_sabotage_spares_all_who_trigger_it_and_stops_a_launch() {
    let mut scene = launch(3).crossed(2, "rocket.1-31 tiebreak.1-2").pass(2);
    for seat in [0, 1] {
        scene = scene.filled(seat, "floor.5.1-4").writes(seat, "9 robot floor.5.5").play(seat, "confirm");
    }
    scene.lacks(1, "error.1:circle").goes_on().shows(2, "error.2:circle quarter.5.1.sabotage.2:cross");
    scene.lacks(2, "error.3:circle error.1:cross");
}

#[test]
fn missions_wait_for_the_sabotages_and_are_tested_after_each_claim() {
    let mut scene = launch(2).crossed(0, "rocket.1-31").circled(0, "error.1-4").filled(0, "floor.3.1-10");
    scene = scene.writes(0, "1 water floor.7.1");
    scene = scene.refuses_with(0, "claim B", "after this turn's incidents").play(0, "confirm");
    scene = scene.filled(1, "floor.7.1=1").writes(1, "2 water floor.7.2").play(1, "confirm");
    scene.allows_only(1, "");
    scene.allows_only(0, "claim B, claim C, confirm").play(0, "claim B").allows_only(0, "confirm");
}

#[test]
fn the_eighth_circle_ends_the_game_even_if_errors_were_repaired() {
    let mut scene = launch(2);
    scene = scene.circled(0, "error.1-8").crossed(0, "error.1-7").scores_in(0, "errors", -5).pass(0).pass(1);
    scene.ended("errors", &[1]);
}

#[test]
fn a_solo_sabotage_gives_a_bonus_at_once_and_no_error() {
    let mut scene = launch(1).filled(0, "floor.5.1-4").hand("9-plant 8-robot 3-water");
    scene = scene.play(0, "take 9 robot, write 9 floor.5.5");
    scene = scene.play(0, "refuse 3-water").shows(0, "astra.bonus.2:circle astra.bonus.1:cross");
    scene.lacks(0, "error.1:circle");
}

#[test]
fn an_effect_card_costs_a_sabotage_and_an_error_in_the_second_pass_too() {
    let scene = launch(1).draws(Letter::B, true).play(0, "cross quarter.8.1.sabotage.1");
    scene.shows(0, "error.1:circle").lacks(0, "astra.bonus.1:circle");
}

#[test]
fn a_turn_whose_effect_card_circles_the_eighth_error_is_still_played() {
    let mut scene = launch(1).circled(0, "error.1-7").draws(Letter::A, false);
    scene = scene.play(0, "cross quarter.8.1.sabotage.1").goes_on();
    scene = scene.hand("9-plant 8-robot 3-water").play(0, "take 9 robot, write 9 floor.5.5, give 3-water");
    scene.ended("errors", &[]);
}

#[test]
fn astras_score_rises_when_the_box_that_bears_it_is_crossed() {
    let track = Scoring::Track { head_starts: [0; 8] };
    assert_eq!(
        [0, 15, 16, 20, 21, 80, 81, 90].map(|n| track.score(1, n)),
        [10, 10, 20, 20, 30, 140, 150, 150]
    );
    assert_eq!([80, 81].map(|boxes| track.has_launched(1, boxes)), [false, true]);
}

#[test]
fn launching_with_astra_is_a_tie_unless_a_tie_break_rocket_is_crossed() {
    for (rockets, astra_wins) in [("rocket.1-31", true), ("rocket.1-31 tiebreak.1", false)] {
        let mut scene = astra_about_to_launch().crossed(0, rockets).hand("9-plant 8-robot 3-water");
        scene = scene.play(0, "take 9 robot, write 9 floor.5.5, give 3-water");
        let result = serde_json::json!({ "endings": ["launch", "astra-launch"], "winners": [0], "astra_wins": astra_wins });
        assert_eq!(scene.view(0)["result"], result);
    }
}

#[test]
fn two_missions_in_one_turn_both_pay_their_rockets() {
    let mut scene = launch(2).circled(0, "error.1-5").filled(0, "floor.3.1-10");
    scene = scene.writes(0, "1 water floor.7.1").play(0, "confirm").others_pass(0);
    scene = scene.play(0, "claim B, claim C").shows(0, "rocket.6:cross mission.B:tick mission.C:tick");
    scene.lacks(0, "rocket.7:cross");
}

#[test]
fn the_two_robot_floors_and_the_two_astronaut_floors_are_separate_zones() {
    let mut scene = launch(2).filled(0, "floor.5.1=9").writes(0, "4 robot floor.6.5");
    scene = scene.filled(1, "floor.9.3=2");
    scene.writes(1, "4 astronaut floor.8.1").shows(1, "floor.8.1:4");
}

#[test]
fn an_effect_card_with_no_sabotage_left_costs_no_error() {
    let mut scene = launch(1);
    scene = scene.crossed(
        0,
        "quarter.2.4.sabotage.1 quarter.3.1.sabotage.1-2 quarter.4.1.sabotage.1 quarter.5.1.sabotage.1-2",
    );
    scene = scene.crossed(0, "quarter.7.1.sabotage.1 quarter.8.1.sabotage.1").draws(Letter::A, false);
    scene.prompts(0, "pick").lacks(0, "error.1:circle");
}

#[test]
fn astra_wins_by_launching_alone_whatever_the_players_score() {
    let mut scene = astra_about_to_launch().crossed(0, "rocket.1-31 scorebox.0 scorebox.15");
    scene = scene.circled(0, "error.1").hand("9-plant 8-robot 3-water");
    scene = scene.play(0, "take 9 robot, write 9 floor.5.5, give 3-water").ended("astra-launch", &[]);
    assert_eq!(scene.view(0)["result"]["astra_wins"], true);
}

#[test]
fn a_tied_launch_goes_to_fewer_errors_crossed_off() {
    let mut scene = launch(3);
    for (seat, repaired) in [(0, "error.1-2"), (1, "error.1"), (2, "error.1")] {
        scene = scene.crossed(seat, "rocket.1-31").circled(seat, repaired).crossed(seat, repaired).pass(seat);
    }
    scene.ended("launch", &[1, 2]);
}
