//! Self-contained pages: one that plays a puzzle, and an index of levels.

mod template;

use std::collections::BTreeSet;
use std::sync::Arc;

use serde_json::{Value, json};

use crate::game::Game;
use crate::language::{Case, Language, main_script};
use crate::locale::{Locale, phrase};
use crate::puzzle::{Answer, Kind, Position, Puzzle};
use crate::text::{hangul, is_latin};
use crate::vocabulary::Clues;
use template::Page;

/// Scripts in which only one of our locales is commonly written.
const LOCALES_BY_SCRIPT: [(&str, &str); 4] = [
    ("Hang", "ko"),
    ("Kana", "ja"),
    ("Hani", "zh"),
    ("Mymr", "my"),
];
/// Scripts in which a key types a whole cell.
const ALPHABETS: [&str; 7] = ["Latn", "Cyrl", "Grek", "Armn", "Geor", "Arab", "Hebr"];

#[derive(Default)]
pub struct Links {
    pub next: Option<String>,
    pub home: Option<String>,
}

pub fn player(puzzle: &Arc<Puzzle>, language: &Arc<Language>, links: &Links) -> String {
    let game = Game::new(puzzle.clone(), language.clone());
    let view = game.view();
    let locale = locale_of(puzzle);
    let title = super::title(&view, locale);
    let cells = || puzzle.grid.iter().flatten().flatten();
    let script = main_script(cells().map(String::as_str));
    let is_alphabet = script.is_some_and(|script| ALPHABETS.contains(&script));
    let is_crossword = match puzzle.kind {
        Kind::Crossword => true,
        Kind::WordSearch => false,
    };
    let word = |(index, answer): (usize, &Answer)| {
        json!({
            "number": if is_crossword { language.numeral(puzzle.number(index)) } else { String::new() },
            "direction": is_crossword.then_some(answer.direction),
            "cells": answer.positions().map(|at| [at.row, at.column]).collect::<Vec<_>>(),
            "clue": if puzzle.lists_words && !is_crossword { "".into() } else { answer.clue() },
            "length": format!("({})", answer.word.lengths),
            "spelling": answer.word.spelling,
            "shown": answer.word.display(),
            "accepted": answer.word.accepted_forms(language),
            "bonus": answer.bonus,
            "tiles": if is_crossword { game.all_tiles(index, hash(puzzle)) } else { Vec::new() },
        })
    };
    let data = json!({
        "kind": puzzle.kind,
        "id": fingerprint(puzzle),
        "title": title,
        "language": puzzle.language,
        "clueLanguage": if ["en", Clues::PICTURES].contains(&puzzle.clue_language.as_str()) { locale.tag() } else { &puzzle.clue_language },
        "rtl": view.right_to_left,
        "hasLetterCells": is_alphabet,
        "opensTiles": !cells().all(|cell| is_latin(cell)),
        "cells": puzzle.grid,
        "words": puzzle.answers.iter().enumerate().map(word).collect::<Vec<_>>(),
        "rules": rules(language),
        "credit": if puzzle.credit.is_empty() { String::new() } else { locale.plain(&phrase!("credit", sources = &puzzle.credit)) },
        "notes": puzzle.extras.notes,
        "circled": places(&puzzle.extras.circled),
        "shaded": places(&puzzle.extras.shaded),
        "given": places(&puzzle.extras.given),
        "next": links.next,
        "home": links.home,
    });
    let page = Page {
        name: "player",
        title: &title,
        language: &puzzle.language,
        locale,
    };
    page.write(data)
}

/// `levels` holds what the index's script shows of each.
pub fn level_index(title: &str, levels: Vec<Value>, language: &Language, locale: Locale) -> String {
    let page = Page {
        name: "levels",
        title,
        language: &language.tag,
        locale,
    };
    page.write(json!({ "title": title, "levels": levels }))
}

pub fn is_level_index(page: &str) -> bool {
    page.contains(r#"<script id="index" type="application/json">"#)
}

/// A page that has no next level, with one. In its data a user's own quotes are escaped, so they cannot match.
pub fn with_next_level(page: &str, next: &str) -> String {
    page.replacen(r#""next":null"#, &format!(r#""next":{}"#, json!(next)), 1)
}

/// That of the clues. A list's own clues count as English, unless their script shows otherwise.
pub fn locale_of(puzzle: &Puzzle) -> Locale {
    let clues = puzzle
        .answers
        .iter()
        .map(|answer| answer.word.clue.as_str());
    let script = main_script(clues).filter(|_| puzzle.clue_language == "en");
    let by_script = LOCALES_BY_SCRIPT
        .iter()
        .find(|(own, _)| Some(*own) == script);
    Locale::or_english(by_script.map_or(&puzzle.clue_language, |(_, tag)| tag))
}

/// Names a grid, so that a browser can keep its progress.
pub fn fingerprint(puzzle: &Puzzle) -> String {
    format!("{:016x}", hash(puzzle))
}

/// FNV-1a, which never changes.
fn hash(puzzle: &Puzzle) -> u64 {
    let cells = puzzle.grid.iter().flatten();
    let bytes = cells.flat_map(|cell| cell.as_deref().unwrap_or("#").bytes());
    bytes.fold(0xCBF2_9CE4_8422_2325, |hash, byte| {
        (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01B3)
    })
}

fn places(positions: &BTreeSet<Position>) -> Vec<[usize; 2]> {
    positions.iter().map(|at| [at.row, at.column]).collect()
}

fn rules(language: &Language) -> Value {
    let mut spell: Vec<_> = language.spell.pairs().cloned().collect();
    if language.jamo {
        spell.extend(hangul::letters_of_jamo());
    }
    json!({
        "case": match language.case {
            Case::Upper | Case::Turkic => "upper",
            Case::Lower => "lower",
            Case::None => "none",
        },
        "dropMarks": language.drop_marks,
        "keep": language.keep,
        "digraphs": language.digraphs,
        "jamo": language.jamo,
        "spell": spell,
        "guess": crate::text::lookalikes(language).chain(language.guess.pairs()).collect::<Vec<_>>(),
    })
}
