//! Sends a daily's post once, whatever fails on the way.

use std::sync::Arc;
use std::sync::atomic::Ordering;

use serenity::all::{ChannelId, GetMessages, MessageId};

use super::{announcement, view};
use crate::discord::reply::Reply;
use crate::discord::request::{Failure, send};
use crate::discord::{Bot, board, first_id_at, painter, snowflake, stored, threads};
use crate::game::{Time, schedule};
use crate::host::Result;
use crate::locale::Locale;
use crate::render;
use crate::store::{Daily, Id};

const LEASE: Time = 60;
/// With pauses that double from ten seconds, the last try is about three hours after the first.
const ATTEMPTS: i64 = 11;

/// Posts the channel's claimed daily, if it has one that no other process is posting.
pub async fn post(bot: &Arc<Bot>, channel: Id) -> Result<()> {
    let now = bot.host.clock.now();
    let Some(mut daily) = bot
        .host
        .store
        .lease_daily(channel, now, now + LEASE)
        .await?
    else {
        return Ok(());
    };
    let (view, locale) = (
        view(bot, &daily, false)?,
        Locale::or_english(&daily.plan.locale),
    );
    let (mut reply, name) = (announcement(&daily, &view, locale), file_name(&daily));
    let thread_name = format!(
        "{} · {}",
        schedule::date(daily.day),
        render::title(&view, locale)
    );
    reply.file = Some(
        bot.host
            .workers
            .draw(move || board::picture(&view, locale, &name))
            .await?,
    );
    let failure = deliver(bot, &mut daily, &reply, &thread_name).await.err();
    if let Some(thread) = daily
        .message
        .filter(|_| daily.plan.together && failure.is_none())
    {
        painter::request(bot, &bot.host.shared_daily(&daily, thread).await?);
    }
    let retry_at = matches!(failure, Some(Failure::Unavailable(_)) if daily.attempts < ATTEMPTS)
        .then(|| now + (5 << daily.attempts));
    daily.failure = failure
        .as_ref()
        .map(|failure| locale.plain(&failure.explanation()));
    bot.host.store.release_daily(&daily, retry_at).await?;
    match failure {
        Some(failure) => {
            tracing::warn!(channel, %failure, will_retry = retry_at.is_some(), "a daily was not posted")
        }
        None => drop(bot.host.metrics.dailies.fetch_add(1, Ordering::Relaxed)),
    }
    Ok(())
}

async fn deliver(
    bot: &Bot,
    daily: &mut Daily,
    reply: &Reply,
    thread_name: &str,
) -> std::result::Result<(), Failure> {
    let channel: ChannelId = snowflake(daily.channel);
    // The nonce covers a quick retry. After a crash or an outage, only the history can tell.
    if daily.message.is_none() && daily.attempts > 1 {
        daily.message = find_post(bot, daily).await?;
    }
    let nonce = format!("d{:x}", daily.id);
    let message = match daily.message {
        Some(message) => message,
        None => *daily.message.insert(stored(
            send(|| channel.send_message(&bot.http, reply.as_message(&nonce)))
                .await?
                .id,
        )),
    };
    if daily.plan.together {
        threads::open_from(bot, channel, snowflake(message), thread_name).await
    } else {
        Ok(())
    }
}

async fn find_post(bot: &Bot, daily: &Daily) -> std::result::Result<Option<Id>, Failure> {
    const PAGES: usize = 20;
    let (channel, name): (ChannelId, _) = (snowflake(daily.channel), file_name(daily));
    // Without Read Message History a listing is empty rather than refused, and proves nothing.
    if send(|| channel.messages(&bot.http, GetMessages::new().limit(1)))
        .await?
        .is_empty()
    {
        let has_messages = send(|| channel.to_channel(&bot.http))
            .await?
            .guild()
            .is_some_and(|channel| channel.last_message_id.is_some());
        return if has_messages {
            Err(Failure::Refused {
                status: 403,
                code: 0,
                message: "no history".into(),
            })
        } else {
            Ok(None)
        };
    }
    let mut after: MessageId = snowflake(first_id_at(daily.claimed_at - LEASE));
    for _ in 0..PAGES {
        let page = send(|| channel.messages(&bot.http, GetMessages::new().after(after).limit(100)))
            .await?;
        let mut own = page
            .iter()
            .filter(|message| message.author.id.get() == bot.application.get());
        if let Some(post) =
            own.find(|message| message.attachments.iter().any(|file| file.filename == name))
        {
            return Ok(Some(stored(post.id)));
        }
        let Some(newest) = page.iter().map(|message| message.id).max() else {
            break;
        };
        after = newest;
    }
    Ok(None)
}

fn file_name(daily: &Daily) -> String {
    format!("daily-{}.png", schedule::date(daily.day))
}
