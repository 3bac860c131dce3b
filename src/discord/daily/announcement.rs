//! What a daily's post says.

use crate::discord::board::daily_title;
use crate::discord::buttons::Button;
use crate::discord::markup::say;
use crate::discord::reply::Reply;
use crate::host::DailySummary;
use crate::locale::{Locale, phrase};

fn heading(daily: &DailySummary, locale: Locale) -> String {
    format!(
        "**{}**",
        say(locale, &daily_title(daily.day, &daily.view, locale))
    )
}

/// Without its picture.
pub fn announcement(daily: &DailySummary) -> Reply {
    let locale = Locale::or_english(&daily.locale);
    let how = if daily.is_together {
        phrase!("daily-together")
    } else {
        phrase!("daily-solo")
    };
    let ping = daily
        .pinged_role
        .map(|role| format!(" <@&{role}>"))
        .unwrap_or_default();
    let mut reply = Reply::text(format!(
        "{}{ping}\n{}",
        heading(daily, locale),
        say(locale, &how)
    ));
    reply.pinged_role = daily.pinged_role;
    if !daily.is_together {
        reply.buttons = vec![
            Button::Play(daily.id).labelled(locale, &phrase!("button-play")),
            Button::Solution(daily.id).labelled(locale, &phrase!("button-solution")),
        ];
    }
    reply
}
