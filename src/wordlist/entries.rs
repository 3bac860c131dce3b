//! Turns rows into words: conversion, direction and duplicates.

use super::column::{is_gloss, term};
use super::distinct::Distinct;
use super::entry::{ALTERNATIVES, Fields};
use super::notation::{before_brackets, headword};
use super::roles::Roles;
use super::score::Judge;
use super::table::Row;
use super::{Conversion, WordList};
use crate::language::{Role, main_script};
use crate::limits::{CLUE_CHARACTERS, MEGABYTE};
use crate::locale::{Phrase, phrase, shorten};
use crate::text::{Word, zawgyi};

/// Conversion takes seconds for each megabyte.
const ZAWGYI_MEGABYTES: usize = 2;

pub fn collect(judge: &Judge<'_>, rows: &[Row], roles: &Roles) -> Result<WordList, Phrase> {
    let language = &roles.language;
    let sides: Vec<(&str, &str)> = rows.iter().map(|row| sides(judge, roles, row)).collect();
    let (conversion, note) = Conversion::choose(
        judge.hints.encoding,
        language,
        sides.iter().map(|sides| sides.0),
    );
    let fields = rows.iter().flat_map(|row| &row.fields);
    let myanmar_bytes = fields
        .filter(|field| zawgyi::has_myanmar(field))
        .map(String::len);
    if conversion.is_from_zawgyi() && myanmar_bytes.sum::<usize>() > ZAWGYI_MEGABYTES * MEGABYTE {
        return Err(phrase!("file-too-big", limit = ZAWGYI_MEGABYTES));
    }
    // Preeti is typed in Latin letters, so it would turn an English clue into nonsense.
    let converted = |text: &str| match conversion.is_from_zawgyi() {
        true => conversion.apply(&shorten(text, CLUE_CHARACTERS + 1)),
        false => text.to_owned(),
    };
    let has_clues = sides.iter().filter(|sides| !sides.1.is_empty()).count() * 4 > 3 * rows.len();
    let repeats_lessons = rows.windows(2).any(|pair| {
        let lesson = roles.field(&pair[0], Role::Lesson);
        !lesson.is_empty() && lesson == roles.field(&pair[1], Role::Lesson)
    });
    let mut notes = Vec::from_iter(note);
    let mut words = Distinct::new(language, Vec::new());
    let (mut lines, mut refused, mut lesson) = (Vec::<usize>::new(), 0, "");
    for (row, (answer, clue)) in rows.iter().zip(sides) {
        let field = |role| roles.field(row, role);
        // A merged cell gives its lesson only to the first of its rows.
        if repeats_lessons || !field(Role::Lesson).is_empty() {
            lesson = field(Role::Lesson);
        }
        let answer = [answer, field(Role::Variant), field(Role::Reading)]
            .into_iter()
            .find(|form| {
                !form.is_empty()
                    && (*form == answer
                        || main_script([*form]).is_some_and(|script| script != "Latn"))
            });
        if answer.is_none() && clue.is_empty() {
            notes.push(row.note("note-title"));
            continue;
        }
        let first = |texts: [&str; 2]| {
            converted(
                texts
                    .into_iter()
                    .find(|text| !text.is_empty())
                    .unwrap_or_default(),
            )
        };
        let fields = Fields {
            answer: &conversion.apply(&shorten(answer.unwrap_or_default(), 2 * CLUE_CHARACTERS)),
            clue: &converted(clue),
            reading: field(Role::Reading),
            variant: field(Role::Variant),
            article: field(Role::Article),
            gender: field(Role::Gender),
            plural: field(Role::Plural),
            part: field(Role::Part),
            example: &first([field(Role::Example), &row.example]),
            lesson: &first([lesson, &row.lesson]),
        };
        let mut word = match fields.word(language) {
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
        let repeated = words.find(&word);
        if let Some(index) = repeated.or_else(|| words.find_reverse(&word)) {
            notes.push(phrase!(
                "note-duplicate",
                line = row.line,
                word = &word.spelling,
                first = lines[index]
            ));
            if repeated.is_some() {
                merge(&mut words.words[index], word);
            }
            continue;
        }
        if has_clues && word.clue.is_empty() {
            notes.push(row.note("note-no-clue"));
        } else if !clue.is_empty() && clue != field(Role::Clue) {
            notes.push(row.note("note-turned"));
        }
        lines.push(row.line);
        words.push(word);
    }
    Ok(WordList {
        language: language.clone(),
        words: words.into_words(),
        refused,
        notes,
        ways: Vec::new(),
        likely_ways: 1,
    })
}

/// The row's answer and clue. One that is plainly the other way round from its list is turned.
fn sides<'r>(judge: &Judge<'_>, roles: &Roles, row: &'r Row) -> (&'r str, &'r str) {
    let (answer, clue) = (roles.field(row, Role::Answer), roles.field(row, Role::Clue));
    let language = &roles.language;
    let is_own =
        |text| main_script([before_brackets(text)]).map(|script| language.uses_script(script));
    let is_turned = match (is_own(answer), is_own(clue)) {
        (Some(false), Some(true)) => roles.scripts_differ,
        (Some(true), Some(true)) if roles.has_english_clues && judge.hints.column.is_none() => {
            let vocabulary = judge.lexicon.vocabulary(language);
            term(&vocabulary, &headword(answer)).is_none()
                && is_gloss(&vocabulary, &headword(clue), answer)
        }
        // The list was turned for its scripts, which say nothing of this row.
        (Some(true), Some(true)) => {
            roles.scripts_differ && roles.column(Role::Clue) < roles.column(Role::Answer)
        }
        _ => false,
    };
    if is_turned {
        (clue, answer)
    } else {
        (answer, clue)
    }
}

/// Keeps what the second row adds: another meaning, another spelling, or a field that the first lacks.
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
    for (own, other) in [
        (&mut kept.example, repeat.example),
        (&mut kept.gender, repeat.gender),
        (&mut kept.plural, repeat.plural),
        (&mut kept.part, repeat.part),
    ] {
        if own.is_empty() {
            *own = other;
        }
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
