//! `run` and `sandbox`.

use std::sync::Arc;

use tracing_subscriber::filter::LevelFilter;

use super::process::{block_on, database_url, login, start_logging, stop_on_signal};
use super::{Outcome, print, remark};
use crate::config::Config;
use crate::discord::{self, Connection, Login};
use crate::host::Clock;
use crate::sandbox;
use crate::vocabulary::Lexicon;

const USUAL_PORT: u16 = 8737;

#[derive(clap::Args, Default)]
pub struct SandboxArguments {
    /// The port on 127.0.0.1; 0 takes any free one [default: 8737, if it is free]
    #[arg(long, value_name = "N")]
    port: Option<u16>,
    /// For tests: serve the routes that inject faults
    #[arg(long, hide = true)]
    control: bool,
    /// For tests: leave the bot to another process
    #[arg(long, hide = true)]
    no_bot: bool,
    /// For tests: a database that they can look into
    #[arg(long, hide = true)]
    database: Option<String>,
}

pub fn bot(config: Config, lexicon: Lexicon) -> Outcome {
    let login = login()?;
    start_logging(config.json_logs, LevelFilter::INFO);
    let connection = Connection {
        login,
        database_url: database_url(),
        config,
        lexicon: Arc::new(lexicon),
        clock: Clock::default(),
    };
    block_on(async { Ok(discord::run(connection, stop_on_signal()?).await?) })
}

pub fn sandbox(mut config: Config, lexicon: Lexicon, arguments: &SandboxArguments) -> Outcome {
    start_logging(config.json_logs, LevelFilter::WARN);
    // Its messages last only as long as it runs, so its games do too.
    let folder = tempfile::tempdir()?;
    let database_url = arguments
        .database
        .clone()
        .unwrap_or_else(|| format!("sqlite://{}", folder.path().join("sandbox.db").display()));
    block_on(async {
        let (clock, stopping) = (Clock::default(), stop_on_signal()?);
        let sandbox = match sandbox::start(
            arguments.port.unwrap_or(USUAL_PORT),
            clock.clone(),
            arguments.control,
        )
        .await
        {
            Err(_) if arguments.port.is_none() => {
                sandbox::start(0, clock.clone(), arguments.control).await?
            }
            started => started?,
        };
        print(format!("The Crossglot sandbox is at {}\n", sandbox.url()))?;
        remark("Open that address in a browser to play. Ctrl+C stops it.");
        config.shards = None;
        let connection = Connection {
            login: Login {
                token: sandbox::TOKEN.into(),
                api_url: Some(sandbox.url()),
            },
            database_url,
            config,
            lexicon: Arc::new(lexicon),
            clock,
        };
        while !arguments.no_bot && !stopping.is_cancelled() {
            let this_run = stopping.child_token();
            let mut bot = std::pin::pin!(discord::run(connection.clone(), this_run.clone()));
            tokio::select! {
                outcome = &mut bot => return Ok(outcome?),
                () = sandbox.restart_requested() => this_run.cancel(),
            }
            bot.await?;
        }
        stopping.cancelled().await;
        Ok(())
    })
}
