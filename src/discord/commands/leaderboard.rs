//! `/leaderboard`.

use serenity::all::CreateCommand;

use super::command::{Command, Reach};
use super::define;
use crate::discord::call::{Call, Response};
use crate::discord::markup::{escape, medal, say};
use crate::discord::names;
use crate::discord::reply::Reply;
use crate::host::{Names, Period, Result, Standing};
use crate::id::MemberId;
use crate::locale::{Locale, name_of, phrase};

const PERIODS: [(&str, Period); 3] = [
    ("week", Period::Week),
    ("month", Period::Month),
    ("all", Period::AllTime),
];

pub const COMMAND: Command = Command {
    reach: Reach::Servers,
    is_public: |call| call.options.flag("hide").is_none(),
    ..Command::new("leaderboard", define, |call| Box::pin(run(call)))
};

fn define(command: CreateCommand) -> CreateCommand {
    command.set_options(vec![
        define::choices("period", "option-period", &PERIODS),
        define::suggested("language", "option-only-language"),
        define::channel("option-only-channel"),
        define::flag("hide", "option-hide"),
    ])
}

async fn run(call: &Call) -> Result<Response> {
    let host = call.host();
    if let Some(hide) = call.options.flag("hide") {
        host.set_hidden(&call.actor, hide).await?;
        return call.tell(&if hide {
            phrase!("leaderboard-hidden")
        } else {
            phrase!("leaderboard-shown")
        });
    }
    let period = call
        .options
        .choice("period", &PERIODS)
        .unwrap_or(Period::AllTime);
    let language = host
        .lexicon
        .languages
        .find_given(call.options.text("language"))?;
    let channel = call.options.main_channel("channel");
    let standings = host
        .leaderboard(&call.actor, period, language.as_deref(), channel)
        .await?;
    let locale = call.public_locale();
    let mut title = vec![
        locale.plain(&phrase!("leaderboard-title")),
        locale.choice(name_of(&PERIODS, period)),
    ];
    if let Some(language) = language {
        title.push(language.name_in(locale).to_owned());
    }
    let members: Vec<MemberId> = standings.iter().map(|standing| standing.member).collect();
    let names = names::of(&call.bot, call.actor.place.server, &members).await?;
    let mut lines = vec![format!("**{}**", escape(&title.join(" · ")))];
    if let Some(channel) = channel {
        lines[0].push_str(&format!(" <#{channel}>"));
    }
    lines.extend(
        standings
            .iter()
            .map(|standing| line(standing, &names, locale)),
    );
    if standings.is_empty() {
        lines.push(say(locale, &phrase!("leaderboard-empty")));
    }
    Ok(Reply::text(lines.join("\n")).into())
}

fn line(standing: &Standing, names: &Names, locale: Locale) -> String {
    let place = match medal(standing.place) {
        Some(medal) => medal.to_owned(),
        None => format!("**{}.**", standing.place),
    };
    let points = say(locale, &phrase!("points", points = standing.points));
    format!(
        "{place} {} · {points}",
        names::show(names, standing.member, locale)
    )
}
