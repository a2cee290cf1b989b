use std::fs;

use serde_json::{Value, json};
use tempfile::{TempDir, tempdir};

use crate::run::{Run, file_with, tablenaut};

fn short(flags: &str) -> Run {
    tablenaut(&format!("sim colonizers --option colonies=2 {flags}"))
}

/// The summary without its one figure that a seed does not settle.
fn results(run: Run) -> Value {
    let mut summary = run.json();
    assert!(summary["seconds"].take().as_f64().unwrap() > 0.0);
    summary
}

/// A copy of the game's own pack, with one edit to its table of numbers.
fn pack_with(old: &str, new: &str) -> TempDir {
    let folder = tempdir().unwrap();
    for entry in fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/games/colonizers/pack")).unwrap() {
        let entry = entry.unwrap();
        let text = fs::read_to_string(entry.path()).unwrap();
        let text = if entry.file_name() == "numbers.csv" { text.replace(old, new) } else { text };
        fs::write(folder.path().join(entry.file_name()), text).unwrap();
    }
    folder
}

#[test]
fn the_default_is_1000_games_between_the_fewest_novices() {
    let summary = tablenaut("sim colonizers --option rounds=1").json();
    assert_eq!((&summary["games"], &summary["bots"]), (&json!(1000), &json!(["novice", "novice"])));
}

#[test]
fn bots_take_their_seats_in_order_and_one_name_fills_all() {
    let bots = |flags| short(flags).arg("--games=1").json()["bots"].take();
    assert_eq!(bots("--bots random,novice,random"), json!(["random", "novice", "random"]));
    assert_eq!(bots("--bots random --players 3"), json!(["random", "random", "random"]));
    assert_eq!(bots("--bots random"), json!(["random", "random"]));
}

#[test]
fn wins_go_to_the_seat_of_the_better_bot() {
    for (bots, novice) in [("novice,random", 0), ("random,novice", 1)] {
        let summary = short("--games 40 --seed 1 --bots").arg(bots).json();
        assert!(summary["win_interval"][novice][0].as_f64().unwrap() > 0.5, "{summary}");
    }
}

#[test]
fn a_seed_settles_the_results_on_any_number_of_threads() {
    let run = |flags| results(short(flags).arg("--games=30").arg("--bots=novice,random,novice"));
    let alone = run("--seed 5 --threads 1");
    assert_eq!(run("--seed 5 --threads 3"), alone);
    assert_eq!(run("--seed 5 --threads 64"), alone);
    assert_ne!(run("--seed 6 --threads 1")["decisions"], alone["decisions"]);
}

#[test]
fn a_fresh_seed_is_reported_and_repeats_the_run() {
    let first = results(short("--games 5"));
    assert_eq!(results(short("--games 5 --seed").arg(first["seed"].to_string())), first);
}

#[test]
fn games_that_reach_the_round_cap_are_unfinished() {
    // Nobody can settle ten Colonies in one round.
    assert_eq!(tablenaut("sim colonizers --games 9 --option rounds=1").json()["unfinished"], 9);
}

#[test]
fn records_replay_and_add_up_to_the_summary() {
    let flags = "--games 10 --seed 3 --bots novice,random,novice";
    let parent = tempdir().unwrap();
    let folder = parent.path().join("new").join("records");
    let summary = results(short(flags).arg("--records").arg(&folder));
    assert_eq!(summary, results(short(flags)), "recording changed the games");

    assert_eq!(fs::read_dir(&folder).unwrap().count(), 10);
    let replay = |n| tablenaut("replay").arg(folder.join(format!("colonizers-3-{n:02}.json"))).json();
    let ends: Vec<_> = (1..=10).map(replay).collect();
    assert_eq!(summary["moves"], ends.iter().map(|end| end["steps"].as_u64().unwrap()).sum::<u64>());
    for seat in 0..3 {
        let won = ends.iter().filter(|end| end["winners"].as_array().unwrap().contains(&json!(seat)));
        let points: f64 = ends.iter().map(|end| end["scores"][seat].as_f64().unwrap()).sum();
        assert_eq!(summary["wins"][seat], won.count());
        assert_eq!(summary["mean_score"][seat], points / 10.0);
    }
}

