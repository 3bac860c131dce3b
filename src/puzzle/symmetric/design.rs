//! Draws a pattern that an editor would accept, by annealing pairs of blocks a half turn apart.
//!
//! Every style needs one connected piece, words of three or more, no clumps of blocks and no
//! corner that hangs by one word. In minis and American grids every square is in two words.
//! British grids never have two unchecked squares in a row, nor more unchecked than checked ones
//! in a word (one more from nine letters).

use super::{Pattern, Style};
use crate::puzzle::{Dice, Position, Seat, Size};

/// What a broken rule costs, beside the matters of taste.
const FAULT: f32 = 6.0;
const ATTEMPTS: usize = 8;

pub struct Constraints<'a> {
    pub style: Style,
    pub size: Size,
    /// How many words there are of each length.
    pub supply: &'a [usize],
    /// The lengths that should have slots, the most wanted first.
    pub themes: &'a [usize],
    /// From 0 to 1: how far to give up long words so that the pattern fills.
    pub ease: f32,
}

/// What a pattern is steered towards.
struct Aim {
    /// 0 for any number.
    words: usize,
    most_words: usize,
    blocks: usize,
    three_letter_words: usize,
    largest_clump: usize,
    /// The price of a slot of each length.
    prices: Vec<f32>,
    themes: Vec<usize>,
    is_british: bool,
}

pub fn draw(constraints: &Constraints<'_>, dice: &mut Dice) -> Option<Pattern> {
    (0..ATTEMPTS).find_map(|_| anneal(constraints, dice))
}

fn anneal(constraints: &Constraints<'_>, dice: &mut Dice) -> Option<Pattern> {
    let (size, aim) = (constraints.size, Aim::new(constraints, dice));
    // Most British grids have words along their edges; some start one line in.
    let (odd_rows, odd_columns) = (!dice.one_in(5), !dice.one_in(5));
    let on_lattice = |square: Position| {
        aim.is_british
            && (square.row % 2 == 1) == odd_rows
            && (square.column % 2 == 1) == odd_columns
    };
    let mut pattern = Pattern {
        size,
        blocks: size.positions().map(on_lattice).collect(),
    };
    let free: Vec<usize> = (0..size.area().div_ceil(2))
        .filter(|&square| !pattern.blocks[square])
        .collect();
    let steps = free.len()
        * if constraints.style == Style::American {
            45
        } else {
            14
        };
    let mut current = aim.judge(&pattern);
    for step in 0..steps {
        // A block often cannot come or go alone without leaving a word too short.
        let first = free[dice.below(free.len())];
        let second = (first + [0, 0, 1, size.width][dice.below(4)]).min(size.area() / 2);
        let squares = if second != first && free.contains(&second) {
            &[first, second][..]
        } else {
            &[first]
        };
        toggle(&mut pattern, squares);
        let changed = aim.judge(&pattern);
        let heat = 0.2 + 2.0 * (1.0 - step as f32 / steps as f32);
        if changed.cost() < current.cost() + dice.tolerance(heat) {
            current = changed;
        } else {
            toggle(&mut pattern, squares);
        }
    }
    (current.faults == 0 && is_well_knit(&pattern)).then_some(pattern)
}

fn toggle(pattern: &mut Pattern, squares: &[usize]) {
    for &square in squares {
        let twin = pattern.blocks.len() - 1 - square;
        pattern.blocks[square] = !pattern.blocks[square];
        pattern.blocks[twin] = pattern.blocks[square];
    }
}

#[derive(Clone, Copy, Default)]
struct Verdict {
    faults: usize,
    blemishes: f32,
}

impl Verdict {
    fn cost(self) -> f32 {
        FAULT * self.faults as f32 + self.blemishes
    }
}

impl Aim {
    fn new(constraints: &Constraints<'_>, dice: &mut Dice) -> Self {
        let (area, is_british) = (
            constraints.size.area() as f32,
            constraints.style == Style::British,
        );
        let looseness = (constraints.ease + 0.4 * dice.unit()).min(1.0);
        let share =
            |least: f32, most: f32| (area * (least + (most - least) * looseness)).round() as usize;
        let price = |(length, &supply): (usize, &usize)| {
            let scarcity = (5.0 - libm::logf(supply as f32 + 0.01)).clamp(0.0, FAULT / 2.0);
            let excess = length.saturating_sub(if is_british { 8 } else { 6 }) as f32;
            scarcity
                + excess
                    * if is_british {
                        0.3 * looseness
                    } else {
                        0.5 + 0.5 * looseness
                    }
        };
        let (words, most_words, blocks, three_letter_words, largest_clump) = match constraints.style
        {
            // Editors allow 78 words in a 15x15 grid, which is 0.347 for each square.
            Style::American => (
                share(0.347, 0.347),
                share(0.347, 0.347).max(area as usize / 5 + 18),
                share(0.17, 0.2),
                share(0.08, 0.11),
                7,
            ),
            Style::Mini => (0, usize::MAX, share(0.1, 0.24), usize::MAX, 3),
            Style::British | Style::Freeform => (
                share(0.15, 0.19),
                usize::MAX,
                share(0.27, 0.33),
                share(0.008, 0.03),
                5,
            ),
        };
        let mut themes = vec![0; constraints.supply.len()];
        let fitting = constraints
            .themes
            .iter()
            .filter(|&&length| (3..constraints.supply.len()).contains(&length));
        fitting
            .take(constraints.size.longer_side() * 2 / 3)
            .for_each(|&length| themes[length] += 1);
        Self {
            words,
            most_words,
            blocks,
            three_letter_words,
            largest_clump,
            prices: constraints.supply.iter().enumerate().map(price).collect(),
            themes,
            is_british,
        }
    }

