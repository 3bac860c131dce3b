//! Connects to Discord, registers the commands, and shuts down in order.

use std::sync::Arc;
use std::sync::atomic::Ordering;
use std::time::Duration;

use serenity::all::{ClientBuilder, GatewayError, GatewayIntents, Http, HttpBuilder};
use tokio_util::sync::CancellationToken;

use super::bot::Bot;
use super::events::{Handler, Unreadable};
use super::painter::Painter;
use super::permissions::{FOR_BOARDS, FOR_THREADS, FOR_TICKS};
use super::request::{Failure, send};
use super::{changes, commands};
use crate::config::{Config, Monitor, SetupError, Shards};
use crate::host::{Changes, Clock, Host, serve_monitor};
use crate::vocabulary::Lexicon;

/// How long a shutdown waits for the work in hand.
const GRACE: Duration = Duration::from_secs(25);

/// Has no `Debug`, so that the token cannot be logged by accident.
#[derive(Clone)]
pub struct Connection {
    pub token: String,
    /// A proxy or a stand-in for Discord's REST host.
    pub api_url: Option<String>,
    pub database_url: String,
    pub config: Config,
    pub lexicon: Arc<Lexicon>,
    pub clock: Clock,
}

/// Runs the bot until `stopping` is cancelled, and then finishes the work in hand.
pub async fn run(connection: Connection, stopping: CancellationToken) -> Result<(), SetupError> {
    let Connection {
        config,
        lexicon,
        clock,
        ..
    } = &connection;
    let (host, changes) = Host::open(
        &connection.database_url,
        config,
        lexicon.clone(),
        clock.clone(),
    )
    .await?;
    host.metrics.shards_down.store(1, Ordering::Relaxed);
    if let Some(monitor) = config.monitor {
        let address = match monitor {
            Monitor::LoopbackPort(port) => (std::net::Ipv4Addr::LOCALHOST, port).into(),
            Monitor::Address(address) => address,
        };
        let listener = tokio::net::TcpListener::bind(address)
            .await
            .map_err(|error| SetupError::new(format!("monitor on {address}"), error))?;
        tokio::spawn(
            stopping
                .clone()
                .run_until_cancelled_owned(serve_monitor(listener, host.clone())),
        );
    }
    let outcome = serve(&connection, host.clone(), changes, stopping).await;
    host.close().await;
    outcome
}

async fn serve(
    connection: &Connection,
    host: Arc<Host>,
    changes: Changes,
    stopping: CancellationToken,
) -> Result<(), SetupError> {
    let http = Arc::new(http(connection)?);
    let application = send(|| http.get_current_application_info())
        .await
        .map_err(refusal)?
        .id;
    http.set_application_id(application);
    let gateway = send(|| http.get_bot_gateway()).await.map_err(refusal)?;
    let total = gateway.shards.max(1);
    let shards = connection.config.shards.unwrap_or(Shards {
        first: 0,
        last: total - 1,
        total,
    });
    if stopping
        .run_until_cancelled(wait_after_many_starts(&host, shards))
        .await
        .transpose()?
        .is_none()
    {
        return Ok(());
    }
    let permissions = (FOR_BOARDS | FOR_TICKS | FOR_THREADS).bits();
    tracing::info!(
        "invite the bot at https://discord.com/oauth2/authorize?client_id={application}&scope=bot+applications.commands&permissions={permissions}"
    );
    if shards.first == 0 {
        let definitions = commands::definitions();
        send(|| http.create_global_commands(&definitions))
            .await
            .map_err(refusal)?;
    }
    let bot = Arc::new(Bot {
        downloads: web_client(connection)?,
        reads_messages: true.into(),
        tasks: Default::default(),

        stopping: stopping.child_token(),
        host,
        http,
        application,
    });
    let painter = Arc::new(Painter::new(bot.clone()));
    let showing = tokio::spawn(changes::show_all(bot.clone(), painter.clone(), changes));
    bot.tasks
        .spawn(bot.host.clone().keep_time(bot.stopping.clone()));
    let mut outcome = listen(connection, &bot, &painter, &gateway.url, shards).await;
    if matches!(
        outcome,
        Err(serenity::Error::Gateway(
            GatewayError::DisallowedGatewayIntents
        ))
    ) {
        tracing::warn!(
            "the Message Content intent is off, so members must use the Answer button or /guess; switch it on in the developer portal, under Bot"
        );
        bot.reads_messages.store(false, Ordering::Relaxed);
        outcome = listen(connection, &bot, &painter, &gateway.url, shards).await;
    }
    bot.stopping.cancel();
    bot.tasks.close();
    if tokio::time::timeout(GRACE, showing).await.is_err() {
        tracing::warn!(
            unfinished = bot.tasks.len(),
            "stopped with work in hand; boards will catch up at the next start"
        );
    }
    outcome.map_err(|error| SetupError::new("Discord's gateway", error))
}

