//! Clues a term in the language that its solvers read.

use std::sync::Arc;

use super::{Level, Lexicon, Term, Vocabulary};
use crate::language::{Language, Phonetic};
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

/// What the `clues` option can ask for before each meaning.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum CueKind {
    Sentences,
    Readings,
}

impl CueKind {
    pub const ALL: [Self; 2] = [Self::Sentences, Self::Readings];

    pub fn name(self) -> &'static str {
        match self {
            Self::Sentences => "sentences",
            Self::Readings => "readings",
        }
    }

    pub fn label(self, locale: Locale) -> String {
        locale.choice(self.name())
    }

    pub fn find(lexicon: &Lexicon, name: &str) -> Option<Self> {
        let name = name.trim().to_lowercase();
        // Discord sometimes sends a suggestion's label in place of its value.
        let is_label = |kind: Self| {
            !lexicon.languages.knows(&name)
                && !name.contains('-')
                && Locale::all().any(|locale| kind.label(locale).to_lowercase() == name)
        };
        let is_name = |kind: Self| kind.name().trim_end_matches('s') == name.trim_end_matches('s');
        let by = |test: &dyn Fn(Self) -> bool| Self::ALL.into_iter().find(|&kind| test(kind));
        by(&is_name).or_else(|| by(&is_label))
    }
}

pub struct Cluer {
    vocabulary: Arc<Vocabulary>,
    translations: Option<Arc<Vocabulary>>,
    pictures: bool,
    level: Level,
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
            level: Level::Easy,
        }
    }

    /// Above the easy level, an English word takes its second clue.
    pub fn at(self, level: Level) -> Self {
        Self { level, ..self }
    }

    /// How hard the term is with the clue that it would get.
    pub fn level_of(&self, term: &Term) -> Level {
        match self.second_clue(term) {
            Some(_) if term.level < self.level => term.level.next(),
            _ => term.level,
        }
    }

    /// Whether the term could be given this cue.
    pub fn has_cue(&self, term: &Term, kind: CueKind) -> bool {
        match kind {
            CueKind::Sentences => {
                let taught = self.vocabulary.course().find(term.spelling);
                taught.is_some_and(|taught| !taught.sentence.is_empty())
            }
            CueKind::Readings => {
                !term.reading.is_empty() || self.vocabulary.language.phonetic.is_some()
            }
        }
    }

    fn second_clue(&self, term: &Term) -> Option<&'static str> {
        let is_wanted = self.level > Level::Easy && self.translations.is_none() && !self.pictures;
        Some(term.second_clue).filter(|clue| is_wanted && !clue.is_empty())
    }

    /// Whether the term has a clue of the kind that was asked for, without falling back on English.
    pub fn has_wanted_clue(&self, term: &Term) -> bool {
        match &self.translations {
            Some(_) => self.translation(term).is_some(),
            // A picture calls up the usual word, so it is no fair clue to a rare synonym.
            None => !self.pictures || (!term.picture.is_empty() && term.level < Level::Hard),
        }
    }

    pub fn word(&self, term: &Term) -> Option<Word> {
        let mut word = term.word(&self.vocabulary.language)?;
        self.clue(&mut word, term);
        Some(word)
    }

    pub fn clue(&self, word: &mut Word, term: &Term) {
        let text = self
            .translation(term)
            .or(self.second_clue(term))
            .unwrap_or(term.clue);
        // Translators name the picture rather than the concept, so their word needs it alongside.
        let with_picture = term.source == "cldr" && !term.picture.is_empty();
        word.clue = if self.pictures && !term.picture.is_empty() {
            term.picture.to_owned()
        } else if with_picture {
            format!("{} {text}", term.picture)
        } else {
            text.to_owned()
        };
        if word.reading.is_empty() {
            term.reading.clone_into(&mut word.reading);
        }
        self.vocabulary.adopt_details(word, term);
        if let Some(taught) = self.vocabulary.course().find(&word.spelling)
            && word.alternatives.is_empty()
        {
            word.alternatives
                .extend(taught.alternatives().map(str::to_owned));
        }
        let others = self
            .vocabulary
            .meaning(term.concept)
            .filter(|other| other.spelling != term.lemma());
        word.synonyms = others
            .take(6)
            .map(|other| other.key_form(&self.vocabulary.language).to_owned())
            .collect();
    }

    fn translation(&self, term: &Term) -> Option<&'static str> {
        let candidates = self
            .translations
            .as_ref()
            .filter(|_| term.is_teachable())?
            .meaning(term.concept);
        let is_fair =
            |other: &&Term| !gives_away(&self.vocabulary.language, other.spelling, term.spelling);
        // If the best word is the answer itself, a rarer one would only mislead: 동물 is no `bestia`.
        let mut best = candidates.take(2).peekable();
        let level = best.peek()?.level;
        best.filter(|other| other.level == level)
            .find(is_fair)
            .map(|other| other.spelling)
    }
}

impl Vocabulary {
    /// Gives a list's word the article, the reading and the example that the list left out. Its own clue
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
            self.adopt_details(word, term);
        }
        // Kana would change the cells of a list that chose kanji. Pinyin is what the grid was chosen for.
        let may_adopt = term.key_form(&self.language) == term.spelling;
        let needs_reading = self.language.phonetic == Some(Phonetic::Pinyin);
        if word.reading.is_empty()
            && may_adopt
            && (is_same_sense || word.cells.len() > 1 || needs_reading)
        {
            term.reading.clone_into(&mut word.reading);
        }
    }

    /// `essen` is found under `Essen`, and `der Hund` has its own article.
    fn adopt_details(&self, word: &mut Word, term: &Term) {
        if word.spelling != term.spelling {
            return;
        }
        if word.article.is_empty() {
            term.article.clone_into(&mut word.article);
        }
        if let Some(taught) = self.course().find(term.spelling) {
            taught.complete(word);
        }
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
