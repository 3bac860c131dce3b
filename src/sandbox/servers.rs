//! Servers, their members and the application, in the shapes that Discord gives them.

use serde_json::{Value, json};
use serenity::all::Permissions;

use super::model::{BOT, Id, user_json};
use super::protocol::{Answer, Body, MALFORMED, refusal};
use super::world::World;

const ENTRY_POINT: u8 = 4;
const MESSAGE_CONTENT_FLAG: u64 = 1 << 19;

/// What the bot may do wherever a channel does not say otherwise.
pub fn bots_permissions() -> Permissions {
    Permissions::all() - Permissions::ADMINISTRATOR
}

/// `channels` and `threads` are for the caller to fill.
pub fn server_json(id: Id) -> Value {
    let everyone = json!({
        "id": id.to_string(), "name": "@everyone", "permissions": bots_permissions(), "position": 0,
        "color": 0, "colors": { "primary_color": 0 }, "hoist": false, "managed": false, "mentionable": false,
    });
    let mut server = json!({
        "id": id.to_string(), "name": "Sandbox", "owner_id": "1", "preferred_locale": "en-US",
        "premium_progress_bar_enabled": false, "roles": [everyone],
    });
    let zeros = "verification_level default_message_notifications explicit_content_filter mfa_level \
                 nsfw_level premium_tier system_channel_flags";
    for field in zeros.split(' ') {
        server[field] = 0.into();
    }
    for field in ["emojis", "features", "stickers", "channels", "threads"] {
        server[field] = json!([]);
    }
    server
}

impl World {
    pub fn member_json(&self, user: Id) -> Value {
        json!({
            "user": user_json(user), "nick": self.testing.member(user).nickname, "roles": self.testing.member(user).roles,
            "deaf": false, "mute": false, "flags": 0, "joined_at": "2020-01-01T00:00:00Z",
        })
    }

    pub fn application_json(&self) -> Value {
        let flags = if self.testing.withholds_content {
            0
        } else {
            MESSAGE_CONTENT_FLAG
        };
        json!({
            "id": BOT.to_string(), "name": "Crossglot", "flags": flags,
            "interactions_endpoint_url": self.testing.interactions_endpoint,
        })
    }

    /// Gives the application the command that the developer portal makes for Activities.
    pub fn enable_activities(&mut self) {
        self.commands.push(json!({ "id": "1", "name": "launch", "description": "Launch", "type": ENTRY_POINT, "handler": 2 }));
    }

    pub fn replace_commands(&mut self, body: &Body) -> Answer {
        let commands = body.json.as_array().cloned().ok_or(MALFORMED)?;
        let has_entry_point = |commands: &[Value]| {
            commands
                .iter()
                .any(|command| command["type"] == ENTRY_POINT)
        };
        if has_entry_point(&self.commands) && !has_entry_point(&commands) {
            return Err(refusal(400, 50240));
        }
        self.commands = commands;
        Ok(Some(json!([])))
    }
}
