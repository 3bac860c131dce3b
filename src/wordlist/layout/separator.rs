//! What may part a word from its clue, or one entry from the next.

use std::collections::BTreeMap;
use std::ops::Range;
use std::sync::LazyLock;

use regex::Regex;

use super::csv::unquoted;
use crate::language::{BUILT_IN, main_script, script_of};
use crate::text::pattern;
use crate::wordlist::notation::{brackets, masked};
use crate::wordlist::table::COLUMNS;

const COMMAS: [char; 5] = [',', '，', '、', '،', '၊'];
const SEMICOLONS: [char; 3] = [';', '；', '؛'];

/// People mix these freely in one list, so they count as one separator.
static TYPED: LazyLock<Regex> =
    LazyLock::new(|| pattern(r"\s*(?:=+>|<?-+>|[→⇒➜➔↔：＝]|:+|=+)|\s(?:-+|[–—―－~])\s|\t|—"));
/// These part a word from its clue only in a line with none of the above.
static WEAK: LazyLock<Regex> = LazyLock::new(|| pattern(r"\s[/|]\s|[-–]\s|\s[-–]|[–－]"));
static GAP: LazyLock<Regex> =
    LazyLock::new(|| pattern(r"\s*(?:\.{4,}|…{2,}|\s\s|[\t\u{3000}])\s*"));
/// A run of signs that no sentence has.
static ODD: LazyLock<Regex> =
    LazyLock::new(|| pattern(r"[-#$%&*+/;<=>@\\^|~¦]{2,}|[>@\\^¦•]|\s[*+#&·]\s"));

#[derive(Clone, PartialEq)]
pub enum Separator {
    Typed,
    /// Several spaces, or a row of dots.
    Gap,
    Comma,
    Semicolon,
    Bar,
    Odd(String),
    /// The last bracket: `kucing (cat)`.
    Bracket,
    /// A change of script: `사과 apple`.
    Script,
    /// The end of a question, before its answer.
    Question,
    /// The space after the first word.
    Space,
}

impl Separator {
    pub fn is_in(&self, line: &str) -> bool {
        self.find(&masked(line)).is_some()
    }

    /// Whether the text holds one of the typed separators that words themselves do not have.
    pub fn is_plain_in(text: &str) -> bool {
        let text = masked(text);
        plain(&text).next().is_some() || text.contains(" | ")
    }

    pub fn first_field(text: &str) -> &str {
        plain(&masked(text))
            .next()
            .map_or(text, |found| &text[..found.start])
    }

    pub(super) fn split(&self, line: &str, is_wide: bool) -> Vec<String> {
        let line = match self {
            Self::Bracket => return at_last_bracket(line),
            Self::Bar => line.strip_prefix('|').unwrap_or(line).trim_end_matches('|'),
            Self::Comma | Self::Semicolon => {
                line.trim_end_matches(COMMAS).trim_end_matches(SEMICOLONS)
            }
            _ => line,
        };
        let parts_once = !is_wide || matches!(self, Self::Script | Self::Question | Self::Space);
        let mask = masked(line);
        let (mut fields, mut start) = (Vec::new(), 0);
        while fields.len() < if parts_once { 1 } else { COLUMNS } {
            let rest = &mask[start..];
            let found = match self {
                Self::Typed if start > 0 => plain(rest).next(),
                _ => self.find(rest),
            };
            let Some(found) = found else { break };
            fields.push(&line[start..start + found.start]);
            start += found.end;
        }
        fields.push(&line[start..]);
        fields
            .into_iter()
            .map(|field| unquoted(field).to_owned())
            .collect()
    }

    /// The entries of a line, however many it has.
    pub(super) fn pieces<'a>(&'a self, line: &'a str) -> Box<dyn Iterator<Item = &'a str> + 'a> {
        match self {
            Self::Comma => Box::new(line.split(COMMAS)),
            Self::Semicolon => Box::new(line.split(SEMICOLONS)),
            Self::Odd(odd) => Box::new(line.split(odd.as_str())),
            _ => Box::new(GAP.split(line)),
        }
    }

    /// In a line whose brackets are [`masked`].
    fn find(&self, line: &str) -> Option<Range<usize>> {
        let whole = |(at, found): (usize, &str)| at..at + found.len();
        match self {
            Self::Typed => plain(line)
                .next()
                .or_else(|| weak(line))
                .or_else(|| dash_between_scripts(line)),
            Self::Gap => GAP.find(line).map(|found| found.range()),
            Self::Comma => line.match_indices(COMMAS).next().map(whole),
            Self::Semicolon => line.match_indices(SEMICOLONS).next().map(whole),
            Self::Bar => line.match_indices('|').next().map(whole),
            Self::Odd(odd) => line.match_indices(odd.as_str()).next().map(whole),
            Self::Bracket => None,
            Self::Script => change_of_script(line),
            Self::Question => line
                .rfind("? ")
                .filter(|at| line[at + 2..].starts_with(char::is_alphanumeric))
                .map(|at| at + 1..at + 2),
            Self::Space => after_first_word(line),
        }
    }
}

