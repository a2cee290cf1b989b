//! Playing one recording, and comparing as it goes.

use std::collections::{BTreeMap, BTreeSet};
use std::fmt::Debug;

use anyhow::{Context, Result, anyhow, bail, ensure};
use moon::Moon;
use serde_json::{Value, json};
use tablenaut_core::{Game, OptionValue, Options, Seat, Silent};
use tablenaut_packs::{FromPack, Terms};

use crate::deal::Dealer;
use crate::recording::{Card, End, Outcome, Placements, Player, Recording, Turn};

type State = <Moon as Game>::State;
type Choice = [Value];

/// The number card and the action card of a solo turn's six combinations.
const PAIRS: [(usize, usize); 6] = [(0, 1), (0, 2), (1, 0), (1, 2), (2, 0), (2, 1)];

pub(crate) fn is_playable(adventure: u32) -> bool {
    let offered = Moon::INFO.options.iter().filter(|spec| spec.key == "adventure");
    offered.flat_map(|spec| spec.choices).any(|choice| choice.value == OptionValue::Number(adventure))
}

pub(crate) fn check(recording: &Recording) -> Result<()> {
    let game = build(recording)?;
    let mut dealer = Dealer::new(recording, &cards(&json!(game.content())["deck"]))?;
    let state = game.start(&mut dealer, &mut Silent);
    let mut replay = Replay { recording, game, state, dealer, marks: BTreeMap::new() };
    replay.compare(&recording.setup).context("set-up")?;
    for (number, turn) in (1..).zip(&recording.turns) {
        replay.turn(number, turn).with_context(|| format!("turn {number}"))?;
    }
    replay.end(&recording.end).context("end")
}

fn build(recording: &Recording) -> Result<Moon> {
    let (players, [a, b, c]) = (recording.players, &recording.missions);
    ensure!((Moon::INFO.min_players..=Moon::INFO.max_players).contains(&players), "{players} cannot play");
    let level = recording.opponent.as_ref().map_or(1, |opponent| opponent.level);
    let setting = serde_json::from_value(
        json!({ "adventure": recording.adventure, "astra": level, "mission_a": a, "mission_b": b, "mission_c": c }),
    )?;
    let options = Options::resolve(Moon::INFO.options, &setting)?;
    Ok(Moon::from_pack(&Moon::default_pack(), &Terms { players, options, rules: Moon::INFO.rules })?)
}

fn same<T: PartialEq + Debug>(what: &str, recorded: T, engine: T) -> Result<()> {
    ensure!(recorded == engine, "{what}: the recording has {recorded:?}, the engine {engine:?}");
    Ok(())
}

fn same_set(what: &str, recorded: &BTreeSet<String>, engine: &BTreeSet<String>) -> Result<()> {
    let [recorded, engine] = [recorded - engine, engine - recorded].map(Vec::from_iter);
    ensure!(recorded == engine, "{what}: only the recording has {recorded:?}, only the engine {engine:?}");
    Ok(())
}

fn items(list: &Value) -> impl Iterator<Item = &Value> {
    list.as_array().into_iter().flatten()
}

fn text(value: &Value) -> String {
    value.as_str().map_or_else(|| value.to_string(), str::to_owned)
}

fn card(card: &Value) -> Card {
    (card["number"].as_u64().unwrap_or_default() as u8, text(&card["action"]))
}

fn cards(list: &Value) -> Vec<Card> {
    items(list).map(card).collect()
}

fn verb(choice: &Choice) -> &str {
    choice.first().and_then(Value::as_str).unwrap_or_default()
}

/// A table of a view, such as the score's areas, as a map from one column to another.
fn keyed(rows: &Value, key: &str, value: &str) -> Option<BTreeMap<String, i64>> {
    items(rows).map(|row| Some((text(&row[key]), row[value].as_i64()?))).collect()
}

struct Replay<'a> {
    recording: &'a Recording,
    game: Moon,
    state: State,
    dealer: Dealer,
    /// For each seat and for ASTRA, the marks that have been compared.
    marks: BTreeMap<String, BTreeSet<String>>,
}

