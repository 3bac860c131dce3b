//! A word with its clue, and whether a guess is that word.

use serde::{Deserialize, Serialize};

use super::fold::{accented_key, key, latin_key};
use super::{cut, hangul, nfc, romaji, zawgyi};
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
    /// Kana, pinyin or any romanisation.
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub reading: String,
    /// Other spellings that are right.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub alternatives: Vec<String>,
    /// Words that fit the clue but not the grid.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub synonyms: Vec<String>,
}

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
            None => false,
        };
        if is_phonetic(reading) && !is_phonetic(spelling) {
            reading
        } else {
            spelling
        }
    }

    /// What identifies the word in a list, a deck or a member's memory.
    pub fn key(&self, language: &Language) -> String {
        key(
            language,
            Self::grid_form(language, &self.spelling, &self.reading),
        )
    }

    /// The spelling with its reading, as a solved clue shows it.
    pub fn display(&self) -> String {
        if self.reading.is_empty() || self.reading == self.spelling {
            return self.spelling.clone();
        }
        format!("{} ({})", self.spelling, self.reading)
    }

    /// Every text that counts as this word for a lenient judge.
    pub fn accepted_forms(&self, language: &Language) -> Vec<String> {
        let written = Self::grid_form(language, &self.spelling, &self.reading);
        let mut forms = self.alternatives.clone();
        forms.extend([self.reading.clone(), latin_key(&self.reading)]);
        match language.phonetic {
            Some(Phonetic::Hangul) => forms.extend(hangul::romanisations(written)),
            Some(Phonetic::Kana) if romaji::is_kana(written) => {
                forms.push(wana_kana::ConvertJapanese::to_romaji(written))
            }
            _ => {}
        }
        forms.retain(|form| !form.is_empty());
        forms.dedup();
        forms
    }
}

/// A word's keys, worked out once so that judging a message is a few comparisons.
#[derive(Clone, Debug)]
pub struct Keys {
    native: Vec<String>,
    accented: Vec<String>,
    latin: Vec<String>,
    kana_sound: Option<String>,
    synonyms: Vec<String>,
}

/// What a member typed, in every reading that might match.
pub struct Guess {
    typed: String,
    from_zawgyi: Option<String>,
    accented: Option<String>,
    latin: Option<String>,
    kana_sound: Option<String>,
}

impl Keys {
    pub fn new(language: &Language, word: &Word) -> Self {
        let latin_reading = is_latin(&word.reading);
        let mut forms: Vec<&str> = [&word.spelling]
            .into_iter()
            .chain(&word.alternatives)
            .map(String::as_str)
            .collect();
        forms.extend((!latin_reading && !word.reading.is_empty()).then_some(word.reading.as_str()));
        let written = Word::grid_form(language, &word.spelling, &word.reading);
        let mut latin: Vec<String> = latin_reading
            .then(|| latin_key(&word.reading))
            .into_iter()
            .collect();
        if language.phonetic == Some(Phonetic::Hangul) {
            latin.extend(hangul::romanisations(written));
        }
        let is_kana = language.phonetic == Some(Phonetic::Kana) && romaji::is_kana(written);
        let in_grid = word.cells.concat();
        Self {
            native: forms
                .iter()
                .chain([&in_grid.as_str()])
                .map(|form| key(language, form))
                .collect(),
            accented: forms
                .iter()
                .map(|form| accented_key(language, form))
                .collect(),
            latin,
            kana_sound: is_kana.then(|| romaji::sound_of_kana(written)),
            synonyms: word
                .synonyms
                .iter()
                .map(|synonym| key(language, synonym))
                .collect(),
        }
    }

    /// Whether the guess is this word in its own script, just as it was typed.
    pub fn match_as_typed(&self, guess: &Guess) -> bool {
        self.native.contains(&guess.typed)
            && guess
                .accented
                .as_ref()
                .is_none_or(|key| self.accented.contains(key))
    }

    pub fn accept(&self, guess: &Guess) -> bool {
        self.match_as_typed(guess)
            || guess
                .from_zawgyi
                .as_ref()
                .is_some_and(|key| self.native.contains(key))
            || guess
                .latin
                .as_ref()
                .is_some_and(|key| self.latin.contains(key))
            || (guess.kana_sound.is_some() && guess.kana_sound == self.kana_sound)
    }

    /// A guess that is accepted, or is a synonym, has one of these among its [`Guess::readings`].
    pub fn all(&self) -> impl Iterator<Item = &str> {
        let keys = self
            .native
            .iter()
            .chain(&self.latin)
            .chain(&self.kana_sound)
            .chain(&self.synonyms);
        keys.map(String::as_str)
    }

    pub fn is_synonym(&self, guess: &Guess) -> bool {
        self.synonyms.contains(&guess.typed)
    }
}

impl Guess {
    /// `None` for text that cannot be any word.
    pub fn new(language: &Language, text: &str, strictness: Strictness) -> Option<Self> {
        if text.chars().nth(limits::SPELLING_CHARACTERS).is_some() {
            return None;
        }
        let romanised = strictness == Strictness::Lenient && is_latin(text);
        let may_be_zawgyi = language.zawgyi && zawgyi::has_myanmar(text);
        let guess = Self {
            typed: key(language, text),
            from_zawgyi: may_be_zawgyi.then(|| key(language, &zawgyi::convert(text))),
            accented: (strictness == Strictness::Exact).then(|| accented_key(language, text)),
            latin: romanised.then(|| latin_key(text)),
            kana_sound: (romanised && language.phonetic == Some(Phonetic::Kana))
                .then(|| romaji::sound_of_romaji(text)),
        };
        (!guess.typed.is_empty()).then_some(guess)
    }

    pub fn readings(&self) -> impl Iterator<Item = &str> {
        let others = [&self.from_zawgyi, &self.latin, &self.kana_sound]
            .into_iter()
            .flatten();
        others.chain([&self.typed]).map(String::as_str)
    }
}

fn is_latin(text: &str) -> bool {
    let mut scripts = text
        .chars()
        .filter_map(crate::language::script_of)
        .peekable();
    scripts.peek().is_some() && scripts.all(|script| script == "Latn")
}
