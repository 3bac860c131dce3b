//! The commands that need a runtime: the bot, the sandbox and the database's copies.

use std::io::IsTerminal;
use std::path::Path;
use std::sync::Arc;

use tokio_util::sync::CancellationToken;
use tracing_subscriber::filter::{LevelFilter, Targets};
use tracing_subscriber::prelude::*;

use super::{Outcome, print, remark};
use crate::config::{Config, SetupError, Shards};
use crate::discord::{self, Connection};
use crate::host::Clock;
use crate::sandbox::{self, Sandbox};
use crate::store::Store;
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

/// An empty variable counts as one that is not set.
pub fn variable(name: &str) -> Option<String> {
    std::env::var(name).ok().filter(|value| !value.trim().is_empty())
}

fn database_url() -> String {
    variable("DATABASE_URL").unwrap_or_else(|| "sqlite://crossglot.db".into())
}

pub fn bot(config: Config, lexicon: Lexicon) -> Outcome {
    let missing =
        || SetupError::new("DISCORD_TOKEN", "set this to the bot's token, or try `crossglot sandbox` without one");
    let token = variable("DISCORD_TOKEN").ok_or_else(missing)?;
    start_logging(config.json_logs, LevelFilter::INFO);
    let connection = Connection {
        token,
        api_url: variable("DISCORD_API_URL"),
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
        let sandbox = match Sandbox::start(arguments.port.unwrap_or(USUAL_PORT), clock.clone(), arguments.control).await
        {
            Err(_) if arguments.port.is_none() => Sandbox::start(0, clock.clone(), arguments.control).await?,
            started => started?,
        };
        print(format!("The Crossglot sandbox is at {}\n", sandbox.url()))?;
        remark("Open that address in a browser to play. Ctrl+C stops it.");
        config.shards = None;
        let connection = Connection {
            token: sandbox::TOKEN.into(),
            api_url: Some(sandbox.url()),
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

pub fn back_up(file: &Path) -> Outcome {
    block_on(async {
        let store = Store::open_existing(&database_url()).await?;
        let outcome = store.back_up(file).await;
        store.close().await;
        Ok(outcome?)
    })
}

pub fn copy_database(target: &str) -> Outcome {
    block_on(async {
        // The first only shows that it exists; opening would create it.
        Store::open_existing(&database_url()).await?.close().await;
        let (from, to) = (Store::open(&database_url(), Shards::ALL).await?, Store::open(target, Shards::ALL).await?);
        let copied = from.copy_to(&to).await;
        tokio::join!(from.close(), to.close());
        remark(format_args!("Copied {} rows.", copied?));
        Ok(())
    })
}

fn block_on(work: impl Future<Output = Outcome>) -> Outcome {
    let runtime = tokio::runtime::Runtime::new()?;
    let outcome = runtime.block_on(work);
    runtime.shutdown_background();
    outcome
}

/// Only our own lines and the database's errors, since serenity's may hold tokens and chat.
fn start_logging(as_json: bool, level: LevelFilter) {
    let layer = tracing_subscriber::fmt::layer()
        .with_writer(std::io::stderr)
        .with_ansi(std::io::stderr().is_terminal())
        .log_internal_errors(false);
    let ours = Targets::new().with_target("crossglot", level).with_target("sqlx", LevelFilter::ERROR);
    tracing_subscriber::registry().with(if as_json { layer.json().boxed() } else { layer.boxed() }).with(ours).init();
}

fn stop_on_signal() -> std::io::Result<CancellationToken> {
    let stopping = CancellationToken::new();
    #[cfg(unix)]
    let mut terminate = tokio::signal::unix::signal(tokio::signal::unix::SignalKind::terminate())?;
    #[cfg(windows)]
    let mut terminate = tokio::signal::windows::ctrl_close()?;
    let on_signal = stopping.clone();
    tokio::spawn(async move {
        tokio::select! {
            _ = tokio::signal::ctrl_c() => {}
            _ = terminate.recv() => {}
        }
        on_signal.cancel();
    });
    Ok(stopping)
}
