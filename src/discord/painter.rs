//! Keeps each shared game's board in its channel up to date.
//!
//! Edits are throttled, always ending on the newest state; debouncing would starve a busy game.
//! What was last shown is stored, so a restart or the ticker repairs a board that fell behind.

use std::sync::Arc;
use std::sync::atomic::Ordering::SeqCst;
use std::time::Duration;

use serenity::all::{ChannelId, MessageId};
use tokio::time::Instant;

use super::board::{self, Angle};
use super::request::{Failure, code, send};
use super::{Bot, snowflake, stored};
use crate::host::{Board, Result, Table};
use crate::locale::Locale;
use crate::store::Posting;

const THROTTLE: Duration = Duration::from_secs(2);
/// Messages after which an open board is out of sight, and after which a finished one should be
/// brought down for everyone to see.
const SCROLLED_AWAY: usize = 20;
const SCROLLED_AWAY_AT_END: usize = 8;

#[derive(Clone, Copy, PartialEq)]
pub enum Need {
    /// Only if it is behind the game.
    CatchUp,
    Redraw,
    /// At the foot of the channel, in place of the old one.
    Repost,
}

/// Returns at once. Any number of requests during a pause become one edit.
pub fn request(bot: &Arc<Bot>, table: &Arc<Table>) {
    if table.record.owner.is_some() || table.is_repaint_waiting.swap(true, SeqCst) {
        return;
    }
    let (own_bot, table) = (bot.clone(), table.clone());
    bot.spawn("update a board", async move {
        let mut board = table.board.lock().await;
        if let Some(painted_at) = board.painted_at {
            own_bot.stopping.run_until_cancelled(tokio::time::sleep_until(painted_at + THROTTLE)).await;
        }
        table.is_repaint_waiting.store(false, SeqCst);
        Ok(paint(&own_bot, &table, &mut board, Need::CatchUp).await??)
    });
}

/// The inner error is Discord's answer, for a caller who has someone to tell.
pub async fn paint_now(bot: &Bot, table: &Arc<Table>, need: Need) -> Result<std::result::Result<(), Failure>> {
    paint(bot, table, &mut *table.board.lock().await, need).await
}

async fn paint(
    bot: &Bot,
    table: &Arc<Table>,
    board: &mut Board,
    need: Need,
) -> Result<std::result::Result<(), Failure>> {
    let game = table.snapshot().await;
    let (moves, old) = (game.moves().len(), board.posting.message);
    if need == Need::CatchUp && board.posting.shown_moves == Some(moves) {
        return Ok(Ok(()));
    }
    let buried_at = if game.ending().is_some() { SCROLLED_AWAY_AT_END } else { SCROLLED_AWAY };
    let is_buried = table.messages_since_board.load(SeqCst) >= buried_at;
    let interface = bot.host.settings(table.record.server).await?.interface.clone();
    let locale = Locale::or_english(interface.as_ref().unwrap_or(&table.record.locale));
    let reply = board::draw(bot, table, game, Angle { locale, page: 0, is_private: false }).await?;
    let channel: ChannelId = snowflake(table.record.channel);
    let edit = async |message: MessageId| send(|| channel.edit_message(&bot.http, message, reply.as_edit())).await;
    let post = async || {
        // The same for every try at replacing this message, also across a restart.
        let nonce = format!("{:x}", old.unwrap_or(table.record.id));
        let posted = send(|| channel.send_message(&bot.http, reply.as_message(&nonce))).await?;
        table.messages_since_board.store(0, SeqCst);
        // If the nonce gave back an earlier try's message, that may show an earlier state.
        if posted.content != reply.content { edit(posted.id).await } else { Ok(posted) }
    };
    let sent = match old.filter(|_| need != Need::Repost && !is_buried) {
        None => post().await,
        Some(message) => match edit(snowflake(message)).await {
            Err(Failure::Refused {
                code: code::UNKNOWN_MESSAGE | code::TOO_MANY_OLD_EDITS | code::THREAD_ARCHIVED,
                ..
            }) => post().await,
            edited => edited,
        },
    };
    board.painted_at = Some(Instant::now());
    // A refusal counts as shown, so that it is not asked again until the next move.
    let posting = match &sent {
        Ok(message) => Posting { message: Some(stored(message.id)), shown_moves: Some(moves) },
        Err(Failure::Refused { .. }) => Posting { message: old, shown_moves: Some(moves) },
        Err(Failure::Unavailable(_)) => return Ok(sent.map(drop)),
    };
    table.message.store(posting.message.unwrap_or(0), SeqCst);
    bot.host.store.save_posting(table.record.id, posting).await?;
    board.posting = posting;
    bot.host.metrics.boards.fetch_add(sent.is_ok().into(), SeqCst);
    if let Some(old) = old.filter(|&old| Some(old) != posting.message) {
        // If it cannot be deleted, its buttons still work.
        send(|| channel.delete_message(&bot.http, snowflake::<MessageId>(old))).await.ok();
    }
    if sent.as_ref().is_err_and(|failure| failure.code() == Some(code::UNKNOWN_CHANNEL)) {
        bot.host.time_out(table, 0).await?;
    }
    Ok(sent.map(drop))
}
