//! Turns rows into words: conversion, direction and duplicates.

use rustc_hash::FxHashMap;

use super::columns::Roles;
use super::entry::{ALTERNATIVES, word};
use super::table::is_number;
use super::{Conversion, Encoding, Row};
use crate::language::{Language, main_script};
use crate::limits::{CLUE_CHARACTERS, MEGABYTE};
use crate::locale::{Phrase, phrase, shorten};
use crate::text::{self, Word, zawgyi};

/// Conversion takes seconds for each megabyte.
const ZAWGYI_MEGABYTES: usize = 2;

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
