//! Case and accents: the grid's form of a word, and the key that guesses are compared by.

use icu_normalizer::DecomposingNormalizerBorrowed;
use icu_properties::props::{GeneralCategory, GeneralCategoryGroup};

use super::hangul;
use super::normal::{ZWJ, category, nfc, normalise};
use crate::language::{Case, Language, script_of};

/// Equal for every way of typing one word, and for no other word.
pub fn key(language: &Language, text: &str) -> String {
    // Most chat takes this short cut.
    let is_simple = matches!(language.case, Case::Upper | Case::None)
        && language.alphabet.is_empty()
        && language.spell.leaves_ascii_alone()
        && language.guess.leaves_ascii_alone();
    if is_simple && text.is_ascii() {
        let letters = text.chars().filter(char::is_ascii_alphanumeric);
        return letters.map(|letter| letter.to_ascii_uppercase()).collect();
    }
    build_key(language, text, language.drop_marks)
}

/// Whether the text's key is just its capitals.
pub fn is_own_key(language: &Language, text: &str) -> bool {
    super::is_plain_ascii(language, text) && language.guess.leaves_ascii_alone()
}

/// A key that tells accents apart too. Vowel points and stress marks are no accents: they are
/// aids to reading that nobody types.
pub(super) fn accented_key(language: &Language, text: &str) -> String {
    if language.case == Case::None {
        return key(language, text);
    }
    let text = if language.uses_script("Cyrl") {
        nfc(text).replace('\u{301}', "")
    } else {
        text.to_owned()
    };
    build_key(language, &text, false)
}

/// The letters with every mark that was written, which tell two words of one key apart.
pub fn marked(text: &str) -> String {
    let lower = normalise(text, true).to_lowercase();
    nfc(&lower).chars().filter(|&c| is_letter(c)).collect()
}

/// The key of a romanisation, in which tones are optional whether as marks or as digits.
pub(super) fn latin_key(text: &str) -> String {
    let decomposed = DecomposingNormalizerBorrowed::new_nfkd()
        .normalize(text)
        .to_lowercase();
    let mut key = String::new();
    for character in decomposed.chars() {
        match character {
            // Textbooks' phonetic letters, as a keyboard has them.
            'ɔ' => key.push('o'),
            'ə' | 'ɛ' => key.push('e'),
            'ʉ' | 'ɯ' => key.push('u'),
            'ŋ' => key.push_str("ng"),
            '\u{2B0}'..='\u{36F}' => {}
            _ if character.is_alphabetic() => key.push(character),
            _ => {}
        }
    }
    key
}

fn build_key(language: &Language, text: &str, drop_marks: bool) -> String {
    let normal = normalise(&text.replace('|', ""), true);
    let counts = cell_test(language, &normal);
    let letters: String = fold(language, &normal, drop_marks)
        .chars()
        .filter(|&c| counts(c) && c != ZWJ)
        .collect();
    hangul::letters(&language.guess.apply(&letters))
}

/// Tells which characters of this text belong in cells. Symbols do only where there are no
/// letters, so `cat 🎉` is CAT and a row of emoji is a word.
pub(super) fn cell_test<'a>(language: &'a Language, text: &str) -> impl Fn(char) -> bool + use<'a> {
    let symbols_count = !text.chars().any(char::is_alphabetic);
    move |character| {
        is_letter(character)
            || language.alphabet.contains(&character)
            || character
                .to_uppercase()
                .any(|capital| language.alphabet.contains(&capital))
            || (symbols_count
                && (character == ZWJ || category(character) == GeneralCategory::OtherSymbol))
    }
}

pub(super) fn is_letter(character: char) -> bool {
    let groups = GeneralCategoryGroup::Letter
        .union(GeneralCategoryGroup::Mark)
        .union(GeneralCategoryGroup::Number);
    match character {
        // Tatweel and the modifier apostrophes are letters only by category.
        '\u{640}' | '\u{2B9}' | '\u{2BC}' => false,
        // Burmese and Shan words that are written as one sign.
        '၌'..='၏' | '႞' | '႟' => true,
        _ => groups.contains(category(character)),
    }
}

/// Normalised text as a grid spells it.
pub(super) fn fold(language: &Language, text: &str, drop_marks: bool) -> String {
    let cased = match language.case {
        Case::Upper => upper_case(text),
        Case::Turkic => upper_case(&text.replace("i\u{307}", "i").replace('i', "İ")),
        Case::Lower => text.to_lowercase(),
        // Latin letters turn up in every script: Tシャツ, X光.
        Case::None if language.alphabet.is_empty() => text.to_ascii_uppercase(),
        Case::None => text.to_owned(),
    };
    let spelt = language.spell.apply(&nfc(&cased));
    if !drop_marks {
        return spelt;
    }
    let mut bare = String::with_capacity(spelt.len());
    for character in spelt.chars() {
        if character.is_ascii() || language.keep.contains(character) {
            bare.push(character);
        } else {
            let parts =
                DecomposingNormalizerBorrowed::new_nfd().normalize_iter(std::iter::once(character));
            bare.extend(parts.filter(|&part| !is_diacritic(part)));
        }
    }
    nfc(&bare).into_owned()
}

fn upper_case(text: &str) -> String {
    let mut result = String::with_capacity(text.len());
    for character in text.chars() {
        match character {
            'ẞ' => result.push_str("SS"),
            // Georgian has capitals only for titles.
            'ა'..='ჿ' | 'Ა'..='Ჿ' => result.extend(character.to_lowercase()),
            _ => result.extend(character.to_uppercase()),
        }
    }
    result
}

/// A cell of a lower-case grid.
pub fn lower_case(language: &Language, cell: &str) -> String {
    match language.case {
        Case::Turkic => cell.replace('I', "ı").replace('İ', "i").to_lowercase(),
        Case::None => cell.to_owned(),
        Case::Upper | Case::Lower => cell.to_lowercase(),
    }
}

/// Accents, and Hebrew and Arabic vowel points. The marks of other scripts are parts of letters.
fn is_diacritic(character: char) -> bool {
    matches!(character, '\u{300}'..='\u{36F}' | '\u{591}'..='\u{6FF}') && super::is_mark(character)
}

pub fn is_latin(text: &str) -> bool {
    let mut scripts = text.chars().filter_map(script_of).peekable();
    scripts.peek().is_some() && scripts.all(|script| script == "Latn")
}
