//! Reads a finished puzzle from ipuz. What the bot cannot show is refused by name.

use std::collections::BTreeMap;

use serde::Deserialize;
use serde_json::Value;

use super::{EXTRAS, LOCALE};
use crate::limits::{CROSSWORD_SIDE, MEGABYTE};
use crate::locale::{Phrase, phrase, shorten};
use crate::puzzle::{Answer, Direction, Extras, Grid, Kind, Position, Size, UnverifiedPuzzle};
use crate::render::import::{self, unsupported};

pub fn looks_like(text: &str) -> bool {
    text.trim_start().starts_with(['{', 'i'])
        && text.contains("ipuz.org")
        && text.contains("\"kind\"")
}

pub fn read(text: &str) -> Result<UnverifiedPuzzle, Phrase> {
    if text.len() > 2 * MEGABYTE {
        return Err(phrase!("file-too-big", limit = 2_usize));
    }
    // The first version wrapped the object in a call, for JSONP.
    let json = text
        .trim()
        .strip_prefix("ipuz(")
        .map_or(text, |rest| rest.trim_end_matches([')', ';']));
    let file = crate::wordlist::parse_json(json)?;
    let kinds: Vec<&str> = items(&file["kind"])
        .iter()
        .filter_map(Value::as_str)
        .collect();
    let is = |name: &str| kinds.iter().any(|kind| kind.contains(name));
    let mut unverified = if is("diagramless") || is("arrowword") || is("acrostic") {
        return Err(unsupported(phrase!("feature-kind")));
    } else if is("ipuz.org/crossword") {
        crossword(&file)?
    } else if is("ipuz.org/wordsearch") {
        word_search(&file)?
    } else {
        return Err(unsupported(phrase!("feature-kind")));
    };
    for extra in Vec::<Answer>::deserialize(&file[EXTRAS]).unwrap_or_default() {
        let is_same = |answer: &&mut Answer| {
            let is_in_place = match unverified.kind {
                Kind::Crossword => answer.start == extra.start,
                Kind::WordSearch => true,
            };
            is_in_place && answer.word.cells == extra.word.cells
        };
        if let Some(answer) = unverified.answers.iter_mut().find(is_same) {
            // The standard fields win, since another program may have edited them.
            let is_edited = match unverified.kind {
                Kind::Crossword => answer.word.clue != extra.clue(),
                Kind::WordSearch => false,
            };
            let mut restored = Answer {
                start: answer.start,
                direction: answer.direction,
                // Only a match makes these, and a file's own would be unchecked.
                choices: None,
                ..extra
            };
            if is_edited {
                restored.word.clue = std::mem::take(&mut answer.word.clue);
                restored.cue = None;
            }
            *answer = restored;
        }
    }
    let notes = [plain(&file["intro"]), plain(&file["notes"])];
    let notes: Vec<String> = notes.into_iter().filter(|note| !note.is_empty()).collect();
    unverified.extras.notes = notes.join(" · ");
    unverified.title = plain(&file["title"]);
    unverified.credit = import::credit([plain(&file["author"]), plain(&file["copyright"])]);
    unverified.language = file[LOCALE]
        .as_str()
        .unwrap_or_default()
        .split('.')
        .next()
        .unwrap_or_default()
        .to_owned();
    Ok(unverified)
}

