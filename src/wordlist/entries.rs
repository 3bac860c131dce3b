//! Turns rows into words: conversion, readings, alternatives and duplicates.

use std::sync::LazyLock;

use regex::Regex;
use rustc_hash::FxHashMap;

use super::columns::Roles;
use super::table::is_number;
use super::{Conversion, Encoding, Row};
use crate::language::{Language, main_script};
use crate::limits::{CLUE_CHARACTERS, MEGABYTE};
use crate::locale::{Phrase, phrase, shorten};
use crate::text::{self, Guess, Keys, Strictness, Word, zawgyi};

const ALTERNATIVES: usize = 8;
/// Conversion takes seconds for each megabyte.
const ZAWGYI_MEGABYTES: usize = 2;

/// Anki's ruby text: `日本[にほん] 語[ご]`.
static FURIGANA: LazyLock<Regex> =
    LazyLock::new(|| Regex::new(r" ?([^ \[\]]+)\[([^\]]*)\]").expect("a valid pattern"));
static ASIDE: LazyLock<Regex> =
    LazyLock::new(|| Regex::new(r"\s*[(（\[]([^)）\]]*)[)）\]]").expect("a valid pattern"));

/// `el/la estudiante`: two articles before one noun.
static TWO_ARTICLES: LazyLock<Regex> = LazyLock::new(|| {
    Regex::new(r"^(\p{Latin}{1,3})/(\p{Latin}{1,3}) ([^/,]+)").expect("a valid pattern")
});

/// `[sagwa] apple`, `(sagwa) apple` or `sagwa - apple`, where a clue was expected.
static LEADING_READING: LazyLock<Regex> = LazyLock::new(|| {
    Regex::new(r"^[\[(]?([^\])]+?)(?:[\])]\s*[-–:]?|\s[-–=]\s|:)\s*(.+)$").expect("a valid pattern")
});

pub struct Entries {
    pub words: Vec<Word>,
    /// How many rows could not be read as a word.
    pub refused: usize,
}

pub fn collect<'a>(
    rows: &'a [Row],
    roles: &Roles,
    language: &Language,
    encoding: Option<Encoding>,
    notes: &mut Vec<Phrase>,
) -> Result<Entries, Phrase> {
    let sides = |row: &'a Row| {
        let (answer, clue) = (
            row.field(roles.answer),
            roles.clue.map_or("", |column| row.field(column)),
        );
        if roles.may_be_reversed {
            facing(language, answer, clue)
        } else {
            (answer, clue)
        }
    };
    let (conversion, note) =
        Conversion::choose(encoding, language, rows.iter().map(|row| sides(row).0));
    notes.extend(note);
    let myanmar_bytes = || {
        rows.iter()
            .flat_map(|row| &row.fields)
            .filter(|field| zawgyi::has_myanmar(field))
            .map(String::len)
            .sum::<usize>()
    };
    if conversion.is_from_zawgyi() && myanmar_bytes() > ZAWGYI_MEGABYTES * MEGABYTE {
        return Err(phrase!("file-too-big", limit = ZAWGYI_MEGABYTES));
    }
    let mut words: Vec<Word> = Vec::new();
    let mut refused = 0;
    // Each word's index and line.
    let mut by_key: FxHashMap<String, (usize, usize)> = FxHashMap::default();
    let mut by_cells: FxHashMap<Vec<String>, (usize, usize)> = FxHashMap::default();
    for row in rows {
        let (answer, clue) = sides(row);
        if (answer.is_empty() && clue.is_empty()) || (roles.is_numbered && row.filled() == 1) {
            // A number alone is a row of a template that was never filled in.
            notes.extend(
                (!row.fields.iter().all(|field| is_number(field))).then(|| row.as_heading()),
            );
            continue;
        }
        let converted = |text: &str| conversion.apply(&shorten(text, CLUE_CHARACTERS + 1));
        // Preeti is typed in Latin letters, so it would turn an English clue into nonsense.
        let (answer, clue) = if conversion.is_from_zawgyi() {
            (converted(answer), converted(clue))
        } else {
            (conversion.apply(answer), clue.to_owned())
        };
        let mut word = match word(
            language,
            &answer,
            roles.reading.map_or("", |column| row.field(column)),
            &clue,
        ) {
            Ok(word) => word,
            Err(reason) => {
                notes.push(phrase!("note-line", line = row.line, reason = reason));
                refused += 1;
                continue;
            }
        };
        if word.clue.chars().count() > CLUE_CHARACTERS {
            word.clue = shorten(&word.clue, CLUE_CHARACTERS);
            notes.push(phrase!(
                "note-clue-shortened",
                line = row.line,
                limit = CLUE_CHARACTERS
            ));
        }
        let key = word.key(language);
        // Two spellings of one key (ऊँट, ऊंट) are two entries if their cells and their clues both differ.
        let is_same = |first: &Word| {
            first.cells == word.cells
                || first.clue == word.clue
                || first.clue.is_empty()
                || word.clue.is_empty()
        };
        let repeated = by_cells.get(&word.cells).or(by_key
            .get(&key)
            .filter(|(index, _)| is_same(&words[*index])));
        // A reversed card has an earlier row's clue for its answer, and that answer for its clue.
        let reversed = || {
            by_key
                .get(&text::key(language, &word.clue))
                .filter(|(index, _)| text::key(language, &words[*index].clue) == key)
        };
        if let Some(&(index, first)) = repeated.or_else(reversed) {
            notes.push(phrase!(
                "note-duplicate",
                line = row.line,
                word = &word.spelling,
                first = first
            ));
            if repeated.is_some() {
                merge(&mut words[index], word);
            }
        } else {
            by_key.insert(key, (words.len(), row.line));
            by_cells.insert(word.cells.clone(), (words.len(), row.line));
            words.push(word);
        }
    }
    Ok(Entries { words, refused })
}

