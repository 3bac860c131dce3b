//! Tells what each row of a table is, by how it differs from the rest.

use super::header;
use super::notation;
use super::table::{Row, Style, Table, is_number, share};
use crate::language::{Glossary, Role, main_script};

/// Rows in which a header is looked for.
const TOP_ROWS: usize = 8;

pub enum Kind {
    Entry,
    Header,
    Title,
    /// The name of the lesson that follows.
    Section,
    Example(String),
    /// The rest of a long clue.
    Overflow,
}

/// What most rows of a table do. A row that does otherwise may be no entry.
struct Habits {
    has_clues: bool,
    has_bullets: bool,
    has_colons: bool,
    has_gaps: bool,
    has_small_letters: bool,
    has_phrases: bool,
    /// Of each row's first field.
    script: Option<&'static str>,
    numbering: Option<usize>,
}

pub struct Survey<'a> {
    table: &'a Table,
    glossary: &'a Glossary,
    habits: Habits,
    header: Option<usize>,
}

impl Habits {
    fn new(rows: &[Row]) -> Self {
        let rows = &rows[..rows.len().min(200)];
        let plain = || rows.iter().filter(|row| !row.look.is_heading);
        let is_example = |row: &&Row| {
            row.is_lone() && is_phrase(row.first()) && notation::is_sentence(row.first())
        };
        let has_clues = share(plain().filter(|row| !is_example(row)), |row| !row.is_lone()) >= 0.4;
        let entries = || plain().filter(|row| row.is_lone() != has_clues);
        let most = |test: &dyn Fn(&Row) -> bool| share(entries(), test) > 0.6;
        let wide: Vec<&Row> = rows.iter().filter(|row| row.filled().count() > 2).collect();
        let first_column = wide
            .last()
            .and_then(|row| row.fields.iter().position(|field| !field.is_empty()));
        Self {
            has_clues,
            has_bullets: most(&|row| row.look.has_bullet),
            has_colons: most(&|row| row.look.ends_in_colon),
            has_gaps: share(rows.windows(2), |pair| pair[0].is_apart_from(&pair[1])) > 0.6,
            has_small_letters: most(&|row| row.first().starts_with(char::is_lowercase)),
            has_phrases: share(entries(), |row| is_phrase(row.first())) > 0.3,
            script: main_script(entries().map(|row| notation::before_brackets(row.first()))),
            // Beside only one other column, numbers may be the lesson itself.
            numbering: first_column.filter(|&column| {
                wide.len() > 1 && share(&wide, |row| is_number(row.field(column))) > 0.6
            }),
        }
    }
}

impl<'a> Survey<'a> {
    pub fn new(table: &'a Table, glossary: &'a Glossary) -> Self {
        let mut survey = Self {
            table,
            glossary,
            habits: Habits::new(&table.rows),
            header: None,
        };
        survey.header = survey.find_header();
        survey
    }

    /// Of the columns. Empty if the table has no header that can be trusted.
    pub fn names(&self) -> &[String] {
        if self.table.style == Style::Stacked {
            return &[];
        }
        self.header
            .map_or(&self.table.header, |index| &self.table.rows[index].fields)
    }

    pub fn numbering(&self) -> Option<usize> {
        self.habits.numbering
    }

    fn find_header(&self) -> Option<usize> {
        let rows = &self.table.rows;
        if self.table.style == Style::Inline || !self.table.header.is_empty() {
            return None;
        }
        let widest = rows
            .iter()
            .take(200)
            .map(|row| row.filled().count())
            .max()?;
        let is_preamble = |index: usize| {
            rows[index].filled().count() < widest || rows[index].is_apart_from(&rows[index + 1])
        };
        let mut top = (0..rows.len().saturating_sub(1).min(TOP_ROWS))
            .take_while(|&index| index == 0 || is_preamble(index - 1));
        let named = top.find(|&index| {
            !rows[index].look.is_aside
                && header::is_header(&rows[index], &rows[index + 1..], self.glossary)
        });
        named.or_else(|| header::row_above_numbers(rows, self.habits.numbering?))
    }

