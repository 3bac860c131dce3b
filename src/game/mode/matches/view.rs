//! What the players may see of a match, beside its grid.

use super::tally::Round;
use super::{MatchRules, order};
use crate::game::{Game, Time, Tone, View};
use crate::id::MemberId;

/// The place of green among the players' colours.
const GREEN: usize = 2;

pub struct MatchView {
    pub rules: MatchRules,
    pub phase: Phase,
    /// Of the latest round, from 1.
    pub round: usize,
    /// It falls if crossings complete a word before its round.
    pub rounds: usize,
    /// A message that shows fewer moves than this is of an earlier round.
    pub moves_at_round: usize,
    pub last: Option<RoundResult>,
    /// The most missed first.
    pub misses: Vec<RoundResult>,
    /// The best first.
    pub scores: Vec<Score>,
    /// The best first. Empty without teams.
    pub teams: Vec<Team>,
}

#[derive(Debug, PartialEq)]
pub enum Phase {
    Lobby {
        closes_at: Time,
    },
    Round {
        /// An index into the view's clues.
        clue: usize,
        ends_at: Time,
        choices: Vec<String>,
    },
    Pause {
        until: Time,
    },
    Over,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct RoundResult {
    pub clue: usize,
    pub right: usize,
    pub players: usize,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Score {
    pub member: MemberId,
    pub team: Option<usize>,
    pub points: i64,
    /// From 1. Equals share one.
    pub rank: usize,
    pub players: usize,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Team {
    /// From 0. It picks the team's colour.
    pub number: usize,
    pub members: usize,
    pub mean: f32,
}

impl Game {
    pub fn match_view(&self, started_at: Time) -> MatchView {
        let tally = &self.tally;
        let rules = self.match_rules();
        let next_turn = self.next_turn_at(started_at);
        let phase = match tally.open_round() {
            _ if self.ending.is_some() => Phase::Over,
            Some(round) => {
                let choices = self.puzzle.answers[round.answer].choices.as_ref();
                Phase::Round {
                    clue: round.answer,
                    ends_at: round.opened_at + rules.seconds,
                    choices: choices
                        .map(|choices| choices.labels.clone())
                        .unwrap_or_default(),
                }
            }
            None if self.is_past_lobby() => Phase::Pause { until: next_turn },
            None => Phase::Lobby {
                closes_at: next_turn,
            },
        };
        let standings = tally.standings().into_iter();
        MatchView {
            rules,
            phase,
            round: tally.rounds.len(),
            rounds: tally.closed_rounds().count() + order::open_required(self).count(),
            moves_at_round: tally.rounds.last().map_or(0, |round| round.moves),
            last: tally.closed_rounds().next_back().map(result),
            misses: tally.misses().map(result).collect(),
            scores: standings
                .filter_map(|(member, _)| self.score_of(member))
                .collect(),
            teams: self.teams(),
        }
    }

    /// `None` for a member who has not joined.
    pub fn score_of(&self, member: MemberId) -> Option<Score> {
        let entrant = self.tally.entrant(member)?;
        Some(Score {
            member,
            team: self.match_rules().teams.map(|_| entrant.team),
            points: entrant.points,
            rank: self.tally.rank_of(entrant.points),
            players: self.tally.members().count(),
        })
    }

    /// The words of the closed rounds that a member was in and did not get.
    pub fn missed_by(&self, member: MemberId) -> Vec<usize> {
        let rounds = self
            .tally
            .closed_rounds()
            .filter(|round| round.was_missed_by(member));
        rounds.map(|round| round.answer).collect()
    }

    fn teams(&self) -> Vec<Team> {
        let team = |number| {
            let members = self.tally.in_team(number).count();
            let points: i64 = self
                .tally
                .in_team(number)
                .map(|(_, entrant)| entrant.points)
                .sum();
            Team {
                number,
                members,
                mean: points as f32 / members.max(1) as f32,
            }
        };
        let mut teams: Vec<Team> = (0..self.match_rules().teams.unwrap_or(0))
            .map(team)
            .collect();
        teams.sort_by(|a, b| b.mean.total_cmp(&a.mean));
        teams
    }

    /// No player has a colour, since there may be hundreds.
    pub(in crate::game) fn colour_rounds(&self, view: &mut View) {
        for square in view.squares.values_mut() {
            if square.tone == Tone::Hinted {
                square.tone = Tone::Bonus;
            }
        }
        for round in &self.tally.rounds {
            let tone = match round.closed_at {
                None => Tone::Asked,
                Some(_) => self.winner_of(round).map_or(Tone::Revealed, Tone::Player),
            };
            for position in self.puzzle.answers[round.answer].positions() {
                view.squares
                    .entry(position)
                    .and_modify(|square| square.tone = tone);
            }
        }
    }

    /// The colour of the one team that did best, or without teams green if most were right.
    fn winner_of(&self, round: &Round) -> Option<usize> {
        let Some(teams) = self.match_rules().teams else {
            return (round.right() > 0 && 2 * round.right() >= round.tries.len()).then_some(GREEN);
        };
        let share = |team| {
            let tries = self
                .tally
                .in_team(team)
                .filter_map(|(member, _)| round.tries.get(&member));
            let are_right: Vec<bool> = tries.map(|tries| tries.is_right).collect();
            1000 * are_right.iter().filter(|&&is_right| is_right).count() / are_right.len().max(1)
        };
        let best = (0..teams).map(share).max()?;
        let winners: Vec<usize> = (0..teams).filter(|&team| share(team) == best).collect();
        match winners[..] {
            [only] if best > 0 => Some(only),
            _ => None,
        }
    }
}

fn result(round: &Round) -> RoundResult {
    RoundResult {
        clue: round.answer,
        right: round.right(),
        players: round.tries.len(),
    }
}
