//! Free-form crosswords, with bridges from the vocabulary where the words cannot meet.

use std::collections::BTreeSet;

use super::choose::Pool;
use super::{Arrangement, Composer, Source, answer};
use crate::limits::CROSSWORD_SIDE;
use crate::locale::phrase;
use crate::puzzle::freeform::{self, Problem};
use crate::puzzle::{Answer, Size, UnverifiedPuzzle};
use crate::text::Word;
use crate::vocabulary::{Spellings, Symbol};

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
    let largest = if composer.job.is_whole() || recipe.size.is_some() {
        limit
    } else {
        comfortable_size(composer, &words, wanted)
    };
    let mut squares = Vec::new();
    if is_drawn {
        squares = one_cell_words(&words, wanted);
    }
    let problem = Problem {
        words: &symbols,
        wanted: wanted - squares.len(),
        largest,
        effort: match composer.job.effort {
            Some(effort) => effort,
            None if is_drawn && wanted < 30 => DRAWN_EFFORT,
            None => 1.0,
        },
    };
    let mut layout = freeform::connect(&problem, &mut composer.dice);
    let mut bridges = Vec::new();
    let most_bridges = recipe.bridges.unwrap_or(wanted.min(MOST_BRIDGES));
    if layout.placed(&problem) < problem.wanted && most_bridges > 0 {
        let (candidates, bridged) = composer.with_bridges(&words, &problem, most_bridges);
        if bridged.placed(&problem) > layout.placed(&problem) {
            (bridges, layout) = (candidates, bridged);
        }
    }
    let whole = Problem {
        wanted,
        largest: limit,
        ..problem
    };
    squares.retain(|&word| layout.seats.iter().all(|seat| seat.word != word));
    if !squares.is_empty() {
        layout = freeform::add_squares(&problem, layout, &squares);
    }
    // Built-in words are interchangeable, so drop those that do not connect.
    if !matches!(source, Source::Vocabulary)
        || !composer.job.review.is_empty()
        || layout.seats.len() * 3 < wanted * 2
    {
        layout = freeform::add_islands(&whole, layout, &mut composer.dice);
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
                ..answer(composer.bridge(bridges[seat.word - words.len()])?, seat)
            }),
        })
        .collect();
    Ok((UnverifiedPuzzle::grid_of(layout.size, &answers), answers))
}

/// A one-cell word crosses nothing, so a search would never choose it. Those that chance put among
/// the first go in, up to a fifth of the puzzle.
fn one_cell_words(words: &[Word], wanted: usize) -> Vec<usize> {
    let first = (0..wanted).filter(|&index| words[index].cells.len() == 1);
    first.take(wanted / 5).collect()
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
