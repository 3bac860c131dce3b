//! Discord at its worst. Boards must catch up, and nothing may be counted or posted twice.

use serde_json::{Value, json};
use tokio::task::LocalSet;

use crate::harness::*;

async fn calls(discord: &Discord, matching: &str) -> usize {
    discord.report().await["calls"]
        .as_array()
        .unwrap()
        .iter()
        .filter(|call| call[0].as_str().unwrap().contains(matching))
        .count()
}

async fn play_a_game(discord: &Discord) {
    discord.start_game(GENERAL).await;
    discord.score(ONE, GENERAL, "star", "✅").await;
    discord.slash(TWO, GENERAL, "board", json!({})).await;
    discord.slash(MODERATOR, GENERAL, "end", json!({})).await;
    discord.board_saying(GENERAL, "Ended with 1 of 3").await;
    until("one board", async || {
        (discord.boards(GENERAL).await.len() == 1).then_some(())
    })
    .await;
    assert_eq!(
        discord.number("SELECT SUM(ranked_points) FROM moves").await,
        4
    );
}

async fn start_in_a_thread(discord: &Discord) {
    discord
        .slash(MODERATOR, GENERAL, "settings", json!({ "threads": true }))
        .await;
    discord
        .slash(ONE, GENERAL, "crossword", json!({ "words": WORDS }))
        .await
        .must_say("3 words");
    let thread = discord
        .number("SELECT channel_id FROM games")
        .await
        .cast_unsigned();
    discord.board_saying(thread, "0 of 3").await;
    let public: Vec<Message> = discord.messages(TWO).await;
    assert!(
        matches!(&public[..], [heading, _board] if heading.id() == thread),
        "{public:?}"
    );
}

async fn post_a_daily(discord: &Discord) {
    discord
        .slash(
            MODERATOR,
            GENERAL,
            "daily set",
            json!({ "language": "es", "time": "00:00", "timezone": "UTC", "mode": "together", "count": 6 }),
        )
        .await;
    let thread = discord.board_saying(GENERAL, "Daily puzzle").await.id();
    discord.board_saying(thread, "0 of 6").await;
    until("the record", async || {
        (discord.number("SELECT COUNT(message_id) FROM games").await == 1).then_some(())
    })
    .await;
    assert_eq!(
        [
            discord.boards(GENERAL).await.len(),
            discord.boards(thread).await.len()
        ],
        [1, 1]
    );
}

async fn play_a_match(discord: &Discord) {
    let options = json!({ "words": "star:It twinkles; tower:Tall building", "seconds": 120 });
    let mut round = discord.start_match(GENERAL, options).await;
    discord
        .answer(ONE, &round, &discord.asked_word(GENERAL).await)
        .await;
    discord.skip(2).await;
    discord.board_saying(GENERAL, "1 of 1 had it").await;
    discord.skip(6).await;
    round = discord.board_saying(GENERAL, "Round 2 of 2").await;
    discord
        .answer(ONE, &round, &discord.asked_word(GENERAL).await)
        .await;
    until("the podium alone", async || {
        matches!(&discord.boards(GENERAL).await[..], [podium] if podium.says("🥇 Player 1 · **26**")).then_some(())
    })
    .await;
}

/// Runs the scenario cleanly to count its calls, and then once for each way that each can fail.
async fn survives_any_failed_call(scenario: impl AsyncFn(&Discord) + Copy + 'static) {
    let clean = Discord::with_bot().await;
    clean.report().await;
    scenario(&clean).await;
    let count = calls(&clean, "").await;
    assert!(count >= 4);
    for applied in [false, true] {
        let runs = LocalSet::new();
        let run = |skip| {
            runs.spawn_local(async move {
                let discord = Discord::with_bot().await;
                discord
                    .control(
                        json!({ "do": "fail", "status": 502, "code": 0, "skip": skip, "times": 1, "applied": applied }),
                    )
                    .await;
                scenario(&discord).await;
                discord.report().await;
            })
        };
        for handle in (0..count).map(run).collect::<Vec<_>>() {
            runs.run_until(handle).await.unwrap();
        }
    }
}

