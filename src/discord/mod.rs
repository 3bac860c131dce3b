//! The bot: commands, buttons and messages, in each member's language.

mod board;
mod buttons;
mod call;
mod commands;
mod connection;
mod daily;
mod draft;
mod events;
mod interactions;
mod options;
mod own_list;
mod painter;
mod permissions;
mod reply;
mod request;
mod start;
mod threads;
mod ticker;

use std::collections::{HashSet, VecDeque};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex};

use serenity::all::{ApplicationId, Http};
use tokio_util::sync::CancellationToken;
use tokio_util::task::TaskTracker;

pub use connection::{Connection, run};

use crate::game::Time;
use crate::host::Host;
use crate::store::Id;

pub struct Bot {
    host: Arc<Host>,
    http: Arc<Http>,
    /// For attachments, which serenity would fetch with no time-out or cap.
    downloads: reqwest::Client,
    application: ApplicationId,
    /// False without the message content intent.
    reads_messages: AtomicBool,
    /// The work that a shutdown waits for.
    tasks: TaskTracker,
    stopping: CancellationToken,
    /// Discord may deliver an interaction twice, and only one answer is allowed.
    recent_interactions: Mutex<VecDeque<u64>>,
    dailies_in_hand: Mutex<HashSet<Id>>,
    /// Each connection brings an event for every server. One at a time, their writes cannot queue ahead of a guess.
    noting_servers: tokio::sync::Mutex<()>,
    shards_up: Mutex<HashSet<u32>>,
}

impl Bot {
    fn log_fault(&self, doing: &str, error: &dyn std::fmt::Display) {
        self.host.metrics.faults.fetch_add(1, Ordering::Relaxed);
        tracing::error!(%error, "could not {doing}");
    }

    /// Runs work in the background, logging its fault.
    fn spawn(
        self: &Arc<Self>,
        doing: &'static str,
        work: impl Future<Output = crate::host::Result<()>> + Send + 'static,
    ) {
        let bot = self.clone();
        self.tasks.spawn(async move {
            if let Err(error) = work.await {
                bot.log_fault(doing, &error);
            }
        });
    }
}

/// Discord's ids are below 2^63, so they fit the database's signed columns.
fn stored(id: impl Into<u64>) -> Id {
    id.into().cast_signed()
}

/// An id of ours as Discord's. Serenity panics on zero, which no stored channel or message is.
fn snowflake<T: From<u64>>(id: Id) -> T {
    T::from(id.cast_unsigned().max(1))
}

/// The lowest id that Discord could give at this moment, since an id starts with its time.
fn first_id_at(moment: Time) -> Id {
    const DISCORD_EPOCH: Time = 1_420_070_400;
    ((moment - DISCORD_EPOCH) * 1000) << 22
}

#[cfg(test)]
mod tests;
