//! Shows on a daily's post who has played, with their time, hints and streak.

use super::announcement::announcement;
use crate::discord::bot::Bot;
use crate::discord::markup::{fitting, length, say};
use crate::discord::reply::CONTENT_CHARACTERS;
use crate::discord::request::Failure;
use crate::discord::{board, names};
use crate::game::Time;
use crate::host::{DailyResults, Names, Player, Result};
use crate::id::MemberId;
use crate::locale::{Argument, Locale, phrase};

/// A refusal is no error, since asking again would not help.
pub async fn show_results(bot: &Bot, results: &DailyResults) -> Result<()> {
    let daily = &results.daily;
    let mut reply = announcement(bot, daily).await?;
    let locale = Locale::or_english(&daily.locale);
    let members: Vec<MemberId> = results.players.iter().map(|player| player.member).collect();
    let names = names::of(bot, daily.server, &members).await?;
    let lines = lines(results, &names, locale);
    if !lines.is_empty() {
        let room = CONTENT_CHARACTERS.saturating_sub(length(&reply.content) + 2);
        reply
            .content
            .extend(["\n\n", &fitting(locale, &lines, room)]);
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
    let name = |player: &Player| names::show(names, player.member, locale);
    let heading = |phrase| format!("**{}**", say(locale, &phrase));
    // A shared board has no finishers, only those who helped.
    let finished = if results.daily.is_together {
        0
    } else {
        results.finished
    };
    let (finishers, others) = results
        .players
        .split_at(finished.min(results.players.len()));
    let mut lines = Vec::from_iter(results.outcome.as_ref().map(board::progress).map(heading));
    if finished > 0 {
        lines.push(heading(phrase!("daily-finishers", count = finished)));
    }
    for player in finishers {
        let line = phrase!(
            "daily-finisher",
            member = Argument::Markup(name(player)),
            time = stopwatch(player.seconds),
            hints = player.hints,
            streak = player.streak
        );
        lines.push(say(locale, &line));
    }
    if results.count > finished {
        let count = results.count - finished;
        lines.push(heading(match finished {
            0 => phrase!("daily-players", count = count),
            _ => phrase!("daily-other-players", count = count),
        }));
    }
    let with_streak = |player: &Player| format!("{} · 🔥 {}", name(player), player.streak);
    lines.extend(others.iter().map(with_streak));
    lines
}

pub(super) fn stopwatch(seconds: Time) -> String {
    match (seconds / 3600, seconds / 60 % 60, seconds % 60) {
        (0, minutes, seconds) => format!("{minutes}:{seconds:02}"),
        (hours, minutes, seconds) => format!("{hours}:{minutes:02}:{seconds:02}"),
    }
}
