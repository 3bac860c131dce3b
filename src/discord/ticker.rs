//! The work that time brings: dailies, idle games, boards that fell behind, and old data.

use std::sync::Arc;
use std::time::Duration;

use tokio::sync::Semaphore;

use super::{Bot, daily, painter};
use crate::game::Time;
use crate::host::{Result, lock};
use crate::store::Id;

const TICK: Duration = Duration::from_secs(1);
const SWEEP_SECONDS: Time = 20;
/// How long after its last move a board is still retried. A restart tries every one once more.
const BOARD_PATIENCE: Time = 60 * 60;
/// Enough to keep the generators busy while others wait on Discord.
const DAILIES_AT_ONCE: usize = 8;

pub async fn run(bot: Arc<Bot>) {
    let permits = Arc::new(Semaphore::new(DAILIES_AT_ONCE));
    let own_bot = bot.clone();
    // Apart, so that a crowd of dailies cannot hold up the sweep.
    bot.tasks.spawn(async move {
        every_tick(&own_bot, "post dailies", || {
            start_dailies(&own_bot, &permits)
        })
        .await
    });
    let mut swept_at: Option<Time> = None;
    let sweep_if_due = || {
        let now = bot.host.clock.now();
        let since = swept_at.map_or(0, |_| now - BOARD_PATIENCE);
        let is_due = swept_at.is_none_or(|swept_at| (now - swept_at).abs() >= SWEEP_SECONDS);
        swept_at = if is_due { Some(now) } else { swept_at };
        sweep(&bot, is_due.then_some(since))
    };
    every_tick(&bot, "sweep", sweep_if_due).await;
}

/// After a fault it waits longer, so that a broken database does not fill the log.
async fn every_tick<F: Future<Output = Result<()>>>(
    bot: &Bot,
    doing: &str,
    mut work: impl FnMut() -> F,
) {
    while !bot.stopping.is_cancelled() {
        let outcome = work()
            .await
            .inspect_err(|error| bot.log_fault(doing, error));
        bot.stopping
            .run_until_cancelled(tokio::time::sleep(if outcome.is_ok() {
                TICK
            } else {
                10 * TICK
            }))
            .await;
    }
}

async fn start_dailies(bot: &Arc<Bot>, permits: &Arc<Semaphore>) -> Result<()> {
    for channel in bot.host.store.channels_due(bot.host.clock.now()).await? {
        let Some(Ok(permit)) = bot
            .stopping
            .run_until_cancelled(permits.clone().acquire_owned())
            .await
        else {
            break;
        };
        let own_bot = bot.clone();
        in_hand(bot, channel, "post a daily", async move {
            let _permit = permit;
            own_bot.host.claim_daily(channel).await?;
            daily::post(&own_bot, channel).await
        });
    }
    Ok(())
}

/// Starts work on a channel or a daily unless it is already under way. After a fault, it stays
/// in hand for a while, or the next tick would meet the same fault.
fn in_hand(
    bot: &Arc<Bot>,
    id: Id,
    doing: &'static str,
    work: impl Future<Output = Result<()>> + Send + 'static,
) {
    if !lock(&bot.dailies_in_hand).insert(id) {
        return;
    }
    let own_bot = bot.clone();
    bot.tasks.spawn(async move {
        if let Err(error) = work.await {
            own_bot.log_fault(doing, &error);
            own_bot
                .stopping
                .run_until_cancelled(tokio::time::sleep(30 * TICK))
                .await;
        }
        lock(&own_bot.dailies_in_hand).remove(&id);
    });
}

/// Refreshes daily posts and, given `boards_since`, does the slower rounds too.
async fn sweep(bot: &Arc<Bot>, boards_since: Option<Time>) -> Result<()> {
    for stale in bot.host.store.stale_dailies().await? {
        in_hand(
            bot,
            stale.id,
            "update a daily's post",
            daily::refresh(bot.clone(), stale),
        );
    }
    let Some(since) = boards_since else {
        return Ok(());
    };
    bot.host.end_idle_games().await?;
    for game in bot.host.store.stale_boards(since).await? {
        match bot.host.load(game).await {
            Ok(table) => table.iter().for_each(|table| painter::request(bot, table)),
            Err(error) => bot.log_fault("load a game", &error),
        }
    }
    bot.host.tidy().await
}