fn crossword(file: &Value) -> Result<UnverifiedPuzzle, Phrase> {
    let grid = grid(file, "solution")?;
    let size = size_of(&grid);
    let square = |position: Position| &file["puzzle"][position.row][position.column];
    let number_of = |position| label(square(position).get("cell").unwrap_or(square(position)));
    let numbers: BTreeMap<String, Position> = size
        .positions()
        .map(|position| (number_of(position), position))
        .collect();
    let extras = extras(file, &grid)?;
    let mut answers: BTreeMap<(Position, Direction), Answer> = BTreeMap::new();
    for (name, clues) in file["clues"].as_object().into_iter().flatten() {
        for clue in items(clues) {
            let (runs, text) = runs_of(clue, direction(name)?)?;
            for (number, way) in &runs {
                let missing =
                    || phrase!("puzzle-clue-without-square", number = shorten(number, 20));
                let start = *numbers.get(number).ok_or_else(missing)?;
                let answer =
                    import::answer(&grid, start, *way, &text, &label(&clue["enumeration"]));
                // The later parts of a linked clue may be listed again, as "See 3".
                if runs.len() > 1 || !answers.contains_key(&(start, *way)) {
                    answers.insert((start, *way), answer);
                }
            }
        }
    }
    Ok(UnverifiedPuzzle {
        extras,
        answers: answers.into_values().collect(),
        grid,
        ..UnverifiedPuzzle::default()
    })
}

fn direction(name: &str) -> Result<Direction, Phrase> {
    match name
        .split(':')
        .next()
        .unwrap_or_default()
        .to_lowercase()
        .as_str()
    {
        "across" => Ok(Direction::Across),
        "down" => Ok(Direction::Down),
        _ => Err(unsupported(phrase!("feature-directions"))),
    }
}

/// The numbered runs that a clue is for, and its text. Each part of a linked clue is an answer of its own,
/// whose clue names them all.
fn runs_of(clue: &Value, way: Direction) -> Result<(Vec<(String, Direction)>, String), Phrase> {
    const PARTS: usize = 12;
    if clue.is_array() {
        return Ok((vec![(label(&clue[0]), way)], plain(&clue[1])));
    }
    let numbers = match items(&clue["numbers"]) {
        [] => std::slice::from_ref(&clue["number"]),
        several => several,
    };
    let mut runs: Vec<_> = numbers
        .iter()
        .take(PARTS)
        .map(|number| (label(number), way))
        .collect();
    for part in items(&clue["continued"]).iter().take(PARTS) {
        runs.push((
            label(&part["number"]),
            part["direction"].as_str().map_or(Ok(way), direction)?,
        ));
    }
    let mut text = plain(&clue["clue"]);
    if runs.len() > 1 {
        let name = |(number, way): &(String, Direction)| {
            format!(
                "{number}{}",
                if *way == Direction::Across {
                    '→'
                } else {
                    '↓'
                }
            )
        };
        text = format!(
            "{}: {text}",
            runs.iter().map(name).collect::<Vec<_>>().join(" + ")
        );
    }
    Ok((runs, text))
}

fn extras(file: &Value, grid: &Grid) -> Result<Extras, Phrase> {
    let mut extras = Extras::default();
    for position in size_of(grid).positions() {
        let square = &file["puzzle"][position.row][position.column];
        let style = square["style"]
            .as_str()
            .map_or(&square["style"], |name| &file["styles"][name]);
        let has = |field: &str| {
            !matches!(
                label(&style[field]).to_uppercase().as_str(),
                "" | "FFFFFF" | "#FFFFFF"
            )
        };
        if has("barred") {
            return Err(unsupported(phrase!("feature-bars")));
        }
        if has("shapebg") {
            extras.circled.insert(position);
        }
        extras.shaded.extend(
            (has("color") || has("imagebg") || style["highlight"] == true).then_some(position),
        );
        let solution = grid[position.row]
            .get(position.column)
            .and_then(Option::as_ref);
        let is_given = solution
            .is_some_and(|cell| cell.to_uppercase() == label(&square["value"]).to_uppercase());
        if is_given {
            extras.given.insert(position);
        }
    }
    Ok(extras)
}

fn size_of(grid: &Grid) -> Size {
    Size {
        width: grid.first().map_or(0, Vec::len),
        height: grid.len(),
    }
}

