//! Has a front end post each daily once.

use std::sync::atomic::Ordering;

use tokio::sync::oneshot;

use super::DailySummary;
use crate::game::Time;
use crate::host::{Change, Error, Host, Result};
use crate::id::{ChannelId, MessageId};
use crate::locale::{Locale, Phrase};

const LEASE: Time = 60;
/// With pauses that double from ten seconds, the last try is about three hours after the first.
const ATTEMPTS: i64 = 11;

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
}
