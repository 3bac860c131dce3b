//! The sandbox's members, channels, messages and files.

use std::collections::BTreeMap;

use axum::body::Bytes;
use serde_json::{Value, json};
use serenity::all::Permissions;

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

#[derive(Default)]
pub struct Channel {
    pub name: String,
    pub server: Id,
    pub parent: Option<Id>,
    /// The member whose direct messages these are. They are in server 0, as they are on shard 0.
    pub recipient: Option<Id>,
    /// Its server has not added the bot.
    pub is_foreign: bool,
    /// What the bot lacks here.
    pub denied: Permissions,
    pub is_archived: bool,
    /// The chat of a voice channel, which cannot have threads.
    pub is_voice: bool,
    /// It stays when that message is deleted.
    pub last_message: Option<Id>,
    pub messages: BTreeMap<Id, Message>,
}

#[derive(Clone, Default)]
pub struct Message {
    pub id: Id,
    pub channel: Id,
    pub author: Id,
    pub content: String,
    pub components: Vec<Value>,
    pub files: Vec<File>,
    pub reactions: Vec<String>,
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

pub struct Interaction {
    pub user: Id,
    pub channel: Id,
    /// The message whose button was pressed, until the bot answers with another.
    pub message: Option<Id>,
    /// The bot's first response.
    pub response: Option<Value>,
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
