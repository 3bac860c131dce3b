//! No member, and no two servers, can take the bot from the rest.

use futures_util::FutureExt;

use super::*;
use crate::compose::Recipe;
use crate::limits::{CLUE_CHARACTERS, DECK_WORDS, LIST_MEGABYTES, MEGABYTE, SERVER_DECK_MEGABYTES};
use crate::puzzle::Kind;
use crate::render::ExportOptions;

impl Server {
    fn member_of(&self, server: i64, member: i64) -> Actor {
        Actor {
            place: Place::new(ServerId(server), ChannelId(server)),
            ..self.member(MemberId(member))
        }
    }
}

/// Words of seven letters, each with this clue.
fn long_list(words: usize, clue: &str) -> String {
    let letter = |digit: u8| char::from(digit - b'0' + b'a');
    let line = |number| {
        let word: String = format!("{number:07}").bytes().map(letter).collect();
        format!("{word}: {clue}\n")
    };
    (0..words).map(line).collect()
}

/// The costliest list to read, word search to fill and worksheet to set.
async fn send_the_worst(server: &Server, id: i64) {
    let actor = || server.member_of(id, id);
    let deck = long_list(DECK_WORDS, &"x".repeat(CLUE_CHARACTERS));
    let request = server.list(&actor(), &deck).unwrap();
    server
        .add_to_deck(&actor(), "big", &request, false, None)
        .await
        .unwrap();

    let nested: String = (2..26)
        .map(|length| format!("{}: c\n", "a".repeat(length)))
        .collect();
    let request = GameRequest {
        recipe: Recipe {
            kind: Kind::WordSearch,
            ..Recipe::default()
        },
        ..server.list(&actor(), &nested).unwrap()
    };
    let search = server.start(&actor(), &request, Placement::Solo).await;
    assert!(matches!(search, Ok(_) | Err(Error::Refused(_))));

    let tall = long_list(4, &"﷽".repeat(CLUE_CHARACTERS));
    let request = GameRequest {
        column: Some(0),
        ..server.list(&actor(), &tall).unwrap()
    };
    started(server.start(&actor(), &request, Placement::Channel).await);
    let print = server
        .print(&actor(), ExportOptions::default(), PrintWish::default())
        .await;
    assert_eq!(refusal(print), "print-clue-too-tall");
}

#[tokio::test]
async fn a_third_server_gets_its_crossword_while_two_send_the_worst() {
    let server = Server::new().await;
    // So that the third does not spend its time on loading the vocabulary.
    started(server.start_list(&server.member(ONE)).await);
    let third = async {
        for busy in [1, 2] {
            let probe = server.member_of(busy, 99);
            while server.workers.turn(&probe).now_or_never().is_some() {
                tokio::task::yield_now().await;
            }
        }
        started(server.start_list(&server.member_of(3, 3)).await);
        let has_deck = async |id| {
            !server
                .decks(&server.member_of(id, id))
                .await
                .unwrap()
                .is_empty()
        };
        assert!(
            !has_deck(1).await && !has_deck(2).await,
            "it waited for the first job of another"
        );
    };
    tokio::join!(
        send_the_worst(&server, 1),
        send_the_worst(&server, 2),
        third
    );
}

#[tokio::test]
async fn a_member_holds_one_worker_across_servers() {
    let server = Server::new().await;
    let is_free = |place, member| {
        let actor = server.member_of(place, member);
        server.workers.turn(&actor).now_or_never().is_some()
    };
    let held = server.workers.turn(&server.member_of(1, 7)).await.unwrap();
    assert_eq!(
        [is_free(2, 7), is_free(1, 8), is_free(2, 8)],
        [false, false, true]
    );
    drop(held);
    assert!(is_free(2, 7));
}

