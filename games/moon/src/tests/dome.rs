//! Adventure 5.

use serde_json::json;
use tablenaut_core::{Game, Seat};

use super::scene::{MoonScene, Scene, scene};
use crate::rules::Move;

fn dome() -> Scene {
    scene(5, 2, "a1 b1 c1")
}

#[test]
fn an_error_is_due_when_no_reachable_space_fits() {
    let mut scene = dome().filled(0, "skyscraper.1.6=8 skyscraper.2.7=8 skyscraper.3.6=8 skyscraper.4.6=8");
    scene = scene.offer("8 robot").allows_only(0, "error").offer("9 robot").play(0, "take 9 robot");
    scene.refuses_with(0, "write 9 skyscraper.1.8", "grows one level at a time");
    scene.refuses_with(0, "write 9 skyscraper.1.5", "8 stands above it");
}

#[test]
fn the_dome_grows_from_its_feet_by_the_parity_of_the_number() {
    // The rulebook's example: the right foot, or the first half of the cut section on the left.
    let mut scene = dome().circled(0, "dome.1").crossed(0, "dome.2").scores_in(0, "dome", -8 * 6);
    scene = scene.writes(0, "8 robot skyscraper.1.7");
    scene.allows_only(0, "draw dome.8, draw dome.2.left, skip");
    scene.circled(1, "dome.1").writes(1, "7 robot skyscraper.1.7").allows_only(1, "confirm");
}

#[test]
fn an_x_forces_a_cut_while_a_section_is_whole_and_unbuilt() {
    let mut scene = dome().circled(0, "dome.1-6").crossed(0, "dome.7").writes(0, "8 planning skyscraper.1.7");
    scene = scene.play(0, "x skyscraper.1.8");
    scene = scene.allows_only(0, "cut dome.8").circled(1, "dome.1-8").writes(1, "8 planning skyscraper.1.7");
    scene.play(1, "x skyscraper.2.6").allows_only(1, "claim C, confirm");
}

#[test]
fn a_robot_builds_nothing_once_the_dome_is_finished() {
    dome().circled(0, "dome.1-8").writes(0, "8 robot skyscraper.1.7").allows_only(0, "claim C, confirm");
}

#[test]
fn the_most_astronauts_cost_10_without_energy_and_none_score_nothing() {
    let scene = dome().crossed(0, "astronaut.1").scores_in(0, "astronauts", -10);
    scene.crossed(1, "upgrade.astronaut.1-4").scores_in(1, "astronauts", 0);
    super::scene::scene(5, 1, "a1 b1 c1").crossed(0, "upgrade.astronaut.1-4").scores_in(0, "astronauts", 0);
}

#[test]
fn a_research_level_scores_once_and_missions_rise_with_later_upgrades() {
    let mut scene = dome();
    scene = scene.circled(0, "research.3.plant.1-2 research.4.plant.1-2 research.5.plant.1 research.5.water");
    scene = scene.filled(0, "skyscraper.2.4-6").writes(0, "1 water skyscraper.2.3");
    scene = scene.play(0, "circle research.3.water, claim B");
    scene.scores_in(0, "research", 9 + 5 + 5).scores_in(0, "skyscrapers", 10).scores_in(0, "missions", 8);
    scene.crossed(0, "upgrade.mission.1-3").scores_in(0, "missions", 15);
}

#[test]
fn a_level_outside_the_research_tower_has_no_plant() {
    dome().filled(0, "skyscraper.2.7-10").writes(0, "9 plant skyscraper.2.11").allows_only(0, "confirm");
}

#[test]
fn a_lost_high_bonus_is_told_to_the_table_and_leaves_the_low_one() {
    let mut scene = dome().filled(0, "skyscraper.1.6-8").writes(0, "9 robot skyscraper.1.9");
    scene = scene.play(0, "skip, confirm");
    scene = scene.advance(|game, state, luck, told| _ = game.play(state, Seat(1), Move::Confirm, luck, told));
    let lost = json!([{ "at": "bonus.1.top.high", "what": "cross" }]);
    assert!(scene.heard(None, "marked").iter().any(|event| event["seat"] == 1 && event["marks"] == lost));
    scene = scene.scores_in(0, "skyscrapers", 6).filled(1, "skyscraper.1.6-8");
    scene = scene.writes(1, "9 robot skyscraper.1.9");
    scene.scores_in(1, "skyscrapers", 3);
}

#[test]
fn tied_claims_circle_the_first_star_and_a_flipped_mission_the_later() {
    let mut scene = scene(5, 3, "a1 b1 c1");
    for seat in 0..3 {
        scene = scene.circled(seat, "dome.1-8").writes(seat, "8 robot skyscraper.1.7");
        scene = scene.play(seat, if seat < 2 { "claim C, confirm" } else { "confirm" });
    }
    scene = scene.writes(2, "9 robot skyscraper.1.8").play(2, "claim C").shows(2, "mission.C.later:circle");
    scene.scores_in(2, "missions", 4);
    for seat in [0, 1] {
        scene.shows(seat, "mission.C.first:circle").lacks(seat, "mission.C.later:circle");
        scene.scores_in(seat, "missions", 8);
    }
}

#[test]
fn a_mission_that_astra_has_flipped_circles_the_later_star() {
    let mut scene = scene(5, 1, "a1 b1 c1").circled(0, "dome.1-8").deals("effect-C 9-robot", true);
    scene = scene.finish_draw().writes(0, "8 robot skyscraper.1.7");
    scene.play(0, "claim C").shows(0, "mission.C.later:circle").lacks(0, "mission.C.first:circle");
}
