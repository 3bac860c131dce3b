//! A grid with its answers. A [`Puzzle`] exists only once the verifier has passed it.

mod dice;
pub mod freeform;
mod geometry;
pub mod symmetric;
mod verify;
pub mod wordsearch;

use std::borrow::Cow;
use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

pub use dice::Dice;
pub use geometry::{Direction, Position, Seat, Size};

use crate::locale::Phrase;
use crate::text::Word;

#[derive(Clone, Copy, Debug, Default, Deserialize, PartialEq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Kind {
    #[default]
    Crossword,
    WordSearch,
}

#[derive(Clone, Debug, Deserialize, PartialEq, Serialize)]
pub struct Answer {
    pub word: Word,
    pub start: Position,
    pub direction: Direction,
    /// A bridge: it scores, but the game ends without it.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub bonus: bool,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub cue: Option<Cue>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub choices: Option<Choices>,
}

/// What a match offers in place of typing.
#[derive(Clone, Debug, Deserialize, PartialEq, Serialize)]
pub struct Choices {
    pub labels: Vec<String>,
    pub right: usize,
}

/// What one puzzle shows before a word's meaning. The word keeps its plain clue, for practice.
#[derive(Clone, Debug, Deserialize, PartialEq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Cue {
    /// With a gap for the word.
    Sentence(String),
    Reading(String),
    /// Where the reading is what the grid takes.
    Spelling(String),
}

impl Answer {
    /// The clue as players see it.
    pub fn clue(&self) -> Cow<'_, str> {
        match &self.cue {
            Some(Cue::Sentence(cue) | Cue::Reading(cue) | Cue::Spelling(cue)) => self.after(cue),
            None => Cow::Borrowed(&self.word.clue),
        }
    }

    /// The clue beside its answer, which has the reading already and can fill the gap.
    pub fn solved_clue(&self) -> Cow<'_, str> {
        match &self.cue {
            Some(Cue::Sentence(_)) => self.after(&self.word.example),
            Some(Cue::Reading(_) | Cue::Spelling(_)) | None => Cow::Borrowed(&self.word.clue),
        }
    }

    fn after<'a>(&self, cue: &'a str) -> Cow<'a, str> {
        match self.word.clue.as_str() {
            "" => Cow::Borrowed(cue),
            meaning => Cow::Owned(format!("{cue} · {meaning}")),
        }
    }

    pub fn positions(&self) -> impl Iterator<Item = Position> + use<> {
        self.start.line(self.direction, self.word.cells.len())
    }
}

/// Rows in logical order; a right-to-left grid is mirrored only when it is drawn.
pub type Grid = Vec<Vec<Option<String>>>;

/// A puzzle that has not been verified.
#[derive(Clone, Debug, Default, Deserialize, PartialEq, Serialize)]
pub struct UnverifiedPuzzle {
    pub kind: Kind,
    pub language: String,
    pub clue_language: String,
    #[serde(default)]
    pub title: String,
    /// Whom the words and clues are owed to.
    #[serde(default)]
    pub credit: String,
    /// A word search whose list shows the words although they have clues.
    #[serde(default)]
    pub lists_words: bool,
    pub grid: Grid,
    pub answers: Vec<Answer>,
    #[serde(default, skip_serializing_if = "Extras::is_empty")]
    pub extras: Extras,
}

/// What a constructor adds to a grid. Our own puzzles have none of it.
#[derive(Clone, Debug, Default, Deserialize, PartialEq, Serialize)]
#[serde(default)]
pub struct Extras {
    /// To the solver, who may need them to see the theme.
    pub notes: String,
    pub circled: BTreeSet<Position>,
    pub shaded: BTreeSet<Position>,
    /// Cells that are shown from the start.
    pub given: BTreeSet<Position>,
}

impl Extras {
    fn is_empty(&self) -> bool {
        *self == Self::default()
    }
}

impl UnverifiedPuzzle {
    /// Every answer but the bridges.
    pub fn required(&self) -> impl Iterator<Item = &Answer> + Clone {
        self.answers.iter().filter(|answer| !answer.bonus)
    }

    /// A grid that holds these answers and nothing else.
    pub fn grid_of(size: Size, answers: &[Answer]) -> Grid {
        let mut grid = vec![vec![None; size.width]; size.height];
        for (position, cell) in answers
            .iter()
            .flat_map(|answer| answer.positions().zip(&answer.word.cells))
        {
            if let Some(square) = grid
                .get_mut(position.row)
                .and_then(|row| row.get_mut(position.column))
            {
                *square = Some(cell.clone());
            }
        }
        grid
    }
}

#[derive(Clone, Debug, Deserialize, PartialEq, Serialize)]
#[serde(try_from = "UnverifiedPuzzle", into = "UnverifiedPuzzle")]
pub struct Puzzle {
    parts: UnverifiedPuzzle,
    numbers: Vec<usize>,
}

impl TryFrom<UnverifiedPuzzle> for Puzzle {
    type Error = Phrase;

    /// Puts the answers in the order that they are listed in, and numbers them.
    fn try_from(mut unverified: UnverifiedPuzzle) -> Result<Self, Phrase> {
        verify::verify(&unverified)?;
        let numbers = match unverified.kind {
            Kind::Crossword => {
                unverified
                    .answers
                    .sort_by_key(|answer| (answer.direction, answer.start));
                let starts: BTreeSet<Position> = unverified
                    .answers
                    .iter()
                    .map(|answer| answer.start)
                    .collect();
                unverified
                    .answers
                    .iter()
                    .map(|answer| starts.range(..=answer.start).count())
                    .collect()
            }
            Kind::WordSearch => (1..=unverified.answers.len()).collect(),
        };
        Ok(Self {
            parts: unverified,
            numbers,
        })
    }
}

impl From<Puzzle> for UnverifiedPuzzle {
    fn from(puzzle: Puzzle) -> Self {
        puzzle.parts
    }
}

/// The fields can be read, but never changed.
impl std::ops::Deref for Puzzle {
    type Target = UnverifiedPuzzle;

    fn deref(&self) -> &UnverifiedPuzzle {
        &self.parts
    }
}

impl Puzzle {
    pub fn size(&self) -> Size {
        Size {
            width: self.grid[0].len(),
            height: self.grid.len(),
        }
    }

    pub fn cell(&self, position: Position) -> Option<&str> {
        self.grid
            .get(position.row)?
            .get(position.column)?
            .as_deref()
    }

    /// The clue number of an answer. An across and a down that start together share one.
    pub fn number(&self, answer: usize) -> usize {
        self.numbers[answer]
    }

    /// How many required words are not joined to the largest piece of the grid.
    pub fn words_apart(&self) -> usize {
        let mut pieces: Vec<(BTreeSet<Position>, usize)> = Vec::new();
        for answer in &self.answers {
            let mut squares: BTreeSet<Position> = answer.positions().collect();
            let mut required = usize::from(!answer.bonus);
            let own = squares.clone();
            for (more, words) in pieces.extract_if(.., |(piece, _)| !piece.is_disjoint(&own)) {
                squares.extend(more);
                required += words;
            }
            pieces.push((squares, required));
        }
        let counts = || pieces.iter().map(|(_, required)| *required);
        counts().sum::<usize>() - counts().max().unwrap_or(0)
    }

    /// Decided by the cells, so that it holds for a language that we do not know.
    pub fn is_right_to_left(&self) -> bool {
        self.answers
            .iter()
            .any(|answer| crate::typeset::is_right_to_left(&answer.word.cells[0]))
    }
}
