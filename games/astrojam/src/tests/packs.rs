//! Designers' packs: what is refused, and that what is accepted can be played.

use serde_json::json;
use tablenaut_bots::{Bot, Playout};
use tablenaut_core::{Describe, Dice, Game, Pack, Silent};
use tablenaut_laws::{Edit, steady_pack, with_edits};
use tablenaut_packs::from_csv;

use super::scene::{Arranging, Looking, Scene, build, game};
use crate::pack::Spaces;
use crate::rules::{AstroJam, Objectives};

fn edited(edits: &[Edit]) -> Pack {
    with_edits(steady_pack::<AstroJam>(), edits)
}

fn faults(pack: &Pack, players: usize, options: &str) -> String {
    build(pack, players, options).err().map_or("none".into(), |faults| faults.to_string())
}

#[track_caller]
fn assert_refused(cells: &[(&str, usize, &str, &str)], fault: &str) {
    assert_eq!(faults(&edited(cells), 4, ""), fault);
}

#[test]
fn the_built_in_pack_has_the_97_cards_and_5_items_of_the_box() {
    let game = game(4, "");
    let objectives = Objectives::new(&game);
    let objective_cards =
        game.boards.destinations.len() + objectives.tasks.len() + objectives.conditions.len();
    assert_eq!(
        (game.cards.kinds.all().len() + objective_cards, game.items.0.len(), game.boards.crates()),
        (97, 5, 13)
    );
    assert_eq!(json!(game.content())["boards"][1]["source"], "ours");
}

#[test]
fn a_board_that_is_cut_in_two_is_refused() {
    assert_refused(
        &[("grids", 4, "spaces", "######")],
        "grids, row 5, column spaces: the Hub is cut in two: no way leads from hub.a1 to hub.a4",
    );
}

#[test]
fn a_lack_of_starting_spaces_is_refused() {
    let bare_lab = [
        ("grids", 18, "spaces", "....."),
        ("grids", 19, "spaces", "..D.."),
        ("grids", 20, "spaces", "....."),
    ];
    assert_refused(
        &bare_lab,
        "grids, row 19, column spaces: the Lab has a Destination but no Starting Space (S)",
    );
    assert_refused(&bare_lab[..1], "grids: 4 players need 12 Starting Spaces (S), and there are 11");
    assert_eq!(faults(&edited(&bare_lab[..1]), 3, ""), "none");
}

#[test]
fn a_slip_in_a_grid_is_named_with_its_row() {
    let slips = [
        ("spaces", "..X...", "spaces: 'X' is not a square: use . # D S or C for square 3"),
        ("spaces", ".....", "spaces: this row has 5 squares, and row 1 of the Hub has 6; write # for a hole"),
        ("spaces", ".............", "spaces: a row has 12 squares at most, and this has 13"),
        ("spaces", "DS...D", "spaces: the Hub has a second Destination, on hub.f5"),
        ("row", "4", "row: the Hub has a row 4 already"),
        ("row", "6", "row: the Hub has no row 5"),
        ("board", "hubb", "board: \"hubb\" is unknown: did you mean hub?"),
    ];
    for (column, value, fault) in slips {
        assert_refused(&[("grids", 6, column, value)], &format!("grids, row 6, column {fault}"));
    }
}

#[test]
fn a_grid_reads_the_same_sorted_spaced_out_or_autocorrected() {
    let mut pack = edited(&[("grids", 2, "spaces", "……"), ("grids", 9, "spaces", ". s d s .")]);
    pack.0.get_mut("grids").unwrap()[1..].reverse();
    assert_eq!(json!(build(&pack, 2, "").unwrap().content()), json!(game(2, "").content()));
}

#[test]
fn a_layout_keeps_the_rules_of_joining() {
    let lab = |column, value| [("layouts", 5, column, value)];
    let place = "layouts, row 5, column x: in star, the Lab";
    assert_refused(&lab("y", "4"), &format!("{place} overlaps the Hub"));
    assert_refused(&lab("y", "6"), &format!("{place} shares no edge with the rest of the station"));
    assert_refused(
        &lab("x", "9"),
        &format!("{place} shares 1 edge with the Hub, and boards that touch must share at least 2"),
    );
    assert_refused(
        &lab("board", "hub"),
        "layouts, row 5, column board: star has a row for this board already",
    );
}

#[test]
fn only_the_layout_that_a_table_chooses_must_be_there() {
    let mut pack = steady_pack::<AstroJam>();
    pack.0.get_mut("layouts").unwrap().truncate(5);
    assert_eq!([faults(&pack, 2, ""), faults(&pack, 2, "boards=random")], ["none", "none"]);
    assert_eq!(faults(&pack, 2, "boards=line"), "layouts: there are no rows for line");
}

