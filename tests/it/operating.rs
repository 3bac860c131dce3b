//! What an operator relies on.

use serde_json::json;

use crate::harness::*;

#[tokio::test]
async fn a_wrong_token_is_named_and_not_logged() {
    let discord = Discord::without_bot();
    assert_eq!(
        discord
            .bot_command()
            .env("DISCORD_TOKEN", "hunter2")
            .status()
            .unwrap()
            .code(),
        Some(1)
    );
    let log = std::fs::read_to_string(discord.folder.path().join("bot.log")).unwrap();
    assert!(
        log.contains("DISCORD_TOKEN") && log.contains("Reset Token") && !log.contains("hunter2"),
        "{log}"
    );
}

#[tokio::test]
async fn the_bot_is_monitored_backed_up_while_it_runs_and_restored() {
    let mut discord = Discord::without_bot();
    let port = std::net::TcpListener::bind("127.0.0.1:0")
        .unwrap()
        .local_addr()
        .unwrap()
        .port();
    let config = discord.folder.path().join("crossglot.toml");
    std::fs::write(&config, format!("monitor = {port}\njson_logs = true")).unwrap();
    let bot = Process(
        discord
            .bot_command()
            .arg("--config")
            .arg(config)
            .spawn()
            .unwrap(),
    );
    discord.connected(1).await;
    discord.start_game(GENERAL).await;
    discord.score(ONE, GENERAL, "star", "✅").await;
    assert_eq!(
        discord
            .get(&format!("http://127.0.0.1:{port}/health"))
            .await
            .status(),
        200
    );
    assert!(
        discord
            .get(&format!("http://127.0.0.1:{port}/metrics"))
            .await
            .text()
            .await
            .unwrap()
            .contains("\ncrossglot_moves_total 1\n")
    );
    let copy = discord.folder.path().join("copy.db");
    let back_up = || {
        program()
            .arg("backup")
            .arg(&copy)
            .env("DATABASE_URL", &discord.database)
            .output()
            .unwrap()
            .status
            .code()
    };
    assert_eq!(
        [back_up(), back_up()],
        [Some(0), Some(1)],
        "a backup never overwrites"
    );
    drop(bot);
    let log = std::fs::read_to_string(discord.folder.path().join("bot.log")).unwrap();
    assert!(
        log.lines()
            .all(|line| serde_json::from_str::<serde_json::Value>(line).is_ok())
            && log.contains("oauth2/authorize")
            && !log.contains("star\"")
    );

    discord.database = format!("sqlite://{}", copy.display());
    let _restored = discord.start_bot().await;
    discord.score(TWO, GENERAL, "arrow", "✅").await;
    discord
        .slash(ONE, GENERAL, "leaderboard", json!({}))
        .await
        .must_say("<@2> · 4 points");
}

#[tokio::test]
async fn the_sandbox_refuses_other_origins() {
    let discord = Discord::without_bot();
    let status = async |name: &str, value: &str| {
        reqwest::Client::builder()
            .no_proxy()
            .build()
            .unwrap()
            .get(&discord.url)
            .header(name, value)
            .send()
            .await
            .unwrap()
            .status()
    };
    assert_eq!(
        [
            status("origin", &discord.url).await,
            status("origin", "http://example.test").await,
            status("host", "example.test").await
        ],
        [200, 403, 403]
    );
}

#[tokio::test]
#[ignore = "needs PostgreSQL"]
async fn two_processes_share_postgres_by_shard() {
    let mut discord = Discord::without_bot();
    let (server, name) = (
        std::env::var("TEST_POSTGRES_URL").expect("TEST_POSTGRES_URL"),
        format!("crossglot_{}", rand::random::<u32>()),
    );
    discord.database = format!("{server}/postgres");
    sqlx::query(sqlx::AssertSqlSafe(format!("CREATE DATABASE {name}")))
        .execute(&discord.pool().await)
        .await
        .unwrap();
    discord.database = format!("{server}/{name}");
    discord
        .control(json!({ "do": "add-channel", "channel": 900, "server": 1 << 22 }))
        .await;
    let start = |shard: u32| {
        let config = discord.folder.path().join(format!("{shard}.toml"));
        std::fs::write(
            &config,
            format!("shards = {{ first = {shard}, last = {shard}, total = 2 }}"),
        )
        .unwrap();
        Process(
            discord
                .bot_command()
                .arg("--config")
                .arg(config)
                .spawn()
                .unwrap(),
        )
    };
    let (first, _second) = (start(0), start(1));
    discord.connected(2).await;
    for channel in [GENERAL, 900] {
        discord.start_game(channel).await;
        discord.score(ONE, channel, "star", "✅").await;
        discord
            .slash(
                MODERATOR,
                channel,
                "daily set",
                json!({ "language": "es", "time": "00:00", "timezone": "UTC", "count": 6 }),
            )
            .await;
        let copy = discord
            .click(
                TWO,
                &discord.board_saying(channel, "Daily puzzle").await,
                "Play",
            )
            .await;
        discord
            .answer(TWO, &copy, &discord.answers().await.join("\n"))
            .await
            .must_say("solved!");
        discord.board_saying(channel, "Finished: 1").await;
    }
    drop(first);
    discord.score(ONE, 900, "arrow", "✅").await;
    let _first = start(0);
    discord.connected(2).await;
    discord.score(ONE, GENERAL, "arrow", "✅").await;
    assert_eq!(
        [
            discord.boards(GENERAL).await.len(),
            discord.boards(900).await.len()
        ],
        [2, 2]
    );
    discord.report().await;
}
