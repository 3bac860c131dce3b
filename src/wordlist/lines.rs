//! Plain text: typed lists, CSV and TSV. The separator is chosen once for the whole list.

use std::sync::LazyLock;

use regex::Regex;

use super::outline::{self, without_bullet};
use super::table::is_number;
use super::{COLUMNS, Row, Shape, Sheet};
use crate::language::main_script;
use crate::locale::{Phrase, phrase};

/// Lines that are enough to choose a separator by.
const SAMPLE: usize = 500;

/// People mix these freely in one list, so they count as one separator.
static TYPED: LazyLock<Regex> = LazyLock::new(|| {
    Regex::new(r"\t|\s*(?:=>|->|→|[:：=＝])|\s[-–—|]\s|—").expect("a valid pattern")
});
/// These part a word from its clue only in a line with none of the above.
static WEAK: LazyLock<Regex> =
    LazyLock::new(|| Regex::new(r"\s/\s|[-–]\s|\s[-–]").expect("a valid pattern"));

#[derive(Clone, Copy, PartialEq)]
enum Separator {
    Typed,
    /// A delimiter of CSV, with quoting.
    Csv(u8),
    /// A character with no quoting, such as the comma of another script.
    Plain(char),
}

/// Of equally good ones, the first wins.
const SEPARATORS: [Separator; 10] = [
    Separator::Csv(b'\t'),
    Separator::Typed,
    Separator::Csv(b';'),
    Separator::Csv(b','),
    Separator::Plain('；'),
    Separator::Plain('，'),
    Separator::Plain('、'),
    Separator::Plain('،'),
    Separator::Plain('؛'),
    Separator::Csv(b'|'),
];

pub fn read(text: &str) -> Result<Sheet, Phrase> {
    if let Some([delimiter, b'\n', ..]) = text
        .strip_prefix("sep=")
        .map(str::as_bytes)
        .filter(|rest| rest.first().is_some_and(u8::is_ascii))
    {
        return Sheet::new(delimited(&text[5..], *delimiter), Shape::Table);
    }
    if !text.trim().contains('\n') {
        return read_one_line(text);
    }
    let lines = || {
        text.lines()
            .enumerate()
            .filter(|(_, line)| !is_comment(line))
            .map(|(index, line)| (index + 1, line))
    };
    let sample: Vec<&str> = lines()
        .map(|(_, line)| without_bullet(line))
        .filter(|line| !line.trim().is_empty())
        .take(SAMPLE)
        .collect();
    if sample
        .iter()
        .filter(|line| line.starts_with('|') && line.trim_end().ends_with('|'))
        .count()
        * 2
        > sample.len()
    {
        // A Markdown table, without the rule under its header.
        let row = |(line, text): (usize, &str)| Row {
            line,
            fields: text
                .trim()
                .trim_matches('|')
                .split('|')
                .take(COLUMNS)
                .map(str::to_owned)
                .collect(),
        };
        return Sheet::new(
            lines()
                .filter(|(_, text)| !text.chars().all(|c| "|-: ".contains(c)))
                .map(row),
            Shape::Table,
        );
    }
    if let Some(rows) = outline::clues_below(lines()) {
        return Sheet::new(rows, Shape::Typed);
    }
    let (separator, covered) = choose(&sample);
    if covered * 10 < sample.len() * 6 && has_clues_after_spaces(&sample) {
        let row = |(line, text): (usize, &str)| Row {
            line,
            fields: without_bullet(text)
                .trim()
                .splitn(2, ' ')
                .map(str::to_owned)
                .collect(),
        };
        return Sheet::new(lines().map(row), Shape::Spaced);
    }
    match separator {
        Separator::Csv(delimiter) => {
            let mut sheet = Sheet::new(delimited(text, delimiter), Shape::Table)?;
            if delimiter != b'\t' && !text.contains('"') {
                let rows: &mut Vec<Row> = std::sync::Arc::make_mut(&mut sheet.rows);
                rejoin_clues(rows, text, delimiter);
            }
            Ok(sheet)
        }
        _ => {
            let headings = outline::headings(lines());
            let entries = lines()
                .filter(|(line, _)| headings.binary_search_by_key(line, |row| row.line).is_err());
            let sheet = Sheet::new(
                entries.map(|(line, text)| separator.split(line, without_bullet(text))),
                Shape::Typed,
            )?;
            Ok(Sheet { headings, ..sheet })
        }
    }
}

