//! Finding a game's tables in a pack, and gathering their faults.

use std::cell::RefCell;
use std::collections::{BTreeMap, HashMap, HashSet};
use std::fmt::Display;

use tablenaut_core::words::{closest, list};

use crate::cell::{same_word, whole_number};
use crate::row::Places;
use crate::{Fault, Faults, Pack, Row};

/// Of one table, without the empty ones.
const MAX_ROWS: usize = 1000;
/// The header is looked for among so many rows that are not empty.
const TITLE_ROWS: usize = 20;
/// A pack with more is not worth reading out.
const MAX_FAULTS: usize = 500;
const SOURCE: &str = "source";

/// Reads a pack's tables, and gathers every fault on the way.
///
/// A cell that cannot be read notes its fault and gives `None`, so that reading goes on and one run reports
/// them all.
///
/// ```
/// let pack = tablenaut_packs::from_csv(&[("ships", "Name,Speed\nSloop,2.0\nBarge,slow\n")]);
/// let reader = tablenaut_packs::Reader::new(&pack);
/// let rows = reader.table("ships", &["name", "speed"]);
/// assert_eq!(rows.iter().map(|row| row.number("speed", 1..=9)).collect::<Vec<_>>(), [Some(2), None]);
/// assert_eq!(
///     reader.finish().unwrap_err().to_string(),
///     "ships, row 3, column speed: \"slow\" is not a whole number from 1 to 9",
/// );
/// ```
pub struct Reader<'a> {
    pack: &'a Pack,
    faults: RefCell<Vec<Fault>>,
    /// The tables that are missing, or whose header is.
    unread: RefCell<Vec<&'static str>>,
    /// Rows without a fault of their own, which name a row that has one.
    lost: RefCell<Vec<(&'static str, usize)>>,
    read: RefCell<BTreeMap<&'static str, Found>>,
    /// By table, row number and place: the normal spelling of a cell that has another.
    spellings: RefCell<HashMap<(&'static str, usize, usize), String>>,
}

/// Where a table's cells were found.
struct Found {
    places: Places,
    numbers: Vec<usize>,
}

fn is_filled(cells: &[String]) -> bool {
    cells.iter().any(|cell| !cell.trim().is_empty())
}

/// Those that are filled, with their places.
fn known_cells<'a>(cells: &'a [String], places: &'a Places) -> impl Iterator<Item = (usize, &'a str)> {
    places
        .iter()
        .filter_map(|&(_, place)| Some((place, cells.get(place)?.trim())))
        .filter(|(_, cell)| !cell.is_empty())
}

/// Sorting a sheet together with its header leaves cards above it, which must not pass for titles.
fn is_like_the_rest(cells: &[String], rest: &[(&Vec<String>, usize)], places: &Places) -> bool {
    let fits = |(place, cell): (usize, &str)| {
        let mut column = rest.iter().filter_map(|(cells, _)| cells.get(place));
        column.any(|other| other == cell || whole_number(other).and(whole_number(cell)).is_some())
    };
    let filled = known_cells(cells, places).count();
    // A header that is sorted to the very end has no rest to go by.
    filled > 1 && (rest.is_empty() && 2 * filled > places.len() || known_cells(cells, places).any(fits))
}

/// Adds what was probably meant, where something comes close.
fn or_misspelt(wanted: &str, found: impl IntoIterator<Item = impl AsRef<str>>) -> String {
    closest(wanted, found).map_or_else(String::new, |near| format!("; is {near:?} meant to be {wanted}?"))
}

