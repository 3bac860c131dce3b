//! The small mistakes that make a guess close.

use icu_normalizer::DecomposingNormalizerBorrowed;

use super::is_mark;

#[derive(Clone, Copy, Debug, Eq, Ord, PartialEq, PartialOrd)]
pub enum Slip {
    Article,
    Tone,
    /// An accent, a vowel sign or another mark.
    Mark,
    Cell,
    /// Of a romanisation.
    Letter,
}

/// How two different keys differ, if it is by one character or by two that changed places.
pub(super) fn between(first: &str, second: &str) -> Option<Slip> {
    // The longest character has four bytes.
    if first.len().abs_diff(second.len()) > 4 {
        return None;
    }
    let (first, second) = without_common_ends(first, second);
    let is_single = |text: &str| text.chars().nth(1).is_none();
    let is_swap = first.chars().count() == 2 && first.chars().rev().eq(second.chars());
    if first == second || !(is_swap || (is_single(first) && is_single(second))) {
        return None;
    }
    Some(if unmarked(first) == unmarked(second) {
        Slip::Mark
    } else {
        Slip::Cell
    })
}

/// The place of the one cell in which two words of the same length differ.
pub fn odd_cell(first: &[impl AsRef<str>], second: &[impl AsRef<str>]) -> Option<usize> {
    if first.len() != second.len() {
        return None;
    }
    let mut odd = (0..first.len()).filter(|&index| first[index].as_ref() != second[index].as_ref());
    odd.next().filter(|_| odd.next().is_none())
}

fn without_common_ends<'a>(first: &'a str, second: &'a str) -> (&'a str, &'a str) {
    fn shared(pairs: impl Iterator<Item = (char, char)>) -> usize {
        let same = pairs.take_while(|(own, other)| own == other);
        same.map(|(own, _)| own.len_utf8()).sum()
    }
    let start = shared(first.chars().zip(second.chars()));
    let (first, second) = (&first[start..], &second[start..]);
    let end = shared(first.chars().rev().zip(second.chars().rev()));
    (&first[..first.len() - end], &second[..second.len() - end])
}

fn unmarked(text: &str) -> String {
    let decomposed = DecomposingNormalizerBorrowed::new_nfd().normalize(text);
    decomposed.chars().filter(|&c| !is_mark(c)).collect()
}
