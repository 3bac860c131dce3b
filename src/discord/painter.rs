//! Keeps each shared game's board in its channel up to date.
//!
//! Edits are throttled, always ending on the newest state; debouncing would starve a busy game.
//! What was last shown is stored, so a restart or the ticker repairs a board that fell behind.

use std::sync::Arc;
use std::sync::atomic::Ordering::SeqCst;
use std::time::Duration;

use serenity::all::{ChannelId, MessageId};
use tokio::time::Instant;

use super::board::{self, Viewer};
use super::reply::Reply;
use super::request::{Failure, code, send, send_within};
use super::{Bot, first_id_at, snowflake, stored};
use crate::game::Time;
use crate::host::{Board, LiveGame, Result};
use crate::locale::Locale;
use crate::store::{Id, Posting};

const THROTTLE: Duration = Duration::from_secs(2);
/// Messages after which an open board is out of sight, and after which a finished one should be
/// brought down for everyone to see.
const SCROLLED_AWAY: usize = 20;
const SCROLLED_AWAY_AT_END: usize = 8;
/// Discord caps the edits of a message that is older than this, with a 429 that serenity's rate
/// limiter would wait out unseen. So such an edit gets a short time, and then the board is posted anew.
const OLD_AFTER: Time = 60 * 60;
const OLD_EDIT_PATIENCE: Duration = Duration::from_secs(5);

/// Discord's answer, for a caller who has someone to tell.
pub type Delivery = std::result::Result<(), Failure>;

#[derive(Clone, Copy, PartialEq)]
pub enum Need {
    /// Only if it is behind the game.
    CatchUp,
    Redraw,
    /// At the foot of the channel, in place of the old one.
    Repost,
}

/// Returns at once. Any number of requests during a pause become one edit.
pub fn request(bot: &Arc<Bot>, table: &Arc<LiveGame>) {
    if table.record.owner.is_some() || table.is_repaint_waiting.swap(true, SeqCst) {
        return;
    }
    let (own_bot, table) = (bot.clone(), table.clone());
    bot.spawn("update a board", async move {
        let mut board = table.board.lock().await;
        if let Some(painted_at) = board.painted_at {
            own_bot
                .stopping
                .run_until_cancelled(tokio::time::sleep_until(painted_at + THROTTLE))
                .await;
        }
        table.is_repaint_waiting.store(false, SeqCst);
        Ok(paint(&own_bot, &table, &mut board, Need::CatchUp).await??)
    });
}

/// Returns at once. For a board that is wrong although no move was made.
pub fn redraw(bot: &Arc<Bot>, table: Arc<LiveGame>) {
    let own_bot = bot.clone();
    bot.spawn("redraw a board", async move {
        Ok(paint_now(&own_bot, &table, Need::Redraw).await??)
    });
}

pub async fn paint_now(bot: &Bot, table: &Arc<LiveGame>, need: Need) -> Result<Delivery> {
    paint(bot, table, &mut *table.board.lock().await, need).await
}

async fn paint(
    bot: &Bot,
    table: &Arc<LiveGame>,
    board: &mut Board,
    need: Need,
) -> Result<Delivery> {
    let game = table.snapshot().await;
    let (moves, old) = (game.moves().len(), board.posting.message);
    if need == Need::CatchUp && board.posting.shown_moves == Some(moves) {
        return Ok(Ok(()));
    }
    let buried_at = if game.ending().is_some() {
        SCROLLED_AWAY_AT_END
    } else {
        SCROLLED_AWAY
    };
    let is_buried = table.messages_since_board.load(SeqCst) >= buried_at;
    let interface = bot
        .host
        .settings(table.record.server)
        .await?
        .interface
        .clone();
    let locale = Locale::or_english(interface.as_ref().unwrap_or(&table.record.locale));
    let reply = board::draw(
        bot,
        table,
        game,
        Viewer {
            locale,
            page: 0,
            is_private: false,
        },
    )
    .await?;
    let sent = deliver(bot, table, &reply, old, need == Need::Repost || is_buried).await;
    board.painted_at = Some(Instant::now());
    // A refusal counts as shown, so that it is not asked again until the next move.
    let posting = match &sent {
        Ok(message) => Posting {
            message: Some(stored(*message)),
            shown_moves: Some(moves),
        },
        Err(Failure::Refused { .. }) => Posting {
            message: old,
            shown_moves: Some(moves),
        },
        Err(Failure::Unavailable(_)) => return Ok(sent.map(drop)),
    };
    table.message.store(posting.message.unwrap_or(0), SeqCst);
    bot.host
        .store
        .save_posting(table.record.id, posting)
        .await?;
    board.posting = posting;
    bot.host
        .metrics
        .boards
        .fetch_add(sent.is_ok().into(), SeqCst);
    if let Some(old) = old.filter(|&old| Some(old) != posting.message) {
        let channel: ChannelId = snowflake(table.record.channel);
        // If it cannot be deleted, its buttons still work.
        send(|| channel.delete_message(&bot.http, snowflake::<MessageId>(old)))
            .await
            .ok();
    }
    if sent
        .as_ref()
        .is_err_and(|failure| failure.code() == Some(code::UNKNOWN_CHANNEL))
    {
        bot.host.time_out(table, 0).await?;
    }
    Ok(sent.map(drop))
}

/// Edits the old message if that is wanted and possible, or else posts a new one.
async fn deliver(
    bot: &Bot,
    table: &LiveGame,
    reply: &Reply,
    old: Option<Id>,
    must_move: bool,
) -> std::result::Result<MessageId, Failure> {
    let channel: ChannelId = snowflake(table.record.channel);
    let edit = |message: MessageId| channel.edit_message(&bot.http, message, reply.as_edit());
    if let Some(old) = old.filter(|_| !must_move) {
        let is_capped = old < first_id_at(bot.host.clock.now() - OLD_AFTER);
        let edit_old = || edit(snowflake(old));
        match if is_capped {
            send_within(OLD_EDIT_PATIENCE, edit_old).await
        } else {
            send(edit_old).await
        } {
            Err(Failure::Unavailable(_)) if is_capped => {}
            Err(Failure::Refused {
                code: code::UNKNOWN_MESSAGE | code::TOO_MANY_OLD_EDITS | code::THREAD_ARCHIVED,
                ..
            }) => {}
            edited => return edited.map(|message| message.id),
        }
    }
    // The same for every try at replacing this message, also across a restart.
    let nonce = format!("{:x}", old.unwrap_or(table.record.id));
    let posted = send(|| channel.send_message(&bot.http, reply.as_message(&nonce))).await?;
    table.messages_since_board.store(0, SeqCst);
    // If the nonce gave back an earlier try's message, that may show an earlier state.
    if posted.content != reply.content {
        send(|| edit(posted.id)).await?;
    }
    Ok(posted.id)
}
