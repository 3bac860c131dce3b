//! `doctor`.

use super::process::{block_on, database_url, login};
use super::{Outcome, print};
use crate::api::{Options, Puzzle, Words};
use crate::config::Config;
use crate::discord::doctor::{self, Finding, Trial};
use crate::host;
use crate::id::ChannelId;
use crate::render::Format;

#[derive(clap::Args)]
pub struct Arguments {
    /// Also check each permission in this channel, and post, edit, react to and delete a test board
    #[arg(long, value_name = "ID", value_parser = clap::value_parser!(i64).range(1..))]
    channel: Option<i64>,
}

pub fn run(config: &Config, arguments: &Arguments) -> Outcome {
    let mut trial = None;
    if let Some(channel) = arguments.channel {
        trial = Some(Trial {
            channel: ChannelId(channel),
            board: test_board()?,
        });
    }
    let mut failures = 0;
    let mut report = |check: &str, finding: Finding| {
        let line = match finding {
            Ok(detail) => format!("ok    {check}: {detail}\n"),
            Err(problem) => {
                failures += 1;
                format!("FAIL  {check}: {problem}\n")
            }
        };
        // The exit code still tells.
        print(line).ok();
    };
    block_on(async {
        match login() {
            Ok(login) => doctor::examine(&login, config.shards, trial, &mut report).await,
            Err(error) => report("token", Err(error.to_string())),
        }
        let database = host::check_database(&database_url()).await;
        report("database", database.map_err(|error| error.to_string()));
        Ok(())
    })?;
    match failures {
        0 => Ok(()),
        _ => Err(format!("Checks that failed: {failures}.").into()),
    }
}

fn test_board() -> Outcome<Vec<u8>> {
    let words = Words::read(b"test: a trial\nset: ready", Some("en"))?;
    Ok(Puzzle::crossword(&words, &Options::default())?.render_with_key(Format::Board)?)
}
