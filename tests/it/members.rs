//! What members see and do in Discord's own clients. The sandbox also holds every test to three
//! rules: no embed, no mention for a name, and no file in a first response.

use serde_json::{Value, json};

use crate::harness::*;

async fn set_member(discord: &Discord, user: u64, mut traits: Value) {
    traits["do"] = "set-member".into();
    traits["user"] = user.into();
    discord.control(traits).await;
}

#[tokio::test]
async fn a_nickname_is_shown_as_text_until_its_member_is_forgotten() {
    let discord = Discord::with_bot().await;
    set_member(&discord, ONE, json!({ "nickname": "*Ann* <@1>" })).await;
    discord.start_game(GENERAL).await;
    discord.score(ONE, GENERAL, "star", "✅").await;
    let escaped = r"\\*Ann\\* \\<@1>";
    discord.board_saying(GENERAL, escaped).await;
    discord
        .slash(TWO, GENERAL, "leaderboard", json!({}))
        .await
        .must_say(escaped);
    let question = discord.slash(ONE, GENERAL, "forget-me", json!({})).await;
    discord.click(ONE, &question, "Delete").await;
    assert_eq!(discord.number("SELECT COUNT(*) FROM names").await, 0);
    discord.report().await;
}

#[tokio::test]
async fn a_typo_that_is_edited_scores_once() {
    let discord = Discord::with_bot().await;
    discord.start_game(GENERAL).await;
    let typo = discord.say(ONE, GENERAL, "stra").await;
    let edit = async |text: &str| {
        discord
            .control(json!({ "do": "edit", "message": typo, "text": text }))
            .await
    };
    discord.gets(typo, "🤏").await;
    edit("star").await;
    discord.gets(typo, "✅").await;
    edit("tower").await;
    discord.score(TWO, GENERAL, "tower", "✅").await;
}

#[tokio::test]
async fn a_picture_clue_cannot_be_hovered_on() {
    let discord = Discord::with_bot().await;
    discord
        .slash(
            ONE,
            GENERAL,
            "crossword",
            json!({ "words": "cat:🐱; cow:🐮", "language": "en" }),
        )
        .await;
    discord.board_saying(GENERAL, "`🐱` (3)").await;
    discord
        .slash(TWO, GENERAL, "hint", json!({}))
        .await
        .must_say("` · C");
}

#[tokio::test]
async fn a_suggestions_label_is_taken_for_its_value() {
    let discord = Discord::with_bot().await;
    for (focused, typed) in [
        ("language", "span"),
        ("clues", ""),
        ("clues", "sent"),
        ("topic", ""),
        ("lesson", "fam"),
        ("lesson", "2-4"),
    ] {
        let asked = json!({ "user": 4, "channel": GENERAL, "name": "crossword", "options": { focused: typed }, "focused": focused });
        let label = discord.post("/page/command", &asked).await["choices"][0]["name"].take();
        let mut options = json!({ "language": "es" });
        options[focused] = label;
        discord
            .slash(ONE, GENERAL, "crossword", options)
            .await
            .must_say("Your puzzle is in");
        discord.slash(ONE, GENERAL, "end", json!({})).await;
    }
}

#[tokio::test]
async fn a_solo_game_is_clued_in_the_members_language() {
    let discord = Discord::with_bot().await;
    discord
        .slash(
            MODERATOR,
            GENERAL,
            "deck add",
            json!({ "name": "bare", "words": "사과, 고양이, 학교" }),
        )
        .await;
    set_member(&discord, ONE, json!({ "locale": "es-ES" })).await;
    discord
        .slash(
            ONE,
            GENERAL,
            "practice",
            json!({ "solo": true, "deck": "bare" }),
        )
        .await
        .must_say("manzana");
}

