//! A puzzle's words in other grids, so that neighbours cannot copy.

use std::sync::Arc;

use super::{Job, Recipe, Source, compose};
use crate::limits::{PUZZLE_WORDS, VERSIONS};
use crate::locale::{Phrase, phrase};
use crate::puzzle::{Answer, Dice, Direction, Kind, Puzzle, UnverifiedPuzzle};
use crate::vocabulary::{Level, Lexicon};

/// Tries in a row that give no new grid, before deciding that there is none.
const PATIENCE: usize = 12;

/// The puzzle and others like it, `count` in all. `base` gives the language, the seed and the barred words.
pub fn versions(
    lexicon: &Lexicon,
    base: &Job,
    first: Arc<Puzzle>,
    count: usize,
) -> Result<Vec<Arc<Puzzle>>, Phrase> {
    let words: Vec<_> = required(&first).map(|answer| answer.word.clone()).collect();
    if count > VERSIONS || (count > 1 && words.len() > PUZZLE_WORDS) {
        return Err(phrase!(
            "versions-over-limit",
            limit = VERSIONS,
            words = PUZZLE_WORDS
        ));
    }
    let mut job = Job {
        language: base.language.clone(),
        recipe: recipe_like(&first, base),
        source: Source::List(words),
        blocked: base.blocked.clone(),
        used: base.used.clone(),
        ..Job::default()
    };
    let mut dice = Dice::new(base.seed);
    let mut all = vec![first.clone()];
    while all.len() < count {
        let mut tries = (0..PATIENCE).filter_map(|_| {
            job.seed = dice.seed();
            like(&first, compose(lexicon, &job).ok()?.puzzle)
        });
        let next = tries.find(|next| all.iter().all(|known| known.grid != next.grid));
        all.push(Arc::new(
            next.ok_or_else(|| phrase!("too-few-versions", count = all.len()))?,
        ));
    }
    Ok(all)
}

fn required(puzzle: &Puzzle) -> impl Iterator<Item = &Answer> {
    puzzle.answers.iter().filter(|answer| !answer.bonus)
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
            recipe.level = Some(match () {
                () if runs_within(2) => Level::Easy,
                () if runs_within(4) => Level::Medium,
                () => Level::Hard,
            });
        }
    }
    recipe
}

/// With the first's clues and credit. `None` if it lost a word, which would make it an easier test.
fn like(first: &Puzzle, other: Puzzle) -> Option<Puzzle> {
    if required(&other).count() < required(first).count() {
        return None;
    }
    let mut other = UnverifiedPuzzle::from(other);
    for answer in &mut other.answers {
        if let Some(own) = required(first).find(|own| own.word.spelling == answer.word.spelling) {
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
