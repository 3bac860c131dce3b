//! The sandbox's servers, channels and messages, in the shapes that Discord gives them.

use std::collections::{BTreeMap, BTreeSet};
use std::net::SocketAddr;

use axum::body::Bytes;
use serde_json::{Value, json};
use serenity::all::Permissions;

use super::control::Trials;
use super::gateway::Session;
use super::interaction::Interaction;
use crate::host::Clock;

pub type Id = u64;

pub const BOT: Id = 100;
pub const SERVER: Id = 200;
pub const ROLE: Id = 201;
/// Id, name, locale and whether they moderate.
pub const PLAYERS: [(Id, &str, &str, bool); 4] = [
    (1, "Moderator", "en-US", true),
    (2, "Player 1", "en-US", false),
    (3, "Player 2", "en-US", false),
    (4, "Korean player", "ko", false),
];
/// A channel forgets its oldest messages beyond this many, boards aside.
const HISTORY: usize = 300;

#[derive(Default)]
pub struct Channel {
    pub name: String,
    pub server: Id,
    pub parent: Option<Id>,
    /// What the bot lacks here.
    pub denied: Permissions,
    pub is_archived: bool,
    pub messages: BTreeMap<Id, Message>,
}

#[derive(Clone, Default)]
pub struct Message {
    pub id: Id,
    pub channel: Id,
    pub author: Id,
    pub content: String,
    pub embeds: Vec<Value>,
    pub components: Vec<Value>,
    pub files: Vec<File>,
    pub reactions: BTreeSet<String>,
    pub only_for: Option<Id>,
    pub is_loading: bool,
    pub nonce: Option<String>,
}

#[derive(Clone)]
pub struct File {
    pub id: Id,
    pub name: String,
    pub description: Value,
    pub bytes: Bytes,
}

pub struct World {
    pub clock: Clock,
    pub address: SocketAddr,
    pub gateway_address: SocketAddr,
    pub channels: BTreeMap<Id, Channel>,
    pub commands: Vec<Value>,
    pub sessions: Vec<Session>,
    pub interactions: BTreeMap<Id, Interaction>,
    pub uploads: BTreeMap<Id, File>,
    pub trials: Trials,
    last_id: Id,
}

const EPOCH: i64 = 1_420_070_400;

impl World {
    pub fn new(clock: Clock, address: SocketAddr, gateway_address: SocketAddr) -> Self {
        let channel = |name: &str| Channel {
            name: name.into(),
            server: SERVER,
            ..Channel::default()
        };
        let channels = BTreeMap::from([
            (301, channel("general")),
            (302, channel("study-group")),
            (303, channel("daily")),
        ]);
        Self {
            clock,
            address,
            gateway_address,
            channels,
            commands: Vec::new(),
            sessions: Vec::new(),
            interactions: BTreeMap::new(),
            uploads: BTreeMap::new(),
            trials: Trials::default(),
            last_id: 0,
        }
    }

    /// Like Discord's, it starts with the time.
    pub fn new_id(&mut self) -> Id {
        self.last_id = (self.last_id + 1)
            .max(((self.clock.now() - EPOCH).max(0).cast_unsigned() * 1000) << 22);
        self.last_id
    }

    /// Adds or replaces a message, and tells the bot of a new public one.
    pub fn publish(&mut self, message: Message) -> Value {
        let (mut json, is_public) = (self.message_json(&message), message.only_for.is_none());
        let Some(channel) = self.channels.get_mut(&message.channel) else {
            return json;
        };
        let (server, is_own) = (channel.server, message.author == BOT);
        let is_new = channel.messages.insert(message.id, message).is_none();
        if channel.messages.len() > HISTORY {
            let oldest = channel
                .messages
                .values()
                .find(|old| old.files.is_empty() || old.only_for.is_some())
                .map(|old| old.id);
            channel.messages.remove(&oldest.unwrap_or_default());
        }
        if is_new && is_public {
            channel.is_archived = false;
            json["guild_id"] = server.to_string().into();
            let mut event = json.clone();
            if self.trials.withholds_content && !is_own {
                event["content"] = "".into();
            }
            self.dispatch(server, "MESSAGE_CREATE", &event);
        }
        json
    }

    pub fn delete_message(&mut self, channel: Id, message: Id) -> Option<()> {
        let server = self.channels.get(&channel)?.server;
        self.channels.get_mut(&channel)?.messages.remove(&message)?;
        self.dispatch(
            server,
            "MESSAGE_DELETE",
            &json!({ "id": message.to_string(), "channel_id": channel.to_string(), "guild_id": server.to_string() }),
        );
        Some(())
    }

    pub fn find_message(&self, id: Id) -> Option<&Message> {
        self.channels
            .values()
            .find_map(|channel| channel.messages.get(&id))
    }

    pub fn message_json(&self, message: &Message) -> Value {
        let sent = jiff::Timestamp::from_second(EPOCH + ((message.id >> 22) / 1000).cast_signed())
            .unwrap_or_default();
        json!({
            "id": message.id.to_string(), "channel_id": message.channel.to_string(), "author": user_json(message.author), "type": 0,
            "timestamp": sent.to_string(), "edited_timestamp": null, "tts": false, "pinned": false,
            "mention_everyone": false, "mention_roles": [], "mentions": [],
            "flags": u32::from(message.only_for.is_some()) << 6 | u32::from(message.is_loading) << 7,
            "content": message.content, "embeds": message.embeds, "components": message.components,
            "attachments": message.files.iter().map(|file| file_json(file, "")).collect::<Vec<_>>(),
        })
    }

    pub fn channel_json(&self, id: Id) -> Option<Value> {
        let channel = self.channels.get(&id)?;
        Some(json!({
            "id": id.to_string(), "guild_id": channel.server.to_string(), "name": channel.name, "position": 0,
            "type": if channel.parent.is_some() { 11 } else { 0 }, "parent_id": channel.parent.map(|parent| parent.to_string()),
            "last_message_id": channel.messages.values().rfind(|message| message.only_for.is_none()).map(|last| last.id.to_string()),
        }))
    }
}

/// `origin` is empty for the page, which may have been opened under either name of loopback.
pub fn file_json(file: &File, origin: &str) -> Value {
    let url = format!("{origin}/files/{}", file.id);
    json!({ "id": file.id.to_string(), "filename": file.name, "description": file.description, "size": file.bytes.len(), "url": url, "proxy_url": url })
}

pub fn user_json(id: Id) -> Value {
    let player = PLAYERS
        .iter()
        .find(|player| player.0 == id)
        .map(|player| player.1.to_owned());
    let name = player.unwrap_or_else(|| {
        if id == BOT {
            "Crossglot".into()
        } else {
            format!("Member {id}")
        }
    });
    json!({ "id": id.to_string(), "username": name, "discriminator": "0", "avatar": null, "bot": id == BOT })
}

/// An id as JSON carries it: a string, or a number.
pub fn id_of(value: &Value) -> Id {
    value
        .as_u64()
        .or_else(|| value.as_str()?.parse().ok())
        .unwrap_or_default()
}
