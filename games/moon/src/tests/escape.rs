//! Adventure 7.

use super::scene::{MoonScene, Scene, scene};

fn escape() -> Scene {
    scene(7, 2, "a1 b1 c1")
}

const FIRST_AIRLOCKS: &str =
    "draw airlock.1.1, draw airlock.1.2, draw airlock.1.up.1, draw airlock.1.up.2, draw airlock.1.up.3, skip";

#[test]
fn the_first_greenhouse_is_closed_until_an_airlock_opens_from_either_side() {
    let mut scene = escape();
    scene = scene.offer("8 water").play(0, "take 8 water");
    scene.refuses_with(0, "write 8 ship.1.5", "no open airlock leads there");
    for airlock in ["airlock.1.1", "airlock.1.2"] {
        escape().circled(0, airlock).writes(0, "8 water ship.1.5").shows(0, "greenhouse.1.x2:circle");
    }
}

#[test]
fn the_zone_is_the_whole_ship_with_its_greenhouse() {
    escape()
        .filled(0, "ship.1.5=9")
        .offer("8 water")
        .play(0, "take 8 water")
        .refuses_with(0, "write 8 ship.1.9", "9 stands to its left")
        .play(0, "write 8 ship.1.2");
}

#[test]
fn a_robot_on_a_robot_space_opens_two_airlocks_and_the_second_may_build_on_the_first() {
    let scene = escape().writes(0, "2 robot ship.1.1").allows_only(0, FIRST_AIRLOCKS);
    scene.refuses_with(0, "draw airlock.2.up.1", "can reach");
    scene.play(0, "draw airlock.1.up.1, draw airlock.2.up.1").allows_only(0, "confirm");
}

#[test]
fn an_airlock_between_two_reached_blocks_is_a_legal_choice_and_any_may_be_declined() {
    let mut scene = escape();
    scene = scene.circled(0, "airlock.1.1").writes(0, "2 robot ship.1.1").play(0, "skip, draw airlock.1.2");
    scene.allows_only(0, "confirm");
}

#[test]
fn an_x_gives_its_spaces_effect_and_costs_a_box() {
    let mut scene = escape().writes(0, "2 planning ship.1.1").play(0, "draw airlock.1.1, x ship.1.5");
    scene.shows(0, "greenhouse.1.x2:circle planning.1:cross").scores_in(0, "planning", -1);
    scene = scene.writes(1, "2 planning ship.1.2").refuses_with(1, "x ship.2.1", "that you can reach");
    scene = scene.play(1, "x ship.1.8");
    scene.shows(1, "planning.1:cross").allows_only(1, FIRST_AIRLOCKS);
}

#[test]
fn the_first_two_errors_each_open_an_airlock() {
    for (earlier, next) in [("", FIRST_AIRLOCKS), ("error.1", FIRST_AIRLOCKS), ("error.1-2", "confirm")] {
        escape()
            .filled(0, "ship.1.1=15")
            .crossed(0, earlier)
            .offer("3 robot")
            .play(0, "error")
            .allows_only(0, next);
    }
}

#[test]
fn a_double_goes_to_all_who_reach_it_in_one_turn_and_leaves_latecomers_the_plain_value() {
    let mut scene = scene(7, 3, "a1 b1 c1");
    for seat in 0..3 {
        scene = scene.circled(seat, "airlock.1.1 greenhouse.1.plant.1-2").scores_in(seat, "plants", 0);
        scene = scene.writes(seat, if seat < 2 { "8 water ship.1.5" } else { "3 water ship.1.2" });
        scene = scene.play(seat, "confirm");
    }
    scene = scene.writes(2, "8 water ship.1.5").lacks(2, "greenhouse.1.x2:circle").scores_in(2, "plants", 4);
    scene.scores_in(0, "plants", 8).scores_in(1, "plants", 8);
}

#[test]
fn only_a_number_with_water_circles_a_tank() {
    let mut scene = escape().writes(0, "4 water ship.1.3").allows_only(0, "circle module.1.1.tank, skip");
    scene = scene.writes(1, "4 planning ship.1.3").play(1, "x ship.1.7").allows_only(1, "confirm");
    scene.lacks(1, "module.1.1.tank:circle module.1.2.tank:circle");
}

