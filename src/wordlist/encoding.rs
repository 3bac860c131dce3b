//! Old fonts that draw one text and store another.

use serde::{Deserialize, Serialize};

use crate::language::Language;
use crate::text::{preeti, zawgyi};

#[derive(Clone, Copy, Debug, Deserialize, PartialEq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Encoding {
    Unicode,
    Zawgyi,
    Preeti,
}

impl Encoding {
    pub const NAMES: [(&str, Self); 3] =
        [("unicode", Self::Unicode), ("zawgyi", Self::Zawgyi), ("preeti", Self::Preeti)];

    /// Zawgyi, if these words of the language seem to be in it. Preeti cannot be told from English.
    pub fn detect<'a>(language: &Language, words: impl IntoIterator<Item = &'a str>) -> Option<Self> {
        (language.zawgyi && zawgyi::is_zawgyi(words)).then_some(Self::Zawgyi)
    }

    pub fn to_unicode(self, text: &str) -> String {
        match self {
            Self::Unicode => text.to_owned(),
            Self::Zawgyi => zawgyi::convert(text),
            Self::Preeti => preeti::convert(text),
        }
    }
}
