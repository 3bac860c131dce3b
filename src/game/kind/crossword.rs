//! A crossword's word is solved by naming it, which fills in its cells.

use std::sync::LazyLock;

use regex::Regex;

use crate::game::judge::best_of;
use crate::game::{Action, Game, Miss};
use crate::id::MemberId;
use crate::limits::TRIES_WITH_TILES;
use crate::locale::{Locale, phrase};
use crate::puzzle::{Direction, Position};
use crate::text::{Medium, hangul, pattern};

/// `3a word`, `3 down: word`, `3. word`, `3번 word`, and `가로 3 word` with any locale's headings.
static CLUE_BEFORE: LazyLock<Regex> = LazyLock::new(|| {
    let way = ways();
    let worded = format!(r"\d{{1,3}}번?\s*-?(?:{way})[\s:]|(?:{way})\s*\d{{1,3}}번?");
    let short = r"\d{1,3}(?:\s*-?(?:across|down|a|d)\b|\s*[→←↓.):]|\s|[^\s\x00-\x7F]{1,8}\s)";
    pattern(&format!(r"(?i)^(?:{worded}|{short})[\s.:)=-]*"))
});

/// `word 3a`, `word (3 down)` and `word 가로 3`.
static CLUE_AFTER: LazyLock<Regex> = LazyLock::new(|| {
    let way = ways();
    let clue = format!(r"\d{{1,3}}번?\s*-?(?:{way}|a|d|[→←↓])?|(?:{way})\s*\d{{1,3}}번?");
    pattern(&format!(r"(?i)\s[\s:=(-]*(?:{clue})\)?$"))
});

fn ways() -> String {
    let headings = [phrase!("heading-across"), phrase!("heading-down")];
    let ways: Vec<String> = Locale::all()
        .flat_map(|locale| headings.iter().map(move |heading| locale.plain(heading)))
        .map(|heading| regex::escape(&heading))
        .collect();
    ways.join("|")
}

pub fn judge(game: &Game, text: &str, medium: Medium) -> Result<Action, Miss> {
    best_of(readings(text).map(|(word, clue)| {
        let answer = game.named_answer(word, medium, |answer| game.is_called(answer, clue))?;
        Ok(Action::Solve { answer })
    }))
}

/// The text as a word, and as a word beside the name of its clue.
pub fn readings(text: &str) -> impl Iterator<Item = (&str, &str)> {
    let mut readings = vec![(text, "")];
    if text.contains(char::is_numeric) {
        let before = CLUE_BEFORE.find(text);
        readings.extend(before.map(|clue| (&text[clue.end()..], clue.as_str())));
        let after = CLUE_AFTER.find(text);
        readings.extend(after.map(|clue| (&text[..clue.start()], clue.as_str())));
    }
    readings.into_iter()
}

/// A point for each hidden cell. The initials halve that, and so does each wrong try with tiles.
pub fn worth(game: &Game, member: MemberId, answer: usize) -> usize {
    let halvings =
        usize::from(game.progress[answer].shows_initials) + game.misspellings(member, answer);
    hidden_cells(game, answer).div_ceil(1 << halvings.min(TRIES_WITH_TILES + 1))
}

/// Uncovers a word, and closes those that it completes. A revealed word has no solver.
pub fn fill_in(game: &mut Game, answer: usize, solver: Option<MemberId>) {
    for position in game.puzzle.answers[answer].positions() {
        let first_solver = game.shown.entry(position).or_default();
        *first_solver = first_solver.or(solver);
    }
    close_completed(game);
}

pub fn close_completed(game: &mut Game) {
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
