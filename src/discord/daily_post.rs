//! A daily's post: sending it once, keeping its results current, and its buttons.

use std::sync::Arc;
use std::sync::atomic::Ordering;

use serenity::all::{ChannelId, CreateEmbed, CreateThread, GetMessages, MessageId};

use super::board::{self, Angle};
use super::buttons::Button;
use super::call::{Call, Response};
use super::reply::{BRAND_COLOUR, Reply, fitting, mention, say};
use super::request::{Failure, code, send};
use super::{Bot, painter, snowflake, stored};
use crate::game::{Game, Time, View, schedule};
use crate::host::Result;
use crate::locale::{Argument, Locale, phrase, shorten};
use crate::store::{Daily, Finisher, Id};

const LEASE: Time = 60;
/// With pauses that double from ten seconds, the last try is about three hours after the first.
const ATTEMPTS: i64 = 11;
const FINISHERS_SHOWN: usize = 25;
const DISCORD_EPOCH: Time = 1_420_070_400;

/// Posts the channel's claimed daily, if it has one that no other process is posting.
pub async fn post(bot: &Arc<Bot>, channel: Id) -> Result<()> {
    let now = bot.host.clock.now();
    let Some(mut daily) = bot.host.store.lease_daily(channel, now, now + LEASE).await? else { return Ok(()) };
    let (view, locale) = (view(bot, &daily, false)?, Locale::or_english(&daily.plan.locale));
    let (mut reply, name) = (announcement(&daily, &view, locale), file_name(&daily));
    let thread_name = shorten(&format!("{} · {}", schedule::date(daily.day), crate::render::title(&view, locale)), 100);
    reply.file = Some(bot.host.workshop.draw(move || board::picture(&view, locale, &name)).await?);
    let failure = deliver(bot, &mut daily, &reply, &thread_name).await.err();
    if let Some(thread) = daily.message.filter(|_| daily.plan.together && failure.is_none()) {
        painter::request(bot, &bot.host.shared_daily(&daily, thread).await?);
    }
    let retry_at = matches!(failure, Some(Failure::Unavailable(_)) if daily.attempts < ATTEMPTS)
        .then(|| now + (5 << daily.attempts));
    daily.failure = failure.as_ref().map(|failure| locale.plain(&failure.explanation()));
    bot.host.store.release_daily(&daily, retry_at).await?;
    match failure {
        Some(failure) => tracing::warn!(channel, %failure, will_retry = retry_at.is_some(), "a daily was not posted"),
        None => drop(bot.host.metrics.dailies.fetch_add(1, Ordering::Relaxed)),
    }
    Ok(())
}

async fn deliver(bot: &Bot, daily: &mut Daily, reply: &Reply, thread_name: &str) -> std::result::Result<(), Failure> {
    let channel: ChannelId = snowflake(daily.channel);
    // The nonce covers a quick retry. After a crash or an outage, only the history can tell.
    if daily.message.is_none() && daily.attempts > 1 {
        daily.message = find_post(bot, daily).await?;
    }
    let nonce = format!("d{:x}", daily.id);
    let message = match daily.message {
        Some(message) => message,
        None => {
            *daily.message.insert(stored(send(|| channel.send_message(&bot.http, reply.as_message(&nonce))).await?.id))
        }
    };
    if !daily.plan.together {
        return Ok(());
    }
    // A thread has the id of the message that it starts from.
    match send(|| {
        channel.create_thread_from_message(&bot.http, snowflake::<MessageId>(message), CreateThread::new(thread_name))
    })
    .await
    {
        Ok(_) | Err(Failure::Refused { code: code::THREAD_EXISTS, .. }) => Ok(()),
        Err(failure) => Err(failure),
    }
}

async fn find_post(bot: &Bot, daily: &Daily) -> std::result::Result<Option<Id>, Failure> {
    const PAGES: usize = 20;
    let (channel, name): (ChannelId, _) = (snowflake(daily.channel), file_name(daily));
    // Without Read Message History a listing is empty rather than refused, and proves nothing.
    if send(|| channel.messages(&bot.http, GetMessages::new().limit(1))).await?.is_empty() {
        let has_messages = send(|| channel.to_channel(&bot.http))
            .await?
            .guild()
            .is_some_and(|channel| channel.last_message_id.is_some());
        return if has_messages {
            Err(Failure::Refused { status: 403, code: 0, message: "no history".into() })
        } else {
            Ok(None)
        };
    }
    let mut after: MessageId = snowflake(((daily.claimed_at - LEASE - DISCORD_EPOCH) * 1000) << 22);
    for _ in 0..PAGES {
        let page = send(|| channel.messages(&bot.http, GetMessages::new().after(after).limit(100))).await?;
        let mut own = page.iter().filter(|message| message.author.id.get() == bot.application.get());
        if let Some(post) = own.find(|message| message.attachments.iter().any(|file| file.filename == name)) {
            return Ok(Some(stored(post.id)));
        }
        let Some(newest) = page.iter().map(|message| message.id).max() else { break };
        after = newest;
    }
    Ok(None)
}

