//! `/forget-me`.

use super::{Call, Command, Response};
use crate::discord::buttons::Button;
use crate::discord::painter;
use crate::host::Result;
use crate::locale::phrase;

pub const COMMAND: Command =
    Command::new("forget-me", |command| command, |call| Box::pin(ask(call)));

async fn ask(call: &Call) -> Result<Response> {
    Ok(call
        .reply(&phrase!("forget-confirm").with_details([phrase!("forget-leaves-posts")]))
        .with_button(Button::Forget.labelled(call.locale, &phrase!("button-forget")))
        .into())
}

pub async fn confirm(call: &Call) -> Result<Response> {
    for table in call.host().forget(call.member).await? {
        painter::redraw(&call.bot, table);
    }
    call.tell(&phrase!("forgotten"))
}
