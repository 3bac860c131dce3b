//! One row of a `words.tsv` file.

use serde::{Deserialize, Serialize};

use crate::language::Language;
use crate::text::Word;

pub const TOPICS: [&str; 16] = [
    "animals",
    "food",
    "nature",
    "body",
    "people",
    "clothes",
    "home",
    "school",
    "work",
    "travel",
    "city",
    "sport",
    "arts",
    "time",
    "colours",
    "technology",
];

/// How hard the words are and, in a word search, in how many directions they run.
#[derive(
    Clone, Copy, Debug, Default, Deserialize, Eq, Hash, Ord, PartialEq, PartialOrd, Serialize,
)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Level {
    /// A beginner's words; across and down only.
    #[default]
    Easy,
    /// Everyday words; forward diagonals too.
    Medium,
    /// Any word; all eight directions.
    Hard,
}

impl Level {
    pub(crate) const NAMES: [(&str, Self); 3] = [
        ("easy", Self::Easy),
        ("medium", Self::Medium),
        ("hard", Self::Hard),
    ];
}

#[derive(Clone, Copy, Debug, Default)]
pub struct Term {
    pub spelling: &'static str,
    /// Shared across languages, so that one language can clue another.
    pub concept: &'static str,
    pub level: Level,
    topics: &'static str,
    pub picture: &'static str,
    pub reading: &'static str,
    /// The lemma, if this is an inflection.
    pub stem: &'static str,
    pub source: &'static str,
    /// In English, unless an operator wrote it.
    pub clue: &'static str,
}

impl Term {
    pub fn has_topic(&self, topic: &str) -> bool {
        self.topics().any(|own| own == topic)
    }

    pub fn topics(&self) -> impl Iterator<Item = &'static str> + use<> {
        self.topics
            .split(',')
            .map(str::trim)
            .filter(|topic| !topic.is_empty())
    }

    pub fn lemma(&self) -> &'static str {
        if self.stem.is_empty() {
            self.spelling
        } else {
            self.stem
        }
    }

    pub fn grid_form(&self, language: &Language) -> &'static str {
        Word::grid_form(language, self.spelling, self.reading)
    }

    /// The word without its clue.
    pub fn word(&self, language: &Language) -> Option<Word> {
        Word::new(language, self.spelling, self.reading).ok()
    }
}

const COLUMNS: [&str; 9] = [
    "word", "concept", "level", "topics", "picture", "reading", "stem", "source", "clue",
];

/// Columns are found by the header. A file without one holds a word and its clue on each line.
pub fn parse(table: &'static str) -> impl Iterator<Item = Term> {
    let column = |name: &str| {
        COLUMNS
            .iter()
            .position(|known| known.eq_ignore_ascii_case(name.trim()))
    };
    let header: Vec<Option<usize>> = table
        .lines()
        .next()
        .unwrap_or_default()
        .split('\t')
        .map(column)
        .collect();
    let has_header = header.contains(&column("word")) && header.contains(&column("clue"));
    let order = if has_header {
        header
    } else {
        vec![column("word"), column("clue")]
    };
    table
        .lines()
        .skip(usize::from(has_header))
        .filter_map(move |line| {
            let mut fields = [""; COLUMNS.len()];
            for (field, index) in line.split('\t').zip(&order) {
                index
                    .iter()
                    .for_each(|&index| fields[index] = field.trim_ascii());
            }
            let [
                spelling,
                concept,
                level,
                topics,
                picture,
                reading,
                stem,
                source,
                clue,
            ] = fields;
            let level = Level::NAMES
                .iter()
                .find(|(name, _)| *name == level)
                .map_or(Level::Medium, |(_, level)| *level);
            let term = Term {
                spelling,
                concept,
                level,
                topics,
                picture,
                reading,
                stem,
                source,
                clue,
            };
            (!spelling.is_empty() && !clue.is_empty()).then_some(term)
        })
}

/// An operator's own topics have no translations.
pub fn topic_name(topic: &str, locale: crate::locale::Locale) -> String {
    if TOPICS.contains(&topic) {
        locale.label(&format!("topic-{topic}"))
    } else {
        topic.to_owned()
    }
}
