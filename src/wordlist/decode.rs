//! Bytes to text, whichever encoding a file was saved in.

use std::borrow::Cow;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Encoding, UTF_16BE, UTF_16LE};

use crate::language::Language;
use crate::locale::{Phrase, phrase};

/// Enough to tell encodings apart; the detector is slow on more.
const SAMPLE: usize = 1 << 16;

pub fn decode<'a>(bytes: &'a [u8], language: Option<&Language>) -> Result<Cow<'a, str>, Phrase> {
    let sample = &bytes[..bytes.len().min(SAMPLE)];
    let declared = Encoding::for_bom(bytes)
        .map(|(encoding, _)| encoding)
        .or_else(|| unmarked_utf16(sample));
    let encoding = declared.unwrap_or_else(|| {
        if is_mostly_utf8(bytes) {
            encoding_rs::UTF_8
        } else {
            legacy(sample, language)
        }
    });
    let padding = ['\0', '\u{1A}'];
    let mut text = encoding.decode(bytes).0;
    if text.ends_with(padding) {
        text = text.trim_end_matches(padding).to_owned().into();
    }
    if memchr::memchr(0, text.as_bytes()).is_some() || bytes.starts_with(b"%PDF") {
        return Err(phrase!("file-not-a-list"));
    }
    if let Some(at) = memchr::memmem::find(text.as_bytes(), "\u{FFFD}".as_bytes()) {
        return Err(phrase!(
            "file-bad-encoding",
            line = text[..at].matches('\n').count() + 1
        ));
    }
    Ok(text)
}

/// UTF-8 with a damaged byte is still UTF-8: reading it as a code page would garble every line.
fn is_mostly_utf8(bytes: &[u8]) -> bool {
    if std::str::from_utf8(bytes).is_ok() {
        return true;
    }
    let (mut sound, mut broken) = (0, 0);
    for chunk in bytes.utf8_chunks() {
        sound += chunk.valid().chars().filter(|c| !c.is_ascii()).count();
        broken += usize::from(!chunk.invalid().is_empty());
    }
    sound >= broken * 4
}

/// Separators and line ends leave zero bytes on one side of each pair.
fn unmarked_utf16(bytes: &[u8]) -> Option<&'static Encoding> {
    let zeros = |side: usize| {
        bytes
            .iter()
            .skip(side)
            .step_by(2)
            .filter(|&&byte| byte == 0)
            .count()
    };
    match (zeros(0), zeros(1)) {
        (even, odd) if odd > even * 3 + bytes.len() / 40 => Some(UTF_16LE),
        (even, odd) if even > odd * 3 + bytes.len() / 40 => Some(UTF_16BE),
        _ => None,
    }
}

/// A short list gives the detector little to go on, so the language's usual code pages go first.
fn legacy(bytes: &[u8], language: Option<&Language>) -> &'static Encoding {
    let country = language.map(|language| match language.base_tag() {
        "ko" => "kr",
        "ja" => "jp",
        "zh" => "cn",
        "zh-Hant" => "tw",
        "el" => "gr",
        "he" => "il",
        "ar" | "fa" | "ur" => "sa",
        "ru" | "uk" => "ru",
        "cs" | "hr" => "cz",
        "pl" => "pl",
        "hu" => "hu",
        "tr" => "tr",
        "th" => "th",
        "vi" => "vn",
        _ => "com",
    });
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(bytes, bytes.len() < SAMPLE);
    detector.guess(country.map(str::as_bytes), Utf8Detection::Deny)
}
