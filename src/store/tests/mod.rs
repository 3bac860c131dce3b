mod statements;

use statements::{exercise, forget_and_purge};

use super::*;
use crate::game::fairness::Evidence;
use crate::game::tests::{ONE, TWO, game_of};
use crate::game::{DAY, Game, Mode, Rules};
use crate::id::{ChannelId, DailyId, DeckId, GameId, MemberId, MessageId, RequestId, ServerId};
use crate::puzzle::Direction::{Across, Down};

const SERVER: ServerId = ServerId(5 << 22);
const OTHER_SERVER: ServerId = ServerId(SERVER.0 + 1);
const CHANNEL: ChannelId = ChannelId(7);
const DECK: DeckId = DeckId(9);
const DAILY: DailyId = DailyId(20);
const NOW: i64 = 100 * DAY;

fn new_game() -> Game {
    game_of(
        "en",
        (3, 3),
        None,
        &[
            ("cat", 0, 0, Across),
            ("cow", 0, 0, Down),
            ("web", 2, 0, Across),
        ],
    )
}

fn record(id: i64) -> GameRecord {
    GameRecord {
        is_homework: false,
        id: GameId(id),
        server: SERVER,
        channel: CHANNEL,
        parent: None,
        owner: None,
        starter: ONE,
        supplier: None,
        is_ranked: true,
        daily: None,
        deck: Some(DECK),
        day: 100,
        language: "en".into(),
        locale: "en".into(),
        secret_until: 0,
        started_at: NOW,
    }
}

async fn insert(store: &Store, record: &GameRecord) -> bool {
    store
        .insert_game(record, &new_game().puzzle, Rules::default(), &(), &[])
        .await
        .unwrap()
}

/// Only the first member's points are ranked.
async fn solve(
    store: &Store,
    record: &GameRecord,
    game: &mut Game,
    request: i64,
    member: MemberId,
    word: &str,
) -> Result<Recorded> {
    let played = game
        .judge(member, word, crate::text::Medium::Form, NOW)
        .unwrap();
    let before = game.clone();
    game.apply(played);
    let reviews = before.reviews(&played, game);
    let key = word.to_uppercase();
    let commit = Commit {
        record,
        request: RequestId(request),
        played,
        name: Some("Ann"),
        after: game,
        ranked_points: if member == ONE { played.points } else { 0 },
        reviews,
        suppliers: vec![TWO],
        sightings: vec![
            Sighting {
                witness: Witness::Channel(CHANNEL),
                shown: vec![key.clone()],
                scored: None,
            },
            Sighting {
                witness: Witness::Member(member),
                shown: Vec::new(),
                scored: Some(key),
            },
        ],
        participation: game.is_finish(&played).then_some(Participation::Finished),
    };
    store.record_move(&commit).await
}

async fn rows(store: &Store) -> i64 {
    let mut total = 0;
    for table in TABLES {
        total += sqlx::query_scalar::<_, i64>(sqlx::AssertSqlSafe(format!(
            "SELECT COUNT(*) FROM {table}"
        )))
        .fetch_one(&store.readers)
        .await
        .unwrap();
    }
    total
}

async fn sqlite(folder: &tempfile::TempDir, name: &str) -> std::result::Result<Store, SetupError> {
    Store::open(
        &format!("sqlite://{}", folder.path().join(name).display()),
        Shards::ALL,
    )
    .await
}

/// A new, empty database on the server that `TEST_POSTGRES_URL` names.
async fn postgres() -> Store {
    sqlx::any::install_default_drivers();
    let server = std::env::var("TEST_POSTGRES_URL")
        .expect("TEST_POSTGRES_URL, such as postgres://postgres@127.0.0.1:5432");
    let name = format!("crossglot_{}", rand::random::<u32>());
    AnyPool::connect(&format!("{server}/postgres"))
        .await
        .unwrap()
        .execute(sqlx::AssertSqlSafe(format!("CREATE DATABASE {name}")))
        .await
        .unwrap();
    Store::open(&format!("{server}/{name}"), Shards::ALL)
        .await
        .unwrap()
}

