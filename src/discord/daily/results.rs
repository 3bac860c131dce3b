//! Shows on a daily's post who has finished, with their time, hints and streak.

use std::sync::Arc;

use serenity::all::{ChannelId, CreateEmbed, MessageId};

use super::{announcement, view};
use crate::discord::reply::{BRAND_COLOUR, Reply, fitting, mention, say};
use crate::discord::request::{Failure, send};
use crate::discord::{Bot, snowflake};
use crate::game::{Time, schedule};
use crate::host::Result;
use crate::locale::{Argument, Locale, phrase};
use crate::store::{Daily, Finisher};

const FINISHERS_SHOWN: usize = 25;

pub async fn refresh(bot: Arc<Bot>, daily: Daily) -> Result<()> {
    let (store, locale) = (&bot.host.store, Locale::or_english(&daily.plan.locale));
    let finishers = store.finishers(daily.id).await?;
    let mut lines = Vec::new();
    for &Finisher {
        member,
        seconds,
        hints,
    } in finishers.iter().take(FINISHERS_SHOWN)
    {
        let streak = schedule::streak(
            &store.finished_days(daily.server, member, daily.day).await?,
            daily.day,
        );
        let (member, time) = (
            Argument::Markup(mention(locale, member)),
            stopwatch(seconds),
        );
        lines.push(say(
            locale,
            &phrase!(
                "daily-finisher",
                member = member,
                time = time,
                hints = hints,
                streak = streak
            ),
        ));
    }
    let title = locale.plain(&phrase!("daily-finishers", count = finishers.len()));
    let results = CreateEmbed::new()
        .colour(BRAND_COLOUR)
        .title(title)
        .description(fitting(locale, &lines, 4000));
    let reply = Reply {
        embed: (!lines.is_empty()).then_some(results),
        ..announcement(&daily, &view(&bot, &daily, false)?, locale)
    };
    let (channel, message): (ChannelId, MessageId) = (
        snowflake(daily.channel),
        snowflake(daily.message.unwrap_or_default()),
    );
    match send(|| channel.edit_message(&bot.http, message, reply.as_text_edit())).await {
        Err(outage @ Failure::Unavailable(_)) if bot.host.clock.now() < daily.closes_at => {
            Err(outage.into())
        }
        _ => Ok(store.note_daily_shown(daily.id, finishers.len()).await?),
    }
}

fn stopwatch(seconds: Time) -> String {
    match (seconds / 3600, seconds / 60 % 60, seconds % 60) {
        (0, minutes, seconds) => format!("{minutes}:{seconds:02}"),
        (hours, minutes, seconds) => format!("{hours}:{minutes:02}:{seconds:02}"),
    }
}
