//! A class, from its textbook to a game of its misses.

use serde_json::{Value, json};

use crate::harness::*;

const THREE: u64 = 5;
const TEACHER: u64 = 6;
const TEACHERS: &str = "201";
const BOOK: &str = "Unit 1\nperro: dog\ngato: cat\ncasa: house\nlibro: book\n\n\
                    Unit 2\nmesa: table\nsilla: chair\npuerta: door\nventana: window\n\n\
                    Unit 3\nrojo: red\nverde: green\nnegro: black\nblanco: white\n";

async fn add_book(discord: &Discord) {
    let file = discord.upload(BOOK).await;
    let deck = json!({ "name": "Book", "language": "es", "file": file });
    let added = discord.slash(MODERATOR, STUDY, "deck add", deck).await;
    added
        .must_say("Lessons: 3")
        .must_say("“Unit 2” looks like a heading, so it names a lesson");
}

async fn set(discord: &Discord, lesson: &str, due: &str) -> Message {
    let options = json!({ "deck": "Book", "lesson": lesson, "due": due });
    let reply = discord
        .slash(MODERATOR, STUDY, "homework set", options)
        .await;
    reply.must_say("Homework with 4 words");
    discord
        .board_saying(STUDY, &format!("Homework · Book · Unit {lesson}"))
        .await
}

async fn work(discord: &Discord, pupil: u64, post: &Message, answers: &str) -> Message {
    let copy = discord.click(pupil, post, "Play").await;
    discord.answer(pupil, &copy, answers).await
}

async fn report(discord: &Discord) -> Message {
    discord
        .slash(MODERATOR, STUDY, "homework report", json!({}))
        .await
}

/// The post of a unit's homework, once it says this.
async fn post_saying(discord: &Discord, unit: u8, text: &str) -> Message {
    until(text, async || {
        let mut posts = discord.boards(STUDY).await.into_iter();
        posts.find(|post| post.says(&format!("Homework · Book · Unit {unit}")) && post.says(text))
    })
    .await
}

