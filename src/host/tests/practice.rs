//! Which words practice brings, in a server and at home.

use super::*;

const THREAD: ChannelId = ChannelId(999);

impl Server {
    fn at_home(&self, member: MemberId) -> Actor {
        let place = Place::new(ServerId::home_of(member), ChannelId(900 + member.0));
        Actor::new(self.member(member).request, member, place)
    }

    /// The member gives up a solo game of the deck, and so has all its words due.
    async fn miss_the_deck(&self, member: MemberId) {
        self.end(member, &started(self.practise_alone(member).await))
            .await;
    }
}

fn practice() -> GameRequest {
    GameRequest {
        is_practice: true,
        ..GameRequest::default()
    }
}

fn clue_of(game: &LiveGame, spelling: &str) -> Option<String> {
    let mut words = prepare::required_words(&puzzle(game)).into_iter();
    words
        .find(|word| word.spelling == spelling)
        .map(|word| word.clue)
}

#[tokio::test]
async fn shared_practice_follows_the_channels_threads_and_not_a_private_game() {
    let server = Server::new().await;
    let mut in_thread = server.member_in(TWO, THREAD);
    in_thread.place.parent = Some(GENERAL);
    let mut list = server
        .list(
            &in_thread,
            "zurcir:to darn; bregar:to toil; cruzar:to cross",
        )
        .unwrap();
    list.language = Some("es".into());
    let game = started(server.start(&in_thread, &list, Placement::Channel).await);
    server.solve(TWO, &game, "cruzar").await;
    server.end(TWO, &game).await;
    server.wait(60);
    let korean = GameRequest {
        language: Some("ko".into()),
        ..practice()
    };
    started(
        server
            .start(&server.member(ONE), &korean, Placement::Solo)
            .await,
    );
    let shared = started(
        server
            .start(&server.member(ONE), &practice(), Placement::Channel)
            .await,
    );
    assert_eq!(clue_of(&shared, "zurcir").as_deref(), Some("to darn"));
}

#[tokio::test]
async fn practice_takes_a_decks_corrected_clue_wherever_it_is_asked_for() {
    let server = Server::with_deck().await;
    server.miss_the_deck(ONE).await;
    server
        .add_deck(MANAGER, "sky", "star:A distant sun")
        .await
        .unwrap();
    for (actor, request) in [
        (server.member(ONE), practice_of("sky")),
        (server.member(ONE), practice()),
        (server.at_home(ONE), practice()),
    ] {
        let game = started(server.start(&actor, &request, Placement::Solo).await);
        assert_eq!(clue_of(&game, "star").as_deref(), Some("A distant sun"));
        server.abandon(&game).await.unwrap();
    }
}

#[tokio::test]
async fn a_decks_words_are_neither_blocked_nor_credited_to_a_dictionary() {
    let server = Server::new().await;
    let actor = server.member(ONE);
    let mut list = server
        .list(
            &actor,
            "abeja:it hums; meteorito:a rock from space; abadía:home of monks",
        )
        .unwrap();
    list.language = Some("es".into());
    server
        .add_to_deck(&actor, "sky", &list, false, None)
        .await
        .unwrap();
    server
        .configure(|settings| settings.blocked.push("abeja".into()))
        .await;
    server.miss_the_deck(ONE).await;
    for mut request in [practice_of("sky"), practice()] {
        request.recipe.count = Some(3);
        let game = started(
            server
                .start(&server.member(ONE), &request, Placement::Solo)
                .await,
        );
        assert!(clue_of(&game, "abeja").is_some());
        assert_eq!(puzzle(&game).credit, "");
        server.abandon(&game).await.unwrap();
    }
}

#[tokio::test]
async fn practice_on_a_small_deck_names_the_daily_that_has_its_words() {
    let server = Server::with_deck().await;
    server.miss_the_deck(ONE).await;
    server.daily_of_deck().await;
    assert_eq!(refusal(server.practise_alone(ONE).await), "deck-in-daily");
}

