//! Changing a pack as a designer would, for a game's tests.

use tablenaut_core::{Game, Pack, Record};
use tablenaut_packs::{FromPack, Reader, Terms};

/// A table, a row as a spreadsheet counts it, a column, and the cell's new text.
pub type Edit<'a> = (&'a str, usize, &'a str, &'a str);

/// # Panics
///
/// If the pack has no such cell.
pub fn with_edits(mut pack: Pack, edits: &[Edit]) -> Pack {
    for &(table, row, column, text) in edits {
        let rows = pack.0.get_mut(table).expect("the pack has the table");
        let column = rows[0].iter().position(|name| name == column).expect("the table has the column");
        rows[row - 1][column] = text.into();
    }
    pack
}

/// Adds a row, whose other cells are empty.
///
/// # Panics
///
/// If the pack has no such table.
pub fn with_row(mut pack: Pack, table: &str, cells: &[(&str, &str)]) -> Pack {
    let rows = pack.0.get_mut(table).expect("the pack has the table");
    let cell =
        |column: &String| cells.iter().find(|(name, _)| name == column).map_or("", |(_, text)| text).into();
    rows.push(rows[0].iter().map(cell).collect());
    pack
}

/// A game's own pack as it was released in pack format 1.
///
/// # Panics
///
/// If the game has no such fixture.
pub fn released_pack<G: Game>() -> Pack {
    let file = format!("{}/../../tests/fixtures/{}-format-1.json", env!("CARGO_MANIFEST_DIR"), G::INFO.id);
    Record::from_json(&std::fs::read_to_string(file).expect("the fixture exists"))
        .expect("it is a record")
        .pack
}

/// The released pack in today's format. Rule tests play on it, so that redesigning our own cards upsets none.
///
/// # Panics
///
/// If the game has no such fixture.
pub fn steady_pack<G: FromPack>() -> Pack {
    let released = released_pack::<G>();
    let reader = Reader::of_accepted(&released, G::tables());
    G::read(&reader, &Terms::of::<G>(G::INFO.min_players, "")).expect("a released pack is sound");
    reader.normal_form(&G::default_pack())
}