impl<'a> Reader<'a> {
    pub fn new(pack: &'a Pack) -> Reader<'a> {
        let (faults, unread, lost, read, spellings) = Default::default();
        Reader { pack, faults, unread, lost, read, spellings }
    }

    /// The rows of a table that has these columns, in any order and among any others.
    /// Titles above the header, and rows with nothing in these columns, are passed over.
    pub fn table(&self, table: &'static str, columns: &[&'static str]) -> Vec<Row<'_>> {
        let Some(rows) = self.pack.0.get(table) else {
            let message = format!("the pack lacks this table{}", or_misspelt(table, self.pack.0.keys()));
            return self.give_up(table, None, message);
        };
        let filled: Vec<(&'a Vec<String>, usize)> =
            rows.iter().zip(1..).filter(|(cells, _)| is_filled(cells)).collect();
        if filled.len() > MAX_ROWS {
            return self.give_up(table, None, format!("a table may have {MAX_ROWS} rows at most"));
        }
        let lacking = |row: &[String]| {
            columns.iter().filter(|column| !row.iter().any(|cell| same_word(cell, column))).count()
        };
        let Some(top) = (0..filled.len().min(TITLE_ROWS)).min_by_key(|&n| lacking(filled[n].0)) else {
            return self.give_up(
                table,
                None,
                format!("this table is empty, and needs the header {}", columns.join(", ")),
            );
        };
        let header = filled[top].0;
        let places = match find_columns(header, columns) {
            Ok(places) => places,
            Err(message) => return self.give_up(table, Some(filled[top].1), message),
        };
        let (titles, below) = (&filled[..top], &filled[top + 1..]);
        for &(_, number) in titles.iter().filter(|(cells, _)| is_like_the_rest(cells, below, &places)) {
            let message = format!(
                "this looks like a row of the table, but the header is below it, in row {}",
                filled[top].1
            );
            self.note(Fault { row: Some(number), ..Fault::of_table(table, message) });
        }
        let row = |&(cells, number): &(&'a Vec<String>, usize)| {
            // The mark of a delimiter typed inside a cell, which shifts the cells after it.
            if is_filled(cells.get(header.len()..).unwrap_or_default()) {
                let message =
                    "this row is longer than the header; put quotes round a cell that holds a comma";
                self.note(Fault { row: Some(number), ..Fault::of_table(table, message) });
            }
            let row = Row { reader: self, table, number, cells, places: places.clone() };
            row.source();
            row
        };
        let rows: Vec<Row> =
            below.iter().filter(|(cells, _)| known_cells(cells, &places).count() > 0).map(row).collect();
        let numbers = rows.iter().map(|row| row.number).collect();
        self.read.borrow_mut().insert(table, Found { places, numbers });
        rows
    }