async fn three_weeks(discord: Discord) {
    // A Monday.
    discord.set_clock("2100-01-04T09:00Z").await;
    discord
        .slash(
            MODERATOR,
            STUDY,
            "settings",
            json!({ "timezone": "europe/madrid" }),
        )
        .await;
    add_book(&discord).await;
    let shown = discord
        .slash(MODERATOR, STUDY, "deck show", json!({ "name": "Book" }))
        .await;
    shown.must_say("Unit 1 (4), Unit 2 (4), Unit 3 (4)");

    // Week one: everybody does it, one of them over several days and through a restart.
    let post = set(&discord, "1", "friday").await;
    post.must_say("will see how far you come");
    work(&discord, ONE, &post, "perro\ngato\ncasa\nlibro")
        .await
        .must_say("solved!");
    work(&discord, THREE, &post, "perro\ngato\ncasa\nlibro").await;
    work(&discord, TWO, &post, "perro").await;
    assert!(!post_saying(&discord, 1, "Finished: 2").await.says("Player"));
    discord.set_clock("2100-01-08T22:58Z").await;
    discord.restart_bot().await;
    work(&discord, TWO, &post, "gato").await.must_say("✅");
    discord.set_clock("2100-01-08T22:59Z").await;
    discord.restart_bot().await;
    let closed = post_saying(&discord, 1, "Closed").await;
    assert!(closed.button("Play").is_none());
    report(&discord)
        .await
        .must_say("Began: 3 · Solved it all: 2")
        .must_say("⌛ **2/4** Player 2");

    // Week two: one is late, and one never comes.
    discord.set_clock("2100-01-11T09:00Z").await;
    let post = set(&discord, "2", "3d").await;
    work(&discord, ONE, &post, "mesa").await;
    let copy = work(&discord, TWO, &post, "mesa").await;
    discord.set_clock("2100-01-14T09:05Z").await;
    assert!(!discord.answer(TWO, &copy, "silla").await.says("✅"));
    let closed = post_saying(&discord, 2, "Closed").await;
    let play = post.button("Play").unwrap();
    discord
        .press(THREE, &closed, play)
        .await
        .must_say("has closed");
    discord
        .click(THREE, &closed, "Solution")
        .await
        .must_say("ventana");
    let second = report(&discord).await;
    second
        .must_say("**ventana** window · missed by 2")
        .must_say("not begun this one**\\nMember 5");
    let csv = String::from_utf8(discord.file_of(&second).await).unwrap();
    assert!(
        csv.contains(
            "\"Player 2\",\"#3\",\"unfinished\",\"1\",\"4\",\"0\",\"0\",\"2100-01-11 10:0"
        ),
        "{csv}"
    );
    assert!(csv.contains("\"Member 5\",\"#5\",\"not begun\""), "{csv}");
    discord
        .click(MODERATOR, &second, "game of the misses")
        .await;
    discord
        .board_saying(STUDY, "0 of 3")
        .await
        .must_say("window");
    discord.score(TWO, STUDY, "ventana", "✅").await;
    discord.slash(MODERATOR, STUDY, "end", json!({})).await;

    // Week three: it is closed early, and a pupil asks to be forgotten.
    discord.set_clock("2100-01-18T09:00Z").await;
    let post = set(&discord, "3", "2100-01-24").await;
    work(&discord, ONE, &post, "rojo").await;
    work(&discord, TWO, &post, "verde").await;
    let open = report(&discord).await;
    discord
        .click(MODERATOR, &open, "game of the misses")
        .await
        .must_say("still open");
    let lesson = json!({ "deck": "Book", "lesson": "3" });
    discord
        .slash(ONE, GENERAL, "crossword", lesson.clone())
        .await
        .must_say("still open");
    let question = discord.slash(TWO, STUDY, "forget-me", json!({})).await;
    discord.click(TWO, &question, "Delete").await;
    discord
        .slash(MODERATOR, STUDY, "homework close", json!({}))
        .await
        .must_say("is closed");
    post_saying(&discord, 3, "Closed").await;
    assert!(!report(&discord).await.must_say("Began: 1").says("Player 2"));
    discord
        .slash(ONE, GENERAL, "crossword", lesson)
        .await
        .must_say("4 words");

    let posts = discord.boards(STUDY).await;
    assert_eq!(posts.iter().filter(|post| post.says("Homework")).count(), 3);
    discord.report().await;
}

#[tokio::test]
async fn a_class_goes_through_three_weeks() {
    three_weeks(Discord::with_bot().await).await;
}

#[tokio::test]
#[ignore = "needs PostgreSQL"]
async fn a_class_goes_through_three_weeks_on_postgres() {
    three_weeks(Discord::with_bot_on_postgres().await).await;
}

#[tokio::test]
async fn only_its_setter_and_moderators_follow_a_homework() {
    let discord = Discord::with_bot().await;
    let options = json!({ "language": "ko", "lesson": "1", "due": "1w" });
    let refused = discord
        .slash(TEACHER, STUDY, "homework set", options.clone())
        .await;
    refused.must_say("Only moderators");
    discord
        .slash(MODERATOR, STUDY, "settings", json!({ "role": TEACHERS }))
        .await;
    for user in [TEACHER, THREE] {
        discord
            .control(json!({ "do": "set-member", "user": user, "roles": [TEACHERS] }))
            .await;
    }
    discord
        .slash(TEACHER, STUDY, "homework set", options)
        .await
        .must_say("UTC");
    let suggested = async |user: u64| -> Value {
        let options = json!({ "homework": "" });
        let asked = json!({ "user": user, "channel": GENERAL, "name": "homework report", "options": options, "focused": "homework" });
        discord.post("/page/command", &asked).await["choices"].take()
    };
    let choice = suggested(TEACHER).await[0].take();
    assert_eq!(suggested(THREE).await, json!([]));
    for (user, field, reply) in [
        (TEACHER, "value", "Nobody has begun"),
        (MODERATOR, "name", "Nobody has begun"),
        (THREE, "value", "Only the member who set"),
    ] {
        let named = json!({ "homework": choice[field] });
        discord
            .slash(user, GENERAL, "homework report", named)
            .await
            .must_say(reply);
    }
    discord
        .slash(ONE, STUDY, "homework close", json!({}))
        .await
        .must_say("Only the member who set");
}

