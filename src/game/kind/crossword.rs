//! A crossword's word is solved by naming it, which fills in its cells.

use std::sync::LazyLock;

use regex::Regex;

use crate::game::{Action, Game, Miss};
use crate::id::MemberId;
use crate::locale::{Locale, phrase};
use crate::puzzle::{Direction, Position};
use crate::text::hangul;

/// `3a word`, `3 down: word`, `3. word`, `3번 word`, and `가로 3 word` with any locale's headings.
static CLUE_PREFIX: LazyLock<Regex> = LazyLock::new(|| {
    let headings = [phrase!("heading-across"), phrase!("heading-down")];
    let ways: Vec<String> = Locale::all()
        .flat_map(|locale| headings.iter().map(move |heading| locale.plain(heading)))
        .map(|heading| regex::escape(&heading))
        .collect();
    let way = ways.join("|");
    let worded = format!(r"\d{{1,3}}번?\s*-?(?:{way})[\s:]|(?:{way})\s*\d{{1,3}}번?");
    let short = r"\d{1,3}(?:\s*-?(?:across|down|a|d)\b|\s*[→←↓.):]|\s|[^\s\x00-\x7F]{1,8}\s)";
    Regex::new(&format!(r"(?i)^(?:{worded}|{short})[\s.:)=-]*")).expect("a valid pattern")
});

pub fn judge(game: &Game, text: &str) -> Result<Action, Miss> {
    let mut named = game.named_answer(text);
    if named == Err(Miss::Wrong)
        && let Some(word) = after_clue_number(text)
    {
        named = game.named_answer(word);
    }
    named.map(|answer| Action::Solve { answer })
}

pub fn after_clue_number(text: &str) -> Option<&str> {
    CLUE_PREFIX.find(text).map(|prefix| &text[prefix.end()..])
}

/// A point for each hidden cell, or half that if the initials show.
pub fn worth(game: &Game, answer: usize) -> usize {
    let cells = hidden_cells(game, answer);
    if game.progress[answer].shows_initials {
        cells.div_ceil(2)
    } else {
        cells
    }
}

/// Uncovers a solved word, and closes those that it completes.
pub fn fill_in(game: &mut Game, answer: usize, solver: MemberId) {
    for position in game.puzzle.answers[answer].positions() {
        game.shown
            .entry(position)
            .or_default()
            .get_or_insert(solver);
    }
    for other in 0..game.progress.len() {
        game.progress[other].is_closed |= hidden_cells(game, other) == 0;
    }
}

pub fn hint(game: &Game, answer: usize) -> Option<Action> {
    let entry = &game.puzzle.answers[answer];
    let has_initials = entry
        .word
        .cells
        .iter()
        .any(|cell| hangul::initial(cell).is_some());
    if has_initials && !game.progress[answer].shows_initials {
        return Some(Action::Initials { answer });
    }
    let is_last_of = |other: usize, square: Position| {
        hidden_cells(game, other) == 1
            && game.puzzle.answers[other]
                .positions()
                .any(|own| own == square)
    };
    let can_show = |square: Position| {
        !game.shown.contains_key(&square)
            && !game.open_answers().any(|other| is_last_of(other, square))
    };
    let cell = entry.positions().position(can_show)?;
    Some(Action::Hint { answer, cell })
}

/// Whether the text beside a clue's number allows this direction. No text allows both.
pub fn names_direction(text: &str, direction: Direction) -> bool {
    let (signs, heading) = match direction {
        Direction::Across => (["a", "→", "←"].as_slice(), phrase!("heading-across")),
        _ => (["d", "↓"].as_slice(), phrase!("heading-down")),
    };
    let begins_heading = |locale: Locale| {
        let heading = locale.plain(&heading).to_lowercase().replace(' ', "");
        text.len() > 1 && heading.starts_with(text)
    };
    text.is_empty() || signs.contains(&text) || Locale::all().any(begins_heading)
}

pub fn hidden_cells(game: &Game, answer: usize) -> usize {
    let positions = game.puzzle.answers[answer].positions();
    positions
        .filter(|position| !game.shown.contains_key(position))
        .count()
}
