//! What every part of the front end needs: the host, the way to Discord, and the work in hand.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use serenity::all::{ApplicationId, Http};
use tokio_util::sync::CancellationToken;
use tokio_util::task::TaskTracker;

use crate::host::{Host, Result};
use crate::locale::{Phrase, phrase};

pub struct Bot {
    pub host: Arc<Host>,
    pub http: Arc<Http>,
    /// For attachments, which serenity would fetch with no time-out or cap.
    pub downloads: reqwest::Client,
    pub application: ApplicationId,
    /// False without the message content intent.
    pub reads_messages: AtomicBool,
    /// The requests that a shutdown waits for.
    pub tasks: TaskTracker,
    pub stopping: CancellationToken,
}

impl Bot {
    /// Runs work in the background, logging its fault.
    pub fn spawn(
        &self,
        doing: &'static str,
        work: impl Future<Output = Result<()>> + Send + 'static,
    ) {
        let host = self.host.clone();
        self.tasks.spawn(async move {
            if let Err(error) = work.await {
                host.log_fault(doing, &error);
            }
        });
    }

    /// How to answer in a shared game.
    pub fn how_to_answer(&self) -> Phrase {
        if self.reads_messages.load(Ordering::Relaxed) {
            phrase!("how-to-type")
        } else {
            phrase!("how-to-press")
        }
    }
}