    fn give_up(&self, table: &'static str, row: Option<usize>, message: String) -> Vec<Row<'_>> {
        self.note(Fault { row, ..Fault::of_table(table, message) });
        self.unread.borrow_mut().push(table);
        Vec::new()
    }

    /// Notes a fault of a whole table, unless it only follows from the table being unreadable.
    pub fn fault(&self, table: &str, message: impl Display) {
        if !self.unread.borrow().contains(&table) {
            self.note(Fault::of_table(table, message));
        }
    }

    pub(crate) fn note(&self, fault: Fault) {
        let mut faults = self.faults.borrow_mut();
        if faults.len() < MAX_FAULTS {
            faults.push(fault);
        }
    }

    pub(crate) fn respell(&self, cell: (&'static str, usize, usize), normal: &str) {
        self.spellings.borrow_mut().insert(cell, normal.into());
    }

    /// Whether a name that one row cannot find may be that of another row or table, which has a fault already.
    /// The row that asks is then lost in its turn.
    pub(crate) fn may_have_lost(&self, name: &str, has_no_names: bool, asker: (&'static str, usize)) -> bool {
        let names_it = |(table, number): (&str, usize)| {
            let (read, cells) = (self.read.borrow(), self.pack.0.get(table)?.get(number - 1)?);
            let mut own_names =
                read.get(table)?.places.iter().filter(|(column, _)| ["id", "name"].contains(column));
            own_names
                .any(|&(_, place)| cells.get(place).is_some_and(|cell| same_word(cell, name)))
                .then_some(())
        };
        let (faults, mut lost) = (self.faults.borrow(), self.lost.borrow_mut());
        let faulty = faults.iter().filter_map(|fault| Some((fault.table.as_str(), fault.row?)));
        let may_hold_it = |&table: &&str| {
            has_no_names
                || self
                    .pack
                    .0
                    .get(table)
                    .is_none_or(|rows| rows.iter().flatten().any(|cell| same_word(cell, name)))
        };
        let is_lost = self.unread.borrow().iter().any(may_hold_it)
            || faulty.chain(lost.iter().copied()).any(|row| row != asker && names_it(row).is_some());
        if is_lost && !lost.contains(&asker) {
            lost.push(asker);
        }
        is_lost
    }

    /// Whether no fault has been found in these tables.
    pub fn is_sound(&self, tables: &[&str]) -> bool {
        self.faults.borrow().iter().all(|fault| !tables.contains(&fault.table.as_str()))
    }

    /// Every fault noted so far, if there is one.
    pub fn finish(&self) -> Result<(), Faults> {
        let (faults, mut seen) = (self.faults.borrow(), HashSet::new());
        let distinct = faults.iter().filter(|&fault| seen.insert(fault));
        if faults.is_empty() { Ok(()) } else { Err(Faults(distinct.cloned().collect())) }
    }

    /// The tables that were read, with the columns of `model` in its order, and one spelling for each value.
    pub fn normal_form(&self, model: &Pack) -> Pack {
        let spellings = self.spellings.borrow();
        let normal = |(&table, Found { places, numbers }): (&&'static str, &Found)| {
            let header = model.0[table][0].clone();
            let cell = |number: usize, column: &String| {
                let written = places.iter().find(|(name, _)| name == column).and_then(|&(_, place)| {
                    spellings.get(&(table, number, place)).or(self.pack.0[table][number - 1].get(place))
                });
                let text = written.map_or("", |text| text.trim());
                if text.is_empty() && column == SOURCE { "ours" } else { text }.to_owned()
            };
            let rows =
                numbers.iter().map(|&number| header.iter().map(|column| cell(number, column)).collect());
            (table.to_owned(), [header.clone()].into_iter().chain(rows).collect())
        };
        Pack(self.read.borrow().iter().map(normal).collect())
    }
}

fn find_columns(header: &[String], columns: &[&'static str]) -> Result<Places, String> {
    let places =
        |column: &'static str| (0..header.len()).filter(move |&place| same_word(&header[place], column));
    let known = || columns.iter().copied().chain([SOURCE]);
    let lacking: Vec<_> = columns.iter().copied().filter(|column| places(column).next().is_none()).collect();
    if !lacking.is_empty() {
        let noun = if lacking.len() == 1 { "column" } else { "columns" };
        let others = || header.iter().filter(|cell| !known().any(|column| same_word(cell, column)));
        let guesses: String = lacking.iter().map(|column| or_misspelt(column, others())).collect();
        return Err(format!("the header lacks the {noun} {}{guesses}", list(lacking, "and")));
    }
    match known().find(|column| places(column).count() > 1) {
        Some(column) => Err(format!("the header has the column {column} twice")),
        None => Ok(known().filter_map(|column| Some((column, places(column).next()?))).collect()),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::from_csv;

    fn speeds(csv: &str) -> Result<Vec<i32>, String> {
        let pack = from_csv(&[("ships", csv)]);
        let reader = Reader::new(&pack);
        let rows = reader.table("ships", &["name", "top_speed"]);
        let speeds = rows.iter().filter_map(|row| row.number("top_speed", 1..=9)).collect();
        reader.finish().map(|()| speeds).map_err(|faults| faults.to_string())
    }

    #[test]
    fn titles_empty_rows_and_other_columns_are_passed_over() {
        assert_eq!(
            speeds("My ships,,\n\nNotes,Top Speed,NAME\nnew,2,Sloop\n,,\n,\"3,0\",Barge\n"),
            Ok(vec![2, 3])
        );
    }

    #[test]
    fn a_card_above_the_header_is_no_title_and_a_note_below_is_no_card() {
        for sorted in ["Barge,1\nname,top_speed\nSloop,2\n", "Barge,1\nname,top_speed\n"] {
            assert_eq!(
                speeds(sorted).unwrap_err(),
                "ships, row 1: this looks like a row of the table, but the header is below it, in row 2"
            );
        }
        assert_eq!(speeds("Ships, second try\nname,top_speed,note\nSloop,2\n,,add a Barge\n"), Ok(vec![2]));
    }

    #[test]
    fn an_id_has_hyphens_whatever_was_typed() {
        let pack = from_csv(&[("ships", "id\nRam Scoop\nram_scoop\n")]);
        let reader = Reader::new(&pack);
        assert!(reader.table("ships", &["id"]).iter().all(|row| row.id("id").unwrap() == "ram-scoop"));
    }

    #[test]
    fn every_fault_is_reported_with_its_place() {
        let faults = speeds("name,top_speed\n\nSloop,1.000\nBarge\n").unwrap_err();
        assert_eq!(
            faults,
            "ships, row 3, column top_speed: \"1.000\" is not a whole number from 1 to 9: it could mean thousands\n\
             ships, row 4, column top_speed: this cell is empty"
        );
    }

    #[test]
    fn a_decimal_comma_does_not_pass_for_two_cells() {
        let faults = speeds("name,top_speed\nSloop,2,5\n").unwrap_err();
        assert!(faults.starts_with("ships, row 2: this row is longer than the header"), "{faults}");
        assert_eq!(speeds("name,top_speed,\nSloop,2,a note,,\n"), Ok(vec![2]));
    }

    #[test]
    fn a_control_character_is_refused_and_shown_escaped() {
        assert_eq!(
            speeds("name,top_speed\nSloop,2\u{1b}\n").unwrap_err(),
            r#"ships, row 2, column top_speed: "2\u{1b}" holds a control character"#
        );
    }

    #[test]
    fn a_list_names_each_unknown_word() {
        let pack = from_csv(&[("ships", "name,cargo\nSloop,\"Tea, rum\"\nBarge,\nKetch,tee rum rim\n")]);
        let reader = Reader::new(&pack);
        let rows = reader.table("ships", &["name", "cargo"]);
        let cargoes: Vec<_> = rows.iter().map(|row| row.some_of("cargo", [("tea", 1), ("rum", 2)])).collect();
        assert_eq!(cargoes, [Some(vec![1, 2]), Some(vec![]), None]);
        assert_eq!(
            reader.finish().unwrap_err().to_string(),
            "ships, row 4, column cargo: \"tee\" is unknown: did you mean tea?\n\
             ships, row 4, column cargo: \"rim\" is unknown: did you mean rum?"
        );
    }

    #[test]
    fn an_unreadable_table_is_reported_once() {
        let pack = Pack::default();
        let reader = Reader::new(&pack);
        assert!(reader.table("ships", &["name"]).is_empty());
        reader.fault("ships", "there is no row for Sloop");
        assert_eq!(reader.finish().unwrap_err().to_string(), "ships: the pack lacks this table");
    }

    #[test]
    fn a_header_has_each_column_once() {
        assert_eq!(speeds("name,pace\n").unwrap_err(), "ships, row 1: the header lacks the column top_speed");
        assert!(speeds("name,top_speed,name\n").unwrap_err().ends_with("the column name twice"));
    }

    #[test]
    fn a_misspelt_table_or_column_is_pointed_out() {
        assert!(
            speeds("name,top sped\n")
                .unwrap_err()
                .ends_with("top_speed; is \"top sped\" meant to be top_speed?")
        );
        let pack = from_csv(&[("shops", "name\n")]);
        let reader = Reader::new(&pack);
        reader.table("ships", &["name"]);
        assert!(reader.finish().unwrap_err().to_string().ends_with("is \"shops\" meant to be ships?"));
    }

    #[test]
    fn what_a_spreadsheet_has_spoilt_is_not_taken_for_text() {
        assert!(
            speeds("name,top_speed\nSloop,#REF!\n").unwrap_err().ends_with("has failed here, and left #REF!")
        );
        assert!(
            speeds("name,top_speed\nSloop,#DATE!\n").unwrap_err().contains("has made a date of this cell")
        );
        let garbled = crate::csv::decode(b"\xef\xbb\xbfname,top_speed\nSloop,2\xe9\n");
        assert!(speeds(&garbled).unwrap_err().contains("has lost a letter to a wrong encoding"));
    }

    #[test]
    fn a_row_that_is_at_fault_is_not_missed_again_by_those_that_name_it() {
        let pack =
            from_csv(&[("ships", "name,speed\nSloop,fast\nBarge,1\n"), ("crew", "ship\nsloop\nKetch\n")]);
        let reader = Reader::new(&pack);
        let ships = reader.table("ships", &["name", "speed"]);
        let sound: Vec<_> =
            ships.iter().filter_map(|row| row.text("name").zip(row.number("speed", 1..=9))).collect();
        assert!(
            reader.table("crew", &["ship"]).iter().all(|row| row.one_of("ship", sound.clone()).is_none())
        );
        let places: Vec<_> =
            reader.finish().unwrap_err().0.into_iter().map(|fault| (fault.table, fault.row)).collect();
        assert_eq!(places, [("ships".into(), Some(2)), ("crew".into(), Some(3))]);
    }

    #[test]
    fn the_normal_form_has_the_models_columns_and_one_spelling() {
        let pack =
            from_csv(&[("ships", "Fleet\nnote,RIG,Speed\n\nold,Fore And Aft,3.0\n"), ("notes", "a\n")]);
        let reader = Reader::new(&pack);
        for row in reader.table("ships", &["rig", "speed"]) {
            assert_eq!(
                (row.one_of("rig", [("fore-and-aft", 1)]), row.number("speed", 1..=9)),
                (Some(1), Some(3))
            );
        }
        let normal = from_csv(&[("ships", "speed,rig,source\n3,fore-and-aft,ours\n")]);
        assert_eq!(reader.normal_form(&normal), normal);
    }
}
