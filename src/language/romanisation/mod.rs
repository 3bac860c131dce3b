//! The ways in which people spell a script in Latin letters, read from `latin.txt`.
//!
//! The answer is always known, so the rules only tell whether some letters could spell it. They
//! never turn a guess into script. The format is in `docs/languages.md`.

mod matching;
mod parse;

use icu_normalizer::DecomposingNormalizerBorrowed;
use rustc_hash::FxHashMap;

#[derive(Debug, Default)]
pub struct Romanisation {
    /// A word is any run of the last table's rules.
    tables: Vec<Table>,
    ignored: Vec<char>,
}

#[derive(Debug, Default)]
struct Table {
    by_first_character: FxHashMap<char, Vec<Rule>>,
    others: Vec<Rule>,
}

type Rule = Vec<Step>;

#[derive(Debug)]
enum Step {
    /// The word goes on with this text.
    Written(String),
    /// The guess goes on with one of these. The first is the usual one.
    Spelt(Vec<Vec<Letter>>),
    Table(usize),
    WordStart,
    WordEnd,
}

/// A Latin letter or a digit, with its first diacritic.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Letter {
    base: char,
    mark: Option<char>,
}

impl Letter {
    /// Without case, spaces or punctuation.
    pub fn all_in(text: &str) -> Vec<Self> {
        let decomposed = DecomposingNormalizerBorrowed::new_nfkd().normalize(text);
        let mut letters: Vec<Self> = Vec::new();
        for character in decomposed.chars().flat_map(char::to_lowercase) {
            match (character, letters.last_mut()) {
                ('\u{300}'..='\u{36F}', Some(last)) => last.mark = last.mark.or(Some(character)),
                // The half rings and primes of scholars count as apostrophes.
                ('\u{2B0}'..='\u{36F}', _) => {}
                (base, _) if base.is_alphanumeric() => letters.push(Self { base, mark: None }),
                _ => {}
            }
        }
        letters
    }

    /// A rule's plain letter takes any diacritic, and its marked one only that.
    fn accepts(self, typed: Self) -> bool {
        self.base == typed.base && (self.mark.is_none() || self.mark == typed.mark)
    }
}

impl Romanisation {
    /// A spelling in the form that the rules are written for.
    pub fn prepare(&self, spelling: &str, is_letter: impl Fn(char) -> bool) -> String {
        let is_unspoken = |c: &char| "\u{200C}\u{200D}\u{640}'’ʼ".contains(*c);
        let decomposed = DecomposingNormalizerBorrowed::new_nfd().normalize(spelling);
        let spoken: String = decomposed
            .to_lowercase()
            .chars()
            .filter(|c| !is_unspoken(c) && !self.ignored.contains(c))
            .collect();
        let words = spoken.split(|c| !is_letter(c));
        let words: Vec<&str> = words.filter(|word| !word.is_empty()).collect();
        words.join(" ")
    }
}
