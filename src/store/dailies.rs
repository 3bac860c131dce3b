//! Schedules, and the daily that each makes for a date.
//!
//! Sending and committing cannot be one step. So a daily is first claimed, with its puzzle, and
//! then leased to one process at a time until its message is recorded.

use std::collections::BTreeSet;
use std::sync::Arc;

use serde::{Deserialize, Serialize};
use sqlx::Row;
use sqlx::any::AnyRow;

use super::{Id, Result, Store, from_json, ids, our_shards, to_json};
use crate::compose::Recipe;
use crate::game::schedule::Day;
use crate::game::{Member, Time};
use crate::puzzle::Puzzle;

/// What a moderator asked for.
#[derive(Clone, Debug, Default, Deserialize, Serialize)]
#[serde(default)]
pub struct Plan {
    pub time: String,
    pub zone: String,
    pub language: String,
    pub recipe: Recipe,
    pub deck: Option<String>,
    pub together: bool,
    pub role: Option<Id>,
    pub locale: String,
}

#[derive(Clone, Debug)]
pub struct Schedule {
    pub server: Id,
    pub channel: Id,
    pub plan: Plan,
    pub used_words: BTreeSet<String>,
    pub next_at: Time,
}

#[derive(Clone, Debug)]
pub struct Daily {
    pub id: Id,
    pub server: Id,
    pub channel: Id,
    pub day: Day,
    pub plan: Plan,
    pub deck: Option<Id>,
    pub supplier: Option<Member>,
    pub puzzle: Option<Arc<Puzzle>>,
    pub claimed_at: Time,
    pub closes_at: Time,
    pub attempts: i64,
    pub message: Option<Id>,
    pub failure: Option<String>,
}

pub struct Finisher {
    pub member: Member,
    pub seconds: Time,
    pub hints: i64,
}

fn schedule(row: &AnyRow) -> Result<Schedule> {
    Ok(Schedule {
        server: row.try_get("server_id")?,
        channel: row.try_get("channel_id")?,
        plan: from_json(row, "plan")?,
        used_words: from_json(row, "used_words")?,
        next_at: row.try_get("next_at")?,
    })
}

fn daily(row: &AnyRow) -> Result<Daily> {
    Ok(Daily {
        id: row.try_get("id")?,
        server: row.try_get("server_id")?,
        channel: row.try_get("channel_id")?,
        day: row.try_get("day")?,
        plan: from_json(row, "plan")?,
        deck: row.try_get("deck_id")?,
        supplier: row.try_get::<Option<Id>, _>("supplier_id")?.map(Member),
        puzzle: from_json::<Option<Puzzle>>(row, "puzzle")?.map(Arc::new),
        claimed_at: row.try_get("claimed_at")?,
        closes_at: row.try_get("closes_at")?,
        attempts: row.try_get("attempts")?,
        message: row.try_get("message_id")?,
        failure: row.try_get("failure")?,
    })
}

impl Store {
    /// Sets a channel's schedule, due at once, and gives a failed daily there another chance.
    pub async fn save_schedule(&self, server: Id, channel: Id, plan: &Plan, now: Time) -> Result<()> {
        let mut transaction = self.begin().await?;
        sqlx::query("INSERT INTO schedules (channel_id, server_id, plan, next_at) VALUES ($1, $2, $3, $4) ON CONFLICT (channel_id) DO UPDATE SET plan = $3, next_at = $4")
            .bind(channel).bind(server).bind(to_json(plan)?).bind(now)
            .execute(&mut *transaction)
            .await?;
        sqlx::query("DELETE FROM dailies WHERE channel_id = $1 AND puzzle IS NULL")
            .bind(channel)
            .execute(&mut *transaction)
            .await?;
        let retry = sqlx::query(
            "UPDATE dailies SET lease_until = $2, attempts = 1 WHERE channel_id = $1 AND failure IS NOT NULL AND closes_at > $2",
        );
        retry.bind(channel).bind(now).execute(&mut *transaction).await?;
        transaction.commit().await
    }

    pub async fn delete_schedule(&self, server: Id, channel: Id) -> Result<bool> {
        sqlx::query("UPDATE dailies SET lease_until = NULL WHERE server_id = $1 AND channel_id = $2")
            .bind(server)
            .bind(channel)
            .execute(&self.writer)
            .await?;
        let delete = sqlx::query("DELETE FROM schedules WHERE server_id = $1 AND channel_id = $2");
        Ok(delete.bind(server).bind(channel).execute(&self.writer).await?.rows_affected() > 0)
    }

    pub async fn schedules(&self, server: Id) -> Result<Vec<Schedule>> {
        sqlx::query("SELECT * FROM schedules WHERE server_id = $1 ORDER BY channel_id")
            .bind(server)
            .fetch_all(&self.readers)
            .await?
            .iter()
            .map(schedule)
            .collect()
    }

    pub async fn schedule(&self, channel: Id) -> Result<Option<Schedule>> {
        sqlx::query("SELECT * FROM schedules WHERE channel_id = $1")
            .bind(channel)
            .fetch_optional(&self.readers)
            .await?
            .as_ref()
            .map(schedule)
            .transpose()
    }

