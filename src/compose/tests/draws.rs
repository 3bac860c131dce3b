//! Which built-in words are chosen, and how they are clued.

use super::*;

fn at(level: Level) -> Recipe {
    Recipe {
        level: Some(level),
        ..Recipe::default()
    }
}

fn puzzles(tag: &str, count: u64, recipe: &Recipe) -> Vec<Puzzle> {
    let puzzle = |seed| made(&job(tag, seed, recipe.clone())).puzzle;
    (0..count).into_par_iter().map(puzzle).collect()
}

fn term(tag: &str, spelling: &str) -> Term {
    *LEXICON
        .vocabulary(&LEXICON.languages.get(tag))
        .find(spelling)
        .unwrap()
}

fn answers(puzzles: &[Puzzle]) -> impl Iterator<Item = &Answer> {
    puzzles.iter().flat_map(|puzzle| &puzzle.answers)
}

#[test]
fn thirty_puzzles_differ_and_have_one_cell_words() {
    for (tag, least) in [("zh", 55), ("ko", 70), ("my", 65)] {
        let puzzles = puzzles(tag, 30, &Recipe::default());
        let different: BTreeSet<_> = puzzles.iter().flat_map(spellings).collect();
        let share = 100 * different.len() / answers(&puzzles).count();
        assert!(share >= least, "{tag}: {share}%");
        assert!(
            answers(&puzzles).any(|answer| answer.word.cells.len() == 1),
            "{tag}"
        );
    }
}

#[test]
fn at_most_a_fifth_of_a_puzzle_is_near_cognates() {
    for puzzle in puzzles("es", 10, &at(Level::Medium)) {
        let words = puzzle.answers.iter().map(|answer| &answer.word);
        assert!(words.filter(|word| variety::is_near_cognate(word)).count() <= 3);
    }
    for (spelling, clue, is_cognate) in [("patología", "pathology", true), ("perro", "dog", false)]
    {
        let word = Word {
            spelling: spelling.into(),
            clue: clue.into(),
            ..Word::default()
        };
        assert_eq!(variety::is_near_cognate(&word), is_cognate);
    }
}

#[test]
fn a_hard_puzzle_has_neither_beginners_words_nor_unread_ones() {
    for tag in ["en", "es", "hi", "ko", "th"] {
        for answer in answers(&puzzles(tag, 3, &at(Level::Hard))).filter(|answer| !answer.bonus) {
            let term = term(tag, &answer.word.spelling);
            assert!(term.level > Level::Easy && !term.is_spare(), "{term:?}");
        }
    }
}

#[test]
fn a_beginners_list_gets_no_hard_bridge() {
    let entries = "학교 사과 친구 가방 우유 시계 의자 연필 공원 기차 날씨 모자";
    let puzzle = made(&list_job("ko", entries, Recipe::default())).puzzle;
    let bridges: Vec<_> = puzzle
        .answers
        .iter()
        .filter(|answer| answer.bonus)
        .collect();
    assert!(bridges.len() > 4);
    for term in bridges
        .iter()
        .map(|answer| term("ko", &answer.word.spelling))
    {
        assert!(term.level < Level::Hard && !term.is_spare(), "{term:?}");
    }
}

#[test]
fn a_clue_in_another_language_is_its_usual_word() {
    for (tag, spelling, clues, clue) in
        [("de", "Welt", "ru", "мир"), ("ko", "동물", "es", "animal")]
    {
        let vocabulary = LEXICON.vocabulary(&LEXICON.languages.get(tag));
        let cluer = Cluer::new(&LEXICON, vocabulary, &Clues::find(&LEXICON, clues).unwrap());
        assert_eq!(cluer.word(&term(tag, spelling)).unwrap().clue, clue);
    }
}

#[test]
fn english_takes_its_second_clue_above_the_easy_level() {
    let bank = term("en", "bank");
    for (level, clue) in [(Level::Easy, bank.clue), (Level::Medium, bank.second_clue)] {
        let puzzle = made(&list_job("en", "bank knee", at(level))).puzzle;
        assert!(puzzle.answers.iter().any(|answer| answer.word.clue == clue));
    }
    assert_ne!(bank.second_clue, "");
}

#[test]
fn each_countrys_grid_takes_its_own_spellings() {
    assert!(term("en", "moms").has_tag("american") && term("en", "colour").has_tag("british"));
    for (style, fits, does_not) in [
        (Style::British, "mum", "mom"),
        (Style::American, "mom", "mum"),
    ] {
        let vocabulary = LEXICON.vocabulary(&LEXICON.languages.get("en"));
        let fill_with_only = |word: &str| {
            let others = vocabulary.terms.iter().filter(|term| term.spelling != word);
            let job = Job {
                pattern: Some("###\n...\n###".parse().unwrap()),
                used: others.map(|term| term.spelling.to_uppercase()).collect(),
                ..job(
                    "en",
                    1,
                    Recipe {
                        style,
                        ..Recipe::default()
                    },
                )
            };
            compose(&LEXICON, &job).is_ok()
        };
        assert!(fill_with_only(fits) && !fill_with_only(does_not), "{fits}");
    }
}

#[test]
fn a_bare_word_is_clued_from_an_unread_row_only_with_a_warning() {
    let notes = made(&list_job("en", "spoon chlorophyll", Recipe::default())).notes;
    assert_eq!(
        notes,
        [phrase!("note-clues-unchecked", words = "chlorophyll")]
    );
}
