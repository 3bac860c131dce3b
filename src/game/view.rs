//! What the players may see. Pictures and messages are made from this alone, and it holds no
//! hidden answer, so they cannot leak one.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use super::{Ending, Game, MemberId};
use crate::language::Language;
use crate::puzzle::{Direction, Kind, Position, Size};
use crate::text::hangul;
use crate::typeset::{self, Ink};

#[derive(Clone)]
pub struct View {
    pub kind: Kind,
    pub language: Arc<Language>,
    pub clue_language: String,
    pub title: String,
    pub credit: String,
    pub right_to_left: bool,
    pub size: Size,
    pub squares: BTreeMap<Position, Square>,
    pub rings: Vec<Ring>,
    pub clues: Vec<Clue>,
    pub lettering: Lettering,
    /// A player's colour is their place in this list.
    pub players: Vec<MemberId>,
    pub standings: Vec<(MemberId, i64)>,
    pub ending: Option<Ending>,
}

/// The box that nearly every cell's ink fits in, so that one size of type serves the whole grid.
pub type Lettering = Ink;

#[derive(Clone, Debug)]
pub struct Square {
    pub number: Option<usize>,
    pub text: Option<String>,
    pub tone: Tone,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Tone {
    Plain,
    /// Only in a bridge.
    Bonus,
    Hinted,
    /// Shown at the end, and solved by nobody.
    Revealed,
    Player(usize),
}

#[derive(Clone, Copy, Debug)]
pub struct Ring {
    pub from: Position,
    pub to: Position,
    pub tone: Tone,
}

#[derive(Clone, Debug)]
pub struct Clue {
    pub number: usize,
    /// `None` in a word search, where it would be a hint.
    pub direction: Option<Direction>,
    pub text: String,
    pub lengths: String,
    pub is_bonus: bool,
    /// The true spelling, once it may be known.
    pub answer: Option<String>,
    pub status: Status,
    pub hinted_for: Option<MemberId>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Status {
    Open,
    SolvedBy(MemberId),
    SolvedByCrossings,
}

impl Game {
    /// With `reveal`, the unsolved answers are shown too.
    pub fn view(&self, reveal: bool) -> View {
        let (puzzle, players) = (&self.puzzle, self.players());
        let colour = |member: MemberId| {
            Tone::Player(
                players
                    .iter()
                    .position(|&player| player == member)
                    .unwrap_or(0),
            )
        };
        let ring = |(answer, progress): (&crate::puzzle::Answer, &super::Progress)| {
            let tone = progress
                .solver
                .map(colour)
                .or(reveal.then_some(Tone::Revealed))?;
            Some(Ring {
                from: answer.start,
                to: answer.positions().last()?,
                tone,
            })
        };
        let rings = puzzle
            .answers
            .iter()
            .zip(&self.progress)
            .filter(|_| puzzle.kind == Kind::WordSearch)
            .filter_map(ring)
            .collect();
        View {
            kind: puzzle.kind,
            language: self.language.clone(),
            clue_language: puzzle.clue_language.clone(),
            title: puzzle.title.clone(),
            credit: puzzle.credit.clone(),
            right_to_left: self.language.right_to_left || puzzle.is_right_to_left(),
            size: puzzle.size(),
            squares: self.squares(reveal, colour),
            rings,
            clues: (0..puzzle.answers.len())
                .map(|answer| self.clue(answer, reveal))
                .collect(),
            lettering: *self.lettering.get_or_init(|| self.measure_cells()),
            standings: self.standings(),
            ending: self.ending,
            players,
        }
    }

    fn squares(
        &self,
        reveal: bool,
        colour: impl Fn(MemberId) -> Tone,
    ) -> BTreeMap<Position, Square> {
        let puzzle = &self.puzzle;
        let is_crossword = puzzle.kind == Kind::Crossword;
        let required: BTreeSet<Position> = puzzle
            .answers
            .iter()
            .filter(|answer| !answer.bonus)
            .flat_map(|answer| answer.positions())
            .collect();
        let square = |position: Position| {
            let cell = puzzle.cell(position)?.to_owned();
            let (text, tone) = match self.shown.get(&position) {
                Some(solver) => (Some(cell), solver.map_or(Tone::Hinted, &colour)),
                None if !is_crossword => (Some(cell), Tone::Plain),
                None if reveal => (Some(cell), Tone::Revealed),
                None => (
                    None,
                    if required.contains(&position) {
                        Tone::Plain
                    } else {
                        Tone::Bonus
                    },
                ),
            };
            Some((
                position,
                Square {
                    number: None,
                    text,
                    tone,
                },
            ))
        };
        let mut squares: BTreeMap<Position, Square> =
            puzzle.size().positions().filter_map(square).collect();
        for (index, answer) in puzzle.answers.iter().enumerate().filter(|_| is_crossword) {
            squares
                .entry(answer.start)
                .and_modify(|square| square.number = Some(puzzle.number(index)));
            for (position, cell) in answer
                .positions()
                .zip(&answer.word.cells)
                .filter(|_| self.progress[index].shows_initials)
            {
                if let Some(square) = squares
                    .get_mut(&position)
                    .filter(|square| square.text.is_none())
                {
                    (square.text, square.tone) =
                        (hangul::initial(cell).map(String::from), Tone::Hinted);
                }
            }
        }
        squares
    }

    fn clue(&self, index: usize, reveal: bool) -> Clue {
        let (answer, progress) = (&self.puzzle.answers[index], self.progress[index]);
        let is_crossword = self.puzzle.kind == Kind::Crossword;
        let is_known = reveal || progress.is_closed || (!is_crossword && self.is_listed(index));
        Clue {
            number: self.puzzle.number(index),
            direction: is_crossword.then_some(answer.direction),
            text: answer.word.clue.clone(),
            lengths: answer.word.lengths.clone(),
            is_bonus: answer.bonus,
            answer: is_known.then(|| answer.word.display()),
            status: match progress.solver {
                Some(member) => Status::SolvedBy(member),
                None if progress.is_closed => Status::SolvedByCrossings,
                None => Status::Open,
            },
            hinted_for: progress.hinted_for,
        }
    }

    /// The few cells that are larger still are shrunk one by one, rather than shrinking them all.
    fn measure_cells(&self) -> Lettering {
        let cells: BTreeSet<&String> = self.puzzle.grid.iter().flatten().flatten().collect();
        let inks: Vec<Ink> = cells
            .into_iter()
            .map(|cell| typeset::cell(cell, &self.language.tag).1)
            .collect();
        let nearly_largest = |measure: fn(&Ink) -> f32| {
            let mut values: Vec<f32> = inks.iter().map(measure).collect();
            values.sort_by(f32::total_cmp);
            values.get(values.len() * 85 / 100).copied().unwrap_or(1.0)
        };
        Ink {
            left: 0.0,
            right: nearly_largest(|ink| ink.right - ink.left),
            top: nearly_largest(|ink| ink.top),
            bottom: -nearly_largest(|ink| -ink.bottom),
        }
    }
}
