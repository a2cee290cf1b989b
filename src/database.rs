//! The database that `--db` means.

use std::path::PathBuf;

use anyhow::{Context, anyhow, bail};
use directories::ProjectDirs;
use tablenaut_server::Database;

/// What `--db` names, or the default file.
pub(crate) fn database(given: Option<PathBuf>) -> anyhow::Result<Database> {
    let Some(given) = given else { return default_file().map(Database::Sqlite) };
    let text = given.to_str().unwrap_or_default();
    match text.split_once("://") {
        None => Ok(Database::Sqlite(given)),
        Some(("sqlite", file)) if !file.is_empty() && !file.contains('?') => {
            Ok(Database::Sqlite(file.into()))
        }
        Some(("postgres" | "postgresql", _)) => Ok(Database::Postgres(text.into())),
        // The rest of a URL may hold a password.
        Some((scheme, _)) => {
            bail!(
                "cannot use this {scheme}:// URL; give --db the path of an SQLite file, or a postgres:// URL"
            )
        }
    }
}

fn default_file() -> anyhow::Result<PathBuf> {
    let folders = ProjectDirs::from("", "", "tablenaut")
        .context("you have no home directory to keep tables in; name a file with --db")?;
    let folder = folders.data_dir();
    std::fs::create_dir_all(folder).map_err(|cause| {
        anyhow!("cannot create {} for the database: {cause}; name a file with --db", folder.display())
    })?;
    Ok(folder.join("tables.db"))
}
