//! What the players may see. Pictures and messages are made from this alone, and it holds no
//! hidden answer, so they cannot leak one.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use super::{Ending, Game, Mode};
use crate::id::MemberId;
use crate::language::Language;
use crate::puzzle::{Answer, Cue, Direction, Kind, Position, Size};
use crate::text::hangul;
use crate::typeset::{self, Ink};

#[derive(Clone)]
pub struct View {
    pub kind: Kind,
    pub language: Arc<Language>,
    pub clue_language: String,
    pub title: String,
    pub credit: String,
    pub notes: String,
    pub right_to_left: bool,
    /// It has one player, who need not be named beside each word.
    pub is_solo: bool,
    /// Clues give readings, so a romanised answer would only repeat one.
    pub gives_readings: bool,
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
    pub is_circled: bool,
    pub is_shaded: bool,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Tone {
    Plain,
    /// Only in a bridge.
    Bonus,
    Hinted,
    /// Shown at the end, and solved by nobody.
    Revealed,
    /// In the word that a match's round asks for.
    Asked,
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
    /// Where the word lies. In a word search, only what a hint or a reveal has shown.
    pub squares: Vec<Position>,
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
    /// Given up by itself.
    Revealed,
}

impl View {
    /// Every clue but the bridges'.
    pub fn required(&self) -> impl Iterator<Item = &Clue> {
        self.clues.iter().filter(|clue| !clue.is_bonus)
    }

    /// A player's place in [`Self::players`], which picks their colour.
    pub fn colour_of(&self, member: MemberId) -> usize {
        let place = self.players.iter().position(|&player| player == member);
        place.unwrap_or(0)
    }

    /// What the grid shows of a crossword's word.
    pub fn cells_of(&self, clue: &Clue) -> Vec<Option<String>> {
        let shown = |position| self.squares.get(position)?.text.clone();
        clue.squares.iter().map(shown).collect()
    }
}

impl Game {
    /// The game as it stands.
    pub fn view(&self) -> View {
        let puzzle = &self.puzzle;
        let mut view = View {
            kind: puzzle.kind,
            language: self.language.clone(),
            clue_language: puzzle.clue_language.clone(),
            title: puzzle.title.clone(),
            credit: puzzle.credit.clone(),
            notes: puzzle.extras.notes.clone(),
            right_to_left: self.language.right_to_left || puzzle.is_right_to_left(),
            is_solo: match self.rules.mode {
                Mode::Solo | Mode::Direct => true,
                Mode::Shared | Mode::Match => false,
            },
            gives_readings: puzzle
                .answers
                .iter()
                .any(|answer| matches!(answer.cue, Some(Cue::Reading(_)))),
            size: puzzle.size(),
            squares: BTreeMap::new(),
            rings: Vec::new(),
            clues: (0..puzzle.answers.len())
                .map(|answer| self.clue(answer))
                .collect(),
            lettering: *self.lettering.get_or_init(|| self.measure_cells()),
            standings: self.standings(),
            ending: self.ending,
            players: self.players(),
        };
        view.squares = self.squares(&view);
        match puzzle.kind {
            Kind::Crossword => self.add_numbers_and_initials(&mut view),
            Kind::WordSearch => view.rings = self.rings(&view, None),
        }
        if self.rules.mode == Mode::Match {
            self.colour_rounds(&mut view);
        }
        view
    }

    /// The game with its unsolved answers shown too.
    pub fn solution(&self) -> View {
        let mut view = self.view();
        for (clue, answer) in view.clues.iter_mut().zip(&self.puzzle.answers) {
            clue.answer = Some(answer.word.display());
            clue.text = answer.solved_clue().into_owned();
        }
        match self.puzzle.kind {
            Kind::Crossword => {
                for (position, square) in &mut view.squares {
                    if !self.shown.contains_key(position) {
                        square.text = self.puzzle.cell(*position).map(str::to_owned);
                        square.tone = Tone::Revealed;
                    }
                }
            }
            Kind::WordSearch => view.rings = self.rings(&view, Some(Tone::Revealed)),
        }
        view
    }

    fn squares(&self, view: &View) -> BTreeMap<Position, Square> {
        let puzzle = &self.puzzle;
        let required: BTreeSet<Position> = puzzle
            .required()
            .flat_map(|answer| answer.positions())
            .collect();
        let square = |position: Position| {
            let cell = puzzle.cell(position)?.to_owned();
            let (text, tone) = match (self.shown.get(&position), puzzle.kind) {
                (Some(&Some(solver)), _) => (Some(cell), Tone::Player(view.colour_of(solver))),
                (Some(None), _) => (Some(cell), Tone::Hinted),
                (None, Kind::WordSearch) => (Some(cell), Tone::Plain),
                (None, Kind::Crossword) if required.contains(&position) => (None, Tone::Plain),
                (None, Kind::Crossword) => (None, Tone::Bonus),
            };
            Some((
                position,
                Square {
                    number: None,
                    text,
                    tone,
                    is_circled: puzzle.extras.circled.contains(&position),
                    is_shaded: puzzle.extras.shaded.contains(&position),
                },
            ))
        };
        puzzle.size().positions().filter_map(square).collect()
    }

    fn add_numbers_and_initials(&self, view: &mut View) {
        for (index, answer) in self.puzzle.answers.iter().enumerate() {
            if let Some(first) = view.squares.get_mut(&answer.start) {
                first.number = Some(self.puzzle.number(index));
            }
            if !self.progress[index].shows_initials {
                continue;
            }
            for (position, cell) in answer.positions().zip(&answer.word.cells) {
                if let Some(square) = view.squares.get_mut(&position)
                    && square.text.is_none()
                {
                    square.text = hangul::initial(cell).map(String::from);
                    square.tone = Tone::Hinted;
                }
            }
        }
    }

    /// A ring round each found word, and round the others too if they are given a tone.
    fn rings(&self, view: &View, unfound: Option<Tone>) -> Vec<Ring> {
        let ring = |(index, answer): (usize, &Answer)| {
            let solver = self.progress[index].solver;
            let revealed = self.progress[index].is_revealed.then_some(Tone::Revealed);
            Some(Ring {
                from: answer.start,
                to: answer.positions().last()?,
                tone: solver
                    .map(|solver| Tone::Player(view.colour_of(solver)))
                    .or(revealed)
                    .or(unfound)?,
            })
        };
        self.puzzle
            .answers
            .iter()
            .enumerate()
            .filter_map(ring)
            .collect()
    }

    fn clue(&self, index: usize) -> Clue {
        let answer = &self.puzzle.answers[index];
        let progress = self.progress[index];
        let (direction, squares) = match self.puzzle.kind {
            Kind::Crossword => (Some(answer.direction), answer.positions().collect()),
            Kind::WordSearch if progress.is_revealed => (None, answer.positions().collect()),
            Kind::WordSearch if progress.hinted_for.is_some() => (None, vec![answer.start]),
            Kind::WordSearch => (None, Vec::new()),
        };
        let is_known = progress.is_closed || self.is_listed(index);
        Clue {
            number: self.puzzle.number(index),
            direction,
            squares,
            text: if is_known {
                answer.solved_clue()
            } else {
                answer.clue()
            }
            .into_owned(),
            lengths: answer.word.lengths.clone(),
            is_bonus: answer.bonus,
            answer: is_known.then(|| answer.word.display()),
            status: match progress.solver {
                Some(member) => Status::SolvedBy(member),
                None if progress.is_revealed => Status::Revealed,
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
