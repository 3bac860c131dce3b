//! The games in which a daily is played, and its solution.

use std::hash::{DefaultHasher, Hash, Hasher};
use std::sync::Arc;

use super::{DailySummary, puzzle_of, request_of};
use crate::game::{Time, View};
use crate::host::{Actor, Change, Host, LiveGame, Result};
use crate::id::{ChannelId, DailyId, GameId, MemberId};
use crate::locale::phrase;
use crate::store::{Daily, GameRecord};

pub enum Solution {
    /// It opens at this time.
    Withheld(Time),
    UntilDue(Time),
    /// The member's own copy, which is over.
    OwnCopy(Arc<LiveGame>),
    Key(Box<DailySummary>, Box<View>),
}

impl Host {
    /// The member's own copy of a solo daily, begun now if they have none. An old daily is played unranked.
    pub async fn play_daily(&self, actor: &Actor, id: DailyId) -> Result<Arc<LiveGame>> {
        let daily = self.daily(actor, id).await?;
        if let Some(begun) = self.store.copy_of_daily(id, actor.member).await? {
            return self.reopen(actor, begun).await;
        }
        let is_closed = self.clock.now() >= daily.closes_at;
        if is_closed && daily.is_homework() {
            return Err(phrase!("homework-late").into());
        }
        let has_played = self
            .store
            .has_forgotten_player(id, self.mark_of(id, actor.member))
            .await?;
        let record = GameRecord {
            id: GameId(actor.request.0),
            owner: Some(actor.member),
            starter: actor.member,
            is_ranked: !has_played && !is_closed,
            ..self.record_of(&daily)?
        };
        self.create_game(record, puzzle_of(&daily)?, &request_of(&daily.config))
            .await?;
        // A report names a pupil who has made no move too.
        if daily.is_homework()
            && let Some(name) = actor.known_name()
        {
            self.store
                .save_name(daily.server, actor.member, name)
                .await?;
        }
        // Of two presses at once, the other may have made the copy.
        let copy = self.store.copy_of_daily(id, actor.member).await?;
        self.game(actor, copy.ok_or_else(|| phrase!("game-gone"))?)
            .await
    }

    /// Whether this channel has an open solo daily that the member has not begun.
    pub async fn has_daily_waiting(&self, actor: &Actor) -> Result<bool> {
        let Some(daily) = self
            .store
            .latest_daily(actor.place.server, actor.place.channel, self.clock.now())
            .await?
        else {
            return Ok(false);
        };
        let is_open = daily.message.is_some() && self.clock.now() < daily.closes_at;
        if daily.config.together || !is_open {
            return Ok(false);
        }
        Ok(self
            .store
            .copy_of_daily(daily.id, actor.member)
            .await?
            .is_none())
    }

    pub async fn daily_solution(&self, actor: &Actor, id: DailyId) -> Result<Solution> {
        let daily = self.daily(actor, id).await?;
        if self.clock.now() < daily.closes_at {
            return Ok(match daily.setter {
                Some(_) => Solution::UntilDue(daily.closes_at),
                None => Solution::Withheld(daily.closes_at),
            });
        }
        // A copy that is still open stays so, since it no longer counts.
        if let Some(copy) = self.store.copy_of_daily(id, actor.member).await? {
            let game = self.game(actor, copy).await?;
            if game.is_over().await {
                return Ok(Solution::OwnCopy(game));
            }
        }
        let state = self.new_game(puzzle_of(&daily)?);
        self.note_solution_shown(actor.member, &state).await?;
        let key = self.draw(move || state.solution()).await?;
        Ok(Solution::Key(
            self.summary(&daily).await?.into(),
            key.into(),
        ))
    }

    /// The one game of a shared daily. It has the daily's id, so a second try finds the first.
    pub(super) async fn open_shared_daily(&self, daily: &Daily, thread: ChannelId) -> Result<()> {
        let record = GameRecord {
            channel: thread,
            parent: Some(daily.channel),
            ..self.record_of(daily)?
        };
        let id = record.id;
        self.create_game(record, puzzle_of(daily)?, &request_of(&daily.config))
            .await?;
        let game = self.load(id).await?.ok_or_else(|| phrase!("game-gone"))?;
        self.announce(Change::Moved(game));
        Ok(())
    }

    /// All that an open daily keeps of a forgotten player. It is short enough to fit thousands of
    /// other users, and it differs for each daily.
    pub(in crate::host) fn mark_of(&self, daily: DailyId, member: MemberId) -> u16 {
        let mut hash = DefaultHasher::new();
        (self.secret, daily, member).hash(&mut hash);
        hash.finish() as u16
    }

    async fn daily(&self, actor: &Actor, id: DailyId) -> Result<Daily> {
        let found = self.store.daily(actor.place.server, id).await?;
        Ok(found.ok_or_else(|| phrase!("game-gone"))?)
    }

    /// The daily as a game that is nobody's.
    fn record_of(&self, daily: &Daily) -> Result<GameRecord> {
        let puzzle = puzzle_of(daily)?;
        Ok(GameRecord {
            id: GameId(daily.id.0),
            server: daily.server,
            channel: daily.channel,
            parent: daily.config.parent,
            owner: None,
            starter: MemberId::NOBODY,
            supplier: daily.supplier,
            is_ranked: true,
            daily: Some(daily.id),
            deck: daily.deck,
            is_homework: daily.is_homework(),
            day: if daily.is_homework() {
                self.clock.today()
            } else {
                daily.day
            },
            language: self
                .lexicon
                .languages
                .get(&puzzle.language)
                .base_tag()
                .to_owned(),
            locale: daily.config.locale.clone(),
            secret_until: daily.closes_at,
            started_at: self.clock.now(),
        })
    }
}
