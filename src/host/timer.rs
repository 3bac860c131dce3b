//! The work that time brings: dailies and homework, their results, reminders, the rounds of matches, idle games, boards that fell behind, and old data.

use std::collections::HashSet;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex};
use std::time::Duration;

use tokio::sync::Semaphore;
use tokio::time::sleep;
use tokio_util::sync::CancellationToken;
use tokio_util::task::TaskTracker;

use super::{Change, Host, Result, lock};
use crate::game::{DAY, Mode, Time};
use crate::id::{ChannelId, DailyId, GameId};

/// The wall clock can jump, so a sleeper looks at it this often.
const TICK: Duration = Duration::from_secs(1);
/// Players watch a round's countdown, so its end must not lag.
const MATCH_TICK: Duration = Duration::from_millis(250);
/// In seconds. It also bounds the wait for work that nobody announced.
const LONGEST_SLEEP: Time = 20;
/// So that a broken database does not fill the log.
const PAUSE_AFTER_FAULT: Duration = Duration::from_secs(20);
/// How long after its last move a board is still retried. A restart tries every one once more.
const BOARD_PATIENCE: Time = 60 * 60;
/// Enough to keep the generators busy while others wait on Discord.
const DAILIES_AT_ONCE: usize = 8;
/// Longer than the day for which they count, since a game may stay open for several.
const SIGHTINGS_KEPT: Time = 7 * DAY;

/// Long enough for a last board to be drawn, and for Discord to repeat an event.
const ARCHIVED_AFTER: Time = 60 * 60;

/// Wakes a sleeper before its time.
#[derive(Default)]
pub(super) struct Alarm(AtomicBool);

impl Alarm {
    pub fn ring(&self) {
        self.0.store(true, Ordering::SeqCst);
    }

    fn has_rung(&self) -> bool {
        self.0.swap(false, Ordering::SeqCst)
    }
}

#[derive(Default)]
pub(super) struct Alarms {
    pub schedules: Alarm,
    pub results: Alarm,
    pub reminders: Alarm,
}

#[derive(Clone, Copy, Eq, Hash, PartialEq)]
enum Chore {
    Post(ChannelId),
    ShowResults(DailyId),
    TurnMatch(GameId),
}

#[derive(Clone)]
struct Timer {
    host: Arc<Host>,
    stopping: CancellationToken,
    tasks: TaskTracker,
    under_way: Arc<Mutex<HashSet<Chore>>>,
}

impl Host {
    /// Runs until `stopping` is cancelled and the work in hand is done.
    pub async fn keep_time(self: Arc<Self>, stopping: CancellationToken) {
        let timer = Timer {
            host: self,
            stopping,
            tasks: TaskTracker::new(),
            under_way: Arc::default(),
        };
        // Apart, so that a crowd of dailies cannot hold up the rest.
        tokio::join!(
            timer.post_dailies(),
            timer.show_results(),
            timer.send_reminders(),
            timer.turn_matches(),
            timer.sweep()
        );
        timer.tasks.close();
        timer.tasks.wait().await;
    }

    async fn end_idle_games(&self) -> Result<()> {
        for id in self.store.games_idle_since(self.clock.now() - DAY).await? {
            let ending = async {
                let Some(game) = self.load(id).await? else {
                    return Ok(());
                };
                self.time_out(&game, DAY).await
            };
            if let Err(error) = ending.await {
                self.log_fault("end an idle game", &error);
            }
        }
        Ok(())
    }

    async fn announce_stale_boards(&self, moved_since: Time) -> Result<()> {
        for id in self.store.stale_boards(moved_since).await? {
            match self.load(id).await {
                Ok(Some(game)) => self.announce(Change::Moved(game)),
                Ok(None) => {}
                Err(error) => self.log_fault("load a game", &error),
            }
        }
        Ok(())
    }

    /// Lets go of what is no longer needed, in memory and in the database.
    pub(super) async fn tidy(&self) -> Result<()> {
        let now = self.clock.now();
        lock(&self.games).prune(now);
        self.workers.prune();
        self.allowance.prune(now);
        self.store
            .expire_sightings(now - SIGHTINGS_KEPT, now)
            .await?;
        self.store.archive_games(now - ARCHIVED_AFTER).await?;
        for server in self.store.purge(now).await? {
            lock(&self.settings).remove(&server);
            tracing::info!(
                server = server.0,
                "deleted the data of a server that removed the bot"
            );
        }
        Ok(())
    }
}

