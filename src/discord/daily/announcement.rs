//! What the post of a daily or a homework says.

use crate::discord::board::occasion_title;
use crate::discord::buttons::Button;
use crate::discord::markup::{say, small, timestamp};
use crate::discord::reply::Reply;
use crate::host::{DailySummary, Occasion};
use crate::locale::{Locale, phrase};

/// Without its picture.
pub fn announcement(daily: &DailySummary) -> Reply {
    let locale = Locale::or_english(&daily.locale);
    let play = Button::Play(daily.id).labelled(locale, &phrase!("button-play"));
    let solution = Button::Solution(daily.id).labelled(locale, &phrase!("button-solution"));
    let (how, buttons) = match daily.occasion {
        Occasion::Daily(_) if daily.is_together => (phrase!("daily-together"), Vec::new()),
        Occasion::Daily(_) => (phrase!("daily-solo"), vec![play, solution]),
        Occasion::Homework { due_at } if daily.is_closed => (
            phrase!("homework-closed-at", time = timestamp(due_at)),
            vec![solution],
        ),
        Occasion::Homework { due_at } => (
            phrase!("homework-open", time = timestamp(due_at)),
            vec![play],
        ),
    };
    let title = say(locale, &occasion_title(daily.occasion, &daily.view, locale));
    let ping = daily.pinged_role.map(|role| format!(" <@&{role}>"));
    let mut lines = vec![
        format!("**{title}**{}", ping.unwrap_or_default()),
        say(locale, &how),
    ];
    if matches!(daily.occasion, Occasion::Homework { .. }) && !daily.is_closed {
        lines.push(small(&say(locale, &phrase!("homework-who-sees"))));
    }
    Reply {
        buttons,
        pinged_role: daily.pinged_role,
        ..Reply::text(lines.join("\n"))
    }
}
