//! The rules of play. Judging is pure and gives a [`Move`] or a refusal; applying a move gives the
//! next state. A game is its puzzle, its rules and its moves, so replaying them restores it.

pub mod fairness;
mod hint;
mod judge;
mod kind;
pub mod memory;
mod mode;
pub mod schedule;
mod sieve;
mod view;

use std::collections::BTreeMap;
use std::sync::{Arc, OnceLock};

use serde::{Deserialize, Serialize};

pub use hint::HintWish;
pub use judge::Miss;
pub use mode::{Mode, Rules};
pub use sieve::Sieve;
pub use view::{Clue, Ring, Square, Status, Tone, View};

use crate::id::MemberId;
use crate::language::Language;
use crate::puzzle::{Kind, Position, Puzzle};
use crate::text::Keys;
use kind::crossword;

/// Seconds since the Unix epoch.
pub type Time = i64;
pub const DAY: Time = 24 * 60 * 60;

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

impl Action {
    /// The answer that it is about. An ending is about none.
    pub fn answer(self) -> Option<usize> {
        match self {
            Self::Solve { answer }
            | Self::Recall { answer }
            | Self::Hint { answer, .. }
            | Self::Initials { answer } => Some(answer),
            Self::GiveUp | Self::TimeOut => None,
        }
    }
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
    pub rules: Rules,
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
        let words = puzzle.answers.iter().map(|answer| &answer.word);
        Self {
            rules: Rules::default(),
            keys: words.map(|word| Keys::new(&language, word)).collect(),
            progress: vec![Progress::default(); puzzle.answers.len()],
            lettering: Arc::default(),
            moves: Vec::new(),
            shown: BTreeMap::new(),
            ending: None,
            puzzle,
            language,
        }
    }

    pub fn with_rules(self, rules: Rules) -> Self {
        Self { rules, ..self }
    }

    pub fn moves(&self) -> &[Move] {
        &self.moves
    }

    pub fn moved_at(&self) -> Option<Time> {
        self.moves.last().map(|last| last.at)
    }

    pub fn ending(&self) -> Option<Ending> {
        self.ending
    }

    /// What identifies an answer outside this game.
    pub fn key(&self, answer: usize) -> String {
        self.puzzle.answers[answer].word.key(&self.language)
    }

    /// A move that names no answer of this puzzle changes nothing but the count of moves.
    pub fn apply(&mut self, played: Move) {
        self.moves.push(played);
        if played.action.answer() >= Some(self.progress.len()) {
            return;
        }
        match played.action {
            Action::GiveUp => self.ending = Some(Ending::GivenUp),
            Action::TimeOut => self.ending = Some(Ending::TimedOut),
            Action::Solve { answer } => self.solve(answer, played.member),
            Action::Recall { answer } => self.progress[answer].is_recalled = true,
            Action::Hint { answer, cell } => {
                self.progress[answer].hinted_for = Some(played.member);
                if let Some(position) = self.puzzle.answers[answer].positions().nth(cell) {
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
        self.progress[answer].solver = Some(member);
        self.progress[answer].is_closed = true;
        match self.puzzle.kind {
            Kind::Crossword => crossword::fill_in(self, answer, member),
            Kind::WordSearch => {}
        }
        if self.misses().next().is_none() {
            self.ending = Some(Ending::Solved);
        }
    }

    pub fn open_answers(&self) -> impl Iterator<Item = usize> {
        (0..self.progress.len()).filter(|&answer| !self.progress[answer].is_closed)
    }

    /// The answers that nobody solved, bridges aside.
    pub fn misses(&self) -> impl Iterator<Item = usize> {
        self.open_answers()
            .filter(|&answer| !self.puzzle.answers[answer].bonus)
    }

    /// Whether the list of clues shows this answer although it is unsolved.
    fn is_listed(&self, answer: usize) -> bool {
        match self.puzzle.kind {
            Kind::Crossword => false,
            Kind::WordSearch => kind::word_search::is_listed(self, answer),
        }
    }

    /// Everyone who made a move other than ending the game, in order of their first.
    pub fn players(&self) -> Vec<MemberId> {
        let mut players = Vec::new();
        for played in &self.moves {
            if played.action.answer().is_some() && !players.contains(&played.member) {
                players.push(played.member);
            }
        }
        players
    }

    fn moves_by(&self, member: MemberId) -> impl Iterator<Item = &Move> {
        self.moves
            .iter()
            .filter(move |played| played.member == member)
    }

    /// Each player's points, the highest first.
    pub fn standings(&self) -> Vec<(MemberId, i64)> {
        let with_points = |member| {
            (
                member,
                self.moves_by(member).map(|played| played.points).sum(),
            )
        };
        let mut standings: Vec<(MemberId, i64)> =
            self.players().into_iter().map(with_points).collect();
        standings.sort_by_key(|(_, points)| -points);
        standings
    }

    /// The same puzzle after these moves instead.
    pub fn replayed(&self, moves: impl IntoIterator<Item = Move>) -> Self {
        let mut game = Self {
            moves: Vec::new(),
            progress: vec![Progress::default(); self.progress.len()],
            shown: BTreeMap::new(),
            ending: None,
            ..self.clone()
        };
        for played in moves {
            game.apply(played);
        }
        game
    }

    /// The same game with a member's moves made by nobody.
    pub fn without(&self, member: MemberId) -> Self {
        let mut moves = self.moves.clone();
        for played in moves.iter_mut().filter(|played| played.member == member) {
            played.member = MemberId::NOBODY;
        }
        self.replayed(moves)
    }
}

#[cfg(test)]
pub mod tests;
