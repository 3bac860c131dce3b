//! The daily that a schedule makes for a date.
//!
//! Sending and committing cannot be one step. So a daily is first claimed, with its puzzle, and
//! then leased to one process at a time until its message is recorded.

use std::sync::Arc;

use serde::{Deserialize, Serialize};
use sqlx::any::AnyRow;
use sqlx::{AnyConnection, Row};

use super::{DailyConfig, Result, Store, from_json, our_shards, to_json};
use crate::game::Time;
use crate::game::schedule::Day;
use crate::id::{ChannelId, DailyId, DeckId, MemberId, MessageId, ServerId};
use crate::puzzle::Puzzle;

/// A daily that was claimed further than this in the future came from a wrong clock, and is ignored until its time.
const CLOCK_SLACK: Time = 60 * 60;

#[derive(Clone, Debug)]
pub struct Daily {
    pub id: DailyId,
    pub server: ServerId,
    pub channel: ChannelId,
    pub day: Day,
    pub config: DailyConfig,
    pub edition: Edition,
    pub deck: Option<DeckId>,
    pub supplier: Option<MemberId>,
    /// Who set it, if it is homework.
    pub setter: Option<MemberId>,
    pub puzzle: Option<Arc<Puzzle>>,
    pub claimed_at: Time,
    pub closes_at: Time,
    pub attempts: i64,
    pub message: Option<MessageId>,
    pub failure: Option<String>,
}

impl Daily {
    pub fn is_homework(&self) -> bool {
        self.setter.is_some()
    }
}

/// What a daily's post says beside its puzzle.
#[derive(Clone, Debug, Default, Deserialize, Serialize)]
#[serde(default)]
pub struct Edition {
    /// The rest are reviews.
    pub new_words: Option<usize>,
    pub has_just_run_out: bool,
    pub recap: Option<Recap>,
}

/// How the daily before went. Its players are looked up, so that they can hide or be forgotten.
#[derive(Clone, Debug, Deserialize, Serialize)]
pub struct Recap {
    pub daily: DailyId,
    pub hardest: Option<Hardest>,
    /// How many dailies in a row somebody in the channel has played.
    pub streak: usize,
}

#[derive(Clone, Debug, Deserialize, Serialize)]
pub struct Hardest {
    pub spelling: String,
    pub clue: String,
}

pub(super) fn daily(row: &AnyRow) -> Result<Daily> {
    Ok(Daily {
        id: row.try_get("id")?,
        server: row.try_get("server_id")?,
        channel: row.try_get("channel_id")?,
        day: row.try_get("day")?,
        config: from_json(row, "plan")?,
        edition: from_json(row, "edition")?,
        deck: row.try_get("deck_id")?,
        supplier: row.try_get("supplier_id")?,
        setter: row.try_get("setter_id")?,
        puzzle: from_json::<Option<Puzzle>>(row, "puzzle")?.map(Arc::new),
        claimed_at: row.try_get("claimed_at")?,
        closes_at: row.try_get("closes_at")?,
        attempts: row.try_get("attempts")?,
        message: row.try_get("message_id")?,
        failure: row.try_get("failure")?,
    })
}

/// A date that is claimed already stays as it is.
pub(super) async fn claim(connection: &mut AnyConnection, daily: &Daily) -> Result<()> {
    let sql = "INSERT INTO dailies (id, server_id, channel_id, day, plan, deck_id, supplier_id, puzzle, claimed_at,
                   closes_at, lease_until, failure, setter_id, awaits_closing, edition)
               VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11, $12, $13, $14, $15) ON CONFLICT DO NOTHING";
    let puzzle = daily.puzzle.as_deref().map(to_json).transpose()?;
    let lease = puzzle.as_ref().map(|_| daily.claimed_at);
    sqlx::query(sql)
        .bind(daily.id)
        .bind(daily.server)
        .bind(daily.channel)
        .bind(daily.day)
        .bind(to_json(&daily.config)?)
        .bind(daily.deck)
        .bind(daily.supplier)
        .bind(puzzle)
        .bind(daily.claimed_at)
        .bind(daily.closes_at)
        .bind(lease)
        .bind(daily.failure.as_deref())
        .bind(daily.setter)
        .bind(i64::from(daily.is_homework()))
        .bind(to_json(&daily.edition)?)
        .execute(connection)
        .await
        .map(drop)
}

