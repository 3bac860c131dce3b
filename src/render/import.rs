//! What the readers of finished puzzles share.

use std::collections::BTreeSet;
use std::sync::LazyLock;

use regex::Regex;

use crate::language::{Language, main_script};
use crate::limits::{CLUE_CHARACTERS, CROSSWORD_SIDE, NOTES_CHARACTERS, SPELLING_CHARACTERS};
use crate::locale::{Phrase, phrase, shorten};
use crate::puzzle::{Answer, Cue, Direction, Grid, Position, Puzzle, UnverifiedPuzzle};
use crate::text::{Word, pattern, without_bidi_controls};
use crate::vocabulary::Lexicon;

/// A cryptic's clues often carry their own lengths.
static LENGTHS: LazyLock<Regex> =
    LazyLock::new(|| pattern(r"\s*\(([0-9]{1,2}(?:[,\- ]+[0-9]{1,2}){0,9})\)\s*$"));

pub(super) fn unsupported(feature: Phrase) -> Phrase {
    phrase!("puzzle-unsupported", feature = feature)
}

pub(super) fn credit(parts: [String; 2]) -> String {
    parts
        .into_iter()
        .filter(|part| !part.is_empty())
        .collect::<Vec<_>>()
        .join(", ")
}

/// The run that starts here, with its clue.
pub(super) fn answer(
    grid: &Grid,
    start: Position,
    direction: Direction,
    clue: &str,
    lengths: &str,
) -> Answer {
    let cells: Vec<String> = start
        .line(direction, CROSSWORD_SIDE)
        .map_while(|at| grid.get(at.row)?.get(at.column)?.clone())
        .collect();
    let given = LENGTHS.captures(clue).map(|found| found[1].to_owned());
    let total = |lengths: &String| {
        lengths
            .split([',', '-', ' '])
            .filter_map(|part| part.parse::<u8>().ok())
            .map(usize::from)
            .sum::<usize>()
    };
    let given = given.filter(|given| total(given) == cells.len());
    let clue = if given.is_some() {
        LENGTHS.replace(clue, "")
    } else {
        clue.into()
    };
    let lengths = given.or_else(|| {
        Some(lengths.replace(' ', ",")).filter(|lengths| total(lengths) == cells.len())
    });
    let lengths = lengths.unwrap_or_else(|| cells.len().to_string());
    Answer {
        word: Word {
            spelling: cells.concat(),
            lengths,
            cells,
            clue: clue.into_owned(),
            ..Word::default()
        },
        start,
        direction,
        bonus: false,
        cue: None,
        choices: None,
    }
}

/// Settles the language, holds the file to the limits of our own puzzles, and verifies it.
pub fn finish(
    mut unverified: UnverifiedPuzzle,
    lexicon: &Lexicon,
    language: Option<&Language>,
) -> Result<Puzzle, Phrase> {
    let stated = lexicon.languages.find(&unverified.language).ok();
    let by_script = || {
        lexicon.languages.for_script(
            main_script(
                unverified
                    .grid
                    .iter()
                    .flatten()
                    .flatten()
                    .map(String::as_str),
            ),
            None,
        )
    };
    unverified.language = language.map_or_else(
        || stated.unwrap_or_else(by_script).tag.clone(),
        |language| language.tag.clone(),
    );
    unverified.clue_language = unverified.language.clone();
    let one_line = |text: &str, limit| {
        let text = without_bidi_controls(text).replace(char::is_control, " ");
        shorten(text.trim(), limit)
    };
    (unverified.title, unverified.credit) = (
        one_line(&unverified.title, 100),
        one_line(&unverified.credit, 200),
    );
    let is_open = |at: &Position| {
        unverified
            .grid
            .get(at.row)
            .and_then(|row| row.get(at.column))
            .is_some_and(Option::is_some)
    };
    let extras = &mut unverified.extras;
    extras.notes = one_line(&extras.notes, NOTES_CHARACTERS);
    for marked in [&mut extras.circled, &mut extras.shaded, &mut extras.given] {
        marked.retain(is_open);
    }
    // A file that was saved when solved has nothing left to give.
    let required = unverified.answers.iter().filter(|answer| !answer.bonus);
    if required
        .flat_map(Answer::positions)
        .all(|at| extras.given.contains(&at))
    {
        extras.given.clear();
    }
    let letters: BTreeSet<&String> = unverified.grid.iter().flatten().flatten().collect();
    if letters.len() == 1
        && letters
            .iter()
            .all(|letter| ["?", "X", "-", "0"].contains(&letter.as_str()))
    {
        return Err(unsupported(phrase!("feature-no-solution")));
    }
    for answer in &mut unverified.answers {
        if answer.clue().chars().count() > CLUE_CHARACTERS {
            return Err(phrase!(
                "puzzle-clue-too-long",
                clue = shorten(&answer.clue(), 40),
                limit = CLUE_CHARACTERS
            ));
        }
        if let Some(Cue::Sentence(cue) | Cue::Reading(cue) | Cue::Spelling(cue)) = &mut answer.cue {
            *cue = one_line(cue, CLUE_CHARACTERS);
        }
        let word = &mut answer.word;
        let texts = [
            &word.spelling,
            &word.reading,
            &word.marked,
            &word.lengths,
            &word.article,
            &word.lesson,
            &word.gender,
            &word.plural,
            &word.part,
        ]
        .into_iter()
        .chain(&word.alternatives)
        .chain(&word.synonyms)
        .chain(&word.rivals);
        if texts.clone().count() > 30
            || texts
                .into_iter()
                .any(|text| text.chars().count() > SPELLING_CHARACTERS)
        {
            return Err(phrase!(
                "word-too-long",
                word = shorten(&word.spelling, 40),
                limit = crate::limits::WORD_CELLS
            ));
        }
        word.clue = one_line(&word.clue, CLUE_CHARACTERS);
        word.example = one_line(&word.example, CLUE_CHARACTERS);
        word.spelling = without_bidi_controls(&word.spelling);
        word.marked = without_bidi_controls(&word.marked);
        word.reading = without_bidi_controls(&word.reading);
    }
    for cell in unverified.grid.iter().flatten().flatten() {
        if cell.chars().count() > 16 || cell.contains(char::is_control) {
            return Err(phrase!("grid-malformed"));
        }
        crate::compose::can_be_drawn(&Word {
            spelling: cell.clone(),
            cells: vec![cell.clone()],
            ..Word::default()
        })?;
    }
    if unverified.answers.iter().all(|answer| answer.bonus) {
        unverified
            .answers
            .iter_mut()
            .for_each(|answer| answer.bonus = false);
    }
    Puzzle::try_from(unverified)
}
