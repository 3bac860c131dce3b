//! Chooses the words that the players are forgetting.

use std::collections::{BTreeMap, BTreeSet};

use super::secrets::Audience;
use super::{Actor, Host, Result};
use crate::compose::{Job, Source};
use crate::game::memory::{self, Memory};
use crate::game::{DAY, Time};
use crate::language::Language;
use crate::limits::PUZZLE_WORDS;
use crate::text::{self, Word};

/// How long ago a member may have played and still be one of the channel's players.
const RECENT: Time = 14 * DAY;
const USUAL_WORDS: usize = 15;

/// By key, each word that some player has met, with the memory of each who has.
pub(super) struct WordsMet(BTreeMap<String, (Word, Vec<Memory>)>);

impl Host {
    pub(super) async fn words_met(
        &self,
        actor: &Actor,
        audience: Audience,
        language: &Language,
    ) -> Result<WordsMet> {
        let place = &actor.place;
        let mut players = BTreeSet::from([actor.member]);
        if audience == Audience::Channel {
            let since = self.clock.now() - RECENT;
            players.extend(
                self.store
                    .recent_players(place.server, place.channel, since)
                    .await?,
            );
        }
        let mut met = BTreeMap::new();
        for player in players {
            for remembered in self
                .store
                .words_met(place.server, player, language.base_tag())
                .await?
            {
                let (_, memories) = met
                    .entry(remembered.key)
                    .or_insert((remembered.word, Vec::new()));
                memories.push(remembered.memory);
            }
        }
        Ok(WordsMet(met))
    }

    /// The language of the channel's last puzzle, or else of the member's last word.
    pub(super) async fn practice_language(&self, actor: &Actor) -> Result<Option<String>> {
        match self.latest_puzzle(actor).await? {
            Some(latest) => Ok(Some(latest.puzzle.language.clone())),
            None => Ok(self
                .store
                .last_studied(actor.place.server, actor.member)
                .await?),
        }
    }
}

impl WordsMet {
    /// Puts the words that are due into the job, and keeps out the others that the players have met.
    /// Words that the job already counts as used stay out altogether.
    pub fn choose_review(self, job: &mut Job, now: Time) {
        let Self(mut met) = self;
        let language = job.language.clone();
        let mut barred = job.used.clone();
        barred.extend(job.blocked.iter().map(|word| text::key(&language, word)));
        job.used.extend(met.keys().cloned());
        met.retain(|key, _| !barred.contains(key));
        if let Source::Deck(words) = &job.source {
            let deck: BTreeSet<String> = words.iter().map(|word| word.key(&language)).collect();
            met.retain(|key, _| deck.contains(key));
            // A deck that has been met whole is topped up with its own words.
            if deck.difference(&job.used).nth(1).is_none() {
                job.used = barred;
            }
        }
        // Cut afresh, since the word may have been met in lower case or in jamo.
        let recut = |word: Word| word.recut(&language).ok();
        let due = memory::due(met.into_values(), now);
        job.review
            .extend(due.into_iter().take(PUZZLE_WORDS).filter_map(recut));
        job.review.truncate(job.recipe.count.unwrap_or(USUAL_WORDS));
    }
}
