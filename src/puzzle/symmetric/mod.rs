//! Newspaper-style grids: draw a pattern, then fill it. A pattern that will not fill is replaced
//! by one with shorter words, and the dictionary is widened only when that fails too.

mod design;
mod dictionary;
mod fill;
mod pattern;
mod propagate;

use serde::{Deserialize, Serialize};

pub use dictionary::{Candidate, Dictionary};
pub use pattern::Pattern;

use super::{Dice, Seat, Size};
use fill::Filler;

/// The shape of a crossword.
#[derive(Clone, Copy, Debug, Default, Deserialize, Eq, Hash, PartialEq, Serialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Style {
    /// The words cross wherever they can.
    #[default]
    Freeform,
    /// 5x5 by default, with every cell in two words.
    Mini,
    /// A chequered lattice, 13x13 by default.
    British,
    /// 15x15 by default, with every cell in two words.
    American,
}

impl Style {
    pub(crate) const NAMES: [(&str, Self); 4] = [
        ("freeform", Self::Freeform),
        ("mini", Self::Mini),
        ("british", Self::British),
        ("american", Self::American),
    ];

    /// The sides that it can have, the usual one first.
    pub(crate) fn sides(self) -> &'static [usize] {
        match self {
            Self::Freeform => &[],
            Self::Mini => &[5, 4, 6, 7],
            Self::British => &[13, 9, 11, 15],
            Self::American => &[15, 9, 11, 13],
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Failure {
    /// The search was complete: no fill exists.
    Impossible,
    /// The steps ran out.
    GaveUp,
}

pub struct Problem<'a> {
    pub dictionary: &'a Dictionary<'a>,
    /// Words to seat as many of as will fit, the most wanted first.
    pub themes: &'a [usize],
    /// The highest cost of a word in each round; the last should admit them all.
    pub ceilings: &'a [u8],
    /// Whether two words are too alike to share a puzzle.
    pub clash: &'a dyn Fn(usize, usize) -> bool,
}

/// In the filler's steps, of which a core takes a few hundred million a second.
const PATTERN_STEPS: u64 = 2_000_000_000;
const THEME_STEPS: u64 = 250_000_000;

/// Fills the user's own pattern.
pub fn fill(
    problem: &Problem<'_>,
    pattern: &Pattern,
    dice: &mut Dice,
) -> Result<Vec<Seat>, Failure> {
    let mut failure = Failure::Impossible;
    for (round, &ceiling) in problem.ceilings.iter().enumerate() {
        let mut filler = Filler::new(problem, pattern, ceiling);
        match filler.solve(
            &[],
            if round + 1 == problem.ceilings.len() {
                PATTERN_STEPS
            } else {
                PATTERN_STEPS / 40
            },
            dice,
        ) {
            Ok(seats) => return Ok(seat_themes(problem, &mut filler, seats, THEME_STEPS, dice)),
            Err(why) => failure = why,
        }
    }
    Err(if problem.dictionary.is_whole() {
        failure
    } else {
        Failure::GaveUp
    })
}

/// Draws patterns until one fills. With themes, it keeps the best of a few.
pub fn make(
    problem: &Problem<'_>,
    style: Style,
    size: Size,
    dice: &mut Dice,
) -> Result<Vec<Seat>, Failure> {
    const THEMED_PATTERNS: u64 = 4;
    let (patterns, steps) = match style {
        Style::American => (8, 35_000_000),
        Style::Mini => (8, 5_000_000),
        Style::British | Style::Freeform => (25, 2_000_000),
    };
    let theme_lengths: Vec<usize> = problem
        .themes
        .iter()
        .map(|&word| problem.dictionary.length_of(word))
        .collect();
    let seated = |seats: &Vec<Seat>| {
        seats
            .iter()
            .filter(|seat| problem.themes.contains(&seat.word))
            .count()
    };
    // No language has enough easy words for a large grid with every cell checked.
    let hopeless = if style == Style::American {
        problem.ceilings.len().saturating_sub(2)
    } else {
        0
    };
    for (round, &ceiling) in problem.ceilings.iter().enumerate().skip(hopeless) {
        let patterns = if round + 1 == problem.ceilings.len() {
            patterns * 2
        } else {
            patterns
        };
        let supply: Vec<usize> = (0..=size.longer_side())
            .map(|length| problem.dictionary.supply(length, ceiling))
            .collect();
        let mut fills: Vec<Vec<Seat>> = Vec::new();
        for attempt in 0..patterns {
            let constraints = design::Constraints {
                style,
                size,
                supply: &supply,
                themes: &theme_lengths,
                ease: attempt as f32 / patterns as f32,
            };
            let Some(pattern) = design::draw(&constraints, dice) else {
                continue;
            };
            let mut filler = Filler::new(problem, &pattern, ceiling);
            let Ok(seats) = filler.solve(&[], steps, dice) else {
                continue;
            };
            fills.push(seat_themes(
                problem,
                &mut filler,
                seats,
                THEME_STEPS / THEMED_PATTERNS,
                dice,
            ));
            if fills.len() as u64 == THEMED_PATTERNS
                || fills.last().map(seated) == Some(problem.themes.len())
            {
                break;
            }
        }
        if let Some(best) = fills.into_iter().max_by_key(seated) {
            return Ok(best);
        }
    }
    Err(Failure::GaveUp)
}

/// Pins the themes one at a time, keeping each that the rest can still be filled around.
fn seat_themes(
    problem: &Problem<'_>,
    filler: &mut Filler<'_>,
    mut seats: Vec<Seat>,
    steps: u64,
    dice: &mut Dice,
) -> Vec<Seat> {
    let limit = filler.steps() + steps;
    let mut pins: Vec<(usize, usize)> = Vec::new();
    for &word in problem.themes {
        let is_free = |slot: &usize| {
            seats[*slot].length == problem.dictionary.length_of(word)
                && pins.iter().all(|(pinned, _)| pinned != slot)
        };
        let mut slots: Vec<usize> = (0..seats.len()).filter(is_free).collect();
        dice.shuffle(&mut slots);
        slots.sort_by_key(|&slot| seats[slot].word != word);
        for slot in slots {
            pins.push((slot, word));
            if seats[slot].word == word {
                break;
            }
            if let Ok(filled) = filler.solve(
                &pins,
                limit.saturating_sub(filler.steps()).min(steps / 6),
                dice,
            ) {
                seats = filled;
                break;
            }
            pins.pop();
        }
    }
    seats
}
