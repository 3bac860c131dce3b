//! `crossglot doctor`.

use serde_json::json;

use crate::harness::*;

/// Its exit code, and the lines that it printed.
fn doctor(discord: &Discord, token: &str, arguments: &[&str]) -> (i32, Vec<String>) {
    let output = program()
        .arg("doctor")
        .args(arguments)
        .env("DISCORD_TOKEN", token)
        .env("DISCORD_API_URL", &discord.url)
        .env("DATABASE_URL", &discord.database)
        .output()
        .unwrap();
    let lines = String::from_utf8(output.stdout)
        .unwrap()
        .lines()
        .map(str::to_owned)
        .collect();
    (output.status.code().unwrap(), lines)
}

fn failed(lines: &[String]) -> Vec<&str> {
    lines
        .iter()
        .filter_map(|line| line.strip_prefix("FAIL  ")?.split(':').next())
        .collect()
}

#[tokio::test]
async fn a_new_set_up_passes_and_is_left_as_it_was() {
    let discord = Discord::without_bot();
    let (code, lines) = doctor(&discord, "sandbox", &[]);
    assert_eq!((code, lines.len()), (0, 6), "{lines:?}");
    assert!(!discord.folder.path().join("bot.db").exists());
}

#[tokio::test]
async fn a_test_board_is_posted_and_cleared_beside_a_running_bot() {
    let discord = Discord::with_bot().await;
    discord.report().await;
    let (code, lines) = doctor(&discord, "sandbox", &["--channel", "301"]);
    assert_eq!(code, 0, "{lines:?}");
    let calls = discord.report().await["calls"].to_string();
    for method in ["POST", "PATCH", "PUT", "DELETE"] {
        assert!(
            calls.contains(&format!("{method} channels/301/messages")),
            "{calls}"
        );
    }
    assert!(discord.messages(ONE).await.is_empty());
    discord.start_game(GENERAL).await;
}

#[tokio::test]
async fn each_fault_is_named() {
    let mut discord = Discord::without_bot();
    discord.database = format!(
        "sqlite://{}",
        discord.folder.path().join("no/bot.db").display()
    );
    let faults = json!([
        { "do": "withhold-content" },
        { "do": "set-endpoint", "url": "https://example.test" },
        { "do": "stall", "at": "handshake" },
        { "do": "deny", "channel": GENERAL, "permissions": "64" },
    ]);
    discord.post("/control", &faults).await;
    let (code, lines) = doctor(&discord, "sandbox", &["--channel", "301"]);
    assert_eq!(code, 1);
    assert_eq!(
        failed(&lines),
        [
            "intent",
            "interactions endpoint",
            "gateway",
            "Add Reactions",
            "react to it",
            "database"
        ]
    );
}

#[test]
fn a_wrong_token_or_channel_is_named() {
    let discord = Discord::without_bot();
    assert_eq!(failed(&doctor(&discord, "hunter2", &[]).1), ["token"]);
    assert_eq!(
        failed(&doctor(&discord, "sandbox", &["--channel", "9"]).1),
        ["channel"]
    );
}
