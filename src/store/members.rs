//! What is known of each member: points, memories and streaks, and forgetting it all.

use std::collections::BTreeMap;

use sqlx::any::AnyRow;
use sqlx::{AnyConnection, Row};

use super::{GameRecord, Id, Result, Store, from_json, to_json};
use crate::game::memory::{Memory, Review};
use crate::game::schedule::Day;
use crate::game::{Game, Member, Time};
use crate::text::Word;

pub struct Remembered {
    pub key: String,
    pub word: Word,
    pub memory: Memory,
}

pub(super) async fn record_review(
    connection: &mut AnyConnection,
    record: &GameRecord,
    game: &Game,
    review: Review,
    now: Time,
) -> Result<()> {
    let word = &game.puzzle.answers[review.answer].word;
    let key = word.key(&game.language);
    let select = sqlx::query(
        "SELECT * FROM memories WHERE member_id = $1 AND server_id = $2 AND language = $3 AND word_key = $4",
    );
    let before = select
        .bind(review.member.0)
        .bind(record.server)
        .bind(&record.language)
        .bind(&key)
        .fetch_optional(&mut *connection)
        .await?;
    let Some(after) = Memory::after(before.as_ref().map(memory).transpose()?, review.grade, now) else { return Ok(()) };
    sqlx::query(
        "INSERT INTO memories (member_id, server_id, language, word_key, word, stability, difficulty, reviewed_at, was_missed, secret_until)
         VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10)
         ON CONFLICT (member_id, server_id, language, word_key) DO UPDATE
         SET word = $5, stability = $6, difficulty = $7, reviewed_at = $8, was_missed = $9, secret_until = $10",
    )
    .bind(review.member.0).bind(record.server).bind(&record.language).bind(&key).bind(to_json(word)?).bind(f64::from(after.stability))
    .bind(f64::from(after.difficulty)).bind(now).bind(i64::from(after.was_missed)).bind(record.secret_until)
    .execute(connection)
    .await
    .map(drop)
}

fn memory(row: &AnyRow) -> Result<Memory> {
    Ok(Memory {
        stability: row.try_get::<f64, _>("stability")? as f32,
        difficulty: row.try_get::<f64, _>("difficulty")? as f32,
        reviewed_at: row.try_get("reviewed_at")?,
        was_missed: row.try_get::<i64, _>("was_missed")? != 0,
    })
}

fn remembered(row: &AnyRow) -> Result<Remembered> {
    Ok(Remembered { key: row.try_get("word_key")?, word: from_json(row, "word")?, memory: memory(row)? })
}

impl Store {
    /// Everyone with points since that day, the highest first.
    pub async fn standings(&self, server: Id, since: Day, language: Option<&str>) -> Result<Vec<(Member, i64)>> {
        let sql = "SELECT member_id, CAST(SUM(ranked_points) AS BIGINT) AS total FROM moves
                   WHERE server_id = $1 AND day >= $2 AND ($3 = '' OR language = $3) AND ranked_points > 0
                     AND member_id NOT IN (SELECT member_id FROM hidden_members WHERE server_id = $1)
                   GROUP BY member_id ORDER BY total DESC, member_id";
        let rows: Vec<(Id, i64)> = sqlx::query_as(sql)
            .bind(server)
            .bind(since)
            .bind(language.unwrap_or_default())
            .fetch_all(&self.readers)
            .await?;
        Ok(rows.into_iter().map(|(member, points)| (Member(member), points)).collect())
    }

    /// A member's leaderboard points, and how many words they scored with on each day.
    pub async fn activity(&self, server: Id, member: Member) -> Result<(i64, BTreeMap<Day, i64>)> {
        let sql = "SELECT day, COUNT(*), CAST(SUM(ranked_points) AS BIGINT) FROM moves WHERE member_id = $1 AND server_id = $2 AND points > 0 GROUP BY day";
        let rows: Vec<(Day, i64, i64)> =
            sqlx::query_as(sql).bind(member.0).bind(server).fetch_all(&self.readers).await?;
        Ok((rows.iter().map(|row| row.2).sum(), rows.iter().map(|row| (row.0, row.1)).collect()))
    }

