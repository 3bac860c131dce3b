//! Covers the empty squares, and draws again wherever the filler spells what it must not.

use super::{Budget, Problem, Scanner};
use crate::puzzle::{Dice, Seat, Size};
use crate::vocabulary::Symbol;

const REDRAWS: usize = 200;

pub fn fill(
    problem: &Problem<'_>,
    size: Size,
    seats: &[Seat],
    scanner: &Scanner,
    dice: &mut Dice,
    budget: &mut Budget,
) -> Option<Vec<Symbol>> {
    let mut fixed = vec![None; size.area()];
    for seat in seats {
        seat.positions()
            .zip(problem.words[seat.word])
            .for_each(|(square, &symbol)| fixed[size.index(square)] = Some(symbol));
    }
    let draw = |dice: &mut Dice| {
        problem
            .filler
            .get(dice.below(problem.filler.len()))
            .copied()
    };
    let mut cells: Vec<Symbol> = fixed
        .iter()
        .map(|cell| cell.or_else(|| draw(dice)))
        .collect::<Option<_>>()?;
    let end = budget.end_of_stage();
    for _ in 0..REDRAWS {
        if budget.steps > end {
            break;
        }
        let strays = scanner.strays(size, |square| Some(cells[square]), seats, &mut budget.steps);
        if strays.is_empty() {
            return Some(cells);
        }
        for stray in strays {
            let free: Vec<usize> = stray
                .into_iter()
                .map(|square| size.index(square))
                .filter(|&square| fixed[square].is_none())
                .collect();
            cells[*free.get(dice.below(free.len()))?] = draw(dice)?;
        }
    }
    None
}
