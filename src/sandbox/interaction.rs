//! Commands, buttons and forms: the event that tells the bot, and the answers that it may give.

use serde_json::{Value, json};
use serenity::all::Permissions;

use super::direct;
use super::model::{BOT, Id, Interaction, Message, PLAYERS, file_json, id_of, user_json};
use super::protocol::{Answer, Body, MALFORMED, Refusal, UNKNOWN_MESSAGE, refusal};
use super::servers::bots_permissions;
use super::world::World;

const EPHEMERAL: u64 = 1 << 6;
const REMEMBERED: usize = 5000;

#[derive(Clone, Copy)]
pub enum Kind {
    Command = 2,
    Button = 3,
    Autocomplete = 4,
    Form = 5,
}

fn permissions_of(user: Id) -> Permissions {
    let is_moderator = PLAYERS.iter().any(|player| player.0 == user && player.3);
    if is_moderator {
        Permissions::MANAGE_GUILD
    } else {
        Permissions::SEND_MESSAGES
    }
}

impl World {
    /// Discord keeps a managers' command from other members, unless an admin has granted it to them, and
    /// a server's command from other places. Gives the notice that they see instead.
    pub fn refuse_command(&mut self, user: Id, channel: Id, name: &Value) -> Option<Id> {
        let command = self
            .commands
            .iter()
            .find(|command| command["name"] == *name)?;
        let needed: Permissions =
            serde_json::from_value(command["default_member_permissions"].clone())
                .unwrap_or_default();
        let is_granted = self
            .testing
            .member(user)
            .granted
            .iter()
            .any(|granted| name == granted);
        let content = if !self.is_offered(command, channel) {
            "Discord offers this command only in servers that have added the bot."
        } else if !is_granted && !permissions_of(user).contains(needed) {
            "Discord offers this command only to members who have Manage Server."
        } else {
            return None;
        };
        let id = self.new_id();
        self.publish(Message {
            id,
            channel,
            author: BOT,
            content: content.to_owned(),
            only_for: Some(user),
            ..Message::default()
        });
        Some(id)
    }

    /// Tells the bot. The interaction's id is also its token.
    pub fn interact(
        &mut self,
        kind: Kind,
        user: Id,
        channel: Id,
        message: Option<Id>,
        data: &Value,
    ) -> Option<Id> {
        let id = self.new_id();
        let place = self.channels.get(&channel)?;
        let usual_locale = PLAYERS
            .iter()
            .find(|player| player.0 == user)
            .map_or("en-US", |player| player.2);
        let locale = self
            .testing
            .member(user)
            .locale
            .unwrap_or(usual_locale.to_owned());
        let mut member = self.member_json(user);
        member["permissions"] = json!(permissions_of(user));
        let mut event = json!({
            "id": id.to_string(), "token": id.to_string(), "application_id": BOT.to_string(), "type": kind as u8, "data": data, "version": 1,
            "guild_id": place.server.to_string(), "channel_id": channel.to_string(), "channel": self.channel_json(channel), "member": member,
            "app_permissions": bots_permissions() - place.denied, "locale": locale, "guild_locale": "en-US",
            "entitlements": [], "authorizing_integration_owners": { "0": place.server.to_string() }, "attachment_size_limit": 10 << 20,
        });
        direct::adapt_interaction(&mut event, place, user);
        if let Some(message) = message {
            event["message"] = self.message_json(place.messages.get(&message)?);
        }
        self.dispatch(place.server, "INTERACTION_CREATE", &event);
        if self.interactions.len() > REMEMBERED {
            self.interactions.pop_first();
        }
        self.interactions.insert(
            id,
            Interaction {
                user,
                channel,
                message,
                response: None,
            },
        );
        Some(id)
    }

