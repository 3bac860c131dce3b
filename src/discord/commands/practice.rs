//! `/practice`.

use super::command::Command;
use super::{define, puzzle};
use crate::discord::call::{Call, Response};
use crate::discord::start::start;
use crate::host::{GameRequest, Origin, Placement, Result};
use crate::puzzle::Kind;

pub const COMMAND: Command = Command::new(
    "practice",
    |command| {
        command.set_options(vec![
            define::suggested("deck", "option-deck"),
            define::language(),
            define::lesson(),
            define::flag("solo", "option-solo"),
            define::count(),
        ])
    },
    |call| Box::pin(run(call)),
);

async fn run(call: &Call) -> Result<Response> {
    let request = GameRequest {
        recipe: puzzle::recipe(call, Kind::Crossword),
        language: call.options.owned("language"),
        origin: call
            .options
            .owned("deck")
            .map_or(Origin::Vocabulary, Origin::Deck),
        is_practice: true,
        ..GameRequest::default()
    };
    let placement = match call.options.flag("solo") {
        Some(true) => Placement::Solo,
        Some(false) | None => Placement::Channel,
    };
    start(call, &request, placement).await
}

/// For the button on a reminder.
pub async fn in_language(call: &Call, language: String) -> Result<Response> {
    let request = GameRequest {
        language: Some(language),
        is_practice: true,
        ..GameRequest::default()
    };
    start(call, &request, Placement::Solo).await
}
