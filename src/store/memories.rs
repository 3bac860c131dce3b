//! What each member remembers of the words that they were tested on.

use std::collections::BTreeSet;

use sqlx::any::AnyRow;
use sqlx::{AnyConnection, Row};

use super::{GameRecord, Result, Store, from_json, off_thread, to_json};
use crate::game::memory::{Memory, Review};
use crate::game::{Game, Time};
use crate::id::{MemberId, ServerId};
use crate::text::Word;

pub struct Remembered {
    pub language: String,
    pub key: String,
    pub word: Word,
    pub memory: Memory,
}

impl Store {
    pub async fn memories(&self, server: ServerId, member: MemberId) -> Result<Vec<Memory>> {
        let select = sqlx::query(
            "SELECT stability, difficulty, reviewed_at, was_missed FROM memories WHERE member_id = $1 AND server_id = $2",
        );
        select
            .bind(member)
            .bind(server)
            .fetch_all(&self.readers)
            .await?
            .iter()
            .map(memory)
            .collect()
    }

    /// The words of one language that a member has met.
    pub async fn words_met(
        &self,
        server: ServerId,
        member: MemberId,
        language: &str,
    ) -> Result<Vec<Remembered>> {
        let select = sqlx::query(
            "SELECT * FROM memories WHERE member_id = $1 AND server_id = $2 AND language = $3",
        );
        let rows = select
            .bind(member)
            .bind(server)
            .bind(language)
            .fetch_all(&self.readers)
            .await?;
        off_thread(move || rows.iter().map(remembered).collect()).await
    }

    /// The keys of those that came from the member's own lists.
    pub(super) async fn words_supplied(
        &self,
        server: ServerId,
        member: MemberId,
        language: &str,
    ) -> Result<BTreeSet<String>> {
        let sql = "SELECT word_key FROM memories
                   WHERE member_id = $1 AND server_id = $2 AND language = $3 AND is_supplied = 1";
        let select = sqlx::query_scalar(sql)
            .bind(member)
            .bind(server)
            .bind(language);
        Ok(select.fetch_all(&self.readers).await?.into_iter().collect())
    }

    /// The language of the word that the member was last tested on.
    pub async fn last_studied(&self, server: ServerId, member: MemberId) -> Result<Option<String>> {
        let sql = "SELECT language FROM memories WHERE member_id = $1 AND server_id = $2 ORDER BY reviewed_at DESC LIMIT 1";
        sqlx::query_scalar(sql)
            .bind(member)
            .bind(server)
            .fetch_optional(&self.readers)
            .await
    }

    /// Words that needed help or were missed, the hardest first.
    pub async fn hardest_words(
        &self,
        server: ServerId,
        member: MemberId,
        now: Time,
    ) -> Result<Vec<Remembered>> {
        let sql =
            "SELECT * FROM memories WHERE member_id = $1 AND server_id = $2 AND secret_until <= $3 AND difficulty > 4
                   ORDER BY difficulty DESC, stability, word_key LIMIT 8";
        sqlx::query(sql)
            .bind(member)
            .bind(server)
            .bind(now)
            .fetch_all(&self.readers)
            .await?
            .iter()
            .map(remembered)
            .collect()
    }
}

/// A review, with the game that it comes from.
pub struct Reviewed<'a> {
    pub record: &'a GameRecord,
    pub game: &'a Game,
    pub review: Review,
    pub at: Time,
    pub is_supplier: bool,
    /// A word that was reviewed since then is left as it is, so that a repeated event counts once.
    pub unless_since: Option<Time>,
}

impl Store {
    /// For a recall that makes no move.
    pub async fn record_review(&self, reviewed: &Reviewed<'_>) -> Result<()> {
        let mut transaction = self.begin().await?;
        record_review(&mut transaction, reviewed).await?;
        transaction.commit().await
    }
}

pub(super) async fn record_review(
    connection: &mut AnyConnection,
    reviewed: &Reviewed<'_>,
) -> Result<()> {
    let Reviewed {
        record,
        game,
        review,
        at: now,
        ..
    } = *reviewed;
    let word = &game.puzzle.answers[review.answer].word;
    let key = game.key(review.answer);
    let select = sqlx::query(
        "SELECT * FROM memories WHERE member_id = $1 AND server_id = $2 AND language = $3 AND word_key = $4",
    );
    let before = select
        .bind(review.member)
        .bind(record.server)
        .bind(&record.language)
        .bind(&key)
        .fetch_optional(&mut *connection)
        .await?;
    let before = before.as_ref().map(memory).transpose()?;
    if before
        .zip(reviewed.unless_since)
        .is_some_and(|(before, since)| before.reviewed_at >= since && !before.was_missed)
    {
        return Ok(());
    }
    let Some(after) = Memory::after(before, review.grade, now) else {
        return Ok(());
    };
    let sql =
        "INSERT INTO memories (member_id, server_id, language, word_key, word, stability, difficulty, reviewed_at,
                   was_missed, secret_until, is_supplied)
               VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11)
               ON CONFLICT (member_id, server_id, language, word_key) DO UPDATE
               SET word = $5, stability = $6, difficulty = $7, reviewed_at = $8, was_missed = $9, secret_until = $10,
                   is_supplied = memories.is_supplied | $11";
    sqlx::query(sql)
        .bind(review.member)
        .bind(record.server)
        .bind(&record.language)
        .bind(&key)
        .bind(to_json(word)?)
        .bind(f64::from(after.stability))
        .bind(f64::from(after.difficulty))
        .bind(now)
        .bind(i64::from(after.was_missed))
        .bind(record.secret_until)
        .bind(i64::from(reviewed.is_supplier))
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
    Ok(Remembered {
        language: row.try_get("language")?,
        key: row.try_get("word_key")?,
        word: from_json(row, "word")?,
        memory: memory(row)?,
    })
}
