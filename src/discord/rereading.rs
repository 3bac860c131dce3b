//! Shows how a member's list was read, and lets them choose another way.

use serenity::all::CreateButton;

use super::buttons::Button;
use super::call::{Call, Response};
use crate::host::{PendingRequest, Read, Result};
use crate::id::{GameId, RequestId};
use crate::locale::{Phrase, phrase};
use crate::wordlist::Preview;

pub fn preview(read: &Read) -> Phrase {
    phrase!("note-preview", entries = read.preview.text())
}

/// Keeps the request for its button. The game or the deck is made, so a list that cannot be kept just gets none.
pub async fn offer(call: &Call, read: &Read, done: &PendingRequest) -> Option<CreateButton> {
    let id = read.has_other_ways.then_some(call.actor.request)?;
    call.host().keep_pending(&call.actor, id, done).await.ok()?;
    Some(call.button(Button::Ways(id), &phrase!("button-another-way")))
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

/// Removes the game that a misread list made, and its board.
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
