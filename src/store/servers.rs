//! Servers: their settings, and deleting what they leave behind.

use std::collections::BTreeMap;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::{Result, Store, TABLES, from_json, ids, our_shards, to_json};
use crate::game::{DAY, Time};
use crate::id::{ChannelId, RoleId, ServerId};
use crate::text::Strictness;

/// How long a server's data is kept after the bot is removed, in case that was a slip.
const GRACE: Time = 30 * DAY;

#[derive(Clone, Debug, Default, Deserialize, PartialEq, Serialize)]
#[serde(default)]
pub struct Settings {
    pub language: Option<String>,
    pub clues: Option<String>,
    /// The bot's own language, for everyone. Without it, each member's.
    pub interface: Option<String>,
    pub strictness: Strictness,
    pub cool_down: Time,
    pub threads: bool,
    /// Only moderators, and members with `starter_role`, may start shared games.
    pub restricted: bool,
    pub starter_role: Option<RoleId>,
    pub blocked: Vec<String>,
    pub timezone: Option<String>,
    pub channels: BTreeMap<ChannelId, ChannelSettings>,
}

/// What one channel and its threads have in place of the server's settings.
#[derive(Clone, Debug, Default, Deserialize, PartialEq, Serialize)]
#[serde(default)]
pub struct ChannelSettings {
    pub language: Option<String>,
    pub clues: Option<String>,
    pub strictness: Option<Strictness>,
    pub cool_down: Option<Time>,
}

impl Settings {
    /// The settings that hold in a channel.
    pub fn in_channel(self: &Arc<Self>, channel: ChannelId) -> Arc<Self> {
        let Some(own) = self.channels.get(&channel).cloned() else {
            return self.clone();
        };
        let server = Self::clone(self);
        Arc::new(Self {
            language: own.language.or(server.language),
            clues: own.clues.or(server.clues),
            strictness: own.strictness.unwrap_or(server.strictness),
            cool_down: own.cool_down.unwrap_or(server.cool_down),
            ..server
        })
    }
}

impl Store {
    pub async fn settings(&self, server: ServerId) -> Result<Settings> {
        let row = sqlx::query("SELECT settings FROM servers WHERE server_id = $1")
            .bind(server)
            .fetch_optional(&self.readers)
            .await?;
        row.map_or_else(
            || Ok(Settings::default()),
            |row| from_json(&row, "settings"),
        )
    }

    pub async fn save_settings(&self, server: ServerId, settings: &Settings) -> Result<()> {
        let upsert = sqlx::query(
            "INSERT INTO servers (server_id, settings) VALUES ($1, $2) ON CONFLICT (server_id) DO UPDATE SET settings = $2",
        );
        upsert
            .bind(server)
            .bind(to_json(settings)?)
            .execute(&self.writer)
            .await
            .map(drop)
    }

    pub async fn note_joined(&self, server: ServerId) -> Result<()> {
        // Each connection announces every server, and nearly all are known.
        let select =
            sqlx::query("SELECT 1 FROM servers WHERE server_id = $1 AND removed_at IS NULL");
        if select
            .bind(server)
            .fetch_optional(&self.readers)
            .await?
            .is_some()
        {
            return Ok(());
        }
        let sql = "INSERT INTO servers (server_id) VALUES ($1)
                   ON CONFLICT (server_id) DO UPDATE SET removed_at = NULL WHERE servers.removed_at IS NOT NULL";
        sqlx::query(sql)
            .bind(server)
            .execute(&self.writer)
            .await
            .map(drop)
    }

    pub async fn note_removed(&self, server: ServerId, now: Time) -> Result<()> {
        sqlx::query(
            "UPDATE servers SET removed_at = $2 WHERE server_id = $1 AND removed_at IS NULL",
        )
        .bind(server)
        .bind(now)
        .execute(&self.writer)
        .await
        .map(drop)
    }

    pub async fn present_servers(&self) -> Result<Vec<ServerId>> {
        ids(&self
            .in_shards(concat!(
                "SELECT server_id FROM servers WHERE removed_at IS NULL AND ",
                our_shards!()
            ))
            .fetch_all(&self.readers)
            .await?)
    }

    /// Deletes old drafts, and every row of the servers that removed the bot long enough ago.
    pub async fn purge(&self, now: Time) -> Result<Vec<ServerId>> {
        sqlx::query("DELETE FROM drafts WHERE made_at < $1")
            .bind(now - DAY)
            .execute(&self.writer)
            .await?;
        let select = self.in_shards(concat!(
            "SELECT server_id FROM servers WHERE removed_at <= $4 AND ",
            our_shards!()
        ));
        let servers = ids(&select.bind(now - GRACE).fetch_all(&self.readers).await?)?;
        for &server in &servers {
            for sql in purging(self.is_sqlite) {
                let delete = || sqlx::query(sqlx::AssertSqlSafe(sql.clone())).bind(server);
                while delete().execute(&self.writer).await?.rows_affected() > 0 {}
            }
        }
        Ok(servers)
    }
}

/// The server's own row comes last, so that a purge that is cut short is taken up again.
pub(super) fn tables_by_server() -> impl Iterator<Item = &'static str> {
    let is_other = |table: &&str| !matches!(*table, "installation" | "servers");
    TABLES.into_iter().filter(is_other).chain(["servers"])
}

/// SQLite has one writer, so there it deletes a few rows at a time and lets guesses in between.
pub(super) fn purging(is_sqlite: bool) -> impl Iterator<Item = String> {
    tables_by_server().map(move |table| {
        let rows = format!("FROM {table} WHERE server_id = $1");
        if is_sqlite {
            format!("DELETE FROM {table} WHERE rowid IN (SELECT rowid {rows} LIMIT 100)")
        } else {
            format!("DELETE {rows}")
        }
    })
}
