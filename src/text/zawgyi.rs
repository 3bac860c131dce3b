//! Zawgyi, the old font encoding of Burmese that reuses Unicode's code points.
//!
//! Some Zawgyi words are valid Unicode too, so no test of one word is exact, and statistical
//! detectors mistake Mon and Karen for it. So grammar settles the words that it can, and the rest
//! of their list settles the others.

use std::sync::LazyLock;

use icu_experimental::transliterate::{RuleCollection, Transliterator};
use regex::Regex;

use super::normal::normalise;
use super::pattern;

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
    let stack = ["[က-ဃ]", "[စ-ဉ]", "[ဋ-ဏ]", "[တ-န]", "[ပ-မ]", "လ", "ဠ"]
        .map(|row| format!("{row}္{row}"))
        .join("|");
    let signs = "ျ?ြ?ွ?ှ?(?:ေ[ါာ]့?်|(?:ေ[ါာ]?|ို?|[ီဲုူါာ])?ံ?့?း?)";
    let killed = format!("{letter}့?်(?:း|ျာ?း?|ု)?");
    let inner = format!("(?:င်္{letter}|{stack}|[သဟ]္[တမ]|{letter}){signs}");
    pattern(&format!("^(?:{letter}{signs}(?:{killed}|{inner})*|၎င်း)$"))
});

/// What the grammar allows and the language does not: a medial on a consonant that cannot take it,
/// or a tone on no vowel. Unicode that is converted as if it were Zawgyi is full of these.
static UNSAYABLE: LazyLock<Regex> =
    LazyLock::new(|| pattern("[ငစဆဇညထဒရဝဟအ]ျ|[ကခဂစဆဇတထဒပဖဗဘဟအ]ှ|[က-အျြွှ]း"));

/// How much of a list is in Zawgyi.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Extent {
    Whole,
    /// The rest is in Unicode.
    Part,
}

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
    let converted = CONVERTER.with(|converter| {
        converter
            .as_ref()
            .map(|rules| rules.transliterate(text.to_owned()))
    });
    normalise(converted.as_deref().unwrap_or(text), true)
}

/// `None` unless some words can only be Zawgyi, and nine in ten are Burmese one way or the other.
pub fn survey<'a>(words: impl IntoIterator<Item = &'a str>) -> Option<Extent> {
    /// About one Zawgyi word in this many is also valid Unicode.
    const AMBIGUOUS_ONE_IN: usize = 25;
    let plausible = |word: &&str| has_myanmar(word) && word.len() < 400;
    let (sound, broken): (Vec<&str>, Vec<&str>) = words
        .into_iter()
        .filter(plausible)
        .partition(|word| is_well_formed(word));
    let estimate = |words: &[&str], test: fn(&str) -> bool| {
        words.iter().take(SAMPLE).filter(|word| test(word)).count() * words.len()
            / words.len().clamp(1, SAMPLE)
    };
    let zawgyi = estimate(&broken, is_surely_zawgyi);
    if zawgyi == 0 || (sound.len() + zawgyi) * 10 < (sound.len() + broken.len()) * 9 {
        return None;
    }
    let would_change = estimate(&sound, |word| convert(word) != normalise(word, true));
    let is_mixed =
        would_change > zawgyi || estimate(&sound, is_surely_unicode) * AMBIGUOUS_ONE_IN >= zawgyi;
    Some(if is_mixed {
        Extent::Part
    } else {
        Extent::Whole
    })
}

pub fn is_surely_zawgyi(text: &str) -> bool {
    !is_well_formed(text) && is_well_formed(&convert(text))
}

pub fn is_surely_unicode(text: &str) -> bool {
    let is_sayable = |text: &str| is_well_formed(text) && !UNSAYABLE.is_match(text);
    is_sayable(text) && !is_sayable(&convert(text))
}

fn is_well_formed(text: &str) -> bool {
    let normal = normalise(text, true);
    let is_break = |c: char| !is_myanmar(c) || ('၀'..='။').contains(&c);
    normal
        .split(is_break)
        .all(|run| run.is_empty() || WELL_FORMED.is_match(run))
}
