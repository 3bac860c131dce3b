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
        "no word comes on two days running"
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
        .click(ONE, question.must_say("begin it again"), "Give up")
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
    assert!(shows_missed(
        &discord.slash(ONE, GENERAL, "stats", json!({})).await
    ));
    solve(&discord, ONE, &morning(&discord, "2027-03-28T07:00Z").await).await;
    let stats = discord.slash(ONE, GENERAL, "stats", json!({})).await;
    assert!(
        stats.0["attachments"][0]["description"]
            .as_str()
            .unwrap()
            .ends_with("streak: 2.")
    );

    // What the daily does not bring back, practice does.
    let reviewed = discord.answers().await;
    let practice = discord
        .slash(
            ONE,
            GENERAL,
            "practice",
            json!({ "solo": true, "count": 8 }),
        )
        .await;
    assert!(practice.is_private());
    let practised = discord.answers().await;
    assert!(
        missed
            .iter()
            .all(|word| practised.contains(word) != reviewed.contains(word))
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

#[tokio::test]
async fn one_word_keeps_a_streak_and_the_next_post_opens_with_a_recap() {
    let discord = Discord::with_bot().await;
    let mut post = small_daily(&discord).await;
    post.must_say("#1 · Spanish · Lesson 1")
        .must_say("6 new, 0 to review");
    for day in [2, 3] {
        solve(&discord, ONE, &post).await;
        let answers = discord.answers().await;
        let copy = discord.click(TWO, &post, "Play").await;
        discord.answer(TWO, &copy, &answers[0]).await;
        discord
            .board_saying(
                GENERAL,
                &format!("Also played: 1**\\nPlayer 2 · 🔥 {}", day - 1),
            )
            .await;
        post = morning(&discord, &format!("2027-01-0{day}T08:00Z")).await;
        post.must_say("Last time: Player 1, Player 2")
            .must_say(&format!("#{day} · "));
        assert!(
            answers[1..]
                .iter()
                .any(|word| post.says(&format!("||{word}||")))
        );
    }
    post.must_say("2 days in a row")
        .must_say("2 new, 4 to review");
    let question = discord.slash(TWO, GENERAL, "forget-me", json!({})).await;
    discord.click(TWO, &question, "Delete").await;
    discord
        .board_saying(GENERAL, "Last time: Player 1\\n")
        .await;
    assert!(
        !morning(&discord, "2027-01-04T08:00Z")
            .await
            .says("Last time")
    );
    discord.report().await;
}

#[tokio::test]
async fn a_result_is_shared_once_without_its_words() {
    let discord = Discord::with_bot().await;
    let post = small_daily(&discord).await;
    let copy = discord.click(ONE, &post, "Play").await;
    let answers = discord.answers().await;
    let done = discord.answer(ONE, &copy, &answers.join("\n")).await;
    let share = done.button("Share").unwrap();
    let shared = discord.press(ONE, &done, share.clone()).await;
    assert!(shared.must_say("in the channel").button("Share").is_none());
    discord.press(ONE, &done, share).await;
    let mut cards = discord.messages(TWO).await;
    cards.retain(|message| message.says("🟩🟩🟩🟩🟩"));
    assert_eq!(cards.len(), 1);
    cards[0]
        .must_say("**Player 1** · 6/6 · ⏱️")
        .must_say("🔥 1");
    let text = cards[0].0["content"].as_str().unwrap();
    assert!(
        text.split_whitespace()
            .all(|word| answers.iter().all(|answer| answer != word))
    );
    discord.report().await;
}

#[tokio::test]
async fn a_closed_daily_is_played_for_nothing_and_its_solution_ends_no_copy() {
    let discord = Discord::with_bot().await;
    let post = small_daily(&discord).await;
    let copy = discord.click(ONE, &post, "Play").await;
    let answers = discord.answers().await.join("\n");
    morning(&discord, "2027-01-02T08:00Z").await;
    let late = discord.click(TWO, &post, "Play").await;
    late.must_say("Unranked");
    discord.click(ONE, &post, "Solution").await;
    for (member, copy) in [(ONE, &copy), (TWO, &late)] {
        let done = discord.answer(member, copy, &answers).await;
        done.must_say("solved!").must_say("has closed");
        assert!(done.button("Share").is_none());
    }
    let gains =
        "SELECT COUNT(*) + (SELECT COUNT(*) FROM moves WHERE ranked_points > 0) FROM finishes";
    assert_eq!(discord.number(gains).await, 0);
}

#[tokio::test]
async fn moving_the_time_later_keeps_todays_daily_open_until_the_next() {
    let discord = Discord::with_bot().await;
    let post = small_daily(&discord).await;
    let copy = discord.click(ONE, &post, "Play").await;
    let closes_at = async || discord.number("SELECT MAX(closes_at) FROM dailies").await;
    let before = closes_at().await;
    let later = json!({ "language": "es", "time": "11:00", "timezone": "UTC", "count": 6, "case": "lower", "size": 12 });
    discord.slash(MODERATOR, GENERAL, "daily set", later).await;
    until("the move", async || {
        (closes_at().await == before + 3 * 3600).then_some(())
    })
    .await;
    discord.set_clock("2027-01-02T10:00Z").await;
    discord
        .click(TWO, &post, "Solution")
        .await
        .must_say("opens with the next daily");
    let answers = discord.answers().await.join("\n");
    discord.answer(ONE, &copy, &answers).await;
    discord.board_saying(GENERAL, "Finished: 1").await;
    morning(&discord, "2027-01-02T11:00Z")
        .await
        .must_say("#2 · ");
}

#[tokio::test]
async fn a_shared_daily_shows_its_result_and_a_deck_tells_once_that_it_has_run_out() {
    let discord = Discord::with_bot().await;
    discord.set_clock("2027-01-01T12:00Z").await;
    let deck = json!({ "name": "sky", "words": WORDS });
    discord.slash(MODERATOR, STUDY, "deck add", deck).await;
    let set = json!({ "language": "en", "time": "08:00", "timezone": "UTC", "deck": "sky", "mode": "together" });
    discord.slash(MODERATOR, GENERAL, "daily set", set).await;
    let thread = discord.board_saying(GENERAL, "2027-01-01").await.id();
    discord.board_saying(thread, "It twinkles").await;
    for (member, word) in [(ONE, "star"), (TWO, "arrow"), (TWO, "tower")] {
        discord.score(member, thread, word, "✅").await;
    }
    discord
        .board_saying(GENERAL, "solved!")
        .await
        .must_say("Played: 2");
    let second = morning(&discord, "2027-01-02T08:00Z").await;
    second
        .must_say("Last time: Player")
        .must_say("only reviews");
    assert!(
        !morning(&discord, "2027-01-03T08:00Z")
            .await
            .says("only reviews")
    );
    let status = discord.slash(MODERATOR, GENERAL, "daily status", json!({}));
    status.await.must_say("only reviews");
    discord.report().await;
}
