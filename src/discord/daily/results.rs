//! Shows on a daily's post who has finished, with their time, hints and streak.

use serenity::all::CreateEmbed;

use super::announcement::announcement;
use crate::discord::bot::Bot;
use crate::discord::markup::{fitting, mention, say};
use crate::discord::reply::BRAND_COLOUR;
use crate::discord::request::{Failure, send};
use crate::game::Time;
use crate::host::DailyResults;
use crate::locale::{Argument, Locale, phrase};

/// A refusal is no error, since asking again would not help.
pub async fn show_results(bot: &Bot, results: &DailyResults) -> Result<(), Failure> {
    let mut reply = announcement(&results.daily);
    if results.count > 0 {
        reply.embed = Some(finishers(results));
    }
    let channel = results.daily.channel.to_discord();
    match send(|| {
        channel.edit_message(
            &bot.http,
            results.message.to_discord(),
            reply.as_text_edit(),
        )
    })
    .await
    {
        Err(outage @ Failure::Unavailable(_)) => Err(outage),
        Ok(_) | Err(Failure::Refused { .. }) => Ok(()),
    }
}

fn finishers(results: &DailyResults) -> CreateEmbed {
    let locale = Locale::or_english(&results.daily.locale);
    let mut lines = Vec::new();
    for finisher in &results.finishers {
        let line = phrase!(
            "daily-finisher",
            member = Argument::Markup(mention(locale, finisher.member)),
            time = stopwatch(finisher.seconds),
            hints = finisher.hints,
            streak = finisher.streak
        );
        lines.push(say(locale, &line));
    }
    CreateEmbed::new()
        .colour(BRAND_COLOUR)
        .title(locale.plain(&phrase!("daily-finishers", count = results.count)))
        .description(fitting(locale, &lines, 4000))
}

fn stopwatch(seconds: Time) -> String {
    match (seconds / 3600, seconds / 60 % 60, seconds % 60) {
        (0, minutes, seconds) => format!("{minutes}:{seconds:02}"),
        (hours, minutes, seconds) => format!("{hours}:{minutes:02}:{seconds:02}"),
    }
}
