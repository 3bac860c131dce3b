//! The few fields that the bot reads of Discord's objects.

use std::collections::BTreeMap;

use serde::Deserialize;
use serde::de::IgnoredAny;
use serenity::all::{ApplicationId, ChannelId, GuildId, MessageId, UserId};

use crate::host::Venue;

#[derive(Deserialize)]
pub struct Application {
    pub id: ApplicationId,
    pub name: String,
    flags: Option<u64>,
    /// If there is one, no interaction reaches the gateway.
    interactions_endpoint_url: Option<String>,
}

impl Application {
    pub fn may_read_messages(&self) -> bool {
        /// One flag for an application that Discord has reviewed, and one for any other.
        const MESSAGE_CONTENT: u64 = 1 << 18 | 1 << 19;
        self.flags.unwrap_or(0) & MESSAGE_CONTENT != 0
    }

    pub fn has_interactions_endpoint(&self) -> bool {
        self.interactions_endpoint_url
            .as_ref()
            .is_some_and(|url| !url.is_empty())
    }
}

#[derive(Deserialize)]
pub struct GatewayInfo {
    pub url: String,
    pub shards: u32,
    pub session_start_limit: SessionLimit,
}

#[derive(Deserialize)]
pub struct SessionLimit {
    pub remaining: u32,
}

#[derive(Deserialize)]
pub struct Posted {
    pub id: MessageId,
    pub content: Option<String>,
}

#[derive(Deserialize)]
pub struct ChatMessage {
    pub id: MessageId,
    pub channel_id: ChannelId,
    pub author: User,
    pub content: String,
    /// Only in events.
    member: Option<Nickname>,
    #[serde(default)]
    pub attachments: Vec<File>,
}

impl ChatMessage {
    pub fn author_name(&self) -> &str {
        let nickname = self
            .member
            .as_ref()
            .and_then(|member| member.nick.as_deref());
        nickname.unwrap_or(self.author.name())
    }
}

#[derive(Deserialize)]
struct Nickname {
    nick: Option<String>,
}

#[derive(Deserialize)]
pub struct File {
    pub filename: String,
}

#[derive(Deserialize)]
pub struct User {
    pub id: UserId,
    username: String,
    global_name: Option<String>,
    #[serde(default)]
    pub bot: bool,
}

impl User {
    fn name(&self) -> &str {
        self.global_name.as_deref().unwrap_or(&self.username)
    }
}

#[derive(Deserialize)]
pub struct Membership {
    user: User,
    nick: Option<String>,
}

impl Membership {
    pub fn name(&self) -> &str {
        self.nick.as_deref().unwrap_or(self.user.name())
    }
}

#[derive(Deserialize)]
pub struct Ready {
    pub guilds: Vec<Server>,
}

#[derive(Deserialize)]
pub struct Server {
    pub id: GuildId,
    /// An outage, not a removal.
    #[serde(default)]
    pub unavailable: bool,
    #[serde(default)]
    pub channels: Vec<Channel>,
    #[serde(default)]
    pub threads: Vec<Channel>,
}

#[derive(Deserialize)]
pub struct Channel {
    pub id: ChannelId,
    /// `None` if it has never had one. If Discord does not say, it is later than any.
    #[serde(default = "latest_possible")]
    pub last_message_id: Option<MessageId>,
}

fn latest_possible() -> Option<MessageId> {
    Some(MessageId::new(i64::MAX.cast_unsigned()))
}

#[derive(Deserialize)]
pub struct DeletedChannel {
    pub id: ChannelId,
    /// `None` for direct messages.
    pub guild_id: Option<GuildId>,
}

/// One message or many.
#[derive(Deserialize)]
pub struct DeletedMessages {
    pub channel_id: ChannelId,
    id: Option<MessageId>,
    #[serde(default)]
    ids: Vec<MessageId>,
}

impl DeletedMessages {
    pub fn includes(&self, message: MessageId) -> bool {
        self.id == Some(message) || self.ids.contains(&message)
    }
}

/// Whose install of the bot an interaction came by. Serenity leaves this out of a form's.
#[derive(Deserialize)]
pub struct Installs {
    guild_id: Option<GuildId>,
    context: Option<u8>,
    #[serde(default)]
    authorizing_integration_owners: BTreeMap<String, IgnoredAny>,
}

impl Installs {
    pub fn venue(&self) -> Venue {
        const OTHERS_DIRECT_MESSAGES: u8 = 2;
        let has = |install: &str| self.authorizing_integration_owners.contains_key(install);
        let is_only_the_users = has("1") && !has("0");
        match self.guild_id {
            None if self.context == Some(OTHERS_DIRECT_MESSAGES) => Venue::Elsewhere,
            None => Venue::DirectMessages,
            Some(_) if is_only_the_users => Venue::Elsewhere,
            Some(_) => Venue::Server,
        }
    }
}
