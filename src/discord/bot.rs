//! What every part of the front end needs: the host, the way to Discord, and the work in hand.

use std::panic::AssertUnwindSafe;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use futures_util::FutureExt;
use tokio_util::sync::CancellationToken;
use tokio_util::task::TaskTracker;

use super::api::Api;
use crate::host::{Error, Host, Result};
use crate::locale::{Phrase, phrase};

pub struct Bot {
    pub host: Arc<Host>,
    pub api: Api,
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

    /// Like [`Self::spawn`], but the work runs here until it first waits. So guesses queue for
    /// their game in the order of their arrival, and chatter needs no task.
    pub fn spawn_in_order(
        &self,
        doing: &'static str,
        work: impl Future<Output = Result<()>> + Send + 'static,
    ) {
        let caught = AssertUnwindSafe(work).catch_unwind();
        let mut work = Box::pin(
            caught.map(|ended| ended.unwrap_or_else(|_| Err(Error::fault("it panicked")))),
        );
        match tokio::task::unconstrained(&mut work).now_or_never() {
            None => self.spawn(doing, work),
            Some(Ok(())) => {}
            Some(Err(error)) => self.host.log_fault(doing, &error),
        }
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
