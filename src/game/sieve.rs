//! Tells chatter from guesses with a few bytes for each answer, so that an idle game need not be in memory.

use std::hash::BuildHasher;
use std::sync::Arc;

use rustc_hash::FxBuildHasher;

use super::judge::as_judged;
use super::kind::{crossword, word_search};
use super::{Game, Rules};
use crate::language::Language;
use crate::puzzle::Kind;
use crate::text::{Guess, Keys};

pub struct Sieve {
    pub rules: Rules,
    kind: Kind,
    language: Arc<Language>,
    /// Of every key and synonym, in order.
    hashes: Box<[u32]>,
}

fn hash(key: &str) -> u32 {
    FxBuildHasher.hash_one(key) as u32
}

impl Game {
    pub fn sieve(&self) -> Sieve {
        let mut hashes: Vec<u32> = self.keys.iter().flat_map(Keys::all).map(hash).collect();
        hashes.sort_unstable();
        hashes.dedup();
        Sieve {
            rules: self.rules,
            kind: self.puzzle.kind,
            language: self.language.clone(),
            hashes: hashes.into(),
        }
    }
}

impl Sieve {
    /// True only for text that the game would judge plain wrong.
    pub fn rules_out(&self, text: &str) -> bool {
        let Some(text) = as_judged(text) else {
            return true;
        };
        let may_mean_more = match self.kind {
            Kind::Crossword => {
                crossword::after_clue_number(&text).is_some_and(|word| self.may_name(word))
            }
            Kind::WordSearch => word_search::names_a_square(&text),
        };
        !may_mean_more && !self.may_name(&text)
    }

    fn may_name(&self, text: &str) -> bool {
        let is_known = |key| self.hashes.binary_search(&hash(key)).is_ok();
        let guess = Guess::new(&self.language, text, self.rules.strictness);
        guess
            .as_ref()
            .is_some_and(|guess| guess.readings().any(is_known))
    }
}
