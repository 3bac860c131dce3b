//! Who has seen, scored or supplied which words: the evidence for fair points.

use std::collections::{BTreeMap, BTreeSet};
use std::hash::{DefaultHasher, Hash, Hasher};

use sqlx::{AnyConnection, Row};

use super::{GameRecord, Result, Store};
use crate::game::Time;
use crate::game::fairness::{Evidence, counts_from};
use crate::id::{ChannelId, DailyId, DeckId, MemberId, ServerId};

/// Stands for the member, the channel or the server that a sighting does not have.
const NONE: i64 = 0;
/// Each solve reads what its member was handed. Past this many bytes, that is kept as [`EVERY_WORD`].
const MOST_HANDED: usize = crate::limits::MEGABYTE;
const EVERY_WORD: &str = "*";

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Witness {
    Member(MemberId),
    Channel(ChannelId),
}

/// What one game has shown to someone so far.
#[derive(Clone, Debug)]
pub struct Sighting {
    pub witness: Witness,
    pub shown: Vec<String>,
    /// A word that has just given them ranked points.
    pub scored: Option<String>,
}

/// What to gather evidence about.
pub struct Inquiry<'a> {
    pub game: &'a GameRecord,
    /// `None` for the board that everyone sees.
    pub member: Option<MemberId>,
    pub channel: ChannelId,
    pub words: BTreeSet<String>,
    pub is_practice: bool,
    pub now: Time,
}

impl Store {
    /// Notes words that were handed to a member, which they then know in every server.
    pub async fn note_shown(
        &self,
        member: MemberId,
        language: &str,
        words: &[String],
        now: Time,
    ) -> Result<()> {
        let sql = "INSERT INTO sightings (member_id, channel_id, server_id, language, source_id, shown, scored, seen_at)
                   VALUES ($1, 0, 0, $2, $3, $4, '', $5)
                   ON CONFLICT (member_id, channel_id, server_id, language, source_id) DO UPDATE SET seen_at = $5";
        let others = "FROM sightings
                      WHERE member_id = $1 AND channel_id = 0 AND server_id = 0 AND language = $2 AND source_id <> $3";
        let mut shown = words.join("\n");
        let mut hash = DefaultHasher::new();
        shown.hash(&mut hash);
        let mut source = hash.finish().cast_signed();
        let about_others = |action: &str, source: i64| {
            let sql = sqlx::AssertSqlSafe(format!("{action} {others}"));
            sqlx::query(sql).bind(member).bind(language).bind(source)
        };
        let mut transaction = self.begin().await?;
        let sum = "SELECT CAST(COALESCE(SUM(octet_length(shown)), 0) AS BIGINT)";
        let row = about_others(sum, source)
            .fetch_one(&mut *transaction)
            .await?;
        if row.try_get::<i64, _>(0)? as usize + shown.len() > MOST_HANDED {
            (shown, source) = (EVERY_WORD.into(), NONE);
            about_others("DELETE", source)
                .execute(&mut *transaction)
                .await?;
        }
        sqlx::query(sql)
            .bind(member)
            .bind(language)
            .bind(source)
            .bind(shown)
            .bind(now)
            .execute(&mut *transaction)
            .await?;
        transaction.commit().await
    }

    pub async fn note_contributor(
        &self,
        server: ServerId,
        deck: DeckId,
        member: MemberId,
    ) -> Result<()> {
        let sql = "INSERT INTO insiders (source_id, member_id, server_id) VALUES ($1, $2, $3)
                   ON CONFLICT DO NOTHING";
        sqlx::query(sql)
            .bind(deck)
            .bind(member)
            .bind(server)
            .execute(&self.writer)
            .await?;
        Ok(())
    }

    pub async fn has_forgotten_player(&self, daily: DailyId, mark: u16) -> Result<bool> {
        let row = sqlx::query("SELECT 1 FROM forgotten_players WHERE daily_id = $1 AND mark = $2")
            .bind(daily)
            .bind(i64::from(mark))
            .fetch_optional(&self.readers)
            .await?;
        Ok(row.is_some())
    }

    pub async fn evidence(&self, inquiry: &Inquiry<'_>) -> Result<Evidence> {
        let game = inquiry.game;
        let (opened_at, closes_at) = self.hours_of(game).await?;
        let mut evidence = Evidence {
            opened_at,
            closes_at,
            is_replay: !game.is_ranked,
            ..Evidence::default()
        };
        self.add_sightings(inquiry, &mut evidence).await?;
        let Some(member) = inquiry.member else {
            return Ok(evidence);
        };
        evidence.is_supplier = game.supplier == Some(member);
        for source in self.sources_known_to(member, game).await? {
            if game.deck == Some(DeckId(source)) {
                evidence.is_supplier = true;
            } else {
                evidence.is_replay = true;
            }
        }
        if inquiry.is_practice {
            evidence.supplied = self
                .words_supplied(game.server, member, &game.language)
                .await?;
        }
        Ok(evidence)
    }

