//! Study with no server: in direct messages, and by a user install.

use serde_json::json;

use crate::harness::*;

const FOREIGN: u64 = 777;

async fn reminders(discord: &Discord, user: u64) -> Vec<Message> {
    let mut messages = discord.messages(user).await;
    messages.retain(|message| message.says("are due for review."));
    messages
}

/// Moves the clock, and waits until every reminder that this makes due has been taken up.
async fn reach(discord: &Discord, moment: &str) {
    discord.set_clock(moment).await;
    let now = moment.parse::<jiff::Timestamp>().unwrap().as_second();
    let next = "SELECT COALESCE(MIN(next_at), 9999999999) FROM reminders";
    until("the reminders", async || {
        (discord.number(next).await > now).then_some(())
    })
    .await;
}

async fn reminder_number(discord: &Discord, count: usize) -> Message {
    let mut sent = until("a reminder", async || {
        Some(reminders(discord, ONE).await).filter(|sent| sent.len() >= count)
    })
    .await;
    assert_eq!(sent.len(), count);
    sent.pop().unwrap()
}

async fn a_week(discord: Discord) {
    discord.set_clock("2100-01-04T09:00Z").await;
    let direct = discord.direct(ONE).await;
    let remind = json!({ "time": "18:00", "timezone": "Asia/Kolkata" });
    discord
        .slash(ONE, direct, "remind", remind)
        .await
        .must_say("18:00");
    reach(&discord, "2100-01-04T12:30Z").await;

    // Monday: the course begins, and typed answers score.
    discord
        .slash(ONE, direct, "practice", json!({ "language": "hi" }))
        .await
        .must_say("Here is your puzzle");
    let board = discord.board_saying(direct, "0 of 15").await;
    board.must_say("hello").must_say("Type an answer");
    discord.score(ONE, direct, "namaste", "✅").await;
    discord.click(ONE, &board, "Reveal").await;
    discord
        .slash(ONE, direct, "practice", json!({}))
        .await
        .must_say("unfinished practice");
    discord.slash(ONE, direct, "end", json!({})).await;

    // Tuesday: the misses are due. Nothing was on Monday, and a restart sends no second message.
    reach(&discord, "2100-01-05T12:30Z").await;
    let reminder = reminder_number(&discord, 1).await;
    discord.restart_bot().await;
    discord
        .slash(ONE, direct, "remind", json!({ "time": "19:00" }))
        .await
        .must_say("Asia/Kolkata");
    reach(&discord, "2100-01-05T13:31Z").await;
    discord
        .click(ONE, &reminder, "Practise Hindi")
        .await
        .must_say("due for review");
    let tuesday = discord.answers().await;
    discord
        .slash(
            ONE,
            direct,
            "guess",
            json!({ "answer": tuesday.join(", ") }),
        )
        .await;
    discord.board_saying(direct, "solved!").await;

    // Wednesday: the course goes on into its second lesson.
    discord.set_clock("2100-01-05T20:00Z").await;
    discord.slash(ONE, direct, "practice", json!({})).await;
    assert!(discord.answers().await.contains(&"मैं".to_owned()));
    discord.slash(ONE, direct, "end", json!({})).await;
    for (day, count) in [(6, 2), (7, 3), (8, 4)] {
        reach(&discord, &format!("2100-01-0{day}T13:30Z")).await;
        reminder_number(&discord, count).await;
    }

    // Saturday: Discord refuses, and nothing more is tried.
    let refusing = |refuses: bool| json!({ "do": "set-member", "user": ONE, "refuses_direct_messages": refuses });
    discord.control(refusing(true)).await;
    discord.set_clock("2100-01-09T13:30Z").await;
    let is_stopped =
        async || (discord.number("SELECT COUNT(*) FROM reminders").await == 0).then_some(());
    until("the reminder to stop", is_stopped).await;
    discord.control(refusing(false)).await;
    discord.set_clock("2100-01-10T13:30Z").await;
    discord
        .slash(ONE, direct, "remind", json!({}))
        .await
        .must_say("no reminder");
    assert_eq!(reminders(&discord, ONE).await.len(), 4);

    discord.slash(ONE, direct, "practice", json!({})).await;
    let question = discord.slash(ONE, direct, "forget-me", json!({})).await;
    discord.click(ONE, &question, "Delete").await;
    assert_eq!(discord.number("SELECT COUNT(*) FROM games").await, 0);
    discord
        .slash(ONE, direct, "hint", json!({}))
        .await
        .must_say("no open game");
    discord.report().await;
}

#[tokio::test]
async fn a_learner_goes_through_a_week() {
    a_week(Discord::with_bot().await).await;
}

#[tokio::test]
#[ignore = "needs PostgreSQL"]
async fn a_learner_goes_through_a_week_on_postgres() {
    a_week(Discord::with_bot_on_postgres().await).await;
}

#[tokio::test]
async fn a_user_install_gives_only_private_games_and_nothing_of_a_server() {
    let discord = Discord::with_bot().await;
    discord
        .control(json!({ "do": "add-channel", "channel": FOREIGN, "server": 700 }))
        .await;
    discord
        .control(json!({ "do": "make-foreign", "channel": FOREIGN }))
        .await;
    let deck = json!({ "name": "sky", "language": "en", "words": WORDS });
    discord
        .slash(MODERATOR, GENERAL, "deck add", deck.clone())
        .await;
    discord
        .slash(MODERATOR, FOREIGN, "deck list", json!({}))
        .await
        .must_say("no decks");
    for (channel, command) in [
        (FOREIGN, "leaderboard"),
        (discord.direct(MODERATOR).await, "settings"),
    ] {
        discord
            .slash(MODERATOR, channel, command, json!({}))
            .await
            .must_say("only in servers");
    }
    discord.report().await;
    discord.slash(ONE, FOREIGN, "deck add", deck).await;
    let board = discord
        .slash(ONE, FOREIGN, "crossword", json!({ "deck": "sky" }))
        .await;
    assert!(board.is_private());
    let scored = discord.answer(ONE, &board, "star").await;
    assert!(!scored.must_say("✅").says("leaderboard"));
    discord
        .slash(TWO, FOREIGN, "deck list", json!({}))
        .await
        .must_say("no decks");
    discord
        .slash(ONE, GENERAL, "leaderboard", json!({}))
        .await
        .must_say("No points");
    let calls = discord.report().await["calls"].to_string();
    assert!(
        !calls.contains("channels/") && !calls.contains("guilds/"),
        "{calls}"
    );
}

#[tokio::test]
async fn an_answer_typed_while_the_bot_was_away_scores_without_the_intent() {
    let discord = Discord::without_bot();
    discord.control(json!({ "do": "withhold-content" })).await;
    let bot = discord.start_bot().await;
    let direct = discord.direct(ONE).await;
    discord
        .slash(
            ONE,
            direct,
            "crossword",
            json!({ "language": "en", "words": WORDS }),
        )
        .await;
    drop(bot);
    discord.connected(0).await;
    let said = discord.say(ONE, direct, "tower").await;
    let _bot = discord.start_bot().await;
    discord.gets(said, "✅").await;
}
