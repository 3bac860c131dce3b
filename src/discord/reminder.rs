//! The direct message that tells a member of their words that are due.

use super::bot::Bot;
use super::buttons::Button;
use super::markup::say;
use super::reply::Reply;
use super::request::{Failure, code};
use crate::host::{Reminded, WordsDue};
use crate::locale::{Locale, phrase};

/// With the button that stops them, they fill one row.
const LANGUAGES: usize = 4;

pub async fn send(bot: &Bot, due: &WordsDue) -> Reminded {
    let reply = message(bot, due);
    let sending = async {
        let channel = bot.api.open_direct_messages(due.member).await?;
        let nonce = format!("r{:x}-{:x}", due.member.0, due.day);
        bot.api.post(channel, &reply, &nonce).await
    };
    match sending.await {
        Ok(_) => Reminded::Sent,
        // Any other refusal is of the token or of the message, and no wish of the member's.
        Err(Failure::Refused {
            status: 403 | 404, ..
        }) => Reminded::Refused,
        Err(failure) if failure.code() == Some(code::CANNOT_MESSAGE_USER) => Reminded::Refused,
        Err(failure) => {
            bot.host.log_fault("send a reminder", &failure);
            Reminded::NotThisTime
        }
    }
}

fn message(bot: &Bot, due: &WordsDue) -> Reply {
    let locale = Locale::or_english(&due.locale);
    let mut lines = Vec::new();
    let mut buttons = Vec::new();
    for (tag, count) in due.counts.iter().take(LANGUAGES) {
        let language = bot.host.lexicon.languages.get(tag);
        let name = language.name_in(locale);
        lines.push(phrase!("reminder-line", language = name, count = *count));
        let label = phrase!("button-practise", language = name);
        buttons.push(Button::Practise(tag.clone()).labelled(locale, &label));
    }
    buttons.push(Button::StopReminders.labelled(locale, &phrase!("button-stop-reminders")));
    Reply {
        buttons,
        ..Reply::text(say(locale, &phrase!("reminder").with_details(lines)))
    }
}