#[test]
fn cards_items_and_numbers_are_held_to_their_limits() {
    assert_refused(
        &[("cards", 2, "action", "astronot")],
        "cards, row 2, column action: \"astronot\" is unknown: did you mean astronaut?",
    );
    assert_refused(
        &[("cards", 3, "id", "astronaut-2")],
        "cards, row 3, column id: another card has the id astronaut-2",
    );
    assert_refused(
        &[("items", 3, "id", "Wrench")],
        "items, row 3, column id: another item has the id wrench",
    );
    assert_refused(
        &[("conditions", 2, "board", "hub")],
        "conditions, row 2, column board: the Hub has no Destination (D) to visit",
    );
    assert_refused(
        &[("numbers", 5, "value", "16")],
        "cards: 4 players need 65 Action Cards, and there are 62",
    );
    assert_refused(
        &[("numbers", 4, "value", "11")],
        "numbers: starting-hand is 11, above the hand-limit of 10",
    );
    assert_refused(
        &[("boards", 5, "crates", "15")],
        "boards: the Lab takes 15 crates, but pawns may leave room for only 14",
    );
}

#[test]
fn the_numbers_of_a_pack_are_played_by() {
    let generous = edited(&[("numbers", 7, "value", "3"), ("numbers", 9, "value", "2")]);
    let table =
        Scene::bare(build(&generous, 2, "").unwrap()).astronauts(0, "lab.a3 lab.c3").astronauts(1, "lab.b3");
    let thrown = table.item("sample", "lab.a3").aim("astronaut-2", "lab.a3").play_on("throw sample lab.c3");
    assert_eq!((thrown.scores(), thrown.hand_sizes()), (vec![3, 0], vec![1, 3]));
}

#[test]
fn boards_that_leave_no_berth_give_way_to_the_first_layout() {
    // A hatch of 3 takes the Plug only in the notch of the Dock, and the Bar can be stood in that notch.
    let mut pack =
        edited(&[("numbers", 2, "value", "1"), ("numbers", 3, "value", "0"), ("numbers", 10, "value", "3")]);
    let tables = [
        ("boards", "id,name,crates\ndock,Dock,0\nbar,Bar,0\nplug,Plug,0"),
        ("grids", "board,row,spaces\ndock,1,S#S\ndock,2,.DC\nbar,1,...\nplug,1,."),
        ("layouts", "layout,board,x,y,turns\nstar,dock,0,0,0\nstar,bar,0,2,0\nstar,plug,1,0,0"),
        ("conditions", "board,copies"),
    ];
    pack.0.extend(from_csv(&tables).0);
    let table = Scene::dealt(build(&pack, 2, "boards=players").unwrap(), "");
    assert_eq!(table.play_on("board bar 0, join 0 2").heard(None, "rebuilt").len(), 0);
    let jammed = table.play_on("board bar 1, join 1 -2");
    assert_eq!((jammed.heard(None, "rebuilt").len(), &jammed.state.station), (1, &jammed.game.preset));
}

#[test]
fn every_pack_that_is_accepted_plays_to_its_end() {
    let mut dice = Dice::seeded(1);
    let mut accepted = 0;
    for round in 0..300 {
        let mut pack = steady_pack::<AstroJam>();
        for _ in 0..4 {
            let (table, column) =
                [("grids", 2), ("numbers", 1), ("boards", 2), ("items", 2), ("cards", 3)][dice.below(5)];
            let rows = pack.0.get_mut(table).unwrap();
            let row = 1 + dice.below(rows.len() - 1);
            let cell = &mut rows[row][column];
            if table == "grids" {
                let square = dice.below(cell.len());
                cell.replace_range(square..=square, ["#", ".", "S", "C", "D"][dice.below(5)]);
            } else {
                *cell = dice.below(7).to_string();
            }
        }
        let options = ["rounds=3", "rounds=3 boards=random", "rounds=3 boards=players setup=hand"][round % 3];
        let Ok(game) = build(&pack, 2, options) else { continue };
        let mut state = game.start(&mut dice, &mut Silent);
        let bots = [Bot::Random, if round % 4 == 0 { Bot::Novice } else { Bot::Random }];
        Playout::new(&game, &bots).finish(&mut state, &mut dice.fork(), &mut dice);
        assert_eq!(game.audit(&state), Ok(()));
        accepted += 1;
    }
    assert!(accepted > 75, "only {accepted} packs were played");
}

#[test]
fn five_items_on_four_cargo_sites_leave_none_empty() {
    let fewer = edited(&[("grids", 3, "spaces", "......")]);
    for seed in 0..10 {
        let Scene { game, state, .. } = Scene::seeded(build(&fewer, 2, "").unwrap(), seed);
        let taken: Spaces = game.items.all().map(|item| state.floor.place_of(item).unwrap()).collect();
        assert_eq!((taken, taken.len()), (game.boards.cargo, 4));
    }
}
