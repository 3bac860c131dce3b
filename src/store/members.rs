//! Members' points and streaks, hiding them, and forgetting a member altogether.

use std::collections::BTreeMap;

use super::{Result, Store, servers};
use crate::game::schedule::Day;
use crate::game::{DAY, Time};
use crate::id::{ChannelId, DailyId, MemberId, ServerId};

/// A member's moves in shared games stay, as nobody's, because the other players' boards are made
/// of them. Their decks stay with the server.
pub(super) const FORGETTING: [&str; 17] = [
    "DELETE FROM moves WHERE game_id IN (SELECT id FROM games WHERE owner_id = $1)",
    "DELETE FROM players WHERE game_id IN (SELECT id FROM games WHERE owner_id = $1)",
    "DELETE FROM games WHERE owner_id = $1",
    "UPDATE moves SET member_id = 0, ranked_points = 0, event_id = -2 - number WHERE member_id = $1",
    "DELETE FROM players WHERE member_id = $1",
    "UPDATE games SET starter_id = 0 WHERE starter_id = $1",
    "UPDATE games SET supplier_id = NULL WHERE supplier_id = $1",
    "UPDATE dailies SET supplier_id = NULL WHERE supplier_id = $1",
    "UPDATE dailies SET setter_id = 0 WHERE setter_id = $1",
    "UPDATE decks SET owner_id = 0 WHERE owner_id = $1",
    "DELETE FROM finishes WHERE member_id = $1",
    "DELETE FROM memories WHERE member_id = $1",
    "DELETE FROM sightings WHERE member_id = $1",
    "DELETE FROM names WHERE member_id = $1",
    "DELETE FROM insiders WHERE member_id = $1",
    "DELETE FROM hidden_members WHERE member_id = $1",
    "DELETE FROM drafts WHERE member_id = $1",
];

/// Has the posts drawn again that may name the member: as a player, or in the recap of the day before.
const REDRAW_DAILIES: &str = "UPDATE dailies SET is_stale = 1
    WHERE closes_at > $2 AND server_id IN (SELECT server_id FROM finishes WHERE member_id = $1)";

