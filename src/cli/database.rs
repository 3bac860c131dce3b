//! `backup` and `copy-database`.

use std::path::Path;

use super::process::{block_on, database_url};
use super::{Outcome, remark};
use crate::host;

pub fn back_up(file: &Path) -> Outcome {
    block_on(async { Ok(host::back_up(&database_url(), file).await?) })
}

pub fn copy(target: &str) -> Outcome {
    block_on(async {
        let rows = host::copy_database(&database_url(), target).await?;
        remark(format_args!("Copied {rows} rows."));
        Ok(())
    })
}
