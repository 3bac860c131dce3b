//! Narrows a job to the lesson that it asks for.

use std::collections::BTreeSet;

use super::{Job, Source};
use crate::limits::PUZZLE_WORDS;
use crate::locale::{Locale, Phrase, phrase};
use crate::text::{self, Word};
use crate::vocabulary::{Lexicon, Syllabus, Term};

/// What a job keeps of its lesson, beside the words.
#[derive(Clone, Default)]
pub struct Lesson {
    /// The words of the lessons before it, which make its best bridges.
    pub(super) earlier: Vec<Word>,
    /// The built-in terms among its words, for the credit.
    pub(super) terms: Vec<Term>,
    /// Every word goes in. Otherwise a few are drawn, as from a range or an exam's level.
    pub(super) is_whole: bool,
    pub(super) next: Option<String>,
}

impl Job {
    /// The job with the words of `recipe.lesson` as its source. Any other job stays as it is.
    pub fn narrowed(mut self, lexicon: &Lexicon) -> Result<Self, Phrase> {
        let Some(asked) = self.recipe.lesson.take() else {
            return Ok(self);
        };
        let vocabulary = lexicon.vocabulary(&self.language);
        let syllabus = self.syllabus(lexicon)?;
        let places = syllabus.select(&asked)?;
        let indices_in = |places: &mut dyn Iterator<Item = usize>| -> Vec<usize> {
            let lessons = places.map(|place| &syllabus.lessons[place]);
            lessons.flat_map(|lesson| &lesson.words).copied().collect()
        };
        let chosen = indices_in(&mut places.iter().copied());
        let earlier = indices_in(&mut (0..places[0]).rev());
        let mut lesson = Lesson {
            next: syllabus.after(&places).map(|next| next.choice()),
            ..Lesson::default()
        };
        let words = match &self.source {
            Source::List(words) | Source::Deck(words) => {
                let at = |indices: &[usize]| indices.iter().map(|&at| words[at].clone()).collect();
                lesson.earlier = at(&earlier);
                at(&chosen)
            }
            Source::Vocabulary => {
                let at = |indices: &[usize]| {
                    indices
                        .iter()
                        .map(|&at| vocabulary.terms[at])
                        .collect::<Vec<_>>()
                };
                lesson.earlier = self.clued(lexicon, &at(&earlier))?;
                lesson.terms = at(&chosen);
                self.clued(lexicon, &lesson.terms)?
            }
        };
        let fits = words.len() <= self.recipe.count.unwrap_or(PUZZLE_WORDS);
        lesson.is_whole = fits && (places.len() == 1 || self.recipe.count.is_some());
        if self.recipe.title.is_none() {
            self.recipe.title = Some(self.title(lexicon, &syllabus, &places)?);
        }
        self.source = match self.source {
            Source::List(_) if lesson.is_whole => Source::List(words),
            Source::List(_) | Source::Deck(_) | Source::Vocabulary => Source::Deck(words),
        };
        self.lesson = Some(lesson);
        Ok(self)
    }

    /// The lessons of the job's source. There is at least one.
    pub fn syllabus(&self, lexicon: &Lexicon) -> Result<Syllabus, Phrase> {
        let syllabus = match &self.source {
            Source::List(words) | Source::Deck(words) => Syllabus::of_list(words),
            Source::Vocabulary => Syllabus::of_course(&lexicon.vocabulary(&self.language)),
        };
        if syllabus.lessons.is_empty() {
            return Err(phrase!("no-course", language = self.language.as_argument()));
        }
        Ok(syllabus)
    }

    /// Leaves out the words that the server has blocked.
    pub(super) fn clued(&self, lexicon: &Lexicon, terms: &[Term]) -> Result<Vec<Word>, Phrase> {
        let cluer = self.cluer(
            lexicon,
            lexicon.vocabulary(&self.language),
            &self.recipe.clues(lexicon)?,
        );
        let key = |word: &String| text::key(&self.language, word);
        let blocked: BTreeSet<String> = self.blocked.iter().map(key).collect();
        let is_allowed = |word: &Word| {
            blocked.is_empty()
                || !(blocked.contains(&key(&word.spelling))
                    || blocked.contains(&word.key(&self.language)))
        };
        let words = terms.iter().filter_map(|term| cluer.word(term));
        Ok(words.filter(is_allowed).collect())
    }

    fn title(
        &self,
        lexicon: &Lexicon,
        syllabus: &Syllabus,
        places: &[usize],
    ) -> Result<String, Phrase> {
        let locale = Locale::or_english(self.recipe.clues(lexicon)?.tag());
        let label = syllabus.label(places, locale);
        let book = self
            .deck_name
            .as_deref()
            .unwrap_or(self.language.name_in(locale));
        Ok(crate::locale::shorten(&format!("{book} · {label}"), 100))
    }
}
