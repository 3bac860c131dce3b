//! One player's board in their direct messages. It is posted and typed at like a shared one, and
//! has a private one's rules.

use super::{Mode, Rules, solo};
use crate::text::Strictness;

pub fn rules(strictness: Strictness) -> Rules {
    Rules {
        mode: Mode::Direct,
        ..solo::rules(strictness)
    }
}
