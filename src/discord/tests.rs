use std::collections::{BTreeMap, BTreeSet};

use fluent_bundle::FluentArgs;
use fluent_syntax::ast::Entry;
use regex::Regex;
use serde_json::Value;

use super::*;
use crate::locale::Locale;

/// Each message of a catalogue, with the variables that its source names.
fn messages(locale: Locale) -> BTreeMap<String, BTreeSet<String>> {
    let source = std::fs::read_to_string(format!(
        "{}/config/locales/{}.ftl",
        env!("CARGO_MANIFEST_DIR"),
        locale.tag()
    ))
    .unwrap();
    let resource = fluent_syntax::parser::parse(source.as_str())
        .unwrap_or_else(|(_, errors)| panic!("{}: {errors:?}", locale.tag()));
    let variable = Regex::new(r#"VariableReference \{ id: Identifier \{ name: "(\w+)""#).unwrap();
    let with_variables = |entry: &Entry<&str>| match entry {
        Entry::Message(message) => Some((
            message.id.name.to_owned(),
            variable
                .captures_iter(&format!("{message:?}"))
                .map(|found| found[1].to_owned())
                .collect(),
        )),
        _ => None,
    };
    resource.body.iter().filter_map(with_variables).collect()
}

#[test]
fn every_message_formats_in_every_locale_within_discords_limits() {
    let english = messages(Locale::english());
    let limits = [
        ("command-", 100),
        ("option-", 100),
        ("choice-", 100),
        ("topic-", 100),
        ("form-words-example", 100),
        ("form-", 45),
        ("kind-", 45),
        ("button-", 80),
        ("", 1900),
    ];
    assert_eq!(Locale::all().count(), 12);
    for locale in Locale::all() {
        assert_eq!(
            messages(locale)
                .iter()
                .find(|(id, variables)| english.get(*id) != Some(variables)),
            None,
            "{}",
            locale.tag()
        );
        for (id, number) in english
            .keys()
            .flat_map(|id| [0, 1, 2, 5, 21].map(|number| (id, number)))
        {
            let arguments: FluentArgs<'_> = english
                .values()
                .flatten()
                .map(|name| (name.as_str(), number))
                .collect();
            let text = locale
                .own_sentence(id, Some(&arguments))
                .unwrap_or_else(|| panic!("{} lacks {id}", locale.tag()));
            let (_, limit) = limits
                .iter()
                .find(|(prefix, _)| id.starts_with(prefix))
                .unwrap();
            assert!(
                (1..=*limit).contains(&text.chars().count()),
                "{} {id}",
                locale.tag()
            );
        }
    }
}

#[test]
fn the_code_and_the_english_catalogue_name_the_same_messages() {
    fn read(folder: &std::path::Path) -> String {
        let paths = std::fs::read_dir(folder)
            .unwrap()
            .map(|entry| entry.unwrap().path());
        paths
            .filter(|path| !path.ends_with("tests.rs"))
            .map(|path| {
                if path.is_dir() {
                    read(&path)
                } else {
                    std::fs::read_to_string(path).unwrap()
                }
            })
            .collect()
    }
    let (code, english) = (
        read(concat!(env!("CARGO_MANIFEST_DIR"), "/src").as_ref()),
        messages(Locale::english()),
    );
    for found in Regex::new(r#"phrase!\(\s*"([a-z-]+)"([^;]*)"#)
        .unwrap()
        .captures_iter(&code)
    {
        let variables = english
            .get(&found[1])
            .unwrap_or_else(|| panic!("en.ftl lacks {}", &found[1]));
        assert!(
            variables
                .iter()
                .all(|name| found[2].contains(&format!("{name} = "))),
            "{} lacks an argument",
            &found[1]
        );
    }
    for found in Regex::new(r#"phrase!\(\s*"([a-z-]+)""#)
        .unwrap()
        .captures_iter(&code)
    {
        assert!(
            english.contains_key(&found[1]),
            "en.ftl lacks {}",
            &found[1]
        );
    }
    let is_assembled = |id: &str| {
        let is_lesson = id
            .strip_prefix("lesson-")
            .is_some_and(|rest| rest.parse::<u8>().is_ok());
        is_lesson
            || ["command-", "choice-", "topic-"]
                .iter()
                .any(|prefix| id.starts_with(prefix))
    };
    let is_named =
        |id: &str| code.contains(&format!("\"{id}\"")) || code.contains(&format!("{{{{{id}}}}}"));
    assert_eq!(
        english.keys().find(|id| !is_assembled(id) && !is_named(id)),
        None
    );
}

#[test]
fn each_command_is_within_discords_8000_characters() {
    fn size(node: &Value) -> usize {
        let length = |text: &Value| text.as_str().map_or(0, |text| text.chars().count());
        let longest = |field: &str| {
            node[format!("{field}_localizations")]
                .as_object()
                .into_iter()
                .flatten()
                .map(|(_, text)| length(text))
                .fold(length(&node[field]), usize::max)
        };
        let inner: usize = ["options", "choices"]
            .iter()
            .filter_map(|list| node[list].as_array())
            .flatten()
            .map(size)
            .sum();
        longest("name") + longest("description") + length(&node["value"]) + inner
    }
    for command in commands::definitions() {
        assert!((10..=8000).contains(&size(&serde_json::to_value(command).unwrap())));
    }
}

#[test]
fn users_text_cannot_become_markup() {
    assert_eq!(
        markup::escape("# **a** <@1> [x](y) ||b||\n`c`"),
        r"\# \*\*a\*\* \<@1> \[x](y) \|\|b\|\| \`c\`"
    );
    assert_eq!(
        markup::escape("pet: :cat: at 8:30, http://x"),
        r"pet: \:cat: at 8:30, http\://x"
    );
}

#[test]
fn a_right_to_left_sentence_keeps_its_order_and_its_dates_theirs() {
    let said = markup::say(
        Locale::or_english("ar"),
        &crate::locale::phrase!("daily-posted", date = "2027-01-02"),
    );
    assert!(
        said.starts_with('\u{2067}') && said.contains("\u{2068}2027-01-02\u{2069}"),
        "{said:?}"
    );
}

#[test]
fn a_report_too_long_for_a_message_is_attached_whole_as_plain_text() {
    let note = crate::locale::phrase!("word-has-no-letters", word = r"*\*");
    let report = |notes| reply::report(Locale::english(), &note, vec![note.clone(); notes]);
    assert!(report(3).files.is_empty());
    let whole = String::from_utf8(report(100).files.remove(0).data).unwrap();
    assert_eq!(whole.matches(r"“*\*”").count(), 101);
}

/// Buttons stay on messages for ever, and a draft outlives an upgrade.
#[test]
fn released_buttons_and_drafts_still_read() {
    let ids = r#"{"answer":1} {"guess":1} {"hint":1} {"page":[1,2]} {"give-up":1} {"again":1} {"misses":1} {"play":1}
        {"end":1} {"solution":1} {"thread":1} {"column":[1,2]} {"paste":["crossword",null]} {"paste":["wordsearch","zawgyi"]}
        {"edit":1} {"submit":1} {"deck-page":[1,2]} {"deck-remove":1} "forget" {"answer-on":[1,2]} {"guess-on":[1,2]}
        {"hint-on":[1,2]} {"solution-page":[1,2]} {"daily-off":1} {"ways":1} {"way":[1,2]} "use-my-language""#;
    for id in ids.split_whitespace() {
        assert_eq!(
            serde_json::from_str::<buttons::Button>(id).expect(id).id(),
            id
        );
    }
    let drafts = [
        r#"{"goal": {"game": "thread"}, "order": {"language": "ko", "origin": {"deck": "Week 1"}}}"#,
        r#"{"goal": {"deck": {"name": "sky", "replaces": false}}, "typed": "a", "order": {"origin": {"sheet": {"rows": [{"line": 1, "fields": ["a"]}], "shape": "typed"}}}}"#,
    ];
    for text in drafts {
        serde_json::from_str::<crate::host::PendingRequest>(text).expect(text);
    }
}

#[test]
fn an_emoji_in_a_clue_is_code_so_that_hovering_does_not_name_it() {
    let cases = [
        ("🐱", "`🐱`"),
        ("a 👩‍🚀☂ *b*", r"a `👩‍🚀☂` \*b\*"),
        ("1️⃣ 1", "`1️⃣` 1"),
        ("plain", "plain"),
    ];
    for (clue, wanted) in cases {
        assert_eq!(markup::escape_clue(clue), wanted);
    }
}

#[test]
fn users_text_cannot_turn_round_or_become_an_invite() {
    let cases = [
        ("a\u{202E}b\u{2069}", "ab"),
        ("Discord.gg/x", "Discord.\u{200B}gg/x"),
        (
            "disc\u{202A}ordapp.com/invite/x",
            "discordapp.\u{200B}com/invite/x",
        ),
        ("It sows discord. Yes.", "It sows discord. Yes."),
    ];
    for (text, escaped) in cases {
        assert_eq!(markup::escape(text), escaped);
    }
}
