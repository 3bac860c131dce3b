//! A daily's post: what it says, sending it, its results and its buttons.

mod buttons;
mod post;
mod results;

pub use buttons::{play, solution};
pub use post::post;
pub use results::refresh;

use super::Bot;
use super::buttons::Button;
use super::reply::{Reply, say};
use crate::game::schedule::{self, Day};
use crate::game::{Game, View};
use crate::host::Result;
use crate::locale::{Locale, Phrase, phrase};
use crate::render;
use crate::store::Daily;

fn view(bot: &Bot, daily: &Daily, reveal: bool) -> Result<View> {
    let puzzle = daily.puzzle.clone().ok_or_else(|| phrase!("game-gone"))?;
    let language = bot.host.lexicon.languages.get(&puzzle.language);
    Ok(Game::new(puzzle, language).view(reveal))
}

pub fn title(day: Day, view: &View, locale: Locale) -> Phrase {
    phrase!(
        "daily-heading",
        date = schedule::date(day).to_string(),
        title = render::title(view, locale)
    )
}

fn heading(daily: &Daily, view: &View, locale: Locale) -> String {
    format!("**{}**", say(locale, &title(daily.day, view, locale)))
}

fn announcement(daily: &Daily, view: &View, locale: Locale) -> Reply {
    let how = if daily.plan.together {
        phrase!("daily-together")
    } else {
        phrase!("daily-solo")
    };
    let ping = daily
        .plan
        .role
        .map(|role| format!(" <@&{role}>"))
        .unwrap_or_default();
    let mut reply = Reply {
        pinged_role: daily.plan.role,
        ..Reply::text(format!(
            "{}{ping}\n{}",
            heading(daily, view, locale),
            say(locale, &how)
        ))
    };
    if !daily.plan.together {
        reply.buttons = vec![
            Button::Play(daily.id).labelled(locale, &phrase!("button-play")),
            Button::Solution(daily.id).labelled(locale, &phrase!("button-solution")),
        ];
    }
    reply
}
