//! `tablenaut report`, `compare` and `tune`

use std::fs;

use serde_json::Value;
use tempfile::tempdir;

use crate::run::tablenaut;

#[test]
fn a_report_gives_the_same_figures_as_a_page_a_table_and_json() {
    let folder = tempdir().unwrap();
    let page = folder.path().join("r.html");
    let table = folder.path().join("r.csv");
    let report =
        tablenaut("report astronauts --games 200 --seed 1 -o").arg(&page).arg("--csv").arg(&table).json();
    let turns =
        &report["topics"].as_array().unwrap().iter().find(|it| it["id"] == "length").unwrap()["figures"][0];
    assert_eq!((&turns["name"], &turns["n"]), (&"Turns".into(), &200.into()));
    let table = fs::read_to_string(table).unwrap();
    let cells = table.lines().find_map(|line| line.strip_prefix("length,Turns,")).unwrap().split(',');
    for (cell, key) in cells.zip(["value", "low", "high", "n"]) {
        assert!((cell.parse::<f64>().unwrap() - turns[key].as_f64().unwrap()).abs() < 1e-9, "{key}");
    }
    assert!(
        fs::read_to_string(page)
            .unwrap()
            .contains(&format!("<b>{:.1}</b>", turns["value"].as_f64().unwrap()))
    );
}

#[test]
fn what_cannot_work_is_refused_before_any_game_is_played() {
    let folder = tempdir().unwrap();
    let endless = "astronauts --games 999999999999";
    tablenaut(&format!("report {endless} -o")).arg(folder.path().join("no/r.html")).refuses("cannot write");
    tablenaut(&format!("compare {endless}")).refuses("nothing to compare");
    tablenaut(&format!("compare {endless} --with-option round=3")).refuses("did you mean rounds?");
    let tune = |rest: &str| tablenaut(&format!("tune {endless} {rest} -o")).arg(folder.path().join("t.xlsx"));
    tune("--free numbers/gaol/value=1..2 --goal turns=9").refuses("did you mean goal?");
    tune("--free numbers/goal/value=1..2 --goal trns=9").refuses("did you mean turns?");
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 0);
}

#[test]
fn a_tuned_pack_is_written_and_compared_with_the_built_in_one() {
    let folder = tempdir().unwrap();
    let pack = folder.path().join("short.xlsx");
    let line =
        "tune astronauts --games 60 --seed 1 --free numbers/goal/value=50..100 --goal turns<=1 --trials 6 -o";
    let tuned = tablenaut(line).arg(&pack).json();
    // One Populate is 50 astronauts, and no game is as short as the goal asks.
    assert_eq!((&tuned["dials"][0]["after"], &tuned["met"]), (&50.into(), &false.into()));
    tablenaut(line).arg(&pack).refuses("exists already");

    let page = folder.path().join("back.html");
    let own = folder.path().join("own");
    tablenaut("pack export astronauts").arg(&own).text();
    tablenaut("compare astronauts --games 2 --pack")
        .arg(&pack)
        .arg("--with")
        .arg(own)
        .arg("-o")
        .arg(&page)
        .text();
    assert!(
        fs::read_to_string(page)
            .unwrap()
            .contains("<b>goal</b> (numbers) has changed: value from “50” to “100”.")
    );

    let text = tablenaut("compare astronauts --games 200 --seed 1 --pack").arg(&pack).text();
    let turns = text.lines().find(|line| line.contains("Length: Turns")).unwrap();
    assert!(turns.contains(" real ") && turns.contains("  -"), "{text}");
}

#[test]
fn a_search_names_why_it_got_nowhere_and_few_games_meet_no_impossible_goal() {
    let folder = tempdir().unwrap();
    let tune = |rest: &str| {
        let line = format!(
            "tune astronauts --games 5 --seed 1 --free numbers/starting_hand/value={rest} --force -o"
        );
        tablenaut(&line).arg(folder.path().join("t.xlsx"))
    };
    tune("30..40 --goal turns=9").refuses("is not a whole number from 0 to 20");
    // Of two seats, one wins at least half of the games.
    let tuned = tune("0..1 --goal seats<=49% --trials 1").json();
    assert_eq!((&tuned["dials"][0]["after"], &tuned["met"]), (&1.into(), &false.into()));
}

