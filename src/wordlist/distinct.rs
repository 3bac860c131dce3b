//! Which entries of a list or a deck are one word, and which only look it.

use rustc_hash::FxHashMap;

use crate::language::Language;
use crate::text::{self, Word, marked};

/// More words than any language spells alike. It bounds the work for a list of look-alikes.
const ALIKE: usize = 24;

/// Words in their order, found by what identifies them.
pub struct Distinct<'a> {
    language: &'a Language,
    pub words: Vec<Word>,
    by_key: FxHashMap<String, Vec<usize>>,
}

impl<'a> Distinct<'a> {
    pub fn new(language: &'a Language, words: Vec<Word>) -> Self {
        let mut distinct = Self {
            language,
            words: Vec::new(),
            by_key: FxHashMap::default(),
        };
        words.into_iter().for_each(|word| distinct.push(word));
        distinct
    }

    pub fn push(&mut self, word: Word) {
        let alike = self.by_key.entry(self.key(&word)).or_default();
        if alike.len() < ALIKE {
            alike.push(self.words.len());
        }
        self.words.push(word);
    }

    /// The place of the same word, in any case or encoding.
    pub fn find(&self, word: &Word) -> Option<usize> {
        let alike = self.by_key.get(&self.key(word))?;
        alike
            .iter()
            .copied()
            .find(|&index| self.is_same(&self.words[index], word))
    }

    /// The place of the card that this one is the reverse of.
    pub fn find_reverse(&self, word: &Word) -> Option<usize> {
        let alike = self.by_key.get(&text::key(self.language, &word.clue))?;
        let key = word.key(self.language);
        alike
            .iter()
            .copied()
            .find(|&index| text::key(self.language, &self.words[index].clue) == key)
    }

    /// Each knows the others that a guess could not otherwise be told from.
    pub fn into_words(mut self) -> Vec<Word> {
        for alike in self.by_key.values().filter(|alike| alike.len() > 1) {
            let heads: Vec<String> = alike
                .iter()
                .map(|&index| self.words[index].headword(self.language).to_owned())
                .collect();
            for (&index, own) in alike.iter().zip(&heads) {
                let word = &self.words[index];
                let is_rival = |other: &&String| {
                    text::key(self.language, other) == text::key(self.language, own)
                        && word
                            .spellings()
                            .chain([own.as_str()])
                            .all(|form| marked(form) != marked(other))
                };
                self.words[index].rivals = heads.iter().filter(is_rival).take(4).cloned().collect();
            }
        }
        self.words
    }

    fn key(&self, word: &Word) -> String {
        let written = Word::grid_form(self.language, word.headword(self.language), &word.reading);
        text::key(self.language, written)
    }

    /// Two words with one key differ by their spelling (橋, 箸), their reading (xíng, háng) or their
    /// article (der See, die See), unless they have the same clue.
    fn is_same(&self, first: &Word, second: &Word) -> bool {
        let language = self.language;
        let article = |word: &'_ Word| {
            language
                .articles
                .split(&word.spelling)
                .map_or(word.article.clone(), |(article, _)| article.to_owned())
        };
        let (own, other) = (article(first), article(second));
        let is_spelt_alike = marked(first.headword(language)) == marked(second.headword(language))
            && (first.reading.is_empty()
                || second.reading.is_empty()
                || marked(&first.reading) == marked(&second.reading))
            && (own.is_empty() || other.is_empty() || language.articles.agree(&own, &other));
        // With no clues, other cells for one key are other ways to write one word: ऊँट, ऊंट.
        is_spelt_alike
            || (first.clue == second.clue
                && (!first.clue.is_empty() || first.cells != second.cells))
    }
}
