//! Everything that the sandbox holds, and the events by which the bot hears of a change.

use std::collections::BTreeMap;
use std::net::SocketAddr;

use serde_json::{Value, json};
use serenity::all::ChannelType;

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
        let json = self.message_json(&message);
        let Some(channel) = self.channels.get_mut(&message.channel) else {
            return json;
        };
        let is_news = message.only_for.is_none() && !channel.messages.contains_key(&message.id);
        if is_news {
            channel.is_archived = false;
            channel.last_message = Some(message.id);
        }
        channel.messages.insert(message.id, message.clone());
        if channel.messages.len() > HISTORY {
            let oldest = channel
                .messages
                .values()
                .find(|old| old.files.is_empty() || old.only_for.is_some());
            let oldest = oldest.map(|old| old.id);
            channel.messages.remove(&oldest.unwrap_or_default());
        }
        if is_news {
            self.tell_of("MESSAGE_CREATE", &message);
        }
        json
    }

    fn tell_of(&mut self, event: &str, message: &Message) -> Option<()> {
        let channel = self
            .channels
            .get(&message.channel)
            .filter(|channel| !channel.is_foreign)?;
        let server = channel.server;
        let mut json = self.message_for_bot(message);
        if channel.recipient.is_none() {
            json["guild_id"] = server.to_string().into();
            json["member"] = json!({ "nick": self.testing.member(message.author).nickname });
        }
        self.dispatch(server, event, &json);
        Some(())
    }

    /// Without the message content intent, members' messages come with no text.
    pub fn message_for_bot(&self, message: &Message) -> Value {
        let mut json = self.message_json(message);
        let channel = self.channels.get(&message.channel);
        let is_direct = channel.is_some_and(|channel| channel.recipient.is_some());
        if self.testing.withholds_content && message.author != BOT && !is_direct {
            json["content"] = "".into();
        }
        json
    }

    pub fn edit_as_author(&mut self, id: Id, content: String) -> Option<()> {
        let edited = Message {
            content,
            ..self.find_message(id)?.clone()
        };
        self.publish(edited.clone());
        self.tell_of("MESSAGE_UPDATE", &edited)
    }

    pub fn delete_channel(&mut self, id: Id) -> Option<()> {
        let json = self.channel_json(id)?;
        let server = self.channels.remove(&id)?.server;
        self.dispatch(server, "CHANNEL_DELETE", &json);
        Some(())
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
            "content": message.content, "embeds": [], "components": message.components,
            "attachments": message.files.iter().map(|file| file_json(file, "")).collect::<Vec<_>>(),
        })
    }

    pub fn channel_json(&self, id: Id) -> Option<Value> {
        let channel = self.channels.get(&id)?;
        if let Some(recipient) = channel.recipient {
            return Some(json!({
                "id": id.to_string(), "type": ChannelType::Private, "name": channel.name,
                "recipients": [user_json(recipient)],
            }));
        }
        let kind = match channel.parent {
            Some(_) => ChannelType::PublicThread,
            None if channel.is_voice => ChannelType::Voice,
            None => ChannelType::Text,
        };
        let mut overwrites = Vec::new();
        if !channel.denied.is_empty() {
            overwrites.push(
                json!({ "id": BOT.to_string(), "type": 1, "allow": "0", "deny": channel.denied }),
            );
        }
        Some(json!({
            "id": id.to_string(),
            "guild_id": channel.server.to_string(),
            "name": channel.name,
            "position": 0,
            "type": kind,
            "parent_id": channel.parent.map(|parent| parent.to_string()),
            "last_message_id": channel.last_message.map(|last| last.to_string()),
            "permission_overwrites": overwrites,
        }))
    }
}
