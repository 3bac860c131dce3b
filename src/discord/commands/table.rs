//! Every slash command.

use serenity::all::CreateCommand;

use super::command::Command;
use super::{
    daily, deck, define, forget, guess, help, hint, homework, leaderboard, matches, play, practice,
    print, puzzle, remind, settings, stats,
};

const COMMANDS: [Command; 18] = [
    puzzle::CROSSWORD,
    puzzle::WORD_SEARCH,
    matches::COMMAND,
    guess::COMMAND,
    hint::COMMAND,
    play::BOARD,
    play::END,
    leaderboard::COMMAND,
    stats::COMMAND,
    daily::COMMAND,
    homework::COMMAND,
    deck::COMMAND,
    practice::COMMAND,
    remind::COMMAND,
    print::COMMAND,
    settings::COMMAND,
    forget::COMMAND,
    help::COMMAND,
];

pub fn find(name: &str) -> Option<Command> {
    COMMANDS.into_iter().find(|command| command.name == name)
}

pub fn definitions() -> Vec<CreateCommand> {
    COMMANDS
        .iter()
        .map(|command| (command.define)(define::command(command.name, command.reach)))
        .collect()
}

pub fn names() -> impl Iterator<Item = &'static str> {
    COMMANDS.iter().map(|command| command.name)
}
