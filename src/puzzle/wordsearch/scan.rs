//! Finds what must not be readable: a blocked word, or a second copy of a hidden one.

use rustc_hash::FxHashMap;

use crate::puzzle::{Direction, Position, Seat, Size};
use crate::vocabulary::Symbol;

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
    ) -> Vec<Vec<Position>> {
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
                let Some(&next) =
                    cell(size.index(square)).and_then(|symbol| self.children.get(&(node, symbol)))
                else {
                    break;
                };
                node = next;
                let holds = |seat: &Seat| {
                    [start, square]
                        .iter()
                        .all(|&end| seat.positions().any(|own| own == end))
                };
                if self.ends_a_word[node] && !seats.iter().any(holds) {
                    strays.push(start.line(direction, index + 1).collect());
                }
            }
        }
        strays
    }
}