    /// The days on which the member finished a daily, the newest first.
    pub async fn finished_days(&self, server: Id, member: Member, until: Day) -> Result<Vec<Day>> {
        let sql =
            "SELECT DISTINCT day FROM finishes WHERE member_id = $1 AND server_id = $2 AND day <= $3 ORDER BY day DESC";
        sqlx::query_scalar(sql).bind(member.0).bind(server).bind(until).fetch_all(&self.readers).await
    }

    pub async fn memories(&self, server: Id, member: Member) -> Result<Vec<Memory>> {
        let select = sqlx::query(
            "SELECT stability, difficulty, reviewed_at, was_missed FROM memories WHERE member_id = $1 AND server_id = $2",
        );
        select.bind(member.0).bind(server).fetch_all(&self.readers).await?.iter().map(memory).collect()
    }

    /// The words of one language that a member has met, each with whether it may be shown yet.
    pub async fn words_met(
        &self,
        server: Id,
        member: Member,
        language: &str,
        now: Time,
    ) -> Result<Vec<(Remembered, bool)>> {
        let select = sqlx::query("SELECT * FROM memories WHERE member_id = $1 AND server_id = $2 AND language = $3");
        let rows = select.bind(member.0).bind(server).bind(language).fetch_all(&self.readers).await?;
        rows.iter().map(|row| Ok((remembered(row)?, row.try_get::<Time, _>("secret_until")? <= now))).collect()
    }

    /// Words that needed help or were missed, the hardest first.
    pub async fn hardest_words(&self, server: Id, member: Member, now: Time) -> Result<Vec<Remembered>> {
        let sql =
            "SELECT * FROM memories WHERE member_id = $1 AND server_id = $2 AND secret_until <= $3 AND difficulty > 4
                   ORDER BY difficulty DESC, stability, word_key LIMIT 8";
        sqlx::query(sql)
            .bind(member.0)
            .bind(server)
            .bind(now)
            .fetch_all(&self.readers)
            .await?
            .iter()
            .map(remembered)
            .collect()
    }

    pub async fn is_hidden(&self, server: Id, member: Member) -> Result<bool> {
        let select = sqlx::query("SELECT 1 FROM hidden_members WHERE server_id = $1 AND member_id = $2");
        Ok(select.bind(server).bind(member.0).fetch_optional(&self.readers).await?.is_some())
    }

    pub async fn set_hidden(&self, server: Id, member: Member, is_hidden: bool) -> Result<()> {
        let sql = if is_hidden {
            "INSERT INTO hidden_members (server_id, member_id) VALUES ($1, $2) ON CONFLICT DO NOTHING"
        } else {
            "DELETE FROM hidden_members WHERE server_id = $1 AND member_id = $2"
        };
        sqlx::query(sql).bind(server).bind(member.0).execute(&self.writer).await.map(drop)
    }

    /// Deletes a member from every server. Their moves in shared games stay, as nobody's, because
    /// the other players' boards are made of them; their decks stay with the server.
    pub async fn forget(&self, member: Member) -> Result<()> {
        let mut transaction = self.begin().await?;
        for sql in [
            "DELETE FROM moves WHERE game_id IN (SELECT id FROM games WHERE owner_id = $1)",
            "DELETE FROM games WHERE owner_id = $1",
            "UPDATE moves SET member_id = 0, ranked_points = 0, event_id = -2 - number WHERE member_id = $1",
            "UPDATE games SET starter_id = 0 WHERE starter_id = $1",
            "UPDATE games SET supplier_id = NULL WHERE supplier_id = $1",
            "UPDATE dailies SET supplier_id = NULL WHERE supplier_id = $1",
            "UPDATE decks SET owner_id = 0 WHERE owner_id = $1",
            "DELETE FROM finishes WHERE member_id = $1",
            "DELETE FROM memories WHERE member_id = $1",
            "DELETE FROM insiders WHERE member_id = $1",
            "DELETE FROM hidden_members WHERE member_id = $1",
            "DELETE FROM drafts WHERE member_id = $1",
        ] {
            sqlx::query(sql).bind(member.0).execute(&mut *transaction).await?;
        }
        transaction.commit().await
    }
}
