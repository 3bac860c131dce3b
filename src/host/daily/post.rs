//! Has a front end post each daily once, and keep its results current.

use std::sync::atomic::Ordering;

use tokio::sync::oneshot;

use super::DailySummary;
use crate::game::{DAY, Time, schedule};
use crate::host::{Change, Error, Host, Result};
use crate::id::{ChannelId, MemberId, MessageId};
use crate::locale::{Locale, Phrase};
use crate::store::Daily;

const LEASE: Time = 60;
/// With pauses that double from ten seconds, the last try is about three hours after the first.
const ATTEMPTS: i64 = 11;
const FINISHERS_SHOWN: usize = 25;

pub struct DailyPost {
    pub daily: DailySummary,
    /// The post, if an earlier try got that far.
    pub message: Option<MessageId>,
    /// An earlier try may have gone through unconfirmed, at some time after this.
    pub may_exist_since: Option<Time>,
}

pub struct Delivery {
    /// A shared daily is played in the thread that starts from this, and has its id.
    pub message: Option<MessageId>,
    pub failure: Option<PostFailure>,
}

pub struct PostFailure {
    pub reason: Phrase,
    pub prospect: Prospect,
}

/// What another try could do.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Prospect {
    MayPass,
    /// Nothing, until a moderator has mended it.
    Refused,
    ChannelGone,
}

pub struct DailyResults {
    pub daily: DailySummary,
    pub message: MessageId,
    /// How many have finished, of whom these are the first: the unaided and the quickest.
    pub count: usize,
    pub finishers: Vec<Finisher>,
}

#[derive(Debug, PartialEq)]
pub struct Finisher {
    pub member: MemberId,
    pub seconds: Time,
    pub hints: i64,
    pub streak: usize,
}

impl Host {
    /// Posts the channel's claimed daily, if it has one that no other process is posting.
    pub(in crate::host) async fn post_daily(&self, channel: ChannelId) -> Result<()> {
        let now = self.clock.now();
        let Some(mut daily) = self.store.lease_daily(channel, now, now + LEASE).await? else {
            return Ok(());
        };
        let post = DailyPost {
            daily: self.summary(&daily).await?,
            message: daily.message,
            may_exist_since: (daily.attempts > 1).then_some(daily.claimed_at - LEASE),
        };
        let (sender, answer) = oneshot::channel();
        self.announce(Change::DailyDue(post.into(), sender));
        let Delivery { message, failure } = answer
            .await
            .map_err(|_| Error::fault("the post was not tried"))?;
        daily.message = message;
        daily.failure = None;
        if let Some(failure) = failure {
            daily.failure = Some(Locale::or_english(&daily.config.locale).plain(&failure.reason));
            if failure.prospect == Prospect::ChannelGone {
                self.note_channel_gone(daily.server, channel).await?;
            }
            let may_retry = failure.prospect == Prospect::MayPass && daily.attempts < ATTEMPTS;
            let retry_at = may_retry.then(|| now + (5 << daily.attempts));
            return Ok(self.store.release_daily(&daily, retry_at).await?);
        }
        if daily.config.together
            && let Some(message) = message
        {
            self.open_shared_daily(&daily, ChannelId(message.0)).await?;
        }
        self.store.release_daily(&daily, None).await?;
        self.metrics.dailies.fetch_add(1, Ordering::Relaxed);
        Ok(())
    }

    pub(in crate::host) async fn show_results(&self, daily: Daily) -> Result<()> {
        let Some(message) = daily.message else {
            return Ok(());
        };
        let drawn_at = self.clock.now();
        let all = self.store.finishers(daily.id).await?;
        // Who did their homework is nobody else's business.
        let shown = if daily.is_homework() {
            0
        } else {
            FINISHERS_SHOWN
        };
        let mut finishers = Vec::new();
        for finish in all.iter().take(shown) {
            let days = self
                .store
                .finished_days(daily.server, finish.member, daily.day)
                .await?;
            finishers.push(Finisher {
                member: finish.member,
                seconds: finish.seconds,
                hints: finish.hints,
                streak: schedule::streak(&days, daily.day),
            });
        }
        let results = DailyResults {
            daily: self.summary(&daily).await?,
            message,
            count: all.len(),
            finishers,
        };
        let (sender, answer) = oneshot::channel();
        self.announce(Change::Results(results.into(), sender));
        // Once a daily has closed, its post is not worth another try. A homework's must still say that it has.
        let last_try = daily.closes_at + if daily.is_homework() { DAY } else { 0 };
        if answer.await.is_err() && self.clock.now() < last_try {
            return Err(Error::fault("the results were not shown"));
        }
        Ok(self
            .store
            .note_daily_shown(daily.id, all.len(), drawn_at)
            .await?)
    }
}
