//! Words as runs of interned cells, which is all that the generators see of a script.

use rustc_hash::FxHashMap;

use crate::language::Language;
use crate::text;

/// A cell, by its place in a [`Spellings`].
#[derive(Clone, Copy, Debug, Eq, Hash, Ord, PartialEq, PartialOrd)]
pub struct Symbol(pub u32);

impl Symbol {
    pub fn index(self) -> usize {
        self.0 as usize
    }
}

#[derive(Clone)]
pub struct Spellings {
    cells: Vec<String>,
    by_cell: FxHashMap<String, Symbol>,
    /// A short cut past the map, for large dictionaries.
    by_ascii: [Option<Symbol>; 128],
    symbols: Vec<Symbol>,
    ends: Vec<u32>,
}

impl Default for Spellings {
    fn default() -> Self {
        Self {
            cells: Vec::new(),
            by_cell: FxHashMap::default(),
            by_ascii: [None; 128],
            symbols: Vec::new(),
            ends: Vec::new(),
        }
    }
}

impl Spellings {
    pub fn intern(&mut self, cell: &str) -> Symbol {
        if let Some(&symbol) = self.by_cell.get(cell) {
            return symbol;
        }
        let symbol = Symbol(self.cells.len() as u32);
        self.cells.push(cell.to_owned());
        self.by_cell.insert(cell.to_owned(), symbol);
        symbol
    }

    /// Adds a word that is already cut, and gives its index.
    pub fn push<S: AsRef<str>>(&mut self, cells: impl IntoIterator<Item = S>) -> usize {
        for cell in cells {
            let symbol = self.intern(cell.as_ref());
            self.symbols.push(symbol);
        }
        self.end_word()
    }

    pub fn push_text(&mut self, language: &Language, spelling: &str) -> usize {
        if !text::is_plain_ascii(language, spelling) {
            return self.push(text::cut(language, spelling).cells);
        }
        self.push_plain(spelling)
    }

    /// Adds a word that [`text::is_plain_ascii`] has passed.
    pub fn push_plain(&mut self, spelling: &str) -> usize {
        for letter in spelling.bytes().map(|byte| byte.to_ascii_uppercase()) {
            let known = self.by_ascii[usize::from(letter)];
            let symbol = known.unwrap_or_else(|| self.intern(&char::from(letter).to_string()));
            self.by_ascii[usize::from(letter)] = Some(symbol);
            self.symbols.push(symbol);
        }
        self.end_word()
    }

    fn end_word(&mut self) -> usize {
        self.ends.push(self.symbols.len() as u32);
        self.ends.len() - 1
    }

    pub fn word(&self, index: usize) -> &[Symbol] {
        let start = index
            .checked_sub(1)
            .map_or(0, |previous| self.ends[previous]);
        &self.symbols[start as usize..self.ends[index] as usize]
    }

    pub fn words(&self) -> impl ExactSizeIterator<Item = &[Symbol]> {
        (0..self.ends.len()).map(|index| self.word(index))
    }

    pub fn cell(&self, symbol: Symbol) -> &str {
        &self.cells[symbol.index()]
    }

    /// How many different cells there are.
    pub fn symbol_count(&self) -> usize {
        self.cells.len()
    }
}
