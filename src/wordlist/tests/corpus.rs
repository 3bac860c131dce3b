//! Model-written lists in the shapes that people keep them in.
//!
//! A case is `=== name language`, the list, `---`, and a line for each entry: its spelling, some of its
//! clue, and perhaps `field=text` for what a field holds or `not=text` for what the clue must not.

use super::*;

const CASES: [&str; 2] = [
    include_str!("../../../tests/cases/lists/typed.txt"),
    include_str!("../../../tests/cases/lists/tables.txt"),
];

/// Each one's name, what was read, and its expected lines.
fn cases() -> impl Iterator<Item = (&'static str, WordList, &'static str)> {
    let cases = CASES
        .into_iter()
        .flat_map(|file| file.strip_prefix("=== ").unwrap().split("\n=== "));
    cases.map(|case| {
        let (head, rest) = case.split_once('\n').unwrap();
        let (name, tag) = head.split_once(' ').unwrap();
        let (text, expected) = rest.rsplit_once("\n---\n").unwrap();
        (
            name,
            read(tag.trim_start_matches('-'), text).expect(name),
            expected.trim_end_matches('\n'),
        )
    })
}

fn plain(text: &str) -> String {
    text.replace('\u{301}', "").to_lowercase()
}

fn is_as_expected(word: &Word, line: &str) -> bool {
    let holds = |field: &str, text: &str| plain(field).contains(&plain(text));
    let mut parts = line.split('\t');
    let spelling = plain(parts.next().unwrap());
    let has = |detail: &str| match detail.split_once('=').unwrap() {
        ("not", text) => !holds(&word.clue, text),
        ("reading", text) => holds(&word.reading, text),
        ("example", text) => holds(&word.example, text),
        ("lesson", text) => holds(&word.lesson, text),
        ("grammar", text) => holds(
            &format!("{} {} {}", word.article, word.gender, word.part),
            text,
        ),
        (other, _) => panic!("no field is called {other}"),
    };
    [
        word.spelling.clone(),
        format!("{} {}", word.article, word.spelling),
    ]
    .iter()
    .any(|own| plain(own) == spelling)
        && holds(&word.clue, parts.next().unwrap_or_default())
        && parts.all(has)
}

#[test]
fn no_list_is_misread_in_silence_and_nine_in_ten_need_no_question() {
    let (mut right, mut asked, mut wrong) = (0, Vec::new(), Vec::new());
    for (name, list, expected) in cases() {
        let is_read = |line| list.words.iter().any(|word| is_as_expected(word, line));
        if list.likely_ways > 1 {
            asked.push(name)
        } else if list.words.len() == expected.lines().count() && expected.lines().all(is_read) {
            right += 1
        } else {
            wrong.push(name)
        }
    }
    println!("{right} right, and asked about {asked:?}");
    assert_eq!(wrong, [""; 0]);
    assert!(right >= 9 * asked.len() && right > 0);
}

#[test]
fn an_export_loses_nothing() {
    let cut_by_hand = [
        ("cy", "Ban|gor: a city"),
        ("my", "မြန်|မာ: a country"),
        ("en", "sum: =1+1; minus: -"),
    ];
    let cut_by_hand = cut_by_hand.map(|(tag, text)| (text, read(tag, text).unwrap(), ""));
    for (name, list, _) in cases().chain(cut_by_hand) {
        let csv = to_csv(&list.language, &list.words).unwrap();
        let again = read("", str::from_utf8(&csv).unwrap()).expect(name);
        assert_eq!(
            (&again.language.tag, again.likely_ways),
            (&list.language.tag, 1),
            "{name}"
        );
        assert_eq!(again.words.len(), list.words.len(), "{name}");
        for (again, word) in again.words.iter().zip(&list.words) {
            assert_eq!(again, word, "{name}");
        }
    }
}
