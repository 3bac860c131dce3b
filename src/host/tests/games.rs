use super::*;
use crate::game::{Ending, Miss};
use crate::id::RoleId;
use crate::locale::phrase;
use crate::render::ExportOptions;

#[tokio::test]
async fn a_restricted_server_lets_only_moderators_and_one_role_start_shared_games() {
    let server = Server::with_deck().await;
    server
        .configure(|settings| {
            settings.restricted = true;
            settings.starter_role = Some(RoleId(7));
        })
        .await;
    assert_eq!(
        refusal(server.start_list(&server.member(ONE)).await),
        "may-not-start"
    );
    started(server.practise_alone(ONE).await);
    started(server.start_list(&server.member(MODERATOR)).await);
    let with_role = Actor {
        roles: vec![RoleId(7)],
        ..server.member_in(ONE, STUDY)
    };
    started(server.start_list(&with_role).await);
}

#[tokio::test]
async fn no_game_starts_where_its_board_could_not_be_posted() {
    let server = Server::new().await;
    let mut actor = server.member(ONE);
    actor.place.cannot_post = Some(phrase!("post-forbidden"));
    assert_eq!(refusal(server.start_list(&actor).await), "post-forbidden");
}

#[tokio::test]
async fn a_channel_has_one_shared_game() {
    let server = Server::new().await;
    started(server.start_list(&server.member(ONE)).await);
    assert!(matches!(
        server.start_list(&server.member(TWO)).await,
        Ok(Start::ChannelBusy)
    ));
}

#[tokio::test]
async fn a_server_can_want_every_game_in_a_thread() {
    let server = Server::new().await;
    server.configure(|settings| settings.threads = true).await;
    let actor = server.member(ONE);
    let Ok(Start::NeedsThread { prepared, .. }) = server.start_list(&actor).await else {
        panic!()
    };
    let game = started(
        server
            .start_in_thread(&actor, *prepared, ChannelId(9))
            .await,
    );
    assert_eq!(server.game_in(ChannelId(9)).unwrap().id(), game.id());
    assert!(server.game_in(GENERAL).is_none());
}

#[tokio::test]
async fn only_its_starter_or_a_moderator_ends_a_game() {
    let server = Server::new().await;
    for ender in [ONE, MODERATOR] {
        let game = started(server.start_list(&server.member(ONE)).await);
        assert_eq!(
            refusal(server.give_up(&server.member(TWO), &game).await),
            "may-not-end"
        );
        server.end(ender, &game).await;
        assert!(server.game_in(GENERAL).is_none());
    }
}

#[tokio::test]
async fn a_solo_game_is_its_players_alone() {
    let server = Server::with_deck().await;
    let game = started(server.practise_alone(ONE).await);
    assert_eq!(
        refusal(server.game(&server.member(MANAGER), game.id()).await),
        "game-gone"
    );
}

#[tokio::test]
async fn a_game_is_not_replayed_while_it_is_open() {
    let server = Server::with_deck().await;
    let game = server.start_shared(GENERAL).await;
    assert_eq!(
        refusal(server.rematch_of_misses(&game).await),
        "solution-withheld"
    );
}

#[tokio::test]
async fn a_key_is_printed_for_the_supplier_and_for_everyone_after_the_game() {
    let server = Server::new().await;
    let key_for = async |member| {
        let options = ExportOptions {
            key: true,
            ..ExportOptions::default()
        };
        server
            .print(&server.member(member), options, PrintWish::default())
            .await
            .unwrap()
            .key
    };
    let game = started(server.start_list(&server.member(ONE)).await);
    assert_eq!(key_for(ONE).await, AnswerKey::Included);
    assert_eq!(key_for(TWO).await, AnswerKey::AfterTheGame);
    server.end(ONE, &game).await;
    assert_eq!(key_for(TWO).await, AnswerKey::Included);
}

#[tokio::test]
async fn every_costly_request_counts_towards_ten_a_minute() {
    let server = Server::with_deck().await;
    let deck = server.sky().await;
    let list = server.list(&server.member(TWO), WORDS).unwrap();
    // Reading a list and starting its game are one request.
    for _ in 0..10 {
        server.start_list(&server.member(MANAGER)).await.unwrap();
    }
    let actor = || server.member(MANAGER);
    let refusals = [
        refusal(server.read_typed(&actor(), WORDS)),
        refusal(
            server
                .read_file(&actor(), None, async { Ok(Vec::new()) })
                .await,
        ),
        refusal(server.start(&actor(), &list, Placement::Thread).await),
        refusal(
            server
                .add_to_deck(&actor(), "new", &list, false, None)
                .await,
        ),
        refusal(server.export_deck(&actor(), &deck).await),
        refusal(
            server
                .print(&actor(), ExportOptions::default(), PrintWish::default())
                .await,
        ),
        refusal(server.set_daily_of(None).await),
    ];
    assert_eq!(refusals, ["too-many-puzzles"; 7]);
    server.wait(60);
    server.export_deck(&actor(), &deck).await.unwrap();
}

