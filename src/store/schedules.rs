//! Each channel's standing order for a daily.

use serde::{Deserialize, Serialize};
use sqlx::Row;
use sqlx::any::AnyRow;

use super::{Daily, Result, Store, dailies, from_json, ids, our_shards, to_json};
use crate::compose::{History, Recipe};
use crate::game::{DAY, Time};
use crate::id::{ChannelId, RoleId, ServerId};

/// What a moderator asked for.
#[derive(Clone, Debug, Default, Deserialize, Serialize)]
#[serde(default)]
pub struct DailyConfig {
    pub time: String,
    pub zone: String,
    pub language: String,
    pub recipe: Recipe,
    pub deck: Option<String>,
    /// Its deck was removed, and the one that has the name now is someone else's.
    pub has_lost_deck: bool,
    pub together: bool,
    pub role: Option<RoleId>,
    pub locale: String,
    /// Days for each lesson.
    pub pace: Option<usize>,
    /// For homework in a thread, the channel that it belongs to.
    pub parent: Option<ChannelId>,
}

#[derive(Clone, Debug)]
pub struct Schedule {
    pub server: ServerId,
    pub channel: ChannelId,
    pub config: DailyConfig,
    pub history: History,
    pub next_at: Time,
}

/// No timetable waits this long, even after a change of zone. So the clock was wrong when it was set.
pub(super) const LONGEST_WAIT: Time = 4 * DAY;

impl Schedule {
    pub fn is_due(&self, now: Time) -> bool {
        self.next_at <= now || self.next_at > now + LONGEST_WAIT
    }
}

fn schedule(row: &AnyRow) -> Result<Schedule> {
    let mut history: History = from_json(row, "history")?;
    history.adopt(from_json(row, "used_words")?);
    Ok(Schedule {
        server: row.try_get("server_id")?,
        channel: row.try_get("channel_id")?,
        config: from_json(row, "plan")?,
        history,
        next_at: row.try_get("next_at")?,
    })
}

impl Store {
    /// Sets a channel's schedule, due at once, and gives a failed daily there another chance.
    pub async fn save_schedule(
        &self,
        server: ServerId,
        channel: ChannelId,
        config: &DailyConfig,
        now: Time,
    ) -> Result<()> {
        let upsert =
            "INSERT INTO schedules (channel_id, server_id, plan, next_at) VALUES ($1, $2, $3, $4)
                      ON CONFLICT (channel_id) DO UPDATE SET plan = $3, next_at = $4";
        let drop_unmade =
            "DELETE FROM dailies WHERE channel_id = $1 AND setter_id IS NULL AND puzzle IS NULL";
        let retry_unposted = "UPDATE dailies SET lease_until = $2, attempts = 1
                              WHERE channel_id = $1 AND setter_id IS NULL AND failure IS NOT NULL AND closes_at > $2";
        let mut transaction = self.begin().await?;
        sqlx::query(upsert)
            .bind(channel)
            .bind(server)
            .bind(to_json(config)?)
            .bind(now)
            .execute(&mut *transaction)
            .await?;
        sqlx::query(drop_unmade)
            .bind(channel)
            .execute(&mut *transaction)
            .await?;
        sqlx::query(retry_unposted)
            .bind(channel)
            .bind(now)
            .execute(&mut *transaction)
            .await?;
        transaction.commit().await
    }

    /// Changes what a schedule asks for, and not when it is next due.
    pub async fn update_config(&self, channel: ChannelId, config: &DailyConfig) -> Result<()> {
        sqlx::query("UPDATE schedules SET plan = $2 WHERE channel_id = $1")
            .bind(channel)
            .bind(to_json(config)?)
            .execute(&self.writer)
            .await?;
        Ok(())
    }

