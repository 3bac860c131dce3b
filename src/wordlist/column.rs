//! What a column of a sample holds, each measure as a share from 0 to 1.

use std::collections::BTreeSet;
use std::sync::LazyLock;

use regex::Regex;

use super::header::Heading;
use super::layout::Separator;
use super::notation::{self, headword};
use super::outline::Outline;
use super::table::{is_number, mean, share, width};
use crate::language::{Glossary, Language, main_script, script_of};
use crate::text::{self, could_spell, pattern};
use crate::vocabulary::{Term, Vocabulary};

/// Comparing two columns is slow, and a few rows show as much as many.
const COMPARED_ROWS: usize = 16;

/// What programs keep beside a word: a file, an address, a flag or a date.
static BOOKKEEPING: LazyLock<Regex> = LazyLock::new(|| {
    let files = r"\.(?:mp3|ogg|wav|m4a|jpe?g|png|gif|webp|svg)\b";
    pattern(&format!(
        r"(?i-u){files}|^https?:|^(?:true|false|null|none)$|^\d{{4}}-\d\d-\d\d"
    ))
});

pub struct Column<'a> {
    pub index: usize,
    pub heading: Heading,
    /// One for each entry, so some may be empty.
    fields: Vec<&'a str>,
    headwords: Vec<String>,
    pub script: Option<&'static str>,
    pub filled: f32,
    /// This and the rest are shares of the fields that are filled.
    pub repeats: f32,
    pub numbers: f32,
    pub labels: f32,
    pub phonetic: f32,
    pub bookkeeping: f32,
    /// Fields with a separator still in them.
    pub unsplit: f32,
}

/// Those with anything in them.
pub fn columns<'a>(outline: &'a Outline, glossary: &Glossary) -> Vec<Column<'a>> {
    let column = |index| {
        let fields: Vec<&str> = outline.rows.iter().map(|row| row.field(index)).collect();
        let texts = || fields.iter().copied().filter(|field| !field.is_empty());
        texts().next()?;
        let headwords: Vec<String> = fields.iter().map(|field| headword(field)).collect();
        Some(Column {
            index,
            heading: outline.header.get(index).cloned().unwrap_or_default(),
            script: main_script(headwords.iter().map(String::as_str)),
            filled: share(&fields, |field| !field.is_empty()),
            repeats: 1.0 - texts().collect::<BTreeSet<_>>().len() as f32 / texts().count() as f32,
            numbers: share(texts(), |text| is_number(text) || is_code(text)),
            labels: share(texts(), |text| {
                notation::labels(text, |word| glossary.label(word)).is_some()
            }),
            phonetic: share(texts(), notation::is_phonetic),
            bookkeeping: share(texts(), |text| BOOKKEEPING.is_match(text)),
            unsplit: share(texts(), |text| {
                Separator::is_plain_in(notation::split_example(text).0)
            }),
            headwords,
            fields,
        })
    };
    let mut columns: Vec<Column<'_>> = (0..width(&outline.rows)).filter_map(column).collect();
    // Beside kana, Han characters are Japanese.
    if columns.iter().any(|column| column.script == Some("Kana")) {
        let han = columns
            .iter_mut()
            .filter(|column| column.script == Some("Hani"));
        han.for_each(|column| column.script = Some("Kana"));
    }
    columns
}

