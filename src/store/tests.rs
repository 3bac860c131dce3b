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
    let played = game.judge(member, word, NOW).unwrap();
    let reviews = game.reviews(&played);
    game.apply(played);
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
        finishes_daily: record.daily.is_some() && game.is_finish(&played),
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

/// Runs nearly every statement, so that both databases are held to the same results.
async fn exercise(store: &Store) {
    store.note_joined(SERVER).await.unwrap();
    store.check_writes().await.unwrap();
    exercise_games(store).await;
    exercise_standings(store).await;
    exercise_decks_and_drafts(store).await;
    exercise_evidence(store).await;
    exercise_schedules(store).await;
    exercise_copies(store).await;
    exercise_archive(store).await;
}

async fn exercise_archive(store: &Store) {
    let end = "UPDATE games SET ended_at = moved_at WHERE id = 1";
    store.writer.execute(end).await.unwrap();
    let shown = async || {
        let mut facts = Vec::new();
        for id in [GameId(1), GameId(4)] {
            let saved = store.game(id).await.unwrap().unwrap();
            store.rematch::<()>(id).await.unwrap();
            facts.push(format!("{:?}", (saved.record, saved.puzzle, saved.moves)));
        }
        for member in [ONE, TWO] {
            facts.push(format!(
                "{:?}",
                store.activity(SERVER, member).await.unwrap()
            ));
        }
        let mut players = store.recent_players(SERVER, CHANNEL, 0).await.unwrap();
        players.sort();
        facts.push(format!(
            "{:?}",
            (
                players,
                store.standings(SERVER, 0, Some("en")).await.unwrap()
            )
        ));
        facts
    };
    let before = shown().await;
    store.archive_games(NOW - 1).await.unwrap();
    assert_eq!(store.moves(GameId(4)).await.unwrap().len(), 3);
    store.archive_games(NOW).await.unwrap();
    for id in [GameId(1), GameId(4)] {
        assert_eq!(store.moves(id).await.unwrap(), []);
    }
    assert_eq!(shown().await, before);
    let late = solve(store, &record(1), &mut new_game(), 90, ONE, "cat").await;
    assert_eq!(late.unwrap(), Recorded::Conflict);
}

async fn exercise_games(store: &Store) {
    let first = record(1);
    let mut game = new_game();
    assert!(insert(store, &first).await);
    assert!(
        !insert(store, &record(2)).await,
        "a channel has one open shared game"
    );
    assert_eq!(
        solve(store, &first, &mut game, 11, ONE, "cat")
            .await
            .unwrap(),
        Recorded::Stored
    );
    let same_number = solve(store, &first, &mut new_game(), 12, TWO, "cat").await;
    assert_eq!(same_number.unwrap(), Recorded::Conflict);
    let same_request = solve(store, &first, &mut game.clone(), 11, ONE, "cow").await;
    assert_eq!(same_request.unwrap(), Recorded::Conflict);
    solve(store, &first, &mut game, 13, TWO, "cow")
        .await
        .unwrap();
    let saved = store.game(first.id).await.unwrap().unwrap();
    assert_eq!(saved.moves, game.moves());
    assert_eq!(saved.rules, Some(Rules::default()));
    assert_eq!(store.name(SERVER, ONE).await.unwrap().unwrap(), "Ann");
    assert_eq!(store.posting(first.id).await.unwrap().shown_moves, None);
    assert_eq!(store.open_shared_games().await.unwrap(), [first.id]);
    assert_eq!(store.stale_boards(0).await.unwrap(), [first.id]);
    assert_eq!(store.games_idle_since(NOW).await.unwrap(), [first.id]);
    assert_eq!(
        store.latest_game(SERVER, CHANNEL, None).await.unwrap(),
        Some(first.id)
    );
    assert_eq!(store.open_solo_practice(SERVER, ONE).await.unwrap(), None);
    assert_eq!(
        store
            .recent_players(SERVER, CHANNEL, 0)
            .await
            .unwrap()
            .len(),
        2
    );
}

