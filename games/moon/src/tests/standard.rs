//! The standard rules.

use serde_json::json;
use tablenaut_core::{Dice, Game, Match, Reach, Seat, Silent};

use super::scene::{MoonScene, Scene, scene};
use super::virus::virus;
use crate::rules::Cards;

#[test]
fn a_refused_number_names_the_neighbour_in_its_way() {
    scene(4, 2, "a1 b1 c1")
        .filled(0, "mine.1.2=3 mine.1.4=5 mine.1.5 mine.1.9=7 mine.2.1=7")
        .offer("7 robot")
        .play(0, "take 7 robot")
        .refuses_with(
            0,
            "write 7 mine.1.1",
            "7 cannot go on the top level, 1st column: 3 stands to its right.",
        )
        .refuses_with(0, "write 7 mine.1.6", "7 stands to its right")
        .refuses_with(0, "write 7 mine.2.12", "7 stands to its left")
        .refuses_with(0, "write 7 mine.1.5", "filled already")
        .refuses_with(0, "write 8 mine.3.1", "7 Robot lets you write 7, not 8.");
}

#[test]
fn every_action_of_every_adventure_may_be_declined() {
    for (adventure, space) in [(2, "space.2"), (3, "building.b3"), (4, "mine.2.2"), (5, "skyscraper.1.6")] {
        for action in ["robot", "energy", "plant", "water", "astronaut", "planning"] {
            let mut scene = scene(adventure, 2, "a1 b1 c1").writes(0, &format!("8 {action} {space}"));
            scene = scene.play(0, "skip").allows_only(0, "confirm");
            assert_eq!(scene.view(0)["sheets"][0]["marks"], json!([{ "at": space, "what": 8 }]));
        }
    }
}

#[test]
fn every_action_of_the_last_three_adventures_may_be_declined() {
    for action in ["robot", "energy", "plant", "water", "astronaut", "planning"] {
        for (mut scene, space) in [
            (virus(2, "a1 b1 c1"), "housing.2.2"),
            (scene(7, 2, "a1 b1 c1"), "ship.1.3"),
            (scene(8, 2, "a1 b1 c1"), "planet.3.1"),
        ] {
            let symbols = |scene: &Scene| {
                (scene.state.adventure.desks[0].sheet.circled, scene.state.adventure.desks[0].sheet.crossed)
            };
            let before = symbols(&scene);
            scene = scene.writes(0, &format!("6 {action} {space}")).play(0, "skip").allows_only(0, "confirm");
            assert_eq!(symbols(&scene), before);
        }
    }
}

#[test]
fn an_astronaut_still_changes_the_number_once_its_track_is_full() {
    for (adventure, track, space) in [
        (2, "astronaut.1-6", "space.2"),
        (3, "astronaut.1-9", "building.b3"),
        (4, "factory.astronaut.1-8", "mine.2.2"),
        (5, "astronaut.1-8", "skyscraper.1.6"),
        (7, "astronaut.1-6", "ship.1.3"),
    ] {
        for number in [6, 10] {
            let mut scene = scene(adventure, 2, "a1 b1 c1").crossed(0, track).offer("8 astronaut");
            scene = scene.play(0, &format!("take 8 astronaut, write {number} {space}"));
            scene.shows(0, &format!("{space}:{number}")).allows_only(0, "confirm");
        }
    }
}

#[test]
fn changing_the_number_uses_the_astronaut() {
    scene(5, 2, "a1 b1 c1")
        .offer("1 astronaut")
        .play(0, "take 1 astronaut")
        .refuses_with(0, "write 4 skyscraper.1.6", "lets you write 0, 1, 2 or 3, not 4")
        .play(0, "write 0 skyscraper.1.6")
        .shows(0, "astronaut.1:cross")
        .allows_only(0, "confirm");
}

#[test]
fn nobody_sees_a_turn_until_everyone_has_confirmed() {
    let mut scene = scene(2, 2, "a1 b1 c1").writes(0, "3 water space.2").play(0, "circle tank.1");
    assert_eq!(scene.reach, Some(Reach::Private));
    scene = scene.play(0, "confirm");
    assert_eq!(scene.refuses_with(0, "confirm", "wait for the other players").reach, Some(Reach::Sealed));
    assert_eq!(scene.view(1)["sheets"][0]["marks"], json!([]));
    assert_eq!(scene.game.score(&scene.state, Seat(0)), 0);
    scene = scene.writes(1, "3 water space.1").play(1, "confirm");
    assert_eq!(scene.reach, Some(Reach::Final));
    assert_eq!(scene.view(1)["sheets"][0]["score"], 4);
}

