//! CSV files, as spreadsheets really save them.

use std::fs;
use std::path::Path;

use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};

use crate::cell::tidy;
use crate::{Fault, Faults, Pack};

const MAX_FILE_BYTES: u64 = 1 << 20;
const DELIMITERS: [u8; 4] = *b",;\t|";

/// Reads each `NAME.csv` of a folder as the table `name`.
pub fn read_folder(folder: &Path) -> Result<Pack, Faults> {
    let unreadable =
        |error| Fault::of_table(folder.display(), format!("cannot read this as a folder: {error}"));
    let mut pack = Pack::default();
    for entry in fs::read_dir(folder).map_err(unreadable)? {
        let path = entry.map_err(unreadable)?.path();
        let file_name = path.file_name().unwrap_or_default().to_string_lossy().to_lowercase();
        // Lock files and resource forks lie beside a file that is open or was zipped on a Mac.
        let Some(name) = file_name.strip_suffix(".csv").filter(|name| !name.starts_with(['.', '~'])) else {
            continue;
        };
        let rows = read_file(&path).map_err(|cause| Fault::of_table(path.display(), cause))?;
        if pack.0.insert(name.to_owned(), rows).is_some() {
            return Err(
                Fault::of_table(path.display(), "another file has this name in other letter case").into()
            );
        }
    }
    Ok(pack)
}

/// A pack from `(table name, CSV text)` pairs, such as a game's built-in files.
pub fn from_csv(tables: &[(&str, &str)]) -> Pack {
    Pack(tables.iter().map(|&(name, text)| (name.to_owned(), parse(text))).collect())
}

fn read_file(path: &Path) -> Result<Vec<Vec<String>>, String> {
    if fs::metadata(path).map_err(|error| error.to_string())?.len() > MAX_FILE_BYTES {
        return Err("a table may be 1 MiB at most".into());
    }
    let bytes = fs::read(path).map_err(|error| error.to_string())?;
    if bytes.starts_with(b"PK\x03\x04") {
        return Err("this is a workbook or archive with a .csv name; save it as CSV".into());
    }
    parse_whole(&decode(&bytes))
}

/// A quote that is never closed would swallow the rows below it in silence. An added last row shows that.
fn parse_whole(text: &str) -> Result<Vec<Vec<String>>, String> {
    const LAST_ROW: &str = "\0";
    let mut rows = parse(&format!("{}\n{LAST_ROW}", text.trim_end()));
    match rows.pop() {
        Some(last) if last == [LAST_ROW] => Ok(rows),
        _ => Err(format!("row {} opens a quote that is never closed", rows.len() + 1)),
    }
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

fn parse(text: &str) -> Vec<Vec<String>> {
    let text = text.replace("\r\n", "\n").replace('\r', "\n");
    // Excel reads a first line of `sep=;` as the delimiter, and does not count it as a row.
    if let Some((first, rest)) = text.split_once('\n')
        && let [b's', b'e', b'p', b'=', delimiter] = first.trim_matches('"').as_bytes()
    {
        return split(rest, *delimiter);
    }
    // The right delimiter divides the most rows. On a tie the last one wins, so the comma goes last.
    let divided = |rows: &Vec<Vec<String>>| rows.iter().filter(|row| row.len() > 1).count();
    DELIMITERS.iter().rev().map(|&delimiter| split(&text, delimiter)).max_by_key(divided).unwrap_or_default()
}

fn split(text: &str, delimiter: u8) -> Vec<Vec<String>> {
    // The csv crate skips empty lines, which would throw the row numbers off.
    let padded: String =
        text.lines().flat_map(|line| [if line.is_empty() { " " } else { line }, "\n"]).collect();
    let mut reader = csv::ReaderBuilder::new()
        .has_headers(false)
        .flexible(true)
        .delimiter(delimiter)
        .from_reader(padded.as_bytes());
    let cell = |bytes| tidy(&String::from_utf8_lossy(bytes));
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
            assert_eq!(parse(text), clean(), "{text:?}");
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
        assert_eq!(parse("a,b\n\nc,d\n")[2], ["c", "d"]);
    }

    #[test]
    fn a_quote_that_is_never_closed_is_refused() {
        let unclosed = parse_whole("name,note\nSloop,\"fast\nBarge,slow\n");
        assert_eq!(unclosed.unwrap_err(), "row 2 opens a quote that is never closed");
        assert_eq!(parse_whole("name,note\nSloop,\"very\nfast\"").unwrap()[1], ["Sloop", "very fast"]);
    }

    #[test]
    fn a_folder_gives_its_csv_files_only() {
        let folder = tempfile::tempdir().unwrap();
        for name in ["Cards.CSV", "._cards.csv", "notes.txt"] {
            fs::write(folder.path().join(name), "name,copies\n\"Café, bar\",3\n").unwrap();
        }
        assert_eq!(
            read_folder(folder.path()).unwrap().0.into_iter().collect::<Vec<_>>(),
            [("cards".into(), clean())]
        );
        assert!(
            read_folder(&folder.path().join("gone")).unwrap_err().to_string().contains("gone: cannot read")
        );
    }
}
