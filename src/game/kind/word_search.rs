//! A word search's word is recalled from its clue, and solved by saying where it lies.

use std::sync::LazyLock;

use regex::{Captures, Match, Regex};

use crate::game::judge::best_of;
use crate::game::{Action, Game, Miss};
use crate::puzzle::{Direction, Position};
use crate::text::{Medium, ascii_digits, pattern};

static SQUARE: LazyLock<Regex> = LazyLock::new(|| pattern(r"(?i)([a-z])([0-9]{1,2})"));
/// `d3`, or two squares with no space between them: `d3d5`.
static PLACE: LazyLock<Regex> =
    LazyLock::new(|| pattern(r"(?i)(?-u:\b)(?:[a-z][0-9]{1,2}){1,2}(?-u:\b)"));

pub fn judge(game: &Game, text: &str, medium: Medium) -> Result<Action, Miss> {
    let by_name = readings(text).into_iter().map(|(name, squares)| {
        let answer = game.named_answer(&name, medium, |_| false)?;
        match squares[..] {
            [from, to] => judge_ends(game, from, to).or(Err(Miss::WrongPlace)),
            [end] if has_end_at(game, answer, end) => Ok(Action::Solve { answer }),
            _ if !is_listed(game, answer) => Ok(Action::Recall { answer }),
            [] => Err(Miss::NeedsPlace(answer)),
            _ => Err(Miss::WrongPlace),
        }
    });
    let by_ends = ends_in(text).map(|[from, to]| judge_ends(game, from, to));
    best_of(by_ends.into_iter().chain(by_name))
}

/// Each way to take the text as a word and its place. A word may hold what looks like a square,
/// as `vitamin B12` does, so the place is the last such thing, the first, or both.
pub fn readings(text: &str) -> Vec<(String, Vec<Position>)> {
    let plain = ascii_digits(text);
    let places: Vec<Match<'_>> = PLACE.find_iter(&plain).collect();
    let choices = match places[..] {
        [] => vec![],
        [only] => vec![vec![only]],
        [first, last] => vec![vec![last], vec![first], vec![first, last]],
        [first, .., before_last, last] => vec![vec![last], vec![first], vec![before_last, last]],
    };
    let reading = |choice: Vec<Match<'_>>| {
        let mut name = plain.clone();
        for place in choice.iter().rev() {
            name.replace_range(place.range(), " ");
        }
        (name, squares_of(&choice))
    };
    let mut readings: Vec<_> = choices.into_iter().map(reading).collect();
    readings.push((text.to_owned(), Vec::new()));
    readings
}

/// The text's squares, if it has just two.
pub fn ends_in(text: &str) -> Option<[Position; 2]> {
    let plain = ascii_digits(text);
    let places: Vec<Match<'_>> = PLACE.find_iter(&plain).collect();
    squares_of(&places).try_into().ok()
}

fn squares_of(places: &[Match<'_>]) -> Vec<Position> {
    let found = places
        .iter()
        .flat_map(|place| SQUARE.captures_iter(place.as_str()));
    found.filter_map(square).collect()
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
            miss = Miss::AlreadySolved(answer);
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
        || game.puzzle.answers[answer].clue().is_empty()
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
