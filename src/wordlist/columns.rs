//! Decides which column holds the answers, which the clues and which the readings.
//!
//! The evidence, strongest first: the user's word, the header, the script, the format's usual
//! order, the vocabulary, and the length of the entries. With none of them, it asks.

use std::collections::BTreeSet;
use std::sync::Arc;

use super::header::{Header, Heading};
use super::table::{is_number, numbering};
use super::{Encoding, Hints, ListError, Row, Shape};
use crate::language::{Language, main_script};
use crate::locale::{phrase, shorten};
use crate::vocabulary::Lexicon;

const SAMPLE: usize = 200;

pub struct Roles {
    pub answer: usize,
    pub clue: Option<usize>,
    pub reading: Option<usize>,
    /// Columns that were left unread with no header to say that they should be.
    pub unused: Vec<usize>,
    /// Its entries have the clue first, against the custom of their format.
    pub is_swapped: bool,
    /// Each entry is turned round if its scripts say so, as flashcards and typed lists may need.
    pub may_be_reversed: bool,
    /// Its rows are numbered, so a lone field without a number heads a section.
    pub is_numbered: bool,
}

struct Column<'a> {
    index: usize,
    heading: Heading,
    texts: Vec<&'a str>,
    script: Option<&'static str>,
}

impl Column<'_> {
    fn mean_words(&self) -> f32 {
        self.texts
            .iter()
            .map(|text| text.split(' ').count())
            .sum::<usize>() as f32
            / self.texts.len() as f32
    }

    /// The share of its entries that are in the language's vocabulary.
    fn share_in(&self, lexicon: &Lexicon, language: &Arc<Language>) -> f32 {
        let vocabulary = lexicon.vocabulary(language);
        let is_known = |text: &&str| {
            vocabulary
                .index_of(&crate::text::key(language, text))
                .is_some()
        };
        self.texts.iter().copied().filter(is_known).count() as f32 / self.texts.len() as f32
    }

    /// Unlike a column of articles, or of parts of speech.
    fn is_varied(&self) -> bool {
        self.texts.iter().collect::<BTreeSet<_>>().len() * 4 >= self.texts.len() * 3
    }

    fn is_numbers(&self) -> bool {
        self.texts.iter().all(|text| is_number(text))
    }
}

pub fn assign(
    rows: &[Row],
    header: &Header,
    shape: Shape,
    lexicon: &Lexicon,
    hints: &Hints,
) -> Result<Roles, ListError> {
    let width = rows.iter().map(|row| row.fields.len()).max().unwrap_or(0);
    let column = |index: usize| {
        let texts: Vec<&str> = rows
            .iter()
            .map(|row| row.field(index))
            .filter(|text| !text.is_empty())
            .take(SAMPLE)
            .collect();
        let heading = header.0.get(index).cloned().unwrap_or(Heading::Unknown);
        (!texts.is_empty()).then(|| Column {
            index,
            heading,
            script: main_script(texts.iter().copied().map(super::headword)),
            texts,
        })
    };
    let mut columns: Vec<Column<'_>> = (0..width).filter_map(column).collect();
    let numbering = numbering(rows).filter(|&index| Some(index) != hints.column);
    columns.retain(|column| Some(column.index) != numbering);
    let answer = match hints.column {
        Some(index) if columns.iter().any(|column| column.index == index) => index,
        Some(index) => return Err(phrase!("no-such-column", column = index + 1).into()),
        None => answer_column(&columns, rows.len().min(SAMPLE), shape, lexicon, hints)?,
    };
    let answer_script = columns
        .iter()
        .find(|column| column.index == answer)
        .and_then(|column| column.script);
    let is_row_number =
        |column: &Column<'_>| column.index < answer && column.is_numbers() && width > 2;
    columns.retain(|column| {
        column.index != answer
            && !matches!(column.heading, Heading::Other)
            && !is_row_number(column)
    });
    let reading = reading_column(&columns, answer_script, lexicon);
    columns.retain(|column| Some(column.index) != reading);
    let headed = |test: fn(&Heading) -> bool| columns.iter().find(|column| test(&column.heading));
    let clue = headed(|heading| matches!(heading, Heading::Clue))
        .or_else(|| headed(|heading| matches!(heading, Heading::Language(_))))
        .or_else(|| {
            columns
                .iter()
                .find(|column| !column.is_numbers() && column.is_varied())
        })
        .or_else(|| columns.iter().find(|column| !column.is_numbers()))
        .or(columns.first())
        .map(|column| column.index);
    let unused = columns
        .iter()
        .map(|column| column.index)
        .filter(|&index| Some(index) != clue)
        .collect();
    let is_swapped =
        shape != Shape::Table && clue == Some(0) && hints.column.is_none() && header.0.is_empty();
    let scripts_differ = || {
        columns[0]
            .script
            .zip(answer_script)
            .is_some_and(|(first, second)| first != second)
    };
    let is_by_script =
        is_swapped && shape != Shape::Cards && hints.language.is_some() && scripts_differ();
    let (answer, clue) = if is_by_script {
        (0, Some(answer))
    } else {
        (answer, clue)
    };
    let may_be_reversed = shape == Shape::Cards || is_by_script;
    Ok(Roles {
        answer,
        clue,
        reading,
        unused,
        is_swapped,
        may_be_reversed,
        is_numbered: numbering.is_some(),
    })
}

