//! `/stats`.

use serenity::all::{CommandOptionType, CreateAttachment};

use super::command::Command;
use super::define;
use crate::discord::call::{Call, Response};
use crate::discord::markup::{escape, fitting};
use crate::discord::reply::Reply;
use crate::host::Result;
use crate::locale::{phrase, shorten};
use crate::render::stats;

pub const COMMAND: Command = Command::new(
    "stats",
    |command| {
        command.add_option(define::option(
            CommandOptionType::User,
            "member",
            "option-member",
        ))
    },
    |call| Box::pin(run(call)),
);

async fn run(call: &Call) -> Result<Response> {
    let host = call.host();
    let locale = call.locale;
    let member = call.options.member("member").unwrap_or(call.actor.member);
    let user = call.options.resolved.users.get(&member.to_discord());
    let name = user
        .map_or(call.actor.name.as_str(), |user| user.display_name())
        .to_owned();
    let figures = host.stats(&call.actor, member).await?;
    let alt = phrase!(
        "stats-alt",
        name = &name,
        points = figures.points,
        known = figures.words_known,
        streak = figures.streak
    );
    let picture = host
        .draw(move || stats::picture(&name, &figures, locale))
        .await?;
    let file = CreateAttachment::bytes(picture, "stats.png").description(locale.plain(&alt));
    let mut reply = Reply {
        files: vec![file],
        ..Reply::default()
    };
    if member == call.actor.member {
        reply.content = hardest_words(call).await?;
    }
    Ok(reply.into())
}

async fn hardest_words(call: &Call) -> Result<String> {
    let words = call.host().hardest_words(&call.actor).await?;
    if words.is_empty() {
        return Ok(String::new());
    }
    let mut lines = vec![call.say(&phrase!("stats-hardest"))];
    for word in words {
        lines.push(format!(
            "- **{}** · {}",
            escape(&word.display()),
            escape(&shorten(&word.clue, 80))
        ));
    }
    Ok(fitting(call.locale, &lines, 1900))
}
