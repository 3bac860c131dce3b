//! What the bot needs to be allowed in a channel, and whether it is.

use serenity::all::{ChannelType, GuildChannel, Permissions};

use super::api::Api;
use super::markup::channel_link;
use super::request::{Failure, code, send};
use crate::host::Authority;
use crate::id::ChannelId;
use crate::locale::{Argument, Phrase, phrase};

const FOR_PICTURES: Permissions = Permissions::VIEW_CHANNEL.union(Permissions::ATTACH_FILES);
pub const FOR_BOARDS: Permissions = FOR_PICTURES.union(Permissions::SEND_MESSAGES);
pub const FOR_BOARDS_IN_THREADS: Permissions =
    FOR_PICTURES.union(Permissions::SEND_MESSAGES_IN_THREADS);
pub const FOR_TICKS: Permissions =
    Permissions::ADD_REACTIONS.union(Permissions::READ_MESSAGE_HISTORY);
pub const FOR_THREADS: Permissions =
    Permissions::CREATE_PUBLIC_THREADS.union(Permissions::SEND_MESSAGES_IN_THREADS);

/// All that the bot asks for, each with the message that names it as Discord's settings do.
pub const NAMED: [(Permissions, &str); 7] = [
    (Permissions::VIEW_CHANNEL, "permission-view-channel"),
    (Permissions::SEND_MESSAGES, "permission-send-messages"),
    (Permissions::ATTACH_FILES, "permission-attach-files"),
    (Permissions::ADD_REACTIONS, "permission-add-reactions"),
    (Permissions::READ_MESSAGE_HISTORY, "permission-read-history"),
    (
        Permissions::CREATE_PUBLIC_THREADS,
        "permission-create-threads",
    ),
    (
        Permissions::SEND_MESSAGES_IN_THREADS,
        "permission-send-in-threads",
    ),
];

pub fn invite_link(api: &Api) -> String {
    let all: Permissions = NAMED
        .into_iter()
        .map(|(permission, _)| permission)
        .collect();
    format!(
        "https://discord.com/oauth2/authorize?client_id={}&scope=bot+applications.commands&permissions={}",
        api.id(),
        all.bits()
    )
}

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

pub fn is_thread(kind: ChannelType) -> bool {
    matches!(
        kind,
        ChannelType::PublicThread | ChannelType::PrivateThread | ChannelType::NewsThread
    )
}

/// The chat of a voice or a stage channel cannot.
pub fn can_have_threads(kind: ChannelType) -> bool {
    matches!(kind, ChannelType::Text | ChannelType::News)
}

/// The refusal that names those that are missing, if any are.
pub fn lacking(held: Permissions, needed: Permissions, channel: ChannelId) -> Option<Phrase> {
    let missing = needed - held;
    if missing.is_empty() || held.administrator() {
        return None;
    }
    let names = Argument::translated(|locale| {
        let named = NAMED
            .iter()
            .filter(|(permission, _)| missing.contains(*permission));
        named
            .map(|(_, name)| locale.label(name))
            .collect::<Vec<_>>()
            .join(", ")
    });
    Some(phrase!(
        "permissions-missing",
        permissions = names,
        channel = channel_link(channel)
    ))
}

/// A channel, and what the bot may do there. `None` if it may not even see it.
/// An interaction carries the bot's permissions only for its own channel.
pub async fn look_up(
    api: &Api,
    channel: ChannelId,
) -> Result<Option<(GuildChannel, Permissions)>, Failure> {
    let Some(found) = visible_channel(api, channel).await? else {
        return Ok(None);
    };
    let mut governing = found.clone();
    // A thread has no permissions of its own.
    if is_thread(found.kind)
        && let Some(parent) = found.parent_id
    {
        let Some(parent) = visible_channel(api, parent.into()).await? else {
            return Ok(None);
        };
        governing = parent;
    }
    let server = send(|| found.guild_id.to_partial_guild(&api.http)).await?;
    let own = send(|| {
        api.http
            .get_member(found.guild_id, api.own_user().to_discord())
    })
    .await?;
    Ok(Some((found, server.user_permissions_in(&governing, &own))))
}

async fn visible_channel(api: &Api, channel: ChannelId) -> Result<Option<GuildChannel>, Failure> {
    match send(|| channel.to_discord().to_channel(&api.http)).await {
        Ok(found) => Ok(found.guild()),
        Err(Failure::Refused {
            code: code::MISSING_ACCESS | code::MISSING_PERMISSIONS,
            ..
        }) => Ok(None),
        Err(failure) => Err(failure),
    }
}
