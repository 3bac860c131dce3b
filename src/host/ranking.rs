//! Keeps the evidence that [`crate::game::fairness`] judges: who was shown which answers.

use std::collections::BTreeSet;

use super::{Actor, Host, LiveGame, Result};
use crate::game::fairness::{Evidence, Ranking};
use crate::game::{Game, Mode};
use crate::id::MemberId;
use crate::language::Language;
use crate::store::{GameRecord, Inquiry, Sighting, Witness};
use crate::text::Word;

impl Host {
    /// What a member, or with `None` the whole channel, may already know of these answers.
    pub(super) async fn evidence(
        &self,
        game: &LiveGame,
        state: &Game,
        actor: Option<&Actor>,
        words: BTreeSet<String>,
    ) -> Result<Evidence> {
        let channel = match (game.mode(), actor) {
            // A solo game goes with its player from channel to channel.
            (Mode::Solo, Some(actor)) => actor.place.main_channel(),
            (Mode::Solo, None) | (Mode::Shared | Mode::Direct | Mode::Match, _) => {
                game.record.main_channel()
            }
        };
        let inquiry = Inquiry {
            game: &game.record,
            member: actor.map(|actor| actor.member),
            channel,
            words,
            is_practice: state.rules.is_practice,
            now: self.clock.now(),
        };
        Ok(self.store.evidence(&inquiry).await?)
    }

    pub(super) async fn ranking(
        &self,
        game: &LiveGame,
        state: &Game,
        viewer: Option<&Actor>,
    ) -> Result<Ranking> {
        if state.ending().is_some() || game.server().is_home() || game.record.is_homework {
            return Ok(Ranking::Full);
        }
        let open = state
            .open_answers()
            .map(|answer| state.key(answer))
            .collect();
        let evidence = self.evidence(game, state, viewer, open).await?;
        Ok(state.ranking(&evidence, self.clock.now()))
    }

    /// To be called before the words are handed over, so that a fault cannot leave them unrecorded.
    pub(super) async fn note_shown(
        &self,
        member: MemberId,
        language: &Language,
        keys: &[String],
    ) -> Result<()> {
        if !keys.is_empty() {
            self.store
                .note_shown(member, language.base_tag(), keys, self.clock.now())
                .await?;
        }
        Ok(())
    }

    pub(super) async fn note_solution_shown(&self, member: MemberId, state: &Game) -> Result<()> {
        let shown = given_away(state, Some(member), true);
        self.note_shown(member, &state.language, &shown).await
    }
}

pub(super) fn keys<'a>(
    language: &Language,
    words: impl IntoIterator<Item = &'a Word>,
) -> Vec<String> {
    words.into_iter().map(|word| word.key(language)).collect()
}

/// What a game's board has shown so far, to its channel and to these members.
pub(super) fn sightings(
    record: &GameRecord,
    state: &Game,
    members: &[MemberId],
    is_revealed: bool,
) -> Vec<Sighting> {
    let mut witnesses: Vec<(Witness, Option<MemberId>)> = members
        .iter()
        .filter(|&&member| member != MemberId::NOBODY)
        .map(|&member| (Witness::Member(member), Some(member)))
        .collect();
    match state.rules.mode {
        Mode::Shared | Mode::Match => {
            witnesses.push((Witness::Channel(record.main_channel()), None))
        }
        Mode::Solo | Mode::Direct => {}
    }
    witnesses
        .into_iter()
        .map(|(witness, viewer)| Sighting {
            witness,
            shown: given_away(state, viewer, is_revealed),
            scored: None,
        })
        .filter(|sighting| !sighting.shown.is_empty())
        .collect()
}

fn given_away(state: &Game, viewer: Option<MemberId>, is_revealed: bool) -> Vec<String> {
    let answers = state.given_away(viewer, is_revealed);
    answers
        .into_iter()
        .map(|answer| state.key(answer))
        .collect()
}
