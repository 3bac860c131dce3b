//! Opens threads. Each starts from a message and has its id, so a second try cannot open another.

use serenity::all::{ChannelId, CreateThread, MessageId};

use super::reply::{Reply, escape};
use super::request::{Failure, code, send};
use super::{Bot, snowflake, stored};
use crate::locale::shorten;
use crate::store::Id;

const NAME_CHARACTERS: usize = 100;

pub async fn open_from(bot: &Bot, channel: ChannelId, message: MessageId, name: &str) -> Result<(), Failure> {
    let thread = CreateThread::new(shorten(name, NAME_CHARACTERS));
    match send(|| channel.create_thread_from_message(&bot.http, message, thread.clone())).await {
        Ok(_) | Err(Failure::Refused { code: code::THREAD_EXISTS, .. }) => Ok(()),
        Err(failure) => Err(failure),
    }
}

/// Posts the name, and opens a thread from that. `event` is the request that it answers.
pub async fn open(bot: &Bot, channel: Id, name: &str, event: Id) -> Result<Id, Failure> {
    let channel: ChannelId = snowflake(channel);
    let (heading, nonce) = (Reply::text(format!("**{}**", escape(name))), format!("t{event:x}"));
    let message = send(|| channel.send_message(&bot.http, heading.as_message(&nonce))).await?.id;
    if let Err(failure) = open_from(bot, channel, message, name).await {
        send(|| channel.delete_message(&bot.http, message)).await.ok();
        return Err(failure);
    }
    Ok(stored(message))
}
