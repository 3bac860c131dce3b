//! A private board. Nobody else loses by a hint or a quick answer, so neither is limited.

use super::{Mode, Rules};
use crate::game::{Ending, Game};
use crate::text::Strictness;

pub fn rules(strictness: Strictness) -> Rules {
    Rules {
        mode: Mode::Solo,
        strictness,
        cool_down: 0,
        hints: None,
        is_practice: false,
    }
}

pub fn is_finish(game: &Game) -> bool {
    game.ending() == Some(Ending::Solved)
}
