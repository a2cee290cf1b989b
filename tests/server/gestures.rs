//! Pointing at things.

use serde_json::json;

use crate::harness::{Server, Socket, Viewer, eventually, lasting};

fn watch_gestures(server: &Server, viewer: &Viewer) -> Socket {
    let mut socket = server.socket(&viewer.table);
    socket.say(&json!({ "token": viewer.token, "gestures": true }).to_string());
    assert_eq!(lasting(socket.json()), viewer.look(server));
    socket
}

#[test]
fn a_gesture_reaches_the_sockets_that_ask_for_it_and_leaves_no_trace() {
    let server = Server::start();
    let (current, rival) = server.duel(json!({ "trade_timer": 0 }));
    let elsewhere = server.duel(json!({ "trade_timer": 0 })).0;
    let listening = [&current, &rival, &rival.spectator()].map(|viewer| watch_gestures(&server, viewer));
    let mut plain = current.watch(&server);
    plain.json();
    let deaf = [plain, watch_gestures(&server, &elsewhere)];
    let entries = || {
        server
            .get("/metrics")
            .text
            .lines()
            .find(|line| line.starts_with("tablenaut_entries"))
            .map(String::from)
    };
    let before = (current.look(&server), rival.look(&server), entries().unwrap());

    let gesture = json!({ "by": rival.seat(&server), "at": "<b>module 3</b>" });
    assert_eq!(rival.post(&server, "/gestures", json!({ "at": "<b>module 3</b>" })).ok(), gesture);
    listening.into_iter().for_each(|mut socket| assert_eq!(socket.json(), gesture));
    deaf.into_iter().for_each(|mut socket| socket.is_quiet());
    assert_eq!((current.look(&server), rival.look(&server), entries().unwrap()), before);
    watch_gestures(&server, &current).is_quiet();
}

#[test]
fn a_gesture_needs_a_seat_and_a_short_line_of_text() {
    let server = Server::start();
    let (player, _) = server.duel(json!({}));
    player.spectator().post(&server, "/gestures", json!({ "at": "deck" })).refused(401, "bad_token");
    for at in [json!(""), json!("é".repeat(81)), json!("two\nlines"), json!(3)] {
        player.post(&server, "/gestures", json!({ "at": at })).refused(400, "malformed");
    }
    player.post(&server, "/gestures", json!({ "at": "é".repeat(80) })).ok();
}

#[test]
fn a_seat_that_points_too_fast_waits_and_the_others_do_not() {
    let server = Server::start();
    let (eager, calm) = server.duel(json!({}));
    let point = |viewer: &Viewer| viewer.post(&server, "/gestures", json!({ "at": "deck" }));
    let hasty = (0..20).map(|_| point(&eager)).find(|reply| reply.status != 200).expect("none was refused");
    assert!(hasty.refused(429, "too_fast").contains("twice a second"));
    point(&calm).ok();
    eventually(|| (point(&eager).status == 200).then_some(()));
}
