//! Four choices for each answer: the word, and three that look as likely and mean something else.

use std::collections::{BTreeMap, BTreeSet};

use super::{Composer, Job, Source};
use crate::language::{Case, Language};
use crate::locale::{Phrase, phrase};
use crate::puzzle::{Choices, Puzzle, UnverifiedPuzzle};
use crate::text::{self, Word};
use crate::vocabulary::{Lexicon, Term, Vocabulary};

const DECOYS: usize = 3;
/// Two meanings may share these and still differ.
const SMALL_WORDS: [&str; 12] = [
    "a", "an", "the", "to", "be", "of", "or", "and", "in", "on", "for", "with",
];

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Class {
    Noun,
    Verb,
    Adjective,
    Adverb,
    /// Phrases, small words, and words of which nothing is known.
    Other,
}

/// The best first.
#[derive(Clone, Copy, PartialEq)]
enum Supply {
    /// The learners know these as well as the answer.
    Source,
    Vocabulary,
    /// It gives away a word of another round.
    Puzzle,
}

struct Candidate<'a> {
    /// As it would go into the grid.
    label: &'a str,
    cells: Vec<&'a str>,
    class: Class,
    supply: Supply,
    word: Option<&'a Word>,
    term: Option<&'a Term>,
}

/// `patterns` says for each answer which of its cells are shown beside its choices.
pub fn with_choices(
    lexicon: &Lexicon,
    job: &Job,
    puzzle: Puzzle,
    patterns: &[Vec<bool>],
) -> Result<Puzzle, Phrase> {
    let mut composer = Composer::new(lexicon, job)?;
    let vocabulary = composer.vocabulary();
    let mut candidates = candidates(job, &vocabulary, &composer.barred_terms(), &puzzle);
    let mut times_offered: BTreeMap<&str, usize> = BTreeMap::new();
    let mut offered = UnverifiedPuzzle::from(puzzle.clone());
    let slots = offered.answers.iter_mut().zip(patterns);
    for (answer, (slot, pattern)) in puzzle.answers.iter().zip(slots) {
        if answer.bonus {
            continue;
        }
        let right = Candidate::of(&answer.word, &vocabulary, Supply::Puzzle);
        composer.dice.shuffle(&mut candidates);
        // A word that came as a decoy before is known not to be in the puzzle.
        candidates.sort_by_cached_key(|other| {
            let times = times_offered.get(other.label).unwrap_or(&0);
            right.unlikeness(other, pattern) + 10 * times
        });
        let mut chosen = vec![&right];
        for other in &candidates {
            if chosen.len() > DECOYS {
                break;
            }
            let is_same = |taken: &&Candidate<'_>| taken.is_spelt_as(other, &job.language);
            if !chosen.iter().any(is_same) && !right.may_mean(other, &job.language) {
                chosen.push(other);
            }
        }
        if chosen.len() <= DECOYS {
            return Err(phrase!("match-too-few-choices"));
        }
        for decoy in &chosen[1..] {
            *times_offered.entry(decoy.label).or_default() += 1;
        }
        let mut labels: Vec<String> = chosen[1..]
            .iter()
            .map(|decoy| in_case_of(&job.language, right.label, decoy.label))
            .collect();
        composer.dice.shuffle(&mut labels);
        let place = composer.dice.below(DECOYS + 1);
        labels.insert(place, right.label.to_owned());
        slot.choices = Some(Choices {
            labels,
            right: place,
        });
    }
    offered.try_into()
}

fn candidates<'a>(
    job: &'a Job,
    vocabulary: &'a Vocabulary,
    barred: &[bool],
    puzzle: &'a Puzzle,
) -> Vec<Candidate<'a>> {
    let language = &job.language;
    let words = || puzzle.answers.iter().map(|answer| &answer.word);
    let in_puzzle: BTreeSet<String> = words().map(|word| word.key(language)).collect();
    let mut all: Vec<Candidate<'_>> = words()
        .map(|word| Candidate::of(word, vocabulary, Supply::Puzzle))
        .collect();
    let own: &[Word] = match &job.source {
        Source::List(words) | Source::Deck(words) => words,
        Source::Vocabulary => &[],
    };
    let earlier = job.lesson.iter().flat_map(|lesson| &lesson.earlier);
    for word in own.iter().chain(earlier) {
        let key = word.key(language);
        if !in_puzzle.contains(&key) && !job.used.contains(&key) {
            all.push(Candidate::of(word, vocabulary, Supply::Source));
        }
    }
    let spellings = vocabulary.spellings();
    for (index, term) in vocabulary.terms.iter().enumerate() {
        if barred[index] || !term.is_teachable() {
            continue;
        }
        if !in_puzzle.contains(&text::key(language, term.key_form(language))) {
            let cells = spellings.word(index).iter();
            all.push(Candidate {
                label: term.grid_form(language),
                cells: cells.map(|&symbol| spellings.cell(symbol)).collect(),
                class: Class::of(term),
                supply: Supply::Vocabulary,
                word: None,
                term: Some(term),
            });
        }
    }
    all
}

impl Class {
    pub(super) fn of(term: &Term) -> Self {
        let is_wordnet = term.concept.starts_with(|c: char| c.is_ascii_digit());
        match term.concept.chars().last().filter(|_| is_wordnet) {
            Some('n') => Self::Noun,
            Some('v') => Self::Verb,
            Some('a' | 's') => Self::Adjective,
            Some('r') => Self::Adverb,
            _ => Self::guess(term.clue, term.article),
        }
    }