    /// The data of a command such as `daily set`, held against what the bot registered.
    pub fn command_data(
        &self,
        name: &str,
        given: &Value,
        focused: Option<&str>,
    ) -> Result<Value, String> {
        let named =
            |list: &[Value], name: &str| list.iter().find(|entry| entry["name"] == name).cloned();
        let options_of = |node: &Value| node["options"].as_array().cloned().unwrap_or_default();
        let (top, subcommand) = name
            .split_once(' ')
            .map_or((name, None), |(top, subcommand)| (top, Some(subcommand)));
        let node = named(&self.commands, top).and_then(|node| {
            subcommand.map_or(Some(node.clone()), |subcommand| {
                named(&options_of(&node), subcommand)
            })
        });
        let declared = options_of(&node.ok_or_else(|| format!("There is no command /{name}."))?);
        if let Some(missing) = declared.iter().find(|option| {
            option["required"] == true
                && focused.is_none()
                && given[option["name"].as_str().unwrap_or_default()].is_null()
        }) {
            return Err(format!("The option {} is required.", missing["name"]));
        }
        let (mut options, mut resolved) = (Vec::new(), json!({}));
        for (key, value) in given.as_object().into_iter().flatten() {
            let kind = named(&declared, key)
                .ok_or_else(|| format!("/{name} has no option {key}."))?["type"]
                .clone();
            let id = id_of(value);
            if kind == 6 {
                resolved["users"][id.to_string()] = user_json(id);
            } else if kind == 11 {
                resolved["attachments"][id.to_string()] = file_json(
                    self.uploads.get(&id).ok_or("Attach the file again.")?,
                    &format!("http://{}", self.address),
                );
            }
            options.push(json!({ "name": key, "type": kind, "value": value, "focused": focused == Some(key) }));
        }
        let options = subcommand.map_or(
            json!(options),
            |name| json!([{ "name": name, "type": 1, "options": options }]),
        );
        Ok(json!({ "id": "1", "name": top, "type": 1, "options": options, "resolved": resolved }))
    }

    pub fn acknowledge(&mut self, id: Id, body: &Body) -> Answer {
        let interaction = self.interactions.get(&id).ok_or(refusal(404, 10062))?;
        if interaction.response.is_some() {
            return Err(refusal(400, 40060));
        }
        // An upload counts towards the three seconds, and a slow one would lose the interaction.
        if !body.files.is_empty() {
            return Err(MALFORMED);
        }
        let (data, mut message) = (&body.json["data"], interaction.message);
        match body.json["type"].as_u64() {
            Some(kind @ (4 | 5)) => {
                let reply = self.blank_reply(id, data)?;
                message = Some(reply.id);
                if kind == 4 {
                    self.write(reply, data, body)?
                } else {
                    self.publish(Message {
                        is_loading: true,
                        ..reply
                    })
                };
            }
            Some(7) => drop(self.write(self.original(id)?, data, body)?),
            Some(6 | 8 | 9) => {}
            _ => return Err(MALFORMED),
        }
        self.testing.note_reply(id, &data["content"]);
        self.interactions.entry(id).and_modify(|interaction| {
            (interaction.message, interaction.response) = (message, Some(body.json.clone()))
        });
        Ok(None)
    }

    pub fn edit_original(&mut self, id: Id, body: &Body) -> Answer {
        self.write(self.original(id)?, &body.json, body).map(Some)
    }

    pub fn follow_up(&mut self, id: Id, body: &Body) -> Answer {
        let reply = self.blank_reply(id, &body.json)?;
        self.write(reply, &body.json, body).map(Some)
    }

    pub fn original(&self, id: Id) -> Result<Message, Refusal> {
        let message = self.interactions.get(&id).and_then(|interaction| {
            self.channels
                .get(&interaction.channel)?
                .messages
                .get(&interaction.message?)
        });
        message.cloned().ok_or(UNKNOWN_MESSAGE)
    }

    fn blank_reply(&mut self, id: Id, fields: &Value) -> Result<Message, Refusal> {
        let &Interaction { user, channel, .. } =
            self.interactions.get(&id).ok_or(refusal(404, 10015))?;
        let only_for = (fields["flags"].as_u64().unwrap_or(0) & EPHEMERAL != 0).then_some(user);
        Ok(Message {
            id: self.new_id(),
            channel,
            author: BOT,
            only_for,
            ..Message::default()
        })
    }
}
