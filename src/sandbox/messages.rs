//! The bot's messages, held to Discord's limits whichever route they come by.

use serde_json::Value;

use super::model::{File, Message, id_of};
use super::protocol::{Body, MALFORMED, Refusal};
use super::world::World;

impl World {
    /// Applies the fields of a create or an edit, all or nothing.
    pub fn write(
        &mut self,
        mut message: Message,
        fields: &Value,
        body: &Body,
    ) -> Result<Value, Refusal> {
        let list = |name: &str, old: Vec<Value>| fields[name].as_array().cloned().unwrap_or(old);
        message.content = fields["content"]
            .as_str()
            .map_or(message.content, str::to_owned);
        message.components = list("components", message.components);
        let listed = list("attachments", Vec::new());
        message.files.retain(|file| {
            fields["attachments"].is_null()
                || listed.iter().any(|entry| id_of(&entry["id"]) == file.id)
        });
        for (index, (name, bytes)) in body.files.iter().enumerate() {
            let description = listed
                .get(index)
                .map_or(Value::Null, |entry| entry["description"].clone());
            message.files.push(File {
                id: self.new_id(),
                name: name.clone(),
                description,
                bytes: bytes.clone(),
            });
        }
        message.is_loading = false;
        let may_ping = fields["allowed_mentions"]["parse"]
            .as_array()
            .is_none_or(|kinds| !kinds.is_empty());
        // Discord would take these, but some members would see no embed, and a bare id for a name.
        let is_unreliable =
            !list("embeds", Vec::new()).is_empty() || mentions_a_member(&message.content);
        if may_ping || is_unreliable || !is_within_limits(&message) {
            Err(MALFORMED)
        } else {
            Ok(self.publish(message))
        }
    }
}

fn mentions_a_member(content: &str) -> bool {
    content.replace(r"\<", "").replace("<@&", "").contains("<@")
}

fn is_within_limits(message: &Message) -> bool {
    let length = |text: &Value| text.as_str().map_or(0, |text| text.chars().count());
    let mut buttons = message
        .components
        .iter()
        .filter_map(|row| row["components"].as_array())
        .flatten();
    let is_empty = message.content.trim().is_empty() && message.files.is_empty();
    !is_empty
        && message.content.chars().count() <= 2000
        && buttons
            .all(|button| length(&button["label"]) <= 80 && length(&button["custom_id"]) <= 100)
}
