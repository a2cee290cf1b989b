//! A server process, and a client that speaks to it as players do.

use std::io::{BufRead, BufReader, Read};
use std::net::TcpStream;
use std::path::{Path, PathBuf};
use std::process::{Child, ChildStdout, Command, Stdio};
use std::time::{Duration, Instant};

use serde_json::{Value, json};
use sqlx::sqlite::{SqliteConnectOptions, SqliteConnection};
use sqlx::{AssertSqlSafe, ConnectOptions, Connection};
use tempfile::TempDir;
use tokio::runtime::Runtime;
use tungstenite::{Message, WebSocket};
use ureq::http::{HeaderMap, Request};

/// Only a hung server takes this long.
const PATIENCE: Duration = Duration::from_secs(60);

pub(crate) fn tablenaut() -> Command {
    Command::new(env!("CARGO_BIN_EXE_tablenaut"))
}

/// Asks again until there is an answer.
pub(crate) fn eventually<T>(mut ask: impl FnMut() -> Option<T>) -> T {
    let start = Instant::now();
    loop {
        if let Some(answer) = ask() {
            return answer;
        }
        assert!(start.elapsed() < PATIENCE, "it never happened");
        std::thread::sleep(Duration::from_millis(5));
    }
}

pub(crate) struct Server {
    pub(crate) process: Child,
    pub(crate) port: u16,
    /// The first line of stdout.
    pub(crate) greeting: String,
    stdout: BufReader<ChildStdout>,
    agent: ureq::Agent,
    folder: Option<TempDir>,
}

impl Server {
    pub(crate) fn start() -> Server {
        Server::with(&[])
    }

    pub(crate) fn with(flags: &[&str]) -> Server {
        Server::in_folder(TempDir::new().unwrap(), flags)
    }

    /// Serves `tables.db` in that folder.
    pub(crate) fn in_folder(folder: TempDir, flags: &[&str]) -> Server {
        let mut command = tablenaut();
        command.args(["serve", "--port", "0", "--db"]).arg(folder.path().join("tables.db")).args(flags);
        Server::run(&mut command, folder)
    }

    pub(crate) fn run(command: &mut Command, folder: TempDir) -> Server {
        let mut process = command.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
        let (mut stdout, mut greeting) = (BufReader::new(process.stdout.take().unwrap()), String::new());
        stdout.read_line(&mut greeting).unwrap();
        let port = greeting.trim().rsplit(':').next().unwrap().parse().expect("the server did not start");
        let config = ureq::Agent::config_builder().http_status_as_error(false).proxy(None);
        let agent = config.timeout_global(Some(PATIENCE)).build().into();
        Server { process, port, greeting, stdout, agent, folder: Some(folder) }
    }

    pub(crate) fn database(&self) -> PathBuf {
        self.folder.as_ref().unwrap().path().join("tables.db")
    }

    /// Kills the process without warning, and starts another on the same database.
    pub(crate) fn crash(&mut self) {
        self.kill();
        *self = Server::in_folder(self.folder.take().unwrap(), &[]);
    }

    /// Kills the process, and returns the rest of its stdout and its stderr.
    pub(crate) fn kill(&mut self) -> (String, String) {
        self.process.kill().unwrap();
        self.process.wait().unwrap();
        let (mut stdout, mut stderr) = (String::new(), String::new());
        self.stdout.read_to_string(&mut stdout).unwrap();
        self.process.stderr.as_mut().unwrap().read_to_string(&mut stderr).unwrap();
        (stdout, stderr)
    }

    pub(crate) fn send(&self, method: &str, path: &str, headers: &[(&str, &str)], body: &[u8]) -> Reply {
        let request = Request::builder().method(method).uri(format!("http://127.0.0.1:{}{path}", self.port));
        let request = headers.iter().fold(request, |request, &(name, value)| request.header(name, value));
        let response = match method {
            "GET" => self.agent.run(request.body(()).unwrap()),
            _ => self.agent.run(request.body(body).unwrap()),
        };
        let (parts, mut body) = response.unwrap().into_parts();
        let text = String::from_utf8_lossy(&body.read_to_vec().unwrap()).into_owned();
        Reply { status: parts.status.as_u16(), headers: parts.headers, text }
    }

    pub(crate) fn get(&self, path: &str) -> Reply {
        self.send("GET", path, &[], b"")
    }

