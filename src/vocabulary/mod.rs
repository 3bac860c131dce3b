//! The built-in words and clues, with those that an operator adds. Loaded by language on first use.

mod alphabet;
mod clues;
mod course;
mod excerpt;
mod syllabus;
mod term;
pub mod wiktextract;

use std::collections::BTreeMap;
use std::sync::{Arc, Mutex, OnceLock, PoisonError};

use rustc_hash::FxHashMap;

pub use alphabet::{Spellings, Symbol};
pub use clues::{Cluer, Clues, CueKind, gives_away};
pub use syllabus::Syllabus;
pub use term::{Level, TOPICS, Term, lines, topic_name};

use crate::language::{Language, Languages};
use crate::text::{self, Word};
use course::Course;
use term::Table;

/// The languages of an installation, with their vocabularies.
pub struct Lexicon {
    pub languages: Languages,
    loaded: Mutex<BTreeMap<String, Arc<OnceLock<Arc<Vocabulary>>>>>,
}

impl Lexicon {
    pub fn new(languages: Languages) -> Self {
        Self {
            languages,
            loaded: Mutex::default(),
        }
    }

    pub fn vocabulary(&self, language: &Arc<Language>) -> Arc<Vocabulary> {
        let load = || {
            Arc::new(Vocabulary::load(
                language.clone(),
                &self.languages.get(language.base_tag()),
            ))
        };
        // Users can make up tags without end, so only the known ones are kept.
        if !self.languages.knows(&language.tag) {
            return load();
        }
        let slot = self
            .loaded
            .lock()
            .unwrap_or_else(PoisonError::into_inner)
            .entry(language.tag.clone())
            .or_default()
            .clone();
        slot.get_or_init(load).clone()
    }
}

/// One language's terms, the easiest and commonest first. Each index is built when first needed.
pub struct Vocabulary {
    pub language: Arc<Language>,
    pub terms: Vec<Term>,
    /// Words that filler must never spell.
    pub blocked: Vec<String>,
    /// The names of its exam's levels.
    exams: Vec<String>,
    spellings: OnceLock<Spellings>,
    keys: OnceLock<FxHashMap<String, usize>>,
    concepts: OnceLock<Chains>,
    course: OnceLock<Course>,
}

