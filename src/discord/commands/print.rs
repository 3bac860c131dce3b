//! `/print`.

use serenity::all::CreateAttachment;

use super::{Call, Command, Response, define};
use crate::discord::reply::Reply;
use crate::host::Result;
use crate::locale::phrase;
use crate::render::{self, ExportOptions, Format, Paper};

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
    let host = call.host();
    let latest = host
        .latest_puzzle(call.server, call.channel, call.member)
        .await?
        .ok_or_else(|| phrase!("nothing-to-print"))?;
    call.admit()?;
    // A word bank is the key out of order, so it is held back with it.
    let key = latest.is_revealed || latest.supplier == Some(call.member);
    let word_bank = key && call.options.flag("word-bank").unwrap_or_default();
    let finish = ExportOptions {
        key,
        word_bank,
        paper: call
            .options
            .choice("paper", &Paper::NAMES)
            .unwrap_or_default(),
        locale: call.locale,
    };
    let language = host.lexicon.languages.get(&latest.puzzle.language);
    let pdf = host
        .workers
        .turn(call.server)
        .await?
        .run(move || render::export(&latest.puzzle, &language, Format::Pdf, finish))
        .await??;
    let note = match (key, latest.is_daily) {
        (true, _) => phrase!("printed-with-key"),
        (false, true) => phrase!("printed-daily"),
        (false, false) => phrase!("printed-without-key"),
    };
    Ok(Reply {
        file: Some(CreateAttachment::bytes(pdf, "crossglot.pdf")),
        ..call.reply(&note)
    }
    .into())
}
