//! Games and their moves.

use std::sync::Arc;

use sqlx::Row;

use super::{Id, Result, Store, from_json, ids, members, our_shards, to_json, unless_taken};
use crate::game::schedule::Day;
use crate::game::{Action, Ending, Game, Member, Move, Time};
use crate::puzzle::Puzzle;

/// What never changes about a game.
#[derive(Clone, Debug)]
pub struct GameRecord {
    pub id: Id,
    pub server: Id,
    pub channel: Id,
    pub owner: Option<Member>,
    pub starter: Member,
    pub supplier: Option<Member>,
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

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Recorded {
    Ranked,
    /// The member supplied the words or has seen them, so the leaderboard ignores the points.
    Unranked,
    /// The event was seen before, or another process has made a move with this number.
    Conflict,
}

impl Store {
    /// False if the channel already has an open game, or the member a copy of this daily.
    pub async fn insert_game(&self, game: &GameRecord, rematch: &impl serde::Serialize) -> Result<bool> {
        let inserted = sqlx::query(
            "INSERT INTO games (id, server_id, channel_id, owner_id, starter_id, supplier_id, daily_id, deck_id, day, language, locale,
                                puzzle, rematch, secret_until, started_at, moved_at)
             VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11, $12, $13, $14, $15, $15) ON CONFLICT DO NOTHING",
        )
        .bind(game.id).bind(game.server).bind(game.channel).bind(game.owner.map(|owner| owner.0)).bind(game.starter.0)
        .bind(game.supplier.map(|supplier| supplier.0)).bind(game.daily).bind(game.deck).bind(game.day).bind(&game.language).bind(&game.locale)
        .bind(to_json(&*game.puzzle)?).bind(to_json(rematch)?).bind(game.secret_until).bind(game.started_at)
        .execute(&self.writer)
        .await?;
        Ok(inserted.rows_affected() == 1)
    }

    /// Takes back a game whose board could not be posted.
    pub async fn delete_unplayed_game(&self, id: Id) -> Result<()> {
        sqlx::query("DELETE FROM games WHERE id = $1 AND moves = 0").bind(id).execute(&self.writer).await.map(drop)
    }

    pub async fn game(&self, id: Id) -> Result<Option<SavedGame>> {
        let Some(row) = sqlx::query("SELECT * FROM games WHERE id = $1").bind(id).fetch_optional(&self.readers).await?
        else {
            return Ok(None);
        };
        let member = |column: &str| row.try_get::<Option<Id>, _>(column).map(|id| id.map(Member));
        let record = GameRecord {
            id,
            server: row.try_get("server_id")?,
            channel: row.try_get("channel_id")?,
            owner: member("owner_id")?,
            starter: Member(row.try_get("starter_id")?),
            supplier: member("supplier_id")?,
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
        Ok(Some(SavedGame { record, posting, moves: self.moves(id).await? }))
    }

    pub async fn moves(&self, game: Id) -> Result<Vec<Move>> {
        let rows =
            sqlx::query("SELECT member_id, made_at, action, points FROM moves WHERE game_id = $1 ORDER BY number")
                .bind(game)
                .fetch_all(&self.readers)
                .await?;
        let read = |row| {
            Ok(Move {
                action: from_json(row, "action")?,
                member: Member(row.try_get(0)?),
                at: row.try_get(1)?,
                points: row.try_get(3)?,
            })
        };
        rows.iter().map(read).collect()
    }

    pub async fn rematch<T: serde::de::DeserializeOwned>(&self, game: Id) -> Result<T> {
        from_json(
            &sqlx::query("SELECT rematch FROM games WHERE id = $1").bind(game).fetch_one(&self.readers).await?,
            "rematch",
        )
    }

    /// Commits the move that turns `before` into `after`, with its reviews and any finish, all or nothing.
    pub async fn record_move(
        &self,
        record: &GameRecord,
        event: Id,
        played: &Move,
        before: &Game,
        after: &Game,
    ) -> Result<Recorded> {
        let mut transaction = self.begin().await?;
        let inserted = sqlx::query(
            "INSERT INTO moves (game_id, number, event_id, member_id, action, points, ranked_points, made_at, server_id, language, day)
             VALUES ($1, $2, $3, $4, $5, $6,
                     CASE WHEN EXISTS (SELECT 1 FROM insiders WHERE source_id IN ($12, $13) AND member_id = $4) THEN 0 ELSE $7 END,
                     $8, $9, $10, $11)
             RETURNING ranked_points",
        )
        .bind(record.id).bind(before.moves().len() as i64).bind(event).bind(played.member.0).bind(to_json(&played.action)?).bind(played.points)
        .bind(played.points * i64::from(![Some(played.member), Some(Member::EVERYONE)].contains(&record.supplier))).bind(played.at).bind(record.server).bind(&record.language).bind(record.day).bind(record.daily.unwrap_or(record.id)).bind(record.deck.unwrap_or(0))
 .fetch_all(&mut *transaction)
 .await;
        let Some(inserted) = unless_taken(inserted)? else { return Ok(Recorded::Conflict) };
        let is_ranked = ids(&inserted)? == [played.points];
        sqlx::query("UPDATE games SET moves = $2, moved_at = $3, ended_at = $4 WHERE id = $1")
            .bind(record.id)
            .bind(after.moves().len() as i64)
            .bind(played.at)
            .bind(after.ending().map(|_| played.at))
            .execute(&mut *transaction)
            .await?;
        for review in before.reviews(played, record.owner) {
            members::record_review(&mut transaction, record, before, review, played.at).await?;
        }
        let has_finished = if record.owner.is_some() {
            after.ending() == Some(Ending::Solved)
        } else {
            matches!(played.action, Action::Solve { .. })
        };
        if let Some(daily) = record.daily.filter(|_| has_finished) {
            sqlx::query("INSERT INTO finishes (daily_id, member_id, server_id, day, seconds, hints) VALUES ($1, $2, $3, $4, $5, $6) ON CONFLICT DO NOTHING")
                .bind(daily).bind(played.member.0).bind(record.server).bind(record.day).bind(played.at - record.started_at).bind(after.hints_taken(played.member) as i64)
                .execute(&mut *transaction)
                .await?;
            sqlx::query("UPDATE dailies SET is_stale = $2 WHERE id = $1")
                .bind(daily)
                .bind(i64::from(record.owner.is_some()))
                .execute(&mut *transaction)
                .await?;
        }
        transaction.commit().await?;
        Ok(if is_ranked { Recorded::Ranked } else { Recorded::Unranked })
    }

    pub async fn save_posting(&self, game: Id, posting: Posting) -> Result<()> {
        let update = sqlx::query("UPDATE games SET message_id = $2, shown_moves = $3 WHERE id = $1")
            .bind(game)
            .bind(posting.message);
        update.bind(posting.shown_moves.map_or(-1, |moves| moves as i64)).execute(&self.writer).await.map(drop)
    }

    pub async fn open_shared_games(&self) -> Result<Vec<Id>> {
        ids(&self
            .in_shards(concat!("SELECT id FROM games WHERE ended_at IS NULL AND owner_id IS NULL AND ", our_shards!()))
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
    pub async fn latest_game(&self, server: Id, channel: Id, owner: Option<Member>) -> Result<Option<Id>> {
        let sql = "SELECT id FROM games WHERE server_id = $1 AND channel_id = $2 AND COALESCE(owner_id, -1) = $3 ORDER BY started_at DESC, id DESC LIMIT 1";
        sqlx::query_scalar(sql)
            .bind(server)
            .bind(channel)
            .bind(owner.map_or(-1, |owner| owner.0))
            .fetch_optional(&self.readers)
            .await
    }

    pub async fn open_solo_practice(&self, server: Id, owner: Member) -> Result<Option<Id>> {
        let sql = "SELECT id FROM games WHERE ended_at IS NULL AND server_id = $1 AND owner_id = $2 AND daily_id IS NULL ORDER BY started_at DESC LIMIT 1";
        sqlx::query_scalar(sql).bind(server).bind(owner.0).fetch_optional(&self.readers).await
    }

    pub async fn copy_of_daily(&self, daily: Id, owner: Member) -> Result<Option<Id>> {
        sqlx::query_scalar("SELECT id FROM games WHERE daily_id = $1 AND owner_id = $2")
            .bind(daily)
            .bind(owner.0)
            .fetch_optional(&self.readers)
            .await
    }

    pub async fn recent_players(&self, server: Id, channel: Id, since: Time) -> Result<Vec<Member>> {
        let sql = "SELECT member_id FROM games JOIN moves ON game_id = id
                   WHERE games.server_id = $1 AND channel_id = $2 AND started_at >= $3 AND member_id <> 0
                   GROUP BY member_id ORDER BY MAX(made_at) DESC LIMIT 20";
        Ok(ids(&sqlx::query(sql).bind(server).bind(channel).bind(since).fetch_all(&self.readers).await?)?
            .into_iter()
            .map(Member)
            .collect())
    }

    /// Keeps a request until its button is pressed. A member has one at a time in each server.
    pub async fn save_draft(
        &self,
        id: Id,
        server: Id,
        member: Member,
        request: &impl serde::Serialize,
        now: Time,
    ) -> Result<()> {
        let (request, mut transaction) = (to_json(request)?, self.begin().await?);
        sqlx::query("DELETE FROM drafts WHERE server_id = $1 AND member_id = $2")
            .bind(server)
            .bind(member.0)
            .execute(&mut *transaction)
            .await?;
        let insert =
            sqlx::query("INSERT INTO drafts (id, server_id, member_id, request, made_at) VALUES ($1, $2, $3, $4, $5)");
        insert.bind(id).bind(server).bind(member.0).bind(request).bind(now).execute(&mut *transaction).await?;
        transaction.commit().await
    }

    /// A draft can be taken once, so a double tap cannot start two games.
    pub async fn take_draft<T: serde::de::DeserializeOwned>(
        &self,
        id: Id,
        server: Id,
        member: Member,
    ) -> Result<Option<T>> {
        let delete =
            sqlx::query("DELETE FROM drafts WHERE id = $1 AND server_id = $2 AND member_id = $3 RETURNING request");
        delete
            .bind(id)
            .bind(server)
            .bind(member.0)
            .fetch_all(&self.writer)
            .await?
            .first()
            .map(|row| from_json(row, "request"))
            .transpose()
    }
}
