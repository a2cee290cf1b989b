//! Daily deals, and tables that go on from a record.

use serde_json::{Value, json};

use crate::harness::{Server, Viewer, eventually};

fn record() -> Value {
    std::fs::read_to_string("tests/fixtures/moon-format-1.json").unwrap().parse().unwrap()
}

#[test]
fn a_daily_deal_outlasts_a_crash_and_ends_with_the_experts_game() {
    let mut server = Server::start();
    let deals = server.get("/api/daily?day=2026-12-31").ok();
    let asked = json!({ "game": "moon", "seats": ["human"], "daily": "2026-12-31" });
    let [ada, ben] = ["Ada", "Ben"].map(|name| server.open(asked.clone()).sit(&server, name));
    let body = ada.look(&server);
    assert_eq!(body["origin"], json!({ "is": "daily", "day": "2026-12-31" }));
    assert_eq!(body["options"]["adventure"], deals[0]["options"]["adventure"]);
    ada.get(&server, "/expert").refused(409, "not_over");

    let play = |server: &Server, who: &Viewer| {
        (0..12).for_each(|_| _ = who.play(server, who.look(server)["legal"][0]["move"].as_str().unwrap()));
        who.look(server)["view"].take()
    };
    let seen = play(&server, &ada);
    server.crash();
    assert_eq!(play(&server, &ben), seen);

    ada.post(&server, "/resign", json!({})).ok();
    let end = eventually(|| Some(ada.look(&server)).filter(|body| body["over"] == true));
    assert!(end["ended_at"].as_u64().unwrap() >= end["opened_at"].as_u64().unwrap());
    let experts = ada.get(&server, "/expert").ok();
    assert_eq!(experts["setup"], ada.get(&server, "/record").ok()["setup"]);
    assert_eq!(experts["seats"][0]["bot"], "expert:20");
    assert!(server.get("/api/daily?day=today").refused(400, "malformed").contains("is not a date"));
}

#[test]
fn a_mistake_of_a_released_record_is_set_again_and_judged_after_a_crash() {
    let mut server = Server::start();
    let mistake = server.post("/api/review?seat=0", record()).ok()["mistakes"][0].take();
    let made = server.post(&format!("/api/practice?seat=0&step={}&retry=true", mistake["step"]), record());
    assert_eq!(made.status, 201);
    let ada = Viewer { table: made.json()["id"].as_str().unwrap().into(), token: None }.sit(&server, "Ada");
    ada.get(&server, "/judgement").refused(409, "stale");
    for step in mistake["better"]["moves"].as_array().unwrap() {
        ada.play(&server, step["move"].as_str().unwrap());
    }
    server.crash();
    assert_eq!(ada.get(&server, "/judgement").ok()["grade"], "best");
    server.post("/api/practice?seat=0", record()).refused(400, "malformed");
}
