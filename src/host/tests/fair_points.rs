use Unranked::{Scored, Seen, Supplied};

use super::*;
use crate::render::ExportOptions;

/// Why a member's `star` is unranked in a new shared game of the deck, in a channel that has seen nothing.
async fn fresh_solve(server: &Server, member: MemberId) -> Option<Unranked> {
    let channel = ChannelId(server.member(member).request.0);
    let game = server.start_shared(channel).await;
    let unranked = server.solve(member, &game, "star").await;
    server.time_out(&game, 0).await.unwrap();
    unranked
}

#[tokio::test]
async fn a_word_that_is_new_to_a_member_is_ranked() {
    let server = Server::with_deck().await;
    assert_eq!(fresh_solve(&server, ONE).await, None);
    assert_eq!(server.points(ONE).await, 4);
}

#[tokio::test]
async fn a_decks_owner_and_whoever_added_to_it_are_unranked_in_it() {
    let server = Server::with_deck().await;
    server
        .add_deck(MODERATOR, "sky", "rain:It falls")
        .await
        .unwrap();
    server.wait(2 * DAY);
    assert_eq!(fresh_solve(&server, MANAGER).await, Some(Supplied));
    assert_eq!(fresh_solve(&server, MODERATOR).await, Some(Supplied));
    assert_eq!(server.points(MANAGER).await, 0);
}

#[tokio::test]
async fn words_of_a_members_own_list_stay_unranked_when_practice_brings_them_back() {
    let server = Server::new().await;
    let game = started(server.start_list(&server.member(ONE)).await);
    server.solve_all(ONE, &game).await;
    server.wait(30 * DAY);
    let request = GameRequest {
        is_practice: true,
        ..GameRequest::default()
    };
    let practice = started(
        server
            .start(&server.member(ONE), &request, Placement::Solo)
            .await,
    );
    assert_eq!(server.solve(ONE, &practice, "star").await, Some(Supplied));
}

#[tokio::test]
async fn giving_up_a_practice_unranks_its_words_in_the_next() {
    let server = Server::with_deck().await;
    server
        .end(ONE, &started(server.practise_alone(ONE).await))
        .await;
    let again = started(server.practise_alone(ONE).await);
    let board = server
        .private_board(&server.member(ONE), &again)
        .await
        .unwrap();
    assert_eq!(board.ranking, Ranking::None);
    server.solve_all(ONE, &again).await;
    assert_eq!(server.points(ONE).await, 0);
}

#[tokio::test]
async fn giving_up_a_practice_unranks_its_words_in_an_open_shared_game() {
    let server = Server::with_deck().await;
    let shared = server.start_shared(GENERAL).await;
    server
        .end(ONE, &started(server.practise_alone(ONE).await))
        .await;
    assert_eq!(server.solve(ONE, &shared, "star").await, Some(Seen));
    assert_eq!(server.solve(TWO, &shared, "tower").await, None);
}

#[tokio::test]
async fn a_hint_unranks_its_word_in_other_games_only() {
    let server = Server::with_deck().await;
    let solo = started(server.practise_alone(ONE).await);
    let hint = server
        .hint(&server.member(ONE), &solo, HintWish::Any)
        .await
        .unwrap();
    let word = &puzzle(&solo).answers[hint.clue].word.spelling;
    assert_eq!(server.solve(ONE, &solo, word).await, None);
    let other = started(server.practise_alone(TWO).await);
    let hint = server
        .hint(&server.member(TWO), &other, HintWish::Any)
        .await
        .unwrap();
    let word = &puzzle(&other).answers[hint.clue].word.spelling;
    assert_eq!(
        server
            .solve(TWO, &server.start_shared(STUDY).await, word)
            .await,
        Some(Seen)
    );
}

#[tokio::test]
async fn a_word_is_ranked_once_a_day() {
    let server = Server::with_deck().await;
    let practise = async || {
        let game = started(server.practise_alone(ONE).await);
        let unranked = server.solve(ONE, &game, "star").await;
        server.solve_all(ONE, &game).await;
        unranked
    };
    assert_eq!(practise().await, None);
    server.wait(DAY - 60);
    assert_eq!(practise().await, Some(Scored));
    server.wait(120);
    assert_eq!(practise().await, None);
}

