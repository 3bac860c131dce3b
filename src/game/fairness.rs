//! Which points count for the leaderboard.

use std::collections::{BTreeMap, BTreeSet};

use super::{DAY, Game, Time};
use crate::id::MemberId;

/// What a member may know of a puzzle's words from outside their game. Words go by their keys.
#[derive(Debug, Default)]
pub struct Evidence {
    /// When the puzzle could first be played.
    pub opened_at: Time,
    /// When a daily's solution opens.
    pub closes_at: Option<Time>,
    /// The game was made of words that its players had just seen.
    pub is_replay: bool,
    /// The member brought the list, or owns or added to the deck.
    pub is_supplier: bool,
    /// Words from the member's own lists that have come back in practice.
    pub supplied: BTreeSet<String>,
    /// When each word was last shown to the member, or in the channel where they play.
    pub shown_at: BTreeMap<String, Time>,
    /// When each word last gave the member ranked points in this server.
    pub scored_at: BTreeMap<String, Time>,
}

/// Why a solve stays off the leaderboard.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Unranked {
    Supplied,
    Seen,
    Scored,
    /// The daily's solution is open.
    Late,
}

/// How much of what is left in a game counts for the leaderboard.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Ranking {
    Full,
    Partial,
    None,
}

/// The rule. `None` means that solving this word now is ranked.
pub fn why_unranked(word: &str, evidence: &Evidence, now: Time) -> Option<Unranked> {
    let start = counts_from(evidence.opened_at, now);
    let is_recent = |times: &BTreeMap<String, Time>| times.get(word).is_some_and(|&at| at >= start);
    if evidence.closes_at.is_some_and(|at| now >= at) {
        Some(Unranked::Late)
    } else if evidence.is_supplier || evidence.supplied.contains(word) {
        Some(Unranked::Supplied)
    } else if is_recent(&evidence.scored_at) {
        Some(Unranked::Scored)
    } else if evidence.is_replay || is_recent(&evidence.shown_at) {
        Some(Unranked::Seen)
    } else {
        None
    }
}

/// The last day counts, and so does all the time that the puzzle has been open: otherwise a
/// member could look up an answer and wait.
pub fn counts_from(opened_at: Time, now: Time) -> Time {
    opened_at.min(now - DAY + 1)
}

impl Game {
    pub fn ranking(&self, evidence: &Evidence, now: Time) -> Ranking {
        let is_ranked = |answer| why_unranked(&self.key(answer), evidence, now).is_none();
        if self.open_answers().all(is_ranked) {
            Ranking::Full
        } else if self.open_answers().any(is_ranked) {
            Ranking::Partial
        } else {
            Ranking::None
        }
    }

    /// The answers that the board has given away to a viewer, whole or by hints. What they
    /// answered themselves was not given away.
    pub fn given_away(&self, viewer: Option<MemberId>, is_revealed: bool) -> Vec<usize> {
        let answered_by_viewer: Vec<usize> = self
            .moves
            .iter()
            .filter(|played| Some(played.member) == viewer)
            .filter(|played| played.action.is_answer())
            .filter_map(|played| played.action.answer())
            .collect();
        let is_given_away = |&answer: &usize| {
            let progress = self.progress[answer];
            if self.is_listed(answer) && !progress.is_recalled {
                return true;
            }
            let is_visible = is_revealed || progress.is_closed || progress.is_recalled;
            progress.hinted_for.is_some() || (is_visible && !answered_by_viewer.contains(&answer))
        };
        (0..self.progress.len()).filter(is_given_away).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const NOW: Time = 10 * DAY;

    fn check(expected: Option<Unranked>, change: impl FnOnce(&mut Evidence)) {
        let mut evidence = Evidence {
            opened_at: NOW,
            ..Evidence::default()
        };
        change(&mut evidence);
        assert_eq!(
            why_unranked("CAT", &evidence, NOW),
            expected,
            "{evidence:?}"
        );
    }

    fn at(word: &str, moment: Time) -> BTreeMap<String, Time> {
        BTreeMap::from([(word.to_owned(), moment)])
    }

    #[test]
    fn a_word_is_unranked_for_whoever_supplied_it() {
        check(Some(Unranked::Supplied), |it| it.is_supplier = true);
        check(Some(Unranked::Supplied), |it| {
            it.supplied = ["CAT".into()].into()
        });
        check(None, |it| it.supplied = ["COW".into()].into());
    }

    #[test]
    fn a_word_is_unranked_for_a_day_after_it_was_shown_or_scored() {
        check(Some(Unranked::Seen), |it| {
            it.shown_at = at("CAT", NOW - DAY + 1)
        });
        check(None, |it| it.shown_at = at("CAT", NOW - DAY));
        check(None, |it| it.shown_at = at("COW", NOW));
        check(Some(Unranked::Scored), |it| {
            it.scored_at = at("CAT", NOW - DAY + 1)
        });
        check(None, |it| it.scored_at = at("CAT", NOW - DAY));
    }

    #[test]
    fn waiting_does_not_clear_a_word_that_was_seen_while_its_game_was_open() {
        check(Some(Unranked::Seen), |it| {
            it.opened_at = NOW - 3 * DAY;
            it.shown_at = at("CAT", NOW - 2 * DAY);
        });
    }

    #[test]
    fn a_replay_is_unranked() {
        check(Some(Unranked::Seen), |it| it.is_replay = true);
    }
}
