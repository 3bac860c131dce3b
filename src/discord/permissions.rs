//! What the bot needs to be allowed in a channel, and whether it is.

use serenity::all::{Permissions, UserId};

use super::call::Call;
use super::markup::channel_link;
use super::request::send;
use crate::host::{Authority, Result};
use crate::id::ChannelId;
use crate::locale::{Phrase, phrase};

pub const FOR_TICKS: Permissions =
    Permissions::ADD_REACTIONS.union(Permissions::READ_MESSAGE_HISTORY);
pub const FOR_THREADS: Permissions =
    Permissions::CREATE_PUBLIC_THREADS.union(Permissions::SEND_MESSAGES_IN_THREADS);

const FOR_PICTURES: Permissions = Permissions::VIEW_CHANNEL
    .union(Permissions::EMBED_LINKS)
    .union(Permissions::ATTACH_FILES);
pub const FOR_BOARDS: Permissions = FOR_PICTURES.union(Permissions::SEND_MESSAGES);
pub const FOR_BOARDS_IN_THREADS: Permissions =
    FOR_PICTURES.union(Permissions::SEND_MESSAGES_IN_THREADS);

/// What a member with these permissions counts as.
pub fn authority(held: Permissions) -> Authority {
    if held.administrator() || held.manage_guild() {
        Authority::Manager
    } else if held.manage_messages() {
        Authority::Moderator
    } else {
        Authority::Member
    }
}

/// Gives Discord's own names for them, which is what a moderator will look for.
pub fn lacking(held: Permissions, needed: Permissions, channel: ChannelId) -> Option<Phrase> {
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
pub async fn held_in(call: &Call, channel: ChannelId) -> Result<Permissions> {
    if channel == call.actor.place.channel {
        return Ok(call.bot_permissions);
    }
    let http = &call.bot.http;
    let id = channel.to_discord();
    let server = call.actor.place.server.to_discord();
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
