use super::*;
use crate::language::Languages;
use crate::puzzle::Direction::{self, Across, Down};
use crate::puzzle::{Answer, Size, UnverifiedPuzzle};
use crate::text::Word;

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
    let made = game.judge(member, text, 0)?;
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
            Err(Miss::AlreadySolved),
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
fn a_cool_down_closes_the_word_without_points() {
    let mut game = ring().with_rules(Rules {
        cool_down: 60,
        ..Rules::default()
    });
    game.apply(game.judge(ONE, "cat", 0).unwrap());
    assert_eq!(
        [(ONE, 59), (TWO, 59), (ONE, 60)]
            .map(|(member, at)| game.judge(member, "web", at).unwrap().points),
        [0, 3, 3]
    );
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
    for find in ["apple a1", "E1 apple", "a1 e1", "e1-a1", "apple a1 e1"] {
        assert_eq!(play(&mut search(), ONE, find), Ok(5), "{find}");
    }
    let mut game = search();
    assert_eq!(
        ["apple", "apple", "apple b1", "a1 d1", "z99 a0"].map(|text| play(&mut game, ONE, text)),
        [
            Ok(1),
            Err(Miss::NeedsPlace),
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
    let reviews = |game: &Game, action| {
        game.reviews(&Move {
            member: TWO,
            at: 0,
            action,
            points: 0,
        })
        .iter()
        .map(|review| (review.member, review.answer, review.grade))
        .collect::<Vec<_>>()
    };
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
        reviews(&game, Action::GiveUp),
        [(ONE, 0, Missed), (ONE, 1, Missed), (ONE, 2, Missed)]
    );
    assert!(
        reviews(&game, Action::Solve { answer: 3 }).is_empty()
            && reviews(&game, Action::TimeOut).is_empty()
    );
}

#[test]
fn a_sieve_rules_out_chatter_and_nothing_that_the_game_would_answer() {
    let single = |tag, word| game_of(tag, (4, 2), None, &[(word, 0, 0, Across)]);
    let games = [
        ring(),
        search(),
        single("ko", "학교"),
        single("ja", "すし"),
        single("my", "မြန်မာ"),
    ];
    let texts = [
        "cat",
        " ||CAT|| ",
        "1a cat",
        "apple",
        "ape a1",
        "a1 e1",
        "feline",
        "hakgyo",
        "학교",
        "sushi",
        "スシ",
        "ျမန္မာ",
        "မြန်မာ",
    ];
    for game in games {
        let sieve = game.sieve();
        let answered: Vec<_> = texts
            .iter()
            .filter(|text| game.judge(ONE, text, 0) != Err(Miss::Wrong))
            .collect();
        assert!(answered.len() > 1);
        for text in answered {
            assert!(!sieve.rules_out(text), "{text}");
        }
        assert!(sieve.rules_out("is it that one?"));
    }
}
