//! A puzzle as plain text.

use unicode_width::UnicodeWidthStr;

use super::{clue_line, heading, title};
use crate::game::View;
use crate::locale::{Locale, phrase};
use crate::puzzle::Position;

/// Rows are in logical order, which leaves a right-to-left script to the terminal.
pub fn write(view: &View) -> String {
    let locale = Locale::english();
    let symbol = |position: Position| match view.squares.get(&position) {
        Some(square) => {
            let number = square.number.map(|number| number.to_string());
            let text = square.text.clone().or(number).unwrap_or_else(|| ".".into());
            if square.is_circled || square.is_shaded {
                format!("({text})")
            } else {
                text
            }
        }
        None => "#".into(),
    };
    let width = view
        .size
        .positions()
        .map(|position| symbol(position).width())
        .max()
        .unwrap_or(1);
    let padded = |position| {
        format!(
            "{}{}",
            symbol(position),
            " ".repeat(width + 1 - symbol(position).width())
        )
    };
    let mut lines = vec![title(view, locale)];
    if !view.notes.is_empty() {
        lines.push(view.notes.clone());
    }
    lines.push(String::new());
    lines.extend((0..view.size.height).map(|row| {
        (0..view.size.width)
            .map(|column| padded(Position { row, column }))
            .collect::<String>()
            .trim_end()
            .to_owned()
    }));
    for group in view.clues.chunk_by(|a, b| a.direction == b.direction) {
        lines.extend([String::new(), locale.plain(&heading(group[0].direction))]);
        lines.extend(group.iter().map(|clue| {
            format!(
                "{:>3}. {}",
                clue.number,
                clue_line(clue, locale).replace('\u{A0}', " ")
            )
        }));
    }
    if !view.credit.is_empty() {
        lines.extend([
            String::new(),
            locale.plain(&phrase!("credit", sources = &view.credit)),
        ]);
    }
    lines.join("\n") + "\n"
}
