//! All the SQL, written once for SQLite and PostgreSQL.
//!
//! The database is the referee: its unique indexes, not the program's locks, are what rule out a
//! second open game, a move counted twice or a daily posted twice. Whatever a user can name by
//! id is fetched together with their server's id.

mod archive;
mod batch;
mod copy;
mod dailies;
mod decks;
mod drafts;
mod file;
mod finishes;
mod games;
mod homework;
mod ids;
mod members;
mod memories;
mod moves;
mod names;
mod packed;
mod reminders;
mod schedules;
mod servers;
mod sightings;

use std::time::Duration;

use include_dir::{Dir, include_dir};
use serde::Serialize;
use serde::de::DeserializeOwned;
use sqlx::any::{AnyPoolOptions, AnyRow};
use sqlx::migrate::{MigrateError, Migration, MigrationType, Migrator};
use sqlx::{AnyPool, Executor, Row, SqlSafeStr};

pub use dailies::{Daily, Edition, Hardest, Recap};
pub use decks::{Deck, DeckWords};
pub use drafts::Draft;
pub use file::{check_writable, lock, sqlite_path};
pub use finishes::Participation;
pub use games::{GameRecord, Posting, SavedGame};
pub use memories::{Remembered, Reviewed};
pub use moves::{Commit, Recorded};
pub use reminders::Reminder;
pub use schedules::{DailyConfig, Schedule};
pub use servers::{ChannelSettings, Settings};
pub use sightings::{Inquiry, Sighting, Witness};

use crate::config::{SetupError, Shards};
use ids::ids;

static MIGRATIONS: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/migrations");

const TABLES: [&str; 17] = [
    "installation",
    "servers",
    "hidden_members",
    "games",
    "moves",
    "insiders",
    "memories",
    "decks",
    "schedules",
    "finishes",
    "drafts",
    "sightings",
    "forgotten_players",
    "names",
    "players",
    "dailies",
    "reminders",
];

pub type Result<T> = std::result::Result<T, sqlx::Error>;

pub struct Store {
    /// SQLite takes one writer at a time, so they queue here rather than spin on its lock.
    writer: AnyPool,
    readers: AnyPool,
    is_sqlite: bool,
    batch: batch::Batch,
    shards: Shards,
}

/// The condition that a row's server is on one of this process's shards, with `$1` to `$3` bound
/// by [`Store::in_shards`]. Members' homes are on shard 0, where direct messages arrive.
macro_rules! our_shards {
    () => {
        "(CASE WHEN server_id < 0 THEN 0 ELSE server_id / 4194304 END) % $1 BETWEEN $2 AND $3"
    };
}
pub(crate) use our_shards;

type Query = sqlx::query::Query<'static, sqlx::Any, sqlx::any::AnyArguments>;

impl Store {
    /// Creates and migrates the database. One from a newer release is refused untouched.
    pub async fn open(url: &str, shards: Shards) -> std::result::Result<Self, SetupError> {
        let store = Self::connect(url, shards, "rwc").await?;
        if let Err(error) = store.check_version().await {
            store.close().await;
            return Err(error);
        }
        if store.is_sqlite {
            store
                .writer
                .execute("PRAGMA journal_mode = WAL")
                .await
                .map_err(setup_error)?;
        }
        migrator()
            .run(&store.writer)
            .await
            .map_err(|error: MigrateError| setup_error(error))?;
        Ok(store)
    }

    pub async fn check_version(&self) -> std::result::Result<(), SetupError> {
        let select = sqlx::query_scalar("SELECT MAX(version) FROM _sqlx_migrations");
        // A new database has no such table.
        let applied: Option<i64> = select.fetch_one(&self.writer).await.unwrap_or_default();
        if applied.is_some_and(|version| !migrator().version_exists(version)) {
            return Err(setup_error(
                "this database was written by a newer release of Crossglot; upgrade the program",
            ));
        }
        Ok(())
    }

    /// Tries a write, and takes it back.
    pub async fn check_writes(&self) -> Result<()> {
        let mut transaction = self.begin().await?;
        transaction
            .execute("CREATE TABLE trial_of_a_write (value BIGINT)")
            .await?;
        transaction.rollback().await
    }

    /// Connects without creating or migrating, for a copy.
    pub async fn open_existing(url: &str) -> std::result::Result<Self, SetupError> {
        Self::connect(url, Shards::ALL, "rw").await
    }

