//! What a typed message means in a game.

use super::kind::{crossword, word_search};
use super::{Action, Game, Move, Time};
use crate::id::MemberId;
use crate::limits::SPELLING_CHARACTERS;
use crate::puzzle::Kind;
use crate::text::Guess;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Miss {
    Wrong,
    /// It fits an open clue, but not the grid.
    Synonym,
    AlreadySolved,
    /// A listed word of a word search, without its place.
    NeedsPlace,
    WrongPlace,
}

/// Without the bars of a spoiler. `None` if it is too long to be a guess.
pub(super) fn as_judged(text: &str) -> Option<String> {
    (text.len() <= 4 * SPELLING_CHARACTERS).then(|| text.replace("||", " ").trim().to_owned())
}

impl Game {
    pub fn judge(&self, member: MemberId, text: &str, at: Time) -> Result<Move, Miss> {
        let text = as_judged(text)
            .filter(|_| self.ending.is_none())
            .ok_or(Miss::Wrong)?;
        let action = match self.puzzle.kind {
            Kind::Crossword => crossword::judge(self, &text)?,
            Kind::WordSearch => word_search::judge(self, &text)?,
        };
        let points = if self.is_cooling_down(member, at) {
            0
        } else {
            self.worth(action)
        };
        Ok(Move {
            member,
            at,
            action,
            points,
        })
    }

    fn is_cooling_down(&self, member: MemberId, now: Time) -> bool {
        let cool_down = self.rules.cool_down;
        let is_recent_solve = |played: &Move| {
            let is_solve = matches!(played.action, Action::Solve { .. });
            is_solve && played.points > 0 && now < played.at + cool_down
        };
        cool_down > 0 && self.moves_by(member).any(is_recent_solve)
    }

    fn worth(&self, action: Action) -> i64 {
        let Action::Solve { answer } = action else {
            return 1;
        };
        let points = match self.puzzle.kind {
            Kind::Crossword => crossword::worth(self, answer),
            Kind::WordSearch => word_search::worth(self, answer),
        };
        points as i64
    }

    /// The open answer that the text names. What was typed counts before any other reading of it.
    pub(super) fn named_answer(&self, text: &str) -> Result<usize, Miss> {
        let guess = Guess::new(&self.language, text, self.rules.strictness).ok_or(Miss::Wrong)?;
        let best = (0..self.keys.len())
            .filter(|&answer| self.keys[answer].accept(&guess))
            .min_by_key(|&answer| {
                let is_as_typed = self.keys[answer].match_as_typed(&guess);
                (!is_as_typed, self.progress[answer].is_closed)
            });
        let is_synonym = |answer: usize| self.keys[answer].is_synonym(&guess);
        match best {
            Some(answer) if self.progress[answer].is_closed => Err(Miss::AlreadySolved),
            Some(answer) => Ok(answer),
            None if self.open_answers().any(is_synonym) => Err(Miss::Synonym),
            None => Err(Miss::Wrong),
        }
    }
}