#[tokio::test]
async fn a_manager_is_offered_their_language_for_the_server() {
    let discord = Discord::with_bot().await;
    assert!(
        discord
            .slash(4, GENERAL, "help", json!({}))
            .await
            .button("한국어")
            .is_none()
    );
    set_member(&discord, MODERATOR, json!({ "locale": "ko" })).await;
    let started = discord
        .slash(MODERATOR, GENERAL, "crossword", json!({ "words": WORDS }))
        .await;
    discord.click(MODERATOR, &started, "한국어").await;
    discord.slash(ONE, GENERAL, "board", json!({})).await;
    discord.board_saying(GENERAL, "가로").await;
    assert!(
        discord
            .slash(MODERATOR, GENERAL, "help", json!({}))
            .await
            .button("한국어")
            .is_none()
    );
}

#[tokio::test]
async fn the_solution_comes_to_the_foot_of_the_channel() {
    let discord = Discord::with_bot().await;
    discord.start_game(GENERAL).await;
    let chatter = discord.say(TWO, GENERAL, "too hard").await;
    discord.restart_bot().await;
    discord.slash(MODERATOR, GENERAL, "end", json!({})).await;
    assert!(
        discord
            .board_saying(GENERAL, "Ended")
            .await
            .must_say("arrow")
            .id()
            > chatter
    );
}

#[tokio::test]
async fn answer_and_hint_stay_on_their_page_with_the_verdict_last() {
    let discord = Discord::with_bot().await;
    discord
        .slash(
            ONE,
            GENERAL,
            "crossword",
            json!({ "language": "en", "style": "american" }),
        )
        .await;
    let board = discord.board_saying(GENERAL, "Page 1 of").await;
    let second = discord.click(TWO, &board, "More clues").await;
    let hinted = discord
        .click(TWO, second.must_say("Page 2 of"), "Hint")
        .await;
    hinted.must_say("Page 2 of").must_say("💡 Player 2");
    let answered = discord.answer(TWO, &hinted, "qqq").await;
    assert!(
        answered
            .must_say("Page 2 of")
            .text()
            .ends_with("not one of the answers.\"")
    );
    let nearly_all = discord.answers().await.split_off(20).join("\n");
    discord
        .answer(TWO, &answered, &nearly_all)
        .await
        .must_say("Page 1 of");
    discord.report().await;
}

#[tokio::test]
async fn each_opening_of_a_form_has_its_own_id() {
    let discord = Discord::with_bot().await;
    let board = discord.start_game(GENERAL).await;
    let first = discord.click(ONE, &board, "Answer").await;
    let second = discord.click(ONE, &board, "Answer").await;
    assert_ne!(first.0["custom_id"], second.0["custom_id"]);
}

#[tokio::test]
async fn a_voice_channels_chat_is_offered_no_thread() {
    let discord = Discord::with_bot().await;
    discord
        .control(json!({ "do": "make-voice", "channel": GENERAL }))
        .await;
    discord
        .slash(MODERATOR, GENERAL, "settings", json!({ "threads": true }))
        .await;
    discord.start_game(GENERAL).await;
    let second = discord
        .slash(ONE, GENERAL, "crossword", json!({ "words": WORDS }))
        .await;
    assert!(
        second
            .must_say("already has a game")
            .button("thread")
            .is_none()
    );
    let set = json!({ "language": "es", "time": "08:00", "timezone": "UTC", "mode": "together" });
    discord
        .slash(MODERATOR, GENERAL, "daily set", set)
        .await
        .must_say("cannot have one");
}

#[tokio::test]
async fn a_command_that_an_admin_has_granted_is_allowed() {
    let discord = Discord::with_bot().await;
    set_member(&discord, ONE, json!({ "granted": ["settings", "daily"] })).await;
    discord
        .slash(ONE, GENERAL, "settings", json!({ "cooldown": 60 }))
        .await
        .must_say("60 s");
    discord
        .slash(ONE, GENERAL, "daily status", json!({}))
        .await
        .must_say("no daily");
}

#[tokio::test]
async fn a_missing_permission_is_named_in_the_members_language() {
    let discord = Discord::with_bot().await;
    discord
        .control(json!({ "do": "deny", "channel": GENERAL, "permissions": "32768" }))
        .await;
    discord
        .slash(4, GENERAL, "crossword", json!({ "language": "en" }))
        .await
        .must_say("파일 첨부");
}
