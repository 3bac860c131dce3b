//! The real bot with many matches in a round at once, on loopback, with commits synced to disk.
//!
//! `cargo bench --bench matches`

#[path = "../tests/it/harness.rs"]
#[expect(dead_code, reason = "the tests use the rest of it")]
mod harness;

use std::time::Duration;

use harness::{Discord, Message};
use serde_json::{Value, json};

const MATCHES: u64 = 50;
const SPAN: Duration = Duration::from_secs(5);
const BATCHES: usize = 500;

#[tokio::main(flavor = "current_thread")]
async fn main() {
    for players in [4, 50, 100, 200] {
        measure(players).await;
    }
}

async fn measure(players: u64) {
    let discord = Discord::without_bot();
    let channels = 1000..1000 + MATCHES;
    let add = |channel| json!({ "do": "add-channel", "channel": channel, "server": channel });
    discord
        .post("/control", &channels.clone().map(add).collect())
        .await;
    let _bot = discord.start_bot().await;
    let mut lobbies = Vec::new();
    for channel in channels.clone() {
        let options = json!({ "language": "es", "answers": "choose", "seconds": 120 });
        discord.slash(channel, channel, "match", options).await;
        lobbies.push((
            discord.board_saying(channel, "Players").await,
            "Join".to_owned(),
        ));
    }
    all_press(&discord, &lobbies, players, 3 * SPAN).await;
    let mut starts = Vec::new();
    for channel in channels.clone() {
        let lobby = discord
            .board_saying(channel, &format!("Players: {players}"))
            .await;
        starts.push(lobby.press_by(channel, "Start"));
    }
    discord.post("/control", &starts.into()).await;
    let mut rounds = Vec::new();
    for channel in channels {
        let round = discord.board_saying(channel, "Round 1 of").await;
        rounds.push((round, discord.right_choice(channel).await));
    }
    discord.report().await;
    all_press(&discord, &rounds, players, SPAN).await;
    tokio::time::sleep(SPAN).await;
    let report = discord.report().await;
    let replies = report["replies"].as_array().unwrap().iter();
    let ticks = replies.filter(|reply| reply[2].to_string().contains('✅'));
    let mut waits: Vec<u64> = ticks.filter_map(|tick| tick[1].as_u64()).collect();
    waits.sort_unstable();
    let at = |share: usize| waits[(waits.len() - 1) * share / 100] as f32 / 1000.0;
    println!(
        "{players} players in each of {MATCHES} matches: {} of {} answers ticked at once, median {:.1} ms, 99th percentile {:.1} ms",
        waits.len(),
        players * MATCHES,
        at(50),
        at(99)
    );
}

/// Each message's players press its button, spread evenly over the time.
async fn all_press(
    discord: &Discord,
    messages: &[(Message, String)],
    players: u64,
    time: Duration,
) {
    let of_player = |player: u64| {
        let press = move |(index, (message, label)): (usize, &(Message, String))| {
            message.press_by(10_000 * (index as u64 + 1) + player, label)
        };
        messages.iter().enumerate().map(press)
    };
    let presses: Vec<Value> = (0..players).flat_map(of_player).collect();
    let batches = presses.chunks(presses.len().div_ceil(BATCHES));
    let mut clock = tokio::time::interval(time / batches.len() as u32);
    for batch in batches {
        clock.tick().await;
        discord.post("/control", &batch.into()).await;
    }
}
