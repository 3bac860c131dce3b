//! `/homework set`, `report` and `close`.

use serenity::all::{CommandOptionType, CreateCommand, Permissions};

use super::command::{Command, Reach};
use super::{daily, define, homework_report, puzzle};
use crate::discord::call::{Call, Response};
use crate::discord::ids::is_everyone;
use crate::discord::markup::timestamp;
use crate::discord::permissions::lacking;
use crate::discord::start::start;
use crate::host::{DailyConfig, Placement, Result};
use crate::id::DailyId;
use crate::locale::phrase;
use crate::puzzle::Kind;

pub const COMMAND: Command = Command {
    reach: Reach::Servers,
    ..Command::new("homework", define, |call| Box::pin(run(call)))
};

fn define(command: CreateCommand) -> CreateCommand {
    let which = || [define::suggested("homework", "option-homework")];
    let set = [
        define::suggested("due", "option-due").required(true),
        define::suggested("deck", "option-deck"),
        define::language(),
        define::lesson(),
        define::suggested("clues", "option-clues"),
        define::option(CommandOptionType::Role, "role", "option-ping"),
    ];
    command.set_options(vec![
        define::subcommand("set", "command-homework-set", set),
        define::subcommand("report", "command-homework-report", which()),
        define::subcommand("close", "command-homework-close", which()),
    ])
}

async fn run(call: &Call) -> Result<Response> {
    let host = call.host();
    let named = call.options.text("homework");
    match call.options.subcommand.as_str() {
        "set" => set(call).await,
        "close" => {
            host.close_homework(&call.actor, named).await?;
            call.tell(&phrase!("homework-ended"))
        }
        _ => homework_report::show(call, host.find_homework(&call.actor, named).await?, 0).await,
    }
}

async fn set(call: &Call) -> Result<Response> {
    let Call { actor, options, .. } = call;
    // Without it, a post whose reply was lost could not be told from one that was never made.
    if let Some(reason) = lacking(
        call.bot_permissions,
        Permissions::READ_MESSAGE_HISTORY,
        actor.place.channel,
    ) {
        return Err(reason.into());
    }
    let role = options
        .role("role")
        .filter(|&role| !is_everyone(role, actor.place.server));
    let config = DailyConfig {
        language: options.owned("language").unwrap_or_default(),
        recipe: puzzle::recipe(call, Kind::Crossword),
        deck: options.owned("deck"),
        role,
        ..DailyConfig::default()
    };
    let due = options.text("due").unwrap_or_default();
    let mut set = call.host().set_homework(actor, config, due).await?;
    set.notes
        .extend(daily::cannot_ping(call, role, call.bot_permissions));
    let headline = phrase!(
        "homework-set",
        count = set.words,
        time = timestamp(set.due_at)
    )
    .with_details([phrase!("homework-how-to-follow")]);
    Ok(call.offering_language(call.long_report(headline, set.notes).await?))
}

pub async fn play_misses(call: &Call, id: DailyId) -> Result<Response> {
    let request = call.host().class_misses(&call.actor, id).await?;
    start(call, &request, Placement::Channel).await
}
