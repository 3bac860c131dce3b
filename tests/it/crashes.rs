//! The real program, killed in the middle of play.

use std::collections::BTreeSet;
use std::time::Duration;

use rand::{RngExt, SeedableRng};
use serde_json::{Value, json};

use crate::harness::*;

/// More starts in a day than this, and the bot rightly begins to wait between them.
const KILLS_ON_ONE_DATABASE: u64 = 50;

/// Few enough for the longest round that a match may have.
const KILLS_IN_A_ROUND: u64 = 10;

/// `KILLS=500 cargo test sigkill` is the long run.
#[tokio::test]
async fn no_acknowledged_point_is_lost_or_doubled_by_sigkill() {
    let kills: u64 = std::env::var("KILLS").map_or(20, |kills| kills.parse().unwrap());
    let mut acknowledged = 0;
    for first in (0..kills).step_by(KILLS_ON_ONE_DATABASE as usize) {
        acknowledged += kill_repeatedly(first..kills.min(first + KILLS_ON_ONE_DATABASE)).await;
    }
    println!("{kills} kills, {acknowledged} acknowledged solves, none lost");
    assert!(acknowledged as u64 >= kills);
}

async fn kill_repeatedly(rounds: std::ops::Range<u64>) -> usize {
    let mut dice = rand_pcg::Pcg64Mcg::seed_from_u64(rounds.start);
    let discord = Discord::without_bot();
    assert!(
        run(
            &discord.folder,
            "crossword --language en --style british --seed 1 -o a.ipuz"
        )
        .status
        .success()
    );
    let file = discord
        .upload(std::fs::read(discord.folder.path().join("a.ipuz")).unwrap())
        .await;
    let mut ticked = BTreeSet::new();
    discord.report().await;
    for round in rounds {
        let (bot, channel) = (discord.start_bot().await, 1000 + round / 2);
        if round % 2 == 0 {
            discord
                .control(json!({ "do": "add-channel", "channel": channel, "server": SERVER }))
                .await;
            discord
                .slash(MODERATOR, channel, "crossword", json!({ "file": file }))
                .await;
        }
        // Two players say every word, so the second round of a game repeats what may have been cut short.
        let answers = discord.answers().await;
        let guesses: Value = answers
            .iter()
            .flat_map(|text| {
                [ONE, TWO].map(
                    |user| json!({ "do": "say", "user": user, "channel": channel, "text": text }),
                )
            })
            .collect();
        discord.post("/control", &guesses).await;
        tokio::time::sleep(Duration::from_micros(dice.random_range(0..60_000))).await;
        drop(bot);
        discord.connected(0).await;
        ticked.extend(
            discord.report().await["reactions"]
                .as_array()
                .unwrap()
                .iter()
                .filter(|reaction| reaction[2] == "✅")
                .map(|tick| tick[0].as_str().unwrap().parse::<i64>().unwrap()),
        );
        let stored: Vec<i64> = sqlx::query_scalar("SELECT event_id FROM moves")
            .fetch_all(&discord.pool().await)
            .await
            .unwrap();
        assert!(
            ticked.is_subset(&stored.into_iter().collect()),
            "a ticked point was lost in round {round}"
        );
    }
    assert_eq!(
        discord
            .number("SELECT COUNT(*) - COUNT(DISTINCT game_id || action) FROM moves")
            .await,
        0,
        "a word scored twice"
    );
    let _bot = discord.start_bot().await;
    until("every board to catch up", async || {
        (discord
            .number("SELECT COUNT(*) FROM games WHERE shown_moves < moves")
            .await
            == 0)
            .then_some(())
    })
    .await;
    ticked.len()
}

#[tokio::test]
async fn no_acknowledged_answer_in_a_match_is_lost_or_doubled_by_sigkill() {
    let kills: u64 = std::env::var("KILLS").map_or(10, |kills| kills.parse().unwrap());
    let mut acknowledged = 0;
    for first in (0..kills).step_by(KILLS_IN_A_ROUND as usize) {
        acknowledged += kill_in_mid_round(first).await;
    }
    println!("{kills} kills in matches, {acknowledged} acknowledged answers, none lost");
    assert!(acknowledged as u64 >= kills);
}

async fn kill_in_mid_round(seed: u64) -> usize {
    let mut dice = rand_pcg::Pcg64Mcg::seed_from_u64(seed);
    let discord = Discord::without_bot();
    let mut bot = discord.start_bot().await;
    let options = json!({ "words": WORDS, "answers": "choose", "seconds": 120 });
    discord.slash(MODERATOR, GENERAL, "match", options).await;
    let lobby = discord.board_saying(GENERAL, "Players").await;
    // The round waits for this player, who answers last.
    discord.click(ONE, &lobby, "Join").await;
    discord.click(MODERATOR, &lobby, "Start").await;
    let round = discord.board_saying(GENERAL, "Round 1 of 3").await;
    let word = discord.asked_word(GENERAL).await;
    let mut acknowledged = BTreeSet::new();
    for kill in 0..KILLS_IN_A_ROUND {
        // Half of these pressed before the last kill too.
        let users = 10 * (kill + 1)..10 * (kill + 3);
        let presses = users.rev().map(|user| round.press_by(user, &word));
        discord.post("/control", &presses.collect()).await;
        tokio::time::sleep(Duration::from_micros(dice.random_range(0..250_000))).await;
        drop(bot);
        bot = discord.start_bot().await;
        let report = discord.report().await;
        let replies = report["replies"].as_array().unwrap().iter();
        let ticks = replies.filter(|reply| reply[2].to_string().contains('✅'));
        acknowledged.extend(ticks.map(|tick| tick[0].as_str().unwrap().parse::<i64>().unwrap()));
    }
    discord.click(ONE, &round, &word).await.must_say("Right");
    let scores = sqlx::query_as("SELECT event_id, member_id FROM moves WHERE points > 0");
    let scores: Vec<(i64, i64)> = scores.fetch_all(&discord.pool().await).await.unwrap();
    let (events, members): (BTreeSet<i64>, BTreeSet<i64>) = scores.iter().copied().unzip();
    assert!(
        acknowledged.is_subset(&events),
        "an acknowledged answer was lost"
    );
    assert_eq!(members.len(), scores.len(), "a member scored twice");
    discord.slash(MODERATOR, GENERAL, "end", json!({})).await;
    discord.board_saying(GENERAL, "🥇").await;
    acknowledged.len()
}

#[cfg(unix)]
#[tokio::test]
async fn sigterm_finishes_the_work_in_hand() {
    let discord = Discord::without_bot();
    let mut bot = discord.start_bot().await;
    discord.start_game(GENERAL).await;
    discord.score(ONE, GENERAL, "star", "✅").await;
    assert!(
        std::process::Command::new("kill")
            .arg(bot.0.id().to_string())
            .status()
            .unwrap()
            .success()
    );
    assert!(
        until("the exit", async || bot.0.try_wait().unwrap())
            .await
            .success()
    );
    discord.boards(GENERAL).await[0].must_say("1 of 3");
}
