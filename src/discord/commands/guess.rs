//! `/guess`.

use super::command::Command;
use super::play::game_here;
use super::{answer, define, round};
use crate::discord::call::{Call, Response};
use crate::game::Mode;
use crate::host::Result;

pub const COMMAND: Command = Command::new(
    "guess",
    |command| {
        command.add_option(
            define::text("answer", "option-answer")
                .max_length(200)
                .required(true),
        )
    },
    |call| Box::pin(run(call)),
);

async fn run(call: &Call) -> Result<Response> {
    let game = match game_here(call).await {
        Ok(game) => game,
        Err(refusal) => call
            .host()
            .game_just_ended_in(call.actor.place.channel)
            .ok_or(refusal)?,
    };
    match game.mode() {
        Mode::Match => round::guess(call, &game, call.host().asked_answer(&game).await?).await,
        Mode::Shared | Mode::Solo | Mode::Direct => answer::guess(call, &game, 0).await,
    }
}
