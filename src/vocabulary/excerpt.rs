//! The few terms that clue a handful of words. Loading and indexing a whole vocabulary takes
//! longer than filling a grid from a constructor's dictionary.

use std::sync::Arc;

use rustc_hash::FxHashSet;

use super::{Lexicon, Table, Vocabulary};
use crate::language::Language;
use crate::text;

impl Lexicon {
    /// A vocabulary that gives these words the same clues and synonyms as the whole one does.
    pub fn excerpt(&self, language: &Arc<Language>, words: &[&str]) -> Arc<Vocabulary> {
        // An operator's words must be merged in, and a phonetic script is looked up by readings too.
        let base = self.languages.get(language.base_tag());
        if !base.extra_words.is_empty() || language.phonetic.is_some() {
            return self.vocabulary(language);
        }
        let table = Table::new(language.file("words.tsv").unwrap_or_default());
        let (word_of, concept_of) = (table.reader_of("word"), table.reader_of("concept"));
        let keys: FxHashSet<String> = words.iter().map(|word| text::key(language, word)).collect();
        let rows: Vec<&str> = table.rows().collect();
        let is_named: Vec<bool> = rows
            .iter()
            .map(|row| keys.contains(&text::key(language, word_of(row))))
            .collect();
        let marked = || rows.iter().zip(&is_named);
        let mut concepts: FxHashSet<&str> = marked()
            .filter(|(_, is_named)| **is_named)
            .map(|(row, _)| concept_of(row))
            .collect();
        concepts.remove("");
        let terms = marked()
            .filter(|(row, is_named)| **is_named || concepts.contains(concept_of(row)))
            .filter_map(|(row, _)| table.term(row))
            .collect();
        Arc::new(Vocabulary::new(language.clone(), terms, Vec::new()))
    }
}