/// Each concept's first term, and for each term the next of its concept.
type Chains = (FxHashMap<&'static str, u32>, Vec<Option<u32>>);

impl Vocabulary {
    fn load(language: Arc<Language>, base: &Language) -> Self {
        // Terms borrow from their file. An operator's file is loaded once, and lives as long as the program.
        let extra = base
            .extra_words
            .iter()
            .map(|text| &*text.to_string().leak());
        let mut terms: Vec<Term> = Vec::new();
        for text in extra.chain(language.file("words.tsv")) {
            let table = Table::new(text);
            terms.reserve(text.matches('\n').count());
            terms.extend(table.rows().filter_map(|row| table.term(row)));
        }
        if !base.extra_words.is_empty() {
            let mut seen = rustc_hash::FxHashSet::default();
            let is_drawable =
                |word: Word| crate::typeset::first_uncovered(&word.cells.concat()).is_none();
            terms.retain(|term| {
                seen.insert(term.spelling) && term.word(&language).is_some_and(is_drawable)
            });
            terms.sort_by_key(|term| term.level);
        }
        let lists = base
            .extra_blocked
            .iter()
            .map(|text| &**text)
            .chain(language.file("blocked.txt"));
        let blocked = lists
            .flat_map(str::lines)
            .filter(|line| !line.starts_with('#'))
            .map(str::to_owned)
            .collect();
        Self {
            exams: base.exams.clone(),
            ..Self::new(language, terms, blocked)
        }
    }

    fn new(language: Arc<Language>, terms: Vec<Term>, blocked: Vec<String>) -> Self {
        Self {
            language,
            terms,
            blocked,
            exams: Vec::new(),
            spellings: OnceLock::new(),
            keys: OnceLock::new(),
            concepts: OnceLock::new(),
            course: OnceLock::new(),
        }
    }

    fn course(&self) -> &Course {
        let text = || self.language.file("course.tsv").unwrap_or_default();
        self.course.get_or_init(|| Course::read(text()))
    }

    /// The cells of every term, in the order of `terms`.
    pub fn spellings(&self) -> &Spellings {
        self.spellings.get_or_init(|| {
            let mut spellings = Spellings::default();
            for term in &self.terms {
                spellings.push_text(&self.language, term.grid_form(&self.language));
            }
            spellings
        })
    }

    /// The index of the term with this guess key.
    pub fn index_of(&self, key: &str) -> Option<usize> {
        let keys = self.keys.get_or_init(|| {
            let mut keys =
                FxHashMap::with_capacity_and_hasher(self.terms.len(), Default::default());
            for (index, term) in self.terms.iter().enumerate() {
                let written = term.key_form(&self.language);
                for form in [written]
                    .into_iter()
                    .chain((written != term.spelling).then_some(term.spelling))
                {
                    keys.entry(text::key(&self.language, form)).or_insert(index);
                }
            }
            keys
        });
        keys.get(key).copied()
    }

    /// The term that is spelt like this text. Of two with one key (papa, papá), the exact one.
    pub fn find(&self, text: &str) -> Option<&Term> {
        let first = self.index_of(&text::key(&self.language, text))?;
        let is_exact = |term: &&Term| term.spelling == text;
        // Only accents and the course make two terms of one key.
        let has_accent = !text.is_ascii() || !self.terms[first].spelling.is_ascii();
        let may_have_twin =
            (has_accent && self.language.drop_marks) || self.course().find(text).is_some();
        let exact = may_have_twin
            .then(|| self.terms[first..].iter().find(is_exact))
            .flatten();
        exact.or(self.terms.get(first))
    }

    /// The uninflected terms for a concept, the best first. A spare one may not mean it at all.
    pub fn meaning(&self, concept: &str) -> impl Iterator<Item = &Term> {
        let (first, next) = self.concepts.get_or_init(|| {
            let mut first =
                FxHashMap::with_capacity_and_hasher(self.terms.len() / 2, Default::default());
            let mut next = vec![None; self.terms.len()];
            for (index, term) in self.terms.iter().enumerate().rev() {
                if !term.concept.is_empty() && term.is_teachable() {
                    next[index] = first.insert(term.concept, index as u32);
                }
            }
            (first, next)
        });
        std::iter::successors(first.get(concept).copied(), |&index| next[index as usize])
            .map(|index| &self.terms[index as usize])
    }

    /// The topics that have enough words for a puzzle.
    pub fn topics(&self) -> Vec<&'static str> {
        let mut counts: BTreeMap<&str, usize> = BTreeMap::new();
        self.terms
            .iter()
            .filter(|term| !term.is_spare())
            .flat_map(Term::topics)
            .for_each(|topic| *counts.entry(topic).or_default() += 1);
        counts
            .into_iter()
            .filter(|(_, count)| *count >= 6)
            .map(|(topic, _)| topic)
            .collect()
    }

    /// The line that the sources' licences ask for wherever their words are shown.
    pub fn credit(language: &Language, terms: impl IntoIterator<Item = Term>) -> String {
        let names = [
            ("wordnet", "WordNet"),
            ("omw", "Wiktionary"),
            ("wiktionary", "Wiktionary"),
            ("cldr", "Unicode CLDR"),
            ("jlpt", "OpenJLPT"),
            ("edict", "JMdict/EDICT (EDRDG)"),
            ("cedict", "CC-CEDICT"),
            ("wikdict", "WikDict"),
        ];
        let mut sources: Vec<&str> = terms.into_iter().map(|term| term.source).collect();
        // Japanese readings come from EDRDG's files even where the clue does not.
        if language.base_tag() == "ja" && !sources.is_empty() {
            sources.push("edict");
        }
        let mut used: Vec<&str> = names
            .iter()
            .filter(|(code, _)| sources.contains(code))
            .map(|(_, name)| *name)
            .collect();
        used.dedup();
        used.join(", ")
    }
}

#[cfg(test)]
mod tests;