/// Entries parted by semicolons, or by commas when there are none.
fn read_one_line(text: &str) -> Result<Sheet, Phrase> {
    let semicolons = [';', '；', '؛'].as_slice();
    let partings = if text.contains(semicolons) {
        semicolons
    } else {
        &[',', '，', '、', '،', '၊']
    };
    let entries = || text.split(partings).map(str::trim).map(without_bullet);
    let sample: Vec<&str> = entries()
        .filter(|entry| !entry.is_empty())
        .take(SAMPLE)
        .collect();
    if partings != semicolons && has_lost_its_line_breaks(&sample) {
        return Err(phrase!("list-on-one-line"));
    }
    let is_typed = sample.iter().any(|entry| TYPED.is_match(entry));
    let changes_script = |entry: &&str| {
        let scripts = entry
            .split_once(' ')
            .and_then(|(word, rest)| main_script([word]).zip(main_script([rest])));
        scripts.is_some_and(|(word, rest)| word != rest && [word, rest].contains(&"Latn"))
    };
    let separator = match choose(&sample) {
        _ if is_typed => Separator::Typed,
        (_, 0)
            if sample.len() > 1
                && sample.iter().all(changes_script)
                && !text.contains(['(', '（', '[']) =>
        {
            Separator::Plain(' ')
        }
        (separator, _) => separator,
    };
    Sheet::new(
        entries()
            .enumerate()
            .map(|(index, entry)| separator.split(index + 1, entry)),
        Shape::Inline,
    )
}

/// Discord turns the line breaks of a list that is pasted into an option into spaces. Where one clue
/// ends and the next word starts is then anyone's guess.
fn has_lost_its_line_breaks(entries: &[&str]) -> bool {
    let separators = |entry: &&str| {
        let parts_a_clue = |found: &regex::Match<'_>| {
            found.as_str() != "\t"
                && !entry[found.end()..].starts_with(|c: char| c.is_ascii_digit() || c == '/')
        };
        if TYPED.is_match(entry) {
            return TYPED.find_iter(entry).filter(parts_a_clue).count();
        }
        // With no separator at all, a change of script does the work of one.
        let scripts = entry
            .split(' ')
            .take(SAMPLE)
            .filter_map(|word| main_script([word]));
        let mut are_latin: Vec<bool> = scripts.map(|script| script == "Latn").collect();
        are_latin.dedup();
        are_latin.len().saturating_sub(1)
    };
    entries.iter().map(separators).sum::<usize>() > 2 * entries.len()
}

impl Separator {
    fn find(self, line: &str) -> Option<std::ops::Range<usize>> {
        // What is inside a quoted first field does not count, nor what is inside the word's brackets.
        let found = self.find_from(
            line,
            line.strip_prefix('"')
                .and_then(|rest| rest.find('"'))
                .map_or(0, |end| end + 2),
        )?;
        let is_bracketed = line[..found.start].rfind('(') > line[..found.start].rfind(')');
        match line[found.start..].find(')').filter(|_| is_bracketed) {
            Some(close) => self.find_from(line, found.start + close),
            None => Some(found),
        }
    }

    fn find_from(self, line: &str, skip: usize) -> Option<std::ops::Range<usize>> {
        let character = match self {
            Self::Typed => {
                return TYPED
                    .find_at(line, skip)
                    .or_else(|| WEAK.find_at(line, skip))
                    .map(|found| found.range())
                    .or_else(|| dash_between_scripts(line));
            }
            Self::Csv(byte) => char::from(byte),
            Self::Plain(character) => character,
        };
        line[skip..]
            .find(character)
            .map(|at| skip + at..skip + at + character.len_utf8())
    }

    fn split(self, line: usize, text: &str) -> Row {
        let fields = match self.find(text) {
            Some(found) => vec![text[..found.start].to_owned(), text[found.end..].to_owned()],
            None => vec![text.to_owned()],
        };
        Row { line, fields }
    }
}

/// The hyphen of `사과-apple`, but not of `T-셔츠` or `check-in`.
fn dash_between_scripts(line: &str) -> Option<std::ops::Range<usize>> {
    let (at, dash) = line.match_indices(['-', '–']).next()?;
    let scripts = main_script([&line[..at]]).zip(main_script([&line[at..]]))?;
    (at > 1 && scripts.0 != scripts.1).then_some(at..at + dash.len())
}

