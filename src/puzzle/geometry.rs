//! Places and directions in a grid.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use crate::locale::{Phrase, phrase, shorten};

#[derive(
    Clone, Copy, Debug, Default, Deserialize, Eq, Hash, Ord, PartialEq, PartialOrd, Serialize,
)]
pub struct Position {
    pub row: usize,
    pub column: usize,
}

/// Across is the way that the script reads.
#[derive(Clone, Copy, Debug, Deserialize, Eq, Ord, PartialEq, PartialOrd, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Direction {
    Across,
    Down,
    DownAcross,
    UpAcross,
    Back,
    Up,
    UpBack,
    DownBack,
}

/// Where a generator put a word, which it knows only by index.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Seat {
    pub word: usize,
    pub start: Position,
    pub direction: Direction,
    pub length: usize,
}

impl Seat {
    pub fn positions(self) -> impl Iterator<Item = Position> + Clone {
        self.start.line(self.direction, self.length)
    }
}

#[derive(Clone, Copy, Debug, Default, Deserialize, PartialEq, Serialize)]
pub struct Size {
    pub width: usize,
    pub height: usize,
}

impl Direction {
    /// The easiest to read first.
    pub const ALL: [Self; 8] = [
        Self::Across,
        Self::Down,
        Self::DownAcross,
        Self::UpAcross,
        Self::Back,
        Self::Up,
        Self::UpBack,
        Self::DownBack,
    ];

    /// In rows and columns.
    pub fn step(self) -> (isize, isize) {
        match self {
            Self::Across => (0, 1),
            Self::Down => (1, 0),
            Self::DownAcross => (1, 1),
            Self::UpAcross => (-1, 1),
            Self::Back => (0, -1),
            Self::Up => (-1, 0),
            Self::UpBack => (-1, -1),
            Self::DownBack => (1, -1),
        }
    }
}

impl Position {
    /// A step off the top or the start wraps round to a position that is in no grid.
    pub fn moved(self, direction: Direction, steps: isize) -> Self {
        let (rows, columns) = direction.step();
        Self {
            row: self.row.wrapping_add_signed(rows * steps),
            column: self.column.wrapping_add_signed(columns * steps),
        }
    }

    pub fn line(self, direction: Direction, length: usize) -> impl Iterator<Item = Self> + Clone {
        (0..length as isize).map(move |steps| self.moved(direction, steps))
    }

    /// A word search's column, as its letter.
    pub fn column_label(column: usize) -> char {
        ('A'..='Z').nth(column).unwrap_or('?')
    }
}

/// As players of a word search type it: `B3`.
impl fmt::Display for Position {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(
            formatter,
            "{}{}",
            Self::column_label(self.column),
            self.row.wrapping_add(1)
        )
    }
}

impl Size {
    pub fn square(side: usize) -> Self {
        Self {
            width: side,
            height: side,
        }
    }

    pub fn holds(self, position: Position) -> bool {
        position.row < self.height && position.column < self.width
    }

    pub fn area(self) -> usize {
        self.width * self.height
    }

    pub fn longer_side(self) -> usize {
        self.width.max(self.height)
    }

    /// In reading order.
    pub fn positions(self) -> impl Iterator<Item = Position> {
        (0..self.height)
            .flat_map(move |row| (0..self.width).map(move |column| Position { row, column }))
    }

    pub fn index(self, position: Position) -> usize {
        position.row * self.width + position.column
    }
}

impl FromStr for Size {
    type Err = Phrase;

    fn from_str(text: &str) -> Result<Self, Phrase> {
        let (width, height) = text
            .split_once(['x', 'X', '×', '*'])
            .unwrap_or((text, text));
        let size = width.trim().parse().ok().zip(height.trim().parse().ok());
        size.map(|(width, height)| Self { width, height })
            .ok_or_else(|| phrase!("size-malformed", text = shorten(text, 20)))
    }
}

impl fmt::Display for Size {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "{}×{}", self.width, self.height)
    }
}
