//! Sends a daily's post once, whatever fails on the way.

use serenity::all::GetMessages;

use super::announcement::announcement;
use crate::discord::bot::Bot;
use crate::discord::ids::first_message_at;
use crate::discord::reply::Reply;
use crate::discord::request::{Failure, send};
use crate::discord::{board, threads};
use crate::game::{Time, schedule};
use crate::host::{self, DailyPost, DailySummary, Delivery, PostFailure};
use crate::id::MessageId;
use crate::locale::Locale;
use crate::render;

pub async fn post(bot: &Bot, mut post: DailyPost) -> host::Result<Delivery> {
    let daily = &post.daily;
    let view = daily.view.clone();
    let locale = Locale::or_english(&daily.locale);
    let name = file_name(daily);
    let mut reply = announcement(daily);
    reply.file = Some(
        bot.host
            .draw(move || board::picture(&view, locale, &name))
            .await?,
    );
    let failure = deliver(bot, &mut post, &reply).await.err().map(|failure| {
        tracing::warn!(channel = post.daily.channel.0, %failure, "a daily was not posted");
        PostFailure {
            reason: failure.explanation(),
            may_pass: matches!(failure, Failure::Unavailable(_)),
        }
    });
    Ok(Delivery {
        message: post.message,
        failure,
    })
}

/// Notes the message in `post` as soon as it is known, since opening its thread may yet fail.
async fn deliver(bot: &Bot, post: &mut DailyPost, reply: &Reply) -> Result<(), Failure> {
    let daily = &post.daily;
    // The nonce covers a quick retry. After a crash or an outage, only the history can tell.
    if let (None, Some(since)) = (post.message, post.may_exist_since) {
        post.message = find_post(bot, daily, since).await?;
    }
    let message = match post.message {
        Some(message) => message,
        None => {
            let channel = daily.channel.to_discord();
            let nonce = format!("d{:x}", daily.id.0);
            send(|| channel.send_message(&bot.http, reply.as_message(&nonce)))
                .await?
                .id
                .into()
        }
    };
    post.message = Some(message);
    if daily.is_together {
        let title = render::title(&daily.view, Locale::or_english(&daily.locale));
        let name = format!("{} · {title}", schedule::date(daily.day));
        threads::open_from(bot, daily.channel, message, &name).await?;
    }
    Ok(())
}

async fn find_post(
    bot: &Bot,
    daily: &DailySummary,
    since: Time,
) -> Result<Option<MessageId>, Failure> {
    const PAGES: usize = 20;
    let channel = daily.channel.to_discord();
    // Without Read Message History a listing is empty rather than refused, and proves nothing.
    if send(|| channel.messages(&bot.http, GetMessages::new().limit(1)))
        .await?
        .is_empty()
    {
        let found = send(|| channel.to_channel(&bot.http)).await?.guild();
        if found.is_some_and(|channel| channel.last_message_id.is_some()) {
            return Err(Failure::Refused {
                status: 403,
                code: 0,
                message: "no history".into(),
            });
        }
        return Ok(None);
    }
    let name = file_name(daily);
    let mut after = first_message_at(since).to_discord();
    for _ in 0..PAGES {
        let page = send(|| channel.messages(&bot.http, GetMessages::new().after(after).limit(100)))
            .await?;
        let mut own = page
            .iter()
            .filter(|message| message.author.id.get() == bot.application.get());
        if let Some(post) =
            own.find(|message| message.attachments.iter().any(|file| file.filename == name))
        {
            return Ok(Some(post.id.into()));
        }
        let Some(newest) = page.iter().map(|message| message.id).max() else {
            break;
        };
        after = newest;
    }
    Ok(None)
}

fn file_name(daily: &DailySummary) -> String {
    format!("daily-{}.png", schedule::date(daily.day))
}
