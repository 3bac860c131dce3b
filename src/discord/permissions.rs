//! What the bot needs to be allowed in a channel, and whether it is.

use serenity::all::{ChannelId, GuildId, Permissions, UserId};

use super::call::Call;
use super::reply::channel_link;
use super::request::send;
use super::snowflake;
use crate::host::Result;
use crate::locale::{Phrase, phrase};
use crate::store::Id;

pub const FOR_TICKS: Permissions =
    Permissions::ADD_REACTIONS.union(Permissions::READ_MESSAGE_HISTORY);
pub const FOR_THREADS: Permissions =
    Permissions::CREATE_PUBLIC_THREADS.union(Permissions::SEND_MESSAGES_IN_THREADS);

pub fn for_boards(in_thread: bool) -> Permissions {
    let to_send = if in_thread {
        Permissions::SEND_MESSAGES_IN_THREADS
    } else {
        Permissions::SEND_MESSAGES
    };
    Permissions::VIEW_CHANNEL | Permissions::EMBED_LINKS | Permissions::ATTACH_FILES | to_send
}

/// Gives Discord's own names for them, which is what a moderator will look for.
pub fn lacking(held: Permissions, needed: Permissions, channel: Id) -> Option<Phrase> {
    let missing = if held.administrator() {
        Permissions::empty()
    } else {
        needed - held
    };
    let names = missing.get_permission_names().join(", ");
    (!missing.is_empty()).then(|| {
        phrase!(
            "permissions-missing",
            permissions = names,
            channel = channel_link(channel)
        )
    })
}

/// An interaction carries the bot's permissions only for its own channel.
pub async fn held_in(call: &Call, channel: Id) -> Result<Permissions> {
    if channel == call.channel {
        return Ok(call.bot_permissions);
    }
    let (http, id, server): (_, ChannelId, GuildId) =
        (&call.bot.http, snowflake(channel), snowflake(call.server));
    let found = match send(|| id.to_channel(http)).await {
        Ok(found) => found
            .guild()
            .filter(|found| found.guild_id == server)
            .ok_or_else(|| phrase!("channel-gone"))?,
        Err(failure) if failure.code().is_some() => {
            return Ok(Permissions::all() - Permissions::ADMINISTRATOR - Permissions::VIEW_CHANNEL);
        }
        Err(failure) => return Err(failure.explanation().into()),
    };
    // With no overwrites to go by, the server's own permissions hold, and those are known from here.
    if found.permission_overwrites.is_empty() {
        return Ok(call.bot_permissions);
    }
    let guild = send(|| server.to_partial_guild(http)).await?;
    let own = send(|| http.get_member(server, UserId::new(call.bot.application.get()))).await?;
    Ok(guild.user_permissions_in(&found, &own))
}
