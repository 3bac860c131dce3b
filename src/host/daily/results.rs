//! How a daily went: the players on its post, its recap on the next, and a member's card to share.

use std::sync::Arc;

use tokio::sync::oneshot;

use super::DailySummary;
use crate::compose::History;
use crate::game::memory::Grade;
use crate::game::{DAY, Mode, Time, View, schedule};
use crate::host::{Actor, Change, Error, Host, LiveGame, Result};
use crate::id::{DailyId, GameId, MemberId, MessageId};
use crate::locale::phrase;
use crate::store::{Daily, Hardest, Recap};

const PLAYERS_SHOWN: usize = 25;
/// Enough to tell which words were hard.
const COPIES_READ: usize = 200;

pub struct DailyResults {
    pub daily: DailySummary,
    pub message: MessageId,
    pub finished: usize,
    /// How many have solved a word, of whom these are the first: the finishers, the unaided and the quickest.
    pub count: usize,
    pub players: Vec<Player>,
    /// A shared daily's board, once it is over.
    pub outcome: Option<View>,
}

#[derive(Debug, PartialEq)]
pub struct Player {
    pub member: MemberId,
    pub seconds: Time,
    pub hints: i64,
    pub streak: usize,
}

/// A member's result, with nothing of the answers.
pub struct Card {
    /// The empty grid.
    pub view: View,
    /// One for each required word.
    pub grades: Vec<Grade>,
    /// Only for a finish.
    pub seconds: Option<Time>,
    pub streak: usize,
}

impl Host {
    pub(in crate::host) async fn show_results(&self, daily: Daily) -> Result<()> {
        let Some(message) = daily.message else {
            return Ok(());
        };
        let drawn_at = self.clock.now();
        let all = self.store.players_of(daily.id).await?;
        // Who did their homework is nobody else's business.
        let shown = if daily.is_homework() {
            0
        } else {
            PLAYERS_SHOWN
        };
        let mut players = Vec::new();
        for finish in all.iter().take(shown) {
            let days = self
                .store
                .days_played(daily.server, finish.member, daily.day)
                .await?;
            players.push(Player {
                member: finish.member,
                seconds: finish.seconds,
                hints: finish.hints,
                streak: schedule::streak(&days, daily.day),
            });
        }
        let outcome = self.shared_outcome(&daily).await?;
        let has_ended = outcome.is_some();
        let results = DailyResults {
            daily: self.summary(&daily).await?,
            message,
            finished: all.iter().filter(|finish| finish.is_finished).count(),
            count: all.len(),
            players,
            outcome,
        };
        let (sender, answer) = oneshot::channel();
        self.announce(Change::Results(results.into(), sender));
        // Once a daily has closed, its post is not worth another try. A homework's must still say that it has.
        let last_try = daily.closes_at + if daily.is_homework() { DAY } else { 0 };
        if answer.await.is_err() && self.clock.now() < last_try {
            return Err(Error::fault("the results were not shown"));
        }
        Ok(self
            .store
            .note_daily_shown(daily.id, &all, has_ended, drawn_at)
            .await?)
    }

    async fn shared_outcome(&self, daily: &Daily) -> Result<Option<View>> {
        if daily.config.together
            && let Some(game) = self.load(GameId(daily.id.0)).await?
            && game.is_over().await
        {
            return Ok(Some(self.view(&game).await?));
        }
        Ok(None)
    }

    /// Tells the history what the channel missed. `None` if nobody solved a word.
    pub(super) async fn look_back(
        &self,
        last: &Daily,
        history: &mut History,
    ) -> Result<Option<Recap>> {
        let class = self.class_of(last, COPIES_READ).await?;
        let language = self
            .lexicon
            .languages
            .get(&super::puzzle_of(last)?.language);
        let (players, missed) = (class.active_pupils().count(), class.most_missed());
        for (word, count) in &missed {
            history.note_missed(&word.key(&language), *count, players);
        }
        if class
            .active_pupils()
            .all(|pupil| class.solved_by(pupil) == 0)
        {
            return Ok(None);
        }
        let hardest = missed.first().map(|(word, _)| Hardest {
            spelling: word.spelling.clone(),
            clue: word.clue.clone(),
        });
        let streak_before = last.edition.recap.as_ref().map_or(0, |recap| recap.streak);
        Ok(Some(Recap {
            daily: last.id,
            hardest,
            streak: streak_before + 1,
        }))
    }

    /// The daily of a copy that ended in time, and whose player has a result that they have not posted.
    pub(in crate::host) async fn shareable(&self, game: &LiveGame) -> Result<Option<DailyId>> {
        let record = &game.record;
        let is_copy = game.mode() == Mode::Solo && !record.is_homework;
        let Some(daily) = record.daily.filter(|_| is_copy) else {
            return Ok(None);
        };
        let is_in_time = game.is_over().await && game.moved_at().await < record.secret_until;
        let can_share = is_in_time && self.store.can_share(daily, record.starter).await?;
        Ok(can_share.then_some(daily))
    }

    pub async fn card(&self, actor: &Actor, game: &Arc<LiveGame>) -> Result<Card> {
        if self.shareable(game).await?.is_none() {
            return Err(phrase!("already-done").into());
        }
        actor.place.check_can_post()?;
        let (record, state) = (&game.record, self.snapshot(game).await?);
        let days = self
            .store
            .days_played(record.server, actor.member, record.day)
            .await?;
        let blank = self.new_game(&state.puzzle);
        let last_move = state.moves().last().filter(|last| state.is_finish(last));
        Ok(Card {
            grades: state.grades().collect(),
            seconds: last_move.map(|last| last.at - record.started_at),
            streak: schedule::streak(&days, record.day),
            view: self.draw(move || blank.view()).await?,
        })
    }

    /// A card is posted once.
    pub async fn note_card_posted(&self, actor: &Actor, game: &LiveGame) -> Result<()> {
        if let Some(daily) = game.record.daily {
            self.store.note_shared(daily, actor.member).await?;
        }
        Ok(())
    }
}
