//! The rules of play. Judging is pure and gives a [`Move`] or a refusal; applying a move gives the
//! next state. A game is its puzzle, its rules and its moves, so replaying them restores it.

pub mod due;
pub mod fairness;
mod hint;
mod judge;
mod kind;
pub mod memory;
mod mode;
pub mod report;
pub mod schedule;
mod sieve;
mod tiles;
mod view;

use std::collections::BTreeMap;
use std::sync::{Arc, OnceLock};

use serde::{Deserialize, Serialize};

pub use hint::HintWish;
pub use judge::{Miss, RACE_SECONDS};
pub use mode::matches::{self, MatchRules, MatchView};
pub use mode::{Mode, Rules};
pub use sieve::{Part, Sieve};
pub use tiles::{Panel, Spelt};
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

impl Move {
    pub fn for_no_points(member: MemberId, at: Time, action: Action) -> Self {
        Self {
            member,
            at,
            action,
            points: 0,
        }
    }
}

/// `answer` is an index into the puzzle's answers.
#[derive(Clone, Copy, Debug, Deserialize, PartialEq, Serialize)]
#[serde(tag = "do", rename_all = "kebab-case")]
pub enum Action {
    Solve {
        answer: usize,
    },
    /// Solves a crossword's word with tiles, or by a choice.
    Spell {
        answer: usize,
    },
    /// Lays tiles that are not the word.
    Misspell {
        answer: usize,
    },
    /// Gives one word up.
    Reveal {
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
    /// The rest, up to the endings, are a match's. This one puts its maker in a team, counted from 0.
    Join {
        team: usize,
    },
    OpenRound {
        answer: usize,
    },
    /// A wrong try of any kind at a round's word.
    Miss {
        answer: usize,
    },
    CloseRound {
        answer: usize,
    },
    /// Types an answer where everyone can read it.
    Blurt,
    GiveUp,
    TimeOut,
}

impl Action {
    /// The answer that it is about. Joining and ending are about none.
    pub fn answer(self) -> Option<usize> {
        match self {
            Self::Solve { answer }
            | Self::Spell { answer }
            | Self::Misspell { answer }
            | Self::Reveal { answer }
            | Self::Recall { answer }
            | Self::Hint { answer, .. }
            | Self::Initials { answer }
            | Self::OpenRound { answer }
            | Self::Miss { answer }
            | Self::CloseRound { answer } => Some(answer),
            Self::Join { .. } | Self::Blurt | Self::GiveUp | Self::TimeOut => None,
        }
    }

    pub fn is_solve(self) -> bool {
        matches!(self, Self::Solve { .. } | Self::Spell { .. })
    }

    /// Whether its maker came up with the word.
    fn is_answer(self) -> bool {
        self.is_solve() || matches!(self, Self::Recall { .. })
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Ending {
    /// No word is left open, though some may have been revealed.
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
    is_revealed: bool,
    /// The last answer that named it or completed it.
    taken: Option<Taken>,
    shows_initials: bool,
    hinted_for: Option<MemberId>,
}

impl Progress {
    fn is_missed(self) -> bool {
        !self.is_closed || self.is_revealed
    }
}

#[derive(Clone, Copy, Debug)]
struct Taken {
    by: MemberId,
    at: Time,
    /// Until then the board did not show the word.
    was_hidden: bool,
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
    /// Empty outside a match.
    tally: matches::Tally,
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
            tally: matches::Tally::default(),
            puzzle,
            language,
        }
        .with_given_cells()
    }

    fn with_given_cells(mut self) -> Self {
        if !self.puzzle.extras.given.is_empty() {
            self.shown = self
                .puzzle
                .extras
                .given
                .iter()
                .map(|&position| (position, None))
                .collect();
            crossword::close_completed(&mut self);
        }
        self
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
        match self.rules.mode {
            Mode::Match => self.apply_in_match(&played),
            Mode::Shared | Mode::Solo | Mode::Direct => self.apply_in_race(&played),
        }
    }

    fn apply_in_race(&mut self, played: &Move) {
        match played.action {
            Action::GiveUp => self.ending = Some(Ending::GivenUp),
            Action::TimeOut => self.ending = Some(Ending::TimedOut),
            Action::Solve { answer } | Action::Spell { answer } => self.solve(answer, played),
            Action::Misspell { .. }
            | Action::Join { .. }
            | Action::OpenRound { .. }
            | Action::Miss { .. }
            | Action::CloseRound { .. }
            | Action::Blurt => {}
            Action::Reveal { answer } => {
                self.progress[answer].is_revealed = true;
                self.close(answer, None);
            }
            Action::Recall { answer } => {
                self.note_taken(answer, played);
                self.progress[answer].is_recalled = true;
            }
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

    fn solve(&mut self, answer: usize, played: &Move) {
        let were_open: Vec<usize> = self.open_answers().collect();
        self.progress[answer].solver = Some(played.member);
        self.close(answer, Some(played.member));
        for other in were_open {
            if self.progress[other].is_closed {
                self.note_taken(other, played);
            }
        }
    }

    fn note_taken(&mut self, answer: usize, played: &Move) {
        self.progress[answer].taken = Some(Taken {
            by: played.member,
            at: played.at,
            was_hidden: !self.is_listed(answer),
        });
    }

    fn close(&mut self, answer: usize, solver: Option<MemberId>) {
        self.progress[answer].is_closed = true;
        match self.puzzle.kind {
            Kind::Crossword => crossword::fill_in(self, answer, solver),
            Kind::WordSearch => {}
        }
        if self
            .open_answers()
            .all(|open| self.puzzle.answers[open].bonus)
        {
            self.ending = Some(Ending::Solved);
        }
    }

    pub fn open_answers(&self) -> impl Iterator<Item = usize> {
        (0..self.progress.len()).filter(|&answer| !self.progress[answer].is_closed)
    }

    /// The answers that nobody solved, bridges aside. In a match, those that many missed.
    pub fn misses(&self) -> Vec<usize> {
        if self.rules.mode == Mode::Match {
            return self.tally.misses().map(|round| round.answer).collect();
        }
        (0..self.progress.len())
            .filter(|&answer| {
                self.progress[answer].is_missed() && !self.puzzle.answers[answer].bonus
            })
            .collect()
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
        if self.rules.mode == Mode::Match {
            return self.tally.members().collect();
        }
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

    fn count_moves(&self, member: MemberId, is_counted: impl Fn(Action) -> bool) -> usize {
        self.moves_by(member)
            .filter(|played| is_counted(played.action))
            .count()
    }

    /// Each player's points, the highest first.
    pub fn standings(&self) -> Vec<(MemberId, i64)> {
        if self.rules.mode == Mode::Match {
            return self.tally.standings();
        }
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
            tally: matches::Tally::default(),
            ..self.clone()
        }
        .with_given_cells();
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
