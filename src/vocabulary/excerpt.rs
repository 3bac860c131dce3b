//! The few terms that clue a handful of words. Loading and indexing a whole vocabulary takes
//! longer than filling a grid from a constructor's dictionary.

use std::sync::Arc;

use rustc_hash::FxHashSet;

use super::{Lexicon, Table, Vocabulary};
use crate::language::Language;
use crate::text;

impl Lexicon {
    /// A vocabulary that gives these words the same clues as the whole one does. It lacks their
    /// synonyms, which only a game uses.
    pub fn excerpt(&self, language: &Arc<Language>, words: &[&str]) -> Arc<Vocabulary> {
        // An operator's words must be merged in, and a phonetic script is looked up by readings too.
        let base = self.languages.get(language.base_tag());
        if !base.extra_words.is_empty() || language.phonetic.is_some() {
            return self.vocabulary(language);
        }
        let table = Table::new(language.file("words.tsv").unwrap_or_default());
        let word_of = table.reader_of("word");
        let keys: FxHashSet<String> = words.iter().map(|word| text::key(language, word)).collect();
        // A plain word's key is its capitals, so its length and ends rule out most rows at a glance.
        let outlines: FxHashSet<_> = keys.iter().map(|key| outline(key)).collect();
        let is_named = |word: &str| {
            let is_ruled_out =
                text::is_own_key(language, word) && !outlines.contains(&outline(word));
            !is_ruled_out && keys.contains(&text::key(language, word))
        };
        let named = table.rows().filter(|row| is_named(word_of(row)));
        let terms = named.filter_map(|row| table.term(row)).collect();
        Arc::new(Vocabulary::new(language.clone(), terms, Vec::new()))
    }
}

fn outline(word: &str) -> (usize, u8, u8) {
    let capital = |byte: Option<&u8>| byte.map_or(0, u8::to_ascii_uppercase);
    let bytes = word.as_bytes();
    (bytes.len(), capital(bytes.first()), capital(bytes.last()))
}
