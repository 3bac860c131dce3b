//! Draws candidate words from a list, a deck or the vocabulary.

use std::collections::{BTreeMap, BTreeSet};
use std::ops::RangeInclusive;

use super::variety::Variety;
use super::{Composer, Source};
use crate::language::Phonetic;
use crate::limits::PUZZLE_WORDS;
use crate::locale::{Argument, Locale, Phrase, phrase, shorten};
use crate::puzzle::Kind;
use crate::puzzle::symmetric::Style;
use crate::text::Word;
use crate::vocabulary::{Cluer, Level, Spellings, Term, topic_name};

/// Enough for a generator to choose from in any script.
const POOL: usize = 400;

pub struct Pool {
    /// In random order, if there are more than are wanted.
    pub words: Vec<Word>,
    pub wanted: usize,
}

impl Composer<'_> {
    /// The side of a grid that a phone can show. Some scripts' cells are over twice as wide as a letter.
    pub(super) fn usual_side(&self) -> usize {
        const WIDE: [&str; 7] = ["Mymr", "Taml", "Mlym", "Khmr", "Knda", "Telu", "Sinh"];
        if self
            .job
            .language
            .scripts
            .iter()
            .any(|script| WIDE.contains(&script.as_str()))
        {
            11
        } else {
            15
        }
    }

    pub(super) fn usual_count(&self) -> usize {
        self.job.recipe.count.unwrap_or(self.usual_side().max(12))
    }

    /// At least two words, of which the generator should use `wanted`.
    pub(super) fn pool(&mut self, needs_clues: bool) -> Result<Pool, Phrase> {
        let job = self.job;
        let usual = self.usual_count();
        let (mut words, wanted) = match &job.source {
            Source::List(list) => {
                let wanted = job.recipe.count.unwrap_or(PUZZLE_WORDS);
                if list.len() > wanted {
                    self.notes
                        .push(phrase!("note-sampled", total = list.len(), count = wanted));
                }
                (
                    self.sample(list.iter().collect(), wanted, needs_clues),
                    wanted,
                )
            }
            Source::Deck(deck) => {
                let usual = if job.is_whole() { deck.len() } else { usual };
                let is_fresh = |word: &&Word| {
                    job.used.is_empty() || !job.used.contains(&word.key(&job.language))
                };
                let fresh: Vec<&Word> = deck.iter().filter(is_fresh).collect();
                if job.is_whole() && fresh.len() < deck.len() {
                    let count = deck.len() - fresh.len();
                    self.tell_everyone(Some(phrase!("note-lesson-in-play", count = count)));
                }
                (self.sample(fresh, usual, needs_clues), usual)
            }
            Source::Vocabulary if job.review.len() > 1 && self.vocabulary().terms.is_empty() => {
                (Vec::new(), usual)
            }
            Source::Vocabulary => (self.draw_from_vocabulary(usual)?, usual),
        };
        if !job.review.is_empty() {
            words.splice(
                0..0,
                self.admitted(job.review.iter().take(wanted), needs_clues),
            );
            let mut keys = BTreeSet::new();
            words.retain(|word| keys.insert(word.key(&job.language)));
            words.truncate(wanted);
            self.credit_review();
        }
        // A game cannot tell `hablo` from `habló`. A crossword in pinyin can have both 他 and 她.
        let mut spelt = BTreeMap::new();
        words.retain(|word| {
            let is_told_apart = needs_clues && job.language.phonetic == Some(Phonetic::Pinyin);
            let identity = (
                word.cells.clone(),
                is_told_apart.then(|| word.key(&job.language)),
            );
            let other = spelt.insert(identity, word.spelling.clone());
            let note =
                |other: &String| phrase!("note-same-cells", word = &word.spelling, other = other);
            self.notes.extend(other.as_ref().map(note));
            other.is_none()
        });
        if words.len() < 2 {
            return Err(phrase!("too-few-words"));
        }
        Ok(Pool {
            wanted: wanted.min(words.len()),
            words,
        })
    }

    /// A word that comes back is owed to a dictionary only if its clue is that dictionary's.
    fn credit_review(&mut self) {
        if !matches!(self.job.source, Source::Vocabulary) {
            return;
        }
        let (vocabulary, cluer) = (self.vocabulary(), self.cluer());
        for word in &self.job.review {
            let has_its_clue = |term: &&Term| {
                term.clue == word.clue || cluer.word(term).is_some_and(|own| own.clue == word.clue)
            };
            self.borrowed
                .extend(vocabulary.find(&word.spelling).filter(has_its_clue));
        }
    }

    fn sample(&mut self, mut words: Vec<&Word>, wanted: usize, needs_clues: bool) -> Vec<Word> {
        if words.len() > wanted {
            self.dice.shuffle(&mut words);
        }
        self.admitted(words.into_iter().take(POOL), needs_clues)
    }

    /// Takes the terms that suit the level and the kind of clue, and the next best only while there are too few.
    fn draw_from_vocabulary(&mut self, wanted: usize) -> Result<Vec<Word>, Phrase> {
        let (vocabulary, cluer, barred) = (self.vocabulary(), self.cluer(), self.barred_terms());
        let topic = self.topic()?;
        let spellings = vocabulary.spellings();
        let lengths = self.lengths(spellings);
        let suits = |&(index, term): &(usize, &Term)| {
            !barred[index]
                && term.is_teachable()
                && lengths.contains(&spellings.word(index).len())
                && topic.is_none_or(|topic| term.has_topic(topic))
        };
        let mut terms: Vec<(u8, &Term)> = vocabulary
            .terms
            .iter()
            .enumerate()
            .filter(suits)
            .map(|(_, term)| (self.distance(&cluer, term), term))
            .collect();
        self.dice.shuffle(&mut terms);
        terms.sort_by_key(|(distance, _)| *distance);
        let farthest = terms
            .get(wanted * 2)
            .map_or(u8::MAX, |(distance, _)| *distance);
        terms.retain(|(distance, _)| *distance <= farthest);
        let mut variety = Variety::new(wanted, terms.len());
        let clued = terms
            .into_iter()
            .filter_map(|(_, term)| Some((term, cluer.word(term)?)));
        let (terms, words): (Vec<&Term>, Vec<Word>) = clued
            .filter(|(term, word)| variety.admits(term, word))
            .take(POOL)
            .unzip();
        self.borrowed.extend(terms);
        Ok(words)
    }

    /// A short word is a whole word only where a cell is a syllable, and only a free-form grid has a place for one cell.
    pub(super) fn lengths(&self, spellings: &Spellings) -> RangeInclusive<usize> {
        let recipe = &self.job.recipe;
        let shortest = match (recipe.kind, recipe.style) {
            _ if spellings.symbol_count() < 60 => 3,
            (Kind::Crossword, Style::Freeform) => 1,
            (Kind::Crossword | Kind::WordSearch, _) => 2,
        };
        shortest
            ..=recipe
                .size
                .map_or(self.usual_side() - 2, |size| size.longer_side())
    }

    /// How far a term is from what was asked for. Too hard is worse than too easy.
    pub(super) fn distance(&self, cluer: &Cluer, term: &Term) -> u8 {
        let asked = self.job.recipe.level.unwrap_or(Level::Easy);
        let level = cluer.level_of(term);
        let has_cue = self.cue.is_none_or(|kind| cluer.has_cue(term, kind));
        3 * u8::from(!cluer.has_wanted_clue(term))
            + 3 * u8::from(!has_cue)
            + (level as u8).abs_diff(asked as u8)
            + u8::from(level > asked && level == Level::Hard)
    }

    /// The topic that was asked for, as the vocabulary spells it.
    pub(super) fn topic(&self) -> Result<Option<&'static str>, Phrase> {
        let (vocabulary, language) = (self.vocabulary(), self.job.language.as_argument());
        if vocabulary.terms.is_empty() {
            return Err(phrase!("no-vocabulary", language = language));
        }
        let Some(asked) = &self.job.recipe.topic else {
            return Ok(None);
        };
        let plain = |topic: &str| {
            topic
                .trim()
                .to_lowercase()
                .replace("color", "colour")
                .trim_end_matches('s')
                .to_owned()
        };
        let topics = vocabulary.topics();
        // Its own name first, which spares loading every translation.
        let is_own_name = |topic: &&str| plain(topic) == plain(asked);
        let is_translation = |topic: &&str| {
            Locale::all().any(|locale| plain(&topic_name(topic, locale)) == plain(asked))
        };
        let found = topics
            .iter()
            .copied()
            .find(is_own_name)
            .or_else(|| topics.iter().copied().find(is_translation));
        found.map(Some).ok_or_else(|| {
            let list = |locale| {
                topics
                    .iter()
                    .map(|topic| topic_name(topic, locale))
                    .collect::<Vec<_>>()
                    .join(", ")
            };
            phrase!(
                "unknown-topic",
                topic = shorten(asked, 40),
                language = language,
                topics = Argument::translated(list)
            )
        })
    }
}
