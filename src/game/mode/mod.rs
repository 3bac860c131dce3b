//! What differs between the ways of playing, and the rules that a game keeps from its start.

mod direct;
pub mod matches;
mod shared;
mod solo;

use serde::{Deserialize, Serialize};

use super::{Game, MatchRules, Move, Time};
use crate::id::MemberId;
use crate::text::Strictness;

#[derive(Clone, Copy, Debug, Default, Deserialize, PartialEq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Mode {
    #[default]
    Shared,
    Solo,
    Direct,
    Match,
}

#[derive(Clone, Copy, Debug, Default, Deserialize, PartialEq, Serialize)]
#[serde(default)]
pub struct Rules {
    pub mode: Mode,
    pub strictness: Strictness,
    /// Seconds after a member's solve in which their guesses are not judged.
    pub cool_down: Time,
    /// For each member, who may reveal as many words too. `None` is no limit.
    pub hints: Option<usize>,
    /// Its words come from what the players met before.
    pub is_practice: bool,
    #[serde(rename = "match", skip_serializing_if = "Option::is_none")]
    pub of_match: Option<MatchRules>,
}

impl Rules {
    /// The mode's rules, with as much of a server's settings as applies to it.
    pub fn new(mode: Mode, strictness: Strictness, cool_down: Time) -> Self {
        match mode {
            Mode::Shared => shared::rules(strictness, cool_down),
            Mode::Solo => solo::rules(strictness),
            Mode::Direct => direct::rules(strictness),
            Mode::Match => matches::rules(strictness, MatchRules::default()),
        }
    }

    /// When a member may answer again after this move, if it starts a cool-down.
    pub fn cool_down_after(self, played: &Move) -> Option<Time> {
        (self.cool_down > 0 && played.action.is_solve()).then_some(played.at + self.cool_down)
    }
}

impl Game {
    /// Who has missed the open words when this member gives up.
    pub(super) fn who_missed(&self, giver: MemberId) -> Vec<MemberId> {
        match self.rules.mode {
            Mode::Shared => shared::who_missed(self),
            Mode::Solo | Mode::Direct => vec![giver],
            // Nobody was asked for them.
            Mode::Match => Vec::new(),
        }
    }

    /// Whether the move that was just applied counts as finishing a daily.
    pub fn is_finish(&self, played: &Move) -> bool {
        match self.rules.mode {
            Mode::Shared => shared::is_finish(played),
            Mode::Solo | Mode::Direct => solo::is_finish(self, played.member),
            Mode::Match => false,
        }
    }
}
