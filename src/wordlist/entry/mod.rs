//! One entry's word: what its brackets, its labels and its other forms mean.

mod brackets;
mod grammar;
mod readings;

pub(super) use readings::furigana;

use super::notation::{self, forms};
use super::table::tidy;
use crate::language::Phonetic;
use crate::language::{Language, script_of};
use crate::limits::{CLUE_CHARACTERS, LESSON_CHARACTERS, SPELLING_CHARACTERS};
use crate::locale::{Phrase, phrase, shorten};
use crate::text::{self, Word};
use readings::bare_reading;

pub(super) const ALTERNATIVES: usize = 8;

/// An entry as its list gives it.
#[derive(Default)]
pub(super) struct Fields<'a> {
    pub answer: &'a str,
    pub clue: &'a str,
    pub reading: &'a str,
    pub variant: &'a str,
    pub article: &'a str,
    pub gender: &'a str,
    pub plural: &'a str,
    pub part: &'a str,
    pub example: &'a str,
    pub lesson: &'a str,
}

/// A word that is being taken apart. Until the end, its spelling holds all its forms.
struct Entry<'a> {
    language: &'a Language,
    word: Word,
}

/// One entry by itself, as `word` or `word: clue`.
pub fn lone_word(language: &Language, text: &str) -> Result<Word, Phrase> {
    let split = ["\t", " - ", " = ", ": "]
        .iter()
        .find_map(|separator| text.split_once(separator));
    // With no clue at all, a bracket would be taken for one.
    let (answer, clue) = split.unwrap_or((text, "…"));
    let mut word = Fields {
        answer: answer.trim(),
        clue: clue.trim(),
        ..Fields::default()
    }
    .word(language)?;
    if split.is_none() {
        word.clue.clear();
    }
    Ok(word)
}

impl Fields<'_> {
    pub fn word(&self, language: &Language) -> Result<Word, Phrase> {
        if self.answer.is_empty() {
            return Err(phrase!("word-missing", clue = shorten(self.clue, 40)));
        }
        let (clue, example) = notation::split_example(self.clue);
        let word = Word {
            spelling: without_markup(&self.answer.replace("<br>", "/")),
            clue: text::nfc(&without_layout(clue)).into_owned(),
            reading: bare_reading(self.reading),
            article: Some(self.article)
                .filter(|article| language.articles.is_article(article))
                .unwrap_or_default()
                .to_owned(),
            plural: self.plural.to_owned(),
            part: self.part.to_owned(),
            example: without_markup(if self.example.is_empty() {
                example
            } else {
                self.example
            }),
            lesson: self.lesson.to_owned(),
            ..Word::default()
        };
        let mut entry = Entry { language, word };
        if !entry.take_labels(self.gender) {
            self.gender.clone_into(&mut entry.word.gender);
        }
        // Anything longer is refused as a word, and is not worth searching.
        if entry.word.spelling.len() <= 4 * SPELLING_CHARACTERS {
            entry.take_furigana();
            entry.take_brackets();
            entry.take_trailing_labels();
            entry.take_second_script();
            entry.take_variant(self.variant);
            entry.take_from_clue();
        }
        entry.finish()
    }
}

/// Text copied from a web page may keep its markup, whose slashes would read as alternatives.
fn without_markup(text: &str) -> String {
    let has_markup = ["</", "<br", "&nbsp;", "[sound:"]
        .iter()
        .any(|sign| text.contains(sign));
    if has_markup {
        tidy(&super::container::anki::plain(text, true))
    } else {
        text.to_owned()
    }
}

/// A clue may be about HTML, so it loses its markup only if it has what a flashcard's editor writes.
fn without_layout(clue: &str) -> String {
    let is_card = ["<br", "<div", "<span", "&nbsp;", "[sound:"]
        .iter()
        .any(|sign| clue.contains(sign));
    if is_card {
        without_markup(clue)
    } else {
        clue.to_owned()
    }
}

impl Entry<'_> {
    fn first_form(&self) -> &str {
        forms(&self.word.spelling)
            .next()
            .unwrap_or(&self.word.spelling)
    }

    /// The first form goes into the grid.
    fn finish(mut self) -> Result<Word, Phrase> {
        let language = self.language;
        let written = self.with_each_gender();
        let mut forms = forms(&written);
        let first = forms.next().unwrap_or(&written);
        if matches!(language.phonetic, Some(Phonetic::Kana | Phonetic::Hangul)) {
            self.word.reading = notation::headword(&self.word.reading);
        }
        let cut =
            Word::new(language, &self.clean(first), &self.word.reading)?.with_bare_cells(language);
        let mut alternatives = Vec::new();
        for form in forms.take(2 * ALTERNATIVES) {
            if !self.take_grammar(form, &cut, written.contains(',')) {
                alternatives.push(self.clean(form));
            }
        }
        let word = self.word;
        alternatives.extend(word.alternatives);
        alternatives.retain(|form| *form != cut.spelling);
        let alternatives = alternatives.iter().take(ALTERNATIVES);
        let has_own_article = language.articles.split(&cut.spelling).is_some();
        let short = |text: &str| shorten(text, LESSON_CHARACTERS);
        Ok(Word {
            alternatives: alternatives
                .map(|form| shorten(&text::nfc(form), SPELLING_CHARACTERS))
                .collect(),
            article: short(if has_own_article { "" } else { &word.article }),
            clue: word.clue,
            example: shorten(&word.example, CLUE_CHARACTERS),
            lesson: short(&word.lesson),
            gender: short(&word.gender),
            plural: short(&word.plural),
            part: short(&word.part),
            ..cut
        })
    }

    /// One form, without what a dictionary adds to it or a picture beside it.
    fn clean(&self, form: &str) -> String {
        let is_picture = |c: char| {
            c >= '\u{2190}'
                && !c.is_alphanumeric()
                && script_of(c).is_none()
                && !self.language.alphabet.contains(&c)
                && !('\u{3000}'..='\u{30FF}').contains(&c)
                && !('\u{FF00}'..='\u{FFEF}').contains(&c)
        };
        let form = if form.contains(char::is_alphabetic) {
            form.trim_matches(is_picture).trim()
        } else {
            form
        };
        let form = notation::without_placeholders(self.language, form);
        notation::with_cyrillic_vowels(&notation::without_homograph_number(&form))
    }
}
