//! What each statement must do, on either database.

use super::*;

/// Runs nearly every statement, so that both databases are held to the same results.
pub async fn exercise(store: &Store) {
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
                store.standings(SERVER, 0, Some("en"), None).await.unwrap()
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
        store
            .standings(SERVER, 100, Some("en"), None)
            .await
            .unwrap(),
        [(ONE, 3)]
    );
    assert_eq!(store.standings(SERVER, 101, None, None).await.unwrap(), []);
    assert_eq!(
        store.standings(OTHER_SERVER, 0, None, None).await.unwrap(),
        []
    );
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
    assert_eq!(store.standings(SERVER, 0, None, None).await.unwrap(), []);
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
    assert_eq!(store.deck_words(deck.id).await.unwrap().len(), 1);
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
        setter: None,
        edition: Edition::default(),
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
                10,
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
    assert_eq!(store.days_played(SERVER, ONE, 100).await.unwrap(), [100]);
    assert_eq!(store.stale_dailies().await.unwrap().len(), 1);
    assert!(
        store.players_of(DAILY).await.unwrap().is_empty(),
        "the member is hidden"
    );
    store
        .note_daily_shown(DAILY, &[], false, NOW)
        .await
        .unwrap();
    assert!(store.stale_dailies().await.unwrap().is_empty());
    store.set_hidden(SERVER, ONE, false, 10).await.unwrap();
    store
        .note_daily_shown(DAILY, &[], false, NOW)
        .await
        .unwrap();
    assert_eq!(store.players_of(DAILY).await.unwrap().len(), 1);
    assert_eq!(store.stale_dailies().await.unwrap().len(), 1);
}

pub async fn forget_and_purge(store: &Store) {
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
