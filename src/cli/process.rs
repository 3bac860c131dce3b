//! The process around a command: its variables, runtime, log and signals.

use std::io::IsTerminal;

use tokio_util::sync::CancellationToken;
use tracing_subscriber::filter::{LevelFilter, Targets};
use tracing_subscriber::prelude::*;

use super::Outcome;
use crate::config::SetupError;
use crate::discord::Login;

/// An empty variable counts as one that is not set.
pub fn variable(name: &str) -> Option<String> {
    std::env::var(name)
        .ok()
        .filter(|value| !value.trim().is_empty())
}

pub fn login() -> Result<Login, SetupError> {
    let missing = || {
        SetupError::new(
            "DISCORD_TOKEN",
            "set this to the bot's token, or try `crossglot sandbox` without one",
        )
    };
    Ok(Login {
        token: variable("DISCORD_TOKEN").ok_or_else(missing)?,
        api_url: variable("DISCORD_API_URL"),
    })
}

pub fn database_url() -> String {
    variable("DATABASE_URL").unwrap_or_else(|| "sqlite://crossglot.db".into())
}

pub fn block_on(work: impl Future<Output = Outcome>) -> Outcome {
    let runtime = tokio::runtime::Runtime::new()?;
    let outcome = runtime.block_on(work);
    runtime.shutdown_background();
    outcome
}

/// Only our own lines and the database's errors, since serenity's may hold tokens and chat.
pub fn start_logging(as_json: bool, level: LevelFilter) {
    let layer = tracing_subscriber::fmt::layer()
        .with_writer(std::io::stderr)
        .with_ansi(std::io::stderr().is_terminal())
        .log_internal_errors(false);
    let ours = Targets::new()
        .with_target("crossglot", level)
        .with_target("sqlx", LevelFilter::ERROR);
    tracing_subscriber::registry()
        .with(if as_json {
            layer.json().boxed()
        } else {
            layer.boxed()
        })
        .with(ours)
        .init();
}

pub fn stop_on_signal() -> std::io::Result<CancellationToken> {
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
