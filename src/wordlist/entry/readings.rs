//! A word's reading, and its spelling in a second script.

use std::sync::LazyLock;

use regex::Regex;

use super::{ALTERNATIVES, Entry, without_markup};
use crate::language::{Phonetic, main_script, script_of};
use crate::limits::SPELLING_CHARACTERS;
use crate::text::{Fit, Guess, Keys, Medium, Strictness, Word, could_spell, is_label, pattern};
use crate::wordlist::notation::{self, forms};

/// Anki's ruby text: `日本[にほん] 語[ご]`.
static FURIGANA: LazyLock<Regex> = LazyLock::new(|| pattern(r" ?([^ \[\]]+)\[([^\]]*)\]"));

/// `[sagwa] apple`, `(sagwa) apple` or `sagwa - apple`, where a clue was expected.
static LEADING_READING: LazyLock<Regex> =
    LazyLock::new(|| pattern(r"^[\[(]?([^\])]+?)(?:[\])]\s*[-–:]?|\s[-–=]\s|:)\s*(.+)$"));

/// The text without its ruby, and with the ruby in its place.
pub fn furigana(text: &str) -> (String, String) {
    (
        FURIGANA.replace_all(text, "$1").into_owned(),
        FURIGANA.replace_all(text, "$2").into_owned(),
    )
}

/// Without the brackets or slashes round it. A dash stands for none.
pub(super) fn bare_reading(field: &str) -> String {
    let reading = match field.starts_with(['[', '/']) {
        true => field.trim_matches(['[', ']', '/']).to_owned(),
        false => furigana(&without_markup(field)).1,
    };
    let is_one = reading.contains(char::is_alphabetic) && reading.len() <= SPELLING_CHARACTERS;
    if is_one { reading } else { String::new() }
}

impl Entry<'_> {
    pub(super) fn take_furigana(&mut self) {
        if !FURIGANA.is_match(&self.word.spelling) {
            return;
        }
        let (spelling, reading) = furigana(&self.word.spelling);
        if could_spell(self.language, &spelling, &reading) == Some(true) {
            (self.word.spelling, self.word.reading) = (spelling, reading);
        }
    }

    /// `約束 やくそく`, in either order.
    pub(super) fn take_second_script(&mut self) {
        let written = self.word.spelling.clone();
        let mut forms = forms(&written);
        let Some((first, second)) = forms
            .next()
            .and_then(|form| form.split_once(' '))
            .filter(|_| self.language.phonetic == Some(Phonetic::Kana))
        else {
            return;
        };
        let is_reading = |(spelling, kana): &(&str, &str)| {
            Word::grid_form(self.language, spelling, kana) == *kana
                && kana.chars().count() >= spelling.chars().count()
                && could_spell(self.language, spelling, kana) == Some(true)
        };
        if let Some((spelling, kana)) = [(first, second), (second, first)]
            .into_iter()
            .find(is_reading)
        {
            self.word.spelling = [spelling]
                .into_iter()
                .chain(forms)
                .collect::<Vec<_>>()
                .join("/");
            self.word.reading = kana.to_owned();
        }
    }

    /// Kanji beside kana are the spelling, and the kana its reading. Any other variant is one more right answer.
    pub(super) fn take_variant(&mut self, variant: &str) {
        let is_kanji =
            self.language.phonetic == Some(Phonetic::Kana) && self.is_han_spelling(variant);
        if is_kanji {
            self.word.reading = self.first_form().to_owned();
            self.word.spelling = notation::without_brackets(variant);
        } else if variant.contains(char::is_alphabetic) && variant != self.word.spelling {
            self.word
                .alternatives
                .extend(forms(variant).take(ALTERNATIVES).map(str::to_owned));
        }
    }

    pub(super) fn is_han_spelling(&self, text: &str) -> bool {
        let has_han = |text: &str| text.chars().any(|c| script_of(c) == Some("Hani"));
        let (own, other) = (self.first_form(), notation::headword(text));
        let is_beside_kana = main_script([own]) == Some("Kana") && !has_han(own);
        is_beside_kana
            && has_han(&other)
            && !is_label(self.language, text)
            && could_spell(self.language, &other, own) == Some(true)
    }

    /// A clue may begin with the reading, or with a label.
    pub(super) fn take_from_clue(&mut self) {
        let clue = self.word.clue.clone();
        let set_off = LEADING_READING.captures(&clue).filter(|found| {
            (clue.starts_with('[') && self.could_spell(&found[1])) || self.surely_spells(&found[1])
        });
        // With nothing to set it off, it takes tones or another script to show where it ends.
        let run_on = || {
            let ends: Vec<usize> = clue.match_indices(' ').map(|(at, _)| at).take(4).collect();
            let is_reading = |&at: &usize| {
                clue[..at].split(' ').all(|word| !word.is_ascii()) && self.could_spell(&clue[..at])
            };
            ends.into_iter()
                .rfind(is_reading)
                .map(|at| (clue[..at].to_owned(), clue[at + 1..].to_owned()))
        };
        if self.word.reading.is_empty() {
            let is_han = self
                .word
                .spelling
                .chars()
                .any(|c| script_of(c) == Some("Hani"));
            let found = set_off.map(|found| (found[1].to_owned(), found[2].to_owned()));
            if let Some((reading, rest)) = found.or_else(|| is_han.then(run_on)?) {
                (self.word.reading, self.word.clue) = (reading, rest);
            }
        }
        let first = self
            .word
            .clue
            .split(' ')
            .next()
            .unwrap_or_default()
            .to_owned();
        if first.ends_with(['.', ')']) && first != self.word.clue {
            self.take_labels(&first);
        }
    }

    pub(super) fn could_spell(&self, text: &str) -> bool {
        text.len() <= 4 * SPELLING_CHARACTERS
            && could_spell(self.language, self.first_form(), text) == Some(true)
    }

    /// Where the text might as well be the clue, it must be kana or Hangul, have tones, or follow the rules exactly.
    pub(super) fn surely_spells(&self, text: &str) -> bool {
        let (language, spelling) = (self.language, self.first_form());
        let is_romanisation = || {
            let keys = Keys::new(language, &Word::new(language, spelling, "").ok()?);
            keys.fit(&Guess::new(
                language,
                text,
                Strictness::Lenient,
                Medium::Form,
            )?)
        };
        let has_tones = text.contains(|c: char| !c.is_ascii() || c.is_ascii_digit());
        self.could_spell(text)
            && (has_tones || matches!(is_romanisation(), Some(Fit::Romanised(_))))
    }
}
