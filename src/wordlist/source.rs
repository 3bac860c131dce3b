//! The tables that a list may be.

use std::borrow::Cow;

use super::container::{Node, json, records, workbook, yaml};
use super::layout::{self, Layout};
use super::sheet::{Content, Sheet};
use super::table::{Style, Table};
use crate::language::Glossary;
use crate::locale::{Phrase, phrase, shorten};

const SAMPLE_ROWS: usize = 80;
const SAMPLE_BYTES: usize = 1 << 16;

pub enum Source<'a> {
    Text(&'a str, Layout),
    Table(Cow<'a, Table>),
    /// Sheets that are the lessons of one list.
    Sheets(Vec<&'a Table>),
}

/// A source, and how likely it is before its words are looked at.
pub type Proposal<'a> = (Source<'a>, f32);

impl Sheet {
    pub(super) fn sources(
        &self,
        sheet: Option<&str>,
        glossary: &Glossary,
    ) -> Result<Vec<Proposal<'_>>, Phrase> {
        let borrowed = |table| Source::Table(Cow::Borrowed(table));
        if let Some(name) = sheet {
            return Ok(vec![(borrowed(self.sheet_named(name)?), 0.0)]);
        }
        match &*self.content {
            Content::Tables(_) if !self.rows.is_empty() => {
                let table = Table::new(self.rows.clone(), Style::Typed)?;
                Ok(vec![(Source::Table(Cow::Owned(table)), 0.0)])
            }
            Content::Tables(tables) => {
                let joined = workbook::alike(tables).into_iter().map(Source::Sheets);
                Ok(tables
                    .iter()
                    .map(borrowed)
                    .chain(joined)
                    .map(by_size)
                    .collect())
            }
            Content::Json(text) => self.records(&json::parse(text)?, glossary),
            Content::Text(text) => {
                let layouts = layout::propose(text, opening(text)).into_iter();
                let mut sources: Vec<_> = layouts
                    .map(|(layout, prior)| (Source::Text(text, layout), prior))
                    .collect();
                if yaml::looks_like(opening(text))
                    && let Some(root) = yaml::parse(text)
                {
                    sources.extend(self.records(&root, glossary)?);
                }
                Ok(sources)
            }
        }
    }

    fn records(&self, root: &Node, glossary: &Glossary) -> Result<Vec<Proposal<'_>>, Phrase> {
        let tables = records::tables(root, &self.settings, glossary);
        // The fields of many records are a table too, and may be past a limit that the records are within.
        let has_long_one = tables
            .iter()
            .flatten()
            .any(|table| table.rows.len() >= SAMPLE_ROWS);
        let tables = tables
            .into_iter()
            .filter(|table| table.is_ok() || !has_long_one);
        tables
            .map(|table| Ok(by_size(Source::Table(Cow::Owned(table?)))))
            .collect()
    }

    pub(super) fn sheets(&self) -> impl Iterator<Item = &Table> {
        let tables = match &*self.content {
            Content::Tables(tables) => &tables[..],
            Content::Text(_) | Content::Json(_) => &[],
        };
        tables.iter().filter(|table| !table.name.is_empty())
    }

    fn sheet_named(&self, name: &str) -> Result<&Table, Phrase> {
        let is_named = |sheet: &&Table| sheet.name.to_lowercase() == name.trim().to_lowercase();
        self.sheets().find(is_named).ok_or_else(|| {
            let known = self
                .sheets()
                .next()
                .map(|_| phrase!("sheet-names", names = names(self.sheets())));
            phrase!("no-such-sheet", name = shorten(name, 60)).with_details(known)
        })
    }
}

impl Source<'_> {
    pub fn sample(&self) -> Result<Table, Phrase> {
        match self {
            Self::Text(text, layout) => layout.table(opening(text), SAMPLE_ROWS),
            Self::Table(table) => Ok(table.head(SAMPLE_ROWS)),
            Self::Sheets(sheets) => workbook::join(sheets, SAMPLE_ROWS),
        }
    }

    pub fn whole(&self) -> Result<Table, Phrase> {
        match self {
            Self::Text(text, layout) => layout.table(text, usize::MAX),
            Self::Table(table) => Ok(Table::clone(table)),
            Self::Sheets(sheets) => workbook::join(sheets, usize::MAX),
        }
    }

    pub fn name(&self) -> String {
        names(self.tables().into_iter())
    }

    fn tables(&self) -> Vec<&Table> {
        match self {
            Self::Text(..) => Vec::new(),
            Self::Table(table) => vec![table],
            Self::Sheets(sheets) => sheets.clone(),
        }
    }
}

/// Of the tables in one file, a longer one is more likely the list.
fn by_size(source: Source<'_>) -> Proposal<'_> {
    let rows: usize = source.tables().iter().map(|table| table.rows.len()).sum();
    (source, 0.8 * libm::logf(rows.max(1) as f32))
}

fn names<'a>(sheets: impl Iterator<Item = &'a Table>) -> String {
    let names: Vec<&str> = sheets.map(|sheet| sheet.name.as_str()).collect();
    shorten(&names.join(", "), 300)
}

fn opening(text: &str) -> &str {
    let start = text.len() - text.trim_start().len();
    &text[..text.floor_char_boundary(start + SAMPLE_BYTES)]
}
