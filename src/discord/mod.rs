//! The front end for Discord: commands, buttons and messages, in each member's language.
//!
//! It holds no rule of the game. It tells the host who asked for what, and puts the answer into words.

mod api;
mod board;
mod bot;
mod buttons;
mod call;
mod changes;
mod chat;
mod clues;
mod commands;
mod connection;
mod daily;
pub mod doctor;
mod events;
mod gateway;
mod ids;
mod interactions;
mod lists;
mod markup;
mod match_board;
mod names;
mod options;
mod painter;
mod payloads;
mod pending;
mod permissions;
mod reminder;
mod reply;
mod request;
mod rereading;
mod responder;
mod routes;
mod start;
mod threads;
mod tiles;

pub use api::Login;
pub use connection::{Connection, run};

#[cfg(test)]
mod tests;
