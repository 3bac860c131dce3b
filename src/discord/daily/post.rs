//! Sends a daily's post once, whatever fails on the way.

use serenity::all::Permissions;

use super::announcement::announcement;
use crate::discord::bot::Bot;
use crate::discord::ids::first_message_at;
use crate::discord::payloads::ChatMessage;
use crate::discord::reply::Reply;
use crate::discord::request::{Failure, code};
use crate::discord::{board, permissions};
use crate::game::{Time, schedule};
use crate::host::{self, DailyPost, DailySummary, Delivery, Occasion, PostFailure, Prospect};
use crate::id::MessageId;
use crate::locale::Locale;
use crate::render;

pub async fn post(bot: &Bot, mut post: DailyPost) -> host::Result<Delivery> {
    let daily = &post.daily;
    let view = daily.view.clone();
    let locale = Locale::or_english(&daily.locale);
    let name = file_name(daily);
    let mut reply = announcement(bot, daily).await?;
    reply.files.push(
        bot.host
            .draw(move || board::picture(&view, locale, &name))
            .await?,
    );
    let failure = deliver(bot, &mut post, &reply).await.err().map(|failure| {
        tracing::warn!(channel = post.daily.channel.0, %failure, "a daily was not posted");
        PostFailure {
            reason: failure.explanation(),
            prospect: match failure.code() {
                None => Prospect::MayPass,
                Some(code::UNKNOWN_CHANNEL) => Prospect::ChannelGone,
                Some(_) => Prospect::Refused,
            },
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
            let nonce = format!("d{:x}", daily.id.0);
            bot.api.post(daily.channel, reply, &nonce).await?.id.into()
        }
    };
    post.message = Some(message);
    if let (true, Occasion::Daily(day)) = (daily.is_together, daily.occasion) {
        let title = render::title(&daily.view, Locale::or_english(&daily.locale));
        let name = format!("{} · {title}", schedule::date(day));
        bot.api.open_thread(daily.channel, message, &name).await?;
    }
    Ok(())
}

async fn find_post(
    bot: &Bot,
    daily: &DailySummary,
    since: Time,
) -> Result<Option<MessageId>, Failure> {
    const PAGES: usize = 20;
    let name = file_name(daily);
    let is_post = |message: &&ChatMessage| {
        let is_own = message.author.id == bot.api.own_user().to_discord();
        is_own && message.attachments.iter().any(|file| file.filename == name)
    };
    let mut after = first_message_at(since);
    for _ in 0..PAGES {
        let page = bot.api.history(daily.channel, Some(after)).await?;
        if let Some(post) = page.iter().find(is_post) {
            return Ok(Some(post.id.into()));
        }
        let Some(newest) = page.last() else { break };
        after = newest.id.into();
    }
    // Without Read Message History a listing is empty rather than refused, and proves nothing.
    let held = permissions::look_up(&bot.api, daily.channel)
        .await?
        .map(|(_, held)| held);
    if permissions::lacking(
        held.unwrap_or_default(),
        Permissions::READ_MESSAGE_HISTORY,
        daily.channel,
    )
    .is_some()
    {
        return Err(Failure::Refused {
            status: 403,
            code: code::MISSING_PERMISSIONS,
            message: "the history cannot be read".into(),
        });
    }
    Ok(None)
}

fn file_name(daily: &DailySummary) -> String {
    match daily.occasion {
        Occasion::Daily(day) => format!("daily-{}.png", schedule::date(day)),
        Occasion::Homework { .. } => format!("homework-{:x}.png", daily.id.0),
    }
}
