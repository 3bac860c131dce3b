//! Self-contained pages: one that plays a puzzle, and an index of levels.

use std::collections::BTreeSet;
use std::sync::{Arc, LazyLock};

use regex::{Captures, Regex};
use rust_embed::Embed;
use serde_json::{Value, json};

use crate::game::Game;
use crate::language::{Case, Language};
use crate::locale::{Locale, phrase};
use crate::puzzle::{Answer, Kind, Position, Puzzle};

#[derive(Embed)]
#[folder = "src/render/web"]
struct Web;

static PLACEHOLDER: LazyLock<Regex> =
    LazyLock::new(|| Regex::new(r"\{\{(\w+)\}\}").expect("a valid pattern"));

#[derive(Default)]
pub struct Links {
    pub next: Option<String>,
    pub home: Option<String>,
}

pub fn player(puzzle: &Arc<Puzzle>, language: &Arc<Language>, links: &Links) -> String {
    let view = Game::new(puzzle.clone(), language.clone()).view();
    let title = super::title(&view, Locale::english());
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
        })
    };
    let data = json!({
        "kind": puzzle.kind,
        "id": fingerprint(puzzle),
        "title": title,
        "language": puzzle.language,
        "clueLanguage": if puzzle.clue_language == crate::vocabulary::Clues::PICTURES { "en" } else { &puzzle.clue_language },
        "rtl": view.right_to_left,
        "cells": puzzle.grid,
        "words": puzzle.answers.iter().enumerate().map(word).collect::<Vec<_>>(),
        "rules": rules(language),
        "credit": if puzzle.credit.is_empty() { String::new() } else { phrase!("credit", sources = &puzzle.credit).to_string() },
        "notes": puzzle.extras.notes,
        "circled": places(&puzzle.extras.circled),
        "shaded": places(&puzzle.extras.shaded),
        "given": places(&puzzle.extras.given),
        "next": links.next,
        "home": links.home,
    });
    let mut scripts: Vec<_> = Web::iter()
        .filter(|name| name.ends_with(".js") && !name.contains('/'))
        .collect();
    scripts.sort();
    let script: String = scripts.iter().map(|name| file(name)).collect();
    page("player", &script, &title, &puzzle.language, &data)
}

pub fn level_index(index: &Value, title: &str) -> String {
    page("levels", &file("levels/index.js"), title, "en", index)
}

/// Names a grid, so that a browser can keep its progress. FNV-1a, which never changes.
pub fn fingerprint(puzzle: &Puzzle) -> String {
    let bytes = puzzle
        .grid
        .iter()
        .flatten()
        .flat_map(|cell| cell.as_deref().unwrap_or("#").bytes());
    format!(
        "{:016x}",
        bytes.fold(0xCBF2_9CE4_8422_2325_u64, |hash, byte| (hash
            ^ u64::from(byte))
        .wrapping_mul(0x100_0000_01B3))
    )
}

fn places(positions: &BTreeSet<Position>) -> Vec<[usize; 2]> {
    positions.iter().map(|at| [at.row, at.column]).collect()
}

fn rules(language: &Language) -> Value {
    let mut spell: Vec<_> = language.spell.pairs().cloned().collect();
    if language.jamo {
        spell.extend(('가'..='힣').map(|syllable| {
            (
                syllable.to_string(),
                crate::text::hangul::letters(&syllable.to_string()),
            )
        }));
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
        "spell": spell,
        "guess": crate::text::lookalikes(language).chain(language.guess.pairs()).collect::<Vec<_>>(),
    })
}

/// Fills the template in one pass, so that no text of a user's is ever read as a placeholder.
fn page(name: &str, script: &str, title: &str, language: &str, data: &Value) -> String {
    let fill = |placeholder: &Captures<'_>| match &placeholder[1] {
        "title" => html_escape::encode_quoted_attribute(title).into_owned(),
        "language" => html_escape::encode_quoted_attribute(language).into_owned(),
        "style" => file(&format!("{name}.css")),
        "script" => script.to_owned(),
        _ => data.to_string().replace('<', "\\u003c"),
    };
    PLACEHOLDER
        .replace_all(&file(&format!("{name}.html")), fill)
        .into_owned()
}

fn file(name: &str) -> String {
    Web::get(name)
        .map(|file| String::from_utf8_lossy(&file.data).into_owned())
        .unwrap_or_default()
}
