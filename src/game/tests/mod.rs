mod messages;
mod tiles;

use super::*;
use crate::language::Languages;
use crate::puzzle::Direction::{self, Across, Down};
use crate::puzzle::{Answer, Size, UnverifiedPuzzle};
use crate::text::{Medium, Strictness, Word};

pub const ONE: MemberId = MemberId(1);
pub const TWO: MemberId = MemberId(2);

/// A game of answers at given places. A `*` marks a bridge, and `filler` makes it a word search.
pub fn game_of(
    tag: &str,
    size: (usize, usize),
    filler: Option<&str>,
    entries: &[(&str, usize, usize, Direction)],
) -> Game {
    let language = Languages::built_in().get(tag);
    let answer = |&(spelling, row, column, direction): &(&str, usize, usize, Direction)| Answer {
        word: Word {
            clue: "a clue".into(),
            synonyms: vec!["feline".into()],
            ..Word::new(&language, spelling, "").unwrap()
        },
        start: Position { row, column },
        direction,
        cue: None,
        choices: None,
        bonus: spelling.ends_with('*'),
    };
    let answers: Vec<Answer> = entries.iter().map(answer).collect();
    let mut grid = UnverifiedPuzzle::grid_of(
        Size {
            width: size.0,
            height: size.1,
        },
        &answers,
    );
    grid.iter_mut()
        .flatten()
        .for_each(|cell| *cell = cell.take().or(filler.map(str::to_owned)));
    let kind = if filler.is_some() {
        Kind::WordSearch
    } else {
        Kind::Crossword
    };
    Game::new(
        Arc::new(
            UnverifiedPuzzle {
                kind,
                language: tag.into(),
                grid,
                answers,
                ..UnverifiedPuzzle::default()
            }
            .try_into()
            .unwrap(),
        ),
        language,
    )
}

/// ```text
/// C A T
/// O # U
/// W E B
/// ```
fn ring() -> Game {
    game_of(
        "en",
        (3, 3),
        None,
        &[
            ("cat", 0, 0, Across),
            ("web", 2, 0, Across),
            ("cow", 0, 0, Down),
            ("tub*", 0, 2, Down),
        ],
    )
}

fn search() -> Game {
    game_of(
        "en",
        (5, 3),
        Some("X"),
        &[("apple", 0, 0, Across), ("ape", 0, 0, Down)],
    )
}

pub fn play(game: &mut Game, member: MemberId, text: &str) -> Result<i64, Miss> {
    let made = game.judge(member, text, Medium::Chat, 0)?;
    game.apply(made);
    Ok(made.points)
}

fn hint(game: &mut Game, clue: &str) -> Result<(), &'static str> {
    let made = game
        .hint(ONE, HintWish::Named(clue), 0)
        .map_err(|why| why.id)?;
    game.apply(made);
    Ok(())
}

#[test]
fn points_are_the_cells_that_were_hidden_and_the_game_ends_without_its_bridges() {
    let mut game = ring();
    let guesses = [
        "hello",
        "feline",
        "||Cat||",
        "cat",
        "1d cow",
        "3 across: web",
    ];
    assert_eq!(
        guesses.map(|text| play(&mut game, ONE, text)),
        [
            Err(Miss::Wrong),
            Err(Miss::Synonym),
            Ok(3),
            Err(Miss::AlreadySolved(0)),
            Ok(2),
            Ok(2)
        ]
    );
    assert_eq!(
        (game.ending(), game.standings()),
        (Some(Ending::Solved), vec![(ONE, 7)])
    );
}

#[test]
fn a_clue_may_be_named_in_any_locales_words() {
    for text in [
        "1 가로 cat",
        "가로 1번 cat",
        "1번 가로: cat",
        "1 по горизонтали cat",
        "1-across cat",
        "cat 1a",
        "cat (1 across)",
        "cat 가로 1",
    ] {
        assert_eq!(play(&mut ring(), ONE, text), Ok(3), "{text}");
    }
    assert_eq!(play(&mut ring(), ONE, "1 big cat"), Err(Miss::Wrong));
}