    /// When its puzzle opened and closes. A copy of a daily may begin long after the daily did.
    async fn hours_of(&self, game: &GameRecord) -> Result<(Time, Option<Time>)> {
        let mut hours = None;
        if let Some(daily) = game.daily {
            let select = sqlx::query_as("SELECT claimed_at, closes_at FROM dailies WHERE id = $1");
            hours = select.bind(daily).fetch_optional(&self.readers).await?;
        }
        Ok(hours.unwrap_or((game.started_at, None)))
    }

    /// The game's deck, if the member added to it. Schema 1 also listed here the game or the daily
    /// whose words a member had looked up.
    async fn sources_known_to(&self, member: MemberId, game: &GameRecord) -> Result<Vec<i64>> {
        if game.deck.is_none() && game.daily.is_none() {
            return Ok(Vec::new());
        }
        sqlx::query_scalar(
            "SELECT source_id FROM insiders WHERE member_id = $1 AND source_id IN ($2, $3, $4)",
        )
        .bind(member)
        .bind(game.deck)
        .bind(game.daily)
        .bind(game.id)
        .fetch_all(&self.readers)
        .await
    }

    async fn add_sightings(&self, inquiry: &Inquiry<'_>, evidence: &mut Evidence) -> Result<()> {
        let sql = "SELECT shown, scored, seen_at FROM sightings
                   WHERE member_id = $1 AND channel_id = 0 AND server_id IN (0, $3, $8)
                     AND language = $4 AND source_id <> $5 AND seen_at >= $6
                   UNION ALL
                   SELECT shown, scored, seen_at FROM sightings
                   WHERE member_id = 0 AND server_id = $3 AND (channel_id = $2 OR seen_at >= $7)
                     AND language = $4 AND source_id <> $5 AND seen_at >= $6";
        // A daily is played across the server, so any channel that shows its answers gives them away.
        let everywhere_from = match inquiry.game.daily {
            Some(_) => evidence.opened_at,
            None => Time::MAX,
        };
        let rows = sqlx::query(sql)
            .bind(inquiry.member.unwrap_or(MemberId::NOBODY))
            .bind(inquiry.channel)
            .bind(inquiry.game.server)
            .bind(&inquiry.game.language)
            .bind(inquiry.game.id)
            .bind(counts_from(evidence.opened_at, inquiry.now))
            .bind(everywhere_from)
            .bind(ServerId::home_of(
                inquiry.member.unwrap_or(MemberId::NOBODY),
            ))
            .fetch_all(&self.readers)
            .await?;
        for row in rows {
            let seen_at: Time = row.try_get("seen_at")?;
            let note = |words: String, times: &mut BTreeMap<String, Time>| {
                let named: Vec<&str> = match words.as_str() {
                    EVERY_WORD => inquiry.words.iter().map(String::as_str).collect(),
                    _ => words
                        .lines()
                        .filter(|word| inquiry.words.contains(*word))
                        .collect(),
                };
                for word in named {
                    let latest = times.entry(word.to_owned()).or_default();
                    *latest = seen_at.max(*latest);
                }
            };
            note(row.try_get("shown")?, &mut evidence.shown_at);
            note(row.try_get("scored")?, &mut evidence.scored_at);
        }
        Ok(())
    }

    /// Deletes the sightings from before `oldest`, and the marks on dailies that have closed.
    pub async fn expire_sightings(&self, oldest: Time, now: Time) -> Result<()> {
        let marks = "DELETE FROM forgotten_players
                     WHERE NOT EXISTS (SELECT 1 FROM dailies WHERE id = daily_id AND closes_at > $1)";
        sqlx::query(marks).bind(now).execute(&self.writer).await?;
        sqlx::query("DELETE FROM sightings WHERE seen_at < $1")
            .bind(oldest)
            .execute(&self.writer)
            .await?;
        Ok(())
    }
}

pub(super) async fn record(
    connection: &mut AnyConnection,
    game: &GameRecord,
    sightings: &[Sighting],
    now: Time,
) -> Result<()> {
    let sql = "INSERT INTO sightings (member_id, channel_id, server_id, language, source_id, shown, scored, seen_at)
               VALUES ($1, $2, $3, $4, $5, $6, $7, $8)
               ON CONFLICT (member_id, channel_id, server_id, language, source_id)
               DO UPDATE SET shown = $6, scored = sightings.scored || $7, seen_at = $8";
    for sighting in sightings {
        let (member, channel) = match sighting.witness {
            Witness::Member(member) => (member.0, NONE),
            Witness::Channel(channel) => (NONE, channel.0),
        };
        let scored = sighting.scored.as_ref().map(|word| format!("{word}\n"));
        sqlx::query(sql)
            .bind(member)
            .bind(channel)
            .bind(game.server)
            .bind(&game.language)
            .bind(game.id)
            .bind(sighting.shown.join("\n"))
            .bind(scored.unwrap_or_default())
            .bind(now)
            .execute(&mut *connection)
            .await?;
    }
    Ok(())
}
