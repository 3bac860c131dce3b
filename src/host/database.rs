//! What an operator does with the database as a whole.

use std::path::Path;

use crate::config::{SetupError, Shards};
use crate::store::Store;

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
