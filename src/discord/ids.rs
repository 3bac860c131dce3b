//! Our ids as serenity's, and back.

use serenity::all as discord;

use crate::game::Time;
use crate::id::{ChannelId, MemberId, MessageId, RequestId, RoleId, ServerId};

const DISCORD_EPOCH: Time = 1_420_070_400;

macro_rules! convert {
    ($($ours:ident = $theirs:ident),*) => {$(
        impl From<discord::$theirs> for $ours {
            fn from(id: discord::$theirs) -> Self {
                Self(id.get().cast_signed())
            }
        }

        impl $ours {
            /// Serenity panics on zero, which no id of Discord's is.
            pub(in crate::discord) fn to_discord(self) -> discord::$theirs {
                discord::$theirs::new(self.0.cast_unsigned().max(1))
            }
        }
    )*};
}

convert!(
    ChannelId = ChannelId,
    MemberId = UserId,
    MessageId = MessageId,
    RoleId = RoleId,
    ServerId = GuildId
);

pub fn request_id(id: impl Into<u64>) -> RequestId {
    RequestId(id.into().cast_signed())
}

/// The lowest id that Discord could give at this moment, since an id starts with its time.
pub fn first_message_at(moment: Time) -> MessageId {
    MessageId(((moment - DISCORD_EPOCH) * 1000) << 22)
}

/// The role that everyone has bears its server's id.
pub fn is_everyone(role: RoleId, server: ServerId) -> bool {
    role.0 == server.0
}
