//! Who is asking, where, and with what authority. A front end states the facts, and the host decides.

use super::{Result, Settings};
use crate::id::{ChannelId, MemberId, RequestId, RoleId, ServerId};
use crate::locale::{Phrase, phrase};

#[derive(Clone, Debug)]
pub struct Actor {
    /// A request that comes twice takes effect once.
    pub request: RequestId,
    pub member: MemberId,
    /// Their display name. Empty if it is not known.
    pub name: String,
    /// The tag of the language that they read.
    pub locale: String,
    pub place: Place,
    pub authority: Authority,
    pub roles: Vec<RoleId>,
}

#[derive(Clone, Copy, Debug, PartialEq, PartialOrd)]
pub enum Authority {
    Member,
    /// May end any game, and change any deck.
    Moderator,
    /// May also change the settings and the dailies.
    Manager,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Venue {
    Server,
    /// The bot's own.
    DirectMessages,
    /// Somewhere that the bot is not, by the member's own install of it. It can only reply.
    Elsewhere,
}

#[derive(Clone, Debug)]
pub struct Place {
    pub venue: Venue,
    /// Outside a server, the member's home.
    pub server: ServerId,
    pub channel: ChannelId,
    /// In a thread, the channel that it belongs to.
    pub parent: Option<ChannelId>,
    /// False in a thread, and in the chat of a voice channel.
    pub can_have_threads: bool,
    /// The language of what everyone here reads.
    pub locale: String,
    /// Why the front end could not post a board here, if it could not.
    pub cannot_post: Option<Phrase>,
    pub cannot_open_thread: Option<Phrase>,
}

impl Actor {
    /// An ordinary member, with no roles.
    pub fn new(request: RequestId, member: MemberId, place: Place) -> Self {
        Self {
            request,
            member,
            name: String::new(),
            locale: place.locale.clone(),
            place,
            authority: Authority::Member,
            roles: Vec::new(),
        }
    }

    pub(super) fn known_name(&self) -> Option<&str> {
        Some(self.name.as_str()).filter(|name| !name.is_empty())
    }

    pub(super) fn is_moderator(&self) -> bool {
        self.authority >= Authority::Moderator
    }

    /// A moderator, or a member with the starters' role.
    pub(super) fn may_lead(&self, settings: &Settings) -> bool {
        self.is_moderator()
            || settings
                .starter_role
                .is_some_and(|role| self.roles.contains(&role))
    }

    /// Whether they may start or end a game that this member set up.
    pub(super) fn may_act_for(&self, starter: MemberId) -> bool {
        self.member == starter || self.is_moderator()
    }

    pub(super) fn check_in_server(&self) -> Result<()> {
        match self.place.venue {
            Venue::Server => Ok(()),
            Venue::DirectMessages | Venue::Elsewhere => Err(phrase!("needs-server").into()),
        }
    }

    pub(super) fn check_manages_server(&self) -> Result<()> {
        self.check_in_server()?;
        if self.authority < Authority::Manager {
            return Err(phrase!("needs-manage-server").into());
        }
        Ok(())
    }
}

impl Place {
    pub fn new(server: ServerId, channel: ChannelId) -> Self {
        Self {
            venue: if server.is_home() {
                Venue::DirectMessages
            } else {
                Venue::Server
            },
            server,
            channel,
            parent: None,
            can_have_threads: !server.is_home(),
            locale: "en".into(),
            cannot_post: None,
            cannot_open_thread: None,
        }
    }

    pub(super) fn check_can_post(&self) -> Result<()> {
        match &self.cannot_post {
            Some(reason) => Err(reason.clone().into()),
            None => Ok(()),
        }
    }

    pub fn is_thread(&self) -> bool {
        self.parent.is_some()
    }

    /// A channel and its threads have the same readers.
    pub(super) fn main_channel(&self) -> ChannelId {
        self.parent.unwrap_or(self.channel)
    }
}
