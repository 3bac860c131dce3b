//! One entry's word: its reading, its brackets and its alternatives.

use std::sync::LazyLock;

use regex::Regex;

use crate::language::Language;
use crate::limits::SPELLING_CHARACTERS;
use crate::locale::{Phrase, phrase, shorten};
use crate::text::{
    self, BRACKETS, Fit, Guess, Keys, Medium, Strictness, Word, could_spell, is_label,
};

pub(super) const ALTERNATIVES: usize = 8;

/// Anki's ruby text: `日本[にほん] 語[ご]`.
static FURIGANA: LazyLock<Regex> =
    LazyLock::new(|| Regex::new(r" ?([^ \[\]]+)\[([^\]]*)\]").expect("a valid pattern"));

/// `el/la estudiante`: two articles before one noun.
static TWO_ARTICLES: LazyLock<Regex> = LazyLock::new(|| {
    Regex::new(r"^(\p{Latin}{1,3})/(\p{Latin}{1,3}) ([^/,]+)").expect("a valid pattern")
});

/// `[sagwa] apple`, `(sagwa) apple` or `sagwa - apple`, where a clue was expected.
static LEADING_READING: LazyLock<Regex> = LazyLock::new(|| {
    Regex::new(r"^[\[(]?([^\])]+?)(?:[\])]\s*[-–:]?|\s[-–=]\s|:)\s*(.+)$").expect("a valid pattern")
});

struct Entry<'a> {
    language: &'a Language,
    spelling: String,
    reading: String,
    clue: String,
    article: String,
    /// The spelling with its optional parts written in: `sich freuen` for `(sich) freuen`.
    in_full: Option<String>,
}

/// One entry by itself, as `word` or `word: clue`.
pub fn lone_word(language: &Language, text: &str) -> Result<Word, Phrase> {
    let split = ["\t", " - ", " = ", ": "]
        .iter()
        .find_map(|separator| text.split_once(separator));
    if let Some((answer, clue)) = split {
        return word(language, answer.trim(), "", clue.trim());
    }
    // With no clue at all, a bracket would be taken for one.
    let read = word(language, text, "", "…")?;
    Ok(Word {
        clue: String::new(),
        ..read
    })
}

pub(super) fn word(
    language: &Language,
    answer: &str,
    reading: &str,
    clue: &str,
) -> Result<Word, Phrase> {
    if answer.is_empty() {
        return Err(phrase!("word-missing", clue = shorten(clue, 40)));
    }
    let mut entry = Entry {
        language,
        spelling: answer.to_owned(),
        reading: reading.to_owned(),
        clue: text::nfc(clue).into_owned(),
        article: String::new(),
        in_full: None,
    };
    // Text copied from a web page may keep its markup, whose slashes would read as alternatives.
    if answer.contains("</") || answer.contains("&nbsp;") {
        entry.spelling = super::tidy(&super::html_to_text(answer));
    }
    // Anything longer is refused as a word, and is not worth searching.
    if entry.spelling.len() <= 4 * SPELLING_CHARACTERS {
        entry.take_furigana();
    }
    entry.take_brackets();
    entry.take_leading_reading();
    entry.into_word()
}

