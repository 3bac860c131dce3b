//! Who is in a match, and what each did in each round. A forgotten member counts for nothing.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::sync::Arc;

use crate::game::{Move, Time};
use crate::id::MemberId;

#[derive(Clone, Default)]
pub struct Tally {
    entrants: BTreeMap<MemberId, Entrant>,
    /// Shared, since a game is copied for each move and only the last round changes.
    pub rounds: Vec<Arc<Round>>,
}

#[derive(Clone, Copy)]
pub struct Entrant {
    pub team: usize,
    pub points: i64,
    /// Their place in the order of joining.
    seat: usize,
}

#[derive(Clone)]
pub struct Round {
    pub answer: usize,
    pub opened_at: Time,
    /// How many moves the game had once it opened.
    pub moves: usize,
    pub answered_at: Option<Time>,
    pub closed_at: Option<Time>,
    /// Only then is a member's silence a miss.
    had_their_time: bool,
    /// Has everyone who had joined by its close.
    pub tries: BTreeMap<MemberId, Tries>,
}

#[derive(Clone, Copy, Default)]
pub struct Tries {
    pub wrong: usize,
    pub is_right: bool,
}

impl Tries {
    pub fn are_a_miss(self, had_their_time: bool) -> bool {
        !self.is_right && (had_their_time || self.wrong > 0)
    }
}

impl Round {
    pub fn tries_of(&self, member: MemberId) -> Tries {
        self.tries.get(&member).copied().unwrap_or_default()
    }

    pub fn right(&self) -> usize {
        self.tries.values().filter(|tries| tries.is_right).count()
    }

    pub fn was_missed_by(&self, member: MemberId) -> bool {
        let tries = self.tries.get(&member);
        tries.is_some_and(|tries| tries.are_a_miss(self.had_their_time))
    }

    /// A third of the players missed its word.
    fn was_hard(&self) -> bool {
        let members = self.tries.keys();
        let missed = members
            .filter(|&&member| self.was_missed_by(member))
            .count();
        missed > 0 && 3 * missed >= self.tries.len()
    }
}

impl Tally {
    pub fn entrant(&self, member: MemberId) -> Option<Entrant> {
        self.entrants.get(&member).copied()
    }

    pub fn members(&self) -> impl Iterator<Item = MemberId> {
        self.entrants.keys().copied()
    }

    pub fn in_team(&self, team: usize) -> impl Iterator<Item = (MemberId, Entrant)> {
        let all = self
            .entrants
            .iter()
            .map(|(&member, &entrant)| (member, entrant));
        all.filter(move |(_, entrant)| entrant.team == team)
    }

    /// The highest first, and of equals the first to join.
    pub fn standings(&self) -> Vec<(MemberId, i64)> {
        let mut all = Vec::from_iter(&self.entrants);
        all.sort_by_key(|(_, entrant)| (Reverse(entrant.points), entrant.seat));
        all.into_iter()
            .map(|(&member, entrant)| (member, entrant.points))
            .collect()
    }

    /// From 1. Equals share one.
    pub fn rank_of(&self, points: i64) -> usize {
        let ahead = self.entrants.values().filter(|other| other.points > points);
        ahead.count() + 1
    }

    pub fn open_round(&self) -> Option<&Round> {
        let last = self.rounds.last()?;
        last.closed_at.is_none().then_some(last)
    }

    pub fn closed_rounds(&self) -> impl DoubleEndedIterator<Item = &Round> {
        let all = self.rounds.iter().map(Arc::as_ref);
        all.filter(|round| round.closed_at.is_some())
    }

    /// The most missed first.
    pub fn misses(&self) -> impl Iterator<Item = &Round> {
        let mut hard: Vec<&Round> = self
            .closed_rounds()
            .filter(|round| round.was_hard())
            .collect();
        hard.sort_by_key(|round| 1000 * round.right() / round.tries.len());
        hard.into_iter()
    }

    /// Of the last rounds, the open one too.
    pub fn unanswered_rounds(&self) -> usize {
        let latest_first = self.rounds.iter().rev();
        latest_first
            .take_while(|round| round.answered_at.is_none())
            .count()
    }

    pub fn join(&mut self, member: MemberId, team: usize) {
        let seat = self.entrants.len();
        if member != MemberId::NOBODY {
            let entrant = Entrant {
                team,
                points: 0,
                seat,
            };
            self.entrants.entry(member).or_insert(entrant);
        }
    }

    pub fn open(&mut self, answer: usize, at: Time, moves: usize) {
        self.rounds.push(Arc::new(Round {
            answer,
            opened_at: at,
            moves,
            answered_at: None,
            closed_at: None,
            had_their_time: false,
            tries: BTreeMap::new(),
        }));
    }

    pub fn note_try(&mut self, played: &Move) {
        let Some(round) = self.rounds.last_mut().map(Arc::make_mut) else {
            return;
        };
        round.answered_at = Some(played.at);
        if let Some(entrant) = self.entrants.get_mut(&played.member) {
            entrant.points += played.points;
            let tries = round.tries.entry(played.member).or_default();
            match played.action.is_solve() {
                true => tries.is_right = true,
                false => tries.wrong += 1,
            }
        }
    }

    /// Gives the word of the round that was open.
    pub fn close(&mut self, at: Time, had_their_time: bool) -> Option<usize> {
        self.open_round()?;
        let round = Arc::make_mut(self.rounds.last_mut()?);
        round.closed_at = Some(at);
        round.had_their_time = had_their_time;
        for &member in self.entrants.keys() {
            round.tries.entry(member).or_default();
        }
        Some(round.answer)
    }
}
