//! Tells a word's reading from a remark on it, such as `(n.)` or `(polite)`.

use super::fold::{is_latin, is_letter, latin_key};
use super::normal::normalise;
use super::pinyin::Pinyin;
use super::{cut, romaji};
use crate::language::{Language, Letter, Phonetic, main_script, script_of};

/// Whether the text is what a list says of a word's grammar or register.
pub fn is_label(language: &Language, text: &str) -> bool {
    let text = text.trim();
    let is_abbreviation = text.ends_with('.') && text.chars().count() <= 6;
    is_abbreviation || language.grammar_label(text).is_some()
}

/// Whether the text could be a way to say or write this spelling. `None` if no rule can tell.
pub fn could_spell(language: &Language, spelling: &str, text: &str) -> Option<bool> {
    let characters = spelling.chars().filter(|&c| is_han(c)).count();
    match (main_script([spelling])?, main_script([text])) {
        (_, None) | ("Latn", _) => Some(false),
        (_, Some("Kana")) if characters > 0 => {
            Some(could_be_furigana(spelling, text) && !is_label(language, text))
        }
        ("Kana", Some("Latn")) if characters == 0 => Some(is_romaji_of(spelling, text)),
        ("Hani" | "Kana", Some("Latn")) => Some(could_read_han(language, spelling, text)),
        ("Hani", Some("Hang")) | ("Hang", Some("Hani")) => {
            let length = |text| cut(&Language::default(), text).cells.len();
            Some(length(spelling) == length(text) && !is_label(language, text))
        }
        ("Kana", Some("Hani" | "Kana")) | ("Hani", Some("Bopo")) => Some(!is_label(language, text)),
        (_, Some("Latn")) => is_romanisation_of(language, spelling, text),
        _ => is_label(language, text).then_some(false),
    }
}

fn is_han(character: char) -> bool {
    script_of(character) == Some("Hani")
}

/// Lists follow many systems, and some words are irregular, so a third of the letters may be off.
fn is_romanisation_of(language: &Language, spelling: &str, text: &str) -> Option<bool> {
    let Some(rules) = language.romanisation(spelling) else {
        return Some(is_latin(text) && !is_label(language, text));
    };
    let word = rules.prepare(&normalise(spelling, language.zawgyi), is_letter);
    let letters = Letter::all_in(&latin_key(text));
    let most_slips = if is_label(language, text) {
        0
    } else {
        (letters.len() / 3).min(3)
    };
    if rules.distance(&word, &letters, most_slips).is_some() {
        return Some(true);
    }
    is_label(language, text).then_some(false)
}

fn is_romaji_of(kana: &str, text: &str) -> bool {
    // Many lists leave long vowels unmarked.
    let short = |sound: &str| {
        let mut letters: Vec<char> = sound.chars().collect();
        letters.dedup();
        letters
    };
    let own = short(&romaji::sound_of_kana(kana));
    romaji::sounds_of_romaji(text)
        .iter()
        .any(|sound| short(sound) == own)
}

/// The kana of the spelling must come in its reading too, and in order.
fn could_be_furigana(spelling: &str, text: &str) -> bool {
    use wana_kana::ConvertJapanese;
    let reading = text.to_katakana();
    let mut rest = reading.chars();
    let written = spelling.to_katakana();
    // The small ke of 一ヶ月 stands for a character.
    let mut kana = written.chars().filter(|c| ('ァ'..='ヴ').contains(c));
    kana.all(|own| rest.any(|other| other == own))
}

fn could_read_han(language: &Language, spelling: &str, text: &str) -> bool {
    let letters = latin_key(text);
    let length = spelling.chars().filter(|c| c.is_alphanumeric()).count();
    let is_japanese =
        language.phonetic == Some(Phonetic::Kana) || main_script([spelling]) == Some("Kana");
    if is_japanese {
        let is_romaji = romaji::is_romaji(&letters);
        return is_romaji && !is_label(language, text) && letters.len() >= length;
    }
    // A tone shows that a lone `a` is no label.
    (letters != text || !is_label(language, text))
        && !text.ends_with('.')
        && Pinyin::new(text).could_read(length)
}
