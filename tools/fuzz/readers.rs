//! Feeds every reader of users' files, under libFuzzer. A panic, a hang or a great appetite is a find.

#![no_main]

const LANGUAGES: [Option<&str>; 4] = [None, Some("en"), Some("my"), Some("ja")];

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let language = LANGUAGES[bytes.len() % LANGUAGES.len()];
    if let Err(refusal) = crossglot::Words::read(bytes, language) {
        assert!(!refusal.to_string().is_empty());
    }
});
