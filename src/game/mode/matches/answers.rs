//! A member's tries at a round's word: what each is worth, and what it shows of their memory.

use crate::game::memory::{Grade, Review};
use crate::game::{Action, Game, Miss, Move, Part, Spelt, Time};
use crate::id::MemberId;
use crate::limits::TRIES_IN_ROUND;
use crate::text::{Guess, Medium};

/// The same for every word, so that the bonus is small in any script.
const POINTS: i64 = 10;
const MOST_FOR_SPEED: i64 = 3;
const COST_OF_WRONG_TRY: i64 = 3;

#[derive(Clone, Copy)]
pub enum Try<'a> {
    Typed(&'a str),
    /// With the cells that they make.
    Tiles(&'a Spelt, &'a [String]),
    Choice(usize),
}

/// Why a try was not counted.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Refusal {
    NotAsked,
    AlreadyRight,
    NoTriesLeft,
    MustChoose,
    /// It is no mistake, and no answer either.
    Harmless(Miss),
}

impl Game {
    /// In the open round. A member who is right has none.
    pub fn tries_left(&self, member: MemberId) -> usize {
        let most = match self.match_rules().has_choices {
            true => 1,
            false => TRIES_IN_ROUND,
        };
        let tries = self.tally.open_round().map(|round| round.tries_of(member));
        tries
            .filter(|tries| !tries.is_right)
            .map_or(0, |tries| most.saturating_sub(tries.wrong))
    }

    pub fn check_may_try(&self, member: MemberId, answer: usize, at: Time) -> Result<(), Refusal> {
        let round = self.tally.open_round().ok_or(Refusal::NotAsked)?;
        if round.answer != answer || at > round.opened_at + self.match_rules().seconds {
            Err(Refusal::NotAsked)
        } else if round.tries_of(member).is_right {
            Err(Refusal::AlreadyRight)
        } else if self.tries_left(member) == 0 {
            Err(Refusal::NoTriesLeft)
        } else {
            Ok(())
        }
    }

    /// A wrong try is a move too.
    pub fn judge_try(
        &self,
        member: MemberId,
        answer: usize,
        tried: Try<'_>,
        at: Time,
    ) -> Result<Move, Refusal> {
        self.check_may_try(member, answer, at)?;
        if self.match_rules().has_choices && !matches!(tried, Try::Choice(_)) {
            return Err(Refusal::MustChoose);
        }
        match self.check_try(answer, tried) {
            Ok(()) => {}
            Err(miss) if miss.is_wrong() => {
                return Ok(Move::for_no_points(member, at, Action::Miss { answer }));
            }
            Err(miss) => return Err(Refusal::Harmless(miss)),
        }
        let worth = self.worth_in_round(member, at);
        let (action, points) = match tried {
            Try::Typed(_) => (Action::Solve { answer }, worth),
            Try::Tiles(..) | Try::Choice(_) => (Action::Spell { answer }, (worth + 1) / 2),
        };
        Ok(Move {
            member,
            at,
            action,
            points,
        })
    }

    /// `answer` must be one of the puzzle's.
    pub fn check_try(&self, answer: usize, tried: Try<'_>) -> Result<(), Miss> {
        let entry = &self.puzzle.answers[answer];
        match tried {
            Try::Typed(text) => self.check_typed(answer, text),
            Try::Tiles(_, cells) if cells == entry.word.cells => Ok(()),
            Try::Tiles(spelt, cells) => Err(self.how_misspelt(spelt, cells).0),
            Try::Choice(choice) => match &entry.choices {
                Some(choices) if choices.right == choice => Ok(()),
                _ => Err(Miss::Wrong),
            },
        }
    }

    /// The whole text is one guess, or a list of words would be many tries.
    fn check_typed(&self, answer: usize, text: &str) -> Result<(), Miss> {
        let guess = Guess::new(&self.language, text, self.rules.strictness, Medium::Form);
        if let Some(fit) = guess.and_then(|guess| self.fit(answer, &guess)) {
            return self.check_fit(answer, fit);
        }
        let part = Part {
            text: text.to_owned(),
            may_count: false,
        };
        Err(self
            .sieve()
            .miss(&part, Medium::Form)
            .unwrap_or(Miss::Wrong))
    }

    fn worth_in_round(&self, member: MemberId, at: Time) -> i64 {
        let Some(round) = self.tally.open_round() else {
            return 0;
        };
        let steps_gone =
            (MOST_FOR_SPEED + 1) * (at - round.opened_at) / self.match_rules().seconds.max(1);
        let bonus = (MOST_FOR_SPEED - steps_gone).clamp(0, MOST_FOR_SPEED);
        POINTS + bonus - COST_OF_WRONG_TRY * round.tries_of(member).wrong as i64
    }

    /// One for each member in a round: at their right answer, or else at its close.
    pub(in crate::game) fn reviews_in_match(&self, played: &Move) -> Vec<Review> {
        let Some(round) = self.tally.open_round() else {
            return Vec::new();
        };
        let review = |member, grade| Review {
            member,
            answer: round.answer,
            grade,
        };
        let is_first_try = round.tries_of(played.member).wrong == 0;
        match played.action {
            Action::Solve { .. } if is_first_try => {
                return vec![review(played.member, Grade::Unaided)];
            }
            Action::Solve { .. } | Action::Spell { .. } => {
                return vec![review(played.member, Grade::Hinted)];
            }
            Action::CloseRound { .. } | Action::GiveUp | Action::TimeOut => {}
            _ => return Vec::new(),
        }
        let had_their_time = self.had_their_time(played);
        let has_missed = |&member: &MemberId| round.tries_of(member).are_a_miss(had_their_time);
        let members = self.tally.members().filter(has_missed);
        members
            .map(|member| review(member, Grade::Missed))
            .collect()
    }
}
