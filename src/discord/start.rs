//! Starting a game: the checks, the questions, the thread, and the private word on what was read.

use std::sync::Arc;

use serde::{Deserialize, Serialize};
use serenity::all::{ChannelId, ChannelType, CreateThread, Permissions};

use super::buttons::Button;
use super::call::{Call, Response, lacking};
use super::painter::{self, Need};
use super::reply::{CONTENT_CHARACTERS, Reply, channel_link, fitting};
use super::request::{Failure, send};
use super::{board, commands, snowflake, stored};
use crate::game::Game;
use crate::host::{Error, Order, Prepared, Result, Seating, Table};
use crate::locale::{Locale, Phrase, phrase, shorten};
use crate::store::Id;

const FOR_BOARDS: Permissions =
    Permissions::VIEW_CHANNEL.union(Permissions::EMBED_LINKS).union(Permissions::ATTACH_FILES);
pub const FOR_TICKS: Permissions = Permissions::ADD_REACTIONS.union(Permissions::READ_MESSAGE_HISTORY);
pub const FOR_THREADS: Permissions = Permissions::CREATE_PUBLIC_THREADS.union(Permissions::SEND_MESSAGES_IN_THREADS);

#[derive(Clone, Copy, Debug, Deserialize, PartialEq, Serialize)]
pub enum Place {
    Channel,
    Thread,
    Solo,
}

/// A request that waits on the member's next press.
#[derive(Deserialize, Serialize)]
pub enum Draft {
    Game(Order, Place),
    /// A list for the deck of this name.
    Deck(Order, String),
}

pub fn needed_for_boards(in_thread: bool) -> Permissions {
    FOR_BOARDS | if in_thread { Permissions::SEND_MESSAGES_IN_THREADS } else { Permissions::SEND_MESSAGES }
}

/// Refuses before any work is done, or any list is typed.
pub fn check_may_start(call: &Call) -> Result<()> {
    let has_role = call.settings.starter_role.is_some_and(|role| call.roles.contains(&role));
    if call.settings.restricted && !call.is_moderator() && !has_role {
        return Err(phrase!("may-not-start").into());
    }
    call.check_bot_may(needed_for_boards(call.in_thread))
}

pub async fn start(call: &Call, order: Order, mut place: Place) -> Result<Response> {
    if place == Place::Channel && call.settings.threads && !call.in_thread {
        place = Place::Thread;
    }
    if place != Place::Solo {
        check_may_start(call)?;
    }
    match place {
        Place::Channel if call.host().table_in(call.channel).is_some() => return offer_thread(call, order).await,
        Place::Thread => call.check_bot_may(FOR_THREADS)?,
        _ => {}
    }
    let mut seating = call.seating(place == Place::Solo);
    let prepared = match call.host().prepare(&seating, &order).await {
        Err(Error::Ambiguous(columns)) => return ask_for_column(call, &Draft::Game(order, place), &columns).await,
        prepared => prepared?,
    };
    if place == Place::Thread {
        seating.channel = open_thread(call, &seating, &prepared).await?;
    }
    let Some(table) = call.host().begin(call.id, &seating, &prepared).await? else {
        return offer_thread(call, order).await;
    };
    if place == Place::Solo {
        let notes: Vec<String> = prepared.notes.iter().map(|note| call.say(note)).collect();
        return Ok(board::private(call, &table, 0, Some(fitting(call.locale, &notes, 1000))).await?.into());
    }
    let mut notes = vec![summary(&prepared, seating.channel)];
    match painter::paint_now(&call.bot, &table, Need::CatchUp).await? {
        Ok(()) => {}
        Err(Failure::Unavailable(_)) => notes.push(phrase!("board-delayed")),
        Err(refused) => {
            call.host().withdraw(&table).await?;
            return Err(refused.explanation().into());
        }
    }
    notes.extend(
        lacking(call.bot_permissions, FOR_TICKS, call.channel)
            .map(|missing| phrase!("cannot-tick").with_details(vec![missing])),
    );
    notes.extend((prepared.supplier == Some(call.member)).then(|| phrase!("started-by-supplier")));
    Ok(report(call, notes.into_iter().chain(prepared.notes)).into())
}