/// Turns a card round if only its back is in the language's script.
fn facing<'a>(language: &Language, answer: &'a str, clue: &'a str) -> (&'a str, &'a str) {
    let is_own = |text: &str| {
        main_script([super::headword(text)]).map(|script| language.uses_script(script))
    };
    if is_own(answer) == Some(false) && is_own(clue) == Some(true) {
        (clue, answer)
    } else {
        (answer, clue)
    }
}

fn word(language: &Language, answer: &str, reading: &str, clue: &str) -> Result<Word, Phrase> {
    if answer.is_empty() {
        return Err(phrase!("word-missing", clue = shorten(clue, 40)));
    }
    // Text copied from a web page may keep its markup, whose slashes would read as alternatives.
    let answer = &*if answer.contains("</") || answer.contains("&nbsp;") {
        super::tidy(&super::html_to_text(answer))
    } else {
        answer.to_owned()
    };
    let (mut spelling, mut reading, mut clue) = (
        answer.to_owned(),
        reading.to_owned(),
        text::nfc(clue).into_owned(),
    );
    if FURIGANA.is_match(answer) && !answer.is_ascii() {
        spelling = FURIGANA.replace_all(answer, "$1").into_owned();
        reading = FURIGANA.replace_all(answer, "$2").into_owned();
    } else if let Some(aside) = ASIDE
        .captures(answer)
        .filter(|aside| aside[0].len() < answer.len())
    {
        spelling = ASIDE.replace_all(answer, "").trim().to_owned();
        let (own, other) = (main_script([spelling.as_str()]), main_script([&aside[1]]));
        let may_be_reading = !clue.is_empty() && own != Some("Latn") && other != own;
        if reading.is_empty()
            && (may_be_reading || is_known_reading(language, &spelling, &aside[1]))
        {
            reading = aside[1].to_owned();
        } else {
            clue = if clue.is_empty() {
                aside[1].to_owned()
            } else {
                format!("{clue} ({})", &aside[1])
            };
        }
    }
    let is_reading = |found: &regex::Captures<'_>| {
        let is_bracketed =
            clue.starts_with('[') && main_script([spelling.as_str()]) != main_script([&found[1]]);
        reading.is_empty() && (is_bracketed || is_known_reading(language, &spelling, &found[1]))
    };
    if let Some(found) = LEADING_READING.captures(&clue).filter(is_reading) {
        (reading, clue) = (found[1].to_owned(), found[2].to_owned());
    }
    let spelling = TWO_ARTICLES.replace(&spelling, "$1 $3/$2 $3");
    let mut forms = spelling
        .split(['/', '／', ',', '、', '，', ';', '၊', '،'])
        .map(str::trim)
        .filter(|form| !form.is_empty());
    let word = Word::new(language, forms.next().unwrap_or(&spelling), &reading)?;
    // The ending in `alto/a` or `der Hund, -e` is no answer by itself.
    let is_ending = |form: &str| {
        form.starts_with(['-', '¨'])
            || (matches!(form.as_bytes(), [b'a'..=b'z']) && word.cells.len() > 2)
    };
    let alternatives = forms
        .filter(|form| !is_ending(form))
        .take(ALTERNATIVES)
        .map(|form| shorten(&text::nfc(form), crate::limits::SPELLING_CHARACTERS))
        .collect();
    Ok(Word {
        clue,
        alternatives,
        ..word
    })
}

/// Whether the text is the word in kana or Hangul, or its romanisation.
fn is_known_reading(language: &Language, spelling: &str, text: &str) -> bool {
    let is_romanisation = || {
        let keys = Keys::new(language, &Word::new(language, spelling, "").ok()?);
        Guess::new(language, text, Strictness::Lenient).filter(|guess| keys.accept(guess))
    };
    language.phonetic.is_some()
        && (Word::grid_form(language, spelling, text) != spelling || is_romanisation().is_some())
}

/// Keeps what the second row adds: another meaning, or another spelling.
fn merge(kept: &mut Word, repeat: Word) {
    if kept.clue.is_empty() {
        kept.clue = repeat.clue;
    } else if !kept
        .clue
        .to_lowercase()
        .contains(&repeat.clue.to_lowercase())
    {
        kept.clue = shorten(&format!("{}; {}", kept.clue, repeat.clue), CLUE_CHARACTERS);
    }
    for form in repeat.alternatives.into_iter().chain([repeat.spelling]) {
        if form.to_lowercase() != kept.spelling.to_lowercase()
            && !kept.alternatives.contains(&form)
            && kept.alternatives.len() < ALTERNATIVES
        {
            kept.alternatives.push(form);
        }
    }
}
