//! Keeps each shared game's board in its channel up to date.
//!
//! Edits are throttled, always ending on the newest state; debouncing would starve a busy game.
//! The host is told what was shown, so that it can announce again a board that fell behind.

use std::collections::HashMap;
use std::sync::atomic::Ordering::SeqCst;
use std::sync::atomic::{AtomicBool, AtomicUsize};
use std::sync::{Arc, Mutex};
use std::time::Duration;

use tokio::time::Instant;

use super::board::{self, Viewer};
use super::bot::Bot;
use super::ids::first_message_at;
use super::reply::Reply;
use super::request::{Failure, code, within};
use crate::game::{Ending, Time};
use crate::host::{LiveGame, Posting, Result, lock};
use crate::id::{GameId, MessageId};
use crate::locale::Locale;

const THROTTLE: Duration = Duration::from_secs(2);
/// Messages after which a board is out of sight.
const SCROLLED_AWAY: usize = 20;
/// Discord caps the edits of a message that is older than this, with a 429 that serenity's rate
/// limiter would wait out unseen. So such an edit gets a short time, and then the board is posted anew.
const OLD_AFTER: Time = 60 * 60;
const OLD_EDIT_PATIENCE: Duration = Duration::from_secs(5);

/// Discord's answer, for a caller who has someone to tell.
pub type Sent = std::result::Result<(), Failure>;

#[derive(Clone, Copy, PartialEq)]
pub enum Need {
    /// Only if it is behind the game.
    CatchUp,
    Redraw,
    /// At the foot of the channel, in place of the old one.
    Repost,
}

pub struct Painter {
    bot: Arc<Bot>,
    boards: Mutex<HashMap<GameId, Arc<BoardState>>>,
}

#[derive(Default)]
struct BoardState {
    /// When it was last sent. Held while it is sent, which keeps its edits in order.
    painted_at: tokio::sync::Mutex<Option<Instant>>,
    is_repaint_waiting: AtomicBool,
    /// How many messages have pushed it up the channel.
    messages_below: AtomicUsize,
}

impl Painter {
    pub fn new(bot: Arc<Bot>) -> Self {
        Self {
            bot,
            boards: Mutex::default(),
        }
    }

    pub fn note_message(&self, game: &LiveGame) {
        self.state_of(game).messages_below.fetch_add(1, SeqCst);
    }

    /// Waits out the throttle first. Any number of calls during that pause become one edit.
    pub async fn catch_up(&self, game: &Arc<LiveGame>) -> Result<()> {
        let state = self.state_of(game);
        if state.is_repaint_waiting.swap(true, SeqCst) {
            return Ok(());
        }
        let painted_at = *state.painted_at.lock().await;
        if let Some(painted_at) = painted_at {
            let pause = tokio::time::sleep_until(painted_at + THROTTLE);
            self.bot.stopping.run_until_cancelled(pause).await;
        }
        Ok(self.paint_in_turn(game, state, Need::CatchUp).await??)
    }

    pub async fn paint(&self, game: &Arc<LiveGame>, need: Need) -> Result<Sent> {
        self.paint_in_turn(game, self.state_of(game), need).await
    }

    /// For a game that was withdrawn.
    pub fn forget(&self, game: &LiveGame) {
        lock(&self.boards).remove(&game.id());
    }

    fn state_of(&self, game: &LiveGame) -> Arc<BoardState> {
        lock(&self.boards).entry(game.id()).or_default().clone()
    }

    async fn paint_in_turn(
        &self,
        game: &Arc<LiveGame>,
        state: Arc<BoardState>,
        need: Need,
    ) -> Result<Sent> {
        let mut painted_at = state.painted_at.lock().await;
        state.is_repaint_waiting.store(false, SeqCst);
        let host = &self.bot.host;
        let posting = host.posting(game).await?;
        let mut sent = Ok(Ok(()));
        if need != Need::CatchUp || posting.shown_moves != Some(game.move_count().await) {
            sent = self.send_board(game, &state, posting, need).await;
            *painted_at = Some(Instant::now());
        }
        // The map holds one reference and this call another. Any more are calls that still wait.
        if game.is_over().await && Arc::strong_count(&state) <= 2 {
            self.forget(game);
        }
        sent
    }

