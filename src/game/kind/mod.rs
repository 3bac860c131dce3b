//! What differs between the kinds of puzzle: how a guess is read, what it is worth, and what a hint gives.

pub mod crossword;
pub mod word_search;
