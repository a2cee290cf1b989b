//! The guided first games, which the client keeps as `lesson.json`, or in `lessons/` where a game has several.

use std::fs;
use std::path::PathBuf;

use serde_json::{Value, json};
use tablenaut_catalog::GAMES;

use crate::harness::{Server, Viewer, eventually};

/// A game's lessons in order. It has at least one.
fn lessons(game: &str) -> Vec<Value> {
    let folder = PathBuf::from(env!("CARGO_MANIFEST_DIR")).join("web/src/games").join(game);
    let mut paths: Vec<PathBuf> = match fs::read_dir(folder.join("lessons")) {
        Ok(entries) => entries.map(|entry| entry.unwrap().path()).collect(),
        Err(_) => vec![folder.join("lesson.json")],
    };
    paths.retain(|path| path.extension().is_some_and(|extension| extension == "json"));
    paths.sort();
    assert!(!paths.is_empty(), "{game} has no lesson");
    paths.iter().map(|path| serde_json::from_str(&fs::read_to_string(path).unwrap()).unwrap()).collect()
}

fn lesson(game: &str) -> Value {
    lessons(game).remove(0)
}

/// Waits for the bots, and plays what the cue then asks. Returns that cue.
fn follow(server: &Server, pupil: &Viewer) -> Value {
    let is_ready = |cue: &Value| cue["moves"] != json!([]) || cue["number"] == cue["of"];
    let cue = eventually(|| Some(pupil.look(server)["cue"].clone()).filter(is_ready));
    cue["moves"]
        .as_array()
        .expect("play keeps to the lesson")
        .iter()
        .for_each(|text| drop(pupil.play(server, text.as_str().unwrap())));
    cue
}

#[test]
fn every_game_has_a_lesson_that_is_followed_to_its_end_and_then_lets_go() {
    let server = Server::start();
    for asked in GAMES.iter().flat_map(|game| lessons(game.id)) {
        let pupil = server.open(asked.clone()).sit(&server, "Ada");
        let steps = asked["lesson"]["steps"].as_array().unwrap();
        for note in steps.iter().filter_map(|step| step.get("note")) {
            assert_eq!(follow(&server, &pupil)["note"], *note);
        }
        assert_eq!(follow(&server, &pupil)["note"], asked["lesson"]["farewell"]);
        assert_eq!(pupil.spectator().look(&server)["cue"], Value::Null);

        let body = pupil.look(&server);
        assert_eq!(body["due"][0], 0, "the farewell of {} waits for the pupil", asked["game"]);
        assert_eq!(pupil.play(&server, body["legal"][0]["move"].as_str().unwrap())["cue"], Value::Null);
    }
}

#[test]
fn a_finished_table_says_how_many_steps_its_lesson_dictated() {
    let server = Server::start();
    let mut asked = lesson("moon");
    asked["pace"] = json!("instant");
    let pupil = server.open(asked.clone()).sit(&server, "Ada");
    while follow(&server, &pupil)["moves"] != json!([]) {}
    assert_eq!(pupil.look(&server)["taught"], 0);
    pupil.post(&server, "/resign", json!({})).ok();
    let end = eventually(|| Some(pupil.look(&server)).filter(|body| body["over"] == true));
    assert_eq!(end["taught"], asked["lesson"]["steps"].as_array().unwrap().len());
}

#[test]
fn a_stray_move_ends_a_lesson_its_undo_resumes_it_and_a_crash_loses_nothing() {
    let mut server = Server::start();
    let pupil = server.open(lesson("astrojam")).sit(&server, "Ada");
    let cue = pupil.look(&server)["cue"].clone();
    pupil.play(&server, "play astronaut-3");
    pupil.play(&server, "pick computer.e4");
    server.crash();
    assert_eq!(pupil.look(&server)["cue"], Value::Null);
    pupil.undo(&server).ok();
    assert_eq!(pupil.undo(&server).ok()["cue"], cue);
}

#[test]
fn undoing_a_stray_move_that_a_bot_had_to_answer_resumes_the_lesson() {
    let mut server = Server::start();
    let mut asked = lesson("exoplanet");
    asked["options"]["transfers"] = json!("ask");
    // Its later steps would need the team-mate's consent.
    asked["lesson"]["steps"].as_array_mut().unwrap().truncate(1);
    let pupil = server.open(asked).sit(&server, "Ada");
    let before = pupil.look(&server);
    pupil.play(&server, "give solar-array 1");
    eventually(|| (pupil.look(&server)["due"] == json!([0])).then_some(()));
    pupil.undo(&server).ok();
    server.crash();
    let after = pupil.look(&server);
    assert_eq!([&after["cue"], &after["view"]], [&before["cue"], &before["view"]]);
}

#[test]
fn a_lesson_that_breaks_a_rule_or_would_cheat_a_friend_is_refused() {
    let server = Server::start();
    let refusal = |pointer: &str, value: Value| {
        let mut asked = lesson("moon");
        *asked.pointer_mut(pointer).unwrap() = value;
        server.post("/api/tables", asked).refused(400, "malformed")
    };
    assert!(refusal("/seats/1", json!("human")).contains("only one person"));
    assert!(refusal("/lesson/steps/1/move", json!("write 2 floor.3.1")).contains("lesson: step 2"));
    assert!(refusal("/lesson/steps/1/move", json!("time-up")).contains("lesson: step 2"));
    assert!(refusal("/lesson/steps/0/seat", json!(9)).contains("lesson: step 1"));
    assert!(refusal("/lesson/setup/0", json!("joker")).contains("joker"));
    assert!(refusal("/lesson/farewell", json!("a".repeat(401))).contains("400 characters"));
}