#[tokio::test]
async fn a_channel_that_saw_the_words_is_unranked_and_its_board_says_so() {
    let server = Server::with_deck().await;
    let first = server.start_shared(GENERAL).await;
    assert_eq!(
        server.public_board(&first).await.unwrap().ranking,
        Ranking::Full
    );
    server.end(MODERATOR, &first).await;
    let (request, placement) = server.rematch(&first).await.unwrap();
    let again = started(server.start(&server.member(ONE), &request, placement).await);
    assert_eq!(
        server.public_board(&again).await.unwrap().ranking,
        Ranking::None
    );
    assert_eq!(server.solve(TWO, &again, "star").await, Some(Seen));
}

#[tokio::test]
async fn a_channels_threads_have_seen_what_it_has() {
    let server = Server::with_deck().await;
    server
        .end(MODERATOR, &server.start_shared(GENERAL).await)
        .await;
    let actor = server.member(ONE);
    let outcome = server
        .start(&actor, &from_deck("sky"), Placement::Thread)
        .await;
    let Ok(Start::NeedsThread { prepared, .. }) = outcome else {
        panic!()
    };
    let game = started(
        server
            .start_in_thread(&actor, *prepared, ChannelId(9))
            .await,
    );
    assert_eq!(server.solve(TWO, &game, "star").await, Some(Seen));
}

#[tokio::test]
async fn a_games_players_take_what_they_saw_to_other_channels() {
    let server = Server::with_deck().await;
    let game = server.start_shared(GENERAL).await;
    server.solve(ONE, &game, "tower").await;
    server.end(MODERATOR, &game).await;
    assert_eq!(fresh_solve(&server, ONE).await, Some(Seen));
    assert_eq!(fresh_solve(&server, MODERATOR).await, Some(Seen));
    assert_eq!(fresh_solve(&server, TWO).await, None);
}

#[tokio::test]
async fn a_page_an_export_and_a_key_each_unrank_their_words_for_a_day() {
    let server = Server::with_deck().await;
    let deck = server.sky().await;
    let printer = MemberId(9);
    server
        .end(MODERATOR, &server.start_shared(GENERAL).await)
        .await;
    let look = async || {
        server
            .deck_page(&server.member(ONE), &deck, DeckPlace::Page(0))
            .await
            .unwrap();
        server
            .export_deck(&server.member(TWO), &deck)
            .await
            .unwrap();
        server
            .print(
                &server.member(printer),
                ExportOptions::default(),
                PrintWish::default(),
            )
            .await
            .unwrap();
    };
    look().await;
    server.wait(DAY + 1);
    for member in [ONE, TWO, printer] {
        assert_eq!(fresh_solve(&server, member).await, None);
    }
    server.wait(DAY + 1);
    look().await;
    for member in [ONE, TWO, printer] {
        assert_eq!(fresh_solve(&server, member).await, Some(Seen));
    }
}

#[tokio::test]
async fn an_export_unranks_its_words_in_another_deck_too() {
    let server = Server::with_deck().await;
    let copy = server.add_deck(TWO, "copy", WORDS).await.unwrap().deck;
    server
        .export_deck(&server.member(ONE), &copy)
        .await
        .unwrap();
    assert_eq!(fresh_solve(&server, ONE).await, Some(Seen));
}

#[tokio::test]
async fn points_in_one_server_do_not_touch_another() {
    let server = Server::with_deck().await;
    assert_eq!(fresh_solve(&server, ONE).await, None);
    let abroad = |member| Actor {
        place: Place::new(ServerId(900), ChannelId(901)),
        ..server.member(member)
    };
    let game = started(server.start_list(&abroad(TWO)).await);
    let verdict = server.guess(&abroad(ONE), &game, "star").await.unwrap();
    assert_eq!(
        verdict,
        Verdict::Solved {
            rests_until: None,
            points: 4,
            unranked: None
        }
    );
    assert_eq!(server.points(ONE).await, 4);
}

#[tokio::test]
async fn practising_the_misses_is_unranked_and_says_so() {
    let server = Server::with_deck().await;
    let first = server.start_shared(GENERAL).await;
    server.end(MODERATOR, &first).await;
    server.wait(2 * DAY);
    let (request, placement) = server.rematch_of_misses(&first).await.unwrap();
    let Ok(Start::Started(misses)) = server.start(&server.member(ONE), &request, placement).await
    else {
        panic!()
    };
    assert_eq!(misses.ranking, Ranking::None);
    assert_eq!(server.solve(ONE, &misses.game, "star").await, Some(Seen));
}

