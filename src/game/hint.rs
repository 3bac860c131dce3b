//! Hints uncover a little, and never finish a word.

use super::{Action, Game, Member, Move, Time};
use crate::locale::{Phrase, phrase, shorten};
use crate::puzzle::{Direction, Kind, Position};
use crate::text::hangul;

impl Game {
    /// For each member of a shared game.
    pub const HINTS: usize = 3;

    /// A hint for the clue that is named, as `3` or `3d`, or else for the one that needs it most.
    pub fn hint(&self, member: Member, clue: Option<&str>, at: Time) -> Result<Move, Phrase> {
        let mut answers: Vec<usize> = self.open_answers().collect();
        if let Some(clue) = clue {
            answers.retain(|&answer| self.is_called(answer, clue));
            if answers.is_empty() {
                return Err(phrase!("hint-no-such-clue", clue = shorten(clue, 20)));
            }
        }
        // Staying with one word makes the hints add up to something.
        answers.sort_by_key(|&answer| {
            (self.puzzle.answers[answer].bonus, self.progress[answer].hinted_for != Some(member))
        });
        let action =
            answers.into_iter().find_map(|answer| self.hint_for(answer)).ok_or_else(|| phrase!("hint-nothing-left"))?;
        Ok(Move { member, at, action, points: 0 })
    }

    fn is_called(&self, answer: usize, name: &str) -> bool {
        let name = self.language.ascii_digits(name.trim()).to_lowercase();
        let (number, rest) = name.split_at(name.find(|c: char| !c.is_ascii_digit()).unwrap_or(name.len()));
        let direction = match rest.trim_start_matches([' ', '-']).chars().next() {
            Some('a' | '→' | '←') => Some(Direction::Across),
            Some('d' | '↓') => Some(Direction::Down),
            _ => None,
        };
        let is_that_way = self.puzzle.kind == Kind::WordSearch
            || direction.is_none_or(|way| way == self.puzzle.answers[answer].direction);
        number.parse() == Ok(self.puzzle.number(answer)) && is_that_way
    }

    fn hint_for(&self, answer: usize) -> Option<Action> {
        let (entry, progress) = (&self.puzzle.answers[answer], self.progress[answer]);
        if self.puzzle.kind == Kind::WordSearch {
            return progress.hinted_for.is_none().then_some(Action::Hint { answer, cell: 0 });
        }
        if !progress.shows_initials && entry.word.cells.iter().any(|cell| hangul::initial(cell).is_some()) {
            return Some(Action::Initials { answer });
        }
        let is_last_of = |other: usize, square: Position| {
            self.hidden_cells(other) == 1 && self.puzzle.answers[other].positions().any(|own| own == square)
        };
        let can_show = |square: Position| {
            !self.shown.contains_key(&square) && !self.open_answers().any(|other| is_last_of(other, square))
        };
        entry.positions().position(can_show).map(|cell| Action::Hint { answer, cell })
    }
}
