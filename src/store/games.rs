//! Games: storing them, and finding them again.

use std::sync::Arc;

use sqlx::Row;

use super::archive::Archive;
use super::{Result, Sighting, Store, from_json, ids, our_shards, parse, sightings, to_json};
use crate::game::schedule::Day;
use crate::game::{Move, Rules, Time};
use crate::id::{ChannelId, DailyId, DeckId, GameId, MemberId, MessageId, ServerId};
use crate::puzzle::Puzzle;

/// What never changes about a game.
#[derive(Clone, Debug)]
pub struct GameRecord {
    pub id: GameId,
    pub server: ServerId,
    pub channel: ChannelId,
    /// The channel that its thread belongs to.
    pub parent: Option<ChannelId>,
    /// The one player of a solo game.
    pub owner: Option<MemberId>,
    pub starter: MemberId,
    pub supplier: Option<MemberId>,
    /// False if its players have just seen its answers.
    pub is_ranked: bool,
    pub daily: Option<DailyId>,
    /// Its daily is homework, so it takes no move after `secret_until`.
    pub is_homework: bool,
    pub deck: Option<DeckId>,
    pub day: Day,
    /// The language that its points count under.
    pub language: String,
    pub locale: String,
    pub secret_until: Time,
    pub started_at: Time,
}

impl GameRecord {
    /// A channel and its threads have the same readers.
    pub fn main_channel(&self) -> ChannelId {
        self.parent.unwrap_or(self.channel)
    }
}

pub struct SavedGame {
    pub record: GameRecord,
    pub puzzle: Arc<Puzzle>,
    /// `None` for a game of schema 1.
    pub rules: Option<Rules>,
    pub moves: Vec<Move>,
}

/// The board in the channel.
#[derive(Clone, Copy, Debug, Default)]
pub struct Posting {
    pub message: Option<MessageId>,
    pub shown_moves: Option<usize>,
}

