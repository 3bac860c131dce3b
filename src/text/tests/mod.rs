mod guesses;

use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};

use super::*;
use crate::language::{BUILT_IN, Languages};

fn rows(table: &str) -> impl Iterator<Item = Vec<&str>> {
    table
        .split('\n')
        .skip(1)
        .filter(|line| !line.is_empty())
        .map(|line| line.split('\t').collect())
}

fn fit(tag: &str, word: &Word, typed: &str, strictness: Strictness, medium: Medium) -> Option<Fit> {
    let language = BUILT_IN.get(tag);
    let guess = Guess::new(&language, typed, strictness, medium)?;
    Keys::new(&language, word).fit_with_clue(&guess, &word.clue)
}

fn accepts(tag: &str, answer: (&str, &str), typed: &str, strictness: Strictness) -> bool {
    let word = Word::new(&BUILT_IN.get(tag), answer.0, answer.1).unwrap();
    fit(tag, &word, typed, strictness, Medium::Form).is_some_and(Fit::is_right)
}

#[test]
fn words_are_cut_into_their_cells() {
    let languages = Languages::built_in();
    let more = "\ncy\tBan|gor\tB|A|N|G|O|R\nmy\tမြန်|မာ\tမြန်|မာ\nko-jamo\t닭 과\tㄷ|ㅏ|ㄹ|ㄱ|ㄱ|ㅗ|ㅏ\nyo\tỌ̀yọ́\tỌ̀|Y|Ọ́\n\
                dv\tދިވެހި\tދި|ވެ|ހި\nchess\t♜♛\t♜|♛\nund\tდედა\tდ|ე|დ|ა\nmy\tယောက်ျား\tယော|က်ျား\nja-Hira\tコップ\tこ|つ|ぷ";
    for row in rows(include_str!("../../../tests/cases/cells.tsv")).chain(rows(more)) {
        assert_eq!(
            cut(&languages.get(row[0]), row[1]).cells.join("|"),
            row[2],
            "{row:?}"
        );
    }
}

#[test]
fn spaces_and_hyphens_show_in_the_length() {
    let english = Languages::built_in().get("en");
    for (spelling, lengths) in [
        ("polar bear", "5,4"),
        ("check-in", "5-2"),
        (" o'clock ", "6"),
        ("a - b", "1,1"),
    ] {
        assert_eq!(cut(&english, spelling).lengths, lengths);
    }
}

#[test]
fn guesses_match_however_they_are_encoded() {
    let more = "\nhi\tकाम\tकम\tdifferent\nko\t우유\tㅇㅜㅇㅠ\tsame\nth\tน้ำ\tนํ้า\tsame\nen\tcat\tcat 🎉\tsame\nhi\tहैं\tहंै\tsame";
    for row in rows(include_str!("../../../tests/cases/same.tsv")).chain(rows(more)) {
        assert_eq!(
            accepts(row[0], (row[1], ""), row[2], Strictness::Lenient),
            row[3] == "same",
            "{row:?}"
        );
    }
}

#[test]
fn romanisations_count_unless_the_script_is_demanded() {
    let right = [
        ("ko", ("한국어", ""), "hangugeo"),
        ("ko", ("신라", ""), "Silla"),
        ("ko", ("감사합니다", ""), "gamsahamnida"),
        ("ko", ("같이", ""), "gachi"),
        ("ko", ("종로", ""), "jongno"),
        ("ko", ("좋다", ""), "jota"),
        ("ja", ("学校", "がっこう"), "gakkō"),
        ("ja", ("コーヒー", ""), "koohii"),
        ("ja", ("コーヒー", ""), "ko-hi-"),
        ("ja", ("しんぶん", ""), "shimbun"),
        ("ja", ("ふじ", ""), "huzi"),
        ("ja", ("おんな", ""), "onna"),
        ("ja", ("パーティー", ""), "paatii"),
        ("zh", ("大象", "dà xiàng"), "da4xiang4"),
        ("hi", ("पानी", "paani"), "Paani"),
        ("ko", ("서울역", ""), "seoullyeok"),
        ("ko", ("읽기", ""), "ilgi"),
        ("ko", ("식당", ""), "shikdang"),
        ("ko", ("가방", ""), "rkqkd"),
        ("ru", ("привет", ""), "ghbdtn"),
        ("ja", ("こんや", ""), "konnya"),
        ("ja", ("ほん", ""), "honn"),
        ("ja", ("ありがとう", ""), "arigato"),
        ("ja", ("つづく", ""), "tsudzuku"),
        ("ja", ("こんにちは", ""), "konnichiwa"),
        ("zh", ("绿色", "lǜsè"), "lvse"),
        ("zh", ("绿色", "lǜsè"), "lu4se4"),
        ("zh", ("可爱", "kě'ài"), "ke3ai4"),
        ("ar", ("حليب", ""), "7alib"),
        ("bg", ("вода", ""), "voda"),
        ("mr", ("पाणी", ""), "paani"),
    ];
    for (tag, answer, typed) in right {
        assert!(accepts(tag, answer, typed, Strictness::Lenient), "{typed}");
        assert!(!accepts(tag, answer, typed, Strictness::Script), "{typed}");
    }
    for (tag, answer, typed) in [
        ("ja", "ビール", "biru"),
        ("ko", "물", "mal"),
        ("ja", "かぎ", "kaki"),
        ("hi", "कमल", "kalam"),
        ("ja", "きって", "kite"),
    ] {
        assert!(
            !accepts(tag, (answer, ""), typed, Strictness::Lenient),
            "{typed}"
        );
    }
}

