//! The Across Lite `.puz` format. A cell is one byte, so it holds only Latin-1 grids.

use super::import::{self, unsupported};
use crate::locale::{Phrase, phrase};
use crate::puzzle::{Direction, Grid, Kind, Position, Puzzle, Size, UnverifiedPuzzle};

const MAGIC: &[u8] = b"ACROSS&DOWN\0";
const HEADER: usize = 0x34;
const VERSION: usize = 0x18;
/// Width, height, count of clues, kind of puzzle and scrambling.
const FIGURES: usize = 0x2C;
const BLOCK: u8 = b'.';

pub fn looks_like(bytes: &[u8]) -> bool {
    bytes.get(2..).is_some_and(|rest| rest.starts_with(MAGIC))
}

pub fn write(puzzle: &Puzzle) -> Result<Vec<u8>, Phrase> {
    match puzzle.kind {
        Kind::Crossword => {}
        Kind::WordSearch => return Err(phrase!("puz-only-crosswords")),
    }
    if let Some(lone) = puzzle
        .answers
        .iter()
        .find(|answer| answer.word.cells.len() == 1)
    {
        return Err(phrase!("puz-one-cell-word", word = &lone.word.spelling));
    }
    let byte = |cell: &String| match latin1(&cell.to_uppercase()).as_deref() {
        Some(&[byte]) => Ok(byte),
        _ => Err(phrase!("puz-cell-unfit", cell = cell)),
    };
    let solution: Vec<u8> = puzzle
        .grid
        .iter()
        .flatten()
        .map(|cell| cell.as_ref().map_or(Ok(BLOCK), byte))
        .collect::<Result<_, _>>()?;
    let state: Vec<u8> = solution
        .iter()
        .map(|&cell| if cell == BLOCK { BLOCK } else { b'-' })
        .collect();
    let mut answers: Vec<_> = puzzle.answers.iter().collect();
    answers.sort_by_key(|answer| (answer.start, answer.direction));
    let clue = |word: &crate::text::Word| {
        if word.lengths.contains([',', '-']) {
            format!("{} ({})", word.clue, word.lengths)
        } else {
            word.clue.clone()
        }
    };
    let mut texts = vec![puzzle.title.clone(), String::new(), puzzle.credit.clone()];
    texts.extend(answers.iter().map(|answer| clue(&answer.word)));
    // Version 2 has UTF-8 text, but fewer programs read it.
    let narrow: Option<Vec<Vec<u8>>> = texts.iter().map(|text| latin1(text)).collect();
    let version = if narrow.is_some() { b"1.3\0" } else { b"2.0\0" };
    let texts = narrow.unwrap_or_else(|| texts.into_iter().map(String::into_bytes).collect());

    let mut header = [0; HEADER];
    let [low, high] = (answers.len() as u16).to_le_bytes();
    header[2..14].copy_from_slice(MAGIC);
    header[VERSION..VERSION + 4].copy_from_slice(version);
    header[FIGURES..].copy_from_slice(&[
        puzzle.size().width as u8,
        puzzle.size().height as u8,
        low,
        high,
        1,
        0,
        0,
        0,
    ]);
    // The three headings count with their terminators, if they are not empty; the clues without.
    let headings = texts[..3]
        .iter()
        .filter(|text| !text.is_empty())
        .flat_map(|text| text.iter().chain(&[0]));
    let summed: Vec<u8> = headings
        .chain(texts[3..].iter().flatten())
        .copied()
        .collect();
    let parts = [&header[FIGURES..], &solution, &state, &summed];
    let (whole, sums) = (checksum(&parts.concat()), parts.map(checksum));
    header[..2].copy_from_slice(&whole.to_le_bytes());
    header[0x0E..0x10].copy_from_slice(&sums[0].to_le_bytes());
    for (index, mask) in b"ICHEATED".iter().enumerate() {
        header[0x10 + index] = mask ^ sums[index % 4].to_le_bytes()[index / 4];
    }
    let strings = texts
        .into_iter()
        .flat_map(|text| text.into_iter().chain([0]));
    Ok(header
        .into_iter()
        .chain(solution)
        .chain(state)
        .chain(strings)
        .chain([0])
        .collect())
}

