//! `/print`.

use serenity::all::CreateAttachment;

use super::command::Command;
use super::{define, puzzle};
use crate::discord::call::{Call, Response};
use crate::discord::reply::report;
use crate::host::{AnswerKey, GameRequest, PrintWish, Result};
use crate::limits::VERSIONS;
use crate::locale::phrase;
use crate::puzzle::Kind;
use crate::render::{ExportOptions, Paper};

pub const COMMAND: Command = Command::new(
    "print",
    |command| {
        command.set_options(vec![
            define::choices("paper", "option-paper", &Paper::NAMES),
            define::flag("word-bank", "option-word-bank"),
            define::number("versions", "option-versions", 1, VERSIONS),
            define::language(),
            define::lesson(),
            define::suggested("deck", "option-deck"),
            define::suggested("clues", "option-clues"),
        ])
    },
    |call| Box::pin(run(call)),
);

async fn run(call: &Call) -> Result<Response> {
    let options = ExportOptions {
        key: true,
        word_bank: call.options.flag("word-bank").unwrap_or_default(),
        paper: call
            .options
            .choice("paper", &Paper::NAMES)
            .unwrap_or_default(),
        locale: call.locale,
    };
    let names_words = ["language", "lesson", "deck", "clues"]
        .iter()
        .any(|name| call.options.has(name));
    let wish = PrintWish {
        request: names_words.then(|| GameRequest {
            language: call.options.owned("language"),
            ..puzzle::request(call, Kind::Crossword, None).request
        }),
        versions: call.options.number("versions").unwrap_or(1),
    };
    let worksheet = call.host().print(&call.actor, options, wish).await?;
    let note = match worksheet.key {
        AnswerKey::Included => phrase!("printed-with-key"),
        AnswerKey::AfterTheDaily => phrase!("printed-daily"),
        AnswerKey::AfterTheGame => phrase!("printed-without-key"),
    };
    let file = CreateAttachment::bytes(worksheet.pdf, "crossglot.pdf");
    let mut reply = report(call.locale, &note, worksheet.notes);
    reply.files.insert(0, file);
    Ok(reply.into())
}