    /// `above` is the last entry before it.
    pub fn kind(&self, index: usize, above: Option<&Row>) -> Kind {
        let row = &self.table.rows[index];
        if self.table.style == Style::Inline {
            return Kind::Entry;
        }
        if row.look.is_aside {
            return Kind::Title;
        }
        if self.is_header(index) {
            return Kind::Header;
        }
        if let Some(kind) = above.and_then(|above| self.part_of(above, row)) {
            return kind;
        }
        let is_short = row.filled().count() <= 2
            && self
                .habits
                .numbering
                .is_none_or(|column| !is_number(row.field(column)));
        let is_under_header = self.header.is_some_and(|header| header < index);
        if names_a_lesson(row.first(), self.glossary)
            && (row.is_lone() || is_short && self.is_only_such(index))
        {
            return Kind::Section;
        }
        let is_heading = if row.look.is_heading || (self.header.is_some() && !is_under_header) {
            true
        } else if self.is_total(row) || self.is_in_preamble(index) {
            return Kind::Title;
        } else if row.is_lone() {
            self.is_lone_heading(index)
        } else {
            self.is_title_of_bullets(index)
        };
        let is_name = row.text().split(' ').count() <= 5
            && (row.look.is_heading || !row.text().contains(char::is_numeric));
        let starts_group = row.look.is_heading
            || row.look.ends_in_colon
            || self.table.style == Style::Grid
            || self.is_after_gap(index);
        match (is_heading, is_name && starts_group) {
            (false, _) => Kind::Entry,
            (true, false) => Kind::Title,
            (true, true) => Kind::Section,
        }
    }

    /// The first header, or one that starts a later table.
    fn is_header(&self, index: usize) -> bool {
        let rows = &self.table.rows;
        let Some(first) = self.header.filter(|&first| first <= index) else {
            return false;
        };
        let starts_table =
            || !rows[index].is_lone() && (rows[index - 1].is_lone() || self.is_after_gap(index));
        let below = &rows[index + 1..rows.len().min(index + 21)];
        rows[index].fields == rows[first].fields
            || (starts_table() && header::is_header(&rows[index], below, self.glossary))
    }

    fn part_of(&self, above: &Row, row: &Row) -> Option<Kind> {
        if !self.habits.has_clues
            || row.look.is_heading
            || above.is_lone()
            || self.table.style == Style::Grid
        {
            return None;
        }
        let text = row.first();
        let is_next = !above.is_apart_from(row);
        let is_set_in = row.look.indent > above.look.indent;
        // An entry for the word `example` comes once, and a label again and again.
        let is_repeated = || {
            self.table
                .rows
                .iter()
                .take(200)
                .filter(|other| other.first() == text)
                .count()
                > 1
        };
        if is_next
            && self.glossary.role(text) == Some(Role::Example)
            && !row.is_lone()
            && (is_set_in || is_repeated())
        {
            return Some(Kind::Example(row.field(1).to_owned()));
        }
        if !row.is_lone() || !is_next || row.look.ends_in_colon {
            return None;
        }
        let is_long = above
            .filled()
            .last()
            .is_some_and(|clue| clue.chars().count() > 40 && !notation::is_sentence(clue));
        if is_long
            && !row.look.has_bullet
            && text.starts_with(char::is_lowercase)
            && text.contains(' ')
        {
            Some(Kind::Overflow)
        } else if (is_set_in && (is_phrase(text) || notation::is_sentence(text)))
            || (notation::is_sentence(text) && notation::holds_word(text, above.first()))
        {
            Some(Kind::Example(text.to_owned()))
        } else {
            None
        }
    }

    /// Unlike the rows of a table whose first column is the lesson.
    fn is_only_such(&self, index: usize) -> bool {
        let next = self.table.rows.get(index + 1);
        next.is_some_and(|next| {
            !next.field(0).is_empty() && !names_a_lesson(next.first(), self.glossary)
        })
    }

