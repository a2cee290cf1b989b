//! Adventure 4.

use super::scene::{Scene, scene};

fn mine() -> Scene {
    scene(4, 2, "a1 b1 c2")
}

#[test]
fn a_cavity_between_two_plants_circles_one_which_is_extracted_with_its_column() {
    let mut scene = mine();
    scene.filled("mine.1.1 mine.3.1").writes("1 plant mine.2.1");
    scene.allows_only("circle plant.upper.1, circle plant.lower.1, skip").play("circle plant.lower.1");
    scene.shows("plant.lower.1:cross ruby.2.1:cross pump.1:circle").scores("plants", 2);
}

#[test]
fn an_x_circles_its_mineral_and_can_complete_a_column() {
    let mut scene = mine();
    scene.filled("mine.1.2 mine.2.2").writes("8 planning mine.1.6").play("x mine.3.2");
    scene.shows("ruby.3.2:cross ruby.1.6:circle").scores("rubies", 2).scores("planning", -3);
}

#[test]
fn the_water_mission_counts_circles_in_the_mine_and_not_the_stock() {
    let mut scene = mine();
    scene.circled("factory.water.1-5 water.upper.2 water.upper.4 water.lower.5 water.lower.7");
    scene.crossed("water.upper.2").writes("8 water mine.2.2").refuses("claim C", "4 of 5");
    scene.seat(1).circled("water.upper.2 water.upper.4 water.lower.5 water.lower.7").crossed("water.upper.2");
    scene.writes("8 water mine.1.8").play("circle water.upper.8, claim C");
}

#[test]
fn a_filling_bonus_goes_to_all_who_reach_it_in_one_turn_and_is_worth_nothing_crossed() {
    let mut scene = scene(4, 3, "a1 b1 c1");
    for seat in [0, 1] {
        scene.seat(seat).circled("factory.water.1-4").crossed("secondary.water.robot.1-2");
        scene.writes("8 energy mine.1.3").play("cross secondary.water.energy.1, confirm");
    }
    scene.seat(2).pass().shows("factory.water.bonus:cross").scores("water", 0);
    scene.seat(0).scores("water", 6 * 3 + 10).seat(1).scores("water", 6 * 3 + 10);
}

#[test]
fn the_three_reward_robots_are_compulsory_and_can_upgrade_a_factory() {
    let mut scene = mine();
    scene.crossed("secondary.robot.energy.1 factory.plant.energy.1").circled("factory.plant.1-14");
    scene
        .writes("8 energy mine.1.3")
        .play("cross secondary.robot.energy.2")
        .refuses("skip", "Only an action");
    scene.play("cross factory.plant.robot.1, cross factory.plant.robot.2").scores("plants", 14 * 2);
    scene.play("cross factory.plant.robot.3").scores("plants", 14 * 4).allows_only("confirm");
}

#[test]
fn the_control_centres_start_at_0_and_minus_3_and_upgrade_to_3_and_0() {
    let mut scene = mine();
    scene
        .crossed("factory.astronaut.1-2 factory.planning.1-2")
        .scores("astronauts", 0)
        .scores("planning", -6);
    scene
        .crossed("factory.astronaut.upgrade factory.planning.upgrade")
        .scores("astronauts", 6)
        .scores("planning", 0);
}

#[test]
fn the_plant_mission_takes_eight_circles_in_the_mine_extracted_or_not() {
    let mut scene = scene(4, 2, "a1 b1 c1");
    scene.circled("plant.upper.1 plant.upper.3 plant.upper.6 plant.upper.9-10 plant.lower.1-2");
    scene.crossed("plant.upper.1").circled("factory.plant.1-7").writes("8 plant mine.2.4").play("skip");
    scene.refuses("claim C", "7 of 8").play("confirm").others_pass().writes("9 plant mine.1.12");
    scene.play("circle plant.upper.12, claim C").shows("mission.C:8");
}

#[test]
fn an_extraction_shares_a_filling_bonus_with_a_factory_of_the_same_turn() {
    let mut scene = scene(4, 3, "a1 b1 c1");
    scene.circled("factory.water.1-5").filled("mine.2.2 mine.3.2").writes("8 water mine.1.2");
    scene.play("circle water.upper.2, confirm").seat(1).circled("factory.water.1-4");
    scene
        .crossed("secondary.water.robot.1-2")
        .writes("8 energy mine.1.3")
        .play("cross secondary.water.energy.1, confirm");
    scene.seat(2).pass().shows("factory.water.bonus:cross");
    for seat in [0, 1] {
        scene.seat(seat).shows("factory.water.bonus:circle").lacks("factory.water.bonus:cross");
    }
}

#[test]
fn a_robot_cannot_cross_off_a_reward() {
    mine()
        .writes("8 robot mine.1.3")
        .refuses("cross secondary.robot.reward.1", "the next robot of any factory")
        .refuses("cross secondary.plant.reward.1", "the next robot of any factory");
}

#[test]
fn the_stocks_hold_every_plant_and_water_there_is() {
    let mut scene = mine();
    scene.circled("factory.water.1-9 factory.plant.1-13 plant.lower.2").filled("mine.2.2 mine.3.2");
    scene.writes("8 water mine.1.2").play("circle water.upper.2");
    scene.shows("factory.water.10:circle factory.plant.14:circle");
    scene.scores("water", 10 * 3 + 10).scores("plants", 14 * 2 + 8);
}