#[test]
fn a_comparison_counts_an_ending_that_only_one_side_has() {
    let compared = tablenaut("compare astronauts --games 40 --seed 1 --with-option rounds=1").json();
    let ending =
        compared["differences"].as_array().unwrap().iter().find(|it| it["topic"] == "endings").unwrap();
    // No colony fills in one round.
    assert_eq!((&ending["after"]["value"], &ending["real"]), (&0.0.into(), &true.into()));
}

#[test]
fn several_numbers_of_players_give_what_each_gives_alone() {
    let folder = tempdir().unwrap();
    let [page, table] = ["r.html", "r.csv"].map(|name| folder.path().join(name));
    let report =
        |players: &str| tablenaut(&format!("report astronauts --games 20 --seed 1 --players {players}"));
    let all = report("2..4").arg("-o").arg(&page).arg("--csv").arg(&table).json();
    assert_eq!((all.as_array().unwrap().len(), &all[1]["topics"]), (3, &report("3").json()["topics"]));
    assert!(fs::read_to_string(page).unwrap().contains("<summary>4 players</summary>"));
    assert!(
        fs::read_to_string(table)
            .unwrap()
            .lines()
            .any(|line| line.starts_with("length,Turns") && line.ends_with(",20,4"))
    );
    report("2,9").refuses("2 to 4 players, not 9");
    tablenaut("sim astronauts --players 2,3").refuses("only report, compare and tune");

    let tune = "tune astronauts --games 20 --seed 1 --players 2,4 --free numbers/goal/value=50..100 --goal turns<=1 --trials 2 -o";
    let tuned = tablenaut(tune).arg(folder.path().join("t")).json();
    assert_eq!([&tuned["after"][0]["players"], &tuned["after"][1]["players"]], [2, 4]);
}

#[test]
fn a_comparison_is_written_as_a_page_and_replaces_only_its_like() {
    let folder = tempdir().unwrap();
    let page = folder.path().join("c.html");
    let compare = || {
        tablenaut("compare astronauts --games 40 --seed 1 --players 2,3 --with-option rounds=1 -o").arg(&page)
    };
    compare().text();
    assert_eq!(compare().json()[1]["after"]["players"], 3);
    let text = fs::read_to_string(&page).unwrap();
    let (_, real) = text.split_once("What differs by more than luck").unwrap();
    assert!(real.split("</section>").next().unwrap().contains("Turns <span class=\"tag real\">"), "{text}");
    tablenaut("report astronauts --games 2 -o").arg(&page).refuses("is not a report's web page");
}

#[cfg(unix)]
#[test]
fn ctrl_c_keeps_the_games_so_far() {
    use std::process::{Command, Stdio};

    let folder = tempdir().unwrap();
    let mut command = Command::new(env!("CARGO_BIN_EXE_tablenaut"));
    command.args("report astronauts --games 999999999 --json --records".split(' ')).arg(folder.path());
    let child = command.stdout(Stdio::piped()).stderr(Stdio::null()).spawn().unwrap();
    while fs::read_dir(folder.path()).unwrap().count() < 5 {
        std::thread::yield_now();
    }
    assert!(
        Command::new("sh").arg("-c").arg(format!("kill -INT {}", child.id())).status().unwrap().success()
    );
    let output = child.wait_with_output().unwrap();
    let report: serde_json::Value = serde_json::from_slice(&output.stdout).unwrap();
    assert!(output.status.success() && report["interrupted"] == true);
    assert_eq!(report["games"], fs::read_dir(folder.path()).unwrap().count());
}

#[test]
fn a_report_names_the_faults_of_play_in_the_released_packs() {
    for (table, wanted) in [
        ("astrojam --players 2 --games 400", &["short", "ties", "bonus", "needless Crate"][..]),
        (
            "exoplanet --players 4 --games 3000",
            &["short", "ending Event Deck", "needless Switch", "needless Recover"],
        ),
        ("astronauts --players 2 --games 8000", &["seat First"]),
    ] {
        let game = table.split(' ').next().unwrap();
        let pack = format!("{}/tests/fixtures/{game}-format-1.xlsx", env!("CARGO_MANIFEST_DIR"));
        let report = tablenaut(&format!("report {table} --seed 1 --pack")).arg(pack).json();
        let findings = report["findings"].as_array().unwrap();
        for fault in wanted {
            let (kind, words) = fault.split_once(' ').unwrap_or((fault, ""));
            let is_named = |it: &Value| it["kind"] == kind && it["text"].as_str().unwrap().contains(words);
            assert!(findings.iter().any(is_named), "{table} lacks {fault}: {findings:?}");
        }
    }
}