#[test]
fn a_word_completed_by_its_crossings_closes_without_points() {
    let mut game = game_of(
        "en",
        (2, 2),
        None,
        &[
            ("at", 0, 0, Across),
            ("no", 1, 0, Across),
            ("an", 0, 0, Down),
            ("to", 0, 1, Down),
        ],
    );
    assert_eq!(
        ["at", "no"].map(|text| play(&mut game, ONE, text)),
        [Ok(2), Ok(2)]
    );
    assert_eq!(
        (game.ending(), game.view().clues[2].status),
        (Some(Ending::Solved), Status::SolvedByCrossings)
    );
}

#[test]
fn during_a_cool_down_a_member_is_not_judged() {
    let mut game = ring().with_rules(Rules {
        cool_down: 60,
        ..Rules::default()
    });
    play(&mut game, ONE, "cat").unwrap();
    let points = |(member, at)| {
        game.judge(member, "web", Medium::Chat, at)
            .map(|made| made.points)
    };
    assert_eq!(
        [(ONE, 59), (TWO, 59), (ONE, 60)].map(points),
        [Err(Miss::CoolingDown { until: 60 }), Ok(3), Ok(3)]
    );
}

#[test]
fn for_ten_seconds_another_members_answer_was_in_the_race() {
    for (mut game, text, late) in [
        (ring(), "cat", Miss::AlreadySolved(0)),
        (search(), "apple", Miss::NeedsPlace(0)),
    ] {
        play(&mut game, ONE, text).unwrap();
        let miss = |(member, at)| game.judge(member, text, Medium::Chat, at).unwrap_err();
        assert_eq!(
            [(TWO, 10), (TWO, 11), (ONE, 1)].map(miss),
            [Miss::JustTaken(0), late, late]
        );
        assert!(game.review_of_runner_up(TWO, 0).is_some());
    }
}

#[test]
fn a_word_may_hold_what_looks_like_a_square() {
    let game = || game_of("en", (10, 2), Some("X"), &[("vitamin B12", 0, 0, Across)]);
    for (text, points) in [
        ("vitamin B12 a1", 10),
        ("j1 vitamin b12", 10),
        ("vitamin B12 a1 j1", 10),
        ("vitamin B12", 1),
    ] {
        assert_eq!(play(&mut game(), ONE, text), Ok(points), "{text}");
    }
}

#[test]
fn of_two_words_that_a_romanisation_fits_the_closer_or_the_named_one_takes_it() {
    let game = game_of(
        "hi",
        (3, 3),
        None,
        &[("कमाल", 0, 0, Across), ("कमल", 2, 0, Across)],
    );
    let answer = |text| {
        game.judge(ONE, text, Medium::Chat, 0)
            .unwrap()
            .action
            .answer()
    };
    assert_eq!(
        ["kamaal", "kaml", "1a kamal", "kamal 2a"].map(answer),
        [0, 1, 0, 1].map(Some)
    );
    let game = game_of(
        "ko",
        (2, 3),
        None,
        &[("거리", 0, 0, Across), ("고리", 2, 0, Across)],
    );
    assert_eq!(
        game.judge(ONE, "gori", Medium::Chat, 0)
            .unwrap()
            .action
            .answer(),
        Some(1)
    );
}

#[test]
fn a_revealed_word_is_a_miss_and_the_game_can_still_end() {
    let mut game = ring().with_rules(Rules::new(Mode::Solo, Default::default(), 0));
    let reveal = |game: &mut Game| {
        let made = game.reveal(ONE, HintWish::Any, 0).unwrap();
        game.apply(made);
        made
    };
    assert_eq!(reveal(&mut game).points, 0);
    assert_eq!(game.view().clues[0].status, Status::Revealed);
    assert_eq!(
        game.judge(TWO, "cat", Medium::Chat, 0),
        Err(Miss::AlreadySolved(0))
    );
    play(&mut game, ONE, "web").unwrap();
    let last = reveal(&mut game);
    assert_eq!(game.ending(), Some(Ending::Solved));
    assert_eq!(game.misses(), [0, 2]);
    assert!(!game.is_finish(&last), "more was revealed than solved");
}

#[test]
fn a_word_that_crossings_complete_is_seen() {
    let mut game = game_of(
        "en",
        (2, 2),
        None,
        &[
            ("at", 0, 0, Across),
            ("no", 1, 0, Across),
            ("an", 0, 0, Down),
            ("to", 0, 1, Down),
        ],
    );
    play(&mut game, ONE, "at").unwrap();
    play(&mut game, ONE, "an").unwrap();
    use memory::Grade::{Seen, Unaided};
    assert_eq!(
        reviews(&game, Action::Solve { answer: 1 }),
        [(TWO, 1, Unaided), (ONE, 3, Seen), (TWO, 3, Seen)]
    );
}

