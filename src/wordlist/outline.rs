//! A table's entries, without its header and its headings, and with the lines that belong to them.

use super::header::{self, Heading};
use super::survey::{Kind, Survey, names_a_lesson};
use super::table::{Row, Style, Table, is_number, tidy};
use crate::language::Glossary;
use crate::limits::LESSON_CHARACTERS;
use crate::locale::{Phrase, shorten};

pub struct Outline {
    pub style: Style,
    pub header: Vec<Heading>,
    /// The entries, each with the lesson that it stands under.
    pub rows: Vec<Row>,
    /// One for each row that was skipped.
    pub notes: Vec<Phrase>,
    /// Rows that were skipped on their looks alone, and so may have been entries.
    pub doubtful_rows: usize,
    /// The column that numbers the rows.
    pub numbering: Option<usize>,
}

impl Outline {
    pub fn new(table: &Table, glossary: &Glossary) -> Self {
        let survey = Survey::new(table, glossary);
        let mut outline = Self {
            style: table.style,
            header: header::headings(survey.names(), glossary),
            rows: Vec::new(),
            notes: Vec::new(),
            doubtful_rows: 0,
            numbering: survey.numbering(),
        };
        let (mut lesson, mut order) = (String::new(), Vec::new());
        let mut sections = Vec::new();
        for (index, row) in table.rows.iter().enumerate() {
            let kind = survey.kind(index, outline.rows.last());
            match (&kind, outline.rows.last_mut()) {
                (Kind::Entry, _) => outline.rows.push(entry(row, &lesson, &order)),
                (Kind::Example(sentence), Some(above)) if above.example.is_empty() => {
                    above.example.clone_from(sentence)
                }
                (Kind::Overflow, Some(above)) => {
                    if let Some(clue) = above.fields.last_mut() {
                        *clue = tidy(&format!("{clue} {}", row.text()));
                    }
                    above.look.more_lines += 1;
                }
                (Kind::Header, _) => {
                    order = outline.order_under(row, glossary);
                    outline.notes.push(row.note("note-header"));
                }
                _ => {
                    if matches!(kind, Kind::Section) {
                        sections.push((outline.notes.len(), row.note("note-lesson-heading")));
                    }
                    outline.notes.push(row.note("note-title"));
                    outline.doubtful_rows += usize::from(!row.look.is_heading);
                }
            }
            if matches!(kind, Kind::Section) {
                lesson = shorten(
                    row.text()
                        .trim_matches(|c: char| c.is_whitespace() || "-=*_:[]【】".contains(c)),
                    LESSON_CHARACTERS,
                );
            }
        }
        outline.forget_lone_title(glossary);
        if outline.rows.iter().any(|row| !row.lesson.is_empty()) {
            for (place, note) in sections {
                outline.notes[place] = note;
            }
        }
        outline
    }

    /// Under a later header the columns may have moved. Gives where each went, or nothing if none did.
    fn order_under(&self, row: &Row, glossary: &Glossary) -> Vec<Option<usize>> {
        let mut later: Vec<Option<Heading>> = header::headings(&row.fields, glossary)
            .into_iter()
            .map(Some)
            .collect();
        let mut take = |is_it: &dyn Fn(usize, &Heading) -> bool| {
            let column = (0..later.len())
                .find(|&at| later[at].as_ref().is_some_and(|heading| is_it(at, heading)))?;
            later[column] = None;
            Some(column)
        };
        let by_name = self
            .header
            .iter()
            .map(|first| take(&|_, later| later.says_the_same_as(first)));
        let mut order: Vec<Option<usize>> = by_name.collect();
        if order
            .iter()
            .enumerate()
            .all(|(column, found)| found.is_none_or(|found| found == column))
        {
            return Vec::new();
        }
        for (column, found) in order
            .iter_mut()
            .enumerate()
            .filter(|(_, found)| found.is_none())
        {
            *found = take(&|at, _| at == column);
        }
        order
    }

    /// A heading over the whole list names no lesson, unless it says so.
    fn forget_lone_title(&mut self, glossary: &Glossary) {
        let first = self.rows.first().map_or("", |row| &row.lesson);
        if !names_a_lesson(first, glossary)
            && !is_number(first)
            && self.rows.iter().all(|row| row.lesson == first)
        {
            self.rows.iter_mut().for_each(|row| row.lesson.clear());
        }
    }
}

fn entry(row: &Row, lesson: &str, order: &[Option<usize>]) -> Row {
    let mut entry = row.clone();
    if entry.lesson.is_empty() {
        lesson.clone_into(&mut entry.lesson);
    }
    if !order.is_empty() {
        let field =
            |column: &Option<usize>| column.map_or("", |column| row.field(column)).to_owned();
        entry.fields = order.iter().map(field).collect();
    }
    entry
}
