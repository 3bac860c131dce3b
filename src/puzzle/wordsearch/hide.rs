//! Lays the words down. They are scattered if there is room. If not, a few are lifted at a time
//! and put back at their best overlap, under annealing, until all fit or the steps run out.

use super::{Budget, Problem, Scanner};
use crate::puzzle::{Dice, Seat, Size};
use crate::vocabulary::Symbol;

/// Scattered layouts to try before packing, which makes the words huddle.
const SCATTERS: usize = 12;
const HEAT: f32 = 1.2;
/// What a word is worth beside the cells that overlaps save.
const WORD_REWARD: f32 = 5.0;

/// A seat as a start and a stride in the flat grid.
#[derive(Clone, Copy)]
struct Slot {
    seat: Seat,
    first: usize,
    stride: isize,
}

#[derive(Clone)]
struct Field {
    /// One more than the symbol, so that an empty square is 0.
    cells: Vec<u32>,
    users: Vec<u8>,
    placed: Vec<Slot>,
}

pub fn hide(
    problem: &Problem<'_>,
    size: Size,
    scanner: &Scanner,
    dice: &mut Dice,
    budget: &mut Budget,
) -> Vec<Seat> {
    let slots: Vec<Vec<Slot>> = (0..problem.words.len())
        .map(|word| slots(problem, word, size))
        .collect();
    let possible = slots.iter().filter(|slots| !slots.is_empty()).count();
    let empty = Field {
        cells: vec![0; size.area()],
        users: vec![0; size.area()],
        placed: Vec::new(),
    };
    let (mut kept, mut best) = (empty.clone(), Vec::new());
    let end = budget.end_of_stage();
    for step in 0.. {
        if best.len() == possible || budget.steps > end {
            break;
        }
        let scatter = step < SCATTERS;
        let mut field = if scatter { empty.clone() } else { kept.clone() };
        for _ in 0..(2 + dice.below(3)).min(field.placed.len()) {
            field.lift(dice.below(field.placed.len()));
        }
        let mut missing: Vec<usize> = (0..slots.len())
            .filter(|&word| field.placed.iter().all(|slot| slot.seat.word != word))
            .collect();
        dice.shuffle(&mut missing);
        if scatter {
            missing.sort_by_key(|&word| std::cmp::Reverse(problem.words[word].len()));
        }
        for word in missing {
            budget.steps += slots[word].len();
            let (letters, slots) = (problem.words[word], &slots[word]);
            if let Some(slot) = if scatter {
                field.scattered(letters, slots, dice)
            } else {
                field.tightest(letters, slots, dice)
            } {
                field.put(letters, slot);
            }
        }
        if field.placed.len() > best.len() {
            field.lift_strays(size, scanner, dice, budget);
            if field.placed.len() > best.len() {
                best = field.seats();
            }
        }
        if field.score() + dice.tolerance(HEAT) > kept.score() {
            kept = field;
        }
    }
    best
}

fn slots(problem: &Problem<'_>, word: usize, size: Size) -> Vec<Slot> {
    let length = problem.words[word].len();
    let seats = problem.directions.iter().flat_map(|&direction| {
        size.positions().map(move |start| Seat {
            word,
            start,
            direction,
            length,
        })
    });
    let slot = |seat: Seat| {
        let (rows, columns) = seat.direction.step();
        Slot {
            seat,
            first: size.index(seat.start),
            stride: rows * size.width as isize + columns,
        }
    };
    seats
        .filter(|seat| size.holds(seat.start.moved(seat.direction, length as isize - 1)))
        .map(slot)
        .collect()
}

impl Slot {
    fn squares(self) -> impl Iterator<Item = usize> {
        (0..self.seat.length as isize)
            .map(move |steps| self.first.wrapping_add_signed(steps * self.stride))
    }
}

impl Field {
    fn seats(&self) -> Vec<Seat> {
        self.placed.iter().map(|slot| slot.seat).collect()
    }

    fn score(&self) -> f32 {
        let letters: usize = self.placed.iter().map(|slot| slot.seat.length).sum();
        let overlaps = letters - self.users.iter().filter(|&&users| users > 0).count();
        WORD_REWARD * self.placed.len() as f32 + overlaps as f32
    }

    /// How many squares the word would share, if it fits.
    fn overlap(&self, letters: &[Symbol], slot: Slot) -> Option<usize> {
        slot.squares()
            .zip(letters)
            .try_fold(0, |shared, (square, letter)| {
                let cell = self.cells[square];
                (cell == 0 || cell == letter.0 + 1).then_some(shared + usize::from(cell != 0))
            })
    }

    fn best_by(
        &self,
        letters: &[Symbol],
        slots: &[Slot],
        mut merit: impl FnMut(Slot, usize) -> f32,
    ) -> Option<Slot> {
        let mut best = (f32::MIN, None);
        for &slot in slots {
            let Some(shared) = self.overlap(letters, slot) else {
                continue;
            };
            // A word inside another is hidden there only as a last resort.
            let merit = if shared == letters.len() {
                -1000.0
            } else {
                merit(slot, shared)
            };
            if merit > best.0 {
                best = (merit, Some(slot));
            }
        }
        best.1
    }

    /// Anywhere, with a slight liking for a crossing and a strong one for a little-used direction.
    fn scattered(&self, letters: &[Symbol], slots: &[Slot], dice: &mut Dice) -> Option<Slot> {
        let uses = crate::puzzle::Direction::ALL.map(|way| {
            self.placed
                .iter()
                .filter(|slot| slot.seat.direction == way)
                .count() as f32
                + dice.unit()
        });
        self.best_by(letters, slots, |slot, shared| {
            dice.unit() + 0.15 * f32::from(shared == 1) - uses[slot.seat.direction as usize]
        })
    }

    fn tightest(&self, letters: &[Symbol], slots: &[Slot], dice: &mut Dice) -> Option<Slot> {
        self.best_by(letters, slots, |_, shared| {
            shared as f32 + 1.2 * dice.unit()
        })
    }

    fn put(&mut self, letters: &[Symbol], slot: Slot) {
        for (square, letter) in slot.squares().zip(letters) {
            self.cells[square] = letter.0 + 1;
            self.users[square] += 1;
        }
        self.placed.push(slot);
    }

    fn lift(&mut self, index: usize) {
        for square in self.placed.swap_remove(index).squares() {
            self.users[square] -= 1;
            if self.users[square] == 0 {
                self.cells[square] = 0;
            }
        }
    }

    /// Words can spell another between them, which no filler could mend.
    fn lift_strays(&mut self, size: Size, scanner: &Scanner, dice: &mut Dice, budget: &mut Budget) {
        while let Some(stray) = scanner
            .strays(
                size,
                |square| self.cells[square].checked_sub(1).map(Symbol),
                &self.seats(),
                &mut budget.steps,
            )
            .pop()
        {
            let square = stray[dice.below(stray.len())];
            let Some(index) = self
                .placed
                .iter()
                .position(|slot| slot.seat.positions().any(|own| own == square))
            else {
                return;
            };
            self.lift(index);
        }
    }
}
