//! What one channel has of its own.

use serde_json::json;

use crate::harness::*;

#[tokio::test]
async fn a_channels_settings_hold_in_it_and_its_threads() {
    let discord = Discord::with_bot().await;
    let own = json!({ "channel": STUDY.to_string(), "language": "ko", "strictness": "script" });
    let shown = discord.slash(MODERATOR, GENERAL, "settings", own).await;
    shown.must_say("한국어 📌").must_say("0 s\\n");
    let lesson = json!({ "lesson": "1" });
    discord
        .slash(ONE, GENERAL, "crossword", lesson.clone())
        .await
        .must_say("English");
    discord
        .slash(MODERATOR, GENERAL, "settings", json!({ "threads": true }))
        .await
        .must_say("<#302>");
    let started = discord.slash(ONE, STUDY, "crossword", lesson).await;
    let text = started.must_say("Korean").text();
    let thread: u64 = text.split(['#', '>']).nth(1).unwrap().parse().unwrap();
    let guess = json!({ "answer": "annyeonghaseyo" });
    discord
        .slash(ONE, thread, "guess", guess)
        .await
        .must_say("own script");
    let mixed = json!({ "channel": STUDY.to_string(), "threads": false });
    discord
        .slash(MODERATOR, GENERAL, "settings", mixed)
        .await
        .must_say("without the channel option");
    assert!(
        !discord
            .click(MODERATOR, &shown, "server's settings")
            .await
            .says("한국어")
    );

    discord.score(ONE, thread, "안녕하세요", "✅").await;
    discord.score(TWO, GENERAL, "hello", "✅").await;
    for (channel, leader, other) in [
        (STUDY, "Player 1", "Player 2"),
        (GENERAL, "Player 2", "Player 1"),
    ] {
        let only = json!({ "channel": channel.to_string() });
        assert!(
            !discord
                .slash(ONE, GENERAL, "leaderboard", only)
                .await
                .must_say(leader)
                .says(other)
        );
    }
    discord.report().await;
}
