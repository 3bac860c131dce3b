//! A crossword played one clue at a time, in which everyone who is right scores.
//!
//! Its clock is in its moves: a round opens and closes by a move, so a restart resumes it.

mod answers;
mod order;
mod tally;
mod view;

use std::ops::RangeInclusive;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

pub use answers::{Refusal, Try};
pub(in crate::game) use tally::Tally;
pub use view::{MatchView, Phase, RoundResult, Score};

use super::{Mode, Rules};
use crate::game::kind::crossword;
use crate::game::{Action, Ending, Game, Move, Time};
use crate::id::MemberId;
use crate::language::Language;
use crate::limits::{ROUND_SECONDS, TEAMS};
use crate::puzzle::Puzzle;
use crate::text::Strictness;

/// From the last to join.
const LOBBY_SECONDS: Time = 15 * 60;
/// From the last answer, when everyone has answered.
const EARLY_CLOSE_SECONDS: Time = 2;
/// Time to read a round's result.
const PAUSE_SECONDS: Time = 6;
const MOST_UNANSWERED_ROUNDS: usize = 3;

#[derive(Clone, Copy, Debug, Deserialize, PartialEq, Serialize)]
#[serde(default)]
pub struct MatchRules {
    /// For each round.
    pub seconds: Time,
    pub teams: Option<usize>,
    pub has_choices: bool,
}

impl Default for MatchRules {
    fn default() -> Self {
        Self {
            seconds: 20,
            teams: None,
            has_choices: false,
        }
    }
}

pub fn rules(strictness: Strictness, wished: MatchRules) -> Rules {
    let within =
        |range: RangeInclusive<usize>, value: usize| value.clamp(*range.start(), *range.end());
    let of_match = MatchRules {
        seconds: within(ROUND_SECONDS, wished.seconds.max(0) as usize) as Time,
        teams: wished.teams.map(|teams| within(TEAMS, teams)),
        ..wished
    };
    Rules {
        mode: Mode::Match,
        strictness,
        hints: Some(0),
        of_match: Some(of_match),
        ..Rules::default()
    }
}

/// For each answer, which of its cells the grid will show in its round.
pub fn patterns(puzzle: &Puzzle, language: &Arc<Language>) -> Vec<Vec<bool>> {
    let rules = rules(Strictness::default(), MatchRules::default());
    let mut game = Game::new(Arc::new(puzzle.clone()), language.clone()).with_rules(rules);
    let mut patterns = vec![Vec::new(); puzzle.answers.len()];
    while let Some(answer) = order::next_word(&game) {
        let squares = puzzle.answers[answer].positions();
        patterns[answer] = squares
            .map(|square| game.shown.contains_key(&square))
            .collect();
        for action in [Action::OpenRound { answer }, Action::CloseRound { answer }] {
            game.apply(Move::for_no_points(MemberId::NOBODY, 0, action));
        }
    }
    patterns
}

impl Game {
    fn match_rules(&self) -> MatchRules {
        self.rules.of_match.unwrap_or_default()
    }

    /// Into the smallest team. `None` for a member who is in already, and once it is over.
    pub fn join(&self, member: MemberId, at: Time) -> Option<Move> {
        if self.ending.is_some() || self.tally.entrant(member).is_some() {
            return None;
        }
        let teams = 0..self.match_rules().teams.unwrap_or(1);
        let team = teams.min_by_key(|&team| self.tally.in_team(team).count())?;
        Some(Move::for_no_points(member, at, Action::Join { team }))
    }

    /// `None` once the lobby is past.
    pub fn start_match(&self, at: Time) -> Option<Move> {
        if self.ending.is_some() || self.is_past_lobby() {
            return None;
        }
        let answer = order::next_word(self)?;
        Some(Move::for_no_points(
            MemberId::NOBODY,
            at,
            Action::OpenRound { answer },
        ))
    }

    pub fn is_past_lobby(&self) -> bool {
        !self.tally.rounds.is_empty()
    }

    /// `None` for a member who has been told how to answer, and outside a round.
    pub fn blurt(&self, member: MemberId, at: Time) -> Option<Move> {
        let is_told = self.count_moves(member, |action| action == Action::Blurt) > 0;
        let is_due = self.asked_answer().is_some() && !is_told;
        is_due.then_some(Move::for_no_points(member, at, Action::Blurt))
    }

