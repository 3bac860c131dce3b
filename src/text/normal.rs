//! One encoding for text that looks the same, whichever keyboard typed it.
//!
//! NFC leaves most typing variants of the Indic and South-East Asian scripts apart, and NFKC
//! breaks some of them (it splits Thai ำ), so each gets its own repair here.

use std::borrow::Cow;
use std::sync::LazyLock;

use icu_normalizer::ComposingNormalizerBorrowed;
use icu_properties::props::{DefaultIgnorableCodePoint, GeneralCategory, GeneralCategoryGroup};
use icu_properties::{CodePointMapData, CodePointSetData};

use crate::language::{Language, Replacements, script_of};

pub const ZWNJ: char = '\u{200C}';
pub const ZWJ: char = '\u{200D}';
pub const MYANMAR_STACKER: char = '\u{1039}';
pub const KHMER_COENG: char = '\u{17D2}';
const ASAT: char = '\u{103A}';

/// Letters built from two keys, and old encodings that rely on a joiner.
static LOOKALIKES: LazyLock<Replacements> = LazyLock::new(|| {
    Replacements::parse(
        "अा=आ अो=ओ अौ=औ आे=ओ आै=औ अाे=ओ अाै=औ ाे=ो ाै=ौ अॅ=ॲ अॉ=ऑ आॅ=ऑ ाॅ=ॉ एे=ऐ र्\u{200D}=ऱ् \
         অা=আ ত্\u{200D}=ৎ \
         ਅਾ=ਆ ਅੈ=ਐ ਅੌ=ਔ ੲਿ=ਇ ੲੀ=ਈ ੲੇ=ਏ ੳੁ=ਉ ੳੂ=ਊ ੳੋ=ਓ \
         અા=આ અે=એ અૈ=ઐ અો=ઓ અૌ=ઔ આે=ઓ અાે=ઓ ાે=ો ાૈ=ૌ \
         ஶ்ரீ=ஸ்ரீ \
         ണ്\u{200D}=ൺ ന്\u{200D}=ൻ ര്\u{200D}=ർ ല്\u{200D}=ൽ ള്\u{200D}=ൾ ക്\u{200D}=ൿ ൻ്റ=ന്റ െെ=ൈ \
         අා=ආ අැ=ඇ අෑ=ඈ එ්=ඒ ෙෙ=ෛ \
         เเ=แ ເເ=ແ េា=ោ េី=ើ",
    )
});

/// Thai and Lao put the tone before the vowel am, whichever way it was typed.
static TONE_ORDER: LazyLock<Replacements> = LazyLock::new(|| {
    let mut pairs = Vec::new();
    for (ring, aa, am, tones) in [('ํ', 'า', 'ำ', '่'..='๋'), ('ໍ', 'າ', 'ຳ', '່'..='໋')]
    {
        pairs.push((format!("{ring}{aa}"), am.to_string()));
        for tone in tones {
            let typed = [
                format!("{ring}{tone}{aa}"),
                format!("{ring}{aa}{tone}"),
                format!("{am}{tone}"),
            ];
            pairs.extend(typed.map(|typed| (typed, format!("{tone}{am}"))));
            pairs.push((format!("{aa}{tone}"), format!("{tone}{aa}")));
        }
    }
    pairs.into_iter().collect()
});

static BURMESE_LOOKALIKES: LazyLock<Replacements> = LazyLock::new(|| {
    Replacements::parse("ဥ်=ဉ် ဥ\u{1037}\u{103A}=ဉ\u{1037}\u{103A} ဥ္=ဉ္ ဥာ=ဉာ စျ=ဈ ၄င်း=၎င်း")
});

pub fn nfc(text: &str) -> Cow<'_, str> {
    ComposingNormalizerBorrowed::new_nfc().normalize(text)
}

pub fn category(character: char) -> GeneralCategory {
    CodePointMapData::<GeneralCategory>::new().get(character)
}

pub fn is_mark(character: char) -> bool {
    GeneralCategoryGroup::Mark.contains(category(character))
}

