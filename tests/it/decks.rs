//! Saved lists.

use serde_json::json;

use crate::harness::*;

#[tokio::test]
async fn a_deck_is_added_to_exported_and_removed_only_by_its_owner_or_a_moderator() {
    let discord = Discord::with_bot().await;
    let file = discord
        .upload(include_bytes!("../cases/wordlists/modern.apkg").as_slice())
        .await;
    discord
        .slash(
            ONE,
            GENERAL,
            "deck add",
            json!({ "name": "Week 1", "file": file }),
        )
        .await
        .must_say("New words: 4")
        .must_say("पुस्तक");
    let more = json!({ "name": "week 1", "words": "바다:=SUM(A1); 사과/능금:apple, \"red\"" });
    discord
        .slash(TWO, GENERAL, "deck add", more.clone())
        .await
        .must_say("Only the owner");
    discord
        .slash(ONE, GENERAL, "deck add", more)
        .await
        .must_say("In all: 5");
    discord
        .slash(TWO, GENERAL, "deck list", json!({}))
        .await
        .must_say("**Week 1** · Korean");

    let csv = discord
        .file_of(
            &discord
                .slash(TWO, GENERAL, "deck export", json!({ "name": "Week 1" }))
                .await,
        )
        .await;
    assert!(String::from_utf8_lossy(&csv).contains("\"바다\",\"'=SUM(A1)\""));
    discord
        .slash(
            TWO,
            GENERAL,
            "deck add",
            json!({ "name": "copy", "file": discord.upload(csv).await }),
        )
        .await;
    assert_eq!(
        discord
            .number("SELECT COUNT(*) * 10 + COUNT(DISTINCT words) FROM decks")
            .await,
        21,
        "an export reads back as the same deck"
    );

    let faulty =
        json!({ "name": "copy", "words": "바다:sea; 산:mountain; cat:pet", "replace": true });
    discord
        .slash(TWO, GENERAL, "deck add", faulty)
        .await
        .must_say("unchanged")
        .must_say("“cat”");
    let mended = json!({ "name": "copy", "words": "바다:sea; 산:mountain", "replace": true });
    discord
        .slash(TWO, GENERAL, "deck add", mended)
        .await
        .must_say("In all: 2")
        .must_say("replaces: 5");
    discord
        .slash(TWO, GENERAL, "deck remove", json!({ "name": "Week 1" }))
        .await
        .must_say("Only the owner");
    discord
        .click(
            MODERATOR,
            &discord
                .slash(
                    MODERATOR,
                    GENERAL,
                    "deck remove",
                    json!({ "name": "Week 1" }),
                )
                .await,
            "Remove",
        )
        .await
        .must_say("Removed");
    discord.report().await;
}

#[tokio::test]
async fn looking_at_the_deck_forfeits_the_leaderboard_for_that_game() {
    let discord = Discord::with_bot().await;
    let form = discord
        .slash(MODERATOR, GENERAL, "deck add", json!({ "name": "sky" }))
        .await;
    discord
        .submit(MODERATOR, GENERAL, &form, json!({ "words": WORDS }))
        .await;
    assert!(
        !discord
            .slash(ONE, GENERAL, "crossword", json!({ "deck": "sky" }))
            .await
            .must_say("3 words")
            .says("arrow")
    );
    discord
        .slash(TWO, GENERAL, "deck show", json!({ "name": "sky" }))
        .await
        .must_say("arrow")
        .must_say("stay off the leaderboard");
    discord
        .slash(TWO, GENERAL, "guess", json!({ "answer": "arrow" }))
        .await
        .must_say("off the leaderboard");
    discord.score(ONE, GENERAL, "star", "✅").await;
    assert!(
        !discord
            .slash(ONE, GENERAL, "leaderboard", json!({}))
            .await
            .must_say("Player 1")
            .says("Player 2")
    );

    discord
        .slash(
            ONE,
            STUDY,
            "deck add",
            json!({ "name": "pets", "words": "cat:It purrs; cow:It moos" }),
        )
        .await;
    discord
        .slash(
            MODERATOR,
            STUDY,
            "deck add",
            json!({ "name": "pets", "words": "owl:It hoots" }),
        )
        .await;
    discord
        .slash(TWO, STUDY, "crossword", json!({ "deck": "pets" }))
        .await;
    discord
        .slash(MODERATOR, STUDY, "guess", json!({ "answer": "owl" }))
        .await
        .must_say("off the leaderboard");
}

#[tokio::test]
async fn the_limits_on_decks_are_named() {
    let discord = Discord::with_bot().await;
    let full: String = (0..20_000)
        .map(|number| format!("w{number}:clue {number}\n"))
        .collect();
    discord
        .slash(
            ONE,
            GENERAL,
            "deck add",
            json!({ "name": "full", "file": discord.upload(full).await }),
        )
        .await
        .must_say("20000");
    discord
        .slash(
            ONE,
            GENERAL,
            "deck add",
            json!({ "name": "full", "words": WORDS }),
        )
        .await
        .must_say("at most 20000");
    discord
        .slash(ONE, GENERAL, "crossword", json!({ "deck": "full" }))
        .await
        .must_say("15 words");
    let fill = "WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < 199) INSERT INTO decks SELECT i, 200, i, i, 2, 'en', 0, '[]' FROM n";
    sqlx::query(fill)
        .execute(&discord.pool().await)
        .await
        .unwrap();
    discord
        .slash(
            ONE,
            GENERAL,
            "deck add",
            json!({ "name": "more", "words": WORDS }),
        )
        .await
        .must_say("200 decks");
    discord
        .slash(ONE, GENERAL, "deck list", json!({}))
        .await
        .must_say("more.");
    discord.report().await;
}

#[tokio::test]
async fn a_list_is_read_another_way_in_place_of_the_first() {
    let discord = Discord::with_bot().await;
    let file = discord
        .upload("star: comet\narrow: target\ntower: castle")
        .await;
    let reread = async |reply: Message| {
        let ways = discord
            .click(
                ONE,
                reply.must_say("I read it as: star = comet"),
                "another way",
            )
            .await;
        discord.click(ONE, &ways, "(2)").await
    };
    let add =
        async |options: serde_json::Value| discord.slash(ONE, GENERAL, "deck add", options).await;
    add(json!({ "name": "sky", "language": "en", "words": "star: It twinkles; moon: It wanes" }))
        .await;
    reread(add(json!({ "name": "sky", "file": file })).await)
        .await
        .must_say("New words: 3. In all: 5");
    let shown = discord
        .slash(ONE, GENERAL, "deck show", json!({ "name": "sky" }))
        .await;
    shown
        .must_say("**star** It twinkles")
        .must_say("**castle** tower");

    let started = discord
        .slash(
            ONE,
            GENERAL,
            "crossword",
            json!({ "language": "en", "file": file }),
        )
        .await;
    reread(started).await.must_say("comet = star");
    assert!(discord.answers().await.contains(&"castle".to_owned()));
    assert_eq!(discord.number("SELECT COUNT(*) FROM games").await, 1);
}