    /// The word of the round that is open.
    pub fn asked_answer(&self) -> Option<usize> {
        Some(self.tally.open_round()?.answer)
    }

    /// When the clock makes its next move, in a match that was set up at `started_at`.
    pub fn next_turn_at(&self, started_at: Time) -> Time {
        let Some(round) = self.tally.rounds.last() else {
            return self.moved_at().unwrap_or(started_at) + LOBBY_SECONDS;
        };
        if let Some(closed_at) = round.closed_at {
            return closed_at + PAUSE_SECONDS;
        }
        let ends_at = round.opened_at + self.match_rules().seconds;
        let is_done = |member| self.tries_left(member) == 0;
        match round.answered_at {
            Some(last) if self.tally.members().all(is_done) => {
                ends_at.min(last + EARLY_CLOSE_SECONDS)
            }
            _ => ends_at,
        }
    }

    /// The clock's move, if one is due.
    pub fn turn(&self, started_at: Time, now: Time) -> Option<Move> {
        if self.ending.is_some() || now < self.next_turn_at(started_at) {
            return None;
        }
        let is_deserted = self.tally.unanswered_rounds() >= MOST_UNANSWERED_ROUNDS;
        let action = match (self.asked_answer(), order::next_word(self)) {
            (Some(answer), _) => Action::CloseRound { answer },
            (None, Some(answer)) if self.is_past_lobby() && !is_deserted => {
                Action::OpenRound { answer }
            }
            (None, _) => Action::TimeOut,
        };
        Some(Move::for_no_points(MemberId::NOBODY, now, action))
    }

    /// Whether everyone may learn of the last move. What happens in a round stays private until it closes.
    pub fn is_last_move_public(&self) -> bool {
        match self.moves.last().map(|last| last.action) {
            _ if self.rules.mode != Mode::Match => true,
            Some(Action::Join { .. }) => !self.is_past_lobby(),
            Some(
                Action::Solve { .. } | Action::Spell { .. } | Action::Miss { .. } | Action::Blurt,
            ) => false,
            _ => true,
        }
    }

    pub(in crate::game) fn apply_in_match(&mut self, played: &Move) {
        match played.action {
            Action::Join { team } => self.tally.join(played.member, team),
            Action::OpenRound { answer } => self.tally.open(answer, played.at, self.moves.len()),
            Action::Solve { .. } | Action::Spell { .. } | Action::Miss { .. } => {
                self.tally.note_try(played)
            }
            Action::CloseRound { .. } => self.close_round(played),
            Action::GiveUp => {
                self.close_round(played);
                self.ending = Some(Ending::GivenUp);
            }
            Action::TimeOut => {
                self.close_round(played);
                self.ending = Some(Ending::TimedOut);
            }
            Action::Blurt
            | Action::Misspell { .. }
            | Action::Reveal { .. }
            | Action::Recall { .. }
            | Action::Hint { .. }
            | Action::Initials { .. } => {}
        }
    }

    /// Whether this move closes a round that everyone could have answered.
    fn had_their_time(&self, closing: &Move) -> bool {
        let (Some(round), Action::CloseRound { .. }) = (self.tally.open_round(), closing.action)
        else {
            return false;
        };
        let seconds = self.match_rules().seconds;
        // The clock is this late only if the bot was down.
        let is_on_time = closing.at <= round.opened_at + seconds + seconds / 2;
        // After a second round of silence, the players have more likely left than forgotten.
        is_on_time && self.tally.unanswered_rounds() < 2
    }

    /// The word enters the grid. So do the bridges that it crosses, which help the words beyond them.
    fn close_round(&mut self, closing: &Move) {
        let had_their_time = self.had_their_time(closing);
        let Some(answer) = self.tally.close(closing.at, had_their_time) else {
            return;
        };
        self.close(answer, None);
        while let Some(bridge) = order::next_bridge(self) {
            crossword::fill_in(self, bridge, None);
        }
    }
}

#[cfg(test)]
mod tests;
