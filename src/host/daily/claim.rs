//! Makes each schedule's puzzle for its date.

use std::hash::{DefaultHasher, Hash, Hasher};

use super::request_of;
use crate::compose::Series;
use crate::game::schedule::Timetable;
use crate::host::prepare::Draw;
use crate::host::secrets::Audience;
use crate::host::{Actor, Error, Host, Place, Result};
use crate::id::{ChannelId, DailyId, MemberId, RequestId};
use crate::locale::{Locale, phrase};
use crate::store::{Daily, Edition, Schedule};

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
                .advance_schedule(&schedule, now, closes_at, None)
                .await?);
        };
        let mut daily = Daily {
            id: DailyId(rand::random_range(1..i64::MAX)),
            server: schedule.server,
            channel,
            day,
            config: schedule.config.clone(),
            edition: Edition::default(),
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
        match self.fill_daily(&mut schedule, &mut daily).await {
            Ok(()) => {}
            Err(Error::Refused(reason)) => {
                daily.failure = Some(Locale::or_english(&daily.config.locale).plain(&reason))
            }
            Err(other) => return Err(other),
        }
        Ok(self
            .store
            .advance_schedule(&schedule, now, closes_at, Some(&daily))
            .await?)
    }

    /// Gives the daily its puzzle and its recap, and moves the schedule's history on.
    async fn fill_daily(&self, schedule: &mut Schedule, daily: &mut Daily) -> Result<()> {
        if schedule.config.has_lost_deck {
            return Err(phrase!("deck-gone").into());
        }
        let (count, last) = self.store.earlier_dailies(daily.channel, daily.day).await?;
        let mut history = schedule.history.clone();
        let mut recap = None;
        if let Some(last) = &last {
            recap = self.look_back(last, &mut history).await?;
        }
        let mut seed = DefaultHasher::new();
        (self.secret, daily.channel, daily.day).hash(&mut seed);
        let draw = Draw {
            audience: Audience::Daily,
            seed: seed.finish(),
            series: Some(Series {
                history,
                number: count + 1,
                pace: daily.config.pace,
            }),
        };
        let place = Place {
            locale: daily.config.locale.clone(),
            ..Place::new(daily.server, daily.channel)
        };
        let clock = Actor::new(RequestId(0), MemberId::NOBODY, place);
        let prepared = self
            .prepare(&clock, &request_of(&daily.config), draw)
            .await?;
        let sequel = prepared
            .sequel
            .ok_or_else(|| Error::fault("a daily has no sequel"))?;
        // A small deck may ask for the same word today.
        let answers = &prepared.puzzle.answers;
        if let Some(recap) = &mut recap {
            recap.hardest.take_if(|word| {
                answers
                    .iter()
                    .any(|answer| answer.word.spelling == word.spelling)
            });
        }
        schedule.history = sequel.history;
        daily.edition = Edition {
            new_words: sequel.new_words,
            has_just_run_out: sequel.has_just_run_out,
            recap,
        };
        daily.puzzle = Some(prepared.puzzle);
        daily.deck = prepared.deck.map(|deck| deck.id);
        daily.supplier = prepared.supplier;
        Ok(())
    }
}
