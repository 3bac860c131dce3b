//! Compares romaji with kana by sound, so that Hepburn, Kunrei and keyboard spellings all match.

use std::sync::LazyLock;

use wana_kana::ConvertJapanese;

use crate::language::Replacements;

static TO_KEYBOARD: LazyLock<Replacements> = LazyLock::new(|| {
    Replacements::parse(
        "ā=aa ī=ii ū=uu ē=ee ō=oo â=aa î=ii û=uu ê=ee ô=oo mb=nb mp=np mm=nm tch=cch dzu=zu ’='",
    )
});

/// The converter spells the loan sounds by their parts, and ヂ and ヅ sound like ジ and ズ.
/// The ハ that ends two greetings is the particle, which sounds like ワ.
static SAME_SOUND: LazyLock<Replacements> = LazyLock::new(|| {
    Replacements::parse(
        "ティ=チ ディ=ジ ヂ=ジ ヅ=ズ ヲ=オ コンニチハ=コンニチワ コンバンハ=コンバンワ",
    )
});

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

/// As on signs and passports, which write Tōkyō as Tokyo.
pub fn with_short_vowels(sound: &str) -> String {
    sound.replace("oo", "o").replace("uu", "u")
}

/// In Hepburn `nn` is ン and then an n, and on a keyboard it is ン alone, so both are given.
pub fn sounds_of_romaji(typed: &str) -> Vec<String> {
    let keys = TO_KEYBOARD.apply(&super::nfc(typed).to_lowercase());
    let keys: String = keys
        .chars()
        .filter(|c| c.is_ascii_alphabetic() || matches!(c, '-' | '\''))
        .collect();
    let mut sounds = vec![sound_of_kana(&keys.to_katakana())];
    if keys.contains("nn") {
        sounds.push(sound_of_kana(&keys.replace("nn", "n'").to_katakana()));
    }
    sounds
}

/// Whether every one of these small letters is part of a Japanese syllable.
pub fn is_romaji(letters: &str) -> bool {
    !letters.contains(['l', 'x', 'q']) && is_kana(&TO_KEYBOARD.apply(letters).to_katakana())
}

/// Nothing for a text that is not all kana.
pub fn romaji_of(text: &str) -> Option<String> {
    // These end in the particle は, which is said as わ.
    let spoken = match text {
        "こんにちは" | "こんばんは" | "それでは" | "では" | "または" => {
            text.replace('は', "わ")
        }
        _ => text.to_owned(),
    };
    is_kana(text).then(|| wana_kana::ConvertJapanese::to_romaji(spoken.as_str()))
}
