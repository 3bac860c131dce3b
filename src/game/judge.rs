//! What one typed answer means in a game.

use super::kind::{crossword, word_search};
use super::{Action, Game, Move, Time};
use crate::id::MemberId;
use crate::puzzle::{Cue, Kind};
use crate::text::{Fit, Guess, Medium, Slip};

/// For this many seconds after a word is taken, another member's answer was in the race for it.
pub const RACE_SECONDS: Time = 10;

/// The numbers are indices into the puzzle's answers.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Miss {
    Wrong,
    /// In Latin letters, where only the language's own script counts.
    NeedsScript,
    Close(Slip),
    /// It fits an open clue, but not the grid.
    Synonym,
    /// It is what the clue itself says.
    IsClue,
    /// Right, but someone else had it a moment ago.
    JustTaken(usize),
    AlreadySolved(usize),
    /// A listed word of a word search, without its place.
    NeedsPlace(usize),
    WrongPlace,
    /// It was not judged.
    CoolingDown {
        until: Time,
    },
}

impl Miss {
    /// Whether it was a try at an answer that told its maker something.
    pub fn is_wrong(self) -> bool {
        matches!(self, Self::Wrong | Self::Close(_) | Self::WrongPlace)
    }
}

impl Game {
    /// `text` is one of the [parts](super::Sieve::parts) of a message.
    pub fn judge(
        &self,
        member: MemberId,
        text: &str,
        medium: Medium,
        at: Time,
    ) -> Result<Move, Miss> {
        self.check_cool_down(member, at)?;
        let judged = match self.puzzle.kind {
            Kind::Crossword => crossword::judge(self, text, medium),
            Kind::WordSearch => word_search::judge(self, text, medium),
        };
        let action = match judged {
            Err(Miss::AlreadySolved(answer) | Miss::NeedsPlace(answer))
                if self.was_in_race(member, answer, at) =>
            {
                return Err(Miss::JustTaken(answer));
            }
            _ if self.ending.is_some() => return Err(Miss::Wrong),
            judged => judged?,
        };
        let points = match (action, self.puzzle.kind) {
            (Action::Solve { answer }, Kind::Crossword) => crossword::worth(self, member, answer),
            (Action::Solve { answer }, Kind::WordSearch) => word_search::worth(self, answer),
            _ => 1,
        };
        Ok(Move {
            member,
            at,
            action,
            points: points as i64,
        })
    }

    pub(super) fn check_cool_down(&self, member: MemberId, now: Time) -> Result<(), Miss> {
        let ends = self
            .moves_by(member)
            .filter_map(|played| self.rules.cool_down_after(played));
        match ends.max() {
            Some(until) if now < until => Err(Miss::CoolingDown { until }),
            _ => Ok(()),
        }
    }

    pub(super) fn was_in_race(&self, member: MemberId, answer: usize, now: Time) -> bool {
        let taken = self.progress[answer].taken;
        taken.is_some_and(|taken| taken.by != member && now - taken.at <= RACE_SECONDS)
    }

    /// An answer that only repeats its cue shows no knowledge, in whatever spelling.
    pub(super) fn fit(&self, index: usize, guess: &Guess<'_>) -> Option<Fit> {
        let answer = &self.puzzle.answers[index];
        let fit = self.keys[index].fit_with_clue(guess, &answer.word.clue)?;
        Some(match (&answer.cue, fit) {
            (Some(Cue::Reading(_)), Fit::Romanised(_)) => Fit::Clue,
            (Some(Cue::Reading(cue) | Cue::Spelling(cue)), Fit::Typed | Fit::Converted)
                if guess.is(cue) =>
            {
                Fit::Clue
            }
            _ => fit,
        })
    }

    /// The open answer that the text names. What was typed counts before any other reading of it.
    /// After that an open answer comes first, then one whose clue is `wanted`, and then the closer one.
    pub(super) fn named_answer(
        &self,
        text: &str,
        medium: Medium,
        wanted: impl Fn(usize) -> bool,
    ) -> Result<usize, Miss> {
        let guess =
            Guess::new(&self.language, text, self.rules.strictness, medium).ok_or(Miss::Wrong)?;
        let is_closed = |answer: usize| self.progress[answer].is_closed;
        let fit_of = |answer: usize| {
            let fit = self.fit(answer, &guess)?;
            (fit.is_right() || !is_closed(answer)).then_some((answer, fit))
        };
        let best = (0..self.keys.len())
            .filter_map(fit_of)
            .min_by_key(|&(answer, fit)| {
                (
                    fit != Fit::Typed,
                    !fit.is_right(),
                    is_closed(answer),
                    !wanted(answer),
                    fit,
                )
            });
        let (answer, fit) = best.ok_or(Miss::Wrong)?;
        self.check_fit(answer, fit)?;
        match is_closed(answer) {
            true => Err(Miss::AlreadySolved(answer)),
            false => Ok(answer),
        }
    }

    pub(super) fn check_fit(&self, answer: usize, fit: Fit) -> Result<(), Miss> {
        match fit {
            Fit::Clue => match self.puzzle.answers[answer].cue {
                Some(Cue::Reading(_)) => Err(Miss::NeedsScript),
                Some(Cue::Sentence(_) | Cue::Spelling(_)) | None => Err(Miss::IsClue),
            },
            Fit::Synonym => Err(Miss::Synonym),
            Fit::Close(slip) => Err(Miss::Close(slip)),
            _ => Ok(()),
        }
    }
}

/// The best outcome of judging each way to read a text.
pub(super) fn best_of(
    outcomes: impl Iterator<Item = Result<Action, Miss>>,
) -> Result<Action, Miss> {
    let rank = |outcome: &Result<Action, Miss>| match outcome {
        Ok(_) => 0,
        Err(Miss::Wrong) => 3,
        Err(Miss::Close(_)) => 2,
        Err(_) => 1,
    };
    outcomes.min_by_key(rank).unwrap_or(Err(Miss::Wrong))
}
