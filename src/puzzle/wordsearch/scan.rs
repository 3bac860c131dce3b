//! Finds what must not be readable: a blocked word, or a second copy of a hidden one.

use rustc_hash::FxHashMap;

use crate::limits::PUZZLE_WORDS;
use crate::puzzle::{Direction, Position, Seat, Size};
use crate::vocabulary::Symbol;

/// What reading one square costs, beside looking at one place for a word.
const STEPS_FOR_A_SQUARE: usize = 2;
const _: () = assert!(PUZZLE_WORDS <= u64::BITS as usize);

/// A trie of the words, walked from every square in every direction.
pub struct Scanner {
    children: FxHashMap<(usize, Symbol), usize>,
    ends_a_word: Vec<bool>,
}

impl Scanner {
    pub fn new(words: &[&[Symbol]], blocked: &[&[Symbol]]) -> Self {
        let mut scanner = Self {
            children: FxHashMap::default(),
            ends_a_word: vec![false],
        };
        for word in words.iter().chain(blocked) {
            let mut node = 0;
            for &symbol in *word {
                let fresh = scanner.ends_a_word.len();
                node = *scanner.children.entry((node, symbol)).or_insert(fresh);
                scanner.ends_a_word.resize(fresh.max(node + 1), false);
            }
            scanner.ends_a_word[node] = true;
        }
        scanner
    }

    /// The squares of each such word that does not lie inside one of the seats.
    pub fn strays(
        &self,
        size: Size,
        cell: impl Fn(usize) -> Option<Symbol>,
        seats: &[Seat],
        steps: &mut usize,
    ) -> Vec<Vec<Position>> {
        // One bit for each seat that covers the square.
        let mut covering = vec![0_u64; size.area()];
        for (index, seat) in seats.iter().enumerate().take(PUZZLE_WORDS) {
            for square in seat.positions() {
                covering[size.index(square)] |= 1 << index;
            }
        }
        let mut strays = Vec::new();
        for (start, direction) in size
            .positions()
            .flat_map(|start| Direction::ALL.map(|direction| (start, direction)))
        {
            let mut node = 0;
            for (index, square) in start
                .line(direction, size.longer_side())
                .take_while(|&square| size.holds(square))
                .enumerate()
            {
                *steps += STEPS_FOR_A_SQUARE;
                let Some(&next) =
                    cell(size.index(square)).and_then(|symbol| self.children.get(&(node, symbol)))
                else {
                    break;
                };
                node = next;
                let is_in_a_seat = covering[size.index(start)] & covering[size.index(square)] != 0;
                if self.ends_a_word[node] && !is_in_a_seat {
                    *steps += STEPS_FOR_A_SQUARE + index;
                    strays.push(start.line(direction, index + 1).collect());
                }
            }
        }
        strays
    }
}
