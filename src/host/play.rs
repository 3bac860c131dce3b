//! Moves: lock, judge, commit, apply.

use std::time::Instant;

use super::{Error, Host, LiveGame, Result};
use crate::game::{Action, Game, MemberId, Miss, Move, Rules, Time};
use crate::locale::{Phrase, phrase};
use crate::store::{Id, Recorded};

/// The event id of a time-out, which no message caused.
const CLOCK_EVENT: Id = -1;

/// A move that is safely stored.
pub struct Played {
    pub made: Move,
    pub is_ranked: bool,
}

impl Host {
    pub async fn guess(
        &self,
        table: &LiveGame,
        event: Id,
        member: MemberId,
        text: &str,
    ) -> Result<std::result::Result<Played, Miss>> {
        let settings = self.settings(table.record.server).await?;
        let cool_down = if table.record.owner.is_some() {
            0
        } else {
            settings.cool_down
        };
        let rules = Rules {
            strictness: settings.strictness,
            cool_down,
        };
        self.play(table, event, Miss::AlreadySolved, |game, now| {
            game.judge(member, text, rules, now)
        })
        .await
    }

    pub async fn hint(
        &self,
        table: &LiveGame,
        event: Id,
        member: MemberId,
        clue: Option<&str>,
    ) -> Result<Played> {
        let choose = |game: &Game, now| match game.ending() {
            Some(_) => Err(phrase!("game-over")),
            None if table.record.owner.is_none() && game.hints_taken(member) >= Game::HINTS => {
                Err(phrase!("hints-used", limit = Game::HINTS))
            }
            None => game.hint(member, clue, now),
        };
        Ok(self
            .play(table, event, phrase!("already-done"), choose)
            .await??)
    }

    pub async fn give_up(&self, table: &LiveGame, event: Id, member: MemberId) -> Result<Played> {
        let end = |game: &Game, at| {
            game.ending().map_or(
                Ok(Move {
                    member,
                    at,
                    action: Action::GiveUp,
                    points: 0,
                }),
                |_| Err::<_, Phrase>(phrase!("game-over")),
            )
        };
        Ok(self
            .play(table, event, phrase!("already-done"), end)
            .await??)
    }

    /// Ends the game if it has had no move for this long.
    pub async fn time_out(&self, table: &LiveGame, idle: Time) -> Result<()> {
        let end = |game: &Game, at: Time| {
            let is_idle = game.ending().is_none()
                && at
                    - game
                        .moves()
                        .last()
                        .map_or(table.record.started_at, |last| last.at)
                    >= idle;
            is_idle
                .then_some(Move {
                    member: MemberId::NOBODY,
                    at,
                    action: Action::TimeOut,
                    points: 0,
                })
                .ok_or(())
        };
        self.play(table, CLOCK_EVENT, (), end).await.map(drop)
    }

    /// `repeated` is the refusal for an event that has already made its move.
    async fn play<R>(
        &self,
        table: &LiveGame,
        event: Id,
        repeated: R,
        judge: impl Fn(&Game, Time) -> std::result::Result<Move, R>,
    ) -> Result<std::result::Result<Played, R>> {
        let mut game = table.game.lock().await;
        loop {
            let made = match judge(&game, self.clock.now()) {
                Ok(made) => made,
                Err(refusal) => return Ok(Err(refusal)),
            };
            let mut next = game.clone();
            next.apply(made);
            let started = Instant::now();
            let recorded = self
                .store
                .record_move(&table.record, event, &made, &game, &next)
                .await?;
            let known = game.moves().len();
            *game = match recorded {
                // The database is ahead of memory if an earlier commit went through unconfirmed.
                Recorded::Conflict => game.replayed(self.store.moves(table.record.id).await?),
                Recorded::Ranked | Recorded::Unranked => next,
            };
            if game.ending().is_some() {
                self.close(table);
            }
            if recorded != Recorded::Conflict {
                self.metrics.note_move(started.elapsed());
                return Ok(Ok(Played {
                    made,
                    is_ranked: recorded == Recorded::Ranked,
                }));
            }
            if game.moves().len() <= known {
                return Ok::<_, Error>(Err(repeated));
            }
        }
    }
}
