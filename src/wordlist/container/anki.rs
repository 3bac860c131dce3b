//! Anki's text exports, and the notes of its packages.

use std::sync::{Arc, LazyLock};

use regex::Regex;

use super::FileOptions;
use crate::limits::LESSON_CHARACTERS;
use crate::locale::{Phrase, shorten};
use crate::text::pattern;
use crate::wordlist::layout::Csv;
use crate::wordlist::sheet::blank_lines;
use crate::wordlist::table::{COLUMNS, Row, Style, Table, tidy};

const BLANK: &str = "___";

static DIRECTIVE: LazyLock<Regex> = LazyLock::new(|| {
    pattern(
        r#"(?i)^"?#(separator|html|columns|language|tags|deck|notetype|(?:guid|notetype|deck|tags) column):(.*)"#,
    )
});
static SOUND: LazyLock<Regex> = LazyLock::new(|| pattern(r"\[(?:sound|anki):[^\]]*\]"));
/// As in a browser, what is never closed runs to the end. Searching on for its end would be quadratic.
static HIDDEN: LazyLock<Regex> = LazyLock::new(|| {
    pattern(r"(?is)<style.*?(?:</style>|\z)|<script.*?(?:</script>|\z)|<!--.*?(?:-->|\z)|<rp>[^<]*")
});
static RUBY: LazyLock<Regex> = LazyLock::new(|| pattern(r"(?is)<rt>(.*?)</rt>"));
static SUPERSCRIPT: LazyLock<Regex> =
    LazyLock::new(|| pattern(r"(?i)<(su[pb])>([^<]{1,9})</su[pb]>"));
static BREAK: LazyLock<Regex> =
    LazyLock::new(|| pattern(r"(?i)</?(?:br|div|p|li|hr|tr|td)\b[^>]*>"));
static TAG: LazyLock<Regex> = LazyLock::new(|| pattern(r"</?[a-zA-Z][^>]*>"));
static CLOZE: LazyLock<Regex> = LazyLock::new(|| pattern(r"(?s)\{\{c\d+::(.*?)(?:::(.*?))?\}\}"));

pub fn has_header(text: &str) -> bool {
    text.lines()
        .take(12)
        .any(|line| DIRECTIVE.is_match(line.trim_start()))
}

/// `#language:` is our own, and Anki takes it for a comment.
pub fn read_export(text: &str) -> Result<(Table, FileOptions), Phrase> {
    let (mut delimiter, mut is_html, mut names, mut language) = (b'\t', true, None, None);
    // The columns that are about a note, each with what it holds.
    let mut metadata: Vec<(usize, String)> = Vec::new();
    let last_directive = text
        .lines()
        .take(24)
        .enumerate()
        .filter(|(_, line)| DIRECTIVE.is_match(line.trim_start()))
        .last();
    let header_lines = last_directive.map_or(0, |(index, _)| index + 1);
    for directive in text
        .lines()
        .take(header_lines)
        .filter_map(|line| DIRECTIVE.captures(line.trim_start()))
    {
        // Spreadsheets pad the header lines with separators.
        let value = directive[2]
            .trim_matches([',', ';', '\t', ' ', '"'])
            .to_lowercase();
        match directive[1].to_lowercase().as_str() {
            "separator" => {
                delimiter = named_delimiter(&value)
                    .or(directive[2].bytes().next().filter(u8::is_ascii))
                    .unwrap_or(b'\t')
            }
            "html" => is_html = value != "false",
            "columns" => names = Some(directive[2].to_owned()),
            "language" => language = Some(value).filter(|tag| !tag.is_empty()),
            name if name.ends_with("column") => {
                metadata.extend(value.parse().ok().zip(Some(name.to_owned())))
            }
            _ => {}
        }
    }
    // A spreadsheet may have saved the file with another separator than its header declares.
    let is_used = |delimiter: &u8| {
        text.lines()
            .skip(header_lines)
            .any(|line| line.as_bytes().contains(delimiter))
    };
    let delimiter = [delimiter, b'\t', b';', b',']
        .into_iter()
        .find(is_used)
        .unwrap_or(delimiter);
    let is_comment = |line: &str| {
        line.starts_with('#')
            && !line
                .trim_end_matches(char::from(delimiter))
                .contains(char::from(delimiter))
    };
    let body = blank_lines(text, |line| DIRECTIVE.is_match(line) || is_comment(line));
    let own_fields = |fields: &[String]| -> Vec<String> {
        let is_own = |place: usize| metadata.iter().all(|(column, _)| *column != place);
        let own = fields.iter().zip(1..).filter(|(_, place)| is_own(*place));
        own.map(|(field, _)| plain(field, is_html)).collect()
    };
    let rows = Csv::new(&body, delimiter).records(&body).flat_map(|row| {
        let lesson = lesson(&row, &metadata);
        let rows = rows_of_note(row.line, own_fields(&row.fields)).into_iter();
        rows.map(move |row| Row {
            lesson: lesson.clone(),
            ..row
        })
    });
    let mut table = Table::new(rows, Style::Typed)?;
    if let Some(names) = names {
        let names = names.split(char::from(delimiter)).take(COLUMNS);
        table.header = own_fields(
            &names
                .map(|name| tidy(&name.replace('"', "")))
                .collect::<Vec<_>>(),
        );
    }
    Ok((table, FileOptions::in_language(language)))
}

