//! Starting a game: the checks, the place, and the private word on what was read.

use serde::{Deserialize, Serialize};

use super::buttons::Button;
use super::call::{Call, Response};
use super::draft::{Goal, PendingRequest};
use super::painter::{self, Need};
use super::permissions::{self, FOR_THREADS, FOR_TICKS, lacking};
use super::reply::{channel_link, fitting, report};
use super::request::Failure;
use super::{board, own_list, threads};
use crate::compose::Recipe;
use crate::game::Game;
use crate::host::{GameRequest, LiveGame, Prepared, Result};
use crate::locale::{Phrase, phrase};
use crate::render;
use crate::store::Id;

#[derive(Clone, Copy, Debug, Deserialize, PartialEq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Place {
    Channel,
    Thread,
    Solo,
}

/// Refuses before any work is done, or any list is typed.
pub fn check_may_start(call: &Call) -> Result<()> {
    let has_role = call
        .settings
        .starter_role
        .is_some_and(|role| call.roles.contains(&role));
    if call.settings.restricted && !call.is_moderator() && !has_role {
        return Err(phrase!("may-not-start").into());
    }
    call.check_bot_may(permissions::for_boards(call.in_thread))
}

pub async fn start(call: &Call, order: &GameRequest, mut place: Place) -> Result<Response> {
    if place == Place::Channel && call.settings.threads && !call.in_thread {
        place = Place::Thread;
    }
    if place != Place::Solo {
        check_may_start(call)?;
    }
    match place {
        Place::Channel if call.host().table_in(call.channel).is_some() => {
            return offer_thread(call, order).await;
        }
        Place::Thread => call.check_bot_may(FOR_THREADS)?,
        _ => {}
    }
    let mut seating = call.seating(place == Place::Solo);
    let prepared = call.host().prepare(&seating, order).await?;
    if place == Place::Thread {
        seating.channel = open_thread(call, &prepared).await?;
    }
    let Some(table) = call.host().begin(call.id, &seating, &prepared).await? else {
        return offer_thread(call, order).await;
    };
    if place == Place::Solo {
        let notes: Vec<String> = prepared.notes.iter().map(|note| call.say(note)).collect();
        return Ok(
            board::private(call, &table, 0, Some(fitting(call.locale, &notes, 1000)))
                .await?
                .into(),
        );
    }
    let mut notes = Vec::new();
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
            .map(|missing| phrase!("cannot-tick").with_details([missing])),
    );
    notes.extend((prepared.supplier == Some(call.member)).then(|| phrase!("started-by-supplier")));
    Ok(report(
        call.locale,
        &summary(&prepared, seating.channel),
        notes.into_iter().chain(prepared.notes),
    )
    .into())
}

fn summary(prepared: &Prepared, channel: Id) -> Phrase {
    let bridges = prepared
        .puzzle
        .answers
        .iter()
        .filter(|answer| answer.bonus)
        .count();
    let started = phrase!(
        "started",
        channel = channel_link(channel),
        count = prepared.puzzle.answers.len() - bridges
    );
    started.with_details((bridges > 0).then(|| phrase!("started-with-bridges", count = bridges)))
}

async fn open_thread(call: &Call, prepared: &Prepared) -> Result<Id> {
    let game = Game::new(
        prepared.puzzle.clone(),
        call.host().lexicon.languages.get(&prepared.puzzle.language),
    );
    let name = render::title(&game.view(false), call.public_locale());
    Ok(threads::open(&call.bot, call.channel, &name, call.id)
        .await
        .map_err(|failure| failure.explanation())?)
}

async fn offer_thread(call: &Call, order: &GameRequest) -> Result<Response> {
    if call.in_thread {
        return Err(phrase!("thread-has-game").into());
    }
    PendingRequest {
        goal: Goal::Game(Place::Thread),
        order: order.clone(),
        typed: own_list::typed(call),
    }
    .save(call, call.id)
    .await?;
    let button = Button::Thread(call.id).labelled(call.locale, &phrase!("button-thread"));
    Ok(call
        .reply(&phrase!("channel-has-game"))
        .with_button(button)
        .into())
}

/// Another game like a finished one or, with `misses`, one around its unsolved words.
pub async fn again(call: &Call, table: &LiveGame, misses: bool) -> Result<Response> {
    let game = table.snapshot().await;
    if game.ending().is_none() || table.is_withheld(&game, call.host().clock.now()) {
        return Err(phrase!("solution-withheld").into());
    }
    call.admit()?;
    let mut order: GameRequest = call.host().store.rematch(table.record.id).await?;
    if misses {
        order.review = game
            .misses()
            .map(|answer| game.puzzle.answers[answer].word.clone())
            .collect();
        order.recipe = Recipe {
            count: Some(order.review.len().clamp(6, 30)),
            clues: order.recipe.clues,
            topic: order.recipe.topic,
            ..Default::default()
        };
        order.is_practice = false;
    }
    start(
        call,
        &order,
        if table.record.owner.is_some() {
            Place::Solo
        } else {
            Place::Channel
        },
    )
    .await
}