#[test]
fn energy_and_plants_go_to_the_numbers_ship_even_if_its_greenhouse_is_closed() {
    let mut scene = escape().circled(0, "airlock.1.up.1").writes(0, "4 energy ship.2.1");
    scene.allows_only(0, "circle reactor.2.1, skip");
    scene = scene.circled(1, "airlock.1.up.1").writes(1, "4 plant ship.2.1");
    scene.allows_only(1, "circle greenhouse.2.plant.1, skip");
    escape().circled(0, "reactor.1.1-3").writes(0, "4 energy ship.1.2").allows_only(0, "confirm");
}

#[test]
fn blocks_score_from_the_final_sheet_with_their_printed_circles() {
    let mut scene = escape().filled(0, "ship.4.1-5").scores_in(0, "modules", 2).scores_in(0, "plants", 2);
    scene = scene.filled(0, "ship.4.6");
    scene = scene.circled(0, "reactor.4.1 module.4.2.tank greenhouse.4.plant.1-2 greenhouse.4.x2");
    scene.scores_in(0, "modules", 4 + 8).scores_in(0, "plants", 14);
}

#[test]
fn astronauts_earn_wilds_and_planning_only_costs() {
    let mut scene = escape().crossed(0, "astronaut.1").writes(0, "4 astronaut ship.1.2");
    scene = scene.play(0, "cross astronaut.2").shows(0, "wild.1:circle");
    scene = scene.crossed(1, "planning.1").writes(1, "4 planning ship.1.2").play(1, "x ship.1.3");
    scene.lacks(1, "wild.1:circle").scores_in(1, "planning", -3);
    escape()
        .crossed(0, "planning.1-9")
        .writes(0, "4 planning ship.1.2")
        .play(0, "x ship.1.3")
        .scores_in(0, "planning", -28);
}

#[test]
fn claims_in_one_turn_are_both_first() {
    let mut scene = escape();
    for seat in [0, 1] {
        scene = scene.circled(seat, "reactor.6.1 reactor.5.1-2 reactor.1.1-2");
        scene = scene.writes(seat, "4 energy ship.1.2");
        scene = scene.play(seat, "circle reactor.1.3, claim C, confirm").shows(seat, "mission.C:10");
    }
}

#[test]
fn a_solo_wild_astronaut_is_offered_when_nothing_else_fits() {
    let mut scene = scene(7, 1, "a1 b1 c1").filled(0, "ship.1.1=15").circled(0, "wild.1");
    scene = scene.hand("14-robot 2-plant 3-water");
    scene = scene.allows_only(0, "error, wild 14 astronaut").play(0, "wild 14 astronaut, write 16 ship.1.2");
    scene.shows(0, "wild.1:cross astronaut.1:cross");
}

#[test]
fn a_bare_greenhouse_scores_nothing_but_earns_a_solo_bonus_for_this_turns_card() {
    let mut scene = scene(7, 1, "a1 b1 c1").circled(0, "airlock.1.1").hand("9-robot 8-plant 3-water");
    scene = scene.play(0, "take 9 water, write 9 ship.1.5");
    scene.scores_in(0, "plants", 0).play(0, "refuse 8-plant").shows(0, "astra.bonus.1:cross");
}

#[test]
fn an_effect_card_takes_any_open_double_and_its_flipped_mission_pays_less_at_once() {
    let mut scene = scene(7, 1, "a1 b1 c1");
    scene = scene.circled(0, "reactor.6.1 reactor.5.1-2 reactor.1.1-3 greenhouse.1.x2 greenhouse.2.x2");
    scene = scene.crossed(0, "greenhouse.3.x2 greenhouse.4.x2");
    scene = scene.deals("effect-C 9-robot 8-plant 3-water", true);
    scene.allows_only(0, "cross greenhouse.5.x2, cross greenhouse.6.x2");
    scene = scene.play(0, "cross greenhouse.6.x2");
    scene.play(0, "take 9 water, write 9 ship.1.2, claim C").shows(0, "mission.C:5");
}
