//! What bullets and indents show in a typed list.

use std::sync::LazyLock;

use regex::Regex;

use super::{ROWS, Row, tidy};

static BULLET: LazyLock<Regex> = LazyLock::new(|| {
    Regex::new(
        r"^\s*(?:\(?\d{1,5}(?:[.)]\s+|[)）．、။]\s*)|\(?\p{L}[.)]\s+|[-*–]\s+|[•·▪●◦①-⑳]\s*)",
    )
    .expect("a valid pattern")
});

pub fn without_bullet(line: &str) -> &str {
    BULLET
        .find(line)
        .map_or(line, |bullet| &line[bullet.end()..])
}

/// Lines without a bullet that head lines with one: `Animals:` anywhere, or `Lesson 1 - Animals` at the top.
pub fn headings<'a>(lines: impl Iterator<Item = (usize, &'a str)>) -> Vec<Row> {
    let lines = filled(lines);
    let is_heading = |&(index, &(_, text)): &(usize, &(usize, &str))| {
        let bullets = lines[index + 1..]
            .iter()
            .take(3)
            .take_while(|(_, text)| BULLET.is_match(text))
            .count();
        let is_phrase =
            text.split_whitespace().count() > 2 && !text.contains([':', '=', '-', '–', '：', '\t']);
        let is_title = index == 0 && bullets == 3 && (is_phrase || text.contains(char::is_numeric));
        !BULLET.is_match(text)
            && (is_title || (bullets > 0 && text.trim_end().ends_with([':', '：'])))
    };
    let row = |(_, &(line, text)): (usize, &(usize, &str))| Row {
        line,
        fields: vec![tidy(text)],
    };
    lines
        .iter()
        .enumerate()
        .filter(is_heading)
        .map(row)
        .collect()
}

/// The entries of a list in which every word has its clue indented on the next line.
pub fn clues_below<'a>(lines: impl Iterator<Item = (usize, &'a str)>) -> Option<Vec<Row>> {
    let is_indented = |text: &str| text.starts_with([' ', '\t']);
    let is_bare = |text: &str| {
        !text
            .trim_end_matches(':')
            .contains([':', '=', ',', ';', '\t', '：'])
            && !text.contains(" - ")
    };
    let entry = |pair: &[(usize, &str)]| match *pair {
        [(line, word), (_, clue)] if is_bare(word) && !is_indented(word) && is_indented(clue) => {
            Some(Row {
                line,
                fields: [word.trim_end_matches(':'), clue]
                    .map(|text| tidy(without_bullet(text)))
                    .into(),
            })
        }
        _ => None,
    };
    filled(lines)
        .chunks(2)
        .map(entry)
        .collect::<Option<Vec<Row>>>()
        .filter(|rows| rows.len() > 1)
}

/// Enough of them that a list over the limit is still seen to be.
fn filled<'a>(lines: impl Iterator<Item = (usize, &'a str)>) -> Vec<(usize, &'a str)> {
    lines
        .filter(|(_, text)| !text.trim().is_empty())
        .take(2 * (ROWS + 1))
        .collect()
}
