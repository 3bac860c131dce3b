//! A server's saved word lists.

use sqlx::Row;

use super::{Id, Result, Store, from_json, to_json};
use crate::game::{MemberId, Time};
use crate::text::Word;

#[derive(Clone, Debug)]
pub struct Deck {
    pub id: Id,
    pub server: Id,
    pub name: String,
    pub owner: MemberId,
    pub language: String,
    pub size: usize,
}

impl Deck {
    /// Names that differ only in case or encoding are one name.
    pub fn name_key(name: &str) -> String {
        crate::text::nfc(name.trim()).to_lowercase()
    }
}

impl Store {
    /// In order of name.
    pub async fn decks(&self, server: Id) -> Result<Vec<Deck>> {
        let select = sqlx::query(
            "SELECT id, name, owner_id, language, size FROM decks WHERE server_id = $1 ORDER BY name_key",
        );
        let deck = |row: &sqlx::any::AnyRow| {
            Ok(Deck {
                id: row.try_get(0)?,
                server,
                name: row.try_get(1)?,
                owner: MemberId(row.try_get(2)?),
                language: row.try_get(3)?,
                size: row.try_get::<i64, _>(4)? as usize,
            })
        };
        select
            .bind(server)
            .fetch_all(&self.readers)
            .await?
            .iter()
            .map(deck)
            .collect()
    }

    pub async fn deck_words(&self, deck: &Deck) -> Result<Vec<Word>> {
        let Some(row) = sqlx::query("SELECT words FROM decks WHERE id = $1")
            .bind(deck.id)
            .fetch_optional(&self.readers)
            .await?
        else {
            return Ok(Vec::new());
        };
        // A full deck takes long enough to parse that it would hold up other servers' guesses.
        tokio::task::spawn_blocking(move || from_json(&row, "words"))
            .await
            .map_err(|_| sqlx::Error::WorkerCrashed)?
    }

    pub async fn save_deck(&self, deck: &Deck, words: Vec<Word>) -> Result<()> {
        let size = words.len() as i64;
        let words = tokio::task::spawn_blocking(move || to_json(&words))
            .await
            .map_err(|_| sqlx::Error::WorkerCrashed)??;
        let sql = "INSERT INTO decks (id, server_id, name, name_key, owner_id, language, size, words)
                   VALUES ($1, $2, $3, $4, $5, $6, $7, $8) ON CONFLICT (id) DO UPDATE SET size = $7, words = $8";
        sqlx::query(sql)
            .bind(deck.id)
            .bind(deck.server)
            .bind(&deck.name)
            .bind(Deck::name_key(&deck.name))
            .bind(deck.owner.0)
            .bind(&deck.language)
            .bind(size)
            .bind(words)
            .execute(&self.writer)
            .await
            .map(drop)
    }

    pub async fn delete_deck(&self, deck: &Deck) -> Result<()> {
        sqlx::query("DELETE FROM decks WHERE id = $1")
            .bind(deck.id)
            .execute(&self.writer)
            .await
            .map(drop)
    }

    /// Notes that a member has seen the deck's words. True if any open puzzle comes from it.
    pub async fn note_deck_seen(&self, deck: &Deck, member: MemberId, now: Time) -> Result<bool> {
        let sql = "INSERT INTO insiders (source_id, member_id, server_id)
                   SELECT source_id, $2, server_id FROM (
                       SELECT COALESCE(daily_id, id) AS source_id, server_id FROM games
                       WHERE ended_at IS NULL AND deck_id = $1
                       UNION SELECT id, server_id FROM dailies WHERE deck_id = $1 AND closes_at > $3
                   ) AS open_puzzles WHERE true
                   ON CONFLICT (member_id, source_id) DO UPDATE SET member_id = $2";
        Ok(sqlx::query(sql)
            .bind(deck.id)
            .bind(member.0)
            .bind(now)
            .execute(&self.writer)
            .await?
            .rows_affected()
            > 0)
    }

    /// Notes that a member has seen a daily's key, or has added words to a deck.
    pub async fn note_insider(&self, server: Id, source: Id, member: MemberId) -> Result<()> {
        let insert = sqlx::query(
            "INSERT INTO insiders (source_id, member_id, server_id) VALUES ($1, $2, $3) ON CONFLICT DO NOTHING",
        );
        insert
            .bind(source)
            .bind(member.0)
            .bind(server)
            .execute(&self.writer)
            .await
            .map(drop)
    }
}
