//! The ipuz format. Its cells are strings, so it holds any script. It has no flag for direction:
//! rows are stored in logical order.

mod read;

use serde_json::{Map, Value, json};

pub use read::{looks_like, read};

use crate::puzzle::{Answer, Direction, Kind, Position, Puzzle};

const LOCALE: &str = "org.libipuz:locale";
/// What the format has no field for: readings, alternatives, and which words are bridges.
const EXTRAS: &str = "crossglot:answers";

pub fn write(puzzle: &Puzzle) -> String {
    let size = puzzle.size();
    let solution: Vec<Vec<&str>> = puzzle
        .grid
        .iter()
        .map(|row| {
            row.iter()
                .map(|cell| cell.as_deref().unwrap_or("#"))
                .collect()
        })
        .collect();
    let mut file = match puzzle.kind {
        Kind::Crossword => json!({
            "kind": ["http://ipuz.org/crossword#1"],
            "puzzle": numbers(puzzle),
            "solution": solution,
            "showenumerations": true,
            "clues": { "Across": clues(puzzle, Direction::Across), "Down": clues(puzzle, Direction::Down) },
        }),
        Kind::WordSearch => json!({
            "kind": ["http://ipuz.org/wordsearch#1"],
            "puzzle": solution,
            "solution": puzzle.answers.iter().map(|answer| (answer.word.cells.concat(), json!({ "cells": squares(answer) }))).collect::<Map<_, _>>(),
        }),
    };
    file["version"] = "http://ipuz.org/v2".into();
    file["origin"] = "Crossglot".into();
    file["dimensions"] = json!({ "width": size.width, "height": size.height });
    file[LOCALE] = puzzle.language.as_str().into();
    file[EXTRAS] = json!(puzzle.answers);
    for (field, text) in [
        ("title", &puzzle.title),
        ("copyright", &puzzle.credit),
        ("notes", &puzzle.extras.notes),
    ]
    .into_iter()
    .filter(|(_, text)| !text.is_empty())
    {
        file[field] = html_escape::encode_text(text).into();
    }
    file.to_string() + "\n"
}

fn numbers(puzzle: &Puzzle) -> Vec<Vec<Value>> {
    let label = |position: Position| match puzzle
        .answers
        .iter()
        .position(|answer| answer.start == position)
    {
        Some(answer) => puzzle.number(answer).into(),
        None if puzzle.cell(position).is_some() => 0.into(),
        None => "#".into(),
    };
    (0..puzzle.size().height)
        .map(|row| {
            (0..puzzle.size().width)
                .map(|column| Position { row, column })
                .map(|position| marked(puzzle, position, label(position)))
                .collect()
        })
        .collect()
}

fn marked(puzzle: &Puzzle, position: Position, label: Value) -> Value {
    let extras = &puzzle.extras;
    let mut square = Value::Null;
    if extras.circled.contains(&position) {
        square["style"]["shapebg"] = "circle".into();
    }
    if extras.shaded.contains(&position) {
        square["style"]["highlight"] = true.into();
    }
    if extras.given.contains(&position) {
        square["value"] = puzzle.cell(position).into();
    }
    if square.is_null() {
        return label;
    }
    square["cell"] = label;
    square
}

fn clues(puzzle: &Puzzle, direction: Direction) -> Vec<Value> {
    let clue = |(index, answer): (usize, &Answer)| {
        json!({
            "number": puzzle.number(index),
            "clue": html_escape::encode_text(&answer.clue()),
            "enumeration": answer.word.lengths,
        })
    };
    puzzle
        .answers
        .iter()
        .enumerate()
        .filter(|(_, answer)| answer.direction == direction)
        .map(clue)
        .collect()
}

/// As `[column, row]`, from 1.
fn squares(answer: &Answer) -> Vec<[usize; 2]> {
    answer
        .positions()
        .map(|at| [at.column + 1, at.row + 1])
        .collect()
}