#[tokio::test]
async fn a_bad_lesson_or_time_is_answered_with_what_would_do() {
    let discord = Discord::with_bot().await;
    add_book(&discord).await;
    for (lesson, due, reply) in [
        ("9", "3d", "from 1 to 3"),
        ("1", "soon", "a span such as 3d"),
    ] {
        let options = json!({ "deck": "Book", "lesson": lesson, "due": due });
        discord
            .slash(MODERATOR, STUDY, "homework set", options)
            .await
            .must_say(reply);
    }
}

#[tokio::test]
async fn homework_is_posted_once_beside_a_daily_though_its_reply_is_lost() {
    let discord = Discord::with_bot().await;
    discord.set_clock("2100-01-04T09:00Z").await;
    add_book(&discord).await;
    let daily =
        json!({ "language": "ko", "time": "08:00", "timezone": "UTC", "lesson": "2", "pace": 2 });
    discord.slash(MODERATOR, STUDY, "daily set", daily).await;
    discord.board_saying(STUDY, "#1 · Korean · Lesson 2").await;
    let fault = json!({ "do": "fail", "status": 500, "code": 0, "matching": "POST channels", "times": 1, "applied": true });
    discord.control(fault).await;
    let post = set(&discord, "1", "1w").await;
    set(&discord, "2", "1w").await;
    for (day, title) in [
        ("05", "#2 · Korean · Lesson 2"),
        ("06", "#3 · Korean · Lesson 3"),
    ] {
        discord.set_clock(&format!("2100-01-{day}T09:00Z")).await;
        discord.board_saying(STUDY, title).await;
    }
    work(&discord, ONE, &post, "perro\ngato\ncasa\nlibro")
        .await
        .must_say("solved!");
    assert_eq!(discord.boards(STUDY).await.len(), 5);
    let ranked = "SELECT COUNT(*) FROM moves WHERE ranked_points > 0";
    assert_eq!(discord.number(ranked).await, 0);
    for (options, reply) in [
        (json!({}), "Several homeworks"),
        (json!({ "homework": "unit 2" }), "is closed"),
        (json!({}), "is closed"),
    ] {
        let closed = discord.slash(MODERATOR, STUDY, "homework close", options);
        closed.await.must_say(reply);
    }
    let stats = discord.slash(ONE, STUDY, "stats", json!({})).await;
    assert!(
        stats.0["attachments"][0]["description"]
            .to_string()
            .contains("streak: 0")
    );
}

#[tokio::test]
async fn a_large_class_gets_pages_a_chart_and_names_that_stay_text() {
    let discord = Discord::with_bot().await;
    add_book(&discord).await;
    let post = set(&discord, "1", "3d").await;
    discord
        .control(json!({ "do": "set-member", "user": 1000, "nickname": "=1+1 **x**" }))
        .await;
    for pupil in 1000..1020 {
        discord.click(pupil, &post, "Play").await;
    }
    let first = report(&discord).await;
    first
        .must_say("Began: 20")
        .must_say(r"\\*\\*x\\*\\*")
        .must_say("Page 1 of 2");
    assert_eq!(first.0["attachments"][1]["filename"], "homework.png");
    let csv = String::from_utf8(discord.file_of(&first).await).unwrap();
    assert!(csv.contains("\"'=1+1 **x**\"") && csv.lines().count() == 21);
    discord
        .click(MODERATOR, &first, "page 2")
        .await
        .must_say("Member 1019");
    discord.report().await;
}
