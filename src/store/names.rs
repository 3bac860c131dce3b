//! Members' display names.

use sqlx::AnyConnection;

use super::{Result, Store};
use crate::id::{MemberId, ServerId};

impl Store {
    pub async fn name(&self, server: ServerId, member: MemberId) -> Result<Option<String>> {
        sqlx::query_scalar("SELECT name FROM names WHERE member_id = $1 AND server_id = $2")
            .bind(member)
            .bind(server)
            .fetch_optional(&self.readers)
            .await
    }

    pub async fn save_name(&self, server: ServerId, member: MemberId, name: &str) -> Result<()> {
        save(&mut *self.writer.acquire().await?, server, member, name).await
    }
}

/// A name is kept only beside something that shows it, so it cannot outlive `/forget-me`.
pub(super) async fn save(
    connection: &mut AnyConnection,
    server: ServerId,
    member: MemberId,
    name: &str,
) -> Result<()> {
    let sql = "INSERT INTO names (member_id, server_id, name)
               SELECT $1, $2, $3
               WHERE EXISTS (SELECT 1 FROM moves WHERE member_id = $1 AND server_id = $2)
                  OR EXISTS (SELECT 1 FROM players WHERE member_id = $1 AND server_id = $2)
                  OR EXISTS (SELECT 1 FROM games WHERE owner_id = $1 AND server_id = $2)
                  OR EXISTS (SELECT 1 FROM decks WHERE owner_id = $1 AND server_id = $2)
               ON CONFLICT (member_id, server_id) DO UPDATE SET name = $3 WHERE names.name <> $3";
    sqlx::query(sql)
        .bind(member)
        .bind(server)
        .bind(name)
        .execute(connection)
        .await?;
    Ok(())
}
