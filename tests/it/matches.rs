//! Matches, from the lobby to the podium.

use serde_json::{Value, json};

use crate::harness::*;

fn of_three_words() -> Value {
    json!({ "language": "en", "words": WORDS, "seconds": 120 })
}

/// Lets the open round run out, and gives its result.
async fn close_round(discord: &Discord) -> Message {
    discord.skip(120).await;
    discord.board_saying(GENERAL, "had it").await
}

async fn next_round(discord: &Discord, number: usize) -> Message {
    discord.skip(6).await;
    discord
        .board_saying(GENERAL, &format!("Round {number} of"))
        .await
}

/// Taps the hidden cells of a word in Latin letters, and gives the verdict.
async fn spell(discord: &Discord, user: u64, round: &Message, word: &str) -> Message {
    let mut panel = discord.click(user, round, "Spell").await;
    let text = panel.0["content"].as_str().unwrap().to_owned();
    let pattern = text
        .lines()
        .find_map(|line| line.strip_prefix("## "))
        .unwrap();
    for (shown, letter) in pattern.split(' ').zip(word.to_uppercase().chars()) {
        if shown == "▢" {
            panel = discord.click(user, &panel, &letter.to_string()).await;
        }
    }
    panel
}

async fn play_in_teams(discord: Discord) {
    let mut options = of_three_words();
    options["teams"] = 2.into();
    discord.slash(MODERATOR, GENERAL, "match", options).await;
    let lobby = discord.board_saying(GENERAL, "Rounds: 3").await;
    discord.click(ONE, &lobby, "Join").await.must_say("Team 1");
    discord.click(ONE, &lobby, "Join").await.must_say("Team 1");
    discord
        .click(ONE, &lobby, "Start")
        .await
        .must_say("Only the member who set up");
    discord.click(MODERATOR, &lobby, "Start").await;

    // The second player joins by answering, and has no keyboard.
    let first = discord.board_saying(GENERAL, "Round 1 of 3").await;
    let word = discord.asked_word(GENERAL).await;
    discord.click(TWO, &first, "Spell").await;
    discord
        .answer(ONE, &first, "moon")
        .await
        .must_say("Tries left: 2");
    let typed = discord.answer(ONE, &first, &word).await;
    assert!(typed.must_say("Right: 10 points").is_private());
    for message in discord.messages(ONE).await {
        let is_preview = message.says("I read it as");
        assert!(
            is_preview
                || !message
                    .0
                    .to_string()
                    .to_lowercase()
                    .contains(&format!("{word} "))
        );
    }
    spell(&discord, TWO, &first, &word)
        .await
        .must_say("Right: 7 points")
        .must_say("Team 2");
    discord
        .board_saying(GENERAL, "2 of 2 had it")
        .await
        .must_say(&word);

    // A restart in mid-round keeps the answer and the clock.
    let second = next_round(&discord, 2).await;
    let missed = discord.asked_word(GENERAL).await;
    discord
        .slash(ONE, GENERAL, "guess", json!({ "answer": missed }))
        .await
        .must_say("Right");
    discord.restart_bot().await;
    discord
        .click(ONE, &second, "Answer")
        .await
        .must_say("have this one already");
    close_round(&discord).await.must_say("1 of 2 had it");

    let third = next_round(&discord, 3).await;
    let stale = first.button("Answer").unwrap();
    discord
        .press(TWO, &third, stale)
        .await
        .must_say("round is over");
    let word = discord.asked_word(GENERAL).await;
    discord.click(TWO, &third, "Answer").await;
    for user in [ONE, TWO] {
        discord.answer(user, &third, &word).await.must_say("Right");
    }
    let podium = discord.board_saying(GENERAL, "Most missed").await;
    podium
        .must_say("Team 1 · **36.0** 🏆")
        .must_say("🥈 🟧 Player 2 · **20**");
    discord
        .click(TWO, &podium, "My result")
        .await
        .must_say(&missed);
    until("one message", async || {
        (discord.boards(GENERAL).await.len() == 1).then_some(())
    })
    .await;
    discord
        .slash(ONE, GENERAL, "leaderboard", json!({}))
        .await
        .must_say("36");

    let practice = discord
        .slash(TWO, GENERAL, "practice", json!({ "solo": true }))
        .await;
    practice.must_say("due for review in this puzzle: 1 of");
    assert!(discord.answers().await.contains(&missed));
    discord.click(TWO, &practice, "Give up").await;
    discord
        .click(ONE, &podium, "Practise the misses")
        .await
        .must_say("Your puzzle");
    discord.report().await;
}

#[tokio::test]
async fn teams_play_a_match_through_a_restart() {
    play_in_teams(Discord::with_bot().await).await;
}

#[tokio::test]
#[ignore = "needs PostgreSQL"]
async fn teams_play_a_match_on_postgres() {
    play_in_teams(Discord::with_bot_on_postgres().await).await;
}

