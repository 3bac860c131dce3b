//! Which of a user's words can go into a puzzle, and what clues them.

use regex::RegexBuilder;

use super::Composer;
use crate::language::{Case, Language, script_of};
use crate::locale::{Locale, Phrase, phrase};
use crate::puzzle::Answer;
use crate::text::{self, Word};
use crate::typeset;

/// Refuses a word that is in another script, or that no font can draw.
pub fn admit(language: &Language, word: &Word) -> Result<(), Phrase> {
    let scripts = || {
        word.cells
            .iter()
            .flat_map(|cell| cell.chars())
            .filter_map(script_of)
    };
    // Scripts without case borrow a few Latin letters (Tシャツ). In the others a Latin letter is a slip.
    let is_loan = |script: &str| {
        script == "Latn"
            && scripts().filter(|own| *own == "Latn").count() <= 3
            && language.case == Case::None
            && scripts().any(|own| language.uses_script(own))
    };
    if scripts().any(|script| !language.uses_script(script) && !is_loan(script)) {
        return Err(phrase!(
            "word-in-other-script",
            word = &word.spelling,
            language = language.as_argument()
        ));
    }
    can_be_drawn(word)
}

pub fn can_be_drawn(word: &Word) -> Result<(), Phrase> {
    match word
        .cells
        .iter()
        .find_map(|cell| typeset::first_uncovered(cell))
    {
        Some(character) => Err(phrase!(
            "word-undrawable",
            word = &word.spelling,
            character = describe(character)
        )),
        None => Ok(()),
    }
}

/// With its code points, since the reader may have no font for it either.
pub(super) fn describe(cluster: &str) -> String {
    let points: Vec<String> = cluster
        .chars()
        .take(4)
        .map(|c| format!("U+{:04X}", u32::from(c)))
        .collect();
    format!(
        "{} ({})",
        crate::locale::shorten(cluster, 8),
        points.join(" ")
    )
}

impl Composer<'_> {
    /// The words that pass, each with a clue if `needs_clues`. The others are noted.
    pub(super) fn admitted<'w>(
        &mut self,
        words: impl IntoIterator<Item = &'w Word>,
        needs_clues: bool,
    ) -> Vec<Word> {
        let mut admitted = Vec::new();
        for word in words {
            let checked = admit(&self.job.language, word).and_then(|()| {
                if needs_clues {
                    self.with_clue(word.clone())
                } else {
                    Ok(word.clone())
                }
            });
            match checked {
                Ok(word) => admitted.push(word),
                Err(reason) => self.notes.push(reason),
            }
        }
        admitted
    }

    /// The word's own clue, else the vocabulary's, else an anagram.
    pub(super) fn with_clue(&mut self, mut word: Word) -> Result<Word, Phrase> {
        if text::key(&self.job.language, &word.clue)
            == text::key(&self.job.language, &word.spelling)
        {
            word.clue.clear();
        }
        if !word.clue.is_empty() {
            word.clue = without_answer(&word);
        } else if let Some(term) = self.vocabulary().find(&word.spelling) {
            self.borrowed.push(*term);
            self.cluer().clue(&mut word, term);
        } else {
            word.clue = self
                .anagram(&word)
                .ok_or_else(|| phrase!("word-needs-clue", word = &word.spelling))?;
        }
        Ok(word)
    }

    /// With under three different cells, an anagram is as good as the answer.
    fn anagram(&mut self, word: &Word) -> Option<String> {
        word.cells
            .iter()
            .collect::<std::collections::BTreeSet<_>>()
            .iter()
            .nth(2)?;
        let mut cells = word.cells.clone();
        while cells == word.cells || cells.iter().eq(word.cells.iter().rev()) {
            self.dice.shuffle(&mut cells);
        }
        Some(
            Locale::or_english(self.clues.tag())
                .plain(&phrase!("clue-anagram", cells = cells.join(" "))),
        )
    }
}

/// Warnings for the clues of a user's own that hold another answer. Blanking it could spoil them.
pub(super) fn telling_clues(language: &Language, answers: &[Answer]) -> Vec<Phrase> {
    let words = || {
        answers
            .iter()
            .filter(|answer| !answer.bonus)
            .map(|answer| &answer.word)
    };
    let warning = |word: &Word| {
        let clue: Vec<String> = word
            .clue
            .split(' ')
            .map(|part| text::key(language, part))
            .collect();
        let other = words()
            .find(|other| other.spelling.len() > 3 && clue.contains(&other.key(language)))?;
        Some(phrase!(
            "note-clue-tells",
            word = &word.spelling,
            other = &other.spelling
        ))
    };
    words().filter_map(warning).collect()
}

/// Blanks the answer out of its clue, as flashcards with an example sentence need.
fn without_answer(word: &Word) -> String {
    if !word
        .clue
        .to_lowercase()
        .contains(&word.spelling.to_lowercase())
    {
        return word.clue.clone();
    }
    // In scripts with case, `art` inside `part` is another word. The others add endings or use no spaces.
    let edge = if word.spelling.to_lowercase() == word.spelling.to_uppercase() {
        ""
    } else {
        r"\b"
    };
    let pattern = RegexBuilder::new(&format!("{edge}{}{edge}", regex::escape(&word.spelling)))
        .case_insensitive(true)
        .build();
    pattern.map_or_else(
        |_| word.clue.clone(),
        |pattern| pattern.replace_all(&word.clue, "___").into_owned(),
    )
}
