//! Days in a server's life, on the sandbox's clock.

use serde_json::json;

use crate::harness::*;

/// Plays a solo daily to its end.
async fn solve(discord: &Discord, user: u64, post: &Message) {
    let board = discord.click(user, post, "Play").await;
    discord
        .answer(user, &board, &discord.answers().await.join("\n"))
        .await
        .must_say("solved!");
}

/// Sets a solo daily whose time has passed, and gives its post.
async fn small_daily(discord: &Discord) -> Message {
    discord.set_clock("2027-01-01T12:00Z").await;
    let set = json!({ "language": "es", "time": "08:00", "timezone": "UTC", "count": 6 });
    discord.slash(MODERATOR, GENERAL, "daily set", set).await;
    discord.board_saying(GENERAL, "2027-01-01").await
}

/// Moves the clock to a daily's opening, and gives its post.
async fn morning(discord: &Discord, moment: &str) -> Message {
    discord.set_clock(moment).await;
    discord.board_saying(GENERAL, &moment[..10]).await
}

#[tokio::test]
async fn a_week_with_a_missed_day_a_restart_and_a_change_of_the_clocks() {
    let discord = Discord::with_bot().await;
    discord.set_clock("2027-03-24T07:00Z").await;
    let set = json!({ "language": "es", "time": "08:00", "timezone": "Europe/London", "count": 8, "role": "201" });
    assert!(
        !discord
            .slash(MODERATOR, GENERAL, "daily set", set.clone())
            .await
            .must_say("<t:1805875200:f>")
            .says("today's now")
    );

    let mut words = Vec::new();
    for (day, streak) in [("24", 1), ("25", 2)] {
        solve(
            &discord,
            ONE,
            morning(&discord, &format!("2027-03-{day}T08:00Z"))
                .await
                .must_say("<@&201>"),
        )
        .await;
        words.extend(discord.answers().await);
        let post = discord
            .board_saying(GENERAL, &format!("no hints · 🔥 {streak}"))
            .await;
        assert!(words.iter().all(|word| !post.says(&format!(" {word} "))));
    }
    assert_eq!(
        words
            .iter()
            .collect::<std::collections::BTreeSet<_>>()
            .len(),
        16,
        "no word comes twice"
    );

    // Giving up shows nothing until the next daily, by any road.
    let post = morning(&discord, "2027-03-26T08:00Z").await;
    discord
        .slash(ONE, GENERAL, "board", json!({}))
        .await
        .must_say("Press Play");
    let question = discord
        .click(ONE, &discord.click(ONE, &post, "Play").await, "Give up")
        .await;
    let board = discord.click(ONE, &question, "Keep playing").await;
    let question = discord
        .click(
            ONE,
            board.must_say("Daily puzzle for 2027-03-26"),
            "Give up",
        )
        .await;
    let given_up = discord
        .click(ONE, question.must_say("streak"), "Give up")
        .await;
    let missed = discord.answers().await;
    let shows_missed = |message: &Message| {
        missed
            .iter()
            .any(|word| message.says(&format!("**{word}**")))
    };
    assert!(
        !shows_missed(given_up.must_say("stays hidden"))
            && !shows_missed(&discord.slash(ONE, GENERAL, "stats", json!({})).await)
    );
    discord
        .click(ONE, &post, "Solution")
        .await
        .must_say("opens with the next daily");
    discord
        .slash(ONE, GENERAL, "print", json!({}))
        .await
        .must_say("once the next daily opens");
    discord.slash(MODERATOR, GENERAL, "daily set", set).await;
    discord.restart_bot().await;

    // A game that runs past midnight counts for its own date.
    let saturday = morning(&discord, "2027-03-27T08:00Z").await;
    assert!(shows_missed(&discord.click(TWO, &post, "Solution").await));
    discord.set_clock("2027-03-28T06:59Z").await;
    solve(&discord, ONE, &saturday).await;
    discord.board_saying(GENERAL, "2027-03-27").await;
    assert_eq!(discord.boards(GENERAL).await.len(), 4);
    solve(&discord, ONE, &morning(&discord, "2027-03-28T07:00Z").await).await;
    let stats = discord.slash(ONE, GENERAL, "stats", json!({})).await;
    assert!(
        shows_missed(&stats)
            && stats.0["attachments"][0]["description"]
                .as_str()
                .unwrap()
                .ends_with("streak: 2.")
    );

    let practice = discord
        .slash(
            ONE,
            GENERAL,
            "practice",
            json!({ "solo": true, "count": 8 }),
        )
        .await;
    assert!(
        practice
            .must_say("due for review in this puzzle: 8")
            .is_private()
    );
    assert!(
        discord
            .answers()
            .await
            .iter()
            .all(|word| missed.contains(word))
    );
    discord
        .slash(ONE, GENERAL, "practice", json!({ "solo": true }))
        .await
        .must_say("unfinished");
    discord
        .slash(MODERATOR, GENERAL, "daily status", json!({}))
        .await
        .must_say("Posted for 2027-03-28")
        .must_say("Spanish · Free-form · Solo");
    discord
        .slash(MODERATOR, GENERAL, "daily off", json!({}))
        .await
        .must_say("is off");
    assert_eq!(discord.boards(GENERAL).await.len(), 5);
    discord.report().await;
}

