//! Which squares of a grid are blocks.

use std::str::FromStr;

use crate::limits::CROSSWORD_SIDE;
use crate::locale::{Phrase, phrase};
use crate::puzzle::{Direction, Position, Seat, Size};

#[derive(Clone, Debug, PartialEq)]
pub struct Pattern {
    pub size: Size,
    pub(super) blocks: Vec<bool>,
}

impl Pattern {
    pub fn is_open(&self, position: Position) -> bool {
        self.size.holds(position) && !self.blocks[self.size.index(position)]
    }

    /// Every run of two or more open squares, each as a seat that holds its own index.
    pub fn slots(&self) -> Vec<Seat> {
        let mut slots = Vec::new();
        for direction in [Direction::Across, Direction::Down] {
            for start in self
                .size
                .positions()
                .filter(|start| !self.is_open(start.moved(direction, -1)))
            {
                let length = start
                    .line(direction, CROSSWORD_SIDE)
                    .take_while(|&square| self.is_open(square))
                    .count();
                if length > 1 {
                    slots.push(Seat {
                        word: slots.len(),
                        start,
                        direction,
                        length,
                    });
                }
            }
        }
        slots
    }

    /// Completes a top half, down to the middle row, by turning it through half a circle.
    fn mirrored(mut self) -> Self {
        let (side, given) = (self.size.width, self.blocks.len());
        self.blocks.resize(side * side, false);
        for square in 0..given {
            self.blocks[side * side - 1 - square] |= self.blocks[square];
        }
        Self {
            size: Size::square(side),
            ..self
        }
    }
}

/// `#` is a block and `.` is open. Half as many rows as columns are the top half of a square.
impl FromStr for Pattern {
    type Err = Phrase;

    fn from_str(text: &str) -> Result<Self, Phrase> {
        let mut pattern = Self {
            size: Size::default(),
            blocks: Vec::new(),
        };
        for (index, line) in text
            .lines()
            .enumerate()
            .filter(|(_, line)| !line.trim().is_empty())
        {
            let square = |symbol: char| matches!(symbol, '#' | '.').then_some(symbol == '#');
            let row: Option<Vec<bool>> = line
                .chars()
                .filter(|c| !c.is_whitespace())
                .map(square)
                .collect();
            let is_even =
                |row: &Vec<bool>| pattern.blocks.is_empty() || row.len() == pattern.size.width;
            let row = row
                .filter(is_even)
                .ok_or_else(|| phrase!("pattern-malformed", line = index + 1))?;
            pattern.size = Size {
                width: row.len(),
                height: pattern.size.height + 1,
            };
            pattern.blocks.extend(row);
        }
        if pattern.size.height < 2 || pattern.size.longer_side() > CROSSWORD_SIDE {
            return Err(phrase!(
                "size-out-of-range",
                least = 2_usize,
                most = CROSSWORD_SIDE
            ));
        }
        if pattern.size.width > 3 && pattern.size.height == pattern.size.width.div_ceil(2) {
            pattern = pattern.mirrored();
        }
        let covered: std::collections::BTreeSet<Position> = pattern
            .slots()
            .into_iter()
            .flat_map(Seat::positions)
            .collect();
        match pattern
            .size
            .positions()
            .find(|square| pattern.is_open(*square) && !covered.contains(square))
        {
            Some(lone) => Err(phrase!(
                "pattern-lone-square",
                row = lone.row + 1,
                column = lone.column + 1
            )),
            None if covered.is_empty() => Err(phrase!("pattern-malformed", line = 1_usize)),
            None => Ok(pattern),
        }
    }
}
