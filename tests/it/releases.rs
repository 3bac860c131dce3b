//! What one release stored opens in every later one. `tests/databases/` holds a database from each
//! release's schema, and none of them is ever changed.

use serde_json::json;
use tempfile::TempDir;

use crate::harness::*;

const DAILY: u64 = 303;
const FIRST: &[u8] = include_bytes!("../databases/schema-1.sqlite");
const SIXTH: &[u8] = include_bytes!("../databases/schema-6.sqlite");

/// Leaves settings, a deck, a daily with results, homework, a reminder, reviews, and an open game of each kind.
async fn live_a_day(discord: &Discord) {
    discord.set_clock("2100-01-01T12:00Z").await;
    discord
        .slash(
            MODERATOR,
            STUDY,
            "settings",
            json!({ "language": "ko", "block": "곰" }),
        )
        .await;
    let file = discord
        .upload(include_bytes!("../cases/wordlists/modern.apkg").as_slice())
        .await;
    discord
        .slash(
            MODERATOR,
            STUDY,
            "deck add",
            json!({ "name": "Week 1", "file": file }),
        )
        .await;

    let options = json!({ "language": "fr", "answers": "choose", "teams": 2, "seconds": 120 });
    let round = discord.start_match(DAILY, options).await;
    discord
        .click(MODERATOR, &round, &discord.right_choice(DAILY).await)
        .await;

    let set = json!({ "language": "es", "time": "08:00", "timezone": "UTC", "count": 6 });
    discord.slash(MODERATOR, DAILY, "daily set", set).await;
    let post = discord.board_saying(DAILY, "2100-01-01").await;
    let copy = discord.click(ONE, &post, "Play").await;
    discord
        .answer(ONE, &copy, &discord.answers().await.join("\n"))
        .await
        .must_say("solved!");
    let question = discord
        .click(TWO, &discord.click(TWO, &post, "Play").await, "Give up")
        .await;
    discord.click(TWO, &question, "Give up").await;
    discord.board_saying(DAILY, "Finished: 1").await;

    let homework = json!({ "language": "de", "lesson": "1", "due": "2100-01-03" });
    discord
        .slash(MODERATOR, GENERAL, "homework set", homework)
        .await;
    let post = discord.board_saying(GENERAL, "Homework").await;
    let copy = discord.click(MODERATOR, &post, "Play").await;
    discord.answer(MODERATOR, &copy, "hallo").await;
    let remind = json!({ "time": "18:00", "timezone": "UTC" });
    discord.slash(MODERATOR, GENERAL, "remind", remind).await;

    let words = "မြန်မာ:a country; ရန်ကုန်:its largest city; ပန်းသီး:a red fruit";
    discord
        .slash(
            MODERATOR,
            GENERAL,
            "wordsearch",
            json!({ "language": "my", "words": words }),
        )
        .await;
    discord.score(ONE, GENERAL, "မြန်မာ", "🔎").await;
    discord.start_game(STUDY).await;
    discord.score(ONE, STUDY, "star", "✅").await;
    discord.board_saying(STUDY, "1 of 3").await;
    discord.set_clock("2100-01-01T13:00:30Z").await;
    let is_archived =
        async || (discord.number("SELECT COUNT(archive) FROM games").await == 2).then_some(());
    until("the daily's copies to be archived", is_archived).await;
}

fn folder_holding(database: &[u8]) -> TempDir {
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("bot.db"), database).unwrap();
    folder
}

async fn on_sqlite(database: &[u8]) -> Discord {
    Discord::with_bot_on(folder_holding(database)).await
}

async fn on_postgres(database: &[u8]) -> Discord {
    let (folder, postgres) = (folder_holding(database), new_postgres().await);
    let mut copy = program();
    copy.current_dir(&folder)
        .env("DATABASE_URL", "sqlite://bot.db");
    let copied = copy.args(["copy-database", &postgres]).output().unwrap();
    assert!(copied.status.success(), "{copied:?}");
    Discord::with_bot_on_url(postgres).await
}

