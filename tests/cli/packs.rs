//! `tablenaut pack`

use std::fs;

use tempfile::tempdir;

use crate::run::tablenaut;

#[test]
fn a_folder_and_a_workbook_hold_the_same_pack_and_play_the_same_games() {
    let folder = tempdir().unwrap();
    let [csv, xlsx] = ["cards", "cards.xlsx"].map(|name| {
        let path = folder.path().join(name);
        tablenaut("pack export exoplanet").arg(&path).text();
        let wins =
            tablenaut("sim exoplanet --games 40 --seed 1 --pack").arg(&path).json()["mean_score"].clone();
        (tablenaut("pack check").arg(&path).json(), wins)
    });
    assert_eq!(csv, xlsx);
    assert_eq!(csv.1, tablenaut("sim exoplanet --games 40 --seed 1").json()["mean_score"]);
    assert_eq!((&csv.0["game"], &csv.0["tables"]["planets"][1][1]), (&"exoplanet".into(), &"Haven".into()));
}

#[test]
fn an_export_spares_a_designers_work_and_a_check_names_every_fault() {
    let folder = tempdir().unwrap();
    tablenaut("pack export astronauts").arg(folder.path()).text();
    for (table, from, to) in
        [("actions", "supplies: draw", "supplies: drow"), ("recipes", "I,energy", "I,enrgy")]
    {
        let file = folder.path().join(format!("{table}.csv"));
        fs::write(&file, fs::read_to_string(&file).unwrap().replacen(from, to, 1)).unwrap();
    }
    tablenaut("pack export astronauts").arg(folder.path()).refuses("exists already");
    tablenaut("pack check").arg(folder.path()).refuses(
        "2 faults:\n\
         actions.csv, row 3, column effect: \"drow\" does not fit after \"Sacrifice 2 supplies:\": did you mean draw?\n\
         recipes.csv, row 2, column supply: \"enrgy\" is unknown: did you mean energy?",
    );
    tablenaut("pack export astronauts --force").arg(folder.path()).text();
    assert!(tablenaut("pack check").arg(folder.path()).text().contains("a sound pack for 100 Astronauts"));
}

#[test]
fn every_pack_prints_on_either_paper() {
    let folder = tempdir().unwrap();
    // Nine cards to a page: Colonizers has 147, and 100 Astronauts 100.
    for (game, paper, width, said) in [
        ("colonizers", "a4", "595.2", "17 pages with 147 cards"),
        ("astronauts", "Letter", "612", "12 pages with 100 cards"),
        ("astrojam", "letter", "612", "16 pages"),
        ("exoplanet", "a4", "595.2", "pages"),
        ("moon", "a4", "595.2", "pages"),
    ] {
        let pack = folder.path().join(game);
        let pdf = folder.path().join(format!("{game}.pdf"));
        tablenaut("pack export").arg(game).arg(&pack).text();
        let text = tablenaut(&format!("pack print --paper {paper}")).arg(&pack).arg("-o").arg(&pdf).text();
        let written = String::from_utf8_lossy(&fs::read(pdf).unwrap()).replace(' ', "");
        assert!(text.contains(said) && written.starts_with("%PDF-"), "{text}");
        assert!(written.contains(&format!("/MediaBox[00{width}")), "{game}");
    }
}

#[test]
fn a_ninth_opponent_is_a_level_of_astra() {
    let folder = tempdir().unwrap();
    tablenaut("pack export moon").arg(folder.path()).text();
    let sim = || tablenaut("sim moon --games 3 --seed 1 --option astra=9 --pack").arg(folder.path());
    sim().refuses("option astra cannot be \"9\"");
    let file = folder.path().join("opponents.csv");
    fs::write(&file, fs::read_to_string(&file).unwrap() + "9,Valentina,99,99,99,99,99,99,\n").unwrap();
    // The first card that she is given launches her rocket.
    assert_eq!(sim().json()["wins"][0], 0);
}

#[test]
fn another_games_pack_is_named_as_such() {
    let folder = tempdir().unwrap();
    tablenaut("pack export colonizers").arg(folder.path()).text();
    tablenaut("sim astronauts --pack").arg(folder.path()).refuses("it is for colonizers, not for astronauts");
}

#[test]
fn a_broken_header_hides_no_fault_of_another_table_and_adds_none() {
    for (game, header, cell) in [
        ("moon", ["points", "value", "valu"], ["deck", "robot", "robt"]),
        ("moon", ["legacies", "cards", "crds"], ["deck", "robot", "robt"]),
        ("astronauts", ["actions", "copies", "copys"], ["recipes", "bricks", "briks"]),
        ("colonizers", ["traits", "needs", "need"], ["events", "See the hand", "Sea the hand"]),
    ] {
        let folder = tempdir().unwrap();
        tablenaut("pack export").arg(game).arg(folder.path()).text();
        for [table, right, wrong] in [header, cell] {
            let file = folder.path().join(format!("{table}.csv"));
            fs::write(&file, fs::read_to_string(&file).unwrap().replacen(right, wrong, 1)).unwrap();
        }
        tablenaut("pack check").arg(folder.path()).refuses("has 2 faults");
    }
}