    fn named(part: &str) -> Option<Self> {
        match part.to_lowercase().trim_end_matches('.') {
            "n" | "noun" => Some(Self::Noun),
            "v" | "verb" => Some(Self::Verb),
            "adj" | "adjective" => Some(Self::Adjective),
            "adv" | "adverb" => Some(Self::Adverb),
            _ => None,
        }
    }

    fn guess(clue: &str, article: &str) -> Self {
        if clue.starts_with("to ") {
            Self::Verb
        } else if article.is_empty() {
            Self::Other
        } else {
            Self::Noun
        }
    }
}

impl<'a> Candidate<'a> {
    fn of(word: &'a Word, vocabulary: &'a Vocabulary, supply: Supply) -> Self {
        let language = &vocabulary.language;
        let headword = word.headword(language);
        let term = vocabulary.find(headword);
        let class = Class::named(&word.part).or(term.map(Class::of));
        Self {
            label: Word::grid_form(language, headword, &word.reading),
            cells: word.cells.iter().map(String::as_str).collect(),
            class: class.unwrap_or_else(|| Class::guess(&word.clue, &word.article)),
            supply,
            word: Some(word),
            term,
        }
    }

    /// How easily the other could be ruled out without knowing what it means.
    fn unlikeness(&self, other: &Self, pattern: &[bool]) -> usize {
        let spaces = |candidate: &Self| candidate.label.matches(' ').count();
        let length = match self.cells.len().abs_diff(other.cells.len()) {
            0 => 0,
            gap => 30 + gap,
        };
        let class = match (self.class, other.class) {
            (own, others) if own == others => 0,
            (Class::Other, _) | (_, Class::Other) => 20,
            _ => 50,
        };
        let mut cells = self.cells.iter().enumerate().zip(pattern);
        let clashes = cells
            .any(|((index, cell), &is_shown)| is_shown && other.cells.get(index) != Some(cell));
        let supply = match other.supply {
            Supply::Source => 0,
            Supply::Vocabulary => 3,
            Supply::Puzzle => 1000,
        };
        let is_capitalised = |candidate: &Self| candidate.label.starts_with(char::is_uppercase);
        let shape = spaces(self).abs_diff(spaces(other))
            + usize::from(is_capitalised(self) != is_capitalised(other));
        length + class + 12 * shape + 18 * usize::from(clashes) + supply + self.strangeness(other)
    }

    /// How far the other is from this word's topic and level.
    fn strangeness(&self, other: &Self) -> usize {
        let terms = self.term.zip(other.term);
        let shares_topic =
            terms.is_some_and(|(own, others)| own.topics().any(|topic| others.has_topic(topic)));
        let level = |candidate: &Self| candidate.term.map_or(0, |term| term.level as usize);
        let levels_apart = match other.supply {
            Supply::Vocabulary => level(self).abs_diff(level(other)),
            Supply::Source | Supply::Puzzle => 0,
        };
        7 * usize::from(!shares_topic) + 5 * levels_apart
    }

    fn is_spelt_as(&self, other: &Self, language: &Language) -> bool {
        text::key(language, self.label) == text::key(language, other.label)
    }

    /// It errs on the side of yes, since there are plenty of other words.
    fn may_mean(&self, other: &Self, language: &Language) -> bool {
        let is_same = |own: &str, others: &str| !own.is_empty() && own == others;
        let is_one_concept = self.term.zip(other.term).is_some_and(|(own, others)| {
            is_same(own.concept, others.concept) || is_same(own.picture, others.picture)
        });
        is_one_concept
            || !self
                .meanings(language)
                .is_disjoint(&other.meanings(language))
    }

    /// Its spellings and synonyms, each sense of its clues, and the words in those.
    fn meanings(&self, language: &Language) -> BTreeSet<String> {
        let mut spellings = vec![self.label];
        let mut clues = Vec::from_iter(self.term.map(|term| term.clue));
        if let Some(word) = self.word {
            spellings.extend(word.spellings());
            spellings.extend(word.synonyms.iter().map(String::as_str));
            clues.push(&word.clue);
        }
        let senses = clues
            .iter()
            .flat_map(|clue| clue.split([',', ';', '/', '(']));
        let words = clues.iter().flat_map(|clue| clue.split([' ', '-', '/']));
        let words = words.filter(|word| !SMALL_WORDS.contains(&word.to_lowercase().as_str()));
        let all = spellings.into_iter().chain(senses).chain(words);
        all.map(|meaning| text::key(language, meaning))
            .filter(|key| !key.is_empty())
            .collect()
    }
}

/// A list may use capitals where the vocabulary does not, which would mark its word out.
fn in_case_of(language: &Language, model: &str, label: &str) -> String {
    let upper_case = |text: &str| match language.case {
        Case::Turkic => text.replace('i', "İ").to_uppercase(),
        Case::Upper | Case::Lower | Case::None => text.to_uppercase(),
    };
    if model != model.to_lowercase() && model == model.to_uppercase() {
        return upper_case(label);
    }
    let first = label.chars().next().map_or(0, char::len_utf8);
    let (first, rest) = label.split_at(first);
    match model.starts_with(char::is_uppercase) {
        true => upper_case(first) + rest,
        false => text::lower_case(language, first) + rest,
    }
}

#[cfg(test)]
mod tests {
    use crate::compose::tests::LEXICON;

    #[test]
    fn a_decoy_takes_the_case_of_the_answer() {
        let cases = [
            ("en", "CAT", "ink", "INK"),
            ("tr", "KEDİ", "inci", "İNCİ"),
            ("tr", "Kedi", "inci", "İnci"),
            ("tr", "kedi", "Irmak", "ırmak"),
        ];
        for (tag, model, label, shown) in cases {
            let language = LEXICON.languages.get(tag);
            assert_eq!(super::in_case_of(&language, model, label), shown);
        }
    }
}