#[tokio::test]
async fn a_member_has_one_open_practice() {
    let server = Server::with_deck().await;
    let first = started(server.practise_alone(ONE).await);
    assert!(
        matches!(server.practise_alone(ONE).await, Ok(Start::Resumed(game)) if game.id() == first.id())
    );
}

#[tokio::test]
async fn a_shared_game_gives_each_member_three_hints() {
    let server = Server::with_deck().await;
    let game = server.start_shared(GENERAL).await;
    let hint = async |member| {
        server
            .hint(&server.member(member), &game, HintWish::Any)
            .await
    };
    for left in [2, 1, 0] {
        assert_eq!(hint(ONE).await.unwrap().hints_left, Some(left));
    }
    assert_eq!(refusal(hint(ONE).await), "hints-used");
    assert_eq!(hint(TWO).await.unwrap().hints_left, Some(2));
}

#[tokio::test]
async fn a_solo_game_has_no_limit_on_hints() {
    let server = Server::with_deck().await;
    let game = started(server.practise_alone(ONE).await);
    for _ in 0..4 {
        assert_eq!(
            server
                .hint(&server.member(ONE), &game, HintWish::Any)
                .await
                .unwrap()
                .hints_left,
            None
        );
    }
}

#[tokio::test]
async fn a_board_offers_what_can_be_done_next() {
    use Offer::{Answer, GiveUp, Hint, PlayAgain, PractiseMisses, Reveal, Spell};
    let server = Server::with_deck().await;
    let offers = async |game: &LiveGame| {
        server
            .private_board(&server.member(ONE), game)
            .await
            .unwrap()
            .offers
    };
    let solo = started(server.practise_alone(ONE).await);
    let shared = server.start_shared(GENERAL).await;
    assert_eq!(offers(&solo).await, [Answer, Spell, Hint, Reveal, GiveUp]);
    assert_eq!(offers(&shared).await, [Answer, Spell, Hint]);
    server.solve_all(ONE, &solo).await;
    server.end(MODERATOR, &shared).await;
    assert_eq!(offers(&solo).await, [PlayAgain]);
    assert_eq!(offers(&shared).await, [PlayAgain, PractiseMisses]);
}

#[tokio::test]
async fn a_game_keeps_the_rules_that_it_began_with() {
    let server = Server::with_deck().await;
    server.configure(|settings| settings.cool_down = 600).await;
    server.start_shared(GENERAL).await;
    server.configure(|settings| settings.cool_down = 0).await;
    let server = server.restarted().await;
    let game = server.game_in(GENERAL).unwrap();
    server.solve(ONE, &game, "star").await;
    let until = game.moved_at().await + 600;
    assert_eq!(
        server
            .guess(&server.member(ONE), &game, "tower")
            .await
            .unwrap(),
        Verdict::Missed(Miss::CoolingDown { until })
    );
}

#[tokio::test]
async fn a_request_that_comes_twice_makes_one_move() {
    let server = Server::with_deck().await;
    let game = server.start_shared(GENERAL).await;
    let actor = server.member(ONE);
    server.hint(&actor, &game, HintWish::Any).await.unwrap();
    assert_eq!(
        refusal(server.hint(&actor, &game, HintWish::Any).await),
        "already-done"
    );
}

#[tokio::test]
async fn a_move_in_a_shared_game_is_announced_and_a_miss_is_not() {
    let server = Server::with_deck().await;
    let game = server.start_shared(GENERAL).await;
    let verdict = server
        .guess(&server.member(ONE), &game, "moon")
        .await
        .unwrap();
    assert_eq!(verdict, Verdict::Missed(Miss::Wrong));
    assert!(server.changes.lock().await.is_empty());
    server.solve(ONE, &game, "star").await;
    assert!(matches!(server.next_change().await, Change::Moved(moved) if moved.id() == game.id()));
}

#[tokio::test]
async fn the_timer_ends_a_game_that_is_idle_for_a_day() {
    let server = Server::with_deck().await;
    let game = server.start_shared(GENERAL).await;
    server.wait(DAY);
    let _timer = server.start_timer();
    let Change::Moved(ended) = server.next_change().await else {
        panic!()
    };
    assert_eq!(ended.id(), game.id());
    assert_eq!(
        server.public_board(&ended).await.unwrap().view.ending,
        Some(Ending::TimedOut)
    );
}

#[tokio::test]
async fn only_a_manager_changes_the_settings() {
    let server = Server::new().await;
    let outcome = server
        .change_settings(&server.member(MODERATOR), |_| Ok(()))
        .await;
    assert_eq!(refusal(outcome), "needs-manage-server");
}
