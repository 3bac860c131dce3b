//! Tables whose entries are not one to a row. Each function proposes the same table with rows that are.

use super::header::Heading;
use super::survey::names_a_lesson;
use super::table::{COLUMNS, Row, Style, Table, share, width};
use crate::language::Glossary;

#[derive(Clone, Copy)]
pub enum Reshape {
    AsItIs,
    /// Blocks side by side, each under the same header.
    Unstack,
    /// Each entry is a column.
    Transpose,
    /// `Word: …`, `Meaning: …`, and the next word.
    Pivot,
    /// Each column is the bare words of one lesson.
    Lessons,
}

impl Reshape {
    pub const ALL: [Self; 5] = [
        Self::AsItIs,
        Self::Unstack,
        Self::Transpose,
        Self::Pivot,
        Self::Lessons,
    ];

    /// `None` if the table has no such shape.
    pub fn apply(self, table: Table, glossary: &Glossary) -> Option<Table> {
        match self {
            Self::AsItIs => Some(table),
            Self::Unstack => Some(Table {
                rows: unstacked(&table.rows)?,
                ..table
            }),
            Self::Transpose => Some(Table {
                rows: transposed(&table, glossary)?,
                ..table
            }),
            Self::Pivot if table.style == Style::Inline => None,
            Self::Pivot => pivoted(table),
            Self::Lessons if table.style != Style::Grid => None,
            Self::Lessons => Some(Table {
                rows: by_lesson(&table.rows, glossary)?,
                ..table
            }),
        }
    }

    /// A table that has such a shape is very seldom anything else.
    pub fn prior(self) -> f32 {
        match self {
            Self::AsItIs => 0.0,
            Self::Pivot => 0.5,
            Self::Unstack | Self::Transpose | Self::Lessons => 2.0,
        }
    }
}

fn unstacked(rows: &[Row]) -> Option<Vec<Row>> {
    let repeats = |row: &Row| {
        let start = row.fields.iter().position(|field| !field.is_empty())?;
        let names = &row.fields[start..=row.fields.iter().rposition(|field| !field.is_empty())?];
        let is_period =
            |&width: &usize| names[width..] == names[..names.len() - width] && names[0] != names[1];
        let width = (2..names.len().saturating_sub(1)).find(is_period)?;
        Some((start, width, names.len().div_ceil(width)))
    };
    let mut top = rows.iter().take(8).enumerate();
    let (header, (start, width, blocks)) =
        top.find_map(|(index, row)| Some((index, repeats(row)?)))?;
    let part = |row: &Row, block: usize| {
        let fields = row.fields.iter().skip(start + block * width).take(width);
        Row {
            lesson: row.lesson.clone(),
            ..Row::new(row.line, fields.cloned().collect())
        }
    };
    let body =
        (0..blocks).flat_map(|block| rows[header + 1..].iter().map(move |row| part(row, block)));
    let all = rows[..=header].iter().map(|row| part(row, 0)).chain(body);
    Some(all.filter(|row| row.filled().next().is_some()).collect())
}

/// A wider table would have lost entries to the limit on columns.
fn transposed(table: &Table, glossary: &Glossary) -> Option<Vec<Row>> {
    let rows = &table.rows;
    let is_named = |row: &Row| Heading::new(row.field(0), glossary).is_whole;
    if !(2..=4).contains(&rows.len())
        || !(rows.len() + 2..COLUMNS).contains(&width(rows))
        || !rows.iter().all(is_named)
    {
        return None;
    }
    let entry = |column| {
        Row::new(
            column + 1,
            rows.iter()
                .map(|row| row.field(column).to_owned())
                .collect(),
        )
    };
    Some((0..width(rows)).map(entry).collect())
}

fn by_lesson(rows: &[Row], glossary: &Glossary) -> Option<Vec<Row>> {
    let (names, body) = rows.split_first()?;
    if names.is_lone()
        || !names.filled().all(|name| names_a_lesson(name, glossary))
        || names.field(0) == names.field(1)
    {
        return None;
    }
    let words = |column| {
        body.iter().map(move |row| Row {
            lesson: names.field(column).to_owned(),
            ..Row::new(row.line, vec![row.field(column).to_owned()])
        })
    };
    Some(
        (0..width(rows))
            .flat_map(words)
            .filter(|row| !row.first().is_empty())
            .collect(),
    )
}

fn pivoted(table: Table) -> Option<Table> {
    let is_pair = |row: &&Row| row.filled().count() == 2 && row.fields.len() == 2;
    let pairs: Vec<&str> = table
        .rows
        .iter()
        .filter(is_pair)
        .take(60)
        .map(|row| row.field(0))
        .collect();
    let is_key = |key: &str| pairs.iter().filter(|other| **other == key).count() > 1;
    let first = *pairs.iter().find(|key| is_key(key))?;
    if share(&pairs, |key| is_key(key)) < 0.8
        || pairs.iter().all(|key| *key == first)
        || first.len() > 30
    {
        return None;
    }
    let (mut header, mut rows): (Vec<String>, Vec<Row>) = (Vec::new(), Vec::new());
    let mut is_open = false;
    for row in &table.rows {
        let key = row.field(0);
        let column = header
            .iter()
            .position(|known| known == key)
            .unwrap_or(header.len());
        if !is_pair(&row) || column == COLUMNS || (!is_open && key != first) {
            let look = super::table::Look {
                is_heading: true,
                ..row.look
            };
            rows.push(Row {
                look,
                ..Row::new(row.line, vec![row.text()])
            });
            is_open = false;
            continue;
        }
        if column == header.len() {
            header.push(key.to_owned());
        }
        if key == first {
            rows.push(Row::new(row.line, Vec::new()));
            is_open = true;
        }
        let entry = rows.last_mut()?;
        entry.fields.resize(header.len(), String::new());
        entry.fields[column] = row.field(1).to_owned();
        entry.look.more_lines = row.line.saturating_sub(entry.line);
    }
    Some(Table {
        header,
        rows,
        style: Style::Typed,
        ..table
    })
}
