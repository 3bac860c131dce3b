//! Free-form crosswords, with bridges from the vocabulary where the words cannot meet.

use std::collections::{BTreeMap, BTreeSet};

use super::choose::Pool;
use super::{Arrangement, Composer, Source, answer};
use crate::limits::CROSSWORD_SIDE;
use crate::locale::phrase;
use crate::puzzle::freeform::{self, Bridge, Layout, Problem};
use crate::puzzle::{Answer, Size, UnverifiedPuzzle};
use crate::text::Word;
use crate::vocabulary::{Spellings, Symbol, Term};

/// A drawn puzzle needs no long search: it has words to spare, and a long one would always end on
/// the few that pack best.
const DRAWN_EFFORT: f32 = 0.25;
const MOST_BRIDGES: usize = 24;

pub(super) fn make(composer: &mut Composer<'_>) -> Arrangement {
    let Pool { mut words, wanted } = composer.pool(true)?;
    let (recipe, source) = (&composer.job.recipe, &composer.job.source);
    let is_drawn = words.len() > wanted;
    // In an alphabet any few words interlock, and a wide choice would favour the vowel-rich ones.
    if is_drawn
        && words
            .iter()
            .flat_map(|word| &word.cells)
            .collect::<BTreeSet<_>>()
            .len()
            < 60
    {
        words.truncate(wanted * 2);
    }
    let mut spellings = Spellings::default();
    for word in &words {
        spellings.push(&word.cells);
    }
    let symbols: Vec<&[Symbol]> = spellings.words().collect();
    let limit = recipe.size.unwrap_or(Size::square(CROSSWORD_SIDE));
    let largest = match source {
        Source::Deck(_) | Source::Vocabulary if recipe.size.is_none() => {
            comfortable_size(composer, &words, wanted)
        }
        _ => limit,
    };
    let problem = Problem {
        words: &symbols,
        wanted,
        largest,
        effort: if is_drawn && wanted < 30 {
            DRAWN_EFFORT
        } else {
            1.0
        },
    };
    let mut layout = freeform::connect(&problem, &mut composer.dice);
    let mut bridges = Vec::new();
    let most_bridges = recipe.bridges.unwrap_or(wanted.min(MOST_BRIDGES));
    if layout.placed(&problem) < wanted && most_bridges > 0 {
        let (terms, bridged) = with_bridges(composer, &words, &problem, most_bridges);
        if bridged.placed(&problem) > layout.placed(&problem) {
            (bridges, layout) = (terms, bridged);
        }
    }
    // Built-in words are interchangeable, so drop those that do not connect.
    if !matches!(source, Source::Vocabulary)
        || !composer.job.review.is_empty()
        || layout.seats.len() * 3 < wanted * 2
    {
        layout = freeform::add_islands(
            &Problem {
                largest: limit,
                ..problem
            },
            layout,
            &mut composer.dice,
        );
    }
    // Discord shrinks a tall picture more than a wide one.
    if layout.size.height > layout.size.width && layout.size.height <= limit.width {
        layout = layout.transposed();
    }
    composer.note_missing(&words, wanted, &layout.seats, limit);
    if layout.seats.len() < 2 {
        return Err(phrase!("too-few-words"));
    }
    let answers: Vec<Answer> = (layout.seats.iter())
        .filter_map(|seat| match words.get(seat.word) {
            Some(word) => Some(answer(word.clone(), seat)),
            None => Some(Answer {
                bonus: true,
                ..answer(composer.clued(&bridges[seat.word - words.len()])?, seat)
            }),
        })
        .collect();
    Ok((UnverifiedPuzzle::grid_of(layout.size, &answers), answers))
}

