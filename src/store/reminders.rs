//! Each member's standing order for a direct message.

use sqlx::Row;
use sqlx::any::AnyRow;

use super::schedules::LONGEST_WAIT;
use super::{Result, Store};
use crate::game::Time;
use crate::game::schedule::Day;
use crate::id::{MemberId, ServerId};

#[derive(Clone, Debug, PartialEq)]
pub struct Reminder {
    pub member: MemberId,
    pub time: String,
    pub zone: String,
    pub locale: String,
    pub next_at: Time,
    /// The last local date that was dealt with.
    pub last_day: Option<Day>,
}

fn reminder(row: &AnyRow) -> Result<Reminder> {
    Ok(Reminder {
        member: row.try_get("member_id")?,
        time: row.try_get("local_time")?,
        zone: row.try_get("time_zone")?,
        locale: row.try_get("locale")?,
        next_at: row.try_get("next_at")?,
        last_day: row.try_get("last_day")?,
    })
}

impl Store {
    pub async fn reminder(&self, member: MemberId) -> Result<Option<Reminder>> {
        let select = sqlx::query("SELECT * FROM reminders WHERE member_id = $1").bind(member);
        let row = select.fetch_optional(&self.readers).await?;
        row.as_ref().map(reminder).transpose()
    }

    /// It keeps the last day of any that it replaces.
    pub async fn save_reminder(&self, reminder: &Reminder) -> Result<()> {
        let sql = "INSERT INTO reminders (member_id, server_id, local_time, time_zone, locale, next_at)
                   VALUES ($1, $2, $3, $4, $5, $6)
                   ON CONFLICT (member_id) DO UPDATE SET local_time = $3, time_zone = $4, locale = $5, next_at = $6";
        sqlx::query(sql)
            .bind(reminder.member)
            .bind(ServerId::home_of(reminder.member))
            .bind(&reminder.time)
            .bind(&reminder.zone)
            .bind(&reminder.locale)
            .bind(reminder.next_at)
            .execute(&self.writer)
            .await
            .map(drop)
    }

    pub async fn delete_reminder(&self, member: MemberId) -> Result<()> {
        let delete = sqlx::query("DELETE FROM reminders WHERE member_id = $1").bind(member);
        delete.execute(&self.writer).await.map(drop)
    }

    /// Some of those that are due, or that a wrong clock put far off.
    pub async fn reminders_due(&self, now: Time) -> Result<Vec<Reminder>> {
        let select =
            sqlx::query("SELECT * FROM reminders WHERE next_at <= $1 OR next_at > $2 LIMIT 100");
        let select = select.bind(now).bind(now + LONGEST_WAIT);
        let rows = select.fetch_all(&self.readers).await?;
        rows.iter().map(reminder).collect()
    }

    pub async fn next_reminder(&self) -> Result<Option<Time>> {
        let select = sqlx::query_scalar("SELECT MIN(next_at) FROM reminders");
        select.fetch_one(&self.readers).await
    }

    /// False if another process, or the member, has changed it since it was read.
    pub async fn advance_reminder(
        &self,
        reminder: &Reminder,
        next_at: Time,
        last_day: Option<Day>,
    ) -> Result<bool> {
        let sql = "UPDATE reminders SET next_at = $3, last_day = $4 WHERE member_id = $1 AND next_at = $2";
        let update = sqlx::query(sql)
            .bind(reminder.member)
            .bind(reminder.next_at)
            .bind(next_at)
            .bind(last_day);
        Ok(update.execute(&self.writer).await?.rows_affected() > 0)
    }
}
