//! Runs games, decks and dailies, and holds every rule that needs the store or the clock. It knows
//! nothing of Discord's messages.
//!
//! A front end says who is asking with an [`Actor`], and gets back views that hold no hidden
//! answer. Whatever else must be shown as a result, or because time has passed, comes as a [`Change`].

mod actor;
mod allowance;
mod answer;
mod board;
mod change;
mod clock;
mod daily;
mod database;
mod deck_pages;
mod decks;
mod error;
mod homework;
mod lessons;
mod lists;
mod live;
mod matches;
mod members;
mod monitor;
mod names;
mod play;
mod practice;
mod prepare;
mod print;
mod ranking;
mod reminders;
mod request;
mod secrets;
mod servers;
mod sleep;
mod spell;
mod start;
mod timer;
mod workers;

use std::collections::HashMap;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use tokio::sync::mpsc::{UnboundedSender, unbounded_channel};

pub use actor::{Actor, Authority, Place, Venue};
pub use answer::{Judged, Verdict};
pub use board::{Board, Offer};
pub use change::{Change, Changes};
pub use clock::Clock;
pub use daily::{
    Card, DailyPost, DailyResults, DailySet, DailyStatus, DailySummary, Delivery, LastDaily,
    Occasion, Player, PostFailure, Prospect, Solution,
};
pub use database::{back_up, check_database, copy_database};

pub use deck_pages::{DeckLessons, DeckPlace};
pub use error::{Error, Result};
pub use homework::HomeworkReport;
pub use lists::Read;
pub use live::LiveGame;
pub use matches::{Mark, Marked, OwnResult};
pub use members::{Period, Standing};
pub use monitor::{Metrics, serve_monitor};
pub use names::Names;
pub use play::Hint;
pub use prepare::Prepared;
pub use print::{AnswerKey, PrintWish};
pub use reminders::{Reminded, WordsDue};
pub use request::{Done, GameRequest, Goal, Origin, PendingRequest, Placement, Remake};
pub use spell::{SpellWish, Spelling};
pub use start::{Start, Started};

pub use crate::store::{ChannelSettings, DailyConfig, Deck, Posting, Recap, Reminder, Settings};

use crate::config::{Config, SetupError, Shards};
use crate::id::ServerId;
use crate::store::Store;
use crate::vocabulary::Lexicon;

pub struct Host {
    pub lexicon: Arc<Lexicon>,
    pub clock: Clock,
    pub metrics: Metrics,
    store: Store,
    /// Keeps a second bot off a SQLite file.
    file_lock: Mutex<Option<std::fs::File>>,
    workers: workers::Workers,
    allowance: allowance::Allowance,
    alarms: timer::Alarms,
    changes: UnboundedSender<Change>,
    /// Mixed into each daily's seed, so that nobody can make tomorrow's puzzle at home.
    secret: u64,
    games: Mutex<live::LiveGames>,
    /// A server is served by one process, so its settings can be cached without going stale.
    settings: Mutex<HashMap<ServerId, Arc<Settings>>>,
    changing_settings: tokio::sync::Mutex<()>,
    /// A connection brings news of every server. One at a time, those writes cannot queue ahead of a guess.
    noting_servers: tokio::sync::Mutex<()>,
}

impl Host {
    /// Opens the database, and takes up the games that were open when the program last stopped.
    pub async fn open(
        database_url: &str,
        config: &Config,
        lexicon: Arc<Lexicon>,
        clock: Clock,
    ) -> std::result::Result<(Arc<Self>, Changes), SetupError> {
        let in_database = |error: Error| SetupError::new("DATABASE_URL", error);
        let file_lock = database::claim(database_url)?;
        let store = Store::open(database_url, config.shards.unwrap_or(Shards::ALL)).await?;
        let workers = workers::Workers::new(config.generators.map(usize::from))
            .map_err(|error| SetupError::new("starting threads", error))?;
        let (sender, changes) = unbounded_channel();
        let host = Self {
            lexicon,
            clock,
            metrics: Metrics::default(),
            secret: read_secret(&store).await.map_err(in_database)?,
            store,
            file_lock: Mutex::new(file_lock),
            workers,
            allowance: allowance::Allowance::default(),
            alarms: timer::Alarms::default(),
            changes: sender,
            games: Mutex::default(),
            settings: Mutex::default(),
            changing_settings: tokio::sync::Mutex::default(),
            noting_servers: tokio::sync::Mutex::default(),
        };
        host.resume_games().await.map_err(in_database)?;
        Ok((Arc::new(host), changes))
    }

    pub async fn close(&self) {
        self.store.close().await;
        lock(&self.file_lock).take();
    }

    /// Runs a front end's drawing off the async threads.
    pub async fn draw<T: Send + 'static>(
        &self,
        work: impl FnOnce() -> T + Send + 'static,
    ) -> Result<T> {
        self.workers.draw(work).await
    }
}

async fn read_secret(store: &Store) -> Result<u64> {
    let secret = store
        .value_or("secret", &rand::random::<u64>().to_string())
        .await?;
    secret.parse().map_err(Error::fault)
}

/// No holder of these locks leaves its data half changed, so a poisoned one is still sound.
pub fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

#[cfg(test)]
mod tests;