impl Store {
    /// Everyone with points since that day, the highest first.
    pub async fn standings(
        &self,
        server: ServerId,
        since: Day,
        language: Option<&str>,
        channel: Option<ChannelId>,
    ) -> Result<Vec<(MemberId, i64)>> {
        // Apart, so that the whole server's standings are still read from an index alone.
        let in_channel = match channel {
            Some(_) => {
                "game_id IN (SELECT id FROM games WHERE server_id = $1 AND (channel_id = $4 OR parent_id = $4))"
            }
            None => "$4 = 0",
        };
        let sql = format!(
            "SELECT member_id, CAST(SUM(ranked_points) AS BIGINT) AS total FROM (
                 SELECT member_id, language, ranked_points FROM moves WHERE server_id = $1 AND day >= $2 AND {in_channel}
                 UNION ALL
                 SELECT member_id, language, ranked_points FROM players WHERE server_id = $1 AND day >= $2 AND {in_channel}
             ) AS scores
             WHERE ($3 = '' OR language = $3) AND ranked_points > 0
               AND member_id NOT IN (SELECT member_id FROM hidden_members WHERE server_id = $1)
             GROUP BY member_id ORDER BY total DESC, member_id"
        );
        sqlx::query_as(sqlx::AssertSqlSafe(sql))
            .bind(server)
            .bind(since)
            .bind(language.unwrap_or_default())
            .bind(channel.map_or(0, |channel| channel.0))
            .fetch_all(&self.readers)
            .await
    }

    /// A member's leaderboard points, and how many words they scored with on each day.
    pub async fn activity(
        &self,
        server: ServerId,
        member: MemberId,
    ) -> Result<(i64, BTreeMap<Day, i64>)> {
        let sql =
            "SELECT day, CAST(SUM(words) AS BIGINT), CAST(SUM(ranked_points) AS BIGINT) FROM (
                       SELECT day, 1 AS words, ranked_points FROM moves
                       WHERE member_id = $1 AND server_id = $2 AND points > 0
                       UNION ALL
                       SELECT day, words, ranked_points FROM players
                       WHERE member_id = $1 AND server_id = $2 AND words > 0
                   ) AS scores GROUP BY day";
        let rows: Vec<(Day, i64, i64)> = sqlx::query_as(sql)
            .bind(member)
            .bind(server)
            .fetch_all(&self.readers)
            .await?;
        Ok((
            rows.iter().map(|row| row.2).sum(),
            rows.iter().map(|row| (row.0, row.1)).collect(),
        ))
    }

    pub async fn is_hidden(&self, server: ServerId, member: MemberId) -> Result<bool> {
        let select =
            sqlx::query("SELECT 1 FROM hidden_members WHERE server_id = $1 AND member_id = $2");
        Ok(select
            .bind(server)
            .bind(member)
            .fetch_optional(&self.readers)
            .await?
            .is_some())
    }

    pub async fn set_hidden(
        &self,
        server: ServerId,
        member: MemberId,
        is_hidden: bool,
        now: Time,
    ) -> Result<()> {
        let sql = if is_hidden {
            "INSERT INTO hidden_members (server_id, member_id) VALUES ($1, $2) ON CONFLICT DO NOTHING"
        } else {
            "DELETE FROM hidden_members WHERE server_id = $1 AND member_id = $2"
        };
        let mut transaction = self.begin().await?;
        sqlx::query(sql)
            .bind(server)
            .bind(member)
            .execute(&mut *transaction)
            .await?;
        sqlx::query(REDRAW_DAILIES)
            .bind(member)
            .bind(now)
            .execute(&mut *transaction)
            .await?;
        transaction.commit().await
    }

    /// Deletes a member from every server, and their home. Each open daily whose answers they may know keeps a `mark`:
    /// one that they began or gave words to and, if they were lately handed any words, those of their servers.
    pub async fn forget(
        &self,
        member: MemberId,
        asked_in: ServerId,
        now: Time,
        mark: impl Fn(DailyId) -> u16,
    ) -> Result<()> {
        let select_known = "SELECT dailies.id, dailies.server_id FROM games JOIN dailies ON daily_id = dailies.id
            WHERE owner_id = $1 AND closes_at > $2
            UNION SELECT id, server_id FROM dailies WHERE supplier_id = $1 AND closes_at > $2
            UNION SELECT id, server_id FROM dailies
            WHERE deck_id IN (SELECT source_id FROM insiders WHERE member_id = $1) AND closes_at > $2
            UNION SELECT id, server_id FROM dailies
            WHERE server_id IN (SELECT server_id FROM names WHERE member_id = $1 UNION SELECT $3) AND closes_at > $2
              AND EXISTS (SELECT 1 FROM sightings WHERE member_id = $1 AND shown <> '' AND seen_at > $4)";
        let insert_mark =
            "INSERT INTO forgotten_players (daily_id, mark, server_id) VALUES ($1, $2, $3)
                           ON CONFLICT DO NOTHING";
        let mut transaction = self.begin().await?;
        let known: Vec<(DailyId, ServerId)> = sqlx::query_as(select_known)
            .bind(member)
            .bind(now)
            .bind(asked_in)
            .bind(now - DAY)
            .fetch_all(&mut *transaction)
            .await?;
        for (daily, server) in known {
            sqlx::query(insert_mark)
                .bind(daily)
                .bind(i64::from(mark(daily)))
                .bind(server)
                .execute(&mut *transaction)
                .await?;
        }
        sqlx::query(REDRAW_DAILIES)
            .bind(member)
            .bind(now)
            .execute(&mut *transaction)
            .await?;
        for table in servers::tables_by_server() {
            let delete = sqlx::AssertSqlSafe(format!("DELETE FROM {table} WHERE server_id = $1"));
            sqlx::query(delete)
                .bind(ServerId::home_of(member))
                .execute(&mut *transaction)
                .await?;
        }
        for sql in FORGETTING {
            sqlx::query(sql)
                .bind(member)
                .execute(&mut *transaction)
                .await?;
        }
        transaction.commit().await
    }
}
