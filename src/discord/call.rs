//! One use of a command, a button or a form: who made it, where, and with what.

use std::sync::Arc;

use serenity::all::{CreateModal, Permissions};

use super::Bot;
use super::options::Options;
use super::permissions::lacking;
use super::reply::{Reply, say};
use crate::game::MemberId;
use crate::host::{Actor, Host, LiveGame, Result};
use crate::locale::{Locale, Phrase, phrase};
use crate::store::{Id, Settings};

pub struct Call {
    pub bot: Arc<Bot>,
    pub id: Id,
    pub server: Id,
    pub channel: Id,
    pub in_thread: bool,
    pub member: MemberId,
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

    pub fn public_locale(&self) -> Locale {
        Locale::or_english(&self.server_locale)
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
        self.permissions.intersects(
            Permissions::ADMINISTRATOR | Permissions::MANAGE_GUILD | Permissions::MANAGE_MESSAGES,
        )
    }

    pub fn check_manages_server(&self) -> Result<()> {
        let manages = self
            .permissions
            .intersects(Permissions::ADMINISTRATOR | Permissions::MANAGE_GUILD);
        if manages {
            Ok(())
        } else {
            Err(phrase!("needs-manage-server").into())
        }
    }

    /// Refuses with the names of the permissions that the bot lacks here.
    pub fn check_bot_may(&self, needed: Permissions) -> Result<()> {
        lacking(self.bot_permissions, needed, self.channel)
            .map_or(Ok(()), |refusal| Err(refusal.into()))
    }

    pub fn seating(&self, is_solo: bool) -> Actor {
        Actor {
            server: self.server,
            channel: self.channel,
            member: self.member,
            is_solo,
            locale: self.server_locale.clone(),
        }
    }

    /// Counts a costly request against the member's limit for the minute.
    pub fn admit(&self) -> Result<()> {
        self.host()
            .workers
            .admit(self.member, self.host().clock.now())
    }

    pub async fn table(&self, id: Id) -> Result<Arc<LiveGame>> {
        self.host().table(self.server, self.member, id).await
    }
}
