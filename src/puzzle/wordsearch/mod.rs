//! Word searches: [`hide`] lays the words down and [`fill`] covers the rest, so that each word can
//! be read exactly once and no blocked word at all.

mod fill;
mod hide;
mod scan;

use super::{Dice, Direction, Seat, Size};
use crate::limits::WORD_SEARCH_SIDE;
use crate::vocabulary::Symbol;
use scan::Scanner;

/// The share of an automatic grid that the words take up. More crowds them; less is a long hunt.
const CROWDING: f32 = 0.55;

/// Places to look at in all. The first layout may take a third, and a crowded 10x10 gains little from more.
const STEPS: usize = 135_000_000;
/// Enough to scatter a full list once.
const FEWEST_STEPS: usize = 500_000;

/// The steps taken so far. Each stage may take a third of those left, so none is starved.
#[derive(Default)]
struct Budget {
    steps: usize,
}

impl Budget {
    fn end_of_stage(&self) -> usize {
        self.steps + FEWEST_STEPS.max(STEPS.saturating_sub(self.steps) / 3)
    }
}

pub struct Problem<'a> {
    pub words: &'a [&'a [Symbol]],
    /// `None` takes the smallest square that holds every word comfortably.
    pub size: Option<Size>,
    pub directions: &'a [Direction],
    /// Cells to draw from, each as often as it should appear.
    pub filler: &'a [Symbol],
    pub blocked: &'a [&'a [Symbol]],
}

pub struct WordSearch {
    pub size: Size,
    pub cells: Vec<Symbol>,
    pub seats: Vec<Seat>,
}

/// `None` if the alphabet is too small to fill the grid without repeating a word.
pub fn make(problem: &Problem<'_>, dice: &mut Dice) -> Option<WordSearch> {
    const ATTEMPTS: usize = 8;
    let scanner = Scanner::new(problem.words, problem.blocked);
    let fitting = problem
        .words
        .iter()
        .map(|word| word.len())
        .filter(|&length| length <= WORD_SEARCH_SIDE);
    let roomy = (fitting.clone().sum::<usize>() as f32 / CROWDING)
        .sqrt()
        .ceil() as usize;
    let mut size = problem.size.unwrap_or(Size::square(
        roomy.max(fitting.clone().max()?).clamp(6, WORD_SEARCH_SIDE),
    ));
    let mut attempts = 0;
    let budget = &mut Budget::default();
    while attempts < ATTEMPTS {
        let seats = hide::hide(problem, size, &scanner, dice, budget);
        if seats.len() < fitting.clone().count()
            && problem.size.is_none()
            && size.width < WORD_SEARCH_SIDE
        {
            size = Size::square(size.width + 1);
        } else if let Some(cells) = fill::fill(problem, size, &seats, &scanner, dice, budget) {
            return Some(WordSearch { size, cells, seats });
        } else {
            attempts += 1;
        }
    }
    None
}
