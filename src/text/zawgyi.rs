//! Zawgyi, the old font encoding of Burmese that reuses Unicode's code points.
//!
//! Some Zawgyi words are valid Unicode too, so no test of one word is exact, and statistical
//! detectors mistake Mon and Karen for it. A list is therefore judged as a whole, by grammar.

use std::sync::LazyLock;

use icu_experimental::transliterate::{RuleCollection, Transliterator};
use regex::Regex;

use super::normal::normalise;

const RULES: &str = include_str!("../../config/languages/my/zawgyi.txt");

/// Enough words to judge a list by; converting a whole deck twice would be slow.
const SAMPLE: usize = 300;

thread_local! {
    static CONVERTER: Option<Transliterator> = {
        let mut rules = RuleCollection::default();
        "my-t-my-s0-zawgyi".parse().ok().and_then(|id| {
            rules.register_source(&id, RULES, [], false, true);
            let provider = rules.as_provider();
            Transliterator::try_new_unstable(&provider, &provider, &provider, &id).ok()
        })
    };
}

/// A run of well-formed Burmese blocks that starts with a live, unstacked consonant.
static WELL_FORMED: LazyLock<Regex> = LazyLock::new(|| {
    let letter = "[က-ဪဿ၌-၏]";
    let stack = ["[က-ဃ]", "[စ-ဉ]", "[ဋ-ဏ]", "[တ-န]", "[ပ-မ]", "လ", "ဠ"].map(|row| format!("{row}္{row}")).join("|");
    let signs = "ျ?ြ?ွ?ှ?(?:ေ[ါာ]့?်|(?:ေ[ါာ]?|ို?|[ီဲုူါာ])?ံ?့?း?)";
    let killed = format!("{letter}့?်(?:း|ျာ?း?|ု)?");
    let inner = format!("(?:င်္{letter}|{stack}|[သဟ]္[တမ]|{letter}){signs}");
    Regex::new(&format!("^(?:{letter}{signs}(?:{killed}|{inner})*|၎င်း)$")).expect("a valid pattern")
});

pub fn has_myanmar(text: &str) -> bool {
    text.chars().any(is_myanmar)
}

fn is_myanmar(character: char) -> bool {
    ('\u{1000}'..='\u{109F}').contains(&character)
}

pub fn convert(text: &str) -> String {
    if !has_myanmar(text) {
        return text.to_owned();
    }
    let converted = CONVERTER.with(|converter| converter.as_ref().map(|rules| rules.transliterate(text.to_owned())));
    normalise(converted.as_deref().unwrap_or(text), true)
}

/// True if nine words in ten are well-formed once converted, and more are than before.
pub fn is_zawgyi<'a>(words: impl IntoIterator<Item = &'a str>) -> bool {
    let plausible = |word: &&str| has_myanmar(word) && word.len() < 400;
    let words: Vec<&str> = words.into_iter().filter(plausible).take(SAMPLE).collect();
    let before = words.iter().filter(|word| is_well_formed(word)).count();
    if before == words.len() {
        return false;
    }
    let after = words.iter().filter(|word| is_well_formed(&convert(word))).count();
    after > before && after * 10 >= words.len() * 9
}

fn is_well_formed(text: &str) -> bool {
    let normal = normalise(text, true);
    let is_break = |c: char| !is_myanmar(c) || ('၀'..='။').contains(&c);
    normal.split(is_break).all(|run| run.is_empty() || WELL_FORMED.is_match(run))
}