#[tokio::test]
async fn a_game_survives_the_failure_of_any_call() {
    survives_any_failed_call(play_a_game).await;
}

#[tokio::test]
async fn a_match_survives_the_failure_of_any_call() {
    survives_any_failed_call(play_a_match).await;
}

#[tokio::test]
async fn a_thread_survives_the_failure_of_any_call() {
    survives_any_failed_call(start_in_a_thread).await;
}

#[tokio::test]
async fn a_daily_survives_the_failure_of_any_call() {
    survives_any_failed_call(post_a_daily).await;
}

#[tokio::test]
async fn a_daily_whose_replies_are_all_lost_is_found_in_the_history_not_posted_again() {
    let discord = Discord::with_bot().await;
    discord.set_clock("2027-01-01T12:00Z").await;
    discord
        .control(
            json!({ "do": "fail", "status": 502, "code": 0, "matching": "POST channels", "times": 4, "applied": true }),
        )
        .await;
    discord
        .slash(
            MODERATOR,
            GENERAL,
            "daily set",
            json!({ "language": "es", "time": "08:00", "timezone": "UTC" }),
        )
        .await;
    discord.board_saying(GENERAL, "2027-01-01").await;
    discord.control(json!({ "do": "restart-bot" })).await;
    until("the failure", async || {
        (discord.number("SELECT COUNT(failure) FROM dailies").await == 1).then_some(())
    })
    .await;
    // Long enough that the nonce no longer protects it.
    discord.set_clock("2027-01-01T13:00Z").await;
    until("the record", async || {
        (discord
            .number("SELECT COUNT(message_id) FROM dailies")
            .await
            == 1)
            .then_some(())
    })
    .await;
    assert_eq!(discord.boards(GENERAL).await.len(), 1);
}

#[tokio::test]
async fn sixty_four_players_race_for_one_word_with_every_event_repeated() {
    let discord = Discord::with_bot().await;
    discord.control(json!({ "do": "repeat-events" })).await;
    discord.start_game(GENERAL).await;
    let race: Value = (10..74)
        .map(|user| json!({ "do": "say", "user": user, "channel": GENERAL, "text": "star" }))
        .collect();
    discord.post("/control", &race).await;
    discord.slash(ONE, GENERAL, "hint", json!({})).await;
    discord.board_saying(GENERAL, "💡").await.must_say("1 of 3");
    let messages = discord.messages(ONE).await;
    let count = |emoji: &str| {
        messages
            .iter()
            .filter(|message| message.0["reactions"][0]["emoji"]["name"] == emoji)
            .count()
    };
    assert_eq!(count("✅"), 1);
    assert!(count("👍") > 0);
    assert_eq!(discord.number("SELECT COUNT(*) FROM moves").await, 2);
    assert_eq!(discord.number("SELECT SUM(points) FROM moves").await, 4);
}

#[tokio::test]
async fn a_board_catches_up_after_each_mishap() {
    let edit = |status: u16, code: u32| json!({ "do": "fail", "status": status, "code": code, "matching": "PATCH channels", "times": 1 });
    for mishap in [
        edit(429, 0),
        edit(429, 30046),
        edit(400, 50083),
        json!({ "do": "cut-socket" }),
        json!({ "do": "delete-message", "channel": GENERAL }),
    ] {
        let discord = Discord::with_bot().await;
        let mut mishap = mishap;
        mishap["message"] = discord.start_game(GENERAL).await.id().into();
        discord.control(mishap).await;
        discord.score(ONE, GENERAL, "star", "✅").await;
        discord.board_saying(GENERAL, "1 of 3").await;
        until("one board", async || {
            (discord.boards(GENERAL).await.len() == 1).then_some(())
        })
        .await;
    }
}

