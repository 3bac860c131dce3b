//! Chooses the words that may join a list's words together.

use std::collections::{BTreeMap, BTreeSet};

use super::{Composer, Source, admit};
use crate::puzzle::freeform::{self, Bridge, Layout, Problem};
use crate::text::{self, Word};
use crate::vocabulary::{Level, Symbol, Term};

const CELLS: std::ops::RangeInclusive<usize> = 2..=6;
/// What makes a bridge less welcome than a word of an earlier lesson, in crossings.
const UNTAUGHT_COST: f32 = 0.7;
const LEVEL_COST: f32 = 0.7;
const OFF_TOPIC_COST: f32 = 0.3;
const OTHER_CLUE_COST: f32 = 0.3;

#[derive(Clone, Copy)]
pub(super) enum Candidate<'a> {
    Earlier(&'a Word),
    BuiltIn(Term),
}

impl<'a> Composer<'a> {
    /// Searches again with bridges to hand. The layout's seats count on through the candidates.
    pub(super) fn with_bridges(
        &mut self,
        words: &[Word],
        problem: &Problem<'_>,
        most: usize,
    ) -> (Vec<Candidate<'a>>, Layout) {
        let vocabulary = self.vocabulary();
        let mut spellings = vocabulary.spellings().clone();
        let indices: Vec<usize> = words
            .iter()
            .map(|word| spellings.push(&word.cells))
            .collect();
        let known: Vec<&Term> = words
            .iter()
            .filter_map(|word| vocabulary.find(&word.spelling))
            .collect();
        let mut candidates: Vec<(f32, usize, Candidate<'a>)> = Vec::new();
        for word in self.earlier_words() {
            candidates.push((0.0, spellings.push(&word.cells), Candidate::Earlier(word)));
        }
        for (cost, index) in self.fair_terms(&known) {
            candidates.push((cost, index, Candidate::BuiltIn(vocabulary.terms[index])));
        }
        let own: Vec<&[Symbol]> = indices.iter().map(|&index| spellings.word(index)).collect();
        let own_cells: BTreeSet<Symbol> = own.iter().copied().flatten().copied().collect();
        candidates.retain(|&(_, index, _)| {
            let cells = spellings.word(index);
            CELLS.contains(&cells.len()) && cells.iter().any(|cell| own_cells.contains(cell))
        });
        candidates.sort_by(|a, b| a.0.total_cmp(&b.0));
        let mut spelt: BTreeSet<&[Symbol]> = own.iter().copied().collect();
        let mut meant: BTreeSet<&str> = known.iter().map(|term| term.concept).collect();
        meant.extend(words.iter().map(|word| first_sense(&word.clue)));
        candidates.retain(|&(_, index, candidate)| {
            let (concept, clue) = match candidate {
                Candidate::Earlier(word) => ("", word.clue.as_str()),
                Candidate::BuiltIn(term) => (term.concept, term.clue),
            };
            spelt.insert(spellings.word(index))
                && (concept.is_empty() || meant.insert(concept))
                && meant.insert(first_sense(clue))
        });
        if candidates.is_empty() {
            return (Vec::new(), Layout::default());
        }
        let bridges: Vec<Bridge<'_>> = candidates
            .iter()
            .map(|&(cost, index, _)| Bridge {
                symbols: spellings.word(index),
                cost,
            })
            .collect();
        let problem = Problem {
            words: &own,
            ..*problem
        };
        let layout = freeform::connect_with_bridges(&problem, &bridges, most, &mut self.dice);
        let candidates = candidates.into_iter().map(|(_, _, candidate)| candidate);
        (candidates.collect(), layout)
    }

    pub(super) fn bridge(&mut self, candidate: Candidate<'_>) -> Option<Word> {
        match candidate {
            Candidate::Earlier(word) => self.admitted([word], true).pop(),
            Candidate::BuiltIn(term) => self.clued(&term),
        }
    }

    /// The words of earlier lessons that are ready to be used as they are.
    fn earlier_words(&self) -> impl Iterator<Item = &'a Word> + use<'a> {
        let job = self.job;
        let earlier = job.lesson.iter().flat_map(|lesson| &lesson.earlier);
        earlier.filter(|word| {
            let language = &job.language;
            CELLS.contains(&word.cells.len())
                && admit::has_own_clue(language, word)
                && word.cells
                    == text::cut(
                        language,
                        Word::grid_form(language, word.headword(language), &word.reading),
                    )
                    .cells
                && admit::admit(language, word).is_ok()
                && !job.used.contains(&word.key(language))
        })
    }

    /// The cost and the index of each term that is at most one level above the list's usual one.
    fn fair_terms(&self, known: &[&Term]) -> Vec<(f32, usize)> {
        let (vocabulary, cluer, barred) = (self.vocabulary(), self.cluer(), self.barred_terms());
        let hardest = self.usual_level(known).next();
        let topic = commonest_topic(known);
        let untaught = if self.job.lesson.is_some() {
            UNTAUGHT_COST
        } else {
            0.0
        };
        let cost = |term: &Term| {
            let is_off_topic = !topic.is_some_and(|topic| term.has_topic(topic));
            untaught
                + LEVEL_COST * f32::from(term.level as u8)
                + OFF_TOPIC_COST * f32::from(is_off_topic)
                + OTHER_CLUE_COST * f32::from(!cluer.has_wanted_clue(term))
        };
        let is_fair = |&(index, term): &(usize, &Term)| {
            !barred[index] && term.level <= hardest && term.is_teachable()
        };
        let terms = vocabulary.terms.iter().enumerate().filter(is_fair);
        terms.map(|(index, term)| (cost(term), index)).collect()
    }

    /// The level that was asked for, or else the median of the words that the vocabulary knows.
    fn usual_level(&self, known: &[&Term]) -> Level {
        let mut levels: Vec<Level> = known.iter().map(|term| term.level).collect();
        levels.sort_unstable();
        let median = match self.job.source {
            Source::Vocabulary => None,
            Source::List(_) | Source::Deck(_) => {
                levels.get(levels.len().saturating_sub(1) / 2).copied()
            }
        };
        self.job.recipe.level.or(median).unwrap_or(Level::Easy)
    }
}

/// "to choose" and "to choose, to decide" would be two clues to one word.
fn first_sense(clue: &str) -> &str {
    clue.split([',', ';']).next().unwrap_or(clue)
}

fn commonest_topic(terms: &[&Term]) -> Option<&'static str> {
    let mut counts: BTreeMap<&str, usize> = BTreeMap::new();
    for topic in terms.iter().flat_map(|term| term.topics()) {
        *counts.entry(topic).or_default() += 1;
    }
    let commonest = counts.into_iter().max_by_key(|(_, count)| *count);
    commonest.map(|(topic, _)| topic)
}