fn file_name(daily: &Daily) -> String {
    format!("daily-{}.png", schedule::date(daily.day))
}

fn view(bot: &Bot, daily: &Daily, reveal: bool) -> Result<View> {
    let puzzle = daily.puzzle.clone().ok_or_else(|| phrase!("game-gone"))?;
    let language = bot.host.lexicon.languages.get(&puzzle.language);
    Ok(Game::new(puzzle, language).view(reveal))
}

fn announcement(daily: &Daily, view: &View, locale: Locale) -> Reply {
    let heading = phrase!(
        "daily-heading",
        date = schedule::date(daily.day).to_string(),
        title = crate::render::title(view, locale)
    );
    let how = if daily.plan.together { phrase!("daily-together") } else { phrase!("daily-solo") };
    let ping = daily.plan.role.map(|role| format!(" <@&{role}>")).unwrap_or_default();
    let mut reply = Reply {
        pinged_role: daily.plan.role,
        ..Reply::text(format!("**{}**{ping}\n{}", say(locale, &heading), say(locale, &how)))
    };
    if !daily.plan.together {
        reply.buttons = vec![
            Button::Play(daily.id).labelled(locale, &phrase!("button-play")),
            Button::Solution(daily.id).labelled(locale, &phrase!("button-solution")),
        ];
    }
    reply
}

/// Shows who has finished, with their time, hints and streak.
pub async fn refresh(bot: Arc<Bot>, daily: Daily) -> Result<()> {
    let (store, locale) = (&bot.host.store, Locale::or_english(&daily.plan.locale));
    let finishers = store.finishers(daily.id).await?;
    let mut lines = Vec::new();
    for Finisher { member, seconds, hints } in finishers.iter().take(FINISHERS_SHOWN) {
        if !store.is_hidden(daily.server, *member).await? {
            let streak = schedule::streak(&store.finished_days(daily.server, *member, daily.day).await?, daily.day);
            let time = jiff::SignedDuration::from_secs(*seconds);
            let hours = if time.as_hours() > 0 {
                format!("{}:{:02}", time.as_hours(), time.as_mins() % 60)
            } else {
                time.as_mins().to_string()
            };
            let line = phrase!(
                "daily-finisher",
                member = Argument::Markup(mention(locale, *member)),
                time = format!("{hours}:{:02}", seconds % 60),
                hints = *hints,
                streak = streak
            );
            lines.push(say(locale, &line));
        }
    }
    let results = CreateEmbed::new()
        .colour(BRAND_COLOUR)
        .title(locale.plain(&phrase!("daily-finishers", count = finishers.len())));
    let reply = Reply {
        embed: Some(results.description(fitting(locale, &lines, 4000))),
        ..announcement(&daily, &view(&bot, &daily, false)?, locale)
    };
    let (channel, message): (ChannelId, MessageId) =
        (snowflake(daily.channel), snowflake(daily.message.unwrap_or_default()));
    match send(|| channel.edit_message(&bot.http, message, reply.as_text_edit())).await {
        Err(outage @ Failure::Unavailable(_)) if bot.host.clock.now() < daily.closes_at => Err(outage.into()),
        _ => Ok(store.note_daily_shown(daily.id, finishers.len()).await?),
    }
}

async fn find(call: &Call, id: Id) -> Result<Daily> {
    Ok(call.host().store.daily(call.server, id).await?.ok_or_else(|| phrase!("game-gone"))?)
}

pub async fn play(call: &Call, id: Id) -> Result<Response> {
    let table = call.host().daily_copy(&find(call, id).await?, call.id, call.member).await?;
    Ok(board::private(call, &table, 0, None).await?.into())
}

pub async fn solution(call: &Call, id: Id) -> Result<Response> {
    let daily = find(call, id).await?;
    if call.host().clock.now() < daily.closes_at {
        return Err(phrase!("solution-comes", time = super::reply::timestamp(daily.closes_at)).into());
    }
    // A copy that is still open would otherwise be finished from the key, for a streak.
    if let Some(copy) = call.host().store.copy_of_daily(id, call.member).await? {
        let table = call.table(copy).await?;
        call.host().time_out(&table, 0).await?;
        return Ok(board::private(call, &table, 0, None).await?.into());
    }
    call.host().store.note_insider(call.server, id, call.member).await?;
    let (view, angle) = (view(&call.bot, &daily, true)?, Angle { locale: call.locale, page: 0, is_private: true });
    let heading = format!(
        "**{}**",
        call.say(&phrase!(
            "daily-heading",
            date = schedule::date(daily.day).to_string(),
            title = crate::render::title(&view, call.locale)
        ))
    );
    let (reply, _) = call.host().workshop.draw(move || board::of_view(&view, angle, None)).await?;
    Ok(Reply { content: heading, ..reply }.into())
}
