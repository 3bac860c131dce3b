//! Sentences and readings as clues.

use super::*;

fn cued(clues: &str) -> Recipe {
    Recipe {
        clues: Some(clues.into()),
        bridges: Some(0),
        ..Recipe::default()
    }
}

fn clue_of(job: &Job, spelling: &str) -> String {
    let puzzle = made(job).puzzle;
    let answer = puzzle
        .answers
        .iter()
        .find(|answer| answer.word.spelling == spelling);
    answer.unwrap().clue().into_owned()
}

#[test]
fn a_cue_comes_before_the_meaning() {
    let cases = [
        (
            "de",
            "Park Museum",
            "sentences",
            "Wir gehen mit dem Hund im ___ spazieren. · ",
        ),
        ("zh", "你好 再见", "readings", "nǐ hǎo · hello"),
        ("zh-Latn", "你好 再见", "readings", "你好 · hello"),
        ("ja", "こんにちは 公園", "readings", "konnichiwa · "),
        ("ja", "テレビ 公園", "readings", "terebi · "),
        (
            "ko",
            "철갑상어:sturgeon 물",
            "Readings",
            "cheolgapsangeo · sturgeon",
        ),
    ];
    for (tag, entries, clues, start) in cases {
        let first = entries.split([' ', ':']).next().unwrap();
        let clue = clue_of(&list_job(tag, entries, cued(clues)), first);
        assert!(clue.starts_with(start), "{clue}");
    }
}

#[test]
fn the_meaning_is_in_the_readers_language() {
    let recipe = Recipe {
        meanings: Some("es".into()),
        ..cued("readings")
    };
    assert_eq!(
        clue_of(&list_job("zh", "你好 再见", recipe), "你好"),
        "nǐ hǎo · hola"
    );
}

#[test]
fn a_lists_own_example_is_used_only_if_it_holds_the_word() {
    let mut job = list_job("es", "zurcir:to_darn bregar:to_toil", cued("sentences"));
    let Source::List(words) = &mut job.source else {
        unreachable!()
    };
    words[0].example = "Zurcir es fácil; voy a zurcir.".into();
    words[1].example = "Ella brega mucho.".into();
    assert_eq!(
        clue_of(&job, "zurcir"),
        "___ es fácil; voy a ___. · to darn"
    );
    assert_eq!(clue_of(&job, "bregar"), "to toil");
    assert_eq!(
        made(&job).public_notes,
        [phrase!("note-no-sentence", count = 1_usize)]
    );
}

#[test]
fn built_in_words_are_drawn_from_those_that_have_the_cue() {
    for (tag, clues) in [("ru", "sentences"), ("hi", "readings")] {
        let puzzle = made(&job(tag, 1, cued(clues))).puzzle;
        assert!(
            puzzle.answers.iter().all(|answer| answer.cue.is_some()),
            "{tag}"
        );
    }
}
