//! Hints uncover a little, and never finish a word. A reveal gives one up whole.

use super::kind::{crossword, word_search};
use super::{Action, Game, Mode, Move, Time};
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
    Only(usize),
}

impl Game {
    pub fn hint(&self, member: MemberId, wish: HintWish<'_>, at: Time) -> Result<Move, Phrase> {
        let answers = self.wished_for(member, wish)?;
        if self.hints_left(member) == Some(0) {
            return Err(phrase!("hints-used", limit = self.hints_taken(member)));
        }
        let hint_for = |answer| match self.puzzle.kind {
            Kind::Crossword => crossword::hint(self, answer),
            Kind::WordSearch => word_search::hint(self, answer),
        };
        let action = answers
            .into_iter()
            .find_map(hint_for)
            .ok_or_else(|| phrase!("hint-nothing-left"))?;
        Ok(Move::for_no_points(member, at, action))
    }

    pub fn reveal(&self, member: MemberId, wish: HintWish<'_>, at: Time) -> Result<Move, Phrase> {
        let answers = self.wished_for(member, wish)?;
        let taken = self.reveals_taken(member);
        if self.rules.hints.is_some_and(|most| taken >= most) {
            return Err(phrase!("reveals-used", limit = taken));
        }
        let answer = *answers.first().ok_or_else(|| phrase!("game-over"))?;
        Ok(Move::for_no_points(member, at, Action::Reveal { answer }))
    }

    /// The open answers that the wish allows, the likeliest first.
    fn wished_for(&self, member: MemberId, wish: HintWish<'_>) -> Result<Vec<usize>, Phrase> {
        if self.ending.is_some() {
            return Err(phrase!("game-over"));
        }
        if self.rules.mode == Mode::Match {
            return Err(phrase!("match-no-help"));
        }
        let mut answers: Vec<usize> = self.open_answers().collect();
        match wish {
            HintWish::Named(clue) => {
                answers.retain(|&answer| self.is_called(answer, clue));
                if answers.is_empty() {
                    return Err(phrase!("hint-no-such-clue", clue = shorten(clue, 20)));
                }
            }
            HintWish::Only(answer) if !answers.contains(&answer) => {
                return Err(phrase!("already-done"));
            }
            HintWish::Only(answer) => answers = vec![answer],
            HintWish::Any | HintWish::Among(_) => {}
        }
        // Staying with one word makes the hints add up to something.
        answers.sort_by_key(|&answer| {
            let is_begun = self.progress[answer].hinted_for == Some(member)
                || self.misspellings(member, answer) > 0;
            let is_elsewhere = matches!(wish, HintWish::Among(wanted) if !wanted.contains(&answer));
            (is_elsewhere, self.puzzle.answers[answer].bonus, !is_begun)
        });
        Ok(answers)
    }

    pub fn hints_taken(&self, member: MemberId) -> usize {
        self.count_moves(member, |action| {
            matches!(action, Action::Hint { .. } | Action::Initials { .. })
        })
    }

    pub fn reveals_taken(&self, member: MemberId) -> usize {
        self.count_moves(member, |action| matches!(action, Action::Reveal { .. }))
    }

    /// What a daily's results show. A revealed word is as many hints as it has cells.
    pub fn help_taken(&self, member: MemberId) -> usize {
        let cells_revealed = |played: &Move| match played.action {
            Action::Reveal { answer } => Some(self.puzzle.answers.get(answer)?.word.cells.len()),
            _ => None,
        };
        self.hints_taken(member)
            + self
                .moves_by(member)
                .filter_map(cells_revealed)
                .sum::<usize>()
    }

    /// `None` if there is no limit.
    pub fn hints_left(&self, member: MemberId) -> Option<usize> {
        Some(self.rules.hints?.saturating_sub(self.hints_taken(member)))
    }

    pub(super) fn is_called(&self, answer: usize, name: &str) -> bool {
        let name = ascii_digits(name.trim()).to_lowercase();
        let (number, direction): (String, String) = name
            .chars()
            .filter(|c| !" -.#번:=()".contains(*c))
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
