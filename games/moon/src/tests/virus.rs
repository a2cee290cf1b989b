//! Adventure 6.

use serde_json::json;

use super::scene::{MoonScene, Scene, scene};

/// Every seat has the grey virus of quarter 1, whose first space is infected.
pub(super) fn virus(players: u8, missions: &str) -> Scene {
    let mut scene = scene(6, players.into(), missions);
    for seat in (0..players).rev() {
        scene =
            scene.play(seat, if players == 1 { "cross housing.1.1" } else { "cross housing.1.1, confirm" });
    }
    scene
}

fn two() -> Scene {
    virus(2, "a1 b1 c1")
}

/// No number below 15 fits anywhere.
pub(super) const BLOCKED: &str =
    "housing.1.2=15 housing.3.1=15 housing.5.1=15 housing.8.1=15 housing.10.1=15";
pub(super) const BEFORE_GREEN: &str = "track.plant.1-4 track.plant.row.1-2";
pub(super) const BEFORE_PLANT_HAZARD: &str = "track.plant.1-7 track.plant.row.1-3";
const BEFORE_BLUE: &str = "track.water.1-2 track.water.row.1";

#[test]
fn each_player_starts_one_grey_virus_before_any_card_shows() {
    let mut scene = scene(6, 2, "a1 b1 c1");
    let view = scene.view(0);
    assert_eq!((&view["turn"], &view["piles"], scene.legal(0).len()), (&json!(0), &json!([]), 20));
    assert_eq!(view["to_come"].as_array().unwrap().len(), 63);
    scene.refuses_with(0, "cross housing.2.1", "a quarter with a grey virus");
    scene.refuses_with(0, "skip", "Only an action");
    scene = scene.play(0, "cross housing.4.3, confirm").play(1, "cross housing.4.3, confirm");
    scene.prompts(1, "pick");
    scene.shows(1, "housing.4.3:cross virus.grey.4:circle").lacks(1, "virus.grey.1:circle");
    scene.scores_in(1, "infected", -1);
}

#[test]
fn the_energy_of_the_number_that_fills_a_quarter_counts_for_it() {
    let mut scene = two().filled(0, "housing.2.1-4").writes(0, "9 energy housing.2.5");
    scene.lacks(0, "quarter.2:tick");
    scene = scene.play(0, "circle energy.2.1").shows(0, "quarter.2:tick score.quarter.2:10");
    scene.scores_in(0, "quarters", 10);
}

#[test]
fn a_water_row_powers_the_quarter_just_filled_but_none_that_is_evacuated() {
    let mut scene = two().filled(0, "housing.2.1 housing.2.3-5 housing.4.1-5").circled(0, "quarter.4");
    scene = scene.crossed(0, "track.water.1");
    scene = scene.writes(0, "9 water housing.2.2").play(0, "circle water.2");
    scene.refuses_with(0, "circle energy.4.1", "not evacuated");
    scene = scene.play(0, "circle energy.2.1").shows(0, "score.quarter.2:10 track.water.energy.1:cross");
    scene.scores_in(0, "water", 10);
}

#[test]
fn an_infected_space_neither_blocks_a_floor_nor_restarts_it() {
    two()
        .filled(0, "housing.1.2=5")
        .lost(0, "housing.1.3")
        .offer("4 astronaut")
        .play(0, "take 4 astronaut")
        .refuses_with(0, "write 4 housing.2.1", "5 stands to its left")
        .refuses_with(0, "write 6 housing.1.3", "filled already")
        .play(0, "write 6 housing.1.4");
}

#[test]
fn an_infected_space_costs_twice_and_a_tank_needs_its_own_number() {
    let mut scene = two().filled(0, "housing.1.2-4").circled(0, "energy.1.1-2");
    scene = scene.writes(0, "9 water housing.1.5").allows_only(0, "confirm");
    scene.scores_in(0, "quarters", 4 * 3).scores_in(0, "infected", -1).lacks(0, "water.1:circle");
    scene.writes(1, "9 planning housing.2.1").play(1, "x housing.2.2").lacks(1, "water.2:circle");
}

#[test]
fn triggers_hang_on_the_first_symbol_of_a_row_and_bonuses_on_the_last() {
    let mut scene = two().crossed(0, "track.plant.1-3 track.plant.row.1").writes(0, "9 plant housing.2.1");
    scene = scene.play(0, "circle plant.2.1");
    scene = scene.lacks(0, "trigger.green:cross").play(0, "draw walkway.5.6");
    scene.shows(0, "track.plant.robot.2:cross");
    scene = scene.scores_in(0, "plants", 10).crossed(1, BEFORE_GREEN).writes(1, "9 plant housing.2.1");
    scene = scene.play(1, "circle plant.2.1").shows(1, "trigger.green:cross").allows_only(1, "confirm");
    scene.scores_in(1, "plants", 10);
}

