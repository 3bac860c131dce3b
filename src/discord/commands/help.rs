//! `/help`.

use super::command::Command;
use crate::discord::call::{Call, Response};
use crate::discord::markup::small;
use crate::discord::reply::Reply;
use crate::host::Result;
use crate::locale::phrase;

pub const COMMAND: Command = Command::new("help", |command| command, |call| Box::pin(run(call)));

async fn run(call: &Call) -> Result<Response> {
    let help = call.say(&phrase!("help", how = call.bot.how_to_answer()));
    let credits = small(&call.say(&phrase!("help-credits")));
    Ok(call.offering_language(Reply::text(format!("{help}\n\n{credits}"))))
}
