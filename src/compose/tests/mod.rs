mod choices;
mod course;
mod cues;
mod draws;
mod symmetric;
mod versions;

use std::sync::LazyLock;

use rayon::prelude::*;

use super::*;
use crate::language::Languages;
use crate::puzzle::{Direction, Position};

pub(super) static LEXICON: LazyLock<Lexicon> =
    LazyLock::new(|| Lexicon::new(Languages::built_in()));

pub(super) fn job(tag: &str, seed: u64, recipe: Recipe) -> Job {
    Job {
        language: LEXICON.languages.get(tag),
        seed,
        recipe,
        ..Job::default()
    }
}

/// From entries such as `word:clue`, parted by spaces.
pub fn list_job(tag: &str, entries: &str, recipe: Recipe) -> Job {
    let word = |entry: &str| {
        let (spelling, clue) = entry.split_once(':').unwrap_or((entry, ""));
        Word {
            clue: clue.replace('_', " "),
            ..Word::new(&LEXICON.languages.get(tag), spelling, "").unwrap()
        }
    };
    Job {
        source: Source::List(entries.split(' ').map(word).collect()),
        ..job(tag, 1, recipe)
    }
}

fn made(job: &Job) -> Composed {
    compose(&LEXICON, job)
        .unwrap_or_else(|why| panic!("{} seed {}: {why}", job.language.tag, job.seed))
}

fn spellings(puzzle: &Puzzle) -> BTreeSet<String> {
    puzzle
        .answers
        .iter()
        .map(|answer| answer.word.spelling.clone())
        .collect()
}

fn is_connected(puzzle: &Puzzle) -> bool {
    let mut reached: BTreeSet<Position> = puzzle.answers[0].positions().collect();
    for answer in puzzle
        .answers
        .iter()
        .cycle()
        .take(puzzle.answers.len().pow(2))
    {
        if answer
            .positions()
            .any(|position| reached.contains(&position))
        {
            reached.extend(answer.positions());
        }
    }
    reached.len() == puzzle.grid.iter().flatten().flatten().count()
}

/// The runs of two or more cells, read from the grid's rows and columns as text.
fn runs(grid: &Grid) -> Vec<String> {
    let text = |cells: Vec<&Option<String>>| {
        cells
            .iter()
            .map(|cell| cell.as_deref().unwrap_or(" "))
            .collect::<String>()
    };
    let rows = grid.iter().map(|row| text(row.iter().collect()));
    let lines: Vec<String> = rows
        .chain((0..grid[0].len()).map(|column| text(grid.iter().map(|row| &row[column]).collect())))
        .collect();
    let mut runs: Vec<String> = lines
        .iter()
        .flat_map(|line| line.split(' '))
        .filter(|run| run.chars().count() > 1)
        .map(str::to_owned)
        .collect();
    runs.sort();
    runs
}

#[test]
fn every_run_is_exactly_one_clued_answer_and_no_word_is_lost() {
    (0..3000).into_par_iter().for_each(|seed| {
        // Few letters, so that words nest and overlap as STAR and ARROW do.
        let mut dice = Dice::new(seed);
        let letters = &b"STAROWBCDEFGHIJK"[..2 + dice.below(15)];
        let count = 2 + dice.below(if seed % 100 == 0 { 14 } else { 5 });
        let word = |_| {
            (0..=dice.below(7))
                .map(|_| char::from(letters[dice.below(letters.len())]))
                .collect::<String>()
        };
        let words: BTreeSet<String> = (0..count)
            .map(word)
            .chain(["STAR".into(), "ARROW".into()])
            .collect();
        let entries: Vec<String> = words.iter().map(|word| format!("{word}:1")).collect();
        let puzzle = made(&Job {
            seed,
            ..list_job(
                "en",
                &entries.join(" "),
                Recipe {
                    bridges: Some(0),
                    ..Recipe::default()
                },
            )
        })
        .puzzle;
        assert_eq!(spellings(&puzzle), words);
        assert!(
            runs(&puzzle.grid)
                .iter()
                .eq(words.iter().filter(|word| word.len() > 1)),
            "seed {seed}"
        );
    });
}

#[test]
fn an_across_and_a_down_that_start_together_share_a_number() {
    let puzzle = made(&list_job("en", "cat:1 cow:2", Recipe::default())).puzzle;
    assert_eq!([puzzle.number(0), puzzle.number(1)], [1, 1]);
}

#[test]
fn the_same_seed_gives_the_same_puzzle_and_another_gives_other_words() {
    let puzzles = [1, 1, 2].map(|seed| made(&job("ko", seed, Recipe::default())).puzzle);
    assert_eq!(puzzles[0], puzzles[1]);
    assert!(
        spellings(&puzzles[0])
            .intersection(&spellings(&puzzles[2]))
            .count()
            < 10
    );
}

#[test]
fn each_full_vocabulary_gives_ten_connected_clued_words() {
    let tags = "en es fr de it pt nl pl tr ru uk el he ar fa ur hi bn ta te ne my th lo km ko ja zh vi id sw am";
    tags.par_split(' ').for_each(|tag| {
        for seed in 0..3 {
            let puzzle = made(&job(tag, seed, Recipe::default())).puzzle;
            let is_square = |answer: &&Answer| answer.word.cells.len() == 1;
            let squares = puzzle.answers.iter().filter(is_square).count();
            assert!(
                puzzle.answers.len() >= 10 && puzzle.words_apart() == squares,
                "{tag} seed {seed}"
            );
            assert!(
                puzzle
                    .answers
                    .iter()
                    .all(|answer| !answer.word.clue.is_empty())
                    && puzzle.size().longer_side() <= 15
            );
        }
    });
}

