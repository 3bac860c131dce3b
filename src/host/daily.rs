//! Makes each schedule's puzzle for its date, and seats members at it.

use std::collections::BTreeSet;
use std::hash::{Hash, Hasher};
use std::sync::Arc;

use super::{Actor, Error, GameRequest, Host, LiveGame, Origin, Prepared, Result};
use crate::game::MemberId;
use crate::game::schedule::{Day, Timetable};
use crate::locale::{Locale, phrase};
use crate::store::{Daily, DailyConfig, GameRecord, Id, Schedule};

/// With fewer words than this, the source counts as run out.
const FEWEST_WORDS: usize = 6;

impl GameRequest {
    pub fn of_plan(plan: &DailyConfig) -> Self {
        let origin = plan.deck.clone().map_or(Origin::Vocabulary, Origin::Deck);
        Self {
            recipe: plan.recipe.clone(),
            language: Some(plan.language.clone()),
            origin,
            ..Self::default()
        }
    }
}

impl Host {
    /// If the channel's schedule is due, claims today's date with a puzzle, or with the reason for none.
    pub async fn claim_daily(&self, channel: Id) -> Result<()> {
        let now = self.clock.now();
        let Some(mut schedule) = self
            .store
            .schedule(channel)
            .await?
            .filter(|schedule| schedule.next_at <= now)
        else {
            return Ok(());
        };
        let timetable = Timetable::new(&schedule.plan.time, &schedule.plan.zone)?;
        let mut next_day = timetable.next_day(now);
        let claimed = self
            .store
            .latest_daily(schedule.server, channel)
            .await?
            .map(|daily| daily.day);
        // Moving the time later must not promise a second puzzle for today.
        next_day = next_day.max(claimed.map_or(Day::MIN, |day| day + 1));
        let closes_at = timetable.opening(next_day);
        let Some(day) = timetable.due_day(now).filter(|&day| Some(day) > claimed) else {
            return Ok(self
                .store
                .advance_schedule(&schedule, closes_at, None)
                .await?);
        };
        let mut daily = Daily {
            id: rand::random_range(1..Id::MAX),
            server: schedule.server,
            channel,
            day,
            plan: schedule.plan.clone(),
            deck: None,
            supplier: None,
            puzzle: None,
            claimed_at: now,
            closes_at,
            attempts: 0,
            message: None,
            failure: None,
        };
        if let Some(interface) = &self.settings(schedule.server).await?.interface {
            daily.plan.locale.clone_from(interface);
        }
        match self
            .fresh_puzzle(&mut schedule, day, &daily.plan.locale)
            .await
        {
            Ok(prepared) => {
                (daily.puzzle, daily.deck, daily.supplier) = (
                    Some(prepared.puzzle),
                    prepared.deck.map(|deck| deck.id),
                    prepared.supplier,
                )
            }
            Err(Error::Refused(reason)) => {
                daily.failure = Some(Locale::or_english(&daily.plan.locale).plain(&reason))
            }
            Err(other) => return Err(other),
        }
        Ok(self
            .store
            .advance_schedule(&schedule, closes_at, Some(&daily))
            .await?)
    }

    /// A puzzle of words that the schedule has not had, starting over once they run out.
    async fn fresh_puzzle(
        &self,
        schedule: &mut Schedule,
        day: Day,
        locale: &str,
    ) -> Result<Prepared> {
        let mut seed = std::hash::DefaultHasher::new();
        (self.secret, schedule.channel, day).hash(&mut seed);
        let seating = Actor {
            server: schedule.server,
            channel: schedule.channel,
            member: MemberId::NOBODY,
            is_solo: false,
            locale: locale.to_owned(),
        };
        let order = GameRequest::of_plan(&schedule.plan);
        let fresh = self
            .prepare_with(&seating, &order, seed.finish(), schedule.used_words.clone())
            .await;
        let has_run_out = match &fresh {
            Ok(prepared) => {
                prepared
                    .puzzle
                    .answers
                    .iter()
                    .filter(|answer| !answer.bonus)
                    .count()
                    < FEWEST_WORDS
                    && prepared.deck.is_none()
            }
            Err(error) => matches!(error, Error::Refused(_)),
        };
        let prepared = if has_run_out && !schedule.used_words.is_empty() {
            schedule.used_words.clear();
            self.prepare_with(&seating, &order, seed.finish(), BTreeSet::new())
                .await?
        } else {
            fresh?
        };
        let language = self.lexicon.languages.get(&prepared.puzzle.language);
        schedule.used_words.extend(
            prepared
                .puzzle
                .answers
                .iter()
                .filter(|answer| !answer.bonus)
                .map(|answer| answer.word.key(&language)),
        );
        Ok(prepared)
    }

    /// The member's own copy of a solo daily, begun now if they have none.
    pub async fn daily_copy(
        &self,
        daily: &Daily,
        event: Id,
        member: MemberId,
    ) -> Result<Arc<LiveGame>> {
        let now = self.clock.now();
        if let Some(begun) = self.store.copy_of_daily(daily.id, member).await? {
            self.store.note_reopened(begun, now).await?;
            return self.table(daily.server, member, begun).await;
        }
        if now >= daily.closes_at {
            return Err(phrase!("daily-closed").into());
        }
        self.open_daily(daily, event, daily.channel, Some(member))
            .await?;
        // Of two presses at once, the other may have made the copy.
        let id = self
            .store
            .copy_of_daily(daily.id, member)
            .await?
            .ok_or_else(|| phrase!("game-gone"))?;
        self.table(daily.server, member, id).await
    }

    /// The one game of a shared daily. It has the daily's id, so a second try finds the first.
    pub async fn shared_daily(&self, daily: &Daily, thread: Id) -> Result<Arc<LiveGame>> {
        self.open_daily(daily, daily.id, thread, None).await?;
        self.table(daily.server, MemberId::NOBODY, daily.id).await
    }

    async fn open_daily(
        &self,
        daily: &Daily,
        id: Id,
        channel: Id,
        owner: Option<MemberId>,
    ) -> Result<()> {
        let puzzle = daily.puzzle.clone().ok_or_else(|| phrase!("game-gone"))?;
        let record = GameRecord {
            id,
            server: daily.server,
            channel,
            owner,
            starter: owner.unwrap_or(MemberId::NOBODY),
            supplier: daily.supplier,
            is_ranked: true,
            daily: Some(daily.id),
            deck: daily.deck,
            day: daily.day,
            language: self
                .lexicon
                .languages
                .get(&puzzle.language)
                .base_tag()
                .to_owned(),
            locale: daily.plan.locale.clone(),
            puzzle,
            secret_until: daily.closes_at,
            started_at: self.clock.now(),
        };
        self.open(record, &GameRequest::of_plan(&daily.plan))
            .await
            .map(drop)
    }
}
