//! Pastes and files become words.
//!
//! 1. Each `source` is a table that a `container` or a `layout` of plain text proposes. It decides nothing.
//! 2. An `outline` tells a table's entries from its header and its headings.
//! 3. `score` weighs each choice of a table, a column of answers and a column of clues.
//! 4. The best of these `ways` gives its other columns their `roles`, and its rows become `entries`.
//!
//! No row is dropped in silence: each one that gives no word leaves a note with its line.

mod column;
mod container;
mod decode;
mod distinct;
mod encoding;
mod entries;
mod entry;
mod export;
mod header;
mod layout;
mod notation;
mod outline;
mod preview;
mod reshape;
mod roles;
mod score;
mod sheet;
mod source;
mod survey;
mod table;
mod ways;

use std::sync::Arc;

pub use container::anki::Note as AnkiNote;
pub use container::{FileOptions, archive, html_to_text, parse_json};
pub use decode::decode;
pub use distinct::Distinct;
pub use encoding::{Conversion, Encoding};
pub use entry::lone_word;
pub use export::{spreadsheet, to_csv};
pub use preview::Preview;
pub use sheet::Sheet;

use crate::language::Language;
use crate::limits;
use crate::locale::{Phrase, phrase};
use crate::text::Word;

/// What the user said about a list.
#[derive(Clone, Default)]
pub struct Hints {
    pub language: Option<Arc<Language>>,
    /// The server's language, used if the list's script allows it.
    pub usual_language: Option<Arc<Language>>,
    /// The column that holds the answers, from 0.
    pub column: Option<usize>,
    pub clue_column: Option<usize>,
    /// The name of a workbook's sheet.
    pub sheet: Option<String>,
    /// Which of [`WordList::ways`] to take, from 0.
    pub way: Option<usize>,
    pub encoding: Option<Encoding>,
}

#[derive(Clone)]
pub struct WordList {
    pub language: Arc<Language>,
    pub words: Vec<Word>,
    /// How many rows could not be read as a word. Each has a note.
    pub refused: usize,
    pub notes: Vec<Phrase>,
    /// The best few ways to read the list, the best first.
    pub ways: Vec<Preview>,
    /// How many of them are about as likely as the first. It is 1 if the user has chosen.
    pub likely_ways: usize,
}

impl WordList {
    /// For a front end that cannot ask: the ways that were about as likely, the one taken first.
    pub fn doubt(&self) -> Option<Phrase> {
        let likely = self
            .ways
            .get(..self.likely_ways)
            .filter(|likely| likely.len() > 1)?;
        Some(phrase!("note-doubt").with_details(Preview::numbered(likely)))
    }
}

/// The first few notes, for a refusal.
pub fn abridged(mut notes: Vec<Phrase>) -> Vec<Phrase> {
    const SHOWN: usize = 8;
    if notes.len() > SHOWN {
        let more = notes.split_off(SHOWN).len();
        notes.push(phrase!("note-more", count = more));
    }
    notes
}

fn too_many_words() -> Phrase {
    phrase!("list-too-long", limit = limits::DECK_WORDS)
}

pub fn too_much_text() -> Phrase {
    phrase!("list-too-big", limit = limits::LIST_MEGABYTES)
}

#[cfg(test)]
mod tests;
