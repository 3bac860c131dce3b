//! `/stats`.

use serenity::all::{CommandOptionType, CreateAttachment, UserId};

use super::{Call, Command, Response, define};
use crate::discord::reply::{Reply, escape, fitting};
use crate::discord::snowflake;
use crate::game::MemberId;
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
    let (host, locale) = (call.host(), call.locale);
    let member = call.options.id("member").map_or(call.member, MemberId);
    let user = call
        .options
        .resolved
        .users
        .get(&snowflake::<UserId>(member.0));
    let name = user
        .map_or(call.name.as_str(), |user| user.display_name())
        .to_owned();
    if member != call.member && host.store.is_hidden(call.server, member).await? {
        return Err(phrase!("stats-hidden").into());
    }
    let figures = host.stats(call.server, member).await?;
    let alt = locale.plain(&phrase!(
        "stats-alt",
        name = &name,
        points = figures.points,
        known = figures.words_known,
        streak = figures.streak
    ));
    let picture = host
        .workers
        .draw(move || stats::picture(&name, &figures, locale))
        .await?;
    let hardest = if member == call.member {
        host.store
            .hardest_words(call.server, member, host.clock.now())
            .await?
    } else {
        Vec::new()
    };
    let words = hardest.iter().map(|hard| {
        format!(
            "- **{}** · {}",
            escape(&hard.word.display()),
            escape(&shorten(&hard.word.clue, 80))
        )
    });
    let lines: Vec<String> = hardest
        .first()
        .map(|_| call.say(&phrase!("stats-hardest")))
        .into_iter()
        .chain(words)
        .collect();
    Ok(Reply {
        file: Some(CreateAttachment::bytes(picture, "stats.png").description(alt)),
        ..Reply::text(fitting(locale, &lines, 1900))
    }
    .into())
}
