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

/// For each meaning, its words in lower case with spaces between.
pub type Terms<T> = BTreeMap<T, String>;

/// The terms of all languages, since a list may be headed in any.
#[derive(Clone, Default)]
pub struct Glossary {
    roles: FxHashMap<String, Role>,
    labels: FxHashMap<String, Label>,
    languages: FxHashMap<String, Arc<Language>>,
}

impl Glossary {
    /// A word that two languages use has its English meaning.
    pub(super) fn new<'a>(languages: impl Iterator<Item = &'a Arc<Language>>) -> Self {
        let mut languages: Vec<_> = languages.collect();
        languages.sort_by_key(|language| language.tag == "en");
        let mut glossary = Self::default();
        for language in languages {
            let roles = each(&language.headers).map(|(word, role)| (word.to_owned(), role));
            glossary.roles.extend(roles);
            let labels = each(&language.labels).map(|(word, label)| (word.to_owned(), label));
            glossary.labels.extend(labels);
            glossary
                .languages
                .extend(names(language).map(|name| (name, language.clone())));
        }
        glossary
    }

    pub fn role(&self, word: &str) -> Option<Role> {
        self.roles.get(&bare(word)).copied()
    }

    pub fn label(&self, word: &str) -> Option<Label> {
        self.labels.get(&bare(word)).copied()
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
        let word = bare(word);
        each(&self.labels)
            .find(|(own, _)| *own == word)
            .map(|(_, label)| label)
    }
}

fn each<T: Copy>(terms: &Terms<T>) -> impl Iterator<Item = (&str, T)> {
    terms
        .iter()
        .flat_map(|(&meaning, words)| words.split_whitespace().map(move |word| (word, meaning)))
}

fn bare(word: &str) -> String {
    word.trim_matches([' ', '.', ':']).to_lowercase()
}