    /// A row such as `Total, 12 words`.
    fn is_total(&self, row: &Row) -> bool {
        let count = row.filled().nth(1).unwrap_or_default();
        count.starts_with(char::is_numeric)
            && row
                .first()
                .split(' ')
                .any(|word| self.glossary.role(word) == Some(Role::Total))
    }

    /// A first paragraph that ends in a sentence is instructions, whatever its other lines look like.
    fn is_in_preamble(&self, index: usize) -> bool {
        let rows = &self.table.rows;
        let end = (0..3).find(|&at| {
            rows.get(at + 1)
                .is_some_and(|next| rows[at].is_apart_from(next))
        });
        end.is_some_and(|end| {
            index <= end
                && end > 0
                && rows.len() > 2 * end + 2
                && self.habits.has_clues
                && rows[end].is_lone()
                && is_phrase(rows[end].first())
        })
    }

    fn is_lone_heading(&self, index: usize) -> bool {
        let (rows, habits) = (&self.table.rows, &self.habits);
        let (row, text) = (&rows[index], rows[index].first());
        let is_before_gap = !habits.has_gaps
            && rows
                .get(index + 1)
                .is_some_and(|next| row.is_apart_from(next));
        let is_before_bullet = !row.look.has_bullet
            && rows
                .get(index + 1)
                .is_some_and(|next| next.look.has_bullet || next.look.indent > row.look.indent);
        let is_wordy = (is_phrase(text) && !habits.has_phrases) || text.contains(char::is_numeric);
        let is_capitalised = habits.has_small_letters && text.starts_with(char::is_uppercase);
        let is_in_other_script = main_script([notation::before_brackets(text)])
            .map(|script| script == "Latn")
            != habits.script.map(|script| script == "Latn");
        let starts_group = self.is_after_gap(index) && index + 1 < rows.len();
        if row.look.ends_in_colon
            && !habits.has_colons
            && (starts_group || is_before_bullet || is_wordy)
        {
            return true;
        }
        if !habits.has_clues {
            let stands_out = is_wordy || is_capitalised || is_in_other_script;
            return index == 0
                && rows.len() > 2
                && stands_out
                && (is_before_gap || is_before_bullet);
        }
        let lacks_bullet = habits.has_bullets && !row.look.has_bullet;
        let is_at_top = index == 0 && self.table.style == Style::Grid;
        let is_set_apart = starts_group && (index > 0 || is_before_gap);
        habits.numbering.is_some()
            || lacks_bullet
            || is_at_top
            || is_set_apart
            || is_wordy
            || is_capitalised
            || is_in_other_script
    }

    /// `Week 3 - Animals`, above lines that all have a bullet.
    fn is_title_of_bullets(&self, index: usize) -> bool {
        let row = &self.table.rows[index];
        index == 0
            && self.habits.has_bullets
            && !row.look.has_bullet
            && row.first().contains(char::is_numeric)
    }

    fn is_after_gap(&self, index: usize) -> bool {
        let rows = &self.table.rows;
        index == 0 || (!self.habits.has_gaps && rows[index - 1].is_apart_from(&rows[index]))
    }
}

fn is_phrase(text: &str) -> bool {
    let words = notation::before_brackets(text).split_whitespace();
    words
        .filter(|word| word.contains(char::is_alphanumeric))
        .count()
        > 2
}

/// `Lesson 3`, `3과`, `第五课` or `Unit 4 Food`.
pub fn names_a_lesson(text: &str, glossary: &Glossary) -> bool {
    let is_numeral =
        |c: char| c.is_numeric() || (text.contains('第') && "一二三四五六七八九十".contains(c));
    let words =
        text.split(|c: char| is_numeral(c) || c.is_whitespace() || c.is_ascii_punctuation());
    text.contains(is_numeral)
        && words
            .take(6)
            .any(|word| glossary.role(word) == Some(Role::Lesson))
}
