//! The real bot under load from the sandbox, on loopback, with commits synced to disk.
//!
//! `cargo bench --bench load -- games=1000 seconds=60 history=100000 dailies=0 language=en style=british`

#[path = "../tests/it/harness.rs"]
#[expect(dead_code, reason = "the tests use the rest of it")]
mod harness;

use std::str::FromStr;
use std::time::{Duration, Instant};

use harness::{Discord, MODERATOR, Process, until};
use serde_json::{Value, json};

const MESSAGES_A_SECOND: u64 = 2000;
/// Each batch has one right answer, which makes 5%.
const BATCH: u64 = 20;

fn setting<T: FromStr>(name: &str, usual: T) -> T {
    std::env::args()
        .find_map(|argument| argument.strip_prefix(name)?.strip_prefix('=')?.parse().ok())
        .unwrap_or(usual)
}

/// In megabytes: all that is resident, and the part that is not the program's own file.
fn memory(bot: &Process) -> String {
    let status =
        std::fs::read_to_string(format!("/proc/{}/status", bot.0.id())).unwrap_or_default();
    let field = |name: &str| {
        status
            .lines()
            .find_map(|line| {
                line.strip_prefix(name)?
                    .split_whitespace()
                    .next()?
                    .parse::<u64>()
                    .ok()
            })
            .unwrap_or(0)
            / 1024
    };
    format!(
        "{} MB resident, {} MB heap",
        field("VmRSS:"),
        field("RssAnon:")
    )
}

#[tokio::main(flavor = "current_thread")]
async fn main() {
    let (games, dailies) = (setting("games", 1000_u64), setting("dailies", 0));
    let discord = Discord::without_bot();
    let channels: Value = (0..games.max(dailies))
        .map(
            |index| json!({ "do": "add-channel", "channel": 1000 + index, "server": 1000 + index }),
        )
        .collect();
    discord.post("/control", &channels).await;
    open_games(&discord, games).await;
    let history = "WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < $1)
                   INSERT INTO moves SELECT i / 20, i % 20, i, 10 + i % 5000, '{\"do\":\"solve\",\"answer\":0}', 5, 5, i, 1000 + i % $2, 'en', i % 365 FROM n";
    sqlx::query(history)
        .bind(setting("history", 100_000_i64))
        .bind(games as i64)
        .execute(&discord.pool().await)
        .await
        .unwrap();
    let bot = discord.start_bot().await;
    println!("{games} games open: {}", memory(&bot));
    tokio::join!(chat(&discord, &bot, games), post_dailies(&discord, dailies));
}

/// Every channel gets a copy of one game, since making each its own would take minutes.
async fn open_games(discord: &Discord, games: u64) {
    let _bot = discord.start_bot().await;
    discord
        .slash(
            MODERATOR,
            1000,
            "crossword",
            json!({
                "language": setting("language", "en".to_owned()),
                "style": setting("style", "british".to_owned()),
            }),
        )
        .await;
    let copy = "WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < $1 - 1)
                INSERT INTO games (id, server_id, channel_id, starter_id, day, language, locale, puzzle, rematch, secret_until, started_at, moved_at, shown_moves)
                SELECT id + i, 1000 + i, 1000 + i, 1, day, language, locale, puzzle, rematch, 0, started_at, moved_at, 0 FROM n, games";
    sqlx::query(copy)
        .bind(games as i64)
        .execute(&discord.pool().await)
        .await
        .unwrap();
}

async fn chat(discord: &Discord, bot: &Process, games: u64) {
    let (answers, seconds, batches) = (
        discord.answers().await,
        setting("seconds", 60),
        MESSAGES_A_SECOND / BATCH,
    );
    let mut clock = tokio::time::interval(Duration::from_secs(1) / batches as u32);
    discord.report().await;
    let started = Instant::now();
    for batch in 0..seconds * batches {
        clock.tick().await;
        let say = |index: u64| {
            let text = if index == 0 {
                &answers[(batch / games) as usize % answers.len()]
            } else {
                "is it that one, do you think?"
            };
            json!({ "do": "say", "timed": index == 0, "user": 10 + batch % 7, "channel": 1000 + (batch + index * 131) % games, "text": text })
        };
        discord
            .post("/control", &(0..BATCH).map(say).collect())
            .await;
        if (batch + 1) % (seconds * batches / 4) == 0 {
            println!(
                "after {:.0} s: {}",
                started.elapsed().as_secs_f32(),
                memory(bot)
            );
        }
    }
    let rate = (seconds * MESSAGES_A_SECOND) as f32 / started.elapsed().as_secs_f32();
    tokio::time::sleep(Duration::from_secs(2)).await;
    let mut waits: Vec<u64> = discord.report().await["reactions"]
        .as_array()
        .unwrap()
        .iter()
        .filter_map(|tick| tick[1].as_u64())
        .collect();
    waits.sort_unstable();
    let at = |share: usize| waits[(waits.len() - 1) * share / 100] as f32 / 1000.0;
    println!(
        "{rate:.0} messages a second; {} of {} ticks: median {:.1} ms, 99th percentile {:.1} ms, slowest {:.1} ms",
        waits.len(),
        seconds * batches,
        at(50),
        at(99),
        at(100)
    );
    println!(
        "boards behind: {}",
        discord
            .number("SELECT COUNT(*) FROM games WHERE shown_moves < moves")
            .await
    );
}

/// Makes that many schedules fall due at once, and times them all.
async fn post_dailies(discord: &Discord, dailies: u64) {
    if dailies == 0 {
        return;
    }
    discord
        .slash(
            MODERATOR,
            1000,
            "daily set",
            json!({ "language": "es", "time": "00:00", "timezone": "UTC" }),
        )
        .await;
    let copy = "WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < $1 - 1) INSERT INTO schedules SELECT 1000 + i, 1000 + i, plan, '[]', 0, '{}' FROM n, schedules";
    sqlx::query(copy)
        .bind(dailies as i64)
        .execute(&discord.pool().await)
        .await
        .unwrap();
    let started = Instant::now();
    for share in 1..=10 {
        let posted = async || {
            tokio::time::sleep(Duration::from_millis(500)).await;
            (discord
                .number("SELECT COUNT(message_id) FROM dailies")
                .await as u64
                >= dailies * share / 10)
                .then_some(())
        };
        until("the dailies", posted).await;
    }
    println!(
        "{dailies} dailies posted in {:.0} s",
        started.elapsed().as_secs_f32()
    );
}