    /// The channels that have a daily to make or to post.
    pub async fn channels_due(&self, now: Time) -> Result<Vec<Id>> {
        let sql = concat!(
            "SELECT channel_id FROM (
                 SELECT channel_id, server_id, next_at AS due_at FROM schedules WHERE next_at <= $4
                 UNION ALL SELECT channel_id, server_id, lease_until FROM dailies WHERE lease_until <= $4 AND closes_at > $4
             ) AS due
             WHERE server_id NOT IN (SELECT server_id FROM servers WHERE removed_at IS NOT NULL) AND ", our_shards!(), " ORDER BY due_at"
        );
        ids(&self.in_shards(sql).bind(now).fetch_all(&self.readers).await?)
    }

    /// Moves a schedule on to `next_at`, and claims its date if there is a daily for it. Nothing
    /// happens if the schedule has changed meanwhile, and a date that is claimed stays as it is.
    pub async fn advance_schedule(&self, schedule: &Schedule, next_at: Time, claim: Option<&Daily>) -> Result<()> {
        let mut transaction = self.begin().await?;
        let moved =
            sqlx::query("UPDATE schedules SET next_at = $3, used_words = $4 WHERE channel_id = $1 AND next_at = $2")
                .bind(schedule.channel)
                .bind(schedule.next_at)
                .bind(next_at)
                .bind(to_json(&schedule.used_words)?)
                .execute(&mut *transaction)
                .await?;
        if let Some(daily) = claim.filter(|_| moved.rows_affected() == 1) {
            let puzzle = daily.puzzle.as_deref().map(to_json).transpose()?;
            let lease = puzzle.as_ref().map(|_| daily.claimed_at);
            sqlx::query(
                "INSERT INTO dailies (id, server_id, channel_id, day, plan, deck_id, supplier_id, puzzle, claimed_at, closes_at, lease_until, failure)
                 VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11, $12) ON CONFLICT DO NOTHING",
            )
            .bind(daily.id).bind(daily.server).bind(daily.channel).bind(daily.day).bind(to_json(&daily.plan)?).bind(daily.deck)
            .bind(daily.supplier.map(|supplier| supplier.0)).bind(puzzle).bind(daily.claimed_at).bind(daily.closes_at).bind(lease).bind(daily.failure.as_deref())
            .execute(&mut *transaction)
            .await?;
        }
        // A schedule that was moved earlier closes its open daily earlier.
        sqlx::query("UPDATE dailies SET closes_at = $2 WHERE channel_id = $1 AND closes_at > $2")
            .bind(schedule.channel)
            .bind(next_at)
            .execute(&mut *transaction)
            .await?;
        transaction.commit().await
    }

    /// Takes the channel's unposted daily for a while, unless another process has it.
    pub async fn lease_daily(&self, channel: Id, now: Time, until: Time) -> Result<Option<Daily>> {
        let sql = "UPDATE dailies SET lease_until = $3, attempts = attempts + 1 WHERE channel_id = $1 AND lease_until <= $2 AND closes_at > $2 RETURNING *";
        sqlx::query(sql)
            .bind(channel)
            .bind(now)
            .bind(until)
            .fetch_all(&self.writer)
            .await?
            .last()
            .map(daily)
            .transpose()
    }

    /// Records how a try at posting went. Without `retry_at`, it was the last.
    pub async fn release_daily(&self, daily: &Daily, retry_at: Option<Time>) -> Result<()> {
        let update = sqlx::query("UPDATE dailies SET message_id = $2, failure = $3, lease_until = $4 WHERE id = $1");
        update
            .bind(daily.id)
            .bind(daily.message)
            .bind(daily.failure.as_deref())
            .bind(retry_at)
            .execute(&self.writer)
            .await
            .map(drop)
    }

    pub async fn daily(&self, server: Id, id: Id) -> Result<Option<Daily>> {
        sqlx::query("SELECT * FROM dailies WHERE id = $1 AND server_id = $2")
            .bind(id)
            .bind(server)
            .fetch_optional(&self.readers)
            .await?
            .as_ref()
            .map(daily)
            .transpose()
    }

    pub async fn latest_daily(&self, server: Id, channel: Id) -> Result<Option<Daily>> {
        let select =
            sqlx::query("SELECT * FROM dailies WHERE channel_id = $1 AND server_id = $2 ORDER BY day DESC LIMIT 1");
        select.bind(channel).bind(server).fetch_optional(&self.readers).await?.as_ref().map(daily).transpose()
    }

    pub async fn stale_dailies(&self) -> Result<Vec<Daily>> {
        let select = self.in_shards(concat!(
            "SELECT * FROM dailies WHERE is_stale = 1 AND message_id IS NOT NULL AND ",
            our_shards!(),
            " LIMIT 100"
        ));
        select.fetch_all(&self.readers).await?.iter().map(daily).collect()
    }

    /// Marks a post as current, unless someone has finished since it was drawn with this many.
    pub async fn note_daily_shown(&self, daily: Id, finishers: usize) -> Result<()> {
        let update = sqlx::query(
            "UPDATE dailies SET is_stale = 0 WHERE id = $1 AND (SELECT COUNT(*) FROM finishes WHERE daily_id = $1) <= $2",
        );
        update.bind(daily).bind(finishers as i64).execute(&self.writer).await.map(drop)
    }

    /// The unaided and the quickest first.
    pub async fn finishers(&self, daily: Id) -> Result<Vec<Finisher>> {
        let select = sqlx::query_as(
            "SELECT member_id, seconds, hints FROM finishes WHERE daily_id = $1 ORDER BY hints, seconds, member_id",
        );
        let rows: Vec<(Id, Time, i64)> = select.bind(daily).fetch_all(&self.readers).await?;
        Ok(rows
            .into_iter()
            .map(|(member, seconds, hints)| Finisher { member: Member(member), seconds, hints })
            .collect())
    }
}
