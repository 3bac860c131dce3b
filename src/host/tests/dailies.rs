use super::*;
use crate::locale::phrase;

#[tokio::test]
async fn only_a_manager_sets_lists_or_stops_a_daily() {
    let server = Server::new().await;
    let actor = server.member(MODERATOR);
    let refusals = [
        refusal(
            server
                .set_daily(&actor, GENERAL, daily_config(None), None)
                .await,
        ),
        refusal(server.daily_status(&actor).await),
        refusal(server.stop_daily(&actor, GENERAL).await),
    ];
    assert_eq!(refusals, ["needs-manage-server"; 3]);
}

#[tokio::test]
async fn a_daily_that_cannot_work_is_refused_when_it_is_set() {
    let server = Server::new().await;
    assert_eq!(
        refusal(server.set_daily_of(Some("none")).await),
        "unknown-deck"
    );
    assert!(
        server
            .daily_status(&server.member(MANAGER))
            .await
            .unwrap()
            .is_empty()
    );
}

#[tokio::test]
async fn the_timer_asks_for_each_dates_post() {
    let server = Server::with_deck().await;
    let _timer = server.start_timer();
    assert!(
        server
            .set_daily_of(Some("sky"))
            .await
            .unwrap()
            .is_posting_now
    );
    for day in [START / DAY, START / DAY + 1] {
        let (post, answer) = server.next_daily().await;
        assert_eq!(
            (post.daily.occasion, post.may_exist_since),
            (Occasion::Daily(day), None)
        );
        answer
            .send(Delivery {
                message: Some(MessageId(day)),
                failure: None,
            })
            .ok();
        server.wait(DAY);
    }
}

#[tokio::test]
async fn a_post_that_may_have_failed_is_asked_for_again() {
    let server = Server::with_deck().await;
    let _timer = server.start_timer();
    server.set_daily_of(Some("sky")).await.unwrap();
    let (first, answer) = server.next_daily().await;
    let failure = PostFailure {
        reason: phrase!("discord-unavailable"),
        prospect: Prospect::MayPass,
    };
    answer
        .send(Delivery {
            message: None,
            failure: Some(failure),
        })
        .ok();
    server.wait(60);
    let (second, _) = server.next_daily().await;
    assert_eq!(second.daily.id, first.daily.id);
    assert!(second.may_exist_since.is_some());
}

#[tokio::test]
async fn a_solution_is_withheld_until_the_next_daily() {
    let server = Server::with_deck().await;
    let daily = server.daily_of_deck().await;
    let copy = server.copy(ONE, daily).await;
    server.end(ONE, &copy).await;
    let board = server
        .private_board(&server.member(ONE), &copy)
        .await
        .unwrap();
    assert!(board.view.clues.iter().all(|clue| clue.answer.is_none()));
    assert_eq!(board.offers, [Offer::Solution(daily)]);
    assert_eq!(refusal(server.rematch(&copy).await), "solution-withheld");
    let solution = async || {
        server
            .daily_solution(&server.member(TWO), daily)
            .await
            .unwrap()
    };
    assert!(matches!(solution().await, Solution::Withheld(_)));
    server.wait(DAY);
    assert!(matches!(solution().await, Solution::Key(..)));
}

#[tokio::test]
async fn results_list_finishers_with_their_streaks_and_leave_out_the_hidden() {
    let server = Server::with_deck().await;
    server.set_hidden(&server.member(TWO), true).await.unwrap();
    let yesterday = server.daily_of_deck().await;
    server
        .solve_all(ONE, &server.copy(ONE, yesterday).await)
        .await;
    server.wait(DAY);
    let today = server.post_due_daily().await;
    for member in [ONE, TWO] {
        server
            .solve_all(member, &server.copy(member, today).await)
            .await;
    }
    let _timer = server.start_timer();
    let results = loop {
        match server.next_change().await {
            Change::Results(results, _) if results.daily.id == today => break results,
            _ => {}
        }
    };
    let listed: Vec<_> = results
        .players
        .iter()
        .map(|finisher| (finisher.member, finisher.streak))
        .collect();
    assert_eq!(listed, [(ONE, 2)]);
}
