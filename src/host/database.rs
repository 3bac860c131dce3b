//! What an operator does with the database as a whole.

use std::fs::File;
use std::path::Path;

use crate::config::{SetupError, Shards};
use crate::store::{self, Store};

/// Takes a SQLite file for this process, for as long as the handle is kept.
pub(super) fn claim(url: &str) -> Result<Option<File>, SetupError> {
    let Some(path) = store::sqlite_path(url).map(Path::new) else {
        return Ok(None);
    };
    store::check_writable(path)?;
    store::lock(path).map(Some)
}

/// Whether the bot could use this database. It changes nothing, and works beside a running bot.
pub async fn check_database(url: &str) -> Result<String, SetupError> {
    if let Some(path) = store::sqlite_path(url).map(Path::new) {
        store::check_writable(path)?;
        if !path.exists() {
            return Ok(format!("{} will be created", path.display()));
        }
    }
    let store = Store::open_existing(url).await?;
    let version = store.check_version().await;
    let writes = store.check_writes().await;
    store.close().await;
    version?;
    writes.map_err(|error| {
        SetupError::new(
            "DATABASE_URL",
            format!("{error}; the bot must be able to write and to create tables"),
        )
    })?;
    Ok("it opens, and can be written".into())
}

pub async fn back_up(url: &str, file: &Path) -> Result<(), SetupError> {
    let store = Store::open_existing(url).await?;
    let outcome = store.back_up(file).await;
    store.close().await;
    outcome
}

/// Gives the number of rows.
pub async fn copy_database(from_url: &str, to_url: &str) -> Result<usize, SetupError> {
    // This only shows that it exists, since opening would create it.
    Store::open_existing(from_url).await?.close().await;
    let from = Store::open(from_url, Shards::ALL).await?;
    let to = Store::open(to_url, Shards::ALL).await?;
    let copied = from.copy_to(&to).await;
    tokio::join!(from.close(), to.close());
    copied
}
