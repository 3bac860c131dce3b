//! Which of a user's words can go into a puzzle, and what clues them.

use std::sync::LazyLock;

use regex::{Captures, Regex, RegexBuilder};

use super::Composer;
use crate::language::{BUILT_IN, Case, Language, Phonetic, script_of};
use crate::locale::{Locale, Phrase, phrase, shorten};
use crate::puzzle::Answer;
use crate::text::{self, Keys, Word, pattern};
use crate::typeset;

const BLANK: &str = "___";

static WORD: LazyLock<Regex> = LazyLock::new(|| pattern(r"[\w&&[^_]]+"));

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
            // A deck from an earlier release has cells for its articles.
            let mut word = word.clone().with_bare_cells(&self.job.language);
            self.vocabulary().complete(&mut word);
            let checked = in_own_cells(&self.job.language, word).and_then(|word| {
                admit(&self.job.language, &word)?;
                if needs_clues {
                    self.with_clue(word)
                } else {
                    Ok(word)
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
        word.clue = without_answer(&self.job.language, &word);
        if !word.clue.is_empty() {
            return Ok(word);
        }
        if let Some(term) = self.vocabulary().find(word.headword(&self.job.language)) {
            self.borrowed.push(*term);
            if term.is_spare() && self.job.dictionary.is_none() {
                self.unread.push(word.spelling.clone());
            }
            self.cluer().clue(&mut word, term);
        } else {
            word.clue = self
                .anagram(&word)
                .ok_or_else(|| phrase!("word-needs-clue", word = &word.spelling))?;
        }
        Ok(word)
    }

    /// A dictionary's clue is more use than an anagram, but its word's author should look at it.
    pub(super) fn note_unread_clues(&mut self, answers: &[Answer]) {
        let is_used = |spelling: &String| {
            answers
                .iter()
                .any(|answer| answer.word.spelling == *spelling)
        };
        self.unread.retain(is_used);
        if !self.unread.is_empty() {
            self.notes.push(phrase!(
                "note-clues-unchecked",
                words = shorten(&self.unread.join(", "), 200)
            ));
        }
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

/// A word that came without its pinyin may have been given it since.
fn in_own_cells(language: &Language, word: Word) -> Result<Word, Phrase> {
    match language.phonetic {
        Some(Phonetic::Pinyin) => word.recut(language),
        Some(Phonetic::Kana | Phonetic::Hangul) | None => Ok(word),
    }
}

pub(super) fn has_own_clue(language: &Language, word: &Word) -> bool {
    !without_answer(language, word).is_empty()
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

/// Blanks out of a clue whatever counts as its answer, as flashcards with an example sentence need.
/// Gives nothing if the clue was no more than that.
fn without_answer(language: &Language, word: &Word) -> String {
    let mut clue = word.clue.clone();
    let reading = Some(word.reading.as_str())
        .filter(|reading| !reading.is_empty() && !text::is_label(language, reading));
    for form in word
        .spellings()
        .chain([word.headword(language)])
        .chain(reading)
    {
        clue = without(&clue, form);
    }
    // Other ways to write it, such as `cafe` for café.
    let keys = Keys::new(language, word);
    let blank = |found: &Captures<'_>| {
        if keys.is_spelling(language, &found[0]) {
            BLANK.to_owned()
        } else {
            found[0].to_owned()
        }
    };
    let clue = WORD.replace_all(&clue, blank).into_owned();
    let english = BUILT_IN.get("en");
    let mut rest = WORD.find_iter(&clue).map(|found| found.as_str());
    let is_void = clue != word.clue && rest.all(|word| english.articles.is_article(word));
    if is_void || keys.is_spelling(language, &word.clue) {
        return String::new();
    }
    clue
}

pub(super) fn without(clue: &str, form: &str) -> String {
    if !clue.to_lowercase().contains(&form.to_lowercase()) {
        return clue.to_owned();
    }
    // In scripts with case, `art` inside `part` is another word. The others add endings or use no spaces.
    let is_cased = |c: char| c.is_lowercase() || c.is_uppercase();
    let has_case = form.chars().filter(|c| c.is_alphabetic()).all(is_cased);
    let edge = |is_letter: bool| if has_case && is_letter { r"\b" } else { "" };
    let start = edge(form.starts_with(char::is_alphanumeric));
    let end = edge(form.ends_with(char::is_alphanumeric));
    let finder = RegexBuilder::new(&format!("{start}{}{end}", regex::escape(form)))
        .case_insensitive(true)
        .build();
    finder.map_or_else(
        |_| clue.to_owned(),
        |finder| finder.replace_all(clue, BLANK).into_owned(),
    )
}