/// The words are looked for in the grid, since the format makes their places optional.
fn word_search(file: &Value) -> Result<UnverifiedPuzzle, Phrase> {
    let grid = grid(file, "puzzle")?;
    let size = size_of(&grid);
    let words: Vec<String> = match &file["solution"] {
        Value::Object(words) => words.keys().cloned().collect(),
        words => items(words).iter().map(label).collect(),
    };
    if words.len() > crate::limits::PUZZLE_WORDS {
        return Err(phrase!(
            "count-out-of-range",
            most = crate::limits::PUZZLE_WORDS
        ));
    }
    let capital = |cell: &Option<String>| cell.as_deref().map(str::to_uppercase);
    let capitals: Grid = grid
        .iter()
        .map(|row| row.iter().map(capital).collect())
        .collect();
    let find = |spelling: &String| {
        let letters = spelling.replace(' ', "").to_uppercase();
        let read_from = |(start, direction): (Position, Direction)| {
            let mut rest = letters.as_str();
            let mut length = 0;
            while !rest.is_empty() {
                let square = start.moved(direction, length as isize);
                let cell = capitals.get(square.row)?.get(square.column)?.as_ref()?;
                rest = rest.strip_prefix(cell)?;
                length += 1;
            }
            let cells: Vec<String> = start
                .line(direction, length)
                .filter_map(|square| grid[square.row][square.column].clone())
                .collect();
            let word = crate::text::Word {
                spelling: spelling.clone(),
                lengths: cells.len().to_string(),
                cells,
                ..Default::default()
            };
            Some(Answer {
                word,
                start,
                direction,
                bonus: false,
                cue: None,
                choices: None,
            })
        };
        // Where the word stands twice, the place that the file gives is the one meant.
        let given = &file["solution"][spelling]["cells"][0];
        let given = given[0]
            .as_u64()
            .zip(given[1].as_u64())
            .map(|(column, row)| Position {
                row: (row as usize).wrapping_sub(1),
                column: (column as usize).wrapping_sub(1),
            });
        let mut starts = given
            .into_iter()
            .chain(size.positions())
            .flat_map(|start| Direction::ALL.map(|direction| (start, direction)));
        starts
            .find_map(read_from)
            .ok_or_else(|| phrase!("puzzle-word-not-in-grid", word = shorten(spelling, 40)))
    };
    let answers = words.iter().map(find).collect::<Result<_, _>>()?;
    Ok(UnverifiedPuzzle {
        kind: Kind::WordSearch,
        grid,
        answers,
        ..UnverifiedPuzzle::default()
    })
}

/// Some writers mark a block in only one of `puzzle` and `solution`.
fn grid(file: &Value, field: &str) -> Result<Grid, Phrase> {
    let (rows, block) = (items(&file[field]), file["block"].as_str().unwrap_or("#"));
    if rows.is_empty() {
        return Err(unsupported(phrase!("feature-no-solution")));
    }
    if rows.len() > CROSSWORD_SIDE || rows.iter().any(|row| items(row).len() > CROSSWORD_SIDE) {
        return Err(phrase!(
            "size-out-of-range",
            least = 2_usize,
            most = CROSSWORD_SIDE
        ));
    }
    let cell = |row: usize, column: usize, value: &Value| {
        let square = &file["puzzle"][row][column];
        let text = label(value.get("value").or(value.get("cell")).unwrap_or(value));
        let is_block = text.is_empty()
            || text == block
            || label(square.get("cell").unwrap_or(square)) == block;
        (!is_block).then(|| crate::text::nfc(&text).into_owned())
    };
    Ok(rows
        .iter()
        .enumerate()
        .map(|(row, cells)| {
            items(cells)
                .iter()
                .enumerate()
                .map(|(column, value)| cell(row, column, value))
                .collect()
        })
        .collect())
}

fn items(value: &Value) -> &[Value] {
    value.as_array().map_or(&[], Vec::as_slice)
}

fn label(value: &Value) -> String {
    match value {
        Value::String(text) => text.clone(),
        Value::Number(number) => number.to_string(),
        _ => String::new(),
    }
}

/// Text fields are HTML.
fn plain(value: &Value) -> String {
    crate::wordlist::html_to_text(&label(value))
}
