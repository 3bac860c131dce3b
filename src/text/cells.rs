//! Cuts a spelling into cells.

use icu_properties::props::GeneralCategory;
use unicode_segmentation::UnicodeSegmentation;

use super::fold::{cell_test, fold};
use super::hangul;
use super::normal::{KHMER_COENG, MYANMAR_STACKER, ZWJ, ZWNJ, category, is_mark, normalise};
use crate::language::{Case, Language};

#[derive(Debug, Default, PartialEq)]
pub struct Cut {
    pub cells: Vec<String>,
    /// The length as a clue shows it: `5,4` or `5-2`.
    pub lengths: String,
    /// The spelling began with a mark, which no cell can hold.
    pub stray_mark: bool,
}

/// Whether each byte of the text is one cell, which lets dictionaries skip the general rules.
pub fn is_plain_ascii(language: &Language, text: &str) -> bool {
    language.case == Case::Upper
        && language.digraphs.is_empty()
        && text.bytes().all(|byte| byte.is_ascii_alphabetic())
        && language.spell.leaves_ascii_alone()
}

/// Cuts each piece between spaces and hyphens by itself: joining the pieces first would make
/// false conjuncts and digraphs.
pub fn cut(language: &Language, spelling: &str) -> Cut {
    let normal = normalise(spelling, language.zawgyi);
    let in_cell = cell_test(language, &normal);
    let folded = fold(language, &normal, language.drop_marks);
    let mut cut = Cut::default();
    let mut counted = 0;
    for part in folded.split_inclusive(|c| is_space(c) || is_hyphen(c)) {
        let letters: String = part
            .chars()
            .filter(|&c| in_cell(c) || is_silent_break(c) || keeps_joiner(c, part))
            .collect();
        for cell in cut_part(language, &letters) {
            let continues = cell.starts_with(|c| is_mark(c) || c == ZWJ);
            match cut.cells.last_mut() {
                Some(last) if continues => last.push_str(&cell),
                None if continues => cut.stray_mark = true,
                _ => cut.cells.push(cell),
            }
        }
        if cut.cells.len() > counted {
            cut.lengths += &(cut.cells.len() - counted).to_string();
            cut.lengths
                .push(if part.ends_with(is_hyphen) { '-' } else { ',' });
            counted = cut.cells.len();
        }
    }
    cut.lengths.pop();
    cut
}

/// An author's `|` forbids a join, as in Ban|gor. Bars that forbid nothing and enclose at most two
/// cells each are the cells themselves, as in မြန်|မာ.
fn cut_part(language: &Language, part: &str) -> Vec<String> {
    let natural = |text: &str| -> Vec<String> {
        text.split(is_silent_break)
            .flat_map(|piece| cut_piece(language, piece))
            .collect()
    };
    if !part.contains('|') {
        return natural(part);
    }
    let pieces: Vec<Vec<String>> = part
        .split('|')
        .map(natural)
        .filter(|cells| !cells.is_empty())
        .collect();
    let cells = pieces.concat();
    if pieces.len() > 1
        && pieces.iter().all(|piece| piece.len() <= 2)
        && cells == natural(&part.replace('|', ""))
    {
        return pieces.iter().map(|piece| piece.concat()).collect();
    }
    cells
}

fn cut_piece(language: &Language, piece: &str) -> Vec<String> {
    if language.jamo {
        return hangul::letters(piece)
            .graphemes(true)
            .map(str::to_owned)
            .collect();
    }
    let mut cells: Vec<String> = Vec::new();
    for cluster in piece.graphemes(true) {
        match cells.last_mut() {
            Some(last) if joins(language, last, cluster) => last.push_str(cluster),
            _ => cells.push(cluster.to_owned()),
        }
    }
    cells
}

/// The joins that Unicode's grapheme clusters lack.
fn joins(language: &Language, cell: &str, next: &str) -> bool {
    const GURMUKHI_VIRAMA: char = '\u{A4D}';
    const KANNADA_VIRAMA: char = '\u{CCD}';
    next.starts_with(is_mark)
        || cell.ends_with([
            GURMUKHI_VIRAMA,
            KANNADA_VIRAMA,
            MYANMAR_STACKER,
            KHMER_COENG,
        ])
        || cell.ends_with("\u{DCA}\u{200D}")
        || cell.ends_with("\u{200D}\u{DCA}")
        || (cell == "ஸ்" && next == "ரீ")
        || (cell == "க்" && next.starts_with('ஷ'))
        || language
            .digraphs
            .iter()
            .any(|digraph| digraph.strip_prefix(cell) == Some(next))
}

fn keeps_joiner(character: char, part: &str) -> bool {
    character == ZWJ && part.chars().any(|c| ('\u{980}'..='\u{DFF}').contains(&c))
}

fn is_space(character: char) -> bool {
    character.is_whitespace() || matches!(character, '፡' | '・' | '_')
}

fn is_hyphen(character: char) -> bool {
    category(character) == GeneralCategory::DashPunctuation
}

/// Ends a cell without showing in the length.
fn is_silent_break(character: char) -> bool {
    matches!(character, '|' | ZWNJ | '་' | '༌' | '\'' | '’')
}
