//! Sees a request with a list through its questions and refusals, to a game or a deck.

use super::buttons::Button;
use super::call::{Call, Response};
use super::lists;
use super::rereading::{self, take_back};
use super::start::start;
use crate::host::{Done, Error, GameRequest, Goal, PendingRequest, Result};
use crate::id::RequestId;
use crate::locale::phrase;

/// Carries out a request with the language and the list that the call brings, if it brings one.
pub async fn submit(call: &Call, mut pending: PendingRequest) -> Result<Response> {
    pending.request.language = call.options.owned("language");
    pending.request.column = None;
    pending.request.way = None;
    pending.done = None;
    pending.typed = lists::typed(call);
    match read_and_carry_out(call, pending.clone()).await {
        Err(error) if !pending.typed.is_empty() => {
            keep(call, call.actor.request, &pending, error).await
        }
        outcome => outcome,
    }
}

/// Carries on with a request, now that its question is answered.
pub async fn resume(
    call: &Call,
    id: RequestId,
    answer: impl FnOnce(&mut GameRequest),
) -> Result<Response> {
    let mut pending = call.host().take_pending(&call.actor, id).await?;
    answer(&mut pending.request);
    if let Some(Done::Game(game)) = pending.done.take_if(|done| matches!(done, Done::Game(_))) {
        take_back(call, game).await?;
    }
    match carry_out(call, &pending).await {
        Err(error) => keep(call, id, &pending, error).await,
        outcome => outcome,
    }
}

pub async fn edit(call: &Call, id: RequestId) -> Result<Response> {
    let pending = call.host().pending(&call.actor, id).await?;
    Ok(lists::form(call, Button::Submit(id), &pending))
}

async fn read_and_carry_out(call: &Call, mut pending: PendingRequest) -> Result<Response> {
    if let Some(origin) = lists::read(call).await? {
        pending.request.origin = origin;
    }
    carry_out(call, &pending).await
}

async fn carry_out(call: &Call, pending: &PendingRequest) -> Result<Response> {
    let outcome = match &pending.goal {
        Goal::Game(placement) => start(call, &pending.request, *placement).await,
        Goal::Deck { name, replaces } => add_to_deck(call, pending, name, *replaces).await,
    };
    match outcome {
        Err(Error::Ambiguous(ways)) => {
            let id = call.actor.request;
            call.host().keep_pending(&call.actor, id, pending).await?;
            Ok(rereading::question(call, id, &ways))
        }
        outcome => outcome,
    }
}

async fn add_to_deck(
    call: &Call,
    pending: &PendingRequest,
    name: &str,
    replaces: bool,
) -> Result<Response> {
    let earlier = match &pending.done {
        Some(Done::Deck(addition)) => Some(addition),
        Some(Done::Game(_)) | None => None,
    };
    let added = call
        .host()
        .add_to_deck(&call.actor, name, &pending.request, replaces, earlier)
        .await?;
    let headline = phrase!(
        "deck-added",
        name = &added.deck.name,
        count = added.new_words,
        total = added.deck.size
    );
    let mut notes = vec![rereading::preview(&added.read)];
    if added.updated_words > 0 {
        notes.push(phrase!("deck-updated", count = added.updated_words));
    }
    if added.replaced_words > 0 {
        notes.push(phrase!("deck-replaced", count = added.replaced_words));
    }
    if added.lessons > 0 {
        notes.push(phrase!("deck-lessons", count = added.lessons));
    }
    notes.extend(added.notes);
    let mut reply = call.long_report(headline, notes).await?;
    let mut kept = pending.clone();
    // The ways must be those of the language that the list was read in.
    if !added.addition.is_first {
        kept.request.language = Some(added.deck.language);
    }
    kept.done = Some(Done::Deck(added.addition));
    reply
        .buttons
        .extend(rereading::offers(call, Some(&added.read), Vec::new(), &kept).await);
    Ok(reply.into())
}

/// Stores a request after a failure, so that its buttons go on working. Discord forgets what was
/// typed, so the refusal of a typed list offers it back.
async fn keep(
    call: &Call,
    id: RequestId,
    pending: &PendingRequest,
    error: Error,
) -> Result<Response> {
    call.host().keep_pending(&call.actor, id, pending).await?;
    let refusal = match error {
        _ if pending.typed.is_empty() => return Err(error),
        Error::Refused(refusal) => refusal,
        Error::Busy => phrase!("busy"),
        fault => return Err(fault),
    };
    let button = call.button(Button::Edit(id), &phrase!("button-edit"));
    Ok(call.reply(&refusal).with_button(button).into())
}
