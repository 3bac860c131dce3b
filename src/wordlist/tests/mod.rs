mod bounds;
mod columns;
mod corpus;
mod encodings;
mod files;
mod layouts;
mod notation;
mod properties;

use std::sync::LazyLock;

use super::*;
use crate::language::Languages;
use crate::vocabulary::Lexicon;

static LEXICON: LazyLock<Lexicon> = LazyLock::new(|| Lexicon::new(Languages::built_in()));

fn read(tag: &str, text: &str) -> Result<WordList, Phrase> {
    let language = (!tag.is_empty()).then(|| LEXICON.languages.get(tag));
    Sheet::from_text(text)?.read(
        &LEXICON,
        &Hints {
            language,
            ..Hints::default()
        },
    )
}

fn entries(tag: &str, text: &str) -> Vec<String> {
    let list = read(tag, text).unwrap_or_else(|error| panic!("{text:?}: {error:?}"));
    list.words
        .iter()
        .map(|word| format!("{}={}", word.display(), word.clue))
        .collect()
}

fn notes(tag: &str, text: &str) -> String {
    read(tag, text)
        .unwrap()
        .notes
        .iter()
        .map(|note| format!("{note}\n"))
        .collect()
}
