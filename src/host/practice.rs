//! Chooses the words that the players are forgetting.

use std::collections::{BTreeMap, BTreeSet};

use super::secrets::Audience;
use super::{Actor, Host, Result};
use crate::compose::{Job, NewWords, Source};
use crate::game::memory::{self, Memory};
use crate::game::{DAY, Time};
use crate::id::DeckId;
use crate::language::Language;
use crate::locale::Phrase;
use crate::store::Remembered;
use crate::text::{self, Word};
use crate::vocabulary::Lexicon;

/// How long ago a member may have played and still be one of the channel's players.
const RECENT: Time = 14 * DAY;
/// Each is read whole, to find its corrections.
const DECKS_CONSULTED: usize = 5;

/// Each word that some player has met, by its key.
pub(super) struct WordsMet {
    words: BTreeMap<String, Met>,
    /// The decks that the words which are due came from, as they are now.
    decks: Vec<(DeckId, Vec<Word>)>,
    new_words: NewWords,
}

struct Met {
    /// As it was last met.
    latest: Remembered,
    /// One for each player who has met it.
    memories: Vec<Memory>,
}

impl Host {
    pub(super) async fn words_met(
        &self,
        actor: &Actor,
        audience: Audience,
        language: &Language,
    ) -> Result<WordsMet> {
        let place = &actor.place;
        let now = self.clock.now();
        let mut players = BTreeSet::from([actor.member]);
        if audience == Audience::Channel {
            let recent =
                self.store
                    .recent_players(place.server, place.main_channel(), now - RECENT);
            players.extend(recent.await?);
        }
        let mut words: BTreeMap<String, Met> = BTreeMap::new();
        for player in players {
            for remembered in self
                .store
                .words_met(place.server, player, language.base_tag())
                .await?
            {
                let met = words.entry(remembered.key.clone()).or_insert_with(|| Met {
                    latest: remembered.clone(),
                    memories: Vec::new(),
                });
                met.memories.push(remembered.memory);
                if remembered.memory.reviewed_at > met.latest.memory.reviewed_at {
                    met.latest = remembered;
                }
            }
        }
        // A server knows which of its puzzles are open. At home only the memories tell.
        if place.server.is_home() {
            for met in words
                .values_mut()
                .filter(|met| met.latest.secret_until > now)
            {
                met.memories.clear();
            }
        }
        let mut decks: Vec<(DeckId, Vec<Word>)> = Vec::new();
        let origins = words
            .values()
            .map(|met| (met.latest.deck, met.memories.clone()));
        for deck in memory::due(origins, now).into_iter().flatten() {
            if decks.len() < DECKS_CONSULTED && decks.iter().all(|(read, _)| *read != deck) {
                decks.push((deck, self.store.deck_words(deck).await?));
            }
        }
        let new_words = if place.server.is_home() {
            NewWords::FollowTheCourse
        } else {
            NewWords::Any
        };
        Ok(WordsMet {
            words,
            decks,
            new_words,
        })
    }

    /// That of the latest puzzle in the channel and its threads, or else of the member's last word.
    /// A member's private games count only for their private practice.
    pub(super) async fn practice_language(
        &self,
        actor: &Actor,
        audience: Audience,
    ) -> Result<Option<String>> {
        let place = &actor.place;
        let channel = place.main_channel();
        let player = (audience == Audience::Member).then_some(actor.member);
        let mut puzzles = Vec::new();
        if let Some(id) = self
            .store
            .latest_game_around(place.server, channel, player)
            .await?
            && let Some(saved) = self.store.game(id).await?
        {
            puzzles.push((saved.record.started_at, saved.puzzle));
        }
        if let Some(daily) = self
            .store
            .latest_daily(place.server, channel, self.clock.now())
            .await?
        {
            puzzles.extend(daily.puzzle.map(|puzzle| (daily.claimed_at, puzzle)));
        }
        match puzzles.into_iter().max_by_key(|(at, _)| *at) {
            Some((_, puzzle)) => Ok(Some(puzzle.language.clone())),
            None => Ok(self.store.last_studied(place.server, actor.member).await?),
        }
    }
}

impl WordsMet {
    /// Puts the words that are due into the job, and then new ones, and gives how many were due.
    /// Words that the job already counts as used stay out altogether.
    pub fn fill(
        self,
        job: &mut Job,
        lexicon: &Lexicon,
        now: Time,
    ) -> std::result::Result<usize, Phrase> {
        let Self {
            mut words,
            decks,
            new_words,
        } = self;
        let language = job.language.clone();
        let secret = job.used.clone();
        job.used.extend(words.keys().cloned());
        words.retain(|key, _| !secret.contains(key));
        for (id, deck) in &decks {
            for word in deck {
                let met = words.get_mut(&word.key(&language));
                if let Some(met) = met.filter(|met| met.latest.deck == Some(*id)) {
                    met.latest.word.clone_from(word);
                }
            }
        }
        let mut is_exhausted = false;
        if let Source::Deck(deck) = &job.source {
            let deck: BTreeMap<String, &Word> = deck
                .iter()
                .map(|word| (word.key(&language), word))
                .collect();
            words.retain(|key, _| deck.contains_key(key));
            for (key, met) in &mut words {
                met.latest.word.clone_from(deck[key]);
            }
            is_exhausted = deck
                .keys()
                .filter(|key| !job.used.contains(*key))
                .nth(1)
                .is_none();
        } else {
            // A server blocks built-in words, not its members' own.
            let blocked: BTreeSet<String> = job
                .blocked
                .iter()
                .map(|word| text::key(&language, word))
                .collect();
            words.retain(|key, met| {
                !blocked.contains(key) || met.latest.deck.is_some() || met.latest.is_supplied
            });
        }
        let due = memory::due(
            words
                .into_values()
                .map(|met| (met.latest.word, met.memories)),
            now,
        );
        let reviewed = job.practise(lexicon, due, new_words)?;
        // A deck that has been met whole is topped up with any of its words.
        if is_exhausted {
            job.used = secret;
        }
        Ok(reviewed)
    }
}
