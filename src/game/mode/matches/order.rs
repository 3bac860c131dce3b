//! The order in which a match fills its grid. It depends on the puzzle alone.

use std::cmp::Reverse;

use crate::game::Game;
use crate::game::kind::crossword::hidden_cells;

/// The word that the grid helps most with, unless asking it now would cost another word its round.
pub fn next_word(game: &Game) -> Option<usize> {
    let last = game.tally.rounds.last().map(|round| round.answer);
    open_required(game).min_by_key(|&answer| {
        let length = game.puzzle.answers[answer].word.cells.len();
        let shown = length - hidden_cells(game, answer);
        let follows_on = last.is_some_and(|last| cross(game, answer, last));
        let helps = game
            .open_answers()
            .filter(|&other| cross(game, answer, other));
        (
            completes_another(game, answer),
            Reverse(100 * shown / length + 25 * usize::from(follows_on)),
            Reverse(helps.count()),
        )
    })
}

/// A bridge gets no round. It is shown once the grid reaches it, if that takes no word's last cell.
pub fn next_bridge(game: &Game) -> Option<usize> {
    game.open_answers().find(|&answer| {
        let entry = &game.puzzle.answers[answer];
        let is_reached = hidden_cells(game, answer) < entry.word.cells.len();
        entry.bonus && is_reached && !completes_another(game, answer)
    })
}

pub fn open_required(game: &Game) -> impl Iterator<Item = usize> {
    game.open_answers()
        .filter(|&answer| !game.puzzle.answers[answer].bonus)
}

fn completes_another(game: &Game, answer: usize) -> bool {
    open_required(game)
        .any(|other| hidden_cells(game, other) == 1 && cross_unseen(game, answer, other))
}

fn cross(game: &Game, one: usize, other: usize) -> bool {
    crossing(game, one, other).is_some()
}

fn cross_unseen(game: &Game, one: usize, other: usize) -> bool {
    crossing(game, one, other).is_some_and(|square| !game.shown.contains_key(&square))
}

fn crossing(game: &Game, one: usize, other: usize) -> Option<crate::puzzle::Position> {
    let answers = &game.puzzle.answers;
    if one == other {
        return None;
    }
    let mut squares = answers[one].positions();
    squares.find(|&square| answers[other].positions().any(|own| own == square))
}
