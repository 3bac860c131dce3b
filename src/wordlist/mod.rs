//! Pastes and files become words in two steps. Each format's reader gives a [`Sheet`] of rows; then
//! [`Sheet::read`] finds the language and the columns, the same way for all of them.
//!
//! No row is dropped in silence: each one that gives no word leaves a note with its line.

mod anki;
pub mod archive;
mod columns;
mod decode;
mod encoding;
mod entries;
mod entry;
mod export;
mod header;
mod json;
mod lines;
mod outline;
mod table;
mod xlsx;

use std::sync::Arc;

use serde::{Deserialize, Serialize};

pub use anki::html_to_text;
pub use decode::decode;
pub use encoding::{Conversion, Encoding};
pub use entry::lone_word;
pub use export::to_csv;
pub use json::{FileOptions, parse_json};

use crate::language::{Language, main_script};
use crate::limits;
use crate::locale::{Phrase, phrase, shorten};
use crate::text::{Word, without_bidi_controls};
use crate::vocabulary::Lexicon;

/// More columns than any word list uses; the rest of a wider row is not read.
const COLUMNS: usize = 16;
/// Room for a deck at its limit with every note repeated in reverse, as Anki exports them.
const ROWS: usize = 2 * limits::DECK_WORDS + 100;
/// Longer than any word or clue, so a field that is cut here is still reported as too long.
const FIELD_BYTES: usize = 8 * limits::CLUE_CHARACTERS;

#[derive(Clone, Debug, Default, Deserialize, Serialize)]
#[serde(default)]
pub struct Sheet {
    /// Shared, since a request is copied on the async threads and its list may be megabytes.
    #[serde(with = "shared")]
    rows: Arc<Vec<Row>>,
    shape: Shape,
    /// Lines that the format itself showed to be no entries.
    headings: Vec<Row>,
    pub settings: FileOptions,
}

#[derive(Clone, Debug, Default, Deserialize, Serialize)]
struct Row {
    line: usize,
    fields: Vec<String>,
}

mod shared {
    use super::{Arc, Deserialize, Row, Serialize};

    pub fn serialize<S: serde::Serializer>(rows: &[Row], to: S) -> Result<S::Ok, S::Error> {
        rows.serialize(to)
    }

    pub fn deserialize<'a, D: serde::Deserializer<'a>>(from: D) -> Result<Arc<Vec<Row>>, D::Error> {
        Vec::deserialize(from).map(Arc::new)
    }
}

/// How much the format itself says about its columns.
#[derive(Clone, Copy, Debug, Default, Deserialize, PartialEq, Serialize)]
#[serde(rename_all = "lowercase")]
enum Shape {
    /// A spreadsheet, with its columns in any order.
    #[default]
    Table,
    /// Lines such as `word: clue`.
    Typed,
    /// Entries on one line, or in a file's fields: no title or header.
    Inline,
    /// A word, a space, and its clue.
    Spaced,
    /// Flashcards, with the front first.
    Cards,
}

/// What the user said about a list.
#[derive(Clone, Default)]
pub struct Hints {
    pub language: Option<Arc<Language>>,
    /// The server's language, used if the list's script allows it.
    pub usual_language: Option<Arc<Language>>,
    /// The column that holds the answers, from 0.
    pub column: Option<usize>,
    pub encoding: Option<Encoding>,
}

#[derive(Clone)]
pub struct WordList {
    pub language: Arc<Language>,
    pub words: Vec<Word>,
    /// How many rows could not be read as a word. Each has a note.
    pub refused: usize,
    pub notes: Vec<Phrase>,
}

#[derive(Debug)]
pub enum ListError {
    Refused(Phrase),
    /// Any of these columns might hold the answers. Each comes with its first entries.
    Ambiguous(Vec<(usize, String)>),
}

impl From<Phrase> for ListError {
    fn from(refusal: Phrase) -> Self {
        Self::Refused(refusal)
    }
}

impl Sheet {
    /// A paste, the `words` option or a text file.
    pub fn from_text(text: &str) -> Result<Self, Phrase> {
        let text = text
            .trim_start_matches('\u{FEFF}')
            .replace("\r\n", "\n")
            .replace(['\r', '\u{2028}'], "\n");
        // A list copied from a chat may keep the fence of its code block.
        let text = if text.contains("```") {
            blank_lines(&text, |line| line.starts_with("```"))
        } else {
            text
        };
        // A CSV reader keeps a word of memory for each field, however empty. A spreadsheet has 16,384 at most.
        let is_too_wide = |line: &str| {
            line.len() > 20_000 && line.matches([',', ';', '\t', '|']).nth(20_000).is_some()
        };
        if text.trim().contains('\n')
            && text.lines().any(is_too_wide)
            && !json::looks_like(text.chars())
        {
            return Err(phrase!("file-not-a-list"));
        }
        let is_comment = |line: &str| line.starts_with('#') || line.starts_with("//");
        if json::looks_like(
            text.lines()
                .filter(|line| !is_comment(line))
                .flat_map(str::chars),
        ) {
            json::read(&blank_lines(&text, is_comment))
        } else if anki::has_header(&text) {
            anki::read_export(&text)
        } else {
            lines::read(&text)
        }
    }

    pub fn from_xlsx(bytes: &[u8]) -> Result<Self, Phrase> {
        xlsx::read(bytes)
    }

    /// The `flds` column of an Anki collection.
    pub fn from_anki_notes(notes: impl IntoIterator<Item = String>) -> Result<Self, Phrase> {
        anki::read_notes(notes)
    }

