//! The connection to Discord: losing it, noticing, and catching up.

use serde_json::json;

use crate::harness::*;

#[tokio::test]
async fn a_handshake_that_never_finishes_is_reported_and_tried_again() {
    let stalls_at = async |stage: &str| {
        let discord = Discord::without_bot();
        let (_bot, health) = discord.monitored_bot();
        discord.health_becomes(&health, 200).await;
        discord
            .post(
                "/control",
                &json!([{ "do": "stall", "at": stage }, { "do": "cut-socket" }]),
            )
            .await;
        discord.health_becomes(&health, 503).await;
        discord.health_becomes(&health, 200).await;
        assert_eq!(
            discord
                .log()
                .matches("not connected to Discord's gateway")
                .count(),
            2
        );
    };
    tokio::join!(stalls_at("handshake"), stalls_at("session"));
}

#[tokio::test]
async fn a_silent_connection_is_noticed_and_resumed() {
    let discord = Discord::without_bot();
    discord
        .control(json!({ "do": "set-heartbeat", "milliseconds": 1000 }))
        .await;
    let _bot = discord.start_bot().await;
    discord.start_game(GENERAL).await;
    discord.control(json!({ "do": "go-silent" })).await;
    discord.logged("Discord stopped answering").await;
    discord.score(ONE, GENERAL, "star", "✅").await;
    let report = discord.report().await;
    assert_eq!(report["identifies"], 1);
    assert_ne!(report["resumes"], 0);
}

#[tokio::test]
async fn refused_shards_stop_the_bot_after_one_identify() {
    for code in [4010, 4011] {
        let discord = Discord::without_bot();
        discord
            .control(json!({ "do": "refuse-identifies", "code": code }))
            .await;
        assert_eq!(discord.bot_command().status().unwrap().code(), Some(1));
        discord.logged("`shards`").await;
        assert_eq!(discord.report().await["identifies"], 1);
    }
}

#[tokio::test]
async fn answers_typed_during_a_restart_score_in_their_order() {
    let discord = Discord::without_bot();
    let bot = discord.start_bot().await;
    discord.start_game(GENERAL).await;
    drop(bot);
    let first = discord.say(ONE, GENERAL, "star").await;
    discord.say(TWO, GENERAL, "star").await;
    let _bot = discord.start_bot().await;
    discord.gets(first, "✅").await;
    discord
        .board_saying(GENERAL, "1 of 3")
        .await
        .must_say("Player 1");
}

#[tokio::test]
async fn an_outage_loses_no_answer_and_counts_none_from_before_the_game() {
    let discord = Discord::with_bot().await;
    discord.set_clock("2027-01-01T12:00Z").await;
    discord.say(TWO, GENERAL, "tower").await;
    discord.set_clock("2027-01-01T12:01Z").await;
    discord.start_game(GENERAL).await;
    discord.control(json!({ "do": "forget-sessions" })).await;
    discord.score(ONE, GENERAL, "star", "✅").await;
    assert_eq!(discord.number("SELECT COUNT(*) FROM moves").await, 1);
}
