use super::*;
use crate::game::memory::Grade;
use crate::game::tests::{ONE, TWO, game_of};
use crate::game::{Miss, Tone};
use crate::puzzle::Direction::{Across, Down};

/// ```text
/// S T A R
/// U . R .
/// N . R .
/// . T O W E R
/// . . W
/// ```
fn lobby(of_match: MatchRules) -> Game {
    let entries = [
        ("star", 0, 0, Across),
        ("tower", 3, 1, Across),
        ("sun", 0, 0, Down),
        ("arrow", 0, 2, Down),
    ];
    game_of("en", (6, 5), None, &entries).with_rules(rules(Strictness::Lenient, of_match))
}

fn joined(mut game: Game, members: i64) -> Game {
    for member in 1..=members {
        game.apply(game.join(MemberId(member), 0).unwrap());
    }
    game
}

fn started(lobby: Game) -> Game {
    let mut game = joined(lobby, 2);
    game.apply(game.start_match(0).unwrap());
    game
}

fn asked(game: &Game) -> String {
    game.puzzle.answers[game.asked_answer().unwrap()]
        .word
        .spelling
        .clone()
}

fn answer(game: &mut Game, member: MemberId, text: &str, at: Time) -> Result<i64, Refusal> {
    let made = game.judge_try(member, game.asked_answer().unwrap(), Try::Typed(text), at)?;
    game.apply(made);
    Ok(made.points)
}

/// Makes the clock's next move when it is due, and gives the reviews that came of it.
fn turn(game: &mut Game) -> Vec<(MemberId, Grade)> {
    let due = game.next_turn_at(0);
    assert_eq!(game.turn(0, due - 1), None);
    let made = game.turn(0, due).unwrap();
    let reviews = game.reviews(&made, game);
    game.apply(made);
    reviews
        .iter()
        .map(|review| (review.member, review.grade))
        .collect()
}

/// The words in the order of their rounds, which the first player gets right.
fn play_through(game: &mut Game) -> Vec<String> {
    let mut words = Vec::new();
    while game.ending().is_none() {
        if game.asked_answer().is_some() {
            let word = asked(game);
            answer(game, ONE, &word, game.moved_at().unwrap()).unwrap();
            words.push(word);
        }
        turn(game);
    }
    words
}

#[test]
fn everyone_who_is_right_scores_once_with_a_bonus_for_speed() {
    let mut game = started(lobby(MatchRules::default()));
    assert_eq!(answer(&mut game, ONE, "star", 1), Ok(13));
    assert_eq!(
        answer(&mut game, ONE, "star", 2),
        Err(Refusal::AlreadyRight)
    );
    assert_eq!(
        answer(&mut game.clone(), TWO, "star", 21),
        Err(Refusal::NotAsked)
    );
    assert_eq!(answer(&mut game, TWO, "star", 19), Ok(10));
}

#[test]
fn a_member_has_three_tries_and_another_rounds_word_or_a_list_is_a_wrong_one() {
    let mut game = started(lobby(MatchRules::default()));
    assert_eq!(
        answer(&mut game, ONE, "feline", 0),
        Err(Refusal::Harmless(Miss::Synonym))
    );
    assert_eq!(answer(&mut game, ONE, "tower", 0), Ok(0));
    assert_eq!(answer(&mut game, ONE, "moon, star", 0), Ok(0));
    assert_eq!(answer(&mut game.clone(), ONE, "star", 0), Ok(7));
    assert_eq!(answer(&mut game, ONE, "stir", 0), Ok(0));
    assert_eq!(answer(&mut game, ONE, "star", 0), Err(Refusal::NoTriesLeft));
}

#[test]
fn a_round_closes_at_its_time_or_soon_after_all_have_answered() {
    let mut game = started(lobby(MatchRules::default()));
    answer(&mut game, ONE, "star", 3).unwrap();
    assert_eq!(game.next_turn_at(0), 20);
    answer(&mut game, TWO, "star", 5).unwrap();
    assert_eq!(game.next_turn_at(0), 7);
    game.apply(game.join(MemberId(3), 6).unwrap());
    assert_eq!(game.next_turn_at(0), 20);
}

