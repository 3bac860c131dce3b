//! The puzzle that a channel last had, whether a game or a daily.

use std::sync::Arc;

use super::{Host, Result};
use crate::game::MemberId;
use crate::puzzle::Puzzle;
use crate::store::Id;

pub struct Latest {
    pub puzzle: Arc<Puzzle>,
    pub supplier: Option<MemberId>,
    pub is_revealed: bool,
    pub is_daily: bool,
}

impl Host {
    /// The channel's open game, or else the newest of its last game, its daily and the member's own.
    pub async fn latest_puzzle(
        &self,
        server: Id,
        channel: Id,
        member: MemberId,
    ) -> Result<Option<Latest>> {
        let now = self.clock.now();
        let mut found = Vec::new();
        for owner in [None, Some(member)] {
            let Some(id) = self.store.latest_game(server, channel, owner).await? else {
                continue;
            };
            let table = self.table(server, member, id).await?;
            let (record, is_over) = (&table.record, table.is_over().await);
            let latest = Latest {
                puzzle: record.puzzle.clone(),
                supplier: record.supplier,
                is_revealed: is_over && now >= record.secret_until,
                is_daily: record.daily.is_some(),
            };
            found.push((owner.is_none() && !is_over, record.started_at, latest));
        }
        if let Some(daily) = self
            .store
            .latest_daily(server, channel)
            .await?
            .filter(|daily| daily.message.is_some())
        {
            let latest = daily.puzzle.map(|puzzle| Latest {
                puzzle,
                supplier: daily.supplier,
                is_revealed: now >= daily.closes_at,
                is_daily: true,
            });
            found.extend(latest.map(|latest| (false, daily.claimed_at, latest)));
        }
        Ok(found
            .into_iter()
            .max_by_key(|(is_open, started_at, _)| (*is_open, *started_at))
            .map(|(.., latest)| latest))
    }
}