#[test]
fn the_readable_summary_has_the_figures_of_the_json() {
    let flags = "--games 10 --seed 12345";
    let text = short(flags).text();
    let summary = short(flags).json();
    let rows: Vec<Vec<_>> = text.lines().map(|line| line.split_whitespace().collect()).collect();
    let wins = summary["wins"][1].as_u64().unwrap();
    let score = summary["mean_score"][1].as_f64().unwrap();
    let seat = rows.iter().find(|row| row.starts_with(&["1", "novice"])).unwrap();
    assert_eq!([seat[2], seat[3], seat[7]].join(" "), format!("{wins} {}.0% {score:.1}", wins * 10));
    assert!(rows.contains(&vec!["seed", "12345"]), "{text}");
}

#[test]
fn a_pack_folder_is_played_and_travels_in_the_records() {
    let pack = pack_with("starting-hand,5", "starting-hand,7");
    let records = tempdir().unwrap();
    short("--games 1 --seed 1 --pack").arg(pack.path()).arg("--records").arg(records.path()).text();
    drop(pack);
    let start = tablenaut("replay --step 0").arg(records.path().join("colonizers-1-1.json")).json();
    // The first turn has begun, so everyone has drawn one more.
    assert_eq!(start["view"]["players"][1]["hand_size"], 7 + 1);
}

#[test]
fn a_bad_pack_names_the_place() {
    let pack = pack_with("starting-hand,5", "starting-hand,five");
    short("--pack").arg(pack.path()).refuses("numbers.csv, row 2, column value: \"five\"");
    short("--pack").arg(pack.path().join("gone")).refuses("gone: cannot read");
}

#[test]
fn bad_input_names_its_cause() {
    for (line, cause) in [
        ("colonisers", "did you mean colonizers?"),
        ("colonizers --bots novice,randon", "did you mean random?"),
        ("colonizers --players 1", "2 to 5 players, not 1"),
        ("colonizers --players 6", "2 to 5 players, not 6"),
        ("colonizers --players 4000000000", "2 to 5 players"),
        ("colonizers --players 3 --bots novice,random", "2 bots for 3 players"),
        ("colonizers --option colonys=3", "did you mean colonies?"),
        ("colonizers --option trading=maybe", "option trading cannot be \"maybe\""),
    ] {
        tablenaut(&format!("sim {line} --json")).refuses(cause);
    }
}

#[test]
fn a_record_that_cannot_be_written_stops_the_run() {
    short("--records").arg(file_with("").path()).refuses("cannot write");

    let folder = tempdir().unwrap();
    fs::create_dir(folder.path().join("colonizers-1-0002.json")).unwrap();
    short("--seed 1 --threads 1 --records").arg(folder.path()).refuses("colonizers-1-0002.json");
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 2);
}

#[test]
fn the_lengths_that_the_form_shows_for_colonizers_are_those_of_its_games() {
    let lengths: serde_json::Value =
        include_str!("../../web/src/games/colonizers/lengths.json").parse().unwrap();
    for (options, by_players) in lengths.as_object().unwrap() {
        for players in [2, 5] {
            let flags = options.replace(' ', " --option ");
            let args = format!("report colonizers --players {players} --games 40 --seed 1 --option {flags}");
            let report = tablenaut(&args).json();
            let length =
                report["topics"].as_array().unwrap().iter().find(|topic| topic["id"] == "length").unwrap();
            let ratio =
                length["figures"][0]["value"].as_f64().unwrap() / by_players[players - 2].as_f64().unwrap();
            assert!((0.88..1.12).contains(&ratio), "{args}: {ratio}");
        }
    }
}
