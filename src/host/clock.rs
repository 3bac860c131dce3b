//! The one source of the time, which the sandbox can move.

use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};

use super::lock;
use crate::game::schedule::Day;
use crate::game::{DAY, Time};

/// A jump of the system's clock by more than this is believed only once it has lasted.
const LARGEST_JUMP: Time = 2 * DAY;
const DOUBT: Duration = Duration::from_secs(30);

#[derive(Clone)]
pub struct Clock(Arc<Mutex<State>>);

struct State {
    /// The last reading of the system's clock that was believed, and when it was made.
    believed: (Time, Instant),
    doubted_since: Option<Instant>,
    offset: Time,
}

impl Default for Clock {
    fn default() -> Self {
        Self(Arc::new(Mutex::new(State::new(
            system_time(),
            Instant::now(),
        ))))
    }
}

impl Clock {
    pub fn now(&self) -> Time {
        let mut state = lock(&self.0);
        state.read(system_time(), Instant::now()) + state.offset
    }

    /// In UTC.
    pub fn today(&self) -> Day {
        self.now().div_euclid(DAY)
    }

    /// It runs on from there.
    pub fn set(&self, moment: Time) {
        let mut state = lock(&self.0);
        state.offset = moment - state.read(system_time(), Instant::now());
    }
}

impl State {
    fn new(system: Time, instant: Instant) -> Self {
        Self {
            believed: (system, instant),
            doubted_since: None,
            offset: 0,
        }
    }

    /// A brief wrong reading would end every open game as idle, and delete servers' data early.
    fn read(&mut self, system: Time, instant: Instant) -> Time {
        let (last, read_at) = self.believed;
        let expected = last + (instant - read_at).as_secs().cast_signed();
        if (system - expected).abs() > LARGEST_JUMP {
            let since = *self.doubted_since.get_or_insert(instant);
            if instant - since < DOUBT {
                return expected;
            }
            tracing::warn!(
                days = (system - expected) / DAY,
                "the system's clock has jumped"
            );
        }
        self.believed = (system, instant);
        self.doubted_since = None;
        system
    }
}

fn system_time() -> Time {
    jiff::Timestamp::now().as_second()
}

#[cfg(test)]
mod tests {
    use super::*;

    const YEAR: Time = 365 * DAY;

    /// Each case is the seconds that have really passed, the system's error, and the error that gets through.
    fn check(readings: &[(u64, Time, Time)]) {
        let start = Instant::now();
        let mut state = State::new(0, start);
        for &(seconds, error, believed) in readings {
            let right = seconds.cast_signed();
            let read = state.read(right + error, start + Duration::from_secs(seconds));
            assert_eq!(read - right, believed, "after {seconds} s");
        }
    }

    #[test]
    fn a_brief_jump_is_ignored() {
        check(&[
            (1, YEAR, 0),
            (5, YEAR, 0),
            (6, 0, 0),
            (60, -YEAR, 0),
            (61, 0, 0),
        ]);
    }

    #[test]
    fn a_lasting_or_a_small_jump_is_followed() {
        check(&[(1, YEAR, 0), (31, YEAR, YEAR), (32, YEAR + DAY, YEAR + DAY)]);
    }
}
