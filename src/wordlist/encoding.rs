//! Old fonts that draw one text and store another.

use serde::{Deserialize, Serialize};

use crate::language::Language;
use crate::locale::{Phrase, phrase, shorten};
use crate::text::preeti;
use crate::text::zawgyi::{self, Extent};

#[derive(Clone, Copy, Debug, Deserialize, PartialEq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Encoding {
    Unicode,
    Zawgyi,
    Preeti,
}

impl Encoding {
    pub const NAMES: [(&str, Self); 3] = [
        ("unicode", Self::Unicode),
        ("zawgyi", Self::Zawgyi),
        ("preeti", Self::Preeti),
    ];
}

/// How a list's text becomes Unicode.
#[derive(Clone, Copy, PartialEq)]
pub enum Conversion {
    Asked(Encoding),
    /// Only Zawgyi can be: Preeti cannot be told from English.
    Detected(Extent),
}

impl Conversion {
    /// What was asked for, or else what the words seem to need, with a note that says so.
    pub fn choose<'a>(
        asked: Option<Encoding>,
        language: &Language,
        words: impl Iterator<Item = &'a str> + Clone,
    ) -> (Self, Option<Phrase>) {
        const NAMED: usize = 20;
        match (asked.is_none() && language.zawgyi)
            .then(|| zawgyi::survey(words.clone()))
            .flatten()
        {
            None => (Self::Asked(asked.unwrap_or(Encoding::Unicode)), None),
            Some(Extent::Whole) => (Self::Detected(Extent::Whole), Some(phrase!("note-zawgyi"))),
            Some(Extent::Part) => {
                let typed = words
                    .map(|word| shorten(word, 40))
                    .filter(|word| zawgyi::is_surely_zawgyi(word));
                let named: Vec<String> = typed
                    .take(NAMED)
                    .map(|word| zawgyi::convert(&word))
                    .collect();
                (
                    Self::Detected(Extent::Part),
                    Some(phrase!("note-zawgyi-mixed", words = named.join(", "))),
                )
            }
        }
    }

    pub fn is_from_zawgyi(self) -> bool {
        matches!(self, Self::Asked(Encoding::Zawgyi) | Self::Detected(_))
    }

    pub fn apply(self, text: &str) -> String {
        match self {
            Self::Asked(Encoding::Preeti) => preeti::convert(text),
            Self::Asked(Encoding::Zawgyi) => zawgyi::convert(text),
            Self::Detected(Extent::Whole) if !zawgyi::is_surely_unicode(text) => {
                zawgyi::convert(text)
            }
            Self::Detected(Extent::Part) if zawgyi::is_surely_zawgyi(text) => zawgyi::convert(text),
            Self::Asked(Encoding::Unicode) | Self::Detected(_) => text.to_owned(),
        }
    }
}
