//! The Across Lite `.puz` format. A cell is one byte, so it holds only Latin-1 grids.

mod read;

pub use read::{looks_like, read};

use crate::locale::{Phrase, phrase};
use crate::puzzle::{Answer, Kind, Puzzle};

const MAGIC: &[u8] = b"ACROSS&DOWN\0";
const HEADER: usize = 0x34;
const VERSION: usize = 0x18;
/// Width, height, count of clues, kind of puzzle and scrambling.
const FIGURES: usize = 0x2C;
const BLOCK: u8 = b'.';

/// A square's flag in the `GEXT` extension.
const CIRCLED: u8 = 0x80;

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
    let extras = &puzzle.extras;
    let is_shown = |(at, &cell)| {
        if cell == BLOCK || extras.given.contains(&at) {
            cell
        } else {
            b'-'
        }
    };
    let state: Vec<u8> = puzzle
        .size()
        .positions()
        .zip(&solution)
        .map(is_shown)
        .collect();
    let mut answers: Vec<_> = puzzle.answers.iter().collect();
    answers.sort_by_key(|answer| (answer.start, answer.direction));
    let clue = |answer: &Answer| {
        let lengths = &answer.word.lengths;
        if lengths.contains([',', '-']) {
            format!("{} ({lengths})", answer.clue())
        } else {
            answer.clue().into_owned()
        }
    };
    let mut texts = vec![puzzle.title.clone(), String::new(), puzzle.credit.clone()];
    texts.extend(answers.iter().map(|answer| clue(answer)));
    texts.push(extras.notes.clone());
    let (version, texts) = encode(texts, solution.is_ascii());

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
    // The clues count without their terminators. The other texts count with them, if they are not empty.
    let mut summed = Vec::new();
    for (index, text) in texts.iter().enumerate() {
        let is_clue = (3..texts.len() - 1).contains(&index);
        summed.extend(text);
        if !is_clue && !text.is_empty() {
            summed.push(0);
        }
    }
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
        .chain(circles(puzzle))
        .collect())
}

/// Version 2 has UTF-8 text, but fewer programs read it, and they take its grid for UTF-8 too.
fn encode(texts: Vec<String>, is_grid_ascii: bool) -> (&'static [u8; 4], Vec<Vec<u8>>) {
    let narrow = |text: &String| match encoding_rs::WINDOWS_1252.encode(text) {
        _ if is_grid_ascii => latin1(text),
        (bytes, _, has_errors) => (!has_errors).then(|| bytes.into_owned()),
    };
    match texts.iter().map(narrow).collect() {
        Some(narrow) => (b"1.3\0", narrow),
        None => {
            let version = if is_grid_ascii { b"2.0\0" } else { b"1.3\0" };
            (version, texts.into_iter().map(String::into_bytes).collect())
        }
    }
}

/// The format has no shading, so a shaded cell is circled.
fn circles(puzzle: &Puzzle) -> Vec<u8> {
    let is_marked = |at| puzzle.extras.circled.contains(&at) || puzzle.extras.shaded.contains(&at);
    let flags: Vec<u8> = puzzle
        .size()
        .positions()
        .map(|at| CIRCLED * u8::from(is_marked(at)))
        .collect();
    if !flags.contains(&CIRCLED) {
        return Vec::new();
    }
    let (length, sum) = (
        (flags.len() as u16).to_le_bytes(),
        checksum(&flags).to_le_bytes(),
    );
    [b"GEXT", &length[..], &sum, &flags, &[0]].concat()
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
