//! Korean syllables as letters, as initials and in Revised Romanization.

const INITIALS: [char; 19] = [
    'ㄱ', 'ㄲ', 'ㄴ', 'ㄷ', 'ㄸ', 'ㄹ', 'ㅁ', 'ㅂ', 'ㅃ', 'ㅅ', 'ㅆ', 'ㅇ', 'ㅈ', 'ㅉ', 'ㅊ', 'ㅋ',
    'ㅌ', 'ㅍ', 'ㅎ',
];
const LATIN_INITIALS: [&str; 19] = [
    "g", "kk", "n", "d", "tt", "r", "m", "b", "pp", "s", "ss", "", "j", "jj", "ch", "k", "t", "p",
    "h",
];
/// Compound vowels and finals are given as the keys that type them.
const VOWELS: [&str; 21] = [
    "ㅏ", "ㅐ", "ㅑ", "ㅒ", "ㅓ", "ㅔ", "ㅕ", "ㅖ", "ㅗ", "ㅗㅏ", "ㅗㅐ", "ㅗㅣ", "ㅛ", "ㅜ",
    "ㅜㅓ", "ㅜㅔ", "ㅜㅣ", "ㅠ", "ㅡ", "ㅡㅣ", "ㅣ",
];
const LATIN_VOWELS: [&str; 21] = [
    "a", "ae", "ya", "yae", "eo", "e", "yeo", "ye", "o", "wa", "wae", "oe", "yo", "u", "wo", "we",
    "wi", "yu", "eu", "ui", "i",
];
const FINALS: [&str; 28] = [
    "", "ㄱ", "ㄲ", "ㄱㅅ", "ㄴ", "ㄴㅈ", "ㄴㅎ", "ㄷ", "ㄹ", "ㄹㄱ", "ㄹㅁ", "ㄹㅂ", "ㄹㅅ",
    "ㄹㅌ", "ㄹㅍ", "ㄹㅎ", "ㅁ", "ㅂ", "ㅂㅅ", "ㅅ", "ㅆ", "ㅇ", "ㅈ", "ㅊ", "ㅋ", "ㅌ", "ㅍ",
    "ㅎ",
];
/// How each final sounds before a consonant, and before a vowel.
const LATIN_FINALS: [(&str, &str); 28] = [
    ("", ""),
    ("k", "g"),
    ("k", "kk"),
    ("k", "ks"),
    ("n", "n"),
    ("n", "nj"),
    ("n", "n"),
    ("t", "d"),
    ("l", "r"),
    ("k", "lg"),
    ("m", "lm"),
    ("l", "lb"),
    ("l", "ls"),
    ("l", "lt"),
    ("p", "lp"),
    ("l", "r"),
    ("m", "m"),
    ("p", "b"),
    ("p", "ps"),
    ("t", "s"),
    ("t", "ss"),
    ("ng", "ng"),
    ("t", "j"),
    ("t", "ch"),
    ("k", "k"),
    ("t", "t"),
    ("p", "p"),
    ("t", ""),
];
const COMPOUND_FINALS: &str = "ㄳㄵㄶㄺㄻㄼㄽㄾㄿㅀㅄ";

/// Indices into the tables above.
#[derive(Clone, Copy)]
struct Syllable {
    initial: usize,
    vowel: usize,
    last: usize,
}

fn syllable(character: char) -> Option<Syllable> {
    let index = ('가'..='힣')
        .contains(&character)
        .then(|| character as usize - '가' as usize)?;
    Some(Syllable {
        initial: index / 588,
        vowel: index / 28 % 21,
        last: index % 28,
    })
}

/// Each conjoining jamo, of which a decomposed syllable is made, with its letters.
pub fn letters_of_jamo() -> impl Iterator<Item = (String, String)> {
    let initials = ('\u{1100}'..).zip(INITIALS.map(String::from));
    let vowels = ('\u{1161}'..).zip(VOWELS.map(String::from));
    let finals = ('\u{11A7}'..).zip(FINALS.map(String::from)).skip(1);
    let all = initials.chain(vowels).chain(finals);
    all.map(|(jamo, letters)| (jamo.to_string(), letters))
}

