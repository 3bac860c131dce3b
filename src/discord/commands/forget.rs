//! `/forget-me`.

use super::command::Command;
use crate::discord::buttons::Button;
use crate::discord::call::{Call, Response};
use crate::host::Result;
use crate::locale::phrase;

pub const COMMAND: Command =
    Command::new("forget-me", |command| command, |call| Box::pin(ask(call)));

async fn ask(call: &Call) -> Result<Response> {
    let question = phrase!("forget-confirm").with_details([phrase!("forget-leaves-posts")]);
    let button = call.button(Button::Forget, &phrase!("button-forget"));
    Ok(call.reply(&question).with_button(button).into())
}

pub async fn confirm(call: &Call) -> Result<Response> {
    call.host().forget(&call.actor).await?;
    call.tell(&phrase!("forgotten"))
}