fn answer_column(
    columns: &[Column<'_>],
    rows: usize,
    shape: Shape,
    lexicon: &Lexicon,
    hints: &Hints,
) -> Result<usize, ListError> {
    let language = hints.language.as_ref();
    let wanted = language.or(hints.usual_language.as_ref());
    let mut candidates: Vec<&Column<'_>> = columns.iter().collect();
    // Each test narrows the field, unless nothing would pass it.
    let mut prefer = |test: &dyn Fn(&Column<'_>) -> bool| {
        if candidates.iter().any(|column| test(column)) {
            candidates.retain(|column| test(column));
        }
    };
    let is_in_script = |column: &Column<'_>, language: &Language| {
        column
            .script
            .is_some_and(|script| language.uses_script(script))
    };
    let is_preeti = hints.encoding == Some(Encoding::Preeti);
    prefer(&|column| column.texts.len() * 2 >= rows);
    // Endings, as in `der Hund, -e`.
    prefer(&|column| !column.texts.iter().all(|text| text.starts_with(['-', '¨'])));
    prefer(&|column| {
        !matches!(column.heading, Heading::Other | Heading::Reading) && !column.is_numbers()
    });
    if let Some(language) = language.filter(|language| !language.scripts.is_empty() && !is_preeti) {
        prefer(&|column| is_in_script(column, language));
    }
    prefer(
        &|column| matches!((&column.heading, wanted), (Heading::Language(own), Some(wanted)) if own.base_tag() == wanted.base_tag()),
    );
    prefer(&|column| matches!(column.heading, Heading::Answer));
    prefer(&|column| !matches!(column.heading, Heading::Clue));
    if matches!(shape, Shape::Table | Shape::Cards) {
        prefer(&|column| column.script.is_some());
        prefer(&|column| !matches!(&column.heading, Heading::Language(own) if own.tag == "en"));
        if let Some(usual) = wanted.filter(|usual| !usual.uses_script("Latn")) {
            prefer(&|column| is_in_script(column, usual));
        }
        prefer(&|column| column.script != Some("Latn"));
        // Of kanji and their kana, the kanji are the spelling.
        prefer(&|column| {
            column.script != Some("Kana") || column.texts.iter().any(|text| has_han(text))
        });
    }
    let shortest = candidates
        .iter()
        .map(|column| column.mean_words())
        .fold(f32::MAX, f32::min);
    if shape != Shape::Table {
        let is_sentences = |column: &&&Column<'_>| {
            column.script.is_some() && column.mean_words() >= 2.5 && shortest <= 1.2
        };
        let second = candidates
            .get(1)
            .filter(|second| second.script == candidates[0].script && shape != Shape::Inline);
        let swapped = candidates.first().filter(is_sentences).and(second);
        return Ok(swapped
            .or(candidates.first())
            .map_or(0, |column| column.index));
    }
    if candidates.len() > 1 {
        let english = lexicon.languages.get("en");
        let judge = wanted.unwrap_or(&english);
        // `el perro` is in no vocabulary, but `dog` is plainly not the Spanish side.
        let is_english = |column: &&Column<'_>| {
            column.share_in(lexicon, &english) - column.share_in(lexicon, judge) > 0.5
        };
        if language.is_some() && !candidates.iter().all(is_english) {
            candidates.retain(|column| !is_english(column));
        }
        let shares: Vec<f32> = candidates
            .iter()
            .map(|column| column.share_in(lexicon, judge))
            .collect();
        let best = shares.iter().copied().fold(0.0, f32::max);
        // Without a language, English words may as well be the clues of a foreign list.
        let mut shares = shares.iter();
        candidates.retain(|_| {
            shares
                .next()
                .is_some_and(|share| wanted.is_none() || best - share < 0.34)
        });
        let shortest = candidates
            .iter()
            .map(|column| column.mean_words())
            .fold(f32::MAX, f32::min);
        candidates.retain(|column| column.mean_words() < shortest + 0.6);
    }
    match candidates[..] {
        [only] => Ok(only.index),
        _ => {
            let sample = |column: &&Column<'_>| {
                (
                    column.index,
                    shorten(&column.texts[..column.texts.len().min(3)].join(", "), 50),
                )
            };
            Err(ListError::Ambiguous(
                candidates.iter().take(5).map(sample).collect(),
            ))
        }
    }
}

fn reading_column(
    columns: &[Column<'_>],
    answer_script: Option<&str>,
    lexicon: &Lexicon,
) -> Option<usize> {
    if let Some(headed) = columns
        .iter()
        .find(|column| matches!(column.heading, Heading::Reading))
    {
        return Some(headed.index);
    }
    let unheaded = || {
        columns
            .iter()
            .filter(|column| matches!(column.heading, Heading::Unknown))
    };
    if columns.len() < 2 || answer_script.is_none_or(|script| script == "Latn") {
        return None;
    }
    let is_kana = |column: &&Column<'_>| {
        column.script == Some("Kana") && !column.texts.iter().any(|text| has_han(text))
    };
    let latin: Vec<&Column<'_>> = unheaded()
        .filter(|column| column.script == Some("Latn"))
        .take(2)
        .collect();
    // Of two Latin columns, the one that is less English is the romanisation.
    let englishness = |column: &Column<'_>| {
        column.share_in(lexicon, &lexicon.languages.get("en")) + column.mean_words() / 10.0
    };
    let romanised = || match latin[..] {
        [first, second] if (englishness(first) - englishness(second)).abs() > 0.2 => {
            Some(if englishness(first) < englishness(second) {
                first
            } else {
                second
            })
        }
        _ => None,
    };
    unheaded()
        .find(is_kana)
        .or_else(romanised)
        .map(|column| column.index)
}

fn has_han(text: &str) -> bool {
    text.chars()
        .any(|c| crate::language::script_of(c) == Some("Hani"))
}
