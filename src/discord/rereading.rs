//! Shows how a member's list was read, and lets them choose another way, or another grid.

use serenity::all::CreateButton;

use super::buttons::Button;
use super::call::{Call, Response};
use crate::host::{PendingRequest, Read, Remake, Result};
use crate::id::{GameId, RequestId};
use crate::locale::{Phrase, phrase};
use crate::wordlist::Preview;

pub fn preview(read: &Read) -> Phrase {
    phrase!("note-preview", entries = read.preview.text())
}

/// Keeps the request for its buttons. The game or the deck is made, so a list that cannot be kept just gets none.
pub async fn offers(
    call: &Call,
    read: Option<&Read>,
    remakes: Vec<Remake>,
    done: &PendingRequest,
) -> Vec<CreateButton> {
    let id = call.actor.request;
    let mut buttons = Vec::new();
    for remake in remakes {
        let label = match remake {
            Remake::InLetters(_) => phrase!("button-in-letters"),
            Remake::WordSearch => phrase!("button-word-search"),
        };
        buttons.push(call.button(Button::Remake(id, remake), &label));
    }
    if read.is_some_and(|read| read.has_other_ways) {
        buttons.push(call.button(Button::Ways(id), &phrase!("button-another-way")));
    }
    if buttons.is_empty()
        || call
            .host()
            .keep_pending(&call.actor, id, done)
            .await
            .is_err()
    {
        return Vec::new();
    }
    buttons
}

pub async fn ask(call: &Call, id: RequestId) -> Result<Response> {
    let pending = call.host().pending(&call.actor, id).await?;
    let ways = call.host().ways(&call.actor, &pending.request).await?;
    Ok(question(call, id, &ways))
}

pub fn question(call: &Call, id: RequestId, ways: &[Preview]) -> Response {
    let mut reply = call.reply(&phrase!("which-way").with_details(Preview::numbered(ways)));
    for (index, way) in ways.iter().enumerate() {
        let label = phrase!("way", number = index + 1, entries = way.first());
        reply
            .buttons
            .push(call.button(Button::Way(id, index), &label));
    }
    reply.into()
}

/// Removes the game that is to be made again, and its board.
pub async fn take_back(call: &Call, id: GameId) -> Result<()> {
    let game = call.host().game(&call.actor, id).await?;
    if game.is_over().await {
        return Ok(());
    }
    let board = call.host().posting(&game).await?.message;
    if !call.host().withdraw(&game).await? {
        return Err(phrase!("game-begun").into());
    }
    call.painter.forget(&game);
    if let Some(board) = board {
        // If it stays, its buttons say that the game is gone.
        call.bot.api.delete(game.channel(), board).await.ok();
    }
    Ok(())
}
