//! Bad requests: each gets its status, a JSON error, and changes nothing.

use serde_json::json;

use crate::harness::{Server, Viewer};

#[test]
fn a_bad_table_is_refused_with_its_cause() {
    let server = Server::start();
    for (change, cause) in [
        (json!({ "game": "colonisers" }), "did you mean colonizers?"),
        (json!({ "seats": ["human"] }), "2 to 5 players"),
        (json!({ "seats": vec!["human"; 300] }), "2 to 5 players"),
        (json!({ "seats": ["novice", "random"] }), "needs a \"human\" seat"),
        (json!({ "seats": ["human", "humna"] }), "seat 1 cannot be \"humna\": did you mean human?"),
        (json!({ "seats": ["human", 2] }), "seats[1]"),
        (json!({ "options": { "colonies": 99 } }), "option colonies"),
        (json!({ "option": {} }), "unknown field `option`"),
        (json!({ "clock": 0 }), "clock: give 1 to"),
        (json!({ "pace": "brisk" }), "pace"),
    ] {
        let mut asked = json!({ "game": "colonizers", "seats": ["human", "novice"] });
        asked.as_object_mut().unwrap().extend(change.as_object().unwrap().clone());
        let message = server.post("/api/tables", asked).refused(400, "malformed");
        assert!(message.contains(cause), "{message}");
    }
}

#[test]
fn a_name_has_1_to_24_characters_and_no_controls() {
    let server = Server::start();
    let table = server.table(&["human", "human"], json!({}));
    for name in ["", "  ", &"é".repeat(25), "A\nda", "A\0da", "A\u{202e}da"] {
        table.post(&server, "/seats", json!({ "name": name })).refused(400, "malformed");
    }
    let longest = "é".repeat(24);
    assert_eq!(table.sit(&server, &longest).look(&server)["seats"][0]["name"], longest);
}

#[test]
fn a_token_is_good_at_its_own_table_only() {
    let server = Server::start();
    let [(current, _), (stranger, _)] = [(); 2].map(|()| server.duel(json!({})));
    let intruder = Viewer { token: stranger.token, ..current.clone() };
    for route in ["", "/log"] {
        intruder.get(&server, route).refused(401, "bad_token");
    }
    for viewer in [intruder, current.spectator()] {
        viewer.play_at(&server, "end", 0).refused(401, "bad_token");
        viewer.post(&server, "/undo", json!({ "step": 0 })).refused(401, "bad_token");
        viewer.post(&server, "/settings", json!({ "pace": "slow" })).refused(401, "bad_token");
        viewer.get(&server, "/explain?move=end").refused(401, "bad_token");
    }
    let path = format!("/api/tables/{}", current.table);
    server.send("GET", &path, &[("authorization", "Basic abc")], b"").refused(401, "bad_token");
}

#[test]
fn what_does_not_exist_is_404_and_a_wrong_method_405() {
    let server = Server::start();
    for path in
        ["/api", "/api/chairs", "/api/tables/000000000000", "/api/tables/%ff/record", "/assets/gone.js"]
    {
        server.get(path).refused(404, "unknown");
    }
    server.post("/api/tables/000000000000/seats", json!({ "name": "Ada" })).refused(404, "unknown");
    for (method, path) in [("GET", "/api/tables"), ("PUT", "/api/games"), ("POST", "/")] {
        server.send(method, path, &[], b"").refused(405, "wrong_method");
    }
}

#[test]
fn a_request_at_the_wrong_time_is_409() {
    let server = Server::start();
    let table = server.table(&["human", "human"], json!({}));
    let ada = table.sit(&server, "Ada");
    ada.play_at(&server, "end", 0).refused(409, "not_started");
    ada.undo(&server).refused(409, "not_started");
    ada.get(&server, "/explain?move=end").refused(409, "not_started");
    table.sit(&server, "Ben");
    table.post(&server, "/seats", json!({ "name": "Cy" })).refused(409, "table_full");
    ada.get(&server, "/record").refused(409, "not_over");
}

#[test]
fn a_bad_move_changes_nothing() {
    let server = Server::start();
    let (current, _) = server.duel(json!({}));
    let before = current.look(&server);
    assert!(current.play_at(&server, "fly", 0).refused(422, "illegal").contains("\"fly\" is not a move"));
    for text in ["accept", "time-up", "offer 200", ""] {
        current.play_at(&server, text, 0).refused(422, "illegal");
    }
    for body in [
        "",
        "end",
        r#"["end", 0]"#,
        r#"{"move": "end"}"#,
        r#"{"move": "end", "step": -1}"#,
        r#"{"move": "end", "step": 0} 1"#,
    ] {
        current.send(&server, "POST", "/moves", body.as_bytes()).refused(400, "malformed");
    }
    for route in ["/log?from=soon", "/explain", "/ws"] {
        current.get(&server, route).refused(400, "malformed");
    }
    current.play_at(&server, &"x".repeat(3_000_000), 0).refused(413, "too_large");
    assert_eq!(current.look(&server), before);
}

#[test]
fn the_rate_limit_is_off_on_loopback_until_it_is_asked_for() {
    let open = Server::start();
    assert!((0..300).all(|_| open.get("/api/games").status == 200));
    let limited = Server::with(&["--rate-limit", "1"]);
    limited.get("/api/games").ok();
    let refusal = (0..300).map(|_| limited.get("/api/games")).find(|reply| reply.status != 200).unwrap();
    refusal.refused(429, "too_fast");
    assert_eq!(refusal.header("retry-after"), "1");
}
