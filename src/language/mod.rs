//! A language's rules, read from `config/languages/<tag>/language.toml`.

mod alphabets;
mod articles;
mod catalogue;
mod glossary;
mod replacements;
mod romanisation;

use std::collections::{BTreeMap, BTreeSet};
use std::sync::{Arc, OnceLock};

use icu_properties::props::Script;
use icu_properties::{CodePointMapData, PropertyNamesShort};
use rustc_hash::FxHashSet;
use serde::Deserialize;

pub use articles::Articles;
pub use catalogue::{BUILT_IN, Folder, Languages, loose};
pub use glossary::{Glossary, Label, Role};
pub use replacements::Replacements;
pub use romanisation::{Letter, Romanisation};

use crate::locale::{Argument, Locale};

/// How one language is written in a grid. The defaults are safe for a language that we do not
/// know: every mark is kept and there are no digraphs.
#[derive(Clone, Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Language {
    #[serde(skip)]
    pub tag: String,
    pub name: String,
    pub native: String,
    pub aliases: Vec<String>,
    /// Its name in the other languages of the interface, by their tags.
    pub names: BTreeMap<String, String>,
    /// The language whose vocabulary and standings this variant shares.
    pub base: Option<String>,
    /// The variant with a letter to a cell, for lists whose words share too few cells to cross.
    pub in_letters: Option<String>,
    /// The levels of its exam. Each is a lesson, of the built-in words that have it as a tag.
    pub exams: Vec<String>,
    /// ISO 15924 codes, the most telling first. None admits any script.
    pub scripts: Vec<String>,
    /// Assumed for a list in its script when nobody names a language.
    pub main_for_script: bool,
    pub right_to_left: bool,
    /// Zero to nine, for clue numbers.
    pub digits: String,
    pub case: Case,
    pub drop_marks: bool,
    /// Capitals that keep their marks although `drop_marks` is set.
    pub keep: String,
    pub digraphs: Vec<String>,
    /// Replacements that give the grid's form of a word.
    pub spell: Replacements,
    /// Further replacements, used only to compare guesses.
    pub guess: Replacements,
    /// What each key of a Latin keyboard gives on the language's own.
    pub keyboard: Replacements,
    pub articles: Articles,
    /// Every noun has a capital, so one after an article is no sign of a name.
    pub capital_nouns: bool,
    /// The word that `&` stands for.
    pub ampersand: Option<String>,
    /// What lists in this language call their columns.
    pub headers: glossary::Terms<Role>,
    pub labels: glossary::Terms<Label>,
    /// Groups of characters that a learner mixes up.
    pub confusable: Vec<String>,
    /// Symbols that count as letters, and the filler of a word search.
    #[serde(deserialize_with = "symbols")]
    pub alphabet: BTreeSet<char>,
    pub phonetic: Option<Phonetic>,
    /// One Korean letter to a cell, instead of one syllable.
    pub jamo: bool,
    /// Burmese itself: text may be Zawgyi, and its spelling may be repaired.
    pub zawgyi: bool,
    /// Operators' word lists and block lists, besides the embedded ones.
    #[serde(skip)]
    pub extra_words: Vec<Arc<str>>,
    #[serde(skip)]
    pub extra_blocked: Vec<Arc<str>>,
    #[serde(skip)]
    romanisation: OnceLock<Option<Arc<Romanisation>>>,
    /// The keys of its commonest words, once they are needed.
    #[serde(skip)]
    pub everyday_keys: OnceLock<BTreeSet<String>>,
    #[serde(skip)]
    spellings: OnceLock<FxHashSet<&'static str>>,
}

#[derive(Clone, Copy, Debug, Default, Deserialize, PartialEq)]
#[serde(rename_all = "lowercase")]
pub enum Case {
    #[default]
    Upper,
    /// Upper case in which i is İ and ı is I.
    Turkic,
    Lower,
    None,
}

/// A script that spells sounds. A reading in it fills the grid, and it can be typed in Latin letters.
#[derive(Clone, Copy, Debug, Deserialize, PartialEq)]
#[serde(rename_all = "lowercase")]
pub enum Phonetic {
    Kana,
    Hangul,
    Pinyin,
}

impl Language {
    fn unknown(tag: &str) -> Self {
        Self {
            tag: tag.into(),
            name: tag.into(),
            native: tag.into(),
            ..Self::default()
        }
    }