/// The text with its Hangul as the letters that type it.
pub fn letters(text: &str) -> String {
    let mut result = String::with_capacity(text.len());
    for character in text.chars() {
        if let Some(syllable) = syllable(character) {
            result.push(INITIALS[syllable.initial]);
            result.extend([VOWELS[syllable.vowel], FINALS[syllable.last]]);
        } else if ('ㅏ'..='ㅣ').contains(&character) {
            result.push_str(VOWELS[character as usize - 'ㅏ' as usize]);
        } else if let Some(index) = COMPOUND_FINALS
            .chars()
            .position(|compound| compound == character)
        {
            result.extend(
                FINALS
                    .into_iter()
                    .filter(|last| last.chars().count() == 2)
                    .nth(index),
            );
        } else {
            result.push(character);
        }
    }
    result
}

/// The initial consonant of a cell that is a syllable.
pub fn initial(cell: &str) -> Option<char> {
    Some(INITIALS[syllable(cell.chars().next()?)?.initial])
}

/// For pages, which judge by a list: the word as it sounds (a noun keeps its h, a verb does not), and as it is spelt.
pub fn romanisations(word: &str) -> Vec<String> {
    let syllables: Option<Vec<Syllable>> = word
        .chars()
        .filter(|c| c.is_alphabetic())
        .map(syllable)
        .collect();
    let Some(syllables) = syllables.filter(|syllables| !syllables.is_empty()) else {
        return Vec::new();
    };
    let spelt = |s: &Syllable| {
        [
            LATIN_INITIALS[s.initial],
            LATIN_VOWELS[s.vowel],
            LATIN_FINALS[s.last].0,
        ]
        .concat()
    };
    vec![
        sounded(&syllables, false),
        sounded(&syllables, true),
        syllables.iter().map(spelt).collect(),
    ]
}

fn sounded(syllables: &[Syllable], aspirate: bool) -> String {
    let mut result = String::new();
    let mut last = 0;
    for syllable in syllables {
        result.extend(boundary(last, *syllable, aspirate));
        result.push_str(LATIN_VOWELS[syllable.vowel]);
        last = syllable.last;
    }
    result + LATIN_FINALS[last].0
}

/// The sounds where a final meets the next syllable.
fn boundary(last: usize, next: Syllable, aspirate: bool) -> [&'static str; 2] {
    let (closed, linked) = LATIN_FINALS[last];
    let (written, initial) = (FINALS[last], LATIN_INITIALS[next.initial]);
    let before_i = LATIN_VOWELS[next.vowel] == "i";
    let without_h = if written == "ㅎ" { "" } else { closed };
    match (closed, initial) {
        (_, "") if before_i && written == "ㄷ" => ["", "j"],
        (_, "") if before_i && written == "ㅌ" => ["", "ch"],
        (_, "") => [linked, ""],
        (_, "g") if written.ends_with('ㅎ') => [without_h, "k"],
        (_, "d") if written.ends_with('ㅎ') => [without_h, "t"],
        (_, "j") if written.ends_with('ㅎ') => [without_h, "ch"],
        ("t", "h") if aspirate && (before_i || written == "ㅈ") => ["", "ch"],
        ("k" | "t" | "p", "h") if aspirate => [closed, ""],
        ("l", "r" | "n") | ("n", "r") => ["l", "l"],
        ("k" | "t" | "p" | "m" | "ng", "n" | "m" | "r") => {
            let nasal = match closed {
                "k" => "ng",
                "t" => "n",
                "p" => "m",
                nasal => nasal,
            };
            [nasal, if initial == "r" { "n" } else { initial }]
        }
        _ => [closed, initial],
    }
}
