//! What each member remembers of the words that they were tested on.

use std::collections::{BTreeMap, BTreeSet};

use sqlx::any::AnyRow;
use sqlx::{AnyConnection, Row};

use super::{GameRecord, Query, Result, Store, from_json, off_thread, to_json};
use crate::game::memory::{Memory, Review};
use crate::game::{Game, Time};
use crate::id::{DeckId, MemberId, ServerId};
use crate::text::Word;

#[derive(Clone)]
pub struct Remembered {
    pub language: String,
    pub key: String,
    pub word: Word,
    pub memory: Memory,
    pub secret_until: Time,
    pub deck: Option<DeckId>,
    pub is_supplied: bool,
}

/// A memory without its word.
#[derive(Debug, PartialEq)]
pub struct Known {
    pub language: String,
    pub memory: Memory,
    pub secret_until: Time,
}

/// A member's rows in a server, or for their home those of every server. `rest` may bind from `$3` on.
fn select(columns: &str, server: ServerId, member: MemberId, rest: &str) -> Query {
    let place = if server.is_home() {
        "$2 < 0"
    } else {
        "server_id = $2"
    };
    let sql = format!("SELECT {columns} FROM memories WHERE member_id = $1 AND {place} {rest}");
    sqlx::query(sqlx::AssertSqlSafe(sql))
        .bind(member)
        .bind(server)
}

/// Of the rows that several servers have for a word, the one that was last reviewed.
fn latest(rows: &[AnyRow]) -> Result<Vec<&AnyRow>> {
    let mut latest: BTreeMap<(String, String), (Time, &AnyRow)> = BTreeMap::new();
    for row in rows {
        let word = (row.try_get("language")?, row.try_get("word_key")?);
        let reviewed_at = row.try_get("reviewed_at")?;
        let kept = latest.entry(word).or_insert((reviewed_at, row));
        if reviewed_at > kept.0 {
            *kept = (reviewed_at, row);
        }
    }
    Ok(latest.into_values().map(|(_, row)| row).collect())
}

impl Store {
    pub async fn memories(&self, server: ServerId, member: MemberId) -> Result<Vec<Known>> {
        let columns =
            "language, word_key, stability, difficulty, reviewed_at, was_missed, secret_until";
        let rows = select(columns, server, member, "")
            .fetch_all(&self.readers)
            .await?;
        let known = |row: &AnyRow| {
            Ok(Known {
                language: row.try_get("language")?,
                memory: memory(row)?,
                secret_until: row.try_get("secret_until")?,
            })
        };
        off_thread(move || latest(&rows)?.into_iter().map(known).collect()).await
    }

    /// The words of one language that a member has met.
    pub async fn words_met(
        &self,
        server: ServerId,
        member: MemberId,
        language: &str,
    ) -> Result<Vec<Remembered>> {
        let select = select("*", server, member, "AND language = $3").bind(language);
        let rows = select.fetch_all(&self.readers).await?;
        off_thread(move || latest(&rows)?.into_iter().map(remembered).collect()).await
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
        let select = select(
            "language",
            server,
            member,
            "ORDER BY reviewed_at DESC LIMIT 1",
        );
        let row = select.fetch_optional(&self.readers).await?;
        row.map(|row| row.try_get("language")).transpose()
    }

    /// Words that needed help or were missed, the hardest first.
    pub async fn hardest_words(
        &self,
        server: ServerId,
        member: MemberId,
        now: Time,
    ) -> Result<Vec<Remembered>> {
        let rest = "AND secret_until <= $3 AND difficulty > 4 ORDER BY difficulty DESC, stability, word_key LIMIT 8";
        let rows = select("*", server, member, rest)
            .bind(now)
            .fetch_all(&self.readers)
            .await?;
        let mut hardest: Vec<Remembered> = rows.iter().map(remembered).collect::<Result<_>>()?;
        let mut seen = BTreeSet::new();
        hardest.retain(|word| seen.insert((word.language.clone(), word.key.clone())));
        Ok(hardest)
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
    let rest = "AND language = $3 AND word_key = $4 ORDER BY reviewed_at DESC LIMIT 1";
    let before = select("*", record.server, review.member, rest)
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
                   was_missed, secret_until, is_supplied, deck_id)
               VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11, $12)
               ON CONFLICT (member_id, server_id, language, word_key) DO UPDATE
               SET word = $5, stability = $6, difficulty = $7, reviewed_at = $8, was_missed = $9, secret_until = $10,
                   is_supplied = memories.is_supplied | $11, deck_id = COALESCE($12, memories.deck_id)";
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
        .bind(record.deck)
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
        secret_until: row.try_get("secret_until")?,
        deck: row.try_get("deck_id")?,
        is_supplied: row.try_get::<i64, _>("is_supplied")? != 0,
        memory: memory(row)?,
    })
}
