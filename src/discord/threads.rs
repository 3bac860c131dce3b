//! Games' threads. Each starts from a message and has its id, so a second try cannot open another.

use serenity::all::{ChannelId, ChannelType, CreateThread, MessageId};

use super::reply::{Reply, escape};
use super::request::{Failure, code, send};
use super::{Bot, snowflake, stored};
use crate::locale::shorten;
use crate::store::Id;

const NAME_CHARACTERS: usize = 100;

pub async fn open_from(
    bot: &Bot,
    channel: ChannelId,
    message: MessageId,
    name: &str,
) -> Result<(), Failure> {
    let thread = CreateThread::new(shorten(name, NAME_CHARACTERS));
    match send(|| channel.create_thread_from_message(&bot.http, message, thread.clone())).await {
        Ok(_)
        | Err(Failure::Refused {
            code: code::THREAD_EXISTS,
            ..
        }) => Ok(()),
        Err(failure) => Err(failure),
    }
}

/// Posts the name, and opens a thread from that. `event` is the request that it answers.
pub async fn open(bot: &Bot, channel: Id, name: &str, event: Id) -> Result<Id, Failure> {
    let channel: ChannelId = snowflake(channel);
    let (heading, nonce) = (
        Reply::text(format!("**{}**", escape(name))),
        format!("t{event:x}"),
    );
    let message = send(|| channel.send_message(&bot.http, heading.as_message(&nonce)))
        .await?
        .id;
    if let Err(failure) = open_from(bot, channel, message, name).await {
        send(|| channel.delete_message(&bot.http, message))
            .await
            .ok();
        return Err(failure);
    }
    Ok(stored(message))
}

/// A public thread of this channel in which a game is open. Any other place may be hidden from the member.
pub async fn with_a_game(bot: &Bot, server: Id, parent: Id) -> Option<Id> {
    const ASKED_ABOUT: usize = 3;
    for channel in bot
        .host
        .channels_in_play(server)
        .into_iter()
        .take(ASKED_ABOUT)
    {
        let found = send(|| snowflake::<ChannelId>(channel).to_channel(&bot.http))
            .await
            .ok()?
            .guild()?;
        if found.parent_id == Some(snowflake(parent)) && found.kind != ChannelType::PrivateThread {
            return Some(channel);
        }
    }
    None
}