    pub(crate) fn post(&self, path: &str, body: Value) -> Reply {
        self.send("POST", path, &[], body.to_string().as_bytes())
    }

    /// Makes a table of Colonizers, and returns a spectator of it.
    pub(crate) fn table(&self, seats: &[&str], options: Value) -> Viewer {
        let made =
            self.post("/api/tables", json!({ "game": "colonizers", "seats": seats, "options": options }));
        assert_eq!(made.status, 201, "{}", made.text);
        Viewer { table: made.json()["id"].as_str().unwrap().into(), token: None }
    }

    /// Two people at a table that has started: first the one whose turn it is.
    pub(crate) fn duel(&self, options: Value) -> (Viewer, Viewer) {
        let table = self.table(&["human", "human"], options);
        let (ada, ben) = (table.sit(self, "Ada"), table.sit(self, "Ben"));
        if table.look(self)["due"] == json!([0]) { (ada, ben) } else { (ben, ada) }
    }

    /// Plays a table of three until an Event is played, and returns the two seats that must answer it.
    pub(crate) fn response_window(&self) -> [Viewer; 2] {
        let table = self.table(&["human"; 3], json!({ "trading": "off" }));
        let seats = ["Ada", "Ben", "Cy"].map(|name| table.sit(self, name));
        loop {
            let due: Vec<usize> = serde_json::from_value(table.look(self)["due"].clone()).unwrap();
            if let [first, second] = due[..] {
                return [seats[first].clone(), seats[second].clone()];
            }
            let text = find_move(&seats[due[0]].look(self), &[&["play"], IDLY].concat());
            seats[due[0]].play(self, &text.unwrap());
        }
    }

    pub(crate) fn socket(&self, table: &str) -> Socket {
        let stream = TcpStream::connect(("127.0.0.1", self.port)).unwrap();
        stream.set_read_timeout(Some(PATIENCE)).unwrap();
        let url = format!("ws://127.0.0.1:{}/api/tables/{table}/ws", self.port);
        Socket(tungstenite::client(url, stream).unwrap().0)
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        // It may be gone already.
        let _ = self.process.kill();
        let _ = self.process.wait();
    }
}

pub(crate) struct Reply {
    pub(crate) status: u16,
    pub(crate) text: String,
    headers: HeaderMap,
}

impl Reply {
    pub(crate) fn header(&self, name: &str) -> &str {
        self.headers.get(name).map_or("", |value| value.to_str().unwrap())
    }

    #[track_caller]
    pub(crate) fn json(&self) -> Value {
        assert_eq!(self.header("content-type"), "application/json", "{}", self.text);
        serde_json::from_str(&self.text).unwrap()
    }

    #[track_caller]
    pub(crate) fn ok(&self) -> Value {
        assert_eq!(self.status, 200, "{}", self.text);
        self.json()
    }

    /// Checks that this is the given error, and returns its message.
    #[track_caller]
    pub(crate) fn refused(&self, status: u16, code: &str) -> String {
        let body = self.json();
        assert_eq!((self.status, body["error"].as_str()), (status, Some(code)), "{body}");
        body["message"].as_str().unwrap().into()
    }
}

/// A seat or a spectator. It outlives a server, as a browser's token does.
#[derive(Clone)]
pub(crate) struct Viewer {
    pub(crate) table: String,
    pub(crate) token: Option<String>,
}

impl Viewer {
    pub(crate) fn spectator(&self) -> Viewer {
        Viewer { token: None, ..self.clone() }
    }

    pub(crate) fn send(&self, server: &Server, method: &str, route: &str, body: &[u8]) -> Reply {
        let bearer = self.token.as_ref().map(|token| format!("Bearer {token}"));
        let header = bearer.as_deref().map(|bearer| ("authorization", bearer));
        server.send(method, &format!("/api/tables/{}{route}", self.table), header.as_slice(), body)
    }

    pub(crate) fn get(&self, server: &Server, route: &str) -> Reply {
        self.send(server, "GET", route, b"")
    }

    pub(crate) fn post(&self, server: &Server, route: &str, body: Value) -> Reply {
        self.send(server, "POST", route, body.to_string().as_bytes())
    }

    pub(crate) fn sit(&self, server: &Server, name: &str) -> Viewer {
        let seated = self.post(server, "/seats", json!({ "name": name })).ok();
        Viewer { token: Some(seated["token"].as_str().unwrap().into()), ..self.clone() }
    }

