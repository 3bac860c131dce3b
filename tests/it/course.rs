//! The built-in course, and the other grids that are offered for its lessons.

use serde_json::json;

use crate::harness::{Discord, GENERAL, MODERATOR, ONE, STUDY, TWO, run};

#[tokio::test]
async fn a_lesson_is_played_by_its_sentences_and_nouns_take_their_articles() {
    let discord = Discord::with_bot().await;
    let options = json!({ "language": "de", "lesson": "in town", "clues": "sentences" });
    discord
        .slash(MODERATOR, GENERAL, "crossword", options.clone())
        .await;
    let board = discord.board_saying(GENERAL, "Lesson 15 · In town").await;
    board.must_say(r"\\_\\_").must_say(". · ");
    discord.score(ONE, GENERAL, "der Bibliothek", "🤏").await;
    discord.score(ONE, GENERAL, "die Bibliothek", "✅").await;
    discord.board_saying(GENERAL, "1 of ").await;
    let again = discord.slash(TWO, STUDY, "wordsearch", options).await;
    again.must_say("still open");
    discord.slash(MODERATOR, GENERAL, "end", json!({})).await;
    let board = discord.board_saying(GENERAL, "Ended with").await;
    assert!(!board.says(r"\\_\\_"));
    discord.click(ONE, &board, "Next lesson").await;
    discord.board_saying(GENERAL, "Lesson 16").await;
    discord.report().await;
}

#[tokio::test]
async fn a_scattered_lesson_is_remade_in_pinyin_where_a_wrong_tone_is_close() {
    let discord = Discord::with_bot().await;
    let options = json!({ "language": "zh", "lesson": "1" });
    let reply = discord
        .slash(MODERATOR, GENERAL, "crossword", options)
        .await;
    reply.must_say("stand apart");
    let remade = discord.click(MODERATOR, &reply, "letter grid").await;
    assert!(!remade.says("stand apart"));
    discord.board_saying(GENERAL, "pinyin").await;
    assert_eq!(discord.boards(GENERAL).await.len(), 1);
    discord.score(ONE, GENERAL, "zǎijiàn", "🤏").await;
    discord.score(ONE, GENERAL, "zaijian", "✅").await;
    discord.score(ONE, GENERAL, "ni3hao3", "✅").await;
    discord.score(TWO, GENERAL, "谢谢", "✅").await;
    discord.report().await;
}

#[tokio::test]
async fn a_scattered_deck_is_remade_in_letters_and_a_list_as_a_word_search() {
    let discord = Discord::with_bot().await;
    let words = "苹果:apple; 老师:teacher; 学校:school; 电脑:computer";
    let deck = json!({ "name": "book", "language": "zh", "words": words });
    discord.slash(MODERATOR, GENERAL, "deck add", deck).await;
    let options = json!({ "deck": "book", "bridges": 0 });
    let reply = discord
        .slash(MODERATOR, GENERAL, "crossword", options)
        .await;
    discord.click(MODERATOR, &reply, "letter grid").await;
    discord.board_saying(GENERAL, "apple (4,3)").await;
    let options =
        json!({ "language": "hi", "words": "कमल:lotus; पानी:water; घोड़ा:horse", "bridges": 0 });
    let reply = discord.slash(MODERATOR, STUDY, "crossword", options).await;
    assert!(reply.button("letter grid").is_none());
    discord.click(MODERATOR, &reply, "word search").await;
    discord.board_saying(STUDY, "Words to find").await;
    discord.report().await;
}

#[tokio::test]
async fn repeating_a_cue_does_not_score() {
    let discord = Discord::with_bot().await;
    let settings = json!({ "clues": "readings" });
    let reply = discord
        .slash(MODERATOR, GENERAL, "settings", settings)
        .await;
    reply.must_say("Readings");
    let cases = [
        ("ko", GENERAL, "kamsahamnida", "own script", "감사합니다"),
        ("ja", STUDY, "名前", "just the clue", "namae"),
    ];
    for (language, channel, repeat, refusal, answer) in cases {
        let options = json!({ "language": language, "lesson": "1" });
        discord
            .slash(MODERATOR, channel, "crossword", options)
            .await;
        let board = discord.board_saying(channel, "0 of ").await;
        discord.answer(ONE, &board, repeat).await.must_say(refusal);
        discord.answer(ONE, &board, answer).await.must_say("✅");
    }
    discord.report().await;
}

#[test]
fn a_puzzle_of_sentences_survives_its_own_file() {
    let folder = tempfile::tempdir().unwrap();
    let made = run(
        &folder,
        "crossword --language ru --lesson 5 --clues sentences -o a.ipuz -o a.txt",
    );
    assert!(made.status.success());
    let read = run(&folder, "crossword a.ipuz");
    let text = std::fs::read_to_string(folder.path().join("a.txt")).unwrap();
    assert!(text.contains("___"));
    assert_eq!(String::from_utf8(read.stdout).unwrap(), text);
}

#[tokio::test]
async fn a_lesson_is_printed_in_versions_with_no_game() {
    let discord = Discord::with_bot().await;
    let pages = async |versions: usize| {
        let options = json!({ "language": "es", "lesson": "6", "versions": versions });
        let reply = discord.slash(ONE, GENERAL, "print", options).await;
        let pdf = discord.file_of(reply.must_say("with the answer key")).await;
        String::from_utf8_lossy(&pdf).matches("/MediaBox").count()
    };
    assert_eq!([pages(1).await, pages(3).await], [2, 6]);
    assert!(discord.boards(GENERAL).await.is_empty());
    // Whoever printed the key has seen the words.
    let lesson = json!({ "language": "es", "lesson": "6" });
    discord
        .slash(ONE, GENERAL, "crossword", lesson)
        .await
        .must_say("nranked");
}
