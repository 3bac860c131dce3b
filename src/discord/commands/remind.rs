//! `/remind`.

use serenity::all::CreateCommand;

use super::command::Command;
use super::define;
use crate::discord::call::{Call, Response};
use crate::host::Result;
use crate::locale::phrase;

pub const COMMAND: Command = Command::new("remind", define, |call| Box::pin(run(call)));

fn define(command: CreateCommand) -> CreateCommand {
    command.set_options(vec![
        define::text("time", "option-remind-time").max_length(5),
        define::suggested("timezone", "option-timezone"),
        define::flag("off", "option-remind-off"),
    ])
}

async fn run(call: &Call) -> Result<Response> {
    let Call { actor, options, .. } = call;
    if options.flag("off") == Some(true) {
        return stop(call).await;
    }
    let reminder = match (options.text("time"), options.text("timezone")) {
        (None, None) => call
            .host()
            .reminder(actor)
            .await?
            .ok_or_else(|| phrase!("remind-none"))?,
        (time, zone) => call.host().set_reminder(actor, time, zone).await?,
    };
    call.tell(&phrase!(
        "remind-set",
        time = reminder.time,
        zone = reminder.zone
    ))
}

pub async fn stop(call: &Call) -> Result<Response> {
    call.host().stop_reminder(&call.actor).await?;
    call.tell(&phrase!("remind-stopped"))
}
