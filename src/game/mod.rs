//! The rules of play. Judging is pure and gives a [`Move`] or a refusal; applying a move gives the
//! next state. A game is its puzzle and its moves, so replaying them restores it.

mod hint;
mod judge;
pub mod memory;
pub mod schedule;
mod view;

use std::collections::BTreeMap;
use std::sync::{Arc, OnceLock};

use serde::{Deserialize, Serialize};

pub use judge::{Miss, Rules};
pub use view::{Clue, Ring, Square, Status, Tone, View};

use crate::language::Language;
use crate::puzzle::{Kind, Position, Puzzle};
use crate::text::Keys;

/// Seconds since the Unix epoch.
pub type Time = i64;
pub const DAY: Time = 24 * 60 * 60;

/// A Discord user.
#[derive(Clone, Copy, Debug, Deserialize, Eq, Hash, Ord, PartialEq, PartialOrd, Serialize)]
pub struct MemberId(pub i64);

impl MemberId {
    /// The clock, or a member who asked to be forgotten.
    pub const NOBODY: Self = Self(0);
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Move {
    pub member: MemberId,
    pub at: Time,
    pub action: Action,
    pub points: i64,
}

/// `answer` is an index into the puzzle's answers.
#[derive(Clone, Copy, Debug, Deserialize, PartialEq, Serialize)]
#[serde(tag = "do", rename_all = "kebab-case")]
pub enum Action {
    Solve {
        answer: usize,
    },
    /// A word search's word was named from its clue, and is still to be found.
    Recall {
        answer: usize,
    },
    /// Uncovers one of the answer's cells or, in a word search, marks it.
    Hint {
        answer: usize,
        cell: usize,
    },
    /// Shows the initial consonants of a Korean answer.
    Initials {
        answer: usize,
    },
    GiveUp,
    TimeOut,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Ending {
    Solved,
    GivenUp,
    TimedOut,
}

#[derive(Clone, Copy, Debug, Default)]
struct Progress {
    /// `None` while it is open, and also if its crossings completed it.
    solver: Option<MemberId>,
    is_closed: bool,
    is_recalled: bool,
    shows_initials: bool,
    hinted_for: Option<MemberId>,
}

#[derive(Clone)]
pub struct Game {
    pub puzzle: Arc<Puzzle>,
    pub language: Arc<Language>,
    keys: Arc<[Keys]>,
    lettering: Arc<OnceLock<view::Lettering>>,
    moves: Vec<Move>,
    progress: Vec<Progress>,
    /// A crossword's uncovered cells and a word search's marked ones, with who solved each.
    shown: BTreeMap<Position, Option<MemberId>>,
    ending: Option<Ending>,
}

impl Game {
    pub fn new(puzzle: Arc<Puzzle>, language: Arc<Language>) -> Self {
        Self {
            keys: puzzle
                .answers
                .iter()
                .map(|answer| Keys::new(&language, &answer.word))
                .collect(),
            progress: vec![Progress::default(); puzzle.answers.len()],
            lettering: Arc::default(),
            moves: Vec::new(),
            shown: BTreeMap::new(),
            ending: None,
            puzzle,
            language,
        }
    }

    pub fn moves(&self) -> &[Move] {
        &self.moves
    }

    pub fn ending(&self) -> Option<Ending> {
        self.ending
    }

    /// A move that names no answer of this puzzle changes nothing but the count of moves.
    pub fn apply(&mut self, played: Move) {
        self.moves.push(played);
        let puzzle = self.puzzle.clone();
        match played.action {
            Action::GiveUp => self.ending = Some(Ending::GivenUp),
            Action::TimeOut => self.ending = Some(Ending::TimedOut),
            Action::Solve { answer }
            | Action::Recall { answer }
            | Action::Hint { answer, .. }
            | Action::Initials { answer }
                if answer >= puzzle.answers.len() => {}
            Action::Solve { answer } => self.solve(answer, played.member),
            Action::Recall { answer } => self.progress[answer].is_recalled = true,
            Action::Hint { answer, cell } => {
                self.progress[answer].hinted_for = Some(played.member);
                if let Some(position) = puzzle.answers[answer].positions().nth(cell) {
                    self.shown.entry(position).or_default();
                }
            }
            Action::Initials { answer } => {
                self.progress[answer].hinted_for = Some(played.member);
                self.progress[answer].shows_initials = true;
            }
        }
    }

    fn solve(&mut self, answer: usize, member: MemberId) {
        self.progress[answer] = Progress {
            solver: Some(member),
            is_closed: true,
            ..self.progress[answer]
        };
        if self.puzzle.kind == Kind::Crossword {
            for position in self.puzzle.answers[answer].positions() {
                self.shown
                    .entry(position)
                    .or_default()
                    .get_or_insert(member);
            }
            for other in 0..self.progress.len() {
                self.progress[other].is_closed |= self.hidden_cells(other) == 0;
            }
        }
        if self
            .open_answers()
            .all(|open| self.puzzle.answers[open].bonus)
        {
            self.ending = Some(Ending::Solved);
        }
    }

    fn open_answers(&self) -> impl Iterator<Item = usize> {
        (0..self.progress.len()).filter(|&answer| !self.progress[answer].is_closed)
    }

    fn hidden_cells(&self, answer: usize) -> usize {
        self.puzzle.answers[answer]
            .positions()
            .filter(|position| !self.shown.contains_key(position))
            .count()
    }

    /// The answers that nobody solved, bridges aside.
    pub fn misses(&self) -> impl Iterator<Item = usize> {
        self.open_answers()
            .filter(|&answer| !self.puzzle.answers[answer].bonus)
    }

    /// Everyone who made a move other than ending the game, in order of their first.
    pub fn players(&self) -> Vec<MemberId> {
        let mut players = Vec::new();
        for played in self
            .moves
            .iter()
            .filter(|played| !matches!(played.action, Action::GiveUp | Action::TimeOut))
        {
            if !players.contains(&played.member) {
                players.push(played.member);
            }
        }
        players
    }

    /// Each player's points, the highest first.
    pub fn standings(&self) -> Vec<(MemberId, i64)> {
        let points = |member| {
            self.moves
                .iter()
                .filter(|played| played.member == member)
                .map(|played| played.points)
                .sum()
        };
        let mut standings: Vec<(MemberId, i64)> = self
            .players()
            .into_iter()
            .map(|member| (member, points(member)))
            .collect();
        standings.sort_by_key(|(_, points)| -points);
        standings
    }

    pub fn hints_taken(&self, member: MemberId) -> usize {
        let is_hint = |played: &&Move| {
            played.member == member
                && matches!(played.action, Action::Hint { .. } | Action::Initials { .. })
        };
        self.moves.iter().filter(is_hint).count()
    }

    /// The same puzzle after these moves instead.
    pub fn replayed(&self, moves: impl IntoIterator<Item = Move>) -> Self {
        let progress = vec![Progress::default(); self.progress.len()];
        let mut game = Self {
            moves: Vec::new(),
            progress,
            shown: BTreeMap::new(),
            ending: None,
            ..self.clone()
        };
        moves.into_iter().for_each(|played| game.apply(played));
        game
    }

    /// The same game with a member's moves made by nobody.
    pub fn without(&self, member: MemberId) -> Self {
        let anonymous = |&played: &Move| {
            if played.member == member {
                Move {
                    member: MemberId::NOBODY,
                    ..played
                }
            } else {
                played
            }
        };
        self.replayed(self.moves.iter().map(anonymous))
    }
}

#[cfg(test)]
pub mod tests;
