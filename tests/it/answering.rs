//! Answering without the script's keyboard, and what the bot says to it.

use serde_json::{Value, json};

use crate::harness::{Discord, GENERAL, MODERATOR, Message, ONE, TWO, until};

async fn hindi_game(discord: &Discord) -> Message {
    let options =
        json!({ "language": "hi", "words": "कमल:lotus; मकान:house; किताब:book", "bridges": 0 });
    discord
        .slash(MODERATOR, GENERAL, "crossword", options)
        .await;
    discord.board_saying(GENERAL, "0 of 3").await
}

fn tile(panel: &Message, cell: &str) -> Value {
    let rows = panel.0["components"].as_array().unwrap().iter();
    let mut buttons = rows.flat_map(|row| row["components"].as_array().unwrap());
    buttons.find(|button| button["label"] == cell).unwrap()["custom_id"].clone()
}

/// The panel for the clue, by way of the list of clues.
async fn panel_for(discord: &Discord, board: &Message, clue: &str) -> Message {
    let panel = discord.click(ONE, board, "Spell").await;
    let clues = discord.click(ONE, &panel, "Clues").await;
    let mut lines = clues.0["content"].as_str().unwrap().lines();
    let line = lines.find(|line| line.contains(clue)).unwrap();
    discord
        .click(ONE, &clues, line.split("**").nth(1).unwrap())
        .await
}

#[tokio::test]
async fn a_word_is_spelt_with_tiles_through_a_mistake_and_a_restart() {
    let discord = Discord::with_bot().await;
    let board = hindi_game(&discord).await;
    let mut panel = panel_for(&discord, &board, "book").await;
    assert!(panel.is_private());
    for cell in ["कि", "ता", "कि"] {
        panel = discord.press(ONE, &panel, tile(&panel, cell)).await;
    }
    panel.must_say("cell 3 is off").must_say("book");
    for cell in ["कि", "ब"] {
        panel = discord.press(ONE, &panel, tile(&panel, cell)).await;
    }
    panel = discord.click(ONE, &panel, "Undo").await;
    panel.must_say("कि ▢ ▢");
    discord.restart_bot().await;
    for cell in ["ता", "ब"] {
        panel = discord.press(ONE, &panel, tile(&panel, cell)).await;
    }
    panel.must_say("✅ किताब");
    discord.board_saying(GENERAL, "1 of 3").await;
    discord.report().await;
}

#[tokio::test]
async fn romanised_answers_score_and_near_ones_are_told() {
    let discord = Discord::with_bot().await;
    hindi_game(&discord).await;
    discord.score(ONE, GENERAL, "kitaam", "🤏").await;
    discord.score(ONE, GENERAL, "kitaab kamal", "✅").await;
    discord
        .board_saying(GENERAL, "2 of 3")
        .await
        .must_say("किताब");
    discord.score(ONE, GENERAL, "makan", "✅").await;
    discord.score(TWO, GENERAL, "makaan", "👍").await;
}

#[tokio::test]
async fn the_form_shows_clues_and_any_box_takes_any_answer() {
    let discord = Discord::with_bot().await;
    let board = hindi_game(&discord).await;
    let form = discord.click(ONE, &board, "Answer").await;
    let boxes = form.0["components"].to_string();
    assert!(
        ["lotus", "house", "book", "▢ ▢ ▢"]
            .iter()
            .all(|text| boxes.contains(text)),
        "{boxes}"
    );
    let values = json!({ "answer-2": "kitab, kamla", "answer-3": "makaam" });
    let reply = discord.submit(ONE, GENERAL, &form, values).await;
    reply.must_say("✅ किताब").must_say("makaam: close");
}

#[tokio::test]
async fn a_cool_down_shows_beside_the_tick() {
    let discord = Discord::with_bot().await;
    discord
        .slash(MODERATOR, GENERAL, "settings", json!({ "cooldown": 600 }))
        .await;
    hindi_game(&discord).await;
    let said = discord.say(ONE, GENERAL, "kamal").await;
    let has_both = |message: &Message| {
        message.id() == said && message.0["reactions"][1]["emoji"]["name"] == "⏳"
    };
    until("⏳", async || {
        discord.messages(ONE).await.into_iter().find(has_both)
    })
    .await;
    let reply = discord
        .slash(ONE, GENERAL, "guess", json!({ "answer": "kitab" }))
        .await;
    reply.must_say("not judged");
    discord.score(TWO, GENERAL, "kitab", "✅").await;
}

#[tokio::test]
async fn reveal_gives_up_one_word_of_a_solo_game() {
    let discord = Discord::with_bot().await;
    let options = json!({ "language": "ko", "solo": true });
    let board = discord.slash(ONE, GENERAL, "practice", options).await;
    let first = discord.answers().await.remove(0);
    discord
        .click(ONE, &board, "Reveal")
        .await
        .must_say(&first)
        .must_say("🏳️");
    let reply = discord
        .slash(ONE, GENERAL, "hint", json!({ "reveal": true }))
        .await;
    reply.must_say(&discord.answers().await[1]);
}
