//! Keeps every shard connected, and reports those that are not.

use std::sync::atomic::Ordering::Relaxed;
use std::time::Duration;

use futures_util::future::try_join_all;

use super::identifies::Identifies;
use super::shard::{Gateway, Shard};
use super::socket::Loss;
use crate::config::{SetupError, Shards};
use crate::discord::api::wrong_token;
use crate::discord::bot::Bot;

/// A connection that lasted this long was sound, so the next is tried at once.
const SOUND: Duration = Duration::from_secs(10);
const LONGEST_PAUSE: Duration = Duration::from_secs(60);
/// After this many failures in a row, a session's own address is given up for the usual one.
const TRIES_AT_RESUME_URL: u32 = 3;

/// Runs until the bot is stopping, or Discord refuses it for a reason that only the operator can mend.
pub async fn listen(
    bot: &Bot,
    url: &str,
    shards: Shards,
    deliver: &(dyn Fn(u32, &str, &str) + Sync),
) -> Result<(), SetupError> {
    let sessions = bot.host.count_sessions(shards.first).await;
    let sessions = sessions.map_err(|error| SetupError::new("DATABASE_URL", error))?;
    let gateway = Gateway {
        bot,
        url,
        total_shards: shards.total,
        identifies: Identifies::new(shards, sessions).into(),
        deliver,
    };
    let numbers = shards.first..=shards.last;
    bot.host
        .metrics
        .shards_down
        .store(numbers.clone().count() as i64, Relaxed);
    try_join_all(numbers.map(|number| keep_connected(bot, Shard::new(&gateway, number)))).await?;
    Ok(())
}

async fn keep_connected(bot: &Bot, mut shard: Shard<'_>) -> Result<(), SetupError> {
    let mut failures = 0;
    loop {
        let asked_for_content = bot.reads_messages.load(Relaxed);
        let Err(loss) = shard.run().await else {
            return Ok(());
        };
        failures += 1;
        if let Some(up_since) = shard.up_since.take() {
            bot.host.metrics.shards_down.fetch_add(1, Relaxed);
            if up_since.elapsed() >= SOUND {
                failures = 0;
            }
        }
        match loss {
            Loss::Closed(4014) if asked_for_content => do_without_content(bot),
            Loss::Closed(code) if let Some(refusal) = refusal(code) => return Err(refusal),
            Loss::Closed(4003 | 4007 | 4009) | Loss::SessionEnded => shard.session = None,
            Loss::Closed(_) | Loss::Broken(_) | Loss::Reconnect => {}
        }
        if failures >= TRIES_AT_RESUME_URL
            && let Some(session) = &mut shard.session
        {
            session.resume_gateway_url = None;
        }
        let pause = pause_after(failures);
        if matches!(loss, Loss::Reconnect) {
            tracing::info!(shard = shard.number, "{loss}");
        } else {
            tracing::warn!(
                shard = shard.number,
                will_resume = shard.session.is_some(),
                retry_in_seconds = pause.as_secs(),
                "not connected to Discord's gateway: {loss}"
            );
        }
        bot.stopping
            .run_until_cancelled(tokio::time::sleep(pause))
            .await;
    }
}

fn pause_after(failures: u32) -> Duration {
    let seconds = 2_u64.saturating_pow(failures) / 2;
    LONGEST_PAUSE.min(Duration::from_secs(seconds))
}

fn do_without_content(bot: &Bot) {
    if bot.reads_messages.swap(false, Relaxed) {
        tracing::warn!(
            "the Message Content intent is off, so members must use the Answer button or /guess; switch it on in the developer portal, under Bot"
        );
    }
}

/// The close codes after which connecting again would get the same answer.
fn refusal(code: u16) -> Option<SetupError> {
    let problem = match code {
        4004 => return Some(wrong_token()),
        4010 => "the shards are not valid; correct `shards` in the configuration, or remove it",
        4011 => {
            "the bot is in too many servers for its shards; raise the total in `shards`, or remove that setting and start again"
        }
        4012..=4014 => "this version's protocol or intents are not accepted; upgrade the program",
        _ => return None,
    };
    Some(SetupError::new(
        format!("Discord's gateway closed with code {code}"),
        problem,
    ))
}
