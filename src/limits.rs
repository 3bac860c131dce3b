//! The limits that users meet. Each refusal names the one that it enforces.

pub const FILE_MEGABYTES: usize = 25;
pub const UNPACKED_MEGABYTES: usize = 100;
pub const MEGABYTE: usize = 1 << 20;
pub const DECK_WORDS: usize = 20_000;
pub const DECKS_IN_SERVER: usize = 200;
pub const PUZZLE_WORDS: usize = 60;
pub const CROSSWORD_SIDE: usize = 30;
/// One column for each letter from A to Z.
pub const WORD_SEARCH_SIDE: usize = 26;
pub const WORD_CELLS: usize = 30;
pub const CLUE_CHARACTERS: usize = 300;
/// Longer than any word of [`WORD_CELLS`] cells, so longer text is never worth cutting.
pub const SPELLING_CHARACTERS: usize = 200;
pub const PUZZLES_A_MINUTE: usize = 10;
pub const BLOCKED_WORDS: usize = 500;