impl Store {
    /// False if the channel already has an open game, or the member a copy of this daily.
    pub async fn insert_game(
        &self,
        game: &GameRecord,
        puzzle: &Puzzle,
        rules: Rules,
        rematch: &impl serde::Serialize,
        sightings: &[Sighting],
    ) -> Result<bool> {
        let sql =
            "INSERT INTO games (id, server_id, channel_id, owner_id, starter_id, supplier_id, is_ranked, daily_id,
                       deck_id, day, language, locale, puzzle, rematch, secret_until, started_at, moved_at,
                       rules, parent_id)
                   VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11, $12, $13, $14, $15, $16, $16, $17, $18)
                   ON CONFLICT DO NOTHING";
        let own_puzzle = match game.daily {
            Some(_) => String::new(),
            None => to_json(puzzle)?,
        };
        let mut transaction = self.begin().await?;
        let inserted = sqlx::query(sql)
            .bind(game.id)
            .bind(game.server)
            .bind(game.channel)
            .bind(game.owner)
            .bind(game.starter)
            .bind(game.supplier)
            .bind(i64::from(game.is_ranked))
            .bind(game.daily)
            .bind(game.deck)
            .bind(game.day)
            .bind(&game.language)
            .bind(&game.locale)
            .bind(own_puzzle)
            .bind(to_json(rematch)?)
            .bind(game.secret_until)
            .bind(game.started_at)
            .bind(to_json(&rules)?)
            .bind(game.parent)
            .execute(&mut *transaction)
            .await?;
        if inserted.rows_affected() == 0 {
            return Ok(false);
        }
        sightings::record(&mut transaction, game, sightings, game.started_at).await?;
        transaction.commit().await?;
        Ok(true)
    }

    /// Takes back a game whose board could not be posted.
    pub async fn delete_unplayed_game(&self, id: GameId) -> Result<()> {
        sqlx::query("DELETE FROM games WHERE id = $1 AND moves = 0")
            .bind(id)
            .execute(&self.writer)
            .await
            .map(drop)
    }

    pub async fn game(&self, id: GameId) -> Result<Option<SavedGame>> {
        // Before the row, so that a game that is archived in between is not left with none.
        let mut moves = self.moves(id).await?;
        let sql = "SELECT games.*, dailies.puzzle AS daily_puzzle, setter_id FROM games
                   LEFT JOIN dailies ON dailies.id = daily_id WHERE games.id = $1";
        let Some(row) = sqlx::query(sql)
            .bind(id)
            .fetch_optional(&self.readers)
            .await?
        else {
            return Ok(None);
        };
        let record = GameRecord {
            id,
            server: row.try_get("server_id")?,
            channel: row.try_get("channel_id")?,
            parent: row.try_get("parent_id")?,
            owner: row.try_get("owner_id")?,
            starter: row.try_get("starter_id")?,
            supplier: row.try_get("supplier_id")?,
            is_ranked: row.try_get::<i64, _>("is_ranked")? != 0,
            daily: row.try_get("daily_id")?,
            is_homework: row.try_get::<Option<MemberId>, _>("setter_id")?.is_some(),
            deck: row.try_get("deck_id")?,
            day: row.try_get("day")?,
            language: row.try_get("language")?,
            locale: row.try_get("locale")?,
            secret_until: row.try_get("secret_until")?,
            started_at: row.try_get("started_at")?,
        };
        let mut puzzle: String = row.try_get("puzzle")?;
        if let Some(archive) = Archive::of(&row)? {
            moves = self.archived_moves(id, &archive).await?;
            puzzle = archive
                .puzzle
                .map(|json| json.to_string())
                .unwrap_or_default();
        }
        let puzzle = match puzzle.as_str() {
            "" => from_json(&row, "daily_puzzle")?,
            own => parse(own)?,
        };
        Ok(Some(SavedGame {
            record,
            puzzle: Arc::new(puzzle),
            rules: from_json(&row, "rules")?,
            moves,
        }))
    }

    pub async fn posting(&self, game: GameId) -> Result<Posting> {
        let row: Option<(Option<MessageId>, i64)> =
            sqlx::query_as("SELECT message_id, shown_moves FROM games WHERE id = $1")
                .bind(game)
                .fetch_optional(&self.readers)
                .await?;
        let posting = row.map(|(message, moves)| Posting {
            message,
            shown_moves: moves.try_into().ok(),
        });
        Ok(posting.unwrap_or_default())
    }

    pub async fn rematch<T: serde::de::DeserializeOwned>(&self, game: GameId) -> Result<T> {
        let select = sqlx::query("SELECT rematch, archive FROM games WHERE id = $1");
        let row = select.bind(game).fetch_one(&self.readers).await?;
        match Archive::of(&row)? {
            Some(archive) => parse(archive.rematch.get()),
            None => from_json(&row, "rematch"),
        }
    }

    pub async fn save_posting(&self, game: GameId, posting: Posting) -> Result<()> {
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

    pub async fn open_shared_games(&self) -> Result<Vec<GameId>> {
        ids(&self
            .in_shards(concat!(
                "SELECT id FROM games WHERE ended_at IS NULL AND owner_id IS NULL AND ",
                our_shards!()
            ))
            .fetch_all(&self.readers)
            .await?)
    }

    /// A copy of homework waits until that is due.
    pub async fn games_idle_since(&self, moment: Time) -> Result<Vec<GameId>> {
        let query = self.in_shards(concat!(
            "SELECT id FROM games WHERE ended_at IS NULL AND moved_at <= $4
             AND NOT EXISTS (SELECT 1 FROM dailies WHERE dailies.id = daily_id AND awaits_closing = 1) AND ",
            our_shards!(),
            " LIMIT 500"
        ));
        ids(&query.bind(moment).fetch_all(&self.readers).await?)
    }

    /// Games that have moved since then, and whose board is behind.
    pub async fn stale_boards(&self, since: Time) -> Result<Vec<GameId>> {
        let query = self.in_shards(concat!(
            "SELECT id FROM games WHERE owner_id IS NULL AND shown_moves < moves AND moved_at >= $4 AND ",
            our_shards!()
        ));
        ids(&query.bind(since).fetch_all(&self.readers).await?)
    }

    /// The channel's newest shared game, or else this member's newest solo game there.
    pub async fn latest_game(
        &self,
        server: ServerId,
        channel: ChannelId,
        owner: Option<MemberId>,
    ) -> Result<Option<GameId>> {
        let sql = "SELECT id FROM games WHERE server_id = $1 AND channel_id = $2 AND COALESCE(owner_id, -1) = $3
                   ORDER BY started_at DESC, id DESC LIMIT 1";
        sqlx::query_scalar(sql)
            .bind(server)
            .bind(channel)
            .bind(owner.map_or(-1, |owner| owner.0))
            .fetch_optional(&self.readers)
            .await
    }

    /// The newest game in a channel or its threads, leaving out private practice other than this member's.
    pub async fn latest_game_around(
        &self,
        server: ServerId,
        channel: ChannelId,
        member: Option<MemberId>,
    ) -> Result<Option<GameId>> {
        let sql =
            "SELECT id FROM games WHERE server_id = $1 AND (channel_id = $2 OR parent_id = $2)
                   AND (owner_id IS NULL OR daily_id IS NOT NULL OR owner_id = $3)
                   ORDER BY started_at DESC, id DESC LIMIT 1";
        sqlx::query_scalar(sql)
            .bind(server)
            .bind(channel)
            .bind(member)
            .fetch_optional(&self.readers)
            .await
    }

    pub async fn open_solo_practice(
        &self,
        server: ServerId,
        owner: MemberId,
    ) -> Result<Option<GameId>> {
        let sql =
            "SELECT id FROM games WHERE ended_at IS NULL AND server_id = $1 AND owner_id = $2 AND daily_id IS NULL
                   ORDER BY started_at DESC LIMIT 1";
        sqlx::query_scalar(sql)
            .bind(server)
            .bind(owner)
            .fetch_optional(&self.readers)
            .await
    }

    /// Of the member's unfinished practice and their dailies in this channel, the one last played or opened.
    pub async fn current_solo_game(
        &self,
        server: ServerId,
        channel: ChannelId,
        owner: MemberId,
    ) -> Result<Option<GameId>> {
        let sql = "SELECT id FROM games WHERE ended_at IS NULL AND server_id = $1 AND owner_id = $2
                   AND (channel_id = $3 OR daily_id IS NULL) ORDER BY moved_at DESC, id DESC LIMIT 1";
        sqlx::query_scalar(sql)
            .bind(server)
            .bind(owner)
            .bind(channel)
            .fetch_optional(&self.readers)
            .await
    }

    pub async fn note_reopened(&self, game: GameId, now: Time) -> Result<()> {
        let update =
            sqlx::query("UPDATE games SET moved_at = $2 WHERE id = $1 AND ended_at IS NULL");
        update
            .bind(game)
            .bind(now)
            .execute(&self.writer)
            .await
            .map(drop)
    }

    pub async fn copy_of_daily(&self, daily: DailyId, owner: MemberId) -> Result<Option<GameId>> {
        sqlx::query_scalar("SELECT id FROM games WHERE daily_id = $1 AND owner_id = $2")
            .bind(daily)
            .bind(owner)
            .fetch_optional(&self.readers)
            .await
    }

    /// In the channel and its threads.
    pub async fn recent_players(
        &self,
        server: ServerId,
        channel: ChannelId,
        since: Time,
    ) -> Result<Vec<MemberId>> {
        let sql = "SELECT member_id FROM (
                       SELECT member_id, made_at FROM games JOIN moves ON game_id = id
                       WHERE games.server_id = $1 AND (channel_id = $2 OR parent_id = $2) AND started_at >= $3 AND member_id <> 0
                       UNION ALL
                       SELECT member_id, players.moved_at FROM games JOIN players ON game_id = id
                       WHERE games.server_id = $1 AND (channel_id = $2 OR parent_id = $2) AND started_at >= $3
                   ) AS played GROUP BY member_id ORDER BY MAX(made_at) DESC LIMIT 20";
        sqlx::query_scalar(sql)
            .bind(server)
            .bind(channel)
            .bind(since)
            .fetch_all(&self.readers)
            .await
    }
}
