//! Keeps the unsolved words of a server's open puzzles out of its new ones.

use std::collections::BTreeSet;

use super::{Host, Result};
use crate::compose::{FEWEST_DAILY_WORDS, Job, Source};
use crate::game::{Game, Mode};
use crate::id::{GameId, MemberId, ServerId};
use crate::language::Language;
use crate::locale::{Phrase, phrase};
use crate::store::Daily;

const FEWEST_WORDS: usize = 2;

/// Whom a new puzzle is for.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Audience {
    Channel,
    Member,
    Daily,
    /// Homework.
    Class,
}

/// Word keys.
#[derive(Default)]
pub(super) struct Secrets {
    of_dailies: BTreeSet<String>,
    of_matches: BTreeSet<String>,
    of_games: BTreeSet<String>,
}

impl Host {
    /// A daily's word is no secret from a `player` who has solved it in their own copy.
    pub(super) async fn secrets(
        &self,
        server: ServerId,
        language: &Language,
        player: Option<MemberId>,
    ) -> Result<Secrets> {
        let unsolved = |state: &Game| -> Vec<String> {
            if state.language.base_tag() != language.base_tag() {
                return Vec::new();
            }
            state
                .open_answers()
                .map(|answer| state.key(answer))
                .collect()
        };
        let mut secrets = Secrets::default();
        for game in self.games_in_play(server) {
            // The others are left asleep.
            if game.record.language == language.base_tag() {
                let state = self.lock_game(&game).await?;
                match game.mode() {
                    Mode::Match => secrets.of_matches.extend(unsolved(&state)),
                    Mode::Shared | Mode::Solo | Mode::Direct => {
                        secrets.of_games.extend(unsolved(&state))
                    }
                }
            }
        }
        for daily in self.store.open_dailies(server, self.clock.now()).await? {
            if let Some(state) = self.daily_as_known_to(&daily, player).await? {
                secrets.of_dailies.extend(unsolved(&state));
            }
        }
        Ok(secrets)
    }

    async fn daily_as_known_to(
        &self,
        daily: &Daily,
        player: Option<MemberId>,
    ) -> Result<Option<Game>> {
        let begun = match player {
            _ if daily.config.together => Some(GameId(daily.id.0)),
            Some(player) => self.store.copy_of_daily(daily.id, player).await?,
            None => None,
        };
        if let Some(id) = begun
            && let Some(game) = self.load(id).await?
        {
            return Ok(Some(self.snapshot(&game).await?));
        }
        Ok(daily.puzzle.as_ref().map(|puzzle| self.new_game(puzzle)))
    }
}

impl Secrets {
    /// The words that this job must not draw. A deck may have too few others, and then:
    /// - a public board is refused;
    /// - a private one may share a shared game's words, though not a match's, which leaves its player unranked on them;
    /// - a homework is posted all the same, and a daily takes as few of them as it can.
    pub fn barred_from(
        self,
        job: &Job,
        audience: Audience,
    ) -> std::result::Result<BTreeSet<String>, Phrase> {
        // Its copies are private, and a class needs its lesson whole. A pupil is unranked elsewhere on what they see there.
        if audience == Audience::Class && job.lesson.is_some() {
            return Ok(BTreeSet::new());
        }
        let strictly_secret = &self.of_dailies | &self.of_matches;
        let all = &strictly_secret | &self.of_games;
        let deck = match &job.source {
            Source::Deck(deck) if audience != Audience::Daily => deck,
            _ => return Ok(all),
        };
        let needed = deck.len().min(match audience {
            Audience::Channel | Audience::Member => FEWEST_WORDS,
            Audience::Daily | Audience::Class => FEWEST_DAILY_WORDS,
        });
        let leaves_enough = |barred: &BTreeSet<String>| {
            let free = deck
                .iter()
                .filter(|word| !barred.contains(&word.key(&job.language)));
            free.take(needed).count() == needed
        };
        if leaves_enough(&all) {
            return Ok(all);
        }
        match audience {
            Audience::Daily | Audience::Class => Ok(BTreeSet::new()),
            Audience::Member if leaves_enough(&strictly_secret) => Ok(strictly_secret),
            _ if job.lesson.is_some() => Err(phrase!("lesson-in-play")),
            _ if leaves_enough(&self.of_dailies) => Err(phrase!("deck-in-game")),
            Audience::Channel | Audience::Member => Err(phrase!("deck-in-daily")),
        }
    }
}
