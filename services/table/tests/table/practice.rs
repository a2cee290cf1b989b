use std::collections::HashSet;

use serde_json::{Value, json};
use tablenaut_catalog::{GAMES, Grade, Luck, Suggestion};
use tablenaut_core::{Record, Seat, SeatChange};
use tablenaut_table::wire::{Away, Undo};
use tablenaut_table::{Command, ErrorCode, Journal, Result, practise, replay};

use crate::runner::{LUCK, Runner};

const ADA: Seat = Seat(0);

/// A game among novices, of whom the first counts as a person.
fn recorded(game: &str, players: usize) -> Record {
    let mut record = Runner::played_out(game, players).table.record().unwrap();
    record.steps.retain(|step| SeatChange::parse(&step.text).is_none());
    record
}

fn journal(record: &Record, asked: Value, luck: Luck) -> Result<Journal> {
    practise(record, &serde_json::from_value(asked).unwrap(), luck)
}

fn seated(record: &Record, asked: Value) -> Runner {
    let mut runner = Runner::of(journal(record, asked, LUCK).unwrap());
    runner.sit("Ada");
    runner
}

fn view(record: &Record, step: usize, seat: Seat) -> String {
    tablenaut_catalog::replay(record, step).unwrap().view(Some(seat)).to_string()
}

#[test]
fn every_game_goes_on_from_any_step_and_gives_a_record_that_replays() {
    for game in GAMES {
        let record = recorded(game.id, game.max_players.min(3));
        for step in (0..record.steps.len()).step_by(record.steps.len() / 12) {
            let seat = Seat(step as u8 % 3);
            let mut runner = seated(&record, json!({ "seat": seat, "step": step, "bot": "novice" }));
            let kept = runner.journal.header.practice.as_ref().unwrap().steps.len() - 1;
            assert!(
                record.steps[kept..step].iter().all(|secret| secret.chance.is_empty()),
                "{} {step}",
                game.id
            );
            assert_eq!(
                runner.body(seat).view.unwrap().get(),
                view(&record, kept, seat),
                "{} {step}",
                game.id
            );
            assert!(!runner.body(seat).can_undo);
            runner.command(seat, Command::Away(Away { seat, away: true }));
            runner.settle();
            runner.assert_restorable();
            let played = Record::from_json(&runner.table.record().unwrap().to_json()).unwrap();
            assert!(tablenaut_catalog::replay(&played, usize::MAX).unwrap().verdict().is_some());
            assert_eq!(played.steps[runner.body(seat).taught - 1].text, "redeal");
        }
    }
}

#[test]
fn the_rivals_hand_is_dealt_anew_and_the_persons_own_is_not() {
    let record = recorded("colonizers", 2);
    let start = |seed| {
        let journal = journal(&record, json!({ "seat": 0, "step": 5 }), Luck::Seeded(seed)).unwrap();
        Record { steps: journal.header.practice.unwrap().steps, result: None, ..record.clone() }
    };
    let views = |seat| (0..8).map(|seed| view(&start(seed), usize::MAX, seat)).collect::<HashSet<_>>();
    assert_eq!(views(ADA), HashSet::from([view(&record, start(0).steps.len() - 1, ADA)]));
    assert_eq!(views(Seat(1)).len(), 8);
}

#[test]
fn what_has_just_been_chosen_in_secret_is_chosen_again() {
    let record = recorded("moon", 2);
    let step = 1 + record.steps.iter().position(|step| step.text == "confirm").unwrap();
    assert_eq!(record.steps[step - 1].seat, ADA);
    let runner = seated(&record, json!({ "seat": 1, "step": step }));
    assert_eq!(json!(runner.body(Seat(1)).position.due), json!([0, 1]));
    let halfway = seated(&record, json!({ "seat": 0, "step": 1 }));
    assert_eq!(halfway.body(ADA).view.unwrap().get(), view(&record, 0, ADA));
}