#[test]
fn a_full_track_scores_80_and_its_last_bonus_may_be_declined() {
    for (choice, used) in [("circle energy.7.1", true), ("skip", false)] {
        let mut scene = two().crossed(0, "track.water.1-9 track.water.row.1-4").scores_in(0, "water", 55);
        scene = scene.writes(0, "9 water housing.2.2");
        scene = scene.play(0, "circle water.2").play(0, choice);
        scene.shows(0, "track.water.10:cross track.water.row.5:cross");
        let check = if used { Scene::shows } else { Scene::lacks };
        check(&scene.scores_in(0, "water", 80), 0, "track.water.energy.5:cross");
    }
}

#[test]
fn a_plant_may_be_left_alone_to_avoid_its_trigger() {
    let mut scene = two().crossed(0, BEFORE_GREEN).writes(0, "9 plant housing.2.1").play(0, "skip, confirm");
    scene = scene.others_pass(0);
    scene.prompts(0, "pick").lacks(0, "trigger.green:cross virus.green:circle");
}

#[test]
fn two_new_viruses_are_two_propagations_of_all_however_many_set_them_off() {
    let mut scene = virus(3, "a1 b1 c1");
    for seat in [0, 1] {
        scene = scene.crossed(seat, BEFORE_GREEN).writes(seat, "9 plant housing.2.1");
        scene = scene.play(seat, "circle plant.2.1, confirm");
    }
    scene = scene.crossed(2, BEFORE_BLUE).writes(2, "9 water housing.2.2").play(2, "circle water.2, confirm");
    for seat in 0..3 {
        scene.refuses_with(seat, "confirm", "Another mark comes first");
        scene = scene.spreads(seat, "grey 1, green 3, blue 9, grey 1, green 3, blue 9").play(seat, "confirm");
    }
    scene.prompts(2, "pick").scores_in(2, "infected", -7);
}

#[test]
fn hazards_spare_whoever_reached_them_and_an_evacuated_virus_spreads_through_open_walkways() {
    let mut scene = virus(3, "a2 b1 c1").filled(0, "housing.1.2-5 housing.3.1-4");
    scene = scene.circled(0, "quarter.1 walkway.1.2 virus.green").pass(0);
    scene = scene.crossed(1, BEFORE_PLANT_HAZARD).writes(1, "9 plant housing.2.1");
    scene = scene.play(1, "circle plant.2.1, confirm");
    scene = scene.crossed(2, "track.water.1-4 track.water.row.1-2").writes(2, "9 water housing.2.2");
    scene = scene.play(2, "circle water.2, confirm").spreads(2, "grey 1").spreads(1, "grey 1");
    scene = scene.spreads(0, "grey 5, grey 8, green 3, grey 5, grey 8, green 2, green 4, green 6, green 7");
    scene.shows(0, "hazard.plant.1:cross hazard.water.1:cross score.quarter.3:4");
}

#[test]
fn a_trigger_or_hazard_that_is_crossed_does_nothing_more() {
    let mut scene = two();
    for (seat, track) in [(0, BEFORE_GREEN), (1, BEFORE_PLANT_HAZARD)] {
        scene = scene.crossed(seat, track).crossed(seat, "trigger.green hazard.plant.1");
        scene = scene.writes(seat, "9 plant housing.2.1");
        scene = scene.play(seat, "circle plant.2.1, confirm");
    }
    scene.prompts(1, "pick").scores_in(1, "infected", -1).scores_in(0, "infected", -1);
}

#[test]
fn quarantine_stops_neither_an_activation_nor_an_infection_within_until_the_quarter_is_evacuated() {
    let mut scene = two();
    scene = scene
        .circled(0, "walkway.1.2 walkway.1.5 walkway.1.8 walkway.2.3 walkway.3.4 walkway.3.6 walkway.3.7");
    scene = scene.filled(0, "housing.1.2-5").circled(0, "quarter.1").pass(0);
    scene = scene.crossed(1, BEFORE_GREEN).writes(1, "9 plant housing.2.1");
    scene = scene.play(1, "circle plant.2.1, confirm");
    scene.shows(0, "virus.green:circle").spreads(0, "green 3");
}

