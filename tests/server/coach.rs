//! Hints, reviews, and bots that search.

use serde_json::{Value, json};

use crate::harness::{Server, eventually};

fn fixture(game: &str) -> Value {
    std::fs::read_to_string(format!("tests/fixtures/{game}-format-1.json")).unwrap().parse().unwrap()
}

#[test]
fn hints_are_on_for_a_lone_person_unless_the_table_says_otherwise() {
    let server = Server::start();
    let hints = |seats: &[&str], hints: Value| {
        let table = server.open(json!({ "game": "moon", "seats": seats, "hints": hints }));
        let people = seats.iter().filter(|&&seat| seat == "human").map(|_| table.sit(&server, "Ada"));
        let status = people.collect::<Vec<_>>()[0].get(&server, "/hint").status;
        assert_eq!(table.get(&server, "/hint").status, 401);
        (table.look(&server)["hints"].as_bool().unwrap(), status)
    };
    assert_eq!(hints(&["human", "novice"], Value::Null), (true, 200));
    assert_eq!(hints(&["human", "novice"], json!(false)), (false, 403));
    assert_eq!(hints(&["human", "human"], Value::Null), (false, 403));
    assert_eq!(hints(&["human", "human"], json!(true)), (true, 200));
}

#[test]
fn a_hint_can_be_played_move_by_move_against_an_expert_who_then_ends_the_turn() {
    let server = Server::start();
    let ada = server.open(json!({ "game": "moon", "seats": ["human", "expert"] })).sit(&server, "Ada");
    let hint = ada.get(&server, "/hint").ok();
    assert_eq!(hint["suggestions"].as_array().unwrap().len(), 3);
    for mv in hint["suggestions"][0]["moves"].as_array().unwrap() {
        ada.play(&server, mv["move"].as_str().unwrap());
    }
    eventually(|| (ada.look(&server)["view"]["turn"] == 2).then_some(()));
}

#[test]
fn nobody_gets_a_hint_out_of_turn_or_sets_a_bots_effort() {
    let server = Server::start();
    let table = server.open(json!({ "game": "astronauts", "seats": ["human", "human"], "hints": true }));
    let people = ["Ada", "Ben"].map(|name| table.sit(&server, name));
    let waiting = &people[1 - table.look(&server)["due"][0].as_u64().unwrap() as usize];
    waiting.get(&server, "/hint").refused(409, "stale");
    server
        .post("/api/tables", json!({ "game": "moon", "seats": ["human", "expert:900"] }))
        .refused(400, "malformed");
}

#[test]
fn a_review_runs_from_the_deal_to_the_result_and_quotes_what_was_played() {
    let server = Server::start();
    for game in ["moon", "colonizers", "astronauts", "astrojam", "exoplanet"] {
        let record = fixture(game);
        let review = server.post("/api/review?seat=0", record.clone()).ok();
        let steps = record["steps"].as_array().unwrap();
        let end = review["chances"].as_array().unwrap().last().unwrap();
        let won = record["result"]["winners"].as_array().unwrap().contains(&json!(0));
        assert_eq!(
            (&end["step"], end["seats"][0].as_f64().unwrap() > 0.0),
            (&json!(steps.len()), won),
            "{game}"
        );
        let mistakes = review["mistakes"].as_array().unwrap();
        assert!(mistakes.len() <= 3 && (game != "moon" || mistakes.len() == 3), "{game}");
        for mistake in mistakes {
            let step = &steps[mistake["step"].as_u64().unwrap() as usize];
            assert_eq!(
                (&step["seat"], &step["move"]),
                (&json!(0), &mistake["played"]["moves"][0]["move"]),
                "{game}"
            );
            assert_ne!(mistake["played"]["moves"], mistake["better"]["moves"], "{game}");
        }
    }
    assert_eq!(server.post("/api/review", fixture("moon")).ok()["mistakes"], json!([]));
    let late = server.post("/api/review?seat=0&from=200", fixture("moon")).ok();
    let steps: Vec<_> = late["mistakes"].as_array().unwrap().iter().map(|it| it["step"].as_u64()).collect();
    assert!(!steps.is_empty() && steps.iter().all(|&step| step >= Some(200)), "{steps:?}");
    assert!(
        server.post("/api/review?seat=5", fixture("moon")).refused(400, "malformed").contains("no seat 5")
    );
}

#[test]
fn a_campaigns_review_has_chapters_that_each_end_in_a_result() {
    let server = Server::start();
    assert_eq!(server.post("/api/review", fixture("moon")).ok()["chapters"], json!([]));
    let review = server.post("/api/review", fixture("moon-campaign")).ok();
    let chapters = review["chapters"].as_array().unwrap();
    assert!(chapters.len() > 1 && chapters[0]["step"] == 0, "{chapters:?}");
    for chapter in &chapters[1..] {
        let is_earlier = |point: &&Value| point["step"].as_u64() < chapter["step"].as_u64();
        let end = review["chances"].as_array().unwrap().iter().rfind(is_earlier).unwrap();
        assert!([0.0, 0.5, 1.0].contains(&end["seats"][0].as_f64().unwrap()), "{end}");
        assert_ne!(chapter["title"], "");
    }
}
