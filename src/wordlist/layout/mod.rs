//! The ways in which plain text may be laid out. Each gives rows, and none judges them.

mod csv;
mod line;
mod separator;
mod stack;

pub use self::csv::Csv;
pub use separator::{Separator, has_lost_its_line_breaks};

use super::table::{Row, Style, Table, share};
use crate::locale::Phrase;
use line::Line;
use stack::Stack;

/// Lines that are enough to propose layouts by.
const SAMPLE: usize = 100;

#[derive(Clone)]
pub enum Layout {
    Csv(Csv),
    Lines {
        /// What parts the entries of one line.
        parting: Option<Separator>,
        separator: Separator,
        /// It parts every field, and not just the word from the rest.
        is_wide: bool,
    },
    /// Each field on a line of its own.
    Stacked(Stack),
}

/// A layout, and how likely it is before anything is known of the words.
pub type Proposal = (Layout, f32);

/// Nearly any text can be cut so. It takes the evidence of the words themselves to believe it.
const GUESS: f32 = -2.6;
/// Nobody types a tab inside a word or a clue.
const TABS: f32 = 2.0;

impl Layout {
    /// The first `most` rows, not counting headings and comments.
    pub fn table(&self, text: &str, mut most: usize) -> Result<Table, Phrase> {
        let is_wanted = |row: &Row| {
            most = most.saturating_sub(usize::from(!row.look.is_heading));
            most > 0
        };
        match self {
            Self::Csv(csv) => Table::new(csv.rows(text).take_while(is_wanted), Style::Grid),
            Self::Stacked(stack) => {
                Table::new(stack.rows(text).take_while(is_wanted), Style::Stacked)
            }
            Self::Lines {
                parting,
                separator,
                is_wide,
            } => {
                let split = |line: Line| line.into_row(|text| separator.split(text, *is_wide));
                let style = match separator {
                    _ if is_one_line(text) => Style::Inline,
                    Separator::Bar => Style::Grid,
                    _ => Style::Typed,
                };
                Table::new(
                    line::parted(text, parting.as_ref())
                        .map(split)
                        .take_while(is_wanted),
                    style,
                )
            }
        }
    }

    pub fn takes_first_word(&self) -> bool {
        matches!(
            self,
            Self::Lines {
                separator: Separator::Space,
                ..
            }
        )
    }
}

/// `opening` is as much of the text as a sample may take.
pub fn propose(text: &str, opening: &str) -> Vec<Proposal> {
    if let Some(declared) = Csv::declared(text) {
        return vec![(Layout::Csv(declared), 0.0)];
    }
    if is_one_line(text) {
        let partings = separator::partings_of_one_line(opening).into_iter();
        return partings
            .flat_map(|parting| by_lines(opening, Some(parting)))
            .collect();
    }
    let lines: Vec<Line> = line::parted(opening, None).take(SAMPLE).collect();
    let mut proposals = by_lines(opening, None);
    let tab = if has_tabs(&lines) { TABS } else { 0.3 };
    for (delimiter, prior) in [(b'\t', tab), (b';', 0.1), (b',', 0.0)] {
        if opening.as_bytes().contains(&delimiter) {
            proposals.push((Layout::Csv(Csv::new(text, delimiter)), prior));
        }
    }
    // Several entries to a line.
    for (parting, prior) in [
        (Separator::Gap, 0.0),
        (Separator::Semicolon, 0.0),
        (Separator::Comma, -0.3),
    ] {
        if share(&lines, |line| parting.is_in(&line.text)) >= 0.3 {
            let layout = Layout::Lines {
                parting: Some(parting),
                separator: Separator::Typed,
                is_wide: false,
            };
            proposals.push((layout, prior));
        }
    }
    let stacks = Stack::fitting(&lines).filter(|_| !has_tabs(&lines));
    proposals.extend(stacks.map(|(stack, prior)| (Layout::Stacked(stack), prior)));
    proposals
}

/// Each separator that is in enough of the lines, parting them once and parting them throughout.
fn by_lines(opening: &str, parting: Option<Separator>) -> Vec<Proposal> {
    let lines = line::parted(opening, parting.as_ref()).filter(|line| !line.look.is_heading);
    let lines: Vec<Line> = lines.take(SAMPLE).collect();
    let is_table = share(&lines, |line| {
        line.text.contains(" |") || line.text.starts_with('|')
    }) > 0.3;
    let mut separators = vec![
        (Separator::Typed, 0.3),
        (
            Separator::Gap,
            if has_tabs(&lines) { TABS - 0.2 } else { 0.5 },
        ),
        (Separator::Semicolon, 0.0),
        (Separator::Comma, 0.0),
        // A bar is also how an author cuts a word into cells.
        (Separator::Bar, if is_table { 0.7 } else { GUESS + 0.6 }),
        (Separator::Bracket, -0.3),
        (Separator::Script, -0.2),
        (Separator::Question, -0.3),
    ];
    separators.extend(
        parting
            .is_none()
            .then(|| (Separator::Space, first_word_prior(&lines))),
    );
    let odd = separator::odd_ones(lines.iter().map(|line| line.text.as_str())).next();
    separators.extend(odd.map(|odd| (odd, 0.2)));
    let mut proposals = Vec::new();
    for (separator, prior) in separators {
        let with_fields = |least| {
            share(&lines, |line| {
                separator.split(&line.text, true).len() >= least
            })
        };
        let layout = |is_wide| Layout::Lines {
            parting: parting.clone(),
            separator: separator.clone(),
            is_wide,
        };
        let (parted, wide) = (with_fields(2), with_fields(3));
        let is_ragged = wide > 0.0 && parted - wide >= 0.25;
        let (once, throughout) = match separator {
            // Where some lines have just one comma, the others' further commas belong to their clues.
            Separator::Comma | Separator::Semicolon if is_ragged => (0.2, -0.6),
            Separator::Comma | Separator::Semicolon if parting.is_none() => (-0.6, -0.6),
            Separator::Gap | Separator::Bar => (-1.5 * wide, 0.0),
            // A typed clue may hold the separator.
            Separator::Typed => (0.0, -1.9),
            _ => (0.0, -0.6),
        };
        // Typed lines need no separator at all.
        if parted >= 0.3 || separator == Separator::Typed {
            proposals.push((layout(false), prior + once));
        }
        if wide >= 0.3 && lines.len() > 1 {
            proposals.push((layout(true), prior + throughout));
        }
    }
    proposals
}

/// A long line is likely a word and its clue, unless it is written as one sentence: `Nice to meet you`.
fn first_word_prior(lines: &[Line]) -> f32 {
    let is_sentence = |line: &Line| {
        let (first, rest) = line.text.split_once(' ').unwrap_or_default();
        first.starts_with(char::is_uppercase)
            && (first.len() == 1 || first.contains(char::is_lowercase))
            && rest.starts_with(char::is_lowercase)
    };
    if share(lines, is_sentence) > 0.6 {
        GUESS - 1.9
    } else if share(lines, |line| line.text.split(' ').count() > 3) > 0.6 {
        GUESS + 1.0
    } else {
        GUESS
    }
}

fn has_tabs(lines: &[Line]) -> bool {
    share(lines, |line| line.text.contains('\t')) > 0.7
}

fn is_one_line(text: &str) -> bool {
    !text.trim().contains('\n')
}
