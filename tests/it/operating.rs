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
    let log = discord.log();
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
    let log = discord.log();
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
        .must_say("Player 1 · 4 points");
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
    discord.database = new_postgres().await;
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

#[tokio::test]
async fn the_bot_starts_with_activities_enabled_and_keeps_their_command() {
    let discord = Discord::without_bot();
    discord.control(json!({ "do": "enable-activities" })).await;
    let _bot = discord.start_bot().await;
    discord.start_game(GENERAL).await;
}

#[tokio::test]
async fn an_interactions_endpoint_is_named_in_the_log() {
    let discord = Discord::without_bot();
    discord
        .control(json!({ "do": "set-endpoint", "url": "https://example.test" }))
        .await;
    let _bot = discord.start_bot().await;
    discord.logged("Interactions Endpoint URL").await;
}

#[tokio::test]
async fn a_second_process_on_one_file_is_refused_with_the_cause() {
    let discord = Discord::without_bot();
    let _first = discord.start_bot().await;
    assert_eq!(discord.bot_command().status().unwrap().code(), Some(1));
    discord
        .logged("another Crossglot process is already running")
        .await;
    discord.start_game(GENERAL).await;
}

#[cfg(unix)]
#[test]
fn a_read_only_folder_is_named() {
    use std::os::unix::fs::{MetadataExt, PermissionsExt};
    use std::os::unix::process::CommandExt;
    let discord = Discord::without_bot();
    let folder = tempfile::tempdir().unwrap();
    // The checkout may be out of another user's reach.
    let copy = folder.path().join("crossglot");
    std::fs::copy(env!("CARGO_BIN_EXE_crossglot"), &copy).unwrap();
    std::fs::set_permissions(&folder, PermissionsExt::from_mode(0o555)).unwrap();
    let mut command = std::process::Command::new(copy);
    command.arg("run").current_dir(&folder).env_clear();
    command
        .env("DISCORD_TOKEN", "sandbox")
        .env("DISCORD_API_URL", &discord.url);
    // Root can write anywhere.
    if folder.path().metadata().unwrap().uid() == 0 {
        command.uid(65534);
    }
    // Another thread's child may briefly hold the copy open for writing.
    let output = (0..100).find_map(|_| {
        std::thread::sleep(std::time::Duration::from_millis(50));
        command.output().ok()
    });
    std::fs::set_permissions(&folder, PermissionsExt::from_mode(0o755)).unwrap();
    let said = String::from_utf8(output.unwrap().stderr).unwrap();
    assert!(
        said.contains("cannot write in the folder . (permission denied)"),
        "{said}"
    );
}

#[tokio::test]
async fn a_database_that_cannot_be_written_is_unhealthy_and_logged() {
    let discord = Discord::without_bot();
    let (_bot, health) = discord.monitored_bot();
    discord.health_becomes(&health, 200).await;
    let pool = discord.pool().await;
    let lock = pool.begin_with("BEGIN IMMEDIATE").await.unwrap();
    discord.health_becomes(&health, 503).await;
    discord.logged("could not write to the database").await;
    lock.rollback().await.unwrap();
    discord.health_becomes(&health, 200).await;
}

#[tokio::test]
async fn a_refusal_is_logged_with_the_field_at_fault() {
    let discord = Discord::without_bot();
    let _bot = discord.start_bot().await;
    discord.start_game(GENERAL).await;
    discord.control(json!({ "do": "fail", "status": 400, "code": 50035, "matching": "PATCH channels", "times": 1 })).await;
    discord.score(ONE, GENERAL, "star", "✅").await;
    discord.logged("content: It breaks a rule.").await;
}