    async fn send_board(
        &self,
        game: &Arc<LiveGame>,
        state: &BoardState,
        posting: Posting,
        need: Need,
    ) -> Result<Sent> {
        let old = posting.message;
        let host = &self.bot.host;
        let board = host.public_board(game).await?;
        let shown_moves = Some(board.moves);
        // The solution goes where people are looking. A game that timed out has nobody looking.
        let has_just_ended = matches!(board.view.ending, Some(Ending::Solved | Ending::GivenUp))
            && need == Need::CatchUp;
        let is_buried = state.messages_below.load(SeqCst) >= SCROLLED_AWAY;
        // Each member's private replies push a match's message up.
        let is_new_round = board
            .of_match
            .as_ref()
            .is_some_and(|state| posting.shown_moves < Some(state.moves_at_round));
        let must_move = need == Need::Repost || has_just_ended || is_buried || is_new_round;
        let locale = Locale::or_english(&host.board_locale(game).await?);
        let reply = board::draw(&self.bot, board, Viewer::new(locale)).await?;
        let sent = match old {
            Some(old) if !must_move => self.edit_or_post(game, &reply, old).await,
            _ => self.post(game, &reply, old).await,
        };
        let message = match sent {
            Ok(message) => message,
            Err(outage @ Failure::Unavailable(_)) => return Ok(Err(outage)),
            Err(refusal) => {
                // A refusal counts as shown, so that it is not asked again until the next move.
                host.note_posting(
                    game,
                    Posting {
                        message: old,
                        shown_moves,
                    },
                )
                .await?;
                if refusal.code() == Some(code::UNKNOWN_CHANNEL) {
                    host.abandon(game).await?;
                }
                return Ok(Err(refusal));
            }
        };
        if old != Some(message) {
            state.messages_below.store(0, SeqCst);
        }
        host.note_posting(
            game,
            Posting {
                message: Some(message),
                shown_moves,
            },
        )
        .await?;
        host.metrics.boards.fetch_add(1, SeqCst);
        if let Some(old) = old.filter(|&old| old != message) {
            // If it cannot be deleted, its buttons still work.
            self.bot.api.delete(game.channel(), old).await.ok();
        }
        Ok(Ok(()))
    }

    async fn edit_or_post(
        &self,
        game: &LiveGame,
        reply: &Reply,
        old: MessageId,
    ) -> std::result::Result<MessageId, Failure> {
        let edit = self.bot.api.edit(game.channel(), old, reply);
        let is_capped = old < first_message_at(self.bot.host.clock.now() - OLD_AFTER);
        let edited = if is_capped {
            within(OLD_EDIT_PATIENCE, edit).await
        } else {
            edit.await
        };
        match edited {
            Ok(()) => return Ok(old),
            Err(Failure::Unavailable(_)) if is_capped => {}
            Err(Failure::Refused {
                code: code::UNKNOWN_MESSAGE | code::TOO_MANY_OLD_EDITS | code::THREAD_ARCHIVED,
                ..
            }) => {}
            Err(failure) => return Err(failure),
        }
        self.post(game, reply, Some(old)).await
    }

    async fn post(
        &self,
        game: &LiveGame,
        reply: &Reply,
        old: Option<MessageId>,
    ) -> std::result::Result<MessageId, Failure> {
        let api = &self.bot.api;
        // The same for every try at replacing this message, also across a restart.
        let nonce = format!("{:x}", old.map_or(game.id().0, |old| old.0));
        let posted = api.post(game.channel(), reply, &nonce).await?;
        // If the nonce gave back an earlier try's message, that may show an earlier state.
        if posted.content.as_ref() != Some(&reply.content) {
            api.edit(game.channel(), posted.id.into(), reply).await?;
        }
        Ok(posted.id.into())
    }
}
