//! Direct messages with the bot, and servers that it has not been added to.

use serde_json::{Value, json};

use super::model::{Channel, Id, id_of, user_json};
use super::protocol::{Answer, Body, Refusal, refusal};
use super::world::World;

/// A member's direct messages have this id plus their own.
const FIRST_DIRECT: Id = 900_000;
const SERVER_CONTEXT: u8 = 0;
const DIRECT_CONTEXT: u8 = 1;
const USER_INSTALL: u8 = 1;

impl World {
    /// The channel is made when it is first needed.
    pub fn direct_channel(&mut self, user: Id) -> Id {
        let id = FIRST_DIRECT.saturating_add(user);
        self.channels.entry(id).or_insert_with(|| Channel {
            name: "Crossglot".into(),
            recipient: Some(user),
            ..Channel::default()
        });
        id
    }

    pub fn open_direct_messages(&mut self, body: &Body) -> Answer {
        let channel = self.direct_channel(id_of(&body.json["recipient_id"]));
        Ok(self.channel_json(channel))
    }

    pub fn check_takes_messages(&self, channel: Id) -> Result<(), Refusal> {
        let recipient = self
            .channels
            .get(&channel)
            .and_then(|channel| channel.recipient);
        if recipient.is_some_and(|user| self.testing.member(user).refuses_direct_messages) {
            return Err(refusal(403, 50007));
        }
        Ok(())
    }

    /// Whether Discord would list the command in this channel.
    pub fn is_offered(&self, command: &Value, channel: Id) -> bool {
        let has = |field: &str, wanted: u8| {
            command[field]
                .as_array()
                .is_none_or(|all| all.contains(&wanted.into()))
        };
        self.channels
            .get(&channel)
            .is_none_or(|channel| match channel.recipient {
                Some(_) => has("contexts", DIRECT_CONTEXT),
                None if channel.is_foreign => has("integration_types", USER_INSTALL),
                None => has("contexts", SERVER_CONTEXT),
            })
    }
}

/// Makes an interaction's event what it is outside the bot's servers.
pub fn adapt_interaction(event: &mut Value, channel: &Channel, user: Id) {
    if channel.recipient.is_some() || channel.is_foreign {
        event["authorizing_integration_owners"] = json!({ "1": user.to_string() });
    }
    if let (Some(_), Some(fields)) = (channel.recipient, event.as_object_mut()) {
        for field in ["guild_id", "guild_locale", "member"] {
            fields.remove(field);
        }
        fields.insert("user".into(), user_json(user));
        fields.insert("context".into(), DIRECT_CONTEXT.into());
    }
}