async fn listen(
    connection: &Connection,
    bot: &Arc<Bot>,
    painter: &Arc<Painter>,
    gateway_url: &str,
    shards: Shards,
) -> serenity::Result<()> {
    let mut intents = GatewayIntents::GUILDS | GatewayIntents::GUILD_MESSAGES;
    intents.set(
        GatewayIntents::MESSAGE_CONTENT,
        bot.reads_messages.load(Ordering::Relaxed),
    );
    let handler = Handler::new(
        bot.clone(),
        painter.clone(),
        (shards.first..=shards.last).count(),
    );
    let gateway_http = http(connection).map_err(|_| serenity::Error::Other("no HTTP client"))?;
    let mut client = ClientBuilder::new_with_http(gateway_http, intents)
        .event_handler(handler)
        .raw_event_handler(Unreadable(bot.clone()))
        .await?;
    // If its own request for the address fails, serenity falls back on the real Discord.
    gateway_url.clone_into(&mut *client.ws_url.lock().await);
    let manager = client.shard_manager.clone();
    // Serenity takes the end of this range as included.
    let outcome = bot
        .stopping
        .run_until_cancelled(client.start_shard_range(shards.first..shards.last, shards.total))
        .await;
    tokio::time::timeout(Duration::from_secs(2), manager.shutdown_all())
        .await
        .ok();
    outcome.unwrap_or(Ok(()))
}

fn http(connection: &Connection) -> Result<Http, SetupError> {
    let token = connection.token.trim();
    if token.is_empty()
        || !token
            .trim_start_matches("Bot ")
            .bytes()
            .all(|byte| byte.is_ascii_graphic())
    {
        return Err(wrong_token());
    }
    let builder = HttpBuilder::new(token).client(web_client(connection)?);
    // Serenity ignores a proxy while its rate limiter is on, and would send the token to Discord.
    Ok(match &connection.api_url {
        Some(url) if reqwest::Url::parse(url).is_ok_and(|url| url.scheme().starts_with("http")) => {
            builder.proxy(url).ratelimiter_disabled(true).build()
        }
        Some(_) => {
            return Err(SetupError::new(
                "DISCORD_API_URL",
                "expected an address such as http://127.0.0.1:3000",
            ));
        }
        None => builder.build(),
    })
}

fn web_client(connection: &Connection) -> Result<reqwest::Client, SetupError> {
    let builder = reqwest::Client::builder()
        .use_rustls_tls()
        .connect_timeout(Duration::from_secs(10))
        .timeout(Duration::from_secs(60));
    if connection.api_url.is_some() {
        builder.no_proxy()
    } else {
        builder
    }
    .build()
    .map_err(|error| SetupError::new("the HTTP client", error))
}

fn refusal(failure: Failure) -> SetupError {
    match failure {
        Failure::Refused { status: 401, .. } => wrong_token(),
        other => SetupError::new("connecting", other),
    }
}

fn wrong_token() -> SetupError {
    SetupError::new(
        "DISCORD_TOKEN",
        "this is not a valid bot token; copy a new one from the developer portal, under Bot, Reset Token",
    )
}

async fn wait_after_many_starts(host: &Host, shards: Shards) -> Result<(), SetupError> {
    let in_database = |error| SetupError::new("DATABASE_URL", error);
    let starts = host.count_starts(shards.first).await.map_err(in_database)?;
    let pause = pause_before_start(starts, shards.total);
    if pause > 0 {
        tracing::warn!(
            starts,
            seconds = pause,
            "started too often in a day; waiting, since Discord resets the token after 1,000 connections"
        );
        tokio::time::sleep(Duration::from_secs(pause)).await;
    }
    host.note_start(shards.first).await.map_err(in_database)
}

/// A start identifies each shard once, or twice if the content intent is refused. After a free
/// allowance, the pause keeps a crash loop under Discord's 1,000 identifies a day.
pub(super) fn pause_before_start(starts_today: usize, total_shards: u32) -> u64 {
    const FREE: u64 = 100;
    if starts_today as u64 * u64::from(total_shards) < FREE {
        0
    } else {
        240 * u64::from(total_shards)
    }
}
