//! What a slash command is made of.

use std::pin::Pin;

use serenity::all::CreateCommand;

use crate::discord::call::{Call, Response};
use crate::host::Result;

type Running<'a> = Pin<Box<dyn Future<Output = Result<Response>> + Send + 'a>>;

/// Where Discord offers a command.
#[derive(Clone, Copy, PartialEq)]
pub enum Reach {
    /// Also in direct messages, and wherever a member has installed the bot for themselves.
    Everywhere,
    Servers,
}

pub struct Command {
    pub reach: Reach,
    pub name: &'static str,
    /// Adds the options.
    pub define: fn(CreateCommand) -> CreateCommand,
    pub run: for<'a> fn(&'a Call) -> Running<'a>,
    /// Replies are private unless this says otherwise: a public one shows the command's options.
    pub is_public: fn(&Call) -> bool,
}

impl Command {
    pub const fn new(
        name: &'static str,
        define: fn(CreateCommand) -> CreateCommand,
        run: for<'a> fn(&'a Call) -> Running<'a>,
    ) -> Self {
        Self {
            reach: Reach::Everywhere,
            name,
            define,
            run,
            is_public: |_| false,
        }
    }
}
