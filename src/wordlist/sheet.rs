//! A list that is not yet read. It is stored as JSON while the bot waits on a button.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::container::{FileOptions, anki, json, ods, xls, xlsx};
use super::layout;
use super::table::{ROWS, Row, Style, Table};
use crate::locale::{Phrase, phrase};

#[derive(Clone, Debug, Default, Deserialize, Serialize)]
#[serde(default)]
pub struct Sheet {
    /// Shared, since a request is copied on the async threads and its list may be megabytes.
    #[serde(with = "shared")]
    pub(super) content: Arc<Content>,
    /// What the first release kept in place of `content`.
    pub(super) rows: Vec<Row>,
    pub settings: FileOptions,
}

#[derive(Debug, Deserialize, Serialize)]
#[serde(rename_all = "lowercase")]
pub(super) enum Content {
    Text(String),
    Json(String),
    Tables(Vec<Table>),
}

impl Default for Content {
    fn default() -> Self {
        Self::Tables(Vec::new())
    }
}

mod shared {
    use super::{Arc, Content, Deserialize, Serialize};

    pub fn serialize<S: serde::Serializer>(content: &Content, to: S) -> Result<S::Ok, S::Error> {
        content.serialize(to)
    }

    pub fn deserialize<'a, D: serde::Deserializer<'a>>(from: D) -> Result<Arc<Content>, D::Error> {
        Content::deserialize(from).map(Arc::new)
    }
}

impl Sheet {
    /// One more than any reader accepts, so that a caller can stop fetching there.
    pub const TOO_MANY_ROWS: usize = ROWS + 1;

    /// A paste, the `words` option or a text file.
    pub fn from_text(text: &str) -> Result<Self, Phrase> {
        let mut text = text
            .trim_start_matches('\u{FEFF}')
            .replace("\r\n", "\n")
            .replace(['\r', '\u{2028}'], "\n");
        // A list copied from a chat may keep the fence of its code block.
        if text.contains("```") {
            text = blank_lines(&text, |line| line.starts_with("```"));
        }
        let is_comment = |line: &str| line.starts_with('#') || line.starts_with("//");
        if json::looks_like(
            text.lines()
                .filter(|line| !is_comment(line))
                .flat_map(str::chars),
        ) {
            let text = blank_lines(&text, is_comment);
            let settings = json::options(&text)?;
            return Ok(Self::new(Content::Json(text), settings));
        }
        // A CSV reader keeps a word of memory for each field, however empty. A spreadsheet has 16,384 at most.
        let is_too_wide = |line: &str| {
            line.len() > 20_000 && line.matches([',', ';', '\t', '|']).nth(20_000).is_some()
        };
        if text.trim().contains('\n') && text.lines().any(is_too_wide) {
            return Err(phrase!("file-not-a-list"));
        }
        if anki::has_header(&text) {
            let (table, settings) = anki::read_export(&text)?;
            return Ok(Self::new(Content::Tables(vec![table]), settings));
        }
        if layout::has_lost_its_line_breaks(&text) {
            return Err(phrase!("list-on-one-line"));
        }
        Ok(Self::new(Content::Text(text), FileOptions::default()))
    }

    pub fn from_xlsx(bytes: &[u8]) -> Result<Self, Phrase> {
        xlsx::read(bytes).map(Self::of_tables)
    }

    pub fn from_xls(bytes: &[u8]) -> Result<Self, Phrase> {
        xls::read(bytes).map(Self::of_tables)
    }

    pub fn from_ods(bytes: &[u8]) -> Result<Self, Phrase> {
        ods::read(bytes).map(Self::of_tables)
    }

    /// The `flds` column of an Anki collection.
    pub fn from_anki_notes(notes: impl IntoIterator<Item = anki::Note>) -> Result<Self, Phrase> {
        Ok(Self::of_tables(vec![anki::read_notes(notes)?]))
    }

    /// Takes the words from the file that `words_path` names.
    pub fn with_words_file(self, text: &str) -> Result<Self, Phrase> {
        let row = |(line, number)| Row::new(number, self.settings.split(line));
        let table = Table::new(text.lines().zip(1..).map(row), Style::Inline)?;
        let mut settings = self.settings;
        settings.words_path = None;
        Ok(Self::new(Content::Tables(vec![table]), settings))
    }

    fn of_tables(tables: Vec<Table>) -> Self {
        Self::new(Content::Tables(tables), FileOptions::default())
    }

    fn new(content: Content, settings: FileOptions) -> Self {
        Self {
            content: Arc::new(content),
            rows: Vec::new(),
            settings,
        }
    }
}

/// Empties these lines rather than removing them, so that the others keep their numbers.
pub(super) fn blank_lines(text: &str, is_unwanted: impl Fn(&str) -> bool) -> String {
    let kept = text.lines().map(|line| {
        if is_unwanted(line.trim_start()) {
            ""
        } else {
            line
        }
    });
    kept.flat_map(|line| [line, "\n"]).collect()
}
