//! A small local Discord, so that anyone can try the bot without a token.
//!
//! It speaks Discord's gateway and REST protocol to the real, unchanged bot, and serves a chat page
//! to the browser. It listens on loopback only. The end-to-end tests drive the same server, with
//! the extra routes of [`control`].

mod control;
mod direct;
mod gateway;
mod handle;
mod interaction;
mod messages;
mod model;
mod page;
mod protocol;
mod rest;
mod server;
mod servers;
mod session;
mod testing;
mod world;

pub use protocol::TOKEN;
pub use server::start;
