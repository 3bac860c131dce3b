//! Runs games, decks and dailies on top of the store. It knows nothing of Discord's messages.
//!
//! A move takes the game's lock, is judged, committed and applied, and gives the lock back before
//! anyone is told. So a point that was acknowledged is on disk, and no lock waits on the network.

mod clock;
mod daily;
mod decks;
mod latest;
mod monitor;
mod order;
mod play;
mod progress;
mod tables;
mod workers;

use std::collections::HashMap;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

pub use clock::Clock;
pub use decks::Added;
pub use monitor::{Metrics, serve_monitor};
pub use order::{Actor, GameRequest, Origin, Prepared};
pub use play::Played;
pub use tables::{Board, LiveGame};

use crate::game::{DAY, MemberId};
use crate::locale::Phrase;
use crate::store::{Id, Settings, Store};
use crate::vocabulary::Lexicon;
use crate::wordlist::ListError;

#[derive(Debug, thiserror::Error)]
pub enum Error {
    /// The member reads it in their language.
    #[error(transparent)]
    Refused(#[from] Phrase),
    /// The member must say which of these columns holds the answers.
    #[error("the list's columns are ambiguous")]
    Ambiguous(Vec<(usize, String)>),
    /// The server's queue is full. Unlike a refusal, it passes.
    #[error("too many jobs are waiting")]
    Busy,
    /// It is logged, and answered in general terms.
    #[error(transparent)]
    Fault(Box<dyn std::error::Error + Send + Sync>),
}

pub type Result<T> = std::result::Result<T, Error>;

impl From<sqlx::Error> for Error {
    fn from(error: sqlx::Error) -> Self {
        Self::Fault(error.into())
    }
}

impl From<ListError> for Error {
    fn from(error: ListError) -> Self {
        match error {
            ListError::Refused(refusal) => Self::Refused(refusal),
            ListError::Ambiguous(columns) => Self::Ambiguous(columns),
        }
    }
}

pub struct Host {
    pub store: Store,
    pub lexicon: Arc<Lexicon>,
    pub clock: Clock,
    pub workers: workers::Workers,
    pub metrics: Metrics,
    /// Mixed into each daily's seed, so that nobody can make tomorrow's puzzle at home.
    secret: u64,
    tables: Mutex<tables::LiveGames>,
    /// A server is served by one process, so its settings can be cached without going stale.
    settings: Mutex<HashMap<Id, Arc<Settings>>>,
    changing_settings: tokio::sync::Mutex<()>,
}

impl Host {
    /// Takes up the games that were open when the program last stopped.
    pub async fn start(
        store: Store,
        lexicon: Arc<Lexicon>,
        clock: Clock,
        generators: Option<usize>,
    ) -> Result<Self> {
        let secret = store
            .value_or("secret", &rand::random::<u64>().to_string())
            .await?;
        let host = Self {
            secret: secret
                .parse()
                .map_err(|error: std::num::ParseIntError| Error::Fault(error.into()))?,
            workers: workers::Workers::new(generators)?,
            metrics: Metrics::default(),
            tables: Mutex::default(),
            settings: Mutex::default(),
            changing_settings: tokio::sync::Mutex::default(),
            store,
            lexicon,
            clock,
        };
        for game in host.store.open_shared_games().await? {
            // One damaged game must not keep every other server waiting.
            match host.load(game).await {
                Ok(table) => drop(
                    host.settings(table.map_or(0, |table| table.record.server))
                        .await?,
                ),
                Err(error) => tracing::error!(game, %error, "could not resume a game"),
            }
        }
        Ok(host)
    }

    pub async fn settings(&self, server: Id) -> Result<Arc<Settings>> {
        if let Some(settings) = lock(&self.settings).get(&server) {
            return Ok(settings.clone());
        }
        let loaded = Arc::new(self.store.settings(server).await?);
        Ok(lock(&self.settings).entry(server).or_insert(loaded).clone())
    }

    pub async fn change_settings(
        &self,
        server: Id,
        change: impl FnOnce(&mut Settings) -> Result<()>,
    ) -> Result<Arc<Settings>> {
        let _one_at_a_time = self.changing_settings.lock().await;
        let mut settings = self.settings(server).await?;
        change(Arc::make_mut(&mut settings))?;
        self.store.save_settings(server, &settings).await?;
        lock(&self.settings).insert(server, settings.clone());
        Ok(settings)
    }

    pub async fn forget(&self, member: MemberId) -> Result<Vec<Arc<LiveGame>>> {
        self.store.forget(member, self.clock.now()).await?;
        Ok(self.erase_from_tables(member).await)
    }

    /// Ends the games that have had no move for a day.
    pub async fn end_idle_games(&self) -> Result<()> {
        for game in self.store.games_idle_since(self.clock.now() - DAY).await? {
            let ending = async {
                let Some(table) = self.load(game).await? else {
                    return Ok(());
                };
                self.time_out(&table, DAY).await
            };
            if let Err(error) = ending.await {
                tracing::error!(game, %error, "could not end an idle game");
            }
        }
        Ok(())
    }

    /// Lets go of what is no longer needed, in memory and in the database.
    pub async fn tidy(&self) -> Result<()> {
        lock(&self.tables).prune();
        self.workers.prune(self.clock.now());
        for server in self.store.purge(self.clock.now()).await? {
            lock(&self.settings).remove(&server);
            tracing::info!(server, "deleted the data of a server that removed the bot");
        }
        Ok(())
    }
}

/// No holder of these locks leaves its data half changed, so a poisoned one is still sound.
pub fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
