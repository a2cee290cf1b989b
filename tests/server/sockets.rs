//! What a socket is sent, and what it is not.

use serde_json::json;

use crate::harness::{Server, eventually, last_event, lasting};

#[test]
fn a_socket_gets_its_viewers_body_and_then_each_change() {
    let server = Server::start();
    let table = server.table(&["human", "human"], json!({}));
    let ada = table.sit(&server, "Ada");
    let mut sockets = [&ada, &ada, &table].map(|viewer| (viewer, viewer.watch(&server)));
    let mut all_are_told = || {
        for (viewer, socket) in &mut sockets {
            assert_eq!(lasting(socket.json()), viewer.look(&server));
        }
    };
    all_are_told();
    let ben = table.sit(&server, "Ben");
    all_are_told();
    assert_eq!(ben.post(&server, "/settings", json!({ "pace": "slow" })).ok()["pace"], "slow");
    all_are_told();
}

#[test]
fn a_private_move_is_pushed_to_its_maker_alone() {
    let server = Server::start();
    let (current, rival) = server.duel(json!({}));
    let [mut own, mut others @ ..] = [&current, &rival, &rival.spectator()].map(|viewer| {
        let mut socket = viewer.watch(&server);
        assert_eq!(socket.json()["step"], 0);
        socket
    });
    for (verb, step) in [("offer", 1), ("give", 2)] {
        current.play_any(&server, verb);
        assert_eq!(own.json()["step"], step);
        others.iter_mut().for_each(|socket| socket.is_quiet());
    }
    current.play(&server, "send");
    for body in others.map(|mut socket| socket.json()) {
        assert_eq!((&body["step"], &last_event(&body)["is"]), (&json!(1), &json!("offered")));
    }
}

#[test]
fn a_bad_greeting_gets_one_error_and_a_close() {
    let server = Server::start();
    let table = server.table(&["human", "human"], json!({})).table;
    for (table, greeting, code) in [
        (table.as_str(), r#"{"token": "wrong"}"#, "bad_token"),
        (&table, "hello", "malformed"),
        (&table, r#"{"token": 7}"#, "malformed"),
        ("000000000000", r#"{"token": null}"#, "unknown"),
        ("no-such-id", r#"{"token": null}"#, "unknown"),
    ] {
        let mut socket = server.socket(table);
        socket.say(greeting);
        assert_eq!(socket.json()["error"], code, "{greeting}");
        assert_eq!(socket.hear(), None);
    }
}

#[test]
fn an_idle_table_leaves_memory_unless_it_is_watched_and_comes_back_the_same() {
    let server = Server::with(&["--idle", "1"]);
    let untimed = || server.duel(json!({ "trade_timer": 0 })).0;
    let watched = untimed();
    let mut socket = watched.watch(&server);
    socket.json();
    let idle = untimed();
    idle.play_any(&server, "offer");
    let before = idle.look(&server);
    let reports = |line: &str| server.get("/metrics").text.lines().any(|each| each == line).then_some(());
    eventually(|| reports("tablenaut_open_tables 1").and(reports("tablenaut_open_sockets 1")));
    assert_eq!(idle.look(&server), before);

    socket.is_quiet();
    drop(socket);
    eventually(|| reports("tablenaut_open_tables 0").and(reports("tablenaut_open_sockets 0")));
}
