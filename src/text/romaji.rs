//! Compares romaji with kana by sound, so that Hepburn, Kunrei and keyboard spellings all match.

use std::sync::LazyLock;

use wana_kana::ConvertJapanese;

use crate::language::Replacements;

static TO_KEYBOARD: LazyLock<Replacements> = LazyLock::new(|| {
    Replacements::parse(
        "ā=aa ī=ii ū=uu ē=ee ō=oo â=aa î=ii û=uu ê=ee ô=oo mb=nb mp=np mm=nm tch=cch ’='",
    )
});

/// The converter spells the loan sounds by their parts, and ヂ and ヅ sound like ジ and ズ.
static SAME_SOUND: LazyLock<Replacements> =
    LazyLock::new(|| Replacements::parse("ティ=チ ディ=ジ ヂ=ジ ヅ=ズ ヲ=オ"));

pub fn is_kana(text: &str) -> bool {
    let mut letters = text.chars().filter(|c| c.is_alphabetic()).peekable();
    letters.peek().is_some() && letters.all(|c| ('ぁ'..='ヿ').contains(&c))
}

pub fn sound_of_kana(kana: &str) -> String {
    let letters: String = kana.chars().filter(|c| c.is_alphabetic()).collect();
    let mut sound = String::new();
    for part in SAME_SOUND
        .apply(&letters.to_katakana())
        .split_inclusive('ー')
    {
        sound.extend(
            part.trim_end_matches('ー')
                .to_romaji()
                .chars()
                .filter(char::is_ascii_alphabetic),
        );
        if part.ends_with('ー') {
            sound.extend(sound.chars().last());
        }
    }
    sound.replace("ou", "oo")
}

pub fn sound_of_romaji(typed: &str) -> String {
    let keys = TO_KEYBOARD.apply(&super::nfc(typed).to_lowercase());
    let keys: String = keys
        .chars()
        .filter(|c| c.is_ascii_alphabetic() || matches!(c, '-' | '\''))
        .collect();
    sound_of_kana(&keys.to_katakana())
}
