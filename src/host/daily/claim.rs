//! Makes each schedule's puzzle for its date.

use std::hash::{DefaultHasher, Hash, Hasher};

use super::request_of;
use crate::game::schedule::{Day, Timetable};
use crate::host::prepare::{Draw, required_words};
use crate::host::secrets::{Audience, FEWEST_DAILY_WORDS};
use crate::host::{Actor, DailyConfig, Error, Host, Place, Prepared, Result, ranking};
use crate::id::{ChannelId, DailyId, MemberId, RequestId};
use crate::locale::{Locale, phrase};
use crate::store::{Daily, Schedule};
use crate::vocabulary::Syllabus;

impl Host {
    /// If the channel's schedule is due, claims today's date with a puzzle, or with the reason for none.
    pub(in crate::host) async fn claim_daily(&self, channel: ChannelId) -> Result<()> {
        let now = self.clock.now();
        let schedule = self.store.schedule(channel).await?;
        let Some(mut schedule) = schedule.filter(|schedule| schedule.is_due(now)) else {
            return Ok(());
        };
        let timetable = Timetable::new(&schedule.config.time, &schedule.config.zone)?;
        let latest = self
            .store
            .latest_daily(schedule.server, channel, now)
            .await?;
        let claimed = latest.map(|daily| daily.day);
        let closes_at = timetable.next_opening(now, claimed);
        let Some(day) = timetable.due_day(now).filter(|&day| Some(day) > claimed) else {
            return Ok(self
                .store
                .advance_schedule(&schedule, closes_at, None)
                .await?);
        };
        let mut daily = Daily {
            id: DailyId(rand::random_range(1..i64::MAX)),
            server: schedule.server,
            channel,
            day,
            config: schedule.config.clone(),
            deck: None,
            supplier: None,
            setter: None,
            puzzle: None,
            claimed_at: now,
            closes_at,
            attempts: 0,
            message: None,
            failure: None,
        };
        if let Some(interface) = &self.settings(schedule.server).await?.interface {
            daily.config.locale.clone_from(interface);
        }
        match self
            .fresh_puzzle(&mut schedule, day, &daily.config.locale)
            .await
        {
            Ok(prepared) => {
                move_on(&mut schedule.config, prepared.rematch.next_lesson);
                daily.puzzle = Some(prepared.puzzle);
                daily.deck = prepared.deck.map(|deck| deck.id);
                daily.supplier = prepared.supplier;
            }
            Err(Error::Refused(reason)) => {
                daily.failure = Some(Locale::or_english(&daily.config.locale).plain(&reason))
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
        if schedule.config.has_lost_deck {
            return Err(phrase!("deck-gone").into());
        }
        let mut seed = DefaultHasher::new();
        (self.secret, schedule.channel, day).hash(&mut seed);
        let draw = |used| Draw {
            audience: Audience::Daily,
            seed: seed.finish(),
            used,
        };
        let place = Place {
            locale: locale.to_owned(),
            ..Place::new(schedule.server, schedule.channel)
        };
        let clock = Actor::new(RequestId(0), MemberId::NOBODY, place);
        let request = request_of(&schedule.config);
        // A lesson is used whole on each of its days.
        if request.recipe.lesson.is_some() && request.recipe.count.is_none() {
            schedule.used_words.clear();
        }
        let mut prepared = self
            .prepare(&clock, &request, draw(schedule.used_words.clone()))
            .await;
        if has_run_out(&prepared) && !schedule.used_words.is_empty() {
            schedule.used_words.clear();
            prepared = self
                .prepare(&clock, &request, draw(Default::default()))
                .await;
        }
        let prepared = prepared?;
        let language = self.lexicon.languages.get(&prepared.puzzle.language);
        schedule
            .used_words
            .extend(ranking::keys(&language, &required_words(&prepared.puzzle)));
        Ok(prepared)
    }
}

/// Counts a day of the schedule's lesson. After the last lesson, it draws on the whole of its source.
fn move_on(config: &mut DailyConfig, next_lesson: Option<String>) {
    let Some(lesson) = &config.recipe.lesson else {
        return;
    };
    config.days_on_lesson += 1;
    if config.days_on_lesson >= config.pace.unwrap_or(1) && !Syllabus::is_range(lesson) {
        config.days_on_lesson = 0;
        config.recipe.lesson = next_lesson;
    }
}

/// A deck is played to its last words. The vocabulary starts over before it gets down to a scrap.
fn has_run_out(attempt: &Result<Prepared>) -> bool {
    match attempt {
        Ok(prepared) => {
            prepared.deck.is_none() && required_words(&prepared.puzzle).len() < FEWEST_DAILY_WORDS
        }
        Err(error) => matches!(error, Error::Refused(_)),
    }
}
