//! What each construction does once it stands, and the win.

use tablenaut_core::{Game, Outcome, Seat, Seats};

use super::BASE;
use super::scene::scene;

#[test]
fn a_base_activates_one_populate_for_fifty_astronauts() {
    let done = scene(2).has(0, "populate populate").built(0, "space-base").play("activate");
    assert_eq!((done.population(0), done.hand(0)), (50, "populate".into()));
    done.refuses("activate", "that has none on it");
    assert_eq!(done.game.outcome(&done.state), None);
}

#[test]
fn a_second_base_waits_for_the_first_to_be_populated_and_then_wins_in_the_same_turn() {
    let table = scene(2).built(0, "space-base").has(0, "space-base populate populate reinforce").has(0, BASE);
    table.refuses("build space-base", "before you build another");
    let ready = table.play("activate, build space-base, top energy");
    ready.allows("play reinforce");
    let won = ready.play("activate");
    assert_eq!(
        won.game.outcome(&won.state),
        Some(Outcome { winners: Seats::only(Seat(0)), unfinished: false })
    );
    assert_eq!(won.population(0), 100);
}

#[test]
fn the_win_comes_before_any_limit() {
    let table = scene(2).built(0, "space-base populate space-base").has(0, "populate populate space-base");
    let won = table.has(0, &"bricks wires ".repeat(6)).play("activate");
    assert!(won.game.due(&won.state).must.is_empty());
}

#[test]
fn each_wind_turbine_draws_once_a_turn() {
    let table = scene(2).built(0, "wind-turbine").luck("energy populate");
    let used = table.play("use wind-turbine");
    assert_eq!(used.supplies(0), "energy");
    used.refuses("use wind-turbine", "once a turn");
    used.play("end, end").allows("use wind-turbine");
    let twice = table.built(0, "wind-turbine").play("use wind-turbine, use wind-turbine");
    assert_eq!(twice.hand(0), "populate");
    twice.refuses("use wind-turbine", "once a turn");
}

#[test]
fn a_new_construction_works_in_the_turn_that_it_is_built() {
    scene(2)
        .has(0, "wind-turbine bricks wires energy")
        .play("build wind-turbine, top wires")
        .allows("use wind-turbine");
}

#[test]
fn a_solar_panel_takes_one_more_draft_card_before_or_after_the_usual_one() {
    for moves in ["take wires, use solar-panel, take bricks", "use solar-panel, take bricks, take wires"] {
        let done = scene(2).built(0, "solar-panel").play(moves);
        assert_eq!((done.supplies(0), done.legal()), ("bricks wires".into(), vec!["end".into()]));
    }
}

#[test]
fn a_battleship_pays_first_and_then_steals_a_supply() {
    let table = scene(2).built(0, "battleship").has(1, "energy plastic");
    table.refuses("use battleship 1", "costs 1 supply");
    let done = table.has(0, "bricks wires").play("use battleship 1, pay wires, steal plastic 1");
    assert_eq!([done.supplies(0), done.supplies(1), done.top()], ["bricks plastic", "energy", "wires"]);
    done.refuses("use battleship 1", "once a turn");
}

#[test]
fn a_battleship_never_hits_the_same_rival_two_turns_in_a_row() {
    let table = |players| scene(players).built(0, "battleship").has(0, "wires").has(1, "bricks bricks");
    let next = table(3).has(2, "energy").play("use battleship 1, end, end, end");
    next.refuses("use battleship 1", "two turns in a row");
    next.play("use battleship 2, end, end, end").allows("use battleship 1");

    let duel = table(2).play("use battleship 1, end, end");
    duel.refuses("use battleship 1", "two turns in a row");
    duel.play("end, end").allows("use battleship 1");
}

#[test]
fn projectiles_wait_for_a_target_and_are_scrapped_with_it() {
    let table = scene(2).built(0, "projectiles").has(1, "battleship");
    table.refuses("use projectiles 1", "no construction");
    let done =
        table.built(1, "solar-panel wind-turbine").play("end, end, use projectiles 1, destroy solar-panel");
    assert_eq!(
        [done.standing(0), done.standing(1), done.scrapyard()],
        ["", "wind-turbine", "solar-panel projectiles"]
    );
}

#[test]
fn a_destroyed_base_takes_its_populate_with_it() {
    let aimed =
        scene(2).built(0, "projectiles").built(1, "space-base populate space-base").play("use projectiles 1");
    let (full, vacant) = (aimed.play("destroy space-base"), aimed.play("destroy vacant space-base"));
    assert_eq!((full.population(1), full.scrapyard()), (0, "space-base projectiles populate".into()));
    assert_eq!((vacant.population(1), vacant.scrapyard()), (50, "space-base projectiles".into()));
}

#[test]
fn after_a_loss_a_base_is_built_only_beside_populated_ones() {
    let victim = scene(2).built(0, "projectiles").has(1, "space-base").has(1, BASE);
    victim.built(1, "space-base populate").play("use projectiles 1, end").allows("build space-base");
    let aimed = victim.built(1, "space-base populate space-base").play("use projectiles 1");
    aimed.play("destroy vacant space-base, end").allows("build space-base");
    aimed.play("destroy space-base, end").refuses("build space-base", "before you build another");
}

#[test]
fn a_wall_draws_the_projectiles_to_itself() {
    let table = scene(2).built(0, "projectiles").built(1, "space-base populate defensive-wall space-base");
    let done = table.play("use projectiles 1");
    assert_eq!((done.standing(1), done.population(1)), ("space-base space-base".into(), 50));
}

#[test]
fn constructions_that_work_by_themselves_say_so() {
    let table = scene(2).built(0, "space-base defensive-wall build-bot");
    table.refuses("use space-base", "by activating Populate");
    table.refuses("use defensive-wall", "by itself");
    table.refuses("use build-bot", "as you build");
    table.refuses("use wind-turbine", "You have not built");
}
