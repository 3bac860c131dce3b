//! Who played each daily, and who finished it.

use sqlx::AnyConnection;

use super::{Commit, Result, Store};
use crate::game::Time;
use crate::game::schedule::Day;
use crate::id::{DailyId, MemberId, ServerId};

/// What a move does for its maker's part in a daily.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Participation {
    Played,
    Finished,
}

pub struct Finish {
    pub member: MemberId,
    pub is_finished: bool,
    pub seconds: Time,
    pub hints: i64,
}

/// The players of daily `$1`, without hidden members. A homework's have day 0, and are only counted.
macro_rules! shown_players {
    () => {
        " FROM finishes WHERE daily_id = $1
          AND (day = 0 OR member_id NOT IN (SELECT member_id FROM hidden_members WHERE server_id = finishes.server_id))"
    };
}

impl Store {
    /// Marks a post as current, unless it has closed or its players have changed since it was drawn.
    /// `has_ended` tells whether it was drawn with its shared game over.
    pub async fn note_daily_shown(
        &self,
        daily: DailyId,
        players: &[Finish],
        has_ended: bool,
        drawn_at: Time,
    ) -> Result<()> {
        let sql = concat!(
            "UPDATE dailies SET is_stale = 0
             WHERE id = $1 AND (setter_id IS NULL OR awaits_closing = 1 OR closes_at <= $3)
               AND $4 = (SELECT COUNT(ended_at) FROM games WHERE id = $1 AND daily_id = $1)
               AND $2 = (SELECT COUNT(*) + COUNT(NULLIF(is_finished, 0))",
            shown_players!(),
            ")"
        );
        let finished = players.iter().filter(|player| player.is_finished).count();
        sqlx::query(sql)
            .bind(daily)
            .bind((players.len() + finished) as i64)
            .bind(drawn_at)
            .bind(i64::from(has_ended))
            .execute(&self.writer)
            .await
            .map(drop)
    }

    /// Those who finished first, and of them the unaided and the quickest.
    pub async fn players_of(&self, daily: DailyId) -> Result<Vec<Finish>> {
        let sql = concat!(
            "SELECT member_id, is_finished, seconds, hints",
            shown_players!(),
            " ORDER BY is_finished DESC, hints, seconds, member_id"
        );
        let select = sqlx::query_as(sql).bind(daily);
        let rows: Vec<(MemberId, i64, Time, i64)> = select.fetch_all(&self.readers).await?;
        let finish = |(member, is_finished, seconds, hints)| Finish {
            member,
            is_finished: is_finished != 0,
            seconds,
            hints,
        };
        Ok(rows.into_iter().map(finish).collect())
    }

    /// The days on which the member solved a word of a daily, the newest first.
    pub async fn days_played(
        &self,
        server: ServerId,
        member: MemberId,
        until: Day,
    ) -> Result<Vec<Day>> {
        let sql = "SELECT DISTINCT day FROM finishes WHERE member_id = $1 AND server_id = $2 AND day BETWEEN 1 AND $3 ORDER BY day DESC";
        sqlx::query_scalar(sql)
            .bind(member)
            .bind(server)
            .bind(until)
            .fetch_all(&self.readers)
            .await
    }

    /// Whether the member has a result in the daily that they have not posted.
    pub async fn can_share(&self, daily: DailyId, member: MemberId) -> Result<bool> {
        let sql = "SELECT 1 FROM finishes WHERE daily_id = $1 AND member_id = $2 AND is_shared = 0";
        let select = sqlx::query(sql).bind(daily).bind(member);
        Ok(select.fetch_optional(&self.readers).await?.is_some())
    }

    pub async fn note_shared(&self, daily: DailyId, member: MemberId) -> Result<()> {
        let sql = "UPDATE finishes SET is_shared = 1 WHERE daily_id = $1 AND member_id = $2";
        let update = sqlx::query(sql).bind(daily).bind(member);
        update.execute(&self.writer).await.map(drop)
    }
}

/// Has the daily's post drawn again if the move changes what it shows.
pub(super) async fn record(connection: &mut AnyConnection, commit: &Commit<'_>) -> Result<()> {
    let Commit {
        record,
        played,
        after,
        ..
    } = commit;
    let mut is_stale = record.owner.is_none() && after.ending().is_some();
    if let Some(participation) = commit.participation {
        let sql = "INSERT INTO finishes (daily_id, member_id, server_id, day, seconds, hints, is_finished)
                   VALUES ($1, $2, $3, $4, $5, $6, $7)
                   ON CONFLICT (daily_id, member_id) DO UPDATE SET seconds = $5, hints = $6, is_finished = $7
                   WHERE finishes.is_finished < $7";
        let changed = sqlx::query(sql)
            .bind(record.daily)
            .bind(played.member)
            .bind(record.server)
            // Homework counts for no streak.
            .bind(if record.is_homework { 0 } else { record.day })
            .bind(played.at - record.started_at)
            .bind(after.help_taken(played.member) as i64)
            .bind(i64::from(participation == Participation::Finished))
            .execute(&mut *connection)
            .await?;
        is_stale |= changed.rows_affected() > 0;
    }
    if is_stale {
        let mark_stale = sqlx::query("UPDATE dailies SET is_stale = 1 WHERE id = $1");
        mark_stale.bind(record.daily).execute(connection).await?;
    }
    Ok(())
}
