//! What a member typed, in every reading that might match.

use std::cell::OnceCell;
use std::sync::LazyLock;

use regex::Regex;
use serde::{Deserialize, Serialize};

use super::fold::{accented_key, is_latin, is_letter, key, latin_key};
use super::pattern;
use super::{cut, everyday, romaji, zawgyi};
use crate::language::{Language, Letter, Phonetic};
use crate::limits::SPELLING_CHARACTERS;

pub(super) static BRACKETS: LazyLock<Regex> =
    LazyLock::new(|| pattern(r"\s*[(（\[]([^)）\]]*)[)）\]]"));

/// How closely a guess must follow the spelling.
#[derive(Clone, Copy, Debug, Default, Deserialize, PartialEq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Strictness {
    /// Romanisations count.
    #[default]
    Lenient,
    /// Only the language's own script.
    Script,
    /// Its own script, with every accent.
    Exact,
}

/// Where a text was typed.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Medium {
    /// It is probably no guess at all.
    Chat,
    /// A form or a command, where everything is meant as one.
    Form,
}

pub struct Guess<'a> {
    pub(super) language: &'a Language,
    pub(super) text: &'a str,
    pub(super) medium: Medium,
    pub(super) whole: Typed<'a>,
    /// The article that it begins with, and the rest.
    pub(super) bare: Option<(&'a str, Typed<'a>)>,
    /// Its keys if it was typed in Zawgyi, on the wrong keyboard, or with a remark in brackets.
    pub(super) converted: Vec<String>,
    pub(super) latin: Option<Latin>,
    cells: OnceCell<Vec<String>>,
    is_everyday: OnceCell<bool>,
}

pub(super) struct Typed<'a> {
    pub text: &'a str,
    pub key: String,
    /// Only where accents are demanded.
    pub accented: Option<String>,
}

/// The guess as a romanisation.
pub(super) struct Latin {
    pub key: String,
    pub letters: Vec<Letter>,
    pub kana_sounds: Vec<String>,
}

impl<'a> Guess<'a> {
    /// `None` for text that cannot be any word.
    pub fn new(
        language: &'a Language,
        text: &'a str,
        strictness: Strictness,
        medium: Medium,
    ) -> Option<Self> {
        if text.chars().nth(SPELLING_CHARACTERS).is_some() {
            return None;
        }
        let typed = |typed: &'a str| {
            let text = in_words(language, typed);
            Typed {
                text: typed,
                key: key(language, &text),
                accented: (strictness == Strictness::Exact).then(|| accented_key(language, &text)),
            }
        };
        let is_romanised =
            strictness == Strictness::Lenient && language.scripts != ["Latn"] && is_latin(text);
        let mut converted = Vec::new();
        if language.zawgyi && zawgyi::has_myanmar(text) {
            converted.push(key(language, &zawgyi::convert(text)));
        }
        if is_romanised && !language.keyboard.leaves_ascii_alone() {
            converted.push(key(language, &language.keyboard.apply(text)));
        }
        if strictness != Strictness::Exact && text.contains(['(', '（', '[']) {
            converted.push(key(language, &BRACKETS.replace_all(text, "")));
        }
        let guess = Self {
            language,
            text,
            medium,
            whole: typed(text),
            bare: language
                .articles
                .split(text)
                .map(|(article, rest)| (article, typed(rest))),
            converted,
            latin: is_romanised.then(|| Latin::new(language, text)),
            cells: OnceCell::new(),
            is_everyday: OnceCell::new(),
        };
        (!guess.whole.key.is_empty()).then_some(guess)
    }

    /// Whether it is this text, with or without an article.
    pub fn is(&self, text: &str) -> bool {
        let own = self.bare.as_ref().map_or(&self.whole, |(_, rest)| rest);
        own.key == key(self.language, text)
    }

    /// Whether it is some whole words of this text, in any script.
    pub(super) fn is_printed_in(&self, clue: &str) -> bool {
        let own = latin_key(self.text);
        let words: Vec<String> = clue.split(|c| !is_letter(c)).map(latin_key).collect();
        let is_at = |start: usize| {
            let mut rest = Some(own.as_str());
            words[start..].iter().any(|word| {
                rest = rest.and_then(|rest| rest.strip_prefix(word.as_str()));
                rest == Some("")
            })
        };
        !own.is_empty() && (0..words.len()).any(is_at)
    }

    pub(super) fn cells(&self) -> &[String] {
        self.cells
            .get_or_init(|| cut(self.language, self.text).cells)
    }

    /// Common words in chat are talk, however like an answer they are.
    pub(super) fn is_talk(&self) -> bool {
        let is_everyday = || everyday::is_everyday(self.language, self.text);
        self.medium == Medium::Chat && *self.is_everyday.get_or_init(is_everyday)
    }
}

impl Latin {
    fn new(language: &Language, text: &str) -> Self {
        Self {
            key: latin_key(text),
            letters: Letter::all_in(text),
            kana_sounds: match language.phonetic {
                Some(Phonetic::Kana) => romaji::sounds_of_romaji(text),
                Some(Phonetic::Hangul | Phonetic::Pinyin) | None => Vec::new(),
            },
        }
    }
}

/// The text with any `&` written out.
pub(super) fn in_words(language: &Language, text: &str) -> String {
    match &language.ampersand {
        Some(word) => text.replace('&', &format!(" {word} ")),
        None => text.to_owned(),
    }
}
