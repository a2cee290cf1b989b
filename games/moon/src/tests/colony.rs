//! Adventure 3.

use super::scene::{Scene, scene};

fn colony() -> Scene {
    scene(3, 2, "a1 b1 c1")
}

#[test]
fn columns_rise_from_the_bottom_and_printed_cells_split_nothing() {
    colony()
        .filled("building.c3=9 building.d4=5")
        .offer("7 robot")
        .play("take 7 robot")
        .refuses("write 7 building.c5", "9 stands below it, in building c3")
        .refuses("write 7 building.d1", "5 stands above it, in building d4")
        .refuses("write 7 building.b4", "5 stands to its right, in building d4")
        .play("write 7 building.c2");
}

#[test]
fn tunnels_start_from_the_network() {
    colony()
        .writes("7 robot building.f5")
        .allows_only("draw tunnel.b1.c1, draw tunnel.a2.b2, draw tunnel.b1.b2, draw tunnel.a2.a3, skip");
}

#[test]
fn an_antenna_is_circled_by_a_number_an_x_or_a_tunnel_whichever_comes_last() {
    let mut scene = colony();
    scene.writes("2 planning building.a2").play("x building.b1").shows("antenna.a2:circle antenna.b1:circle");
    scene.seat(1).circled("tunnel.b1.b2").writes("5 robot building.b3").lacks("antenna.b3:circle");
    scene.play("draw tunnel.b2.b3").shows("antenna.b3:circle");
}

#[test]
fn nothing_scores_without_energy_and_one_full_track_blocks_no_other() {
    let mut scene = colony();
    scene
        .circled("greenhouse.nw.1-4 tank.a6")
        .crossed("upgrade.water.1-4")
        .scores("plants", 0)
        .scores("water", 8);
    scene.writes("7 energy building.c3").allows_only("cross upgrade.plant.1, cross upgrade.antenna.1, skip");
    scene.play("cross upgrade.plant.1").scores("plants", 5);
}

#[test]
fn a_crossed_quarter_bonus_leaves_5_for_finishing() {
    let mut scene = colony();
    scene.filled("building.a2 building.a3 building.b1 building.b2 building.b3 building.c1 building.c2");
    scene
        .crossed("quarter.sw.high")
        .scores("quarters", 0)
        .writes("7 water building.c3")
        .scores("quarters", 5);
}

#[test]
fn planning_costs_one_value_of_its_table_and_nothing_more_after_the_ninth_box() {
    let mut scene = colony();
    scene.crossed("planning.1-8").scores("planning", -24).writes("7 planning building.c3");
    scene.play("x building.a6").scores("planning", -28).lacks("tank.a6:circle");
    scene.seat(1).crossed("planning.1-9").writes("7 planning building.c3").play("x building.a6");
    scene.scores("planning", -28);
}

#[test]
fn tanks_and_antennas_score_nothing_until_their_tracks_are_upgraded() {
    let mut scene = scene(3, 2, "a1 b1 c1");
    scene.circled("antenna.f6.1-2 tank.c5").scores("water", 0).scores("antennas", 0);
    scene.crossed("upgrade.water.1 upgrade.antenna.1").scores("water", 2).scores("antennas", 2);
}
