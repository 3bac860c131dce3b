//! The pages, in real Chromium.

use std::process::Command;

use crate::harness::*;

fn node(script: &str) -> Command {
    let mut command = Command::new("node");
    command.arg(format!(
        "{}/tests/browser/{script}",
        env!("CARGO_MANIFEST_DIR")
    ));
    command
}

#[tokio::test]
#[ignore = "needs Chromium, and `npm ci --prefix tools/web`"]
async fn a_newcomer_plays_in_the_sandboxs_page() {
    let discord = Discord::with_bot().await;
    assert!(
        node("sandbox.mjs")
            .arg(&discord.url)
            .status()
            .unwrap()
            .success()
    );
    discord.report().await;
}

#[test]
#[ignore = "needs Chromium, and `npm ci --prefix tools/web`"]
fn exported_pages_are_solved() {
    let folder = tempfile::tempdir().unwrap();
    let puzzles = [
        ("crossword", "es"),
        ("crossword", "my"),
        ("crossword", "ar"),
        ("crossword", "ja"),
        ("wordsearch", "en"),
        ("wordsearch", "he"),
    ];
    let pages = puzzles.map(|(kind, language)| {
        assert!(
            run(
                &folder,
                &format!("{kind} --language {language} --count 6 --seed 1 -o {language}.html")
            )
            .status
            .success()
        );
        folder.path().join(format!("{language}.html"))
    });
    assert!(node("player.mjs").args(pages).status().unwrap().success());
}

#[test]
#[ignore = "needs Chromium, and `npm ci --prefix tools/web`"]
fn a_pupil_loses_nothing_and_is_told_the_truth() {
    let folder = tempfile::tempdir().unwrap();
    let mut script = node("pupils.mjs");
    script.arg(program().get_program()).arg(folder.path());
    assert!(script.status().unwrap().success());
}
