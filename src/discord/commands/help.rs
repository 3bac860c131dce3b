//! `/help`.

use super::command::Command;
use crate::discord::call::{Call, Response};
use crate::discord::markup::small;
use crate::discord::reply::Reply;
use crate::host::{Result, Venue};
use crate::locale::phrase;

pub const COMMAND: Command = Command::new("help", |command| command, |call| Box::pin(run(call)));

async fn run(call: &Call) -> Result<Response> {
    let how = match call.actor.place.venue {
        Venue::Server => call.bot.how_to_answer(),
        Venue::DirectMessages => phrase!("how-to-type"),
        Venue::Elsewhere => phrase!("how-to-play-solo"),
    };
    let mut help = call.say(&phrase!("help", how = how));
    if call.actor.place.venue == Venue::Server {
        help = format!("{help} {}", call.say(&phrase!("help-in-server")));
    }
    let credits = small(&call.say(&phrase!("help-credits")));
    Ok(call.offering_language(Reply::text(format!("{help}\n\n{credits}"))))
}