#[tokio::test]
async fn commands_go_to_the_solo_game_that_was_opened_last() {
    let discord = Discord::with_bot().await;
    let post = small_daily(&discord).await;
    for (minute, is_daily) in (1..).zip([true, false, true, false]) {
        discord
            .set_clock(&format!("2027-01-01T13:0{minute}Z"))
            .await;
        if is_daily {
            discord.click(ONE, &post, "Play").await;
        } else {
            discord
                .slash(ONE, STUDY, "practice", json!({ "solo": true, "count": 6 }))
                .await;
        }
        assert_eq!(
            discord
                .slash(ONE, GENERAL, "board", json!({}))
                .await
                .says("Daily puzzle"),
            is_daily
        );
    }
}

#[tokio::test]
async fn a_finisher_who_hides_or_is_forgotten_leaves_the_post() {
    let discord = Discord::with_bot().await;
    let post = small_daily(&discord).await;
    solve(&discord, ONE, &post).await;
    solve(&discord, TWO, &post).await;
    discord.board_saying(GENERAL, "Finished: 2").await;
    discord
        .slash(ONE, GENERAL, "leaderboard", json!({ "hide": true }))
        .await;
    assert!(
        !discord
            .board_saying(GENERAL, "Finished: 1")
            .await
            .must_say("Player 2")
            .says("Player 1")
    );
    discord
        .click(
            TWO,
            &discord.slash(TWO, GENERAL, "forget-me", json!({})).await,
            "Delete",
        )
        .await;
    until("a bare post", async || {
        (!discord.boards(GENERAL).await[0].says("Finished")).then_some(())
    })
    .await;
}

#[tokio::test]
async fn a_shared_daily_is_played_in_a_thread_and_a_small_deck_starts_over() {
    let discord = Discord::with_bot().await;
    discord.set_clock("2027-01-01T12:00Z").await;
    discord
        .slash(
            MODERATOR,
            STUDY,
            "deck add",
            json!({ "name": "sky", "words": WORDS }),
        )
        .await;
    let set = json!({ "language": "en", "time": "၀၇:၀၀", "timezone": "Asia/Yangon", "channel": "301", "deck": "sky", "mode": "together", "style": "wordsearch" });
    discord
        .slash(MODERATOR, STUDY, "daily set", set)
        .await
        .must_say("today's now");
    let thread = discord.board_saying(GENERAL, "2027-01-01").await.id();
    discord.board_saying(thread, "It twinkles").await;
    discord
        .slash(ONE, GENERAL, "hint", json!({}))
        .await
        .must_say(&format!("<#{thread}>"));
    discord
        .slash(ONE, STUDY, "hint", json!({}))
        .await
        .must_say("Start one");
    discord.score(ONE, thread, "star", "🔎").await;
    discord
        .board_saying(
            morning(&discord, "2027-01-02T00:30Z").await.id(),
            "It twinkles",
        )
        .await;
    discord.set_clock("2027-01-02T12:01Z").await;
    discord
        .board_saying(thread, "Closed")
        .await
        .must_say("arrow");
    discord.report().await;
}

#[tokio::test]
async fn a_failed_daily_shows_why_and_is_not_retried_until_it_is_set_again() {
    let discord = Discord::with_bot().await;
    discord.set_clock("2027-01-01T07:00Z").await;
    let set = json!({ "language": "en", "time": "08:00", "timezone": "UTC" });
    let deny = async |permissions: &str| {
        discord
            .control(json!({ "do": "deny", "channel": GENERAL, "permissions": permissions }))
            .await
    };
    deny("65536").await;
    discord
        .slash(MODERATOR, GENERAL, "daily set", set.clone())
        .await
        .must_say("Read Message History");
    deny("0").await;
    discord
        .slash(MODERATOR, GENERAL, "daily set", set.clone())
        .await;
    deny("2048").await;
    discord.set_clock("2027-01-01T08:00Z").await;
    until("the failure", async || {
        discord
            .slash(MODERATOR, STUDY, "daily status", json!({}))
            .await
            .says("not allowed to post")
            .then_some(())
    })
    .await;
    assert_eq!(
        discord
            .number("SELECT COUNT(lease_until) FROM dailies")
            .await,
        0
    );
    deny("0").await;
    discord.slash(MODERATOR, GENERAL, "daily set", set).await;
    discord.board_saying(GENERAL, "2027-01-01").await;
}

