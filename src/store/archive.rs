//! Finished games, packed small. Totals stay in `players`, where standings can add them up.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;
use sqlx::any::AnyRow;
use sqlx::{AnyConnection, Row};

use super::packed::{pack, unpack};
use super::{Result, Store, from_json, ids, our_shards, parse};
use crate::game::{Action, Move, Time};
use crate::id::{GameId, MemberId};

#[derive(Deserialize, Serialize)]
pub(super) struct Archive {
    /// `None` if it is its daily's.
    pub puzzle: Option<Box<RawValue>>,
    pub rematch: Box<RawValue>,
    /// The seat, the time, the action and the points.
    moves: Vec<(i64, Time, Action, i64)>,
}

#[derive(Default)]
struct Player {
    seat: i64,
    words: i64,
    ranked_points: i64,
    moved_at: Time,
}

impl Archive {
    pub fn of(game: &AnyRow) -> Result<Option<Self>> {
        let packed: Option<String> = game.try_get("archive")?;
        packed.as_deref().map(unpack).transpose()
    }
}

impl Store {
    /// Archives some of the games that ended by then, each in a short transaction of its own.
    /// The latest go first, so that damaged ones, which stay, cannot fill every batch.
    pub async fn archive_games(&self, ended_by: Time) -> Result<()> {
        let select = self.in_shards(concat!(
            "SELECT id FROM games WHERE ended_at <= $4 AND archive IS NULL AND ",
            our_shards!(),
            " ORDER BY ended_at DESC LIMIT 500"
        ));
        for id in ids(&select.bind(ended_by).fetch_all(&self.readers).await?)? {
            let mut transaction = self.begin().await?;
            match archive(&mut transaction, id, self.is_sqlite).await {
                Ok(()) => transaction.commit().await?,
                // A damaged game stays as it is, and must not hold up the others.
                Err(error @ sqlx::Error::Decode(_)) => {
                    tracing::warn!(game = id.0, %error, "could not archive a game");
                }
                Err(error) => return Err(error),
            }
        }
        Ok(())
    }

    pub(super) async fn archived_moves(
        &self,
        game: GameId,
        archive: &Archive,
    ) -> Result<Vec<Move>> {
        let select = sqlx::query_as("SELECT seat, member_id FROM players WHERE game_id = $1");
        let seated: Vec<(i64, MemberId)> = select.bind(game).fetch_all(&self.readers).await?;
        let members = BTreeMap::from_iter(seated);
        let restore = |&(seat, at, action, points): &(i64, Time, Action, i64)| Move {
            member: members.get(&seat).copied().unwrap_or(MemberId::NOBODY),
            at,
            action,
            points,
        };
        Ok(archive.moves.iter().map(restore).collect())
    }
}

async fn archive(connection: &mut AnyConnection, id: GameId, is_sqlite: bool) -> Result<()> {
    // First, so that on PostgreSQL a member who is being forgotten is waited for.
    let take_moves = sqlx::query("DELETE FROM moves WHERE game_id = $1 RETURNING *");
    let mut rows = take_moves.bind(id).fetch_all(&mut *connection).await?;
    rows.sort_by_key(|row| row.try_get::<i64, _>("number").ok());
    let select = "SELECT games.puzzle, rematch, dailies.puzzle FROM games
                  LEFT JOIN dailies ON dailies.id = daily_id WHERE games.id = $1 AND archive IS NULL";
    let found: Option<(String, String, Option<String>)> = sqlx::query_as(select)
        .bind(id)
        .fetch_optional(&mut *connection)
        .await?;
    let Some((puzzle, rematch, daily_puzzle)) = found else {
        return Ok(());
    };
    let mut players: BTreeMap<MemberId, Player> = BTreeMap::new();
    let mut moves = Vec::new();
    for row in &rows {
        let seat = players.len() as i64;
        let player = players.entry(row.try_get("member_id")?).or_insert(Player {
            seat,
            ..Player::default()
        });
        let points: i64 = row.try_get("points")?;
        player.words += i64::from(points > 0);
        player.ranked_points += row.try_get::<i64, _>("ranked_points")?;
        player.moved_at = row.try_get("made_at")?;
        moves.push((
            player.seat,
            player.moved_at,
            from_json(row, "action")?,
            points,
        ));
    }
    players.remove(&MemberId::NOBODY);
    for (member, player) in players {
        insert_player(connection, id, member, &player).await?;
    }
    let is_own = !puzzle.is_empty() && Some(&puzzle) != daily_puzzle.as_ref();
    let archive = Archive {
        puzzle: is_own.then(|| parse(&puzzle)).transpose()?,
        rematch: parse(&rematch)?,
        moves,
    };
    // SQLite would keep a whole page for a row that shrank in place. Moving the row frees it.
    let update = if is_sqlite {
        "UPDATE games SET puzzle = '', rematch = '', archive = $2, rowid = (SELECT MAX(rowid) + 1 FROM games) WHERE id = $1"
    } else {
        "UPDATE games SET puzzle = '', rematch = '', archive = $2 WHERE id = $1"
    };
    sqlx::query(update)
        .bind(id)
        .bind(pack(&archive)?)
        .execute(connection)
        .await
        .map(drop)
}

async fn insert_player(
    connection: &mut AnyConnection,
    game: GameId,
    member: MemberId,
    player: &Player,
) -> Result<()> {
    let sql = "INSERT INTO players (game_id, seat, member_id, server_id, language, day, words, ranked_points, moved_at)
               SELECT id, $2, $3, server_id, language, day, $4, $5, $6 FROM games WHERE id = $1";
    sqlx::query(sql)
        .bind(game)
        .bind(player.seat)
        .bind(member)
        .bind(player.words)
        .bind(player.ranked_points)
        .bind(player.moved_at)
        .execute(connection)
        .await
        .map(drop)
}
