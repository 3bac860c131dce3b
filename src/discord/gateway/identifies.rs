//! Rations new sessions. Discord allows one in five seconds, and resets the token after 1,000 in a day.

use std::collections::VecDeque;
use std::time::Duration;

use tokio::time::Instant;

use crate::config::Shards;
use crate::host::Host;

const SPACING: Duration = Duration::from_secs(5);
const DAY: Duration = Duration::from_secs(24 * 60 * 60);
/// For all of a bot's processes together: this many in a day are free, and each after that waits.
const FREE: usize = 200;
const PAUSE: Duration = Duration::from_secs(120);

pub struct Identifies {
    shards: Shards,
    /// Those of the last day, the oldest first. They are stored too, to bound a crash loop.
    recent: VecDeque<Instant>,
    next_at: Instant,
}

impl Identifies {
    pub fn new(shards: Shards, before_this_start: usize) -> Self {
        let now = Instant::now();
        Self {
            shards,
            recent: vec![now; before_this_start].into(),
            next_at: now,
        }
    }

    pub async fn wait(&mut self) {
        self.recent.retain(|made| made.elapsed() < DAY);
        let pause = pause(self.recent.len(), self.shards);
        if !pause.is_zero() {
            tracing::warn!(
                sessions = self.recent.len(),
                seconds = pause.as_secs(),
                "connected too often in a day; waiting, since Discord resets the token after 1,000 sessions"
            );
        }
        tokio::time::sleep_until(self.next_at + pause).await;
    }

    pub async fn note(&mut self, host: &Host) {
        self.recent.push_back(Instant::now());
        if let Err(error) = host.note_session(self.shards.first).await {
            host.log_fault("count a session", &error);
        }
        self.next_at = Instant::now() + SPACING;
    }
}

/// A process has the share of the allowance that it has of the shards.
fn pause(made_today: usize, shards: Shards) -> Duration {
    let processes = shards.total.div_ceil(shards.last - shards.first + 1);
    if made_today * (processes as usize) < FREE {
        Duration::ZERO
    } else {
        PAUSE * processes
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn endless_failure_stays_under_a_thousand_identifies_a_day() {
        for (own, total) in [(1, 1), (4, 4), (1, 4), (8, 32)] {
            let shards = Shards {
                first: 0,
                last: own - 1,
                total,
            };
            let mut elapsed = Duration::ZERO;
            let mut made = 0;
            while elapsed < DAY {
                elapsed += pause(made, shards);
                made += 1;
            }
            assert!(
                made * (total / own) as usize <= 1000,
                "{own} of {total} shards"
            );
        }
    }
}
