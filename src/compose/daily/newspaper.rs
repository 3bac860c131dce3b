//! A symmetric daily: of several fills, the one that keeps to its level and differs from the last few.

use super::history::{History, MOST_TIMES};
use crate::compose::{Composed, Job, Source, compose};
use crate::locale::Phrase;
use crate::puzzle::symmetric::Style;
use crate::puzzle::{Dice, Puzzle};
use crate::vocabulary::{Level, Lexicon, Term};

/// What it costs to repeat the pattern of the last grid, and of those before it, in words that are too hard.
const PATTERN_COSTS: [usize; 3] = [10, 2, 1];
/// Of a grid that has none of the day's words, in the same unit.
const NO_THEME_COST: usize = 20;

/// For each try, the days for which a word must have rested. A large grid is slow to fill, and needs most of the short words.
fn rests(style: Style) -> &'static [usize] {
    match style {
        Style::Mini => &[21, 14, 14, 10, 10, 7, 7, 7, 4, 4, 4, 4],
        Style::British | Style::Freeform => &[60, 21, 7],
        Style::American => &[7],
    }
}

pub fn make(lexicon: &Lexicon, job: &Job, history: &mut History) -> Result<Composed, Phrase> {
    let mut dice = Dice::new(job.seed);
    let mut best: Option<(usize, Composed)> = None;
    for &rest in rests(job.recipe.style) {
        let mut attempt = Job {
            seed: dice.seed(),
            ..job.clone()
        };
        attempt.used.extend(history.worn(MOST_TIMES, rest));
        // Its themes were planned, however lately they came.
        if let Source::Deck(themes) = &job.source {
            for word in themes {
                attempt.used.remove(&word.key(&job.language));
            }
        }
        let Ok(composed) = compose(lexicon, &attempt) else {
            continue;
        };
        let age = history.pattern_age(&pattern(&composed.puzzle));
        let staleness = age.and_then(|age| PATTERN_COSTS.get(age)).unwrap_or(&0);
        let mut faults = excess_difficulty(lexicon, job, &composed.puzzle) + staleness;
        if lacks_themes(job, &composed.puzzle) {
            faults += NO_THEME_COST;
        }
        if best.as_ref().is_none_or(|(fewest, _)| faults < *fewest) {
            best = Some((faults, composed));
        }
        if faults == 0 {
            break;
        }
    }
    let composed = match best {
        Some((_, composed)) => composed,
        None => compose(lexicon, job)?,
    };
    history.note_pattern(pattern(&composed.puzzle));
    Ok(composed)
}

fn lacks_themes(job: &Job, puzzle: &Puzzle) -> bool {
    let Source::Deck(themes) = &job.source else {
        return false;
    };
    let mut words = puzzle.answers.iter().map(|answer| &answer.word);
    !words.any(|word| themes.iter().any(|theme| theme.cells == word.cells))
}

/// A full grid cannot do without easier words, so only the harder ones count.
fn excess_difficulty(lexicon: &Lexicon, job: &Job, puzzle: &Puzzle) -> usize {
    let vocabulary = lexicon.vocabulary(&job.language);
    let level = job.recipe.level.unwrap_or(Level::Easy);
    let terms = puzzle
        .answers
        .iter()
        .filter_map(|answer| vocabulary.find(&answer.word.spelling));
    let excess = |term: &Term| {
        (term.level as usize).saturating_sub(level as usize) + usize::from(term.is_spare())
    };
    terms.map(excess).sum()
}

pub fn pattern(puzzle: &Puzzle) -> String {
    let squares = puzzle.grid.iter().flatten();
    squares
        .map(|cell| if cell.is_some() { '.' } else { '#' })
        .collect()
}
