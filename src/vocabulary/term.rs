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

    /// One level harder, if there is one.
    pub(crate) fn next(self) -> Self {
        match self {
            Self::Easy => Self::Medium,
            Self::Medium | Self::Hard => Self::Hard,
        }
    }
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
    /// The definite one, if the word is a noun of known gender.
    pub article: &'static str,
    pub source: &'static str,
    /// In English, unless an operator wrote it.
    pub clue: &'static str,
    tags: &'static str,
    /// A clue for fluent solvers.
    pub second_clue: &'static str,
}

impl Term {
    pub fn has_tag(&self, tag: &str) -> bool {
        !self.tags.is_empty() && self.tags.split(',').any(|own| own.trim() == tag)
    }

    /// Filler, or a row that nobody has read. Only a dense grid may choose it.
    pub fn is_spare(&self) -> bool {
        self.tags == "spare" || self.has_tag("spare")
    }

    /// A dictionary form that any puzzle may choose: neither spare nor an inflection.
    pub fn is_teachable(&self) -> bool {
        self.stem.is_empty() && !self.is_spare()
    }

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

    pub fn key_form(&self, language: &Language) -> &'static str {
        Word::key_form(language, self.spelling, self.reading)
    }

    /// The word without its clue.
    pub fn word(&self, language: &Language) -> Option<Word> {
        Word::new(language, self.spelling, self.reading).ok()
    }
}

const COLUMNS: [&str; 12] = [
    "word", "concept", "level", "topics", "picture", "reading", "stem", "article", "source",
    "clue", "tags", "second",
];

/// A `words.tsv` file, whose rows can be sifted by one field before they are parsed.
pub struct Table {
    text: &'static str,
    has_header: bool,
    /// For each of the file's columns, its place in [`COLUMNS`].
    order: Vec<Option<usize>>,
}

fn column(name: &str) -> Option<usize> {
    COLUMNS
        .iter()
        .position(|known| known.eq_ignore_ascii_case(name.trim()))
}

impl Table {
    /// Columns are found by the header. A file without one holds a word and its clue on each line.
    pub fn new(text: &'static str) -> Self {
        let first_line = text.lines().next().unwrap_or_default();
        let header: Vec<Option<usize>> = first_line.split('\t').map(column).collect();
        let has_header = header.contains(&column("word")) && header.contains(&column("clue"));
        let order = if has_header {
            header
        } else {
            vec![column("word"), column("clue")]
        };
        Self {
            text,
            has_header,
            order,
        }
    }

    pub fn rows(&self) -> impl Iterator<Item = &'static str> + use<> {
        lines(self.text).skip(usize::from(self.has_header))
    }

    /// Gives a row's field of this name.
    pub fn reader_of(&self, name: &str) -> impl Fn(&'static str) -> &'static str + use<> {
        let place = self.order.iter().position(|&own| own == column(name));
        move |row| {
            place
                .and_then(|place| fields_of(row).nth(place))
                .unwrap_or_default()
        }
    }

    pub fn term(&self, row: &'static str) -> Option<Term> {
        let mut fields = [""; COLUMNS.len()];
        for (field, &index) in fields_of(row).zip(&self.order) {
            if let Some(index) = index {
                fields[index] = field;
            }
        }
        let [
            spelling,
            concept,
            level,
            topics,
            picture,
            reading,
            stem,
            article,
            source,
            clue,
            tags,
            second_clue,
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
            article,
            source,
            clue,
            tags,
            second_clue,
        };
        (!spelling.is_empty() && !clue.is_empty()).then_some(term)
    }
}

/// Several times as fast as `str::lines` on a dictionary's short lines. A carriage return is kept.
pub fn lines(text: &str) -> impl Iterator<Item = &str> {
    let mut start = 0;
    let ends = memchr::memchr_iter(b'\n', text.as_bytes()).chain([text.len()]);
    ends.map(move |end| &text[std::mem::replace(&mut start, end + 1)..end])
}

/// Fields are too short for a search by `split` to pay for its start.
pub(super) fn fields_of(row: &'static str) -> impl Iterator<Item = &'static str> {
    let mut start = 0;
    row.as_bytes()
        .split(|&byte| byte == b'\t')
        .map(move |bytes| {
            let field = &row[start..start + bytes.len()];
            start += bytes.len() + 1;
            field.trim_ascii()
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
