//! The websocket on which Discord sends events.
//!
//! Serenity's own client is not used. It can wait for ever on a handshake, says nothing of a dead
//! connection, gives up sessions that could be resumed, and identifies without bound when Discord
//! refuses its shards, which would have the token reset.

mod identifies;
mod shard;
mod socket;
mod watchdog;

pub use socket::probe;
pub use watchdog::listen;