async fn exercise_standings(store: &Store) {
    assert_eq!(
        store.standings(SERVER, 100, Some("en")).await.unwrap(),
        [(ONE, 3)]
    );
    assert_eq!(store.standings(SERVER, 101, None).await.unwrap(), []);
    assert_eq!(store.standings(OTHER_SERVER, 0, None).await.unwrap(), []);
    assert_eq!(
        store.activity(SERVER, ONE).await.unwrap(),
        (3, [(100, 1)].into())
    );
    assert_eq!(
        store.words_met(SERVER, ONE, "en").await.unwrap()[0].key,
        "CAT"
    );
    assert!(
        store
            .hardest_words(SERVER, ONE, 0)
            .await
            .unwrap()
            .is_empty()
    );
    store.set_hidden(SERVER, ONE, true, 0).await.unwrap();
    assert_eq!(store.standings(SERVER, 0, None).await.unwrap(), []);
}

async fn exercise_decks_and_drafts(store: &Store) {
    let deck = Deck {
        id: DECK,
        server: SERVER,
        name: "Pets'; --".into(),
        owner: ONE,
        language: "en".into(),
        size: 1,
    };
    store
        .save_deck(
            &deck,
            DeckWords::new(&[new_game().puzzle.answers[0].word.clone()]).unwrap(),
        )
        .await
        .unwrap();
    assert_eq!(store.decks(SERVER).await.unwrap()[0].name, deck.name);
    let other = Deck {
        id: DeckId(0),
        ..deck.clone()
    };
    assert_eq!(store.bytes_beside(&deck).await.unwrap(), 0);
    assert!(store.bytes_beside(&other).await.unwrap() > 30);
    assert_eq!(store.deck_words(&deck).await.unwrap().len(), 1);
    store
        .save_draft(RequestId(3), SERVER, ONE, Draft::new(&"list").unwrap(), 0)
        .await
        .unwrap();
    for (member, wanted) in [(TWO, None), (ONE, Some("list".to_owned())), (ONE, None)] {
        assert_eq!(
            store
                .take_draft(RequestId(3), SERVER, member)
                .await
                .unwrap(),
            wanted
        );
    }
}

async fn exercise_evidence(store: &Store) {
    store.note_contributor(SERVER, DECK, TWO).await.unwrap();
    store
        .note_shown(TWO, "en", &["WEB".into(), "OWL".into()], NOW - 1)
        .await
        .unwrap();
    let inquiry = Inquiry {
        game: &record(2),
        member: Some(TWO),
        channel: CHANNEL,
        words: ["CAT", "COW", "WEB"].map(String::from).into(),
        is_practice: true,
        now: NOW,
    };
    let Evidence {
        is_supplier,
        supplied,
        shown_at,
        scored_at,
        ..
    } = store.evidence(&inquiry).await.unwrap();
    assert!(is_supplier);
    assert_eq!(supplied, ["COW".to_owned()].into());
    assert_eq!(
        shown_at,
        [("COW".to_owned(), NOW), ("WEB".to_owned(), NOW - 1)].into()
    );
    assert_eq!(scored_at, [("COW".to_owned(), NOW)].into());
    store.expire_sightings(NOW, NOW).await.unwrap();
    assert_eq!(store.evidence(&inquiry).await.unwrap().shown_at.len(), 1);
}

