//! What users have stored must open in every later release, so a fixture is never written anew.

use serde_json::Value;
use tablenaut_catalog::{GAMES, replay};
use tablenaut_core::{BadRecord, Record, Step};

use crate::run::tablenaut;

fn fixture(name: &str) -> String {
    format!("{}/tests/fixtures/{name}", env!("CARGO_MANIFEST_DIR"))
}

#[test]
fn a_record_of_every_game_replays_to_the_result_that_it_states() {
    let first = GAMES.iter().map(|game| game.id).chain(["moon-campaign"]).map(|id| format!("{id}-format-1"));
    let second = ["astrojam", "astronauts", "exoplanet"].map(|id| format!("{id}-rules-2"));
    for game in first.chain(second).chain(["astronauts-format-2".into()]) {
        let path = fixture(&format!("{game}.json"));
        let record: Value = std::fs::read_to_string(&path).unwrap().parse().unwrap();
        let end = tablenaut("replay").arg(path).json();
        assert_eq!(end["steps"], record["steps"].as_array().unwrap().len(), "{game}");
        assert_eq!(
            [&end["winners"], &end["scores"]],
            [&record["result"]["winners"], &record["result"]["scores"]],
            "{game}"
        );
    }
}

#[test]
fn a_workbook_of_every_game_is_sound_and_is_played() {
    let with_sentences = ["colonizers", "astronauts", "exoplanet"].map(|game| (game, 2));
    for (game, format) in GAMES.iter().map(|game| (game.id, 1)).chain(with_sentences) {
        let path = fixture(&format!("{game}-format-{format}.xlsx"));
        assert_eq!(tablenaut("pack check").arg(&path).json()["game"], game);
        assert_eq!(tablenaut("sim --games 1").arg(game).arg("--pack").arg(path).json()["unfinished"], 0);
    }
}

#[test]
fn a_record_with_the_moves_that_revision_2_added_replays_by_it_and_not_by_revision_1() {
    for game in ["colonizers", "moon-campaign"] {
        let text = std::fs::read_to_string(fixture(&format!("{game}-rules-2.json"))).unwrap();
        let record = Record::from_json(&text).unwrap();
        assert_eq!(record.rules, 2, "{game}");
        let played = replay(&record, usize::MAX).unwrap();
        assert!(record.result.is_some() && played.verdict() == record.result, "{game}");
        let older = Record { rules: 1, ..record };
        let refusal = replay(&older, usize::MAX).err();
        assert!(matches!(refusal, Some(BadRecord::Step { .. })), "{game}: {refusal:?}");
    }
}

/// A `redeal` step replays a game's resampling, so this fails if that changes its picks under an old rules revision.
#[test]
fn a_record_of_every_game_that_was_dealt_anew_replays_to_its_result() {
    let read = |name: &str| std::fs::read_to_string(fixture(name)).unwrap();
    let redeals: Value = read("redeals-format-2.json").parse().unwrap();
    for game in GAMES {
        let tail = &redeals[game.id];
        let mut record = Record::from_json(&read(&format!("{}-format-1.json", game.id))).unwrap();
        record.steps.truncate(tail["kept"].as_u64().unwrap() as usize);
        record.steps.extend(serde_json::from_value::<Vec<Step>>(tail["steps"].clone()).unwrap());
        record.result = serde_json::from_value(tail["result"].clone()).unwrap();
        assert!(
            record.result.is_some() && replay(&record, usize::MAX).unwrap().verdict() == record.result,
            "{}",
            game.id
        );
    }
}

#[test]
fn a_workbook_with_looks_keeps_its_picture_and_its_flavour() {
    let checked = tablenaut("pack check").arg(fixture("colonizers-looks-format-2.xlsx")).json();
    let looks = &checked["tables"]["looks"];
    assert!(looks[1][1].as_str().unwrap().starts_with("data:image/jpeg;base64,"));
    assert_eq!([&looks[2][0], &looks[2][2]], ["audit", "Success leaves a paper trail."]);
}
