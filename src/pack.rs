//! `tablenaut pack`

use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, anyhow, ensure};
use serde_json::json;
use tablenaut_catalog::{Checked, Limit, check, default_pack};
use tablenaut_core::Pack;
use tablenaut_core::words::{count, list};
use tablenaut_packs::{Faults, Form};
use tablenaut_print::Paper;

use crate::output::{check_replaceable, print, print_json, save};

const EXAMPLES: &str = "\
Examples:
  tablenaut pack export colonizers cards.xlsx     One workbook
  tablenaut pack export colonizers cards          A folder of CSV files
  tablenaut pack check cards.xlsx
  tablenaut pack print cards.xlsx -o cards.pdf --paper letter";

/// Export, check and print a game's cards
#[derive(clap::Subcommand)]
#[command(after_help = EXAMPLES)]
pub(crate) enum Command {
    /// Write a game's pack as a workbook or a folder of CSV files
    Export {
        /// A game's id, as `tablenaut games` lists them
        game: String,
        /// A name that ends in .xlsx gives a workbook, and any other a folder
        path: PathBuf,
        /// Write this pack in its normal form, in place of the built-in one
        #[arg(long, value_name = "PATH")]
        pack: Option<PathBuf>,
        /// Replace files that are there
        #[arg(long)]
        force: bool,
    },
    /// Report every fault of a pack
    Check {
        /// A workbook, or a folder of CSV files
        path: PathBuf,
        /// Print its content in normal form, or else its faults
        #[arg(long)]
        json: bool,
    },
    /// Make a print-and-play PDF
    Print {
        /// A workbook, or a folder of CSV files
        path: PathBuf,
        #[arg(short, long, value_name = "FILE.pdf")]
        output: PathBuf,
        /// a4 or letter
        #[arg(long, value_name = "SIZE", default_value = "a4")]
        paper: Paper,
    },
}

pub(crate) fn read(path: &Path) -> Result<(Pack, Form)> {
    tablenaut_packs::read(path).context("the pack cannot be read")
}

pub(crate) fn write(pack: &Pack, path: &Path, replace: bool) -> Result<()> {
    tablenaut_packs::write(pack, path, replace).map_err(|cause| match cause.kind() {
        ErrorKind::AlreadyExists if !replace => anyhow!("{cause}: name another place, or add --force"),
        _ => anyhow!("cannot write {}: {cause}", path.display()),
    })
}

fn read_and_check(path: &Path) -> Result<Checked, Faults> {
    let (pack, form) = tablenaut_packs::read(path)?;
    check(&pack).map_err(|faults| form.locate(faults))
}

fn refusal(path: &Path, faults: &Faults) -> anyhow::Error {
    anyhow!("{} has {}:\n{faults}", path.display(), count(faults.0.len(), "fault"))
}

fn checked(path: &Path) -> Result<Checked> {
    read_and_check(path).map_err(|faults| refusal(path, &faults))
}

fn warn(text: &str) {
    // A closed stderr loses only the warning.
    let _ = writeln!(io::stderr(), "warning: {text}");
}

pub(crate) fn run(command: Command) -> Result<()> {
    match command {
        Command::Export { game, path, pack, force } => {
            let (own, given) = (default_pack(&game)?, pack.as_deref().map(checked).transpose()?);
            if let Some(Checked { game: its, .. }) = &given {
                ensure!(its.id == game, "that is a pack for {}, not for {game}", its.id);
            }
            let pack = given.map_or(own, |given| given.pack);
            write(&pack, &path, force)?;
            print(&format!("Wrote {} to {}.", count(pack.0.len(), "table"), path.display()))
        }
        Command::Check { path, json } => report_on(&path, json),
        Command::Print { path, output, paper } => {
            check_replaceable(&output, "a PDF", "%PDF")?;
            let printed = tablenaut_print::print(&checked(&path)?, paper)?;
            save(&output, printed.pdf)?;
            if !printed.missing.is_empty() {
                warn(&format!("no font on this computer has {}, so those print as boxes", printed.missing));
            }
            print(&format!(
                "Wrote {} with {} to {}.",
                count(printed.pages, "page"),
                count(printed.cards, "card"),
                output.display()
            ))
        }
    }
}

fn report_on(path: &Path, as_json: bool) -> Result<()> {
    let Checked { game, pack, limits } = read_and_check(path).or_else(|faults| {
        if as_json {
            print_json(&json!({ "faults": faults.0 }))?;
        }
        Err(refusal(path, &faults))
    })?;
    for Limit { tables, faults } in limits {
        warn(&format!("it cannot be played with {}:\n{}", list(tables, "or"), Faults(faults)));
    }
    if as_json {
        return print_json(&json!({ "game": game.id, "tables": pack }));
    }
    let rows = count(pack.0.values().map(|rows| rows.len() - 1).sum(), "row");
    print(&format!(
        "{} is a sound pack for {}: {rows} in {}.",
        path.display(),
        game.name,
        count(pack.0.len(), "table")
    ))
}