async fn exercise_schedules(store: &Store) {
    let channel = ChannelId(8);
    store
        .save_schedule(SERVER, channel, &DailyConfig::default(), 10)
        .await
        .unwrap();
    assert_eq!(store.channels_due(9).await.unwrap(), []);
    assert_eq!(store.channels_due(10).await.unwrap(), [channel]);
    assert_eq!(store.next_due(9).await.unwrap(), Some(10));
    assert_eq!(store.next_due(10).await.unwrap(), None);
    let schedule = store.schedule(channel).await.unwrap().unwrap();
    let daily = Daily {
        id: DAILY,
        server: SERVER,
        channel,
        day: 100,
        config: DailyConfig::default(),
        deck: None,
        supplier: None,
        puzzle: Some(new_game().puzzle),
        claimed_at: 10,
        closes_at: 500,
        attempts: 0,
        message: None,
        failure: None,
    };
    for id in [DAILY, DailyId(21)] {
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
    let lease = async |now| {
        let leased = store.lease_daily(channel, now, now + 60).await.unwrap();
        leased.map(|daily| (daily.id, daily.attempts))
    };
    assert_eq!(lease(10).await, Some((DAILY, 1)));
    assert_eq!(lease(69).await, None);
    assert_eq!(lease(70).await, Some((DAILY, 2)));
    let posted = Daily {
        message: Some(MessageId(30)),
        ..daily
    };
    store.release_daily(&posted, None).await.unwrap();
    assert_eq!(lease(400).await, None);
    assert!(
        store
            .latest_daily(SERVER, channel, 10)
            .await
            .unwrap()
            .is_some()
    );
    assert!(
        store
            .latest_daily(SERVER, channel, -DAY)
            .await
            .unwrap()
            .is_none()
    );
    assert_eq!(store.open_dailies(SERVER, 400).await.unwrap().len(), 1);
    assert!(store.daily(OTHER_SERVER, DAILY).await.unwrap().is_none());
}

async fn exercise_copies(store: &Store) {
    let copy = |id| GameRecord {
        owner: Some(ONE),
        daily: Some(DAILY),
        ..record(id)
    };
    assert!(insert(store, &copy(4)).await);
    assert!(!insert(store, &copy(5)).await, "a member has one copy");
    let mut game = new_game().with_rules(Rules {
        mode: Mode::Solo,
        ..Rules::default()
    });
    for (request, word) in (40..).zip(["cat", "cow", "web"]) {
        solve(store, &copy(4), &mut game, request, ONE, word)
            .await
            .unwrap();
    }
    assert_eq!(store.finished_days(SERVER, ONE, 100).await.unwrap(), [100]);
    assert_eq!(store.stale_dailies().await.unwrap().len(), 1);
    assert!(
        store.finishers(DAILY).await.unwrap().is_empty(),
        "the member is hidden"
    );
    store.note_daily_shown(DAILY, 0).await.unwrap();
    assert!(store.stale_dailies().await.unwrap().is_empty());
    store.set_hidden(SERVER, ONE, false, 10).await.unwrap();
    store.note_daily_shown(DAILY, 0).await.unwrap();
    assert_eq!(store.finishers(DAILY).await.unwrap().len(), 1);
    assert_eq!(store.stale_dailies().await.unwrap().len(), 1);
}

async fn forget_and_purge(store: &Store) {
    for member in [ONE, TWO] {
        store.forget(member, SERVER, 0, |_| 77).await.unwrap();
    }
    assert_eq!(store.activity(SERVER, ONE).await.unwrap().0, 0);
    assert!(store.memories(SERVER, ONE).await.unwrap().is_empty());
    store.save_name(SERVER, ONE, "Ann").await.unwrap();
    assert_eq!(store.name(SERVER, ONE).await.unwrap(), None);
    assert_eq!(
        store.game(GameId(1)).await.unwrap().unwrap().moves[0].member,
        MemberId::NOBODY
    );
    assert!(store.game(GameId(4)).await.unwrap().is_none());
    assert!(store.has_forgotten_player(DAILY, 77).await.unwrap());
    store.note_removed(SERVER, 0).await.unwrap();
    assert_eq!(store.purge(30 * DAY - 1).await.unwrap(), []);
    assert_eq!(store.channels_due(1000).await.unwrap(), []);
    assert_eq!(store.purge(30 * DAY).await.unwrap(), [SERVER]);
    assert_eq!(rows(store).await, 0);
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
        .execute("UPDATE _sqlx_migrations SET version = 999 WHERE version = 4")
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