#[test]
fn a_rivals_confirmation_leaves_me_my_undo_until_the_last_one() {
    let game = scene(1, 3, "a1 b1 c1").game;
    let mut dice = Dice::seeded(1);
    let mut played = Match::start(game.clone(), &mut dice, &mut Silent);
    let mut finish_turn = |played: &mut Match<_>, seat| {
        while game.due(played.state()).must.has(Seat(seat)) {
            let first = game.legal(played.state(), Seat(seat))[0];
            if played.play(Seat(seat), first, &mut dice, &mut Silent) == Ok(Reach::Final) {
                break;
            }
        }
    };
    let picks = game.legal(played.state(), Seat(0));
    finish_turn(&mut played, 0);
    finish_turn(&mut played, 1);
    let undone = [(); 3].map(|()| played.undo(Seat(0)).unwrap());
    assert_eq!(undone, [Reach::Sealed, Reach::Private, Reach::Private]);
    assert_eq!(game.legal(played.state(), Seat(0)), picks);
    assert!(!game.due(played.state()).must.has(Seat(1)), "the rival's turn stays confirmed");
    finish_turn(&mut played, 0);
    finish_turn(&mut played, 2);
    assert!((0..3).map(Seat).all(|seat| !played.can_undo(seat)));
}

#[test]
fn a_rival_who_has_confirmed_is_imagined_with_all_sorts_of_turns() {
    let scene = scene(2, 2, "a1 b1 c1").writes(0, "3 water space.1").play(0, "confirm");
    let imagine = |seed| {
        scene.game.resample(&scene.state, Seat(1), &mut Dice::seeded(seed)).adventure.desks[0].sheet.filled
    };
    assert!((0..20).map(imagine).all(|filled| filled.count_ones() == 1));
    assert!((0..20).map(imagine).any(|filled| filled != 1));
}

#[test]
fn claims_in_one_turn_are_all_first_and_a_claim_may_wait() {
    let mut scene = scene(2, 3, "a1 b1 c1");
    for seat in 0..3 {
        scene = scene.circled(seat, "tank.1-6").writes(seat, "3 water space.1");
        scene.allows_only(seat, "claim C, confirm");
        scene = scene.play(seat, if seat < 2 { "claim C, confirm" } else { "confirm" });
    }
    scene = scene.writes(2, "4 water space.3").play(2, "claim C").refuses_with(2, "claim C", "already");
    scene.shows(2, "mission.C:5");
    scene.refuses_with(2, "claim A", "you are at 0 of 3").shows(0, "mission.C:9").shows(1, "mission.C:9");
}

#[test]
fn only_claimed_missions_end_the_game() {
    let mut scene = scene(2, 2, "a2 b1 c1");
    scene = scene.circled(0, "tank.1-6 station.1.plant.1-5 station.2.plant.1-3 wall.6 wall.12");
    scene = scene.filled(0, "space.1-12");
    scene = scene.writes(0, "3 water space.13").play(0, "claim A, claim C, confirm").pass(1).goes_on();
    scene.writes(0, "4 water space.15").play(0, "claim B, confirm").pass(1).ended("missions", &[0]);
}

#[test]
fn a_tie_goes_to_fewer_system_errors_and_is_then_shared() {
    let mut scene = scene(2, 3, "a1 b1 c1").crossed(0, "error.1-3").circled(0, "tank.6 tank.5").pass(0);
    scene = scene.pass(1).pass(2).ended("errors", &[1, 2]);
    assert_eq!([0, 1].map(|seat| scene.game.score(&scene.state, Seat(seat))), [0, 0]);
}

#[test]
fn tied_players_use_up_one_place_and_a_count_of_nothing_takes_none() {
    let mut scene = scene(3, 6, "a1 b1 c1");
    for (seat, astronauts) in (0..).zip([5, 5, 3, 2, 1, 0]) {
        scene = scene.crossed(seat, &format!("astronaut.1-{astronauts}"));
    }
    for (seat, points) in (0..).zip([20, 20, 10, 5, 0, 0]) {
        scene.scores_in(seat, "astronauts", points);
    }
}

#[test]
fn each_pile_keeps_its_21_cards_and_announces_its_next_action() {
    let mut scene = scene(1, 2, "a1 b1 c1");
    let mut dice = Dice::seeded(1);
    let mut actions = Vec::new();
    for _ in 0..61 {
        let Cards::Piles(piles) = &scene.state.adventure.public.cards else {
            panic!("two players use the piles")
        };
        actions.push(piles.piles[1].action.unwrap());
        let next = scene.view(0)["piles"][1]["next"].take();
        scene = scene.idle_turn(&mut dice);
        assert_eq!(scene.view(0)["piles"][1]["offer"]["action"], next);
    }
    // Turns 21 and 41 have the card that stayed out of the shuffle.
    let passes =
        [0, 20, 40].map(|first| actions[first..first + 21].iter().copied().collect::<tablenaut_core::Bag>());
    assert_eq!((passes[0].len(), passes[1], passes[2]), (21, passes[0], passes[0]));
}
