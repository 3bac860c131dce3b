//! The words that lists use about their entries: the names of columns, and labels of grammar.

use std::collections::BTreeMap;
use std::sync::Arc;

use rustc_hash::FxHashMap;
use serde::Deserialize;

use super::catalogue::{loose, names};
use super::{BUILT_IN, Language};

/// What a column holds. Of two words in one name, the earlier role here is meant: `word type`.
#[derive(Clone, Copy, Debug, Deserialize, Eq, Ord, PartialEq, PartialOrd)]
#[serde(rename_all = "lowercase")]
pub enum Role {
    Example,
    Reading,
    Plural,
    Gender,
    Part,
    Article,
    /// Another spelling.
    Variant,
    Lesson,
    Other,
    Clue,
    Answer,
    /// The name of a row that counts the others.
    Total,
}

#[derive(Clone, Copy, Debug, Deserialize, Eq, Ord, PartialEq, PartialOrd)]
#[serde(rename_all = "lowercase")]
pub enum Label {
    Masculine,
    Feminine,
    Neuter,
    Plural,
    /// A part of speech.
    Part,
    /// Register, or anything else.
    Remark,
    /// Stands for an object, as `sth` does.
    Placeholder,
}

impl Label {
    /// A gender, or the plural.
    pub fn is_of_noun(self) -> bool {
        matches!(
            self,
            Self::Masculine | Self::Feminine | Self::Neuter | Self::Plural
        )
    }
}

/// Words with their meanings. A file gives each meaning its words, in lower case with spaces between.
#[derive(Clone, Debug, Deserialize)]
#[serde(from = "BTreeMap<T, String>")]
pub struct Terms<T: Copy + Ord>(FxHashMap<String, T>);

impl<T: Copy + Ord> From<BTreeMap<T, String>> for Terms<T> {
    fn from(meanings: BTreeMap<T, String>) -> Self {
        let each = meanings.iter().flat_map(|(&meaning, words)| {
            words
                .split_whitespace()
                .map(move |word| (word.to_owned(), meaning))
        });
        Self(each.collect())
    }
}

impl<T: Copy + Ord> Default for Terms<T> {
    fn default() -> Self {
        Self(FxHashMap::default())
    }
}

impl<T: Copy + Ord> Terms<T> {
    fn get(&self, word: &str) -> Option<T> {
        self.0
            .get(&word.trim_matches([' ', '.', ':']).to_lowercase())
            .copied()
    }
}

/// The terms of all languages, since a list may be headed in any.
#[derive(Clone, Default)]
pub struct Glossary {
    roles: Terms<Role>,
    labels: Terms<Label>,
    languages: FxHashMap<String, Arc<Language>>,
}

impl Glossary {
    /// A word that two languages use has its English meaning.
    pub(super) fn new<'a>(languages: impl Iterator<Item = &'a Arc<Language>>) -> Self {
        let mut languages: Vec<_> = languages.collect();
        languages.sort_by_key(|language| language.tag == "en");
        let mut glossary = Self::default();
        for language in languages {
            glossary.roles.0.extend(language.headers.0.clone());
            glossary.labels.0.extend(language.labels.0.clone());
            glossary
                .languages
                .extend(names(language).map(|name| (name, language.clone())));
        }
        glossary
    }

    pub fn role(&self, word: &str) -> Option<Role> {
        self.roles.get(word)
    }

    pub fn label(&self, word: &str) -> Option<Label> {
        self.labels.get(word)
    }

    pub fn language(&self, name: &str) -> Option<&Arc<Language>> {
        self.languages.get(&loose(name))
    }
}

impl Language {
    /// One of its own labels, or else an English one.
    pub fn grammar_label(&self, word: &str) -> Option<Label> {
        self.own_label(word)
            .or_else(|| BUILT_IN.get("en").own_label(word))
    }

    pub fn own_label(&self, word: &str) -> Option<Label> {
        self.labels.get(word)
    }
}