#[test]
fn bridges_connect_a_korean_list_and_are_marked() {
    let list = "사과:1 학교:2 고양이:3 바다:4 친구:5 시장:6";
    let bridged = made(&list_job("ko", list, Recipe::default())).puzzle;
    assert!(is_connected(&bridged));
    assert_eq!(bridged.required().count(), 6);
    assert_eq!(
        made(&list_job(
            "ko",
            list,
            Recipe {
                bridges: Some(0),
                ..Recipe::default()
            }
        ))
        .puzzle
        .answers
        .len(),
        6
    );
}

#[test]
fn a_bare_word_takes_the_vocabularys_clue_else_an_anagram_else_is_named() {
    let Composed { puzzle, notes, .. } = made(&list_job(
        "en",
        "tiger zqxj zq кот:cat bear:A_bear_or_tiger",
        Recipe {
            bridges: Some(0),
            ..Recipe::default()
        },
    ));
    let clue = |spelling: &str| {
        &puzzle
            .answers
            .iter()
            .find(|answer| answer.word.spelling == spelling)
            .unwrap()
            .word
            .clue
    };
    assert_eq!(
        [clue("tiger"), clue("bear")],
        ["A big wild cat with black stripes", "A ___ or tiger"]
    );
    assert!(clue("zqxj").starts_with("Anagram") && !clue("zqxj").contains("Z Q X J"));
    assert_eq!(
        notes.iter().map(|note| note.id).collect::<Vec<_>>(),
        ["word-needs-clue", "word-in-other-script", "note-clue-tells"]
    );
}

#[test]
fn what_no_font_covers_is_refused_in_an_answer_and_noted_in_a_clue() {
    let Composed { puzzle, notes, .. } = made(&list_job(
        "und",
        "𓀀𓀁:glyphs cat:pet_𓀀 cow:farm",
        Recipe::default(),
    ));
    assert_eq!(
        notes.iter().map(|note| note.id).collect::<Vec<_>>(),
        ["word-undrawable", "note-clue-undrawable"]
    );
    assert!(
        notes[0].to_string().contains("U+13000")
            && puzzle
                .answers
                .iter()
                .any(|answer| answer.word.clue == "pet 𓀀")
    );
}

#[test]
fn a_topic_a_block_and_used_words_narrow_the_draw() {
    let recipe = Recipe {
        topic: Some("Animal".into()),
        ..Recipe::default()
    };
    let first = made(&job("en", 1, recipe.clone())).puzzle;
    let vocabulary = LEXICON.vocabulary(&LEXICON.languages.get("en"));
    assert!(
        spellings(&first)
            .iter()
            .all(|word| vocabulary.find(word).unwrap().has_topic("animals"))
    );
    let blocked = Job {
        blocked: spellings(&first).into_iter().collect(),
        ..job("en", 1, recipe.clone())
    };
    let used = Job {
        used: spellings(&first)
            .iter()
            .map(|word| word.to_uppercase().replace(' ', ""))
            .collect(),
        ..job("en", 1, recipe)
    };
    assert!(
        [blocked, used]
            .iter()
            .all(|job| spellings(&made(job).puzzle).is_disjoint(&spellings(&first)))
    );
}

#[test]
fn a_word_search_keeps_to_its_directions_and_spells_no_blocked_word() {
    (0..60).into_par_iter().for_each(|seed| {
        let recipe = Recipe {
            kind: Kind::WordSearch,
            level: Some(Level::Easy),
            size: Some(Size {
                width: 14,
                height: 9,
            }),
            ..Recipe::default()
        };
        let blocked = vec!["tea".to_owned(), "sat".to_owned()];
        let Composed { puzzle, notes, .. } = made(&Job {
            seed,
            blocked,
            ..list_job("en", "eye star rats starling antidisestablishment", recipe)
        });
        assert_eq!((puzzle.answers.len(), notes[0].id), (4, "note-no-room"));
        assert!(
            puzzle
                .answers
                .iter()
                .all(|answer| answer.direction <= Direction::Down)
        );
        for (start, way) in puzzle
            .size()
            .positions()
            .flat_map(|start| Direction::ALL.map(|way| (start, way)))
        {
            let read: String = start
                .line(way, 3)
                .map_while(|square| puzzle.cell(square))
                .collect();
            assert!(read != "TEA" && read != "SAT", "seed {seed}");
        }
    });
}

#[test]
fn a_topic_is_found_by_a_translated_name_and_a_picture_never_clues_a_hard_word() {
    let recipe = Recipe {
        level: Some(Level::Hard),
        clues: Some("pictures".into()),
        ..Recipe::default()
    };
    let (puzzle, korean) = (
        made(&job("ko", 1, recipe)).puzzle,
        LEXICON.vocabulary(&LEXICON.languages.get("ko")),
    );
    let own = puzzle.required();
    assert!(
        own.map(|answer| korean.find(&answer.word.spelling).unwrap())
            .all(|term| term.level < Level::Hard)
    );
    let on = |topic: &str| {
        spellings(
            &made(&job(
                "ko",
                1,
                Recipe {
                    topic: Some(topic.into()),
                    ..Recipe::default()
                },
            ))
            .puzzle,
        )
    };
    assert_eq!(on("동물"), on("animals"));
}
