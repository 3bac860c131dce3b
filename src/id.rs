//! A type for each kind of id, so that one cannot be passed for another. Discord's ids are below
//! 2^63, so they fit the database's signed columns.

use std::fmt;

use serde::{Deserialize, Serialize};

macro_rules! ids {
    ($($(#[$doc:meta])* $name:ident,)*) => {$(
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, Deserialize, Eq, Hash, Ord, PartialEq, PartialOrd, Serialize)]
        pub struct $name(pub i64);

        impl fmt::Display for $name {
            fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
                self.0.fmt(formatter)
            }
        }
    )*};
}

ids! {
    MemberId,
    ServerId,
    /// A channel or a thread.
    ChannelId,
    MessageId,
    RoleId,
    /// The message, command or press that asked for something. Discord may deliver one twice.
    RequestId,
    GameId,
    DailyId,
    DeckId,
}

impl MemberId {
    /// The clock, or a member who asked to be forgotten.
    pub const NOBODY: Self = Self(0);
}

impl ServerId {
    /// Stands for the server in a member's direct messages, and wherever only they have installed the bot.
    pub fn home_of(member: MemberId) -> Self {
        Self(-member.0)
    }

    pub fn is_home(self) -> bool {
        self.0 < 0
    }
}
