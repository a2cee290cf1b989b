//! Journals in SQLite. All the SQL is here and in `migrations/`.

use std::path::Path;
use std::time::Duration;

use serde::Serialize;
use serde::de::DeserializeOwned;
use sqlx::SqlitePool;
use sqlx::migrate::MigrateError;
use sqlx::sqlite::{SqliteConnectOptions, SqliteJournalMode, SqlitePoolOptions, SqliteSynchronous};
use tablenaut_core::Pack;

use crate::error::Result;
use crate::journal::{Charter, Entry, Journal, now};
use crate::secrets::{TableId, sha256};
use crate::wire::ApiError;

/// How long a write waits for another program's lock.
const LOCK_PATIENCE: Duration = Duration::from_secs(2);
/// How long a table waits for its turn at the connection.
const QUEUE_PATIENCE: Duration = Duration::from_secs(10);

pub(crate) struct Store(SqlitePool);

impl Store {
    /// Opens or creates the file and brings it up to date. The error gives cause and remedy.
    pub(crate) async fn open(file: &Path) -> Result<Store, String> {
        let options = SqliteConnectOptions::new()
            .filename(file)
            .create_if_missing(true)
            .journal_mode(SqliteJournalMode::Wal)
            .synchronous(SqliteSynchronous::Full)
            .busy_timeout(LOCK_PATIENCE);
        // SQLite has one writer at a time, and a queue for one connection is fairer than its lock.
        let pool = SqlitePoolOptions::new()
            .max_connections(1)
            .acquire_timeout(QUEUE_PATIENCE)
            .test_before_acquire(false)
            .idle_timeout(None)
            .max_lifetime(None)
            .connect_with(options)
            .await
            .map_err(diagnose)?;
        sqlx::migrate!().run(&pool).await.map_err(|error| match error {
            MigrateError::Execute(cause) | MigrateError::ExecuteMigration(cause, _) => diagnose(cause),
            MigrateError::VersionMissing(_) => {
                "a newer Tablenaut wrote it; upgrade, or name another file with --db".into()
            }
            other => format!("{other}; name another file with --db"),
        })?;
        // SQLite opens a read-only file without complaint, which would leave the first move to find out.
        sqlx::query("DELETE FROM entries WHERE FALSE").execute(&pool).await.map_err(diagnose)?;
        Ok(Store(pool))
    }

    pub(crate) async fn create(&self, id: &TableId, charter: &Charter, pack: &Pack) -> Result<()> {
        let pack = encode(pack);
        let hash = sha256(&pack);
        let mut transaction = self.0.begin().await?;
        sqlx::query("INSERT INTO packs (hash, pack) VALUES ($1, $2) ON CONFLICT DO NOTHING")
            .bind(&hash)
            .bind(pack)
            .execute(&mut *transaction)
            .await?;
        sqlx::query("INSERT INTO tables (id, created_at, pack, charter) VALUES ($1, $2, $3, $4)")
            .bind(id.as_str())
            .bind(now().cast_signed())
            .bind(hash)
            .bind(encode(charter))
            .execute(&mut *transaction)
            .await?;
        Ok(transaction.commit().await?)
    }

    /// Stores all of the entries, or none.
    pub(crate) async fn append(&self, id: &TableId, entries: &[Entry]) -> Result<()> {
        let mut transaction = self.0.begin().await?;
        for entry in entries {
            sqlx::query("INSERT INTO entries (table_id, number, at, entry) VALUES ($1, $2, $3, $4)")
                .bind(id.as_str())
                .bind(i64::from(entry.number))
                .bind(entry.at.cast_signed())
                .bind(encode(&entry.change))
                .execute(&mut *transaction)
                .await?;
        }
        Ok(transaction.commit().await?)
    }

    pub(crate) async fn load(&self, id: &TableId) -> Result<Journal> {
        let (charter, pack): (String, String) = sqlx::query_as(
            "SELECT charter, packs.pack FROM tables JOIN packs ON hash = tables.pack WHERE id = $1",
        )
        .bind(id.as_str())
        .fetch_optional(&self.0)
        .await?
        .ok_or_else(ApiError::no_table)?;
        let rows: Vec<(u32, u64, String)> =
            sqlx::query_as("SELECT number, at, entry FROM entries WHERE table_id = $1 ORDER BY number")
                .bind(id.as_str())
                .fetch_all(&self.0)
                .await?;
        let entries = rows.into_iter().map(|(number, at, text)| {
            Ok(Entry { number, at, change: decode(&text, format_args!("table {id}, entry {number}"))? })
        });
        Ok(Journal {
            charter: decode(&charter, format_args!("table {id}, charter"))?,
            pack: decode(&pack, format_args!("table {id}, pack"))?,
            entries: entries.collect::<Result<_>>()?,
        })
    }

    pub(crate) async fn check(&self) -> Result<()> {
        sqlx::query("SELECT 1 FROM tables LIMIT 1").fetch_optional(&self.0).await?;
        Ok(())
    }

    /// Waits for the write in progress, and folds the write-ahead log into the file.
    pub(crate) async fn close(&self) {
        self.0.close().await;
    }
}

fn encode(value: &impl Serialize) -> String {
    serde_json::to_string(value).expect("a journal is plain JSON")
}

fn decode<T: DeserializeOwned>(text: &str, place: std::fmt::Arguments) -> Result<T> {
    serde_json::from_str(text).map_err(|cause| ApiError::damaged(format_args!("{place}: {cause}")))
}

fn diagnose(error: sqlx::Error) -> String {
    const BUSY: u8 = 5;
    const CORRUPT: u8 = 11;
    const FULL: u8 = 13;
    const NOT_A_DATABASE: u8 = 26;

    let Some(error) = error.as_database_error() else {
        return format!("{error}; name another file with --db");
    };
    // The low byte of an extended result code is the primary one.
    let remedy = match error.code().and_then(|code| code.parse::<u32>().ok()).map(|code| code as u8) {
        Some(BUSY) => "close the program that has it open",
        Some(CORRUPT | NOT_A_DATABASE) => "restore it from a backup",
        Some(FULL) => "free some disk space",
        _ => "check that it is a file, and that it and its folder exist and can be written",
    };
    format!("{}; {remedy}, or name another file with --db", error.message())
}
