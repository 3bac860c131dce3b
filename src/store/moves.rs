//! Moves, each committed together with all that follows from it.

use sqlx::{AnyConnection, Row};

use super::{
    GameRecord, Participation, Result, Reviewed, Sighting, Store, finishes, from_json, memories,
    names, sightings, to_json,
};
use crate::game::memory::Review;
use crate::game::{Game, Move};
use crate::id::{GameId, MemberId, RequestId};

/// A move and its consequences.
pub struct Commit<'a> {
    pub record: &'a GameRecord,
    pub request: RequestId,
    pub played: Move,
    /// What its maker is called.
    pub name: Option<&'a str>,
    /// The game with the move applied.
    pub after: &'a Game,
    pub ranked_points: i64,
    pub reviews: Vec<Review>,
    /// Who brought the words, as far as is known.
    pub suppliers: Vec<MemberId>,
    pub sightings: Vec<Sighting>,
    pub participation: Option<Participation>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Recorded {
    Stored,
    /// The request was seen before, another process has made a move with this number, or the game is over.
    Conflict,
}

impl Store {
    /// Those of an archived game are not among them.
    pub(super) async fn moves(&self, game: GameId) -> Result<Vec<Move>> {
        let select =
            sqlx::query("SELECT * FROM moves WHERE game_id = $1 ORDER BY number").bind(game);
        let read = |row| {
            Ok(Move {
                action: from_json(row, "action")?,
                member: row.try_get("member_id")?,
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
}

/// On a conflict, the caller must roll back.
pub(super) async fn write(connection: &mut AnyConnection, commit: &Commit<'_>) -> Result<Recorded> {
    let now = commit.played.at;
    match insert_move(connection, commit).await {
        Err(sqlx::Error::Database(error)) if error.is_unique_violation() => {
            return Ok(Recorded::Conflict);
        }
        inserted => inserted?,
    }
    let sql = "UPDATE games SET moves = $2, moved_at = $3, ended_at = $4 WHERE id = $1 AND ended_at IS NULL";
    let updated = sqlx::query(sql)
        .bind(commit.record.id)
        .bind(commit.after.moves().len() as i64)
        .bind(now)
        .bind(commit.after.ending().map(|_| now))
        .execute(&mut *connection)
        .await?;
    if updated.rows_affected() == 0 {
        return Ok(Recorded::Conflict);
    }
    if let Some(name) = commit.name {
        names::save(connection, commit.record.server, commit.played.member, name).await?;
    }
    for &review in &commit.reviews {
        let reviewed = Reviewed {
            record: commit.record,
            game: commit.after,
            review,
            at: now,
            is_supplier: commit.suppliers.contains(&review.member),
            unless_since: None,
        };
        memories::record_review(connection, &reviewed).await?;
    }
    sightings::record(connection, commit.record, &commit.sightings, now).await?;
    if commit.record.daily.is_some() {
        finishes::record(connection, commit).await?;
    }
    Ok(Recorded::Stored)
}

async fn insert_move(connection: &mut AnyConnection, commit: &Commit<'_>) -> Result<()> {
    let sql =
        "INSERT INTO moves (game_id, number, event_id, member_id, action, points, ranked_points,
                   made_at, server_id, language, day)
               VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11)";
    let Commit { record, played, .. } = commit;
    sqlx::query(sql)
        .bind(record.id)
        .bind(commit.after.moves().len() as i64 - 1)
        .bind(commit.request)
        .bind(played.member)
        .bind(to_json(&played.action)?)
        .bind(played.points)
        .bind(commit.ranked_points)
        .bind(played.at)
        .bind(record.server)
        .bind(&record.language)
        .bind(record.day)
        .execute(connection)
        .await?;
    Ok(())
}
