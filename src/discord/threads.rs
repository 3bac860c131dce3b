//! Games' threads.

use serenity::all::ChannelType;

use super::bot::Bot;
use super::markup::escape;
use super::reply::Reply;
use super::request::{Failure, send};
use crate::host::{Actor, Place};
use crate::id::ChannelId;

/// Posts the name where the member is, and opens a thread from that.
pub async fn open(bot: &Bot, actor: &Actor, name: &str) -> Result<ChannelId, Failure> {
    let channel = actor.place.channel;
    let heading = Reply::text(format!("**{}**", escape(name)));
    let nonce = format!("t{:x}", actor.request.0);
    let message = bot.api.post(channel, &heading, &nonce).await?.id.into();
    let opened = bot.api.open_thread(channel, message, name).await;
    if opened.is_err() {
        bot.api.delete(channel, message).await.ok();
    }
    opened
}

/// A public thread of this channel in which a game is open. Any other place may be hidden from the member.
pub async fn with_a_game(bot: &Bot, place: &Place) -> Option<ChannelId> {
    const ASKED_ABOUT: usize = 3;
    if place.server.is_home() {
        return None;
    }
    for game in bot
        .host
        .games_in_play(place.server)
        .into_iter()
        .take(ASKED_ABOUT)
    {
        let channel = game.channel().to_discord();
        let found = send(|| channel.to_channel(&bot.api.http))
            .await
            .ok()?
            .guild()?;
        if found.parent_id == Some(place.channel.to_discord())
            && found.kind != ChannelType::PrivateThread
        {
            return Some(game.channel());
        }
    }
    None
}
