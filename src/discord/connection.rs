//! Connects to Discord, registers the commands, and shuts down in order.

use std::net::Ipv4Addr;
use std::sync::Arc;
use std::sync::atomic::Ordering;
use std::time::Duration;

use tokio_util::sync::CancellationToken;
use tokio_util::task::TaskTracker;

use super::api::{Api, Login, setup_error};
use super::bot::Bot;
use super::events::Events;
use super::painter::Painter;
use super::{changes, commands, gateway, permissions};
use crate::config::{Config, Monitor, SetupError, Shards};
use crate::host::{Changes, Clock, Host, serve_monitor};
use crate::vocabulary::Lexicon;

/// How long a shutdown waits for the work in hand.
const GRACE: Duration = Duration::from_secs(25);

#[derive(Clone)]
pub struct Connection {
    pub login: Login,
    pub database_url: String,
    pub config: Config,
    pub lexicon: Arc<Lexicon>,
    pub clock: Clock,
}

/// Runs the bot until `stopping` is cancelled, and then finishes the work in hand.
pub async fn run(connection: Connection, stopping: CancellationToken) -> Result<(), SetupError> {
    let Connection {
        login,
        database_url,
        config,
        lexicon,
        clock,
    } = connection;
    let (host, changes) = Host::open(&database_url, &config, lexicon, clock).await?;
    host.metrics.shards_down.store(1, Ordering::Relaxed);
    if let Some(monitor) = config.monitor {
        start_monitor(monitor, &host, &stopping).await?;
    }
    let outcome = serve(&login, config.shards, host.clone(), changes, stopping).await;
    host.close().await;
    outcome
}

async fn start_monitor(
    monitor: Monitor,
    host: &Arc<Host>,
    stopping: &CancellationToken,
) -> Result<(), SetupError> {
    let address = match monitor {
        Monitor::LoopbackPort(port) => (Ipv4Addr::LOCALHOST, port).into(),
        Monitor::Address(address) => address,
    };
    let listener = tokio::net::TcpListener::bind(address).await;
    let listener =
        listener.map_err(|error| SetupError::new(format!("monitor on {address}"), error))?;
    let serving = serve_monitor(listener, host.clone());
    tokio::spawn(stopping.clone().run_until_cancelled_owned(serving));
    Ok(())
}

async fn serve(
    login: &Login,
    shards: Option<Shards>,
    host: Arc<Host>,
    changes: Changes,
    stopping: CancellationToken,
) -> Result<(), SetupError> {
    let api = Api::log_in(login).await?;
    let gateway = api.gateway().await.map_err(setup_error)?;
    let total = gateway.shards.max(1);
    let shards = shards.unwrap_or(Shards {
        first: 0,
        last: total - 1,
        total,
    });
    tracing::info!("invite the bot at {}", permissions::invite_link(&api));
    if api.application.has_interactions_endpoint() {
        tracing::error!(
            "no command will reach the bot, because the application has an Interactions Endpoint URL; clear it in the developer portal, under General Information"
        );
    }
    if shards.first == 0 {
        api.register(commands::definitions())
            .await
            .map_err(setup_error)?;
    }
    let bot = Arc::new(Bot {
        host,
        api,
        reads_messages: true.into(),
        tasks: TaskTracker::new(),
        stopping: stopping.child_token(),
    });
    let painter = Arc::new(Painter::new(bot.clone()));
    let showing = tokio::spawn(changes::show_all(bot.clone(), painter.clone(), changes));
    bot.tasks
        .spawn(bot.host.clone().keep_time(bot.stopping.clone()));
    let events = Events::new(bot.clone(), painter, shards.total);
    let deliver = |shard, name: &str, json: &str| events.deliver(shard, name, json);
    let outcome = gateway::listen(&bot, &gateway.url, shards, &deliver).await;
    bot.stopping.cancel();
    bot.tasks.close();
    if tokio::time::timeout(GRACE, showing).await.is_err() {
        tracing::warn!("stopped with work in hand; boards will catch up at the next start");
    }
    outcome
}
