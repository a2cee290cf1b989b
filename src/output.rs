//! Writing to stdout.

use std::io::{self, ErrorKind, Write};

use anyhow::{Context, Result};

/// Prints a text and ends its last line. A reader that leaves early, as `head` does, is no error.
pub(crate) fn print(text: &str) -> Result<()> {
    match writeln!(io::stdout(), "{}", text.trim_end()) {
        Err(error) if error.kind() == ErrorKind::BrokenPipe => Ok(()),
        written => written.context("cannot write to stdout"),
    }
}

pub(crate) fn print_json(value: &serde_json::Value) -> Result<()> {
    print(&value.to_string())
}

/// Lines up rows of cells. The first `left` columns are text, and the rest are figures.
pub(crate) fn table<const N: usize>(left: usize, rows: &[[String; N]]) -> String {
    let widths: [usize; N] =
        std::array::from_fn(|column| rows.iter().map(|row| row[column].chars().count()).max().unwrap_or(0));
    let line = |row: &[String; N]| {
        let pad = |column: usize| match (&row[column], widths[column]) {
            (cell, width) if column < left => format!("  {cell:<width$}"),
            (cell, width) => format!("  {cell:>width$}"),
        };
        (0..N).map(pad).collect::<String>().trim_end().to_owned()
    };
    rows.iter().map(line).collect::<Vec<_>>().join("\n")
}
