//! `backup` and `copy-database`.

use std::path::Path;

use super::process::{block_on, database_url};
use super::{Outcome, remark};
use crate::config::Shards;
use crate::store::Store;

pub fn back_up(file: &Path) -> Outcome {
    block_on(async {
        let store = Store::open_existing(&database_url()).await?;
        let outcome = store.back_up(file).await;
        store.close().await;
        Ok(outcome?)
    })
}

pub fn copy(target: &str) -> Outcome {
    block_on(async {
        // The first only shows that it exists; opening would create it.
        Store::open_existing(&database_url()).await?.close().await;
        let (from, to) = (
            Store::open(&database_url(), Shards::ALL).await?,
            Store::open(target, Shards::ALL).await?,
        );
        let copied = from.copy_to(&to).await;
        tokio::join!(from.close(), to.close());
        remark(format_args!("Copied {} rows.", copied?));
        Ok(())
    })
}