/// The colon of a time or an address is none.
fn plain(line: &str) -> impl Iterator<Item = Range<usize>> {
    let is_digit = |c: char| c.is_ascii_digit();
    TYPED
        .find_iter(line)
        .map(|found| found.range())
        .filter(move |found| {
            let (before, after) = (&line[..found.start], &line[found.end..]);
            let is_inside = after.starts_with("//")
                || (before.ends_with(is_digit) && after.starts_with(is_digit));
            &line[found.clone()] != ":" || !is_inside
        })
}

/// The dash of `die Lampe, -n` begins an ending.
fn weak(line: &str) -> Option<Range<usize>> {
    let mut dashes = WEAK.find_iter(line).map(|found| found.range());
    dashes.find(|found| found.start > 0 && !line[..found.start].ends_with([',', '/']))
}

/// The hyphen of `사과-apple`, but not of `T-셔츠` or `check-in`.
fn dash_between_scripts(line: &str) -> Option<Range<usize>> {
    let at = line.find('-')?;
    let scripts = main_script([&line[..at]]).zip(main_script([&line[at..]]))?;
    (at > 1 && scripts.0 != scripts.1).then_some(at..at + 1)
}

/// Between Latin letters and any others. A letter or two may be part of a word: `T셔츠`.
fn change_of_script(line: &str) -> Option<Range<usize>> {
    let letters = line
        .char_indices()
        .filter_map(|(at, c)| Some((at, script_of(c)? == "Latn")));
    let letters: Vec<(usize, bool)> = letters.collect();
    let runs = letters.chunk_by(|a, b| a.1 == b.1);
    let mut runs = runs
        .filter(|run| !run[0].1 || run.len() > 1 || line[run[0].0..].chars().nth(1) == Some('.'));
    let is_latin = runs.next()?[0].1;
    let start = runs.find(|run| run[0].1 != is_latin)?[0].0;
    let end = line[..start].trim_end_matches([' ', '/', '-']).len();
    let is_parted_already =
        line[..end].ends_with(COMMAS) || line[..end].ends_with([';', '|', '\t', ':', '=']);
    (!is_parted_already).then_some(end..start)
}

/// An English meaning may show where it starts by its article. A name is not parted at all.
fn after_first_word(line: &str) -> Option<Range<usize>> {
    let is_capitalised =
        |word: &str| word.starts_with(char::is_uppercase) && word != word.to_uppercase();
    let mut words = line.split(' ').enumerate();
    if words.all(|(place, word)| is_capitalised(word) || (place > 0 && word.len() <= 3)) {
        return None;
    }
    let first = line.find(' ')?;
    let has_article = BUILT_IN
        .all()
        .any(|language| language.tag != "en" && language.articles.is_article(&line[..first]));
    let second = || Some(first + 1 + line[first + 1..].find(' ')?);
    let at = match has_article {
        true => line.find(" the ").or_else(second)?,
        false => first,
    };
    Some(at..at + 1)
}

fn at_last_bracket(line: &str) -> Vec<String> {
    match brackets(line).pop() {
        Some(last) if last.whole.start > 0 && last.whole.end == line.len() => {
            vec![line[..last.whole.start].to_owned(), last.text.to_owned()]
        }
        _ => vec![line.to_owned()],
    }
}

/// Separators of the writer's own, the commonest first.
pub(super) fn odd_ones<'a>(
    lines: impl Iterator<Item = &'a str>,
) -> impl Iterator<Item = Separator> {
    let mut counts: BTreeMap<&str, usize> = BTreeMap::new();
    for found in lines.flat_map(|line| ODD.find_iter(line).take(200)) {
        *counts.entry(found.as_str()).or_default() += 1;
    }
    let mut counts: Vec<(&str, usize)> =
        counts.into_iter().filter(|(_, count)| *count > 1).collect();
    counts.sort_by_key(|(_, count)| std::cmp::Reverse(*count));
    counts
        .into_iter()
        .map(|(odd, _)| Separator::Odd(odd.to_owned()))
}

/// Semicolons, or else commas, or what the writer chose in a flashcard app.
pub(super) fn partings_of_one_line(line: &str) -> Vec<Separator> {
    let usual = if line.contains(SEMICOLONS) {
        Separator::Semicolon
    } else {
        Separator::Comma
    };
    [usual]
        .into_iter()
        .chain(odd_ones(std::iter::once(line)).take(2))
        .collect()
}

/// Discord turns the line breaks of a list that is pasted into an option into spaces. Where one clue
/// ends and the next word starts is then anyone's guess.
pub fn has_lost_its_line_breaks(text: &str) -> bool {
    const SAMPLE: usize = 500;
    if !super::is_one_line(text) || text.contains(SEMICOLONS) {
        return false;
    }
    let separators = |entry: &str| {
        if TYPED.is_match(entry) {
            return plain(entry)
                .filter(|found| &entry[found.clone()] != "\t")
                .take(SAMPLE)
                .count();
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
    let entries = text.split(COMMAS).filter(|entry| !entry.trim().is_empty());
    let counts: Vec<usize> = entries.take(SAMPLE).map(separators).collect();
    counts.iter().sum::<usize>() > 2 * counts.len()
}