impl Store {
    /// Takes one of the channel's unposted dailies for a while, unless another process has it.
    pub async fn lease_daily(
        &self,
        channel: ChannelId,
        now: Time,
        until: Time,
    ) -> Result<Option<Daily>> {
        let sql = "UPDATE dailies SET lease_until = $3, attempts = attempts + 1
                   WHERE lease_until <= $2 AND id = (
                       SELECT MIN(id) FROM dailies WHERE channel_id = $1 AND lease_until <= $2 AND closes_at > $2
                   ) RETURNING *";
        let rows = sqlx::query(sql)
            .bind(channel)
            .bind(now)
            .bind(until)
            .fetch_all(&self.writer)
            .await?;
        rows.last().map(daily).transpose()
    }

    /// Records how a try at posting went. Without `retry_at`, it was the last.
    pub async fn release_daily(&self, daily: &Daily, retry_at: Option<Time>) -> Result<()> {
        let update = sqlx::query(
            "UPDATE dailies SET message_id = $2, failure = $3, lease_until = $4 WHERE id = $1",
        );
        update
            .bind(daily.id)
            .bind(daily.message)
            .bind(daily.failure.as_deref())
            .bind(retry_at)
            .execute(&self.writer)
            .await
            .map(drop)
    }

    pub async fn daily(&self, server: ServerId, id: DailyId) -> Result<Option<Daily>> {
        let select = sqlx::query("SELECT * FROM dailies WHERE id = $1 AND server_id = $2")
            .bind(id)
            .bind(server);
        select
            .fetch_optional(&self.readers)
            .await?
            .as_ref()
            .map(daily)
            .transpose()
    }

    pub async fn latest_daily(
        &self,
        server: ServerId,
        channel: ChannelId,
        now: Time,
    ) -> Result<Option<Daily>> {
        let sql =
            "SELECT * FROM dailies WHERE channel_id = $1 AND setter_id IS NULL AND server_id = $2 AND claimed_at <= $3
                   ORDER BY day DESC LIMIT 1";
        let select = sqlx::query(sql)
            .bind(channel)
            .bind(server)
            .bind(now + CLOCK_SLACK);
        select
            .fetch_optional(&self.readers)
            .await?
            .as_ref()
            .map(daily)
            .transpose()
    }

    pub async fn open_dailies(&self, server: ServerId, now: Time) -> Result<Vec<Daily>> {
        let sql =
            "SELECT * FROM dailies WHERE server_id = $1 AND closes_at > $2 AND claimed_at <= $3";
        let rows = sqlx::query(sql)
            .bind(server)
            .bind(now)
            .bind(now + CLOCK_SLACK)
            .fetch_all(&self.readers)
            .await?;
        rows.iter().map(daily).collect()
    }

    pub async fn stale_dailies(&self) -> Result<Vec<Daily>> {
        let select = self.in_shards(concat!(
            "SELECT * FROM dailies WHERE is_stale = 1 AND message_id IS NOT NULL AND ",
            our_shards!(),
            " LIMIT 100"
        ));
        select
            .fetch_all(&self.readers)
            .await?
            .iter()
            .map(daily)
            .collect()
    }

    /// How many dailies the channel had before this date, and the last of them.
    pub async fn earlier_dailies(
        &self,
        channel: ChannelId,
        day: Day,
    ) -> Result<(usize, Option<Daily>)> {
        let sql = "WITH posted AS (
                       SELECT id, day FROM dailies
                       WHERE channel_id = $1 AND setter_id IS NULL AND day < $2 AND message_id IS NOT NULL
                   )
                   SELECT *, (SELECT COUNT(*) FROM posted) AS total FROM dailies
                   WHERE id = (SELECT id FROM posted ORDER BY day DESC LIMIT 1)";
        let select = sqlx::query(sql).bind(channel).bind(day);
        match select.fetch_optional(&self.readers).await? {
            Some(row) => Ok((row.try_get::<i64, _>("total")? as usize, Some(daily(&row)?))),
            None => Ok((0, None)),
        }
    }
}

/// Moves the time at which a daily's solution opens, also in its copies and in what its players remember.
pub(super) async fn move_closing(
    connection: &mut AnyConnection,
    id: DailyId,
    closes_at: Time,
) -> Result<()> {
    for sql in [
        "UPDATE memories SET secret_until = $2
         WHERE member_id IN (SELECT owner_id FROM games WHERE daily_id = $1)
           AND server_id = (SELECT server_id FROM dailies WHERE id = $1)
           AND secret_until = (SELECT closes_at FROM dailies WHERE id = $1)",
        "UPDATE games SET secret_until = $2 WHERE daily_id = $1",
        "UPDATE dailies SET closes_at = $2 WHERE id = $1",
    ] {
        let update = sqlx::query(sql).bind(id).bind(closes_at);
        update.execute(&mut *connection).await?;
    }
    Ok(())
}