/// Unicode sets every script's digits in a run of ten that starts at zero, so a digit's value is its place in it.
pub fn ascii_digits(text: &str) -> String {
    let is_digit = |c: &char| category(*c) == GeneralCategory::DecimalNumber;
    let value = |digit: char| ('\0'..digit).rev().take_while(is_digit).count() as u8 % 10;
    text.chars()
        .map(|c| {
            if is_digit(&c) {
                char::from(b'0' + value(c))
            } else {
                c
            }
        })
        .collect()
}

/// Invisible by definition: joiners, direction marks, variation selectors and the like.
pub fn is_ignorable(character: char) -> bool {
    CodePointSetData::new::<DefaultIgnorableCodePoint>().contains(character)
}

/// Embeddings, overrides and isolates can reorder whatever is set after the text.
pub fn without_bidi_controls(text: &str) -> String {
    let is_control = |c| matches!(c, '\u{202A}'..='\u{202E}' | '\u{2066}'..='\u{2069}');
    text.replace(is_control, "")
}

/// The text in its one encoding. Myanmar marks are put in Burmese order only if `as_burmese`,
/// because Shan, Mon and Karen order some of them differently.
pub fn normalise(text: &str, as_burmese: bool) -> String {
    let mut plain = String::with_capacity(text.len());
    for character in text.chars() {
        match character {
            '゛' => plain.push('\u{3099}'),
            '゜' => plain.push('\u{309A}'),
            'Ĳ'
            | 'ĳ'
            | 'Ǆ'..='ǌ'
            | 'Ǳ'..='ǳ'
            | '\u{2F00}'..='\u{2FDF}'
            | '\u{FB00}'..='\u{FDFF}'
            | '\u{FE70}'..='\u{FEFC}'
            | '\u{FF01}'..='\u{FFEF}' => {
                plain.extend(
                    ComposingNormalizerBorrowed::new_nfkc()
                        .normalize_iter(std::iter::once(character)),
                );
            }
            ZWJ | ZWNJ => plain.push(character),
            _ if is_ignorable(character) => {}
            _ => plain.push(character),
        }
    }
    let composed = nfc(&plain);
    if !composed
        .chars()
        .any(|c| ('\u{900}'..='\u{17FF}').contains(&c))
    {
        return composed.into_owned();
    }
    let repaired = without_idle_joiners(&LOOKALIKES.apply(&composed));
    let mut sorted = TONE_ORDER.apply(&LOOKALIKES.apply(&sort_marks(&repaired, as_burmese)));
    if as_burmese {
        sorted = BURMESE_LOOKALIKES.apply(&letters_for_burmese_digits(&sorted));
    }
    nfc(&sorted).into_owned()
}

/// A joiner changes what is written only in Sinhala and in Bengali র‍্য.
fn without_idle_joiners(text: &str) -> String {
    let mut result = String::with_capacity(text.len());
    let mut characters = text.chars().peekable();
    while let Some(character) = characters.next() {
        let idle = match character {
            ZWJ => !result.ends_with(|c| c == 'র' || ('\u{D80}'..='\u{DFF}').contains(&c)),
            ZWNJ => characters.peek().is_some_and(|&next| is_mark(next)),
            _ => false,
        };
        if !idle {
            result.push(character);
        }
    }
    result
}

/// Zero and seven look like the letters wa and ra, and are typed for them.
fn letters_for_burmese_digits(text: &str) -> String {
    let characters: Vec<char> = text.chars().collect();
    let is_digit = |index: usize| {
        characters
            .get(index)
            .is_some_and(|c| ('၀'..='၉').contains(c))
    };
    let letter = |(index, &character): (usize, &char)| {
        let has_mark = characters.get(index + 1).is_some_and(|&next| is_mark(next));
        let among_letters =
            characters.len() > 1 && !is_digit(index + 1) && !is_digit(index.wrapping_sub(1));
        match character {
            '၀' if has_mark || among_letters => 'ဝ',
            '၇' if has_mark => 'ရ',
            _ => character,
        }
    };
    characters.iter().enumerate().map(letter).collect()
}

