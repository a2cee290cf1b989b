//! From cells to checked values.

use std::cell::RefCell;
use std::fmt::Display;
use std::ops::RangeInclusive;
use std::rc::Rc;

use serde::Serialize;
use tablenaut_core::words::{excerpt, list, suggest};
use ts_rs::TS;

use crate::cell::{same_word, whole_number};
use crate::{Fault, Faults, Pack};

const MAX_TEXT_CHARS: usize = 60;
const MAX_PASSAGE_CHARS: usize = 1000;

/// Where a row's values come from.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "lowercase")]
pub enum Source {
    Printed,
    Deduced,
    Ours,
}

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
}

impl<'a> Reader<'a> {
    pub fn new(pack: &'a Pack) -> Reader<'a> {
        Reader { pack, faults: RefCell::default(), unread: RefCell::default() }
    }

    /// The rows of a table that has these columns, in any order and among any others.
    /// Titles above the header and empty rows are passed over.
    pub fn table(&self, table: &'static str, columns: &[&'static str]) -> Vec<Row<'_>> {
        let Some(rows) = self.pack.0.get(table) else {
            return self.give_up(table, None, format!("the pack lacks this table ({table}.csv)"));
        };
        let places = |row: &[String], column| row.iter().filter(|cell| same_word(cell, column)).count();
        let missing =
            |row: &[String]| columns.iter().filter(|column| places(row, column) == 0).collect::<Vec<_>>();
        let best = rows.iter().enumerate().take(20).min_by_key(|(_, row)| missing(row).len());
        let (top, header) = best.map_or((0, &[][..]), |(top, row)| (top, row.as_slice()));

        let header_fault = |message| self.give_up(table, Some(top + 1), message);
        let lacking = missing(header);
        if !lacking.is_empty() {
            let noun = if lacking.len() == 1 { "column" } else { "columns" };
            return header_fault(format!("the header lacks the {noun} {}", list(lacking, "and")));
        }
        if let Some(column) = columns.iter().find(|column| places(header, column) > 1) {
            return header_fault(format!("the header has the column {column} twice"));
        }
        let place =
            |&column: &&'static str| Some((column, header.iter().position(|cell| same_word(cell, column))?));
        let places: Rc<[_]> = columns.iter().chain(&["source"]).filter_map(place).collect();
        let filled = rows
            .iter()
            .zip(1..)
            .skip(top + 1)
            .filter(|(cells, _)| cells.iter().any(|c| !c.trim().is_empty()));
        let row = |(cells, number): (&'a Vec<String>, usize)| {
            // The mark of a delimiter typed inside a cell, which shifts the cells after it.
            if cells.iter().skip(header.len()).any(|cell| !cell.trim().is_empty()) {
                let message =
                    "this row is longer than the header; put quotes round a cell that holds a comma";
                self.note(Fault { row: Some(number), ..Fault::of_table(table, message) });
            }
            Row { reader: self, table, number, cells, places: places.clone() }
        };
        filled.map(row).collect()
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

    fn note(&self, fault: Fault) {
        self.faults.borrow_mut().push(fault);
    }

    /// Every fault noted so far, if there is one.
    pub fn finish(&self) -> Result<(), Faults> {
        let faults = self.faults.borrow();
        if faults.is_empty() { Ok(()) } else { Err(Faults(faults.clone())) }
    }
}

