//! A word with its clue.

use serde::{Deserialize, Serialize};

use super::fold::{is_latin, key, latin_key};
use super::{cut, hangul, nfc, romaji};
use crate::language::{Language, Phonetic, main_script};
use crate::limits;
use crate::locale::{Phrase, phrase, shorten};

/// Stored in games and decks with its cells, so that a change of the rules cannot break a grid.
#[derive(Clone, Debug, Default, Deserialize, PartialEq, Serialize)]
pub struct Word {
    pub spelling: String,
    pub cells: Vec<String>,
    pub lengths: String,
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub clue: String,
    /// For a noun whose spelling comes without it: `der`, or `il/la`.
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub article: String,
    /// Kana, pinyin or any romanisation.
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub reading: String,
    /// The spelling with its stress or vowel marks.
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub marked: String,
    /// Other spellings that are right.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub alternatives: Vec<String>,
    /// Words that fit the clue but not the grid.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub synonyms: Vec<String>,
    /// Other words of its list that differ only in accents, as `hablo` does from `habló`.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub rivals: Vec<String>,
    /// A sentence that uses it.
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub example: String,
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub lesson: String,
    /// `m`, `f` or `n`, unless the list has another name for it.
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub gender: String,
    /// The whole form, or an ending such as `-n`.
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub plural: String,
    /// Its part of speech, as the list names it.
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub part: String,
}

impl Word {
    /// Cuts the spelling, or its reading where that is what goes into a grid.
    pub fn new(language: &Language, spelling: &str, reading: &str) -> Result<Self, Phrase> {
        let refusal = |id| phrase!(id, word = shorten(spelling, 40), limit = limits::WORD_CELLS);
        let written = Self::grid_form(language, spelling, reading);
        if spelling
            .chars()
            .chain(reading.chars())
            .nth(limits::SPELLING_CHARACTERS)
            .is_some()
        {
            return Err(refusal("word-too-long"));
        }
        let cut = cut(language, written);
        match cut.cells.len() {
            _ if cut.stray_mark => Err(refusal("word-starts-with-mark")),
            0 => Err(refusal("word-has-no-letters")),
            length if length > limits::WORD_CELLS => Err(refusal("word-too-long")),
            _ => Ok(Self {
                spelling: nfc(&spelling.replace('|', "")).into_owned(),
                reading: nfc(reading).into_owned(),
                cells: cut.cells,
                lengths: cut.lengths,
                ..Self::default()
            }),
        }
    }

    pub fn grid_form<'a>(language: &Language, spelling: &'a str, reading: &'a str) -> &'a str {
        let is_phonetic = |text: &str| match language.phonetic {
            Some(Phonetic::Kana) => romaji::is_kana(text),
            Some(Phonetic::Hangul) => main_script([text]) == Some("Hang"),
            Some(Phonetic::Pinyin) => is_latin(text),
            None => false,
        };
        if is_phonetic(reading) && !is_phonetic(spelling) {
            reading
        } else {
            spelling
        }
    }

    /// The form that identifies a word. Too many words share their pinyin for it to do so.
    pub fn key_form<'a>(language: &Language, spelling: &'a str, reading: &'a str) -> &'a str {
        match language.phonetic {
            Some(Phonetic::Pinyin) => spelling,
            Some(Phonetic::Kana | Phonetic::Hangul) | None => {
                Self::grid_form(language, spelling, reading)
            }
        }
    }

    /// What identifies the word in a list, a deck or a member's memory.
    pub fn key(&self, language: &Language) -> String {
        key(
            language,
            Self::key_form(language, &self.spelling, &self.reading),
        )
    }

    /// The word in this language's cells, if it was cut for another variant or in lower case.
    pub fn recut(self, language: &Language) -> Result<Self, Phrase> {
        let Self { cells, lengths, .. } = Self::new(language, &self.spelling, &self.reading)?;
        Ok(Self {
            cells,
            lengths,
            ..self
        })
    }

    /// The spelling without any article. A name such as El Salvador keeps its own.
    pub fn headword(&self, language: &Language) -> &str {
        let is_capitalised =
            |text: &str| text.starts_with(char::is_uppercase) && text != text.to_uppercase();
        match language.articles.split(&self.spelling) {
            Some((article, rest))
                if article.starts_with(char::is_uppercase)
                    && is_capitalised(rest)
                    && !language.capital_nouns =>
            {
                &self.spelling
            }
            Some((_, rest)) => rest,
            None => &self.spelling,
        }
    }

    /// The word with no cells for its article.
    pub fn with_bare_cells(self, language: &Language) -> Self {
        let headword = self.headword(language);
        if headword == self.spelling {
            return self;
        }
        match Self::new(language, headword, "") {
            Ok(Self { cells, lengths, .. }) => Self {
                cells,
                lengths,
                ..self
            },
            Err(_) => self,
        }
    }

    /// The word with what a learner needs, as a solved clue shows it: `l'eau (f)`, `किताब (kitāb, f)`.
    pub fn display(&self) -> String {
        let mut shown = self.article.clone();
        let article_tells_gender = !shown.is_empty() && !shown.ends_with('\'');
        if article_tells_gender {
            shown.push(' ');
        }
        shown.push_str(if self.marked.is_empty() {
            &self.spelling
        } else {
            &self.marked
        });
        let mut remarks = Vec::new();
        if !self.reading.is_empty() && self.reading != self.spelling {
            remarks.push(self.reading.as_str());
        }
        if !self.gender.is_empty() && !article_tells_gender {
            remarks.push(&self.gender);
        }
        if !remarks.is_empty() {
            shown.extend([" (", &remarks.join(", "), ")"]);
        }
        shown
    }

    /// The spelling and its alternatives.
    pub fn spellings(&self) -> impl Iterator<Item = &str> {
        let all = std::iter::once(&self.spelling).chain(&self.alternatives);
        all.map(String::as_str)
    }

    /// The other texts that a page takes for this word.
    pub fn accepted_forms(&self, language: &Language) -> Vec<String> {
        let written = Self::grid_form(language, &self.spelling, &self.reading);
        let mut forms = self.alternatives.clone();
        if !super::is_label(language, &self.reading) {
            forms.extend([self.reading.clone(), latin_key(&self.reading)]);
        }
        match language.phonetic {
            Some(Phonetic::Hangul) => forms.extend(hangul::romanisations(written)),
            Some(Phonetic::Kana) => forms.extend(romaji::romaji_of(written)),
            Some(Phonetic::Pinyin) | None => {}
        }
        forms.retain(|form| !form.is_empty());
        forms.dedup();
        forms
    }
}
