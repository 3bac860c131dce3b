//! A puzzle's words in other grids, so that neighbours cannot copy.

use std::sync::Arc;

use super::{Job, Recipe, Source, compose};
use crate::limits::{PUZZLE_WORDS, VERSIONS};
use crate::locale::{Phrase, phrase};
use crate::puzzle::{Answer, Dice, Direction, Kind, Puzzle, UnverifiedPuzzle};
use crate::vocabulary::{Level, Lexicon};

/// One for each try at a version. A thorough search ends on the same few grids, and a hasty one on looser ones.
const EFFORTS: [f32; 12] = [
    1.0, 1.0, 0.3, 0.3, 0.1, 0.1, 0.01, 0.01, 0.01, 0.0, 0.0, 0.0,
];

/// The puzzle and others like it, `count` in all. `base` gives the language, the seed and the barred words.
pub fn versions(
    lexicon: &Lexicon,
    base: &Job,
    first: Arc<Puzzle>,
    count: usize,
) -> Result<Vec<Arc<Puzzle>>, Phrase> {
    // Cut afresh, since the grid may be in lower case.
    let recut = |answer: &Answer| answer.word.clone().recut(&base.language).ok();
    let words: Vec<_> = first.required().filter_map(recut).collect();
    if count > VERSIONS || (count > 1 && words.len() > PUZZLE_WORDS) {
        return Err(phrase!(
            "versions-over-limit",
            limit = VERSIONS,
            words = PUZZLE_WORDS
        ));
    }
    let job = Job {
        language: base.language.clone(),
        recipe: recipe_like(&first, base),
        source: Source::List(words),
        blocked: base.blocked.clone(),
        used: base.used.clone(),
        ..Job::default()
    };
    let mut dice = Dice::new(base.seed);
    let mut all = vec![first];
    while all.len() < count {
        let next = next_version(lexicon, &job, &all, &mut dice);
        let next = next.ok_or_else(|| phrase!("too-few-versions", count = all.len()))?;
        all.push(Arc::new(next));
    }
    Ok(all)
}

/// The first that shares at most a third of its answers with each known one, or else the least alike.
fn next_version(
    lexicon: &Lexicon,
    job: &Job,
    known: &[Arc<Puzzle>],
    dice: &mut Dice,
) -> Option<Puzzle> {
    let first = known.first()?;
    let mut best: Option<(usize, Puzzle)> = None;
    for effort in EFFORTS {
        let attempt = Job {
            seed: dice.seed(),
            effort: Some(effort),
            ..job.clone()
        };
        let made = compose(lexicon, &attempt).ok();
        let Some(made) = made.and_then(|made| like(first, made.puzzle)) else {
            continue;
        };
        if known.iter().any(|other| other.grid == made.grid) {
            continue;
        }
        let shared = known.iter().map(|other| copyable(other, &made)).max()?;
        if 3 * shared <= first.required().count() {
            return Some(made);
        }
        if best.as_ref().is_none_or(|(fewest, _)| shared < *fewest) {
            best = Some((shared, made));
        }
    }
    best.map(|(_, puzzle)| puzzle)
}

/// How many words run the same way in both, from the same square or under the same number.
fn copyable(one: &Puzzle, other: &Puzzle) -> usize {
    let is_copyable = |&(index, own): &(usize, &Answer)| {
        other
            .answers
            .iter()
            .enumerate()
            .any(|(other_index, others)| {
                let has_same_number = match one.kind {
                    Kind::Crossword => one.number(index) == other.number(other_index),
                    Kind::WordSearch => false,
                };
                own.word.spelling == others.word.spelling
                    && own.direction == others.direction
                    && (own.start == others.start || has_same_number)
            })
    };
    one.answers.iter().enumerate().filter(is_copyable).count()
}

fn recipe_like(puzzle: &Puzzle, base: &Job) -> Recipe {
    let runs_within = |count: usize| {
        let is_allowed = |answer: &Answer| Direction::ALL[..count].contains(&answer.direction);
        puzzle.answers.iter().all(is_allowed)
    };
    let cells: String = puzzle
        .grid
        .iter()
        .flatten()
        .flatten()
        .map(String::as_str)
        .collect();
    let mut recipe = Recipe {
        kind: puzzle.kind,
        size: base.recipe.size,
        bridges: base.recipe.bridges,
        clues: Some(puzzle.clue_language.clone()).filter(|tag| !tag.is_empty()),
        lower_case: cells.contains(char::is_lowercase) && !cells.contains(char::is_uppercase),
        lists_words: puzzle.lists_words,
        title: Some(puzzle.title.clone()),
        ..Recipe::default()
    };
    match puzzle.kind {
        Kind::Crossword => {}
        Kind::WordSearch => {
            recipe.size = Some(puzzle.size());
            recipe.level = Some(if runs_within(2) {
                Level::Easy
            } else if runs_within(4) {
                Level::Medium
            } else {
                Level::Hard
            });
        }
    }
    recipe
}

/// With the first's clues and credit. `None` if it lost a word, which would make it an easier test.
fn like(first: &Puzzle, other: Puzzle) -> Option<Puzzle> {
    if other.required().count() < first.required().count() {
        return None;
    }
    let mut other = UnverifiedPuzzle::from(other);
    for answer in &mut other.answers {
        if let Some(own) = first
            .required()
            .find(|own| own.word.spelling == answer.word.spelling)
        {
            answer.cue.clone_from(&own.cue);
            answer.word.clue.clone_from(&own.word.clue);
        }
    }
    let mut sources: Vec<&str> = Vec::new();
    for source in first.credit.split(", ").chain(other.credit.split(", ")) {
        if !source.is_empty() && !sources.contains(&source) {
            sources.push(source);
        }
    }
    other.credit = sources.join(", ");
    other.try_into().ok()
}
