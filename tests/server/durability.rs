//! Crashes, locks, damage and old databases.

use serde_json::json;
use tempfile::TempDir;

use crate::harness::{IDLY, Server, Sql, Viewer, eventually, find_move, lasting};

#[test]
fn a_crash_loses_nothing_and_resends_are_still_known() {
    let mut server = Server::start();
    let (current, rival) = server.duel(json!({}));
    let offer = current.play_any(&server, "offer");
    current.play_any(&server, "give");
    current.undo(&server).ok();
    current.play_any(&server, "give");
    current.play(&server, "send");
    rival.post(&server, "/settings", json!({ "pace": "fast", "auto_pass": true })).ok();
    let viewers = [&current, &rival, &rival.spectator()];
    let before = viewers.map(|viewer| viewer.look(&server));
    assert!(before[0]["deadline"].is_u64());

    server.crash();
    current.play_at(&server, &offer, 0).ok();
    current.post(&server, "/undo", json!({ "step": 2 })).ok();
    rival.play_at(&server, "decline", 0).refused(409, "stale");
    assert_eq!(viewers.map(|viewer| viewer.look(&server)), before);
    rival.play(&server, "decline");
}

#[test]
fn bots_play_on_after_each_crash() {
    let mut server = Server::start();
    let ada = server.table(&["human", "novice", "random"], json!({ "trading": "off" })).sit(&server, "Ada");
    for _ in 0..8 {
        let text = eventually(|| find_move(&ada.look(&server), IDLY));
        ada.post(&server, "/settings", json!({ "pace": "slow" })).ok();
        let acknowledged = ada.play(&server, &text);
        server.crash();
        let log = ada.get(&server, &format!("/log?from={}", acknowledged["log"]["from"])).ok();
        assert!(
            log["events"].as_array().unwrap().starts_with(acknowledged["log"]["events"].as_array().unwrap())
        );
        assert!(ada.step(&server) >= acknowledged["step"].as_u64().unwrap());
        ada.post(&server, "/settings", json!({ "pace": "instant" })).ok();
    }
    eventually(|| find_move(&ada.look(&server), IDLY));
}

#[test]
fn a_locked_database_refuses_the_move_and_nobody_hears_of_it() {
    let server = Server::start();
    let (current, rival) = server.duel(json!({}));
    let mut socket = rival.watch(&server);
    let before = lasting(socket.json());
    let mut other_program = Sql::open(&server.database());
    other_program.run("BEGIN IMMEDIATE");
    current.play_at(&server, "end", 0).refused(503, "unavailable");
    assert_eq!((lasting(socket.json()), rival.look(&server)), (before.clone(), before));

    other_program.run("ROLLBACK");
    assert_eq!(current.play_at(&server, "end", 0).ok()["step"], 1);
    assert_eq!(socket.json()["step"], 1);
}

#[test]
fn a_damaged_table_is_named_in_the_log_and_leaves_the_others_alone() {
    let mut server = Server::start();
    let [damaged, sound] = [(); 2].map(|()| server.duel(json!({})).0);
    damaged.play(&server, "end");
    let spoil = r#"UPDATE entries SET entry = replace(entry, '"end"', '"accept"')"#;
    Sql::open(&server.database()).run(spoil);
    server.crash();
    damaged.get(&server, "").refused(500, "damaged");
    sound.play(&server, "end");
    let (_, log) = server.kill();
    assert!(log.contains(&format!("table {}, entry 2: ", damaged.table)), "{log}");
}

#[test]
fn a_pack_is_stored_once_and_a_token_never() {
    let server = Server::start();
    let [seat, _] = [(); 2].map(|()| server.duel(json!({})).0);
    let mut database = Sql::open(&server.database());
    assert_eq!(database.number("SELECT count(*) FROM packs"), 1);
    let mut holding =
        |text| database.number(&format!("SELECT count(*) FROM entries WHERE instr(entry, '{text}')"));
    assert_eq!((holding("Ada"), holding(&seat.token.unwrap())), (2, 0));
}

#[test]
fn a_database_of_the_first_format_opens_and_plays_on() {
    let folder = TempDir::new().unwrap();
    Sql::open(&folder.path().join("tables.db")).run(include_str!("../fixtures/database-format-1.sql"));
    let server = Server::in_folder(folder, &[]);
    let ada = Viewer { table: "378wbhwwzdvn".into(), token: Some("zfyrs3pvsden76y42zac88hqwvp89v26".into()) };
    let body = ada.look(&server);
    let stored = ["seat", "pace", "auto_pass"].map(|key| &body[key]);
    assert_eq!(json!(stored), json!([0, "fast", true]));
    assert_eq!(body["seats"], json!([{ "name": "Ada", "bot": null }, { "name": "Kepler", "bot": "novice" }]));
    // Her last move would be stale, were it not known as a resend.
    ada.play_at(&server, "cancel", 10).ok();

    ada.post(&server, "/settings", json!({ "pace": "instant" })).ok();
    eventually(|| {
        let later = ada.look(&server);
        ada.play_at(&server, &find_move(&later, IDLY)?, later["step"].as_u64()?);
        (later["view"]["round"].as_u64() > body["view"]["round"].as_u64()).then_some(())
    });
}
