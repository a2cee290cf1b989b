//! The checker must find differences as well as agree.

use serde_json::{Value, json};

use crate::check_game;

/// The first turn of a game of The Journey, written from the rulebook.
fn opening() -> Value {
    let names = (1..=36).map(|n| format!("space.{n}")).chain(["tank.1".into()]);
    let blank = json!({ "marks": [], "score": 0 });
    let last = json!({ "marks": [], "score": 4, "areas": {} });
    let seat = json!({
        "legal": [{ "3": "0-35" }, { "8": "0-35" }, { "9": "0-35" }],
        "choices": [["take", 0], ["write", 3, "space.2"], ["water", "tank.1", "36"]],
        "marks": ["space.2:3", "tank.1:circle"],
        "score": 4,
    });
    json!({
        "id": "opening", "adventure": 2, "players": 2, "missions": ["A1", "B1", "C1"],
        "names": names.collect::<Vec<_>>(),
        "setup": { "players": [blank, blank] },
        "turns": [{ "cards": [[3, "water"], [8, "robot"], [9, "plant"]], "players": [seat, seat] }],
        "end": { "reasons": ["full"], "players": [last, last], "winners": [1] },
    })
}

fn difference(game: &Value) -> String {
    format!("{:#}", check_game(game.to_string().as_bytes()).unwrap_err())
}

#[test]
fn a_recording_that_stops_early_differs_only_at_its_end() {
    assert_eq!(difference(&opening()), "game opening: end: the engine plays on");
}

#[test]
fn the_first_difference_is_named_with_its_turn_and_seat() {
    for (path, wrong, expected) in [
        (
            "legal/1/8",
            json!("0-34"),
            "after \"take 8 robot\": only the recording has [], only the engine [\"write 8",
        ),
        ("choices/1/1", json!(4), "the engine refuses \"write 4 space.2\""),
        ("choices/2/2", json!("35-36"), "options for water: only the recording has [\"space.36\"]"),
        ("choices/2/2", json!("99"), "\"99\" is not a set of names"),
        ("marks/1", json!("tank.2:circle"), "marks: only the recording has [\"tank.2:circle\"]"),
        ("score", json!(5), "score: the recording has Some(5), the engine Some(4)"),
    ] {
        let mut game = opening();
        *game.pointer_mut(&format!("/turns/0/players/1/{path}")).unwrap() = wrong;
        let found = difference(&game);
        assert!(found.starts_with(&format!("game opening: turn 1: seat 2: {expected}")), "{found}");
    }
}

#[test]
fn a_line_that_is_no_recording_is_a_mismatch() {
    assert!(difference(&json!({ "id": "x" })).starts_with("this is not a recorded game: missing field"));
}
