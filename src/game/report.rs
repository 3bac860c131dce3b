//! What a class made of one puzzle.

use super::memory::Grade;
use super::{Action, Ending, Game, Move, Time};
use crate::id::MemberId;
use crate::text::Word;

#[derive(Clone, Debug)]
pub struct Pupil {
    pub member: MemberId,
    pub state: PupilState,
    pub hints: usize,
    pub revealed: usize,
    pub began_at: Time,
    /// When they last answered or took help.
    pub moved_at: Option<Time>,
    /// The required words that they revealed or have not solved, as indices into the puzzle's answers.
    pub misses: Vec<usize>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum PupilState {
    Playing,
    Finished,
    GaveUp,
    /// The homework closed on them.
    Unfinished,
}

pub struct ClassReport {
    /// The puzzle's answers, bridges too.
    pub words: Vec<Word>,
    pub required: usize,
    /// Those with the most misses first.
    pub pupils: Vec<Pupil>,
}

impl Pupil {
    pub fn of(copy: &Game, member: MemberId, began_at: Time) -> Self {
        let is_hint = |action| matches!(action, Action::Hint { .. } | Action::Initials { .. });
        // On a shared board, the players count as one pupil who is nobody.
        let is_theirs = |made: &&Move| match member {
            MemberId::NOBODY => made.member != member,
            _ => made.member == member,
        };
        Self {
            member,
            state: match copy.ending() {
                None => PupilState::Playing,
                Some(Ending::Solved) => PupilState::Finished,
                Some(Ending::GivenUp) => PupilState::GaveUp,
                Some(Ending::TimedOut) => PupilState::Unfinished,
            },
            hints: copy.count_moves(member, is_hint),
            revealed: copy.reveals_taken(member),
            began_at,
            moved_at: copy.moves().iter().rfind(is_theirs).map(|last| last.at),
            misses: copy.misses(),
        }
    }
}

impl Game {
    /// How each required word went.
    pub fn grades(&self) -> impl Iterator<Item = Grade> {
        let answers = self.puzzle.answers.iter().zip(&self.progress);
        answers
            .filter(|(answer, _)| !answer.bonus)
            .map(|(_, progress)| match progress {
                _ if progress.is_missed() => Grade::Missed,
                _ if progress.hinted_for.is_some() => Grade::Hinted,
                _ => Grade::Unaided,
            })
    }
}

impl ClassReport {
    pub fn new(blank: &Game, mut pupils: Vec<Pupil>) -> Self {
        pupils.sort_by_key(|pupil| std::cmp::Reverse(pupil.misses.len()));
        let answers = &blank.puzzle.answers;
        Self {
            words: answers.iter().map(|answer| answer.word.clone()).collect(),
            required: blank.puzzle.required().count(),
            pupils,
        }
    }

    pub fn solved_by(&self, pupil: &Pupil) -> usize {
        self.required - pupil.misses.len()
    }

    /// A pupil who only opened the puzzle shows nothing of which words are hard.
    pub fn active_pupils(&self) -> impl Iterator<Item = &Pupil> {
        self.pupils.iter().filter(|pupil| pupil.moved_at.is_some())
    }

    /// Each missed word with how many missed it, the most missed first.
    pub fn most_missed(&self) -> Vec<(&Word, usize)> {
        let mut counts = vec![0; self.words.len()];
        for pupil in self.active_pupils() {
            for &answer in &pupil.misses {
                counts[answer] += 1;
            }
        }
        let mut missed: Vec<(&Word, usize)> = self.words.iter().zip(counts).collect();
        missed.retain(|(_, count)| *count > 0);
        missed.sort_by_key(|(_, count)| std::cmp::Reverse(*count));
        missed
    }

    /// For each number of words from none to all, how many pupils solved that many.
    pub fn spread(&self) -> Vec<usize> {
        let mut counts = vec![0; self.required + 1];
        for pupil in &self.pupils {
            counts[self.solved_by(pupil)] += 1;
        }
        counts
    }
}
