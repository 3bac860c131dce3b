//! Puts a new game on show, with a private word on what was read.

use std::sync::Arc;

use super::board::ranking_notice;
use super::buttons::Button;
use super::call::{Call, Response};
use super::lists;
use super::markup::channel_link;
use super::painter::Need;
use super::permissions::{FOR_TICKS, lacking};
use super::request::Failure;
use super::{rereading, threads};
use crate::game::Mode;
use crate::host::{
    Done, GameRequest, Goal, LiveGame, PendingRequest, Placement, Result, Start, Started,
};
use crate::locale::{Phrase, phrase};

pub async fn start(call: &Call, request: &GameRequest, placement: Placement) -> Result<Response> {
    let Call { bot, actor, .. } = call;
    let mut step = bot.host.start(actor, request, placement).await?;
    loop {
        match step {
            Start::NeedsThread { title, prepared } => {
                let opened = threads::open(bot, actor, &title).await;
                let thread = opened.map_err(|failure| failure.explanation())?;
                step = bot.host.start_in_thread(actor, *prepared, thread).await?;
            }
            Start::ChannelBusy => return offer_thread(call, request).await,
            Start::Resumed(game) => return resume(call, &game).await,
            Start::Started(started) => {
                return match started.game.mode() {
                    Mode::Shared | Mode::Direct | Mode::Match => {
                        let goal = Goal::Game(placement);
                        post_board(call, started, PendingRequest::new(goal, request.clone())).await
                    }
                    Mode::Solo => show_solo(call, started).await,
                };
            }
        }
    }
}

async fn resume(call: &Call, game: &Arc<LiveGame>) -> Result<Response> {
    let remark = phrase!("practice-resumed");
    match game.mode() {
        Mode::Solo => call.show_board(game, 0, call.say(&remark)).await,
        Mode::Shared | Mode::Direct | Mode::Match => {
            let sent = call.painter.paint(game, Need::Repost).await?;
            sent.map_err(|failure| failure.explanation())?;
            call.tell(&remark)
        }
    }
}

async fn show_solo(call: &Call, started: Started) -> Result<Response> {
    let notes: Vec<String> = started.notes.iter().map(|note| call.say(note)).collect();
    call.show_board(&started.game, 0, notes.join("\n")).await
}

async fn post_board(call: &Call, started: Started, mut asked: PendingRequest) -> Result<Response> {
    let mut notes = Vec::from_iter(started.read.as_ref().map(rereading::preview));
    match call.painter.paint(&started.game, Need::CatchUp).await? {
        Ok(()) => {}
        Err(Failure::Unavailable(_)) => notes.push(phrase!("board-delayed")),
        Err(refusal) => {
            call.host().withdraw(&started.game).await?;
            call.painter.forget(&started.game);
            return Err(refusal.explanation().into());
        }
    }
    match started.game.mode() {
        Mode::Shared => notes.extend(cannot_tick(call).into_iter().chain(fairness(&started))),
        Mode::Match => notes.extend(fairness(&started)),
        Mode::Solo | Mode::Direct => {}
    }
    let summary = summary(&started);
    notes.extend(started.notes);
    let mut reply = call.long_report(summary, notes).await?;
    asked.done = Some(Done::Game(started.game.id()));
    let offers = rereading::offers(call, started.read.as_ref(), started.remakes, &asked).await;
    reply.buttons.extend(offers);
    Ok(call.offering_language(reply))
}

fn cannot_tick(call: &Call) -> Option<Phrase> {
    let missing = lacking(call.bot_permissions, FOR_TICKS, call.actor.place.channel)?;
    Some(phrase!("cannot-tick").with_details([missing]))
}

fn fairness(started: &Started) -> Option<Phrase> {
    match started.is_supplier {
        true => Some(phrase!("started-by-supplier")),
        false => ranking_notice(started.ranking),
    }
}

fn summary(started: &Started) -> Phrase {
    let channel = channel_link(started.game.channel());
    let summary = match started.game.mode() {
        Mode::Shared => phrase!("started", channel = channel, count = started.words),
        // Its bridges get no rounds.
        Mode::Match => return phrase!("match-made", channel = channel),
        Mode::Solo | Mode::Direct => phrase!("started-here", count = started.words),
    };
    match started.bridges {
        0 => summary,
        bridges => summary.with_details([phrase!("started-with-bridges", count = bridges)]),
    }
}

async fn offer_thread(call: &Call, request: &GameRequest) -> Result<Response> {
    let pending = PendingRequest {
        goal: Goal::Game(Placement::Thread),
        request: request.clone(),
        typed: lists::typed(call),
        done: None,
    };
    let id = call.actor.request;
    call.host().keep_pending(&call.actor, id, &pending).await?;
    let button = call.button(Button::Thread(id), &phrase!("button-thread"));
    Ok(call
        .reply(&phrase!("channel-has-game"))
        .with_button(button)
        .into())
}