#[tokio::test]
async fn playing_a_daily_again_is_unranked() {
    let server = Server::with_deck().await;
    let copy = server.copy(ONE, server.daily_of_deck().await).await;
    server.solve_all(ONE, &copy).await;
    let points = server.points(ONE).await;
    let (request, placement) = server.rematch(&copy).await.unwrap();
    server
        .solve_all(
            ONE,
            &started(server.start(&server.member(ONE), &request, placement).await),
        )
        .await;
    assert!(points > 0);
    assert_eq!(server.points(ONE).await, points);
}

#[tokio::test]
async fn a_forgotten_player_cannot_do_the_same_daily_for_credit() {
    let server = Server::with_deck().await;
    let daily = server.daily_of_deck().await;
    server.solve_all(ONE, &server.copy(ONE, daily).await).await;
    server.forget(&server.member(ONE)).await.unwrap();
    server.solve_all(ONE, &server.copy(ONE, daily).await).await;
    assert_eq!(server.points(ONE).await, 0);
    assert!(server.store.players_of(daily).await.unwrap().is_empty());
}

#[tokio::test]
async fn a_forgotten_players_mark_goes_when_the_daily_closes() {
    let server = Server::with_deck().await;
    let daily = server.daily_of_deck().await;
    server.copy(ONE, daily).await;
    server.forget(&server.member(ONE)).await.unwrap();
    for is_kept in [true, false] {
        server.tidy().await.unwrap();
        let mark = server.mark_of(daily, ONE);
        assert_eq!(
            server
                .store
                .has_forgotten_player(daily, mark)
                .await
                .unwrap(),
            is_kept
        );
        server.wait(DAY);
    }
}

#[tokio::test]
async fn a_small_decks_open_words_go_on_no_other_public_board() {
    let server = Server::with_deck().await;
    let in_study = async || {
        server
            .start(
                &server.member_in(ONE, STUDY),
                &practice_of("sky"),
                Placement::Channel,
            )
            .await
    };
    let shared = server.start_shared(GENERAL).await;
    assert_eq!(refusal(in_study().await), "deck-in-game");
    server.end(MODERATOR, &shared).await;
    server.daily_of_deck().await;
    assert_eq!(refusal(in_study().await), "deck-in-daily");
}

#[tokio::test]
async fn a_dailys_words_can_be_practised_only_once_they_are_solved() {
    let server = Server::with_deck().await;
    let daily = server.daily_of_deck().await;
    server.end(ONE, &server.copy(ONE, daily).await).await;
    assert_eq!(refusal(server.practise_alone(ONE).await), "deck-in-daily");
    server.solve_all(TWO, &server.copy(TWO, daily).await).await;
    let mut practised = answers(&started(server.practise_alone(TWO).await));
    practised.retain(|word| ANSWERS.contains(&word.as_str()));
    assert_eq!(practised.len(), 3);
}

#[tokio::test]
async fn a_larger_decks_other_words_are_still_played() {
    let server = Server::with_deck().await;
    let more = "rain:It falls; storm:Wild weather; east:Sunrise way; west:Sunset way; north:Pole way; south:Warm way";
    server.add_deck(MANAGER, "sky", more).await.unwrap();
    let secret = answers(&*server.copy(ONE, server.daily_of_deck().await).await);
    let public = server.start_shared(STUDY).await;
    assert_eq!(answers(&public).len(), 3);
    assert!(
        puzzle(&public)
            .answers
            .iter()
            .all(|answer| !secret.contains(&answer.word.spelling))
    );
}

#[tokio::test]
async fn being_forgotten_does_not_clear_a_look_at_the_dailys_deck() {
    let server = Server::with_deck().await;
    let daily = server.daily_of_deck().await;
    server
        .deck_page(&server.member(ONE), &server.sky().await, DeckPlace::Page(0))
        .await
        .unwrap();
    for (member, is_ranked) in [(ONE, false), (MANAGER, false), (TWO, true)] {
        server.forget(&server.member(member)).await.unwrap();
        server
            .solve_all(member, &server.copy(member, daily).await)
            .await;
        assert_eq!(server.points(member).await > 0, is_ranked);
    }
}

#[tokio::test]
async fn a_dailys_word_is_unranked_once_any_channel_has_shown_it() {
    let server = Server::with_deck().await;
    let elsewhere = server.start_shared(STUDY).await;
    let daily = server.daily_of_deck().await;
    server.end(MODERATOR, &elsewhere).await;
    server.solve_all(ONE, &server.copy(ONE, daily).await).await;
    assert_eq!(server.points(ONE).await, 0);
}
