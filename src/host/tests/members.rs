use super::*;

async fn places(server: &Server, period: Period) -> Vec<(usize, MemberId)> {
    let standings = server
        .leaderboard(&server.member(ONE), period, None, None)
        .await
        .unwrap();
    standings
        .iter()
        .map(|standing| (standing.place, standing.member))
        .collect()
}

/// Each member solves a four-letter word in a game of their own.
async fn with_four_points_each(members: &[MemberId]) -> Server {
    let server = Server::with_deck().await;
    for &member in members {
        let game = started(server.practise_alone(member).await);
        server.solve(member, &game, "star").await;
    }
    server
}

#[tokio::test]
async fn equal_points_share_a_place() {
    let server = with_four_points_each(&[ONE, TWO, MODERATOR]).await;
    let game = server
        .current_game(&server.member(TWO))
        .await
        .unwrap()
        .unwrap();
    server.solve(TWO, &game, "tower").await;
    assert_eq!(
        places(&server, Period::AllTime).await,
        [(1, TWO), (2, MODERATOR), (2, ONE)]
    );
}

#[tokio::test]
async fn a_week_starts_on_monday_and_a_month_on_its_first_day() {
    let server = with_four_points_each(&[ONE]).await;
    let counts = async || {
        let mut counts = Vec::new();
        for period in [Period::Week, Period::Month, Period::AllTime] {
            counts.push(places(&server, period).await.len());
        }
        counts
    };
    server.wait(2 * DAY);
    assert_eq!(counts().await, [1, 1, 1]);
    server.wait(DAY);
    assert_eq!(counts().await, [0, 1, 1]);
    server.wait(28 * DAY);
    assert_eq!(counts().await, [0, 0, 1]);
}

#[tokio::test]
async fn a_hidden_members_figures_are_theirs_alone() {
    let server = with_four_points_each(&[ONE, TWO]).await;
    server.set_hidden(&server.member(ONE), true).await.unwrap();
    assert_eq!(places(&server, Period::AllTime).await, [(1, TWO)]);
    assert_eq!(
        refusal(server.stats(&server.member(MANAGER), ONE).await),
        "stats-hidden"
    );
    assert_eq!(server.points(ONE).await, 4);
}

#[tokio::test]
async fn forgetting_a_member_announces_the_boards_that_named_them() {
    let server = Server::with_deck().await;
    let game = server.start_shared(GENERAL).await;
    server.solve(ONE, &game, "star").await;
    server.next_change().await;
    server.forget(&server.member(ONE)).await.unwrap();
    let Change::Altered(altered) = server.next_change().await else {
        panic!()
    };
    assert_eq!(
        server.public_board(&altered).await.unwrap().view.players,
        [MemberId::NOBODY]
    );
}
