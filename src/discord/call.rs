//! One use of a command, a button or a form: who made it, where, and with what.

use std::sync::Arc;

use serenity::all::{
    Attachment, CommandDataOption, CommandDataOptionValue as Value, CommandDataResolved, CreateModal, Permissions,
};

use super::reply::{Reply, say};
use super::{Bot, stored};
use crate::game::Member;
use crate::host::{Host, Result, Seating, Table};
use crate::locale::{Locale, Phrase, phrase};
use crate::store::{Id, Settings};

pub struct Call {
    pub bot: Arc<Bot>,
    pub id: Id,
    pub server: Id,
    pub channel: Id,
    pub in_thread: bool,
    pub member: Member,
    pub name: String,
    pub roles: Vec<Id>,
    pub permissions: Permissions,
    /// The bot's own, in this channel.
    pub bot_permissions: Permissions,
    /// For what only this member reads.
    pub locale: Locale,
    /// Discord's tag for the language of what everyone reads.
    pub server_locale: String,
    pub settings: Arc<Settings>,
    /// It came from a button on a private message, which the answer then replaces.
    pub is_on_private_message: bool,
    pub options: Options,
}

pub enum Response {
    Message(Box<Reply>),
    Form(CreateModal),
}

impl From<Reply> for Response {
    fn from(reply: Reply) -> Self {
        Self::Message(reply.into())
    }
}

impl Call {
    pub fn host(&self) -> &Host {
        &self.bot.host
    }

    pub fn say(&self, phrase: &Phrase) -> String {
        say(self.locale, phrase)
    }

    pub fn reply(&self, phrase: &Phrase) -> Reply {
        Reply::text(self.say(phrase))
    }

    /// The commonest answer: one sentence.
    pub fn tell(&self, phrase: &Phrase) -> Result<Response> {
        Ok(self.reply(phrase).into())
    }

    pub fn is_moderator(&self) -> bool {
        self.permissions
            .intersects(Permissions::ADMINISTRATOR | Permissions::MANAGE_GUILD | Permissions::MANAGE_MESSAGES)
    }

    pub fn check_manages_server(&self) -> Result<()> {
        let manages = self.permissions.intersects(Permissions::ADMINISTRATOR | Permissions::MANAGE_GUILD);
        if manages { Ok(()) } else { Err(phrase!("needs-manage-server").into()) }
    }

    /// Refuses with the names of the permissions that the bot lacks here.
    pub fn check_bot_may(&self, needed: Permissions) -> Result<()> {
        lacking(self.bot_permissions, needed, self.channel).map_or(Ok(()), |refusal| Err(refusal.into()))
    }

    pub fn seating(&self, is_solo: bool) -> Seating {
        Seating {
            server: self.server,
            channel: self.channel,
            member: self.member,
            is_solo,
            locale: self.server_locale.clone(),
        }
    }

    pub fn open_table(&self) -> Result<Arc<Table>> {
        Ok(self.host().table_in(self.channel).ok_or_else(|| phrase!("no-game"))?)
    }

    pub async fn table(&self, id: Id) -> Result<Arc<Table>> {
        self.host().table(self.server, self.member, id).await
    }
}

/// Discord's own names for them, which is what a moderator will look for.
pub fn lacking(held: Permissions, needed: Permissions, channel: Id) -> Option<Phrase> {
    let missing = if held.administrator() { Permissions::empty() } else { needed - held };
    let names = missing.get_permission_names().join(", ");
    (!missing.is_empty())
        .then(|| phrase!("permissions-missing", permissions = names, channel = super::reply::channel_link(channel)))
}

/// A command's options, or a form's fields.
#[derive(Default)]
pub struct Options {
    pub subcommand: String,
    values: Vec<(String, Value)>,
    pub resolved: CommandDataResolved,
}

impl Options {
    pub fn of_command(options: &[CommandDataOption], resolved: &CommandDataResolved) -> Self {
        if let [CommandDataOption { name, value: Value::SubCommand(inner), .. }] = options {
            return Self { subcommand: name.clone(), ..Self::of_command(inner, resolved) };
        }
        let values = options.iter().map(|option| (option.name.clone(), option.value.clone())).collect();
        Self { subcommand: String::new(), values, resolved: resolved.clone() }
    }

    pub fn of_form(fields: impl Iterator<Item = (String, String)>) -> Self {
        Self { values: fields.map(|(name, text)| (name, Value::String(text))).collect(), ..Self::default() }
    }

    pub fn names(&self) -> impl Iterator<Item = &str> {
        self.values.iter().map(|(name, _)| name.as_str())
    }

    fn get(&self, name: &str) -> Option<&Value> {
        self.values.iter().find(|(own, _)| own == name).map(|(_, value)| value)
    }

    /// Trimmed, and absent if that leaves nothing.
    pub fn text(&self, name: &str) -> Option<&str> {
        self.get(name)?.as_str().map(str::trim).filter(|text| !text.is_empty())
    }

    pub fn owned(&self, name: &str) -> Option<String> {
        self.text(name).map(str::to_owned)
    }

    pub fn choice<T: Copy>(&self, name: &str, names: &[(&str, T)]) -> Option<T> {
        names.iter().find(|(known, _)| Some(*known) == self.text(name)).map(|(_, value)| *value)
    }

    pub fn number(&self, name: &str) -> Option<usize> {
        self.get(name)?.as_i64()?.try_into().ok()
    }

    pub fn flag(&self, name: &str) -> Option<bool> {
        self.get(name)?.as_bool()
    }

    /// A user, a channel or a role.
    pub fn id(&self, name: &str) -> Option<Id> {
        match self.get(name)? {
            Value::User(id) => Some(stored(*id)),
            Value::Channel(id) => Some(stored(*id)),
            Value::Role(id) => Some(stored(*id)),
            _ => None,
        }
    }

    pub fn attachment(&self, name: &str) -> Option<&Attachment> {
        self.resolved.attachments.get(&self.get(name)?.as_attachment_id()?)
    }

    /// The option that is being typed, and its text so far.
    pub fn focused(&self) -> Option<(&str, &str)> {
        self.values.iter().find_map(|(name, value)| match value {
            Value::Autocomplete { value, .. } => Some((name.as_str(), value.as_str())),
            _ => None,
        })
    }
}
