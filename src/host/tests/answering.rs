//! Races, limits on guessing, tiles and reveals.

use super::*;
use crate::game::Miss;
use crate::limits::{SECONDS_A_WRONG_GUESS, WRONG_GUESSES};

impl Server {
    async fn say(&self, member: MemberId, game: &Arc<LiveGame>, text: &str) -> Verdict {
        self.guess(&self.member(member), game, text).await.unwrap()
    }

    async fn stabilities(&self, member: MemberId) -> Vec<f32> {
        let memories = self.store.memories(SERVER, member).await.unwrap();
        memories
            .iter()
            .map(|known| known.memory.stability)
            .collect()
    }

    /// Taps the next `count` right tiles.
    async fn tap(&self, game: &Arc<LiveGame>, mut spelling: Spelling, count: usize) -> Spelling {
        for _ in 0..count {
            let panel = spelling.panel.unwrap();
            let cells = puzzle(game).answers[panel.spelt.answer].word.cells.clone();
            let next = panel.cells.iter().position(Option::is_none).unwrap();
            let tile = panel.tiles.iter().position(|tile| *tile == cells[next]);
            let spelt = panel.spelt.with_tap(tile.unwrap());
            spelling = self.spell(&self.member(ONE), game, spelt).await.unwrap();
        }
        spelling
    }
}

#[tokio::test]
async fn a_runner_up_is_remembered_once_even_for_the_last_word() {
    let server = Server::with_deck().await;
    let game = server.start_shared(GENERAL).await;
    server.solve_all(ONE, &game).await;
    let game = server.game_just_ended_in(GENERAL).unwrap();
    for _ in 0..2 {
        let verdict = server.say(TWO, &game, "tower").await;
        assert!(matches!(verdict, Verdict::Missed(Miss::JustTaken(_))));
    }
    assert_eq!(
        server.stabilities(TWO).await,
        server.stabilities(ONE).await[..1]
    );
    assert_eq!(server.points(TWO).await, 0);
    server.wait(11);
    assert!(server.game_just_ended_in(GENERAL).is_none());
}

#[tokio::test]
async fn a_cool_down_leaves_the_rest_of_a_message_open_for_others() {
    let server = Server::with_deck().await;
    server.configure(|settings| settings.cool_down = 30).await;
    let game = server.start_shared(GENERAL).await;
    let verdict = server.say(ONE, &game, "star, arrow, tower").await;
    assert!(matches!(
        verdict,
        Verdict::Solved {
            rests_until: Some(_),
            ..
        }
    ));
    assert_eq!(game.move_count().await, 1);
    assert_eq!(server.solve(TWO, &game, "arrow").await, None);
}

#[tokio::test]
async fn a_pasted_dictionary_runs_out_of_guesses_which_come_back_slowly() {
    let server = Server::with_deck().await;
    let game = server.start_shared(GENERAL).await;
    let dictionary = "aardvark\n".repeat(WRONG_GUESSES as usize * 3 / 4) + "star";
    let paste = async || {
        server
            .answer(&server.member(ONE), &game, &dictionary)
            .await
            .unwrap()
            .pop()
            .unwrap()
            .verdict
    };
    assert!(matches!(paste().await, Verdict::Solved { .. }));
    assert_eq!(paste().await, Verdict::OverLimit);
    assert_eq!(server.say(ONE, &game, "arrow").await, Verdict::OverLimit);
    server.solve(TWO, &game, "tower").await;
    server.wait(SECONDS_A_WRONG_GUESS);
    server.solve(ONE, &game, "arrow").await;
}

#[tokio::test]
async fn tiles_outlive_a_restart_and_are_a_harder_recall() {
    let server = Server::with_deck().await;
    let game = server.start_shared(GENERAL).await;
    let start = server
        .begin_spelling(&server.member(ONE), &game, SpellWish::From(0))
        .await
        .unwrap();
    let length = start.panel.as_ref().unwrap().cells.len();
    let begun = server.tap(&game, start, 2).await;
    let server = server.restarted().await;
    let game = server.game_in(GENERAL).unwrap();
    let done = server.tap(&game, begun, length - 2).await;
    assert_eq!(done.judged.unwrap().text, answers(&game)[0]);
    assert_eq!(done.panel.unwrap().spelt.answer, 1);
    assert_eq!(server.points(ONE).await, length.div_ceil(2) as i64);
    server.solve(TWO, &game, &answers(&game)[1]).await;
    assert!(server.stabilities(ONE).await[0] < server.stabilities(TWO).await[0]);
}

#[tokio::test]
async fn a_revealed_word_is_unranked_elsewhere() {
    let server = Server::with_deck().await;
    let solo = started(server.practise_alone(ONE).await);
    server
        .reveal(&server.member(ONE), &solo, HintWish::Only(0))
        .await
        .unwrap();
    let shared = server.start_shared(GENERAL).await;
    assert_eq!(
        server.solve(ONE, &shared, &answers(&solo)[0]).await,
        Some(Unranked::Seen)
    );
}

#[tokio::test]
async fn a_member_reveals_only_three_words_of_a_shared_game() {
    let server = Server::new().await;
    let request = GameRequest {
        language: Some("en".into()),
        origin: Origin::Vocabulary,
        ..GameRequest::default()
    };
    let game = started(
        server
            .start(&server.member(ONE), &request, Placement::Channel)
            .await,
    );
    for _ in 0..3 {
        server
            .reveal(&server.member(ONE), &game, HintWish::Any)
            .await
            .unwrap();
    }
    assert_eq!(
        refusal(
            server
                .reveal(&server.member(ONE), &game, HintWish::Any)
                .await
        ),
        "reveals-used"
    );
}
