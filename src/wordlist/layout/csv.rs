//! Fields between commas, semicolons or tabs, with CSV's quoting.

use super::line::{Line, is_heading};
use crate::wordlist::table::{COLUMNS, Look, Row, is_number};

#[derive(Clone, Copy)]
pub struct Csv {
    delimiter: u8,
    has_quoting: bool,
}

impl Csv {
    pub fn new(text: &str, delimiter: u8) -> Self {
        Self {
            delimiter,
            has_quoting: text.contains('"') && quotes_are_balanced(text, delimiter),
        }
    }

    /// By Excel's first line, `sep=;`.
    pub(super) fn declared(text: &str) -> Option<Self> {
        match text.strip_prefix("sep=")?.as_bytes() {
            [delimiter, b'\n', ..] if delimiter.is_ascii() => Some(Self::new(text, *delimiter)),
            _ => None,
        }
    }

    /// The records, with what a typed line may have before its first field.
    pub(super) fn rows(self, text: &str) -> impl Iterator<Item = Row> {
        let is_declared = Self::declared(text).is_some();
        let records = self
            .records(text)
            .filter(move |row| !is_declared || row.line > 1);
        records.map(|mut row| {
            // A table's own column of numbers shows where its header and its sections are.
            let is_numbering = row.fields.len() > 2 && is_number(row.field(0).trim());
            if is_heading(row.field(0)) {
                row.fields = vec![row.text()];
            }
            if !is_numbering && let Some(first) = row.fields.first_mut() {
                let line = Line::new(row.line, first);
                *first = line.text;
                row.look = Look {
                    more_lines: row.look.more_lines,
                    ..line.look
                };
            }
            row
        })
    }

    pub fn records(self, text: &str) -> impl Iterator<Item = Row> {
        let mut builder = csv::ReaderBuilder::new();
        builder
            .has_headers(false)
            .flexible(true)
            .delimiter(self.delimiter)
            .quoting(self.has_quoting);
        let records = builder
            .from_reader(text.as_bytes())
            .into_records()
            .flatten();
        records.filter_map(move |record| {
            // The reader's position is before the empty lines that it skipped.
            let start = record.position()?;
            let ahead = text.as_bytes().get(start.byte() as usize..)?;
            let skipped = ahead.iter().take_while(|&&byte| byte == b'\n').count();
            let fields = record
                .iter()
                .take(COLUMNS)
                .map(|field| match field.starts_with(' ') {
                    true => unquoted(field).to_owned(),
                    false => field.to_owned(),
                });
            let mut row = Row::new(start.line() as usize + skipped, fields.collect());
            row.look.more_lines = record.as_slice().matches('\n').count();
            Some(row)
        })
    }
}

/// A quote after a space is not CSV's, but people type it: `cat, "a pet"`.
pub(super) fn unquoted(field: &str) -> &str {
    let inner = field
        .trim()
        .strip_prefix('"')
        .and_then(|rest| rest.strip_suffix('"'));
    inner.filter(|inner| !inner.contains('"')).unwrap_or(field)
}

/// A quote that CSV did not write would swallow the rows after it.
fn quotes_are_balanced(text: &str, delimiter: u8) -> bool {
    let ends_field = |byte: u8| byte == delimiter || byte == b'\n';
    let mut bytes = text.bytes().peekable();
    let mut at_start = true;
    while let Some(byte) = bytes.next() {
        if at_start && byte == b'"' {
            loop {
                if !bytes.any(|byte| byte == b'"') {
                    return false;
                }
                if bytes.next_if_eq(&b'"').is_none() {
                    break;
                }
            }
            while bytes.next_if_eq(&b' ').is_some() {}
            if bytes.peek().is_some_and(|&next| !ends_field(next)) {
                return false;
            }
        }
        at_start = ends_field(byte);
    }
    true
}
