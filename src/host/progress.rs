//! What members have learnt: the words to practise, and their figures.

use std::collections::{BTreeMap, BTreeSet};

use super::{Actor, Host, Result};
use crate::compose::{Job, Source};
use crate::game::memory::{self, Memory};
use crate::game::{DAY, MemberId, Time, schedule};
use crate::render::stats::Stats;
use crate::store::Id;
use crate::text::{self, Word};

/// How long ago a member may have played and still be one of the channel's players.
const RECENT: Time = 14 * DAY;
/// A word is known while the chance of recalling it is at least this.
const KNOWN: f32 = 0.8;

impl Host {
    /// Puts the words that are due into the job, and keeps the others that the players have met out.
    pub(super) async fn choose_review(&self, seating: &Actor, job: &mut Job) -> Result<()> {
        let now = self.clock.now();
        let mut players = BTreeSet::from([seating.member]);
        if !seating.is_solo {
            players.extend(
                self.store
                    .recent_players(seating.server, seating.channel, now - RECENT)
                    .await?,
            );
        }
        let mut met: BTreeMap<String, (Word, Vec<Memory>)> = BTreeMap::new();
        let mut secret = BTreeSet::new();
        for player in players {
            for (remembered, may_be_shown) in self
                .store
                .words_met(seating.server, player, job.language.base_tag(), now)
                .await?
            {
                secret.extend((!may_be_shown).then(|| remembered.key.clone()));
                met.entry(remembered.key)
                    .or_insert((remembered.word, Vec::new()))
                    .1
                    .push(remembered.memory);
            }
        }
        let language = job.language.clone();
        let deck: Option<BTreeSet<String>> = match &job.source {
            Source::Deck(words) => Some(words.iter().map(|word| word.key(&language)).collect()),
            _ => None,
        };
        secret.extend(job.blocked.iter().map(|word| text::key(&language, word)));
        job.used = met.keys().cloned().collect();
        // A deck that has been met whole is topped up with its own words.
        if deck
            .as_ref()
            .is_some_and(|deck| deck.difference(&job.used).nth(1).is_none())
        {
            job.used.clone_from(&secret);
        }
        met.retain(|key, _| {
            !secret.contains(key) && deck.as_ref().is_none_or(|deck| deck.contains(key))
        });
        // Cut afresh, since the word may have been met in lower case or in jamo.
        let recut = |word: Word| {
            Word::new(&language, &word.spelling, &word.reading)
                .ok()
                .map(|cut| Word {
                    cells: cut.cells,
                    lengths: cut.lengths,
                    ..word
                })
        };
        job.review.extend(
            memory::due(met.into_values(), now)
                .into_iter()
                .take(crate::limits::PUZZLE_WORDS)
                .filter_map(recut),
        );
        job.review.truncate(job.recipe.count.unwrap_or(15));
        Ok(())
    }

    pub async fn stats(&self, server: Id, member: MemberId) -> Result<Stats> {
        let (now, (points, activity)) =
            (self.clock.now(), self.store.activity(server, member).await?);
        let memories = self.store.memories(server, member).await?;
        // A streak runs by the dailies' own dates, which may be ahead of or behind UTC's.
        let schedules = self.store.schedules(server).await?;
        let timetables = schedules.iter().filter_map(|schedule| {
            schedule::Timetable::new(&schedule.plan.time, &schedule.plan.zone).ok()
        });
        let open_day = timetables
            .map(|timetable| timetable.next_day(now) - 1)
            .min()
            .unwrap_or(self.clock.today());
        Ok(Stats {
            points,
            words_known: memories
                .iter()
                .filter(|memory| !memory.was_missed && memory.recall(now) >= KNOWN)
                .count(),
            streak: schedule::streak(
                &self.store.finished_days(server, member, i64::MAX).await?,
                open_day,
            ),
            today: activity.keys().copied().fold(self.clock.today(), i64::max),
            activity,
        })
    }
}