#[test]
fn exact_accents_can_be_demanded() {
    assert!(!accepts("es", ("pájaro", ""), "pajaro", Strictness::Exact));
    assert!(accepts("es", ("pájaro", ""), "PÁJARO", Strictness::Exact));
    assert!(accepts("ar", ("كِتَاب", ""), "كتاب", Strictness::Exact));
    assert!(accepts(
        "ru",
        ("молоко\u{301}", ""),
        "молоко",
        Strictness::Exact
    ));
}

#[test]
fn zawgyi_is_converted_and_unicode_is_not() {
    let table: Vec<_> = rows(include_str!("../../../tests/cases/zawgyi.tsv")).collect();
    let (kept, converted): (Vec<_>, Vec<_>) = table.iter().partition(|row| row[3] == "keep");
    assert_eq!(
        zawgyi::survey(converted.iter().map(|row| row[0])),
        Some(zawgyi::Extent::Whole)
    );
    assert_eq!(zawgyi::survey(converted.iter().map(|row| row[1])), None);
    for row in converted {
        assert_eq!(zawgyi::convert(row[0]), nfc(row[1]));
        assert!(!zawgyi::is_surely_unicode(row[0]), "{row:?}");
    }
    for row in kept {
        assert!(
            row[2] != "my" || zawgyi::survey([row[0]]).is_none(),
            "{row:?}"
        );
        assert_eq!(
            cut(&Languages::built_in().get(row[2]), row[0])
                .cells
                .concat(),
            nfc(row[0])
        );
    }
}

#[test]
fn digits_of_any_script_are_read() {
    assert_eq!(
        ascii_digits("b09 d٧ ۹ ०८:००, ၀၉ ႙ ๕ ３ 𝟡 ½"),
        "b09 d7 9 08:00, 09 9 5 3 9 ½"
    );
}

#[test]
fn preeti_is_reordered_into_unicode() {
    let cases = [
        ("g]kfn", "नेपाल"),
        ("lstfa", "किताब"),
        ("wd{", "धर्म"),
        ("ljBfno", "विद्यालय"),
        ("km\"n", "फूल"),
        ("efiff", "भाषा"),
        ("cf}iflw", "औषधि"),
        ("zlQm", "शक्ति"),
    ];
    for (typed, word) in cases {
        assert_eq!(preeti::convert(typed), word);
    }
}

proptest! {
    #![proptest_config(Config { cases: 3000, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() })]

    #[test]
    fn no_text_panics_or_starts_a_cell_with_a_mark(
        index: prop::sample::Index,
        text in "\\PC{0,12}|[\u{900}-\u{97F}\u{200C}\u{200D} |]{0,9}|[\u{1000}-\u{109F} |-]{0,9}|[\u{1780}-\u{17DD}\u{E01}-\u{E4E}]{0,9}|[ぁ-ヿa-z'-]{0,9}|[\u{300}-\u{36F}\u{600}-\u{670}aİß| ]{0,9}",
    ) {
        static LANGUAGES: std::sync::LazyLock<Languages> = std::sync::LazyLock::new(Languages::built_in);
        let all: Vec<_> = LANGUAGES.all().collect();
        for language in [(*index.get(&all)).clone(), LANGUAGES.get("ja"), LANGUAGES.get("my")] {
            let cells = cut(&language, &text).cells;
            prop_assert!(cells.iter().all(|cell| !cell.is_empty() && !cell.starts_with(is_mark)), "{cells:?}");
            let guess = Guess::new(&language, &text, Strictness::Lenient, Medium::Chat);
            if let (Ok(word), Some(guess)) = (Word::new(&language, &text, ""), guess) {
                let keys = Keys::new(&language, &word);
                prop_assert_eq!(keys.fit(&guess), Some(Fit::Typed), "{} refuses its own spelling", language.tag);
                keys.fit(&Guess::new(&language, "kamala", Strictness::Lenient, Medium::Form).unwrap());
            }
        }
        preeti::convert(&text);
    }
}
