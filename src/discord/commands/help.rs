//! `/help`.

use serenity::all::{CreateEmbed, CreateEmbedFooter};

use super::command::Command;
use crate::discord::call::{Call, Response};
use crate::discord::reply::{BRAND_COLOUR, Reply};
use crate::host::Result;
use crate::locale::phrase;

pub const COMMAND: Command = Command::new("help", |command| command, |call| Box::pin(run(call)));

async fn run(call: &Call) -> Result<Response> {
    let how = call.bot.how_to_answer();
    let footer = CreateEmbedFooter::new(call.locale.plain(&phrase!("help-credits")));
    let embed = CreateEmbed::new()
        .colour(BRAND_COLOUR)
        .title("Crossglot")
        .description(call.say(&phrase!("help", how = how)))
        .footer(footer);
    Ok(Reply {
        embed: Some(embed),
        ..Reply::default()
    }
    .into())
}
