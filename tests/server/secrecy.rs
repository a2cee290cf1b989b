//! For every game, everything that a viewer is sent can be worked out from what that viewer may know.
//!
//! The test keeps its own match, from the database. For each viewer it deals the hidden cards anew, and from
//! that other world it predicts the server's answers, to the last field.

use std::sync::Arc;

use base64::prelude::{BASE64_STANDARD, Engine};
use serde_json::{Value, json};
use tablenaut_bots::{Bot, Playout};
use tablenaut_catalog::{Entry, GAMES, Setup, Visitor, hint, visit};
use tablenaut_core::{Dice, Match, Reach, Seat, Step, TIME_UP, Told};

use crate::database::Sql;
use crate::harness::{Server, Socket, Viewer, lasting};

const MOVES: usize = 200;
/// Hints are slow.
const HINT_EVERY: usize = 70;
/// Every route that reads a table. A new one fails the test until it is covered and named here.
const ROUTES: [&str; 13] = [
    "",
    "/chat",
    "/content",
    "/edition",
    "/expert",
    "/explain",
    "/hint",
    "/judgement",
    "/log",
    "/qr",
    "/record",
    "/world",
    "/ws",
];

struct Witness {
    seat: Option<Seat>,
    client: Viewer,
    socket: Socket,
    log: Vec<Value>,
    step: u64,
    /// Whether anything has happened, since `last`, that this viewer can see.
    has_news: bool,
    last: Value,
}

struct Trial<'a, G: Entry> {
    server: &'a Server,
    sql: Sql,
    entries: usize,
    played: Match<G>,
    names: Vec<String>,
    witnesses: Vec<Witness>,
    dice: Dice,
}

impl<'a, G: Entry> Trial<'a, G> {
    fn start(server: &'a Server) -> Self {
        let players = G::INFO.max_players.min(3);
        let table =
            server.open(json!({ "game": G::INFO.id, "seats": vec!["human"; players], "hints": true }));
        let names: Vec<_> = (0..players).map(|seat| format!("Player {seat}")).collect();
        let seats: Vec<_> =
            names.iter().zip(0..).map(|(name, n)| (Some(Seat(n)), table.sit(server, name))).collect();
        let witnesses = seats.into_iter().chain([(None, table.clone())]).map(|(seat, client)| {
            let socket = client.watch(server);
            Witness { seat, client, socket, log: Vec::new(), step: 0, has_news: true, last: Value::Null }
        });

        let mut sql = server.db.connect();
        let charter =
            sql.texts(&format!("SELECT charter FROM tables WHERE id = '{}'", table.table)).remove(0);
        let dealt: Vec<String> =
            serde_json::from_value(charter.parse::<Value>().unwrap()["setup"].take()).unwrap();
        let (game, _) = Setup { game: G::INFO.id.into(), players, ..Setup::default() }.build::<G>().unwrap();
        let mut told = Vec::new();
        let played = Match::restart(Arc::new(game), &dealt, &mut told).unwrap();
        let witnesses = witnesses.collect();
        let dice = Dice::seeded(1);
        let mut trial = Trial { server, sql, entries: players, played, names, witnesses, dice };
        trial.tell(&told);
        trial
    }

    fn tell(&mut self, told: &[Told<G::Event>]) {
        for witness in &mut self.witnesses {
            witness
                .log
                .extend(told.iter().filter(|told| told.to.includes(witness.seat)).map(|t| json!(t.event)));
        }
    }

    /// Plays what the server has stored.
    fn follow(&mut self) {
        for entry in self.sql.entries(&self.witnesses[0].client.table, self.entries) {
            let seat = Seat(entry["seat"].as_u64().unwrap() as u8);
            let mut told = Vec::new();
            let is_undo = entry["is"] == "undid";
            let reach = if is_undo {
                self.played.undo(seat).unwrap()
            } else {
                self.played
                    .replay(&serde_json::from_value::<Step>(entry.clone()).unwrap(), &mut told)
                    .unwrap()
            };
            self.tell(&told);
            self.entries += 1;
            let is_own = |witness: &Witness| witness.seat == Some(seat) && entry["move"] != TIME_UP;
            for witness in self.witnesses.iter_mut().filter(|each| reach != Reach::Private || is_own(each)) {
                (witness.step, witness.has_news) = (witness.step + 1, true);
                witness.log.extend(
                    (is_undo && reach != Reach::Private).then(|| json!({ "is": "undid", "seat": seat })),
                );
            }
        }
    }

