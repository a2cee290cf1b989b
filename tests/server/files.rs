//! The SQLite file: a full disk, backups, and old formats.

use std::path::Path;
use std::sync::Arc;

use serde_json::{Value, json};

use crate::crowd::Crowd;
use crate::database::Database;
use crate::harness::{IDLY, Server, Viewer, eventually, find_move, tablenaut};

#[test]
#[cfg(unix)]
fn a_full_disk_refuses_the_move_and_loses_nothing() {
    let database = Database::sqlite();
    // No file of this process can grow past the limit, and the signal for that is ignored.
    let mut command = std::process::Command::new("sh");
    command.args(["-c", r#"trap '' XFSZ; ulimit -f 600; exec "$0" serve --port 0 --db "$1""#]);
    command.arg(tablenaut().get_program()).arg(database.file());
    let mut server = Server::run(&mut command, database);
    let (ada, ben) = server.duel(json!({ "trading": "off" }));
    let mut attempts = [&ada, &ben].into_iter().cycle().take(2000).filter_map(|seat| {
        let before = seat.look(&server);
        let (text, step) = (find_move(&before, IDLY)?, before["step"].as_u64()?);
        Some((seat.play_at(&server, &text, step), seat, before, text))
    });
    let (refusal, seat, before, text) =
        attempts.find(|(reply, ..)| reply.status != 200).expect("it never filled");
    refusal.refused(503, "unavailable");
    assert!(before["step"].as_u64() > Some(0) && seat.look(&server) == before);

    server.crash();
    assert_eq!(seat.look(&server), before);
    seat.play(&server, &text);
}

fn back_up(database: &Path, copy: &Path) -> (Option<i32>, String) {
    let output = tablenaut().arg("backup").arg(copy).arg("--db").arg(database).output().unwrap();
    (output.status.code(), String::from_utf8([output.stdout, output.stderr].concat()).unwrap())
}

#[test]
fn a_backup_made_under_load_has_every_earlier_move_and_plays_on() {
    let (database, copy) = (Arc::new(Database::sqlite()), Database::sqlite());
    let server = Server::on(database.clone(), &[]);
    let (current, _) = server.duel(json!({ "trading": "off" }));
    current.play(&server, "end");
    Crowd::survives(&database, |crowd| {
        crowd.use_ports(&[server.port]);
        crowd.plays_on();
        let (code, said) = back_up(&database.file(), &copy.file());
        assert!(code == Some(0) && said.starts_with("wrote "), "{said}");
        crowd.plays_on();
    });
    assert_eq!(std::fs::read_dir(&copy.folder).unwrap().count(), 1);

    let restored = Server::on(copy, &[]);
    assert_eq!(current.look(&restored), current.look(&server));
    for table in restored.db.connect().texts("SELECT id FROM tables") {
        Viewer { table, token: None }.look(&restored);
    }
    current.post(&restored, "/chat", json!({ "text": "Still here" })).ok();
}

#[test]
fn a_backup_overwrites_nothing_and_names_what_is_wrong() {
    let server = Server::start();
    let (file, path) = (server.db.file(), |name| server.db.folder.path().join(name));
    std::fs::write(path("notes.txt"), "Not a database. ".repeat(100)).unwrap();
    for (database, copy, cause) in [
        (&file, &path("notes.txt"), "exists already"),
        (&file, &path("no-folder/copy.db"), "cannot write the backup"),
        (&path("missing.db"), &path("copy.db"), "no such file"),
        (&path("notes.txt"), &path("copy.db"), "not a database"),
        (&"postgres://ada:secret@127.0.0.1:1/tables".into(), &path("copy.db"), "pg_dump"),
    ] {
        let (code, said) = back_up(database, copy);
        assert!(code == Some(1) && said.contains(cause) && !said.contains("secret"), "{said}");
    }
    assert!(!path("copy.db").exists() && !path("missing.db").exists());
    assert_eq!(std::fs::read(path("notes.txt")).unwrap().len(), 1600);
}

#[test]
fn a_database_of_the_first_format_opens_and_plays_on() {
    let database = Database::sqlite();
    database.connect().run(include_str!("../fixtures/database-format-1.sql"));
    let server = Server::on(database, &[]);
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

/// Beside the database are its tables' tokens, and how each stood when it was stored.
#[test]
fn a_stored_table_of_every_game_opens_as_it_stood_and_plays_on() {
    let database = Database::sqlite();
    database.connect().run(include_str!("../fixtures/database-format-2.sql"));
    let server = Server::on(database, &[]);
    let stored: Value = include_str!("../fixtures/database-format-2.json").parse().unwrap();
    let tables = stored.as_object().unwrap();
    assert_eq!(tables.len(), 5);
    for (game, table) in tables {
        let text = |key: &str| table[key].as_str().unwrap().to_owned();
        let ada = Viewer { table: text("id"), token: Some(text("token")) };
        let body = ada.look(&server);
        for key in ["step", "due", "scores", "options"] {
            assert_eq!(body[key], table[key], "{game} {key}");
        }
        ada.play(&server, &text("next"));
    }
}
