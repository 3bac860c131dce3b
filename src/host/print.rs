//! The puzzle that a channel last had, or a new one, as a worksheet.

use std::sync::Arc;

use super::prepare::Draw;
use super::secrets::Audience;
use super::{Actor, GameRequest, Host, Occasion, Result, ranking};
use crate::compose::{self, Job};
use crate::game::{Mode, Time};
use crate::id::MemberId;
use crate::locale::{Phrase, phrase};
use crate::puzzle::Puzzle;
use crate::render::{self, ExportOptions};

#[derive(Default)]
pub struct PrintWish {
    /// For a new puzzle, in place of the channel's.
    pub request: Option<GameRequest>,
    /// How many different grids of its words.
    pub versions: usize,
}

pub struct Worksheet {
    pub pdf: Vec<u8>,
    pub key: AnswerKey,
    pub notes: Vec<Phrase>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum AnswerKey {
    Included,
    AfterTheGame,
    AfterTheDaily,
}

struct LatestPuzzle {
    puzzle: Arc<Puzzle>,
    supplier: Option<MemberId>,
    is_revealed: bool,
    is_daily: bool,
    is_open_and_shared: bool,
    started_at: Time,
}

impl Host {
    /// The options' `key` and `word_bank` are wishes, granted only to those who may see the answers.
    pub async fn print(
        &self,
        actor: &Actor,
        mut options: ExportOptions,
        wish: PrintWish,
    ) -> Result<Worksheet> {
        let (latest, notes) = match &wish.request {
            Some(request) => self.new_puzzle(actor, request).await?,
            None => {
                let latest = self.latest_puzzle(actor).await?;
                let latest = latest.ok_or_else(|| phrase!("nothing-to-print"))?;
                self.admit(actor)?;
                (latest, Vec::new())
            }
        };
        let key = if latest.is_revealed || latest.supplier == Some(actor.member) {
            AnswerKey::Included
        } else if latest.is_daily {
            AnswerKey::AfterTheDaily
        } else {
            AnswerKey::AfterTheGame
        };
        let language = self.lexicon.languages.get(&latest.puzzle.language);
        let turn = self.workers.turn(actor).await?;
        let mut versions = vec![latest.puzzle.clone()];
        if wish.versions > 1 {
            let mut job = Job {
                language: language.clone(),
                seed: rand::random(),
                blocked: self.settings_at(&actor.place).await?.blocked.clone(),
                ..Job::default()
            };
            let secrets = self.secrets(actor.place.server, &language, None).await?;
            job.used = secrets.barred_from(&job, Audience::Member)?;
            let lexicon = self.lexicon.clone();
            let make = move || compose::versions(&lexicon, &job, latest.puzzle, wish.versions);
            versions = turn.run(make).await??;
        }
        if key == AnswerKey::Included {
            let answers = versions.iter().flat_map(|puzzle| &puzzle.answers);
            let words = answers.map(|answer| &answer.word);
            self.note_shown(actor.member, &language, &ranking::keys(&language, words))
                .await?;
        } else {
            // A word bank is the key out of order, so it is held back with it.
            options.key = false;
            options.word_bank = false;
        }
        let export = move || render::worksheets(&versions, &language, options);
        Ok(Worksheet {
            pdf: turn.run(export).await??,
            key,
            notes,
        })
    }

    /// It is for paper alone, so its key is no secret. Only a teacher may print a lesson whose words are in play.
    async fn new_puzzle(
        &self,
        actor: &Actor,
        request: &GameRequest,
    ) -> Result<(LatestPuzzle, Vec<Phrase>)> {
        self.admit(actor)?;
        let is_teacher = actor.may_lead(&*self.settings(actor.place.server).await?);
        let audience = match is_teacher && request.recipe.lesson.is_some() {
            true => Audience::Class,
            false => Audience::Member,
        };
        let prepared = self
            .prepare(actor, request, Draw::at_random(audience))
            .await?;
        let puzzle = LatestPuzzle {
            puzzle: prepared.puzzle,
            supplier: prepared.supplier,
            is_revealed: true,
            is_daily: false,
            is_open_and_shared: false,
            started_at: self.clock.now(),
        };
        Ok((puzzle, prepared.notes))
    }

    /// The channel's open game, or else the newest of its last game, its daily, its homework and the member's own.
    async fn latest_puzzle(&self, actor: &Actor) -> Result<Option<LatestPuzzle>> {
        let place = &actor.place;
        let now = self.clock.now();
        let mut found = Vec::new();
        for owner in [None, Some(actor.member)] {
            let Some(id) = self
                .store
                .latest_game(place.server, place.channel, owner)
                .await?
            else {
                continue;
            };
            let game = self.game(actor, id).await?;
            let state = self.snapshot(&game).await?;
            let is_over = state.ending().is_some();
            // A worksheet would show the clues of the rounds to come.
            if game.mode() == Mode::Match && !is_over && game.record.supplier != Some(actor.member)
            {
                return Err(phrase!("match-no-help").into());
            }
            let mut is_setter = false;
            if let Some(id) = game.record.daily
                && let Some(set) = self.store.daily(place.server, id).await?
            {
                is_setter = set.setter == Some(actor.member);
            }
            found.push(LatestPuzzle {
                puzzle: state.puzzle,
                supplier: game.record.supplier,
                is_revealed: is_setter || (is_over && now >= game.record.secret_until),
                is_daily: matches!(game.occasion(), Some(Occasion::Daily(_))),
                is_open_and_shared: game.mode() != Mode::Solo && !is_over,
                started_at: game.record.started_at,
            });
        }
        let daily = self
            .store
            .latest_daily(place.server, place.channel, now)
            .await?;
        let mut homework = self.store.recent_homework(place.server).await?.into_iter();
        for daily in daily
            .into_iter()
            .chain(homework.find(|set| set.channel == place.channel))
        {
            let Some(puzzle) = daily.puzzle.clone().filter(|_| daily.message.is_some()) else {
                continue;
            };
            found.push(LatestPuzzle {
                puzzle,
                supplier: daily.supplier,
                is_revealed: now >= daily.closes_at || daily.setter == Some(actor.member),
                is_daily: !daily.is_homework(),
                is_open_and_shared: false,
                started_at: daily.claimed_at,
            });
        }
        Ok(found
            .into_iter()
            .max_by_key(|latest| (latest.is_open_and_shared, latest.started_at)))
    }
}