#[tokio::test]
async fn new_words_come_in_the_order_of_their_lessons() {
    let server = Server::new().await;
    for (lesson, words) in [
        ("Unit 10", "moon:a; noon:b"),
        ("Unit 2", "star:c; rats:d"),
        ("2", "tower:e"),
    ] {
        let actor = server.member(MANAGER);
        let mut list = server.list(&actor, &words.replace(':', ":clue ")).unwrap();
        list.recipe.lesson = Some(lesson.into());
        server
            .add_to_deck(&actor, "sky", &list, false, None)
            .await
            .unwrap();
    }
    let mut request = practice_of("sky");
    request.recipe.count = Some(3);
    let game = started(
        server
            .start(&server.member(ONE), &request, Placement::Solo)
            .await,
    );
    let mut words = answers(&game);
    words.sort();
    assert_eq!(words, ["rats", "star", "tower"]);
}

#[tokio::test]
async fn home_draws_on_every_server_and_no_server_draws_on_another() {
    let server = Server::with_deck().await;
    server.miss_the_deck(ONE).await;
    let mut elsewhere = server.member(ONE);
    elsewhere.place.server = ServerId(201);
    for (actor, has_them) in [
        (server.at_home(ONE), true),
        (server.at_home(TWO), false),
        (elsewhere, false),
    ] {
        let game = started(server.start(&actor, &practice(), Placement::Solo).await);
        assert_eq!(
            clue_of(&game, "star").as_deref() == Some("It twinkles"),
            has_them
        );
    }
}

#[tokio::test]
async fn a_word_that_was_recalled_at_home_is_no_longer_due_there() {
    let server = Server::with_deck().await;
    server.miss_the_deck(ONE).await;
    server.wait(60);
    let game = started(
        server
            .start(&server.at_home(ONE), &practice(), Placement::Solo)
            .await,
    );
    server
        .guess(&server.at_home(ONE), &game, "star")
        .await
        .unwrap();
    server.abandon(&game).await.unwrap();
    let next = started(
        server
            .start(&server.at_home(ONE), &practice(), Placement::Solo)
            .await,
    );
    assert_eq!(
        (clue_of(&next, "star"), clue_of(&next, "tower").is_some()),
        (None, true)
    );
}

#[tokio::test]
async fn an_open_dailys_words_do_not_come_back_at_home() {
    let server = Server::with_deck().await;
    let copy = server.copy(ONE, server.daily_of_deck().await).await;
    server.end(ONE, &copy).await;
    let game = started(
        server
            .start(&server.at_home(ONE), &practice(), Placement::Solo)
            .await,
    );
    assert_eq!(clue_of(&game, "star"), None);
}

#[tokio::test]
async fn two_processes_send_one_reminder() {
    let server = Server::with_deck().await;
    server.miss_the_deck(ONE).await;
    server
        .set_reminder(&server.at_home(ONE), Some("13:00"), Some("UTC"))
        .await
        .unwrap();
    server.wait(60 * 60);
    let sent = std::sync::atomic::AtomicUsize::new(0);
    let front_end = async {
        loop {
            if let Change::WordsDue(due, answer) = server.next_change().await {
                assert_eq!(due.counts, [("en".to_owned(), 3)]);
                sent.fetch_add(1, Ordering::Relaxed);
                answer.send(Reminded::Sent).ok();
            }
        }
    };
    // Each has read the row before either claims it, as two processes may have.
    let read = server
        .store
        .reminders_due(server.clock.now())
        .await
        .unwrap()
        .remove(0);
    let both =
        async { tokio::try_join!(server.remind(read.clone()), server.remind(read)).unwrap() };
    tokio::select! {
        _ = both => {}
        _ = front_end => {}
    }
    assert_eq!(sent.into_inner(), 1);
}

#[tokio::test]
async fn naming_another_language_replaces_a_practice_until_it_is_begun() {
    let server = Server::new().await;
    let practise = async |tag: &str| {
        let request = GameRequest {
            is_practice: true,
            language: Some(tag.into()),
            ..GameRequest::default()
        };
        server
            .start(&server.member(ONE), &request, Placement::Solo)
            .await
    };
    started(practise("en").await);
    let game = started(practise("es").await);
    assert_eq!(puzzle(&game).language, "es");
    server.solve(ONE, &game, &answers(&game)[0]).await;
    assert!(matches!(practise("en").await, Ok(Start::Resumed(_))));
}
