//! The limits on each member's costly requests, and on their wrong guesses.

use std::collections::HashMap;
use std::sync::Mutex;

use super::{Actor, Host, LiveGame, Result, lock};
use crate::game::Time;
use crate::id::{GameId, MemberId, RequestId};
use crate::limits::{PUZZLES_A_MINUTE, SECONDS_A_WRONG_GUESS, WRONG_GUESSES};
use crate::locale::phrase;

const MINUTE: Time = 60;

#[derive(Default)]
pub(super) struct Allowance {
    requests: Mutex<HashMap<MemberId, Vec<(RequestId, Time)>>>,
    /// When a member's wrong guesses in a game will all be forgiven. Each puts that off a little.
    forgiven_at: Mutex<HashMap<(GameId, MemberId), Time>>,
}

impl Allowance {
    pub fn prune(&self, now: Time) {
        lock(&self.requests)
            .retain(|_, recent| recent.last().is_some_and(|&(_, at)| now - at < MINUTE));
        lock(&self.forgiven_at).retain(|_, at| *at > now);
    }
}

impl Host {
    /// Every costly step calls this, and a request of several steps counts once.
    pub(super) fn admit(&self, actor: &Actor) -> Result<()> {
        let now = self.clock.now();
        let mut members = lock(&self.allowance.requests);
        let recent = members.entry(actor.member).or_default();
        recent.retain(|&(_, at)| now - at < MINUTE);
        if recent.iter().any(|&(request, _)| request == actor.request) {
            return Ok(());
        }
        if recent.len() >= PUZZLES_A_MINUTE {
            return Err(phrase!("too-many-puzzles", limit = PUZZLES_A_MINUTE).into());
        }
        recent.push((actor.request, now));
        Ok(())
    }

    pub(super) fn may_guess(&self, actor: &Actor, game: &LiveGame) -> bool {
        let forgiven_at = lock(&self.allowance.forgiven_at)
            .get(&(game.id(), actor.member))
            .copied();
        let latest = self.clock.now() + (WRONG_GUESSES - 1) * SECONDS_A_WRONG_GUESS;
        forgiven_at.is_none_or(|at| at <= latest)
    }

    pub(super) fn note_wrong_guess(&self, actor: &Actor, game: &LiveGame) {
        let now = self.clock.now();
        let mut members = lock(&self.allowance.forgiven_at);
        let at = members.entry((game.id(), actor.member)).or_insert(now);
        *at = now.max(*at) + SECONDS_A_WRONG_GUESS;
    }
}
