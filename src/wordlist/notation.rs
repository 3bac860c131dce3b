//! The signs that dictionaries and teachers put around a word.

use std::ops::Range;
use std::sync::LazyLock;

use regex::Regex;

use crate::language::{Label, Language, Role, main_script, script_of};
use crate::text::{self, pattern};

const PAIRS: [(char, char); 7] = [
    ('(', ')'),
    ('（', '）'),
    ('[', ']'),
    ('［', '］'),
    ('【', '】'),
    ('{', '}'),
    ('〔', '〕'),
];

/// A dictionary's number for one of several words that are spelt alike: `사과05`, `bank²`.
static HOMOGRAPH: LazyLock<Regex> =
    LazyLock::new(|| pattern(r"^([\p{Hangul}\p{Han} ]+)\d{1,2}$|^(\D*\p{L}{3})(?:0\d|[¹²³⁴])$"));

pub struct Bracket<'a> {
    pub whole: Range<usize>,
    pub text: &'a str,
}

/// The outermost brackets that are closed. The slashes round a pronunciation count too.
pub fn brackets(text: &str) -> Vec<Bracket<'_>> {
    let mut found: Vec<Bracket<'_>> = Vec::new();
    // Where each open bracket starts, and where its text does.
    let mut open: Vec<(usize, usize)> = Vec::new();
    let mut slash = None;
    for (at, character) in text.char_indices() {
        let end = at + character.len_utf8();
        let (before, after) = (&text[..at], &text[end..]);
        let closed = match character {
            '/' if before.ends_with(' ') && !after.starts_with([' ', '/']) => {
                slash = Some((at, end));
                None
            }
            '/' if !before.ends_with(' ') && !after.starts_with(char::is_alphanumeric) => {
                slash.take()
            }
            '/' => slash.take().and(None),
            _ if PAIRS.iter().any(|pair| pair.0 == character) => {
                open.push((at, end));
                None
            }
            _ if PAIRS.iter().any(|pair| pair.1 == character) => open.pop(),
            _ => None,
        };
        if let Some((start, inside)) = closed {
            while found.pop_if(|inner| inner.whole.end > start).is_some() {}
            found.push(Bracket {
                whole: start..end,
                text: text[inside..at].trim(),
            });
        }
    }
    found
}

/// The text with its brackets and any opening quotation blotted out, byte for byte, so that no separator is seen in them.
pub fn masked(text: &str) -> String {
    let quotation = text
        .strip_prefix('"')
        .and_then(|rest| rest.find('"'))
        .map(|end| 0..end + 2);
    let ranges = quotation
        .into_iter()
        .chain(brackets(text).into_iter().map(|bracket| bracket.whole));
    let mut mask = String::new();
    for range in ranges {
        if range.start >= mask.len() {
            mask += &text[mask.len()..range.start];
            mask += &"_".repeat(range.len());
        }
    }
    mask += &text[mask.len()..];
    mask
}

pub fn without_brackets(text: &str) -> String {
    let (mut bare, mut copied) = (String::new(), 0);
    for bracket in brackets(text) {
        bare += text[copied..bracket.whole.start].trim_end();
        copied = bracket.whole.end;
    }
    (bare + &text[copied..]).trim().to_owned()
}

/// A field without the reading or remark after it, which may be in another script.
pub fn before_brackets(text: &str) -> &str {
    let start = text
        .find(PAIRS.map(|pair| pair.0))
        .or_else(|| text.find(" /"));
    &text[..start.filter(|&start| start > 0).unwrap_or(text.len())]
}

/// A word's alternatives and other forms. A sentence keeps its commas.
pub fn forms(spelling: &str) -> impl Iterator<Item = &str> {
    let is_one = is_sentence(spelling);
    let is_parting = move |c| "/／;；".contains(c) || (!is_one && ",、，၊،".contains(c));
    spelling
        .split(is_parting)
        .flat_map(|form| form.split(" | "))
        .map(str::trim)
        .filter(|form| !form.is_empty())
}

/// The dot of `nauta, -ae, m.` ends no sentence.
pub fn is_sentence(text: &str) -> bool {
    let last_word = text.rsplit(' ').next().unwrap_or_default();
    text.ends_with(['!', '?', '。', '！', '？', '।', '။', '؟'])
        || (text.ends_with('.')
            && !text.starts_with(char::is_lowercase)
            && last_word.chars().count() > 4)
}

