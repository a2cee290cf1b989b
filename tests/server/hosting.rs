//! Starting, stopping, invitations, and what is served beside the tables.

use std::fs;
use std::net::TcpListener;
use std::path::Path;

use serde_json::{Value, json};
use tempfile::TempDir;

use crate::harness::{Server, Sql, tablenaut};

/// The one line of a server that does not start.
#[track_caller]
fn failure(database: &Path, port: u16, flags: &[&str]) -> String {
    let mut command = tablenaut();
    let output = command
        .args(["serve", "--port", &port.to_string(), "--db"])
        .arg(database)
        .args(flags)
        .output()
        .unwrap();
    let stderr = String::from_utf8(output.stderr).unwrap();
    assert_eq!(
        (output.status.code(), output.stdout.len(), stderr.lines().count()),
        (Some(1), 0, 1),
        "{stderr}"
    );
    stderr
}

fn invite(server: &Server) -> (String, Value) {
    let table = server.table(&["human", "human"], json!({}));
    (table.table.clone(), table.get(server, "").ok()["invite"].take())
}

#[test]
fn on_loopback_the_invitation_and_the_hint_say_that_only_this_computer_can_join() {
    let mut server = Server::start();
    let (base, (id, invite)) = (format!("http://127.0.0.1:{}", server.port), invite(&server));
    assert_eq!(server.greeting, format!("listening on {base}\n"));
    assert_eq!(invite, json!({ "url": format!("{base}/t/{id}"), "reach": "computer" }));
    let (stdout, stderr) = server.kill();
    assert!(stdout.is_empty() && stderr.contains("Only this computer") && stderr.contains("--host 0.0.0.0"));
}

#[test]
fn a_public_url_goes_into_invitations() {
    let mut server = Server::with(&["--public-url", "https://games.example.org/"]);
    let (id, invite) = invite(&server);
    assert_eq!(invite, json!({ "url": format!("https://games.example.org/t/{id}"), "reach": "anywhere" }));
    assert_eq!(server.kill().1, "");
}

#[test]
fn on_every_interface_invitations_carry_the_address_that_was_printed() {
    let mut server = Server::with(&["--host", "0.0.0.0"]);
    assert_eq!(server.greeting, format!("listening on http://0.0.0.0:{}\n", server.port));
    let (id, invite) = invite(&server);
    let (stdout, stderr) = server.kill();
    match stdout.trim().strip_prefix("on your local network: ") {
        Some(base) => assert_eq!(invite, json!({ "url": format!("{base}/t/{id}"), "reach": "network" })),
        // This machine is on no network.
        None => assert!(invite["reach"] == "computer" && stderr.contains("Only this computer"), "{stderr}"),
    }
}

#[test]
fn a_taken_port_or_a_bad_address_is_one_line() {
    let folder = TempDir::new().unwrap();
    let database = folder.path().join("tables.db");
    let taken = TcpListener::bind("127.0.0.1:0").unwrap();
    let port = taken.local_addr().unwrap().port();
    let line = failure(&database, port, &[]);
    assert!(line.contains(&format!("port {port} is already in use")) && line.contains("--port"), "{line}");
    assert!(failure(&database, 0, &["--public-url", "games.example.org"]).contains("https://"));
    assert!(!database.exists());
}

#[test]
fn an_unusable_database_is_one_line_with_its_name_and_a_remedy() {
    let mut server = Server::start();
    server.kill();
    Sql::open(&server.database()).run("PRAGMA wal_checkpoint(TRUNCATE)");
    let sound = fs::read(server.database()).unwrap();
    let file = |name: &str, bytes: &[u8]| {
        let path = server.database().with_file_name(name);
        fs::write(&path, bytes).map(|()| path).unwrap()
    };
    // Permissions do not bind root. SQLite also only reads a file whose header has a later write version.
    let read_only = [&sound[..18], &[3], &sound[19..]].concat();
    let newer = file("newer.db", &sound);
    Sql::open(&newer).run("INSERT INTO _sqlx_migrations VALUES (9999, 'later', '', TRUE, x'00', 0)");
    for (database, cause) in [
        (server.database().with_file_name("no-folder/tables.db"), "can be written"),
        (server.database().parent().unwrap().into(), "is a file"),
        (file("read-only.db", &read_only), "readonly"),
        (file("notes.db", &b"Not a database. ".repeat(100)), "not a database"),
        (file("cut.db", &sound[..sound.len() / 2]), "backup"),
        (newer, "newer Tablenaut"),
    ] {
        let line = failure(&database, 0, &[]);
        assert!(
            line.contains(database.to_str().unwrap()) && line.contains(cause) && line.contains("--db"),
            "{line}"
        );
    }
}