/// The usual side, or more if the words are long or many.
fn comfortable_size(composer: &Composer<'_>, words: &[Word], wanted: usize) -> Size {
    let mut lengths: Vec<usize> = words.iter().map(|word| word.cells.len()).collect();
    lengths.sort_unstable();
    let needed = (2 * wanted * lengths[lengths.len() / 2]).isqrt();
    Size::square(
        composer
            .usual_side()
            .max(needed)
            .max(lengths[lengths.len() * 9 / 10])
            .min(CROSSWORD_SIDE),
    )
}

/// Searches again with the vocabulary's short words to hand: the easy ones and those on the list's topic first.
fn with_bridges(
    composer: &mut Composer<'_>,
    words: &[Word],
    problem: &Problem<'_>,
    most: usize,
) -> (Vec<Term>, Layout) {
    let (vocabulary, cluer, barred) = (
        composer.vocabulary(),
        composer.cluer(),
        composer.barred_terms(),
    );
    let mut spellings = vocabulary.spellings().clone();
    let indices: Vec<usize> = words
        .iter()
        .map(|word| spellings.push(&word.cells))
        .collect();
    let own: Vec<&[Symbol]> = indices
        .into_iter()
        .map(|index| spellings.word(index))
        .collect();
    let own_cells: BTreeSet<Symbol> = own.iter().copied().flatten().copied().collect();
    let known: Vec<&Term> = words
        .iter()
        .filter_map(|word| vocabulary.find(&word.spelling))
        .collect();
    let topic = commonest_topic(&known);
    let cost = |term: &Term| {
        let is_off_topic = !topic.is_some_and(|topic| term.has_topic(topic));
        0.7 * f32::from(term.level as u8)
            + 0.3 * f32::from(is_off_topic)
            + 0.3 * f32::from(!cluer.has_wanted_clue(term))
    };
    let is_useful = |&index: &usize| {
        let symbols = spellings.word(index);
        !barred[index]
            && vocabulary.terms[index].stem.is_empty()
            && (2..=6).contains(&symbols.len())
            && symbols.iter().any(|cell| own_cells.contains(cell))
    };
    let mut candidates: Vec<(f32, usize)> = (0..vocabulary.terms.len())
        .filter(is_useful)
        .map(|index| (cost(&vocabulary.terms[index]), index))
        .collect();
    candidates.sort_by(|a, b| a.0.total_cmp(&b.0));
    let mut spelt: BTreeSet<&[Symbol]> = own.iter().copied().collect();
    let mut meant: BTreeSet<&str> = known
        .iter()
        .map(|term| term.concept)
        .chain(words.iter().map(|word| first_sense(&word.clue)))
        .collect();
    candidates.retain(|&(_, index)| {
        let term = &vocabulary.terms[index];
        spelt.insert(spellings.word(index))
            && (term.concept.is_empty() || meant.insert(term.concept))
            && meant.insert(first_sense(term.clue))
    });
    let bridges: Vec<Bridge<'_>> = candidates
        .iter()
        .map(|&(cost, index)| Bridge {
            symbols: spellings.word(index),
            cost,
        })
        .collect();
    let layout = if bridges.is_empty() {
        Layout::default()
    } else {
        freeform::connect_with_bridges(
            &Problem {
                words: &own,
                ..*problem
            },
            &bridges,
            most,
            &mut composer.dice,
        )
    };
    (
        candidates
            .iter()
            .map(|&(_, index)| vocabulary.terms[index])
            .collect(),
        layout,
    )
}

/// "to choose" and "to choose, to decide" would be two clues to one word.
fn first_sense(clue: &str) -> &str {
    clue.split([',', ';']).next().unwrap_or(clue)
}

fn commonest_topic(terms: &[&Term]) -> Option<&'static str> {
    let mut counts: BTreeMap<&str, usize> = BTreeMap::new();
    terms
        .iter()
        .flat_map(|term| term.topics())
        .for_each(|topic| *counts.entry(topic).or_default() += 1);
    counts
        .into_iter()
        .max_by_key(|(_, count)| *count)
        .map(|(topic, _)| topic)
}
