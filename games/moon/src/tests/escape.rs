//! Adventure 7.

use super::scene::{Scene, scene};

fn escape() -> Scene {
    scene(7, 2, "a1 b1 c1")
}

const FIRST_AIRLOCKS: &str =
    "draw airlock.1.1, draw airlock.1.2, draw airlock.1.up.1, draw airlock.1.up.2, draw airlock.1.up.3, skip";

#[test]
fn the_first_greenhouse_is_closed_until_an_airlock_opens_from_either_side() {
    let mut scene = escape();
    scene.offer("8 water").play("take 8 water").refuses("write 8 ship.1.5", "no open airlock leads there");
    for airlock in ["airlock.1.1", "airlock.1.2"] {
        escape().circled(airlock).writes("8 water ship.1.5").shows("greenhouse.1.x2:circle");
    }
}

#[test]
fn the_zone_is_the_whole_ship_with_its_greenhouse() {
    escape()
        .filled("ship.1.5=9")
        .offer("8 water")
        .play("take 8 water")
        .refuses("write 8 ship.1.9", "9 stands to its left, in ship 1.5")
        .play("write 8 ship.1.2");
}

#[test]
fn a_robot_on_a_robot_space_opens_two_airlocks_and_the_second_may_build_on_the_first() {
    let mut scene = escape();
    scene.writes("2 robot ship.1.1").allows_only(FIRST_AIRLOCKS).refuses("draw airlock.2.up.1", "can reach");
    scene.play("draw airlock.1.up.1, draw airlock.2.up.1").allows_only("confirm");
}

#[test]
fn an_airlock_between_two_reached_blocks_is_a_legal_choice_and_any_may_be_declined() {
    let mut scene = escape();
    scene
        .circled("airlock.1.1")
        .writes("2 robot ship.1.1")
        .play("skip, draw airlock.1.2")
        .allows_only("confirm");
}

#[test]
fn an_x_gives_its_spaces_effect_and_costs_a_box() {
    let mut scene = escape();
    scene.writes("2 planning ship.1.1").play("draw airlock.1.1, x ship.1.5");
    scene.shows("greenhouse.1.x2:circle planning.1:cross").scores("planning", -1);
    scene
        .seat(1)
        .writes("2 planning ship.1.2")
        .refuses("x ship.2.1", "that you can reach")
        .play("x ship.1.8");
    scene.shows("planning.1:cross").allows_only(FIRST_AIRLOCKS);
}

#[test]
fn the_first_two_errors_each_open_an_airlock() {
    for (earlier, next) in [("", FIRST_AIRLOCKS), ("error.1", FIRST_AIRLOCKS), ("error.1-2", "confirm")] {
        escape().filled("ship.1.1=15").crossed(earlier).offer("3 robot").play("error").allows_only(next);
    }
}

#[test]
fn a_double_goes_to_all_who_reach_it_in_one_turn_and_leaves_latecomers_the_plain_value() {
    let mut scene = scene(7, 3, "a1 b1 c1");
    for seat in 0..3 {
        scene.seat(seat).circled("airlock.1.1 greenhouse.1.plant.1-2").scores("plants", 0);
        scene.writes(if seat < 2 { "8 water ship.1.5" } else { "3 water ship.1.2" }).play("confirm");
    }
    scene.writes("8 water ship.1.5").lacks("greenhouse.1.x2:circle").scores("plants", 4);
    scene.seat(0).scores("plants", 8).seat(1).scores("plants", 8);
}

#[test]
fn only_a_number_with_water_circles_a_tank() {
    let mut scene = escape();
    scene.writes("4 water ship.1.3").allows_only("circle module.1.1.tank, skip");
    scene.seat(1).writes("4 planning ship.1.3").play("x ship.1.7").allows_only("confirm");
    scene.lacks("module.1.1.tank:circle module.1.2.tank:circle");
}

#[test]
fn energy_and_plants_go_to_the_numbers_ship_even_if_its_greenhouse_is_closed() {
    let mut scene = escape();
    scene.circled("airlock.1.up.1").writes("4 energy ship.2.1").allows_only("circle reactor.2.1, skip");
    scene.seat(1).circled("airlock.1.up.1").writes("4 plant ship.2.1");
    scene.allows_only("circle greenhouse.2.plant.1, skip");
    escape().circled("reactor.1.1-3").writes("4 energy ship.1.2").allows_only("confirm");
}

#[test]
fn blocks_score_from_the_final_sheet_with_their_printed_circles() {
    let mut scene = escape();
    scene.filled("ship.4.1-5").scores("modules", 2).scores("plants", 2).filled("ship.4.6");
    scene.circled("reactor.4.1 module.4.2.tank greenhouse.4.plant.1-2 greenhouse.4.x2");
    scene.scores("modules", 4 + 8).scores("plants", 14);
}

#[test]
fn astronauts_earn_wilds_and_planning_only_costs() {
    let mut scene = escape();
    scene
        .crossed("astronaut.1")
        .writes("4 astronaut ship.1.2")
        .play("cross astronaut.2")
        .shows("wild.1:circle");
    scene.seat(1).crossed("planning.1").writes("4 planning ship.1.2").play("x ship.1.3");
    scene.lacks("wild.1:circle").scores("planning", -3);
    escape().crossed("planning.1-9").writes("4 planning ship.1.2").play("x ship.1.3").scores("planning", -28);
}

#[test]
fn claims_in_one_turn_are_both_first() {
    let mut scene = escape();
    for seat in [0, 1] {
        scene.seat(seat).circled("reactor.6.1 reactor.5.1-2 reactor.1.1-2").writes("4 energy ship.1.2");
        scene.play("circle reactor.1.3, claim C, confirm").shows("mission.C:10");
    }
}

#[test]
fn a_solo_wild_astronaut_is_offered_when_nothing_else_fits() {
    let mut scene = scene(7, 1, "a1 b1 c1");
    scene.filled("ship.1.1=15").circled("wild.1").hand("14-robot 2-plant 3-water");
    scene.allows_only("error, wild 14 astronaut").play("wild 14 astronaut, write 16 ship.1.2");
    scene.shows("wild.1:cross astronaut.1:cross");
}

#[test]
fn a_bare_greenhouse_scores_nothing_but_earns_a_solo_bonus_for_this_turns_card() {
    let mut scene = scene(7, 1, "a1 b1 c1");
    scene.circled("airlock.1.1").hand("9-robot 8-plant 3-water").play("take 9 water, write 9 ship.1.5");
    scene.scores("plants", 0).play("refuse 8-plant").shows("astra.bonus.1:cross");
}

#[test]
fn an_effect_card_takes_any_open_double_and_its_flipped_mission_pays_less_at_once() {
    let mut scene = scene(7, 1, "a1 b1 c1");
    scene.circled("reactor.6.1 reactor.5.1-2 reactor.1.1-3 greenhouse.1.x2 greenhouse.2.x2");
    scene.crossed("greenhouse.3.x2 greenhouse.4.x2").deals("effect-C 9-robot 8-plant 3-water", true);
    scene.allows_only("cross greenhouse.5.x2, cross greenhouse.6.x2").play("cross greenhouse.6.x2");
    scene.play("take 9 water, write 9 ship.1.2, claim C").shows("mission.C:5");
}
