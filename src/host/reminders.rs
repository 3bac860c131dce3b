//! A direct message on days when a member has words due. Each day is claimed before its message is
//! sent, so a crash can lose one, and nothing can send two.

use std::collections::BTreeMap;

use futures_util::{StreamExt, stream};
use tokio::sync::oneshot;

use super::{Actor, Change, Host, Reminder, Result};
use crate::game::schedule::{Day, Timetable};
use crate::game::{Time, memory};
use crate::id::{MemberId, ServerId};
use crate::locale::phrase;

/// Leaves most of Discord's rate limit to the games that are being played.
const SENT_AT_ONCE: usize = 4;

pub struct WordsDue {
    pub member: MemberId,
    pub day: Day,
    pub locale: String,
    /// Each language's tag with its count, the greatest first.
    pub counts: Vec<(String, usize)>,
}

/// How the sending of a reminder went.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Reminded {
    Sent,
    NotThisTime,
    /// The member takes no direct messages from the bot.
    Refused,
}

impl Host {
    pub async fn reminder(&self, actor: &Actor) -> Result<Option<Reminder>> {
        Ok(self.store.reminder(actor.member).await?)
    }

    /// What is left out stays as it was. A first reminder can take its server's zone.
    pub async fn set_reminder(
        &self,
        actor: &Actor,
        time: Option<&str>,
        zone: Option<&str>,
    ) -> Result<Reminder> {
        let old = self.reminder(actor).await?;
        let time = time.or(old.as_ref().map(|old| old.time.as_str()));
        let time = time.ok_or_else(|| phrase!("remind-none"))?;
        let servers_zone = self.zone_of(actor.place.server).await?;
        let zone = zone
            .or(old.as_ref().map(|old| old.zone.as_str()))
            .or(servers_zone.as_deref());
        let timetable = Timetable::new(time, zone.ok_or_else(|| phrase!("remind-needs-zone"))?)?;
        let last_day = old.as_ref().and_then(|old| old.last_day);
        let reminder = Reminder {
            member: actor.member,
            time: timetable.time(),
            zone: timetable.zone().to_owned(),
            locale: actor.locale.clone(),
            next_at: timetable.next_opening(self.clock.now(), last_day),
            last_day,
        };
        self.store.save_reminder(&reminder).await?;
        self.alarms.reminders.ring();
        Ok(reminder)
    }

    pub async fn stop_reminder(&self, actor: &Actor) -> Result<()> {
        Ok(self.store.delete_reminder(actor.member).await?)
    }

    /// Deals with some of those that are due, and gives the time of the next.
    pub(super) async fn send_reminders(&self) -> Result<Option<Time>> {
        let due = self.store.reminders_due(self.clock.now()).await?;
        let remind = |reminder| async move {
            if let Err(error) = self.remind(reminder).await {
                self.log_fault("send a reminder", &error);
            }
        };
        stream::iter(due)
            .for_each_concurrent(SENT_AT_ONCE, remind)
            .await;
        Ok(self.store.next_reminder().await?)
    }

    pub(super) async fn remind(&self, reminder: Reminder) -> Result<()> {
        let now = self.clock.now();
        let timetable = Timetable::new(&reminder.time, &reminder.zone)?;
        // A later date came from a wrong clock.
        let last_day = reminder
            .last_day
            .filter(|&day| day <= timetable.day_at(now) + 1);
        let day = timetable.due_day(now).filter(|&day| Some(day) > last_day);
        let last_day = day.or(last_day);
        let next_at = timetable.next_opening(now, last_day);
        let is_ours = self
            .store
            .advance_reminder(&reminder, next_at, last_day)
            .await?;
        let Some(day) = day.filter(|_| is_ours) else {
            return Ok(());
        };
        let counts = self.count_due(reminder.member, now).await?;
        if counts.is_empty() {
            return Ok(());
        }
        let due = WordsDue {
            member: reminder.member,
            day,
            locale: reminder.locale,
            counts,
        };
        let (sender, answer) = oneshot::channel();
        self.announce(Change::WordsDue(due.into(), sender));
        if answer.await == Ok(Reminded::Refused) {
            self.store.delete_reminder(reminder.member).await?;
        }
        Ok(())
    }

    async fn count_due(&self, member: MemberId, now: Time) -> Result<Vec<(String, usize)>> {
        let mut memories = self
            .store
            .memories(ServerId::home_of(member), member)
            .await?;
        memories.retain(|known| known.secret_until <= now);
        let words = memories
            .into_iter()
            .map(|known| (known.language, vec![known.memory]));
        let mut counts: BTreeMap<String, usize> = BTreeMap::new();
        for language in memory::due(words, now) {
            *counts.entry(language).or_default() += 1;
        }
        let mut counts = Vec::from_iter(counts);
        counts.sort_by_key(|(_, count)| std::cmp::Reverse(*count));
        Ok(counts)
    }
}
