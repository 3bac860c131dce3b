//! The slash commands. A new one is a file here and a line in [`COMMANDS`].

mod daily;
pub mod deck;
mod define;
pub mod forget;
mod help;
mod leaderboard;
pub mod play;
mod practice;
mod print;
pub mod puzzle;
mod settings;
mod stats;
mod suggest;

use std::pin::Pin;

use serenity::all::CreateCommand;

pub use suggest::suggest;

use super::call::{Call, Response};
use crate::host::Result;

type Running<'a> = Pin<Box<dyn Future<Output = Result<Response>> + Send + 'a>>;

pub struct Command {
    name: &'static str,
    /// Adds the description and the options.
    define: fn(CreateCommand) -> CreateCommand,
    pub run: for<'a> fn(&'a Call) -> Running<'a>,
    /// Replies are private unless this says otherwise: a public one shows the command's options.
    pub is_public: fn(&Call) -> bool,
}

const COMMANDS: [Command; 15] = [
    puzzle::CROSSWORD,
    puzzle::WORD_SEARCH,
    play::GUESS,
    play::HINT,
    play::BOARD,
    play::END,
    leaderboard::COMMAND,
    stats::COMMAND,
    daily::COMMAND,
    deck::COMMAND,
    practice::COMMAND,
    print::COMMAND,
    settings::COMMAND,
    forget::COMMAND,
    help::COMMAND,
];

impl Command {
    const fn new(
        name: &'static str,
        define: fn(CreateCommand) -> CreateCommand,
        run: for<'a> fn(&'a Call) -> Running<'a>,
    ) -> Self {
        Self {
            name,
            define,
            run,
            is_public: |_| false,
        }
    }
}

pub fn find(name: &str) -> Option<Command> {
    COMMANDS.into_iter().find(|command| command.name == name)
}

pub fn definitions() -> Vec<CreateCommand> {
    COMMANDS
        .iter()
        .map(|command| (command.define)(define::command(command.name)))
        .collect()
}
