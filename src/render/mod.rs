//! Puzzles as pictures, pages and files. A view becomes a [`scene::Scene`] of shapes and shaped
//! glyphs, which the PNG and PDF writers both draw.

mod bitmap;
mod grid;
pub mod html;
pub mod import;
pub mod ipuz;
mod palette;
mod pdf;
mod png;
pub mod puz;
mod raster;
pub mod report;
mod scene;
pub mod stats;
mod terminal;
mod worksheet;

use std::sync::Arc;

pub use palette::PLAYER_EMOJI;
pub use worksheet::Paper;

use crate::game::{Game, View};
use crate::language::Language;
use crate::locale::{Locale, Phrase, phrase};
use crate::puzzle::{Direction, Kind, Puzzle};

/// A kind of output.
#[derive(Clone, Copy, Debug, Eq, Hash, PartialEq)]
#[non_exhaustive]
pub enum Format {
    /// The grid and its clues, for a terminal.
    Text,
    /// The grid alone, as the bot posts it.
    Board,
    /// A picture of the grid with its clues.
    Png,
    /// A worksheet to print.
    Pdf,
    /// One page that plays offline.
    Html,
    /// The open puzzle format, for any script.
    Ipuz,
    /// The Across Lite format, for Latin grids.
    Puz,
}

#[derive(Clone, Copy)]
pub struct ExportOptions {
    /// Show the answers: in place, or in a PDF on a page of their own.
    pub key: bool,
    /// List a crossword's answers under its clues, out of order.
    pub word_bank: bool,
    pub paper: Paper,
    pub locale: Locale,
}

impl Default for ExportOptions {
    fn default() -> Self {
        Self {
            key: false,
            word_bank: false,
            paper: Paper::A4,
            locale: Locale::english(),
        }
    }
}

pub fn export(
    puzzle: &Arc<Puzzle>,
    language: &Arc<Language>,
    format: Format,
    options: ExportOptions,
) -> Result<Vec<u8>, Phrase> {
    let game = Game::new(puzzle.clone(), language.clone());
    let view = || {
        if options.key {
            game.solution()
        } else {
            game.view()
        }
    };
    Ok(match format {
        Format::Text => terminal::write(&view()).into_bytes(),
        Format::Board => board(&view()),
        Format::Png => png::encode(&raster::paint(
            &worksheet::picture(&view(), &word_bank(puzzle, options), options.locale)?,
            2.0,
        )),
        Format::Pdf => worksheets(std::slice::from_ref(puzzle), language, options)?,
        Format::Html => html::player(puzzle, language, &html::Links::default()).into_bytes(),
        Format::Ipuz => ipuz::write(puzzle).into_bytes(),
        Format::Puz => puz::write(puzzle)?,
    })
}

/// One PDF of several versions of a puzzle. The keys come last, so that the rest can be handed out.
pub fn worksheets(
    versions: &[Arc<Puzzle>],
    language: &Arc<Language>,
    options: ExportOptions,
) -> Result<Vec<u8>, Phrase> {
    let locale = options.locale;
    let (mut sheets, mut keys) = (Vec::new(), Vec::new());
    let mut name = String::new();
    for (index, puzzle) in versions.iter().enumerate() {
        let game = Game::new(puzzle.clone(), language.clone());
        let blank = game.view();
        let version = (versions.len() > 1)
            .then(|| locale.plain(&phrase!("sheet-version", number = index + 1)));
        let bank = word_bank(puzzle, options);
        let mut pages = worksheet::pages(&blank, &bank, options, version.as_deref())?;
        if let Some(first) = pages.first_mut() {
            worksheet::add_line_for_name(first, locale);
        }
        sheets.extend(pages);
        if options.key {
            let mut subtitle = Vec::from_iter(version);
            subtitle.push(locale.plain(&phrase!("sheet-key")));
            keys.extend(worksheet::pages(
                &game.solution(),
                &[],
                options,
                Some(&subtitle.join(" · ")),
            )?);
        }
        name = title(&blank, locale);
    }
    sheets.extend(keys);
    pdf::write(&sheets, &name, &language.tag)
}

fn word_bank(puzzle: &Puzzle, options: ExportOptions) -> Vec<String> {
    if !options.word_bank {
        return Vec::new();
    }
    let answers = puzzle.answers.iter();
    let mut bank: Vec<String> = answers.map(|answer| answer.word.spelling.clone()).collect();
    bank.sort_by_key(|word| word.to_lowercase());
    bank
}

/// The grid as a PNG that is legible at 400 pixels wide, on a dark or a light page.
pub fn board(view: &View) -> Vec<u8> {
    png::encode(&raster::paint(&grid::board(view), 1.0))
}

/// The puzzle's own title, or its kind and language. A language is never named in itself, because
/// that name may be one of the answers.
pub fn title(view: &View, locale: Locale) -> String {
    let kind = locale.plain(&kind_name(view.kind));
    match view.title.as_str() {
        "" if view.language.base_tag() == locale.tag() => kind,
        "" => format!("{kind} · {}", view.language.name_in(locale)),
        own => own.to_owned(),
    }
}

pub fn kind_name(kind: Kind) -> Phrase {
    match kind {
        Kind::Crossword => phrase!("kind-crossword"),
        Kind::WordSearch => phrase!("kind-word-search"),
    }
}

/// The heading above the clues of one direction.
pub fn heading(direction: Option<Direction>) -> Phrase {
    match direction {
        Some(Direction::Across) => phrase!("heading-across"),
        Some(_) => phrase!("heading-down"),
        None => phrase!("heading-words"),
    }
}

/// A clue as paper and terminals show it, after its number.
fn clue_line(clue: &crate::game::Clue, locale: Locale) -> String {
    let bonus = if clue.is_bonus {
        format!(" · {}", locale.plain(&phrase!("clue-bonus")))
    } else {
        String::new()
    };
    match (&clue.answer, clue.text.as_str()) {
        (Some(answer), "") => answer.clone(),
        (Some(answer), text) => format!("{text}: {answer}{bonus}"),
        (None, text) => format!("{text}\u{A0}({}){bonus}", clue.lengths),
    }
}

#[cfg(test)]
mod tests;
