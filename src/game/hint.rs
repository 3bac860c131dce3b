//! Hints uncover a little, and never finish a word.

use super::{Action, Game, MemberId, Move, Time};
use crate::locale::{Locale, Phrase, phrase, shorten};
use crate::puzzle::{Direction, Kind, Position};
use crate::text::{ascii_digits, hangul};

impl Game {
    /// For each member of a shared game.
    pub const HINTS: usize = 3;

    /// A hint for the clue that is named, as `3`, `3d` or `세로 3`, or else for the one that needs it most.
    pub fn hint(&self, member: MemberId, clue: Option<&str>, at: Time) -> Result<Move, Phrase> {
        let mut answers: Vec<usize> = self.open_answers().collect();
        if let Some(clue) = clue {
            answers.retain(|&answer| self.is_called(answer, clue));
            if answers.is_empty() {
                return Err(phrase!("hint-no-such-clue", clue = shorten(clue, 20)));
            }
        }
        // Staying with one word makes the hints add up to something.
        answers.sort_by_key(|&answer| {
            (
                self.puzzle.answers[answer].bonus,
                self.progress[answer].hinted_for != Some(member),
            )
        });
        let action = answers
            .into_iter()
            .find_map(|answer| self.hint_for(answer))
            .ok_or_else(|| phrase!("hint-nothing-left"))?;
        Ok(Move {
            member,
            at,
            action,
            points: 0,
        })
    }

    fn is_called(&self, answer: usize, name: &str) -> bool {
        let name = ascii_digits(name.trim()).to_lowercase();
        let (number, rest): (String, String) = name
            .chars()
            .filter(|c| !" -.#번".contains(*c))
            .partition(char::is_ascii_digit);
        let (short, heading) = match self.puzzle.answers[answer].direction {
            Direction::Across => (["a", "→", "←"].as_slice(), phrase!("heading-across")),
            _ => (["d", "↓"].as_slice(), phrase!("heading-down")),
        };
        let is_heading = |locale: Locale| {
            rest.len() > 1
                && locale
                    .plain(&heading)
                    .to_lowercase()
                    .replace(' ', "")
                    .starts_with(&rest)
        };
        number.parse() == Ok(self.puzzle.number(answer))
            && (self.puzzle.kind == Kind::WordSearch
                || rest.is_empty()
                || short.contains(&rest.as_str())
                || Locale::all().any(is_heading))
    }

    fn hint_for(&self, answer: usize) -> Option<Action> {
        let (entry, progress) = (&self.puzzle.answers[answer], self.progress[answer]);
        if self.puzzle.kind == Kind::WordSearch {
            return progress
                .hinted_for
                .is_none()
                .then_some(Action::Hint { answer, cell: 0 });
        }
        if !progress.shows_initials
            && entry
                .word
                .cells
                .iter()
                .any(|cell| hangul::initial(cell).is_some())
        {
            return Some(Action::Initials { answer });
        }
        let is_last_of = |other: usize, square: Position| {
            self.hidden_cells(other) == 1
                && self.puzzle.answers[other]
                    .positions()
                    .any(|own| own == square)
        };
        let can_show = |square: Position| {
            !self.shown.contains_key(&square)
                && !self.open_answers().any(|other| is_last_of(other, square))
        };
        entry
            .positions()
            .position(can_show)
            .map(|cell| Action::Hint { answer, cell })
    }
}
