//! A server's saved word lists.

use sqlx::Row;

use super::{Result, Store, from_json, to_json};
use crate::id::{DeckId, MemberId, ServerId};
use crate::text::Word;

#[derive(Clone, Debug)]
pub struct Deck {
    pub id: DeckId,
    pub server: ServerId,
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
            .bind(deck.owner)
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
}
