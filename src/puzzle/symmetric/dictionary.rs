//! The filler's words, shelved by length, with a bitset for each position and letter.

use std::cell::OnceCell;
use std::rc::Rc;

use crate::limits::WORD_CELLS;
use crate::puzzle::Dice;
use crate::vocabulary::{Spellings, Symbol};

/// A set of letters is one `u128`. A script with more cells than that keeps its commonest, and is
/// too sparse to fill these grids anyway.
const LETTERS: usize = 128;

#[derive(Clone, Copy)]
pub struct Candidate {
    word: u32,
    cost: u8,
}

impl Candidate {
    /// `word` is an index in the spellings. The most welcome words cost 0. At about 4 more, a word
    /// must leave its crossers e times the options to be chosen.
    pub fn new(word: usize, cost: u8) -> Self {
        Self {
            word: word as u32,
            cost,
        }
    }
}

/// A candidate among those of its length.
#[derive(Clone, Copy)]
pub struct Entry {
    word: u32,
    pub cost: u8,
    /// Its place in [`Pile::spelt`].
    row: u32,
}

/// The words of one length, before they are shelved.
struct Pile {
    /// The cheapest first, and otherwise in random order.
    entries: Rc<Vec<Entry>>,
    /// In the order of the spellings, which are too large to read quickly in any other.
    spelt: Vec<u8>,
}

pub struct Dictionary<'a> {
    spellings: &'a Spellings,
    by_length: Vec<Pile>,
    shelves: Vec<OnceCell<Shelf>>,
}

/// The words of one length.
pub struct Shelf {
    pub words: Rc<Vec<Entry>>,
    length: usize,
    spelt: Vec<u8>,
    blocks: usize,
    alphabet: usize,
    masks: Vec<u64>,
}

impl<'a> Dictionary<'a> {
    pub fn new(
        spellings: &'a Spellings,
        candidates: impl IntoIterator<Item = Candidate>,
        dice: &mut Dice,
    ) -> Self {
        let letters = letters_of(spellings);
        let mut piles = vec![(Vec::new(), Vec::new()); WORD_CELLS + 1];
        for Candidate { word, cost } in candidates {
            let symbols = spellings.word(word as usize);
            let Some((entries, spelt)) = piles.get_mut(symbols.len()) else {
                continue;
            };
            let letter = |symbol: &Symbol| letters[symbol.index()];
            if letters.len() <= LETTERS || symbols.iter().all(|own| letter(own).is_some()) {
                spelt.extend(symbols.iter().map(|own| letter(own).unwrap_or(0)));
                entries.push(Entry {
                    word,
                    cost,
                    row: entries.len() as u32,
                });
            }
        }
        let order = |(mut entries, spelt): (Vec<Entry>, Vec<u8>)| {
            dice.shuffle(&mut entries);
            entries.sort_by_key(|entry| entry.cost);
            Pile {
                entries: Rc::new(entries),
                spelt,
            }
        };
        Self {
            spellings,
            shelves: piles.iter().map(|_| OnceCell::new()).collect(),
            by_length: piles.into_iter().map(order).collect(),
        }
    }

    /// False if words had to be left out, so that a failed search proves nothing.
    pub fn is_whole(&self) -> bool {
        self.spellings.symbol_count() <= LETTERS
    }

    pub fn length_of(&self, word: usize) -> usize {
        self.spellings.word(word).len()
    }

    pub fn are_spelt_alike(&self, first: usize, second: usize) -> bool {
        self.spellings.word(first) == self.spellings.word(second)
    }

    /// How many words of this length cost no more than the ceiling. They come first on their shelf.
    pub fn supply(&self, length: usize, ceiling: u8) -> usize {
        let entries = &self.by_length[length].entries;
        entries.partition_point(|entry| entry.cost <= ceiling)
    }

    pub(super) fn shelf(&self, length: usize) -> &Shelf {
        self.shelves[length].get_or_init(|| {
            let pile = &self.by_length[length];
            let words = pile.entries.clone();
            let mut spelt = Vec::with_capacity(pile.spelt.len());
            for entry in words.iter() {
                spelt.extend_from_slice(&pile.spelt[entry.row as usize * length..][..length]);
            }
            let blocks = words.len().div_ceil(64);
            let alphabet = self.spellings.symbol_count().min(LETTERS);
            let mut masks = vec![0; length * alphabet * blocks];
            for (index, word) in spelt.chunks(length).enumerate() {
                for (position, &letter) in word.iter().enumerate() {
                    masks[(position * alphabet + usize::from(letter)) * blocks + index / 64] |=
                        1 << (index % 64);
                }
            }
            Shelf {
                words,
                length,
                spelt,
                blocks,
                alphabet,
                masks,
            }
        })
    }
}

/// Each symbol's letter, if it has one.
fn letters_of(spellings: &Spellings) -> Vec<Option<u8>> {
    let mut symbols: Vec<usize> = (0..spellings.symbol_count()).collect();
    if symbols.len() > LETTERS {
        let mut uses = vec![0_usize; symbols.len()];
        for symbol in spellings.words().flatten() {
            uses[symbol.index()] += 1;
        }
        symbols.sort_by_key(|&symbol| std::cmp::Reverse(uses[symbol]));
    }
    let mut letters = vec![None; symbols.len()];
    for (symbol, letter) in symbols.into_iter().zip(0..LETTERS as u8) {
        letters[symbol] = Some(letter);
    }
    letters
}

impl Shelf {
    /// The word's index in the spellings.
    pub fn word(&self, index: usize) -> usize {
        self.words[index].word as usize
    }

    pub fn letters(&self, index: usize) -> &[u8] {
        &self.spelt[index * self.length..][..self.length]
    }

    /// The words that have this letter at this position.
    pub fn mask(&self, position: usize, letter: usize) -> &[u64] {
        &self.masks[(position * self.alphabet + letter) * self.blocks..][..self.blocks]
    }

    pub fn all_letters(&self) -> u128 {
        u128::MAX
            .checked_shr((LETTERS - self.alphabet) as u32)
            .unwrap_or(0)
    }
}
