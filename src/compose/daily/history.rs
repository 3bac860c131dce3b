//! What a schedule remembers of its dailies. Its clock is their count, so it is blind to outages and wrong dates.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

/// Days from one review of a word to the next. The first is two, since yesterday's solution is open today.
const GAPS: [usize; 6] = [2, 5, 14, 40, 100, 250];
/// No word comes more than `MOST_TIMES` in any `WINDOW` days.
const WINDOW: usize = 60;
pub(super) const MOST_TIMES: usize = 6;
const PATTERNS_KEPT: usize = 3;

#[derive(Clone, Debug, Default, Deserialize, Serialize)]
#[serde(default)]
pub struct History {
    /// How many dailies there have been.
    today: usize,
    /// What they draw on, and since when.
    source: String,
    source_since: usize,
    has_run_out: bool,
    /// By a word's key, the days of the window on which it was in the grid, as a bridge too.
    lately: BTreeMap<String, Vec<usize>>,
    taught: BTreeMap<String, Taught>,
    /// Of the last symmetric grids, the newest first.
    patterns: Vec<String>,
}

/// Stored as a list, since there are thousands.
#[derive(Clone, Copy, Debug, Default, Deserialize, Serialize)]
#[serde(from = "(usize, usize, u8)", into = "(usize, usize, u8)")]
struct Taught {
    day: usize,
    /// An index into `GAPS`.
    step: usize,
    percent_missed: u8,
}

impl From<(usize, usize, u8)> for Taught {
    fn from((day, step, percent_missed): (usize, usize, u8)) -> Self {
        Self {
            day,
            step,
            percent_missed,
        }
    }
}

impl From<Taught> for (usize, usize, u8) {
    fn from(taught: Taught) -> Self {
        (taught.day, taught.step, taught.percent_missed)
    }
}

impl Taught {
    fn gap(self) -> usize {
        GAPS[self.step.min(GAPS.len() - 1)]
    }
}

impl History {
    /// Counts these words as taught, on days unknown.
    pub fn adopt(&mut self, keys: BTreeSet<String>) {
        let long_ago = Taught {
            step: 2,
            ..Taught::default()
        };
        self.taught
            .extend(keys.into_iter().map(|key| (key, long_ago)));
    }

    /// How the last daily went. A word that half of its players missed starts its reviews over.
    pub fn note_missed(&mut self, key: &str, missed_by: usize, players: usize) {
        if let Some(taught) = self.taught.get_mut(key) {
            taught.percent_missed = (100 * missed_by / players.max(1)).min(100) as u8;
            if 2 * missed_by >= players {
                taught.step = 0;
            }
        }
    }

    /// Whether every word of the source has come up.
    pub fn has_run_out(&self) -> bool {
        self.has_run_out
    }

    /// Gives whether that is news.
    pub(super) fn note_run_out(&mut self, has_run_out: bool) -> bool {
        let was_known = std::mem::replace(&mut self.has_run_out, has_run_out);
        has_run_out && !was_known
    }

    /// Gives how many dailies the source has had. With `starts_over`, a new source teaches every word anew.
    pub(super) fn follow(&mut self, source: String, starts_over: bool) -> usize {
        if self.source != source {
            if starts_over && !self.source.is_empty() {
                self.taught.clear();
            }
            (self.source, self.source_since) = (source, self.today);
            self.has_run_out = false;
        }
        self.today.saturating_sub(self.source_since)
    }

    pub(super) fn is_taught(&self, key: &str) -> bool {
        self.taught.contains_key(key)
    }

    /// From 1 on, the word is due.
    pub(super) fn lateness(&self, key: &str) -> Option<f32> {
        let taught = self.taught.get(key)?;
        Some(self.today.saturating_sub(taught.day) as f32 / taught.gap() as f32)
    }

    /// Of the words that are due, the most urgent come first.
    pub(super) fn urgency(&self, key: &str) -> f32 {
        let missed = self
            .taught
            .get(key)
            .map_or(0, |taught| taught.percent_missed);
        self.lateness(key).unwrap_or(0.0) * (1.0 + f32::from(missed) / 50.0)
    }

    /// Days since the word was last in a grid.
    pub(super) fn rest(&self, key: &str) -> usize {
        let last = self.lately.get(key).and_then(|days| days.last());
        last.map_or(WINDOW, |&last| self.today.saturating_sub(last))
    }

    pub(super) fn may_return(&self, key: &str) -> bool {
        self.rest(key) >= GAPS[0] && self.times(key) < MOST_TIMES
    }

    fn times(&self, key: &str) -> usize {
        self.lately.get(key).map_or(0, Vec::len)
    }

    /// The words that have come this often lately, or have rested for less than this.
    pub(super) fn worn(&self, times: usize, rest: usize) -> impl Iterator<Item = String> {
        let is_worn = move |key: &&String| self.times(key) >= times || self.rest(key) < rest;
        self.lately.keys().filter(is_worn).cloned()
    }

    /// How many grids ago the pattern was used, if it was lately.
    pub(super) fn pattern_age(&self, pattern: &str) -> Option<usize> {
        self.patterns.iter().position(|used| used == pattern)
    }

    pub(super) fn note_pattern(&mut self, pattern: String) {
        self.patterns.insert(0, pattern);
        self.patterns.truncate(PATTERNS_KEPT);
    }

    /// A review that comes early does not lengthen the next gap.
    pub(super) fn note_taught(&mut self, key: String) {
        let is_due = self.lateness(&key).is_some_and(|lateness| lateness >= 1.0);
        let taught = self.taught.entry(key).or_default();
        *taught = Taught {
            day: self.today,
            step: taught.step + usize::from(is_due),
            percent_missed: 0,
        };
    }

    /// Notes the words of today's grid, and moves on to tomorrow.
    pub(super) fn close_day(&mut self, keys: impl IntoIterator<Item = String>) {
        for key in keys {
            self.lately.entry(key).or_default().push(self.today);
        }
        self.today += 1;
        let today = self.today;
        self.lately.retain(|_, days| {
            days.retain(|&day| day + WINDOW > today);
            !days.is_empty()
        });
    }
}