    fn judge(&self, pattern: &Pattern) -> Verdict {
        let Size { width, height } = pattern.size;
        let (mut rows, mut columns) = ([0_u32; 18], [0_u32; 18]);
        for (square, _) in pattern
            .size
            .positions()
            .zip(&pattern.blocks)
            .filter(|(_, block)| !**block)
        {
            rows[square.row + 1] |= 1 << square.column;
            columns[square.column + 1] |= 1 << square.row;
        }
        let (mut verdict, mut lengths) = (Verdict::default(), [0_usize; 16]);
        for lines in rows[..height + 2]
            .windows(3)
            .chain(columns[..width + 2].windows(3))
        {
            verdict.faults += self.line_faults(lines[1], lines[0] | lines[2], &mut lengths)
                + usize::from(lines[1] == 0);
        }
        verdict.faults += self.clump_faults(&rows[1..=height], width);
        let words: usize = lengths[2..].iter().sum();
        let blocks = pattern.blocks.iter().filter(|&&block| block).count();
        verdict.faults += words.saturating_sub(self.most_words).div_ceil(2);
        let prices: f32 = lengths
            .iter()
            .zip(&self.prices)
            .skip(3)
            .map(|(&count, price)| count as f32 * price)
            .sum();
        let unseated: usize = self
            .themes
            .iter()
            .zip(lengths)
            .map(|(wanted, slots)| wanted.saturating_sub(slots))
            .sum();
        verdict.blemishes = prices
            + 1.5 * unseated as f32
            + if self.words > 0 {
                0.8 * words.abs_diff(self.words) as f32
            } else {
                0.0
            }
            + 0.6 * blocks.abs_diff(self.blocks) as f32
            + 1.2 * lengths[3].saturating_sub(self.three_letter_words) as f32;
        verdict
    }

    /// `checked` marks the squares that are in a word the other way.
    fn line_faults(&self, mut open: u32, checked: u32, lengths: &mut [usize; 16]) -> usize {
        let mut faults = 0;
        while open != 0 {
            let start = open.trailing_zeros();
            let length = (open >> start).trailing_ones();
            let run = ((1 << length) - 1) << start;
            open &= !run;
            lengths[length as usize] += 1;
            let unchecked = run & !checked;
            faults += usize::from(match length {
                1 => !self.is_british || unchecked != 0,
                2 => true,
                _ => {
                    self.is_british
                        && (unchecked & unchecked << 1 != 0
                            || 2 * unchecked.count_ones() > length + u32::from(length >= 9))
                }
            });
        }
        faults
    }

    /// Counts squares of four blocks, and groups of blocks that are too large.
    fn clump_faults(&self, open: &[u32], width: usize) -> usize {
        let mut blocks = [0_u32; 17];
        open.iter()
            .zip(&mut blocks)
            .for_each(|(open, blocks)| *blocks = !open & ((1 << width) - 1));
        let mut faults = blocks
            .windows(2)
            .map(|pair| (pair[0] & pair[1] & (pair[0] & pair[1]) << 1).count_ones() as usize)
            .sum();
        for row in 0..open.len() {
            while blocks[row] != 0 {
                let bit = 1 << blocks[row].trailing_zeros();
                faults += usize::from(take_clump(&mut blocks, row, bit) > self.largest_clump);
            }
        }
        faults
    }
}

fn take_clump(blocks: &mut [u32; 17], row: usize, bit: u32) -> usize {
    if blocks.get(row).is_none_or(|line| line & bit == 0) {
        return 0;
    }
    blocks[row] &= !bit;
    let neighbours = [
        (row, bit << 1),
        (row, bit >> 1),
        (row + 1, bit),
        (row.wrapping_sub(1), bit),
    ];
    1 + neighbours
        .into_iter()
        .map(|(row, bit)| take_clump(blocks, row, bit))
        .sum::<usize>()
}

/// Whether the words stay connected when any one of them is taken away.
fn is_well_knit(pattern: &Pattern) -> bool {
    let slots = pattern.slots();
    let mut holders = vec![0_u128; pattern.size.area()];
    let squares = |slot: &Seat| slot.positions().map(|square| pattern.size.index(square));
    slots
        .iter()
        .for_each(|slot| squares(slot).for_each(|square| holders[square] |= 1 << slot.word));
    let crossers: Vec<u128> = slots
        .iter()
        .map(|slot| squares(slot).fold(0, |all, square| all | holders[square]))
        .collect();
    (0..slots.len()).all(|absent| {
        let rest = ((1_u128 << slots.len()) - 1) & !(1 << absent);
        let (mut reached, mut visited) = (rest & rest.wrapping_neg(), 0_u128);
        while reached != visited {
            let slot = (reached & !visited).trailing_zeros();
            visited |= 1 << slot;
            reached |= crossers[slot as usize] & rest;
        }
        reached == rest
    })
}