    /// One more than any reader accepts, so that a caller can stop fetching there.
    pub const TOO_MANY_ROWS: usize = ROWS + 1;

    fn new(rows: impl IntoIterator<Item = Row>, shape: Shape) -> Result<Self, Phrase> {
        let tidy = |row: Row| Row {
            fields: row
                .fields
                .iter()
                .take(COLUMNS)
                .map(|field| tidy(field))
                .collect(),
            ..row
        };
        let mut kept = Vec::new();
        let mut bytes = 0;
        for row in rows.into_iter().map(tidy).filter(|row| row.filled() > 0) {
            bytes += row.fields.iter().map(String::len).sum::<usize>();
            kept.push(row);
            if kept.len() > ROWS {
                return Err(too_many_words());
            }
            if bytes > limits::LIST_MEGABYTES * limits::MEGABYTE {
                return Err(too_much_text());
            }
        }
        Ok(Self {
            rows: Arc::new(kept),
            shape,
            headings: Vec::new(),
            settings: FileOptions::default(),
        })
    }

    pub fn read(&self, lexicon: &Lexicon, hints: &Hints) -> Result<WordList, ListError> {
        let mut notes = Vec::new();
        let mut hints = hints.clone();
        if let (None, Some(name)) = (&hints.language, &self.settings.language) {
            hints.language = Some(lexicon.languages.find(name)?);
        }
        if hints.encoding == Some(Encoding::Preeti) {
            hints
                .language
                .get_or_insert_with(|| lexicon.languages.get("ne"));
        }
        notes.extend(
            self.settings
                .chosen_sheet
                .iter()
                .map(|name| phrase!("note-sheet", name = name)),
        );
        let unstacked = (self.shape == Shape::Table)
            .then(|| table::unstacked(&self.rows))
            .flatten();
        let rows = unstacked.as_deref().unwrap_or(self.rows.as_slice());
        notes.extend(self.headings.iter().map(Row::as_heading));
        let (header, mut rows) = header::split(rows, self.shape, &lexicon.languages, &mut notes);
        if rows.last().is_some_and(table::is_total) {
            notes.extend(rows.split_off_last().map(Row::as_heading));
        }
        if rows.is_empty() {
            return Err(phrase!("list-empty").into());
        }
        let roles = columns::assign(rows, &header, self.shape, lexicon, &hints)?;
        notes.extend(
            roles
                .unused
                .iter()
                .map(|column| phrase!("note-column-unused", column = column + 1)),
        );
        let language = hints.language.clone().unwrap_or_else(|| {
            let script = main_script(rows.iter().map(|row| headword(row.field(roles.answer))));
            let language = header.language_of(roles.answer).unwrap_or_else(|| {
                lexicon
                    .languages
                    .for_script(script, hints.usual_language.as_ref())
            });
            notes.push(phrase!(
                "note-language-assumed",
                language = language.as_argument()
            ));
            language
        });
        if roles.is_swapped {
            notes.push(phrase!("note-swapped"));
        } else if self.shape == Shape::Spaced {
            notes.push(phrase!("note-first-word-is-answer"));
        }
        let entries::Entries { words, refused } =
            entries::collect(rows, &roles, &language, hints.encoding, &mut notes)?;
        match words.len() {
            0 => Err(phrase!("list-empty").with_details(abridged(notes)).into()),
            count if count > limits::DECK_WORDS => Err(too_many_words().into()),
            _ => Ok(WordList {
                language,
                words,
                refused,
                notes,
            }),
        }
    }
}

impl Row {
    fn field(&self, column: usize) -> &str {
        self.fields.get(column).map_or("", String::as_str)
    }

    fn as_heading(&self) -> Phrase {
        phrase!(
            "note-title",
            line = self.line,
            text = shorten(self.fields.join(" ").trim(), 40)
        )
    }

    fn filled(&self) -> usize {
        self.fields.iter().filter(|field| !field.is_empty()).count()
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

/// Empties these lines rather than removing them, so that the others keep their numbers.
fn blank_lines(text: &str, is_unwanted: impl Fn(&str) -> bool) -> String {
    text.lines()
        .flat_map(|line| {
            [
                if is_unwanted(line.trim_start()) {
                    ""
                } else {
                    line
                },
                "\n",
            ]
        })
        .collect()
}

/// A field without the reading or remark in brackets after it, which may be in another script.
fn headword(field: &str) -> &str {
    field
        .split(['(', '（', '['])
        .next()
        .filter(|word| !word.is_empty())
        .unwrap_or(field)
}

fn too_many_words() -> Phrase {
    phrase!("list-too-long", limit = limits::DECK_WORDS)
}

pub fn too_much_text() -> Phrase {
    phrase!("list-too-big", limit = limits::LIST_MEGABYTES)
}

/// On one line, with single spaces, and without the marks that editors leave at its ends.
fn tidy(field: &str) -> String {
    let is_padding = |c: char| {
        c.is_whitespace() || matches!(c, '\u{FEFF}' | '\u{200B}' | '\u{200E}' | '\u{200F}')
    };
    let field = field.trim_matches(is_padding);
    let field = without_bidi_controls(&field[..field.floor_char_boundary(FIELD_BYTES)]);
    let words = field.split(|c: char| c.is_whitespace() || c.is_control());
    let text = words
        .filter(|word| !word.is_empty())
        .collect::<Vec<_>>()
        .join(" ");
    // A spreadsheet's guard against formulas, which our own exports carry too.
    match text.strip_prefix('\'') {
        Some(guarded) if guarded.starts_with(['=', '+', '-', '@']) => guarded.to_owned(),
        _ => text,
    }
}

#[cfg(test)]
mod tests;
