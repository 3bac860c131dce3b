//! Free-form crosswords: the words cross wherever they can, in as small a box as can be found.
//!
//! [`search`] grows one connected piece by ruin and recreate. Where the words share too few cells
//! it is run again with bridges, and what still cannot join is packed around it as islands.

mod board;
mod islands;
mod objective;
mod search;

use rustc_hash::FxHashMap;

use super::{Dice, Direction, Position, Seat, Size};
use crate::vocabulary::Symbol;
use objective::Objective;

pub struct Problem<'a> {
    pub words: &'a [&'a [Symbol]],
    /// How many of them to place. With fewer than all, those that interlock best are chosen.
    pub wanted: usize,
    pub largest: Size,
    /// A share of the full search, for callers that prefer variety or speed to the last per cent.
    pub effort: f32,
}

pub struct Bridge<'a> {
    pub symbols: &'a [Symbol],
    /// How unwelcome it is beside other bridges, from 0 to about 2.
    pub cost: f32,
}

/// Seats that start at the top left. A seat's word counts through the words and then the bridges.
#[derive(Clone, Default)]
pub struct Layout {
    pub seats: Vec<Seat>,
    pub size: Size,
}

impl Layout {
    /// With across and down exchanged. A one-cell word stays an across word.
    pub fn transposed(&self) -> Self {
        let turn = |seat: &Seat| Seat {
            start: Position {
                row: seat.start.column,
                column: seat.start.row,
            },
            direction: if seat.direction == Direction::Across && seat.length > 1 {
                Direction::Down
            } else {
                Direction::Across
            },
            ..*seat
        };
        Self {
            seats: self.seats.iter().map(turn).collect(),
            size: Size {
                width: self.size.height,
                height: self.size.width,
            },
        }
    }

    /// How many of the problem's own words it holds.
    pub fn placed(&self, problem: &Problem<'_>) -> usize {
        self.seats
            .iter()
            .filter(|seat| seat.word < problem.words.len())
            .count()
    }
}

/// The best connected piece of the words alone.
pub fn connect(problem: &Problem<'_>, dice: &mut Dice) -> Layout {
    let fitting: Vec<usize> = (0..problem.words.len())
        .filter(|&word| problem.words[word].len() <= problem.largest.longer_side())
        .collect();
    connect_among(problem, &fitting, dice)
}

/// The best connected piece that uses at most `most` of these bridges, which come best first.
pub fn connect_with_bridges(
    problem: &Problem<'_>,
    bridges: &[Bridge<'_>],
    most: usize,
    dice: &mut Dice,
) -> Layout {
    let can_cross =
        |&word: &usize| (2..=problem.largest.longer_side()).contains(&problem.words[word].len());
    let members: Vec<usize> = (0..problem.words.len()).filter(can_cross).collect();
    search::solve(&Objective::new(problem, &members, bridges, most), dice)
}

/// Sets the words that `main` lacks around it, crossing each other where they can.
pub fn add_islands(problem: &Problem<'_>, main: Layout, dice: &mut Dice) -> Layout {
    let is_left = |word: &usize| {
        main.seats.iter().all(|seat| seat.word != *word)
            && problem.words[*word].len() <= problem.largest.longer_side()
    };
    let mut left: Vec<usize> = (0..problem.words.len()).filter(is_left).collect();
    let mut wanted = problem.wanted.saturating_sub(main.placed(problem));
    let mut pieces = Vec::new();
    while wanted > 0 && !left.is_empty() {
        let piece = connect_among(
            &Problem {
                wanted,
                effort: problem.effort / 20.0,
                ..*problem
            },
            &left,
            dice,
        );
        left.retain(|&word| piece.seats.iter().all(|seat| seat.word != word));
        wanted = wanted.saturating_sub(piece.seats.len().max(1));
        pieces.push(piece);
    }
    islands::pack(main, pieces, problem)
}

/// Sets these one-cell words around `main`.
pub fn add_squares(problem: &Problem<'_>, main: Layout, words: &[usize]) -> Layout {
    let square = |&word: &usize| Layout {
        seats: vec![Seat {
            word,
            start: Position { row: 0, column: 0 },
            direction: Direction::Across,
            length: 1,
        }],
        size: Size::square(1),
    };
    islands::pack(main, words.iter().map(square).collect(), problem)
}

fn connect_among(problem: &Problem<'_>, words: &[usize], dice: &mut Dice) -> Layout {
    search::solve(
        &Objective::new(problem, &largest_family(problem.words, words), &[], 0),
        dice,
    )
}

/// The most words that are linked by shared cells. No search could connect more.
fn largest_family(words: &[&[Symbol]], among: &[usize]) -> Vec<usize> {
    let mut holders: FxHashMap<Symbol, Vec<usize>> = FxHashMap::default();
    for &word in among.iter().filter(|&&word| words[word].len() > 1) {
        words[word]
            .iter()
            .for_each(|&symbol| holders.entry(symbol).or_default().push(word));
    }
    let mut seen = vec![false; words.len()];
    let mut largest = Vec::new();
    for &first in among {
        let mut family = Vec::new();
        let mut reached = vec![first];
        while let Some(word) = reached.pop() {
            if !std::mem::replace(&mut seen[word], true) {
                family.push(word);
                let crossable = words[word].iter().filter(|_| words[word].len() > 1);
                reached.extend(
                    crossable
                        .filter_map(|symbol| holders.remove(symbol))
                        .flatten(),
                );
            }
        }
        if family.len() > largest.len() {
            largest = family;
        }
    }
    largest.sort_unstable();
    largest
}
