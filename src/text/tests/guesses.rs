//! What counts as a word, and what is close to it.

use std::collections::BTreeMap;

use super::*;
use crate::language::{Letter, Romanisation};

fn word(tag: &str, spelling: &str, reading: &str) -> Word {
    Word::new(&BUILT_IN.get(tag), spelling, reading).unwrap()
}

fn in_form(tag: &str, word: &Word, typed: &str) -> Option<Fit> {
    fit(tag, word, typed, Strictness::Lenient, Medium::Form)
}

#[test]
fn most_romanisations_are_accepted_and_few_wrong_ones() {
    let mut right: BTreeMap<&str, Vec<bool>> = BTreeMap::new();
    let mut wrong = Vec::new();
    for row in rows(include_str!("../../../tests/cases/romanised.tsv")) {
        let is_accepted = |typed| accepts(row[0], (row[1], ""), typed, Strictness::Lenient);
        right
            .entry(row[0])
            .or_default()
            .extend(row[2].split('|').map(is_accepted));
        wrong.push(is_accepted(row[3]));
    }
    let percent = |verdicts: &[bool]| {
        verdicts.iter().filter(|&&is| is).count() as f32 * 100.0 / verdicts.len() as f32
    };
    let all: Vec<bool> = right.values().flatten().copied().collect();
    let by_language: BTreeMap<_, _> = right
        .iter()
        .map(|(tag, verdicts)| (tag, percent(verdicts)))
        .collect();
    println!("{by_language:.0?}");
    println!(
        "{:.1}% of {} right, {:.1}% of {} wrong",
        percent(&all),
        all.len(),
        percent(&wrong),
        wrong.len()
    );
    assert!(by_language.values().all(|&share| share >= 80.0));
    assert!(percent(&all) >= 95.0 && percent(&wrong) <= 2.0);
}

#[test]
fn an_article_is_optional_and_a_wrong_one_is_close() {
    let (right, close) = (Some(Fit::Typed), Some(Fit::Close(Slip::Article)));
    let cases = [
        ("de", "der Hund", "Hund", right),
        ("de", "der Hund", "ein Hund", right),
        ("de", "der Hund", "die Hund", close),
        ("de", "Hund", "die Hund", right),
        ("fr", "l'eau", "l’eau", right),
        ("fr", "l'eau", "eau", right),
        ("fr", "un chat", "une chat", close),
        ("en", "to climb", "climb", right),
        ("en", "to climb", "to", None),
        ("en", "salt & pepper", "salt and pepper", right),
        ("en", "salt and pepper", "salt & pepper", right),
    ];
    for (tag, spelling, typed, expected) in cases {
        assert_eq!(
            in_form(tag, &word(tag, spelling, ""), typed),
            expected,
            "{typed}"
        );
    }
    let singer = Word {
        article: "il/la".into(),
        ..word("it", "cantante", "")
    };
    assert_eq!(
        ["la cantante", "lo cantante"].map(|typed| in_form("it", &singer, typed)),
        [right, close]
    );
}

#[test]
fn a_close_guess_is_told_by_its_kind() {
    let cases = [
        ("zh", "买", "mǎi", "mai4", Slip::Tone),
        ("zh", "老师", "lǎoshī", "láoshī", Slip::Tone),
        ("zh", "图书馆", "", "图书管", Slip::Cell),
        ("es", "niño", "", "nino", Slip::Mark),
        ("hi", "किताब", "", "कीताब", Slip::Mark),
        ("hi", "किताब", "", "kitaam", Slip::Letter),
        ("ja", "かぎ", "", "かき", Slip::Mark),
        ("ko", "도서관", "", "도서실", Slip::Cell),
        ("en", "tiger", "", "tigre", Slip::Cell),
        ("en", "tiger", "", "tigger", Slip::Cell),
    ];
    for (tag, spelling, reading, typed, slip) in cases {
        for medium in [Medium::Form, Medium::Chat] {
            let found = fit(
                tag,
                &word(tag, spelling, reading),
                typed,
                Strictness::Lenient,
                medium,
            );
            assert_eq!(found, Some(Fit::Close(slip)), "{typed} in {medium:?}");
        }
    }
}

#[test]
fn a_common_or_short_word_is_close_only_in_private() {
    for (spelling, typed) in [("rice", "nice"), ("log", "lol")] {
        let found = [Medium::Chat, Medium::Form].map(|medium| {
            fit(
                "en",
                &word("en", spelling, ""),
                typed,
                Strictness::Lenient,
                medium,
            )
        });
        assert_eq!(found, [None, Some(Fit::Close(Slip::Cell))], "{typed}");
    }
}

#[test]
fn a_romanisation_that_the_clue_prints_is_no_answer() {
    let kimchi = Word {
        clue: "Kimchi, a side dish".into(),
        ..word("ko", "김치", "")
    };
    assert_eq!(in_form("ko", &kimchi, "kim chi"), Some(Fit::Clue));
    assert!(in_form("ko", &kimchi, "gimchi").is_some_and(Fit::is_right));
}

#[test]
fn a_label_that_was_stored_as_a_reading_is_no_answer() {
    for (tag, spelling, label) in [
        ("ko", "사과", "n."),
        ("ko", "안녕하세요", "polite"),
        ("zh", "猫", "n"),
        ("ar", "قطة", "f"),
    ] {
        assert_eq!(
            in_form(tag, &word(tag, spelling, label), label),
            None,
            "{label}"
        );
    }
}

#[test]
fn rules_give_context_by_their_tables_and_anchors() {
    let text = "[ignored]\n◌\u{301}\n[vowel]\nа = a\nо = o|a\n[word]\n^г{vowel} = h {vowel}\nг = g\nш = sh|š\n{vowel} = {vowel}";
    let rules: Romanisation = text.parse().unwrap();
    let liberties = |word, typed| {
        let word = rules.prepare(word, char::is_alphabetic);
        Some(rules.distance(&word, &Letter::all_in(typed), 0)?.liberties)
    };
    let cases = [
        ("Го\u{301}га", "goga", Some(0)),
        ("гога", "hāga", Some(1)),
        ("гога", "goha", None),
        ("га-га", "ha ha", Some(0)),
        ("ша", "ša", Some(1)),
        ("ша", "sa", None),
    ];
    for (word, typed, expected) in cases {
        assert_eq!(liberties(word, typed), expected, "{typed}");
    }
}

#[test]
fn a_fault_in_the_rules_names_its_line() {
    let cases = [
        ("а = a", "line 1: a rule must follow a [table]"),
        ("[word]\nа a", "line 2: a rule is `written = spelt`"),
        (
            "[word]\n{word} = {word}",
            "line 2: {word} is not an earlier table",
        ),
        (
            "[v]\n[word]\n{v} = a",
            "line 3: both sides must name the same tables in the same order",
        ),
        ("[v]\nа = a", "line 2: the last table must be [word]"),
    ];
    for (text, error) in cases {
        assert_eq!(text.parse::<Romanisation>().unwrap_err().to_string(), error);
    }
}
