//! Copies of the whole database: a backup, and the move to PostgreSQL.

use std::path::Path;

use sqlx::any::{AnyRow, AnyTypeInfoKind};
use sqlx::{AssertSqlSafe, Column, Row, ValueRef};

use super::{Result, Store, TABLES, setup_error};
use crate::config::SetupError;

impl Store {
    /// Writes a consistent snapshot while the bot runs.
    pub async fn back_up(&self, path: &Path) -> std::result::Result<(), SetupError> {
        if !self.is_sqlite {
            return Err(setup_error(
                "this command backs up SQLite; for PostgreSQL use pg_dump",
            ));
        }
        if path.exists() {
            return Err(SetupError::new(
                path.display(),
                "this file exists already; choose another name",
            ));
        }
        // Under another name until it is whole and on disk, so that a backup is never half of one.
        let partial = path.with_added_extension("partial");
        std::fs::write(&partial, []).map_err(SetupError::in_file(path))?;
        sqlx::query("VACUUM INTO $1")
            .bind(partial.to_string_lossy().as_ref())
            .execute(&self.writer)
            .await
            .map_err(SetupError::in_file(path))?;
        std::fs::File::options()
            .write(true)
            .open(&partial)
            .and_then(|file| file.sync_all())
            .and_then(|()| std::fs::rename(&partial, path))
            .map_err(SetupError::in_file(path))
    }

    /// Copies every row of this SQLite database into an empty one, in one transaction, and gives the count.
    pub async fn copy_to(&self, target: &Self) -> std::result::Result<usize, SetupError> {
        if !self.is_sqlite {
            return Err(setup_error("the database to copy from must be SQLite"));
        }
        let failed = |error| SetupError::new("copying", error);
        for table in TABLES {
            if sqlx::query(AssertSqlSafe(format!("SELECT 1 FROM {table} LIMIT 1")))
                .fetch_optional(&target.readers)
                .await
                .map_err(failed)?
                .is_some()
            {
                return Err(SetupError::new(
                    "copying",
                    "the target database is not empty",
                ));
            }
        }
        self.copy_rows(target).await.map_err(failed)
    }

    async fn copy_rows(&self, target: &Self) -> Result<usize> {
        let (mut from, mut to) = (self.readers.begin().await?, target.begin().await?);
        let mut copied = 0;
        for table in TABLES {
            let mut last = i64::MIN;
            loop {
                let page = AssertSqlSafe(format!(
                    "SELECT rowid AS position, * FROM {table} WHERE rowid > $1 ORDER BY rowid LIMIT 50"
                ));
                let rows = sqlx::query(page).bind(last).fetch_all(&mut *from).await?;
                let Some(end) = rows.last() else { break };
                last = end.try_get(0)?;
                for row in &rows {
                    insert(table, row)?.execute(&mut *to).await?;
                }
                copied += rows.len();
            }
        }
        to.commit().await?;
        Ok(copied)
    }
}

/// Nulls are left out, since they have no type to be bound as.
fn insert(table: &str, row: &AnyRow) -> Result<super::Query> {
    let filled: Vec<_> = row
        .columns()
        .iter()
        .skip(1)
        .filter(|column| {
            row.try_get_raw(column.ordinal())
                .is_ok_and(|value| !value.is_null())
        })
        .collect();
    let names: Vec<&str> = filled.iter().map(|column| column.name()).collect();
    let places: Vec<String> = (1..=filled.len())
        .map(|place| format!("${place}"))
        .collect();
    let query = sqlx::query(AssertSqlSafe(format!(
        "INSERT INTO {table} ({}) VALUES ({})",
        names.join(", "),
        places.join(", ")
    )));
    filled
        .iter()
        .map(|column| column.ordinal())
        .try_fold(query, |query, index| {
            Ok(match row.try_get_raw(index)?.type_info().kind() {
                AnyTypeInfoKind::Text => query.bind(row.try_get::<String, _>(index)?),
                AnyTypeInfoKind::Double | AnyTypeInfoKind::Real => {
                    query.bind(row.try_get::<f64, _>(index)?)
                }
                _ => query.bind(row.try_get::<i64, _>(index)?),
            })
        })
}
