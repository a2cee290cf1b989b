//! Joining the boards and placing the pieces (rulings 1 to 3, 27 and 28).

use std::collections::HashSet;

use serde_json::json;
use tablenaut_core::{Game, Seat};

use super::scene::{Arranging, Looking, Scene, game};
use crate::pack::{Direction, Spaces};

fn start(players: usize, options: &str) -> Scene {
    Scene::dealt(game(players, options), "")
}

/// Places pieces on the first spaces that are offered, and tells who placed each.
fn place(table: &Scene, pieces: usize) -> (Scene, Vec<u8>) {
    (0..pieces).fold((table.clone(), Vec::new()), |(table, seats), _| {
        let next = table.play_on(&format!("place {}", table.targets("place").split(' ').next().unwrap()));
        (next, [seats, vec![table.actor()]].concat())
    })
}

#[track_caller]
fn assert_set_up(table: &Scene) {
    let boards = &table.game.boards;
    let floor = &table.state.floor;
    let view = table.view(None);
    let crates: Vec<_> = boards.list.iter().map(|board| (board.spaces & floor.crates).len()).collect();
    assert_eq!((crates, floor.crates & boards.cargo), (vec![4, 3, 3, 3], Spaces::NONE));
    assert_eq!((floor.robots & table.state.station.beside(boards.cargo)).len(), 3);
    assert!(table.game.seats().iter().all(|seat| (floor.team(seat) & boards.starts).len() == 3));
    assert_eq!(
        table.game.items.all().filter_map(|item| floor.place_of(item)).collect::<Spaces>(),
        boards.cargo
    );
    assert_eq!(table.hand_sizes(), vec![8; table.game.players]);
    assert_eq!(view["objectives"].as_array().unwrap().len(), 3);
    assert_eq!((&view["round"], &view["current"]), (&json!(1), &view["first"]));
    assert_eq!(table.game.audit(&table.state), Ok(()));
}

#[test]
fn a_quick_start_is_a_legal_set_up_with_an_astronaut_by_each_destination() {
    for (seed, boards) in (0..15).zip(["star", "line", "block", "random"].into_iter().cycle()) {
        let table = Scene::seeded(game(2 + seed as usize % 3, &format!("boards={boards}")), seed);
        assert_set_up(&table);
        let floor = &table.state.floor;
        let boards = &table.game.boards;
        for seat in table.game.seats().iter() {
            assert!(boards.list[1..].iter().all(|board| (board.spaces & floor.team(seat)).len() == 1));
        }
        assert_eq!(floor.blocked & boards.destinations, Spaces::NONE);
    }
}

#[test]
fn by_hand_astronauts_and_robots_go_round_and_the_last_player_places_all_crates() {
    let (table, seats) = place(&start(2, "setup=hand"), 6 + 3 + 13);
    assert_eq!(seats, [&[0, 1, 0, 1, 0, 1][..], &[0, 1, 0], &[1; 13]].concat());
    assert_set_up(&table);
    assert_eq!(place(&start(4, "setup=hand"), 12 + 3 + 1).1[12..], [0, 1, 2, 3]);
}

#[test]
fn the_order_of_placing_starts_from_the_first_player() {
    let mut tables = (0..).map(|seed| Scene::seeded(game(3, "setup=hand"), seed));
    let table = tables.find(|table| table.state.first == Seat(2)).unwrap();
    assert_eq!(place(&table, 9 + 3 + 1).1[6..], [2, 0, 1, 2, 0, 1, 1]);
}

#[test]
fn a_table_may_place_the_crates_in_turn() {
    assert_eq!(place(&start(3, "setup=hand crates=turns"), 9 + 3 + 4).1[12..], [0, 1, 2, 0]);
}

#[test]
fn each_piece_has_its_own_spaces() {
    let table = start(2, "setup=hand");
    table.refuses_for(0, "place hub.a1", "Starting Spaces");
    table.play_on("place lab.c2").refuses_for(1, "place lab.c2", "only one");

    let robots = place(&table, 6).0;
    robots.refuses_for(0, "place hub.a1", "next to a CARGO Site");
    robots.refuses_for(0, "place hub.b2", "next to a CARGO Site");
    let crates = robots.play_on("place hub.b1, place hub.f2, place lab.d5");
    crates.refuses_for(1, "place hub.b2", "CARGO");
    let lab_full = crates.play_on("place lab.c3, place lab.c2, place lab.a3");
    lab_full.refuses_for(1, "place lab.e3", "The Lab takes no more than 3 crates");
}

