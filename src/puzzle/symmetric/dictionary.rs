//! The filler's words, shelved by length, with a bitset for each position and letter.

use std::cell::OnceCell;

use crate::limits::WORD_CELLS;
use crate::puzzle::Dice;
use crate::vocabulary::Spellings;

/// A set of letters is one `u128`. A script with more cells than that keeps its commonest, and is
/// too sparse to fill these grids anyway.
const LETTERS: usize = 128;

#[derive(Clone, Copy)]
pub struct Candidate {
    /// Its index in the spellings.
    pub word: usize,
    /// 0 for the most welcome words. At about 4 more, a word must leave its crossers e times the
    /// options to be chosen.
    pub cost: u8,
}

pub struct Dictionary<'a> {
    spellings: &'a Spellings,
    /// Each symbol's letter, if it has one.
    letters: Vec<Option<u8>>,
    /// The cheapest first, and otherwise in random order.
    by_length: Vec<Vec<Candidate>>,
    shelves: Vec<OnceCell<Shelf>>,
}

/// The words of one length.
pub struct Shelf {
    pub words: Vec<Candidate>,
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
        let mut by_length = vec![Vec::new(); WORD_CELLS + 1];
        for candidate in candidates {
            by_length
                .get_mut(spellings.word(candidate.word).len())
                .into_iter()
                .for_each(|words| words.push(candidate));
        }
        let mut symbols: Vec<usize> = (0..spellings.symbol_count()).collect();
        if symbols.len() > LETTERS {
            let mut uses = vec![0_usize; symbols.len()];
            spellings
                .words()
                .flatten()
                .for_each(|symbol| uses[symbol.index()] += 1);
            symbols.sort_by_key(|&symbol| std::cmp::Reverse(uses[symbol]));
        }
        let mut letters = vec![None; symbols.len()];
        symbols
            .into_iter()
            .zip(0..LETTERS as u8)
            .for_each(|(symbol, letter)| letters[symbol] = Some(letter));
        for words in &mut by_length {
            if letters.len() > LETTERS {
                words.retain(|candidate: &Candidate| {
                    spellings
                        .word(candidate.word)
                        .iter()
                        .all(|symbol| letters[symbol.index()].is_some())
                });
            }
            dice.shuffle(words);
            words.sort_by_key(|candidate| candidate.cost);
        }
        Self {
            spellings,
            letters,
            shelves: by_length.iter().map(|_| OnceCell::new()).collect(),
            by_length,
        }
    }

    /// False if words had to be left out, so that a failed search proves nothing.
    pub fn is_whole(&self) -> bool {
        self.letters.len() <= LETTERS
    }

    pub fn length_of(&self, word: usize) -> usize {
        self.spellings.word(word).len()
    }

    pub fn are_spelt_alike(&self, first: usize, second: usize) -> bool {
        self.spellings.word(first) == self.spellings.word(second)
    }

    /// How many words of this length cost no more than the ceiling. They come first on their shelf.
    pub fn supply(&self, length: usize, ceiling: u8) -> usize {
        self.by_length[length].partition_point(|candidate| candidate.cost <= ceiling)
    }

    pub(super) fn shelf(&self, length: usize) -> &Shelf {
        self.shelves[length].get_or_init(|| {
            let words = self.by_length[length].clone();
            let symbols = words
                .iter()
                .flat_map(|candidate| self.spellings.word(candidate.word));
            let mut spelt = Vec::with_capacity(words.len() * length);
            symbols.for_each(|symbol| spelt.push(self.letters[symbol.index()].unwrap_or(0)));
            let (blocks, alphabet) = (words.len().div_ceil(64), self.letters.len().min(LETTERS));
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

impl Shelf {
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
