//! Reads a finished grid back as a solver would. It shares no code with the generators.

use std::collections::BTreeSet;

use super::{Answer, Direction, Kind, Position, UnverifiedPuzzle};
use crate::limits;
use crate::locale::{Phrase, phrase};

pub fn verify(unverified: &UnverifiedPuzzle) -> Result<(), Phrase> {
    let limit = match unverified.kind {
        Kind::Crossword => limits::CROSSWORD_SIDE,
        Kind::WordSearch => limits::WORD_SEARCH_SIDE,
    };
    let width = unverified.grid.first().map_or(0, Vec::len);
    if width > limit || unverified.grid.len() > limit {
        return Err(phrase!("size-out-of-range", least = 2_usize, most = limit));
    }
    let has_blank = unverified
        .grid
        .iter()
        .flatten()
        .any(|cell| cell.as_deref() == Some(""));
    if unverified.answers.is_empty()
        || has_blank
        || unverified.grid.iter().any(|row| row.len() != width)
    {
        return Err(phrase!("grid-malformed"));
    }
    if let Some(answer) = unverified.answers.iter().find(|answer| {
        !reads(
            unverified,
            answer.start,
            answer.direction,
            &answer.word.cells,
        )
    }) {
        return Err(fault("grid-answer-differs", answer.start));
    }
    match unverified.kind {
        Kind::Crossword => verify_crossword(unverified),
        Kind::WordSearch => verify_word_search(unverified),
    }
}

/// Every run of two or more cells is exactly one answer, and every cell is in an answer.
fn verify_crossword(unverified: &UnverifiedPuzzle) -> Result<(), Phrase> {
    let mut runs = BTreeSet::new();
    for start in squares(unverified).filter(|&square| cell(unverified, square).is_some()) {
        let length = |direction, sign: isize| {
            (0..)
                .take_while(|&steps| {
                    cell(unverified, start.moved(direction, sign * steps)).is_some()
                })
                .count()
        };
        let ways = [Direction::Across, Direction::Down];
        runs.extend(
            ways.into_iter()
                .filter(|&way| length(way, -1) == 1 && length(way, 1) > 1)
                .map(|way| (start, way, length(way, 1))),
        );
        if ways
            .iter()
            .all(|&way| length(way, -1) == 1 && length(way, 1) == 1)
        {
            runs.insert((start, Direction::Across, 1));
        }
    }
    for answer in &unverified.answers {
        if !runs.remove(&(answer.start, answer.direction, answer.word.cells.len())) {
            return Err(fault("grid-run-unclued", answer.start));
        }
    }
    runs.first()
        .map_or(Ok(()), |(start, ..)| Err(fault("grid-run-unclued", *start)))
}

/// The grid is full, and a word can be read only where it is hidden or inside a longer answer.
fn verify_word_search(unverified: &UnverifiedPuzzle) -> Result<(), Phrase> {
    if unverified.grid.iter().flatten().any(Option::is_none) {
        return Err(phrase!("grid-malformed"));
    }
    let hidden: Vec<BTreeSet<Position>> = unverified
        .answers
        .iter()
        .map(|answer| answer.positions().collect())
        .collect();
    for Answer { word, .. } in &unverified.answers {
        for (start, direction) in
            squares(unverified).flat_map(|start| Direction::ALL.map(|direction| (start, direction)))
        {
            let is_inside = |answer: &BTreeSet<Position>| {
                start
                    .line(direction, word.cells.len())
                    .all(|square| answer.contains(&square))
            };
            if reads(unverified, start, direction, &word.cells) && !hidden.iter().any(is_inside) {
                return Err(fault("grid-word-twice", start));
            }
        }
    }
    Ok(())
}

fn squares(unverified: &UnverifiedPuzzle) -> impl Iterator<Item = Position> {
    unverified
        .grid
        .iter()
        .enumerate()
        .flat_map(|(row, cells)| (0..cells.len()).map(move |column| Position { row, column }))
}

fn cell(unverified: &UnverifiedPuzzle, position: Position) -> Option<&String> {
    unverified
        .grid
        .get(position.row)?
        .get(position.column)?
        .as_ref()
}

fn reads(
    unverified: &UnverifiedPuzzle,
    start: Position,
    direction: Direction,
    cells: &[String],
) -> bool {
    !cells.is_empty()
        && start
            .line(direction, cells.len())
            .zip(cells)
            .all(|(square, wanted)| cell(unverified, square) == Some(wanted))
}

fn fault(id: &'static str, at: Position) -> Phrase {
    phrase!(
        id,
        row = at.row.wrapping_add(1),
        column = at.column.wrapping_add(1)
    )
}

#[cfg(test)]
mod tests {
    use super::Direction::{Across, Down};
    use super::*;
    use crate::text::Word;

    fn check(
        kind: Kind,
        rows: &str,
        answers: &[(&str, usize, usize, Direction)],
    ) -> Result<(), &'static str> {
        let grid = rows
            .split(' ')
            .map(|row| {
                row.chars()
                    .map(|c| (c != '#').then(|| c.to_string()))
                    .collect()
            })
            .collect();
        let answer = |&(word, row, column, direction): &(&str, usize, usize, Direction)| Answer {
            word: Word {
                cells: word.chars().map(String::from).collect(),
                ..Word::default()
            },
            start: Position { row, column },
            direction,
            bonus: false,
            cue: None,
            choices: None,
        };
        verify(&UnverifiedPuzzle {
            kind,
            grid,
            answers: answers.iter().map(answer).collect(),
            ..UnverifiedPuzzle::default()
        })
        .map_err(|why| why.id)
    }

    #[test]
    fn a_crossword_has_one_answer_for_each_run() {
        let crossword = |rows, answers| check(Kind::Crossword, rows, answers);
        assert_eq!(
            crossword(
                "CAT O## W#I",
                &[
                    ("CAT", 0, 0, Across),
                    ("COW", 0, 0, Down),
                    ("I", 2, 2, Across)
                ]
            ),
            Ok(())
        );
        assert_eq!(
            crossword(
                "STARROW",
                &[("STAR", 0, 0, Across), ("ARROW", 0, 2, Across)]
            ),
            Err("grid-run-unclued")
        );
        assert_eq!(
            crossword("CAT DOG", &[("CAT", 0, 0, Across), ("DOG", 1, 0, Across)]),
            Err("grid-run-unclued")
        );
        assert_eq!(
            crossword("CAT#X", &[("CAT", 0, 0, Across)]),
            Err("grid-run-unclued")
        );
        assert_eq!(
            crossword("CAT", &[("CAT", 0, 0, Across), ("CAT", 0, 0, Across)]),
            Err("grid-run-unclued")
        );
        assert_eq!(
            crossword("CAT", &[("COT", 0, 0, Across)]),
            Err("grid-answer-differs")
        );
    }

    #[test]
    fn a_word_search_hides_each_word_once() {
        let search = |rows, answers| check(Kind::WordSearch, rows, answers);
        assert_eq!(
            search(
                "EYES XXXX",
                &[("EYES", 0, 0, Across), ("EYE", 0, 0, Across)]
            ),
            Ok(())
        );
        assert_eq!(
            search("CAT AXX TXX", &[("CAT", 0, 0, Across)]),
            Err("grid-word-twice")
        );
    }
}
