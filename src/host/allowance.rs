//! The limit on each member's costly requests.

use std::collections::HashMap;
use std::sync::Mutex;

use super::{Actor, Host, Result, lock};
use crate::game::Time;
use crate::id::{MemberId, RequestId};
use crate::limits::PUZZLES_A_MINUTE;
use crate::locale::phrase;

const MINUTE: Time = 60;

#[derive(Default)]
pub(super) struct Allowance(Mutex<HashMap<MemberId, Vec<(RequestId, Time)>>>);

impl Allowance {
    pub fn prune(&self, now: Time) {
        lock(&self.0).retain(|_, recent| recent.last().is_some_and(|&(_, at)| now - at < MINUTE));
    }
}

impl Host {
    /// Every costly step calls this, and a request of several steps counts once.
    pub(super) fn admit(&self, actor: &Actor) -> Result<()> {
        let now = self.clock.now();
        let mut members = lock(&self.allowance.0);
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
}
