//! Lessons, of the course and of lists.

use super::*;
use crate::vocabulary::Syllabus;

const WITH_SENTENCES: [&str; 14] = [
    "en", "es", "fr", "de", "it", "pt", "ru", "ko", "ja", "zh", "ar", "hi", "th", "my",
];

fn lesson(name: &str) -> Recipe {
    Recipe {
        lesson: Some(name.into()),
        ..Recipe::default()
    }
}

fn required(puzzle: &Puzzle) -> BTreeSet<String> {
    let answers = puzzle.required();
    answers.map(|answer| answer.word.spelling.clone()).collect()
}

fn syllabus(tag: &str) -> (Arc<Vocabulary>, Syllabus) {
    let vocabulary = LEXICON.vocabulary(&LEXICON.languages.get(tag));
    let syllabus = Syllabus::of_course(&vocabulary);
    (vocabulary, syllabus)
}

fn taught(tag: &str, lessons: std::ops::Range<usize>) -> BTreeSet<String> {
    let (vocabulary, syllabus) = syllabus(tag);
    let indices = syllabus.lessons[lessons]
        .iter()
        .flat_map(|lesson| &lesson.words);
    indices
        .map(|&index| vocabulary.terms[index].spelling.to_owned())
        .collect()
}

/// The faults of some of a language's lessons, as puzzles.
fn faults_in(tag: &str, kind: Kind, numbers: impl Iterator<Item = usize>) -> Vec<String> {
    let fault = |number: usize| {
        let recipe = Recipe {
            kind,
            ..lesson(&number.to_string())
        };
        let puzzle = made(&job(tag, 1, recipe)).puzzle;
        let missing = &taught(tag, number - 1..number) - &required(&puzzle);
        (!missing.is_empty()).then(|| format!("{tag} {number} lacks {missing:?}"))
    };
    numbers.filter_map(fault).collect()
}

fn courses() -> Vec<String> {
    let has_course = |language: &&Arc<Language>| language.file("course.tsv").is_some();
    let languages = LEXICON.languages.all().filter(has_course);
    languages.map(|language| language.tag.clone()).collect()
}

#[test]
fn every_course_has_fifty_lessons_whose_words_a_grid_can_tell_apart() {
    let courses = courses();
    assert_eq!(courses.len(), 35, "32 languages, and three variants");
    let mut faults = Vec::new();
    for tag in &courses {
        let (vocabulary, syllabus) = syllabus(tag);
        let numbered: Vec<_> = syllabus
            .lessons
            .iter()
            .filter(|lesson| lesson.number.is_some())
            .collect();
        assert!(
            numbered
                .iter()
                .filter_map(|lesson| lesson.number)
                .eq(1..=50),
            "{tag}"
        );
        for lesson in numbered {
            assert!(
                (12..=24).contains(&lesson.words.len()),
                "{tag} {:?}",
                lesson.number
            );
            let mut keys = BTreeSet::new();
            for term in lesson.words.iter().map(|&index| vocabulary.terms[index]) {
                assert!(term.level < Level::Hard, "{tag} {}", term.spelling);
                let language = &vocabulary.language;
                if !keys.insert(term.word(language).unwrap().key(language)) {
                    faults.push(format!("{tag} {:?} {}", lesson.number, term.spelling));
                }
            }
        }
    }
    assert_eq!(faults, [""; 0]);
}

#[test]
fn a_lesson_is_used_whole_in_every_language() {
    let faults = courses()
        .into_par_iter()
        .enumerate()
        .flat_map(|(index, tag)| faults_in(&tag, Kind::Crossword, [2, 3 + index].into_iter()));
    assert_eq!(faults.collect::<Vec<_>>(), [""; 0]);
}

#[test]
fn a_lesson_is_used_whole_in_a_word_search() {
    let faults = ["es", "ko", "my"]
        .into_par_iter()
        .flat_map(|tag| faults_in(tag, Kind::WordSearch, [2, 6].into_iter()));
    assert_eq!(faults.collect::<Vec<_>>(), [""; 0]);
}

#[test]
fn every_course_word_has_a_sentence_with_one_gap() {
    let mut faults = Vec::new();
    for tag in WITH_SENTENCES {
        let (vocabulary, syllabus) = syllabus(tag);
        let cluer = Cluer::new(&LEXICON, vocabulary.clone(), &Clues::English);
        for &index in syllabus.lessons[..50]
            .iter()
            .flat_map(|lesson| &lesson.words)
        {
            let word = cluer.word(&vocabulary.terms[index]).unwrap();
            let gapped = cue::gapped(&vocabulary.language, &word);
            if gapped.matches("___").count() != 1 {
                faults.push(format!("{tag} {}: {gapped}", word.spelling));
            }
        }
    }
    assert_eq!(faults, [""; 0]);
}

#[test]
fn a_lesson_is_found_by_number_range_or_name() {
    let cases = [
        ("es", "3", vec![2]),
        ("es", " 1 - 3 ", vec![0, 1, 2]),
        ("es", "49–50", vec![48, 49]),
        ("es", "Lessons 2–3", vec![1, 2]),
        ("my", "၃", vec![2]),
        ("es", "greetings", vec![0]),
        ("es", "Food", vec![5]),
        ("es", "lesson 4", vec![3]),
        ("es", "Lesson 3 · Questions", vec![2]),
        ("es", "familia", vec![4]),
        ("ja", "n5", vec![50]),
        ("ja-Hira", "JLPT-N1", vec![54]),
        ("zh", "hsk2", vec![51]),
    ];
    for (tag, asked, places) in cases {
        assert_eq!(syllabus(tag).1.select(asked), Ok(places), "{asked}");
    }
}