#[test]
fn whoever_had_resigned_plays_again_and_skilled_takes_the_other_peoples_seats() {
    let mut record = Record { result: None, ..recorded("astronauts", 3) };
    record.steps.insert(3, SeatChange::Resign.step(Seat(1)));
    let body = seated(&record, json!({ "seat": 1, "step": 20 })).body(Seat(1));
    assert!(body.position.resigned.is_empty());
    let bots: Vec<_> = body.seats.iter().map(|seat| seat.bot.as_deref()).collect();
    assert_eq!(bots, [Some("skilled"), None, Some("novice")]);
}

#[test]
fn a_place_that_cannot_be_played_is_refused_with_its_cause() {
    let record = recorded("astronauts", 2);
    let end = record.steps.len();
    let waiting = 1 - record.steps[0].seat.0;
    for (asked, cause) in [
        (json!({ "seat": 2, "step": 0 }), "no seat 2"),
        (json!({ "seat": 0, "step": end }), "is over"),
        (json!({ "seat": 0, "step": end + 1 }), "so no step"),
        (json!({ "seat": 0, "step": 0, "bot": "human" }), "played by bots"),
        (json!({ "seat": 0, "step": 0, "bot": "expert:1000" }), "bot cannot be"),
        (json!({ "seat": waiting, "step": 0, "retry": true }), "nothing to decide"),
    ] {
        let message = journal(&record, asked, LUCK).unwrap_err().message;
        assert!(message.contains(cause), "{message}");
    }
}

#[test]
fn a_second_try_is_best_with_the_reviews_line_and_the_same_with_the_mistake() {
    for game in GAMES {
        let record = recorded(game.id, game.min_players);
        let mistake = replay::review(&record, Some(ADA), 0, &|_| true).unwrap().mistakes.remove(0);
        let grade = |line: &Suggestion| {
            let mut runner = seated(&record, json!({ "seat": 0, "step": mistake.step, "retry": true }));
            assert_eq!(runner.table.judgement(ADA).err().unwrap().error, ErrorCode::Stale);
            for suggested in &line.moves {
                runner.play(ADA, &suggested.offer.text);
                runner.settle();
            }
            runner.assert_restorable();
            assert_eq!(
                json!(runner.body(ADA).origin),
                json!({ "is": "mistake", "answered": true }),
                "{}",
                game.id
            );
            runner.table.judgement(ADA).unwrap()().unwrap().grade
        };
        assert_eq!(
            [grade(&mistake.better), grade(&mistake.played)],
            [Grade::Best, Grade::Same],
            "{}",
            game.id
        );
    }
}

#[test]
fn an_answer_that_is_taken_back_is_open_again_and_a_rematch_sets_the_same_position() {
    let record = recorded("moon", 2);
    let mut runner = seated(&record, json!({ "seat": 0, "step": 0, "retry": true }));
    let opening = runner.body(ADA).view.unwrap().to_string();
    for step in record.steps.iter().take_while(|step| step.seat == ADA) {
        runner.play(ADA, &step.text);
    }
    assert_eq!(json!(runner.body(ADA).origin)["answered"], true);
    runner.command(ADA, Command::Undo(Undo { step: runner.body(ADA).step }));
    assert_eq!(json!(runner.body(ADA).origin)["answered"], false);

    let mut again = Runner::of(runner.table.plan_rematch().unwrap().unwrap()(LUCK).unwrap());
    again.sit("Ada");
    assert_eq!(again.body(ADA).view.unwrap().get(), opening);
    assert_eq!(json!(again.body(ADA).origin), json!({ "is": "mistake", "answered": false }));
}

#[test]
fn a_records_bots_keep_their_levels_but_the_labs_own_take_no_seat() {
    let mut record = recorded("astronauts", 4);
    for (player, bot) in record.seats[1..].iter_mut().zip(["expert:1000", "peeker:10", "ismcts"]) {
        player.bot = Some(bot.into());
    }
    let seats = seated(&record, json!({ "seat": 0, "step": 0 })).body(ADA).seats;
    let bots: Vec<_> = seats.iter().map(|seat| seat.bot.as_deref()).collect();
    assert_eq!(bots, [None, Some("expert"), Some("skilled"), Some("skilled")]);
}