#[test]
fn a_word_shows_only_when_its_round_has_closed() {
    let mut game = started(lobby(MatchRules::default()));
    answer(&mut game, ONE, "star", 0).unwrap();
    let view = game.view();
    assert!(view.squares.values().all(|square| square.text.is_none()));
    assert!(view.clues.iter().all(|clue| clue.answer.is_none()));
    assert_eq!(
        view.squares
            .values()
            .filter(|square| square.tone == Tone::Asked)
            .count(),
        4
    );
    assert_eq!(turn(&mut game), [(TWO, Grade::Missed)]);
    assert_eq!(game.view().clues[0].answer.as_deref(), Some("star"));
}

#[test]
fn each_round_crosses_an_earlier_one() {
    let mut game = started(lobby(MatchRules::default()));
    assert_eq!(play_through(&mut game), ["star", "sun", "arrow", "tower"]);
    assert_eq!(game.ending(), Some(Ending::Solved));
    assert_eq!(
        (
            game.missed_by(ONE).len(),
            game.missed_by(TWO).len(),
            game.misses().len()
        ),
        (0, 4, 4)
    );
}

#[test]
fn each_rounds_pattern_is_known_beforehand() {
    let game = lobby(MatchRules::default());
    let shown = |pattern: Vec<bool>| pattern.iter().position(|&is_shown| is_shown);
    let all = patterns(&game.puzzle, &game.language)
        .into_iter()
        .map(shown);
    assert_eq!(Vec::from_iter(all), [None, Some(1), Some(0), Some(0)]);
}

#[test]
fn a_bridge_gets_no_round_and_helps_the_word_beyond_it() {
    let entries = [
        ("star", 0, 0, Across),
        ("tower", 3, 1, Across),
        ("arrow*", 0, 2, Down),
    ];
    let game = game_of("en", (6, 5), None, &entries)
        .with_rules(rules(Strictness::Lenient, MatchRules::default()));
    let mut game = started(game);
    turn(&mut game);
    turn(&mut game);
    assert_eq!(asked(&game), "tower");
    assert_eq!(crossword::hidden_cells(&game, 1), 4);
    assert_eq!(game.match_view(0).rounds, 2);
}

#[test]
fn a_lobby_and_a_deserted_match_close_by_themselves() {
    let mut unstarted = lobby(MatchRules::default());
    turn(&mut unstarted);
    assert_eq!(unstarted.ending(), Some(Ending::TimedOut));

    let mut game = started(lobby(MatchRules::default()));
    let reviews: Vec<usize> = (0..6).map(|_| turn(&mut game).len()).collect();
    assert_eq!(reviews, [2, 0, 0, 0, 0, 0]);
    assert_eq!(
        (game.ending(), game.match_view(0).round),
        (Some(Ending::TimedOut), 3)
    );
}

#[test]
fn a_round_that_an_outage_cut_short_is_missed_only_by_those_who_were_wrong() {
    let mut game = started(lobby(MatchRules::default()));
    answer(&mut game, ONE, "moon", 1).unwrap();
    let late = game.turn(0, 300).unwrap();
    let reviews = game.reviews(&late, &game);
    assert_eq!(
        Vec::from_iter(reviews.iter().map(|review| review.member)),
        [ONE]
    );
    game.apply(late);
    assert_eq!(
        [game.missed_by(ONE), game.missed_by(TWO)],
        [vec![0], vec![]]
    );
}

#[test]
fn teams_are_dealt_evenly_and_score_their_mean() {
    let of_match = MatchRules {
        teams: Some(2),
        ..MatchRules::default()
    };
    let mut game = joined(lobby(of_match), 3);
    game.apply(game.start_match(0).unwrap());
    answer(&mut game, ONE, "star", 0).unwrap();
    answer(&mut game, TWO, "star", 19).unwrap();
    let teams = |game: &Game| -> Vec<(usize, usize, f32)> {
        game.match_view(0)
            .teams
            .iter()
            .map(|team| (team.number, team.members, team.mean))
            .collect()
    };
    assert_eq!(teams(&game), [(1, 1, 10.0), (0, 2, 6.5)]);
    assert_eq!(teams(&game.without(ONE)), [(1, 1, 10.0), (0, 1, 0.0)]);
}
