//! Whole games, played through serenity against the sandbox.

use serde_json::json;

use crate::harness::*;

#[tokio::test]
async fn a_burmese_crossword_is_played_to_its_end() {
    let discord = Discord::with_bot().await;
    let words = "မြန်မာ:a country; ရန်ကုန်:its largest city; ဖုန်း:you call with it; ပန်းသီး:a **red** fruit; cat:stray";
    let reply = discord
        .slash(
            MODERATOR,
            GENERAL,
            "crossword",
            json!({ "language": "Burmese", "words": words }),
        )
        .await;
    assert!(
        reply
            .must_say("4 words")
            .must_say("“cat” is left out")
            .is_private()
    );
    let board = discord.board_saying(GENERAL, "0 of 4").await;
    assert!(
        discord
            .answers()
            .await
            .iter()
            .all(|answer| !board.0.to_string().contains(answer))
    );
    assert!(board.must_say(r"a \\*\\*red").0["attachments"][0]["description"].is_string());

    discord.report().await;
    discord.say(ONE, GENERAL, "good morning").await;
    discord.score(ONE, GENERAL, "ျမန္မာ", "✅").await;
    discord
        .board_saying(GENERAL, "**မြန်မာ (myan-ma)** · a country 🟦 Player 1")
        .await;
    assert_eq!(
        discord.report().await["calls"].as_array().unwrap().len(),
        2,
        "one tick and one edit, and nothing for chatter"
    );
    discord
        .slash(TWO, GENERAL, "guess", json!({ "answer": "ရန်ကုန်" }))
        .await
        .must_say("3 points");
    discord
        .slash(TWO, GENERAL, "end", json!({}))
        .await
        .must_say("Only the member who started");
    discord
        .answer(MODERATOR, &board, "ဖုန်း")
        .await
        .must_say("off the leaderboard");
    discord.score(TWO, GENERAL, "၁ a ||ပန်းသီး||", "✅").await;
    assert!(
        discord
            .board_saying(GENERAL, "All 4 solved")
            .await
            .button("Play again")
            .is_some()
    );
    assert!(
        !discord
            .slash(ONE, GENERAL, "leaderboard", json!({}))
            .await
            .must_say("🥇 Player 2 · 6 points")
            .must_say("🥈 Player 1 · 3 points")
            .says("Moderator")
    );
    discord
        .slash(
            ONE,
            GENERAL,
            "leaderboard",
            json!({ "language": "ko", "period": "week" }),
        )
        .await
        .must_say("No points yet");
    discord.report().await;
}

#[tokio::test]
async fn a_pasted_list_is_hinted_ended_printed_and_practised() {
    let discord = Discord::with_bot().await;
    let form = discord.slash(ONE, GENERAL, "crossword", json!({})).await;
    discord
        .submit(
            ONE,
            GENERAL,
            &form,
            json!({ "words": "1. pájaro - bird\n2. perro - dog\n3. oso polar - polar bear", "language": "español" }),
        )
        .await;
    let board = discord.board_saying(GENERAL, "polar bear (3,5)").await;
    for _ in 0..3 {
        discord.click(TWO, &board, "Hint").await.must_say("💡");
    }
    discord
        .slash(TWO, GENERAL, "hint", json!({}))
        .await
        .must_say("used your 3 hints");
    discord.score(TWO, GENERAL, "PAJARO", "✅").await;
    discord
        .slash(TWO, GENERAL, "print", json!({}))
        .await
        .must_say("once the puzzle is over");
    assert!(
        discord
            .file_of(
                discord
                    .slash(ONE, GENERAL, "print", json!({}))
                    .await
                    .must_say("with the answer key")
            )
            .await
            .starts_with(b"%PDF")
    );
    discord.slash(TWO, GENERAL, "board", json!({})).await;
    assert!(matches!(&discord.boards(GENERAL).await[..], [only] if only.id() != board.id()));
    discord.slash(ONE, GENERAL, "end", json!({})).await;
    let ended = discord.board_saying(GENERAL, "Ended with 1 of 3").await;
    discord
        .click(
            TWO,
            ended.must_say("**el pájaro**").must_say("**oso polar**"),
            "Practise",
        )
        .await;
    discord
        .slash(TWO, GENERAL, "guess", json!({ "answer": "perro" }))
        .await
        .must_say("off the leaderboard");
    discord.report().await;
}

