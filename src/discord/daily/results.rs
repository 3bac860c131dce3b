//! Shows on a daily's post who has finished, with their time, hints and streak.

use super::announcement::announcement;
use crate::discord::bot::Bot;
use crate::discord::markup::{fitting, length, say};
use crate::discord::names;
use crate::discord::reply::CONTENT_CHARACTERS;
use crate::discord::request::Failure;
use crate::game::Time;
use crate::host::{DailyResults, Names, Result};
use crate::id::MemberId;
use crate::locale::{Argument, Locale, phrase};

/// A refusal is no error, since asking again would not help.
pub async fn show_results(bot: &Bot, results: &DailyResults) -> Result<()> {
    let daily = &results.daily;
    let mut reply = announcement(daily);
    if results.count > 0 {
        let locale = Locale::or_english(&daily.locale);
        let members: Vec<MemberId> = results
            .finishers
            .iter()
            .map(|finisher| finisher.member)
            .collect();
        let names = names::of(bot, daily.server, &members).await?;
        let room = CONTENT_CHARACTERS.saturating_sub(length(&reply.content) + 2);
        reply.content.extend([
            "\n\n",
            &fitting(locale, &lines(results, &names, locale), room),
        ]);
    }
    match bot
        .api
        .edit_text(daily.channel, results.message, &reply)
        .await
    {
        Err(outage @ Failure::Unavailable(_)) => Err(outage.into()),
        Ok(()) | Err(Failure::Refused { .. }) => Ok(()),
    }
}

fn lines(results: &DailyResults, names: &Names, locale: Locale) -> Vec<String> {
    let heading = say(locale, &phrase!("daily-finishers", count = results.count));
    let mut lines = vec![format!("**{heading}**")];
    for finisher in &results.finishers {
        let line = phrase!(
            "daily-finisher",
            member = Argument::Markup(names::show(names, finisher.member, locale)),
            time = stopwatch(finisher.seconds),
            hints = finisher.hints,
            streak = finisher.streak
        );
        lines.push(say(locale, &line));
    }
    lines
}

fn stopwatch(seconds: Time) -> String {
    match (seconds / 3600, seconds / 60 % 60, seconds % 60) {
        (0, minutes, seconds) => format!("{minutes}:{seconds:02}"),
        (hours, minutes, seconds) => format!("{hours}:{minutes:02}:{seconds:02}"),
    }
}