#[tokio::test]
async fn an_old_board_whose_edits_are_held_up_is_posted_anew() {
    let discord = Discord::with_bot().await;
    discord.set_clock("2027-01-01T12:00Z").await;
    let old = discord.start_game(GENERAL).await;
    discord.set_clock("2027-01-01T13:30Z").await;
    discord
        .control(json!({ "do": "fail", "status": 429, "code": 0, "matching": "PATCH channels", "times": 999 }))
        .await;
    discord.score(ONE, GENERAL, "star", "✅").await;
    assert_ne!(discord.board_saying(GENERAL, "1 of 3").await.id(), old.id());
}

#[tokio::test]
async fn an_event_that_cannot_be_read_is_logged_without_its_text() {
    let discord = Discord::without_bot();
    let _bot = discord.start_bot().await;
    discord.control(json!({ "do": "dispatch", "event": "MESSAGE_CREATE", "data": { "content": "private" } })).await;
    let read = || discord.log();
    let log = until("the fault", async || {
        Some(read()).filter(|log| log.contains("could not read an event"))
    })
    .await;
    assert!(
        log.contains("MESSAGE_CREATE") && !log.contains("private"),
        "{log}"
    );
}

#[tokio::test]
async fn a_board_comes_back_down_when_it_has_scrolled_away_or_its_thread_is_archived() {
    let discord = Discord::with_bot().await;
    let first = discord.start_game(GENERAL).await;
    for _ in 0..25 {
        discord.say(TWO, GENERAL, "chatter").await;
    }
    discord.score(ONE, GENERAL, "star", "✅").await;
    let second = discord.board_saying(GENERAL, "1 of 3").await;
    discord
        .control(json!({ "do": "archive", "channel": GENERAL }))
        .await;
    discord
        .slash(ONE, GENERAL, "guess", json!({ "answer": "arrow" }))
        .await;
    assert!(
        first.id() < second.id()
            && second.id() < discord.board_saying(GENERAL, "2 of 3").await.id()
    );
}

#[tokio::test]
async fn a_refused_edit_is_not_retried_and_a_deleted_channel_ends_its_game() {
    let discord = Discord::with_bot().await;
    discord.start_game(GENERAL).await;
    discord.report().await;
    discord
        .control(json!({ "do": "deny", "channel": GENERAL, "permissions": "32768" }))
        .await;
    discord.score(ONE, GENERAL, "star", "✅").await;
    until("the refusal", async || {
        (discord.number("SELECT shown_moves FROM games").await == 1).then_some(())
    })
    .await;
    discord.restart_bot().await;
    discord
        .control(json!({ "do": "deny", "channel": GENERAL, "permissions": "0" }))
        .await;
    assert_eq!(calls(&discord, "PATCH channels").await, 1);
    discord.score(ONE, GENERAL, "arrow", "✅").await;
    discord.board_saying(GENERAL, "2 of 3").await;
    discord
        .post(
            "/control",
            &json!([{ "do": "add-channel", "channel": 900, "server": SERVER }]),
        )
        .await;
    discord.start_game(900).await;
    discord.post("/control", &json!([{ "do": "say", "user": ONE, "channel": 900, "text": "star" }, { "do": "delete-channel", "channel": 900 }])).await;
    until("the end", async || {
        (discord.number("SELECT COUNT(ended_at) FROM games").await == 1).then_some(())
    })
    .await;
}

#[tokio::test]
async fn a_board_whose_reply_cannot_be_read_is_posted_once_and_stays_alive() {
    let discord = Discord::with_bot().await;
    let garble = |route: &str| json!({ "do": "fail", "status": 200, "code": 0, "matching": route, "times": 1, "applied": true });
    discord.control(garble("POST channels")).await;
    let board = discord.start_game(GENERAL).await;
    discord.control(garble("PATCH channels")).await;
    discord.score(ONE, GENERAL, "star", "✅").await;
    assert_eq!(
        discord.board_saying(GENERAL, "1 of 3").await.id(),
        board.id()
    );
    assert_eq!(discord.boards(GENERAL).await.len(), 1);
}
