//! A command's options, or a form's fields.

use serenity::all::{
    Attachment, CommandDataOption, CommandDataOptionValue as Value, CommandDataResolved,
};

use crate::id::{ChannelId, MemberId, RoleId};

#[derive(Default)]
pub struct Options {
    pub subcommand: String,
    values: Vec<(String, Value)>,
    pub resolved: CommandDataResolved,
}

impl Options {
    pub fn of_command(options: &[CommandDataOption], resolved: &CommandDataResolved) -> Self {
        if let [
            CommandDataOption {
                name,
                value: Value::SubCommand(inner),
                ..
            },
        ] = options
        {
            return Self {
                subcommand: name.clone(),
                ..Self::of_command(inner, resolved)
            };
        }
        let values = options
            .iter()
            .map(|option| (option.name.clone(), option.value.clone()))
            .collect();
        Self {
            subcommand: String::new(),
            values,
            resolved: resolved.clone(),
        }
    }

    pub fn of_form(fields: impl Iterator<Item = (String, String)>) -> Self {
        Self {
            values: fields
                .map(|(name, text)| (name, Value::String(text)))
                .collect(),
            ..Self::default()
        }
    }

    pub fn has(&self, name: &str) -> bool {
        self.get(name).is_some()
    }

    pub fn names(&self) -> impl Iterator<Item = &str> {
        self.values.iter().map(|(name, _)| name.as_str())
    }

    fn get(&self, name: &str) -> Option<&Value> {
        self.values
            .iter()
            .find(|(own, _)| own == name)
            .map(|(_, value)| value)
    }

    /// Trimmed, and absent if that leaves nothing.
    pub fn text(&self, name: &str) -> Option<&str> {
        self.get(name)?
            .as_str()
            .map(str::trim)
            .filter(|text| !text.is_empty())
    }

    pub fn owned(&self, name: &str) -> Option<String> {
        self.text(name).map(str::to_owned)
    }

    pub fn choice<T: Copy>(&self, name: &str, names: &[(&str, T)]) -> Option<T> {
        names
            .iter()
            .find(|(known, _)| Some(*known) == self.text(name))
            .map(|(_, value)| *value)
    }

    pub fn number(&self, name: &str) -> Option<usize> {
        self.get(name)?.as_i64()?.try_into().ok()
    }

    pub fn flag(&self, name: &str) -> Option<bool> {
        self.get(name)?.as_bool()
    }

    pub fn member(&self, name: &str) -> Option<MemberId> {
        self.get(name)?.as_user_id().map(MemberId::from)
    }

    pub fn channel(&self, name: &str) -> Option<ChannelId> {
        self.get(name)?.as_channel_id().map(ChannelId::from)
    }

    /// A thread stands for the channel that it belongs to.
    pub fn main_channel(&self, name: &str) -> Option<ChannelId> {
        let channel = self.channel(name)?;
        let found = self.resolved.channels.get(&channel.to_discord());
        let thread = found.filter(|found| super::permissions::is_thread(found.kind));
        Some(
            thread
                .and_then(|thread| thread.parent_id)
                .map_or(channel, ChannelId::from),
        )
    }

    pub fn role(&self, name: &str) -> Option<RoleId> {
        self.get(name)?.as_role_id().map(RoleId::from)
    }

    pub fn attachment(&self, name: &str) -> Option<&Attachment> {
        self.resolved
            .attachments
            .get(&self.get(name)?.as_attachment_id()?)
    }

    /// The option that is being typed, and its text so far.
    pub fn focused(&self) -> Option<(&str, &str)> {
        self.values.iter().find_map(|(name, value)| match value {
            Value::Autocomplete { value, .. } => Some((name.as_str(), value.as_str())),
            _ => None,
        })
    }
}