#[test]
fn items_come_before_the_crates_and_cards_after_them() {
    let counts = |pieces| {
        let view = place(&start(2, "setup=hand"), pieces).0.view(None);
        (["items", "objectives"].map(|key| view[key].as_array().unwrap().len()), view["deck"].clone())
    };
    assert_eq!(
        [8, 9, 21, 22].map(counts),
        [([0, 0], 62), ([5, 0], 62), ([5, 0], 62), ([5, 3], 46)].map(|(a, b)| (a, json!(b)))
    );
}

#[test]
fn boards_that_touch_share_two_edges() {
    // The Hub is 6 by 5 from the origin, and the Lab's left side has spaces in its three middle rows.
    let lab = start(2, "boards=players").play_on("board lab 0");
    lab.refuses_for(0, "join 6 3", "shares 1 edge with the Hub");
    lab.refuses_for(0, "join 5 0", "overlaps the Hub");
    lab.refuses_for(0, "join 6 4", "shares no edge");
    lab.refuses_for(0, "join 127 -128", "shares no edge");
    let joined = lab.play_on("join 6 2");
    joined.refuses_for(1, "board lab 1", "already");
    joined.refuses_for(1, "board engine 4", "0 to 3");
    // Here the Engine would have a wide hatch to the Hub, and a narrow one to the Lab.
    joined.play_on("board engine 0").refuses_for(1, "join 1 5", "shares 1 edge with the Lab");
}

#[test]
fn players_join_the_boards_in_turn_and_lines_run_across_a_turned_board() {
    let one = start(2, "boards=players setup=hand").play_on("board lab 1, join 6 0");
    let built = one.play_on("board engine 0, join -5 0, board computer 2, join 0 5");
    assert_eq!(built.heard(None, "joined").iter().map(|event| &event["seat"]).collect::<Vec<_>>(), [0, 1, 0]);
    assert_eq!(built.view(None)["stage"]["is"], "place");

    // A quarter turn clockwise brings the Lab's bottom row to its left side, with the CARGO Site lowest.
    let boards = &built.game.boards;
    let station = &built.state.station;
    let row = |from: &str| boards.space_ids(station.ray(boards.by_id[from], Direction::Right)).join(" ");
    assert_eq!(row("hub.f3"), "lab.c5 lab.c4 lab.c3 lab.c2 lab.c1");
    assert_eq!(row("hub.f5"), "lab.e5 lab.e4 lab.e3 lab.e2");
}

#[test]
fn random_stations_differ_and_are_all_of_one_piece() {
    let stations = (0..20).map(|seed| {
        let table = Scene::seeded(game(2, "boards=random"), seed);
        let spread = |joined, _| joined | table.state.station.beside(joined);
        assert_eq!((0..95).fold(table.game.boards.list[0].spaces, spread).len(), 95);
        let view = table.view(None);
        let squares: HashSet<_> =
            view["station"].as_array().unwrap().iter().map(|s| (s["x"].as_i64(), s["y"].as_i64())).collect();
        assert_eq!(squares.len(), 95);
        view["station"].to_string()
    });
    assert_eq!(stations.collect::<HashSet<_>>().len(), 20);
}

#[test]
fn a_searching_bot_puts_an_astronaut_by_each_destination() {
    let mut table = start(2, "setup=hand");
    for _ in 0..6 {
        let place =
            table.choice("skilled:1".parse().unwrap(), table.actor(), &mut tablenaut_core::Dice::seeded(0));
        table = table.play_on(&place);
    }
    for seat in table.game.seats().iter() {
        let manned =
            table.game.boards.list.iter().filter(|board| board.spaces.meets(table.state.floor.team(seat)));
        assert_eq!(manned.count(), 3);
    }
}
