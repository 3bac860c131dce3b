//! The words that a daily may teach, in order and under their themes.

use std::collections::{BTreeMap, BTreeSet};

use crate::compose::{Composer, Source};
use crate::locale::{Locale, Phrase, phrase};
use crate::text::Word;
use crate::vocabulary::{Syllabus, Term, topic_name};

/// A topic is taught this many words at a time, and then another has its turn.
const TOPIC_RUN: usize = 12;

#[derive(Default)]
pub struct Stock {
    /// The words of the lessons before the first, the nearest first.
    pub earlier: Vec<Word>,
    pub units: Vec<Unit>,
    /// The built-in terms among them all, for the credit.
    pub terms: Vec<Term>,
}

pub struct Unit {
    pub theme: Option<String>,
    pub words: Vec<Word>,
}

impl Stock {
    /// A level or a topic that has fewer words than `wanted` is made up with the next best.
    pub fn new(composer: &Composer<'_>, wanted: usize, locale: Locale) -> Result<Self, Phrase> {
        let (job, vocabulary) = (composer.job, composer.vocabulary());
        let lesson = job.recipe.lesson.as_deref();
        if let Source::List(words) | Source::Deck(words) = &job.source {
            let word = |index: usize| Some(words[index].clone());
            return Self::of_lessons(&Syllabus::of_list(words), lesson, locale, word);
        }
        let topic = composer.topic()?;
        let course = match lesson {
            Some(_) => job.syllabus(composer.lexicon)?,
            None => Syllabus::of_course(&vocabulary),
        };
        let fitting = fitting_terms(composer, topic, wanted);
        let cluer = composer.cluer();
        let word = |index: usize| cluer.word(&vocabulary.terms[*fitting.get(&index)?]);
        let mut stock = match topic {
            None => Self::of_lessons(&course, lesson, locale, word)?,
            Some(_) => Self::default(),
        };
        // Above the easiest level, a lesson has too few words to be a theme.
        if lesson.is_none() {
            stock.units.retain(|unit| 2 * unit.words.len() > TOPIC_RUN);
            let words = stock.units.iter().flat_map(|unit| &unit.words);
            let in_course: BTreeSet<String> = words.map(|word| word.spelling.clone()).collect();
            let mut topics: BTreeMap<Option<&str>, Vec<Word>> = BTreeMap::new();
            for &index in &fitting {
                let own = topic.or(vocabulary.terms[index].topics().next());
                let rest = word(index).filter(|word| !in_course.contains(&word.spelling));
                topics.entry(own).or_default().extend(rest);
            }
            stock.units.extend(in_turns(topics, locale));
        }
        stock.terms = fitting
            .iter()
            .map(|&index| vocabulary.terms[index])
            .collect();
        Ok(stock)
    }

    fn of_lessons(
        syllabus: &Syllabus,
        first: Option<&str>,
        locale: Locale,
        word: impl Fn(usize) -> Option<Word>,
    ) -> Result<Self, Phrase> {
        let lessons = &syllabus.lessons;
        let (mut places, mut earlier) = (Vec::from_iter(0..lessons.len()), 0);
        if let Some(first) = first {
            places = syllabus.onwards(first)?;
            if !Syllabus::is_range(first) && lessons[places[0]].number.is_some() {
                earlier = places[0];
            }
        }
        if places.len() > 1 {
            places.retain(|&place| !lessons[place].is_exam);
        }
        let words = |place: usize| lessons[place].words.iter().filter_map(|&index| word(index));
        let has_themes = first.is_some() || !syllabus.is_unnamed();
        let unit = |place: usize| Unit {
            theme: has_themes.then(|| lessons[place].label(locale)),
            words: words(place).collect(),
        };
        Ok(Self {
            earlier: (0..earlier).rev().flat_map(words).collect(),
            units: places.into_iter().map(unit).collect(),
            terms: Vec::new(),
        })
    }
}

/// The indices of the terms that suit the recipe. A lesson keeps its harder words, unless a level was named.
fn fitting_terms(composer: &Composer<'_>, topic: Option<&str>, wanted: usize) -> BTreeSet<usize> {
    let (vocabulary, cluer, barred) = (
        composer.vocabulary(),
        composer.cluer(),
        composer.barred_terms(),
    );
    let recipe = &composer.job.recipe;
    let spellings = vocabulary.spellings();
    let lengths = composer.lengths(spellings);
    let mut terms: Vec<(u8, usize)> = Vec::new();
    for (index, term) in vocabulary.terms.iter().enumerate() {
        let fits = recipe.lesson.is_some() || lengths.contains(&spellings.word(index).len());
        let is_on_topic = topic.is_none_or(|topic| term.has_topic(topic));
        if fits && is_on_topic && !barred[index] && term.is_teachable() {
            let distance = match (&recipe.lesson, recipe.level) {
                (Some(_), None) => 0,
                _ => composer.distance(&cluer, term),
            };
            terms.push((distance, index));
        }
    }
    terms.sort_unstable();
    let farthest = terms
        .get(wanted - 1)
        .map_or(u8::MAX, |&(distance, _)| distance);
    terms.retain(|&(distance, _)| distance <= farthest);
    terms.into_iter().map(|(_, index)| index).collect()
}

/// Runs of each topic's words, spread so that a small topic lasts as long as a large one.
fn in_turns(topics: BTreeMap<Option<&str>, Vec<Word>>, locale: Locale) -> Vec<Unit> {
    let mut runs: Vec<(f32, Unit)> = Vec::new();
    for (topic, words) in topics {
        let theme = match topic {
            Some(topic) => topic_name(topic, locale),
            None => locale.plain(&phrase!("theme-mixed")),
        };
        let count = words.len().div_ceil(TOPIC_RUN);
        for (index, run) in words.chunks(TOPIC_RUN).enumerate() {
            let unit = Unit {
                theme: Some(theme.clone()),
                words: run.to_vec(),
            };
            runs.push((index as f32 / count as f32, unit));
        }
    }
    runs.sort_by(|a, b| a.0.total_cmp(&b.0));
    runs.into_iter().map(|(_, unit)| unit).collect()
}
