//! Hints uncover a little, and never finish a word.

use super::kind::{crossword, word_search};
use super::{Action, Game, Move, Time};
use crate::id::MemberId;
use crate::locale::{Phrase, phrase, shorten};
use crate::puzzle::Kind;
use crate::text::ascii_digits;

/// Which clue a hint is wanted for.
#[derive(Clone, Copy)]
pub enum HintWish<'a> {
    Any,
    /// As `3`, `3d` or `세로 3`.
    Named(&'a str),
    /// One of these answers, if any of them can have a hint.
    Among(&'a [usize]),
}

impl Game {
    pub fn hint(&self, member: MemberId, wish: HintWish<'_>, at: Time) -> Result<Move, Phrase> {
        if self.ending.is_some() {
            return Err(phrase!("game-over"));
        }
        if self.hints_left(member) == Some(0) {
            return Err(phrase!("hints-used", limit = self.hints_taken(member)));
        }
        let mut answers: Vec<usize> = self.open_answers().collect();
        if let HintWish::Named(clue) = wish {
            answers.retain(|&answer| self.is_called(answer, clue));
            if answers.is_empty() {
                return Err(phrase!("hint-no-such-clue", clue = shorten(clue, 20)));
            }
        }
        // Staying with one word makes the hints add up to something.
        answers.sort_by_key(|&answer| {
            let is_begun = self.progress[answer].hinted_for == Some(member);
            let is_elsewhere = matches!(wish, HintWish::Among(wanted) if !wanted.contains(&answer));
            (is_elsewhere, self.puzzle.answers[answer].bonus, !is_begun)
        });
        let hint_for = |answer| match self.puzzle.kind {
            Kind::Crossword => crossword::hint(self, answer),
            Kind::WordSearch => word_search::hint(self, answer),
        };
        let action = answers
            .into_iter()
            .find_map(hint_for)
            .ok_or_else(|| phrase!("hint-nothing-left"))?;
        Ok(Move {
            member,
            at,
            action,
            points: 0,
        })
    }

    pub fn hints_taken(&self, member: MemberId) -> usize {
        let is_hint =
            |played: &&Move| matches!(played.action, Action::Hint { .. } | Action::Initials { .. });
        self.moves_by(member).filter(is_hint).count()
    }

    /// `None` if there is no limit.
    pub fn hints_left(&self, member: MemberId) -> Option<usize> {
        Some(self.rules.hints?.saturating_sub(self.hints_taken(member)))
    }

    fn is_called(&self, answer: usize, name: &str) -> bool {
        let name = ascii_digits(name.trim()).to_lowercase();
        let (number, direction): (String, String) = name
            .chars()
            .filter(|c| !" -.#번".contains(*c))
            .partition(char::is_ascii_digit);
        if number.parse() != Ok(self.puzzle.number(answer)) {
            return false;
        }
        match self.puzzle.kind {
            Kind::Crossword => {
                crossword::names_direction(&direction, self.puzzle.answers[answer].direction)
            }
            Kind::WordSearch => true,
        }
    }
}