/// The first note as the headline, and as many of the others as fit under it.
pub fn report(call: &Call, notes: impl Iterator<Item = Phrase>) -> Reply {
    let lines: Vec<String> = notes
        .enumerate()
        .map(|(index, note)| format!("{}{}", if index == 0 { "" } else { "- " }, call.say(&note)))
        .collect();
    let content = fitting(call.locale, &lines, CONTENT_CHARACTERS);
    // No row is dropped in silence, so a report that does not fit is attached whole.
    let whole = || {
        serenity::all::CreateAttachment::bytes(
            lines[..lines.len().min(20_000)].join("\n").replace('\\', ""),
            "notes.txt",
        )
    };
    Reply { file: lines.last().is_some_and(|last| !content.ends_with(last)).then(whole), ..Reply::text(content) }
}

fn summary(prepared: &Prepared, channel: Id) -> Phrase {
    let bridges = prepared.puzzle.answers.iter().filter(|answer| answer.bonus).count();
    let started = phrase!("started", channel = channel_link(channel), count = prepared.puzzle.answers.len() - bridges);
    started.with_details((bridges > 0).then(|| phrase!("started-with-bridges", count = bridges)).into_iter().collect())
}

async fn open_thread(call: &Call, seating: &Seating, prepared: &Prepared) -> Result<Id> {
    let game = Game::new(Arc::clone(&prepared.puzzle), call.host().lexicon.languages.get(&prepared.puzzle.language));
    let name = shorten(&crate::render::title(&game.view(false), Locale::or_english(&seating.locale)), 100);
    let channel: ChannelId = snowflake(call.channel);
    let thread =
        send(|| channel.create_thread(&call.bot.http, CreateThread::new(&name).kind(ChannelType::PublicThread))).await;
    Ok(stored(thread.map_err(|failure| failure.explanation())?.id))
}

async fn offer_thread(call: &Call, order: Order) -> Result<Response> {
    if call.in_thread {
        return Err(phrase!("thread-has-game").into());
    }
    save(call, &Draft::Game(order, Place::Thread)).await?;
    Ok(call
        .reply(&phrase!("channel-has-game"))
        .with_button(Button::Thread(call.id).labelled(call.locale, &phrase!("button-thread")))
        .into())
}

pub async fn ask_for_column(call: &Call, draft: &Draft, columns: &[(usize, String)]) -> Result<Response> {
    save(call, draft).await?;
    let button = |(column, sample): &(usize, String)| {
        Button::Column(call.id, *column)
            .labelled(call.locale, &phrase!("button-column", column = column + 1, sample = sample))
    };
    Ok(Reply { buttons: columns.iter().map(button).collect(), ..call.reply(&phrase!("which-column")) }.into())
}

pub async fn save(call: &Call, draft: &Draft) -> Result<()> {
    Ok(call.host().store.save_draft(call.id, call.server, call.member, draft, call.host().clock.now()).await?)
}

pub async fn take(call: &Call, draft: Id) -> Result<Draft> {
    Ok(call.host().store.take_draft(draft, call.server, call.member).await?.ok_or_else(|| phrase!("draft-gone"))?)
}

/// Carries on with a draft, now that its question is answered.
pub async fn resume(call: &Call, draft: Id, column: Option<usize>) -> Result<Response> {
    match take(call, draft).await? {
        Draft::Game(order, place) => start(call, Order { column: column.or(order.column), ..order }, place).await,
        Draft::Deck(order, name) => commands::deck::add(call, Order { column, ..order }, &name).await,
    }
}

/// Another game like a finished one or, with `misses`, one around its unsolved words.
pub async fn again(call: &Call, table: &Table, misses: bool) -> Result<Response> {
    let game = table.snapshot().await;
    if game.ending().is_none() || table.is_withheld(&game, call.host().clock.now()) {
        return Err(phrase!("solution-withheld").into());
    }
    call.host().workshop.admit(call.member, call.host().clock.now())?;
    let mut order: Order = call.host().store.rematch(table.record.id).await?;
    if misses {
        order.review = game.misses().map(|answer| game.puzzle.answers[answer].word.clone()).collect();
        order.recipe = crate::compose::Recipe {
            count: Some(order.review.len().clamp(6, 30)),
            clues: order.recipe.clues,
            topic: order.recipe.topic,
            ..Default::default()
        };
        order.is_practice = false;
    }
    start(call, order, if table.record.owner.is_some() { Place::Solo } else { Place::Channel }).await
}