    fn examine(&mut self, place: usize) {
        let game = self.played.game();
        let server = self.server;
        let witness = &mut self.witnesses[place];
        let context = format!("{}, entry {}, viewer {:?}", G::INFO.id, self.entries, witness.seat);
        let body = witness.client.look(server);
        if std::mem::take(&mut witness.has_news) {
            assert_eq!(lasting(witness.socket.json()), body, "{context}");
        } else {
            assert_eq!(body, witness.last, "{context}: a private move shows");
        }
        witness.last = body.clone();

        // A spectator knows no more than any seat.
        let knower = witness.seat.unwrap_or(Seat(self.dice.below(game.players()) as u8));
        let world = game.resample(self.played.state(), knower, &mut self.dice);
        let legal = witness.seat.map(|seat| game.legal(&world, seat)).unwrap_or_default();
        let describe = |&mv| {
            let label = game.label(&world, knower, mv, &self.names);
            let action = game.action(&world, knower, mv);
            json!({ "move": game.notation().text(mv).to_owned(), "label": label, "action": action })
        };
        let due = game.due(&world);
        let outcome = game.outcome(&world);
        let from = witness.log.len().saturating_sub(24);
        let mut expected = json!({
            "id": witness.client.table, "game": G::INFO.id, "pace": "instant", "clock": null, "started": true,
            "seats": self.names.iter().map(|name| json!({ "name": name, "bot": null })).collect::<Value>(),
            "host": 0, "away": [], "resigned": [], "holds": [], "claims": [], "paused": false, "chat": 0, "rematch": null,
            "hints": true, "cue": null, "taught": 0, "origin": { "is": "deal" }, "own_pack": false, "auto_pass": false, "auto_pass_at": null,
            "seat": witness.seat, "step": witness.step, "due": due.must, "may": due.may,
            "over": outcome.is_some(), "unfinished": outcome.is_some_and(|outcome| outcome.unfinished),
            "winners": outcome.map(|outcome| outcome.winners).unwrap_or_default(),
            "scores": game.seats().iter().map(|seat| game.score(&world, seat)).collect::<Value>(),
            "can_undo": witness.seat.is_some_and(|seat| self.played.can_undo(seat)),
            "view": game.view(&world, witness.seat), "legal": legal.iter().map(describe).collect::<Value>(),
            "log": { "from": from, "events": witness.log[from..] },
            // Seatings are all that it counts besides the viewer's own steps and events.
            "revision": game.players() as u64 + witness.step + witness.log.len() as u64,
        });
        // Options are fixed before the deal. Times cannot be foretold, but no private move changes them.
        for key in ["options", "deadline", "waits", "opened_at", "ended_at"] {
            expected[key] = body[key].clone();
        }
        assert_eq!(body["deadline"].is_u64(), game.timer(&world).is_some(), "{context}");
        // Through text, as the server's numbers have come.
        assert_eq!(body, expected.to_string().parse::<Value>().unwrap(), "{context}");

        if witness.seat.is_some_and(|seat| due.must.has(seat)) && self.entries % HINT_EVERY == 10 {
            let text = serde_json::to_string(&hint(&**game, &world, knower, &self.names)).unwrap();
            let hint = json!({ "step": witness.step, "suggestions": text.parse::<Value>().unwrap() });
            assert_eq!(witness.client.get(server, "/hint").ok(), hint, "{context}");
        }

        if let Some(seat) = witness.seat {
            let sent = witness.client.get(server, "/world").ok();
            let bytes = BASE64_STANDARD.decode(sent["state"].as_str().unwrap()).unwrap();
            let state: G::State = borsh::from_slice(&bytes).unwrap();
            assert_eq!((&sent["step"], &sent["view"]), (&body["step"], &body["view"]), "{context}");
            // It is a fresh deal for the seat. That it is not the true state is tested in the catalog.
            let again = |state| game.resample(state, seat, &mut Dice::seeded(1));
            assert!(again(&state) == again(&world), "{context}");
        }

        let mv = game.notation().moves()[self.dice.below(game.notation().moves().len())];
        if witness.seat.is_some() && outcome.is_none() && !legal.contains(&mv) {
            let text = game.notation().text(mv).to_owned();
            let rule = game.explain(&world, knower, mv).unwrap();
            assert_eq!(
                witness.client.play_at(server, &text, witness.step).refused(422, "illegal"),
                rule,
                "{context}"
            );
            let query: String = text.bytes().map(|byte| format!("%{byte:02x}")).collect();
            let explained = witness.client.get(server, &format!("/explain?move={query}")).ok();
            assert_eq!(explained, json!({ "legal": false, "message": rule }), "{context}");
        }
    }

    fn run(mut self) {
        let game = self.played.game().clone();
        // Novices get a game on, and random players reach its corners.
        let bots = [Bot::Novice, Bot::Random, Bot::Novice];
        let mut playout = Playout::new(&*game, &bots);
        for _ in 0..MOVES {
            (0..self.witnesses.len()).for_each(|place| self.examine(place));
            let Some((seat, mv)) = playout.next_move(self.played.state(), &mut self.dice) else { break };
            let Witness { client, step, .. } = &self.witnesses[seat.index()];
            if self.played.can_undo(seat) && self.dice.below(6) == 0 {
                client.post(self.server, "/undo", json!({ "step": step })).ok();
            } else {
                client.play_at(self.server, game.notation().text(mv), *step).ok();
            }
            self.follow();
        }
        for Witness { client, log, socket, has_news, .. } in &mut self.witnesses {
            let get = |route| client.get(self.server, route);
            assert_eq!(get("/log").ok(), json!({ "from": 0, "events": log }));
            assert_eq!(get("/content").ok(), json!(game.content()).to_string().parse::<Value>().unwrap());
            assert_eq!(get("/edition").ok()["pack"], json!(G::default_pack()));
            assert_eq!(get("/chat").ok(), json!({ "from": 0, "lines": [] }));
            // Only a table with one person has these.
            assert!(
                [get("/expert"), get("/judgement")].iter().all(|reply| matches!(reply.status, 401 | 403))
            );
            assert_eq!(get("/record").status, if self.played.verdict().is_some() { 200 } else { 409 });
            if *has_news {
                socket.json();
            }
            socket.is_quiet();
        }
    }
}

#[test]
fn no_game_sends_a_viewer_anything_that_depends_on_a_secret() {
    struct Examine<'a>(&'a Server);

    impl Visitor for Examine<'_> {
        type Output = ();

        fn visit<G: Entry>(self) {
            Trial::<G>::start(self.0).run();
        }
    }
    let server = Server::start();
    let document = server.get("/api/openapi.json").ok();
    let readable =
        document["paths"].as_object().unwrap().iter().filter(|(_, methods)| methods["get"].is_object());
    let mut routes: Vec<_> = readable.filter_map(|(path, _)| path.strip_prefix("/api/tables/{id}")).collect();
    routes.sort_unstable();
    assert_eq!(routes, ROUTES);
    for game in GAMES {
        visit(game.id, Examine(&server)).unwrap();
    }
}
