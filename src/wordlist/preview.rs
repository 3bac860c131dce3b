//! The first entries of a list, as one way reads them.

use crate::locale::{Phrase, phrase, shorten};
use crate::text::Word;

#[derive(Clone, Debug, PartialEq)]
pub struct Preview {
    /// Each answer with its clue.
    entries: Vec<String>,
}

impl Preview {
    pub fn new(words: &[Word]) -> Self {
        let entry = |word: &Word| match word.clue.as_str() {
            "" => shorten(&word.display(), 40),
            clue => format!("{} = {}", shorten(&word.display(), 40), shorten(clue, 40)),
        };
        Self {
            entries: words.iter().take(3).map(entry).collect(),
        }
    }

    pub fn first(&self) -> &str {
        self.entries.first().map_or("", String::as_str)
    }

    pub fn text(&self) -> String {
        self.entries.join(" · ")
    }

    pub fn numbered(ways: &[Self]) -> impl Iterator<Item = Phrase> {
        ways.iter()
            .zip(1_usize..)
            .map(|(way, number)| phrase!("way", number = number, entries = way.text()))
    }
}
