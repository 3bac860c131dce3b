//! `/board` and `/end`, the buttons that end a game or follow it, and what every move's reply shares.

use std::sync::Arc;

use super::command::Command;
use crate::discord::board::Focus;
use crate::discord::buttons::Button;
use crate::discord::call::{Call, Response};
use crate::discord::markup::channel_link;
use crate::discord::painter::Need;
use crate::discord::reply::Reply;
use crate::discord::start::start;
use crate::discord::{clues, names, threads};
use crate::game::{Mode, Status, View};
use crate::host::{LiveGame, Occasion, Result};
use crate::locale::phrase;

pub const BOARD: Command = Command::new(
    "board",
    |command| command,
    |call| Box::pin(bring_board_down(call)),
);
pub const END: Command = Command::new(
    "end",
    |command| command,
    |call| Box::pin(end_shared_game(call)),
);

/// The channel's shared game, or else the member's own. The refusal says where to find one.
pub(super) async fn game_here(call: &Call) -> Result<Arc<LiveGame>> {
    if let Some(game) = call.host().current_game(&call.actor).await? {
        return Ok(game);
    }
    if call.host().has_daily_waiting(&call.actor).await? {
        return Err(phrase!("daily-not-begun").into());
    }
    match threads::with_a_game(&call.bot, &call.actor.place).await {
        Some(thread) => Err(phrase!("game-elsewhere", channel = channel_link(thread)).into()),
        None => Err(phrase!("no-game").into()),
    }
}

/// The open clues of each page of the board.
pub(super) async fn open_clues(
    call: &Call,
    game: &LiveGame,
    view: &View,
) -> Result<Vec<Vec<usize>>> {
    let names = names::of(&call.bot, game.server(), &view.players).await?;
    let is_open = |clue: &usize| view.clues[*clue].status == Status::Open;
    let pages = clues::pages(view, &names, call.locale).into_iter();
    Ok(pages
        .map(|page| page.clues.into_iter().filter(is_open).collect())
        .collect())
}

/// The open clues that a member sees on a later page. The first needs no asking, as its clues come first anyway.
pub(super) async fn in_sight(call: &Call, game: &LiveGame, page: usize) -> Result<Vec<usize>> {
    if page == 0 {
        return Ok(Vec::new());
    }
    let pages = open_clues(call, game, &call.host().view(game).await?).await?;
    Ok(pages.into_iter().nth(page).unwrap_or_default())
}

/// A daily cannot be begun again, so a slip of the thumb must not end it.
pub async fn give_up(call: &Call, game: &Arc<LiveGame>) -> Result<Response> {
    let question = match game.occasion() {
        Some(_) if game.is_over().await => return end(call, game).await,
        None => return end(call, game).await,
        Some(Occasion::Daily(_)) => phrase!("give-up-confirm"),
        Some(Occasion::Homework { .. }) => phrase!("homework-give-up-confirm"),
    };
    let question = call
        .reply(&question)
        .with_button(call.button(Button::Page(game.id(), 0), &phrase!("button-keep-playing")))
        .with_button(call.button(Button::End(game.id()), &phrase!("button-give-up")));
    Ok(question.into())
}

/// Never a solo game: a moderator who came a moment too late would give up their own daily.
async fn end_shared_game(call: &Call) -> Result<Response> {
    let game = game_here(call).await?;
    match game.mode() {
        Mode::Shared | Mode::Direct | Mode::Match => end(call, &game).await,
        Mode::Solo => Err(phrase!("solo-ends-by-button").into()),
    }
}

pub async fn end(call: &Call, game: &Arc<LiveGame>) -> Result<Response> {
    call.host().give_up(&call.actor, game).await?;
    respond(call, game, Focus::Page(0), call.say(&phrase!("ended"))).await
}

/// Gives the remark under a private board, if that is where the member is playing.
pub(super) async fn respond(
    call: &Call,
    game: &LiveGame,
    focus: Focus,
    remark: String,
) -> Result<Response> {
    match game.mode() {
        Mode::Match => Ok(Reply::text(remark).into()),
        Mode::Shared | Mode::Direct if !call.is_on_private_message => {
            Ok(Reply::text(remark).into())
        }
        Mode::Shared | Mode::Solo | Mode::Direct => call.show_board_at(game, focus, remark).await,
    }
}

async fn bring_board_down(call: &Call) -> Result<Response> {
    let game = game_here(call).await?;
    match game.mode() {
        Mode::Solo => call.show_board(&game, 0, String::new()).await,
        Mode::Shared | Mode::Direct | Mode::Match => {
            if let Some(reason) = &call.actor.place.cannot_post {
                return Err(reason.clone().into());
            }
            let sent = call.painter.paint(&game, Need::Repost).await?;
            sent.map_err(|failure| failure.explanation())?;
            call.tell(&phrase!("board-moved"))
        }
    }
}

pub async fn again(call: &Call, game: &LiveGame) -> Result<Response> {
    let (request, placement) = call.host().rematch(game).await?;
    start(call, &request, placement).await
}

pub async fn practise_misses(call: &Call, game: &LiveGame) -> Result<Response> {
    let (request, placement) = call.host().rematch_of_misses(game).await?;
    start(call, &request, placement).await
}

pub async fn next_lesson(call: &Call, game: &LiveGame) -> Result<Response> {
    let (request, placement) = call.host().rematch_of_next_lesson(game).await?;
    start(call, &request, placement).await
}