    async fn connect(
        url: &str,
        shards: Shards,
        mode: &str,
    ) -> std::result::Result<Self, SetupError> {
        sqlx::any::install_default_drivers();
        let options = |connections| {
            AnyPoolOptions::new()
                .max_connections(connections)
                .acquire_timeout(Duration::from_secs(10))
        };
        let Some(path) = sqlite_path(url) else {
            if !url.starts_with("postgres") {
                return Err(setup_error(
                    "expected sqlite://PATH or postgres://USER@HOST/DATABASE",
                ));
            }
            let pool = options(16).after_connect(|connection, _| {
                Box::pin(async {
                    connection
                        .execute("SET statement_timeout = '60s'")
                        .await
                        .map(drop)
                })
            });
            let pool = pool.connect(url).await.map_err(setup_error)?;
            return Ok(Self {
                writer: pool.clone(),
                readers: pool,
                is_sqlite: false,
                batch: batch::Batch::default(),
                shards,
            });
        };
        if mode == "rw" && !std::path::Path::new(path).exists() {
            return Err(setup_error(format!("there is no database at {path}")));
        }
        // As a path rather than a host, which could not hold a space or a drive's colon.
        let url = format!(
            "sqlite:{}?mode={mode}",
            path.replace('%', "%25").replace('#', "%23")
        );
        let durable = |connections| {
            let options = options(connections).test_before_acquire(false);
            options.after_connect(|connection, _| {
                Box::pin(async {
                    connection
                        .execute("PRAGMA synchronous = FULL; PRAGMA secure_delete = ON")
                        .await
                        .map(drop)
                })
            })
        };
        let in_file = |error| setup_error(format!("{path}: {error}"));
        let writer = durable(1).connect(&url).await.map_err(in_file)?;
        Ok(Self {
            writer,
            readers: durable(4).connect_lazy(&url).map_err(in_file)?,
            is_sqlite: true,
            batch: batch::Batch::default(),
            shards,
        })
    }

    pub async fn close(&self) {
        self.readers.close().await;
        self.writer.close().await;
    }

    /// A named value of this installation. The first one offered stays.
    pub async fn value_or(&self, name: &str, first: &str) -> Result<String> {
        sqlx::query(
            "INSERT INTO installation (name, value) VALUES ($1, $2) ON CONFLICT DO NOTHING",
        )
        .bind(name)
        .bind(first)
        .execute(&self.writer)
        .await?;
        sqlx::query_scalar("SELECT value FROM installation WHERE name = $1")
            .bind(name)
            .fetch_one(&self.writer)
            .await
    }

    pub async fn set_value(&self, name: &str, value: &str) -> Result<()> {
        sqlx::query(
            "INSERT INTO installation (name, value) VALUES ($1, $2)
             ON CONFLICT (name) DO UPDATE SET value = $2",
        )
        .bind(name)
        .bind(value)
        .execute(&self.writer)
        .await
        .map(drop)
    }

    /// Takes the write lock at once, since SQLite cannot wait for it after a transaction has read.
    async fn begin(&self) -> Result<sqlx::Transaction<'static, sqlx::Any>> {
        self.writer
            .begin_with(if self.is_sqlite {
                "BEGIN IMMEDIATE"
            } else {
                "BEGIN"
            })
            .await
    }

    fn in_shards(&self, sql: &'static str) -> Query {
        sqlx::query(sql)
            .bind(i64::from(self.shards.total))
            .bind(i64::from(self.shards.first))
            .bind(i64::from(self.shards.last))
    }
}

fn migrator() -> Migrator {
    let migration = |file: &'static include_dir::File<'static>| {
        let (version, name) = file.path().file_stem()?.to_str()?.split_once('_')?;
        // A checkout with Windows line ends must not change the checksum.
        let sql = sqlx::AssertSqlSafe(file.contents_utf8()?.replace('\r', "")).into_sql_str();
        Some(Migration::new(
            version.parse().ok()?,
            name.into(),
            MigrationType::Simple,
            sql,
            false,
        ))
    };
    Migrator::with_migrations(MIGRATIONS.files().filter_map(migration).collect())
}

/// The URL may hold a password, so the message names the variable instead.
fn setup_error(problem: impl std::fmt::Display) -> SetupError {
    SetupError::new("DATABASE_URL", problem)
}

fn to_json(value: &impl Serialize) -> Result<String> {
    serde_json::to_string(value).map_err(|error| sqlx::Error::Encode(error.into()))
}

fn from_json<T: DeserializeOwned>(row: &AnyRow, column: &str) -> Result<T> {
    let text: Option<String> = row.try_get(column)?;
    parse(text.as_deref().unwrap_or("null"))
}

fn parse<T: DeserializeOwned>(json: &str) -> Result<T> {
    serde_json::from_str(json).map_err(|error| sqlx::Error::Decode(error.into()))
}

/// For JSON of megabytes, which would hold up other servers' guesses.
async fn off_thread<T: Send + 'static>(
    work: impl FnOnce() -> Result<T> + Send + 'static,
) -> Result<T> {
    tokio::task::spawn_blocking(work)
        .await
        .map_err(|_| sqlx::Error::WorkerCrashed)?
}

#[cfg(test)]
mod tests;
