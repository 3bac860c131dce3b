//! Lists that give each entry several lines.

use super::GUESS;
use super::line::{self, Line};
use crate::language::BUILT_IN;
use crate::wordlist::table::{COLUMNS, Row, share};

#[derive(Clone, Copy)]
pub enum Stack {
    /// A word, and what is indented under it. Markdown's definition lists are such.
    Indents,
    Paragraphs,
    /// A heading for each word.
    Sections,
    Every(usize),
}

impl Stack {
    /// Those that make entries of even length, each with how likely it is.
    pub fn fitting(lines: &[Line]) -> impl Iterator<Item = (Self, f32)> {
        let stacks = [
            Self::Indents,
            Self::Paragraphs,
            Self::Sections,
            Self::Every(2),
            Self::Every(3),
        ];
        stacks.into_iter().filter_map(|stack| {
            let entries = stack
                .entries(lines.iter().cloned())
                .filter(|entry| entry.len() > 1 || !entry[0].look.is_heading);
            let lengths: Vec<usize> = entries.map(|entry| entry.len()).collect();
            let are_pairs = share(&lengths, |&length| length == 2) > 0.6;
            let longest = if matches!(stack, Self::Sections) {
                COLUMNS
            } else {
                5
            };
            let fits =
                lengths.len() > 1 && share(&lengths, |length| (2..=longest).contains(length)) > 0.6;
            let prior = match stack {
                Self::Indents if are_pairs => 0.3,
                Self::Paragraphs | Self::Sections if are_pairs => -1.0,
                Self::Sections => GUESS,
                Self::Indents | Self::Paragraphs => -1.6,
                Self::Every(_) => GUESS,
            };
            fits.then_some((stack, prior))
        })
    }

    pub fn rows(self, text: &str) -> impl Iterator<Item = Row> {
        self.entries(line::parted(text, None)).map(|entry| {
            let (first, last) = (&entry[0], &entry[entry.len() - 1]);
            let mut row = Row {
                look: first.look,
                ..Row::new(first.number, Vec::new())
            };
            row.look.more_lines = last.number - first.number;
            row.look.is_heading &= entry.len() == 1;
            row.fields = entry
                .iter()
                .map(|line| without_name(&line.text).to_owned())
                .collect();
            row
        })
    }

    /// None of them is empty.
    fn entries(self, lines: impl Iterator<Item = Line>) -> impl Iterator<Item = Vec<Line>> {
        let mut lines = lines.peekable();
        std::iter::from_fn(move || {
            let mut entry = vec![lines.next()?];
            while let Some(line) = lines.next_if(|line| self.goes_on(&entry, line)) {
                entry.push(line);
            }
            Some(entry)
        })
    }

    fn goes_on(self, entry: &[Line], line: &Line) -> bool {
        let (first, last) = (&entry[0], &entry[entry.len() - 1]);
        let is_next = line.number == last.number + 1;
        let fits = match self {
            Self::Indents => line.look.indent > first.look.indent,
            Self::Paragraphs => is_next,
            Self::Sections => !first.look.is_aside,
            // A line alone at the top is a title.
            Self::Every(count) => entry.len() < count && (is_next || first.number > 1),
        };
        fits && entry.len() < COLUMNS
            && first.look.is_heading == matches!(self, Self::Sections)
            && !line.look.is_heading
    }
}

/// `a pet` for `Meaning: a pet`.
fn without_name(text: &str) -> &str {
    let named = text
        .split_once(": ")
        .filter(|(name, _)| BUILT_IN.glossary().role(name).is_some());
    named.map_or(text, |(_, value)| value)
}