    /// The first moment after now at which a daily is to be made or posted.
    pub async fn next_due(&self, now: Time) -> Result<Option<Time>> {
        let sql = "SELECT MIN(due_at) FROM (
                       SELECT MIN(next_at) AS due_at FROM schedules WHERE next_at > $1
                       UNION ALL
                       SELECT MIN(lease_until) FROM dailies WHERE lease_until > $1
                   ) AS due";
        sqlx::query_scalar(sql)
            .bind(now)
            .fetch_one(&self.readers)
            .await
    }

    /// False if the channel had none.
    pub async fn delete_schedule(&self, server: ServerId, channel: ChannelId) -> Result<bool> {
        let stop_posting = "UPDATE dailies SET lease_until = NULL WHERE server_id = $1 AND channel_id = $2 AND setter_id IS NULL";
        sqlx::query(stop_posting)
            .bind(server)
            .bind(channel)
            .execute(&self.writer)
            .await?;
        let delete = sqlx::query("DELETE FROM schedules WHERE server_id = $1 AND channel_id = $2");
        Ok(delete
            .bind(server)
            .bind(channel)
            .execute(&self.writer)
            .await?
            .rows_affected()
            > 0)
    }

    pub async fn schedules(&self, server: ServerId) -> Result<Vec<Schedule>> {
        let select =
            sqlx::query("SELECT * FROM schedules WHERE server_id = $1 ORDER BY channel_id")
                .bind(server);
        select
            .fetch_all(&self.readers)
            .await?
            .iter()
            .map(schedule)
            .collect()
    }

    pub async fn schedule(&self, channel: ChannelId) -> Result<Option<Schedule>> {
        let select = sqlx::query("SELECT * FROM schedules WHERE channel_id = $1").bind(channel);
        select
            .fetch_optional(&self.readers)
            .await?
            .as_ref()
            .map(schedule)
            .transpose()
    }

    /// The channels that have a daily to make or to post.
    pub async fn channels_due(&self, now: Time) -> Result<Vec<ChannelId>> {
        let sql = concat!(
            "SELECT channel_id FROM (
                 SELECT channel_id, server_id, next_at AS due_at FROM schedules WHERE next_at <= $4 OR next_at > $5
                 UNION ALL
                 SELECT channel_id, server_id, lease_until FROM dailies WHERE lease_until <= $4 AND closes_at > $4
             ) AS due
             WHERE server_id NOT IN (SELECT server_id FROM servers WHERE removed_at IS NOT NULL) AND ",
            our_shards!(),
            " ORDER BY due_at"
        );
        ids(&self
            .in_shards(sql)
            .bind(now)
            .bind(now + LONGEST_WAIT)
            .fetch_all(&self.readers)
            .await?)
    }

    /// Moves a schedule on to `next_at`, and claims its date if there is a daily for it. Nothing
    /// happens if the schedule has changed meanwhile.
    pub async fn advance_schedule(
        &self,
        schedule: &Schedule,
        now: Time,
        next_at: Time,
        claim: Option<&Daily>,
    ) -> Result<()> {
        let mut transaction = self.begin().await?;
        let advance = "UPDATE schedules SET next_at = $3, history = $4, used_words = '[]' WHERE channel_id = $1 AND next_at = $2";
        let moved = sqlx::query(advance)
            .bind(schedule.channel)
            .bind(schedule.next_at)
            .bind(next_at)
            .bind(to_json(&schedule.history)?)
            .execute(&mut *transaction)
            .await?;
        if moved.rows_affected() == 0 {
            return Ok(());
        }
        // The open daily closes when the next opens, also if the schedule has been moved.
        let next_opening = claim.map_or(next_at, |daily| daily.claimed_at);
        let select_open = "SELECT id FROM dailies
                           WHERE channel_id = $1 AND setter_id IS NULL AND closes_at > $2 AND claimed_at <= $2";
        let select = sqlx::query_scalar(select_open)
            .bind(schedule.channel)
            .bind(now);
        for open in select.fetch_all(&mut *transaction).await? {
            dailies::move_closing(&mut transaction, open, next_opening).await?;
        }
        if let Some(daily) = claim {
            dailies::claim(&mut transaction, daily).await?;
        }
        transaction.commit().await
    }
}