#[test]
fn a_database_url_is_refused_without_repeating_its_password() {
    let line = failure(Path::new("postgres://ada:secret@127.0.0.1:1/tables"), 0, &[]);
    assert!(line.contains("postgres") && line.contains("SQLite") && !line.contains("secret"), "{line}");
}

#[test]
#[cfg(target_os = "linux")]
fn the_database_is_in_the_data_directory_by_default() {
    let folder = TempDir::new().unwrap();
    let data = folder.path().join("not/there/yet");
    let _server = Server::run(tablenaut().args(["serve", "--port", "0"]).env("XDG_DATA_HOME", &data), folder);
    assert!(data.join("tablenaut/tables.db").is_file());
}

#[test]
#[cfg(unix)]
fn a_signal_stops_the_server_although_a_socket_is_open() {
    for signal in ["INT", "TERM"] {
        let mut server = Server::start();
        let mut socket = server.duel(json!({})).0.watch(&server);
        socket.json();
        let kill = format!("kill -s {signal} {}", server.process.id());
        assert!(std::process::Command::new("sh").args(["-c", &kill]).status().unwrap().success());
        assert!(crate::harness::eventually(|| server.process.try_wait().unwrap()).success());
    }
}

#[test]
fn the_client_is_served_at_every_page_with_lasting_assets() {
    let server = Server::start();
    let page = server.get("/");
    assert_eq!(server.get("/t/anything").text, page.text);
    assert_eq!(
        (page.header("content-type"), page.header("cache-control")),
        ("text/html; charset=utf-8", "no-cache")
    );
    assert_eq!(
        (page.header("x-content-type-options"), page.header("referrer-policy")),
        ("nosniff", "no-referrer")
    );
    assert!(page.header("content-security-policy").starts_with("default-src 'self';"));

    let script =
        page.text.split('"').find(|part| part.starts_with("/assets/") && part.ends_with(".js")).unwrap();
    let script = server.get(script);
    assert!(script.header("content-type").starts_with("text/javascript"));
    assert!(script.header("cache-control").ends_with("immutable"));
    let packed = server.send("GET", "/api/openapi.json", &[("accept-encoding", "gzip")], b"");
    assert_eq!(packed.header("content-encoding"), "gzip");
}

#[test]
fn the_server_describes_itself() {
    let server = Server::start();
    assert_eq!(server.get("/healthz").status, 200);
    assert_eq!(server.get("/api/games").ok()[0]["id"], "colonizers");
    server.duel(json!({}));
    let metrics = server.get("/metrics").text;
    for line in ["tablenaut_entries_total 2", "tablenaut_responses_total{status=\"201\"} 1", "# EOF"] {
        assert!(metrics.lines().any(|each| each == line), "{metrics}");
    }

    let document = server.get("/api/openapi.json").ok();
    for route in [
        "",
        "/seats",
        "/moves",
        "/undo",
        "/settings",
        "/log",
        "/explain",
        "/content",
        "/record",
        "/ws",
        "/gestures",
    ] {
        assert!(document["paths"][format!("/api/tables/{{id}}{route}")].is_object(), "{route}");
    }
    for reference in document.to_string().split('"').filter_map(|text| text.strip_prefix('#')) {
        assert!(document.pointer(reference).is_some(), "{reference} is not defined");
    }
}
