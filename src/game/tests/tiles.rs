//! Spelling with tiles.

use std::collections::BTreeSet;

use super::*;
use crate::text;

fn lone(tag: &str, word: &str) -> Game {
    game_of(tag, (30, 2), None, &[(word, 0, 0, Across)])
}

/// Taps the first word's hidden cells, but a wrong tile for each of the first `mistakes`.
fn tapped(game: &Game, seed: u64, mut mistakes: usize) -> Spelt {
    let mut spelt = game.spelling_of(0).unwrap();
    while !spelt.is_complete() {
        let panel = game.panel(ONE, &spelt, seed);
        assert!(panel.tiles.len() <= 20);
        let next = panel.cells.iter().position(Option::is_none).unwrap();
        let cell = &game.puzzle.answers[0].word.cells[next];
        let tile = panel
            .tiles
            .iter()
            .position(|tile| (tile == cell) == (mistakes == 0));
        spelt = spelt.with_tap(tile.unwrap());
        mistakes = mistakes.saturating_sub(1);
    }
    spelt
}

fn lay(game: &mut Game, spelt: &Spelt) -> Result<Move, Miss> {
    let made = game.judge_tiles(ONE, spelt, &game.spelt_cells(spelt, 1).unwrap(), 0)?;
    game.apply(made);
    Ok(made)
}

#[test]
fn a_word_of_any_script_or_length_is_spelt_for_half_its_points() {
    let words = [
        ("hi", "कुर्सी", 1),
        ("my", "ထမင်း", 2),
        ("ar", "كتاب", 2),
        ("ko", "사과", 1),
        ("zh", "买", 1),
        ("cy", "llaeth", 2),
        ("dv", "ދިވެހި", 2),
        ("chess", "♜♛", 1),
        ("en", "the quick brown fox jumps over dogs", 15),
    ];
    for (tag, word, points) in words {
        let mut game = lone(tag, word);
        let spelt = tapped(&game, 1, 0);
        assert_eq!(lay(&mut game, &spelt).unwrap().points, points, "{word}");
        assert_eq!(game.ending(), Some(Ending::Solved));
    }
}

#[test]
fn every_language_deals_ten_distinct_cells_for_a_short_word() {
    let lexicon = crate::vocabulary::Lexicon::new(Languages::built_in());
    for language in lexicon.languages.all() {
        let vocabulary = lexicon.vocabulary(language);
        let is_short = |term: &&crate::vocabulary::Term| {
            term.reading.is_empty()
                && (2..=5).contains(&text::cut(language, term.spelling).cells.len())
        };
        for term in vocabulary.terms.iter().filter(is_short).take(3) {
            let game = lone(&language.tag, term.spelling);
            let tiles = game.panel(ONE, &game.spelling_of(0).unwrap(), 1).tiles;
            assert_eq!(
                tiles.iter().collect::<BTreeSet<_>>().len(),
                10,
                "{}: {tiles:?}",
                language.tag
            );
        }
    }
}

#[test]
fn decoys_are_what_a_learner_confuses_with_the_cells() {
    for (tag, word, decoys) in [
        ("ko", "가", "카까거갸커꺼캬꺄"),
        ("ja", "シ", "ツジンソミ"),
        ("es", "b", "VP"),
    ] {
        let game = lone(tag, word);
        for seed in 0..10 {
            let tiles = game.panel(ONE, &game.spelling_of(0).unwrap(), seed).tiles;
            assert!(
                tiles.iter().any(|tile| decoys.contains(tile)),
                "{word}: {tiles:?}"
            );
        }
    }
}

#[test]
fn the_first_cell_is_as_likely_under_any_button() {
    let game = lone("hi", "कमल");
    let start = game.spelling_of(0).unwrap();
    let mut counts = [0; 10];
    for seed in 0..300 {
        let tiles = game.panel(ONE, &start, seed).tiles;
        counts[tiles.iter().position(|tile| tile == "क").unwrap()] += 1;
    }
    assert!(
        counts.iter().all(|count| (15..=45).contains(count)),
        "{counts:?}"
    );
}

#[test]
fn each_wrong_try_halves_the_points_and_the_third_is_the_last() {
    for (tries, points) in [(0, Ok(4)), (1, Ok(2)), (2, Ok(1)), (3, Err(Miss::Wrong))] {
        let mut game = lone("en", "elephant");
        let (wrong, right) = (tapped(&game, 1, 2), tapped(&game, 1, 0));
        for _ in 0..tries {
            assert_eq!(
                lay(&mut game, &wrong).unwrap().action,
                Action::Misspell { answer: 0 }
            );
        }
        let typed = |member| {
            game.judge(member, "elephant", Medium::Chat, 0)
                .unwrap()
                .points
        };
        assert_eq!([ONE, TWO].map(typed), [8 >> tries, 8]);
        assert_eq!(lay(&mut game, &right).map(|made| made.points), points);
    }
}

#[test]
fn a_crossing_that_is_solved_meanwhile_does_not_move_the_tiles() {
    let mut game = ring();
    let spelt = tapped(&game, 1, 0);
    play(&mut game, TWO, "cow").unwrap();
    assert_eq!(lay(&mut game, &spelt).unwrap().points, 1);
}

#[test]
fn a_start_that_claims_more_cells_than_are_shown_is_refused() {
    let game = ring();
    assert!(game.can_spell(&Spelt::from((0, 0b111, String::new()))));
    assert!(!game.can_spell(&Spelt::from((0, 0b001, String::new()))));
    assert!(!game.can_spell(&Spelt::from((9, 0b111, String::new()))));
}
