//! Readings of Chinese, in which a tone may be left out but must not be wrong.

use std::sync::LazyLock;

use icu_normalizer::DecomposingNormalizerBorrowed;
use regex::Regex;

use super::pattern;

/// Loose enough for Jyutping and Wade-Giles too.
static SYLLABLES: LazyLock<Regex> = LazyLock::new(|| {
    pattern(r"^(?:[b-df-hj-np-tw-z]{0,3}[aeiouv]{1,4}(?:ng|[mnptkrh])?r?|ng|m)+$")
});

/// Its letters, with `v` for ü. A tone is noted at the vowel that has its mark, or that its digit follows.
pub(super) struct Pinyin(Vec<(char, Option<u32>)>);

#[derive(Debug, PartialEq)]
pub(super) enum Likeness {
    Same,
    OtherTone,
    Different,
}

impl Pinyin {
    pub fn new(text: &str) -> Self {
        let decomposed = DecomposingNormalizerBorrowed::new_nfkd()
            .normalize(text)
            .to_lowercase();
        let mut letters: Vec<(char, Option<u32>)> = Vec::new();
        for character in decomposed
            .replace("u\u{308}", "v")
            .replace("u:", "v")
            .chars()
        {
            let last_vowel = letters.iter_mut().rfind(|(letter, _)| is_vowel(*letter));
            match (tone_of(character), last_vowel) {
                (Some(tone), Some((_, own))) => *own = Some(tone),
                _ if character.is_ascii_lowercase() => letters.push((character, None)),
                _ => {}
            }
        }
        Self(letters)
    }

    /// Whether it could be a reading of this many characters.
    pub fn could_read(&self, characters: usize) -> bool {
        let letters: String = self.0.iter().map(|(letter, _)| letter).collect();
        let runs = letters
            .split(|c| !is_vowel(c))
            .filter(|run| !run.is_empty());
        SYLLABLES.is_match(&letters) && runs.count() <= characters && letters.len() >= characters
    }

    pub fn compare(&self, guess: &Self) -> Likeness {
        let places = 0..self.0.len();
        if self.0.len() != guess.0.len() || !places.clone().all(|at| self.takes(at, guess.0[at].0))
        {
            return Likeness::Different;
        }
        let is_wrong = |at: usize| match (self.tone_near(at), guess.0[at].1) {
            (Some(own), Some(typed)) => own != typed,
            _ => false,
        };
        if places.into_iter().any(is_wrong) {
            Likeness::OtherTone
        } else {
            Likeness::Same
        }
    }

    /// An ü may be typed as u, and after j, q, x and y it is written so.
    fn takes(&self, at: usize, typed: char) -> bool {
        let follows = |letters: &str| at > 0 && letters.contains(self.0[at - 1].0);
        match (self.0[at].0, typed) {
            ('v', 'u') => true,
            ('u', 'v') => follows("jqxy"),
            (own, _) => own == typed,
        }
    }

    /// The nearest among the vowels that stand together here.
    fn tone_near(&self, at: usize) -> Option<u32> {
        let has_vowel = |place: &usize| is_vowel(self.0[*place].0);
        let before = (0..=at).rev().take_while(has_vowel);
        let after = (at..self.0.len()).take_while(has_vowel);
        let toned = before
            .chain(after)
            .filter(|&place| self.0[place].1.is_some());
        self.0[toned.min_by_key(|place| place.abs_diff(at))?].1
    }
}

fn is_vowel(letter: char) -> bool {
    "aeiouv".contains(letter)
}

fn tone_of(character: char) -> Option<u32> {
    match character {
        '\u{304}' => Some(1),
        '\u{301}' => Some(2),
        '\u{30C}' | '\u{306}' => Some(3),
        '\u{300}' => Some(4),
        '0' => Some(5),
        _ => character.to_digit(10),
    }
}
