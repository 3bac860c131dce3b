//! Games: storing them, and finding them again.

use std::sync::Arc;

use sqlx::Row;

use super::{Id, Result, Store, from_json, ids, our_shards, to_json};
use crate::game::schedule::Day;
use crate::game::{MemberId, Move, Time};
use crate::puzzle::Puzzle;

/// What never changes about a game.
#[derive(Clone, Debug)]
pub struct GameRecord {
    pub id: Id,
    pub server: Id,
    pub channel: Id,
    pub owner: Option<MemberId>,
    pub starter: MemberId,
    pub supplier: Option<MemberId>,
    /// False if everyone has just seen its answers.
    pub is_ranked: bool,
    pub daily: Option<Id>,
    pub deck: Option<Id>,
    pub day: Day,
    /// The language that its points count under.
    pub language: String,
    pub locale: String,
    pub puzzle: Arc<Puzzle>,
    pub secret_until: Time,
    pub started_at: Time,
}

pub struct SavedGame {
    pub record: GameRecord,
    pub moves: Vec<Move>,
    pub posting: Posting,
}

/// The board in the channel.
#[derive(Clone, Copy, Debug, Default)]
pub struct Posting {
    pub message: Option<Id>,
    pub shown_moves: Option<usize>,
}

impl Store {
    /// False if the channel already has an open game, or the member a copy of this daily.
    pub async fn insert_game(
        &self,
        game: &GameRecord,
        rematch: &impl serde::Serialize,
    ) -> Result<bool> {
        let sql =
            "INSERT INTO games (id, server_id, channel_id, owner_id, starter_id, supplier_id, is_ranked, daily_id,
                       deck_id, day, language, locale, puzzle, rematch, secret_until, started_at, moved_at)
                   VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11, $12, $13, $14, $15, $16, $16)
                   ON CONFLICT DO NOTHING";
        let inserted = sqlx::query(sql)
            .bind(game.id)
            .bind(game.server)
            .bind(game.channel)
            .bind(game.owner.map(|owner| owner.0))
            .bind(game.starter.0)
            .bind(game.supplier.map(|supplier| supplier.0))
            .bind(i64::from(game.is_ranked))
            .bind(game.daily)
            .bind(game.deck)
            .bind(game.day)
            .bind(&game.language)
            .bind(&game.locale)
            .bind(to_json(&*game.puzzle)?)
            .bind(to_json(rematch)?)
            .bind(game.secret_until)
            .bind(game.started_at)
            .execute(&self.writer)
            .await?;
        Ok(inserted.rows_affected() == 1)
    }

    /// Takes back a game whose board could not be posted.
    pub async fn delete_unplayed_game(&self, id: Id) -> Result<()> {
        sqlx::query("DELETE FROM games WHERE id = $1 AND moves = 0")
            .bind(id)
            .execute(&self.writer)
            .await
            .map(drop)
    }

    pub async fn game(&self, id: Id) -> Result<Option<SavedGame>> {
        let Some(row) = sqlx::query("SELECT * FROM games WHERE id = $1")
            .bind(id)
            .fetch_optional(&self.readers)
            .await?
        else {
            return Ok(None);
        };
        let member = |column: &str| {
            row.try_get::<Option<Id>, _>(column)
                .map(|id| id.map(MemberId))
        };
        let record = GameRecord {
            id,
            server: row.try_get("server_id")?,
            channel: row.try_get("channel_id")?,
            owner: member("owner_id")?,
            starter: MemberId(row.try_get("starter_id")?),
            supplier: member("supplier_id")?,
            is_ranked: row.try_get::<i64, _>("is_ranked")? != 0,
            daily: row.try_get("daily_id")?,
            deck: row.try_get("deck_id")?,
            day: row.try_get("day")?,
            language: row.try_get("language")?,
            locale: row.try_get("locale")?,
            puzzle: Arc::new(from_json(&row, "puzzle")?),
            secret_until: row.try_get("secret_until")?,
            started_at: row.try_get("started_at")?,
        };
        let posting = Posting {
            message: row.try_get("message_id")?,
            shown_moves: row.try_get::<i64, _>("shown_moves")?.try_into().ok(),
        };
        Ok(Some(SavedGame {
            record,
            posting,
            moves: self.moves(id).await?,
        }))
    }

    pub async fn rematch<T: serde::de::DeserializeOwned>(&self, game: Id) -> Result<T> {
        from_json(
            &sqlx::query("SELECT rematch FROM games WHERE id = $1")
                .bind(game)
                .fetch_one(&self.readers)
                .await?,
            "rematch",
        )
    }

    pub async fn save_posting(&self, game: Id, posting: Posting) -> Result<()> {
        let update =
            sqlx::query("UPDATE games SET message_id = $2, shown_moves = $3 WHERE id = $1")
                .bind(game)
                .bind(posting.message);
        update
            .bind(posting.shown_moves.map_or(-1, |moves| moves as i64))
            .execute(&self.writer)
            .await
            .map(drop)
    }

    pub async fn open_shared_games(&self) -> Result<Vec<Id>> {
        ids(&self
            .in_shards(concat!(
                "SELECT id FROM games WHERE ended_at IS NULL AND owner_id IS NULL AND ",
                our_shards!()
            ))
            .fetch_all(&self.readers)
            .await?)
    }

    pub async fn games_idle_since(&self, moment: Time) -> Result<Vec<Id>> {
        let query = self.in_shards(concat!(
            "SELECT id FROM games WHERE ended_at IS NULL AND moved_at <= $4 AND ",
            our_shards!(),
            " LIMIT 500"
        ));
        ids(&query.bind(moment).fetch_all(&self.readers).await?)
    }

    /// Games that have moved since then, and whose board is behind.
    pub async fn stale_boards(&self, since: Time) -> Result<Vec<Id>> {
        let query = self.in_shards(concat!(
            "SELECT id FROM games WHERE owner_id IS NULL AND shown_moves < moves AND moved_at >= $4 AND ",
            our_shards!()
        ));
        ids(&query.bind(since).fetch_all(&self.readers).await?)
    }

    /// The channel's newest shared game, or else this member's newest solo game there.
    pub async fn latest_game(
        &self,
        server: Id,
        channel: Id,
        owner: Option<MemberId>,
    ) -> Result<Option<Id>> {
        let sql = "SELECT id FROM games WHERE server_id = $1 AND channel_id = $2 AND COALESCE(owner_id, -1) = $3
                   ORDER BY started_at DESC, id DESC LIMIT 1";
        sqlx::query_scalar(sql)
            .bind(server)
            .bind(channel)
            .bind(owner.map_or(-1, |owner| owner.0))
            .fetch_optional(&self.readers)
            .await
    }

    pub async fn open_solo_practice(&self, server: Id, owner: MemberId) -> Result<Option<Id>> {
        let sql =
            "SELECT id FROM games WHERE ended_at IS NULL AND server_id = $1 AND owner_id = $2 AND daily_id IS NULL
                   ORDER BY started_at DESC LIMIT 1";
        sqlx::query_scalar(sql)
            .bind(server)
            .bind(owner.0)
            .fetch_optional(&self.readers)
            .await
    }

    /// Of the member's unfinished practice and their dailies in this channel, the one last played or opened.
    pub async fn current_solo_game(
        &self,
        server: Id,
        channel: Id,
        owner: MemberId,
    ) -> Result<Option<Id>> {
        let sql = "SELECT id FROM games WHERE ended_at IS NULL AND server_id = $1 AND owner_id = $2
                   AND (channel_id = $3 OR daily_id IS NULL) ORDER BY moved_at DESC, id DESC LIMIT 1";
        sqlx::query_scalar(sql)
            .bind(server)
            .bind(owner.0)
            .bind(channel)
            .fetch_optional(&self.readers)
            .await
    }

    pub async fn note_reopened(&self, game: Id, now: Time) -> Result<()> {
        let update =
            sqlx::query("UPDATE games SET moved_at = $2 WHERE id = $1 AND ended_at IS NULL");
        update
            .bind(game)
            .bind(now)
            .execute(&self.writer)
            .await
            .map(drop)
    }

    pub async fn copy_of_daily(&self, daily: Id, owner: MemberId) -> Result<Option<Id>> {
        sqlx::query_scalar("SELECT id FROM games WHERE daily_id = $1 AND owner_id = $2")
            .bind(daily)
            .bind(owner.0)
            .fetch_optional(&self.readers)
            .await
    }

    pub async fn recent_players(
        &self,
        server: Id,
        channel: Id,
        since: Time,
    ) -> Result<Vec<MemberId>> {
        let sql = "SELECT member_id FROM games JOIN moves ON game_id = id
                   WHERE games.server_id = $1 AND channel_id = $2 AND started_at >= $3 AND member_id <> 0
                   GROUP BY member_id ORDER BY MAX(made_at) DESC LIMIT 20";
        Ok(ids(&sqlx::query(sql)
            .bind(server)
            .bind(channel)
            .bind(since)
            .fetch_all(&self.readers)
            .await?)?
        .into_iter()
        .map(MemberId)
        .collect())
    }
}
