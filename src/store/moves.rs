//! Moves, each committed together with all that follows from it.

use sqlx::{AnyConnection, Row};

use super::{GameRecord, Id, Result, Store, from_json, ids, memories, to_json};
use crate::game::{Action, Ending, Game, MemberId, Move};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Recorded {
    Ranked,
    /// The member supplied the words or has seen them, so the leaderboard ignores the points.
    Unranked,
    /// The event was seen before, or another process has made a move with this number.
    Conflict,
}

impl Store {
    pub async fn moves(&self, game: Id) -> Result<Vec<Move>> {
        let select =
            sqlx::query("SELECT * FROM moves WHERE game_id = $1 ORDER BY number").bind(game);
        let read = |row| {
            Ok(Move {
                action: from_json(row, "action")?,
                member: MemberId(row.try_get("member_id")?),
                at: row.try_get("made_at")?,
                points: row.try_get("points")?,
            })
        };
        select
            .fetch_all(&self.readers)
            .await?
            .iter()
            .map(read)
            .collect()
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
        let recorded = insert_move(
            &mut transaction,
            record,
            before.moves().len(),
            event,
            played,
        )
        .await?;
        if recorded == Recorded::Conflict {
            return Ok(recorded);
        }
        sqlx::query("UPDATE games SET moves = $2, moved_at = $3, ended_at = $4 WHERE id = $1")
            .bind(record.id)
            .bind(after.moves().len() as i64)
            .bind(played.at)
            .bind(after.ending().map(|_| played.at))
            .execute(&mut *transaction)
            .await?;
        for review in before.reviews(played, record.owner) {
            memories::record_review(&mut transaction, record, before, review, played.at).await?;
        }
        record_any_finish(&mut transaction, record, played, after).await?;
        transaction.commit().await?;
        Ok(recorded)
    }
}

async fn insert_move(
    connection: &mut AnyConnection,
    record: &GameRecord,
    number: usize,
    event: Id,
    played: &Move,
) -> Result<Recorded> {
    let sql = "INSERT INTO moves (game_id, number, event_id, member_id, action, points, made_at, server_id, language,
                   day, ranked_points)
               VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, CASE
                   WHEN EXISTS (SELECT 1 FROM insiders WHERE member_id = $4 AND source_id IN ($11, $12)) THEN 0
                   ELSE $13 END)
               RETURNING ranked_points";
    let may_rank = record.is_ranked && record.supplier != Some(played.member);
    let inserted = sqlx::query(sql)
        .bind(record.id)
        .bind(number as i64)
        .bind(event)
        .bind(played.member.0)
        .bind(to_json(&played.action)?)
        .bind(played.points)
        .bind(played.at)
        .bind(record.server)
        .bind(&record.language)
        .bind(record.day)
        .bind(record.daily.unwrap_or(record.id))
        .bind(record.deck.unwrap_or(0))
        .bind(if may_rank { played.points } else { 0 })
        .fetch_all(connection)
        .await;
    match inserted {
        Err(sqlx::Error::Database(error)) if error.is_unique_violation() => Ok(Recorded::Conflict),
        rows => Ok(if ids(&rows?)? == [played.points] {
            Recorded::Ranked
        } else {
            Recorded::Unranked
        }),
    }
}

/// A solo daily is finished by solving it, and a shared one by solving any word.
async fn record_any_finish(
    connection: &mut AnyConnection,
    record: &GameRecord,
    played: &Move,
    after: &Game,
) -> Result<()> {
    let has_finished = match record.owner {
        Some(_) => after.ending() == Some(Ending::Solved),
        None => matches!(played.action, Action::Solve { .. }),
    };
    let Some(daily) = record.daily.filter(|_| has_finished) else {
        return Ok(());
    };
    let sql = "INSERT INTO finishes (daily_id, member_id, server_id, day, seconds, hints)
               VALUES ($1, $2, $3, $4, $5, $6) ON CONFLICT DO NOTHING";
    sqlx::query(sql)
        .bind(daily)
        .bind(played.member.0)
        .bind(record.server)
        .bind(record.day)
        .bind(played.at - record.started_at)
        .bind(after.hints_taken(played.member) as i64)
        .execute(&mut *connection)
        .await?;
    if record.owner.is_some() {
        sqlx::query("UPDATE dailies SET is_stale = 1 WHERE id = $1")
            .bind(daily)
            .execute(connection)
            .await?;
    }
    Ok(())
}
