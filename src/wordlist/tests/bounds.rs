//! Lists that are too large or made to be costly.

use super::*;

#[test]
fn a_deck_at_the_limit_is_read_and_a_longer_one_refused() {
    let deck = |words: usize| {
        (0..words)
            .map(|number| format!("w{number}:clue\n"))
            .collect::<String>()
    };
    assert_eq!(
        read("en", &deck(limits::DECK_WORDS)).unwrap().words.len(),
        limits::DECK_WORDS
    );
    assert!(
        matches!(read("en", &deck(limits::DECK_WORDS + 1)), Err(why) if why.id == "list-too-long")
    );
}

#[test]
fn unclosed_markup_and_bidi_controls_are_dropped() {
    let list = format!(
        "#html:true\ncat\ta \u{202E}pet\u{2066}\ndog\tit barks{}",
        "<style><!---->".repeat(1000)
    );
    let words = read("en", &list).unwrap().words;
    assert_eq!([&words[0].clue, &words[1].clue], ["a pet", "it barks"]);
}

#[test]
fn commas_in_a_json_string_are_no_values() {
    let commas = ",".repeat(limits::JSON_VALUES);
    assert!(parse_json(&format!(r#"["\"{commas}"]"#)).is_ok());
    let refusal = parse_json(&format!(r#"["\\"{commas}]"#)).unwrap_err();
    assert_eq!(refusal.id, "file-too-many-values");
}