/// A mark, with the consonant that it subjoins if it is a Khmer coeng.
type Sign = (char, Option<char>);

/// Sorts the marks on each letter and drops doubled ones, which draw on top of each other.
fn sort_marks(text: &str, as_burmese: bool) -> String {
    let sortable = |c: char| match c {
        '\u{1000}'..='\u{109F}' => as_burmese && c != MYANMAR_STACKER && is_mark(c),
        '\u{900}'..='\u{EFF}' | '\u{1780}'..='\u{17FF}' => is_mark(c),
        _ => false,
    };
    let mut result = String::with_capacity(text.len());
    let mut characters = text.chars().peekable();
    while characters.peek().is_some() {
        let mut signs: Vec<Sign> = Vec::new();
        while let Some(mark) = characters.next_if(|&c| sortable(c)) {
            signs.push((
                mark,
                characters.next_if(|c| mark == KHMER_COENG && ('ក'..='អ').contains(c)),
            ));
        }
        let asat_leads = asat_leads(&signs);
        signs.sort_by_key(|&sign| {
            if sign.0 == ASAT && asat_leads {
                0
            } else {
                rank(sign)
            }
        });
        signs.dedup();
        result.extend(
            signs
                .into_iter()
                .flat_map(|(mark, consonant)| std::iter::once(mark).chain(consonant)),
        );
        result.extend(characters.next());
    }
    result
}

/// In the contractions ယောက်ျား and ကျွန်ုပ် the asat belongs to the consonant, not to the vowel.
fn asat_leads(signs: &[Sign]) -> bool {
    let has = |mark| signs.iter().any(|sign| sign.0 == mark);
    (has('\u{103B}') || has('\u{102F}')) && !has('\u{1031}')
}

fn rank(sign: Sign) -> u32 {
    let code = u32::from(sign.0);
    match code {
        // The Indic blocks share one layout: nukta, then vowel or virama, then the nasal signs.
        0x900..=0xDFF => match code & 0x7F {
            0x3C => 1,
            0x00..=0x03 => 3,
            0x70 | 0x71 if code & !0x7F == 0xA00 => 3,
            _ => 2,
        },
        // Thai and Lao: vowel, then tone.
        0xE48..=0xE4C | 0xEC8..=0xECC => 2,
        0xE00..=0xEFF => 1,
        // Khmer: robat, subscripts with ro last, register shifter, vowel, then signs.
        0x17CC => 1,
        0x17D2 => 2 + u32::from(sign.1 == Some('រ')),
        0x17C9 | 0x17CA => 4,
        0x17C1 => 5,
        0x17B6..=0x17C5 => 6,
        0x1780..=0x17FF => 7,
        // Myanmar: medials, the vowel before, above, below and after, then the final signs.
        0x105E | 0x105F => 1,
        0x103B..=0x103E => 2 + code - 0x103B,
        0x1060 | 0x1082 => 6,
        0x1031 | 0x1084 => 7,
        0x102D | 0x102E | 0x1032..=0x1035 | 0x1071..=0x1074 | 0x1085 => 8,
        0x102F | 0x1030 => 9,
        0x102B | 0x102C | 0x1062 | 0x1063 | 0x1067 | 0x1068 | 0x1083 => 10,
        0x1036 | 0x1086 => 11,
        0x1037 => 12,
        0x103A => 13,
        _ => 14,
    }
}

/// The repairs that a page which compares guesses by itself must be told of.
pub fn lookalikes(language: &Language) -> impl Iterator<Item = &(String, String)> {
    let burmese = BURMESE_LOOKALIKES.pairs().filter(|_| language.zawgyi);
    let is_own = |(from, _): &&(String, String)| {
        from.chars()
            .find_map(script_of)
            .is_some_and(|script| language.uses_script(script))
    };
    LOOKALIKES.pairs().filter(is_own).chain(burmese)
}
