//! What the post of a daily or a homework says.

use crate::discord::board::occasion_title;
use crate::discord::bot::Bot;
use crate::discord::buttons::Button;
use crate::discord::markup::{escape, say, small, timestamp};
use crate::discord::names;
use crate::discord::reply::Reply;
use crate::game::schedule;
use crate::host::{DailySummary, Occasion, Recap, Result};
use crate::locale::{Argument, Locale, phrase, shorten};
use crate::render;

const RECAP_NAMES: usize = 3;

/// Without its picture.
pub async fn announcement(bot: &Bot, daily: &DailySummary) -> Result<Reply> {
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
    let mut lines = Vec::new();
    if let Some(last) = &daily.edition.recap {
        lines.push(recap(bot, daily, last, locale).await?);
    }
    lines.extend([heading(daily, locale), say(locale, &how)]);
    if matches!(daily.occasion, Occasion::Homework { .. }) && !daily.is_closed {
        lines.push(small(&say(locale, &phrase!("homework-who-sees"))));
    }
    if daily.edition.has_just_run_out {
        lines.push(small(&say(locale, &phrase!("daily-ran-out"))));
    }
    Ok(Reply {
        buttons,
        pinged_role: daily.pinged_role,
        ..Reply::text(lines.join("\n"))
    })
}

fn heading(daily: &DailySummary, locale: Locale) -> String {
    let ping = daily
        .pinged_role
        .map(|role| format!(" <@&{role}>"))
        .unwrap_or_default();
    let Occasion::Daily(day) = daily.occasion else {
        let title = occasion_title(daily.occasion, &daily.view, locale);
        return format!("**{}**{ping}", say(locale, &title));
    };
    let total = daily.view.required().count();
    let contents = match daily.edition.new_words.map(|new| new.min(total)) {
        Some(new) => phrase!("daily-mix", new = new, old = total - new),
        None => render::kind_name(daily.view.kind),
    };
    let date = schedule::date(day).to_string();
    let details = phrase!(
        "daily-heading",
        date = date,
        title = locale.plain(&contents)
    );
    let title = escape(&render::title(&daily.view, locale));
    format!("**{title}**{ping}\n{}", small(&say(locale, &details)))
}

/// The word is under a spoiler, since the last daily can still be played.
async fn recap(bot: &Bot, daily: &DailySummary, recap: &Recap, locale: Locale) -> Result<String> {
    let players = &daily.last_players;
    let first = &players[..players.len().min(RECAP_NAMES)];
    let names = names::of(bot, daily.server, first).await?;
    let show = |&member| names::show(&names, member, locale);
    let mut listed: Vec<String> = first.iter().map(show).collect();
    if players.len() > first.len() {
        listed.push(format!("+{}", players.len() - first.len()));
    }
    let mut lines = Vec::new();
    if !listed.is_empty() {
        lines.push(phrase!(
            "recap-players",
            names = Argument::Markup(listed.join(", "))
        ));
    }
    if let Some(word) = &recap.hardest {
        let hidden = Argument::Markup(format!("||{}||", escape(&word.spelling)));
        lines.push(phrase!(
            "recap-hardest",
            word = hidden,
            clue = shorten(&word.clue, 30)
        ));
    }
    if recap.streak > 1 {
        lines.push(phrase!("recap-streak", count = recap.streak));
    }
    let quoted = |line| format!("> {}\n", say(locale, line));
    Ok(lines
        .iter()
        .map(quoted)
        .collect::<String>()
        .trim_end()
        .to_owned())
}
