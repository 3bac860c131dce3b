//! Sets a sentence with a gap, or a reading, before each clue's meaning.

use super::admit::without;
use crate::language::{Language, Phonetic};
use crate::limits::CLUE_CHARACTERS;
use crate::locale::{Phrase, phrase};
use crate::puzzle::{Answer, Cue};
use crate::text::{self, Word, hangul};
use crate::vocabulary::CueKind;

/// Gives a remark if some of the required words have no such cue.
pub(super) fn add(language: &Language, kind: CueKind, answers: &mut [Answer]) -> Option<Phrase> {
    for answer in answers.iter_mut() {
        answer.cue = match kind {
            CueKind::Sentences => sentence(language, &answer.word),
            CueKind::Readings => reading(language, &answer.word),
        };
        if answer.clue().chars().count() > CLUE_CHARACTERS {
            answer.cue = None;
        }
    }
    let lacks_cue = |answer: &&Answer| !answer.bonus && answer.cue.is_none();
    match (answers.iter().filter(lacks_cue).count(), kind) {
        (0, _) => None,
        (count, CueKind::Sentences) => Some(phrase!("note-no-sentence", count = count)),
        (count, CueKind::Readings) => Some(phrase!("note-no-reading", count = count)),
    }
}

/// Only an example that holds the word as the grid takes it can have a gap.
fn sentence(language: &Language, word: &Word) -> Option<Cue> {
    let gapped = gapped(language, word);
    (gapped != word.example).then_some(Cue::Sentence(gapped))
}

pub(super) fn gapped(language: &Language, word: &Word) -> String {
    without(&word.example, word.headword(language))
}

/// Where the reading fills the grid, as kana do, it is the spelling that is shown.
fn reading(language: &Language, word: &Word) -> Option<Cue> {
    let written = Word::grid_form(language, &word.spelling, &word.reading);
    if written != word.spelling {
        return Some(Cue::Spelling(word.spelling.clone()));
    }
    let is_reading = !word.reading.is_empty()
        && !text::is_label(language, &word.reading)
        && text::key(language, &word.reading) != word.key(language);
    if is_reading {
        return Some(Cue::Reading(word.reading.clone()));
    }
    match language.phonetic? {
        Phonetic::Hangul => hangul::romanisations(written)
            .into_iter()
            .next()
            .map(Cue::Reading),
        Phonetic::Kana => text::romaji_of(written).map(Cue::Reading),
        Phonetic::Pinyin => None,
    }
}
