//! Adventure 3.

use super::scene::{MoonScene, Scene, scene};

fn colony() -> Scene {
    scene(3, 2, "a1 b1 c1")
}

#[test]
fn columns_rise_from_the_bottom_and_printed_cells_split_nothing() {
    colony()
        .filled(0, "building.c3=9 building.d4=5")
        .offer("7 robot")
        .play(0, "take 7 robot")
        .refuses_with(0, "write 7 building.c5", "9 stands below it")
        .refuses_with(0, "write 7 building.d1", "5 stands above it")
        .refuses_with(0, "write 7 building.b4", "5 stands to its right")
        .play(0, "write 7 building.c2");
}

#[test]
fn tunnels_start_from_the_network() {
    colony()
        .writes(0, "7 robot building.f5")
        .allows_only(0, "draw tunnel.b1.c1, draw tunnel.a2.b2, draw tunnel.b1.b2, draw tunnel.a2.a3, skip");
}

#[test]
fn an_antenna_is_circled_by_a_number_an_x_or_a_tunnel_whichever_comes_last() {
    let mut scene = colony().writes(0, "2 planning building.a2").play(0, "x building.b1");
    scene.shows(0, "antenna.a2:circle antenna.b1:circle");
    scene = scene.circled(1, "tunnel.b1.b2").writes(1, "5 robot building.b3").lacks(1, "antenna.b3:circle");
    scene.play(1, "draw tunnel.b2.b3").shows(1, "antenna.b3:circle");
}

#[test]
fn nothing_scores_without_energy_and_one_full_track_blocks_no_other() {
    let mut scene = colony().circled(0, "greenhouse.nw.1-4 tank.a6").crossed(0, "upgrade.water.1-4");
    scene.scores_in(0, "plants", 0).scores_in(0, "water", 8);
    scene = scene.writes(0, "7 energy building.c3");
    scene.allows_only(0, "cross upgrade.plant.1, cross upgrade.antenna.1, skip");
    scene.play(0, "cross upgrade.plant.1").scores_in(0, "plants", 5);
}

#[test]
fn a_crossed_quarter_bonus_leaves_5_for_finishing() {
    let mut scene = colony();
    scene = scene
        .filled(0, "building.a2 building.a3 building.b1 building.b2 building.b3 building.c1 building.c2");
    scene = scene.crossed(0, "quarter.sw.high").scores_in(0, "quarters", 0).writes(0, "7 water building.c3");
    scene.scores_in(0, "quarters", 5);
}

#[test]
fn planning_costs_one_value_of_its_table_and_nothing_more_after_the_ninth_box() {
    let mut scene = colony().crossed(0, "planning.1-8").scores_in(0, "planning", -24);
    scene = scene.writes(0, "7 planning building.c3");
    scene = scene.play(0, "x building.a6").scores_in(0, "planning", -28).lacks(0, "tank.a6:circle");
    scene = scene.crossed(1, "planning.1-9").writes(1, "7 planning building.c3").play(1, "x building.a6");
    scene.scores_in(1, "planning", -28);
}

#[test]
fn tanks_and_antennas_score_nothing_until_their_tracks_are_upgraded() {
    let mut scene = scene(3, 2, "a1 b1 c1").circled(0, "antenna.f6.1-2 tank.c5").scores_in(0, "water", 0);
    scene.scores_in(0, "antennas", 0);
    scene = scene.crossed(0, "upgrade.water.1 upgrade.antenna.1").scores_in(0, "water", 2);
    scene.scores_in(0, "antennas", 2);
}