impl Timer {
    async fn post_dailies(&self) {
        let permits = Arc::new(Semaphore::new(DAILIES_AT_ONCE));
        while !self.stopping.is_cancelled() {
            let round = self.start_due_dailies(&permits).await;
            self.rest("post dailies", round, &self.host.alarms.schedules)
                .await;
        }
    }

    /// Gives the time at which the next is due.
    async fn start_due_dailies(&self, permits: &Arc<Semaphore>) -> Result<Option<Time>> {
        let now = self.host.clock.now();
        for channel in self.host.store.channels_due(now).await? {
            let permit = permits.clone().acquire_owned();
            let Some(permit) = self.stopping.run_until_cancelled(permit).await else {
                break;
            };
            let host = self.host.clone();
            self.start(Chore::Post(channel), async move {
                let _permit = permit;
                host.claim_daily(channel).await?;
                host.post_daily(channel).await
            });
        }
        Ok(self.host.store.next_due(now).await?)
    }

    async fn show_results(&self) {
        while !self.stopping.is_cancelled() {
            let round = async {
                let next_closing = self.host.close_due_homework().await?;
                for daily in self.host.store.stale_dailies().await? {
                    let host = self.host.clone();
                    self.start(Chore::ShowResults(daily.id), async move {
                        host.show_results(daily).await
                    });
                }
                Ok(next_closing)
            };
            self.rest("find daily results", round.await, &self.host.alarms.results)
                .await;
        }
    }

    async fn send_reminders(&self) {
        while !self.stopping.is_cancelled() {
            let round = self.host.send_reminders().await;
            self.rest("send reminders", round, &self.host.alarms.reminders)
                .await;
        }
    }

    async fn turn_matches(&self) {
        while self
            .stopping
            .run_until_cancelled(sleep(MATCH_TICK))
            .await
            .is_some()
        {
            for game in self.host.open_games(Mode::Match) {
                let host = self.host.clone();
                self.start(Chore::TurnMatch(game.id()), async move {
                    host.turn_match(&game).await
                });
            }
        }
    }

    async fn sweep(&self) {
        let host = &self.host;
        let mut boards_since = 0;
        while !self.stopping.is_cancelled() {
            let round = async {
                if let Err(error) = host.try_a_write().await {
                    host.log_fault("write to the database", &error);
                }
                host.end_idle_games().await?;
                host.announce_stale_boards(boards_since).await?;
                host.tidy().await?;
                Ok(None)
            };
            self.rest("sweep", round.await, &Alarm::default()).await;
            boards_since = host.clock.now() - BOARD_PATIENCE;
        }
    }

    /// Sleeps until the time that a round of work gave, or until the alarm rings.
    async fn rest(&self, doing: &str, round: Result<Option<Time>>, alarm: &Alarm) {
        let clock = &self.host.clock;
        let resting = async {
            let due = match round {
                Ok(due) => due.unwrap_or(Time::MAX).min(clock.now() + LONGEST_SLEEP),
                Err(error) => {
                    self.host.log_fault(doing, &error);
                    return sleep(PAUSE_AFTER_FAULT).await;
                }
            };
            for _ in 0..LONGEST_SLEEP {
                sleep(TICK).await;
                if alarm.has_rung() || clock.now() >= due {
                    break;
                }
            }
        };
        self.stopping.run_until_cancelled(resting).await;
    }

    /// Starts a chore unless it is under way.
    fn start(&self, chore: Chore, work: impl Future<Output = Result<()>> + Send + 'static) {
        if !lock(&self.under_way).insert(chore) {
            return;
        }
        let timer = self.clone();
        self.tasks.spawn(async move {
            let alarms = &timer.host.alarms;
            let (doing, alarm) = match chore {
                Chore::Post(_) => ("post a daily", Some(&alarms.schedules)),
                Chore::ShowResults(_) => ("update a daily's post", Some(&alarms.results)),
                Chore::TurnMatch(_) => ("move a match on", None),
            };
            if let Err(error) = work.await {
                timer.host.log_fault(doing, &error);
                timer
                    .stopping
                    .run_until_cancelled(sleep(PAUSE_AFTER_FAULT))
                    .await;
            }
            lock(&timer.under_way).remove(&chore);
            // More may have fallen due meanwhile, and been passed over as under way.
            if let Some(alarm) = alarm {
                alarm.ring();
            }
        });
    }
}
