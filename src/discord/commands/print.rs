//! `/print`.

use serenity::all::CreateAttachment;

use super::command::Command;
use super::define;
use crate::discord::call::{Call, Response};
use crate::discord::reply::Reply;
use crate::host::{AnswerKey, Result};
use crate::locale::phrase;
use crate::render::{ExportOptions, Paper};

pub const COMMAND: Command = Command::new(
    "print",
    |command| {
        command.set_options(vec![
            define::choices("paper", "option-paper", &Paper::NAMES),
            define::flag("word-bank", "option-word-bank"),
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
    let worksheet = call.host().print(&call.actor, options).await?;
    let note = match worksheet.key {
        AnswerKey::Included => phrase!("printed-with-key"),
        AnswerKey::AfterTheDaily => phrase!("printed-daily"),
        AnswerKey::AfterTheGame => phrase!("printed-without-key"),
    };
    let file = CreateAttachment::bytes(worksheet.pdf, "crossglot.pdf");
    Ok(Reply {
        files: vec![file],
        ..call.reply(&note)
    }
    .into())
}