impl Column<'_> {
    pub fn share(&self, test: impl Fn(&str) -> bool) -> f32 {
        share(
            self.fields
                .iter()
                .copied()
                .filter(|field| !field.is_empty()),
            test,
        )
    }

    fn words(&self) -> impl Iterator<Item = &str> {
        self.headwords
            .iter()
            .map(String::as_str)
            .filter(|word| !word.is_empty())
    }

    /// How much its fields look like answers. An empty one counts against it.
    pub fn wordlike(&self, language: &Language) -> f32 {
        mean(self.fields.iter().zip(&self.headwords), |(field, word)| {
            wordlike(language, field, word)
        })
    }

    pub fn in_script_of(&self, language: &Language) -> f32 {
        let scripts = self.words().filter_map(|word| main_script([word]));
        // Symbols and numbers are in no script, and so in no wrong one.
        1.0 - share(scripts, |script| !language.uses_script(script))
    }

    pub fn known_in(&self, vocabulary: &Vocabulary) -> f32 {
        self.known(|word| term(vocabulary, word).is_some())
    }

    /// Less exact than [`Self::known_in`], for a language that is not the list's.
    pub fn written_in(&self, language: &Language) -> f32 {
        self.known(|word| {
            language.has_word(language.articles.split(word).map_or(word, |(_, rest)| rest))
        })
    }

    /// A phrase counts by its words, so that cutting it up gains nothing.
    fn known(&self, is_known: impl Fn(&str) -> bool) -> f32 {
        let known = |text: &str| match is_known(text) {
            true => 1.0,
            false => share(
                text.split(' ').filter(|word| word.len() > 3).take(6),
                &is_known,
            ),
        };
        mean(self.words(), known)
    }

    /// Fields that say what the vocabulary says of their answer.
    pub fn glosses(&self, answers: &Self, vocabulary: &Vocabulary) -> f32 {
        let pairs = answers
            .headwords
            .iter()
            .zip(&self.fields)
            .filter(|(_, clue)| !clue.is_empty());
        share(pairs, |(answer, clue)| is_gloss(vocabulary, answer, clue))
    }

    pub fn readings_of(&self, answers: &Self, language: &Language) -> f32 {
        self.share_beside(answers, |answer, text| {
            let text = if text.contains('[') && !text.starts_with('[') {
                super::entry::furigana(text).1
            } else {
                headword(Separator::first_field(text))
            };
            text.len() < 200
                && answer.len() < 200
                && could_spell(language, answer, &text) == Some(true)
        })
    }

    pub fn examples_of(&self, answers: &Self) -> f32 {
        self.share_beside(answers, |answer, text| {
            let is_longer = text.split(' ').count() > answer.split(' ').count()
                || notation::is_sentence(text)
                || !text.contains(char::is_lowercase);
            is_longer && notation::holds_word(text, answer)
        })
    }

    /// Plurals, tenses and other spellings, which begin as their answer does.
    pub fn forms_of(&self, answers: &Self) -> f32 {
        let start = |text: &str| -> String {
            text.rsplit(' ')
                .next()
                .unwrap_or(text)
                .to_lowercase()
                .chars()
                .take(3)
                .collect()
        };
        self.share_beside(answers, |answer, text| {
            text.starts_with(['-', '¨']) || start(answer) == start(text)
        })
    }

    pub fn share_beside(&self, answers: &Self, test: impl Fn(&str, &str) -> bool) -> f32 {
        let pairs = answers.headwords.iter().zip(&self.fields);
        let pairs = pairs.filter(|(answer, field)| !answer.is_empty() && !field.is_empty());
        share(pairs.take(COMPARED_ROWS), |(answer, field)| {
            test(answer, field)
        })
    }
}

fn wordlike(language: &Language, field: &str, word: &str) -> f32 {
    if word.is_empty() || word.starts_with(['-', '¨']) && word.len() < 5 {
        return 0.0;
    }
    let bare = notation::without_brackets(field);
    let word = language.articles.split(word).map_or(word, |(_, rest)| rest);
    // Scripts without spaces have some four characters to a word, or ten with their marks.
    let characters_a_word = if matches!(main_script([word]), Some("Hani" | "Kana")) {
        4
    } else {
        12
    };
    let words = word.split(' ').count().max(
        word.chars()
            .count()
            .div_ceil(characters_a_word)
            .saturating_sub(1),
    );
    let brevity = match words {
        0 | 1 => 1.0,
        2 => 0.92,
        3 => 0.7,
        4 => 0.55,
        _ => 0.4,
    };
    let letters = |is_latin: bool| {
        bare.chars()
            .filter_map(script_of)
            .filter(|script| (*script == "Latn") == is_latin)
            .count()
    };
    let faults = [
        (0.2, is_number(word) || BOOKKEEPING.is_match(word)),
        (
            0.3,
            Separator::is_plain_in(field) || (bare.contains('|') && bare.contains(' ')),
        ),
        (
            0.4,
            bare.contains(['<', '>', '#', '*', '@', '\\', '"'])
                || bare.contains("//")
                || bare.contains("...."),
        ),
        (0.6, letters(true) > 2 && letters(false) > 0),
        (0.7, bare.contains([';', '；'])),
        (0.9, bare.contains([',', '，', '、', '،'])),
    ];
    faults
        .iter()
        .filter(|(_, has)| *has)
        .fold(brevity, |worth, (factor, _)| worth * factor)
}

/// A level or an id: `B1`, `n-0042`.
fn is_code(text: &str) -> bool {
    text.contains(char::is_numeric)
        && text
            .chars()
            .all(|c| c.is_ascii_alphanumeric() || "_-".contains(c))
}

/// With or without its article.
pub fn term<'v>(vocabulary: &'v Vocabulary, word: &str) -> Option<&'v Term> {
    let language = &vocabulary.language;
    let word = language.articles.split(word).map_or(word, |(_, rest)| rest);
    let index = (word.len() < 100).then(|| vocabulary.index_of(&text::key(language, word)))??;
    vocabulary.terms.get(index)
}

/// Whether the clue shares a word with what the vocabulary says of the answer.
pub fn is_gloss(vocabulary: &Vocabulary, answer: &str, clue: &str) -> bool {
    let words = |text: &str| -> Vec<String> {
        let words = text
            .split(|c: char| !c.is_alphabetic())
            .map(str::to_lowercase);
        words
            .filter(|word| {
                word.len() > 2 && !["the", "and", "for", "that", "with"].contains(&word.as_str())
            })
            .collect()
    };
    term(vocabulary, answer).is_some_and(|term| {
        let known = words(term.clue);
        words(clue).iter().any(|word| known.contains(word))
    })
}