impl Replay<'_> {
    fn view(&self, viewer: Option<Seat>) -> Value {
        json!(self.game.view(&self.state, viewer))
    }

    fn legal(&self, state: &State, seat: Seat) -> Vec<String> {
        self.game.legal(state, seat).into_iter().map(|mv| self.game.move_text(mv)).collect()
    }

    fn play(&mut self, seat: Seat, text: &str) -> Result<()> {
        let mv = self.game.parse_move(text).with_context(|| format!("{text:?} is not a move"))?;
        if let Some(rule) = self.game.explain(&self.state, seat, mv) {
            bail!("the engine refuses {text:?}: {rule}");
        }
        self.game.play(&mut self.state, seat, mv, &mut self.dealer, &mut Silent);
        self.game.audit(&self.state).map_err(|fault| anyhow!("after {text:?}: {fault}"))
    }

    fn turn(&mut self, number: u64, turn: &Turn) -> Result<()> {
        let view = self.view(None);
        ensure!(view["result"].is_null(), "the engine has ended the game: {}", view["result"]);
        same("the turn", Some(number), view["turn"].as_u64())?;
        same("players", turn.outcome.players.len(), self.recording.players)?;

        let seats = || (0..).map(Seat).zip(&turn.outcome.players);
        let place = |seat: Seat| move || format!("seat {}", seat.0 + 1);
        let mut late_claims = Vec::new();
        for (seat, player) in seats() {
            late_claims.push(self.private_turn(seat, turn, player).with_context(place(seat))?);
        }
        // Where missions wait for the incidents, the engine now asks those who can claim one.
        for ((seat, _), claims) in seats().zip(late_claims) {
            let asked = self.view(None)["turn"] == number && self.game.due(&self.state).can_act(seat);
            if asked || !claims.is_empty() {
                ensure!(asked, "{}: the engine offers no mission to claim", place(seat)());
                self.claim(seat, &claims)
                    .and_then(|()| self.play(seat, "confirm"))
                    .with_context(place(seat))?;
            }
        }
        self.compare(&turn.outcome)
    }

    /// Plays a seat up to its confirmation. Returns the claims that the engine does not yet allow.
    fn private_turn<'c>(&mut self, seat: Seat, turn: &Turn, player: &'c Player) -> Result<Vec<&'c Choice>> {
        let (mut claims, mut last_move) = (Vec::new(), "confirm".to_owned());
        let mut choices = player.choices.iter().map(Vec::as_slice).peekable();
        let card = |choice: &Choice, place: usize| {
            let card = choice.get(place).and_then(Value::as_u64).and_then(|n| turn.cards.get(n as usize));
            card.with_context(|| format!("{} names no card", json!(choice)))
        };
        while let Some(choice) = choices.next() {
            self.use_unlisted_action(seat, verb(choice))?;
            match (verb(choice), choice) {
                ("take", _) => {
                    self.compare_legal(seat, turn, player)?;
                    let (number, action) = (card(choice, 1)?.0, &card(choice, choice.len() - 1)?.1);
                    match choices.next_if(|next| verb(next) == "wild") {
                        Some([_, wild]) => self.play(seat, &format!("wild {number} {}", text(wild)))?,
                        _ => self.play(seat, &format!("take {number} {action}"))?,
                    }
                }
                ("error", _) => {
                    self.compare_legal(seat, turn, player).and_then(|()| self.play(seat, "error"))?;
                }
                ("write", [_, number, space]) => {
                    self.play(seat, &format!("write {number} {}", text(space)))?;
                }
                ("mission", _) => claims.push(choice),
                // The rulebook gives the card last. The recordings may give it before the missions.
                (verb @ ("give" | "refuse"), _) => {
                    last_move =
                        card(choice, 1).map(|(number, action)| format!("{verb} {number}-{action}"))?;
                }
                (verb, [_, name, Value::String(options)]) => self.mark(seat, verb, name.as_str(), options)?,
                _ => bail!("{} is not a choice", json!(choice)),
            }
        }
        self.use_unlisted_action(seat, "")?;
        if self.recording.players == 1 || !self.claimable(seat).is_empty() {
            self.claim(seat, &std::mem::take(&mut claims))?;
        }
        self.play(seat, &last_move).map(|()| claims)
    }

    /// Recordings leave out an action that offers no choice. The engine asks, since it may be declined.
    fn use_unlisted_action(&mut self, seat: Seat, next_verb: &str) -> Result<()> {
        let legal = self.legal(&self.state, seat);
        if let [only, skip] = &legal[..]
            && skip == "skip"
            && !only.starts_with("x ")
            && self.view(Some(seat))["prompt"]["action"] != next_verb
        {
            self.play(seat, only)?;
        }
        Ok(())
    }

    fn mark(&mut self, seat: Seat, verb: &str, name: Option<&str>, options: &str) -> Result<()> {
        let legal = self.legal(&self.state, seat);
        let moves = legal.iter().filter_map(|mv| Some((mv.split_once(' ')?, mv)));
        let of_verb = moves.filter(|((first_word, _), _)| (*first_word == "x") == (verb == "x"));
        let by_name: BTreeMap<String, &String> =
            of_verb.map(|((_, name), mv)| (name.to_owned(), mv)).collect();
        let offered = by_name.keys().cloned().collect();
        same_set(&format!("options for {verb}"), &self.recording.set(options)?, &offered)?;
        match name {
            Some(name) => self.play(seat, by_name.get(name).with_context(|| format!("{name} is no option"))?),
            None => self.play(seat, "skip"),
        }
    }

    fn claimable(&self, seat: Seat) -> String {
        self.legal(&self.state, seat).iter().filter_map(|mv| mv.strip_prefix("claim ")).collect()
    }

    fn claim(&mut self, seat: Seat, claims: &[&Choice]) -> Result<()> {
        for &claim in claims {
            let [_, letter, claimable] = claim else { bail!("{} is not a choice", json!(claim)) };
            same("claimable missions", text(claimable), self.claimable(seat))?;
            match letter.as_str() {
                Some(letter) => self.play(seat, &format!("claim {letter}"))?,
                None => return Ok(()),
            }
        }
        same("claimable missions", "", &self.claimable(seat))
    }

    fn compare_legal(&self, seat: Seat, turn: &Turn, player: &Player) -> Result<()> {
        let view = self.view(None);
        let offers = items(&view["piles"]).map(|pile| card(&pile["offer"]));
        same("cards", turn.cards.to_vec(), offers.chain(cards(&view["astra"]["hand"])).collect())?;
        same("Effect cards", turn.effects.clone(), items(&view["astra"]["effects"]).map(text).collect())?;
        let pairs = if self.recording.players == 1 { &PAIRS[..] } else { &[(0, 0), (1, 1), (2, 2)] };
        same("combinations", player.legal.len(), pairs.len())?;
        for (&(number, action), recorded) in pairs.iter().zip(&player.legal) {
            self.compare_spaces(
                seat,
                &format!("take {} {}", turn.cards[number].0, turn.cards[action].1),
                recorded,
            )?;
        }
        let none = vec![Placements::new(); 3];
        for ((number, _), recorded) in turn.cards.iter().zip(player.legal_wild.as_ref().unwrap_or(&none)) {
            self.compare_spaces(seat, &format!("wild {number} astronaut"), recorded)?;
        }
        Ok(())
    }

    fn compare_spaces(&self, seat: Seat, pick: &str, recorded: &Placements) -> Result<()> {
        let mut writes = BTreeSet::new();
        for (number, spaces) in recorded {
            writes.extend(self.recording.set(spaces)?.iter().map(|space| format!("write {number} {space}")));
        }
        let legal = self.game.parse_move(pick).filter(|mv| self.game.legal(&self.state, seat).contains(mv));
        let engine = legal.into_iter().flat_map(|mv| {
            let mut state = self.state.clone();
            self.game.play(&mut state, seat, mv, &mut tablenaut_core::Script::default(), &mut Silent);
            self.legal(&state, seat)
        });
        same_set(&format!("after {pick:?}"), &writes, &engine.collect())
    }

    /// Compares the marks made since the last call, and the scores.
    fn compare(&mut self, outcome: &Outcome) -> Result<()> {
        let view = self.view(None);
        same("players", outcome.players.len(), self.recording.players)?;
        same("whether ASTRA plays", outcome.astra.is_some(), !view["astra"].is_null())?;
        let seats = outcome.players.iter().zip(items(&view["sheets"])).zip(1..);
        let seats = seats.map(|((player, sheet), seat)| (format!("seat {seat}"), player, sheet));
        for (who, player, sheet) in
            seats.chain(outcome.astra.iter().map(|astra| ("ASTRA".into(), astra, &view["astra"])))
        {
            self.compare_player(&who, player, sheet).context(who)?;
        }
        Ok(())
    }

    fn compare_player(&mut self, who: &str, player: &Player, sheet: &Value) -> Result<()> {
        let written =
            |mark: &Value| format!("{}:{}", text(&mark["at"]), text(&mark["what"])).replace(":x", ":X");
        let mut marks: BTreeSet<String> = items(&sheet["marks"]).map(written).collect();
        // The format does not circle a Sabotage that is triggered in a solo game; it shows as a Solo bonus.
        marks.retain(|mark| {
            self.recording.players > 1 || !(mark.contains("sabotage") && mark.ends_with(":circle"))
        });
        let before = self.marks.insert(who.into(), marks.clone()).unwrap_or_default();
        ensure!(before.is_subset(&marks), "the engine has erased {:?}", &before - &marks);
        same_set("marks", &player.marks, &(&marks - &before))?;
        same("score", Some(player.score), sheet["score"].as_i64())?;
        if player.areas.is_some() {
            same("score areas", &player.areas, &keyed(&sheet["areas"], "name", "points"))?;
        }
        if player.cards.is_some() {
            same("cards given", &player.cards, &keyed(&sheet["tally"], "action", "cards"))?;
        }
        let tiebreaks = marks.iter().filter(|mark| mark.starts_with("tiebreak.")).count();
        same("tie-break rockets", player.tiebreak.unwrap_or(tiebreaks), tiebreaks)
    }

    fn end(&mut self, end: &End) -> Result<()> {
        let result = &self.view(None)["result"];
        ensure!(!result.is_null(), "the engine plays on");
        // A recording gives only the first ending that holds for each player.
        let endings: Vec<String> =
            items(&result["endings"]).map(|ending| text(ending).replace('-', "_")).collect();
        let agreed = !end.reasons.is_empty() && end.reasons.iter().all(|reason| endings.contains(reason));
        ensure!(agreed, "endings: the recording has {:?}, the engine {endings:?}", end.reasons);
        self.compare(&end.outcome)?;
        let seats = items(&result["winners"]).filter_map(Value::as_u64).map(|seat| (seat + 1).to_string());
        let winners = seats.chain((result["astra_wins"] == true).then(|| "astra".into())).collect();
        same_set("winners", &end.winners.iter().map(text).collect(), &winners)
    }
}
