//! Everything that the sandbox holds, and the events by which the bot hears of a change.

use std::collections::BTreeMap;
use std::net::SocketAddr;

use serde_json::{Value, json};

use super::model::{
    BOT, Channel, File, Id, Interaction, Message, SERVER, file_json, id_of, user_json,
};
use super::session::Session;
use super::testing::Testing;
use crate::host::Clock;

/// A channel forgets its oldest messages beyond this many, boards aside.
const HISTORY: usize = 300;

pub struct World {
    pub clock: Clock,
    pub address: SocketAddr,
    pub gateway_address: SocketAddr,
    pub channels: BTreeMap<Id, Channel>,
    pub commands: Vec<Value>,
    pub sessions: Vec<Session>,
    pub interactions: BTreeMap<Id, Interaction>,
    pub uploads: BTreeMap<Id, File>,
    pub testing: Testing,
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
            testing: Testing::default(),
            last_id: 0,
        }
    }

    /// Like Discord's, it starts with the time.
    pub fn new_id(&mut self) -> Id {
        self.last_id = (self.last_id + 1)
            .max(((self.clock.now() - EPOCH).max(0).cast_unsigned() * 1000) << 22);
        self.last_id
    }

    pub fn dispatch(&mut self, server: Id, name: &str, data: &Value) {
        for session in self
            .sessions
            .iter_mut()
            .filter(|session| session.serves(server))
        {
            (0..=u8::from(self.testing.repeats_events)).for_each(|_| session.send(name, data));
        }
    }

    pub fn gateway_url(&self) -> String {
        format!("ws://{}", self.gateway_address)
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
            if self.testing.withholds_content && !is_own {
                event["content"] = "".into();
            }
            self.dispatch(server, "MESSAGE_CREATE", &event);
        }
        json
    }

    pub fn say(&mut self, said: &Value) -> Id {
        let (id, content) = (
            self.new_id(),
            said["text"]
                .as_str()
                .unwrap_or_default()
                .chars()
                .take(2000)
                .collect(),
        );
        self.publish(Message {
            id,
            channel: id_of(&said["channel"]),
            author: id_of(&said["user"]),
            content,
            ..Message::default()
        });
        id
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
