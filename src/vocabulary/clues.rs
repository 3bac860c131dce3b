//! Clues a term in the language that its solvers read.

use std::sync::Arc;

use super::{Lexicon, Term, Vocabulary};
use crate::language::Language;
use crate::locale::{Locale, Phrase};
use crate::text::{self, Word};

#[derive(Clone)]
pub enum Clues {
    English,
    Pictures,
    In(Arc<Language>),
}

impl Clues {
    pub const PICTURES: &str = "pictures";

    pub fn find(lexicon: &Lexicon, name: &str) -> Result<Self, Phrase> {
        if [Self::PICTURES, "picture", "emoji"].contains(&name.trim().to_lowercase().as_str()) {
            return Ok(Self::Pictures);
        }
        let language = match lexicon.languages.find(name) {
            // Discord sometimes sends a suggestion's label in place of its value.
            Err(_)
                if Locale::all().any(|locale| locale.label("choice-pictures") == name.trim()) =>
            {
                return Ok(Self::Pictures);
            }
            found => found?,
        };
        Ok(if language.tag == "en" {
            Self::English
        } else {
            Self::In(language)
        })
    }

    pub fn tag(&self) -> &str {
        match self {
            Self::English => "en",
            Self::Pictures => Self::PICTURES,
            Self::In(language) => &language.tag,
        }
    }
}

pub struct Cluer {
    vocabulary: Arc<Vocabulary>,
    translations: Option<Arc<Vocabulary>>,
    pictures: bool,
}

impl Cluer {
    /// A puzzle in the clues' own language takes pictures, so that a word is never its own clue.
    pub fn new(lexicon: &Lexicon, vocabulary: Arc<Vocabulary>, clues: &Clues) -> Self {
        let language = &vocabulary.language;
        let (translations, pictures) = match clues {
            Clues::English => (None, false),
            Clues::In(other) if other.base_tag() != language.base_tag() => {
                (Some(lexicon.vocabulary(other)), false)
            }
            Clues::In(_) | Clues::Pictures => (None, true),
        };
        Self {
            vocabulary,
            translations,
            pictures,
        }
    }

    /// Whether the term has a clue of the kind that was asked for, without falling back on English.
    pub fn has_wanted_clue(&self, term: &Term) -> bool {
        match &self.translations {
            Some(_) => self.translation(term).is_some(),
            // A picture calls up the usual word, so it is no fair clue to a rare synonym.
            None => !self.pictures || (!term.picture.is_empty() && term.level < super::Level::Hard),
        }
    }

    pub fn word(&self, term: &Term) -> Option<Word> {
        let mut word = term.word(&self.vocabulary.language)?;
        self.clue(&mut word, term);
        Some(word)
    }

    pub fn clue(&self, word: &mut Word, term: &Term) {
        let text = self.translation(term).unwrap_or(term.clue);
        // Translators name the picture rather than the concept, so their word needs it alongside.
        let with_picture = term.source == "cldr" && !term.picture.is_empty();
        word.clue = match () {
            () if self.pictures && !term.picture.is_empty() => term.picture.to_owned(),
            () if with_picture => format!("{} {text}", term.picture),
            () => text.to_owned(),
        };
        if word.reading.is_empty() {
            term.reading.clone_into(&mut word.reading);
        }
        adopt_article(word, term);
        let others = self
            .vocabulary
            .meaning(term.concept)
            .filter(|other| other.spelling != term.lemma());
        word.synonyms = others
            .take(6)
            .map(|other| other.grid_form(&self.vocabulary.language).to_owned())
            .collect();
    }

    fn translation(&self, term: &Term) -> Option<&'static str> {
        let candidates = self
            .translations
            .as_ref()
            .filter(|_| term.stem.is_empty())?
            .meaning(term.concept);
        let is_fair =
            |other: &&Term| !gives_away(&self.vocabulary.language, other.spelling, term.spelling);
        candidates.take(2).find(is_fair).map(|other| other.spelling)
    }
}

impl Vocabulary {
    /// Gives a list's word the article and the romanisation that the list left out. Its own clue
    /// must show that the same sense is meant, since `der See` is not `die See`.
    pub fn complete(&self, word: &mut Word) {
        let Some(term) = self
            .find(&word.spelling)
            .filter(|term| term.spelling == word.spelling)
        else {
            return;
        };
        let words = |clue: &str| -> Vec<String> {
            let all = clue
                .split(|c: char| !c.is_alphabetic())
                .map(str::to_lowercase);
            all.filter(|word| word.len() > 2 && word != "the").collect()
        };
        let meaning = words(term.clue);
        let is_same_sense =
            word.clue.is_empty() || words(&word.clue).iter().any(|own| meaning.contains(own));
        if is_same_sense {
            adopt_article(word, term);
        }
        // A reading that goes into the grid would change the word's cells.
        let keeps_cells = term.grid_form(&self.language) == term.spelling;
        if word.reading.is_empty() && keeps_cells && (is_same_sense || word.cells.len() > 1) {
            term.reading.clone_into(&mut word.reading);
        }
    }
}

/// `essen` is found under `Essen`, and `der Hund` has its own.
fn adopt_article(word: &mut Word, term: &Term) {
    if word.article.is_empty() && word.spelling == term.spelling {
        term.article.clone_into(&mut word.article);
    }
}

/// Whether a word of the clue is the answer or, for an answer of four letters or more, holds it.
pub fn gives_away(language: &Language, clue: &str, answer: &str) -> bool {
    let answer = text::key(language, answer);
    let is_long = answer.chars().nth(3).is_some();
    let tells = |word: String| {
        if is_long {
            word.contains(&answer)
        } else {
            word == answer
        }
    };
    clue.split([' ', '-', '/'])
        .chain([clue].into_iter().filter(|_| !is_long))
        .any(|word| tells(text::key(language, word)))
}