fn lesson(note: &Row, metadata: &[(usize, String)]) -> String {
    let field = |name: &str| {
        let (column, _) = metadata.iter().find(|(_, own)| own.starts_with(name))?;
        Some(note.field(column.checked_sub(1)?))
    };
    lesson_in(
        field("deck").unwrap_or_default(),
        field("tags").unwrap_or_default(),
    )
}

/// The name of a note's subdeck, or else a tag with a number in it.
fn lesson_in(deck: &str, tags: &str) -> String {
    // A package's newer schema parts a deck from its subdeck by the unit separator.
    let subdeck = deck.rsplit_once("::").or(deck.rsplit_once('\u{1F}'));
    let tag = || {
        tags.split([' ', ':'])
            .rfind(|tag| tag.contains(char::is_numeric))
    };
    tidy(
        subdeck
            .map(|(_, last)| last)
            .or_else(tag)
            .unwrap_or_default(),
    )
}

/// One note of a package.
pub struct Note {
    pub fields: String,
    pub tags: String,
    pub deck: Arc<str>,
}

pub fn read_notes(notes: impl IntoIterator<Item = Note>) -> Result<Table, Phrase> {
    let rows = notes.into_iter().zip(1..).flat_map(|(note, number)| {
        let lesson = shorten(&lesson_in(&note.deck, &note.tags), LESSON_CHARACTERS);
        let fields = note.fields.split('\u{1F}').take(COLUMNS);
        let rows = rows_of_note(number, fields.map(|field| plain(field, true)).collect());
        rows.into_iter().map(move |row| Row {
            lesson: lesson.clone(),
            ..row
        })
    });
    Table::new(rows, Style::Typed)
}

fn named_delimiter(name: &str) -> Option<u8> {
    let known = [
        ("tab", b'\t'),
        ("comma", b','),
        ("semicolon", b';'),
        ("space", b' '),
        ("pipe", b'|'),
        ("colon", b':'),
    ];
    known
        .into_iter()
        .find(|(known, _)| *known == name)
        .map(|(_, delimiter)| delimiter)
}

pub fn plain(field: &str, is_html: bool) -> String {
    let text = SOUND.replace_all(field, "");
    if is_html {
        html_to_text(&text)
    } else {
        text.into_owned()
    }
}

/// Ruby text is kept, in brackets.
pub fn html_to_text(html: &str) -> String {
    let steps = [(&HIDDEN, ""), (&RUBY, "[$1]"), (&BREAK, " "), (&TAG, "")];
    let html = SUPERSCRIPT.replace_all(html, |found: &regex::Captures<'_>| {
        raised(&found[1], &found[2])
    });
    let text = steps.iter().fold(html.into_owned(), |text, (pattern, to)| {
        pattern.replace_all(&text, *to).into_owned()
    });
    html_escape::decode_html_entities(&text).into_owned()
}

/// `3<sup>2</sup>` must not become 32.
fn raised(tag: &str, text: &str) -> String {
    let digits = if tag.eq_ignore_ascii_case("sup") {
        "⁰¹²³⁴⁵⁶⁷⁸⁹"
    } else {
        "₀₁₂₃₄₅₆₇₈₉"
    };
    let digit = |c: char| digits.chars().nth(c.to_digit(10)? as usize);
    text.chars().map(|c| digit(c).unwrap_or(c)).collect()
}

/// A cloze note gives a row for each deletion, clued by its sentence.
fn rows_of_note(line: usize, fields: Vec<String>) -> Vec<Row> {
    /// Bounds the work, which is the sentence's length for each deletion.
    const DELETIONS: usize = 20;
    let Some(sentence) = fields.iter().find(|field| CLOZE.is_match(field)) else {
        return vec![Row::new(line, cloze_card(&fields).unwrap_or(fields))];
    };
    let sentence = &tidy(sentence);
    let deletions: Vec<regex::Captures<'_>> = CLOZE.captures_iter(sentence).collect();
    let row = |deletion: &regex::Captures<'_>| {
        let (mut clue, mut copied) = (String::new(), 0);
        for other in &deletions {
            let hint = other.get(2).filter(|_| other[1] == deletion[1]);
            let whole = other.get_match();
            clue += &sentence[copied..whole.start()];
            clue += &blank(hint.map(|hint| hint.as_str()));
            copied = whole.end();
        }
        clue += &sentence[copied..];
        let clue = shorten(&clue, 2 * crate::limits::CLUE_CHARACTERS);
        Row::new(line, vec![deletion[1].to_owned(), clue])
    };
    deletions.iter().take(DELETIONS).map(row).collect()
}

/// A "Cards" export has already filled the cloze in: `I [fruit] daily` against `I apple daily`.
fn cloze_card(fields: &[String]) -> Option<Vec<String>> {
    let (before, rest) = fields.first()?.split_once('[')?;
    let (hint, after) = rest.split_once(']')?;
    let filled = fields.get(1)?.strip_prefix(before)?;
    let answer = if after.is_empty() {
        filled.split("  ").next()?
    } else {
        filled.split_once(after)?.0
    };
    let blank = blank(Some(hint).filter(|hint| *hint != "..."));
    (!answer.trim().is_empty()).then(|| vec![answer.to_owned(), format!("{before}{blank}{after}")])
}

fn blank(hint: Option<&str>) -> String {
    hint.map_or_else(|| BLANK.to_owned(), |hint| format!("{BLANK} ({hint})"))
}