/// The first form, without brackets or a number: near enough to the word to look it up by.
pub fn headword(field: &str) -> String {
    let bare = without_brackets(field);
    without_homograph_number(forms(&bare).next().unwrap_or(field))
}

pub fn without_homograph_number(word: &str) -> String {
    if !word.ends_with(char::is_numeric) {
        return word.to_owned();
    }
    HOMOGRAPH.replace(word, "$1$2").into_owned()
}

/// Whether the sentence has the word in it, perhaps with another ending.
pub fn holds_word(sentence: &str, word: &str) -> bool {
    let head = headword(word).to_lowercase();
    let longest = head
        .split(' ')
        .max_by_key(|part| part.len())
        .unwrap_or_default();
    let length = longest.chars().count();
    let stem: String = longest
        .chars()
        .take(
            (length * 3)
                .div_ceil(5)
                .min(length.saturating_sub(1))
                .max(1),
        )
        .collect();
    stem.len() > 2
        && sentence.chars().count() > head.chars().count() + 2
        && sentence.to_lowercase().contains(&stem)
}

pub fn is_phonetic(text: &str) -> bool {
    let is_enclosed = text.len() > 2 && text.starts_with('/') && text.ends_with('/');
    is_enclosed || text.contains(|c| "ˈˌːʃʒɑɒɔɛɜɪʊʌʁʀɐɲʎɾɡʔɕʑɨɯɥ".contains(c))
}

/// The labels that make up the whole text: `m pl`, `n.`.
pub fn labels(text: &str, label: impl Fn(&str) -> Option<Label>) -> Option<Vec<Label>> {
    if text.len() > 40 {
        return None;
    }
    let words = text
        .split([' ', '.', ',', '/', '(', ')', '・'])
        .filter(|word| !word.is_empty());
    let labels = label(text)
        .map(|whole| vec![whole])
        .or_else(|| words.map(label).collect());
    labels.filter(|labels| !labels.is_empty())
}

/// `inviter` for `inviter qn`. What stands between two placeholders goes with them.
pub fn without_placeholders(language: &Language, form: &str) -> String {
    let is_placeholder = |word: &&str| {
        !word.starts_with(char::is_uppercase)
            && language.grammar_label(word) == Some(Label::Placeholder)
    };
    let words: Vec<&str> = form.split(' ').collect();
    let (Some(first), Some(last)) = (
        words.iter().position(is_placeholder),
        words.iter().rposition(is_placeholder),
    ) else {
        return form.to_owned();
    };
    let (before, after) = (words[..first].join(" "), words[last + 1..].join(" "));
    // An English verb goes round its object (`look sth up`), and a German one comes after it (`auf jdn. warten`).
    let rest = match language.capital_nouns && !after.is_empty() {
        true => after,
        false => format!("{before} {after}").trim().to_owned(),
    };
    if rest.is_empty() {
        form.to_owned()
    } else {
        rest
    }
}

/// Few keyboards have a stress mark, so lists put a Latin vowel into a Cyrillic word: `молокó`.
pub fn with_cyrillic_vowels(word: &str) -> String {
    let (latin, cyrillic) = ("aeoyAEOcpxCPX", "аеоуАЕОсрхСРХ");
    let own = |c: char| latin.find(c).and_then(|at| cyrillic.chars().nth(at));
    let decomposed = icu_normalizer::DecomposingNormalizerBorrowed::new_nfd().normalize(word);
    let is_mended = |c: char| script_of(c) != Some("Latn") || own(c).is_some();
    if main_script([word]) != Some("Cyrl") || !decomposed.chars().all(is_mended) {
        return word.to_owned();
    }
    text::nfc(
        &decomposed
            .chars()
            .map(|c| own(c).unwrap_or(c))
            .collect::<String>(),
    )
    .into_owned()
}

/// A clue, and the example that follows it after a word such as `Ex.:`.
pub fn split_example(clue: &str) -> (&str, &str) {
    static LABEL: LazyLock<Regex> = LazyLock::new(|| pattern(r"[.;,|(]\s+([^\s:：]+)\s?[:：]\s*"));
    let is_example = |found: &regex::Captures<'_>| {
        crate::language::BUILT_IN.glossary().role(&found[1]) == Some(Role::Example)
    };
    match clue
        .contains([':', '：'])
        .then(|| LABEL.captures_iter(clue).find(is_example))
        .flatten()
    {
        Some(found) => (
            &clue[..found.get_match().start()],
            &clue[found.get_match().end()..],
        ),
        None => (clue, ""),
    }
}
