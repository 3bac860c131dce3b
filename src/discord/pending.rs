//! Sees a request with a list through its questions and refusals, to a game or a deck.

use super::buttons::Button;
use super::call::{Call, Response};
use super::lists;
use super::start::start;
use crate::host::{Added, Error, Goal, PendingRequest, Result};
use crate::id::RequestId;
use crate::locale::phrase;

/// Carries out a request with the language and the list that the call brings, if it brings one.
pub async fn submit(call: &Call, mut pending: PendingRequest) -> Result<Response> {
    pending.request.language = call.options.owned("language");
    pending.request.column = None;
    pending.typed = lists::typed(call);
    match read_and_carry_out(call, pending.clone()).await {
        Err(error) if !pending.typed.is_empty() => {
            keep(call, call.actor.request, &pending, error).await
        }
        outcome => outcome,
    }
}

/// Carries on with a request, now that its question is answered.
pub async fn resume(call: &Call, id: RequestId, column: Option<usize>) -> Result<Response> {
    let mut pending = call.host().take_pending(&call.actor, id).await?;
    pending.request.column = column.or(pending.request.column);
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
        Goal::Deck { name, replaces } => {
            let added = call
                .host()
                .add_to_deck(&call.actor, name, &pending.request, *replaces)
                .await;
            match added {
                Ok(added) => report_added(call, added).await,
                Err(error) => Err(error),
            }
        }
    };
    match outcome {
        Err(Error::Ambiguous(columns)) => ask_which_column(call, pending, columns).await,
        outcome => outcome,
    }
}

async fn ask_which_column(
    call: &Call,
    pending: &PendingRequest,
    columns: Vec<(usize, String)>,
) -> Result<Response> {
    let id = call.actor.request;
    call.host().keep_pending(&call.actor, id, pending).await?;
    let mut reply = call.reply(&phrase!("which-column"));
    for (column, sample) in columns {
        let label = phrase!("button-column", column = column + 1, sample = sample);
        reply
            .buttons
            .push(call.button(Button::Column(id, column), &label));
    }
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

async fn report_added(call: &Call, added: Added) -> Result<Response> {
    let headline = phrase!(
        "deck-added",
        name = &added.deck.name,
        count = added.new_words,
        total = added.deck.size
    );
    let mut notes = Vec::new();
    if added.updated_words > 0 {
        notes.push(phrase!("deck-updated", count = added.updated_words));
    }
    if added.replaced_words > 0 {
        notes.push(phrase!("deck-replaced", count = added.replaced_words));
    }
    notes.extend(added.notes);
    Ok(call.long_report(headline, notes).await?.into())
}