#[tokio::test]
async fn decks_are_limited_by_the_bytes_that_they_keep() {
    let server = Server::with_deck().await;
    let sky = server.sky().await;
    let mut words = server.store.deck_words(sky.id).await.unwrap();
    words[0].clue = "x".repeat(LIST_MEGABYTES * MEGABYTE);
    let save = async |deck: &Deck| {
        let words = crate::store::DeckWords::new(&words).unwrap();
        server.store.save_deck(deck, words).await.unwrap();
    };
    save(&sky).await;
    assert_eq!(
        refusal(server.add_deck(MANAGER, "sky", "moon:It wanes").await),
        "list-too-big"
    );
    for id in 1..(SERVER_DECK_MEGABYTES / LIST_MEGABYTES) as i64 {
        server.add_deck(ONE, "small", WORDS).await.unwrap();
        save(&Deck {
            id: crate::id::DeckId(id),
            name: id.to_string(),
            ..sky.clone()
        })
        .await;
    }
    assert_eq!(
        refusal(server.add_deck(ONE, "small", "moon:It wanes").await),
        "decks-too-big"
    );
    let small = server.deck_named(&server.member(ONE), "small").await;
    assert_eq!(small.unwrap().size, 3);
}

#[tokio::test]
async fn a_waiting_list_is_kept_small_or_refused() {
    use rand::SeedableRng;
    use rand::distr::{Alphanumeric, SampleString};

    let server = Server::new().await;
    let actor = server.member(ONE);
    let keep = async |list: String| {
        let request = server.list(&actor, &list).unwrap();
        let pending = PendingRequest::new(Goal::Game(Placement::Thread), request);
        server.keep_pending(&actor, actor.request, &pending).await
    };
    keep(long_list(DECK_WORDS, &"x".repeat(CLUE_CHARACTERS)))
        .await
        .unwrap();
    let mut dice = rand_pcg::Pcg32::seed_from_u64(1);
    let noise = (0..5 * MEGABYTE / 1000)
        .map(|_| format!("word: {}\n", Alphanumeric.sample_string(&mut dice, 1000)));
    assert_eq!(refusal(keep(noise.collect()).await), "list-too-big-to-keep");
    let kept = server.take_pending(&actor, actor.request).await.unwrap();
    assert!(matches!(kept.request.origin, Origin::Sheet(_)));
}

#[tokio::test]
async fn a_member_who_was_handed_too_many_words_counts_as_knowing_all() {
    let server = Server::with_deck().await;
    let english = server.lexicon.languages.get("en");
    let words = vec!["WORD".to_owned(); MEGABYTE / 4];
    server.note_shown(ONE, &english, &words).await.unwrap();
    let game = server.start_shared(STUDY).await;
    assert_eq!(server.solve(ONE, &game, "star").await, Some(Unranked::Seen));
    assert_eq!(server.solve(TWO, &game, "arrow").await, None);
}

#[tokio::test]
async fn an_idle_game_sleeps_through_chatter_and_wakes_for_a_guess() {
    let server = Server::with_deck().await;
    let game = server.start_shared(STUDY).await;
    server.solve(ONE, &game, "star").await;
    for other in 0..sleep::MOST_AWAKE {
        server.note_awake(crate::id::GameId(-(other as i64)));
    }
    let is_asleep = || matches!(*game.state.try_lock().unwrap(), sleep::State::Asleep(_));
    let chatter = server
        .guess(&server.member(TWO), &game, "good morning")
        .await;
    assert_eq!(chatter.unwrap(), Verdict::Missed(crate::game::Miss::Wrong));
    server.forget(&server.member(ONE)).await.unwrap();
    assert!(is_asleep() && game.move_count().await == 1);
    server.solve(TWO, &game, "||2. Arrow||").await;
    let players = server.snapshot(&game).await.unwrap().players();
    assert_eq!(players, [MemberId::NOBODY, TWO]);
}

#[tokio::test]
async fn an_archived_game_shows_what_it_did() {
    let server = Server::with_deck().await;
    let game = server.start_shared(STUDY).await;
    server.solve(ONE, &game, "star").await;
    server.solve(TWO, &game, "arrow").await;
    server.end(MODERATOR, &game).await;
    let (id, points) = (game.id(), server.points(ONE).await);
    let moves = server.snapshot(&game).await.unwrap().moves().to_vec();
    server.wait(DAY);
    server.tidy().await.unwrap();
    let server = server.restarted().await;
    let game = server.game(&server.member(ONE), id).await.unwrap();
    assert_eq!(server.snapshot(&game).await.unwrap().moves(), moves);
    assert!(points > 0 && server.points(ONE).await == points);
    let (misses, _) = server.rematch_of_misses(&game).await.unwrap();
    assert_eq!(misses.review[0].spelling, "tower");
}
