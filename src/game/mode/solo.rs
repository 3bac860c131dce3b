//! A private board. Nobody else loses by a hint or a quick answer, so neither is limited.

use super::{Mode, Rules};
use crate::game::{Action, Ending, Game};
use crate::id::MemberId;
use crate::text::Strictness;

pub fn rules(strictness: Strictness) -> Rules {
    Rules {
        mode: Mode::Solo,
        strictness,
        cool_down: 0,
        hints: None,
        ..Rules::default()
    }
}

/// Revealing most of the words is giving up by another way.
pub fn is_finish(game: &Game, player: MemberId) -> bool {
    game.ending() == Some(Ending::Solved)
        && game.count_moves(player, Action::is_solve) >= game.reveals_taken(player)
}
