//! Code pages, UTF-16 and Zawgyi.

use super::*;

#[test]
fn files_are_read_in_the_encoding_that_they_were_saved_in() {
    let text = "사과,apple\n학교,school\n";
    let utf16 =
        |to: fn(u16) -> [u8; 2], text: &str| text.encode_utf16().flat_map(to).collect::<Vec<_>>();
    let files = [
        utf16(u16::to_le_bytes, text),
        utf16(u16::to_be_bytes, &format!("\u{FEFF}{text}")),
        encoding_rs::EUC_KR.encode(text).0.into(),
    ];
    for bytes in files {
        assert_eq!(
            decode(&bytes, Some(&LEXICON.languages.get("ko"))).unwrap(),
            text
        );
    }
    assert_eq!(
        decode(b"ni\xF1o,boy\nma\xF1ana,morning", None).unwrap(),
        "niño,boy\nmañana,morning"
    );
    assert_eq!(
        decode(&[text.as_bytes(), b"\xFF"].concat(), None)
            .unwrap_err()
            .id,
        "file-bad-encoding"
    );
}

#[test]
fn a_zawgyi_list_is_converted_unless_overruled_or_not_burmese() {
    let text = "ျမန္မာ:a country\nေရ:water\nအေမ:mother";
    assert_eq!(
        entries("my", text),
        ["မြန်မာ=a country", "ရေ=water", "အမေ=mother"]
    );
    assert!(notes("my", text).contains("Zawgyi"));
    assert_eq!(entries("mnw", text), ["အေမ=mother"]);
    let overruled = Hints {
        encoding: Some(Encoding::Unicode),
        ..Hints::default()
    };
    assert_eq!(
        Sheet::from_text(text)
            .unwrap()
            .read(&LEXICON, &overruled)
            .unwrap()
            .words
            .len(),
        1
    );
}

#[test]
fn of_a_mixed_list_only_the_zawgyi_is_converted() {
    let unicode = [
        "ကျောင်း",
        "စာအုပ်",
        "မြန်မာ",
        "ပန်းသီး",
        "ကြောင်",
        "ခွေး",
        "ထမင်း",
        "ရေ",
    ];
    let zawgyi = [
        "ေက်ာင္း",
        "စာအုပ္",
        "ျမန္မာ",
        "ပန္းသီး",
        "ေၾကာင္",
        "ေခြး",
        "ထမင္း",
        "ေရ",
    ];
    // Every mix, but those in which the only Unicode words could as well be Zawgyi.
    for mix in (0..256).filter(|mix| mix & 0b110_1001 != 0b110_1001 || *mix == 255) {
        let word = |index: usize| {
            if mix >> index & 1 == 1 {
                zawgyi[index]
            } else {
                unicode[index]
            }
        };
        let text = (0..8).map(word).collect::<Vec<_>>().join("\n");
        assert_eq!(
            entries("my", &text),
            unicode.map(|word| format!("{word}=")),
            "{text}"
        );
    }
    assert!(notes("my", "စာအုပ်\nထမင်း\nေခြး").ends_with(": ခွေး\n"));
}