#[tokio::test]
async fn sqlite_keeps_the_rules() {
    let folder = tempfile::tempdir().unwrap();
    let store = sqlite(&folder, "a 100% name.db").await.unwrap();
    let pragma = async |sql: &'static str| sqlx::query(sql).fetch_one(&store.writer).await.unwrap();
    assert_eq!(
        (
            pragma("PRAGMA journal_mode").await.get::<String, _>(0),
            pragma("PRAGMA synchronous").await.get::<i64, _>(0)
        ),
        ("wal".into(), 2)
    );
    assert!(folder.path().join("a 100% name.db").exists());
    exercise(&store).await;
    forget_and_purge(&store).await;
}

#[tokio::test]
#[ignore = "needs PostgreSQL"]
async fn postgres_keeps_the_rules() {
    let store = postgres().await;
    exercise(&store).await;
    forget_and_purge(&store).await;
}

#[tokio::test]
#[ignore = "needs PostgreSQL"]
async fn sqlite_is_copied_whole_into_postgres_once() {
    let (folder, target) = (tempfile::tempdir().unwrap(), postgres().await);
    let source = sqlite(&folder, "source.db").await.unwrap();
    exercise(&source).await;
    assert_eq!(
        source.copy_to(&target).await.unwrap() as i64,
        rows(&source).await
    );
    assert_eq!(
        (
            rows(&target).await,
            target.memories(SERVER, TWO).await.unwrap()
        ),
        (
            rows(&source).await,
            source.memories(SERVER, TWO).await.unwrap()
        )
    );
    assert!(
        source
            .copy_to(&target)
            .await
            .unwrap_err()
            .to_string()
            .contains("not empty")
    );
    forget_and_purge(&target).await;
}

#[tokio::test]
async fn every_table_is_copied_and_purged() {
    let folder = tempfile::tempdir().unwrap();
    let select = sqlx::query_scalar::<_, String>(
        "SELECT name FROM sqlite_schema WHERE type = 'table' AND name <> '_sqlx_migrations' ORDER BY rowid",
    );
    assert_eq!(
        select
            .fetch_all(&sqlite(&folder, "a.db").await.unwrap().readers)
            .await
            .unwrap(),
        TABLES
    );
}

#[tokio::test]
async fn forgetting_a_member_or_purging_a_server_reads_no_table_whole() {
    let folder = tempfile::tempdir().unwrap();
    let store = sqlite(&folder, "a.db").await.unwrap();
    let forgetting = members::FORGETTING.map(String::from);
    for sql in servers::purging(true).chain(forgetting) {
        let explain =
            sqlx::query(sqlx::AssertSqlSafe(format!("EXPLAIN QUERY PLAN {sql}"))).bind(ONE.0);
        let steps: Vec<String> = explain
            .fetch_all(&store.readers)
            .await
            .unwrap()
            .iter()
            .map(|row| row.get("detail"))
            .collect();
        assert!(
            !steps.is_empty() && !steps.iter().any(|step| step.starts_with("SCAN")),
            "{sql}: {steps:?}"
        );
    }
}

#[tokio::test]
async fn a_full_disk_loses_nothing_and_counts_nothing() {
    let folder = tempfile::tempdir().unwrap();
    let store = sqlite(&folder, "a.db").await.unwrap();
    // The move's row is then too long for the pages that the file has, and the file may not grow.
    let record = GameRecord {
        language: "x".repeat(20_000),
        ..record(1)
    };
    insert(&store, &record).await;
    let play = async || solve(&store, &record, &mut new_game(), 1, ONE, "cat").await;
    store
        .writer
        .execute("PRAGMA max_page_count = 1")
        .await
        .unwrap();
    assert!(play().await.unwrap_err().to_string().contains("full"));
    assert!(store.moves(record.id).await.unwrap().is_empty());
    store
        .writer
        .execute("PRAGMA max_page_count = 100000")
        .await
        .unwrap();
    assert_eq!(play().await.unwrap(), Recorded::Stored);
}

#[tokio::test]
async fn a_database_from_a_newer_release_is_refused_untouched() {
    let folder = tempfile::tempdir().unwrap();
    let store = sqlite(&folder, "a.db").await.unwrap();
    store
        .writer
        .execute("UPDATE _sqlx_migrations SET version = 999 WHERE version = 5")
        .await
        .unwrap();
    store.close().await;
    let before = std::fs::read(folder.path().join("a.db")).unwrap();
    assert!(
        sqlite(&folder, "a.db")
            .await
            .err()
            .unwrap()
            .to_string()
            .contains("newer release")
    );
    assert!(std::fs::read(folder.path().join("a.db")).unwrap() == before);
}
