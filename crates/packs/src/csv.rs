//! CSV files, as spreadsheets really save them.

use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};

use crate::Pack;
use crate::cell::{disarm, rearm, tidy};

const DELIMITERS: [u8; 4] = *b",;\t|";

/// A pack from `(table name, CSV text)` pairs that have commas for delimiters, such as a game's built-in files.
pub fn from_csv(tables: &[(&str, &str)]) -> Pack {
    Pack(tables.iter().map(|&(name, text)| (name.to_owned(), split(text, b','))).collect())
}

/// UTF-8 with a byte order mark, without which Excel garbles accents. No cell runs as a formula.
pub fn to_csv(rows: &[Vec<String>]) -> Vec<u8> {
    let mut writer = ::csv::WriterBuilder::new().flexible(true).from_writer(Vec::from("\u{feff}"));
    for row in rows {
        writer.write_record(row.iter().map(|cell| disarm(cell))).expect("memory can be written");
    }
    writer.into_inner().expect("memory can be written")
}

pub(crate) fn read(bytes: &[u8]) -> Result<Vec<Vec<String>>, String> {
    parse(&decode(bytes))
}

/// Text from UTF-8 or UTF-16, with or without a byte order mark, or else from Windows-1252.
pub fn decode(bytes: &[u8]) -> String {
    let encoding: &Encoding = match bytes {
        [0, 1..=127, ..] => UTF_16BE,
        [1..=127, 0, ..] => UTF_16LE,
        _ if str::from_utf8(bytes).is_ok() => UTF_8,
        _ => WINDOWS_1252,
    };
    // A byte order mark overrules the guess.
    encoding.decode(bytes).0.into_owned()
}

fn parse(text: &str) -> Result<Vec<Vec<String>>, String> {
    let text = text.replace("\r\n", "\n").replace('\r', "\n");
    // Excel reads a first line of `sep=;` as the delimiter, and does not count it as a row.
    if let Some((first, rest)) = text.split_once('\n')
        && let [b's', b'e', b'p', b'=', delimiter] = first.trim_matches('"').as_bytes()
    {
        return check_quotes(rest, *delimiter).map(|()| split(rest, *delimiter));
    }
    // The right delimiter divides the most rows. On a tie the last one wins, so the comma goes last.
    let divided = |&delimiter: &u8| split(&text, delimiter).iter().filter(|row| row.len() > 1).count();
    let delimiter = DELIMITERS.into_iter().rev().max_by_key(divided).unwrap_or(b',');
    check_quotes(&text, delimiter).map(|()| split(&text, delimiter))
}

/// The csv crate refuses nothing, so a stray quote would swallow the rows below it in silence.
fn check_quotes(text: &str, delimiter: u8) -> Result<(), String> {
    #[derive(PartialEq)]
    enum Cell {
        New,
        Plain,
        Quoted,
        Closed,
    }
    let (mut cell, mut row) = (Cell::New, 1);
    for byte in text.bytes() {
        row += usize::from(byte == b'\n' && cell != Cell::Quoted);
        cell = match (cell, byte) {
            (Cell::Quoted, b'"') => Cell::Closed,
            (Cell::Quoted, _) | (Cell::New | Cell::Closed, b'"') => Cell::Quoted,
            _ if byte == delimiter || byte == b'\n' => Cell::New,
            (Cell::Closed, b' ' | b'\t') => Cell::Closed,
            (Cell::Closed, _) => {
                return Err(format!(
                    "row {row} opens a quote that is not closed where its cell ends; within quotes, write a quote twice"
                ));
            }
            _ => Cell::Plain,
        };
    }
    if cell == Cell::Quoted { Err(format!("row {row} opens a quote that is never closed")) } else { Ok(()) }
}

fn split(text: &str, delimiter: u8) -> Vec<Vec<String>> {
    // The csv crate skips empty lines, which would throw the row numbers off.
    let padded: String =
        text.lines().flat_map(|line| [if line.is_empty() { " " } else { line }, "\n"]).collect();
    let mut reader = ::csv::ReaderBuilder::new()
        .has_headers(false)
        .flexible(true)
        .delimiter(delimiter)
        .from_reader(padded.as_bytes());
    let cell = |bytes| tidy(rearm(&String::from_utf8_lossy(bytes)));
    // Reading bytes from memory, with rows of any length, cannot fail.
    let rows: Vec<_> = reader.byte_records().map_while(Result::ok).collect();
    rows.iter().map(|row| row.iter().map(cell).collect()).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn clean() -> Vec<Vec<String>> {
        [["name", "copies"], ["Café, bar", "3"]].map(|row| row.map(String::from).to_vec()).to_vec()
    }

    #[test]
    fn delimiters_and_line_ends_make_no_difference() {
        for text in [
            "name,copies\n\"Café, bar\",3\n",
            "name;copies\r\nCafé, bar;3",
            "name\tcopies\rCafé, bar\t3\r",
            "sep=;\nname ; copies\n Café, bar ;3\n",
        ] {
            assert_eq!(parse(text), Ok(clean()), "{text:?}");
        }
    }

    #[test]
    fn encodings_make_no_difference() {
        let utf16 = |text: &str| text.encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<_>>();
        for bytes in [b"Caf\xe9".to_vec(), "\u{feff}Café".into(), utf16("\u{feff}Café"), utf16("Café")] {
            assert_eq!(decode(&bytes), "Café");
        }
    }

    #[test]
    fn empty_lines_keep_their_row() {
        assert_eq!(parse("a,b\n\nc,d\n").unwrap()[2], ["c", "d"]);
    }

    #[test]
    fn a_quote_that_is_never_closed_is_refused() {
        let unclosed = parse("name,note\nSloop,\"fast\nBarge,slow\n");
        assert_eq!(unclosed.unwrap_err(), "row 2 opens a quote that is never closed");
        assert_eq!(parse("name,note\nSloop,\"very\nfast\"").unwrap()[1], ["Sloop", "very fast"]);
    }

    #[test]
    fn a_later_quote_does_not_pass_for_the_closing_one() {
        for text in ["name,note\nSloop,\"fast\nBarge,\"slow\"\n", "name,note\n\"Big\" Sloop,fast\n"] {
            assert!(parse(text).unwrap_err().starts_with("row 2 opens a quote that is not closed"), "{text}");
        }
        assert_eq!(
            parse("name,note\n\"\"\"Big\"\" Sloop\" ,6\" gun").unwrap()[1],
            ["\"Big\" Sloop", "6\" gun"]
        );
    }

    #[test]
    fn a_written_cell_never_starts_a_formula_and_reads_back_as_it_was() {
        let cells = ["=1+1", "+SUM(A1)", "-2+3", "@here", "'=quoted", "-4", "'tis", "a \"b\", c; d"];
        let rows = vec![cells.map(String::from).to_vec()];
        let written = to_csv(&rows);
        assert!(decode(&written).starts_with("'=1+1,'+SUM(A1),'-2+3,'@here,''=quoted,-4,'tis,"));
        assert_eq!(read(&written), Ok(rows));
    }
}
