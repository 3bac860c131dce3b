//! Members' standings and figures, hiding from them, and being forgotten.

use std::collections::BTreeMap;

use super::{Actor, Change, Host, Result};
use crate::game::schedule::{self, Day, Timetable};
use crate::id::{ChannelId, MemberId, ServerId};
use crate::language::Language;
use crate::locale::phrase;
use crate::render::stats::Stats;
use crate::text::Word;

const LEADERS: usize = 10;

/// Weeks and months go by UTC.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Period {
    Week,
    Month,
    AllTime,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Standing {
    /// From 1. Equal points share a place.
    pub place: usize,
    pub member: MemberId,
    pub points: i64,
}

impl Host {
    /// The leaders, and the member who asks if they are further down.
    pub async fn leaderboard(
        &self,
        actor: &Actor,
        period: Period,
        language: Option<&Language>,
        channel: Option<ChannelId>,
    ) -> Result<Vec<Standing>> {
        actor.check_in_server()?;
        let today = self.clock.today();
        let since = match period {
            Period::Week => schedule::monday_of(today),
            Period::Month => schedule::first_of_month(today),
            Period::AllTime => 0,
        };
        let language = language.map(Language::base_tag);
        let totals = self
            .store
            .standings(actor.place.server, since, language, channel)
            .await?;
        let standing = |&(member, points): &(MemberId, i64)| {
            let ahead = totals.partition_point(|&(_, more)| more > points);
            Standing {
                place: ahead + 1,
                member,
                points,
            }
        };
        let own = totals
            .iter()
            .skip(LEADERS)
            .find(|(member, _)| *member == actor.member);
        Ok(totals
            .iter()
            .take(LEADERS)
            .chain(own)
            .map(standing)
            .collect())
    }

    /// Keeps the member off this server's leaderboard and daily results, or puts them back.
    pub async fn set_hidden(&self, actor: &Actor, is_hidden: bool) -> Result<()> {
        self.store
            .set_hidden(
                actor.place.server,
                actor.member,
                is_hidden,
                self.clock.now(),
            )
            .await?;
        self.alarms.results.ring();
        Ok(())
    }

    pub async fn stats(&self, actor: &Actor, member: MemberId) -> Result<Stats> {
        let server = actor.place.server;
        if member != actor.member && server.is_home() {
            return Err(phrase!("stats-only-own").into());
        }
        if member != actor.member && self.store.is_hidden(server, member).await? {
            return Err(phrase!("stats-hidden").into());
        }
        let now = self.clock.now();
        let (points, activity) = self.store.activity(server, member).await?;
        let memories = self.store.memories(server, member).await?;
        let known = memories.iter().filter(|known| known.memory.is_known(now));
        // No zone is more than a day ahead of UTC, so any later day came from a wrong clock.
        let last_day = self.clock.today() + 1;
        let days: Vec<Day> = match server.is_home() {
            // A home has no daily, so any day with points counts.
            true => activity
                .range(..=last_day)
                .rev()
                .map(|(&day, _)| day)
                .collect(),
            false => self.store.days_played(server, member, last_day).await?,
        };
        Ok(Stats {
            points,
            words_known: known.count(),
            streak: schedule::streak(&days, self.open_day(server).await?),
            today: activity.keys().copied().fold(self.clock.today(), Day::max),
            activity,
        })
    }

    /// A streak runs by the dailies' own dates, which may be ahead of or behind UTC's.
    async fn open_day(&self, server: ServerId) -> Result<Day> {
        let now = self.clock.now();
        let schedules = self.store.schedules(server).await?;
        let open_days = schedules
            .iter()
            .filter_map(|schedule| {
                Timetable::new(&schedule.config.time, &schedule.config.zone).ok()
            })
            .map(|timetable| timetable.next_day(now) - 1);
        Ok(open_days.min().unwrap_or(self.clock.today()))
    }

    /// The member's own, the hardest first. They count as shown.
    pub async fn hardest_words(&self, actor: &Actor) -> Result<Vec<Word>> {
        let hardest = self
            .store
            .hardest_words(actor.place.server, actor.member, self.clock.now())
            .await?;
        let mut by_language: BTreeMap<&str, Vec<String>> = BTreeMap::new();
        for word in &hardest {
            by_language
                .entry(&word.language)
                .or_default()
                .push(word.key.clone());
        }
        for (tag, keys) in by_language {
            self.note_shown(actor.member, &self.lexicon.languages.get(tag), &keys)
                .await?;
        }
        Ok(hardest.into_iter().map(|hard| hard.word).collect())
    }

    /// Deletes the member from every server.
    pub async fn forget(&self, actor: &Actor) -> Result<()> {
        let member = actor.member;
        let mark = |daily| self.mark_of(daily, member);
        self.store
            .forget(member, actor.place.server, self.clock.now(), mark)
            .await?;
        self.alarms.results.ring();
        for game in self.games_in_play(ServerId::home_of(member)) {
            self.release_channel(&game);
        }
        for game in self.erase_from_games(member).await {
            self.announce(Change::Altered(game));
        }
        Ok(())
    }
}