    pub fn base_tag(&self) -> &str {
        self.base.as_deref().unwrap_or(&self.tag)
    }

    pub fn name_in(&self, locale: Locale) -> &str {
        self.names.get(locale.tag()).unwrap_or(&self.name)
    }

    /// A name that both its speakers and its learners recognise.
    pub fn label(&self, locale: Locale) -> String {
        match self.name_in(locale) {
            name if name.to_lowercase() == self.native.to_lowercase() => name.to_owned(),
            name => format!("{name} · {}", self.native),
        }
    }

    /// Its name, for a phrase whose reader is not yet known.
    pub fn as_argument(&self) -> Argument {
        Argument::translated(|locale| self.name_in(locale).to_owned())
    }

    pub fn uses_script(&self, script: &str) -> bool {
        self.scripts.is_empty() || self.scripts.iter().any(|own| own == script)
    }

    /// Its own rules, or else those of the main language of this spelling's script.
    pub fn romanisation(&self, spelling: &str) -> Option<Arc<Romanisation>> {
        let of_script = || {
            let script = main_script([spelling]).filter(|script| *script != "Latn")?;
            BUILT_IN.for_script(Some(script), None).own_romanisation()
        };
        self.own_romanisation().or_else(of_script)
    }

    fn own_romanisation(&self) -> Option<Arc<Romanisation>> {
        let read = || Some(Arc::new(self.file("latin.txt")?.parse().ok()?));
        self.romanisation.get_or_init(read).clone()
    }

    /// Whether its built-in vocabulary has this very spelling. It spares loading the vocabulary to tell what language a text is in.
    pub fn has_word(&self, word: &str) -> bool {
        let first_column = || {
            let text = self.file("words.tsv").unwrap_or_default();
            let starts = memchr::memchr_iter(b'\n', text.as_bytes());
            starts
                .filter_map(|at| {
                    text.get(at + 1..at + memchr::memchr(b'\t', &text.as_bytes()[at..])?)
                })
                .collect()
        };
        let spellings = self.spellings.get_or_init(first_column);
        spellings.contains(word) || spellings.contains(word.to_lowercase().as_str())
    }

    pub fn numeral(&self, number: usize) -> String {
        let native = |digit: char| {
            digit
                .to_digit(10)
                .and_then(|value| self.digits.chars().nth(value as usize))
        };
        number
            .to_string()
            .chars()
            .map(|digit| native(digit).unwrap_or(digit))
            .collect()
    }
}

/// The ISO 15924 code of a character that belongs to one script.
pub fn script_of(character: char) -> Option<&'static str> {
    match CodePointMapData::<Script>::new().get(character) {
        Script::Common | Script::Inherited | Script::Unknown => None,
        script => PropertyNamesShort::<Script>::new().get(script),
    }
}

/// The script of most of these texts. Any kana makes a text Japanese, however many kanji it has.
pub fn main_script<'a>(texts: impl IntoIterator<Item = &'a str>) -> Option<&'static str> {
    let script_of_text = |text: &str| {
        let scripts = || text.chars().filter_map(script_of);
        if scripts().any(|script| matches!(script, "Hira" | "Kana")) {
            Some("Kana")
        } else {
            commonest(scripts())
        }
    };
    let scripts: Vec<_> = texts.into_iter().filter_map(script_of_text).collect();
    let beside_han = scripts
        .iter()
        .copied()
        .find(|script| matches!(*script, "Kana" | "Hang"));
    commonest(scripts.iter().map(|&script| {
        if script == "Hani" {
            beside_han.unwrap_or(script)
        } else {
            script
        }
    }))
}

/// The first among the items that occur most often.
fn commonest(items: impl Iterator<Item = &'static str>) -> Option<&'static str> {
    let mut counts: Vec<(&str, usize)> = Vec::new();
    for item in items {
        match counts.iter_mut().find(|(known, _)| *known == item) {
            Some((_, count)) => *count += 1,
            None => counts.push((item, 1)),
        }
    }
    counts
        .into_iter()
        .rev()
        .max_by_key(|(_, count)| *count)
        .map(|(item, _)| item)
}

fn symbols<'de, D: serde::Deserializer<'de>>(deserializer: D) -> Result<BTreeSet<char>, D::Error> {
    Ok(String::deserialize(deserializer)?
        .chars()
        .filter(|c| !c.is_whitespace())
        .collect())
}