pub fn read(bytes: &[u8]) -> Result<UnverifiedPuzzle, Phrase> {
    let damaged = || phrase!("grid-malformed");
    let (header, body) = bytes.split_at_checked(HEADER).ok_or_else(damaged)?;
    let number = |at: usize| u16::from_le_bytes([header[at], header[at + 1]]);
    let size = Size {
        width: header[FIGURES].into(),
        height: header[FIGURES + 1].into(),
    };
    if size.longer_side() > crate::limits::CROSSWORD_SIDE || size.area() == 0 {
        return Err(phrase!(
            "size-out-of-range",
            least = 2_usize,
            most = crate::limits::CROSSWORD_SIDE
        ));
    }
    match (number(FIGURES + 4), number(FIGURES + 6)) {
        (0x401, _) => return Err(unsupported(phrase!("feature-kind"))),
        (_, 1..) => return Err(unsupported(phrase!("feature-no-solution"))),
        _ => {}
    }
    let (grids, rest) = body.split_at_checked(2 * size.area()).ok_or_else(damaged)?;
    let decode = |text: &[u8]| {
        if header[VERSION] >= b'2' {
            String::from_utf8_lossy(text).into_owned()
        } else {
            encoding_rs::WINDOWS_1252.decode(text).0.into_owned()
        }
    };
    let clue_count = usize::from(number(FIGURES + 2));
    let mut strings = rest.splitn(clue_count + 5, |&byte| byte == 0);
    let texts: Vec<String> = strings.by_ref().take(clue_count + 3).map(decode).collect();
    check_extensions(strings.nth(1).unwrap_or_default())?;
    let row = |cells: &[u8]| {
        cells
            .iter()
            .map(|&cell| (cell != BLOCK).then(|| char::from(cell).to_string()))
            .collect()
    };
    let grid: Grid = grids[..size.area()].chunks(size.width).map(row).collect();
    let is_open = |at: Position| size.holds(at) && grid[at.row][at.column].is_some();
    let starts = size
        .positions()
        .flat_map(|at| [(at, Direction::Across), (at, Direction::Down)]);
    let starts: Vec<_> = starts
        .filter(|&(at, way)| {
            is_open(at) && is_open(at.moved(way, 1)) && !is_open(at.moved(way, -1))
        })
        .collect();
    let [title, author, copyright, clues @ ..] = &texts[..] else {
        return Err(damaged());
    };
    if clues.len() != starts.len() {
        return Err(damaged());
    }
    let answers = starts
        .into_iter()
        .zip(clues)
        .map(|((start, way), clue)| import::answer(&grid, start, way, clue, ""))
        .collect();
    Ok(UnverifiedPuzzle {
        title: title.clone(),
        credit: import::credit([author.clone(), copyright.clone()]),
        grid,
        answers,
        ..UnverifiedPuzzle::default()
    })
}

/// Each extension is a name, a length, a checksum, its data and a zero.
fn check_extensions(mut bytes: &[u8]) -> Result<(), Phrase> {
    const CIRCLED: u8 = 0x80;
    while let Some((&[a, b, c, d, low, high, _, _], rest)) = bytes.split_first_chunk() {
        let Some((data, rest)) =
            rest.split_at_checked(usize::from(u16::from_le_bytes([low, high])))
        else {
            break;
        };
        match &[a, b, c, d] {
            b"GRBS" if data.iter().any(|&square| square != 0) => {
                return Err(unsupported(phrase!("feature-rebus")));
            }
            b"GEXT" if data.iter().any(|&square| square & CIRCLED != 0) => {
                return Err(unsupported(phrase!("feature-circles")));
            }
            _ => bytes = rest.get(1..).unwrap_or_default(),
        }
    }
    Ok(())
}

fn latin1(text: &str) -> Option<Vec<u8>> {
    text.chars()
        .map(|character| u8::try_from(character).ok())
        .collect()
}

fn checksum(bytes: &[u8]) -> u16 {
    bytes.iter().fold(0, |sum: u16, &byte| {
        sum.rotate_right(1).wrapping_add(byte.into())
    })
}
