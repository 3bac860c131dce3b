//! Rows of fields, within the limits of a list.

use serde::{Deserialize, Serialize};

use crate::limits;
use crate::locale::{Phrase, phrase, shorten};
use crate::text::without_bidi_controls;

/// More columns than any word list uses; the rest of a wider row is not read.
pub const COLUMNS: usize = 24;
/// Room for a deck at its limit with every note repeated in reverse, as Anki exports them.
pub const ROWS: usize = 2 * limits::DECK_WORDS + 100;
/// Longer than any word or clue, so a field that is cut here is still reported as too long.
pub const FIELD_BYTES: usize = 8 * limits::CLUE_CHARACTERS;
pub const FORMULA_SIGNS: [char; 8] = ['=', '+', '-', '@', '＝', '＋', '－', '＠'];

#[derive(Clone, Debug, Default, Deserialize, Serialize)]
#[serde(default)]
pub struct Table {
    /// Of a workbook's sheet.
    pub name: String,
    /// The names of the columns, where the format itself gives them.
    pub header: Vec<String>,
    pub rows: Vec<Row>,
    pub style: Style,
}

#[derive(Clone, Copy, Debug, Default, Deserialize, PartialEq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Style {
    /// A spreadsheet, whose columns come in any order.
    #[default]
    Grid,
    /// Lines such as `word: clue`, or flashcards. By custom the word comes first.
    Typed,
    /// The same, with each field on a line. Any two words might then pass for a header.
    Stacked,
    /// The same, with no room for a title or a header: entries on one line, or a file's records.
    Inline,
}

#[derive(Clone, Debug, Default, Deserialize, Serialize)]
#[serde(default)]
pub struct Row {
    pub line: usize,
    pub fields: Vec<String>,
    #[serde(skip_serializing_if = "String::is_empty")]
    pub lesson: String,
    /// A sentence on the line below.
    #[serde(skip)]
    pub example: String,
    #[serde(skip)]
    pub look: Look,
}

/// How a line of plain text is set.
#[derive(Clone, Copy, Debug, Default)]
pub struct Look {
    pub indent: usize,
    pub has_bullet: bool,
    pub ends_in_colon: bool,
    /// A Markdown heading, or a comment.
    pub is_heading: bool,
    /// Markup or front matter, which is no part of the list.
    pub is_aside: bool,
    /// The further lines that its row takes.
    pub more_lines: usize,
}

impl Table {
    /// Tidies the fields, and leaves out the empty rows.
    pub fn new(rows: impl IntoIterator<Item = Row>, style: Style) -> Result<Self, Phrase> {
        let mut kept = Vec::new();
        let mut bytes = 0;
        for mut row in rows {
            row.fields = row
                .fields
                .iter()
                .take(COLUMNS)
                .map(|field| tidy(field))
                .collect();
            row.lesson = shorten(&tidy(&row.lesson), limits::LESSON_CHARACTERS);
            bytes += row.fields.iter().map(String::len).sum::<usize>();
            if row.filled().next().is_some() {
                kept.push(row);
            }
            if kept.len() > ROWS {
                return Err(super::too_many_words());
            }
            if bytes > limits::LIST_MEGABYTES * limits::MEGABYTE {
                return Err(super::too_much_text());
            }
        }
        Ok(Self {
            rows: kept,
            style,
            ..Self::default()
        })
    }

    pub fn head(&self, rows: usize) -> Self {
        Self {
            name: self.name.clone(),
            header: self.header.clone(),
            rows: self.rows.iter().take(rows).cloned().collect(),
            style: self.style,
        }
    }
}

impl Row {
    pub fn new(line: usize, fields: Vec<String>) -> Self {
        Self {
            line,
            fields,
            ..Self::default()
        }
    }

    pub fn field(&self, column: usize) -> &str {
        self.fields.get(column).map_or("", String::as_str)
    }

    pub fn filled(&self) -> impl Iterator<Item = &str> {
        self.fields
            .iter()
            .map(String::as_str)
            .filter(|field| !field.is_empty())
    }

    pub fn text(&self) -> String {
        self.filled().collect::<Vec<_>>().join(" ")
    }

    pub fn note(&self, id: &'static str) -> Phrase {
        phrase!(id, line = self.line, text = shorten(&self.text(), 40))
    }

    pub fn first(&self) -> &str {
        self.filled().next().unwrap_or_default()
    }

    pub fn is_lone(&self) -> bool {
        self.filled().nth(1).is_none()
    }

    pub fn is_apart_from(&self, next: &Self) -> bool {
        next.line > self.line + self.look.more_lines + 1
    }
}

pub fn width(rows: &[Row]) -> usize {
    rows.iter().map(|row| row.fields.len()).max().unwrap_or(0)
}

/// The part of the items that pass, from 0 to 1.
pub fn share<T>(items: impl IntoIterator<Item = T>, passes: impl Fn(T) -> bool) -> f32 {
    mean(items, |item| f32::from(passes(item)))
}

pub fn mean<T>(items: impl IntoIterator<Item = T>, measure: impl Fn(T) -> f32) -> f32 {
    let values = items.into_iter().map(measure);
    let (sum, count) = values.fold((0.0, 0.0), |(sum, count), value| (sum + value, count + 1.0));
    sum / f32::max(count, 1.0)
}

/// Digits of any script, bare or as a list sets them: `3`, `(၃)`, `3.`.
pub fn is_number(text: &str) -> bool {
    text.contains(char::is_numeric)
        && text
            .chars()
            .all(|c| c.is_numeric() || ".,-/:()（）．、။% ".contains(c))
}

/// On one line, with single spaces, and without the marks that editors leave at its ends.
pub fn tidy(field: &str) -> String {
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
        Some(guarded) if guarded.starts_with(FORMULA_SIGNS) => guarded.to_owned(),
        _ => text,
    }
}
