//! Short texts with their ink, remembered because every board repeats the same few.

use std::cell::RefCell;

use rustc_hash::FxHashMap;

use super::{Ink, Line, line};
use crate::language::main_script;

const REMEMBERED: usize = 4000;

thread_local! {
    static SHAPED: RefCell<FxHashMap<String, (Line, Ink)>> = RefCell::default();
}

/// A grid's cell, number or label.
pub fn cell(text: &str, language: &str) -> (Line, Ink) {
    SHAPED.with_borrow_mut(|shaped| {
        if shaped.len() >= REMEMBERED {
            shaped.clear();
        }
        shaped
            .entry([language, " ", text].concat())
            .or_insert_with(|| shape(text, language))
            .clone()
    })
}

fn shape(text: &str, language: &str) -> (Line, Ink) {
    // The font draws a lone heh with two eyes. This letter has the round form that learners know.
    let line = line(if text == "ه" { "\u{6D5}" } else { text }, language);
    let mut ink = line.ink();
    // In Braille the empty half of a cell is part of the letter.
    if main_script([text]) == Some("Brai") {
        (ink.left, ink.right) = (0.0, line.width());
    }
    (line, ink)
}
