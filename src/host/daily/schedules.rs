//! Setting, listing and stopping a server's dailies.

use super::request_of;
use crate::compose::Series;
use crate::game::Time;
use crate::game::schedule::{Day, Timetable};
use crate::host::prepare::Draw;
use crate::host::secrets::Audience;
use crate::host::{Actor, DailyConfig, Deck, Host, Remake, Result};
use crate::id::{ChannelId, ServerId};
use crate::locale::{Phrase, phrase};
use crate::store::Schedule;

pub struct DailySet {
    /// With its time, zone and language in their standard forms.
    pub config: DailyConfig,
    pub next_at: Time,
    /// Today's time has passed, so today's is on its way.
    pub is_posting_now: bool,
    pub deck: Option<Deck>,
    /// Other grids to suggest, if too many of its words would stand apart.
    pub remakes: Vec<Remake>,
}

pub struct DailyStatus {
    pub channel: ChannelId,
    pub config: DailyConfig,
    pub next_at: Time,
    pub last: Option<LastDaily>,
    /// Every word has come up, so it only reviews.
    pub has_run_out: bool,
}

#[derive(Debug, PartialEq)]
pub enum LastDaily {
    Posted(Day),
    Failed(Day, String),
}

impl Host {
    /// `cannot_post` is why the front end could not post the daily in that channel, if it could not.
    pub async fn set_daily(
        &self,
        actor: &Actor,
        channel: ChannelId,
        mut config: DailyConfig,
        cannot_post: Option<Phrase>,
    ) -> Result<DailySet> {
        actor.check_manages_server()?;
        let place = &actor.place;
        let timetable = Timetable::new(&config.time, &config.zone)?;
        config.time = timetable.time();
        config.zone = timetable.zone().to_owned();
        config.language = self.lexicon.languages.find(&config.language)?.tag.clone();
        config.locale = place.locale.clone();
        if channel == place.channel && place.is_thread() {
            return Err(phrase!("daily-not-in-thread").into());
        }
        if channel == place.channel && config.together && !place.can_have_threads {
            return Err(phrase!("daily-needs-threads").into());
        }
        if let Some(reason) = cannot_post {
            return Err(reason.into());
        }
        // A trial run, so that a deck or a style that cannot work is refused now and not at dawn.
        self.admit(actor)?;
        let trial = self
            .prepare(
                actor,
                &request_of(&config),
                Draw {
                    series: Some(Series {
                        pace: config.pace,
                        ..Series::default()
                    }),
                    ..Draw::at_random(Audience::Daily)
                },
            )
            .await?;
        let now = self.clock.now();
        let latest = self
            .store
            .latest_daily(place.server, channel, self.clock.now())
            .await?;
        let posted_day = latest
            .filter(|daily| daily.failure.is_none())
            .map(|daily| daily.day);
        self.store
            .save_schedule(place.server, channel, &config, now)
            .await?;
        self.alarms.schedules.ring();
        Ok(DailySet {
            config,
            next_at: timetable.next_opening(now, posted_day),
            is_posting_now: timetable.due_day(now) > posted_day,
            deck: trial.deck,
            remakes: trial.remakes,
        })
    }

    pub async fn stop_daily(&self, actor: &Actor, channel: ChannelId) -> Result<bool> {
        actor.check_manages_server()?;
        Ok(self
            .store
            .delete_schedule(actor.place.server, channel)
            .await?)
    }

    pub async fn daily_status(&self, actor: &Actor) -> Result<Vec<DailyStatus>> {
        actor.check_manages_server()?;
        let mut statuses = Vec::new();
        for schedule in self.store.schedules(actor.place.server).await? {
            let latest = self
                .store
                .latest_daily(schedule.server, schedule.channel, self.clock.now())
                .await?;
            let last = latest.and_then(|daily| match daily.failure {
                Some(reason) => Some(LastDaily::Failed(daily.day, reason)),
                None => daily.message.map(|_| LastDaily::Posted(daily.day)),
            });
            statuses.push(DailyStatus {
                channel: schedule.channel,
                has_run_out: schedule.history.has_run_out(),
                config: schedule.config,
                next_at: schedule.next_at,
                last,
            });
        }
        Ok(statuses)
    }

    pub(in crate::host) async fn schedules_of_deck(
        &self,
        server: ServerId,
        name: &str,
    ) -> Result<Vec<Schedule>> {
        let key = Some(Deck::name_key(name));
        let mut schedules = self.store.schedules(server).await?;
        schedules.retain(|schedule| schedule.config.deck.as_deref().map(Deck::name_key) == key);
        Ok(schedules)
    }

    /// A schedule names its deck. So a new deck under the name of a removed one feeds its daily
    /// only if it comes from someone who could have set that daily.
    pub(in crate::host) async fn cut_off_dailies(
        &self,
        maker: &Actor,
        new_deck: &str,
    ) -> Result<()> {
        for mut schedule in self.schedules_of_deck(maker.place.server, new_deck).await? {
            schedule.config.has_lost_deck = maker.check_manages_server().is_err();
            self.store
                .update_config(schedule.channel, &schedule.config)
                .await?;
        }
        Ok(())
    }
}
