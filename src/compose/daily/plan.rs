//! Chooses one day's words: a few new ones in their order, and the reviews that are due.

use std::collections::BTreeSet;

use super::history::History;
use super::stock::Stock;
use crate::language::Language;
use crate::limits::PUZZLE_WORDS;
use crate::text::Word;

/// At least one word in this many is new, since each new word needs several reviews.
const NEW_ONE_IN: usize = 4;
/// How far down a list of reviews to look for a word that can cross another.
const REACH: usize = 200;
/// A daily with fewer words than this is a scrap.
pub const FEWEST_WORDS: usize = 6;

pub struct Wish<'a> {
    pub language: &'a Language,
    pub wanted: usize,
    /// A lesson that must be got through may make the puzzle larger.
    pub may_grow: bool,
    pub has_reviews: bool,
    /// Days for each lesson, and how many dailies there have been since the first.
    pub pace: Option<(usize, usize)>,
    /// The keys of words that are in open puzzles.
    pub secrets: &'a BTreeSet<String>,
}

pub struct Plan {
    pub words: Vec<Word>,
    /// That of most of the new words.
    pub theme: Option<String>,
    pub new_words: usize,
    pub has_run_out: bool,
    /// Words that were taught before, which make the best bridges.
    pub known: Vec<Word>,
}

struct Item<'a> {
    word: &'a Word,
    key: String,
    /// `None` in a lesson that is past.
    unit: Option<usize>,
}

pub fn choose(stock: &Stock, history: &History, wish: &Wish<'_>) -> Plan {
    let lesson = wish.pace.map(|(pace, days)| days / pace);
    let items = items(stock, wish.language, lesson);
    let is_new = |item: &Item<'_>| item.unit.is_some() && !history.is_taught(&item.key);
    let (secret, free): (Vec<&Item<'_>>, Vec<&Item<'_>>) = items
        .iter()
        .partition(|item| wish.secrets.contains(&item.key));
    let (new, mut old): (Vec<&Item<'_>>, Vec<&Item<'_>>) =
        free.iter().partition(|item| is_new(item));
    let known = old.iter().map(|item| item.word.clone()).collect();
    old.sort_by_cached_key(|item| std::cmp::Reverse((1000.0 * history.urgency(&item.key)) as u32));
    let (rested, mut tired): (Vec<&Item<'_>>, Vec<&Item<'_>>) =
        old.iter().partition(|item| history.may_return(&item.key));
    tired.sort_by_cached_key(|item| std::cmp::Reverse(history.rest(&item.key)));
    // A word of a past lesson that no daily has had is as good as due.
    let (due, early): (Vec<&Item<'_>>, Vec<&Item<'_>>) = rested.iter().partition(|item| {
        history
            .lateness(&item.key)
            .is_none_or(|lateness| lateness >= 1.0)
    });

    let quota = match wish.pace {
        _ if !wish.has_reviews => wish.wanted,
        Some((pace, days)) => new.len().div_ceil(pace - days % pace),
        None => wish.wanted.div_ceil(NEW_ONE_IN),
    };
    let size = match wish.may_grow {
        true => (quota + due.len().min(wish.wanted / 3)).clamp(wish.wanted, PUZZLE_WORDS),
        false => wish.wanted,
    };
    let mut picks = Picks::default();
    picks.add(&new, quota.min(size), 1);
    picks.add(&due, size, REACH);
    if wish.pace.is_none() {
        picks.add(&new, size, 1);
    }
    picks.add(&early, size, REACH);
    picks.add(&new, size, 1);
    picks.add(&tired, size, 1);
    picks.add(&secret, size.min(FEWEST_WORDS), 1);

    let units: Vec<usize> = (picks.0.iter())
        .filter(|item| is_new(item))
        .filter_map(|item| item.unit)
        .collect();
    let commonest = units
        .iter()
        .max_by_key(|&unit| units.iter().filter(|&other| other == unit).count());
    let theme = lesson
        .or(commonest.copied())
        .and_then(|unit| stock.units.get(unit));
    Plan {
        words: picks.0.iter().map(|item| item.word.clone()).collect(),
        theme: theme.and_then(|unit| unit.theme.clone()),
        new_words: units.len(),
        has_run_out: match lesson {
            Some(lesson) => lesson >= stock.units.len(),
            None => !items.iter().any(is_new),
        },
        known,
    }
}

/// With a current `lesson`, those before it are past and those after it must wait.
fn items<'a>(stock: &'a Stock, language: &Language, lesson: Option<usize>) -> Vec<Item<'a>> {
    let item = |word: &'a Word, unit| Item {
        word,
        key: word.key(language),
        unit,
    };
    let reached = lesson.map_or(usize::MAX, |lesson| lesson + 1);
    let mut items = Vec::new();
    for (index, unit) in stock.units.iter().enumerate().take(reached) {
        let is_past = lesson.is_some_and(|lesson| index < lesson);
        items.extend(
            unit.words
                .iter()
                .map(|word| item(word, (!is_past).then_some(index))),
        );
    }
    items.extend(stock.earlier.iter().map(|word| item(word, None)));
    items
}

#[derive(Default)]
struct Picks<'a>(Vec<&'a Item<'a>>);

impl<'a> Picks<'a> {
    /// Adds from the front until there are `size`. Of the first `reach`, one that shares a cell with a pick goes first.
    fn add(&mut self, items: &[&'a Item<'a>], size: usize, reach: usize) {
        while self.0.len() < size {
            let mut next = items.iter().filter(|item| self.admits(item)).take(reach);
            let crossing = next.clone().find(|item| self.can_cross(item));
            let Some(&item) = crossing.or_else(|| next.next()) else {
                return;
            };
            self.0.push(item);
        }
    }

    fn admits(&self, item: &Item<'_>) -> bool {
        self.0.iter().all(|pick| {
            let has_same_clue = !item.word.clue.is_empty() && pick.word.clue == item.word.clue;
            pick.key != item.key && pick.word.cells != item.word.cells && !has_same_clue
        })
    }

    fn can_cross(&self, item: &Item<'_>) -> bool {
        let mut cells = self.0.iter().flat_map(|pick| &pick.word.cells);
        cells.any(|cell| item.word.cells.contains(cell))
    }
}
