//! Games' threads. Each starts from a message and has its id, so a second try cannot open another.

use serenity::all::{ChannelType, CreateThread};

use super::bot::Bot;
use super::markup::escape;
use super::reply::Reply;
use super::request::{Failure, code, send};
use crate::host::{Actor, Place};
use crate::id::{ChannelId, MessageId};
use crate::locale::shorten;

const NAME_CHARACTERS: usize = 100;

pub async fn open_from(
    bot: &Bot,
    channel: ChannelId,
    message: MessageId,
    name: &str,
) -> Result<(), Failure> {
    let channel = channel.to_discord();
    let thread = CreateThread::new(shorten(name, NAME_CHARACTERS));
    match send(|| {
        channel.create_thread_from_message(&bot.http, message.to_discord(), thread.clone())
    })
    .await
    {
        Ok(_)
        | Err(Failure::Refused {
            code: code::THREAD_EXISTS,
            ..
        }) => Ok(()),
        Err(failure) => Err(failure),
    }
}

/// Posts the name where the member is, and opens a thread from that.
pub async fn open(bot: &Bot, actor: &Actor, name: &str) -> Result<ChannelId, Failure> {
    let channel = actor.place.channel.to_discord();
    let heading = Reply::text(format!("**{}**", escape(name)));
    let nonce = format!("t{:x}", actor.request.0);
    let message: MessageId = send(|| channel.send_message(&bot.http, heading.as_message(&nonce)))
        .await?
        .id
        .into();
    if let Err(failure) = open_from(bot, actor.place.channel, message, name).await {
        send(|| channel.delete_message(&bot.http, message.to_discord()))
            .await
            .ok();
        return Err(failure);
    }
    Ok(ChannelId(message.0))
}

/// A public thread of this channel in which a game is open. Any other place may be hidden from the member.
pub async fn with_a_game(bot: &Bot, place: &Place) -> Option<ChannelId> {
    const ASKED_ABOUT: usize = 3;
    for game in bot
        .host
        .games_in_play(place.server)
        .into_iter()
        .take(ASKED_ABOUT)
    {
        let channel = game.channel().to_discord();
        let found = send(|| channel.to_channel(&bot.http)).await.ok()?.guild()?;
        if found.parent_id == Some(place.channel.to_discord())
            && found.kind != ChannelType::PrivateThread
        {
            return Some(game.channel());
        }
    }
    None
}