pub struct Row<'a> {
    reader: &'a Reader<'a>,
    table: &'static str,
    number: usize,
    cells: &'a [String],
    places: Rc<[(&'static str, usize)]>,
}

impl<'a> Row<'a> {
    /// Notes a fault in a cell. Returns `None`, to stand for the value that could not be read.
    pub fn fault<T>(&self, column: &str, message: impl Display) -> Option<T> {
        let place = Fault::of_table(self.table, message);
        self.reader.note(Fault { row: Some(self.number), column: Some(column.into()), ..place });
        None
    }

    fn cell(&self, column: &str) -> &'a str {
        let place = self.places.iter().find(|(name, _)| *name == column);
        place.and_then(|&(_, place)| self.cells.get(place)).map_or("", |cell| cell.trim())
    }

    pub fn is_blank(&self, column: &str) -> bool {
        self.cell(column).is_empty()
    }

    /// A name for people to read.
    pub fn text(&self, column: &str) -> Option<&'a str> {
        self.text_within(column, MAX_TEXT_CHARS)
    }

    /// A paragraph, or a long list.
    pub fn passage(&self, column: &str) -> Option<&'a str> {
        self.text_within(column, MAX_PASSAGE_CHARS)
    }

    fn text_within(&self, column: &str, most: usize) -> Option<&'a str> {
        match self.cell(column) {
            "" => self.fault(column, "this cell is empty"),
            text if text.chars().count() > most => {
                self.fault(column, format!("a cell may hold {most} characters at most"))
            }
            text if text.contains(char::is_control) => {
                self.fault(column, format!("{text:?} holds a control character"))
            }
            text => Some(text),
        }
    }

    /// A name for moves and records: one word, in lower case.
    pub fn id(&self, column: &str) -> Option<String> {
        let id = self.text(column)?.to_lowercase();
        if id.starts_with(char::is_alphabetic) && id.chars().all(|c| c.is_alphanumeric() || "-_.".contains(c))
        {
            return Some(id);
        }
        self.fault(
            column,
            format!("{id:?} is not an id: start with a letter, then use letters, digits and hyphens"),
        )
    }

    /// A whole number, in any form that a spreadsheet gives it and that cannot mean another.
    pub fn number(&self, column: &str, range: RangeInclusive<i32>) -> Option<i32> {
        let text = self.text(column)?;
        whole_number(text).filter(|number| range.contains(number)).or_else(|| {
            let (lowest, highest) = range.into_inner();
            self.fault(column, format!("{text:?} is not a whole number from {lowest} to {highest}"))
        })
    }

    /// The value whose name stands in the cell.
    pub fn one_of<N: AsRef<str>, T>(
        &self,
        column: &str,
        named: impl IntoIterator<Item = (N, T)>,
    ) -> Option<T> {
        self.look_up(column, self.text(column)?, named)
    }

    /// The values whose names stand in the cell, with spaces or commas between them. It may be empty.
    pub fn some_of<N: AsRef<str>, T>(
        &self,
        column: &str,
        named: impl IntoIterator<Item = (N, T)> + Clone,
    ) -> Option<Vec<T>> {
        let text = if self.is_blank(column) { "" } else { self.passage(column)? };
        let words = text.split(|c: char| c.is_whitespace() || c == ',').filter(|word| !word.is_empty());
        let found: Vec<_> = words.map(|word| self.look_up(column, word, named.clone())).collect();
        found.into_iter().collect()
    }

    fn look_up<N: AsRef<str>, T>(
        &self,
        column: &str,
        text: &str,
        named: impl IntoIterator<Item = (N, T)>,
    ) -> Option<T> {
        let mut names = Vec::new();
        for (name, value) in named {
            if same_word(name.as_ref(), text) {
                return Some(value);
            }
            names.push(name);
        }
        self.fault(column, format!("{:?} is unknown: {}", excerpt(text), suggest(text, names)))
    }

    /// Notes a fault if the cell is filled. A value without effect is more likely a mistake than a note.
    pub fn unused(&self, column: &str) -> Option<()> {
        if self.is_blank(column) {
            Some(())
        } else {
            self.fault(column, "this row makes no use of it; leave it empty")
        }
    }

    /// Whether the cell holds this name, by the rules of [`Row::one_of`].
    pub fn says(&self, column: &str, name: &str) -> bool {
        same_word(self.cell(column), name)
    }

    /// The optional `source` column. A row that does not say is a designer's own.
    pub fn source(&self) -> Option<Source> {
        if self.is_blank("source") {
            return Some(Source::Ours);
        }
        self.one_of(
            "source",
            [("printed", Source::Printed), ("deduced", Source::Deduced), ("ours", Source::Ours)],
        )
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
    fn every_fault_is_reported_with_its_place() {
        let faults = speeds("name,top_speed\n\nSloop,1.000\nBarge\n").unwrap_err();
        assert_eq!(
            faults,
            "ships, row 3, column top_speed: \"1.000\" is not a whole number from 1 to 9\n\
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
        let rows = reader.table("ships", &["cargo"]);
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
        assert_eq!(reader.finish().unwrap_err().to_string(), "ships: the pack lacks this table (ships.csv)");
    }

    #[test]
    fn a_header_has_each_column_once() {
        assert_eq!(speeds("name,pace\n").unwrap_err(), "ships, row 1: the header lacks the column top_speed");
        assert!(speeds("name,top_speed,name\n").unwrap_err().ends_with("the column name twice"));
    }
}