    /// The body, without what differs from one moment or one server to the next.
    pub(crate) fn look(&self, server: &Server) -> Value {
        lasting(self.get(server, "").ok())
    }

    pub(crate) fn seat(&self, server: &Server) -> u64 {
        self.look(server)["seat"].as_u64().unwrap()
    }

    pub(crate) fn step(&self, server: &Server) -> u64 {
        self.look(server)["step"].as_u64().unwrap()
    }

    pub(crate) fn play_at(&self, server: &Server, text: &str, step: u64) -> Reply {
        self.post(server, "/moves", json!({ "move": text, "step": step }))
    }

    #[track_caller]
    pub(crate) fn play(&self, server: &Server, text: &str) -> Value {
        self.play_at(server, text, self.step(server)).ok()
    }

    /// Plays the first legal move that starts with `verb`, and returns its text.
    #[track_caller]
    pub(crate) fn play_any(&self, server: &Server, verb: &str) -> String {
        let text = find_move(&self.look(server), &[verb]).expect("there is no such move");
        self.play(server, &text);
        text
    }

    pub(crate) fn undo(&self, server: &Server) -> Reply {
        self.post(server, "/undo", json!({ "step": self.step(server) }))
    }

    pub(crate) fn watch(&self, server: &Server) -> Socket {
        let mut socket = server.socket(&self.table);
        socket.say(&json!({ "token": self.token }).to_string());
        socket
    }
}

pub(crate) fn lasting(mut body: Value) -> Value {
    body.as_object_mut().unwrap().retain(|key, _| key != "now" && key != "invite");
    body
}

/// A legal move, for the first of these verbs that has one.
pub(crate) fn find_move(body: &Value, verbs: &[&str]) -> Option<String> {
    let legal = || body["legal"].as_array().unwrap().iter().map(|legal| legal["move"].as_str().unwrap());
    verbs.iter().find_map(|verb| legal().find(|text| text.starts_with(verb))).map(String::from)
}

/// The moves that get a game of Colonizers on without doing anything.
pub(crate) const IDLY: &[&str] = &["pass", "decline", "settle", "discard", "end"];

pub(crate) fn last_event(body: &Value) -> &Value {
    body["log"]["events"].as_array().unwrap().last().unwrap()
}

pub(crate) struct Socket(WebSocket<TcpStream>);

impl Socket {
    pub(crate) fn say(&mut self, text: &str) {
        self.0.send(Message::text(text)).unwrap();
    }

    /// The next text message, or `None` once the server has closed the socket.
    pub(crate) fn hear(&mut self) -> Option<String> {
        loop {
            match self.0.read().unwrap() {
                Message::Text(text) => return Some(text.as_str().into()),
                Message::Close(_) => return None,
                _ => {}
            }
        }
    }

    pub(crate) fn json(&mut self) -> Value {
        serde_json::from_str(&self.hear().expect("the socket closed")).unwrap()
    }

    pub(crate) fn until(&mut self, wanted: impl Fn(&Value) -> bool) -> Value {
        std::iter::repeat_with(|| self.json()).find(wanted).unwrap()
    }

    /// Checks that nothing was pushed, by seeing a ping answered first.
    #[track_caller]
    pub(crate) fn is_quiet(&mut self) {
        self.say("ping");
        assert_eq!(self.hear().as_deref(), Some("pong"));
    }
}

/// Another program's connection to a database.
pub(crate) struct Sql(Runtime, Option<SqliteConnection>);

impl Sql {
    pub(crate) fn open(file: &Path) -> Sql {
        let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build().unwrap();
        let options = SqliteConnectOptions::new().filename(file).create_if_missing(true);
        let connection = runtime.block_on(options.connect()).unwrap();
        Sql(runtime, Some(connection))
    }

    pub(crate) fn run(&mut self, sql: &str) {
        self.0.block_on(sqlx::raw_sql(AssertSqlSafe(sql)).execute(self.1.as_mut().unwrap())).unwrap();
    }

    pub(crate) fn number(&mut self, sql: &str) -> i64 {
        self.0.block_on(sqlx::query_scalar(AssertSqlSafe(sql)).fetch_one(self.1.as_mut().unwrap())).unwrap()
    }
}

impl Drop for Sql {
    fn drop(&mut self) {
        // Left to itself, a connection closes in the background, and holds its locks a little longer.
        let _ = self.1.take().map(|connection| self.0.block_on(connection.close()));
    }
}
