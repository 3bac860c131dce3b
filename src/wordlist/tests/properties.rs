use proptest::prelude::*;
use proptest::sample::{select, subsequence};
use proptest::test_runner::{Config, RngSeed};

use super::*;

const PAIRS: [(&str, &str); 8] = [
    ("gato", "cat"),
    ("perro", "dog"),
    ("la casa", "house"),
    ("agua", "water"),
    ("comer", "to eat"),
    ("ventana", "window"),
    ("buenos días", "good morning"),
    ("queso", "cheese"),
];
const SEPARATORS: [&str; 11] = [
    ",", ", ", ";", "\t", ": ", " - ", " = ", " — ", " | ", "    ", " >> ",
];
/// Each is a line that is no new entry.
const STRAYS: [&str; 6] = [
    "# Food",
    "Lesson 2",
    "front: back",
    "???: what",
    "gato: cat",
    "Learn these by Monday",
];

proptest! {
    #![proptest_config(Config { cases: 300, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() })]

    #[test]
    fn the_separator_changes_no_entry(pairs in subsequence(&PAIRS[..], 3..=8), separator in select(&SEPARATORS[..]), is_turned: bool) {
        let line = |&(word, clue): &(&str, &str)| if is_turned { [clue, word] } else { [word, clue] }.join(separator);
        let text = pairs.iter().map(line).collect::<Vec<_>>().join("\n");
        let wanted: Vec<String> = pairs.iter().map(|(word, clue)| format!("{word}={clue}")).collect();
        prop_assert_eq!(entries("es", &text), wanted);
    }

    #[test]
    fn every_line_is_an_entry_or_has_a_note(strays in prop::collection::vec((select(&STRAYS[..]), 0..=PAIRS.len()), 0..4)) {
        let mut lines: Vec<String> = PAIRS.iter().map(|(word, clue)| format!("{word}: {clue}")).collect();
        for (stray, place) in strays {
            lines.insert(place, stray.to_owned());
        }
        let list = read("es", &lines.join("\n")).unwrap();
        let is_skip = |note: &&Phrase| ["note-title", "note-lesson-heading", "note-header", "note-line", "note-duplicate"].contains(&note.id);
        prop_assert_eq!(list.words.len() + list.notes.iter().filter(is_skip).count(), lines.len());
    }
}

proptest! {
    #![proptest_config(Config { cases: 1000, rng_seed: RngSeed::Fixed(2), failure_persistence: None, ..Config::default() })]

    #[test]
    fn any_text_gives_sound_words_or_a_refusal(
        tag in "|en|ja|my",
        text in "(sep=|#separator:|#columns:|\\{\"words\":\\[|)([a-c1é]|사|ေ|ó|/|【|】| - |က|日|か|[\"\n\t,;:=|()\\[\\] #]|word|clue|\\{\\{c1::|\\}\\}|<b>|\\PC){0,40}",
    ) {
        for word in read(&tag, &text).iter().flat_map(|list| &list.words) {
            prop_assert!((1..=limits::WORD_CELLS).contains(&word.cells.len()));
        }
    }

    #[test]
    fn any_bytes_are_decoded_or_refused(bytes: Vec<u8>) {
        let is_garbled = decode(&bytes, None).is_ok_and(|text| text.contains(['\0', char::REPLACEMENT_CHARACTER]));
        prop_assert!(!is_garbled);
        prop_assert!(Sheet::from_xls(&bytes).is_err());
        prop_assert!(Sheet::from_xlsx(&[b"PK\x03\x04", &bytes[..]].concat()).is_err());
    }
}
