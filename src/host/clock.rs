//! The one source of the time, which the sandbox can move.

use std::sync::Arc;
use std::sync::atomic::{AtomicI64, Ordering};

use crate::game::schedule::Day;
use crate::game::{DAY, Time};

#[derive(Clone, Default)]
pub struct Clock {
    offset: Arc<AtomicI64>,
}

impl Clock {
    pub fn now(&self) -> Time {
        jiff::Timestamp::now().as_second() + self.offset.load(Ordering::Relaxed)
    }

    /// In UTC.
    pub fn today(&self) -> Day {
        self.now().div_euclid(DAY)
    }

    /// It runs on from there.
    pub fn set(&self, moment: Time) {
        self.offset
            .fetch_add(moment - self.now(), Ordering::Relaxed);
    }
}
