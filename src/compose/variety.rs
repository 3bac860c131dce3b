//! Keeps a draw of built-in words from being more of the same.

use std::collections::BTreeSet;

use crate::language::loose;
use crate::text::Word;
use crate::vocabulary::Term;

/// How like a word of its clue an answer is, from 0 to 1, when it teaches next to nothing.
const COGNATE_LIKENESS: f64 = 0.6;

pub struct Variety {
    /// The concepts, pictures, clues and spellings that are taken.
    taken: BTreeSet<String>,
    cognates_left: usize,
}

impl Variety {
    /// At most a fifth of a puzzle is near-cognates, unless there is little else to choose from.
    pub fn new(wanted: usize, choice: usize) -> Self {
        Self {
            taken: BTreeSet::new(),
            cognates_left: if choice > 2 * wanted {
                wanted / 5
            } else {
                wanted
            },
        }
    }

    /// Whether the word adds something. If so, it now counts as drawn.
    pub fn admits(&mut self, term: &Term, word: &Word) -> bool {
        let marks = [
            term.concept.to_owned(),
            term.picture.to_owned(),
            word.clue.clone(),
            word.cells.join("|"),
        ];
        if marks.iter().any(|mark| self.taken.contains(mark)) {
            return false;
        }
        if is_near_cognate(word) {
            let Some(left) = self.cognates_left.checked_sub(1) else {
                return false;
            };
            self.cognates_left = left;
        }
        self.taken
            .extend(marks.into_iter().filter(|mark| !mark.is_empty()));
        true
    }
}

/// Such as `patología` for "pathology".
pub fn is_near_cognate(word: &Word) -> bool {
    let answer = loose(&word.spelling);
    let is_like = |other: &str| strsim::normalized_levenshtein(&answer, other) >= COGNATE_LIKENESS;
    loose(&word.clue)
        .split(|c: char| !c.is_alphabetic())
        .any(is_like)
}
