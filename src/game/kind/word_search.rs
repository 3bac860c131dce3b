//! A word search's word is recalled from its clue, and solved by saying where it lies.

use std::sync::LazyLock;

use regex::{Captures, Regex};

use crate::game::{Action, Game, Miss};
use crate::puzzle::{Direction, Position};
use crate::text::ascii_digits;

static SQUARE: LazyLock<Regex> = LazyLock::new(|| {
    Regex::new(r"(?i)(?-u:\b)([a-z])([0-9]{1,2})(?-u:\b)").expect("a valid pattern")
});

pub fn judge(game: &Game, text: &str) -> Result<Action, Miss> {
    let with_ascii_digits = ascii_digits(text);
    let squares: Vec<Position> = SQUARE
        .captures_iter(&with_ascii_digits)
        .filter_map(square)
        .collect();
    if let [from, to] = squares[..] {
        return judge_ends(game, from, to);
    }
    let answer = if squares.is_empty() {
        game.named_answer(text)?
    } else {
        game.named_answer(&SQUARE.replace_all(&with_ascii_digits, ""))?
    };
    match squares[..] {
        [end] if has_end_at(game, answer, end) => Ok(Action::Solve { answer }),
        [] | [_] if !is_listed(game, answer) => Ok(Action::Recall { answer }),
        [_] => Err(Miss::WrongPlace),
        _ => Err(Miss::NeedsPlace),
    }
}

pub fn names_a_square(text: &str) -> bool {
    SQUARE.is_match(&ascii_digits(text))
}

fn square(found: Captures<'_>) -> Option<Position> {
    let letter = found[1].as_bytes()[0].to_ascii_uppercase();
    Some(Position {
        row: found[2].parse::<usize>().ok()?.checked_sub(1)?,
        column: letter.checked_sub(b'A')?.into(),
    })
}

fn judge_ends(game: &Game, first: Position, second: Position) -> Result<Action, Miss> {
    let mut miss = Miss::Wrong;
    for (from, to) in [(first, second), (second, first)] {
        for answer in 0..game.progress.len() {
            if !ends_from(game, answer, from).any(|end| end == to) {
                continue;
            }
            if !game.progress[answer].is_closed {
                return Ok(Action::Solve { answer });
            }
            miss = Miss::AlreadySolved;
        }
    }
    Err(miss)
}

/// The word's length, or half that after a hint.
pub fn worth(game: &Game, answer: usize) -> usize {
    let cells = game.puzzle.answers[answer].word.cells.len();
    if game.progress[answer].hinted_for.is_some() {
        cells.div_ceil(2)
    } else {
        cells
    }
}

/// Marks the first cell, once.
pub fn hint(game: &Game, answer: usize) -> Option<Action> {
    let is_unmarked = game.progress[answer].hinted_for.is_none();
    is_unmarked.then_some(Action::Hint { answer, cell: 0 })
}

pub fn is_listed(game: &Game, answer: usize) -> bool {
    game.puzzle.lists_words
        || game.puzzle.answers[answer].word.clue.is_empty()
        || game.progress[answer].is_recalled
}

/// Where the answer ends, for each way that it can be read from this square. It counts inside
/// a longer word too, since a solver cannot tell which copy was meant.
fn ends_from(game: &Game, answer: usize, start: Position) -> impl Iterator<Item = Position> {
    let cells = &game.puzzle.answers[answer].word.cells;
    let reads = move |&way: &Direction| {
        let mut pairs = start.line(way, cells.len()).zip(cells);
        pairs.all(|(square, cell)| game.puzzle.cell(square) == Some(cell))
    };
    Direction::ALL
        .into_iter()
        .filter(reads)
        .map(move |way| start.moved(way, cells.len() as isize - 1))
}

fn has_end_at(game: &Game, answer: usize, square: Position) -> bool {
    let touches =
        |start| ends_from(game, answer, start).any(|end| start == square || end == square);
    game.puzzle.size().positions().any(touches)
}