/// What a move by [`TWO`] would show.
fn reviews(game: &Game, action: Action) -> Vec<(MemberId, usize, memory::Grade)> {
    let made = Move::for_no_points(TWO, 0, action);
    let mut after = game.clone();
    after.apply(made);
    let reviews = game.reviews(&made, &after).into_iter();
    reviews
        .map(|review| (review.member, review.answer, review.grade))
        .collect()
}

#[test]
fn hints_lower_the_points_and_never_finish_any_word() {
    let mut game = ring();
    assert_eq!(
        ["1a", "1a", "1a", "9a", "1d"].map(|clue| hint(&mut game, clue)),
        [
            Ok(()),
            Ok(()),
            Err("hint-nothing-left"),
            Err("hint-no-such-clue"),
            Ok(())
        ]
    );
    while hint(&mut game, "3").is_ok() {}
    assert!((0..4).all(|answer| crossword::hidden_cells(&game, answer) > 0));
    assert_eq!(play(&mut game, ONE, "cat"), Ok(1));
}

#[test]
fn a_korean_hint_shows_the_initials_first() {
    let mut game = game_of("ko", (2, 1), None, &[("사과", 0, 0, Across)]);
    assert_eq!(
        ["1 세로", "1 sideways", "가로 1"].map(|clue| hint(&mut game, clue).is_ok()),
        [false, false, true]
    );
    assert_eq!(
        game.view()
            .squares
            .into_values()
            .filter_map(|square| square.text)
            .collect::<String>(),
        "ㅅㄱ"
    );
    assert_eq!(play(&mut game, ONE, "1번 sagwa"), Ok(1));
}

#[test]
fn a_find_needs_its_place() {
    for find in [
        "apple a1",
        "E1 apple",
        "a1 e1",
        "e1-a1",
        "apple a1 e1",
        "a1e1",
    ] {
        assert_eq!(play(&mut search(), ONE, find), Ok(5), "{find}");
    }
    let mut game = search();
    assert_eq!(
        ["apple", "apple", "apple b1", "a1 d1", "z99 a0"].map(|text| play(&mut game, ONE, text)),
        [
            Ok(1),
            Err(Miss::NeedsPlace(0)),
            Err(Miss::WrongPlace),
            Err(Miss::Wrong),
            Err(Miss::Wrong)
        ]
    );
    hint(&mut game, "1").unwrap();
    assert_eq!(play(&mut game, TWO, "apple a1"), Ok(3));
}

#[test]
fn a_view_holds_no_hidden_answer() {
    let mut game = ring();
    play(&mut game, ONE, "cat").unwrap();
    let view = game.view();
    assert_eq!(
        view.squares
            .into_values()
            .filter_map(|square| square.text)
            .collect::<String>(),
        "CAT"
    );
    assert_eq!(
        view.clues
            .into_iter()
            .filter_map(|clue| clue.answer)
            .collect::<Vec<_>>(),
        ["cat"]
    );
}

#[test]
fn only_a_members_own_attempts_are_reviews() {
    use memory::Grade::{Hinted, Missed, Unaided};
    let mut game = ring();
    hint(&mut game, "3").unwrap();
    assert_eq!(
        reviews(&game, Action::Solve { answer: 0 }),
        [(TWO, 0, Unaided)]
    );
    assert_eq!(
        reviews(&game, Action::Solve { answer: 1 }),
        [(TWO, 1, Hinted)]
    );
    assert_eq!(
        reviews(&game, Action::Spell { answer: 0 }),
        [(TWO, 0, Hinted)]
    );
    assert_eq!(
        reviews(&game, Action::Reveal { answer: 0 }),
        [(TWO, 0, Missed)]
    );
    assert_eq!(
        reviews(&game, Action::GiveUp),
        [(ONE, 0, Missed), (ONE, 1, Missed), (ONE, 2, Missed)]
    );
    assert!(
        reviews(&game, Action::Solve { answer: 3 }).is_empty()
            && reviews(&game, Action::TimeOut).is_empty()
    );
}