/// What every schema has.
async fn play_on(discord: &Discord) {
    discord.set_clock("2100-01-01T13:00Z").await;
    discord.score(TWO, STUDY, "arrow", "✅").await;
    discord
        .board_saying(STUDY, "2 of 3")
        .await
        .must_say("**star** · It twinkles 🟦 Player 1");
    discord.score(TWO, GENERAL, "ရန်ကုန်", "🔎").await;
    discord
        .board_saying(GENERAL, "ရန်ကုန်")
        .await
        .must_say("မြန်မာ");
    discord
        .slash(ONE, STUDY, "leaderboard", json!({}))
        .await
        .must_say("🥇 Player 1");
    discord
        .slash(MODERATOR, STUDY, "settings", json!({}))
        .await
        .must_say("Korean")
        .must_say("||곰||");
    discord
        .slash(ONE, STUDY, "deck show", json!({ "name": "Week 1" }))
        .await
        .must_say("學校 (학교)");
    discord
        .slash(MODERATOR, STUDY, "daily status", json!({}))
        .await
        .must_say("Posted for 2100-01-01");

    discord.set_clock("2100-01-02T13:30Z").await;
    let copy = discord
        .click(
            ONE,
            &discord.board_saying(DAILY, "2100-01-02").await,
            "Play",
        )
        .await;
    discord
        .answer(ONE, &copy, &discord.answers().await.join("\n"))
        .await;
    discord.board_saying(DAILY, "🔥 2").await;
    // An open daily keeps the words that it reviews out of practice.
    discord
        .slash(MODERATOR, DAILY, "daily off", json!({}))
        .await;
    discord.set_clock("2100-01-03T09:00Z").await;
    let practice = discord
        .slash(TWO, DAILY, "practice", json!({ "solo": true }))
        .await;
    practice.must_say("due for review in this puzzle: 6");
}

/// What the fifth schema added.
async fn follow_the_class(discord: &Discord) {
    let report = discord
        .slash(MODERATOR, GENERAL, "homework report", json!({}))
        .await;
    report.must_say("Began: 1").must_say("**1/");
    discord
        .slash(MODERATOR, GENERAL, "remind", json!({}))
        .await
        .must_say("18:00");
}

/// All that the sixth schema holds, which has a match too.
async fn play_it_all(discord: Discord) {
    discord.set_clock("2100-01-01T13:00Z").await;
    discord.slash(MODERATOR, DAILY, "end", json!({})).await;
    discord
        .board_saying(DAILY, "🏆")
        .await
        .must_say("Team 1")
        .must_say("🥇");
    play_on(&discord).await;
    follow_the_class(&discord).await;
}

#[tokio::test]
async fn a_database_of_the_first_release_opens_and_plays_on() {
    play_on(&on_sqlite(FIRST).await).await;
}

#[tokio::test]
#[ignore = "needs PostgreSQL"]
async fn a_database_of_the_first_release_plays_on_once_it_is_copied_to_postgres() {
    play_on(&on_postgres(FIRST).await).await;
}

#[tokio::test]
async fn a_database_of_the_second_schema_opens_and_plays_on() {
    play_on(&on_sqlite(include_bytes!("../databases/schema-2.sqlite")).await).await;
}

#[tokio::test]
async fn a_database_of_the_third_schema_opens_and_plays_on() {
    play_on(&on_sqlite(include_bytes!("../databases/schema-3.sqlite")).await).await;
}

#[tokio::test]
async fn a_database_of_the_fourth_schema_opens_and_plays_on() {
    play_on(&on_sqlite(include_bytes!("../databases/schema-4.sqlite")).await).await;
}

#[tokio::test]
async fn a_database_of_the_fifth_schema_opens_and_plays_on() {
    let discord = on_sqlite(include_bytes!("../databases/schema-5.sqlite")).await;
    play_on(&discord).await;
    follow_the_class(&discord).await;
}

#[tokio::test]
async fn a_database_of_the_sixth_schema_opens_and_plays_on() {
    play_it_all(on_sqlite(SIXTH).await).await;
}

#[tokio::test]
#[ignore = "needs PostgreSQL"]
async fn a_database_of_the_sixth_schema_plays_on_once_it_is_copied_to_postgres() {
    play_it_all(on_postgres(SIXTH).await).await;
}

/// With `SAVE_DATABASE=PATH`, it keeps the database for `tests/databases/`.
#[tokio::test]
async fn a_database_of_this_version_opens_and_plays_on() {
    let discord = Discord::with_bot().await;
    live_a_day(&discord).await;
    let copy = std::env::var_os("SAVE_DATABASE")
        .map_or_else(|| discord.folder.path().join("copy.db"), Into::into);
    assert!(
        program()
            .arg("backup")
            .arg(&copy)
            .env("DATABASE_URL", &discord.database)
            .output()
            .unwrap()
            .status
            .success()
    );
    play_it_all(on_sqlite(&std::fs::read(copy).unwrap()).await).await;
}
