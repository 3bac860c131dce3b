//! A language's commonest words, which tell talk from a mistyped answer.

use std::collections::BTreeSet;

use super::fold::key;
use crate::language::{BUILT_IN, Language};

const WORDS: usize = 2000;

/// A built-in `words.tsv` lists its words first on each row, the easiest and commonest at the top.
pub(super) fn words(language: &Language) -> impl Iterator<Item = &'static str> + use<> {
    let rows = language.file("words.tsv").unwrap_or_default().lines();
    rows.skip(1)
        .take(WORDS)
        .filter_map(|row| row.split('\t').next())
}

/// Whether every word of the text is a common one, of this language or of English.
pub(super) fn is_everyday(language: &Language, text: &str) -> bool {
    let english = BUILT_IN.get("en");
    let is_common = |word: &str| has(language, word) || has(&english, word);
    text.split_whitespace().all(is_common)
}

fn has(language: &Language, word: &str) -> bool {
    let keys = || -> BTreeSet<String> { words(language).map(|word| key(language, word)).collect() };
    let word = key(language, word);
    word.is_empty() || language.everyday_keys.get_or_init(keys).contains(&word)
}