#[tokio::test]
async fn a_member_has_one_choice_and_ending_shows_only_what_was_asked() {
    let discord = Discord::with_bot().await;
    let options = json!({ "language": "ko", "lesson": "6", "answers": "choose", "seconds": 120 });
    let round = discord.start_match(GENERAL, options).await;
    let choices = discord.asked(GENERAL).await["choices"].take();
    let right = choices["right"].as_u64().unwrap() as usize;
    let label = |place: usize| choices["labels"][place % 4].as_str().unwrap();
    discord
        .slash(TWO, GENERAL, "guess", json!({ "answer": label(right) }))
        .await
        .must_say("four choices");
    let wrong = discord.click(ONE, &round, label(right + 1)).await;
    assert!(!wrong.must_say("not it").says(label(right)));
    discord
        .click(ONE, &round, label(right))
        .await
        .must_say("no tries left");
    for command in ["hint", "print"] {
        discord
            .slash(ONE, GENERAL, command, json!({}))
            .await
            .must_say("no hints");
    }
    discord
        .slash(ONE, GENERAL, "end", json!({}))
        .await
        .must_say("Only the member");
    discord.slash(MODERATOR, GENERAL, "end", json!({})).await;
    let podium = discord.board_saying(GENERAL, "Most missed").await;
    let words = discord.answers().await;
    assert_eq!(
        words
            .iter()
            .filter(|word| podium.says(&format!("**{word} (")))
            .count(),
        1
    );
    discord.click(ONE, &podium, "Play again").await;
    discord.board_saying(GENERAL, "four choices").await;
    discord.report().await;
}

#[tokio::test]
async fn an_answer_in_the_channel_does_not_score_and_is_explained_once() {
    let discord = Discord::with_bot().await;
    let round = discord.start_match(GENERAL, of_three_words()).await;
    discord.report().await;
    let word = discord.asked_word(GENERAL).await;
    let tips = async || {
        let messages = discord.messages(ONE).await;
        messages.iter().filter(|message| message.says("🤫")).count()
    };
    for (user, text) in [
        (MODERATOR, "no idea at all"),
        (ONE, &word),
        (ONE, &word),
        (TWO, &word),
    ] {
        discord.say(user, GENERAL, text).await;
    }
    until("two tips", async || (tips().await == 2).then_some(())).await;
    assert_eq!(discord.number("SELECT SUM(points) FROM moves").await, 0);
    discord.answer(ONE, &round, &word).await.must_say("Right");
    assert_eq!(tips().await, 2);
    assert_eq!(discord.report().await["reactions"], json!([]));
}

#[tokio::test]
async fn a_member_cannot_print_or_practise_the_lesson_of_a_match() {
    let discord = Discord::with_bot().await;
    let lesson = json!({ "language": "es", "lesson": "6" });
    discord
        .slash(MODERATOR, GENERAL, "match", lesson.clone())
        .await;
    discord.board_saying(GENERAL, "Players").await;
    let printed = discord.slash(ONE, STUDY, "print", lesson.clone()).await;
    assert!(!printed.says("worksheet"), "{}", printed.text());
    let alone = json!({ "language": "es", "lesson": "6", "solo": true });
    assert_eq!(
        discord.slash(ONE, STUDY, "practice", alone).await.text(),
        printed.text()
    );
    discord
        .slash(MODERATOR, STUDY, "print", lesson)
        .await
        .must_say("answer key");
}

#[tokio::test]
async fn a_match_goes_on_after_a_player_is_forgotten() {
    let discord = Discord::with_bot().await;
    let round = discord.start_match(GENERAL, of_three_words()).await;
    discord.click(TWO, &round, "Answer").await;
    discord.answer(ONE, &round, "moon").await;
    let question = discord.slash(ONE, GENERAL, "forget-me", json!({})).await;
    discord.click(ONE, &question, "Delete").await;
    close_round(&discord).await;
    let question = discord.slash(TWO, GENERAL, "forget-me", json!({})).await;
    discord
        .click(TWO, &question, "Delete")
        .await
        .must_say("deleted");
    next_round(&discord, 2).await;
}

#[tokio::test]
async fn a_lobby_that_nobody_starts_frees_its_channel() {
    let discord = Discord::with_bot().await;
    discord
        .slash(MODERATOR, GENERAL, "match", of_three_words())
        .await;
    discord.skip(15 * 60).await;
    let closed = discord
        .board_saying(GENERAL, "closed before it began")
        .await;
    assert!(!closed.says("arrow"));
    discord.start_game(GENERAL).await;
}

#[tokio::test]
async fn a_hundred_players_fit_one_message_and_one_can_be_forgotten() {
    let discord = Discord::with_bot().await;
    let options = json!({ "language": "es", "answers": "choose", "teams": 6, "seconds": 120 });
    discord.slash(MODERATOR, GENERAL, "match", options).await;
    let lobby = discord.board_saying(GENERAL, "Players: 0").await;
    let all_press = async |message: &Message, label: &str| {
        let presses = (ONE..ONE + 100).map(|user| message.press_by(user, label));
        discord.post("/control", &presses.collect()).await;
    };
    all_press(&lobby, "Join").await;
    discord.board_saying(GENERAL, "Players: 100").await;
    discord.click(MODERATOR, &lobby, "Start").await;
    let round = discord.board_saying(GENERAL, "Round 1 of").await;
    all_press(&round, &discord.right_choice(GENERAL).await).await;
    discord
        .board_saying(GENERAL, "100 of 100 had it")
        .await
        .must_say("95 more");
    let question = discord.slash(ONE, GENERAL, "forget-me", json!({})).await;
    discord.click(ONE, &question, "Delete").await;
    discord.slash(MODERATOR, GENERAL, "end", json!({})).await;
    let podium = discord.board_saying(GENERAL, "89 more").await;
    assert!(!podium.says("Player 1"));
    discord.report().await;
}