#[test]
fn a_bad_lesson_is_refused_with_what_would_do() {
    for asked in [
        "0",
        "51",
        "7-3",
        "1-99",
        "99999999999999999999999",
        "",
        "?",
        "dragons",
    ] {
        let refusal = syllabus("ja").1.select(asked).unwrap_err().to_string();
        for part in ["from 1 to 50", "1-3", "Greetings", "JLPT N5"] {
            assert!(refusal.contains(part), "{asked}: {refusal}");
        }
    }
    let refusal = compose(&LEXICON, &job("cy", 1, lesson("1"))).err().unwrap();
    assert_eq!(refusal.id, "no-course");
}

#[test]
fn a_range_or_an_exams_level_gives_a_few_of_its_words() {
    for (tag, asked, places) in [
        ("de", "2-4", 1..4),
        ("zh", "HSK 4", 53..54),
        ("ja", "N3", 52..53),
    ] {
        let words = required(&made(&job(tag, 1, lesson(asked))).puzzle);
        assert_eq!(words.len(), 15, "{asked}");
        assert!(words.is_subset(&taught(tag, places)), "{asked}");
    }
}

#[test]
fn a_lists_lessons_are_numbered_as_its_book_numbers_them() {
    let numbers = |names: &[&str]| -> Vec<String> {
        let word = |name: &&str| Word {
            lesson: name.to_string(),
            ..Word::default()
        };
        let syllabus = Syllabus::of_list(&names.iter().map(word).collect::<Vec<_>>());
        let lessons = syllabus.lessons.iter();
        lessons
            .map(|lesson| format!("{}×{}", lesson.choice(), lesson.words.len()))
            .collect()
    };
    assert_eq!(
        numbers(&["Unit 12", "Unit 11", "Unit 12"]),
        ["11×1", "12×2"]
    );
    assert_eq!(
        numbers(&["Intro", "第1課", "第2課"]),
        ["Intro×1", "1×1", "2×1"]
    );
    assert_eq!(
        numbers(&["Food", "Top 100", "Travel"]),
        ["1×1", "2×1", "3×1"]
    );
    assert_eq!(numbers(&["1.1", "1.2", "2.1"]), ["1×1", "2×1", "3×1"]);
    assert_eq!(numbers(&["4", "", ""]), ["4×1", "5×2"]);
    assert_eq!(numbers(&[""; 45]), ["1×20", "2×20", "3×5"]);
    assert_eq!(numbers(&[""; 41]), ["1×20", "2×21"]);
}

#[test]
fn bridges_come_from_earlier_lessons_first() {
    let mut job = list_job(
        "ko",
        "교실:classroom 대학:university 선생:teacher 실내:indoors 교과:subject 학교:school",
        lesson("2"),
    );
    let Source::List(words) = &mut job.source else {
        unreachable!()
    };
    for (word, lesson) in words.iter_mut().zip(["2", "2", "3", "1", "3", "1"]) {
        word.lesson = lesson.into();
    }
    words[5].clue = "where pupils go".into();
    let puzzle = made(&job).puzzle;
    let bridges: Vec<_> = puzzle
        .answers
        .iter()
        .filter(|answer| answer.bonus)
        .collect();
    assert_eq!(bridges.len(), 1);
    assert_eq!(bridges[0].word.clue, "where pupils go");
}

#[test]
fn a_lesson_leaves_out_words_that_are_blocked_or_secret() {
    let mut job = job("es", 1, lesson("greetings"));
    job.blocked.push("Hola".into());
    job.used.insert("ADIOS".into());
    let composed = made(&job);
    let missing = &taught("es", 0..1) - &required(&composed.puzzle);
    assert_eq!(Vec::from_iter(missing), ["adiós", "hola"]);
    assert_eq!(
        composed.public_notes,
        [phrase!("note-lesson-in-play", count = 1_usize)]
    );
}

#[test]
fn everyone_is_told_how_many_words_of_a_lesson_found_no_room() {
    let recipe = Recipe {
        size: Some(Size::square(6)),
        ..lesson("1")
    };
    let composed = made(&job("ko", 1, recipe));
    let count = taught("ko", 0..1).len() - required(&composed.puzzle).len();
    assert_eq!(
        composed.public_notes,
        [phrase!("note-no-room-count", count = count, size = "6×6")]
    );
}

#[test]
fn a_solved_word_shows_what_a_learner_needs() {
    let cases = [
        ("de", "Hund", "der Hund"),
        ("fr", "eau", "l'eau (f)"),
        ("ru", "музей", "музе́й (m)"),
        ("hi", "किताब", "किताब (kitāb, f)"),
        ("ar", "جسر", "جِسْر (jisr, m)"),
        ("ko", "김치", "김치 (gimchi)"),
        ("ja", "テレビ", "テレビ"),
    ];
    for (tag, spelling, shown) in cases {
        let (vocabulary, _) = syllabus(tag);
        let cluer = Cluer::new(&LEXICON, vocabulary.clone(), &Clues::English);
        assert_eq!(
            cluer
                .word(vocabulary.find(spelling).unwrap())
                .unwrap()
                .display(),
            shown
        );
    }
}

#[test]
fn chinese_stands_apart_in_characters_and_joins_up_in_pinyin() {
    assert!(made(&job("zh", 1, lesson("food"))).is_scattered);
    let in_pinyin = made(&job("zh-Latn", 1, lesson("food")));
    assert!(!in_pinyin.is_scattered);
    let puzzle = made(&list_job(
        "zh-Latn",
        "你好:hi 学校:school 女:female",
        Recipe::default(),
    ))
    .puzzle;
    assert_eq!(runs(&puzzle.grid), ["NIHAO", "NU", "XUEXIAO"]);
}
