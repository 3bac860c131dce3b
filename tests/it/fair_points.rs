//! What a member sees when their points stay off the leaderboard. The rule's cases are in `src/host/tests/`.

use serde_json::json;

use crate::harness::*;

async fn with_deck() -> Discord {
    let discord = Discord::with_bot().await;
    discord.set_clock("2027-01-01T12:00Z").await;
    discord
        .slash(
            MODERATOR,
            GENERAL,
            "deck add",
            json!({ "name": "sky", "words": WORDS }),
        )
        .await;
    discord
}

async fn daily_of_the_deck(discord: &Discord) -> Message {
    let set = json!({ "language": "en", "time": "08:00", "timezone": "UTC", "deck": "sky" });
    discord.slash(MODERATOR, GENERAL, "daily set", set).await;
    discord.board_saying(GENERAL, "2027-01-01").await
}

#[tokio::test]
async fn a_practice_that_was_given_up_is_unranked_the_second_time_and_says_so() {
    let discord = with_deck().await;
    let practise = async || {
        discord
            .slash(
                ONE,
                GENERAL,
                "practice",
                json!({ "solo": true, "deck": "sky" }),
            )
            .await
    };
    let first = practise().await;
    assert!(!first.says("nranked"));
    discord
        .click(ONE, &first, "Give up")
        .await
        .must_say("arrow");
    let second = practise().await;
    discord
        .answer(ONE, second.must_say("Unranked"), "arrow")
        .await
        .must_say("off the leaderboard");
    discord
        .slash(ONE, GENERAL, "leaderboard", json!({}))
        .await
        .must_say("No points");
}

#[tokio::test]
async fn practising_the_misses_says_that_it_is_unranked() {
    let discord = with_deck().await;
    discord
        .slash(ONE, GENERAL, "crossword", json!({ "deck": "sky" }))
        .await;
    discord.slash(ONE, GENERAL, "end", json!({})).await;
    let ended = discord.board_saying(GENERAL, "Ended").await;
    discord
        .click(TWO, &ended, "Practise")
        .await
        .must_say("Unranked");
    discord.board_saying(GENERAL, "Unranked").await;
}

#[tokio::test]
async fn a_dailys_deck_is_not_published_by_a_practice() {
    let discord = with_deck().await;
    daily_of_the_deck(&discord).await;
    discord
        .slash(ONE, STUDY, "practice", json!({ "deck": "sky" }))
        .await
        .must_say("open daily");
    assert!(discord.boards(STUDY).await.is_empty());
}

#[tokio::test]
async fn a_daily_played_again_after_being_forgotten_earns_nothing() {
    let discord = with_deck().await;
    let post = daily_of_the_deck(&discord).await;
    let copy = discord.click(ONE, &post, "Play").await;
    discord
        .answer(ONE, &copy, "star, arrow, tower")
        .await
        .must_say("solved!");
    let question = discord.slash(ONE, GENERAL, "forget-me", json!({})).await;
    discord.click(ONE, &question, "Delete").await;
    let copy = discord.click(ONE, &post, "Play").await;
    discord
        .answer(ONE, copy.must_say("Unranked"), "star, arrow, tower")
        .await
        .must_say("solved!");
    discord
        .slash(ONE, GENERAL, "leaderboard", json!({}))
        .await
        .must_say("No points");
    assert_eq!(discord.number("SELECT COUNT(*) FROM finishes").await, 0);
}

#[tokio::test]
async fn a_questions_button_counts_towards_the_limit() {
    let discord = Discord::with_bot().await;
    discord.start_game(GENERAL).await;
    let offer = discord
        .slash(
            ONE,
            GENERAL,
            "crossword",
            json!({ "file": discord.upload("ab; cd").await }),
        )
        .await;
    for _ in 1..10 {
        discord
            .click(ONE, &offer, "thread")
            .await
            .must_say("two words");
    }
    discord
        .click(ONE, &offer, "thread")
        .await
        .must_say("10 puzzles a minute");
}
