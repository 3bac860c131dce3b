//! `/help`.

use super::command::Command;
use crate::discord::call::{Call, Response};
use crate::discord::markup::small;
use crate::discord::reply::Reply;
use crate::host::{Result, Venue};
use crate::locale::phrase;

/// Only named, so that the help fits a phone's screen. Discord describes each as it is typed.
const COMMANDS: [&str; 9] = [
    "hint",
    "board",
    "end",
    "practice",
    "remind",
    "wordsearch",
    "stats",
    "print",
    "forget-me",
];
const SERVER_COMMANDS: [&str; 2] = ["match", "leaderboard"];

pub const COMMAND: Command = Command::new("help", |command| command, |call| Box::pin(run(call)));

async fn run(call: &Call) -> Result<Response> {
    let how = match call.actor.place.venue {
        Venue::Server => call.bot.how_to_answer(),
        Venue::DirectMessages => phrase!("how-to-type"),
        Venue::Elsewhere => phrase!("how-to-play-solo"),
    };
    let is_in_server = call.actor.place.venue == Venue::Server;
    let mut names = Vec::from(COMMANDS);
    if is_in_server {
        names.extend(SERVER_COMMANDS);
    }
    let listed: Vec<String> = names.iter().map(|name| format!("`/{name}`")).collect();
    let mut lines = vec![call.say(&phrase!("help", how = how)), listed.join(" ")];
    if is_in_server {
        lines.push(format!("\n{}", call.say(&phrase!("help-moderators"))));
    }
    lines.push(small(&call.say(&phrase!("help-credits"))));
    Ok(call.offering_language(Reply::text(lines.join("\n"))))
}