#[tokio::test]
async fn a_servers_data_goes_thirty_days_after_removal_but_not_on_an_outage() {
    let discord = Discord::with_bot().await;
    discord
        .control(json!({ "do": "add-channel", "channel": 900, "server": 901 }))
        .await;
    discord.restart_bot().await;
    discord.set_clock("2027-01-01T00:00Z").await;
    for (channel, server, outage) in [(900, 901, true), (GENERAL, SERVER, false)] {
        discord.start_game(channel).await;
        discord
            .control(json!({ "do": "remove-bot", "server": server, "outage": outage }))
            .await;
    }
    until("the removal", async || {
        (discord
            .number("SELECT COUNT(removed_at) FROM servers")
            .await
            == 1)
            .then_some(())
    })
    .await;
    discord.set_clock("2027-01-31T00:10Z").await;
    until("the deletion", async || {
        (discord.number("SELECT SUM(server_id) FROM games").await == 901).then_some(())
    })
    .await;
}

fn in_channel(channel: u64) -> serde_json::Value {
    json!({ "language": "es", "time": "08:00", "timezone": "UTC", "count": 6, "channel": channel.to_string() })
}

#[tokio::test]
async fn a_daily_is_judged_by_the_permissions_of_its_own_channel() {
    let discord = Discord::with_bot().await;
    discord
        .control(json!({ "do": "deny", "channel": STUDY, "permissions": "32768" }))
        .await;
    discord
        .slash(MODERATOR, GENERAL, "daily set", in_channel(STUDY))
        .await
        .must_say("Attach Files");
    discord
        .slash(MODERATOR, STUDY, "daily set", in_channel(GENERAL))
        .await
        .must_say("will be posted");
}

#[tokio::test]
async fn deleting_a_channel_stops_its_daily_also_while_the_bot_is_away() {
    let discord = Discord::with_bot().await;
    discord.set_clock("2027-01-01T07:00Z").await;
    let schedules = async |count| {
        until("a daily to go", async || {
            (discord.number("SELECT COUNT(*) FROM schedules").await == count).then_some(())
        })
        .await;
    };
    for channel in [STUDY, 303] {
        discord
            .slash(MODERATOR, GENERAL, "daily set", in_channel(channel))
            .await;
    }
    discord
        .control(json!({ "do": "delete-channel", "channel": STUDY }))
        .await;
    schedules(1).await;
    discord
        .post(
            "/control",
            &json!([{ "do": "forget-sessions" }, { "do": "delete-channel", "channel": 303 }]),
        )
        .await;
    discord.set_clock("2027-01-01T08:00Z").await;
    schedules(0).await;
}

#[tokio::test]
async fn a_daily_is_turned_off_from_its_status() {
    let discord = Discord::with_bot().await;
    discord
        .slash(MODERATOR, GENERAL, "daily set", in_channel(STUDY))
        .await;
    let status = discord
        .slash(MODERATOR, GENERAL, "daily status", json!({}))
        .await;
    discord
        .click(MODERATOR, &status, "Turn off")
        .await
        .must_say("is off");
}

#[tokio::test]
async fn dailies_go_on_after_the_clock_was_a_year_ahead() {
    let discord = Discord::with_bot().await;
    small_daily(&discord).await;
    morning(&discord, "2028-01-01T12:00Z").await;
    discord.set_clock("2027-01-01T12:01Z").await;
    morning(&discord, "2027-01-02T08:00Z").await;
    morning(&discord, "2027-01-03T08:00Z").await;
    assert_eq!(discord.boards(GENERAL).await.len(), 4);
}

#[tokio::test]
async fn a_daily_is_retried_in_a_channel_whose_only_message_was_deleted() {
    let discord = Discord::with_bot().await;
    discord.set_clock("2027-01-01T12:00Z").await;
    let message = discord.say(ONE, GENERAL, "hello").await;
    discord
        .control(json!({ "do": "delete-message", "channel": GENERAL, "message": message }))
        .await;
    discord.control(json!({ "do": "fail", "status": 502, "code": 0, "matching": "POST channels", "times": 4 })).await;
    discord
        .slash(MODERATOR, GENERAL, "daily set", in_channel(GENERAL))
        .await;
    discord.board_saying(GENERAL, "2027-01-01").await;
}
