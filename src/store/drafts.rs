//! Requests that wait on a button or a form. A member has one at a time in each server.

use serde::Serialize;
use serde::de::DeserializeOwned;

use sqlx::Row;
use sqlx::any::AnyRow;

use super::packed::{pack, unpack};
use super::{Result, Store, off_thread, parse};
use crate::game::Time;
use crate::id::{MemberId, RequestId, ServerId};

/// A request as it is stored, so that its size is known beforehand.
pub struct Draft(String);

impl Draft {
    pub fn new(request: &impl Serialize) -> Result<Self> {
        pack(request).map(Self)
    }

    pub fn bytes(&self) -> usize {
        self.0.len()
    }
}

async fn read<T: DeserializeOwned + Send + 'static>(row: Option<AnyRow>) -> Result<Option<T>> {
    let Some(row) = row else {
        return Ok(None);
    };
    let text: String = row.try_get("request")?;
    // Before schema 4 it was plain JSON, and base64 has no brace.
    off_thread(move || {
        if text.starts_with('{') {
            parse(&text)
        } else {
            unpack(&text)
        }
    })
    .await
}

impl Store {
    pub async fn save_draft(
        &self,
        id: RequestId,
        server: ServerId,
        member: MemberId,
        draft: Draft,
        now: Time,
    ) -> Result<()> {
        let upsert = sqlx::query(
            "INSERT INTO drafts (id, server_id, member_id, request, made_at) VALUES ($1, $2, $3, $4, $5)
             ON CONFLICT (member_id, server_id) DO UPDATE SET id = $1, request = $4, made_at = $5",
        );
        upsert
            .bind(id)
            .bind(server)
            .bind(member)
            .bind(draft.0)
            .bind(now)
            .execute(&self.writer)
            .await?;
        Ok(())
    }

    pub async fn draft<T: DeserializeOwned + Send + 'static>(
        &self,
        id: RequestId,
        server: ServerId,
        member: MemberId,
    ) -> Result<Option<T>> {
        let sql = "SELECT request FROM drafts WHERE id = $1 AND server_id = $2 AND member_id = $3";
        let row = sqlx::query(sql)
            .bind(id)
            .bind(server)
            .bind(member)
            .fetch_optional(&self.readers)
            .await?;
        read(row).await
    }

    /// A draft can be taken once, so a double tap cannot start two games.
    pub async fn take_draft<T: DeserializeOwned + Send + 'static>(
        &self,
        id: RequestId,
        server: ServerId,
        member: MemberId,
    ) -> Result<Option<T>> {
        let sql = "DELETE FROM drafts WHERE id = $1 AND server_id = $2 AND member_id = $3 RETURNING request";
        let rows = sqlx::query(sql)
            .bind(id)
            .bind(server)
            .bind(member)
            .fetch_all(&self.writer)
            .await?;
        read(rows.into_iter().next()).await
    }
}