#[test]
fn quarters_without_a_virus_can_be_quarantined_but_a_sealed_group_is_not() {
    let mut scene = two().circled(0, "walkway.1.5 walkway.2.5 walkway.5.6 walkway.5.8 walkway.5.9");
    scene = scene.circled(0, "walkway.3.7 walkway.4.7 walkway.6.7 walkway.7.10 walkway.7.11 walkway.3.4");
    scene = scene.writes(0, "9 robot housing.2.1").play(0, "draw walkway.10.11");
    scene.refuses_with(0, "claim B", "2 of 3");
    scene = scene.play(0, "confirm").others_pass(0).writes(0, "9 robot housing.3.1");
    scene = scene.play(0, "draw walkway.4.11");
    scene = scene.refuses_with(0, "claim B", "after this turn's incidents").play(0, "confirm").others_pass(0);
    scene.play(0, "claim B").shows(0, "mission.B:11");
}

#[test]
fn a_claim_sets_off_its_virus_and_one_that_this_allows_still_ties_for_first() {
    let mut scene = virus(3, "a1 b1 c1").filled(0, "housing.4.1-5 housing.7.1-5");
    scene = scene.circled(0, "quarter.4 quarter.7").pass(0);
    scene = scene.filled(1, "housing.4.1-5 housing.2.1-4").circled(1, "quarter.4").pass(1);
    scene = scene.filled(2, "housing.4.1-5 housing.7.1-4").circled(2, "quarter.4").pass(2);
    scene = scene.play(0, "claim A, confirm").spreads(0, "grey 1, red 2").play(0, "confirm");
    scene = scene.spreads(2, "grey 1, red 2").play(2, "confirm");
    scene = scene.spreads(1, "grey 1, red 2").play(1, "claim A, confirm").shows(1, "mission.A:8");
    scene.prompts(1, "pick");
    scene = scene.pass(0).pass(1).writes(2, "9 water housing.7.5").play(2, "confirm, claim A, confirm");
    scene.shows(2, "mission.A:3").prompts(2, "pick").scores_in(2, "infected", -3);
}

#[test]
fn a_wild_action_is_on_offer_beside_the_error_and_a_full_counter_stops_no_action() {
    let mut scene = two().filled(0, BLOCKED).circled(0, "wild.planning.1").crossed(0, "astronaut.1-6");
    scene = scene.offer("14 robot");
    scene.allows_only(0, "error, wild 14 astronaut");
    scene = scene.play(0, "wild 14 astronaut, write 16 housing.1.3");
    scene.shows(0, "wild.planning.1:cross").allows_only(0, "confirm");
}

#[test]
fn the_first_error_does_not_propagate_and_the_second_does_on_its_own_sheet() {
    let scene = two().filled(0, BLOCKED).offer("3 robot").play(0, "error, confirm").others_pass(0);
    scene.prompts(0, "pick");
    scene.offer("3 robot").play(0, "error, confirm").others_pass(0).spreads(0, "grey 1").allows_only(1, "");
}

#[test]
fn the_third_error_propagates_and_missions_count_before_open_quarters_score() {
    let mut scene = two().filled(0, BLOCKED).filled(0, "housing.1.3-4 housing.4.1-5 housing.3.2");
    scene = scene.circled(0, "quarter.4 energy.3.1");
    scene = scene.crossed(0, "error.1-2").offer("3 robot").play(0, "error, confirm").others_pass(0).goes_on();
    scene = scene.spreads(0, "grey 1").play(0, "claim A, confirm");
    scene = scene.spreads(0, "grey 2, grey 5, grey 8, red 2");
    scene = scene.scores_in(0, "quarters", 3 + 5).play(0, "confirm").spreads(1, "grey 1, red 2");
    scene = scene.play(1, "confirm");
    // Quarters 1 and 4, then 2 × 2 in quarter 3, and one number each in 5, 8 and 10.
    scene.ended("errors", &[0]).scores_in(0, "quarters", 3 + 5 + 4 + 3).shows(0, "score.quarter.2:0");
    let sheet = &scene.view(0)["sheets"][0];
    assert_eq!((&sheet["score"], &sheet["final_scoring"]), (&json!(8 + 15 - 6 - 15), &json!(7)));
}

#[test]
fn plants_and_tanks_of_two_floors_pay_4_once_the_mission_is_flipped() {
    let mut scene = virus(2, "a1 b1 c2");
    scene.state.adventure.public.flipped[2] = true;
    scene = scene.circled(0, "plant.1.1 plant.2.1 water.1 water.2 plant.10.1 plant.11.1 water.10");
    scene = scene.crossed(0, "trigger.yellow");
    scene = scene.writes(0, "9 water housing.11.3").play(0, "circle water.11, confirm").others_pass(0);
    scene.play(0, "claim C, confirm").shows(0, "mission.C:4").prompts(0, "pick");
}
