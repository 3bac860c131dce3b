//! Homework: the dailies that someone set, with a time at which they are due.

use super::dailies::{claim, daily, move_closing};
use super::{Daily, Result, Store, ids, our_shards};
use crate::game::Time;
use crate::id::{DailyId, GameId, MemberId, ServerId};

/// How many of a server's are listed, and how far back its pupils are looked for.
const RECENT: i64 = 100;
const EARLIER_WITH_PUPILS: i64 = 5;

impl Store {
    /// A repeated request stores nothing.
    pub async fn insert_homework(&self, homework: &Daily) -> Result<()> {
        claim(&mut *self.writer.acquire().await?, homework).await
    }

    /// The newest first.
    pub async fn recent_homework(&self, server: ServerId) -> Result<Vec<Daily>> {
        let sql = "SELECT * FROM dailies WHERE server_id = $1 AND setter_id IS NOT NULL
                   ORDER BY claimed_at DESC, id DESC LIMIT $2";
        let select = sqlx::query(sql).bind(server).bind(RECENT);
        let rows = select.fetch_all(&self.readers).await?;
        rows.iter().map(daily).collect()
    }

    pub async fn shorten_homework(&self, homework: &Daily, closes_at: Time) -> Result<()> {
        let mut transaction = self.begin().await?;
        move_closing(&mut transaction, homework.id, closes_at).await?;
        transaction.commit().await
    }

    /// Those whose time has come, and whose copies may still be open.
    pub async fn homework_to_close(&self, now: Time) -> Result<Vec<DailyId>> {
        let select = self.in_shards(concat!(
            "SELECT id FROM dailies WHERE awaits_closing = 1 AND closes_at <= $4 AND ",
            our_shards!()
        ));
        ids(&select.bind(now).fetch_all(&self.readers).await?)
    }

    pub async fn next_closing(&self, now: Time) -> Result<Option<Time>> {
        let sql = "SELECT MIN(closes_at) FROM dailies WHERE awaits_closing = 1 AND closes_at > $1";
        sqlx::query_scalar(sql)
            .bind(now)
            .fetch_one(&self.readers)
            .await
    }

    /// Its post is then to be drawn again.
    pub async fn note_homework_closed(&self, id: DailyId) -> Result<()> {
        let update =
            sqlx::query("UPDATE dailies SET awaits_closing = 0, is_stale = 1 WHERE id = $1");
        update.bind(id).execute(&self.writer).await.map(drop)
    }

    /// In the order in which they were begun.
    pub async fn copies_of(&self, id: DailyId) -> Result<Vec<GameId>> {
        let select =
            sqlx::query("SELECT id FROM games WHERE daily_id = $1 ORDER BY started_at, id");
        ids(&select.bind(id).fetch_all(&self.readers).await?)
    }

    /// Those who began one of the channel's last few homeworks before this one, and not this one.
    pub async fn absent_pupils(&self, homework: &Daily) -> Result<Vec<MemberId>> {
        let sql = "SELECT DISTINCT owner_id FROM games
                   WHERE daily_id IN (
                       SELECT id FROM dailies
                       WHERE server_id = $2 AND channel_id = $3 AND setter_id = $4 AND claimed_at < $5
                       ORDER BY claimed_at DESC LIMIT $6
                   )
                   AND owner_id <> $4 AND owner_id NOT IN (SELECT owner_id FROM games WHERE daily_id = $1)
                   ORDER BY owner_id";
        sqlx::query_scalar(sql)
            .bind(homework.id)
            .bind(homework.server)
            .bind(homework.channel)
            .bind(homework.setter)
            .bind(homework.claimed_at)
            .bind(EARLIER_WITH_PUPILS)
            .fetch_all(&self.readers)
            .await
    }
}
