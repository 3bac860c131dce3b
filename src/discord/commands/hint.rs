//! `/hint`, and the Hint and Reveal buttons.

use std::sync::Arc;

use super::command::Command;
use super::define;
use super::play::{game_here, in_sight, respond};
use crate::discord::board::Focus;
use crate::discord::call::{Call, Response};
use crate::discord::clues;
use crate::discord::markup::escape_clue;
use crate::game::HintWish;
use crate::host::{Hint, LiveGame, Result};
use crate::locale::{Argument, Phrase, phrase};
use crate::puzzle::Direction;

pub const COMMAND: Command = Command::new(
    "hint",
    |command| {
        command
            .add_option(define::text("clue", "option-clue").max_length(20))
            .add_option(define::flag("reveal", "option-reveal"))
    },
    |call| Box::pin(run(call)),
);

async fn run(call: &Call) -> Result<Response> {
    let game = game_here(call).await?;
    match call.options.flag("reveal") {
        Some(true) => reveal(call, &game, 0).await,
        Some(false) | None => hint(call, &game, 0).await,
    }
}

pub async fn hint(call: &Call, game: &Arc<LiveGame>, page: usize) -> Result<Response> {
    let in_sight = in_sight(call, game, page).await?;
    let hint = call
        .host()
        .hint(&call.actor, game, wish(call, &in_sight))
        .await?;
    let left = hint
        .hints_left
        .map(|count| phrase!("hints-left", count = count));
    let given = describe(&hint).with_details(left);
    respond(call, game, Focus::Clue(hint.clue), call.say(&given)).await
}

pub async fn reveal(call: &Call, game: &Arc<LiveGame>, page: usize) -> Result<Response> {
    let in_sight = in_sight(call, game, page).await?;
    let revealed = call
        .host()
        .reveal(&call.actor, game, wish(call, &in_sight))
        .await?;
    respond(
        call,
        game,
        Focus::OpenPage(page),
        call.say(&describe_reveal(&revealed)),
    )
    .await
}

fn wish<'a>(call: &'a Call, in_sight: &'a [usize]) -> HintWish<'a> {
    match call.options.text("clue") {
        Some(name) => HintWish::Named(name),
        None if in_sight.is_empty() => HintWish::Any,
        None => HintWish::Among(in_sight),
    }
}

/// With the clue and what shows of its answer, since the board may be far up the channel.
fn describe(Hint { view, clue, .. }: &Hint) -> Phrase {
    let clue = &view.clues[*clue];
    let number = view.language.numeral(clue.number);
    let pointer = match clue.direction {
        Some(Direction::Across) => phrase!("hint-across", number = number),
        Some(_) => phrase!("hint-down", number = number),
        None => {
            let square: String = clue.squares.iter().map(ToString::to_string).collect();
            return phrase!("hint-marked", number = number, square = square);
        }
    };
    pointer.with_details([phrase!(
        "hint-so-far",
        clue = Argument::Markup(escape_clue(&clue.text)),
        cells = clues::pattern(&view.cells_of(clue))
    )])
}

pub(super) fn describe_reveal(Hint { view, clue, .. }: &Hint) -> Phrase {
    let clue = &view.clues[*clue];
    let mut number = clues::name(view, clue);
    if let (None, [first, .., last]) = (clue.direction, &clue.squares[..]) {
        number = format!("{number} ({first}–{last})");
    }
    phrase!(
        "revealed",
        number = number,
        word = clue.answer.as_deref().unwrap_or_default(),
        clue = Argument::Markup(escape_clue(&clue.text))
    )
}
