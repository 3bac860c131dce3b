//! The daily that a schedule makes for a date, and who finished it.
//!
//! Sending and committing cannot be one step. So a daily is first claimed, with its puzzle, and
//! then leased to one process at a time until its message is recorded.

use std::sync::Arc;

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

pub struct Finish {
    pub member: MemberId,
    pub seconds: Time,
    pub hints: i64,
}

/// The finishes of daily `$1`, without those of hidden members. A homework's have day 0, and are only counted.
macro_rules! shown_finishes {
    () => {
        " FROM finishes WHERE daily_id = $1
          AND (day = 0 OR member_id NOT IN (SELECT member_id FROM hidden_members WHERE server_id = finishes.server_id))"
    };
}

pub(super) fn daily(row: &AnyRow) -> Result<Daily> {
    Ok(Daily {
        id: row.try_get("id")?,
        server: row.try_get("server_id")?,
        channel: row.try_get("channel_id")?,
        day: row.try_get("day")?,
        config: from_json(row, "plan")?,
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
                   closes_at, lease_until, failure, setter_id, awaits_closing)
               VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11, $12, $13, $14) ON CONFLICT DO NOTHING";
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

    /// Marks a post as current, unless it has closed or its finishers have changed since it was drawn with this many.
    pub async fn note_daily_shown(
        &self,
        daily: DailyId,
        finishers: usize,
        drawn_at: Time,
    ) -> Result<()> {
        let sql = concat!(
            "UPDATE dailies SET is_stale = 0
             WHERE id = $1 AND (setter_id IS NULL OR awaits_closing = 1 OR closes_at <= $3) AND $2 = (SELECT COUNT(*)",
            shown_finishes!(),
            ")"
        );
        sqlx::query(sql)
            .bind(daily)
            .bind(finishers as i64)
            .bind(drawn_at)
            .execute(&self.writer)
            .await
            .map(drop)
    }

    /// The unaided and the quickest first.
    pub async fn finishers(&self, daily: DailyId) -> Result<Vec<Finish>> {
        let sql = concat!(
            "SELECT member_id, seconds, hints",
            shown_finishes!(),
            " ORDER BY hints, seconds, member_id"
        );
        let rows: Vec<(MemberId, Time, i64)> = sqlx::query_as(sql)
            .bind(daily)
            .fetch_all(&self.readers)
            .await?;
        let finish = |(member, seconds, hints)| Finish {
            member,
            seconds,
            hints,
        };
        Ok(rows.into_iter().map(finish).collect())
    }
}