/// The separator in most lines and, since a clue may hold another, the one that comes first in them.
fn choose(lines: &[&str]) -> (Separator, usize) {
    let positions: Vec<_> = lines
        .iter()
        .map(|line| SEPARATORS.map(|separator| separator.find(line).map(|found| found.start)))
        .collect();
    let covered = |index: usize| {
        positions
            .iter()
            .filter(|found| found[index].is_some())
            .count()
    };
    let leads = |index: usize| {
        positions
            .iter()
            .filter(|found| {
                found[index].is_some() && found[index] == found.iter().flatten().min().copied()
            })
            .count()
    };
    if covered(0) * 2 >= lines.len().max(1) {
        return (SEPARATORS[0], covered(0));
    }
    // A bar is also how an author cuts a word, so it must part nearly every line, and long texts.
    let bars_part_fields = lines
        .iter()
        .filter(|line| {
            line.rsplit_once('|')
                .is_some_and(|(_, clue)| clue.contains(' ') || clue.len() > 9)
        })
        .count()
        * 2
        > lines.len();
    let usable = (1..SEPARATORS.len()).filter(|&index| {
        covered(index) > 0 && (SEPARATORS[index] != Separator::Csv(b'|') || bars_part_fields)
    });
    let best = usable
        .rev()
        .max_by_key(|&index| covered(index) * 2 + leads(index));
    best.map_or((Separator::Typed, 0), |index| {
        (SEPARATORS[index], covered(index))
    })
}

/// `polar bear` may be one bare answer, so nearly every line must look like a word and a clue.
fn has_clues_after_spaces(lines: &[&str]) -> bool {
    let parts: Vec<(&str, &str)> = lines
        .iter()
        .filter_map(|line| line.trim().split_once(' '))
        .collect();
    let is_clued = |(word, rest): &&(&str, &str)| {
        rest.trim().contains(' ') || main_script([*word]) != main_script([*rest])
    };
    parts.len() * 10 >= lines.len() * 9 && parts.iter().filter(is_clued).count() * 2 > lines.len()
}

pub(super) fn delimited(text: &str, delimiter: u8) -> impl Iterator<Item = Row> {
    let mut builder = csv::ReaderBuilder::new();
    builder
        .has_headers(false)
        .flexible(true)
        .delimiter(delimiter)
        .quoting(quotes_are_balanced(text, delimiter));
    builder
        .from_reader(text.as_bytes())
        .into_records()
        .flatten()
        .filter_map(move |record| {
            // The reader's position is before the empty lines that it skipped.
            let start = record.position()?;
            let skipped = text
                .as_bytes()
                .get(start.byte() as usize..)?
                .iter()
                .take_while(|&&byte| byte == b'\n')
                .count();
            let mut fields: Vec<String> = record
                .iter()
                .take(COLUMNS)
                .map(|field| unquoted(field).to_owned())
                .collect();
            let is_wide = fields.len() > 2;
            let first = fields.first_mut().filter(|first| !is_comment(first))?;
            // A table's own column of numbers shows where its header and its sections are.
            if !(is_wide && is_number(first.trim())) {
                *first = without_bullet(first).to_owned();
            }
            Some(Row {
                line: start.line() as usize + skipped,
                fields,
            })
        })
}

/// A quote after a space is not CSV's, but people type it: `cat, "a pet"`.
fn unquoted(field: &str) -> &str {
    field
        .strip_prefix(" \"")
        .and_then(|rest| rest.trim_end().strip_suffix('"'))
        .filter(|inner| !inner.contains('"'))
        .unwrap_or(field)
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

/// In a typed `word, clue` list, further commas belong to the clue. A spreadsheet's rows are even.
fn rejoin_clues(rows: &mut [Row], text: &str, delimiter: u8) {
    let width = |wanted: usize| rows.iter().filter(|row| row.fields.len() == wanted).count();
    if width(2) * 4 < rows.len() {
        return;
    }
    let lines: Vec<&str> = text
        .lines()
        .take(rows.last().map_or(0, |row| row.line))
        .collect();
    for row in rows.iter_mut().filter(|row| row.fields.len() > 2) {
        if let Some((_, clue)) = lines
            .get(row.line - 1)
            .and_then(|line| line.split_once(char::from(delimiter)))
        {
            row.fields.truncate(1);
            row.fields
                .push(super::tidy(clue.trim_end_matches(char::from(delimiter))));
        }
    }
}

fn is_comment(line: &str) -> bool {
    line.starts_with("# ") || line.starts_with("##") || line.starts_with("// ")
}
