//! Reads a finished puzzle from `.puz`.

use std::collections::BTreeMap;

use super::{BLOCK, CIRCLED, FIGURES, HEADER, MAGIC, VERSION};
use crate::limits::CROSSWORD_SIDE;
use crate::locale::{Phrase, phrase};
use crate::puzzle::{Direction, Extras, Grid, Position, Size, UnverifiedPuzzle};
use crate::render::import::{self, unsupported};

/// A square that is not drawn at all.
const HIDDEN: char = ':';

pub fn looks_like(bytes: &[u8]) -> bool {
    start(bytes).is_some()
}

/// Some files have other bytes before their header.
fn start(bytes: &[u8]) -> Option<usize> {
    memchr::memmem::find(&bytes[..bytes.len().min(4096)], MAGIC)?.checked_sub(2)
}

pub fn read(bytes: &[u8]) -> Result<UnverifiedPuzzle, Phrase> {
    let damaged = || phrase!("grid-malformed");
    let bytes = &bytes[start(bytes).ok_or_else(damaged)?..];
    let (header, body) = bytes.split_at_checked(HEADER).ok_or_else(damaged)?;
    let number = |at: usize| u16::from_le_bytes([header[at], header[at + 1]]);
    let size = Size {
        width: header[FIGURES].into(),
        height: header[FIGURES + 1].into(),
    };
    if size.longer_side() > CROSSWORD_SIDE || size.area() == 0 {
        return Err(phrase!(
            "size-out-of-range",
            least = 2_usize,
            most = CROSSWORD_SIDE
        ));
    }
    match (number(FIGURES + 4), number(FIGURES + 6)) {
        (0x401, _) => return Err(unsupported(phrase!("feature-kind"))),
        (_, 1..) => return Err(unsupported(phrase!("feature-no-solution"))),
        _ => {}
    }
    let (squares, rest) =
        squares(body, 2 * size.area(), header[VERSION] >= b'2').ok_or_else(damaged)?;
    let clue_count = usize::from(number(FIGURES + 2));
    let mut strings = rest.splitn(clue_count + 5, |&byte| byte == 0);
    let texts: Vec<String> = strings.by_ref().take(clue_count + 3).map(plain).collect();
    let notes = plain(strings.next().unwrap_or_default());
    let extensions = extensions(strings.next().unwrap_or_default());
    let flags = |name: &[u8; 4]| {
        size.positions()
            .zip(extensions.get(name).copied().unwrap_or_default())
    };
    let cell = |&square: &char| {
        (square != char::from(BLOCK) && square != HIDDEN).then(|| square.to_string())
    };
    let mut grid: Grid = squares[..size.area()]
        .chunks(size.width)
        .map(|row| row.iter().map(cell).collect())
        .collect();
    let rebuses = rebuses(extensions.get(b"RTBL").copied().unwrap_or_default());
    for (at, &number) in flags(b"GRBS").filter(|(_, number)| **number > 0) {
        if let Some(cell) = &mut grid[at.row][at.column] {
            cell.clone_from(rebuses.get(&(number - 1)).ok_or_else(damaged)?);
        }
    }
    let starts = starts(&grid, size);
    let [title, author, copyright, clues @ ..] = &texts[..] else {
        return Err(damaged());
    };
    if clues.len() != starts.len() {
        return Err(damaged());
    }
    let answer = |((start, way), clue): (_, &String)| import::answer(&grid, start, way, clue, "");
    let circled = flags(b"GEXT").filter(|(_, flags)| *flags & CIRCLED != 0);
    Ok(UnverifiedPuzzle {
        title: title.clone(),
        credit: import::credit([author.clone(), copyright.clone()]),
        answers: starts.into_iter().zip(clues).map(answer).collect(),
        extras: Extras {
            notes,
            circled: circled.map(|(at, _)| at).collect(),
            ..Extras::default()
        },
        grid,
        ..UnverifiedPuzzle::default()
    })
}

/// The solution and the solver's grid, and what follows them. In version 2 they may be UTF-8.
fn squares(body: &[u8], count: usize, may_be_utf8: bool) -> Option<(Vec<char>, &[u8])> {
    let text = body.utf8_chunks().next()?.valid();
    if may_be_utf8 && let Some((end, _)) = text.char_indices().nth(count) {
        return Some((text[..end].chars().collect(), &body[end..]));
    }
    let (squares, rest) = body.split_at_checked(count)?;
    Some((squares.iter().copied().map(char::from).collect(), rest))
}

/// Whatever the version says, writers use UTF-8 and HTML.
fn plain(bytes: &[u8]) -> String {
    let bytes = &bytes[..bytes.len().min(8192)];
    let text = str::from_utf8(bytes)
        .map_or_else(|_| encoding_rs::WINDOWS_1252.decode(bytes).0, Into::into);
    if text.contains("</") || text.contains("<br") {
        return crate::wordlist::html_to_text(&text);
    }
    html_escape::decode_html_entities(&text).into_owned()
}

/// In the order of the clues.
fn starts(grid: &Grid, size: Size) -> Vec<(Position, Direction)> {
    let is_open = |at: Position| size.holds(at) && grid[at.row][at.column].is_some();
    let all = size
        .positions()
        .flat_map(|at| [(at, Direction::Across), (at, Direction::Down)]);
    all.filter(|&(at, way)| is_open(at) && is_open(at.moved(way, 1)) && !is_open(at.moved(way, -1)))
        .collect()
}

/// Each is a name, a length, a checksum, its data and a zero.
fn extensions(mut bytes: &[u8]) -> BTreeMap<[u8; 4], &[u8]> {
    let next = || {
        let (&[a, b, c, d, low, high, _, _], rest) = bytes.split_first_chunk()?;
        let (data, rest) = rest.split_at_checked(usize::from(u16::from_le_bytes([low, high])))?;
        bytes = rest.get(1..).unwrap_or_default();
        Some(([a, b, c, d], data))
    };
    std::iter::from_fn(next).take(20).collect()
}

/// The cells of several letters, by their numbers: ` 0:HEART; 1:CLUB;`.
fn rebuses(table: &[u8]) -> BTreeMap<u8, String> {
    let entry = |entry: &[u8]| {
        let text = plain(entry);
        let (number, letters) = text.split_once(':')?;
        Some((number.trim().parse().ok()?, letters.to_owned()))
    };
    table
        .split(|&byte| byte == b';')
        .filter_map(entry)
        .collect()
}