#[tokio::test]
async fn a_word_search_is_recalled_and_then_found() {
    let discord = Discord::with_bot().await;
    discord
        .slash(
            MODERATOR,
            GENERAL,
            "wordsearch",
            json!({ "words": WORDS, "size": 6 }),
        )
        .await
        .must_say("English");
    assert!(
        !discord
            .board_saying(GENERAL, "It twinkles")
            .await
            .says("tower")
    );
    discord.score(ONE, GENERAL, "tower", "🔎").await;
    let squares =
        ('a'..='f').flat_map(|column| (1..=6).map(move |row| format!("tower {column}{row}")));
    for guess in squares {
        discord.say(TWO, GENERAL, &guess).await;
    }
    discord
        .board_saying(GENERAL, "🟧 Player 2 · **5**")
        .await
        .must_say("🟦 Player 1 · **1**");
}

#[tokio::test]
async fn bad_input_is_refused_with_its_cause() {
    let discord = Discord::with_bot().await;
    let cases = [
        (json!({ "words": ";;" }), "no words"),
        (json!({ "words": "cat:pet" }), "at least two words"),
        (
            json!({ "words": format!("{}:long; cat:pet", "a".repeat(31)) }),
            "30 cells",
        ),
        (json!({ "language": "klingon" }), "klingon"),
        (json!({ "words": "cat:pet; кот:pet" }), "script"),
        (json!({ "language": "yo" }), "no built-in words"),
        (json!({ "language": "en", "topic": "dragons" }), "Animals, "),
        (json!({ "words": WORDS, "deck": "x" }), "one source"),
        (
            json!({ "file": discord.upload(r#"{"words": "/etc/passwd"}"#).await }),
            "points to another file",
        ),
        (
            json!({ "file": discord.upload(vec![b'a'; (25 << 20) + 1]).await }),
            "25 MB",
        ),
    ];
    for (user, (options, cause)) in (10..).zip(cases) {
        assert!(
            discord
                .slash(user, GENERAL, "crossword", options)
                .await
                .must_say(cause)
                .is_private()
        );
    }
    discord
        .control(json!({ "do": "deny", "channel": GENERAL, "permissions": "32768" }))
        .await;
    discord
        .slash(ONE, GENERAL, "crossword", json!({ "language": "en" }))
        .await
        .must_say("Attach Files");
    assert_eq!(discord.number("SELECT COUNT(*) FROM games").await, 0);
    for _ in 0..10 {
        discord
            .slash(TWO, STUDY, "crossword", json!({ "words": "cat" }))
            .await
            .must_say("two words");
    }
    discord
        .slash(TWO, STUDY, "crossword", json!({ "words": WORDS }))
        .await
        .must_say("10 puzzles a minute");
}

#[tokio::test]
async fn questions_are_asked_with_buttons_that_outlive_a_restart() {
    let discord = Discord::with_bot().await;
    discord.start_game(GENERAL).await;
    let file = discord
        .upload("fruit,apple\nanimal,tiger\nflower,rose")
        .await;
    let offer = discord
        .slash(
            ONE,
            GENERAL,
            "crossword",
            json!({ "language": "en", "file": file }),
        )
        .await;
    discord.restart_bot().await;
    let question = discord
        .click(ONE, offer.must_say("already has a game"), "thread")
        .await;
    discord
        .click(ONE, question.must_say("Which way"), ") apple")
        .await
        .must_say("3 words");
    assert!(discord.answers().await.contains(&"tiger".to_owned()));
    assert_eq!(
        discord
            .number("SELECT COUNT(DISTINCT channel_id) FROM games WHERE ended_at IS NULL")
            .await,
        2
    );
}

#[tokio::test]
async fn a_refused_list_comes_back_in_a_form_to_be_mended() {
    let discord = Discord::with_bot().await;
    let flattened = WORDS.replace(';', "");
    for (command, mut options, done) in [
        ("wordsearch", json!({ "show": "words" }), "3 words"),
        ("deck add", json!({ "name": "sky" }), "Saved “sky”"),
    ] {
        (options["words"], options["language"]) = (json!(flattened), json!("en"));
        let refusal = discord.slash(ONE, GENERAL, command, options).await;
        let form = discord
            .click(ONE, refusal.must_say("all on one line"), "Edit the list")
            .await;
        let values = [0, 1].map(|row| &form.0["components"][row]["components"][0]["value"]);
        assert_eq!(values, [&flattened, "en"]);
        let refusal = discord
            .submit(
                ONE,
                GENERAL,
                &form,
                json!({ "words": WORDS, "language": "klingon" }),
            )
            .await;
        let form = discord
            .click(ONE, refusal.must_say("klingon"), "Edit the list")
            .await;
        discord
            .submit(
                ONE,
                GENERAL,
                &form,
                json!({ "words": WORDS, "language": "" }),
            )
            .await
            .must_say(done);
    }
    discord.board_saying(GENERAL, "tower").await;
    discord.report().await;
}

#[tokio::test]
async fn a_question_can_be_answered_again_after_a_refusal() {
    let discord = Discord::with_bot().await;
    discord.start_game(GENERAL).await;
    let offer = discord
        .slash(TWO, GENERAL, "crossword", json!({ "words": "ab; cd" }))
        .await;
    let form = discord
        .click(
            TWO,
            discord
                .click(TWO, &offer, "thread")
                .await
                .must_say("two words"),
            "Edit",
        )
        .await;
    assert_eq!(form.0["components"][0]["components"][0]["value"], "ab; cd");
    let offer = discord
        .slash(
            ONE,
            GENERAL,
            "crossword",
            json!({ "file": discord.upload(WORDS).await }),
        )
        .await;
    for (denied, answer) in [(1_u64 << 35, "Create Public Threads"), (0, "3 words")] {
        discord
            .control(json!({ "do": "deny", "channel": GENERAL, "permissions": denied.to_string() }))
            .await;
        discord.click(ONE, &offer, "thread").await.must_say(answer);
    }
}

#[tokio::test]
async fn commands_mean_the_members_solo_game_where_there_is_no_shared_one() {
    let discord = Discord::with_bot().await;
    discord
        .slash(
            MODERATOR,
            GENERAL,
            "deck add",
            json!({ "name": "sky", "words": WORDS }),
        )
        .await;
    discord
        .slash(
            ONE,
            GENERAL,
            "practice",
            json!({ "solo": true, "deck": "sky" }),
        )
        .await;
    discord
        .slash(ONE, GENERAL, "guess", json!({ "answer": "star" }))
        .await
        .must_say("1 of 3");
    discord
        .slash(ONE, GENERAL, "hint", json!({}))
        .await
        .must_say("💡")
        .must_say("▢");
    assert!(
        discord
            .slash(ONE, GENERAL, "board", json!({}))
            .await
            .must_say("1 of 3")
            .is_private()
    );
    discord
        .slash(TWO, GENERAL, "board", json!({}))
        .await
        .must_say("no open game");
    discord
        .slash(ONE, GENERAL, "end", json!({}))
        .await
        .must_say("Give up");
    let won = discord
        .slash(
            ONE,
            GENERAL,
            "guess",
            json!({ "answer": "arrow, tower; star" }),
        )
        .await;
    assert!(
        !won.must_say("✅ arrow").must_say("✅ tower").says("❌"),
        "what follows the last answer is no miss"
    );
}

#[tokio::test]
async fn a_game_works_without_the_message_content_intent() {
    let discord = Discord::without_bot();
    discord.control(json!({ "do": "withhold-content" })).await;
    let _bot = discord.start_bot().await;
    let board = discord.start_game(GENERAL).await;
    discord
        .answer(ONE, board.must_say("Press Answer"), "star\nmoon\narrow")
        .await
        .must_say("✅ star")
        .must_say("❌ moon")
        .must_say("✅ arrow");
}

#[tokio::test]
async fn an_american_grid_is_paged_and_a_finished_puzzle_is_hosted_as_it_is() {
    let discord = Discord::with_bot().await;
    assert!(
        run(
            &discord.folder,
            "crossword --language en --style american --seed 1 -o club.puz"
        )
        .status
        .success()
    );
    let file = discord
        .upload(std::fs::read(discord.folder.path().join("club.puz")).unwrap())
        .await;
    discord
        .slash(ONE, GENERAL, "crossword", json!({ "file": file }))
        .await;
    let board = discord.board_saying(GENERAL, "Across").await;
    let mut pages = vec![board];
    loop {
        let next = discord
            .click(TWO, pages.last().unwrap(), "More clues")
            .await;
        assert!(next.is_private());
        if next.says("Page 1 of") {
            break;
        }
        next.must_say(&format!("Page {} of", pages.len() + 1));
        pages.push(next);
    }
    pages.last().unwrap().must_say("Down");
    let clues = |message: &Message| message.text().matches(")\\n").count();
    assert_eq!(
        pages.iter().map(clues).sum::<usize>(),
        discord.answers().await.len()
    );
    discord.slash(ONE, GENERAL, "end", json!({})).await;
    discord.board_saying(GENERAL, "Ended").await;
    discord.report().await;
}

#[tokio::test]
async fn settings_change_the_rules_and_the_language() {
    let discord = Discord::with_bot().await;
    discord
        .slash(ONE, GENERAL, "settings", json!({ "cooldown": 60 }))
        .await
        .must_say("Manage Server");
    discord
        .slash(4, GENERAL, "board", json!({}))
        .await
        .must_say("게임");
    let options = json!({ "language": "ko", "clues": "es", "strictness": "script", "cooldown": 600, "starters": "moderators", "block": "사자, 곰" });
    discord
        .slash(MODERATOR, GENERAL, "settings", options)
        .await
        .must_say("||사자||")
        .must_say("Spanish");
    discord.restart_bot().await;
    discord
        .slash(ONE, GENERAL, "crossword", json!({ "words": WORDS }))
        .await
        .must_say("only some members");
    discord
        .slash(
            MODERATOR,
            GENERAL,
            "crossword",
            json!({ "words": "사과, 고양이, 학교", "bridges": 0 }),
        )
        .await
        .must_say("Korean");
    discord.board_saying(GENERAL, "manzana").await;
    for (guess, verdict) in [
        ("sagwa", "not one of"),
        ("사과", "2 points"),
        ("학교", "cool-down"),
    ] {
        discord
            .slash(ONE, GENERAL, "guess", json!({ "answer": guess }))
            .await
            .must_say(verdict);
    }
    discord
        .slash(MODERATOR, GENERAL, "settings", json!({ "interface": "my" }))
        .await;
    discord
        .slash(ONE, GENERAL, "help", json!({}))
        .await
        .must_say("အဖြေ");
    let asked = json!({ "user": ONE, "channel": GENERAL, "name": "crossword", "options": { "language": "한국" }, "focused": "language" });
    assert_eq!(
        discord.post("/page/command", &asked).await["choices"][0]["value"],
        "ko"
    );
    discord.report().await;
}

#[tokio::test]
async fn a_member_can_hide_and_be_forgotten() {
    let discord = Discord::with_bot().await;
    discord.start_game(GENERAL).await;
    discord.score(ONE, GENERAL, "star", "✅").await;
    let stats = discord.slash(ONE, GENERAL, "stats", json!({})).await;
    assert_eq!(
        stats.0["attachments"][0]["description"],
        "Player 1. Points: 4. Words known: 0. Daily streak: 0."
    );
    discord
        .slash(MODERATOR, STUDY, "settings", json!({ "language": "ko" }))
        .await;
    discord
        .slash(ONE, STUDY, "practice", json!({ "solo": true }))
        .await
        .must_say("language to be English");
    discord
        .slash(ONE, GENERAL, "leaderboard", json!({ "hide": true }))
        .await;
    discord
        .slash(TWO, GENERAL, "leaderboard", json!({}))
        .await
        .must_say("No points");
    discord
        .slash(TWO, GENERAL, "stats", json!({ "member": "2" }))
        .await
        .must_say("private");
    discord
        .click(
            ONE,
            &discord.slash(ONE, GENERAL, "forget-me", json!({})).await,
            "Delete",
        )
        .await
        .must_say("deleted");
    assert!(
        !discord
            .board_saying(GENERAL, "someone")
            .await
            .says("Player 1")
    );
    assert_eq!(
        discord
            .number("SELECT (SELECT COUNT(*) FROM moves WHERE member_id = 2) + (SELECT COUNT(*) FROM memories)")
            .await,
        0
    );
}

#[tokio::test]
async fn no_id_reaches_another_servers_or_members_game_or_deck() {
    let discord = Discord::with_bot().await;
    discord
        .control(json!({ "do": "add-channel", "channel": 900, "server": 901 }))
        .await;
    let board = discord.start_game(GENERAL).await;
    discord
        .slash(
            MODERATOR,
            GENERAL,
            "deck add",
            json!({ "name": "ours", "words": WORDS }),
        )
        .await;
    let removal = discord
        .slash(MODERATOR, GENERAL, "deck remove", json!({ "name": "ours" }))
        .await;
    let solo = discord
        .slash(
            ONE,
            GENERAL,
            "practice",
            json!({ "solo": true, "deck": "ours" }),
        )
        .await;
    let elsewhere = discord
        .slash(MODERATOR, 900, "crossword", json!({ "deck": "ours" }))
        .await;
    discord
        .press(
            MODERATOR,
            elsewhere.must_say("no deck"),
            board.button("Hint").unwrap(),
        )
        .await
        .must_say("no longer exists");
    discord
        .press(MODERATOR, &elsewhere, removal.button("Remove").unwrap())
        .await
        .must_say("has been removed");
    discord
        .press(MODERATOR, &board, solo.button("Give up").unwrap())
        .await
        .must_say("no longer exists");
    assert_eq!(
        discord
            .number("SELECT (SELECT COUNT(*) FROM moves) + (SELECT 1 - COUNT(*) FROM decks)")
            .await,
        0
    );
}
