//! Requests that wait on a button or a form. A member has one at a time in each server.

use serde::Serialize;
use serde::de::DeserializeOwned;

use super::{Result, Store, from_json, to_json};
use crate::game::Time;
use crate::id::{MemberId, RequestId, ServerId};

impl Store {
    pub async fn save_draft(
        &self,
        id: RequestId,
        server: ServerId,
        member: MemberId,
        request: &impl Serialize,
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
            .bind(to_json(request)?)
            .bind(now)
            .execute(&self.writer)
            .await?;
        Ok(())
    }

    pub async fn draft<T: DeserializeOwned>(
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
        row.map(|row| from_json(&row, "request")).transpose()
    }

    /// A draft can be taken once, so a double tap cannot start two games.
    pub async fn take_draft<T: DeserializeOwned>(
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
        rows.first()
            .map(|row| from_json(row, "request"))
            .transpose()
    }
}
