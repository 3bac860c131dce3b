//! A server's saved word lists.

use sqlx::Row;

use super::{Result, Store, from_json, off_thread, to_json};
use crate::id::{DeckId, MemberId, ServerId};
use crate::text::{Word, nfc, without_bidi_controls};

#[derive(Clone, Debug)]
pub struct Deck {
    pub id: DeckId,
    pub server: ServerId,
    pub name: String,
    pub owner: MemberId,
    pub language: String,
    pub size: usize,
}

/// A deck's words as they are stored, so that their size is known beforehand.
pub struct DeckWords(String);

impl DeckWords {
    pub fn new(words: &[Word]) -> Result<Self> {
        to_json(&words).map(Self)
    }

    pub fn bytes(&self) -> usize {
        self.0.len()
    }
}

impl Deck {
    /// Names that differ only in case or encoding are one name.
    pub fn name_key(name: &str) -> String {
        nfc(without_bidi_controls(name).trim()).to_lowercase()
    }
}

impl Store {
    /// In order of name.
    pub async fn decks(&self, server: ServerId) -> Result<Vec<Deck>> {
        let select = sqlx::query(
            "SELECT id, name, owner_id, language, size FROM decks WHERE server_id = $1 ORDER BY name_key",
        );
        let deck = |row: &sqlx::any::AnyRow| {
            Ok(Deck {
                id: row.try_get(0)?,
                server,
                name: row.try_get(1)?,
                owner: row.try_get(2)?,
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

    pub async fn deck_words(&self, deck: DeckId) -> Result<Vec<Word>> {
        let Some(row) = sqlx::query("SELECT words FROM decks WHERE id = $1")
            .bind(deck)
            .fetch_optional(&self.readers)
            .await?
        else {
            return Ok(Vec::new());
        };
        off_thread(move || from_json(&row, "words")).await
    }

    /// The bytes that the server's other decks take.
    pub async fn bytes_beside(&self, deck: &Deck) -> Result<usize> {
        let sql = "SELECT CAST(COALESCE(SUM(octet_length(words)), 0) AS BIGINT) FROM decks
                   WHERE server_id = $1 AND id <> $2";
        let select = sqlx::query_scalar::<_, i64>(sql)
            .bind(deck.server)
            .bind(deck.id);
        Ok(select.fetch_one(&self.readers).await? as usize)
    }

    pub async fn save_deck(&self, deck: &Deck, words: DeckWords) -> Result<()> {
        let sql = "INSERT INTO decks (id, server_id, name, name_key, owner_id, language, size, words)
                   VALUES ($1, $2, $3, $4, $5, $6, $7, $8) ON CONFLICT (id) DO UPDATE SET language = $6, size = $7, words = $8";
        sqlx::query(sql)
            .bind(deck.id)
            .bind(deck.server)
            .bind(&deck.name)
            .bind(Deck::name_key(&deck.name))
            .bind(deck.owner)
            .bind(&deck.language)
            .bind(deck.size as i64)
            .bind(words.0)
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
}
