use super::*;
use crate::game::tests::{ONE, TWO, game_of};
use crate::game::{DAY, Game, MemberId, Rules};
use crate::puzzle::Direction::{Across, Down};

const SERVER: Id = 5 << 22;

fn record(id: Id, game: &Game) -> GameRecord {
    GameRecord {
        id,
        server: SERVER,
        channel: 7,
        owner: None,
        starter: ONE,
        supplier: None,
        is_ranked: true,
        daily: None,
        deck: Some(9),
        day: 100,
        language: "en".into(),
        locale: "en".into(),
        puzzle: game.puzzle.clone(),
        secret_until: 0,
        started_at: 100 * DAY,
    }
}

async fn solve(
    store: &Store,
    record: &GameRecord,
    game: &mut Game,
    event: Id,
    member: MemberId,
    word: &str,
) -> Recorded {
    let (made, before) = (
        game.judge(member, word, Rules::default(), record.started_at)
            .unwrap(),
        game.clone(),
    );
    game.apply(made);
    store
        .record_move(record, event, &made, &before, game)
        .await
        .unwrap()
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

/// Runs nearly every statement, so that both databases are held to the same results.
async fn exercise(store: &Store) {
    let fresh = game_of(
        "en",
        (3, 3),
        None,
        &[
            ("cat", 0, 0, Across),
            ("cow", 0, 0, Down),
            ("web", 2, 0, Across),
        ],
    );
    let (first, mut game) = (record(1, &fresh), fresh.clone());
    store.note_joined(SERVER).await.unwrap();
    assert!(store.insert_game(&first, &()).await.unwrap());
    assert!(
        !store.insert_game(&record(2, &fresh), &()).await.unwrap(),
        "a channel has one open shared game"
    );
    assert_eq!(
        solve(store, &first, &mut game, 11, ONE, "cat").await,
        Recorded::Ranked
    );
    assert_eq!(
        solve(store, &first, &mut fresh.clone(), 12, TWO, "cat").await,
        Recorded::Conflict,
        "a move number is used once"
    );
    assert_eq!(
        solve(store, &first, &mut game.clone(), 11, ONE, "cow").await,
        Recorded::Conflict,
        "an event is used once"
    );

    let deck = Deck {
        id: 9,
        server: SERVER,
        name: "Pets'; --".into(),
        owner: ONE,
        language: "en".into(),
        size: 1,
    };
    store
        .save_deck(&deck, vec![fresh.puzzle.answers[0].word.clone()])
        .await
        .unwrap();
    assert_eq!(
        (
            store.decks(SERVER).await.unwrap()[0].name.clone(),
            store.deck_words(&deck).await.unwrap().len()
        ),
        (deck.name.clone(), 1)
    );
    assert!(store.note_deck_seen(&deck, TWO, 0).await.unwrap());
    assert_eq!(
        solve(store, &first, &mut game, 13, TWO, "cow").await,
        Recorded::Unranked
    );
    assert_eq!(store.game(1).await.unwrap().unwrap().moves, game.moves());
    assert_eq!(
        store.standings(SERVER, 100, Some("en")).await.unwrap(),
        [(ONE, 3)]
    );
    assert_eq!(
        (
            store.standings(SERVER, 101, None).await.unwrap(),
            store.standings(SERVER + 1, 0, None).await.unwrap()
        ),
        (vec![], vec![])
    );
    assert_eq!(
        store.activity(SERVER, ONE).await.unwrap(),
        (3, [(100, 1)].into())
    );
    assert_eq!(
        store.words_met(SERVER, ONE, "en", 0).await.unwrap()[0]
            .0
            .key,
        "CAT"
    );
    assert_eq!(
        (
            store.recent_players(SERVER, 7, 0).await.unwrap().len(),
            store.hardest_words(SERVER, ONE, 0).await.unwrap().len()
        ),
        (2, 0)
    );
    assert_eq!(
        [
            store.open_shared_games().await.unwrap(),
            store.stale_boards(0).await.unwrap(),
            store.games_idle_since(100 * DAY).await.unwrap()
        ],
        [[1]; 3]
    );
    assert_eq!(
        (
            store.latest_game(SERVER, 7, None).await.unwrap(),
            store.open_solo_practice(SERVER, ONE).await.unwrap()
        ),
        (Some(1), None)
    );
    store.set_hidden(SERVER, ONE, true, 0).await.unwrap();
    assert_eq!(store.standings(SERVER, 0, None).await.unwrap(), []);
    store.save_draft(3, SERVER, ONE, &"list", 0).await.unwrap();
    for (member, wanted) in [(TWO, None), (ONE, Some("list".to_owned())), (ONE, None)] {
        assert_eq!(store.take_draft(3, SERVER, member).await.unwrap(), wanted);
    }
    exercise_dailies(store, &fresh).await;
}

async fn exercise_dailies(store: &Store, fresh: &Game) {
    store
        .save_schedule(SERVER, 8, &DailyConfig::default(), 10)
        .await
        .unwrap();
    assert_eq!(
        (
            store.channels_due(9).await.unwrap(),
            store.channels_due(10).await.unwrap()
        ),
        (vec![], vec![8])
    );
    let schedule = store.schedule(8).await.unwrap().unwrap();
    let daily = Daily {
        id: 20,
        server: SERVER,
        channel: 8,
        day: 100,
        plan: DailyConfig::default(),
        deck: None,
        supplier: None,
        puzzle: Some(fresh.puzzle.clone()),
        claimed_at: 10,
        closes_at: 500,
        attempts: 0,
        message: None,
        failure: None,
    };
    for id in [20, 21] {
        store
            .advance_schedule(
                &schedule,
                500,
                Some(&Daily {
                    id,
                    ..daily.clone()
                }),
            )
            .await
            .unwrap();
    }
    let attempt = async |now| {
        store
            .lease_daily(8, now, now + 60)
            .await
            .unwrap()
            .map(|daily| (daily.id, daily.attempts))
    };
    assert_eq!(
        [attempt(10).await, attempt(69).await, attempt(70).await],
        [Some((20, 1)), None, Some((20, 2))]
    );
    store
        .release_daily(
            &Daily {
                message: Some(30),
                ..daily
            },
            None,
        )
        .await
        .unwrap();
    assert_eq!(
        (
            attempt(400).await,
            store.daily(SERVER + 1, 20).await.unwrap().is_some()
        ),
        (None, false)
    );

    let (copy, mut game) = (
        GameRecord {
            owner: Some(ONE),
            daily: Some(20),
            ..record(4, fresh)
        },
        fresh.clone(),
    );
    assert!(
        store.insert_game(&copy, &()).await.unwrap()
            && !store
                .insert_game(
                    &GameRecord {
                        id: 5,
                        ..copy.clone()
                    },
                    &()
                )
                .await
                .unwrap()
    );
    for (event, word) in (40..).zip(["cat", "cow", "web"]) {
        solve(store, &copy, &mut game, event, ONE, word).await;
    }
    assert_eq!(
        (
            store.finished_days(SERVER, ONE, 100).await.unwrap(),
            store.stale_dailies().await.unwrap().len()
        ),
        (vec![100], 1)
    );
    assert!(
        store.finishers(20).await.unwrap().is_empty(),
        "the member is hidden"
    );
    store.note_daily_shown(20, 0).await.unwrap();
    assert!(store.stale_dailies().await.unwrap().is_empty());
    store.set_hidden(SERVER, ONE, false, 10).await.unwrap();
    store.note_daily_shown(20, 0).await.unwrap();
    assert_eq!(
        [
            store.finishers(20).await.unwrap().len(),
            store.stale_dailies().await.unwrap().len()
        ],
        [1, 1]
    );
}

async fn forget_and_purge(store: &Store) {
    store.forget(ONE, 0).await.unwrap();
    assert_eq!(
        (
            store.activity(SERVER, ONE).await.unwrap().0,
            store.memories(SERVER, ONE).await.unwrap().len()
        ),
        (0, 0)
    );
    assert_eq!(
        (
            store.game(1).await.unwrap().unwrap().moves[0].member,
            store.game(4).await.unwrap().is_none()
        ),
        (MemberId::NOBODY, true)
    );
    store.note_removed(SERVER, 0).await.unwrap();
    assert!(
        store.purge(30 * DAY - 1).await.unwrap().is_empty()
            && store.channels_due(1000).await.unwrap().is_empty()
    );
    assert_eq!(
        (store.purge(30 * DAY).await.unwrap(), rows(store).await),
        (vec![SERVER], 0)
    );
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
async fn forgetting_a_member_reads_no_table_whole() {
    let folder = tempfile::tempdir().unwrap();
    let store = sqlite(&folder, "a.db").await.unwrap();
    for sql in members::FORGETTING {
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
    let fresh = game_of(
        "en",
        (3, 3),
        None,
        &[("cat", 0, 0, Across), ("cow", 0, 0, Down)],
    );
    // The move's row is then too long for the pages that the file has, and the file may not grow.
    let record = GameRecord {
        language: "x".repeat(20_000),
        ..record(1, &fresh)
    };
    store.insert_game(&record, &()).await.unwrap();
    store
        .writer
        .execute("PRAGMA max_page_count = 1")
        .await
        .unwrap();
    let made = fresh.judge(ONE, "cat", Rules::default(), 0).unwrap();
    assert!(
        store
            .record_move(&record, 1, &made, &fresh, &fresh)
            .await
            .unwrap_err()
            .to_string()
            .contains("full")
    );
    assert!(store.moves(1).await.unwrap().is_empty());
    store
        .writer
        .execute("PRAGMA max_page_count = 100000")
        .await
        .unwrap();
    assert_eq!(
        solve(&store, &record, &mut fresh.clone(), 1, ONE, "cat").await,
        Recorded::Ranked
    );
}

#[tokio::test]
async fn a_database_from_a_newer_release_is_refused_untouched() {
    let folder = tempfile::tempdir().unwrap();
    let store = sqlite(&folder, "a.db").await.unwrap();
    store
        .writer
        .execute("UPDATE _sqlx_migrations SET version = 999 WHERE version = 1")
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