impl Entry<'_> {
    fn take_furigana(&mut self) {
        if !FURIGANA.is_match(&self.spelling) {
            return;
        }
        let spelling = FURIGANA.replace_all(&self.spelling, "$1").into_owned();
        let reading = FURIGANA.replace_all(&self.spelling, "$2").into_owned();
        if could_spell(self.language, &spelling, &reading) == Some(true) {
            (self.spelling, self.reading) = (spelling, reading);
        }
    }

    /// A bracket is a reading, an article, or a remark that goes into the clue.
    fn take_brackets(&mut self) {
        let written = self.spelling.clone();
        let bare = BRACKETS.replace_all(&written, "").trim().to_owned();
        if bare.is_empty() || bare == written {
            return;
        }
        self.spelling = bare;
        let has_clue = !self.clue.is_empty();
        for bracket in BRACKETS.captures_iter(&written).take(ALTERNATIVES) {
            let text = bracket[1].trim();
            let is_reading = self.reading.is_empty()
                && if has_clue {
                    self.could_spell(text)
                } else {
                    self.surely_spells(text)
                };
            if is_reading {
                self.reading = text.to_owned();
            } else if written.starts_with(&bracket[0]) && self.language.articles.is_article(text) {
                self.article = text.to_owned();
            } else if self.clue.is_empty() {
                self.clue = text.to_owned();
            } else if !text.is_empty() {
                self.clue = format!("{} ({text})", self.clue);
                self.note_optional_part(&written, &bracket[0], text);
            }
        }
    }

    fn note_optional_part(&mut self, written: &str, bracket: &str, text: &str) {
        let script = |text| crate::language::main_script([text]);
        let is_inside_word = !bracket.starts_with(' ') && !written.starts_with(bracket);
        let is_part =
            script(text) == script(&self.spelling) && !text.contains(['.', ',', '/', ';']);
        if is_part && (is_inside_word || !is_label(text)) {
            let opened = bracket.replace(['(', ')', '（', '）', '[', ']'], "");
            let in_full = written.replacen(bracket, &opened, 1);
            self.in_full = Some(BRACKETS.replace_all(&in_full, "").trim().to_owned());
        }
    }

    fn take_leading_reading(&mut self) {
        let Some(found) = LEADING_READING
            .captures(&self.clue)
            .filter(|_| self.reading.is_empty())
        else {
            return;
        };
        let is_bracketed = self.clue.starts_with('[');
        if (is_bracketed && self.could_spell(&found[1])) || self.surely_spells(&found[1]) {
            (self.reading, self.clue) = (found[1].to_owned(), found[2].to_owned());
        }
    }

    fn could_spell(&self, text: &str) -> bool {
        text.len() <= 4 * SPELLING_CHARACTERS
            && could_spell(self.language, self.first_form(), text) == Some(true)
    }

    /// Where the text might as well be the clue, it must be kana or Hangul, have tones, or follow the rules exactly.
    fn surely_spells(&self, text: &str) -> bool {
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

    fn first_form(&self) -> &str {
        forms(&self.spelling).next().unwrap_or(&self.spelling)
    }

    fn into_word(mut self) -> Result<Word, Phrase> {
        self.spelling = TWO_ARTICLES
            .replace(&self.spelling, "$1 $3/$2 $3")
            .into_owned();
        let word = Word::new(self.language, self.first_form(), &self.reading)?
            .with_bare_cells(self.language);
        // The ending in `alto/a` or `der Hund, -e` is no answer by itself, and nor is the article in `Hund, der`.
        let is_ending = |form: &str| {
            form.starts_with(['-', '¨'])
                || (matches!(form.as_bytes(), [b'a'..=b'z']) && word.cells.len() > 2)
        };
        let is_article = |form: &str| {
            self.language.articles.is_article(form)
                && !self.language.articles.is_article(&word.spelling)
        };
        let others = || {
            forms(&self.spelling)
                .skip(1)
                .filter(|form| !is_ending(form))
        };
        let article = others()
            .find(|form| is_article(form))
            .unwrap_or(&self.article)
            .to_owned();
        let alternatives = others()
            .filter(|form| !is_article(form))
            .chain(self.in_full.as_deref())
            .take(ALTERNATIVES)
            .map(|form| shorten(&text::nfc(form), SPELLING_CHARACTERS))
            .collect();
        Ok(Word {
            clue: self.clue,
            article,
            alternatives,
            ..word
        })
    }
}

fn forms(spelling: &str) -> impl Iterator<Item = &str> {
    spelling
        .split(['/', '／', ',', '、', '，', ';', '၊', '،'])
        .map(str::trim)
        .filter(|form| !form.is_empty())
}
