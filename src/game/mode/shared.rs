//! One board in a channel, on which the first right answer takes each word.

use super::{Mode, Rules};
use crate::game::{Game, Move, Time};
use crate::id::MemberId;
use crate::text::Strictness;

const HINTS: usize = 3;

pub fn rules(strictness: Strictness, cool_down: Time) -> Rules {
    Rules {
        mode: Mode::Shared,
        strictness,
        cool_down,
        hints: Some(HINTS),
        ..Rules::default()
    }
}

/// Those who made a move. Watching shows nothing of anyone's memory.
pub fn who_missed(game: &Game) -> Vec<MemberId> {
    let mut players = game.players();
    players.retain(|&member| member != MemberId::NOBODY);
    players
}

/// Any word will do, since the others may leave no more.
pub fn is_finish(played: &Move) -> bool {
    played.action.is_solve()
}
