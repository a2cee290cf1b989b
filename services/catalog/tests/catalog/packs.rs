//! Packs as spreadsheets save them.

use tablenaut_catalog::{GAMES, check, check_draft, default_pack};
use tablenaut_core::Pack;
use tablenaut_packs::{Component, to_csv};
use tablenaut_spreadsheets::{read_files, to_workbook};

type Rows = Vec<Vec<String>>;

/// The games' own, with a row in the tables that they leave empty.
pub(crate) fn packs() -> impl Iterator<Item = (&'static str, Pack)> {
    GAMES.iter().map(|game| {
        let mut pack = default_pack(game.id).unwrap();
        if let Some(places) = pack.0.get_mut("places") {
            places.push(["2", "1", "ours"].map(String::from).into());
        }
        let specs = tablenaut_catalog::table_specs(game.id).unwrap();
        if let Some(table) = specs.iter().find_map(|spec| spec.dressed.first()) {
            let row = [&pack.0[*table][1][0], "", "Handle with care.", "ours"].map(String::from);
            pack.0.get_mut("looks").unwrap().push(row.into());
        }
        (game.id, pack)
    })
}

#[track_caller]
fn assert_reads_as(pack: &Pack, files: &[(String, Vec<u8>)], how: &str) {
    let checked = read_files(files.to_vec())
        .and_then(|draft| check_draft(&draft).0)
        .unwrap_or_else(|faults| panic!("{how}: {faults}"));
    assert_eq!((checked.pack.0.len(), checked.limits.len()), (pack.0.len(), 0), "{how}");
    for (table, rows) in &pack.0 {
        assert_eq!(checked.pack.0[table].len(), rows.len(), "{how}, {table}");
        checked.pack.0[table]
            .iter()
            .zip(rows)
            .for_each(|(read, row)| assert_eq!(read, row, "{how}, {table}"));
    }
}

fn files(pack: &Pack, save: impl Fn(Rows) -> Vec<u8>) -> Vec<(String, Vec<u8>)> {
    pack.0.iter().map(|(table, rows)| (format!("{table}.csv"), save(rows.clone()))).collect()
}

fn joined(rows: &Rows, delimiter: &str, end: &str) -> String {
    let quoted = |cell: &String| format!("\"{}\"", cell.replace('"', "\"\""));
    rows.iter().map(|row| row.iter().map(quoted).collect::<Vec<_>>().join(delimiter) + end).collect()
}

#[test]
fn both_exports_read_back_to_the_built_in_pack() {
    for (game, pack) in packs() {
        assert_reads_as(&pack, &files(&pack, |rows| to_csv(&rows)), game);
        assert_reads_as(
            &pack,
            &[("cards.xlsx".into(), to_workbook(&pack, &tablenaut_catalog::table_specs(game).unwrap()))],
            game,
        );
        assert_eq!(check(&pack).unwrap().game.id, game);
    }
}

/// Everything that a person or a spreadsheet may do to a table without changing its meaning.
fn untidy(mut rows: Rows) -> Rows {
    const WORDS: [&str; 8] = ["id", "effect", "action", "colour", "cost", "source", "spaces", "slot"];
    let header = rows[0].clone();
    for (n, row) in rows.iter_mut().enumerate() {
        for (cell, column) in row.iter_mut().zip(&header) {
            *cell = match cell.parse::<i32>() {
                Ok(number) => format!("{number}.0"),
                Err(_) if n == 0 || WORDS.contains(&column.as_str()) => format!(" {} ", cell.to_uppercase()),
                Err(_) => format!("{cell}\u{a0}"),
            };
        }
        row.push(if n == 0 { "My notes" } else { "tried; too strong?" }.into());
        row.reverse();
    }
    let blank = vec![String::new(); rows[0].len()];
    rows.insert(2, blank.clone());
    [vec![vec!["Cards, second draft".into()], blank], rows].concat()
}

#[test]
fn untidy_files_have_the_same_normal_form() {
    type Save = fn(&Rows) -> Vec<u8>;
    let ways: [(&str, Save); 4] = [
        ("semicolons", |rows| joined(rows, ";", "\r\n").into()),
        ("a sep line", |rows| format!("sep=;\r{}", joined(rows, ";", "\r")).into()),
        ("Unicode text", |rows| {
            format!("\u{feff}{}", joined(rows, "\t", "\r\n"))
                .encode_utf16()
                .flat_map(u16::to_le_bytes)
                .collect()
        }),
        ("Windows-1252", |rows| encoding_rs::WINDOWS_1252.encode(&joined(rows, ",", "\n")).0.into()),
    ];
    for (game, pack) in packs() {
        for (how, save) in ways {
            assert_reads_as(&pack, &files(&pack, |rows| save(&untidy(rows))), &format!("{game} with {how}"));
        }
        let sheets =
            Pack(pack.0.iter().map(|(table, rows)| (table.to_uppercase(), untidy(rows.clone()))).collect());
        assert_reads_as(&pack, &[("cards.xlsx".into(), to_workbook(&sheets, &[]))], game);
    }
}

#[test]
fn a_fault_in_each_table_is_reported_in_one_go() {
    for (game, mut pack) in packs() {
        for rows in pack.0.values_mut() {
            *rows[1].last_mut().unwrap() = "prnted".into();
        }
        let faults = check(&pack).unwrap_err().0;
        for table in pack.0.keys() {
            let fault = faults
                .iter()
                .find(|fault| fault.table == *table)
                .unwrap_or_else(|| panic!("{game}, {table}"));
            assert_eq!(
                fault.to_string(),
                format!("{table}, row 2, column source: \"prnted\" is unknown: did you mean printed?")
            );
        }
        assert!(faults.len() <= pack.0.len(), "{faults:#?}");
    }
}

#[test]
fn a_pack_for_fewer_players_says_so_and_one_of_no_game_is_refused() {
    let mut pack = default_pack("astrojam").unwrap();
    pack.0.get_mut("cards").unwrap().truncate(5);
    // Its 35 cards fill three hands of ten, and not four.
    assert_eq!(check(&pack).unwrap().limits[0].tables, ["4 players"]);
    let stray = Pack([("sheet1".into(), vec![vec!["a".into()]])].into());
    assert!(check(&stray).unwrap_err().to_string().contains("(sheet1) are not those of any one game"));
}

#[test]
fn a_box_has_every_card_once() {
    let cards = |game: &str, kinds: &[&str]| -> usize {
        let all = check(&default_pack(game).unwrap()).unwrap().components().unwrap();
        let cards = all.iter().filter_map(Component::card);
        cards
            .filter(|card| kinds.iter().any(|kind| card.front.kind.starts_with(kind)))
            .map(|card| card.copies)
            .sum()
    };
    assert_eq!([cards("colonizers", &[""]), cards("astronauts", &[""])], [147, 100]);
    assert_eq!(
        [cards("moon", &["Starship"]), cards("moon", &["Mission"]), cards("moon", &["ASTRA, level"])],
        [63, 72, 8]
    );
    assert_eq!(
        [cards("astrojam", &["Action", "Task", "Condition"]), cards("exoplanet", &["Planet"])],
        [94, 24]
    );
}
