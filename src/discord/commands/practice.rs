//! `/practice`.

use super::{Call, Command, Response, define, puzzle};
use crate::discord::board;
use crate::discord::start::{self, Place};
use crate::host::{GameRequest, Origin, Result};
use crate::locale::phrase;
use crate::puzzle::Kind;

pub const COMMAND: Command = Command::new(
    "practice",
    |command| {
        command.set_options(vec![
            define::suggested("deck", "option-deck"),
            define::language(),
            define::flag("solo", "option-solo"),
            define::count(),
        ])
    },
    |call| Box::pin(run(call)),
);

async fn run(call: &Call) -> Result<Response> {
    let is_solo = call.options.flag("solo").unwrap_or_default();
    // A private board is lost when Discord is closed, so asking again brings it back.
    if let Some(open) = call
        .host()
        .store
        .open_solo_practice(call.server, call.member)
        .await?
        .filter(|_| is_solo)
    {
        call.host()
            .store
            .note_reopened(open, call.host().clock.now())
            .await?;
        return Ok(board::private(
            call,
            &call.table(open).await?,
            0,
            Some(call.say(&phrase!("practice-resumed"))),
        )
        .await?
        .into());
    }
    call.admit()?;
    let order = GameRequest {
        recipe: puzzle::recipe(call, Kind::Crossword),
        language: call.options.owned("language"),
        origin: call
            .options
            .owned("deck")
            .map_or(Origin::Vocabulary, Origin::Deck),
        is_practice: true,
        ..GameRequest::default()
    };
    start::start(
        call,
        &order,
        if is_solo { Place::Solo } else { Place::Channel },
    )
    .await
}
