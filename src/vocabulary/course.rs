//! A language's `course.tsv`: which lesson teaches a word, and what a learner needs beside it.

use rustc_hash::FxHashMap;

use super::term::{fields_of, lines};
use crate::text::Word;

#[derive(Default)]
pub struct Course {
    /// In the order that they are taught in.
    pub words: Vec<Taught>,
    by_spelling: FxHashMap<&'static str, usize>,
}

pub struct Taught {
    pub lesson: usize,
    pub spelling: &'static str,
    gender: &'static str,
    marked: &'static str,
    /// Other right spellings, parted by `|`.
    also: &'static str,
    pub sentence: &'static str,
}

impl Course {
    pub(super) fn read(text: &'static str) -> Self {
        let words: Vec<Taught> = lines(text).filter_map(Taught::read).collect();
        let spellings = words.iter().map(|word| word.spelling);
        Self {
            by_spelling: spellings.zip(0..).collect(),
            words,
        }
    }

    pub fn find(&self, spelling: &str) -> Option<&Taught> {
        self.words.get(*self.by_spelling.get(spelling)?)
    }
}

impl Taught {
    /// Nothing for the header.
    fn read(row: &'static str) -> Option<Self> {
        let mut fields = fields_of(row);
        let mut next = || fields.next().unwrap_or_default();
        Some(Self {
            lesson: next().parse().ok()?,
            spelling: next(),
            gender: next(),
            marked: next(),
            also: next(),
            sentence: next(),
        })
    }

    /// Fills in what the word lacks.
    pub(super) fn complete(&self, word: &mut Word) {
        let details = [
            (&mut word.gender, self.gender),
            (&mut word.marked, self.marked),
            (&mut word.example, self.sentence),
        ];
        for (own, taught) in details {
            if own.is_empty() {
                taught.clone_into(own);
            }
        }
    }

    pub(super) fn alternatives(&self) -> impl Iterator<Item = &'static str> {
        self.also.split('|').filter(|form| !form.is_empty())
    }
}
